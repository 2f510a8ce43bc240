#pragma once

#include "import/tables/vd-column-map.h"
#include "import/vd-hints.h"

/* Finds the header, and returns how many of its names are known; 0 if none looks like a header. */
int vd_header_guess(VdColumnMap *map, const VdGrid *sheet);
/* The same, and then as the umpire says. Failing all else, the first full row is the header. */
gboolean vd_header_settle(VdColumnMap *map, const VdGrid *sheet, const VdHints *hints,
                          GError **error);
