#include "gui/map/vd-board-canvas-private.h"

#include <math.h>

void vd_board_canvas_use_ink(const VdBoardCanvas *self, cairo_t *cr, VdMapInk ink, double alpha)
{
  /* On a light map, and on a dark one. */
  static const guint32 INKS[][2] = {
      [VD_INK_SELECTED] = {0x1c71d8, 0x78aeed}, [VD_INK_CLEAR] = {0x12703f, 0x8ff0a4},
      [VD_INK_BLOCKED] = {0xc01c28, 0xff7b63},  [VD_INK_RING] = {0xb35400, 0xffbe6f},
      [VD_INK_PAPER] = {0xffffff, 0x1e1e1e},
  };
  const guint32 rgb = INKS[ink][self->frame.look == VD_MAP_DARK];
  cairo_set_source_rgba(cr, (rgb >> 16) / 255.0, (rgb >> 8 & 0xff) / 255.0, (rgb & 0xff) / 255.0,
                        alpha);
}

void vd_board_canvas_stroke(const VdBoardCanvas *self, cairo_t *cr, VdMapInk ink, double width,
                            gboolean dashed)
{
  static const double DASHES[] = {7, 5};
  vd_board_canvas_use_ink(self, cr, ink, 1);
  cairo_set_line_width(cr, width);
  cairo_set_dash(cr, DASHES, dashed ? G_N_ELEMENTS(DASHES) : 0, 0);
  cairo_stroke(cr);
  cairo_set_dash(cr, NULL, 0, 0);
}

static void line_to(const VdBoardCanvas *self, cairo_t *cr, VdPoint point)
{
  const VdPoint device = vd_map_to_device(&self->frame, point);
  cairo_line_to(cr, device.x, device.y);
}

void vd_board_canvas_trace_line(const VdBoardCanvas *self, cairo_t *cr, VdPoint from, VdPoint to)
{
  cairo_new_sub_path(cr);
  line_to(self, cr, from);
  line_to(self, cr, to);
}

void vd_board_canvas_trace_points(const VdBoardCanvas *self, cairo_t *cr, const GArray *points,
                                  gboolean closed)
{
  cairo_new_sub_path(cr);
  for (guint i = 0; i < points->len; i++)
    line_to(self, cr, g_array_index(points, VdPoint, i));
  if (closed)
    cairo_close_path(cr);
}

void vd_board_canvas_trace_ring(const VdBoardCanvas *self, cairo_t *cr,
                                const VdFootprint *footprint, double distance)
{
  VdPoint corners[4];
  vd_footprint_corners(footprint, corners);
  const double radius = distance + (footprint->round ? footprint->width / 2 : 0);
  cairo_new_sub_path(cr);
  for (int i = 0; i < 4; i++) {
    const VdPoint at =
        vd_map_to_device(&self->frame, footprint->round ? footprint->centre : corners[i]);
    const double start = footprint->facing * G_PI / 180 + G_PI + i * G_PI_2;
    cairo_arc(cr, at.x, at.y, radius * self->frame.scale, start, start + G_PI_2);
  }
  cairo_close_path(cr);
}

void vd_board_canvas_paint_handle(const VdBoardCanvas *self, cairo_t *cr, VdPoint at, double radius,
                                  gboolean filled)
{
  const VdPoint device = vd_map_to_device(&self->frame, at);
  cairo_new_path(cr);
  cairo_arc(cr, device.x, device.y, radius, 0, 2 * G_PI);
  vd_board_canvas_use_ink(self, cr, filled ? VD_INK_SELECTED : VD_INK_PAPER, 1);
  cairo_fill_preserve(cr);
  vd_board_canvas_stroke(self, cr, VD_INK_SELECTED, 1.5, FALSE);
}
