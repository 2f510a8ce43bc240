#pragma once

#include "gui/map/vd-map-board.h"
#include "render/map/vd-map-frame.h"

/*
 * The map that the board holds, with its tools. Signals:
 *   "paint-over" (cairo_t *cr, const VdMapFrame *frame)   all else has been painted
 *   "hint" (const char *text)   what is under the pointer, or what the tool will do
 *   "wants-name" ()             the selected ground is to be named
 */
#define VD_TYPE_BOARD_CANVAS (vd_board_canvas_get_type())
G_DECLARE_FINAL_TYPE(VdBoardCanvas, vd_board_canvas, VD, BOARD_CANVAS, GtkWidget)

/* Once. It takes a reference. */
void vd_board_canvas_set_board(VdBoardCanvas *self, VdMapBoard *board);

/* A picture of the whole table, north up, to show beneath the pieces; or NULL. It is copied. */
void vd_board_canvas_set_backdrop(VdBoardCanvas *self, const GdkPixbuf *picture);
/* With no backdrop, whether to show the game's last photograph, or the picture that is traced. */
void vd_board_canvas_show_picture(VdBoardCanvas *self, gboolean shown);

void vd_board_canvas_zoom(VdBoardCanvas *self, double factor);
void vd_board_canvas_fit(VdBoardCanvas *self);
/* Where that point of the table is in the widget. */
VdPoint vd_board_canvas_locate(VdBoardCanvas *self, VdPoint point);

/* Drops what is half done, or else the tool, or else the selection. FALSE if there was none. */
gboolean vd_board_canvas_escape(VdBoardCanvas *self);
