#pragma once

#include "game/model/vd-game.h"

#include <gtk/gtk.h>

/* One side on the Table page: its name, a tally, and its pieces in columns. */
#define VD_TYPE_SIDE_PIECES (vd_side_pieces_get_type())
G_DECLARE_FINAL_TYPE(VdSidePieces, vd_side_pieces, VD, SIDE_PIECES, GtkBox)

/* No more than this many are listed; a line under them says so. */
enum { VD_MOST_LISTED = 80 };

typedef struct {
  guint columns;
  gboolean roomy; /* Each piece has two lines. */
} VdPieceLayout;

/* The tally is of all the side's pieces, and the rows are for those listed. */
void vd_side_pieces_show(VdSidePieces *self, const VdGame *game, const VdSide *side,
                         const GPtrArray *listed, VdPieceLayout layout);

/* Marks that piece's row, and no other. Returns the row, or NULL if it is not listed here. */
GtkWidget *vd_side_pieces_mark(VdSidePieces *self, int id);
