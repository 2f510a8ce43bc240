#include "gui/settings/vd-cell-grid.h"

#include "base/vd-text.h"
#include "game/model/vd-penalty.h"
#include "gui/settings/vd-setting.h"
#include "player/vd-class.h"

#include <glib/gi18n.h>

/* The grid's columns. A named row's heading spans the first two. Its first row is the headings. */
enum { FROM, TO, FIRST_CELL };
enum { ROLL_CHARS = 6, NUMBER_CHARS = 3, DISTANCE_CHARS = 7, TEXT_CHARS = 16 };

struct _VdCellGrid {
  GtkGrid parent;

  VdTableId id;
  const VdTableSpec *spec;
  GPtrArray *keys;   /* Of each row: its code, or NULL for a row of rolls or an added row. */
  GtkWidget *chosen; /* The name of the added rule set that is played, or NULL. */
};

G_DEFINE_FINAL_TYPE(VdCellGrid, vd_cell_grid, GTK_TYPE_GRID)

static guint edited_signal;

static GtkWidget *widget_at(VdCellGrid *self, int column, guint row)
{
  return gtk_grid_get_child_at(GTK_GRID(self), column, (int)row + 1);
}

/* After the cells come the distance on the tape and the button that removes the row. */
static int tape_column(VdCellGrid *self)
{
  return FIRST_CELL + self->spec->n_columns;
}

static const char *text_at(VdCellGrid *self, int column, guint row)
{
  GtkWidget *cell = widget_at(self, column, row);
  if (!GTK_IS_DROP_DOWN(cell))
    return gtk_editable_get_text(GTK_EDITABLE(cell));
  const VdTerm *terms = self->spec->columns[column - FIRST_CELL].terms;
  return terms[gtk_drop_down_get_selected(GTK_DROP_DOWN(cell))].code;
}

/* The first of the row's columns that can be typed in, and the one after any such column. */
static int first_column(VdCellGrid *self, guint row)
{
  return self->keys->pdata[row] == NULL ? FROM : FIRST_CELL;
}

static int next_column(VdCellGrid *self, int column)
{
  return column == FROM && self->spec->keys != NULL ? FIRST_CELL : column + 1;
}

static char *name_cell(VdCellGrid *self, int column, guint row)
{
  const char *heading = column >= FIRST_CELL ? _(self->spec->columns[column - FIRST_CELL].label)
                        : self->spec->keys != NULL ? _(self->spec->key_label)
                        : column == FROM           ? _("Lowest roll")
                                                   : _("Highest roll");
  if (self->keys->pdata[row] == NULL)
    return g_strdup_printf(_("Row %u, column “%s”"), row + 1, heading);
  return g_strdup_printf(_("Row “%s”, column “%s”"),
                         gtk_label_get_text(GTK_LABEL(widget_at(self, FROM, row))), heading);
}

static void name_cells(VdCellGrid *self)
{
  for (guint row = 0; row < self->keys->len; row++) {
    for (int column = first_column(self, row); column < tape_column(self);
         column = next_column(self, column)) {
      g_autofree char *name = name_cell(self, column, row);
      vd_widget_set_name(widget_at(self, column, row), name);
    }
    if (self->keys->pdata[row] == NULL) {
      GtkWidget *remove = widget_at(self, tape_column(self) + 1, row);
      g_autofree char *name = g_strdup_printf(_("Remove row %u"), row + 1);
      vd_widget_set_name(remove, name);
      gtk_widget_set_tooltip_text(remove, name);
      gtk_widget_set_sensitive(remove, self->keys->len > 1);
    }
  }
}

/* Cells are stored with spaces between them, so each must come to exactly one word. */
static gboolean read_cell(const VdColumn *column, const char *text, GString *values, GError **error)
{
  g_autofree char *word = g_strstrip(g_strdup(text));
  int number = 0;
  VdDistance distance = {0};
  if (column->type == VD_CELL_INT) {
    if (!vd_text_to_int(word, column->min, column->max, &number, error))
      return FALSE;
    g_string_append_printf(values, " %d", number);
    return TRUE;
  }
  if (column->type == VD_CELL_DISTANCE) {
    if (!vd_distance_parse(word, VD_INCHES, &distance, error))
      return FALSE;
    /* A bare number is left for the table's own check to refuse. */
    if (!g_ascii_isdigit(word[strlen(word) - 1])) {
      g_free(word);
      word = vd_distance_to_code(distance);
    }
  }
  g_string_append_printf(values, " %s", word);
  return TRUE;
}

static gboolean read_end(const char *text, int *roll, GError **error)
{
  return text[strspn(text, " ")] == '\0' ||
         vd_text_to_int(text, VD_ROW_LOWEST, VD_ROW_HIGHEST, roll, error);
}

