#pragma once

#include "gui/common/vd-open-game.h"

/* Where the umpire types the ride of one waiting dispatch, as on the quick-entry line. */
#define VD_TYPE_RIDE_ENTRY (vd_ride_entry_get_type())
G_DECLARE_FINAL_TYPE(VdRideEntry, vd_ride_entry, VD, RIDE_ENTRY, GtkBox)

/* What is typed stays while the dispatch is the same. With 0 it is hidden. The game is borrowed. */
void vd_ride_entry_offer(VdRideEntry *self, VdOpenGame *open_game, int dispatch);
/* Rules as if this had been typed: a ride, `now` or `lost`. */
void vd_ride_entry_give(VdRideEntry *self, const char *words);
