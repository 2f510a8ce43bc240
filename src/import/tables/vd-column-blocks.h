#pragma once

#include "import/tables/vd-column-map.h"

/* Finds blocks of columns that repeat side by side, and names that step across several columns. */
void vd_column_blocks_measure(VdColumnMap *map, const VdGrid *sheet);

/* The title of a second column of names, in a block too unlike the first to be read; or NULL. */
const char *vd_column_blocks_find_unread(const VdColumnMap *map, const VdGridRow *header);
