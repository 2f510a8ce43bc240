#pragma once

#include "gui/map/vd-map-board.h"

/*
 * What waits for the actor on the map, a row for each: a side that is not laid out, players' plots,
 * and a move through terrain. Its buttons run the Map page's actions.
 */
void vd_map_notices_show(GtkBox *box, const VdMapBoard *board);
/* A new `accept` request for the side's plots: those that are selected, or else all. */
VdRequest *vd_map_notices_request_accept(const VdMapBoard *board, int side);
