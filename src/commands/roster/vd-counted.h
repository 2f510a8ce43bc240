#pragma once

#include "view/vd-unit.h"

/*
 * A card's sub-units and batteries may be only counted, and once it has a component, only its
 * components count. So that none is lost then, this adds an unnamed component, in the wave given,
 * for each that was counted and has none. The caller arranges them.
 */
void vd_unit_draw_counted(VdUnit *unit, int troops_wave, int guns_wave);
