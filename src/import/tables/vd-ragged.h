#pragma once

#include "import/tables/vd-column-map.h"

/*
 * Copied as plain text, a table loses its merged cells and breaks the others at each line, so that
 * cells slip into the wrong columns. The first line that shows it; 0 if none does.
 */
int vd_ragged_find_line(const VdGrid *sheet, const VdColumnMap *map);
