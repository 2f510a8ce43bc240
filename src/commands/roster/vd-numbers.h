#pragma once

#include "commands/vd-act.h"

/* Public numbers: G6 and M2. */

/* Numbers the side's pieces that have none, and returns how many; -1 if it is refused. */
int vd_numbers_deal(VdAct *act, int side, GError **error);
/* Takes back every number that was not set by hand, and is not on the table. */
void vd_numbers_take_back(VdAct *act, int side);
/* After a command: if numbered pieces came or went, undoes the deal, or gives spare numbers. */
gboolean vd_numbers_settle(VdAct *act, const VdGame *before, int side, GError **error);

/* Whether a number dealt to the one would be wrong for the other. */
gboolean vd_numbers_differ(const VdGame *game, const VdPiece *old, const VdPiece *piece);
/* These refuse a side, or a number, that the set of 40 has no marker for. */
gboolean vd_numbers_fit(const VdGame *game, int side, GError **error);
gboolean vd_numbers_check(const VdGame *game, const VdPiece *piece, int number, GError **error);
