#pragma once

#include "render/pages/vd-imposition.h"
#include "view/vd-paper.h"

/* Pages of cards, covers, markers or counters, to be cut apart. */

/* Cards have two faces, and so have the markers of the set of 40. */
gboolean vd_piece_is_two_faced(VdSheet what, gboolean set_of_40);

/* One face, from the origin, at the imposition's size. */
void vd_piece_paint(cairo_t *cr, const VdSideStyle *side_style, const VdPrintChoices *choices,
                    const VdImposition *imposition, const VdOwnPiece *piece, gboolean back);

int vd_piece_sheet_count(const VdPaper *paper, const VdImposition *imposition);
/* One side of a sheet. A sheet that folds has both faces on its front. */
void vd_piece_sheet_paint(cairo_t *cr, const VdPaper *paper, const VdPrintChoices *choices,
                          const VdImposition *imposition, int sheet, gboolean back);
