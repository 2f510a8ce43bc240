#pragma once

#include "commands/vd-act.h"

/* C12: the figures of the first overlap its neighbour, and both suffer. */
void vd_step_overlap(VdAct *act, const VdPiece *piece, const VdPiece *other);

/* C12: says that the unit is still overcrowded. */
void vd_step_remind_of_crowding(VdAct *act, const VdPiece *piece);
