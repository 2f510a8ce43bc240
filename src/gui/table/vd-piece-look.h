#pragma once

#include "base/vd-terms.h"

#include <gtk/gtk.h>

/* A piece's row is drawn: made of labels, 80 rows took three times as long as the rest of launch.
 */
typedef struct {
  int number; /* 0 if it has none. */
  VdState state;
  int ticks;
  char *name;
  gboolean dummy;
  char *known; /* The second line; NULL for none. */
  char *distances;
  gboolean due; /* It is worth measuring again. */
} VdPieceLook;

/* In the row's own colour and its parent's font. */
void vd_piece_look_paint(const VdPieceLook *look, GtkWidget *row, GtkSnapshot *snapshot);
