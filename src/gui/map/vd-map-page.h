#pragma once

#include "gui/map/vd-board-canvas.h"

/* The map, beside a Table page's line, forms and ruling. It is played on, or drawn. */
#define VD_TYPE_MAP_PAGE (vd_map_page_get_type())
G_DECLARE_FINAL_TYPE(VdMapPage, vd_map_page, VD, MAP_PAGE, AdwBin)

/* Takes a reference to the open game. A map with no ground yet opens for drawing. */
GtkWidget *vd_map_page_new(VdOpenGame *open_game);

void vd_map_page_focus_entry(VdMapPage *self);
gboolean vd_map_page_is_drawing(VdMapPage *self);

/* Both are borrowed. */
VdBoardCanvas *vd_map_page_get_canvas(VdMapPage *self);
VdMapBoard *vd_map_page_get_board(VdMapPage *self);

/* Reads a photograph of the table, for the umpire to review together with any before it. */
void vd_map_page_add_photograph(VdMapPage *self, GBytes *file);