static VdRow *read_row(VdCellGrid *self, guint index, GError **error)
{
  g_autoptr(VdRow) row = vd_row_new();
  g_autoptr(GString) values = g_string_new(NULL);
  vd_text_set(&row->key, self->keys->pdata[index]);
  for (int column = first_column(self, index); column < tape_column(self);
       column = next_column(self, column)) {
    const char *text = text_at(self, column, index);
    const gboolean read =
        column >= FIRST_CELL
            ? read_cell(&self->spec->columns[column - FIRST_CELL], text, values, error)
        : self->spec->keys != NULL ? vd_text_set_clean(&row->key, text, FALSE, error)
                                   : read_end(text, column == FROM ? &row->from : &row->to, error);
    vd_field_set_invalid(widget_at(self, column, index), !read);
    if (!read) {
      g_autofree char *name = name_cell(self, column, index);
      g_prefix_error(error, "%s: ", name);
      return NULL;
    }
  }
  return vd_text_set_clean(&row->values, values->str, FALSE, error) ? g_steal_pointer(&row) : NULL;
}

VdTable *vd_cell_grid_read(VdCellGrid *self, GError **error)
{
  g_autoptr(VdTable) table = vd_table_new();
  table->id = self->id;
  for (guint i = 0; i < self->keys->len; i++) {
    VdRow *row = read_row(self, i, error);
    if (row == NULL)
      return NULL;
    if (widget_at(self, FROM, i) == self->chosen)
      vd_text_set(&table->chosen, row->key);
    g_ptr_array_add(table->rows, row);
  }
  return vd_value_check(table, error) ? g_steal_pointer(&table) : NULL;
}

static void emit_edited(VdCellGrid *self)
{
  g_signal_emit(self, edited_signal, 0);
}

static void on_remove(VdCellGrid *self, GtkWidget *button)
{
  int place = 0;
  gtk_grid_query_child(GTK_GRID(self), button, NULL, &place, NULL, NULL);
  const guint row = place - 1;
  const guint neighbour = row > 0 ? row - 1 : 1;
  gtk_widget_grab_focus(widget_at(self, first_column(self, neighbour), neighbour));
  if (widget_at(self, FROM, row) == self->chosen)
    self->chosen = NULL;
  gtk_grid_remove_row(GTK_GRID(self), place);
  g_ptr_array_remove_index(self->keys, row);
  name_cells(self);
  emit_edited(self);
}

static GtkWidget *create_entry(VdCellGrid *self, int width_chars, const char *text)
{
  GtkWidget *entry = vd_setting_entry_new(width_chars, G_CALLBACK(emit_edited), G_OBJECT(self));
  gtk_editable_set_text(GTK_EDITABLE(entry), text);
  gtk_editable_set_alignment(GTK_EDITABLE(entry), width_chars == TEXT_CHARS ? 0 : 0.5F);
  return entry;
}

static GtkWidget *create_cell(VdCellGrid *self, const VdColumn *column, const char *text)
{
  if (column->type == VD_CELL_TERM) {
    GtkWidget *choice = vd_setting_drop_down_new(column->terms, column->max + 1);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(choice), vd_term_find(column->terms, text));
    VD_CONNECT(choice, "notify::selected", emit_edited, self);
    return choice;
  }
  if (column->type != VD_CELL_TEXT)
    return create_entry(self, column->type == VD_CELL_INT ? NUMBER_CHARS : DISTANCE_CHARS, text);
  GtkWidget *entry = create_entry(self, TEXT_CHARS, text);
  gtk_widget_set_hexpand(entry, TRUE);
  return entry;
}

/* An empty penalty stands for the rule set's own words. */
static void show_own_penalty(GtkWidget *entry, const VdRow *row)
{
  const VdPhrase phrase = {vd_penalty_phrase_code(row)};
  g_autofree char *words = vd_phrase_to_text(&phrase, (VdScale){VD_INCHES, 1});
  gtk_entry_set_placeholder_text(GTK_ENTRY(entry), words);
  gtk_widget_set_tooltip_text(entry, words);
}

static GtkWidget *create_end(VdCellGrid *self, int roll, const char *open_end)
{
  const gboolean open = roll == VD_ROW_LOWEST || roll == VD_ROW_HIGHEST;
  g_autofree char *text = open ? g_strdup("") : g_strdup_printf("%d", roll);
  GtkWidget *entry = create_entry(self, ROLL_CHARS, text);
  gtk_entry_set_placeholder_text(GTK_ENTRY(entry), open_end);
  return entry;
}

static GtkWidget *create_label(const char *text, float xalign)
{
  return g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", xalign, NULL);
}

