#include "gui/settings/vd-own-grid.h"

#include "base/vd-each.h"
#include "base/vd-error.h"
#include "base/vd-text.h"
#include "gui/common/vd-widgets.h"

#include <glib/gi18n.h>

/* Row 0 has the headings. Column 0 has the rolls; after the results come a chance and a button. */
struct _VdOwnGrid {
  GtkGrid parent;

  int n_rows;
  int n_columns;
};

G_DEFINE_FINAL_TYPE(VdOwnGrid, vd_own_grid, GTK_TYPE_GRID)

static guint changed_signal;

static gpointer widget_at(VdOwnGrid *self, int column, int row)
{
  return gtk_grid_get_child_at(GTK_GRID(self), column, row);
}

static GtkWidget *entry_at(VdOwnGrid *self, int column, int row)
{
  GtkWidget *cell = widget_at(self, column, row);
  return row == 0 ? gtk_widget_get_first_child(cell) : cell;
}

static const char *text_at(VdOwnGrid *self, int column, int row)
{
  return gtk_editable_get_text(GTK_EDITABLE(entry_at(self, column, row)));
}

static void emit_changed(VdOwnGrid *self)
{
  g_signal_emit(self, changed_signal, 0);
}

/* Places one object of the file of parts. */
static GtkWidget *attach(VdOwnGrid *self, const char *id, int column, int row)
{
  g_autoptr(GtkBuilder) builder = gtk_builder_new();
  g_autoptr(GError) error = NULL;
  if (!gtk_builder_add_objects_from_resource(builder, VD_RESOURCE("settings/own-cells.ui"),
                                             (const char *[]){id, NULL}, &error))
    g_error("%s", error->message);
  GtkWidget *widget = GTK_WIDGET(gtk_builder_get_object(builder, id));
  gtk_grid_attach(GTK_GRID(self), widget, column, row, 1, 1);
  return widget;
}

/* Enter goes on to the next cell, and from the last to a new row. */
static void on_enter(VdOwnGrid *self)
{
  if (!gtk_widget_child_focus(GTK_WIDGET(self), GTK_DIR_TAB_FORWARD))
    vd_own_grid_add_row(self);
}

static void fill(VdOwnGrid *self, int column, int row, const char *text)
{
  GtkWidget *entry = entry_at(self, column, row);
  gtk_editable_set_text(GTK_EDITABLE(entry), vd_text_or_empty(text));
  VD_CONNECT(entry, "changed", emit_changed, self);
  VD_CONNECT(entry, "activate", on_enter, self);
}

static void name_cells(VdOwnGrid *self)
{
  for (int column = 1; column <= self->n_columns; column++) {
    GtkWidget *heading = entry_at(self, column, 0);
    g_autofree char *name = g_strdup_printf(_("Heading of column %d"), column);
    vd_widget_set_name(heading, name);
    /* A lone column needs no heading, and a box for one would be taken for a cell. */
    const gboolean headed = self->n_columns > 1 || text_at(self, column, 0)[0] != '\0';
    gtk_widget_set_visible(heading, headed);
    gtk_widget_set_visible(gtk_widget_get_next_sibling(heading), !headed);
    gtk_widget_set_visible(gtk_widget_get_last_child(widget_at(self, column, 0)),
                           self->n_columns > 1);
  }
  for (int row = 1; row <= self->n_rows; row++) {
    for (int column = 0; column <= self->n_columns; column++) {
      g_autofree char *name = column == 0 ? g_strdup_printf(_("Row %d, roll"), row)
                                          : g_strdup_printf(_("Row %d, result %d"), row, column);
      vd_widget_set_name(widget_at(self, column, row), name);
    }
    GtkWidget *remove = widget_at(self, self->n_columns + 2, row);
    g_autofree char *name = g_strdup_printf(_("Remove row %u"), (guint)row);
    vd_widget_set_name(remove, name);
    gtk_widget_set_sensitive(remove, self->n_rows > 1);
  }
}

static void on_remove_row(VdOwnGrid *self, GtkWidget *button)
{
  int row = 0;
  gtk_grid_query_child(GTK_GRID(self), button, NULL, &row, NULL, NULL);
  gtk_widget_grab_focus(widget_at(self, 0, row > 1 ? row - 1 : 2));
  gtk_grid_remove_row(GTK_GRID(self), row);
  self->n_rows--;
  name_cells(self);
  emit_changed(self);
}

static void on_remove_column(VdOwnGrid *self, GtkWidget *button)
{
  int column = 0;
  gtk_grid_query_child(GTK_GRID(self), gtk_widget_get_parent(button), &column, NULL, NULL, NULL);
  gtk_widget_grab_focus(widget_at(self, 0, 1));
  gtk_grid_remove_column(GTK_GRID(self), column);
  self->n_columns--;
  name_cells(self);
  emit_changed(self);
}

static gboolean on_delete(GtkWidget *widget, GVariant *arguments, gpointer data)
{
  VdOwnGrid *self = VD_OWN_GRID(widget);
  GtkWidget *cell = gtk_widget_get_focus_child(widget);
  int row = 0;
  gtk_grid_query_child(GTK_GRID(self), cell, NULL, &row, NULL, NULL);
  if (row == 0 && self->n_columns > 1)
    on_remove_column(self, gtk_widget_get_last_child(cell));
  else if (row > 0 && self->n_rows > 1)
    on_remove_row(self, cell);
  return TRUE;
}

