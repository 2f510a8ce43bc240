#pragma once

#include "import/vd-hints.h"
#include "import/vd-oob.h"

/*
 * "Picts" and "Angles" may be two sides, or two commands of one. Asks which, or makes them sides
 * if that is the answer. It comes before vd_oob_finish(), while their ranks are still unknown.
 */
gboolean vd_top_lines_settle(VdOob *oob, const VdHints *hints, GError **error);
