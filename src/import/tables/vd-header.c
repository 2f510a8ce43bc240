#include "import/tables/vd-header.h"

#include "base/vd-error.h"
#include "base/vd-text.h"
#include "import/tables/vd-column-blocks.h"
#include "import/tables/vd-column-values.h"
#include "import/tables/vd-headings.h"
#include "import/vd-cell.h"
#include "import/vd-import-limits.h"

#include <glib/gi18n.h>

/* A Formation column holds superiors if there is one column of names, and names if there is none.
 */
static void settle_parent(VdColumnMap *map)
{
  int *parent = &map->columns[VD_ROLE_PARENT];
  int levels = 0;
  for (int role = VD_ROLE_CORPS; role <= VD_ROLE_NAME; role++)
    levels += map->columns[role] != VD_NO_COLUMN;
  if (levels == 0)
    map->columns[VD_ROLE_NAME] = *parent;
  if (levels != 1)
    *parent = VD_NO_COLUMN;
}

/* A Nation column left of the levels gives the sides, or two nations' 1st Divisions would merge. */
static void settle_side(VdColumnMap *map)
{
  int *columns = map->columns;
  gboolean has_commands = FALSE;
  for (VdRole role = VD_ROLE_SIDE; role <= VD_ROLE_NAME; role++) {
    if (columns[role] != VD_NO_COLUMN &&
        (role <= VD_ROLE_ARMY || columns[role] < columns[VD_ROLE_NATIONALITY]))
      return;
    has_commands |= columns[role] != VD_NO_COLUMN && role <= VD_ROLE_BRIGADE;
  }
  if (has_commands) {
    columns[VD_ROLE_SIDE] = columns[VD_ROLE_NATIONALITY];
    columns[VD_ROLE_NATIONALITY] = VD_NO_COLUMN;
  }
}

static gboolean has_level_after(const VdColumnMap *map, VdRole level, int column)
{
  for (VdRole role = level + 1; role <= VD_ROLE_NAME; role++)
    if (map->columns[role] > column)
      return TRUE;
  return FALSE;
}

static gboolean changes_within(const VdGrid *sheet, int header, int level_column, int column)
{
  for (guint i = (guint)header + 2;
       i < MIN(sheet->rows->len, (guint)header + VD_IMPORT_HEADER_ROWS); i++) {
    const VdGridRow *above = vd_grid_row(sheet, i - 1);
    const VdGridRow *row = vd_grid_row(sheet, i);
    const char *level = vd_grid_row_cell(row, level_column);
    const char *cell = vd_grid_row_cell(row, column);
    const gboolean same =
        cell != NULL && !vd_cell_is_ditto(cell) &&
        (level == NULL || g_strcmp0(level, vd_grid_row_cell(above, level_column)) == 0);
    if (same && g_strcmp0(cell, vd_grid_row_cell(above, column)) != 0)
      return TRUE;
  }
  return FALSE;
}

/* Whether the column is blank or merged on some rows, as one that is filled once a command is. */
static gboolean is_once_each(const VdGrid *sheet, int header, int column)
{
  for (guint i = (guint)header + 2;
       i < MIN(sheet->rows->len, (guint)header + VD_IMPORT_HEADER_ROWS); i++) {
    const char *cell = vd_grid_row_cell(vd_grid_row(sheet, i), column);
    if (cell == NULL || cell == vd_grid_row_cell(vd_grid_row(sheet, i - 1), column))
      return TRUE;
  }
  return FALSE;
}

/*
 * In "Division, Commander, Brigade, Commander", each belongs to the level before it; so too with
 * strengths. The role is that of the units' column, and `of_corps` the first of the levels' three.
 */
static void settle_owners(VdColumnMap *map, const VdGrid *sheet, VdRole role, VdRole of_corps)
{
  const VdGridRow *header = vd_grid_row(sheet, (guint)map->header);
  int *own = &map->columns[role];
  int count = 0;
  for (int column = 0; *own > 0 && column < header->width; column++)
    count += vd_column_read(sheet, map->header, column).role == role;
  /* A single such column that changes within one command is the units'. */
  if (count == 1 && (changes_within(sheet, map->header, *own - 1, *own) ||
                     (role == VD_ROLE_MEN && !is_once_each(sheet, map->header, *own))))
    return;

  for (int column = *own; column > 0 && column < header->width; column++) {
    if (vd_column_read(sheet, map->header, column).role != role)
      continue;
    VdRole level = vd_column_map_role(map, column - 1);
    if (level >= VD_ROLE_CORPS_COMMANDER && level <= VD_ROLE_BRIGADE_COMMANDER)
      level = VD_ROLE_CORPS + (level - VD_ROLE_CORPS_COMMANDER);
    if (level < VD_ROLE_ARMY || level > VD_ROLE_BRIGADE || !has_level_after(map, level, column)) {
      *own = column;
      return;
    }
    if (level == VD_ROLE_ARMY)
      continue;
    *own = VD_NO_COLUMN;
    int *levels = &map->columns[of_corps + (level - VD_ROLE_CORPS)];
    if (*levels == VD_NO_COLUMN)
      *levels = column;
  }
}

