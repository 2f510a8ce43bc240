#pragma once

#include "gui/map/vd-board-canvas.h"

/*
 * Reads photographs of the table, and shows on the canvas and in a list what they would change.
 * Nothing is changed until the umpire accepts, which is one ruling: a piece that is dragged
 * meanwhile only corrects the review. Signal: "done" (), after which it is to be dropped.
 */
#define VD_TYPE_REVIEW_PANEL (vd_review_panel_get_type())
G_DECLARE_FINAL_TYPE(VdReviewPanel, vd_review_panel, VD, REVIEW_PANEL, GtkBox)

/* Refused unless the holder of the laptop may see all, and the game has a map. */
GtkWidget *vd_review_panel_new(VdMapBoard *board, VdBoardCanvas *canvas, gboolean keep_picture,
                               GError **error);
/* It is combined with those before it. */
void vd_review_panel_add(VdReviewPanel *self, GBytes *file);
gboolean vd_review_panel_keeps_picture(VdReviewPanel *self);
