#pragma once

#include "gui/common/vd-open-game.h"

/* The steps from an empty roster to the first turn, and how far each has come. */
#define VD_TYPE_ROSTER_GUIDE (vd_roster_guide_get_type())
G_DECLARE_FINAL_TYPE(VdRosterGuide, vd_roster_guide, VD, ROSTER_GUIDE, AdwBin)

/* Call it again after each change. */
void vd_roster_guide_show(VdRosterGuide *self, VdOpenGame *open_game);
