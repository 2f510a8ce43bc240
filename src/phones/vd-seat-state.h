#pragma once

#include "access/vd-json.h"
#include "phones/vd-seats.h"

/* Makes the seat's state, as README.md describes it, and hands it to the exchange. */
void vd_seat_publish(VdSeat *seat);

/* These add members to the object that is open. */
void vd_state_add_side_colours(JsonBuilder *json, VdSeat *seat, const VdSeenSide *side);
void vd_state_add_when(JsonBuilder *json, int turn, const char *time);
void vd_state_add_all_reports(JsonBuilder *json, VdSeat *seat);

/* The long lists are appended as text, each after a comma: see vd-memo.h. */
void vd_state_append_own(GString *text, VdSeat *seat, const VdView *view);
void vd_state_append_sides(GString *text, VdSeat *seat, const VdView *view);
void vd_state_append_reports(GString *text, VdSeat *seat);
