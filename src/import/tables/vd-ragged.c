#include "import/tables/vd-ragged.h"

#include "import/vd-words.h"

static gboolean is_strength(const char *cell)
{
  return cell != NULL && strlen(cell) >= 3 && cell[strspn(cell, "0123456789,. ")] == '\0';
}

static gboolean has_slipped_strength(const VdGridRow *row, const VdColumnMap *map)
{
  if (map->columns[VD_ROLE_MEN] == VD_NO_COLUMN ||
      vd_grid_row_cell(row, map->columns[VD_ROLE_MEN]) != NULL)
    return FALSE;
  for (VdRole role = VD_ROLE_SIDE; role <= VD_ROLE_BRIGADE_COMMANDER; role++)
    if (role != VD_ROLE_ID && role != VD_ROLE_PARENT &&
        is_strength(vd_grid_row_cell(row, map->columns[role])))
      return TRUE;
  return FALSE;
}

/* A short row may also be a caption, a total or a note, or name a command that has no units. */
static gboolean fits_first_column(const char *cell, VdRole role, GHashTable *firsts)
{
  g_auto(GStrv) words = vd_words_split(cell);
  const VdRank rank = vd_words_rank(words);
  return g_hash_table_contains(firsts, cell) ||
         (rank != VD_RANK_UNKNOWN && rank <= MAX((VdRank)role, VD_RANK_ARMY)) ||
         vd_words_name_a_side(cell) || vd_words_name_a_total(cell) ||
         vd_words_make_a_sentence(cell) || strchr("#`", cell[0]) != NULL ||
         g_str_has_prefix(cell, "Source");
}

/* Whether the row has a name in its lowest level, and not what belongs to the right of that. */
static gboolean has_own_name(const VdGridRow *row, const VdColumnMap *map)
{
  VdRole lowest = VD_ROLE_NAME;
  while (map->columns[lowest] == VD_NO_COLUMN)
    lowest--;
  const char *name = vd_grid_row_cell(row, map->columns[lowest]);
  const char *before = vd_grid_row_cell(row, map->columns[lowest] - 1);
  g_auto(GStrv) words = vd_words_split(name);
  g_auto(GStrv) first = vd_words_split(row->cells[0]);
  g_auto(GStrv) left = vd_words_split(before);
  const gboolean follows_unit = vd_words_begin_with_ordinal(before) &&
                                !vd_rank_is_command(vd_words_rank(left)) &&
                                !vd_words_begin_with_ordinal(name);
  return name != NULL && !follows_unit && !vd_words_name_an_arm(name) &&
         vd_word_meaning(words[0], VD_WORD_TITLE) != VD_TITLED_OFFICER &&
         vd_words_rank(first) <= (VdRank)vd_column_map_role(map, 0);
}

int vd_ragged_find_line(const VdGrid *sheet, const VdColumnMap *map)
{
  const VdGridRow *header =
      map->header != VD_NO_HEADER ? vd_grid_row(sheet, (guint)map->header) : NULL;
  if (header == NULL || header->n_fields == 0 || !sheet->is_tabbed)
    return 0;
  int levels = 0;
  for (VdRole role = VD_ROLE_SIDE; role <= VD_ROLE_NAME; role++)
    levels += map->columns[role] != VD_NO_COLUMN;
  const VdRole first = vd_column_map_role(map, 0);
  g_autoptr(GHashTable) firsts = g_hash_table_new(g_str_hash, g_str_equal);
  gboolean keeps_blanks = FALSE;
  for (guint i = (guint)map->header + 1; i < sheet->rows->len; i++) {
    const VdGridRow *row = vd_grid_row(sheet, i);
    keeps_blanks |= row->cells[0] == NULL && row->n_fields >= header->width;
    if (row->cells[0] != NULL && row->n_fields >= header->width)
      g_hash_table_add(firsts, (gpointer)row->cells[0]);
  }
  for (guint i = (guint)map->header + 1; i < sheet->rows->len; i++) {
    const VdGridRow *row = vd_grid_row(sheet, i);
    if (row->n_fields >= header->width || row->cells[0] == NULL ||
        vd_words_name_a_total(row->cells[0]))
      continue;
    g_auto(GStrv) words = vd_words_split(row->cells[0]);
    const gboolean is_officer =
        vd_word_meaning(words[0], VD_WORD_TITLE) == VD_TITLED_OFFICER && first != VD_ROLE_COMMANDER;
    const gboolean is_last =
        i + 1 == sheet->rows->len && row->width == 1 && !vd_words_mention_troops(row->cells[0]);
    if (has_slipped_strength(row, map) ||
        (!keeps_blanks && !is_last &&
         (is_officer || (levels > 1 && first > VD_ROLE_IGNORED && first < VD_ROLE_NAME &&
                         !has_own_name(row, map))) &&
         !fits_first_column(row->cells[0], first, firsts)))
      return row->line;
  }
  return 0;
}
