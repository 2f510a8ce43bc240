/*
 * Trees, houses, reeds and the like. They stand on a lattice that is fixed to the table's corner.
 * A small mask says which kind of ground is uppermost at each place, and is blank near edges,
 * roads and names. So no sign is cut in half, and their number depends on the size of the picture
 * and not on that of the map.
 */

#include "render/map/vd-map-labels.h"
#include "render/map/vd-map-land.h"

#include "base/vd-each.h"

#include <math.h>

/* In points. */
static const double CELL = 1.5;
static const double CLEARANCE = 2.6;
enum { MOST_CELLS = 4000 }; /* A side. */

static const struct {
  double pitch;
  double scatter;  /* As a share of the pitch. */
  double solidity; /* How much ink its inside has; below 0 it has no inside. */
} SIGNS[VD_N_SIGNS] = {
    [VD_SIGN_HOUSE] = {6.2, 0.25, 1},    [VD_SIGN_BUSH] = {13, 0.55, 0.15},
    [VD_SIGN_TREE] = {10.5, 0.45, 0.22}, [VD_SIGN_FIR] = {8, 0.4, 0.6},
    [VD_SIGN_FRUIT_TREE] = {7, 0, 0.6},  [VD_SIGN_SLOPE] = {5, 0, -1},
    [VD_SIGN_ROCK] = {9, 0.55, -1},      [VD_SIGN_SAND] = {4.5, 0.8, 1},
    [VD_SIGN_WAVE] = {14, 0.4, -1},      [VD_SIGN_REEDS] = {11, 0.35, -1},
    [VD_SIGN_CROP] = {6.5, 0, -1},
};

static void trace_crown(cairo_t *cr, double radius, int lobes)
{
  cairo_new_sub_path(cr);
  for (int i = 0; i < lobes; i++) {
    const double angle = 2 * G_PI * i / lobes;
    cairo_arc(cr, radius * 0.66 * cos(angle), radius * 0.66 * sin(angle), radius * 0.37,
              angle - 1.6, angle + 1.6);
  }
  cairo_close_path(cr);
}

static void trace_through(cairo_t *cr, const VdPoint *points, gsize count)
{
  cairo_new_sub_path(cr);
  for (gsize i = 0; i < count; i++)
    cairo_line_to(cr, points[i].x, points[i].y);
}

/* Round the origin. Chance, from 0 to 1, makes one differ from the next. */
static void trace_sign(cairo_t *cr, VdLandSign sign, double chance)
{
  switch (sign) {
  case VD_SIGN_HOUSE:
    cairo_rotate(cr, (chance < 0.5 ? 0 : G_PI_2) + (chance - 0.5) * 0.5);
    cairo_rectangle(cr, -2.1, -1.2, 3.6 + chance, 2.4);
    break;
  case VD_SIGN_BUSH:
    vd_map_trace_disc(cr, (VdPoint){0, 0}, 1.4 + chance * 0.6);
    break;
  case VD_SIGN_TREE:
    cairo_rotate(cr, chance * 5);
    trace_crown(cr, 2.6 + chance * 0.9, 6);
    break;
  case VD_SIGN_FIR:
    trace_through(cr, (const VdPoint[]){{0, -3}, {2, 2.2}, {-2, 2.2}}, 3);
    cairo_close_path(cr);
    break;
  case VD_SIGN_FRUIT_TREE:
    vd_map_trace_disc(cr, (VdPoint){0, -0.6}, 1.4);
    vd_trace_line(cr, 0, 0.8, 0, 1.5);
    break;
  case VD_SIGN_SLOPE:
    vd_trace_line(cr, -1.5, 1.8, 3, -3.6);
    break;
  case VD_SIGN_ROCK:
    trace_through(cr, (const VdPoint[]){{-2.6, 1}, {-1, -1.3}, {0.3, 0.6}, {1.3, -0.4}, {2.5, 1}},
                  chance < 0.5 ? 3 : 5);
    break;
  case VD_SIGN_SAND:
    cairo_rectangle(cr, 0, 0, 0.3, 0.3);
    break;
  case VD_SIGN_WAVE:
    cairo_move_to(cr, -3, 0);
    cairo_curve_to(cr, -0.5, -2.2, 0.5, 2.2, 3, 0);
    break;
  case VD_SIGN_REEDS:
    vd_trace_line(cr, -3, 1.4, 6, 0);
    for (int reed = -1; reed <= 1; reed++)
      vd_trace_line(cr, reed, 0.6, reed * 0.9, reed == 0 ? -3 : -2.2);
    break;
  default:
    vd_trace_line(cr, -0.7, -1.1, 0, 2.2);
    vd_trace_line(cr, 0.7, -1.1, 0, 2.2);
  }
}

