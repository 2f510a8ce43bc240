#include "gui/settings/vd-settings-dialog.h"

#include "gui/help/vd-help.h"
#include "gui/settings/vd-option-row.h"
#include "gui/settings/vd-own-list.h"
#include "gui/settings/vd-rules-button.h"
#include "gui/settings/vd-table-editor.h"
#include "player/vd-widget-basics.h"

#include <glib/gi18n.h>

/* The umpire's own tables have a place in the sidebar, though they are no group of options. */
#define OWN_TABLES ((VdGroup)(VD_GROUP_MAP + 1))
static const VdGroup SIDEBAR[] = {VD_GROUP_GENERAL,  VD_GROUP_MARKERS, VD_GROUP_CARDS,
                                  VD_GROUP_SCOUTING, VD_GROUP_MAP,     OWN_TABLES};

/* A heading stands over its option and those that follow it. */
static const struct {
  const char *option;
  const char *title;
} HEADINGS[] = {
    {"title", N_("Scenario")},
    {"cards", N_("Systems in Play")},
    {"tape", N_("Distance and Time")},
    {"marker-dummies", N_("Markers")},
    {"close-range", N_("Detection")},
    {"rule-set", N_("Rule Set Preset")},
    {"telescopes", N_("Sighting")},
    {"first-figures", N_("Placing Figures")},
    {"bounce-through", N_("Artillery Fire at Cards")},
    {"scout-range", N_("Scouting and Terrain")},
    {"marker-base", N_("Measuring on the Map")},
    {"tags", N_("Photographs")},
};

typedef struct {
  VdSetting *setting;
  GtkWidget *section; /* A table is its own section. */
  VdGroup group;
} Item;

struct _VdSettingsDialog {
  AdwWindow parent;

  VdRulesButton *rules;
  GtkEditable *search;
  GtkListBox *sidebar;
  AdwToastOverlay *toasts;
  GtkStack *stack;
  GtkScrolledWindow *scroller;
  GtkBox *sections;
  GtkWidget *nothing;

  VdOpenGame *open_game;
  GArray *items;
  AdwToast *undo_toast;
};

G_DEFINE_FINAL_TYPE(VdSettingsDialog, vd_settings_dialog, ADW_TYPE_WINDOW)

static const Item *item_at(VdSettingsDialog *self, guint index)
{
  return &g_array_index(self->items, Item, index);
}

/* Shows the chosen group, or what a search finds in all of them. */
static void filter(VdSettingsDialog *self)
{
  GtkListBoxRow *chosen = gtk_list_box_get_selected_row(self->sidebar);
  const VdGroup group = SIDEBAR[chosen != NULL ? gtk_list_box_row_get_index(chosen) : 0];
  const char *search = gtk_editable_get_text(self->search);
  gboolean any = FALSE;
  gboolean any_in_section = FALSE;
  for (guint i = 0; i < self->items->len; i++) {
    const Item *item = item_at(self, i);
    const gboolean shown =
        search[0] != '\0' ? vd_setting_matches(item->setting, search) : item->group == group;
    gtk_widget_set_visible(GTK_WIDGET(item->setting), shown);
    any |= shown;
    any_in_section |= shown;
    if (i + 1 == self->items->len || item_at(self, i + 1)->section != item->section) {
      gtk_widget_set_visible(item->section, any_in_section);
      any_in_section = FALSE;
    }
  }
  gtk_stack_set_visible_child(self->stack, any ? GTK_WIDGET(self->scroller) : self->nothing);
  gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
}

static void on_group_chosen(VdSettingsDialog *self, GtkListBoxRow *row)
{
  if (row == NULL)
    return;
  gtk_editable_set_text(self->search, "");
  filter(self);
}

static void on_stop_search(VdSettingsDialog *self)
{
  if (gtk_editable_get_text(self->search)[0] != '\0')
    gtk_editable_set_text(self->search, "");
  else
    gtk_window_close(GTK_WINDOW(self));
}

static void select_group(VdSettingsDialog *self, VdGroup group)
{
  for (int i = 0; i < (int)G_N_ELEMENTS(SIDEBAR); i++)
    if (SIDEBAR[i] == group)
      gtk_list_box_select_row(self->sidebar, gtk_list_box_get_row_at_index(self->sidebar, i));
  gtk_editable_set_text(self->search, "");
}

