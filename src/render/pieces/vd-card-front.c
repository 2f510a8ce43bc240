#include "render/pieces/vd-card-face.h"

#include "render/pieces/vd-tag-paint.h"
#include "render/vd-symbol.h"

#include <glib/gi18n.h>

enum { TICKS_IN_A_ROW = 15 };

/* Lengths are those of the wide card; the tall one has them this much larger. */
static double zoom_of(VdCardShape shape)
{
  return shape == VD_CARD_WIDE ? 1 : 1.6;
}

static void paint_front_edge(cairo_t *cr, const VdSideStyle *side_style, VdBox band)
{
  const VdLabelStyle style = {VD_FACE_CAPITALS, band.height * 0.42, VD_ALIGN_CENTRE,
                              VD_ALIGN_CENTRE};
  const double side = band.height * 0.5;
  vd_fill_box(cr, band, side_style->ground);
  vd_colour_use(cr, side_style->on_ground);
  for (int i = 0; i < 3; i++) {
    const double inset = band.height * 0.6 + i * side * 2;
    const VdBox row = vd_box_centre(band, band.width - 2 * inset, side);
    vd_trace_pointer(cr, (VdBox){row.x, row.y, side * 1.3, side});
    vd_trace_pointer(cr, (VdBox){row.x + row.width - side * 1.3, row.y, side * 1.3, side});
  }
  cairo_fill(cr);
  vd_label_draw(cr, _("Front edge"), style, vd_box_inset(band, band.height * 4, 0));
}

/* Returns the room that is left inside. */
static VdBox paint_frame(cairo_t *cr, const VdSideStyle *side_style, VdCardShape shape)
{
  const double zoom = zoom_of(shape);
  VdBox box = vd_card_printed_box(shape);
  vd_box_trace(cr, vd_box_inset(box, zoom, zoom));
  vd_stroke(cr, side_style->ground, 2 * zoom);
  paint_front_edge(cr, side_style, vd_box_take_top(&box, 24 * zoom));
  box.y -= 2 * zoom;
  box.height += 2 * zoom;
  box = vd_box_inset(box, 5 * zoom, 5 * zoom);
  vd_box_trace(cr, box);
  vd_stroke(cr, side_style->ink, 0.5 * zoom);
  return box;
}

/*
 * The size of the formation, as staff maps mark it: XX, X or III, and II for a battalion of guns.
 * It follows the game's card level and never the unit, which would tell a real card from a dummy.
 */
static void trace_echelon(cairo_t *cr, VdCardLevel level, VdArm arm, VdBox box)
{
  static const int COUNTS[] = {2, 1, 3};
  const gboolean guns = arm == VD_ARM_ARTILLERY;
  const int count = guns ? 2 : COUNTS[level];
  const double width = guns || level == VD_LEVEL_REGIMENT ? 0 : box.height * 0.8;
  const double pitch = width + box.height * 0.4;
  const double left = vd_box_centre(box, (count - 1) * pitch + width, 0).x;
  for (int i = 0; i < count; i++) {
    vd_trace_line(cr, left + i * pitch, box.y, width, box.height);
    vd_trace_line(cr, left + i * pitch + width, box.y, -width, box.height);
  }
}

static void paint_symbol(cairo_t *cr, const VdSideStyle *side_style, VdArm arm, VdBox room)
{
  const double height = MIN(room.height / 1.42, room.width / 1.5);
  VdBox box = vd_box_centre(room, height * 1.5, height * 1.42);
  trace_echelon(cr, side_style->view->card_level, arm, vd_box_take_top(&box, height * 0.15));
  vd_stroke(cr, VD_BLACK, height / 40);
  vd_box_take_top(&box, height * 0.06);

  const VdBox symbol = vd_box_take_top(&box, height);
  if (!side_style->black_and_white)
    vd_fill_box(cr, symbol, vd_colour_mix(side_style->ground, VD_WHITE, 0.78));
  vd_colour_use(cr, VD_BLACK);
  vd_symbol_paint(cr, arm, symbol);
  const VdLabelStyle style = {VD_FACE_CAPITALS, height * 0.08, VD_ALIGN_CENTRE, VD_ALIGN_END};
  if (arm != VD_NO_SYMBOL)
    vd_label_draw(cr, vd_term_label(vd_arms, arm), style, box);
}

