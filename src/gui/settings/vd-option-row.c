#include "gui/settings/vd-option-row.h"

#include "base/vd-text.h"
#include "player/vd-widget-basics.h"

#include <glib/gi18n.h>

enum { VALUE_CHARS = 8, TITLE_CHARS = 28 };

struct _VdOptionRow {
  AdwActionRow parent;

  GtkWidget *house;
  GtkLabel *on_tape;
  GtkWidget *reset;
  GtkBox *controls;

  VdOpenGame *open_game;
  const VdOptionSpec *spec;
  GtkWidget *control; /* A switch, a drop-down or an entry. */
  char *saved;        /* The scenario's value, as last seen. */
  VdTable *offered;   /* Whose rule sets the drop-down has. */
  gboolean filling;
};

static void setting_init(VdSettingInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE(VdOptionRow, vd_option_row, ADW_TYPE_ACTION_ROW,
                              G_IMPLEMENT_INTERFACE(VD_TYPE_SETTING, setting_init))

static const VdOptions *get_options(VdOptionRow *self)
{
  return vd_open_game_get_game(self->open_game)->options;
}

static GtkStringList *get_choices(VdOptionRow *self)
{
  return GTK_STRING_LIST(gtk_drop_down_get_model(GTK_DROP_DOWN(self->control)));
}

/* The rule sets that were added to the overcrowding table follow the standard ones. */
static void offer_added_rule_sets(VdOptionRow *self, const VdTable *table)
{
  GtkStringList *choices = get_choices(self);
  const guint standard = (guint)vd_terms_count(vd_rule_sets);
  const guint before = g_list_model_get_n_items(G_LIST_MODEL(choices));
  gtk_string_list_splice(choices, standard, before - standard, NULL);
  VD_EACH (const VdRow, row, table->rows)
    if (vd_row_is_added(table, row) && vd_term_find(vd_rule_sets, row->key) < 0)
      gtk_string_list_append(choices, row->key);
}

static guint find_choice(VdOptionRow *self)
{
  const VdTerm *terms = vd_option_field(self->spec)->terms;
  for (guint i = (guint)vd_terms_count(terms);
       gtk_string_list_get_string(get_choices(self), i) != NULL; i++)
    if (vd_text_same(gtk_string_list_get_string(get_choices(self), i), self->saved))
      return i;
  return (guint)MAX(vd_term_find(terms, self->saved), 0);
}

static char *read_control(VdOptionRow *self)
{
  if (GTK_IS_SWITCH(self->control))
    return g_strdup(vd_no_yes[gtk_switch_get_active(GTK_SWITCH(self->control))].code);
  if (GTK_IS_DROP_DOWN(self->control)) {
    const guint chosen = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->control));
    const VdTerm *terms = vd_option_field(self->spec)->terms;
    return g_strdup(chosen < (guint)vd_terms_count(terms)
                        ? terms[chosen].code
                        : gtk_string_list_get_string(get_choices(self), chosen));
  }
  return g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->control)));
}

static void fill_control(VdOptionRow *self)
{
  const VdField *field = vd_option_field(self->spec);
  self->filling = TRUE;
  if (GTK_IS_SWITCH(self->control))
    gtk_switch_set_active(GTK_SWITCH(self->control),
                          VD_FIELD_AT(gboolean, get_options(self), field));
  else if (GTK_IS_DROP_DOWN(self->control))
    gtk_drop_down_set_selected(GTK_DROP_DOWN(self->control), find_choice(self));
  else if (!g_str_equal(gtk_editable_get_text(GTK_EDITABLE(self->control)), self->saved))
    gtk_editable_set_text(GTK_EDITABLE(self->control), self->saved);
  self->filling = FALSE;
}

/* In place of the hint; NULL brings the hint back. */
static void show_refusal(VdOptionRow *self, const char *reason)
{
  g_autofree char *text = reason != NULL ? g_strdup_printf(_("Not saved. %s"), reason) : NULL;
  adw_action_row_set_subtitle(ADW_ACTION_ROW(self), text != NULL ? text : _(self->spec->hint));
  vd_widget_set_style(GTK_WIDGET(self), "refused", reason != NULL);
  if (GTK_IS_ENTRY(self->control))
    vd_field_set_invalid(self->control, reason != NULL);
}

