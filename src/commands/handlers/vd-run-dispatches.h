#pragma once

#include "commands/vd-act.h"

/* At the end of a turn: a courier takes each waiting dispatch whose ride is known. */
void vd_step_send_dispatches(VdAct *act);
