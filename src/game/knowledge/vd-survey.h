#pragma once

#include "game/model/vd-game.h"
#include "rules/vd-scout-rules.h"

/* What stands in a scouted area now (S4), and what the scout's die makes of it (S5 to S7). */

/* How many hidden stands of that piece are there, by the umpire's pick, the map or the roster. */
int vd_survey_count(const VdGame *game, const VdScouting *scouting, const VdPiece *piece);

/* A new list of VdFinding, with no results yet. It leaves typed contents aside. */
GPtrArray *vd_survey_list(const VdGame *game, const VdScouting *scouting);

VdScoutModifiers vd_survey_modifiers(const VdGame *game, const VdUnit *scout,
                                     const VdFinding *finding);

/* Gives the scouting and its findings their results. A result that the umpire has set stays. */
void vd_survey_resolve(const VdGame *game, VdScouting *scouting);

/* Adds up the stands of each troop type, in the findings with that result or (-1) in all. */
void vd_survey_add_up(const GPtrArray *findings, int result, int stands[VD_N_ARMS]);
