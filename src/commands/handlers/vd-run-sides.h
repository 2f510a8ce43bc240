#pragma once

#include "commands/vd-act.h"

/* Fills in what a new side lacks, and returns its id; 0 if it is refused. */
int vd_step_put_side(VdAct *act, const VdSide *given, GError **error);
