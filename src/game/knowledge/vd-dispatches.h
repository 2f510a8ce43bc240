#pragma once

#include "game/model/vd-game.h"
#include "view/vd-view.h"

/* C11: the players' dispatches, from their writing until a courier takes them. */

/* A new array of borrowed VdDispatch that no courier has taken, oldest first. */
GPtrArray *vd_dispatches_list_waiting(const VdGame *game);

/*
 * The ride, if nobody need be asked for it: one of the two is set, and the other is 0. Without an
 * umpire it is what the writer gave, or else one turn. Next Turn sends all whose ride is known.
 */
gboolean vd_dispatch_find_ride(const VdGame *game, const VdDispatch *dispatch, VdDistance *distance,
                               int *seconds);

/*
 * A writer knows what he wrote, and nothing of its fate. Nobody else does, not even his own side:
 * that would show its reader a dispatch before the courier is in.
 */
void vd_dispatches_add_known(VdGame *known, const VdGame *game, VdWho writer);
void vd_dispatches_add_to_view(VdView *view, const VdGame *game, VdWho writer);
