#pragma once

#include "gui/common/vd-open-game.h"
#include "gui/roster/vd-roster-lines.h"

/*
 * The master list. Signals:
 *   "chosen" (const VdRosterLine *place)   the user has selected a line
 *   "activated" ()                    and wants to edit it
 */
#define VD_TYPE_ROSTER_LIST (vd_roster_list_get_type())
G_DECLARE_FINAL_TYPE(VdRosterList, vd_roster_list, VD, ROSTER_LIST, GtkBox)

/* Brings the lines up to date, and selects this place if it is among them. */
void vd_roster_list_show(VdRosterList *self, VdOpenGame *open_game, const char *search,
                         VdRosterLine selected);
/* Scrolls to the selected line, and gives it the focus if asked. */
void vd_roster_list_reveal(VdRosterList *self, gboolean focus);

/* The first piece listed; the guide if there is none. */
VdRosterLine vd_roster_list_first_piece(VdRosterList *self);
/* The line to select when this one, and those that it heads, are deleted. */
VdRosterLine vd_roster_list_neighbour(VdRosterList *self, VdRosterLine place);
