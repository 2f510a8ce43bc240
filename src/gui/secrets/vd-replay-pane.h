#pragma once

#include "game/debrief/vd-debrief.h"

#include <adwaita.h>

/* The debrief's maps, a turn at a time, with a slider and a button that plays them in order. */
#define VD_TYPE_REPLAY_PANE (vd_replay_pane_get_type())
G_DECLARE_FINAL_TYPE(VdReplayPane, vd_replay_pane, VD, REPLAY_PANE, AdwBin)

/* It borrows the debrief for as long as it is mapped. A side's id of 0 shows every side. */
void vd_replay_pane_show(VdReplayPane *self, const VdDebrief *debrief, int side);
