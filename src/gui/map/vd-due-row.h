#pragma once

#include "gui/map/vd-due-lines.h"

#include <gtk/gtk.h>

/* One line of what is due: its pieces, what the map found, and whether that is in doubt. */
#define VD_TYPE_DUE_ROW (vd_due_row_get_type())
G_DECLARE_FINAL_TYPE(VdDueRow, vd_due_row, VD, DUE_ROW, GtkBox)

/* A NULL line empties it. */
void vd_due_row_show(VdDueRow *self, const VdGame *game, const VdDueLine *line);
