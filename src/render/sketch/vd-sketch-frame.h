#pragma once

#include "view/vd-sketch.h"

#include <cairo.h>

/* How the ground lies on the paper, which is measured in points. */
typedef struct {
  VdExtent field;  /* The part of the paper that shows ground. */
  double scale;    /* Points to a yard. */
  double stretch;  /* From 1 up: the waves are drawn so much farther apart, to make room. */
  double widening; /* From 1 up: and so are neighbours in a wave. */
  double x;        /* The middle of the front edge. */
  double y;
  double largest_text;
} VdSketchFrame;

/* The height of the strip that marks the front edge, and the width of the waves' numbers. */
double vd_sketch_frame_margin(const VdSketchFrame *frame);
/* The part of the field that words may take: off the waves' numbers, and clear of a border. */
VdExtent vd_sketch_frame_writable(const VdSketchFrame *frame);
/* The width of a symbol's lines. */
double vd_sketch_frame_line(const VdSketchFrame *frame);

/* The ground, with room behind it for the names of the last of so many waves. */
VdExtent vd_sketch_ground_with_bands(VdExtent ground, int waves);
/* The frame that fits that into the box, with type of a size that suits the box. */
VdSketchFrame vd_sketch_frame_for(VdExtent ground, int waves, cairo_rectangle_t box);
/* The largest frame that shows all of this ground in the paper, with the front edge at the top. */
VdSketchFrame vd_sketch_frame_fit(VdExtent ground, VdExtent paper, double largest_text);
/* Stretches the waves down the field, as far as there is room for this ground. */
VdSketchFrame vd_sketch_frame_stretch(VdSketchFrame frame, VdExtent ground);
/* Widens it across the field in the same way, so that names have room. */
VdSketchFrame vd_sketch_frame_widen(VdSketchFrame frame, VdExtent ground);

VdPoint vd_sketch_frame_point(const VdSketchFrame *frame, VdPoint ground);
VdExtent vd_sketch_frame_map(const VdSketchFrame *frame, VdExtent ground);
/* The upright box around its symbol, which is never stretched. */
VdExtent vd_sketch_frame_symbol(const VdSketchFrame *frame, const VdComponent *component);
/* Whether its symbol, as it is turned, lies over any of this part of the paper. */
gboolean vd_sketch_frame_covers(const VdSketchFrame *frame, const VdComponent *component,
                                VdExtent box);
