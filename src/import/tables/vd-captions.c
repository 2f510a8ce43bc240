#include "import/tables/vd-captions.h"

#include "import/vd-words.h"

VdRowPart vd_row_find_part(const VdColumnMap *map, const VdGridRow *row, int block)
{
  VdRowPart part = {0};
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

VdCaption vd_caption_read(const VdGrid *sheet, const VdColumnMap *map, guint index, int block)
{
  const VdGridRow *row = vd_grid_row(sheet, index);
  const VdRowPart part = vd_row_find_part(map, row, block);
  if (part.count != 1 || index + 1 == sheet->rows->len)
    return VD_CAPTION_NONE;
  /* A brigade that is called Red, and is written once above its units, is no side. */
  const VdRole role = vd_column_map_role(map, part.first);
  if ((int)index > map->header && role >= VD_ROLE_CORPS && role < VD_ROLE_NAME &&
      vd_grid_row_cell(vd_grid_row(sheet, index + 1), part.first) == NULL)
    return VD_CAPTION_NONE;
  if (vd_words_name_a_side(row->cells[part.first]))
    return VD_CAPTION_NATION;
  g_auto(GStrv) words = vd_words_split(row->cells[part.first]);
  return vd_words_rank(words) == VD_RANK_ARMY && !vd_words_name_a_total(row->cells[part.first])
             ? VD_CAPTION_ARMY
             : VD_CAPTION_NONE;
}

/* Every unit must have a caption above it. A lone army's name is only the title of the sheet. */
static gboolean has_captions(const VdGrid *sheet, const VdColumnMap *map, VdCaption kind)
{
  int count = 0;
  for (int block = 0; block <= map->repeats; block++) {
    gboolean captioned = FALSE;
    for (guint i = 0; i < sheet->rows->len; i++) {
      const VdGridRow *row = vd_grid_row(sheet, i);
      if (vd_caption_read(sheet, map, i, block) == kind) {
        captioned = TRUE;
        count++;
      } else if (!captioned && (int)i > map->header &&
                 vd_row_find_part(map, row, block).count > 0) {
        return FALSE;
      }
    }
  }
  return count > (kind == VD_CAPTION_ARMY);
}

VdCaption vd_captions_choose(const VdGrid *sheet, const VdColumnMap *map)
{
  const int *columns = map->columns;
  if (map->header == VD_NO_HEADER ||
      vd_grid_row_count_cells(vd_grid_row(sheet, (guint)map->header)) < 2 ||
      columns[VD_ROLE_SIDE] != VD_NO_COLUMN || columns[VD_ROLE_ARMY] != VD_NO_COLUMN)
    return VD_CAPTION_NONE;
  if (has_captions(sheet, map, VD_CAPTION_NATION))
    return VD_CAPTION_NATION;
  return columns[VD_ROLE_PARENT] == VD_NO_COLUMN && has_captions(sheet, map, VD_CAPTION_ARMY)
             ? VD_CAPTION_ARMY
             : VD_CAPTION_NONE;
}
