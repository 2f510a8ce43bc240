#pragma once

#include "gui/common/vd-open-game.h"

/* The master list, and beside it the form of whatever is selected. */
#define VD_TYPE_ROSTER_PAGE (vd_roster_page_get_type())
G_DECLARE_FINAL_TYPE(VdRosterPage, vd_roster_page, VD, ROSTER_PAGE, AdwBin)

/* Takes a reference to the open game. */
GtkWidget *vd_roster_page_new(VdOpenGame *open_game);
