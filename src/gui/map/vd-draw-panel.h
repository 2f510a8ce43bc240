#pragma once

#include "gui/map/vd-map-board.h"

/*
 * The kinds of ground to draw, and the selected ground's name, kind, level, side and width, which
 * save themselves. It runs `map.focus` when the keys should go back to the map.
 */
#define VD_TYPE_DRAW_PANEL (vd_draw_panel_get_type())
G_DECLARE_FINAL_TYPE(VdDrawPanel, vd_draw_panel, VD, DRAW_PANEL, GtkBox)

GtkWidget *vd_draw_panel_new(VdMapBoard *board);
void vd_draw_panel_focus_name(VdDrawPanel *self);
