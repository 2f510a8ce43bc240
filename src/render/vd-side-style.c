#include "render/vd-side-style.h"

static const VdColour NAVY = {0.13, 0.2, 0.32};

enum { GROUP = 5 };
static const double BOX_SHARE = 0.82; /* Of the pitch. */
static const double GROUP_GAP = 0.35;

VdSideStyle vd_side_style_of(const VdView *view, gboolean black_and_white)
{
  const VdSeenSide *side = view != NULL ? vd_view_own_side(view) : NULL;
  const VdColour ground = black_and_white ? VD_BLACK
                          : side != NULL  ? vd_colour_parse(side->colour)
                                          : NAVY;
  const VdColour ink = vd_colour_for_paper(ground);
  return (VdSideStyle){.view = view,
                       .side = side,
                       .emblem =
                           side != NULL ? VD_EMBLEM_OF(side, black_and_white) : (VdSideEmblem){0},
                       .black_and_white = black_and_white,
                       .ground = ground,
                       .on_ground = vd_colour_contrast(ground),
                       .ink = ink,
                       .tint = vd_colour_mix(ink, VD_WHITE, black_and_white ? 0.94 : 0.92)};
}

void vd_fill_box(cairo_t *cr, VdBox box, VdColour colour)
{
  vd_colour_use(cr, colour);
  vd_box_trace(cr, box);
  cairo_fill(cr);
}

void vd_stroke(cairo_t *cr, VdColour colour, double width)
{
  vd_colour_use(cr, colour);
  cairo_set_line_width(cr, width);
  cairo_stroke(cr);
}

void vd_trace_line(cairo_t *cr, double x, double y, double across, double down)
{
  cairo_move_to(cr, x, y);
  cairo_rel_line_to(cr, across, down);
}

void vd_trace_writing_lines(cairo_t *cr, VdBox box, double pitch)
{
  for (int line = 0; line < (int)(box.height / pitch); line++)
    vd_trace_line(cr, box.x, box.y + box.height - line * pitch, box.width, 0);
}

void vd_trace_pointer(cairo_t *cr, VdBox box)
{
  cairo_move_to(cr, box.x + box.width / 2, box.y);
  cairo_rel_line_to(cr, box.width / 2, box.height);
  cairo_rel_line_to(cr, -box.width, 0);
  cairo_close_path(cr);
}

static double box_left(int column, double pitch)
{
  const int groups = column / GROUP;
  return (column + groups * GROUP_GAP) * pitch;
}

double vd_tick_boxes_width(int in_a_row, double pitch)
{
  return box_left(in_a_row - 1, pitch) + BOX_SHARE * pitch;
}

void vd_trace_tick_boxes(cairo_t *cr, double x, double y, double pitch, int in_a_row, int count,
                         int crossed)
{
  const double side = BOX_SHARE * pitch;
  for (int i = 0; i < count; i++) {
    const int row = i / in_a_row;
    const VdBox box = {x + box_left(i % in_a_row, pitch), y + row * pitch, side, side};
    vd_box_trace(cr, box);
    if (i < crossed) {
      vd_trace_line(cr, box.x, box.y, side, side);
      vd_trace_line(cr, box.x + side, box.y, -side, side);
    }
  }
}
