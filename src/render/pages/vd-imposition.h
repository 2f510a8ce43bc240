#pragma once

#include "render/pieces/vd-card-face.h"
#include "view/vd-print-choices.h"

/*
 * Where the pieces go on a sheet, in points. Every page is upright, so that no driver has to turn
 * it. A full card is upright too (on A4, 210 mm wide); a 4 x 6 card has its long edge to the front.
 * Backs alone are placed as for the long edge.
 */

VdBox vd_page_box(VdPaperSize paper);

typedef struct {
  VdBox page;
  VdPrintLayout layout; /* VD_LAYOUT_FRONTS for pieces that have one face. */
  VdCardShape shape;
  double width; /* Of one face, on paper. */
  double height;
  double gap;
  int columns;
  int rows;
  double offset_x;
  double offset_y;
} VdImposition;

/* For a sheet of pieces. */
VdImposition vd_imposition_of(const VdPrintChoices *choices, gboolean two_faced);

typedef struct {
  VdBox box;
  gboolean turned; /* Upside down: its front edge is the box's lower one. */
} VdSlot;

/* Slots run across and then down, as the fronts are read. */
VdSlot vd_imposition_slot(const VdImposition *imposition, int slot, gboolean back);
