#pragma once

#include "commands/vd-act.h"
#include "game/knowledge/vd-report.h"

/* What the map adds to scouting. All of it passes over a game with no map. */

/*
 * S2, S3. *area is as typed. If it is a position, *target receives a new target there, and *area
 * its name. A target that the map finds too far, marginal or past a known enemy is refused, unless
 * the request has the distance by the tape. A named area only gets a warning.
 */
gboolean vd_step_aim_scout(VdAct *act, const VdPiece *scout, const char **area, VdTarget **target,
                           GError **error);

/* Pins a report that has just been told. */
void vd_step_pin_scouting(VdAct *act, const VdReportDraft *draft);
/* S10: some stands of that element have just been placed, where that scouting found them. */
void vd_step_show_found(VdAct *act, const VdScouting *scouting, int element);
