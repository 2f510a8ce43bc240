#pragma once

#include "commands/vd-act.h"

/* C12: says that the unit is still overcrowded. */
void vd_step_remind_of_crowding(VdAct *act, const VdPiece *piece);
