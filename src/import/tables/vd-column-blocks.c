#include "import/tables/vd-column-blocks.h"

static gboolean same_title(const VdGridRow *header, int a, int b)
{
  const char *first = vd_grid_row_cell(header, a);
  const char *second = vd_grid_row_cell(header, b);
  return first != NULL && second != NULL && g_ascii_strcasecmp(first, second) == 0;
}

/* A column beyond the first block, such as one of remarks at the end, need not come again. */
static gboolean recurs(const VdColumnMap *map, const VdGridRow *header, int end, int offset)
{
  for (VdRole role = VD_ROLE_SIDE; role < VD_N_ROLES; role++) {
    const int column = map->columns[role];
    if (column != VD_NO_COLUMN && column < end && !same_title(header, column, column + offset))
      return FALSE;
  }
  return TRUE;
}

/* Two armies are often kept side by side, each under the same column names. */
static void measure_blocks(VdColumnMap *map, const VdGridRow *header)
{
  int first = G_MAXINT;
  int last = 0;
  for (VdRole role = VD_ROLE_SIDE; role < VD_N_ROLES; role++) {
    if (map->columns[role] != VD_NO_COLUMN)
      first = MIN(first, map->columns[role]);
    if (role <= VD_ROLE_NAME)
      last = MAX(last, map->columns[role]);
  }
  int stride = last - first + 1;
  while (stride < header->width && !recurs(map, header, first + stride, stride))
    stride++;
  while (recurs(map, header, first + stride, (map->repeats + 1) * stride))
    map->repeats++;
  while (map->repeats > 0 && same_title(header, first - 1, first - 1 + stride))
    first--;
  map->start = first;
  map->stride = stride;
}

/* One heading may be merged over several columns, of which each row uses one. */
static int count_steps(const VdColumnMap *map, const VdGrid *sheet, const VdGridRow *header)
{
  const int name = map->columns[VD_ROLE_NAME];
  int steps = 0;
  while (name + steps + 1 < header->width && header->cells[name + steps + 1] == NULL &&
         vd_column_map_role(map, name + steps + 1) == VD_ROLE_IGNORED)
    steps++;

  int stepped = 0;
  for (guint i = (guint)map->header + 1; steps > 0 && i < sheet->rows->len; i++) {
    const VdGridRow *row = vd_grid_row(sheet, i);
    int filled = 0;
    for (int step = 0; step <= steps; step++)
      filled += vd_grid_row_cell(row, name + step) != NULL;
    if (filled > 1)
      return 0;
    stepped += filled == 1 && vd_grid_row_cell(row, name) == NULL;
  }
  return stepped > 1 ? steps : 0;
}

const char *vd_column_blocks_find_unread(const VdColumnMap *map, const VdGridRow *header)
{
  VdRole lowest = VD_ROLE_NAME;
  while (map->columns[lowest] == VD_NO_COLUMN)
    lowest--;
  for (int column = 0; column < header->width; column++)
    if (same_title(header, column, map->columns[lowest]) &&
        vd_column_map_role(map, column) == VD_ROLE_IGNORED)
      return header->cells[column];
  return NULL;
}

void vd_column_blocks_measure(VdColumnMap *map, const VdGrid *sheet)
{
  if (map->header == VD_NO_HEADER || !vd_column_map_has_names(map))
    return;
  const VdGridRow *header = vd_grid_row(sheet, (guint)map->header);
  if (map->columns[VD_ROLE_NAME] != VD_NO_COLUMN)
    map->steps = count_steps(map, sheet, header);
  measure_blocks(map, header);
}