static void discard(VdSetting *setting)
{
  fill_control(VD_OPTION_ROW(setting));
  show_refusal(VD_OPTION_ROW(setting), NULL);
}

/* The title, the systems in play and the umpire are the scenario's own, and have no standard. */
static gboolean is_rule(const VdOptionSpec *spec)
{
  const VdFieldType type = vd_option_field(spec)->type;
  return spec->group != VD_GROUP_GENERAL || (type != VD_FIELD_FLAG && type != VD_FIELD_TEXT);
}

/* Something that is being typed survives a change to any other option. */
static void refresh(VdOptionRow *self)
{
  const VdField *field = vd_option_field(self->spec);
  g_autofree char *before = g_steal_pointer(&self->saved);
  const VdRules rules = vd_game_rules(vd_open_game_get_game(self->open_game));
  const VdTable *penalties = rules.tables[VD_TABLE_OVERCROWDING];
  const char *own = vd_rules_own_choice(&rules, self->spec);
  self->saved = own != NULL ? g_strdup(own) : vd_field_get(field, get_options(self));
  const gboolean other_choices =
      field->terms == vd_rule_sets &&
      (self->offered == NULL || !vd_value_lists_equal(self->offered->rows, penalties->rows));
  if (other_choices) {
    g_clear_pointer(&self->offered, vd_table_unref);
    self->offered = vd_table_ref(penalties);
    self->filling = TRUE;
    offer_added_rule_sets(self, penalties);
  }
  if (other_choices || g_strcmp0(before, self->saved) != 0)
    discard(VD_SETTING(self));

  const gboolean editable = vd_actor_may_set(vd_open_game_actor(self->open_game), self->spec->name);
  gtk_widget_set_sensitive(self->control, editable);
  const gboolean standard = g_str_equal(self->saved, self->spec->standard);
  gtk_widget_set_visible(self->house, self->spec->house && standard);
  gtk_widget_set_visible(self->reset, editable && !standard && is_rule(self->spec));
  const gboolean distance = field->type == VD_FIELD_DISTANCE || field->type == VD_FIELD_REACH;
  vd_setting_show_on_tape(self->on_tape, distance ? self->saved : "",
                          vd_options_scale(get_options(self)));
}

static gboolean run(VdOptionRow *self, VdRequest *request, GError **error)
{
  g_autoptr(GError) refusal = NULL;
  if (vd_open_game_run(self->open_game, request, &refusal)) {
    discard(VD_SETTING(self));
    return TRUE;
  }
  /* A switch or a list has no typing to lose, and must not show what is not so. */
  if (!GTK_IS_ENTRY(self->control))
    fill_control(self);
  show_refusal(self, refusal->message);
  g_propagate_error(error, g_steal_pointer(&refusal));
  return FALSE;
}

static gboolean commit(VdSetting *setting, GError **error)
{
  VdOptionRow *self = VD_OPTION_ROW(setting);
  g_autofree char *value = read_control(self);
  if (g_str_equal(value, self->saved)) {
    show_refusal(self, NULL);
    return TRUE;
  }
  g_autoptr(VdRequest) request = vd_request_new("set");
  vd_request_add_option(request, self->spec->name, value);
  return run(self, request, error);
}

static char *dup_words(VdSetting *setting)
{
  const VdOptionSpec *spec = VD_OPTION_ROW(setting)->spec;
  const VdTerm *terms = vd_option_field(spec)->terms;
  GString *words = g_string_new(NULL);
  g_string_printf(words, "%s %s %s %s", spec->name, _(spec->label), _(spec->hint),
                  spec->house ? _("House value") : "");
  for (int i = 0; terms != NULL && terms[i].code != NULL; i++)
    g_string_append_printf(words, " %s", vd_term_label(terms, i));
  return g_string_free(words, FALSE);
}

static void on_edited(VdOptionRow *self)
{
  if (!self->filling && self->open_game != NULL)
    commit(VD_SETTING(self), NULL);
}

static void on_reset(VdOptionRow *self)
{
  g_autoptr(VdRequest) request = vd_request_new("reset");
  vd_request_add(request, "name", self->spec->name);
  /* The button is about to go, and the focus must not go with it. */
  gtk_widget_grab_focus(self->control);
  run(self, request, NULL);
}

