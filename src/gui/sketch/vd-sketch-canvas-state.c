#include "gui/sketch/vd-sketch-canvas-private.h"

#include <math.h>

/* What the widget, its pointer, its keys and its painter all ask of the canvas. */

VdPoint vd_sketch_canvas_to_ground(const VdSketchCanvas *self, VdPoint pixels)
{
  return (VdPoint){(pixels.x / VD_CANVAS_PIXELS_PER_POINT - self->frame.x) / self->frame.scale,
                   (pixels.y / VD_CANVAS_PIXELS_PER_POINT - self->frame.y) / self->frame.scale};
}

VdPoint vd_sketch_canvas_locate(VdSketchCanvas *self, VdPoint ground)
{
  const VdPoint paper = vd_sketch_frame_point(&self->frame, ground);
  return (VdPoint){paper.x * VD_CANVAS_PIXELS_PER_POINT, paper.y * VD_CANVAS_PIXELS_PER_POINT};
}

double vd_sketch_canvas_yards(const VdSketchCanvas *self, double pixels)
{
  return pixels / VD_CANVAS_PIXELS_PER_POINT / self->frame.scale;
}

VdExtent vd_sketch_canvas_item_box(const VdSketchCanvas *self, int item)
{
  const VdMark *mark = vd_sketch_draft_mark(self->draft, item);
  if (mark != NULL && mark->kind == VD_MARK_TEXT)
    return vd_sketch_note_label(&self->frame, mark).box;
  return vd_sketch_frame_map(&self->frame, vd_sketch_draft_extent(self->draft, item));
}

static VdMark *lone_mark(const VdSketchCanvas *self, VdMarkKind kind)
{
  VdMark *mark = vd_sketch_draft_mark(self->draft, vd_sketch_draft_first_selected(self->draft));
  const gboolean lone = self->tool == VD_TOOL_SELECT && mark != NULL && mark->kind == kind &&
                        vd_sketch_draft_count_selected(self->draft) == 1;
  return lone ? mark : NULL;
}

VdMark *vd_sketch_canvas_lone_arrow(const VdSketchCanvas *self)
{
  return lone_mark(self, VD_MARK_ARROW);
}

gboolean vd_sketch_canvas_find_knob(const VdSketchCanvas *self, VdPoint *knob)
{
  if (self->tool != VD_TOOL_SELECT || vd_sketch_draft_count_selected(self->draft) == 0 ||
      lone_mark(self, VD_MARK_ARROW) != NULL || lone_mark(self, VD_MARK_TEXT) != NULL)
    return FALSE;
  const VdExtent extent = vd_sketch_draft_selected_extent(self->draft);
  *knob = (VdPoint){vd_extent_middle(extent).x,
                    extent.top - vd_sketch_canvas_yards(self, VD_CANVAS_KNOB_PIXELS)};
  return TRUE;
}

void vd_sketch_canvas_pan(VdSketchCanvas *self, double dx, double dy)
{
  self->frame.x += dx;
  self->frame.y += dy;
  self->fitted = FALSE;
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

void vd_sketch_canvas_reveal(VdSketchCanvas *self, VdExtent ground)
{
  const VdExtent field = self->frame.field;
  const VdExtent box =
      vd_extent_grow(vd_sketch_frame_map(&self->frame, ground), VD_CANVAS_LARGEST_TEXT);
  if (!vd_extent_holds(field, box))
    vd_sketch_canvas_pan(self, MAX(field.left - box.left, MIN(field.right - box.right, 0)),
                         MAX(field.top - box.top, MIN(field.bottom - box.bottom, 0)));
}

void vd_sketch_canvas_finish_stroke(VdSketchCanvas *self)
{
  static const VdMarkKind KINDS[] = {[VD_TOOL_ARROW] = VD_MARK_ARROW,
                                     [VD_TOOL_LINE] = VD_MARK_LINE,
                                     [VD_TOOL_TEXT] = VD_MARK_TEXT};
  const VdMarkKind kind = KINDS[self->tool];
  gsize count = 0;
  g_autofree VdPoint *points = g_array_steal(self->stroke, &count);
  gtk_widget_queue_draw(GTK_WIDGET(self));

  double reach = 0;
  for (gsize i = 1; i < count; i++)
    reach = MAX(reach, hypot(points[i].x - points[0].x, points[i].y - points[0].y));
  if (count == 0 || (kind != VD_MARK_TEXT && reach < 1))
    return;
  if (!vd_sketch_draft_add_mark(self->draft, kind, points, (guint)count,
                                vd_sketch_canvas_yards(self, 1))) {
    vd_sketch_board_refuse_full(self->board);
    return;
  }

  self->item = vd_sketch_draft_first_selected(self->draft);
  /* A text is committed with its words. */
  if (kind == VD_MARK_TEXT)
    vd_sketch_board_touch(self->board);
  else
    vd_sketch_board_commit(self->board);
  /* A drawing takes many lines, so that tool stays chosen. */
  if (kind != VD_MARK_LINE)
    g_signal_emit_by_name(self, "tool-done");
  if (kind == VD_MARK_TEXT)
    g_signal_emit_by_name(self, "wants-text");
}

gboolean vd_sketch_canvas_cancel(VdSketchCanvas *self)
{
  const gboolean busy = self->drag != VD_DRAG_NONE || self->stroke->len > 0;
  self->drag = VD_DRAG_NONE;
  g_clear_pointer(&self->before, vd_sketch_draft_free);
  g_array_set_size(self->stroke, 0);
  if (busy) {
    vd_sketch_board_revert(self->board);
    gtk_widget_queue_draw(GTK_WIDGET(self));
  }
  return busy;
}
