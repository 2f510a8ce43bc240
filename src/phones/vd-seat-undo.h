#pragma once

#include "access/vd-json.h"
#include "phones/vd-seats.h"

/* Without an umpire: one side asks on its phone to undo a ruling, and the others answer on theirs.
 */

void vd_state_add_undo(JsonBuilder *json, VdSeat *seat, const VdView *view);

/* Asks, agrees or declines. *undone says whether that carried the motion. */
gboolean vd_seat_vote_undo(VdSeat *seat, gboolean agree, gboolean *undone, GError **error);
