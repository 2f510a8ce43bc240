#include "import/tables/vd-table-rows.h"

#include "base/vd-text.h"
#include "import/tables/vd-column-blocks.h"
#include "import/vd-cell.h"
#include "import/vd-import-limits.h"
#include "import/vd-words.h"

#include <glib/gi18n.h>

/* What a row that has a single cell may say of the rows beneath it. */
typedef enum { CAPTION_NONE, CAPTION_ARMY, CAPTION_NATION } Caption;

typedef struct {
  VdOob *oob;
  const VdGrid *sheet;
  const VdColumnMap *map;
  const VdGridRow *header; /* NULL if there is none. */
  int width;               /* The most cells that a row may have. */
  Caption captions;        /* The kind that gives this table its sides. */
  VdTableRows *table;
} Gathering;

/* Those cells of a row that are in one block. */
typedef struct {
  int count;
  int first; /* Its column. */
  const char *spare;
} Part;

static Part find_part(const VdColumnMap *map, const VdGridRow *row, int block)
{
  Part part = {0};
  const int from = block > 0 ? map->start + block * map->stride : 0;
  const int end = block < map->repeats ? map->start + (block + 1) * map->stride : G_MAXINT;
  for (int column = from; column < MIN(end, row->width); column++) {
    if (row->cells[column] == NULL)
      continue;
    if (part.count++ == 0)
      part.first = column;
    if (part.spare == NULL && vd_column_map_role(map, column) == VD_ROLE_IGNORED)
      part.spare = row->cells[column];
  }
  return part;
}

static gboolean repeats(const VdGridRow *row, const VdGridRow *header)
{
  for (int column = 0; column < header->width; column++)
    if (g_ascii_strcasecmp(vd_text_or_empty(vd_grid_row_cell(row, column)),
                           vd_text_or_empty(header->cells[column])) != 0)
      return FALSE;
  return TRUE;
}

/* Where a separator was not quoted, a row runs past the header and the other rows. */
static int find_usual_width(const VdGrid *sheet, const VdGridRow *header)
{
  if (header == NULL || sheet->name != NULL)
    return G_MAXINT;
  guint wider = 0;
  for (guint i = 0; i < sheet->rows->len; i++)
    wider += vd_grid_row(sheet, i)->width > header->width;
  return wider > sheet->rows->len / 2 ? G_MAXINT : header->width;
}

static const char *find_fault(const Gathering *self, const VdGridRow *row)
{
  const char *first = row->cells[vd_grid_row_first(row)];
  if (self->header != NULL && row < self->header)
    return _("It stands above the column names.");
  if (row->broken)
    return _("A quotation mark opens and is never closed.");
  if (g_str_has_prefix(first, "# ") || g_str_has_prefix(first, "```"))
    return _("It is a comment.");
  if (row->width > self->width)
    return _("It has more cells than there are columns. Put quotation marks around any text that "
             "has a separator in it.");
  return self->header != NULL && repeats(row, self->header) ? _("It repeats the column names.")
                                                            : NULL;
}

static Caption read_caption(const Gathering *self, guint index, int block)
{
  const VdGridRow *row = vd_grid_row(self->sheet, index);
  const Part part = find_part(self->map, row, block);
  if (part.count != 1 || index + 1 == self->sheet->rows->len)
    return CAPTION_NONE;
  /* A brigade that is called Red, and is written once above its units, is no side. */
  const VdRole role = vd_column_map_role(self->map, part.first);
  if (row > self->header && role >= VD_ROLE_CORPS && role < VD_ROLE_NAME &&
      vd_grid_row_cell(vd_grid_row(self->sheet, index + 1), part.first) == NULL)
    return CAPTION_NONE;
  if (vd_words_name_a_side(row->cells[part.first]))
    return CAPTION_NATION;
  g_auto(GStrv) words = vd_words_split(row->cells[part.first]);
  return vd_words_rank(words) == VD_RANK_ARMY && !vd_words_name_a_total(row->cells[part.first])
             ? CAPTION_ARMY
             : CAPTION_NONE;
}

/* Every unit must have a caption above it. A lone army's name is only the title of the sheet. */
static gboolean has_captions(const Gathering *self, Caption kind)
{
  int count = 0;
  for (int block = 0; block <= self->map->repeats; block++) {
    gboolean captioned = FALSE;
    for (guint i = 0; i < self->sheet->rows->len; i++) {
      const VdGridRow *row = vd_grid_row(self->sheet, i);
      if (read_caption(self, i, block) == kind) {
        captioned = TRUE;
        count++;
      } else if (!captioned && row > self->header && find_part(self->map, row, block).count > 0) {
        return FALSE;
      }
    }
  }
  return count > (kind == CAPTION_ARMY);
}

static Caption choose_captions(const Gathering *self)
{
  const int *columns = self->map->columns;
  if (self->header == NULL || vd_grid_row_count_cells(self->header) < 2 ||
      columns[VD_ROLE_SIDE] != VD_NO_COLUMN || columns[VD_ROLE_ARMY] != VD_NO_COLUMN)
    return CAPTION_NONE;
  if (has_captions(self, CAPTION_NATION))
    return CAPTION_NATION;
  return columns[VD_ROLE_PARENT] == VD_NO_COLUMN && has_captions(self, CAPTION_ARMY) ? CAPTION_ARMY
                                                                                     : CAPTION_NONE;
}

