#include "gui/map/vd-board-canvas-private.h"

#include <math.h>

enum { DRAG_THRESHOLD = 4, WHEEL_PIXELS = 40 };

const VdMapToolClass *vd_board_canvas_tool(const VdBoardCanvas *self)
{
  static const VdMapToolClass *const TOOLS[] = {
      [VD_MAP_TOOL_PIECES] = &vd_pieces_tool,   [VD_MAP_TOOL_PLACE] = &vd_place_tool,
      [VD_MAP_TOOL_SCOUT] = &vd_scout_tool,     [VD_MAP_TOOL_RESHAPE] = &vd_reshape_tool,
      [VD_MAP_TOOL_OUTLINE] = &vd_outline_tool,
  };
  return TOOLS[self->board->tool];
}

static void call(VdBoardCanvas *self, void (*method)(VdBoardCanvas *self))
{
  if (method != NULL && self->board->view != NULL)
    method(self);
}

void vd_board_canvas_cancel(VdBoardCanvas *self)
{
  self->pressed = self->dragged = self->nudging = FALSE;
  self->grip = VD_GRIP_NONE;
  self->shift = (VdPoint){0, 0};
  self->turn = 0;
  g_array_set_size(self->outline, 0);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

gboolean vd_board_canvas_escape(VdBoardCanvas *self)
{
  VdMapBoard *board = self->board;
  if (self->pressed || self->nudging || self->outline->len > 0) {
    vd_board_canvas_cancel(self);
  } else if (board->tool == VD_MAP_TOOL_OUTLINE) {
    vd_map_board_set_tool(board, VD_MAP_TOOL_RESHAPE);
  } else if (board->tool == VD_MAP_TOOL_PLACE || board->tool == VD_MAP_TOOL_SCOUT ||
             board->proposal != NULL) {
    vd_map_board_set_tool(board, VD_MAP_TOOL_PIECES);
  } else if (board->selection->len > 0 || board->ground != 0) {
    vd_map_board_select_only(board, 0);
    board->ground = 0;
  } else {
    return FALSE;
  }
  vd_map_board_touch(board);
  return TRUE;
}

static void end_nudge(VdBoardCanvas *self)
{
  if (!self->nudging)
    return;
  self->nudging = FALSE;
  call(self, vd_board_canvas_tool(self)->commit);
  vd_board_canvas_update(self);
}

static void point_at(VdBoardCanvas *self, double x, double y)
{
  self->pointer = vd_map_to_table(&self->frame, (VdPoint){x, y});
  self->pointing = TRUE;
  self->by_keys = FALSE;
}

static void on_drag_begin(VdBoardCanvas *self, double x, double y, GtkEventController *gesture)
{
  gtk_widget_grab_focus(GTK_WIDGET(self));
  end_nudge(self);
  point_at(self, x, y);
  self->held = gtk_event_controller_get_current_event_state(gesture);
  self->from = self->pointer;
  self->pressed = TRUE;
  self->dragged = FALSE;
  call(self, vd_board_canvas_tool(self)->press);
  vd_map_board_touch(self->board);
}

static void on_drag_update(VdBoardCanvas *self, double dx, double dy)
{
  self->dragged |= self->pressed && hypot(dx, dy) >= DRAG_THRESHOLD;
  if (!self->pressed || !self->dragged)
    return;
  const VdPoint start = vd_map_to_device(&self->frame, self->from);
  point_at(self, start.x + dx, start.y + dy);
  call(self, vd_board_canvas_tool(self)->drag);
  vd_board_canvas_update(self);
}

static void on_drag_end(VdBoardCanvas *self, double dx, double dy)
{
  on_drag_update(self, dx, dy);
  if (!self->pressed)
    return;
  self->pressed = FALSE;
  call(self, vd_board_canvas_tool(self)->release);
  self->grip = VD_GRIP_NONE;
  vd_map_board_touch(self->board);
}

static void on_pan_begin(VdBoardCanvas *self, double x, double y, GtkGesture *gesture)
{
  self->pan = self->frame.origin;
  if (gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(gesture)) == GDK_BUTTON_PRIMARY)
    gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_DENIED);
}

static void on_pan_update(VdBoardCanvas *self, double dx, double dy)
{
  if (self->board->view != NULL && !self->pressed && !self->fitted)
    vd_board_canvas_pan_to(self, (VdPoint){self->pan.x + dx, self->pan.y + dy});
}

/* A wheel zooms. Two fingers on a touchpad pan, and zoom with Ctrl. */
static gboolean on_scroll(VdBoardCanvas *self, double dx, double dy,
                          GtkEventControllerScroll *scroll)
{
  const GdkModifierType held =
      gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(scroll));
  const gboolean wheel = gtk_event_controller_scroll_get_unit(scroll) == GDK_SCROLL_UNIT_WHEEL;
  const double pixels = wheel ? WHEEL_PIXELS : 1;
  const VdPoint origin = self->frame.origin;
  if (self->board->view == NULL || self->pressed)
    return GDK_EVENT_STOP;
  if ((held & GDK_CONTROL_MASK) || (wheel && dx == 0))
    vd_board_canvas_zoom_about(self, pow(1.2, -dy * pixels / WHEEL_PIXELS), self->pointer);
  else if (!self->fitted)
    vd_board_canvas_pan_to(self, (VdPoint){origin.x - dx * pixels, origin.y - dy * pixels});
  return GDK_EVENT_STOP;
}

