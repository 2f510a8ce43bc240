/* The border with its tape ticks, and under it the scale and north. */

#include "render/map/vd-map-canvas.h"

#include <glib/gi18n.h>
#include <math.h>

/* In points. */
static const double BAND = 2.6;
static const double CLOSEST_NUMBERS = 30;
static const double LONGEST_SCALE = 150;
static const double TYPE = 6.5;

/* The greatest of 1, 2, 5, 10, 20… that is no more than this. */
static double round_down(double most)
{
  const double power = pow(10, floor(log10(most)));
  return power * (most >= 5 * power ? 5 : most >= 2 * power ? 2 : 1);
}

/* Inches go by the foot and its halves, as a table is measured. */
static int choose_step(const VdMapCanvas *canvas)
{
  static const int INCHES[] = {1, 2, 3, 6, 12, 24, 48, 120, 240, 480, 1200, 0};
  static const int CENTIMETRES[] = {1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 0};
  const int *step = canvas->view->tape == VD_INCHES ? INCHES : CENTIMETRES;
  while (step[1] != 0 && *step * canvas->frame.scale < CLOSEST_NUMBERS)
    step++;
  return *step;
}

static void write_number(cairo_t *cr, int number, VdPoint at, VdAlign across, VdAlign down)
{
  char text[16];
  g_snprintf(text, sizeof text, "%d", number);
  vd_label_draw_at(cr, text, (VdLabelStyle){VD_FACE_SANS, TYPE, across, down}, at.x, at.y);
}

static void paint_ticks(const VdMapCanvas *canvas)
{
  cairo_t *cr = canvas->cr;
  const VdBox table = canvas->table;
  const VdPoint size = vd_map_size(canvas->view->map);
  const double scale = canvas->frame.scale;
  const double foot = table.y + table.height;
  const int step = choose_step(canvas);
  vd_colour_use(cr, canvas->ink);
  for (int x = 0; x <= size.x; x += step) {
    const double left = table.x + x * scale;
    const double length = x / step % 2 == 0 ? MIN(step, size.x - x) * scale : 0;
    cairo_rectangle(cr, left, table.y - BAND, length, BAND);
    cairo_rectangle(cr, left, foot, length, BAND);
    cairo_fill(cr);
    write_number(cr, x, (VdPoint){left, foot + BAND + 1.5}, VD_ALIGN_CENTRE, VD_ALIGN_START);
  }
  for (int y = 0; y <= size.y; y += step) {
    const double bottom = foot - y * scale;
    const double length = y / step % 2 == 0 ? MIN(step, size.y - y) * scale : 0;
    cairo_rectangle(cr, table.x - BAND, bottom - length, BAND, length);
    cairo_rectangle(cr, table.x + table.width, bottom - length, BAND, length);
    cairo_fill(cr);
    write_number(cr, y, (VdPoint){table.x - BAND - 2, bottom}, VD_ALIGN_END, VD_ALIGN_CENTRE);
  }
  vd_box_trace(cr, vd_box_inset(table, -BAND, -BAND));
  vd_stroke(cr, canvas->ink, 0.6);
}

/* Ticks on one side of the scale's line, up (-1) or down (1), and the whole length in words. */
static double paint_rule(const VdMapCanvas *canvas, VdPoint start, double longest,
                         VdMeasure measure, double way)
{
  cairo_t *cr = canvas->cr;
  const double unit =
      canvas->frame.scale * vd_distance_in(vd_distance_of(1, measure), canvas->view->tape,
                                           vd_map_view_scale(canvas->view));
  const double amount = round_down(CLAMP(longest / unit, 0.001, VD_MAX_DISTANCE));
  const int parts = amount / pow(10, floor(log10(amount) + 1e-9)) < 3 ? 4 : 5;
  const double length = amount * unit;
  if (length > longest * 1.01)
    return 0;
  vd_trace_line(cr, start.x, start.y, length, 0);
  for (int i = 0; i <= parts; i++)
    vd_trace_line(cr, start.x + length * i / parts, start.y, 0, way * (i % parts == 0 ? 4 : 2.2));
  vd_stroke(cr, canvas->ink, 0.6);
  g_autofree char *text = vd_distance_format(vd_distance_of(amount, measure));
  const VdLabelStyle style = {VD_FACE_SANS, TYPE, VD_ALIGN_START,
                              way < 0 ? VD_ALIGN_END : VD_ALIGN_START};
  vd_label_draw_at(cr, text, style, start.x + length + 2, start.y + way * 0.6);
  return length + 2 + vd_label_width(text, style);
}

static void paint_north(const VdMapCanvas *canvas, VdBox box)
{
  cairo_t *cr = canvas->cr;
  const double x = box.x + box.width - 4;
  const double foot = box.y + box.height;
  for (int way = -1; way <= 1; way += 2) {
    cairo_move_to(cr, x, box.y);
    cairo_line_to(cr, x + way * 4, foot);
    cairo_line_to(cr, x, foot - 4);
    cairo_close_path(cr);
    vd_colour_use(cr, canvas->ink);
    if (way < 0)
      cairo_fill_preserve(cr);
    vd_stroke(cr, canvas->ink, 0.6);
  }
  /* Translators: north, beside the arrow on a map. */
  vd_label_draw_at(cr, C_("north", "N"),
                   (VdLabelStyle){VD_FACE_SERIF_BOLD, 9, VD_ALIGN_END, VD_ALIGN_CENTRE}, x - 5.5,
                   box.y + box.height / 2);
}

static void paint_scale(const VdMapCanvas *canvas)
{
  const VdMapView *view = canvas->view;
  const VdBox table = canvas->table;
  VdBox strip = {table.x, table.y + table.height + 19, table.width, 18};
  paint_north(canvas, vd_box_take_right(&strip, 24));
  const VdPoint start = {strip.x, strip.y + strip.height / 2};
  const double longest = MIN(LONGEST_SCALE, table.width / 3);
  const double tape = paint_rule(canvas, start, longest, view->tape, -1);
  const double yards = paint_rule(canvas, start, longest, VD_YARDS, 1);
  vd_box_take_left(&strip, MAX(tape, yards) + 8);

  const VdPoint size = vd_map_size(view->map);
  g_autofree char *width = vd_distance_format(vd_distance_of(size.x, view->tape));
  g_autofree char *depth = vd_distance_format(vd_distance_of(size.y, view->tape));
  g_autofree char *text = g_strdup_printf(_("The table is %s by %s"), width, depth);
  const VdLabelStyle style = {VD_FACE_SERIF_ITALIC, 8, VD_ALIGN_END, VD_ALIGN_CENTRE};
  vd_box_take_right(&strip, 6);
  if (vd_label_width(text, style) < strip.width)
    vd_label_draw(canvas->cr, text, style, strip);
}

void vd_map_paint_border(const VdMapCanvas *canvas)
{
  vd_box_trace(canvas->cr, canvas->table);
  vd_stroke(canvas->cr, canvas->ink, 0.6);
  if (canvas->frame.bare)
    return;
  paint_ticks(canvas);
  paint_scale(canvas);
}
