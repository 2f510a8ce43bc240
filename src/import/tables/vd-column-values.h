#pragma once

#include "import/tables/vd-headings.h"

/* What a column holds: as its name says, unless the values beneath it show that it cannot. */
VdHeading vd_column_read(const VdGrid *sheet, int header, int column);