static void on_motion(VdBoardCanvas *self, double x, double y)
{
  if (self->pressed || self->board->view == NULL)
    return;
  point_at(self, x, y);
  const VdMapToolClass *tool = vd_board_canvas_tool(self);
  /* Only the tools that aim have something that follows the pointer. */
  if (tool->step == NULL) {
    vd_board_canvas_update(self);
  } else {
    g_autofree char *hint = tool->describe(self);
    g_signal_emit_by_name(self, "hint", hint);
  }
}

static void on_leave(VdBoardCanvas *self)
{
  self->pointing = self->pressed || self->by_keys;
  vd_board_canvas_update(self);
}

void vd_board_canvas_move_pointer(VdBoardCanvas *self, VdPoint step)
{
  const VdMapPiece *chosen = vd_map_board_chosen(self->board);
  const VdPoint size = vd_map_size(self->board->view->map);
  if (!self->pointing)
    self->pointer =
        chosen != NULL ? vd_pose_point(chosen->pose) : (VdPoint){size.x / 2, size.y / 2};
  self->pointer =
      vd_board_canvas_clamp(self, (VdPoint){self->pointer.x + step.x, self->pointer.y + step.y});
  self->pointing = self->by_keys = TRUE;
  vd_board_canvas_reveal(self, self->pointer);
}

/* Roads and zones run from edge to edge, which is many steps. */
static gboolean leap_to_edge(VdBoardCanvas *self, guint key)
{
  const int east = (key == GDK_KEY_End) - (key == GDK_KEY_Home);
  const int north = (key == GDK_KEY_Page_Up) - (key == GDK_KEY_Page_Down);
  if (self->board->tool != VD_MAP_TOOL_OUTLINE || (east == 0 && north == 0))
    return FALSE;
  vd_board_canvas_move_pointer(self, (VdPoint){east * VD_MAX_TABLE, north * VD_MAX_TABLE});
  return TRUE;
}

static gboolean on_key_pressed(VdBoardCanvas *self, guint key, guint code, GdkModifierType held)
{
  /* While the pointer drags, the keys could only pull the map from under it. */
  if (self->pressed || self->board->view == NULL)
    return self->pressed && key != GDK_KEY_Escape;
  if (held & GDK_ALT_MASK)
    return GDK_EVENT_PROPAGATE;
  const VdMapToolClass *tool = vd_board_canvas_tool(self);
  const int east = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
  const int north = (key == GDK_KEY_Up) - (key == GDK_KEY_Down);
  double length = self->board->view->tape == VD_INCHES ? 1 : 2;
  length *= held & GDK_SHIFT_MASK ? 0.25 : held & GDK_CONTROL_MASK ? 6 : 1;
  const VdPoint step = {east * length, north * length};
  self->held = held;

  if (east != 0 || north != 0) {
    (tool->step != NULL ? tool->step : vd_board_canvas_move_pointer)(self, step);
  } else if (key == GDK_KEY_space && tool->step == NULL) {
    vd_board_canvas_move_pointer(self, step);
    self->from = self->pointer;
    self->dragged = FALSE;
    call(self, tool->release);
  } else if (!leap_to_edge(self, key) &&
             (tool->key == NULL ||
              !tool->key(self, key == GDK_KEY_KP_Enter ? GDK_KEY_Return : key))) {
    return GDK_EVENT_PROPAGATE;
  }
  vd_map_board_touch(self->board);
  return GDK_EVENT_STOP;
}

static GtkEventController *add(VdBoardCanvas *self, gpointer controller)
{
  gtk_widget_add_controller(GTK_WIDGET(self), controller);
  return controller;
}

void vd_board_canvas_add_input(VdBoardCanvas *self)
{
  GtkEventController *pan = add(self, gtk_gesture_drag_new());
  gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(pan), 0);
  g_signal_connect_swapped(pan, "drag-begin", G_CALLBACK(on_pan_begin), self);
  g_signal_connect_swapped(pan, "drag-update", G_CALLBACK(on_pan_update), self);

  GtkEventController *drag = add(self, gtk_gesture_drag_new());
  g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
  g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
  g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
  g_signal_connect_swapped(drag, "cancel", G_CALLBACK(vd_board_canvas_cancel), self);

  GtkEventController *motion = add(self, gtk_event_controller_motion_new());
  g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
  g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);

  GtkEventController *keys = add(self, gtk_event_controller_key_new());
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), self);
  g_signal_connect_swapped(keys, "key-released", G_CALLBACK(end_nudge), self);

  g_signal_connect_swapped(add(self, gtk_event_controller_focus_new()), "leave",
                           G_CALLBACK(end_nudge), self);
  g_signal_connect_swapped(
      add(self, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES)), "scroll",
      G_CALLBACK(on_scroll), self);
}
