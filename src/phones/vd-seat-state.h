#pragma once

#include "access/vd-json.h"
#include "phones/vd-seats.h"

/* Makes the seat's state, as README.md describes it, and hands it to the exchange. */
void vd_seat_publish(VdSeat *seat);

/* Its parts. Each adds members to the object that is open. */
void vd_state_add_livery(JsonBuilder *json, const VdSeenSide *side);
void vd_state_add_own(JsonBuilder *json, VdSeat *seat, const VdView *view);
void vd_state_add_sides(JsonBuilder *json, VdSeat *seat, const VdView *view);
void vd_state_add_reports(JsonBuilder *json, VdSeat *seat, gboolean all);
