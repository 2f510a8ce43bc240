#include "import/tables/vd-table-reader.h"

#include "import/vd-cell.h"
#include "import/vd-import-limits.h"
#include "import/vd-words.h"

/*
 * A division and a brigade may be two pieces of a flat list, or a heading and what it holds. Each
 * function here finds one sign of headings.
 */

static const VdGridRow *row_at(const VdTableReader *reader, guint index)
{
  return reader->rows->pdata[index];
}

/* VD_RANK_UNKNOWN for a row that is no brigade or higher, by its name or else by its type. */
static VdRank find_command_rank(const VdGridRow *row)
{
  g_auto(GStrv) name = vd_words_split(row->cells[VD_ROLE_NAME]);
  VdRank rank = vd_words_rank(name);
  if (rank == VD_RANK_UNKNOWN) {
    g_auto(GStrv) type = vd_words_split(row->cells[VD_ROLE_ARM]);
    rank = vd_words_rank(type);
  }
  return rank <= VD_RANK_BRIGADE ? rank : VD_RANK_UNKNOWN;
}

static gboolean has_corps_above_division(const VdTableReader *reader, const VdRank *ranks)
{
  for (guint i = 1; i < reader->rows->len; i++)
    if (ranks[i - 1] == VD_RANK_CORPS && ranks[i] == VD_RANK_DIVISION)
      return TRUE;
  return FALSE;
}

static gboolean has_strength(const VdGridRow *row)
{
  return row->cells[VD_ROLE_MEN] != NULL || row->cells[VD_ROLE_STANDS] != NULL;
}

static gboolean has_particulars(const VdGridRow *row)
{
  return has_strength(row) || row->cells[VD_ROLE_ARM] != NULL ||
         row->cells[VD_ROLE_QUALITY] != NULL || row->cells[VD_ROLE_IGNORED] != NULL;
}

static gboolean only_units_have(const VdTableReader *reader, const VdRank *ranks,
                                gboolean (*has)(const VdGridRow *row))
{
  gboolean found = FALSE;
  for (guint i = 0; i < reader->rows->len; i++) {
    if (!has(row_at(reader, i)))
      continue;
    if (ranks[i] != VD_RANK_UNKNOWN)
      return FALSE;
    found |= i > 0 && ranks[i - 1] != VD_RANK_UNKNOWN;
  }
  return found;
}

static int count_in(const VdGridRow *row, VdRole role)
{
  int count = 0;
  vd_cell_count(row->cells[role], VD_IMPORT_MAX_MEN, &count);
  return count;
}

/* Small counts may add up by chance, so all the commands that have units must do so. */
static gboolean commands_are_sums(const VdTableReader *reader, const VdRank *ranks, VdRole role)
{
  gboolean found = FALSE;
  for (guint i = 0; i < reader->rows->len; i++) {
    gint64 sum = 0;
    guint end = i + 1;
    for (; ranks[i] != VD_RANK_UNKNOWN && end < reader->rows->len && ranks[end] == VD_RANK_UNKNOWN;
         end++)
      sum += count_in(row_at(reader, end), role);
    if (sum > 0 && sum != count_in(row_at(reader, i), role))
      return FALSE;
    found |= sum > 0 && end > i + 2;
  }
  return found;
}

gboolean vd_list_is_headed(const VdTableReader *reader)
{
  g_autofree VdRank *ranks = g_new(VdRank, reader->rows->len);
  for (guint i = 0; i < reader->rows->len; i++)
    ranks[i] = find_command_rank(row_at(reader, i));
  return has_corps_above_division(reader, ranks) || only_units_have(reader, ranks, has_strength) ||
         only_units_have(reader, ranks, has_particulars) ||
         commands_are_sums(reader, ranks, VD_ROLE_MEN) ||
         commands_are_sums(reader, ranks, VD_ROLE_STANDS);
}

static void lift_commands(const VdTableReader *reader)
{
  gpointer *rows = reader->rows->pdata;
  guint starts[VD_GRID_MAX_GROUP + 1] = {0}; /* Where the open group of each depth begins. */
  for (guint i = 0; i < reader->rows->len; i++) {
    VdGridRow *row = rows[i];
    const guint start = starts[row->group];
    memmove(rows + start + 1, rows + start, (i - start) * sizeof *rows);
    rows[start] = row;
    for (int group = row->group; group <= VD_GRID_MAX_GROUP; group++)
      starts[group] = i + 1;
  }
}

gboolean vd_list_settle_groups(const VdTableReader *reader)
{
  int least = VD_GRID_MAX_GROUP;
  int most = 0;
  for (guint i = 0; i < reader->rows->len; i++) {
    least = MIN(least, row_at(reader, i)->group);
    most = MAX(most, row_at(reader, i)->group);
  }
  if (most <= least)
    return FALSE;
  /* A corps beside its first division shows that only some levels are grouped. */
  for (guint i = 1; i < reader->rows->len; i++) {
    const VdRank above = find_command_rank(row_at(reader, i - 1));
    const VdRank rank = find_command_rank(row_at(reader, i));
    if (above != VD_RANK_UNKNOWN && rank > above && !has_strength(row_at(reader, i - 1)) &&
        row_at(reader, i - 1)->group == row_at(reader, i)->group)
      return FALSE;
  }
  const int last = row_at(reader, reader->rows->len - 1)->group;
  if (row_at(reader, 0)->group > least && last == least)
    lift_commands(reader);
  return TRUE;
}
