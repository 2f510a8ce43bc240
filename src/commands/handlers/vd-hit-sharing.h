#pragma once

#include "commands/vd-act.h"

/* C14: ticks into hits. The picture shows who takes them, so only their sum is said. */

/* A new array of zeros: one for each component, or one for the whole card. */
GArray *vd_hits_new(const VdUnit *unit);
void vd_step_put_hits(VdAct *act, const VdPiece *card, GArray *hits);
void vd_step_share_ticks(VdAct *act, const VdPiece *piece);