static void on_choose(GtkWidget *widget, const char *action, GVariant *value)
{
  VdOptionRow *self = VD_OPTION_ROW(widget);
  gtk_editable_set_text(GTK_EDITABLE(self->control), g_variant_get_string(value, NULL));
  on_edited(self);
}

static GtkWidget *create_control(VdOptionRow *self)
{
  const VdField *field = vd_option_field(self->spec);
  if (field->type != VD_FIELD_FLAG && field->type != VD_FIELD_TERM)
    return vd_setting_entry_new(field->type == VD_FIELD_TEXT ? TITLE_CHARS : VALUE_CHARS,
                                G_CALLBACK(on_edited), G_OBJECT(self));

  const gboolean flag = field->type == VD_FIELD_FLAG;
  GtkWidget *control = flag ? gtk_switch_new()
                            : vd_setting_drop_down_new(field->terms, vd_terms_count(field->terms));
  VD_CONNECT(control, flag ? "notify::active" : "notify::selected", on_edited, self);
  return control;
}

static void add_suggestions(VdOptionRow *self)
{
  g_autoptr(GtkBuilder) menus = VD_BUILD("settings/option-suggestions.ui");
  GObject *menu = gtk_builder_get_object(menus, self->spec->name);
  if (menu == NULL)
    return;
  g_autofree char *name = g_strdup_printf(_("Suggestions for “%s”"), _(self->spec->label));
  GtkWidget *button =
      g_object_new(GTK_TYPE_MENU_BUTTON, "menu-model", menu, "tooltip-text", name, NULL);
  vd_widget_set_name(button, name);
  gtk_box_append(self->controls, button);
}

static void name_reset_button(VdOptionRow *self)
{
  g_autoptr(VdOptions) standard = vd_options_new();
  const VdField *field = vd_option_field(self->spec);
  g_autofree char *value = field->type == VD_FIELD_DISTANCE
                               ? vd_distance_format(VD_FIELD_AT(VdDistance, standard, field))
                               : vd_option_describe(self->spec, standard);
  g_autofree char *name = g_strdup_printf(self->spec->house ? _("Reset “%s” to the house value: %s")
                                                            : _("Reset “%s” to its default: %s"),
                                          _(self->spec->label), value);
  gtk_widget_set_tooltip_text(self->reset, name);
  vd_widget_set_name(self->reset, name);
}

static void vd_option_row_dispose(GObject *object)
{
  g_clear_object(&VD_OPTION_ROW(object)->open_game);
  g_clear_pointer(&VD_OPTION_ROW(object)->saved, g_free);
  g_clear_pointer(&VD_OPTION_ROW(object)->offered, vd_table_unref);
  G_OBJECT_CLASS(vd_option_row_parent_class)->dispose(object);
}

static void setting_init(VdSettingInterface *iface)
{
  iface->dup_words = dup_words;
  iface->commit = commit;
  iface->discard = discard;
}

static void vd_option_row_class_init(VdOptionRowClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = vd_option_row_dispose;
  VD_SET_TEMPLATE(klass, "settings/option-row.ui");
  VD_BIND_CHILDREN(klass, VdOptionRow, house, on_tape, reset, controls);
  VD_BIND_CALLBACKS(klass, on_reset);
  gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "option.choose", "s", on_choose);
}

static void vd_option_row_init(VdOptionRow *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *vd_option_row_new(VdOpenGame *open_game, const VdOptionSpec *spec)
{
  VdOptionRow *self =
      g_object_new(VD_TYPE_OPTION_ROW, "name", spec->name, "title", _(spec->label), NULL);
  self->open_game = g_object_ref(open_game);
  self->spec = spec;
  self->control = create_control(self);
  gtk_box_append(self->controls, self->control);
  vd_widget_set_name(self->control, _(spec->label));
  if (GTK_IS_SWITCH(self->control))
    adw_action_row_set_activatable_widget(ADW_ACTION_ROW(self), self->control);
  else
    gtk_widget_set_focusable(GTK_WIDGET(self), FALSE);
  if (GTK_IS_ENTRY(self->control))
    add_suggestions(self);
  name_reset_button(self);

  VD_CONNECT(open_game, "changed", refresh, self);
  refresh(self);
  return GTK_WIDGET(self);
}