/* The public name: the side with its emblem, and under them the number. */
static void paint_name(cairo_t *cr, const VdSideStyle *side_style, int number, VdBox box)
{
  const double unit = box.height / 100;
  vd_colour_use(cr, side_style->ink);
  vd_emblem_paint(cr, side_style->emblem, vd_box_take_top(&box, 20 * unit));
  vd_label_draw(cr, side_style->side->name,
                (VdLabelStyle){VD_FACE_SERIF_BOLD, 14 * unit, VD_ALIGN_CENTRE, VD_ALIGN_CENTRE},
                vd_box_take_top(&box, 22 * unit));
  g_autofree char *digits = number > 0 ? g_strdup_printf("%d", number) : NULL;
  box.y -= 5 * unit;
  box.height += 14 * unit;
  vd_label_draw(cr, digits,
                (VdLabelStyle){VD_FACE_SERIF_BOLD, 60 * unit, VD_ALIGN_CENTRE, VD_ALIGN_CENTRE},
                box);
}

static double tag_side(VdCardShape shape)
{
  return shape == VD_CARD_WIDE ? 50 * VD_MM : 80 * VD_MM;
}

/* The tag, with the white round it. */
static VdBox tag_box(VdCardShape shape)
{
  const double side = tag_side(shape) * VD_TAG_SURROUND;
  return vd_box_centre(vd_card_box(shape), side, side);
}

/* Takes what it needs off the bottom of the box. Under a wide card's tag there is one row. */
static void paint_ticks(cairo_t *cr, const VdSideStyle *side_style, VdCardShape shape,
                        gboolean tagged, VdBox *box)
{
  const double zoom = zoom_of(shape);
  const gboolean tight = tagged && shape == VD_CARD_WIDE;
  const int rows = tight ? 1 : shape == VD_CARD_WIDE ? 2 : 3;
  const int in_a_row = tight ? 2 * TICKS_IN_A_ROW : TICKS_IN_A_ROW;
  const double pitch = box->width / vd_tick_boxes_width(in_a_row, 1);
  const VdBox boxes = vd_box_take_bottom(box, (rows - 0.18) * pitch);
  vd_trace_tick_boxes(cr, boxes.x, boxes.y, pitch, in_a_row, rows * in_a_row, 0);
  vd_stroke(cr, VD_TEXT_GREY, 0.6 * zoom);

  VdBox line = vd_box_take_bottom(box, 13 * zoom);
  vd_label_draw(cr, _("Artillery hits"),
                (VdLabelStyle){VD_FACE_CAPITALS, 6.5 * zoom, VD_ALIGN_START, VD_ALIGN_CENTRE},
                vd_box_take_left(&line, line.width / 3));
  vd_label_draw(cr, side_style->view->title,
                (VdLabelStyle){VD_FACE_SERIF_ITALIC, 8.5 * zoom, VD_ALIGN_END, VD_ALIGN_CENTRE},
                line);
}

/* The two places that a tag leaves in the room: beside it on a wide card, above it on a tall one.
 */
static void divide_room(VdCardShape shape, VdBox room, VdBox *first, VdBox *second)
{
  const VdBox tag = tag_box(shape);
  if (shape == VD_CARD_WIDE) {
    room = vd_box_centre((VdBox){room.x, tag.y, room.width, tag.height}, room.width + 10, 124);
    *first = vd_box_inset(vd_box_take_left(&room, tag.x - room.x), 3, 0);
    *second = vd_box_inset(vd_box_take_right(&room, room.width - tag.width), 3, 0);
  } else {
    room.height = tag.y - room.y;
    *first = vd_box_take_left(&room, room.width / 2);
    *second = room;
  }
}

