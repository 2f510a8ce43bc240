#pragma once

#include "import/vd-oob.h"

/* Checks the depth, finds the sides, gives every formation a rank, and sorts the notes. */
gboolean vd_oob_finish(VdOob *oob, GError **error);
/* Then, if the file has given no side, this gives it one. */
void vd_oob_offer_side(VdOob *oob, const char *name);
