#include "gui/sketch/vd-sketch-canvas-private.h"

#include "view/vd-sketch-pick.h"

#include <math.h>

/* In pixels. */
enum { GRAB = 6, KNOB_GRAB = 10, DRAG_THRESHOLD = 4, SNAP_REACH = 7 };

static gboolean is_held(GtkGesture *gesture, GdkModifierType keys)
{
  return (gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(gesture)) & keys) != 0;
}

static gboolean is_near(const VdSketchCanvas *self, VdPoint a, VdPoint b)
{
  return hypot(a.x - b.x, a.y - b.y) <= vd_sketch_canvas_yards(self, KNOB_GRAB);
}

static int pick(const VdSketchCanvas *self, VdPoint ground)
{
  const VdExtent paper = vd_sketch_frame_map(&self->frame, vd_extent_at(ground));
  for (int item = vd_sketch_draft_count(self->draft) - 1; item >= 0; item--) {
    const VdMark *mark = vd_sketch_draft_mark(self->draft, item);
    if (mark != NULL && mark->kind == VD_MARK_TEXT &&
        vd_extent_holds(vd_sketch_canvas_item_box(self, item), paper))
      return item;
  }
  return vd_sketch_pick(self->draft, ground, vd_sketch_canvas_yards(self, GRAB));
}

/* A component of the group whose name or bracket lies here; else VD_NO_ITEM. */
static int pick_heading(const VdSketchCanvas *self, VdPoint ground)
{
  const VdExtent paper = vd_sketch_frame_map(&self->frame, vd_extent_at(ground));
  g_autoptr(GArray) headings = vd_sketch_list_headings(self->draft->unit, &self->frame);
  VD_EACH_IN (const VdSketchHeading, heading, headings)
    if (vd_extent_holds(heading->box, paper))
      return (int)heading->component;
  return VD_NO_ITEM;
}

/* What a drag from here would do with the Select tool. */
static VdDragKind foresee(VdSketchCanvas *self, VdPoint ground)
{
  VdPoint knob;
  if (vd_sketch_canvas_find_knob(self, &knob) && is_near(self, knob, ground))
    return VD_DRAG_TURN;
  const VdMark *arrow = vd_sketch_canvas_lone_arrow(self);
  if (arrow != NULL && (is_near(self, vd_mark_get_point(arrow, 0), ground) ||
                        is_near(self, vd_mark_get_point(arrow, 1), ground)))
    return VD_DRAG_ARROW_END;
  return pick(self, ground) != VD_NO_ITEM || pick_heading(self, ground) != VD_NO_ITEM
             ? VD_DRAG_MOVE
             : VD_DRAG_BAND;
}

static VdPoint snap_point(const VdSketchCanvas *self, VdPoint ground)
{
  return self->snap && self->tool != VD_TOOL_LINE ? vd_sketch_snap_to_grid(ground) : ground;
}

/* A drag takes a component's whole group, unless that component was selected beforehand. */
static void select_at_press(VdSketchCanvas *self, gboolean extend)
{
  const int heading = pick_heading(self, self->from);
  self->on_heading = heading != VD_NO_ITEM;
  self->item = self->on_heading ? heading : pick(self, self->from);
  const gboolean selected = vd_sketch_draft_is_selected(self->draft, self->item);
  if (extend)
    vd_sketch_draft_select(self->draft, self->item, !selected || self->on_heading);
  else if (!selected)
    vd_sketch_draft_select_only(self->draft, self->item);
  if (self->on_heading || (!extend && !selected))
    vd_sketch_draft_select_groups(self->draft);
  else if (extend && selected)
    self->drag = VD_DRAG_NONE;
}

static void on_drag_begin(VdSketchCanvas *self, double x, double y, GtkGesture *gesture)
{
  gtk_widget_grab_focus(GTK_WIDGET(self));
  vd_sketch_canvas_cancel(self);
  vd_sketch_board_commit(self->board);
  self->pen_shown = self->dragged = FALSE;
  self->pointer = (VdPoint){x, y};
  self->press = self->pointer;
  self->from = self->to = vd_sketch_canvas_to_ground(self, self->pointer);
  self->drag = self->tool == VD_TOOL_SELECT ? foresee(self, self->from) : VD_DRAG_DRAW;

  if (self->drag == VD_DRAG_DRAW) {
    const VdPoint start = snap_point(self, self->from);
    g_array_append_val(self->stroke, start);
  } else if (self->drag == VD_DRAG_ARROW_END) {
    self->arrow_end =
        (guint)is_near(self, vd_mark_get_point(vd_sketch_canvas_lone_arrow(self), 1), self->from);
  } else if (self->drag != VD_DRAG_TURN) {
    select_at_press(self, is_held(gesture, GDK_SHIFT_MASK | GDK_CONTROL_MASK));
  }
  self->before = vd_sketch_draft_copy(self->draft);
  vd_sketch_board_touch(self->board);
}

