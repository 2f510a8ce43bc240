#include "render/map/vd-map-token.h"

#include "render/vd-symbol.h"

#include <math.h>

/* In points. */
static const double DISC = 12.5;
static const double PLATE = 11.5;
static const double RIM = 1.8;
static const double EMBLEM = 6;
static const double DIGIT = 4.7;
static const double SYMBOL = 11;
static const double TYPE = 8;

typedef struct {
  VdColour fill;
  VdColour edge;
  VdColour type;
} Inks;

gboolean vd_map_token_is_disc(const VdMapPiece *piece)
{
  return piece->kind == VD_KIND_MARKER && piece->state != VD_STATE_FIGURES;
}

static double number_width(int number)
{
  return number > 0 ? DIGIT * (floor(log10(number)) + 1) + RIM : 0;
}

/* An element is small, and a wider token would hide all of it. */
static double emblem_width(const VdMapPiece *piece, VdMapLook look)
{
  return piece->kind == VD_KIND_HIDDEN && piece->arm_known && look != VD_MAP_BLACK_AND_WHITE
             ? -RIM
             : EMBLEM;
}

VdBox vd_map_token_box(const VdMapPiece *piece, VdMapLook look, VdPoint at)
{
  if (vd_map_token_is_disc(piece))
    return vd_box_around(at, DISC, DISC);
  const double symbol = piece->arm_known ? SYMBOL + RIM : 0;
  return vd_box_around(
      at, 2 * RIM + emblem_width(piece, look) + number_width(piece->number) + symbol, PLATE);
}

/* A dummy is hollow. What is hidden, or has not come yet, is pale. */
static Inks choose_inks(const VdMapCanvas *canvas, const VdMapPiece *piece)
{
  const VdColour fill = vd_map_side_fill(canvas, piece->side);
  const VdColour ink = vd_map_side_ink(canvas, piece->side);
  static const double PALE[] = {
      [VD_MAP_LIGHT] = 0.25, [VD_MAP_DARK] = 0.5, [VD_MAP_BLACK_AND_WHITE] = 0};
  if (piece->dummy)
    return (Inks){canvas->paper, ink, ink};
  if (piece->state == VD_STATE_HIDDEN || piece->arrives > 0)
    return (Inks){vd_colour_mix(canvas->paper, fill, PALE[canvas->frame.look]), ink,
                  canvas->frame.look == VD_MAP_DARK ? canvas->ink : ink};
  return (Inks){fill, canvas->frame.look == VD_MAP_DARK ? ink : vd_colour_mix(ink, VD_BLACK, 0.4),
                vd_colour_contrast(fill)};
}

static void fill_shape(cairo_t *cr, const VdMapPiece *piece, Inks inks)
{
  vd_colour_use(cr, inks.fill);
  cairo_fill_preserve(cr);
  vd_map_stroke_dashed(cr, inks.edge, piece->dummy ? 1 : 0.7, 2, piece->dummy ? 1.27 : 0);
}

static void write_number(cairo_t *cr, int number, double size, VdPoint at)
{
  char text[16];
  const int digits = g_snprintf(text, sizeof text, "%d", number);
  vd_label_draw_at(cr, text,
                   (VdLabelStyle){VD_FACE_SANS_BOLD, digits > 2 ? size * 0.75 : size,
                                  VD_ALIGN_CENTRE, VD_ALIGN_CENTRE},
                   at.x, at.y + size * 0.02);
}

static void paint_dust(const VdMapCanvas *canvas, VdPoint at, Inks inks)
{
  enum { PUFFS = 8 };
  cairo_new_sub_path(canvas->cr);
  for (int i = 0; i < PUFFS; i++) {
    const double angle = 2 * G_PI * i / PUFFS;
    cairo_arc(canvas->cr, at.x + 6.9 * cos(angle), at.y + 6.9 * sin(angle), 2.8, angle - 1.6,
              angle + 1.6);
  }
  vd_colour_use(canvas->cr, vd_colour_mix(canvas->paper, inks.edge, 0.15));
  cairo_fill_preserve(canvas->cr);
  vd_stroke(canvas->cr, inks.edge, 0.6);
}

