#include "gui/sketch/vd-sketch-canvas-private.h"

#include "player/vd-class.h"

#include <math.h>

enum { LEAST_WIDTH = 300, LEAST_HEIGHT = 200 };
/* In points to a yard. */
static const double CLOSEST = 4;
static const double FARTHEST = 0.0002;

G_DEFINE_FINAL_TYPE(VdSketchCanvas, vd_sketch_canvas, GTK_TYPE_WIDGET)

void vd_sketch_canvas_fit(VdSketchCanvas *self)
{
  /* With room to drag into: on the flanks, before the front edge, and in one more wave. */
  VdExtent ground = vd_sketch_extent(self->draft->unit);
  const double flank =
      MAX((ground.right - ground.left) * 0.06, (1000 - ground.right + ground.left) / 2);
  const int waves = MAX(vd_sketch_count_waves(self->draft->unit) + 1, 3);
  ground = (VdExtent){ground.left - flank, MIN(ground.top, 0) - VD_SKETCH_BAND / 2.0,
                      ground.right + flank,
                      MAX(ground.bottom + VD_SKETCH_BAND / 2.0, waves * VD_SKETCH_BAND)};
  self->frame = vd_sketch_frame_fit(ground, self->frame.field, VD_CANVAS_LARGEST_TEXT);
  self->frame.y = MAX(self->frame.y, 1.5 * VD_CANVAS_KNOB_PIXELS / VD_CANVAS_PIXELS_PER_POINT);
  self->fitted = TRUE;
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

/* The ground at this point of the paper stays where it is. */
static void zoom_about(VdSketchCanvas *self, double factor, VdPoint paper)
{
  factor = CLAMP(self->frame.scale * factor, FARTHEST, CLOSEST) / self->frame.scale;
  self->frame.scale *= factor;
  vd_sketch_canvas_pan(self, (self->frame.x - paper.x) * (factor - 1),
                       (self->frame.y - paper.y) * (factor - 1));
}

void vd_sketch_canvas_zoom(VdSketchCanvas *self, double factor)
{
  const VdExtent selected =
      vd_sketch_frame_map(&self->frame, vd_sketch_draft_selected_extent(self->draft));
  zoom_about(self, factor, vd_extent_middle(selected));
}

/* It never refits during a drag, and otherwise only once something is out of sight. */
static void on_board_changed(VdSketchCanvas *self)
{
  const VdExtent drawn = vd_sketch_frame_map(&self->frame, vd_sketch_extent(self->draft->unit));
  if (self->fitted && self->drag == VD_DRAG_NONE && !vd_extent_holds(self->frame.field, drawn))
    vd_sketch_canvas_fit(self);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static gboolean on_scroll(VdSketchCanvas *self, double dx, double dy,
                          GtkEventControllerScroll *scroll)
{
  enum { WHEEL_PIXELS = 40 };
  const GdkModifierType held =
      gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(scroll));
  const double pixels =
      gtk_event_controller_scroll_get_unit(scroll) == GDK_SCROLL_UNIT_WHEEL ? WHEEL_PIXELS : 1;
  const double step = -pixels / VD_CANVAS_PIXELS_PER_POINT;
  if (held & GDK_CONTROL_MASK)
    zoom_about(self, pow(1.2, -dy * pixels / WHEEL_PIXELS),
               (VdPoint){self->pointer.x / VD_CANVAS_PIXELS_PER_POINT,
                         self->pointer.y / VD_CANVAS_PIXELS_PER_POINT});
  else if (held & GDK_SHIFT_MASK)
    vd_sketch_canvas_pan(self, (dx + dy) * step, 0);
  else
    vd_sketch_canvas_pan(self, dx * step, dy * step);
  return GDK_EVENT_STOP;
}

static void vd_sketch_canvas_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  cairo_t *cr = gtk_snapshot_append_cairo(
      snapshot, &GRAPHENE_RECT_INIT(0, 0, (float)gtk_widget_get_width(widget),
                                    (float)gtk_widget_get_height(widget)));
  cairo_scale(cr, VD_CANVAS_PIXELS_PER_POINT, VD_CANVAS_PIXELS_PER_POINT);
  vd_sketch_canvas_paint(VD_SKETCH_CANVAS(widget), cr);
  cairo_destroy(cr);
}

static void vd_sketch_canvas_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
  VdSketchCanvas *self = VD_SKETCH_CANVAS(widget);
  const VdExtent field = {0, 0, width / VD_CANVAS_PIXELS_PER_POINT,
                          height / VD_CANVAS_PIXELS_PER_POINT};
  if (vd_extent_holds(field, self->frame.field) && vd_extent_holds(self->frame.field, field))
    return;
  self->frame.field = field;
  if (self->fitted && self->drag == VD_DRAG_NONE)
    vd_sketch_canvas_fit(self);
}

VD_FINALIZE(VdSketchCanvas, vd_sketch_canvas)
{
  g_clear_object(&self->board);
  g_clear_pointer(&self->before, vd_sketch_draft_free);
  g_array_unref(self->stroke);
}

static void vd_sketch_canvas_class_init(VdSketchCanvasClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = vd_sketch_canvas_finalize;
  widget_class->snapshot = vd_sketch_canvas_snapshot;
  widget_class->size_allocate = vd_sketch_canvas_size_allocate;
  gtk_widget_class_set_css_name(widget_class, "sketchcanvas");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);

  VD_ADD_SIGNAL(klass, "wants-text");
  VD_ADD_SIGNAL(klass, "tool-done");
}

static void vd_sketch_canvas_init(VdSketchCanvas *self)
{
  GtkWidget *widget = GTK_WIDGET(self);
  self->snap = self->fitted = TRUE;
  self->item = VD_NO_ITEM;
  self->frame = (VdSketchFrame){
      .scale = 1, .stretch = 1, .widening = 1, .largest_text = VD_CANVAS_LARGEST_TEXT};
  self->stroke = g_array_new(FALSE, FALSE, sizeof(VdPoint));
  gtk_widget_set_focusable(widget, TRUE);
  gtk_widget_set_overflow(widget, GTK_OVERFLOW_HIDDEN);
  gtk_widget_set_size_request(widget, LEAST_WIDTH, LEAST_HEIGHT);

  GtkEventController *scroll =
      gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
  g_signal_connect_swapped(scroll, "scroll", G_CALLBACK(on_scroll), self);
  gtk_widget_add_controller(widget, scroll);
  vd_sketch_canvas_add_pointer(self);
  vd_sketch_canvas_add_keys(self);
}

void vd_sketch_canvas_set_board(VdSketchCanvas *self, VdSketchBoard *board)
{
  self->board = g_object_ref(board);
  self->draft = vd_sketch_board_get_draft(board);
  VD_CONNECT(board, "changed", on_board_changed, self);
}

void vd_sketch_canvas_set_tool(VdSketchCanvas *self, VdSketchTool tool)
{
  vd_sketch_canvas_cancel(self);
  self->tool = tool;
  self->pen_shown = FALSE;
  /* The pen starts at the front of what is selected, which is where an arrow would. */
  const VdExtent selected = vd_sketch_draft_selected_extent(self->draft);
  self->pen = (VdPoint){vd_extent_middle(selected).x, selected.top};
  gtk_widget_set_cursor_from_name(GTK_WIDGET(self), tool == VD_TOOL_SELECT ? NULL
                                                    : tool == VD_TOOL_TEXT ? "text"
                                                                           : "crosshair");
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

void vd_sketch_canvas_set_snap(VdSketchCanvas *self, gboolean snap)
{
  self->snap = snap;
}