static void trace_sign_at(cairo_t *cr, VdLandSign sign, VdPoint at, double chance)
{
  cairo_matrix_t matrix;
  cairo_get_matrix(cr, &matrix);
  cairo_translate(cr, at.x, at.y);
  trace_sign(cr, sign, chance);
  cairo_set_matrix(cr, &matrix);
}

static void ink_signs(const VdMapCanvas *canvas, const VdGround *ground)
{
  const double solidity = SIGNS[vd_land_style(ground->kind)->sign].solidity;
  const VdColour fill = vd_land_fill(canvas, ground);
  const VdColour ink = vd_land_ink(canvas, ground);
  if (solidity >= 0) {
    vd_colour_use(canvas->cr, vd_colour_mix(fill, ink, solidity));
    cairo_fill_preserve(canvas->cr);
  }
  cairo_set_line_cap(canvas->cr, CAIRO_LINE_CAP_BUTT);
  cairo_set_line_join(canvas->cr, CAIRO_LINE_JOIN_BEVEL);
  vd_stroke(canvas->cr, vd_colour_mix(fill, ink, solidity < 1 ? 0.8 : 1), 0.45);
}

void vd_land_paint_sign(const VdMapCanvas *canvas, const VdGround *ground, VdPoint at)
{
  const VdLandSign sign = vd_land_style(ground->kind)->sign;
  if (sign == VD_SIGN_NONE)
    return;
  trace_sign_at(canvas->cr, sign, at, 0.55);
  ink_signs(canvas, ground);
}

/* From 0 to 1, and always the same for one place. */
static double chance_at(int column, int row, guint32 purpose)
{
  guint32 hash = (guint32)column * 0x9e3779b1U ^ (guint32)row * 0x85ebca77U ^ purpose * 0xc2b2ae3dU;
  hash = (hash ^ hash >> 15) * 0x2c1b3c6dU;
  hash = (hash ^ hash >> 12) * 0x297a2d39U;
  return (hash ^ hash >> 15) / (double)G_MAXUINT32;
}

static void mark(const VdMapCanvas *canvas, cairo_t *cr, const VdGround *ground)
{
  const VdLandStyle *style = vd_land_style(ground->kind);
  if (ground->kind == VD_GROUND_HILL || style->edge == VD_EDGE_BOUNDARY)
    return;
  const double width = ground->width > 0 ? vd_land_width(canvas, ground) : 0;
  vd_map_trace_ground(cr, ground, &canvas->frame);
  if (width == 0) {
    cairo_set_source_rgba(cr, 0, 0, 0, style->sign / 255.0);
    cairo_fill_preserve(cr);
  }
  cairo_set_source_rgba(cr, 0, 0, 0, 0);
  cairo_set_line_width(cr, width + 2 * CLEARANCE);
  cairo_stroke_preserve(cr);
  if (width > 2 * CLEARANCE) {
    cairo_set_source_rgba(cr, 0, 0, 0, style->sign / 255.0);
    cairo_set_line_width(cr, width - 2 * CLEARANCE);
    cairo_stroke_preserve(cr);
  }
  cairo_new_path(cr);
}

