#pragma once

#include "import/tables/vd-column-map.h"

/* In a table with no Side column, a row with a single cell may name the side of the rows beneath.
 */
typedef enum { VD_CAPTION_NONE, VD_CAPTION_ARMY, VD_CAPTION_NATION } VdCaption;

/* The kind that gives this table its sides. */
VdCaption vd_captions_choose(const VdGrid *sheet, const VdColumnMap *map);
/* The kind that the row could be, in that block of columns. */
VdCaption vd_caption_read(const VdGrid *sheet, const VdColumnMap *map, guint index, int block);

/* Those cells of a row that are in one block. */
typedef struct {
  int count;
  int first;         /* Its column. */
  const char *spare; /* The first that has no role. */
} VdRowPart;
VdRowPart vd_row_find_part(const VdColumnMap *map, const VdGridRow *row, int block);