static void paint_disc(const VdMapCanvas *canvas, const VdMapPiece *piece, VdPoint at, Inks inks)
{
  cairo_t *cr = canvas->cr;
  if (piece->state == VD_STATE_DUST) {
    paint_dust(canvas, at, inks);
  } else if (piece->state == VD_STATE_KNOWN_REAL) {
    vd_map_trace_disc(cr, at, DISC / 2 + 1.8);
    fill_shape(cr, piece, (Inks){canvas->paper, inks.edge});
  }
  vd_map_trace_disc(cr, at, DISC / 2);
  fill_shape(cr, piece, inks);
  vd_colour_use(cr, inks.type);
  if (piece->number == 0) {
    vd_emblem_paint(cr, vd_map_side_emblem(canvas, piece->side), vd_box_around(at, 7.5, 7.5));
    return;
  }
  write_number(cr, piece->number, TYPE, at);
  if (canvas->frame.look != VD_MAP_BLACK_AND_WHITE)
    return;
  const VdPoint shoulder = {at.x + 5.4, at.y + 5};
  vd_map_trace_disc(cr, shoulder, 3);
  vd_colour_use(cr, canvas->paper);
  cairo_fill(cr);
  vd_colour_use(cr, vd_map_side_ink(canvas, piece->side));
  vd_emblem_paint(cr, vd_map_side_emblem(canvas, piece->side), vd_box_around(shoulder, 5, 5));
}

static void paint_plate(const VdMapCanvas *canvas, const VdMapPiece *piece, VdBox box, Inks inks)
{
  cairo_t *cr = canvas->cr;
  vd_map_trace_rounded(cr, box, 1.5);
  fill_shape(cr, piece, inks);
  vd_colour_use(cr, inks.type);
  box = vd_box_inset(box, RIM, RIM + 0.3);
  vd_emblem_paint(cr, vd_map_side_emblem(canvas, piece->side),
                  vd_box_take_left(&box, emblem_width(piece, canvas->frame.look)));
  const VdBox number = vd_box_take_left(&box, number_width(piece->number));
  if (piece->number > 0)
    write_number(cr, piece->number, TYPE,
                 (VdPoint){number.x + (number.width + RIM) / 2, number.y + number.height / 2});
  if (!piece->arm_known)
    return;
  const VdBox symbol = vd_box_take_right(&box, SYMBOL);
  vd_symbol_trace_lines(cr, piece->arm, symbol);
  vd_stroke(cr, inks.type, 0.7);
  vd_symbol_trace_solids(cr, piece->arm, symbol);
  cairo_fill(cr);
}

static void paint_badge(const VdMapCanvas *canvas, VdPoint at, const char *text)
{
  static const VdColour AMBER = {1, 0.82, 0.3};
  const VdLabelStyle style = {VD_FACE_SANS_BOLD, 6.5, VD_ALIGN_CENTRE, VD_ALIGN_CENTRE};
  vd_map_trace_rounded(canvas->cr, vd_box_around(at, MAX(vd_label_width(text, style) + 3, 8), 8),
                       4);
  vd_colour_use(canvas->cr, canvas->frame.look == VD_MAP_BLACK_AND_WHITE ? VD_WHITE : AMBER);
  cairo_fill_preserve(canvas->cr);
  vd_stroke(canvas->cr, VD_BLACK, 0.5);
  vd_label_draw_at(canvas->cr, text, style, at.x, at.y);
}

void vd_map_token_paint(const VdMapCanvas *canvas, const VdMapPiece *piece, VdPoint at)
{
  const Inks inks = choose_inks(canvas, piece);
  const VdBox box = vd_map_token_box(piece, canvas->frame.look, at);
  if (vd_map_token_is_disc(piece))
    paint_disc(canvas, piece, at, inks);
  else
    paint_plate(canvas, piece, box, inks);
  if (piece->ticks > 0 && piece->state != VD_STATE_FIGURES) {
    g_autofree char *ticks = g_strdup_printf("%d", piece->ticks);
    paint_badge(canvas, (VdPoint){box.x + box.width + 1, box.y}, ticks);
  }
  if (piece->old || piece->overcrowded)
    paint_badge(canvas, (VdPoint){box.x - 1, box.y}, piece->old ? "?" : "!");
}
