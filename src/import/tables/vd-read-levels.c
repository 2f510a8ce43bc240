#include "import/tables/vd-table-reader.h"

#include "base/vd-each.h"
#include "base/vd-text.h"
#include "import/outlines/vd-outline.h"
#include "import/tables/vd-entry.h"
#include "import/vd-cell.h"
#include "import/vd-tree-builder.h"
#include "import/vd-words.h"

#include <glib/gi18n.h>

/* A table with a column for each level. A flat list is one that has only the lowest. */

enum { N_LEVELS = VD_ROLE_NAME + 1 };

typedef struct {
  VdTableReader *reader;
  VdRole side;                 /* The column that gives the sides, if any. */
  VdRole lowest;               /* The lowest level that has a column. */
  gboolean inherits[N_LEVELS]; /* A blank there means "as above". */
  VdForce *above[N_LEVELS];    /* The commands of the row before. */
  gboolean grouped;
  gboolean indented;
  gboolean headed; /* Commands have rows of their own, above their units. */
  VdTreeBuilder builder;
  VdTreeBuilder captions; /* Commands that have a row across the table, above its highest level. */
  VdRole highest;
  GPtrArray *emptied; /* Commands whose first row was a dummy. They go if they stay empty. */
} Levels;

typedef struct {
  int repeats;
  int blanks;
  int first_blank; /* Its line. */
} ColumnUse;

/* Counts, under an unchanged superior, how often each column repeats itself or stays blank. */
static void count_column_use(const Levels *levels, ColumnUse *uses)
{
  const VdTableReader *reader = levels->reader;
  const char *last[N_LEVELS] = {NULL};
  VD_EACH (const VdGridRow, row, reader->rows) {
    gboolean changed = FALSE;
    for (VdRole role = VD_ROLE_SIDE; role < levels->lowest; role++) {
      const char *cell = vd_grid_row_cell(row, reader->map->columns[role]);
      if (changed)
        last[role] = NULL;
      if (cell == NULL) {
        if (last[role] != NULL && uses[role].blanks++ == 0)
          uses[role].first_blank = row->line;
      } else if (last[role] != NULL && g_str_equal(cell, last[role])) {
        uses[role].repeats++;
      } else {
        last[role] = cell;
        changed = TRUE;
      }
    }
  }
}

static gboolean settle_blanks(Levels *levels, GError **error)
{
  int answer = 0;
  if (!vd_hints_get_choice(levels->reader->hints, VD_HINT_BLANKS, &answer, error))
    return FALSE;
  ColumnUse uses[N_LEVELS] = {{0}};
  count_column_use(levels, uses);
  for (VdRole role = VD_ROLE_SIDE; role < levels->lowest; role++) {
    const ColumnUse *use = &uses[role];
    /* Everything has a side, so a blank there cannot mean that it has none. */
    const gboolean mostly_blank = use->blanks > use->repeats;
    if (answer < 0 && use->repeats > 0 && mostly_blank && role != levels->side)
      return vd_ask(error, VD_HINT_BLANKS,
                    _("The column “%s” repeats its names on some lines, but is empty on others, "
                      "such as line %d. What does an empty cell mean?"),
                    vd_term_label(vd_roles, role), use->first_blank);
    levels->reader->oob->has_blanks |= use->blanks > 0;
    levels->inherits[role] = answer < 0 ? mostly_blank : answer == VD_BLANKS_ABOVE;
  }
  return TRUE;
}

/* "3" or "IV" says little on a card, and would be taken for the number of a piece. */
static char *name_command(const char *cell, VdRole role)
{
  const gsize digits = strspn(cell, "0123456789");
  const gboolean numeral =
      digits > 0 ? digits <= 3 && strlen(cell + digits) <= 2 && strchr(cell, ' ') == NULL
                 : cell[strspn(cell, "IVX")] == '\0';
  if (!numeral || role < VD_ROLE_CORPS || role > VD_ROLE_BRIGADE)
    return g_strdup(cell);
  /* Translators: a numeral and a level of command, as in "IV Corps" or "2nd Division". */
  return g_strdup_printf(C_("formation", "%s %s"), cell, vd_term_label(vd_roles, role));
}

static VdForce *enter_command(Levels *levels, VdForce *parent, const VdGridRow *row, VdRole role,
                              const char *cell)
{
  g_autofree char *name = role == VD_ROLE_REGIMENT ? vd_entry_name(levels->reader->map, row, role)
                                                   : name_command(cell, role);
  VdForce *command = vd_table_reader_recall(
      levels->reader, parent, role == levels->side ? VD_RANK_SIDE : (VdRank)role, name);
  if (command != NULL)
    return command;
  command = vd_table_reader_command(levels->reader, parent, name, row->line);
  if (command->rank == VD_RANK_UNKNOWN)
    command->rank = role == levels->side ? VD_RANK_SIDE : (VdRank)role;
  return command;
}

