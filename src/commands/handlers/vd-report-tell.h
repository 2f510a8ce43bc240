#pragma once

#include "commands/vd-act.h"

/* Reads the scouted areas, tells every report that is waiting, and begins a new round. */
void vd_step_end_round(VdAct *act);

/*
 * If the request names a side, only that side ends the round. Returns TRUE, having said so, if
 * another side has yet to. Otherwise one side could scout round after round by itself.
 */
gboolean vd_step_await_sides(VdAct *act);
#define VD_ENDING_SIDE                                                                             \
  {                                                                                                \
    "side", 0, "SIDE", N_("For this side only: the round ends when every side has had it"),        \
        VD_ARG_SIDE                                                                                \
  }