static void append_row(VdCellGrid *self, const VdTable *table, const VdRow *row)
{
  GtkGrid *grid = GTK_GRID(self);
  const gboolean added = vd_row_is_added(table, row);
  g_ptr_array_add(self->keys, added ? NULL : g_strdup(row->key));
  const int place = (int)self->keys->len;
  if (added) {
    GtkWidget *name = create_entry(self, TEXT_CHARS, vd_text_or_empty(row->key));
    gtk_entry_set_placeholder_text(GTK_ENTRY(name), _("Name"));
    gtk_widget_set_margin_end(name, 12);
    gtk_grid_attach(grid, name, FROM, place, 2, 1);
    if (table->chosen != NULL && vd_text_same(table->chosen, row->key))
      self->chosen = name;
  } else if (row->key != NULL) {
    g_autofree char *heading = vd_row_describe(table, row);
    GtkWidget *label = create_label(heading, 0);
    gtk_widget_set_margin_end(label, 12);
    gtk_grid_attach(grid, label, FROM, place, 2, 1);
  } else {
    gtk_grid_attach(grid, create_end(self, row->from, _("lowest")), FROM, place, 1, 1);
    GtkWidget *to = create_end(self, row->to, _("highest"));
    gtk_widget_set_margin_end(to, 12);
    gtk_grid_attach(grid, to, TO, place, 1, 1);
  }

  for (int i = 0; i < self->spec->n_columns; i++) {
    g_autofree char *text = vd_row_cell(table, row, i);
    gtk_grid_attach(grid, create_cell(self, &self->spec->columns[i], text), FIRST_CELL + i, place,
                    1, 1);
  }

  if (self->id == VD_TABLE_OVERCROWDING)
    show_own_penalty(gtk_grid_get_child_at(grid, tape_column(self) - 1, place), row);

  GtkWidget *on_tape = create_label("", 0);
  gtk_widget_set_visible(on_tape, FALSE);
  gtk_widget_set_margin_start(on_tape, 6);
  gtk_grid_attach(grid, on_tape, tape_column(self), place, 1, 1);
  if (added || row->key == NULL) {
    GtkWidget *remove = gtk_button_new_from_icon_name("user-trash-symbolic");
    gtk_widget_add_css_class(remove, "flat");
    VD_CONNECT(remove, "clicked", on_remove, self);
    gtk_grid_attach(grid, remove, tape_column(self) + 1, place, 1, 1);
  }
}

static void append_headings(VdCellGrid *self)
{
  g_autofree char *key = self->spec->keys != NULL
                             ? g_strdup(_(self->spec->key_label))
                             : g_strdup_printf(_("%s, from and to"), _(self->spec->key_label));
  for (int i = -1; i < self->spec->n_columns; i++) {
    GtkWidget *label =
        i < 0 ? create_label(key, 0) : create_label(_(self->spec->columns[i].label), 0.5F);
    gtk_widget_add_css_class(label, "caption-heading");
    gtk_grid_attach(GTK_GRID(self), label, i < 0 ? FROM : FIRST_CELL + i, 0, i < 0 ? 2 : 1, 1);
  }
}

void vd_cell_grid_add_row(VdCellGrid *self)
{
  g_autoptr(VdTable) standard = vd_table_new_standard(self->id);
  g_autoptr(VdRow) row = vd_row_new();
  const guint last = self->keys->len - 1;
  g_autoptr(VdRow) above = read_row(self, last, NULL);
  const VdRow *model = above != NULL ? above : standard->rows->pdata[0];
  const VdRow *plain = standard->rows->pdata[standard->rows->len - 1];
  vd_text_set(&row->values, (self->spec->keys != NULL ? plain : model)->values);
  append_row(self, standard, row);
  name_cells(self);
  gtk_widget_grab_focus(widget_at(self, FROM, last + 1));
  if (self->spec->keys == NULL)
    emit_edited(self);
}

void vd_cell_grid_show_tape(VdCellGrid *self, VdScale scale)
{
  for (int i = 0; i < self->spec->n_columns; i++)
    for (guint row = 0; self->spec->columns[i].type == VD_CELL_DISTANCE && row < self->keys->len;
         row++)
      vd_setting_show_on_tape(GTK_LABEL(widget_at(self, tape_column(self), row)),
                              text_at(self, FIRST_CELL + i, row), scale);
}

VD_FINALIZE(VdCellGrid, vd_cell_grid)
{
  g_ptr_array_unref(self->keys);
}

static void vd_cell_grid_class_init(VdCellGridClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = vd_cell_grid_finalize;
  edited_signal = VD_ADD_SIGNAL(klass, "edited");
}

static void vd_cell_grid_init(VdCellGrid *self)
{
  self->keys = g_ptr_array_new_with_free_func(g_free);
}

VdCellGrid *vd_cell_grid_new(const VdTable *table)
{
  VdCellGrid *self = g_object_new(VD_TYPE_CELL_GRID, "row-spacing", 4, "column-spacing", 6, NULL);
  self->id = table->id;
  self->spec = vd_table_spec(table->id);
  append_headings(self);
  for (guint i = 0; i < table->rows->len; i++)
    append_row(self, table, table->rows->pdata[i]);
  name_cells(self);
  return self;
}
