#pragma once

#include "commands/handlers/vd-common-params.h"
#include "commands/handlers/vd-hit-sharing.h"
#include "commands/handlers/vd-run-markers.h"

/* Steps that several commands share. */

gboolean vd_step_put_table(VdAct *act, const VdTable *table, GError **error);

/* Fills in what a new side lacks, and returns its id; 0 if it is refused. */
int vd_step_put_side(VdAct *act, const VdSide *given, GError **error);

/*
 * Adds or changes a piece, and returns its id; 0 if it is refused. *renumber is set if its side's
 * deal is affected: the caller then calls vd_step_settle_numbers(), once for all its changes.
 */
int vd_step_put_piece(VdAct *act, const VdPiece *given, gboolean *renumber, GError **error);

/* C6: gives a new dummy card the cover story of one of its side's real cards, if there is one. */
void vd_step_draw_cover(const VdAct *act, VdPiece *dummy);
/* G7: before a real piece's turn of arrival changes, gives its share of the dummies the new one. */
void vd_step_bring_dummies(VdAct *act, const VdPiece *piece, int arrives);

/* G6: after numbered pieces came or went, undoes the side's deal, or numbers the new ones. */
gboolean vd_step_settle_numbers(VdAct *act, int id, GError **error);
/* Numbers the side's pieces that have none, and returns how many; -1 if it is refused. */
int vd_step_deal(VdAct *act, int side, GError **error);

/* Puts a piece's figures on the table, with all that follows; a dummy card is removed instead. */
void vd_step_place_figures(VdAct *act, const VdPiece *piece);
void vd_step_lose_element(VdAct *act, const VdPiece *piece);

void vd_step_end_round(VdAct *act);

/* Works out the results and the story from the findings and the die. `forced` may be -1. */
void vd_step_draft_report(VdAct *act, VdScouting *scouting, int forced);
/* Notes, for the umpire, what will be told. */
void vd_step_note_draft(VdAct *act, const VdScouting *scouting);
