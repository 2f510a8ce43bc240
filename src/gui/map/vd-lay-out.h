#pragma once

#include "gui/map/vd-map-board.h"

/* Putting a side on the map in one go, to be dragged into place afterwards. */

/*
 * A new array of the side's tokens that are not on the map, and that the actor may put there:
 * the pieces that have arrived, reinforcements if others have points of entry and, in a game of
 * cards, the commanders. Pieces whose numbers are not yet public are shuffled, since their order
 * would tell the dummies.
 */
GArray *vd_lay_out_list(const VdMapBoard *board, int side);
/* The same without those that are to join pieces on the map: in a row, they would stand out. */
GArray *vd_lay_out_list_for_rows(const VdMapBoard *board, int side);
/* Of every side's commanders, in any game. */
GArray *vd_lay_out_list_commanders(const VdMapBoard *board);

/*
 * A new `position` request that stands them in rows: an element in its named area, and the rest in
 * the side's deployment zone, or else along an edge.
 */
VdRequest *vd_lay_out_request(const VdMapBoard *board, int side);

/* Away from the nearest edge of the table. */
int vd_lay_out_facing(const VdMap *map, VdPoint point);
