#include "gui/settings/vd-own-editor.h"

#include "access/vd-permissions.h"
#include "base/vd-each.h"
#include "base/vd-error.h"
#include "base/vd-text.h"
#include "commands/quick/vd-quick-dice.h"
#include "document/vd-table-paste.h"
#include "gui/common/vd-widgets.h"
#include "gui/help/vd-help.h"
#include "gui/settings/vd-modifier-row.h"
#include "gui/settings/vd-own-grid.h"
#include "gui/settings/vd-result-list.h"

#include <glib/gi18n.h>

struct _VdOwnEditor {
  AdwWindow parent;

  GtkEditable *table_name;
  GtkEditable *dice;
  GtkDropDown *hook;
  GtkLabel *hook_hint;
  VdOwnGrid *cells;
  VdResultList *results;
  GtkBox *modifiers;
  GtkLabel *verdict;

  VdOpenGame *open_game; /* NULL until the dialog is filled in, and once it has gone. */
  VdOwnTable *saved;     /* Nameless for a new table. */
  gboolean edited;
  gboolean dice_chosen; /* By the umpire, so a paste does not guess others. */
};

VD_DEFINE_TEMPLATE_TYPE(VdOwnEditor, vd_own_editor, ADW_TYPE_WINDOW)

static VdHook find_moment(VdOwnEditor *self)
{
  VdOwnTable table = *self->saved;
  table.hook = VD_HOOK_NONE;
  const VdHook hook = (VdHook)gtk_drop_down_get_selected(self->hook);
  return hook != VD_HOOK_NONE || self->saved->hook != VD_HOOK_NONE
             ? hook
             : vd_own_tables_moment(vd_open_game_get_game(self->open_game)->own_tables, &table);
}

/* Its dice and rows come first, so that their chances show while the rest is unfinished. */
static VdOwnTable *read_table(VdOwnEditor *self, GError **error)
{
  g_autoptr(VdOwnTable) table = vd_own_table_new();
  table->name = g_strdup("?");
  const gboolean has_rows =
      vd_own_table_set_dice(table, gtk_editable_get_text(self->dice), error) &&
      vd_own_grid_read(self->cells, table, error);
  vd_own_grid_show_chances(self->cells, has_rows && vd_own_table_check(table, NULL) ? table : NULL);
  table->hook = (VdHook)gtk_drop_down_get_selected(self->hook);
  if (!has_rows || !vd_result_list_read(self->results, table, error) ||
      !vd_text_set_clean(&table->name, gtk_editable_get_text(self->table_name), FALSE, error))
    return NULL;
  for (GtkWidget *row = gtk_widget_get_first_child(GTK_WIDGET(self->modifiers)); row != NULL;
       row = gtk_widget_get_next_sibling(row))
    if (!vd_modifier_row_read(VD_MODIFIER_ROW(row), table->modifiers, error))
      return NULL;
  return vd_own_table_check(table, error) ? g_steal_pointer(&table) : NULL;
}

static VdRequest *new_request(VdOwnEditor *self, const VdOwnTable *table, GError **error)
{
  const VdGame *game = vd_open_game_get_game(self->open_game);
  if (self->saved->name == NULL && vd_own_tables_find(game->own_tables, table->name) != NULL) {
    vd_refuse(error, _("There is already a table named “%s”."), table->name);
    return NULL;
  }
  VdRequest *request = vd_request_new("define");
  vd_request_read(request, game, "name",
                  self->saved->name != NULL ? self->saved->name : table->name, NULL);
  vd_request_attach(request, table);
  return request;
}

static void show_verdict(VdOwnEditor *self, const char *text, gboolean refused)
{
  gtk_label_set_text(self->verdict, text);
  vd_widget_set_style(GTK_WIDGET(self->verdict), "error", refused);
}