static void refresh(VdSettingsDialog *self)
{
  /* Its button would now undo something else. */
  g_autoptr(AdwToast) toast = g_steal_pointer(&self->undo_toast);
  if (toast != NULL)
    adw_toast_dismiss(toast);

  const VdOptions *options = vd_open_game_get_game(self->open_game)->options;
  for (int i = 0; i < (int)G_N_ELEMENTS(SIDEBAR); i++)
    if (SIDEBAR[i] == VD_GROUP_MAP)
      gtk_widget_set_visible(GTK_WIDGET(gtk_list_box_get_row_at_index(self->sidebar, i)),
                             vd_open_game_get_game(self->open_game)->map != NULL);
    else if (SIDEBAR[i] < VD_GROUP_GENERAL)
      adw_action_row_set_subtitle(ADW_ACTION_ROW(gtk_list_box_get_row_at_index(self->sidebar, i)),
                                  options->systems[SIDEBAR[i]] ? _("In play") : _("Not in play"));
}

static void say(VdSettingsDialog *self, const char *text)
{
  adw_toast_overlay_add_toast(self->toasts, vd_toast_new(text));
}

static void discard_all(VdSettingsDialog *self)
{
  for (guint i = 0; i < self->items->len; i++)
    vd_setting_discard(item_at(self, i)->setting);
}

static void on_toast_dismissed(VdSettingsDialog *self, AdwToast *toast)
{
  if (self->undo_toast == toast)
    g_clear_object(&self->undo_toast);
}

static void offer_undo(VdSettingsDialog *self, const char *text)
{
  self->undo_toast = vd_toast_new(text);
  adw_toast_set_button_label(self->undo_toast, _("_Undo"));
  adw_toast_set_action_name(self->undo_toast, "settings.undo");
  VD_CONNECT(self->undo_toast, "dismissed", on_toast_dismissed, self);
  adw_toast_overlay_add_toast(self->toasts, g_object_ref(self->undo_toast));
}

static void on_table_removed(VdSettingsDialog *self)
{
  offer_undo(self, _("The table has been removed"));
}

static void on_rules_reported(VdSettingsDialog *self, const char *text, gboolean changed)
{
  if (changed && vd_open_game_get_game(self->open_game)->own_tables->len > 0)
    select_group(self, OWN_TABLES);
  (changed ? offer_undo : say)(self, text);
}

static void on_reset(GtkWidget *widget, const char *action, GVariant *parameter)
{
  VdSettingsDialog *self = VD_SETTINGS_DIALOG(widget);
  g_autoptr(VdGame) before = vd_game_branch(vd_open_game_get_game(self->open_game));
  g_autoptr(VdRequest) request = vd_request_new("reset");
  g_autoptr(GError) error = NULL;
  if (!vd_open_game_run(self->open_game, request, &error)) {
    say(self, error->message);
    return;
  }
  discard_all(self);
  if (vd_value_equal(before, vd_open_game_get_game(self->open_game))) {
    say(self, _("The rules already have their defaults"));
    return;
  }
  offer_undo(self, _("The rules are back to their defaults"));
}

static void on_undo(GtkWidget *widget, const char *action, GVariant *parameter)
{
  VdSettingsDialog *self = VD_SETTINGS_DIALOG(widget);
  /* The toast dismisses itself. */
  g_clear_object(&self->undo_toast);
  vd_open_game_undo(self->open_game);
}

static void on_search(GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_grab_focus(GTK_WIDGET(VD_SETTINGS_DIALOG(widget)->search));
}

static void on_help(GtkWidget *widget, const char *action, GVariant *parameter)
{
  vd_help_show(GTK_WINDOW(widget), "settings");
}

static void on_discard_chosen(VdSettingsDialog *self, const char *response, GtkWindow *question)
{
  /* The question outlives this dialog by a moment, and must not refer to it. */
  gtk_window_set_transient_for(question, NULL);
  discard_all(self);
  gtk_window_destroy(GTK_WINDOW(self));
}

static void ask_to_discard(VdSettingsDialog *self, const char *reason)
{
  g_autoptr(GtkBuilder) builder = VD_BUILD("settings/settings-unsaved.ui");
  GtkWindow *question = GTK_WINDOW(gtk_builder_get_object(builder, "question"));
  adw_message_dialog_set_body(ADW_MESSAGE_DIALOG(question), reason);
  VD_CONNECT(question, "response::discard", on_discard_chosen, self);
  gtk_window_set_transient_for(question, GTK_WINDOW(self));
  gtk_window_present(question);
}

static gboolean vd_settings_dialog_close_request(GtkWindow *window)
{
  VdSettingsDialog *self = VD_SETTINGS_DIALOG(window);
  for (guint i = 0; i < self->items->len; i++) {
    const Item *item = item_at(self, i);
    g_autoptr(GError) error = NULL;
    if (!vd_setting_commit(item->setting, &error)) {
      if (!gtk_widget_get_visible(GTK_WIDGET(item->setting)))
        select_group(self, item->group);
      if (gtk_widget_get_focus_child(GTK_WIDGET(item->setting)) == NULL)
        gtk_widget_child_focus(GTK_WIDGET(item->setting), GTK_DIR_TAB_FORWARD);
      ask_to_discard(self, error->message);
      return TRUE;
    }
  }
  return GTK_WINDOW_CLASS(vd_settings_dialog_parent_class)->close_request(window);
}

