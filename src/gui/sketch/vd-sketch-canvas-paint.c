#include "gui/sketch/vd-sketch-canvas-private.h"

#include "base/vd-limits.h"
#include "render/sketch/vd-sketch-paint.h"

#include <math.h>

/* In points. */
static const double HALO = 1.8;
static const double KNOB = 3.5;

/* The paper is white in every theme, so the theme's accent may not show on it. */
static void use_accent(cairo_t *cr, double alpha)
{
  cairo_set_source_rgba(cr, 0.08, 0.36, 0.75, alpha);
}

static VdPoint to_paper(const VdSketchCanvas *self, VdPoint ground)
{
  return vd_sketch_frame_point(&self->frame, ground);
}

static void line_to(const VdSketchCanvas *self, cairo_t *cr, VdPoint ground)
{
  const VdPoint paper = to_paper(self, ground);
  cairo_line_to(cr, paper.x, paper.y);
}

static void trace_box(cairo_t *cr, VdExtent box)
{
  cairo_rectangle(cr, box.left, box.top, box.right - box.left, box.bottom - box.top);
}

static void paint_knob(const VdSketchCanvas *self, cairo_t *cr, VdPoint ground)
{
  const VdPoint paper = to_paper(self, ground);
  cairo_new_path(cr);
  cairo_arc(cr, paper.x, paper.y, KNOB, 0, 2 * G_PI);
  cairo_set_source_rgb(cr, 1, 1, 1);
  cairo_fill_preserve(cr);
  use_accent(cr, 1);
  cairo_stroke(cr);
}

static void trace_outline(const VdSketchCanvas *self, cairo_t *cr, int item)
{
  const VdComponent *component = vd_sketch_draft_component(self->draft, item);
  if (component == NULL) {
    trace_box(cr, vd_extent_grow(vd_sketch_canvas_item_box(self, item), HALO));
    return;
  }
  const VdPoint centre = to_paper(self, (VdPoint){component->x, component->y});
  const double x = component->frontage * self->frame.scale / 2;
  const double y = component->depth * self->frame.scale / 2;
  cairo_save(cr);
  cairo_translate(cr, centre.x, centre.y);
  cairo_rotate(cr, component->angle * G_PI / 180);
  trace_box(cr, vd_extent_grow((VdExtent){-x, -y, x, y}, HALO));
  cairo_restore(cr);
}

static void paint_selection(const VdSketchCanvas *self, cairo_t *cr)
{
  const VdMark *arrow = vd_sketch_canvas_lone_arrow(self);
  if (arrow != NULL) {
    paint_knob(self, cr, vd_mark_get_point(arrow, 0));
    paint_knob(self, cr, vd_mark_get_point(arrow, 1));
    return;
  }

  for (int item = 0; item < vd_sketch_draft_count(self->draft); item++)
    if (vd_sketch_draft_is_selected(self->draft, item))
      trace_outline(self, cr, item);
  use_accent(cr, 0.08);
  cairo_fill_preserve(cr);
  use_accent(cr, 1);
  cairo_stroke(cr);

  VdPoint knob;
  if (!vd_sketch_canvas_find_knob(self, &knob) || (self->drag != VD_DRAG_NONE && self->dragged))
    return;
  const VdPoint foot = {knob.x, vd_sketch_draft_selected_extent(self->draft).top};
  /* The line to the knob would cross a group's name. */
  if (!vd_sketch_has_groups(self->draft->unit))
    line_to(self, cr, knob);
  cairo_line_to(cr, to_paper(self, foot).x, to_paper(self, foot).y - HALO);
  cairo_stroke(cr);
  paint_knob(self, cr, knob);
}

static void paint_gesture(const VdSketchCanvas *self, cairo_t *cr)
{
  if (self->drag == VD_DRAG_BAND && self->dragged) {
    trace_box(cr, vd_sketch_frame_map(&self->frame, (VdExtent){self->from.x, self->from.y,
                                                               self->to.x, self->to.y}));
    use_accent(cr, 0.1);
    cairo_fill_preserve(cr);
  }
  for (guint i = 0; i < self->stroke->len; i++)
    line_to(self, cr, g_array_index(self->stroke, VdPoint, i));

  if (self->pen_shown) {
    const VdPoint pen = to_paper(self, self->pen);
    cairo_line_to(cr, pen.x, pen.y);
    cairo_move_to(cr, pen.x - 2 * KNOB, pen.y);
    cairo_rel_line_to(cr, 4 * KNOB, 0);
    cairo_move_to(cr, pen.x, pen.y - 2 * KNOB);
    cairo_rel_line_to(cr, 0, 4 * KNOB);
  }
  use_accent(cr, 1);
  cairo_stroke(cr);
}

void vd_sketch_canvas_paint(const VdSketchCanvas *self, cairo_t *cr)
{
  cairo_set_source_rgb(cr, 1, 1, 1);
  cairo_paint(cr);
  g_autoptr(VdSketchPlan) plan = vd_sketch_plan_new_in_frame(self->draft->unit, &self->frame);
  vd_sketch_paint_plan(cr, self->draft->unit, plan, vd_sketch_board_get_colour(self->board),
                       VD_MAX_WAVES);
  cairo_set_line_width(cr, 1.1);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  if (self->tool == VD_TOOL_SELECT)
    paint_selection(self, cr);
  paint_gesture(self, cr);
}
