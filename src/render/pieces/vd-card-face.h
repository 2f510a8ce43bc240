#pragma once

#include "render/vd-side-style.h"

/*
 * The faces of a card, drawn from the origin with the front edge at the top. Nothing is drawn near
 * the edges, where a printer may not reach and scissors may stray.
 */

typedef enum {
  VD_CARD_WIDE, /* 6 in by 4 */
  VD_CARD_TALL, /* 8.5 in by 11 */
} VdCardShape;

static inline VdBox vd_card_box(VdCardShape shape)
{
  return shape == VD_CARD_WIDE ? (VdBox){0, 0, 6 * VD_INCH, 4 * VD_INCH}
                               : (VdBox){0, 0, 8.5 * VD_INCH, 11 * VD_INCH};
}

static inline VdBox vd_card_printed_box(VdCardShape shape)
{
  /* A tall card is the whole sheet: its back may be offset by 2 mm, also when scaled to A4. */
  const double margin = shape == VD_CARD_WIDE ? 10 : VD_PAPER_MARGIN + 8;
  return vd_box_inset(vd_card_box(shape), margin, margin);
}

/* In the place of an arm: an empty frame, for a pencil. */
#define VD_NO_SYMBOL ((VdArm)VD_N_ARMS)

/* These two are told no secret, and so can give none away. A number of 0 is left out, and so is a
 * tag of 0. A tag lies at the card's centre, so that a photograph need not know the card's size. */
void vd_card_paint_front(cairo_t *cr, const VdSideStyle *side_style, VdCardShape shape, int number,
                         int tag, VdArm arm);
void vd_card_paint_cover(cairo_t *cr, const VdSideStyle *side_style, VdCardShape shape, int number,
                         int tag);

/* The piece is one of the side's own. */
void vd_card_paint_back(cairo_t *cr, const VdSideStyle *side_style, VdCardShape shape,
                        const VdOwnPiece *piece);
