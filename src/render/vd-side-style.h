#pragma once

#include "render/text/vd-label.h"
#include "render/vd-emblem.h"
#include "view/vd-view.h"

/* What all the sheets of one reader share: the side's name, emblem and inks. It borrows the view.
 */
typedef struct {
  const VdView *view;     /* May be NULL. */
  const VdSeenSide *side; /* NULL on a sheet that is no side's. */
  VdSideEmblem emblem;
  gboolean black_and_white;
  VdColour ground; /* For bands and badges. */
  VdColour on_ground;
  VdColour ink;  /* For rules and type on white. */
  VdColour tint; /* Pale enough to write on. */
} VdSideStyle;

#define VD_TEXT_GREY VD_GREY(0.33)
#define VD_RULE_GREY VD_GREY(0.68)

VdSideStyle vd_side_style_of(const VdView *view, gboolean black_and_white);

void vd_fill_box(cairo_t *cr, VdBox box, VdColour colour);
void vd_stroke(cairo_t *cr, VdColour colour, double width);

/* These add to the path. Writing lines are `pitch` apart, and the last is the box's lower edge. */
void vd_trace_line(cairo_t *cr, double x, double y, double across, double down);
void vd_trace_writing_lines(cairo_t *cr, VdBox box, double pitch);
/* A triangle that points up. */
void vd_trace_pointer(cairo_t *cr, VdBox box);

/* Tick boxes, in fives. The pitch is a box and the gap after it. */
double vd_tick_boxes_width(int in_a_row, double pitch);
void vd_trace_tick_boxes(cairo_t *cr, double x, double y, double pitch, int in_a_row, int count,
                         int crossed);
