#pragma once

#include "gui/roster/vd-roster-lines.h"

#include <gtk/gtk.h>

/* One line of the master list. */
#define VD_TYPE_ROSTER_ROW (vd_roster_row_get_type())
G_DECLARE_FINAL_TYPE(VdRosterRow, vd_roster_row, VD, ROSTER_ROW, GtkBox)

void vd_roster_row_show(VdRosterRow *self, const VdGame *game, VdRosterLine place);
