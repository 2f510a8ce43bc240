#pragma once

#include "base/vd-emblem-picture.h"
#include "render/vd-box.h"

/* A side's colour, and the emblem that tells it apart where colour cannot. */

typedef struct {
  double red;
  double green;
  double blue;
} VdColour;

#define VD_GREY(level) ((VdColour){(level), (level), (level)})
#define VD_BLACK VD_GREY(0)
#define VD_WHITE VD_GREY(1)

/* Reads `#rrggbb`. Anything else, and NULL, is dark grey. */
VdColour vd_colour_parse(const char *text);
/* So much of the way, from 0 to 1, towards the other colour. */
VdColour vd_colour_mix(VdColour colour, VdColour other, double share);
/* Black or white: whichever reads better on that colour. */
VdColour vd_colour_contrast(VdColour ground);
/* The colour, darkened if need be until it reads on white paper. */
VdColour vd_colour_for_paper(VdColour colour);
void vd_colour_use(cairo_t *cr, VdColour colour);

/* What a side is known by. */
typedef struct {
  VdEmblem shape;
  const VdEmblemPicture *picture; /* In place of the shape, unless it is NULL or damaged. */
  gboolean grey;
} VdSideEmblem;

/* Of a VdSide, a VdSeenSide or a VdMapSide. */
#define VD_EMBLEM_OF(side, grey) ((VdSideEmblem){(side)->emblem, (side)->picture, (grey)})

/* As large as fits the middle of the box. A shape is filled in the source colour. */
void vd_emblem_paint(cairo_t *cr, VdSideEmblem emblem, VdBox box);
/* The emblem on a rounded square of the side's colour; it reads on any ground. */
void vd_emblem_paint_badge(cairo_t *cr, VdSideEmblem emblem, VdColour colour, VdBox box);
