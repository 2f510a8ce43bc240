#include "gui/sketch/vd-sketch-canvas-private.h"

#include "view/vd-sketch-pick.h"

enum { FINE_STEP = 5 };

static const struct {
  guint key;
  guint keypad;
  int dx;
  int dy;
  int yards;
} STEPS[] = {
    {GDK_KEY_Left, GDK_KEY_KP_Left, -1, 0, VD_SKETCH_GRID},
    {GDK_KEY_Right, GDK_KEY_KP_Right, 1, 0, VD_SKETCH_GRID},
    {GDK_KEY_Up, GDK_KEY_KP_Up, 0, -1, VD_SKETCH_GRID},
    {GDK_KEY_Down, GDK_KEY_KP_Down, 0, 1, VD_SKETCH_GRID},
    {GDK_KEY_Page_Up, GDK_KEY_KP_Page_Up, 0, -1, VD_SKETCH_BAND},
    {GDK_KEY_Page_Down, GDK_KEY_KP_Page_Down, 0, 1, VD_SKETCH_BAND},
};

static void end_nudge(VdSketchCanvas *self)
{
  if (self->nudging) {
    self->nudging = FALSE;
    vd_sketch_board_commit(self->board);
  }
}

static void select_next(VdSketchCanvas *self, int dx, int dy, gboolean extend)
{
  VdSketchDraft *draft = self->draft;
  end_nudge(self);
  if (!vd_sketch_draft_is_selected(draft, self->item))
    self->item = vd_sketch_draft_first_selected(draft);
  const int next =
      self->item == VD_NO_ITEM ? 0 : vd_sketch_pick_neighbour(draft, self->item, dx, dy);
  if (next == VD_NO_ITEM || next >= vd_sketch_draft_count(draft))
    return;
  if (!extend)
    vd_sketch_draft_select_all(draft, FALSE);
  vd_sketch_draft_select(draft, next, TRUE);
  self->item = next;
  if (!self->fitted)
    vd_sketch_canvas_reveal(self, vd_sketch_draft_extent(draft, next));
  vd_sketch_board_touch(self->board);
}

/* A key that is held down repeats, and all of that is one gesture. */
static void nudge(VdSketchCanvas *self, int dx, int dy)
{
  self->nudging = TRUE;
  vd_sketch_draft_move(self->draft, dx, dy);
  if (!self->fitted)
    vd_sketch_canvas_reveal(self, vd_sketch_draft_selected_extent(self->draft));
  vd_sketch_board_touch(self->board);
}

static void move_pen(VdSketchCanvas *self, int dx, int dy)
{
  self->pen = (VdPoint){self->pen.x + dx, self->pen.y + dy};
  self->pen_shown = TRUE;
  vd_sketch_canvas_reveal(self, vd_extent_at(self->pen));
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void put_pen_down(VdSketchCanvas *self, gboolean last)
{
  move_pen(self, 0, 0);
  g_array_append_val(self->stroke, self->pen);
  if (self->tool == VD_TOOL_TEXT ||
      (self->stroke->len > 1 && (last || self->tool == VD_TOOL_ARROW)))
    vd_sketch_canvas_finish_stroke(self);
}

static void step(VdSketchCanvas *self, int dx, int dy, int yards, GdkModifierType held)
{
  const gboolean shift = (held & GDK_SHIFT_MASK) != 0;
  if (shift && yards == VD_SKETCH_GRID)
    yards = FINE_STEP;
  if (self->tool != VD_TOOL_SELECT)
    move_pen(self, dx * yards, dy * yards);
  else if (held & GDK_CONTROL_MASK || vd_sketch_draft_count_selected(self->draft) == 0)
    select_next(self, dx, dy, shift);
  else
    nudge(self, dx * yards, dy * yards);
}

static gboolean on_key_pressed(VdSketchCanvas *self, guint key, guint code, GdkModifierType held)
{
  /* While the pointer drags, the keys could only pull the sketch from under it. */
  if (self->drag != VD_DRAG_NONE)
    return key != GDK_KEY_Escape;
  if (held & GDK_ALT_MASK)
    return GDK_EVENT_PROPAGATE;
  for (gsize i = 0; i < G_N_ELEMENTS(STEPS); i++) {
    if (key == STEPS[i].key || key == STEPS[i].keypad) {
      step(self, STEPS[i].dx, STEPS[i].dy, STEPS[i].yards, held);
      return GDK_EVENT_STOP;
    }
  }

  if (held & GDK_CONTROL_MASK && gdk_keyval_to_lower(key) == GDK_KEY_g) {
    vd_sketch_draft_select_groups(self->draft);
    vd_sketch_board_touch(self->board);
    return GDK_EVENT_STOP;
  }

  const gboolean enter = key == GDK_KEY_Return || key == GDK_KEY_KP_Enter;
  if (self->tool != VD_TOOL_SELECT && (enter || key == GDK_KEY_space))
    put_pen_down(self, enter);
  else if (enter)
    g_signal_emit_by_name(self, "wants-text");
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

void vd_sketch_canvas_add_keys(VdSketchCanvas *self)
{
  GtkEventController *keys = gtk_event_controller_key_new();
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), self);
  g_signal_connect_swapped(keys, "key-released", G_CALLBACK(end_nudge), self);
  gtk_widget_add_controller(GTK_WIDGET(self), keys);

  GtkEventController *focus = gtk_event_controller_focus_new();
  g_signal_connect_swapped(focus, "leave", G_CALLBACK(end_nudge), self);
  gtk_widget_add_controller(GTK_WIDGET(self), focus);
}