/* The emblem between two rules, in what a tall card has left under its tag. */
static void paint_ornament(cairo_t *cr, const VdSideStyle *side_style, VdBox room)
{
  const VdBox tag = tag_box(VD_CARD_TALL);
  vd_box_take_top(&room, tag.y + tag.height - room.y);
  const VdBox emblem = vd_box_centre(room, 22, 22);
  const double length = room.width / 2 - 60;
  vd_trace_line(cr, emblem.x - 12, emblem.y + 11, -length, 0);
  vd_trace_line(cr, emblem.x + 34, emblem.y + 11, length, 0);
  vd_stroke(cr, side_style->ink, 0.8);
  vd_emblem_paint(cr, side_style->emblem, emblem);
}

void vd_card_paint_front(cairo_t *cr, const VdSideStyle *side_style, VdCardShape shape, int number,
                         int tag, VdArm arm)
{
  const double zoom = zoom_of(shape);
  VdBox box = vd_box_inset(paint_frame(cr, side_style, shape), 14 * zoom, 10 * zoom);
  paint_ticks(cr, side_style, shape, tag != 0, &box);
  vd_box_take_bottom(&box, 6 * zoom);
  VdBox symbol;
  if (tag != 0) {
    vd_tag_paint(cr, tag, tag_box(shape), tag_side(shape));
    if (shape == VD_CARD_TALL)
      paint_ornament(cr, side_style, box);
    divide_room(shape, box, &symbol, &box);
  } else if (shape == VD_CARD_WIDE) {
    symbol = vd_box_take_left(&box, box.width * 0.54);
    box = vd_box_inset(box, 6, 4);
  } else {
    symbol = vd_box_inset(vd_box_take_top(&box, box.height * 0.62), 0, 10);
    box = vd_box_inset(box, 0, 6);
  }
  paint_symbol(cr, side_style, arm, symbol);
  paint_name(cr, side_style, number, box);
}

/* Like the lining of an envelope, it keeps the symbol beneath from showing through. */
static void paint_lining(cairo_t *cr, const VdSideStyle *side_style, VdBox box)
{
  const double pitch = 6;
  cairo_save(cr);
  vd_box_trace(cr, box);
  cairo_clip(cr);
  for (int i = 0; i * pitch < box.width + box.height; i++) {
    vd_trace_line(cr, box.x + i * pitch, box.y, -box.height, box.height);
    vd_trace_line(cr, box.x + box.width - i * pitch, box.y, box.height, box.height);
  }
  vd_stroke(cr, vd_colour_mix(side_style->ink, VD_WHITE, 0.55), 0.5);
  cairo_restore(cr);
}

static void paint_plate(cairo_t *cr, const VdSideStyle *side_style, VdBox plate, double zoom)
{
  vd_fill_box(cr, plate, VD_WHITE);
  vd_box_trace(cr, plate);
  vd_stroke(cr, side_style->ink, zoom);
}

void vd_card_paint_cover(cairo_t *cr, const VdSideStyle *side_style, VdCardShape shape, int number,
                         int tag)
{
  const double zoom = zoom_of(shape);
  VdBox box = paint_frame(cr, side_style, shape);
  /* Guns fire at covered cards too. The boxes lie over the card's own. */
  VdBox above = vd_box_inset(box, 14 * zoom, 10 * zoom);
  paint_ticks(cr, side_style, shape, tag != 0, &above);
  box.height = above.y + above.height - 3 * zoom - box.y;
  paint_lining(cr, side_style, box);

  VdBox plate = vd_box_centre(box, 120 * zoom, 110 * zoom);
  if (tag != 0) {
    paint_plate(cr, side_style, tag_box(shape), zoom);
    vd_tag_paint(cr, tag, tag_box(shape), tag_side(shape));
    /* The plate lies over the card's name, and the lining over its symbol. */
    VdBox symbol;
    divide_room(shape, above, &symbol, &plate);
    plate = vd_box_inset(plate, 4 * zoom, 6 * zoom);
  }
  paint_plate(cr, side_style, plate, zoom);
  paint_name(cr, side_style, number, vd_box_inset(plate, 8 * zoom, 10 * zoom));
}
