#pragma once

#include <cairo.h>
#include <glib.h>

/* Paper is measured in points, from its top left corner. */
#define VD_INCH 72.0
#define VD_MM (72.0 / 25.4)
/* Nothing is printed nearer to the edge than this, since some printers cannot reach. */
#define VD_PAPER_MARGIN 36.0

typedef cairo_rectangle_t VdBox;

static inline VdBox vd_box_inset(VdBox box, double across, double down)
{
  return (VdBox){box.x + across, box.y + down, box.width - 2 * across, box.height - 2 * down};
}

/* A box of that size with the same centre. */
static inline VdBox vd_box_centre(VdBox box, double width, double height)
{
  return vd_box_inset(box, (box.width - width) / 2, (box.height - height) / 2);
}

/* These take a strip off one edge of the box, and return the strip. */
static inline VdBox vd_box_take_top(VdBox *box, double height)
{
  box->y += height;
  box->height -= height;
  return (VdBox){box->x, box->y - height, box->width, height};
}

static inline VdBox vd_box_take_bottom(VdBox *box, double height)
{
  box->height -= height;
  return (VdBox){box->x, box->y + box->height, box->width, height};
}

static inline VdBox vd_box_take_left(VdBox *box, double width)
{
  box->x += width;
  box->width -= width;
  return (VdBox){box->x - width, box->y, width, box->height};
}

static inline VdBox vd_box_take_right(VdBox *box, double width)
{
  box->width -= width;
  return (VdBox){box->x + box->width, box->y, width, box->height};
}

static inline void vd_box_trace(cairo_t *cr, VdBox box)
{
  cairo_rectangle(cr, box.x, box.y, box.width, box.height);
}
