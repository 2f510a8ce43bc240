#pragma once

#include "gui/common/vd-open-game.h"

/*
 * The sides and players, each with the state of their phone, and apart from them the umpire's
 * remote. One of them at most is chosen. Signal: "chosen" ().
 */
#define VD_TYPE_SEAT_LIST (vd_seat_list_get_type())
G_DECLARE_FINAL_TYPE(VdSeatList, vd_seat_list, VD, SEAT_LIST, GtkBox)

void vd_seat_list_refresh(VdSeatList *self, VdOpenGame *open_game);
/* Good until the next refresh; NULL if none is chosen. */
const VdSeatInfo *vd_seat_list_get_chosen(VdSeatList *self);
