#pragma once

#include "gui/common/vd-open-game.h"

/*
 * The whole game on one screen. Signals:
 *   "chosen" ()   another piece has been chosen, or none
 *   "asking" ()   a form is about to open
 */
#define VD_TYPE_TABLE_PAGE (vd_table_page_get_type())
G_DECLARE_FINAL_TYPE(VdTablePage, vd_table_page, VD, TABLE_PAGE, AdwBin)

/* Takes a reference to the open game. */
GtkWidget *vd_table_page_new(VdOpenGame *open_game);

void vd_table_page_focus_entry(VdTablePage *self);

/* The same, with a map in place of the pieces, a panel above the ruling, and the agenda hidden. */
GtkWidget *vd_table_page_new_beside(VdOpenGame *open_game, GtkWidget *map, GtkWidget *panel);
void vd_table_page_show_parts(VdTablePage *self, gboolean ruling, gboolean agenda);

/* The id of the piece that the buttons act on; 0 for none. */
int vd_table_page_get_chosen(VdTablePage *self);
void vd_table_page_choose(VdTablePage *self, int id);
