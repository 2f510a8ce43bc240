#pragma once

#include "game/model/vd-game.h"

/* The orders that players hand in for a turn. Later ones take the place of earlier ones. */

/* From the start of a turn until Orders Done. */
gboolean vd_orders_are_open(const VdGame *game);

/* This turn's, from exactly that side or player; NULL if there are none. */
const VdDispatch *vd_orders_find(const VdGame *game, VdWho writer);
/* A new array of borrowed VdDispatch: this turn's, by side and player. */
GPtrArray *vd_orders_list(const VdGame *game);

/*
 * A new array of borrowed names: each player, and each side without players, who has yet to hand in
 * orders. A side's own orders count for all its players. It is empty once orders are closed.
 */
GPtrArray *vd_orders_list_writing(const VdGame *game);
