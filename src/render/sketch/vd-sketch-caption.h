#pragma once

#include "render/text/vd-label.h"
#include "view/vd-sketch.h"

/*
 * The names on a sketch. Laying out a sketch tries each name at many sizes and widths, so a name
 * is broken and measured once, in ems, and kept: the search is then plain arithmetic.
 */

enum { VD_CAPTION_MAX_LINES = 4 };

typedef struct {
  char *text;
  VdFace face;
  int max_lines;                       /* The most that it can be broken into. */
  double widths[VD_CAPTION_MAX_LINES]; /* Indexed by the number of lines, less one. */
} VdCaption;

/* Cached, and good until the next vd_caption_tidy(). */
VdCaption *vd_caption_get(const char *text, VdFace face);
/* Forgets all captions, if there are many. Call it only while none is in use. */
void vd_caption_tidy(void);

/* In ems, when broken as evenly as can be into that many lines. */
double vd_caption_width(const VdCaption *caption, int lines);
/* The fewest lines that are no wider than this many ems; the most, if none will do. */
int vd_caption_lines_for(const VdCaption *caption, double ems);

/* From the top at y. Each line starts at x, is centred there or ends there. */
void vd_caption_paint(const VdCaption *caption, cairo_t *cr, double x, double y, double size,
                      int lines, VdAlign across);

/* No name is ever set smaller, in points. */
#define VD_SKETCH_SMALLEST_TEXT 5.5

typedef struct {
  VdCaption *caption; /* NULL if there was no room for it. */
  VdExtent box;
  double size;
  int lines;
  VdAlign across;
  gboolean upright; /* It reads from the bottom up. */
  double leader;    /* The length of the line that leads up to its symbol; 0 for none. */
} VdSketchLabel;
