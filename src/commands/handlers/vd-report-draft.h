#pragma once

#include "commands/vd-act.h"

/* Notes, for the umpire, how the results follow from the die: S5 to S7. */
void vd_step_note_results(VdAct *act, const VdScouting *scouting);

/* Records a report that waits for the end of the round, and notes what it would say now. */
void vd_step_put_draft(VdAct *act, const VdScouting *scouting);
