#pragma once

#include "game/history/vd-history.h"

/*
 * Withdrawing a ruling, however much has been played since.
 *
 * The game is played through again without it. A new record then states, as ordinary facts, how
 * that game differs from the real one, and tells the players what to do and to forget. So whatever
 * later play has overtaken stays as it is, and a new kind of event needs no code here as long as it
 * only sets a piece's fields or adds to a list. Dice stay rolled, and ids stay used.
 */

/*
 * A new record, to be pushed, that withdraws the one at that index among those in effect. It is
 * refused, with the cause, if later play depends on it.
 */
VdRecord *vd_withdraw(const VdHistory *history, guint index, GError **error);