/* A new surface that covers the box. Each cell holds a VdLandSign. */
static cairo_surface_t *make_mask(const VdMapCanvas *canvas, const GPtrArray *grounds, VdBox box)
{
  cairo_surface_t *mask = cairo_image_surface_create(CAIRO_FORMAT_A8, (int)(box.width / CELL) + 1,
                                                     (int)(box.height / CELL) + 1);
  cairo_t *cr = cairo_create(mask);
  cairo_scale(cr, 1 / CELL, 1 / CELL);
  cairo_translate(cr, -box.x, -box.y);
  cairo_set_antialias(cr, CAIRO_ANTIALIAS_NONE);
  cairo_set_operator(cr, CAIRO_OPERATOR_SOURCE);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_BEVEL);
  VD_EACH (const VdGround, ground, grounds)
    mark(canvas, cr, ground);
  cairo_set_source_rgba(cr, 0, 0, 0, 0);
  for (guint i = 0; i < canvas->labels->len; i++) {
    vd_map_label_trace(cr, &g_array_index(canvas->labels, VdMapLabel, i));
    cairo_fill(cr);
  }
  cairo_destroy(cr);
  cairo_surface_flush(mask);
  return mask;
}

static void scatter(const VdMapCanvas *canvas, const VdGround *ground, cairo_surface_t *mask,
                    VdBox box)
{
  const VdLandSign sign = vd_land_style(ground->kind)->sign;
  const double pitch = SIGNS[sign].pitch;
  const double stray = SIGNS[sign].scatter;
  const VdPoint origin = canvas->frame.origin;
  const guchar *cells = cairo_image_surface_get_data(mask);
  const gsize stride = (gsize)cairo_image_surface_get_stride(mask);
  const int first_row = (int)floor((box.y - origin.y) / pitch);
  const int first_column = (int)floor((box.x - origin.x) / pitch);
  for (int row = first_row; row <= first_row + (int)(box.height / pitch) + 1; row++) {
    const double shift = row % 2 != 0 && sign != VD_SIGN_FRUIT_TREE ? 0.5 : 0;
    for (int column = first_column; column <= first_column + (int)(box.width / pitch) + 1;
         column++) {
      const VdPoint at = {origin.x +
                              (column + shift + (chance_at(column, row, 1) - 0.5) * stray) * pitch,
                          origin.y + (row + (chance_at(column, row, 2) - 0.5) * stray) * pitch};
      const double x = at.x - box.x;
      const double y = at.y - box.y;
      if (x >= 0 && y >= 0 && x < box.width && y < box.height &&
          cells[(gsize)(y / CELL) * stride + (gsize)(x / CELL)] == sign)
        trace_sign_at(canvas->cr, sign, at, chance_at(column, row, 3));
    }
    ink_signs(canvas, ground);
  }
}

/* The part of the table that is in sight, in whole cells from the table's corner. */
static VdBox box_in_sight(const VdMapCanvas *canvas)
{
  const VdBox table = canvas->table;
  const VdBox visible = canvas->visible;
  const double x = table.x + floor(MAX(visible.x - table.x, 0) / CELL) * CELL;
  const double y = table.y + floor(MAX(visible.y - table.y, 0) / CELL) * CELL;
  return (VdBox){
      x, y, MIN(MIN(table.x + table.width, visible.x + visible.width) - x, MOST_CELLS * CELL),
      MIN(MIN(table.y + table.height, visible.y + visible.height) - y, MOST_CELLS * CELL)};
}

void vd_land_paint_signs(const VdMapCanvas *canvas, const GPtrArray *grounds)
{
  const VdBox box = box_in_sight(canvas);
  if (box.width <= 0 || box.height <= 0)
    return;
  cairo_surface_t *mask = make_mask(canvas, grounds, box);
  gboolean done[VD_N_SIGNS] = {[VD_SIGN_NONE] = TRUE};
  VD_EACH (const VdGround, ground, grounds) {
    const VdLandSign sign = vd_land_style(ground->kind)->sign;
    if (!done[sign] && cairo_surface_status(mask) == CAIRO_STATUS_SUCCESS)
      scatter(canvas, ground, mask, box);
    done[sign] = TRUE;
  }
  cairo_surface_destroy(mask);
}
