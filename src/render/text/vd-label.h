#pragma once

#include "render/text/vd-lettering.h"

/*
 * Plain text in the source colour, sized in user units (points, on paper). It wraps or shrinks to
 * its box, and is never cut off. Every function takes a NULL text as an empty one.
 */

/* The height of a line, as a multiple of the size. */
#define VD_LINE_HEIGHT 1.2

typedef enum { VD_ALIGN_START, VD_ALIGN_CENTRE, VD_ALIGN_END } VdAlign;

typedef struct {
  VdFace face;
  double size; /* The largest. */
  VdAlign across;
  VdAlign down;
} VdLabelStyle;

/* Of the text at the style's size, unwrapped. */
double vd_label_width(const char *text, VdLabelStyle style);
/* How many lines it takes at the style's size, wrapped to that width. */
int vd_label_count_lines(const char *text, VdLabelStyle style, double width);
/* The size at which vd_label_draw() would set it in such a box. */
double vd_label_fit(const char *text, VdLabelStyle style, double width, double height);

void vd_label_draw(cairo_t *cr, const char *text, VdLabelStyle style, VdBox box);
/* Unwrapped and at full size. The style's alignment says which point of the text lies at x, y. */
void vd_label_draw_at(cairo_t *cr, const char *text, VdLabelStyle style, double x, double y);
/* The same, wrapped at that many ems. */
void vd_label_draw_wrapped_at(cairo_t *cr, const char *text, VdLabelStyle style, double ems,
                              double x, double y);
/* Only adds the outlines of its letters to the path. */
void vd_label_trace_wrapped_at(cairo_t *cr, const char *text, VdLabelStyle style, double ems,
                               double x, double y);
/* For text that runs over pages: at full size, as many lines from `first` on as the box holds. */
void vd_label_draw_lines(cairo_t *cr, const char *text, VdLabelStyle style, VdBox box, int first);
