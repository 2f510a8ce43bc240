#pragma once

#include "game/model/vd-game.h"

/* Makes up what a salvaged setup has lost and cannot do without, with a new sentence for each. */
void vd_stand_ins_add(VdGame *game, GPtrArray *losses);
