#include "gui/settings/vd-table-editor.h"

#include "gui/settings/vd-cell-grid.h"
#include "player/vd-class.h"

#include <glib/gi18n.h>

/*
 * Moving the edge between two rows passes through a gap or an overlap. So the cells are saved
 * whenever they make a whole table, and until then they stay as typed, with the reason.
 */
struct _VdTableEditor {
  AdwPreferencesGroup parent;

  GtkWidget *house;
  GtkWidget *reset;
  AdwBin *cells;
  GtkWidget *add;
  GtkWidget *refusal;
  GtkLabel *reason;

  VdOpenGame *open_game;
  VdTableId id;
  VdCellGrid *grid; /* NULL until it is first on the screen. */
  VdTable *saved;   /* The scenario's table, as last seen. */
  gboolean saving;
};

static void setting_init(VdSettingInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE(VdTableEditor, vd_table_editor, ADW_TYPE_PREFERENCES_GROUP,
                              G_IMPLEMENT_INTERFACE(VD_TYPE_SETTING, setting_init))

static void show_refusal(VdTableEditor *self, const char *reason)
{
  g_autofree char *text = reason != NULL ? g_strdup_printf(_("Not saved. %s"), reason) : NULL;
  gtk_label_set_label(self->reason, text);
  gtk_widget_set_visible(self->refusal, reason != NULL);
}

static gboolean save(VdTableEditor *self, const VdTable *table, GError **error)
{
  if (vd_value_equal(table, self->saved))
    return TRUE;
  g_autoptr(VdRequest) request = vd_request_new("put");
  vd_request_attach(request, table);
  self->saving = TRUE;
  const gboolean saved = vd_open_game_run(self->open_game, request, error);
  self->saving = FALSE;
  return saved;
}

static gboolean commit(VdSetting *setting, GError **error)
{
  VdTableEditor *self = VD_TABLE_EDITOR(setting);
  if (self->grid == NULL)
    return TRUE;
  g_autoptr(GError) refusal = NULL;
  g_autoptr(VdTable) table = vd_cell_grid_read(self->grid, &refusal);
  if (table != NULL && save(self, table, &refusal)) {
    show_refusal(self, NULL);
    return TRUE;
  }
  show_refusal(self, refusal->message);
  g_propagate_error(error, g_steal_pointer(&refusal));
  return FALSE;
}

/* `scrolled` is how far the viewport was scrolled when it was last laid out. */
static void scroll_to(GtkWidget *viewport, double scrolled, GtkWidget *widget)
{
  enum { MARGIN = 12 };
  graphene_rect_t bounds;
  if (!gtk_widget_compute_bounds(widget, viewport, &bounds))
    return;
  GtkAdjustment *place = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport));
  const double top = scrolled + bounds.origin.y;
  gtk_adjustment_clamp_page(place, top - MARGIN, top + bounds.size.height + MARGIN);
}

/* The reason stands under the table, which may be out of sight. The cell being typed in stays. */
static gboolean reveal_refusal(GtkWidget *refusal, GdkFrameClock *clock, gpointer data)
{
  GtkWidget *viewport = gtk_widget_get_ancestor(refusal, GTK_TYPE_VIEWPORT);
  if (viewport == NULL || !gtk_widget_get_mapped(refusal))
    return G_SOURCE_REMOVE;
  if (gtk_widget_get_height(refusal) == 0)
    return G_SOURCE_CONTINUE;
  GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(refusal));
  const double scrolled =
      gtk_adjustment_get_value(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport)));
  scroll_to(viewport, scrolled, refusal);
  if (focus != NULL && gtk_widget_is_ancestor(focus, viewport))
    scroll_to(viewport, scrolled, focus);
  return G_SOURCE_REMOVE;
}

static void on_edited(VdTableEditor *self)
{
  if (!commit(VD_SETTING(self), NULL))
    gtk_widget_add_tick_callback(self->refusal, reveal_refusal, NULL, NULL);
}

static void drop_grid(VdTableEditor *self)
{
  if (self->grid != NULL)
    g_signal_handlers_disconnect_by_data(self->grid, self);
  self->grid = NULL;
}

static void fill(VdTableEditor *self)
{
  drop_grid(self);
  self->grid = vd_cell_grid_new(self->saved);
  adw_bin_set_child(self->cells, GTK_WIDGET(self->grid));
  g_signal_connect_swapped(self->grid, "edited", G_CALLBACK(on_edited), self);
  vd_cell_grid_show_tape(self->grid, vd_game_scale(vd_open_game_get_game(self->open_game)));
  show_refusal(self, NULL);
}

static void discard(VdSetting *setting)
{
  if (VD_TABLE_EDITOR(setting)->grid != NULL)
    fill(VD_TABLE_EDITOR(setting));
}

