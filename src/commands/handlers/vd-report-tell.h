#pragma once

#include "commands/vd-act.h"

/* Reads the scouted areas, tells every report that is waiting, and begins a new round. */
void vd_step_end_round(VdAct *act);