static void append_column(VdOwnGrid *self, const char *heading)
{
  const int column = ++self->n_columns;
  gtk_grid_insert_column(GTK_GRID(self), column);
  GtkWidget *box = attach(self, "heading_box", column, 0);
  fill(self, column, 0, heading);
  VD_CONNECT(gtk_widget_get_last_child(box), "clicked", on_remove_column, self);
  for (int row = 1; row <= self->n_rows; row++) {
    attach(self, "cell", column, row);
    fill(self, column, row, NULL);
  }
}

/* Both may be NULL, for a blank row. */
static void append_row(VdOwnGrid *self, const char *range, char *const *cells)
{
  const int row = ++self->n_rows;
  for (int column = 0; column <= self->n_columns; column++) {
    attach(self, column == 0 ? "roll" : "cell", column, row);
    fill(self, column, row, column == 0 ? range : cells != NULL ? cells[column - 1] : NULL);
  }
  attach(self, "chance", self->n_columns + 1, row);
  VD_CONNECT(attach(self, "remove_row", self->n_columns + 2, row), "clicked", on_remove_row, self);
}

void vd_own_grid_show(VdOwnGrid *self, const VdOwnTable *table)
{
  static const char *const EXAMPLES[] = {"2-6", "7-9", "10+"};
  for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(self))) != NULL;)
    gtk_grid_remove(GTK_GRID(self), child);
  self->n_rows = self->n_columns = 0;
  attach(self, "roll_heading", 0, 0);
  attach(self, "chance_heading", 1, 0);
  VD_EACH (const VdHeading, heading, table->columns)
    append_column(self, heading->name);
  if (table->columns->len == 0)
    append_column(self, NULL);

  VD_EACH (const VdRow, row, table->rows) {
    g_autofree char *range = vd_row_spell_range(row);
    g_auto(GStrv) cells = vd_own_table_cells(table, row);
    append_row(self, range, cells);
  }
  for (gsize i = 0; table->rows->len == 0 && i < G_N_ELEMENTS(EXAMPLES); i++) {
    g_autofree char *example = g_strdup_printf(_("e.g. %s"), EXAMPLES[i]);
    append_row(self, NULL, NULL);
    gtk_entry_set_placeholder_text(widget_at(self, 0, self->n_rows), example);
  }
  name_cells(self);
}

void vd_own_grid_add_row(VdOwnGrid *self)
{
  append_row(self, NULL, NULL);
  name_cells(self);
  gtk_widget_grab_focus(widget_at(self, 0, self->n_rows));
}

void vd_own_grid_add_column(VdOwnGrid *self)
{
  append_column(self, NULL);
  name_cells(self);
  gtk_widget_grab_focus(entry_at(self, text_at(self, 1, 0)[0] == '\0' ? 1 : self->n_columns, 0));
  emit_changed(self);
}

static gboolean is_blank(VdOwnGrid *self, int row)
{
  for (int column = 0; column <= self->n_columns; column++)
    if (!vd_text_same(text_at(self, column, row), ""))
      return FALSE;
  return TRUE;
}

gboolean vd_own_grid_read(VdOwnGrid *self, VdOwnTable *table, GError **error)
{
  const gboolean headed = self->n_columns > 1 || !vd_text_same(text_at(self, 1, 0), "");
  for (int column = 1; headed && column <= self->n_columns; column++)
    if (!vd_own_table_add_column(table, text_at(self, column, 0), error))
      return FALSE;
  int last = self->n_rows;
  while (last > 0 && is_blank(self, last))
    last--;
  g_autofree const char **cells = g_new0(const char *, self->n_columns + 1);
  for (int row = 1; row <= last; row++) {
    for (int column = 1; column <= self->n_columns; column++)
      cells[column - 1] = text_at(self, column, row);
    if (last > 1 && vd_text_same(text_at(self, 0, row), ""))
      return vd_refuse(error, _("Row %u has no roll."), (guint)row);
    if (!vd_own_table_add_row(table, text_at(self, 0, row), cells, error))
      return FALSE;
  }
  return TRUE;
}

GPtrArray *vd_own_grid_list_results(VdOwnGrid *self)
{
  GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_hash_table_add(seen, g_strdup(""));
  for (int row = 1; row <= self->n_rows; row++)
    for (int column = 1; column <= self->n_columns; column++)
      if (g_hash_table_add(seen, vd_text_fold(text_at(self, column, row))))
        g_ptr_array_add(names, g_strstrip(g_strdup(text_at(self, column, row))));
  return names;
}

void vd_own_grid_show_chances(VdOwnGrid *self, const VdOwnTable *table)
{
  g_autofree double *chances =
      table != NULL && table->dice != NULL ? vd_own_table_chances(table, 0) : NULL;
  for (int row = 1; row <= self->n_rows; row++) {
    g_autofree char *text = chances != NULL && (guint)row <= table->rows->len
                                ? vd_chance_format(chances[row - 1])
                                : NULL;
    gtk_label_set_label(widget_at(self, self->n_columns + 1, row), text);
  }
}

static void vd_own_grid_class_init(VdOwnGridClass *klass)
{
  changed_signal = VD_ADD_SIGNAL(klass, "changed");
  gtk_widget_class_add_binding(GTK_WIDGET_CLASS(klass), GDK_KEY_Delete, GDK_ALT_MASK, on_delete,
                               NULL);
}

static void vd_own_grid_init(VdOwnGrid *self)
{
}