static void follow_move(VdSketchCanvas *self)
{
  VdPoint shift = {self->to.x - self->from.x, self->to.y - self->from.y};
  if (self->snap && vd_sketch_draft_is_selected(self->draft, self->item))
    shift = vd_sketch_snap_shift(self->draft, self->item, shift,
                                 vd_sketch_canvas_yards(self, SNAP_REACH));
  vd_sketch_draft_move(self->draft, (int)lround(shift.x), (int)lround(shift.y));
}

static void follow_turn(VdSketchCanvas *self)
{
  const VdPoint pivot = vd_extent_middle(vd_sketch_draft_selected_extent(self->draft));
  const double degrees = atan2(self->to.x - pivot.x, pivot.y - self->to.y) * 180 / G_PI;
  const int step = self->snap ? VD_SKETCH_TURN : 1;
  vd_sketch_draft_turn(self->draft, (int)lround(degrees / step) * step);
}

static void follow_band(VdSketchCanvas *self)
{
  for (int item = 0; item < vd_sketch_draft_count(self->draft); item++)
    vd_sketch_draft_select(self->draft, item, vd_sketch_draft_is_selected(self->before, item));

  vd_sketch_draft_select_within(self->draft,
                                vd_extent_join(vd_extent_at(self->from), vd_extent_at(self->to)));
}

static void follow_draw(VdSketchCanvas *self)
{
  const VdPoint point = snap_point(self, self->to);
  if (self->tool != VD_TOOL_LINE)
    g_array_set_size(self->stroke, self->tool == VD_TOOL_ARROW);
  g_array_append_val(self->stroke, point);
}

/* Each step starts again from the draft as it was, so that rounding never adds up. */
static void on_drag_update(VdSketchCanvas *self, double dx, double dy)
{
  self->dragged |= hypot(dx, dy) >= DRAG_THRESHOLD;
  if (self->drag == VD_DRAG_NONE || !self->dragged)
    return;
  self->to = vd_sketch_canvas_to_ground(self, (VdPoint){self->press.x + dx, self->press.y + dy});
  vd_sketch_draft_load(self->draft, self->before->unit);
  VdMark *arrow = vd_sketch_canvas_lone_arrow(self);
  if (self->drag == VD_DRAG_MOVE)
    follow_move(self);
  else if (self->drag == VD_DRAG_TURN)
    follow_turn(self);
  else if (self->drag == VD_DRAG_BAND)
    follow_band(self);
  else if (self->drag == VD_DRAG_DRAW)
    follow_draw(self);
  else if (arrow != NULL)
    vd_mark_set_point(arrow, self->arrow_end, snap_point(self, self->to));
  vd_sketch_board_touch(self->board);
}

static void on_drag_end(VdSketchCanvas *self, double dx, double dy, GtkGesture *gesture)
{
  on_drag_update(self, dx, dy);
  const VdDragKind drag = self->drag;
  self->drag = VD_DRAG_NONE;
  g_clear_pointer(&self->before, vd_sketch_draft_free);
  if (drag == VD_DRAG_NONE)
    return;
  if (drag == VD_DRAG_DRAW) {
    vd_sketch_canvas_finish_stroke(self);
    return;
  }
  if (drag == VD_DRAG_MOVE && !self->dragged && !self->on_heading &&
      !is_held(gesture, GDK_SHIFT_MASK | GDK_CONTROL_MASK))
    vd_sketch_draft_select_only(self->draft, self->item);
  vd_sketch_board_commit(self->board);
  vd_sketch_board_touch(self->board);
}

static void on_released(VdSketchCanvas *self, int presses)
{
  if (presses == 2 && self->tool == VD_TOOL_SELECT && !self->dragged &&
      vd_sketch_draft_count_selected(self->draft) == 1)
    g_signal_emit_by_name(self, "wants-text");
}

static void on_motion(VdSketchCanvas *self, double x, double y)
{
  self->pointer = (VdPoint){x, y};
  if (self->tool != VD_TOOL_SELECT || self->drag != VD_DRAG_NONE)
    return;
  const VdDragKind drag = foresee(self, vd_sketch_canvas_to_ground(self, self->pointer));
  gtk_widget_set_cursor_from_name(GTK_WIDGET(self), drag == VD_DRAG_BAND   ? NULL
                                                    : drag == VD_DRAG_MOVE ? "move"
                                                                           : "grab");
}

void vd_sketch_canvas_add_pointer(VdSketchCanvas *self)
{
  GtkGesture *drag = gtk_gesture_drag_new();
  g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
  g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
  g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
  g_signal_connect_swapped(drag, "cancel", G_CALLBACK(vd_sketch_canvas_cancel), self);
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drag));

  GtkGesture *click = gtk_gesture_click_new();
  g_signal_connect_swapped(click, "released", G_CALLBACK(on_released), self);
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(click));

  GtkEventController *motion = gtk_event_controller_motion_new();
  g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
  gtk_widget_add_controller(GTK_WIDGET(self), motion);
}
