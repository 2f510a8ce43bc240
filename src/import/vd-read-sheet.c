#include "import/vd-read-sheet.h"

#include "base/vd-each.h"
#include "base/vd-error.h"
#include "base/vd-text.h"
#include "import/outlines/vd-read-outline.h"
#include "import/tables/vd-header.h"
#include "import/tables/vd-shape.h"
#include "import/tables/vd-table-reader.h"
#include "import/vd-cell.h"
#include "import/vd-words.h"

#include <glib/gi18n.h>

typedef struct {
  VdGrid grid; /* It borrows the document's cells. */
  VdColumnMap map;
  int known; /* How many of its column names. */
  gboolean was_read;
} Table;

typedef struct {
  const VdReadJob *job;
  GPtrArray *tables;
  Table *chief; /* The one whose columns the umpire sees, and may set right. */
  VdTableReader *reader;
} Document;

static void list_columns(VdReading *reading, const VdGrid *sheet, const VdColumnMap *map)
{
  const guint first = (guint)MAX(map->header, 0);
  for (guint i = first; i < MIN(sheet->rows->len, first + VD_IMPORT_HEADER_ROWS); i++) {
    const VdGridRow *row = vd_grid_row(sheet, i);
    const gboolean is_header = (int)i == map->header;
    if (is_header)
      reading->header_line = row->line;
    for (int index = 0; index < row->width; index++) {
      if ((guint)index == reading->columns->len)
        g_ptr_array_add(reading->columns, g_new0(VdGridColumn, 1));
      VdGridColumn *column = reading->columns->pdata[index];
      char **slot = is_header ? &column->title : &column->sample;
      if (*slot == NULL)
        *slot = vd_cell_clean(row->cells[index]);
      column->role = vd_column_map_role(map, index);
    }
  }
}

static void list_source(GArray *source, const VdGrid *sheet)
{
  for (guint i = 0; i < sheet->rows->len; i++) {
    const VdGridRow *row = vd_grid_row(sheet, i);
    const int first = vd_grid_row_first(row);
    g_autoptr(GString) text = g_string_new(NULL);
    for (int column = 0; column < row->width && text->len < 1024; column++) {
      const char *cell = vd_text_or_empty(row->cells[column]);
      g_string_append_len(g_string_append(text, column > first   ? " | "
                                                : column < first ? "    "
                                                                 : ""),
                          cell, (gssize)MIN(strlen(cell), 1024));
    }
    g_string_replace(text, "\n", " / ", 0);
    vd_source_add(source, row->line, text->str, text->len);
  }
}

static void free_table(gpointer data)
{
  g_array_unref(((Table *)data)->grid.rows);
  g_free(data);
}

static int first_line(const Table *table)
{
  return vd_grid_row(&table->grid, 0)->line;
}

static gboolean list_tables(Document *self, const VdGrid *sheet, const int *numbers, GError **error)
{
  Table *table = NULL;
  for (guint i = 0; i < sheet->rows->len; i++) {
    if (numbers[i] == 0)
      continue;
    if (table == NULL || numbers[i] != numbers[i - 1]) {
      if (self->tables->len == VD_IMPORT_MAX_TABLES)
        return vd_fail(error, VD_ERROR_LIMIT, _("The file has more than %d tables."),
                       VD_IMPORT_MAX_TABLES);
      table = g_new(Table, 1);
      *table = (Table){*sheet};
      table->grid.rows = g_array_new(FALSE, FALSE, sizeof(VdGridRow));
      g_ptr_array_add(self->tables, table);
    }
    g_array_append_vals(table->grid.rows, vd_grid_row(sheet, i), 1);
  }
  return TRUE;
}

/* How many rows mention troops in that cell, counted from their first. */
static guint count_troops(const VdGrid *grid, int offset)
{
  guint count = 0;
  for (guint i = 0; i < grid->rows->len; i++) {
    const VdGridRow *row = vd_grid_row(grid, i);
    const char *cell = vd_grid_row_cell(row, vd_grid_row_first(row) + offset);
    g_auto(GStrv) words = vd_words_split(cell);
    count += offset == 0 ? vd_words_mention_troops(cell) : vd_words_rank(words) != VD_RANK_UNKNOWN;
  }
  return count;
}

/* With no column names, a table may still be an outline with its details beside it. */
static gboolean is_outline(const Table *table)
{
  const guint rows = table->grid.rows->len;
  return table->known == 0 && count_troops(&table->grid, 0) * 2 >= rows &&
         count_troops(&table->grid, 1) * 2 < rows;
}

static gboolean same_header(const Table *a, const Table *b)
{
  const VdGridRow *one = vd_grid_row(&a->grid, (guint)MAX(a->map.header, 0));
  const VdGridRow *other = vd_grid_row(&b->grid, (guint)MAX(b->map.header, 0));
  for (int column = 0; column < MAX(one->width, other->width); column++)
    if (g_strcmp0(vd_grid_row_cell(one, column), vd_grid_row_cell(other, column)) != 0)
      return FALSE;
  return TRUE;
}

static void choose_chief(Document *self)
{
  int header = 0;
  vd_text_to_int(vd_text_or_empty(self->job->hints->answers[VD_HINT_HEADER]), 0, G_MAXINT, &header,
                 NULL);
  guint best = 0;
  for (guint i = 0; i < self->tables->len; i++) {
    Table *table = self->tables->pdata[i];
    table->known = vd_header_guess(&table->map, &table->grid);
    const guint rating = header > 0
                             ? (first_line(table) <= header) * (i + 1)
                             : table->grid.rows->len + (table->known > 0) * VD_IMPORT_MAX_ROWS;
    if (rating > best || self->chief == NULL) {
      best = rating;
      self->chief = table;
    }
  }
}