static gboolean is_caption(const Gathering *self, guint index, int block)
{
  return self->captions != CAPTION_NONE && read_caption(self, index, block) == self->captions;
}

static void free_row(gpointer data)
{
  g_free(((VdGridRow *)data)->cells);
  g_free(data);
}

static void take_step(const VdColumnMap *map, const VdGridRow *row, int offset, const char **cells)
{
  int step = 0;
  while (step < map->steps && cells[VD_ROLE_NAME] == NULL)
    cells[VD_ROLE_NAME] = vd_grid_row_cell(row, map->columns[VD_ROLE_NAME] + offset + ++step);
  if (map->steps > 0 && map->columns[VD_ROLE_RANK] == VD_NO_COLUMN) {
    g_autofree char *level = g_strdup_printf("%d", step);
    cells[VD_ROLE_RANK] = g_intern_string(level);
  }
}

static VdGridRow *sort_cells(const VdColumnMap *map, const VdGridRow *row, int block)
{
  const int offset = block * map->stride;
  VdGridRow *sorted = g_new(VdGridRow, 1);
  *sorted = (VdGridRow){row->line, VD_N_ROLES, g_new0(const char *, VD_N_ROLES)};
  for (VdRole role = VD_ROLE_SIDE; role < VD_N_ROLES; role++)
    sorted->cells[role] = vd_grid_row_cell(row, vd_column_map_find(map, role, block));
  take_step(map, row, offset, sorted->cells);
  return sorted;
}

static gboolean is_total(const VdGridRow *sorted, const char *first)
{
  for (int role = VD_ROLE_SIDE; role <= VD_ROLE_NAME; role++)
    if (sorted->cells[role] != NULL && vd_words_name_a_total(sorted->cells[role]))
      return TRUE;
  return first != sorted->cells[VD_ROLE_NOTES] && vd_words_name_a_total(first);
}

static void fill_dittos(VdGridRow *sorted, const char **above)
{
  for (VdRole role = VD_ROLE_SIDE; role < VD_N_ROLES; role++) {
    if (vd_cell_is_ditto(sorted->cells[role]))
      sorted->cells[role] = above[role];
    if (sorted->cells[role] != NULL)
      above[role] = sorted->cells[role];
  }
}

static gboolean gather_block(const Gathering *self, int block, GError **error)
{
  const char *above[VD_N_ROLES] = {NULL};
  const char *side = NULL;
  for (guint i = 0; i < self->sheet->rows->len; i++) {
    const VdGridRow *row = vd_grid_row(self->sheet, i);
    const Part part = find_part(self->map, row, block);
    if (row == self->header || part.count == 0)
      continue;
    if (is_caption(self, i, block)) {
      side = row->cells[part.first];
      continue;
    }
    const char *fault = find_fault(self, row);
    if (fault != NULL) {
      if (part.first == vd_grid_row_first(row))
        vd_oob_skip(self->oob, row->line, "%s", fault);
      continue;
    }
    VdGridRow *sorted = sort_cells(self->map, row, block);
    if (is_total(sorted, row->cells[part.first])) {
      vd_oob_skip(self->oob, row->line, _("It is a total."));
      free_row(sorted);
    } else {
      fill_dittos(sorted, above);
      sorted->cells[VD_ROLE_IGNORED] = part.spare;
      if (side != NULL)
        sorted->cells[VD_ROLE_SIDE] = side;
      g_ptr_array_add(self->table->rows, sorted);
    }
    if (self->table->rows->len > VD_IMPORT_MAX_ROWS ||
        self->oob->skipped->len > VD_IMPORT_MAX_ROWS + VD_IMPORT_HEADER_ROWS)
      return vd_oob_too_long(error);
  }
  return TRUE;
}

VdTableRows *vd_table_rows_new(VdOob *oob, const VdGrid *sheet, const VdColumnMap *map,
                               GError **error)
{
  g_autoptr(VdTableRows) table = g_new0(VdTableRows, 1);
  table->rows = g_ptr_array_new_with_free_func(free_row);
  const VdGridRow *header =
      map->header != VD_NO_HEADER ? vd_grid_row(sheet, (guint)map->header) : NULL;
  Gathering self = {oob, sheet, map, header, find_usual_width(sheet, header), .table = table};
  self.captions = choose_captions(&self);
  g_autofree char *unread =
      header != NULL ? vd_cell_clean(vd_column_blocks_find_unread(map, header)) : NULL;
  if (unread != NULL)
    vd_oob_doubt(oob, header->line, _("More than one column is called “%s”, and only one is read."),
                 unread);

  for (int role = 0; role < VD_N_ROLES; role++) {
    const gboolean given = map->columns[role] != VD_NO_COLUMN ||
                           (role == VD_ROLE_SIDE && self.captions != CAPTION_NONE) ||
                           (role == VD_ROLE_RANK && map->steps > 0);
    table->map.columns[role] = given ? role : VD_NO_COLUMN;
  }
  for (int block = 0; block <= map->repeats; block++)
    if (!gather_block(&self, block, error))
      return NULL;
  return g_steal_pointer(&table);
}

void vd_table_rows_free(VdTableRows *table)
{
  g_ptr_array_unref(table->rows);
  g_free(table);
}
