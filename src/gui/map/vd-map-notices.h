#pragma once

#include "gui/map/vd-map-board.h"

/*
 * What waits for the actor on the map, a row for each: a side that is not laid out, players' plots,
 * and a move through terrain. Its buttons run the Map page's actions.
 */
void vd_map_notices_show(GtkBox *box, const VdMapBoard *board);
