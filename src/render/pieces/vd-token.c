#include "render/pieces/vd-token.h"

#include "render/pieces/vd-tag-paint.h"

#include <math.h>

static void trace_base(cairo_t *cr, VdBox base, gboolean round, double inset)
{
  cairo_new_path(cr);
  if (round)
    cairo_arc(cr, base.x + base.width / 2, base.y + base.height / 2,
              MIN(base.width, base.height) / 2 - inset, 0, 2 * G_PI);
  else
    vd_box_trace(cr, vd_box_inset(base, inset, inset));
}

/* With a stroke under it, a 6 is not taken for a 9 from across the table. */
static void paint_number(cairo_t *cr, int number, VdBox box)
{
  if (number == 0)
    return;
  g_autofree char *digits = g_strdup_printf("%d", number);
  VdLabelStyle style = {VD_FACE_SANS_BOLD, box.height * 1.1, VD_ALIGN_CENTRE, VD_ALIGN_CENTRE};
  style.size *= MIN(1, box.width / vd_label_width(digits, style));
  const VdBox figure = vd_box_centre(box, vd_label_width(digits, style), style.size * 0.8);
  vd_label_draw_at(cr, digits, style, box.x + box.width / 2, box.y + box.height / 2);
  if (digits[strspn(digits, "689")] == '\0' && strpbrk(digits, "69") != NULL) {
    cairo_rectangle(cr, figure.x, figure.y + figure.height, figure.width, style.size * 0.05);
    cairo_fill(cr);
  }
}

static void paint_side_name(cairo_t *cr, const VdSideStyle *side_style, VdBox box, double size)
{
  vd_label_draw(cr, side_style->side->name,
                (VdLabelStyle){VD_FACE_CAPITALS, size, VD_ALIGN_CENTRE, VD_ALIGN_CENTRE}, box);
}

static void paint_identity(cairo_t *cr, const VdSideStyle *side_style, int number, VdBox box,
                           gboolean round)
{
  const double unit = box.height / 100;
  if (box.width > box.height * 1.5) {
    paint_side_name(cr, side_style, vd_box_take_bottom(&box, 22 * unit), 16 * unit);
    vd_emblem_paint(cr, side_style->emblem,
                    vd_box_inset(vd_box_take_left(&box, box.width * 0.42), 8 * unit, 12 * unit));
    paint_number(cr, number, vd_box_inset(box, 4 * unit, 4 * unit));
    return;
  }
  vd_emblem_paint(cr, side_style->emblem, vd_box_take_top(&box, 28 * unit));
  paint_number(cr, number, vd_box_inset(vd_box_take_top(&box, 50 * unit), 4 * unit, 3 * unit));
  paint_side_name(cr, side_style,
                  vd_box_inset(vd_box_take_top(&box, 16 * unit), round ? 17 * unit : 0, 0),
                  11 * unit);
}

/* The black square, as large as leaves a band for the number. */
static double tag_side(VdBox base, gboolean round)
{
  const double side = MIN(base.width, base.height);
  return round ? side * 0.56 : MIN(side * 0.76, MAX(base.width, base.height) * 0.6);
}

/* Up the left of the white square, and down its right. */
static void paint_names_beside(cairo_t *cr, const VdSideStyle *side_style, VdBox white, double band)
{
  cairo_save(cr);
  cairo_translate(cr, white.x + white.width / 2, white.y + white.height / 2);
  cairo_rotate(cr, G_PI_2);
  for (int i = 0; i < 2; i++) {
    const VdBox box = {-white.width * 0.33, -white.width / 2 - band * 0.7, white.width * 0.66,
                       band * 0.6};
    paint_side_name(cr, side_style, box, band * 0.42);
    cairo_rotate(cr, G_PI);
  }
  cairo_restore(cr);
}

/*
 * The tag has the middle, and the rest goes in the bands round it. A tag is partly white, so the
 * underside of a marker of the set of 40 has its number behind a band, where it cannot show
 * through.
 */
