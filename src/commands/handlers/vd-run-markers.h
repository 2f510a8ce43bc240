#pragma once

#include "commands/vd-act.h"

/* While the sides alternate, says whose move it is. */
void vd_step_say_mover(VdAct *act);
/* The same, once the move has gone to the side after this one. */
void vd_step_pass_move(VdAct *act, const VdSide *mover);
/* These markers have moved. Each that had a move uses it, and leaves the list. */
void vd_step_use_moves(VdAct *act, GPtrArray *markers);
/* These had no move left. */
void vd_step_warn_of_moves(VdAct *act, const GPtrArray *markers);
