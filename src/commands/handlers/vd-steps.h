#pragma once

#include "commands/handlers/vd-common-params.h"
#include "commands/handlers/vd-hit-sharing.h"
#include "commands/handlers/vd-run-markers.h"

/* Steps that several commands share. */

gboolean vd_step_put_table(VdAct *act, const VdTable *table, GError **error);

/* Fills in what a new side lacks, and returns its id; 0 if it is refused. */
int vd_step_put_side(VdAct *act, const VdSide *given, GError **error);

/* Puts a piece's figures on the table, with all that follows; a dummy card is removed instead. */
void vd_step_place_figures(VdAct *act, const VdPiece *piece);
void vd_step_lose_element(VdAct *act, const VdPiece *piece);