static void paint_tagged(cairo_t *cr, const VdSideStyle *side_style, VdTokenFace face, int number,
                         int tag, VdBox base, gboolean round, VdColour ink)
{
  const double side = tag_side(base, round);
  const VdBox white = vd_box_centre(base, side * VD_TAG_SURROUND, side * VD_TAG_SURROUND);
  const gboolean wide = base.width > base.height + 1;
  const double band = ((wide ? base.width : base.height) - white.width) / 2;
  const double length = MIN(band * 2.4, white.width);
  VdBox before =
      wide ? (VdBox){base.x, base.y, band, base.height} : (VdBox){base.x, base.y, base.width, band};
  VdBox after = {wide ? white.x + white.width : base.x, wide ? base.y : white.y + white.height,
                 before.width, before.height};
  /* Turned over, left is right: the number must not come to lie under the top's emblem. */
  if (wide && face == VD_TOKEN_UNDERSIDE) {
    before.x = after.x;
    after.x = base.x;
  }
  vd_colour_use(cr, ink);
  if (face != VD_TOKEN_TOP)
    paint_number(cr, number,
                 vd_box_centre(after, wide ? band * 0.76 : length, band * (round ? 0.74 : 0.82)));
  if (face == VD_TOKEN_COUNTER || face == VD_TOKEN_LABEL) {
    vd_trace_pointer(cr, vd_box_centre(before, band * (wide ? 0.6 : 1.3), band * 0.55));
    cairo_fill(cr);
  } else {
    vd_emblem_paint(cr, side_style->emblem, vd_box_centre(before, band * 0.72, band * 0.72));
  }
  if (fabs(base.width - base.height) < 1)
    paint_names_beside(cr, side_style, white, band);
  if (face == VD_TOKEN_UNDERSIDE) {
    vd_emblem_paint(cr, side_style->emblem, vd_box_centre(base, side, side));
    return;
  }
  cairo_save(cr);
  trace_base(cr, base, round, 0.3);
  cairo_clip(cr);
  vd_fill_box(cr, white, VD_WHITE);
  cairo_restore(cr);
  vd_tag_paint(cr, tag, base, side);
}

void vd_token_paint(cairo_t *cr, const VdSideStyle *side_style, VdTokenFace face, int number,
                    int tag, VdBox base, gboolean round)
{
  const double side = MIN(base.width, base.height);
  /* A top is always solid, so that the number underneath cannot show through it. */
  const gboolean coloured = face == VD_TOKEN_MARKER || (tag != 0 && face != VD_TOKEN_UNDERSIDE);
  const gboolean solid = face == VD_TOKEN_TOP || (coloured && !side_style->black_and_white);
  const VdColour ink = solid ? side_style->on_ground : side_style->ink;

  trace_base(cr, base, round, 0);
  vd_colour_use(cr, solid ? side_style->ground : VD_WHITE);
  cairo_fill_preserve(cr);
  vd_stroke(cr, VD_TEXT_GREY, 0.3);
  if (tag != 0) {
    paint_tagged(cr, side_style, face, number, tag, base, round, ink);
    return;
  }
  trace_base(cr, base, round, side * 0.06);
  vd_stroke(cr, ink, side * (solid ? 0.014 : 0.035));

  VdBox inside = round ? vd_box_centre(base, side * 0.74, side * 0.74)
                       : vd_box_inset(base, side * 0.13, side * 0.13);
  inside = vd_box_centre(inside, inside.width, MIN(inside.height, inside.width * 1.2));
  if (face == VD_TOKEN_TOP) {
    paint_side_name(cr, side_style, vd_box_centre(inside, inside.width, inside.height * 0.5),
                    side * 0.13);
    return;
  }
  if (face == VD_TOKEN_COUNTER) {
    const double top = base.y + (round ? (base.height - side) / 2 : 0) + side * 0.1;
    vd_trace_pointer(cr,
                     (VdBox){base.x + base.width / 2 - side * 0.13, top, side * 0.26, side * 0.1});
    cairo_fill(cr);
    vd_box_take_top(&inside, side * 0.11);
  }
  paint_identity(cr, side_style, number, inside, round);
}
