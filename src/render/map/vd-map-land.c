#include "render/map/vd-map-land.h"

#include "base/vd-each.h"

#include <math.h>

/* In points. Past so much edge in sight, leaves and hachures would be slow and run together. */
static const double MOST_ORNAMENT = 60000;
/* What an edge costs where it runs on out of sight, as a share. */
static const double UNSEEN_COST = 0.02;
static const double LINE = 0.6;
static const double LEAF = 4.2;
static const double HACHURE_PITCH = 2.4;

void vd_map_trace_ground(cairo_t *cr, const VdGround *ground, const VdMapFrame *frame)
{
  const guint count = vd_ground_count(ground);
  VdPoint last = {0, 0};
  cairo_new_sub_path(cr);
  for (guint i = 0; i < count; i++) {
    const VdPoint at = vd_map_to_device(frame, vd_ground_corner(ground, i));
    /* Corners closer than a line is wide cannot be seen, and there may be thousands. */
    if (i > 0 && i + 1 < count && fabs(at.x - last.x) + fabs(at.y - last.y) < frame->pen)
      continue;
    cairo_line_to(cr, at.x, at.y);
    last = at;
  }
  if (ground->width == 0)
    cairo_close_path(cr);
}

static void stroke(const VdMapCanvas *canvas, const VdGround *ground, VdColour colour, double width,
                   double on, double off)
{
  const gboolean dashed = on > 0;
  cairo_set_line_cap(canvas->cr, dashed ? CAIRO_LINE_CAP_BUTT : CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(canvas->cr, dashed ? CAIRO_LINE_JOIN_BEVEL : CAIRO_LINE_JOIN_ROUND);
  vd_map_trace_ground(canvas->cr, ground, &canvas->frame);
  vd_map_stroke_dashed(canvas->cr, colour, width, on, off);
}

static void stroke_dots(const VdMapCanvas *canvas, const VdGround *ground, VdColour colour,
                        double size, double apart)
{
  stroke(canvas, ground, colour, size, 0, apart);
}

static VdBox box_between(VdPoint a, VdPoint b)
{
  return (VdBox){MIN(a.x, b.x), MIN(a.y, b.y), fabs(a.x - b.x), fabs(a.y - b.y)};
}

static double body_width(const VdMapCanvas *canvas, const VdGround *ground)
{
  return ground->width > 0 ? vd_land_width(canvas, ground) : 0;
}

/* Strokes across the edge, long and short by turns, that reach so far beyond `clear` each way. */
static void paint_hachures(const VdMapCanvas *canvas, const VdGround *ground, double clear,
                           double reach)
{
  const guint count = vd_ground_count(ground);
  double next = 0;
  guint drawn = 0;
  for (guint i = ground->width > 0 ? 1 : 0; i < count; i++) {
    const VdPoint a =
        vd_map_to_device(&canvas->frame, vd_ground_corner(ground, (i + count - 1) % count));
    const VdPoint b = vd_map_to_device(&canvas->frame, vd_ground_corner(ground, i));
    const double length = vd_point_distance(a, b);
    const guint strokes = (guint)MAX(ceil((length - next) / HACHURE_PITCH), 0);
    const guint shown = vd_box_overlaps(box_between(a, b), canvas->visible) ? strokes : 0;
    for (guint n = 0; n < shown; n++) {
      const VdPoint way = {(b.x - a.x) / length, (b.y - a.y) / length};
      const double along = next + n * HACHURE_PITCH;
      const VdPoint at = {a.x + way.x * along, a.y + way.y * along};
      const double half = clear + reach * ((drawn + n) % 2 == 0 ? 1 : 0.55);
      if (vd_box_overlaps(vd_box_around(at, 0, 0), canvas->visible))
        vd_trace_line(canvas->cr, at.x + way.y * half, at.y - way.x * half, -2 * way.y * half,
                      2 * way.x * half);
    }
    drawn += strokes;
    next += strokes * HACHURE_PITCH - length;
  }
  cairo_set_line_cap(canvas->cr, CAIRO_LINE_CAP_BUTT);
  vd_stroke(canvas->cr, vd_colour_mix(vd_land_ink(canvas, ground), canvas->paper, 0.2), 0.45);
}

/* The fill covers the inner half of this, also where two grounds of a kind run together. */
static void paint_edge(const VdMapCanvas *canvas, const VdGround *ground, VdLandEdge edge)
{
  const VdColour ink = vd_land_ink(canvas, ground);
  const double body = body_width(canvas, ground);
  if (edge == VD_EDGE_LEAFY) {
    const double leaf = body > 0 ? body : LEAF;
    stroke_dots(canvas, ground, ink, leaf + 2 * LINE, leaf * 0.93);
  } else if (edge == VD_EDGE_DOTTED && body == 0) {
    stroke(canvas, ground, ink, 2 * LINE, 0.8, 1.6);
  } else if (edge != VD_EDGE_BOUNDARY) {
    stroke(canvas, ground, ink, body + 2 * LINE, 0, 0);
  }
  if (edge == VD_EDGE_RISING)
    paint_hachures(canvas, ground, body / 2, body > 0 ? 2.6 : 5.2);
}

static void paint_fill(const VdMapCanvas *canvas, const VdGround *ground, VdLandEdge edge)
{
  const VdColour fill = vd_land_fill(canvas, ground);
  const double body = body_width(canvas, ground);
  if (edge == VD_EDGE_BOUNDARY)
    return;
  if (edge == VD_EDGE_LEAFY) {
    const double leaf = body > 0 ? body : LEAF;
    stroke_dots(canvas, ground, fill, leaf, leaf * 0.93);
  } else if (body > 0) {
    stroke(canvas, ground, fill, body, 0, 0);
  }
  if (body == 0) {
    vd_map_trace_ground(canvas->cr, ground, &canvas->frame);
    vd_colour_use(canvas->cr, fill);
    cairo_fill(canvas->cr);
  }
}

static void clip_to(const VdMapCanvas *canvas, const VdGround *ground)
{
  if (ground->width > 0)
    return;
  vd_map_trace_ground(canvas->cr, ground, &canvas->frame);
  cairo_clip(canvas->cr);
}

static void paint_boundary(const VdMapCanvas *canvas, const VdGround *ground)
{
  const VdColour ink = vd_land_ink(canvas, ground);
  if (ground->kind != VD_GROUND_ZONE) {
    stroke(canvas, ground, ink, 0.7, 3.5, 2);
    return;
  }
  stroke(canvas, ground, ink, 1.1, 7, 3);
  clip_to(canvas, ground);
  vd_map_trace_ground(canvas->cr, ground, &canvas->frame);
  vd_map_use_faintly(canvas->cr, ink, 0.13);
  cairo_set_line_join(canvas->cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width(canvas->cr, 9);
  cairo_stroke(canvas->cr);
}

static void paint_markings(const VdMapCanvas *canvas, const VdGround *ground, VdLandEdge edge)
{
  const VdColour ink = vd_land_ink(canvas, ground);
  const double body = body_width(canvas, ground);
  cairo_save(canvas->cr);
  if (edge == VD_EDGE_BOUNDARY) {
    paint_boundary(canvas, ground);
  } else if (edge == VD_EDGE_STONES) {
    stroke(canvas, ground, ink, MAX(body, 2), 0.7, 2.8);
  } else if (edge == VD_EDGE_FALLING) {
    clip_to(canvas, ground);
    paint_hachures(canvas, ground, 0, body > 0 ? body / 2 : 4.5);
    if (body > 0)
      stroke(canvas, ground, vd_land_fill(canvas, ground), MAX(body - 6, body * 0.35), 0, 0);
  }
  cairo_restore(canvas->cr);
}

static int rank(const VdGround *ground)
{
  return vd_land_style(ground->kind)->layer * (VD_MAX_LEVEL + 1) +
         (ground->kind == VD_GROUND_HILL ? ground->level : 0);
}

static double measure_edges(const VdMapCanvas *canvas, const GPtrArray *grounds)
{
  const double longest = canvas->visible.width + canvas->visible.height;
  double length = 0;
  VD_EACH (const VdGround, ground, grounds) {
    const guint count = vd_ground_count(ground);
    VdPoint a = vd_map_to_device(&canvas->frame, vd_ground_corner(ground, count - 1));
    for (guint i = 0; i < count && length < MOST_ORNAMENT; i++) {
      const VdPoint b = vd_map_to_device(&canvas->frame, vd_ground_corner(ground, i));
      const VdBox box = box_between(a, b);
      if (vd_box_overlaps(box, canvas->visible))
        length += MIN(box.width + box.height, longest) + (box.width + box.height) * UNSEEN_COST;
      a = b;
    }
  }
  return length;
}

/* One thin line and one fill, with none of the round joins that make a stroke dear. */
static void paint_plainly(const VdMapCanvas *canvas, const VdGround *ground)
{
  cairo_t *cr = canvas->cr;
  vd_map_trace_ground(cr, ground, &canvas->frame);
  if (ground->width == 0 && vd_land_style(ground->kind)->edge != VD_EDGE_BOUNDARY) {
    vd_colour_use(cr, vd_land_fill(canvas, ground));
    cairo_fill_preserve(cr);
  }
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_BEVEL);
  vd_stroke(cr, vd_land_ink(canvas, ground), MAX(body_width(canvas, ground), LINE));
}

void vd_land_paint(const VdMapCanvas *canvas, const GPtrArray *grounds)
{
  static void (*const PASSES[])(const VdMapCanvas *, const VdGround *,
                                VdLandEdge) = {paint_edge, paint_fill, paint_markings};
  if (measure_edges(canvas, grounds) >= MOST_ORNAMENT) {
    VD_EACH (const VdGround, ground, grounds)
      paint_plainly(canvas, ground);
    return;
  }
  for (guint first = 0, end = 0; first < grounds->len; first = end) {
    while (end < grounds->len && rank(grounds->pdata[end]) == rank(grounds->pdata[first]))
      end++;
    for (gsize pass = 0; pass < G_N_ELEMENTS(PASSES); pass++)
      for (guint i = first; i < end; i++) {
        const VdGround *ground = grounds->pdata[i];
        PASSES[pass](canvas, ground, vd_land_style(ground->kind)->edge);
      }
  }
}

static int compare_ranks(gconstpointer a, gconstpointer b)
{
  return rank(*(const VdGround *const *)a) - rank(*(const VdGround *const *)b);
}

void vd_map_paint_land(const VdMapCanvas *canvas)
{
  g_autoptr(GPtrArray) grounds = g_ptr_array_new();
  VD_EACH (VdGround, ground, canvas->view->map->grounds)
    if (vd_map_shows_ground(ground, canvas->frame.deployed) &&
        vd_box_overlaps(vd_land_box(canvas, ground), canvas->visible))
      g_ptr_array_add(grounds, ground);
  g_ptr_array_sort(grounds, compare_ranks);

  cairo_t *cr = canvas->cr;
  const gboolean over_picture = vd_map_has_underlay(canvas);
  cairo_save(cr);
  vd_box_trace(cr, canvas->table);
  cairo_clip(cr);
  if (over_picture)
    cairo_push_group(cr);
  vd_land_paint(canvas, grounds);
  vd_land_paint_signs(canvas, grounds);
  if (over_picture) {
    cairo_pop_group_to_source(cr);
    cairo_paint_with_alpha(cr, 0.62);
  }
  cairo_restore(cr);
}
