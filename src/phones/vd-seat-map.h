#pragma once

#include "access/vd-json.h"
#include "phones/vd-seats.h"

/* The map in a seat's state: its pictures, the same in words, and the pieces that it may plot. */

void vd_state_add_map(JsonBuilder *json, VdSeat *seat, const VdView *view);

/* The game's id of the piece that the state's map lists under that `id`; 0 if there is none. */
int vd_seat_find_plottable(const VdSeat *seat, const char *id);
