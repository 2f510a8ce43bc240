#pragma once

#include "game/model/vd-lookup.h"
#include "game/withdraw/vd-withdrawn.h"
#include "view/vd-view.h"

/*
 * The one door from the truth to a view. `done` holds the records in effect, which the reports
 * come from; NULL leaves the reports out. A side of 0 gives the public view. A side's view has
 * what was told to any of its players; a player's, only what was told to them or the whole side.
 */
VdView *vd_game_project(const VdGame *game, const GPtrArray *done, VdWho who);
/* The same with no reports, for a reader who gathers them as they come. */
VdView *vd_game_project_present(const VdGame *game, const GPtrArray *done, VdWho who);

/*
 * Adds a VdReport for what `who` hears of the record, which has that index among those in effect.
 * One that `withdrawn` (which may be NULL) holds is flagged, but keeps its words.
 */
void vd_reports_add(GPtrArray *reports, const VdGame *game, const VdRecord *record, VdWho who,
                    const VdWithdrawn *withdrawn, guint index);
/* Makes its words say that it no longer holds. */
void vd_report_withdraw(VdReport *report);

/* What everyone sees of one piece; NULL if nothing of it is known, or it lies face down. */
VdSeenPiece *vd_game_project_piece(const VdGame *game, const VdPiece *piece);

/* The round within this turn, from 1. It is 0 at deployment, and in a game with no scouting. */
int vd_game_round_of_turn(const VdGame *game, const GPtrArray *done);