static void add_settings(VdSettingsDialog *self)
{
  GtkWidget *section = NULL;
  for (const VdOptionSpec *spec = vd_option_specs; spec->name != NULL; spec++) {
    for (guint i = 0; i < G_N_ELEMENTS(HEADINGS); i++) {
      if (g_str_equal(HEADINGS[i].option, spec->name)) {
        g_autofree char *title = g_markup_escape_text(_(HEADINGS[i].title), -1);
        section = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);
        gtk_box_append(self->sections, section);
      }
    }
    const Item item = {VD_SETTING(vd_option_row_new(self->open_game, spec)), section, spec->group};
    adw_preferences_group_add(ADW_PREFERENCES_GROUP(section), GTK_WIDGET(item.setting));
    g_array_append_val(self->items, item);
  }

  for (VdTableId id = 0; id < VD_N_TABLES; id++) {
    GtkWidget *editor = vd_table_editor_new(self->open_game, id);
    const Item item = {VD_SETTING(editor), editor, vd_table_spec(id)->group};
    gtk_box_append(self->sections, editor);
    g_array_append_val(self->items, item);
  }

  GtkWidget *own = vd_own_list_new(self->open_game);
  const Item item = {VD_SETTING(own), own, OWN_TABLES};
  VD_CONNECT(own, "removed", on_table_removed, self);
  gtk_box_append(self->sections, own);
  g_array_append_val(self->items, item);
}

VD_DISPOSE(VdSettingsDialog, vd_settings_dialog)
{
  g_array_set_size(self->items, 0);
  g_clear_object(&self->undo_toast);
  g_clear_object(&self->open_game);
}

VD_FINALIZE(VdSettingsDialog, vd_settings_dialog)
{
  g_array_unref(self->items);
}

static void vd_settings_dialog_class_init(VdSettingsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = vd_settings_dialog_dispose;
  G_OBJECT_CLASS(klass)->finalize = vd_settings_dialog_finalize;
  GTK_WINDOW_CLASS(klass)->close_request = vd_settings_dialog_close_request;
  VD_ENSURE_TYPES(VD_TYPE_RULES_BUTTON);
  VD_SET_TEMPLATE(klass, "settings/settings-dialog.ui");
  VD_BIND_CHILDREN(klass, VdSettingsDialog, rules, search, sidebar, toasts, stack, scroller,
                   sections, nothing);
  VD_BIND_CALLBACKS(klass, filter, on_rules_reported, on_group_chosen, on_stop_search);
  gtk_widget_class_install_action(widget_class, "settings.reset", NULL, on_reset);
  gtk_widget_class_install_action(widget_class, "settings.undo", NULL, on_undo);
  gtk_widget_class_install_action(widget_class, "settings.search", NULL, on_search);
  gtk_widget_class_install_action(widget_class, "settings.help", NULL, on_help);
}

static void vd_settings_dialog_init(VdSettingsDialog *self)
{
  self->items = g_array_new(FALSE, FALSE, sizeof(Item));
  gtk_widget_init_template(GTK_WIDGET(self));
  for (guint i = 0; i < G_N_ELEMENTS(SIDEBAR); i++)
    gtk_list_box_append(self->sidebar, g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE,
                                                    "activatable", TRUE, "title",
                                                    SIDEBAR[i] == OWN_TABLES
                                                        ? _("Your Own Tables")
                                                        : vd_term_label(vd_groups, SIDEBAR[i]),
                                                    NULL));
}

void vd_settings_dialog_present(GtkWindow *parent, VdOpenGame *open_game)
{
  VdSettingsDialog *self = g_object_new(VD_TYPE_SETTINGS_DIALOG, "transient-for", parent, NULL);
  self->open_game = g_object_ref(open_game);
  vd_rules_button_set_game(self->rules, open_game);
  add_settings(self);
  select_group(self, VD_GROUP_GENERAL);
  VD_CONNECT(open_game, "changed", refresh, self);
  refresh(self);
  if (!vd_open_game_may_use(open_game, "set", NULL)) {
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "settings.reset", FALSE);
    say(self, _("To change these, all sides agree on the hand-over screen."));
  }
  gtk_window_set_focus(GTK_WINDOW(self), GTK_WIDGET(self->search));
  gtk_window_present(GTK_WINDOW(self));
}
