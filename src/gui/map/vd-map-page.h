#pragma once

#include "gui/map/vd-board-canvas.h"

/*
 * The map, beside a Table page's line, forms and ruling. It is played on, or drawn. Signal:
 *   "photograph" (GBytes *file)   a picture was dropped or pasted while the map is played on;
 *                                 with no handler, it is offered for tracing
 */
#define VD_TYPE_MAP_PAGE (vd_map_page_get_type())
G_DECLARE_FINAL_TYPE(VdMapPage, vd_map_page, VD, MAP_PAGE, AdwBin)

/* Takes a reference to the open game. A map with no ground yet opens for drawing. */
GtkWidget *vd_map_page_new(VdOpenGame *open_game);

void vd_map_page_focus_entry(VdMapPage *self);
gboolean vd_map_page_is_drawing(VdMapPage *self);

/* Both are borrowed. */
VdBoardCanvas *vd_map_page_get_canvas(VdMapPage *self);
VdMapBoard *vd_map_page_get_board(VdMapPage *self);

/* Shows a panel in place of what is due and the ruling, until NULL takes it away. */
void vd_map_page_set_panel(VdMapPage *self, GtkWidget *panel);