static void update(VdOwnEditor *self)
{
  static const char *const HINTS[] = {
      NULL,
      N_("It is rolled in every contact and sighting, and decides what is shown. A dummy spots "
         "as a real piece does, and is removed when it would be shown real or placed."),
      N_("It is rolled for each dispatch as it arrives, and decides whether it is accepted, "
         "delayed or lost."),
  };
  const guint hook = gtk_drop_down_get_selected(self->hook);
  const VdHook moment = find_moment(self);
  g_autoptr(GPtrArray) names = vd_own_grid_list_results(self->cells);
  vd_label_show_text(self->hook_hint, HINTS[hook] != NULL ? _(HINTS[hook]) : NULL);
  vd_result_list_show(self->results, names, moment);
  for (GtkWidget *row = gtk_widget_get_first_child(GTK_WIDGET(self->modifiers)); row != NULL;
       row = gtk_widget_get_next_sibling(row))
    vd_modifier_row_offer_sight(VD_MODIFIER_ROW(row), moment == VD_HOOK_SPOTTING);

  g_autoptr(GError) error = NULL;
  g_autoptr(VdOwnTable) table = read_table(self, &error);
  g_autoptr(VdRequest) request = table != NULL ? new_request(self, table, &error) : NULL;
  if (request == NULL ||
      !vd_access_preview(vd_open_game_get_asker(self->open_game), request, &error)) {
    show_verdict(self, error->message, FALSE);
    return;
  }
  g_autofree char *line = vd_own_table_line(table);
  g_autofree char *text =
      g_strdup_printf(_("Ready. To roll on it, press its button or type “%s”."), line);
  show_verdict(self, text, FALSE);
}

static void on_changed(VdOwnEditor *self)
{
  if (self->open_game == NULL)
    return;
  self->edited = TRUE;
  update(self);
}

static void on_dice_changed(VdOwnEditor *self)
{
  self->dice_chosen = TRUE;
  on_changed(self);
}

static void on_save(VdOwnEditor *self)
{
  g_autoptr(GError) error = NULL;
  /* A spin button takes what was typed only when it loses the focus. */
  gtk_window_set_focus(GTK_WINDOW(self), NULL);
  g_autoptr(VdOwnTable) table = read_table(self, &error);
  g_autoptr(VdRequest) request = table != NULL ? new_request(self, table, &error) : NULL;
  if (request != NULL && (!self->edited || vd_open_game_run(self->open_game, request, &error)))
    gtk_window_destroy(GTK_WINDOW(self));
  else
    show_verdict(self, error->message, TRUE);
}

static void on_remove_modifier(VdOwnEditor *self, GtkWidget *row)
{
  gtk_widget_grab_focus(gtk_widget_get_next_sibling(GTK_WIDGET(self->modifiers)));
  gtk_box_remove(self->modifiers, row);
  on_changed(self);
}

static GtkWidget *add_modifier(VdOwnEditor *self, const VdModifier *modifier)
{
  GtkWidget *row = GTK_WIDGET(vd_modifier_row_new(modifier));
  VD_CONNECT(row, "changed", on_changed, self);
  VD_CONNECT(row, "remove", on_remove_modifier, self);
  gtk_box_append(self->modifiers, row);
  return row;
}

static void on_add_modifier(VdOwnEditor *self)
{
  gtk_widget_child_focus(add_modifier(self, NULL), GTK_DIR_TAB_FORWARD);
  update(self);
}

static void on_add_row(VdOwnEditor *self)
{
  vd_own_grid_add_row(self->cells);
}

static void on_add_column(VdOwnEditor *self)
{
  vd_own_grid_add_column(self->cells);
}

static gboolean paste(VdOwnEditor *self, const char *text, GError **error)
{
  g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
  g_autoptr(VdOwnTable) table = vd_own_table_new();
  if (self->dice_chosen)
    vd_own_table_set_dice(table, gtk_editable_get_text(self->dice), NULL);
  vd_result_list_read(self->results, table, NULL);
  if (!vd_own_table_paste(table, bytes, error))
    return FALSE;
  const gboolean chosen = self->dice_chosen;
  if (table->dice != NULL)
    gtk_editable_set_text(self->dice, table->dice);
  self->dice_chosen = chosen;
  /* The cell that has the focus is about to go. */
  if (gtk_widget_get_focus_child(GTK_WIDGET(self->cells)) != NULL)
    gtk_window_set_focus(GTK_WINDOW(self), NULL);
  vd_own_grid_show(self->cells, table);
  vd_result_list_start(self->results, vd_open_game_get_game(self->open_game)->own_tables,
                       self->saved->name, table);
  on_changed(self);
  return TRUE;
}

/* `paster` is the button, or the box in which Ctrl+V was pressed. */
static void on_pasted(GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr(GtkWidget) paster = data;
  g_autofree char *read = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
  const char *text = vd_text_or_empty(read);
  VdOwnEditor *self = VD_OWN_EDITOR(gtk_widget_get_root(paster));
  g_autoptr(GError) error = NULL;
  if (self == NULL || self->open_game == NULL || !gtk_widget_get_realized(paster))
    return;
  if (GTK_IS_TEXT(paster) && !g_regex_match_simple("\\t.*\\R.*\\t", text, G_REGEX_DOTALL, 0)) {
    g_signal_emit_by_name(paster, "paste-clipboard");
  } else if (!paste(self, text, &error)) {
    g_autofree char *reason = g_strdup_printf(_("Not pasted. %s"), error->message);
    show_verdict(self, reason, TRUE);
  }
}

