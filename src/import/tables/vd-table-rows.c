#include "import/tables/vd-table-rows.h"

#include "base/vd-text.h"
#include "import/tables/vd-captions.h"
#include "import/tables/vd-cell-lines.h"
#include "import/tables/vd-column-blocks.h"
#include "import/vd-cell.h"
#include "import/vd-import-limits.h"
#include "import/vd-words.h"

#include <glib/gi18n.h>

typedef struct {
  VdOob *oob;
  const VdGrid *sheet;
  const VdColumnMap *map;
  const VdGridRow *header; /* NULL if there is none. */
  int width;               /* The most cells that a row may have. */
  VdCaption captions;      /* The kind that gives this table its sides. */
  VdTableRows *table;
  const VdHints *hints;
  VdCellLines lines;
} Gathering;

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

static gboolean is_rule(const VdGridRow *row)
{
  for (int column = 0; column < row->width; column++)
    if (row->cells[column] != NULL &&
        row->cells[column][strspn(row->cells[column], "-=+_: ")] != '\0')
      return FALSE;
  return TRUE;
}

static const char *find_fault(const Gathering *self, const VdGridRow *row, gboolean *doubtful)
{
  const char *first = row->cells[vd_grid_row_first(row)];
  if (self->header != NULL && row < self->header)
    return _("It stands above the column names.");
  if (g_str_has_prefix(first, "# ") || g_str_has_prefix(first, "```"))
    return _("It is a comment.");
  if (is_rule(row))
    return _("It names no unit.");
  if (self->header != NULL && repeats(row, self->header))
    return _("It repeats the column names.");
  if (vd_grid_row_count_cells(row) == 1 &&
      (vd_words_make_a_sentence(first) || g_str_has_prefix(first, "Source:") ||
       g_str_has_prefix(first, "Note:")))
    return _("It is taken for prose.");
  *doubtful = TRUE;
  if (row->broken)
    return _("A quotation mark opens and is never closed.");
  return row->width <= self->width ? NULL
                                   : _("It has more cells than there are columns. Put quotation "
                                       "marks around any text that "
                                       "has a separator in it.");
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
  *sorted =
      (VdGridRow){row->line, VD_N_ROLES, g_new0(const char *, VD_N_ROLES), .group = row->group};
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

/* A name that is no data is left out later, with all that is beneath it. */
static void drop_faulty_cells(VdOob *oob, VdGridRow *sorted)
{
  for (VdRole role = VD_ROLE_STATE; role < VD_N_ROLES; role++) {
    const gboolean is_free = role == VD_ROLE_NOTES || role == VD_ROLE_SCENARIO ||
                             role == VD_ROLE_PARENT || role == VD_ROLE_ID;
    const char *fault = is_free ? NULL : vd_cell_find_fault(sorted->cells[role]);
    if (fault == NULL)
      continue;
    g_autofree char *text = vd_cell_clean(sorted->cells[role]);
    vd_oob_doubt(oob, sorted->line, _("“%s” is left out. %s"), text, fault);
    sorted->cells[role] = NULL;
  }
}

/* Whether the row may hold troops. If not, it is listed. */
static gboolean admit(const Gathering *self, const VdGridRow *row, const VdLineChoice *choice,
                      gboolean lists)
{
  gboolean doubtful = FALSE;
  if (choice != NULL) {
    vd_source_set_role(self->oob->source, row->line, choice->role);
    return choice->role == VD_LINE_FORMATION || choice->role == VD_LINE_UNIT;
  }
  const char *fault = find_fault(self, row, &doubtful);
  if (fault != NULL && lists)
    (doubtful ? vd_oob_hold_back : vd_oob_skip)(self->oob, row->line, "%s", fault);
  return fault == NULL;
}

/* A row that the umpire calls an officer or a continuation belongs to the row above. */
static void add_to_last(const Gathering *self, const char *text, VdLineRole role)
{
  const GPtrArray *rows = self->table->rows;
  VdGridRow *last = rows->len > 0 ? rows->pdata[rows->len - 1] : NULL;
  VdRole level = self->lines.lowest;
  while (last != NULL && level > VD_ROLE_SIDE && last->cells[level] == NULL)
    level--;
  if (last != NULL && role == VD_LINE_OFFICER && last->cells[VD_ROLE_COMMANDER] == NULL) {
    last->cells[VD_ROLE_COMMANDER] = text;
  } else if (last != NULL && role == VD_LINE_CONTINUATION) {
    g_autofree char *joined = g_strconcat(vd_text_or_empty(last->cells[level]), " ", text, NULL);
    last->cells[level] = g_string_chunk_insert(self->table->texts, joined);
  }
}

/* "1st Division | whole division | 5,100" is the division's own row, if it names it first. */
static void clear_own_total(VdGridRow *sorted, const char *const *above)
{
  gboolean is_new = FALSE;
  for (VdRole role = VD_ROLE_SIDE; role <= VD_ROLE_NAME; role++) {
    const char *cell = sorted->cells[role];
    const gboolean totals = cell != NULL && vd_words_name_a_total(cell);
    if (totals && !is_new)
      return;
    if (totals)
      sorted->cells[role] = NULL;
    is_new |= cell != NULL && role > VD_ROLE_ARMY && g_strcmp0(cell, above[role]) != 0 &&
              !vd_cell_is_ditto(cell);
  }
}

/* Takes the sorted row. `above` has the last text of each role. */
static void add_row(Gathering *self, VdGridRow *sorted, const char *first, const char **above,
                    gboolean chosen)
{
  const VdRole lowest = self->lines.lowest;
  const gboolean is_merged =
      sorted->cells[lowest] != NULL &&
      (sorted->cells[lowest] == above[lowest] ||
       (self->header != NULL &&
        sorted->cells[lowest] == vd_grid_row_cell(self->header, self->map->columns[lowest])));
  clear_own_total(sorted, above);
  const gboolean totals = !chosen && is_total(sorted, first);
  if (!totals)
    fill_dittos(sorted, above);
  g_autofree char *scenario = vd_cell_clean(above[VD_ROLE_SCENARIO]);
  int men = 0;
  if (scenario != NULL &&
      !vd_oob_enter_scenario(self->oob, scenario, self->hints->answers[VD_HINT_SCENARIO])) {
    vd_oob_skip(self->oob, sorted->line, _("It belongs to another scenario."));
  } else if (totals) {
    vd_oob_skip_total(self->oob, sorted->line,
                      vd_cell_count(sorted->cells[VD_ROLE_MEN], VD_IMPORT_MAX_MEN, &men) ? men : 0);
  } else if (is_merged && !chosen) {
    vd_oob_skip(self->oob, sorted->line,
                _("Its name is merged with the one above, so it is the same unit."));
    vd_source_set_role(self->oob->source, sorted->line, VD_LINE_CONTINUATION);
  } else {
    drop_faulty_cells(self->oob, sorted);
    vd_cell_lines_add(&self->lines, sorted);
    return;
  }
  free_row(sorted);
}

static gboolean gather_block(Gathering *self, int block, GError **error)
{
  const char *above[VD_N_ROLES] = {NULL};
  const char *side = NULL;
  for (guint i = 0; i < self->sheet->rows->len; i++) {
    const VdGridRow *row = vd_grid_row(self->sheet, i);
    const VdRowPart part = vd_row_find_part(self->map, row, block);
    const VdLineChoice *choice = vd_hints_find_line(self->hints, row->line);
    if (row == self->header || part.count == 0)
      continue;
    if (choice == NULL && self->captions != VD_CAPTION_NONE &&
        vd_caption_read(self->sheet, self->map, i, block) == self->captions) {
      side = row->cells[part.first];
      vd_source_set_role(self->oob->source, row->line, VD_LINE_FORMATION);
      continue;
    }
    if (!admit(self, row, choice, part.first == vd_grid_row_first(row))) {
      add_to_last(self, row->cells[part.first], choice != NULL ? choice->role : VD_LINE_PROSE);
      continue;
    }
    VdGridRow *sorted = sort_cells(self->map, row, block);
    sorted->cells[VD_ROLE_IGNORED] = part.spare;
    if (side != NULL)
      sorted->cells[VD_ROLE_SIDE] = side;
    add_row(self, sorted, row->cells[part.first], above, choice != NULL);
    if (self->table->rows->len > VD_IMPORT_MAX_ROWS ||
        self->oob->skipped->len > VD_IMPORT_MAX_ROWS + VD_IMPORT_HEADER_ROWS)
      return vd_oob_too_long(error);
  }
  return TRUE;
}

VdTableRows *vd_table_rows_new(VdOob *oob, const VdGrid *sheet, const VdColumnMap *map,
                               const VdHints *hints, GError **error)
{
  g_autoptr(VdTableRows) table = g_new0(VdTableRows, 1);
  table->rows = g_ptr_array_new_with_free_func(free_row);
  const VdGridRow *header =
      map->header != VD_NO_HEADER ? vd_grid_row(sheet, (guint)map->header) : NULL;
  Gathering self = {
      oob,   sheet, map, header, find_usual_width(sheet, header), vd_captions_choose(sheet, map),
      table, hints};
  table->texts = g_string_chunk_new(1024);
  g_autoptr(VdOob) scratch = vd_oob_new();
  self.lines =
      (VdCellLines){oob, scratch, table->texts, sheet->is_document, VD_ROLE_NAME, table->rows};
  while (map->columns[self.lines.lowest] == VD_NO_COLUMN)
    self.lines.lowest--;
  if (header != NULL)
    vd_source_set_role(oob->source, header->line, VD_LINE_HEADING);
  g_autofree char *unread =
      header != NULL ? vd_cell_clean(vd_column_blocks_find_unread(map, header)) : NULL;
  if (unread != NULL)
    vd_oob_doubt(oob, header->line, _("More than one column is called “%s”, and only one is read."),
                 unread);

  for (int role = 0; role < VD_N_ROLES; role++) {
    /* The lines of a cell may fill any role of a detail. */
    const gboolean given = map->columns[role] != VD_NO_COLUMN ||
                           (role > VD_ROLE_RANK && role != VD_ROLE_INFANTRY) ||
                           (role == VD_ROLE_SIDE && self.captions != VD_CAPTION_NONE) ||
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
  g_string_chunk_free(table->texts);
  g_free(table);
}