static int match_row(VdColumnMap *map, const VdGrid *sheet, int index)
{
  int doubts[VD_N_ROLES] = {0};
  int known = 0;
  *map = (VdColumnMap){index};
  for (int role = 0; role < VD_N_ROLES; role++)
    map->columns[role] = VD_NO_COLUMN;
  if (index == VD_NO_HEADER)
    return 0;

  const VdGridRow *row = vd_grid_row(sheet, (guint)index);
  for (int column = 0; column < row->width; column++) {
    const VdHeading match = vd_column_read(sheet, index, column);
    const gboolean first = map->columns[match.role] == VD_NO_COLUMN;
    if (match.role == VD_ROLE_IGNORED || (!first && match.doubt >= doubts[match.role]))
      continue;
    /* "Infantry" is as often a cell as a column's name. */
    known += first && (match.role < VD_ROLE_INFANTRY || match.role > VD_ROLE_GUNS);
    map->columns[match.role] = column;
    doubts[match.role] = match.doubt;
  }
  settle_parent(map);
  settle_side(map);
  settle_owners(map, sheet, VD_ROLE_COMMANDER, VD_ROLE_CORPS_COMMANDER);
  settle_owners(map, sheet, VD_ROLE_MEN, VD_ROLE_CORPS_MEN);
  return known;
}

int vd_header_guess(VdColumnMap *map, const VdGrid *sheet)
{
  int best = match_row(map, sheet, VD_NO_HEADER);
  for (int i = 0; i < (int)MIN(sheet->rows->len, VD_IMPORT_HEADER_ROWS); i++) {
    VdColumnMap candidate;
    const int known = match_row(&candidate, sheet, i);
    /* A lone "Brigade" is more likely a line of an outline. */
    const gboolean lone = known == 1 &&
                          (i > 0 || vd_grid_row_count_cells(vd_grid_row(sheet, 0)) == 1) &&
                          candidate.columns[VD_ROLE_NAME] == VD_NO_COLUMN;
    if (known > best && !lone && vd_column_map_has_names(&candidate)) {
      best = known;
      *map = candidate;
    }
  }
  return best;
}

static int find_fullest_row(const VdGrid *sheet)
{
  int fullest = VD_NO_HEADER;
  int most = 0;
  for (int i = 0; i < (int)MIN(sheet->rows->len, VD_IMPORT_HEADER_ROWS); i++) {
    const int count = vd_grid_row_count_cells(vd_grid_row(sheet, (guint)i));
    if (count > most) {
      most = count;
      fullest = i;
    }
  }
  return fullest;
}

static gboolean place_header(VdColumnMap *map, const VdGrid *sheet, const char *answer,
                             GError **error)
{
  if (answer == NULL) {
    if (vd_header_guess(map, sheet) == 0)
      match_row(map, sheet, find_fullest_row(sheet));
    return TRUE;
  }
  int line = 0;
  match_row(map, sheet, VD_NO_HEADER);
  if (!vd_text_to_int(answer, 0, G_MAXINT, &line, error))
    return FALSE;
  for (guint i = 0; i < sheet->rows->len; i++)
    if (vd_grid_row(sheet, i)->line == line)
      match_row(map, sheet, (int)i);
  return line == 0 || map->header != VD_NO_HEADER ||
         vd_refuse(error, _("Line %d is empty, so it cannot hold the column names."), line);
}

/* By its name, or else by its number, which a # makes certain. */
static int find_column(const VdColumnMap *map, const VdGrid *sheet, const char *name)
{
  const VdGridRow *header =
      map->header != VD_NO_HEADER ? vd_grid_row(sheet, (guint)map->header) : NULL;
  int number = 0;
  if (vd_text_to_int(name + (name[0] == '#'), 1, VD_IMPORT_MAX_COLUMNS, &number, NULL) &&
      name[0] == '#')
    return number - 1;
  for (int column = 0; header != NULL && column < header->width; column++) {
    g_autofree char *title = vd_cell_clean(header->cells[column]);
    if (title != NULL && vd_text_same(title, name))
      return column;
  }
  return number - 1;
}

static gboolean assign(VdColumnMap *map, const VdGrid *sheet, const char *choice, GError **error)
{
  g_auto(GStrv) halves = g_strsplit(choice, "=", 2);
  int role = 0;
  if (g_strv_length(halves) != 2)
    return vd_refuse(error, _("“%s” should be a role and a column, such as division=Div."), choice);
  if (!vd_term_parse(vd_roles, halves[0], &role, error))
    return FALSE;
  const int column = find_column(map, sheet, halves[1]);
  if (column == VD_NO_COLUMN)
    return vd_refuse(error, _("The table has no column “%s”."), halves[1]);
  map->columns[vd_column_map_role(map, column)] = VD_NO_COLUMN;
  if (role != VD_ROLE_IGNORED)
    map->columns[role] = column;
  return TRUE;
}

gboolean vd_header_settle(VdColumnMap *map, const VdGrid *sheet, const VdHints *hints,
                          GError **error)
{
  if (!place_header(map, sheet, hints->answers[VD_HINT_HEADER], error))
    return FALSE;
  for (guint i = 0; i < hints->columns->len; i++)
    if (!assign(map, sheet, hints->columns->pdata[i], error))
      return FALSE;
  vd_column_blocks_measure(map, sheet);
  return TRUE;
}