static void refresh(VdTableEditor *self)
{
  const VdGame *game = vd_open_game_get_game(self->open_game);
  g_autoptr(VdTable) before = g_steal_pointer(&self->saved);
  self->saved = vd_table_ref(game->tables->pdata[self->id]);
  if (self->grid != NULL && !self->saving && !vd_value_equal(before, self->saved))
    fill(self);
  else if (self->grid != NULL)
    vd_cell_grid_show_tape(self->grid, vd_game_scale(game));

  g_autoptr(VdTable) standard = vd_table_new_standard(self->id);
  const gboolean is_standard = vd_value_equal(self->saved, standard);
  gtk_widget_set_visible(self->house, is_standard && vd_table_spec(self->id)->house);
  const gboolean editable = vd_open_game_may_use(self->open_game, "set", NULL);
  gtk_widget_set_sensitive(GTK_WIDGET(self->cells), editable);
  gtk_widget_set_sensitive(self->add, editable);
  gtk_widget_set_visible(self->reset, editable && !is_standard);
}

static char *dup_words(VdSetting *setting)
{
  const VdTableId id = VD_TABLE_EDITOR(setting)->id;
  const VdTableSpec *spec = vd_table_spec(id);
  GString *words = g_string_new(NULL);
  g_string_printf(words, "%s %s %s %s %s", vd_table_names[id].code,
                  vd_term_label(vd_table_names, id), _(spec->hint), _(spec->key_label),
                  C_("of dice results", "Table"));
  for (int i = 0; i < spec->n_keys; i++)
    g_string_append_printf(words, " %s", vd_term_label(spec->keys, i));
  for (int i = 0; i < spec->n_columns; i++)
    g_string_append_printf(words, " %s", _(spec->columns[i].label));
  return g_string_free(words, FALSE);
}

static void on_add_row(GtkWidget *widget, const char *action, GVariant *parameter)
{
  vd_cell_grid_add_row(VD_TABLE_EDITOR(widget)->grid);
}

/* The button that was pressed goes away, so the focus moves into the cells. */
static void on_discard(GtkWidget *widget, const char *action, GVariant *parameter)
{
  VdTableEditor *self = VD_TABLE_EDITOR(widget);
  fill(self);
  gtk_widget_child_focus(GTK_WIDGET(self->grid), GTK_DIR_TAB_FORWARD);
}

static void on_reset(GtkWidget *widget, const char *action, GVariant *parameter)
{
  VdTableEditor *self = VD_TABLE_EDITOR(widget);
  g_autoptr(VdTable) standard = vd_table_new_standard(self->id);
  g_autoptr(GError) error = NULL;
  if (save(self, standard, &error))
    on_discard(widget, action, parameter);
  else
    show_refusal(self, error->message);
}

static void vd_table_editor_map(GtkWidget *widget)
{
  if (VD_TABLE_EDITOR(widget)->grid == NULL)
    fill(VD_TABLE_EDITOR(widget));
  GTK_WIDGET_CLASS(vd_table_editor_parent_class)->map(widget);
}

static void vd_table_editor_dispose(GObject *object)
{
  VdTableEditor *self = VD_TABLE_EDITOR(object);
  drop_grid(self);
  g_clear_object(&self->open_game);
  g_clear_pointer(&self->saved, vd_table_unref);
  G_OBJECT_CLASS(vd_table_editor_parent_class)->dispose(object);
}

static void setting_init(VdSettingInterface *iface)
{
  iface->dup_words = dup_words;
  iface->commit = commit;
  iface->discard = discard;
}

static void vd_table_editor_class_init(VdTableEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = vd_table_editor_dispose;
  widget_class->map = vd_table_editor_map;
  VD_SET_TEMPLATE(klass, "settings/table-editor.ui");
  VD_BIND_CHILDREN(klass, VdTableEditor, house, reset, cells, add, refusal, reason);
  gtk_widget_class_install_action(widget_class, "table.add-row", NULL, on_add_row);
  gtk_widget_class_install_action(widget_class, "table.discard", NULL, on_discard);
  gtk_widget_class_install_action(widget_class, "table.reset", NULL, on_reset);
}

static void vd_table_editor_init(VdTableEditor *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *vd_table_editor_new(VdOpenGame *open_game, VdTableId id)
{
  const char *label = vd_term_label(vd_table_names, id);
  g_autofree char *name = g_strconcat("table-", vd_table_names[id].code, NULL);
  g_autofree char *title = g_markup_escape_text(label, -1);
  g_autofree char *hint = g_markup_escape_text(_(vd_table_spec(id)->hint), -1);
  VdTableEditor *self =
      g_object_new(VD_TYPE_TABLE_EDITOR, "name", name, "title", title, "description", hint, NULL);
  self->open_game = g_object_ref(open_game);
  self->id = id;

  g_autofree char *reset = g_strdup_printf(_("Reset the table “%s”"), label);
  gtk_widget_set_tooltip_text(self->reset, reset);
  vd_widget_set_name(self->reset, reset);
  const VdTableSpec *spec = vd_table_spec(id);
  gtk_widget_set_visible(self->add, spec->keys == NULL || spec->add_label != NULL);
  if (spec->add_label != NULL)
    gtk_button_set_label(GTK_BUTTON(self->add), _(spec->add_label));

  VD_CONNECT(open_game, "changed", refresh, self);
  refresh(self);
  return GTK_WIDGET(self);
}