/* What the umpire says of the chief table's columns holds for those with the same names. */
static gboolean settle_tables(Document *self, gboolean has_other_troops, GError **error)
{
  const VdHints *hints = self->job->hints;
  Table *chief = self->chief;
  if (chief->known == 0 && !vd_hints_map_columns(hints) && chief->grid.is_document &&
      (has_other_troops || is_outline(chief)))
    return TRUE;
  const gboolean settled = vd_header_settle(&chief->map, &chief->grid, hints, error);
  list_columns(self->job->reading, &chief->grid, &chief->map);
  chief->known = MAX(chief->known, 1);
  for (guint i = 0; settled && i < self->tables->len; i++) {
    Table *table = self->tables->pdata[i];
    const int header = MAX(table->map.header, 0);
    if (table != chief && chief->map.header != VD_NO_HEADER && same_header(table, chief)) {
      table->map = chief->map;
      table->map.header = header;
      table->known = chief->known;
    } else if (table->known == 1 && chief->known > 1 &&
               table->map.columns[VD_ROLE_NAME] != VD_NO_COLUMN &&
               count_troops(&table->grid, 0) == 0) {
      /* A table of special rules has a column of names too. */
      table->known = 0;
    }
  }
  return settled;
}

static gboolean read_table_at(int number, VdForce *top, gpointer data, GError **error)
{
  const Document *self = data;
  guint index = 0;
  while (first_line(self->tables->pdata[index]) != number)
    index++;
  Table *table = self->tables->pdata[index];
  table->was_read = TRUE;
  vd_table_reader_index(self->reader);
  return vd_read_table(self->reader, &table->grid, &table->map, top, error);
}

static void add_table(VdOutlineReader *outline, Table *table, const VdHints *hints)
{
  VdRole level = VD_ROLE_ARMY;
  while (level < VD_ROLE_NAME && table->map.columns[level] == VD_NO_COLUMN)
    level++;
  if (table->known > 0) {
    vd_outline_reader_add_table(outline, first_line(table),
                                level < VD_ROLE_NAME ? (VdRank)level : VD_RANK_UNKNOWN);
    return;
  }
  table->was_read = is_outline(table);
  for (guint i = 0; i < table->grid.rows->len; i++)
    if (table->was_read || vd_hints_find_line(hints, vd_grid_row(&table->grid, i)->line) != NULL)
      vd_outline_reader_add_row(outline, vd_grid_row(&table->grid, i));
}

/* The outline has said why it passed over a table, but only at its first line. */
static void list_unread(const Document *self, const Table *table)
{
  VdOob *oob = self->job->reading->oob;
  const VdLineNote *note = NULL;
  for (guint i = 0; table->known > 0 && note == NULL && i < oob->skipped->len; i++)
    if (((const VdLineNote *)oob->skipped->pdata[i])->line == first_line(table))
      note = oob->skipped->pdata[i];
  for (guint i = note != NULL; i < table->grid.rows->len; i++) {
    const int line = vd_grid_row(&table->grid, i)->line;
    if (vd_hints_find_line(self->job->hints, line) == NULL)
      (note == NULL || note->doubtful ? vd_oob_hold_back : vd_oob_skip)(
          oob, line, "%s",
          note != NULL ? note->why : _("Its table has no column names that Vedette knows."));
  }
}

static gboolean read_document(const VdReadJob *job, const VdGrid *sheet, const int *numbers,
                              GError **error)
{
  g_autoptr(GPtrArray) tables = g_ptr_array_new_with_free_func(free_table);
  Document self = {job, tables};
  if (!list_tables(&self, sheet, numbers, error))
    return FALSE;
  int troops = 0;
  for (guint i = 0; i < sheet->rows->len && troops < 3; i++)
    troops += numbers[i] == 0 && vd_words_mention_troops(vd_grid_row(sheet, i)->cells[0]);
  choose_chief(&self);
  if (self.chief != NULL && !settle_tables(&self, troops >= 3, error))
    return FALSE;

  g_autoptr(VdOutlineReader) outline =
      vd_outline_reader_new(job->reading->oob, job->hints, job->progress);
  for (guint i = 0, next = 0; i < sheet->rows->len; i++) {
    if (numbers[i] == 0)
      vd_outline_reader_add_row(outline, vd_grid_row(sheet, i));
    else if (i == 0 || numbers[i] != numbers[i - 1])
      add_table(outline, tables->pdata[next++], job->hints);
  }
  g_autoptr(VdTableReader) reader =
      vd_table_reader_new(job->reading->oob, job->hints, job->progress);
  self.reader = reader;
  if (!vd_outline_reader_finish(outline, read_table_at, &self, error))
    return FALSE;
  VD_EACH (const Table, table, tables)
    if (!table->was_read)
      list_unread(&self, table);
  vd_table_reader_prune(reader);
  return TRUE;
}

gboolean vd_read_sheet(const VdReadJob *job, const VdGrid *sheet, GError **error)
{
  VdOob *oob = job->reading->oob;
  if (vd_is_exported_roster(sheet)) {
    vd_read_exported_roster(oob, sheet);
    return TRUE;
  }
  list_source(oob->source, sheet);
  g_autofree int *numbers = g_new0(int, sheet->rows->len + 1);
  for (guint i = 0; i < sheet->rows->len; i++)
    numbers[i] = vd_grid_row(sheet, i)->table;
  if (!sheet->is_document && (vd_hints_map_columns(job->hints) || vd_shape_is_table(sheet)))
    vd_shape_number_tables(sheet, numbers);
  return read_document(job, sheet, numbers, error);
}