static void on_paste(VdOwnEditor *self, GtkWidget *paster)
{
  gdk_clipboard_read_text_async(gtk_widget_get_clipboard(paster), NULL, on_pasted,
                                g_object_ref(paster));
}

/* Several rows of cells are a whole table, wherever they are pasted. */
static void on_paste_key(GtkWidget *widget, const char *action, GVariant *parameter)
{
  GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(widget));
  on_paste(VD_OWN_EDITOR(widget), focus != NULL ? focus : widget);
}

static void on_help(GtkWidget *widget, const char *action, GVariant *parameter)
{
  vd_help_show(GTK_WINDOW(widget), "own-tables");
}

static void on_discard_chosen(VdOwnEditor *self, const char *response, GtkWindow *question)
{
  /* The question outlives this dialog by a moment, and must not refer to it. */
  gtk_window_set_transient_for(question, NULL);
  gtk_window_destroy(GTK_WINDOW(self));
}

static gboolean vd_own_editor_close_request(GtkWindow *window)
{
  VdOwnEditor *self = VD_OWN_EDITOR(window);
  if (!self->edited)
    return GTK_WINDOW_CLASS(vd_own_editor_parent_class)->close_request(window);
  g_autoptr(GtkBuilder) builder = VD_BUILD("settings/settings-unsaved.ui");
  GtkWindow *question = GTK_WINDOW(gtk_builder_get_object(builder, "question"));
  adw_message_dialog_set_body(ADW_MESSAGE_DIALOG(question), _("The table has not been saved."));
  VD_CONNECT(question, "response::discard", on_discard_chosen, self);
  gtk_window_set_transient_for(question, window);
  gtk_window_present(question);
  return TRUE;
}

VD_DISPOSE(VdOwnEditor, vd_own_editor)
{
  g_clear_object(&self->open_game);
  g_clear_pointer(&self->saved, vd_own_table_unref);
}

static void vd_own_editor_class_init(VdOwnEditorClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = vd_own_editor_dispose;
  GTK_WINDOW_CLASS(klass)->close_request = vd_own_editor_close_request;
  VD_ENSURE_TYPES(VD_TYPE_OWN_GRID, VD_TYPE_RESULT_LIST);
  VD_SET_TEMPLATE(klass, "settings/own-editor.ui");
  VD_BIND_CHILDREN(klass, VdOwnEditor, table_name, dice, hook, hook_hint, cells, results, modifiers,
                   verdict);
  VD_BIND_CALLBACKS(klass, on_changed, on_dice_changed, on_save, on_add_row, on_add_column,
                    on_paste, on_add_modifier);
  gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "editor.help", NULL, on_help);
  gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "editor.paste", NULL, on_paste_key);
}

void vd_own_editor_present(GtkWindow *parent, VdOpenGame *open_game, const VdOwnTable *table)
{
  VdOwnEditor *self = g_object_new(VD_TYPE_OWN_EDITOR, "transient-for", parent, NULL);
  self->saved = table != NULL ? vd_own_table_ref(table) : vd_own_table_new();
  if (table != NULL)
    gtk_window_set_title(GTK_WINDOW(self), table->name);
  gtk_editable_set_text(self->table_name, vd_text_or_empty(self->saved->name));
  gtk_editable_set_text(self->dice, table != NULL ? vd_text_or_empty(table->dice) : "2d6");
  self->dice_chosen = table != NULL;
  vd_drop_down_set_terms(self->hook, vd_hooks);
  gtk_drop_down_set_selected(self->hook, self->saved->hook);
  vd_own_grid_show(self->cells, self->saved);
  vd_result_list_start(self->results, vd_open_game_get_game(open_game)->own_tables,
                       self->saved->name, self->saved);
  VD_EACH (const VdModifier, modifier, self->saved->modifiers)
    add_modifier(self, modifier);

  self->open_game = g_object_ref(open_game);
  update(self);
  if (table == NULL)
    show_verdict(self, _("Give it a name, then type its rows or paste them."), FALSE);
  gtk_window_set_focus(GTK_WINDOW(self), GTK_WIDGET(self->table_name));
  gtk_window_present(GTK_WINDOW(self));
}
