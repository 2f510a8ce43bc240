#pragma once

#include "render/vd-side-style.h"

/* Markers, and the counters that stand in for cards. None is told whether its piece is real. */

typedef enum {
  VD_TOKEN_MARKER,    /* Colour, emblem and number. */
  VD_TOKEN_TOP,       /* Of the set of 40: the side alone. */
  VD_TOKEN_UNDERSIDE, /* Of the set of 40: emblem and number. */
  VD_TOKEN_COUNTER,   /* It has no symbol, since its card may be a covered one. */
  VD_TOKEN_LABEL,     /* To stick on a piece. Like a counter, but it always has a tag. */
} VdTokenFace;

/* A round base is as large as fits the box. A number or a tag of 0 is left out. */
void vd_token_paint(cairo_t *cr, const VdSideStyle *side_style, VdTokenFace face, int number,
                    int tag, VdBox base, gboolean round);