/* Follows the row down to the last level before `end`, and returns the lowest command it meets. */
static VdForce *descend(Levels *levels, const VdGridRow *row, VdRole end)
{
  const VdColumnMap *map = levels->reader->map;
  VdForce *parent = levels->reader->top;
  gboolean changed = FALSE;
  for (VdRole role = VD_ROLE_SIDE; role <= VD_ROLE_NAME; role++) {
    if (role == levels->highest && levels->captions.last != NULL &&
        vd_force_contains(parent, levels->captions.last))
      parent = levels->captions.last;
    g_autofree char *cell = role < end ? vd_column_map_text(map, row, role) : NULL;
    const gboolean blank = vd_grid_row_cell(row, map->columns[role]) == NULL;
    VdForce *command = NULL;
    if (cell != NULL)
      command = enter_command(levels, parent, row, role, cell);
    else if (role < end && blank && levels->inherits[role] && !changed)
      command = levels->above[role];
    changed |= command != levels->above[role];
    levels->above[role] = command;
    if (command == NULL)
      continue;
    parent = command;
    if (role < VD_ROLE_CORPS || role > VD_ROLE_BRIGADE)
      continue;
    if (command->commander == NULL)
      command->commander =
          vd_entry_commander(map, row, VD_ROLE_CORPS_COMMANDER + (role - VD_ROLE_CORPS));
    if (command->men == 0)
      vd_cell_count(row->cells[VD_ROLE_CORPS_MEN + (role - VD_ROLE_CORPS)], VD_IMPORT_MAX_MEN,
                    &command->men);
  }
  return parent;
}

static VdRole find_lowest_named(const Levels *levels, const VdGridRow *row)
{
  for (VdRole role = levels->lowest; role > VD_ROLE_IGNORED; role--) {
    g_autofree char *cell = vd_column_map_text(levels->reader->map, row, role);
    if (cell != NULL)
      return role;
  }
  return VD_ROLE_IGNORED;
}

static int measure_indent(const Levels *levels, const VdGridRow *row)
{
  const char *cell = vd_grid_row_cell(row, levels->reader->map->columns[VD_ROLE_NAME]);
  return vd_cell_measure_indent(cell);
}

/* A list of names may still show its levels: by a column of them, by indents or by headings. */
static gboolean place_unit(Levels *levels, VdForce *parent, VdForce *unit, const VdGridRow *row,
                           GError **error)
{
  g_autofree char *level = vd_column_map_text(levels->reader->map, row, VD_ROLE_RANK);
  const gboolean listed = parent->rank <= VD_RANK_ARMY || parent == levels->reader->top;
  int depth = 0;
  levels->headed |= unit->rank_chosen;
  if (listed && level != NULL && vd_text_to_int(level, 0, G_MAXINT, &depth, NULL))
    return vd_tree_add_by_indent(&levels->builder, parent, unit, depth, error);
  if (listed && levels->indented)
    return vd_tree_add_by_indent(&levels->builder, parent, unit, measure_indent(levels, row),
                                 error);
  if (listed && levels->grouped)
    return vd_tree_add_by_indent(&levels->builder, parent, unit, row->group, error);
  if (listed && (levels->headed || levels->reader->map->columns[VD_ROLE_RANK] != VD_NO_COLUMN))
    vd_tree_add_by_rank(&levels->builder, parent, unit);
  else
    vd_force_attach(unit, parent);
  return TRUE;
}

/* "I Corps", across a table of divisions and brigades. Says whether the row is one. */
static gboolean read_caption(Levels *levels, const VdGridRow *row, VdRole named)
{
  VdTableReader *reader = levels->reader;
  const VdLineChoice *choice = vd_hints_find_line(reader->hints, row->line);
  if (named != levels->highest || named == VD_ROLE_NAME)
    return FALSE;
  g_autofree char *name = vd_column_map_text(reader->map, row, named);
  g_auto(GStrv) words = vd_words_split(name);
  const VdRank rank = choice != NULL ? choice->rank : vd_words_rank(words);

  if (!vd_rank_is_command(rank) || rank >= (VdRank)named ||
      (choice == NULL && row->cells[VD_ROLE_MEN] != NULL && named == levels->lowest))
    return FALSE;
  VdForce *top = descend(levels, row, levels->highest);
  while (top != reader->top && top->rank > VD_RANK_SIDE)
    top = top->parent;
  VdForce *command = vd_oob_add(reader->oob, NULL, NULL, row->line);
  vd_outline_describe(command, name);
  command->rank = rank;
  command->rank_chosen = choice != NULL;
  if (command->commander == NULL && named >= VD_ROLE_CORPS && named <= VD_ROLE_BRIGADE)
    command->commander =
        vd_entry_commander(reader->map, row, VD_ROLE_CORPS_COMMANDER + (named - VD_ROLE_CORPS));
  vd_entry_describe(reader->oob, command, reader->map, row);
  vd_tree_add_by_rank(&levels->captions, top, command);
  return TRUE;
}

