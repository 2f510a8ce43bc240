#pragma once

#include "gui/map/vd-map-board.h"

/*
 * What the map calls for, the marginal lines first. The umpire may put his own word in place of
 * any line's. That waits here until all are ruled on together, since a dummy that is found out
 * still sees the others in the same instant (M8). It hides itself while nothing is due.
 */
#define VD_TYPE_DUE_PANEL (vd_due_panel_get_type())
G_DECLARE_FINAL_TYPE(VdDuePanel, vd_due_panel, VD, DUE_PANEL, GtkBox)

void vd_due_panel_set_board(VdDuePanel *self, VdMapBoard *board);

/* Rules on all that is not in doubt. If only marginal lines are left, it opens the first. */
void vd_due_panel_rule(VdDuePanel *self);
