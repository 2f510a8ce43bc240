#pragma once

#include "view/vd-sketch.h"

enum { SKETCH_DIVISION = 26 };

/*
 * A new card with this many components, all in the first wave. The first 26 are the regiments and
 * batteries of Rodes's division at Gettysburg; any more repeat them, with a number.
 */
VdUnit *sketch_division_new(int count);
/* All 26, in their five brigades and a battalion of guns, drawn up in three waves. */
VdUnit *sketch_brigades_new(void);