static gboolean read_row(Levels *levels, const VdGridRow *row, GError **error)
{
  VdOob *oob = levels->reader->oob;
  const VdColumnMap *map = levels->reader->map;
  const VdRole named = find_lowest_named(levels, row);
  if (named == VD_ROLE_IGNORED) {
    vd_oob_hold_back(oob, row->line, _("It names no unit."));
    return TRUE;
  }
  g_autofree char *side = vd_column_map_text(map, row, levels->side);
  if (levels->side != VD_ROLE_IGNORED && side == NULL &&
      (!levels->inherits[levels->side] || levels->above[levels->side] == NULL)) {
    vd_oob_hold_back(oob, row->line, _("It names no side."));
    return TRUE;
  }

  if (read_caption(levels, row, named))
    return TRUE;
  if (vd_entry_is_dummy(map, row, named)) {
    /* The rows beneath may leave its commands blank. */
    VdForce *command = descend(levels, row, named);
    if (command != levels->reader->top && command->line == row->line)
      g_ptr_array_add(levels->emptied, command);
    vd_oob_skip_dummy(oob, row->line);
    return TRUE;
  }

  /* Two batteries may share a name, but a brigade that is named twice is one brigade. */
  if (named < levels->lowest || named <= VD_ROLE_BRIGADE) {
    VdForce *command = descend(levels, row, named + 1);
    if (command->line == row->line ||
        command->line < ((const VdGridRow *)levels->reader->rows->pdata[0])->line)
      vd_entry_describe(oob, command, map, row);
    else
      vd_oob_skip(oob, row->line, _("It names no unit, and “%s” is already on line %d."),
                  command->name, command->line);
    return TRUE;
  }

  VdForce *parent = descend(levels, row, named);
  g_autofree char *name = vd_entry_name(map, row, named);
  VdForce *unit = vd_oob_add(oob, NULL, name, row->line);
  vd_entry_doubt_name(oob, map, row, named);
  if (named != VD_ROLE_NAME)
    unit->rank = (VdRank)named;
  vd_table_reader_take_rank(levels->reader, unit);
  vd_entry_describe(oob, unit, map, row);
  return place_unit(levels, parent, unit, row, error);
}

/* A stray space or two before a name is only padding. */
static gboolean is_indented(const Levels *levels)
{
  const GPtrArray *rows = levels->reader->rows;
  guint indented = 0;
  for (guint i = 0; i < rows->len; i++)
    indented += measure_indent(levels, rows->pdata[i]) > measure_indent(levels, rows->pdata[0]);
  return indented > 1 && indented >= rows->len / 2;
}

static void drop_if_empty(VdForce *command)
{
  while (command->parent != NULL && vd_force_is_unit(command)) {
    VdForce *parent = command->parent;
    vd_force_attach(command, NULL);
    command = parent;
  }
}

gboolean vd_read_levels(VdTableReader *reader, GError **error)
{
  const int *columns = reader->map->columns;
  Levels levels = {reader, VD_ROLE_IGNORED, VD_ROLE_NAME};
  if (columns[VD_ROLE_SIDE] != VD_NO_COLUMN)
    levels.side = VD_ROLE_SIDE;
  else if (columns[VD_ROLE_ARMY] != VD_NO_COLUMN && reader->top == reader->oob->root)
    levels.side = VD_ROLE_ARMY;
  while (columns[levels.lowest] == VD_NO_COLUMN)
    levels.lowest--;
  levels.highest = VD_ROLE_CORPS;
  while (columns[levels.highest] == VD_NO_COLUMN)
    levels.highest++;
  g_autoptr(GPtrArray) emptied = g_ptr_array_new();
  levels.emptied = emptied;
  levels.indented = is_indented(&levels);
  levels.headed = columns[VD_ROLE_NAME] != VD_NO_COLUMN && vd_list_is_headed(reader);
  levels.grouped = levels.highest == VD_ROLE_NAME && !levels.indented &&
                   columns[VD_ROLE_RANK] == VD_NO_COLUMN && vd_list_settle_groups(reader);
  if (!settle_blanks(&levels, error))
    return FALSE;

  for (guint i = 0; i < reader->rows->len; i++)
    if (!read_row(&levels, reader->rows->pdata[i], error) ||
        !vd_progress_step(reader->progress, i, reader->rows->len, error))
      return FALSE;
  for (guint i = 0; i < emptied->len; i++)
    drop_if_empty(emptied->pdata[i]);
  return TRUE;
}
