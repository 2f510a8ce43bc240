#include "gui/map/vd-board-canvas-private.h"

#include "photo/vd-image.h"
#include "player/vd-class.h"
#include "render/map/vd-map-paint.h"

#include <math.h>

enum { LEAST_WIDTH = 240, LEAST_HEIGHT = 180, MARGIN = 4, MOST_ZOOM = 16 };
/* The ground shows faintly through a picture, so that one can be checked against the other. */
static const double PICTURE_ALPHA = 0.7;

G_DEFINE_FINAL_TYPE(VdBoardCanvas, vd_board_canvas, GTK_TYPE_WIDGET)

static gboolean has_map(const VdBoardCanvas *self)
{
  return self->board != NULL && self->board->view != NULL;
}

static void repaint_ground(VdBoardCanvas *self)
{
  g_clear_object(&self->ground);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static VdMapFrame make_fitted_frame(VdBoardCanvas *self)
{
  const VdBox box = {0, 0, MAX(gtk_widget_get_width(GTK_WIDGET(self)), LEAST_WIDTH),
                     MAX(gtk_widget_get_height(GTK_WIDGET(self)), LEAST_HEIGHT)};
  VdMapFrame frame = vd_map_frame_fit(self->board->view, vd_box_inset(box, MARGIN, MARGIN),
                                      self->frame.look, VD_MAP_SCREEN_PEN);
  frame.underlay = self->frame.underlay;
  frame.deployed = self->frame.deployed;
  return frame;
}

void vd_board_canvas_fit(VdBoardCanvas *self)
{
  self->fitted = TRUE;
  if (has_map(self))
    self->frame = make_fitted_frame(self);
  repaint_ground(self);
}

/* Some of the table stays in the middle of the widget, so that it cannot be lost. */
void vd_board_canvas_pan_to(VdBoardCanvas *self, VdPoint origin)
{
  const VdBox table = vd_map_frame_table(&self->frame, self->board->view);
  const double x = gtk_widget_get_width(GTK_WIDGET(self)) / 2.0;
  const double y = gtk_widget_get_height(GTK_WIDGET(self)) / 2.0;
  self->frame.origin =
      (VdPoint){CLAMP(origin.x, x - table.width, x), CLAMP(origin.y, y, y + table.height)};
  self->fitted = FALSE;
  repaint_ground(self);
}

void vd_board_canvas_zoom_about(VdBoardCanvas *self, double factor, VdPoint point)
{
  const double least = make_fitted_frame(self).scale;
  const VdPoint device = vd_map_to_device(&self->frame, point);
  const double scale = MIN(self->frame.scale * factor, least * MOST_ZOOM);
  if (scale <= least * 1.001) {
    vd_board_canvas_fit(self);
    return;
  }
  self->frame.scale = scale;
  vd_board_canvas_pan_to(self, (VdPoint){device.x - point.x * scale, device.y + point.y * scale});
}

void vd_board_canvas_zoom(VdBoardCanvas *self, double factor)
{
  if (!has_map(self))
    return;
  const VdMapPiece *chosen = vd_map_board_chosen(self->board);
  const VdPoint middle = {gtk_widget_get_width(GTK_WIDGET(self)) / 2.0,
                          gtk_widget_get_height(GTK_WIDGET(self)) / 2.0};
  vd_board_canvas_zoom_about(self, factor,
                             chosen != NULL  ? vd_pose_point(chosen->pose)
                             : self->by_keys ? self->pointer
                                             : vd_map_to_table(&self->frame, middle));
}

void vd_board_canvas_reveal(VdBoardCanvas *self, VdPoint point)
{
  enum { ROOM = 40 };
  const VdPoint at = vd_map_to_device(&self->frame, point);
  const double dx = CLAMP(at.x, ROOM, gtk_widget_get_width(GTK_WIDGET(self)) - ROOM) - at.x;
  const double dy = CLAMP(at.y, ROOM, gtk_widget_get_height(GTK_WIDGET(self)) - ROOM) - at.y;
  if (!self->fitted && (dx != 0 || dy != 0))
    vd_board_canvas_pan_to(self, (VdPoint){self->frame.origin.x + dx, self->frame.origin.y + dy});
}

VdPoint vd_board_canvas_locate(VdBoardCanvas *self, VdPoint point)
{
  return vd_map_to_device(&self->frame, point);
}

double vd_board_canvas_length(const VdBoardCanvas *self, double pixels)
{
  return pixels / self->frame.scale;
}

gboolean vd_board_canvas_is_near(const VdBoardCanvas *self, VdPoint a, VdPoint b)
{
  return vd_point_distance(a, b) <= vd_board_canvas_length(self, VD_MAP_GRAB);
}

VdPoint vd_board_canvas_clamp(const VdBoardCanvas *self, VdPoint point)
{
  const VdPoint size = vd_map_size(self->board->view->map);
  return (VdPoint){CLAMP(point.x, 0, size.x), CLAMP(point.y, 0, size.y)};
}

/* A photograph of an earlier turn would show the pieces where they no longer are. */
static void choose_picture(VdBoardCanvas *self)
{
  VdMapUnderlay wanted = VD_MAP_ON_NOTHING;
  if (has_map(self) && self->shows_picture && self->backdrop == NULL) {
    const VdMapView *view = self->board->view;
    const gboolean fresh = view->photo != NULL && view->photo->turn == view->turn &&
                           !vd_map_board_is_drawing(self->board);
    wanted = fresh || view->image == NULL ? VD_MAP_ON_PHOTO : VD_MAP_ON_IMAGE;
  }
  if (wanted != self->frame.underlay)
    repaint_ground(self);
  self->frame.underlay = wanted;
}

/* In play the zones are only clutter, but they can still be redrawn. */
static void choose_zones(VdBoardCanvas *self)
{
  const gboolean deployed =
      has_map(self) && self->board->view->turn > 0 && !vd_map_board_is_drawing(self->board);
  if (deployed != self->frame.deployed)
    repaint_ground(self);
  self->frame.deployed = deployed;
}

static void paint_picture(VdBoardCanvas *self, cairo_t *cr, cairo_surface_t *picture)
{
  const VdBox table = vd_map_frame_table(&self->frame, self->board->view);
  cairo_translate(cr, table.x, table.y);
  cairo_scale(cr, table.width / cairo_image_surface_get_width(picture),
              table.height / cairo_image_surface_get_height(picture));
  cairo_set_source_surface(cr, picture, 0, 0);
  cairo_paint_with_alpha(cr, PICTURE_ALPHA);
}

static GdkTexture *paint_ground(VdBoardCanvas *self, int width, int height)
{
  const int density = gtk_widget_get_scale_factor(GTK_WIDGET(self));
  cairo_surface_t *surface =
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width * density, height * density);
  cairo_surface_set_device_scale(surface, density, density);
  cairo_t *cr = cairo_create(surface);
  g_clear_pointer(&self->names, g_array_unref);
  self->names = vd_map_paint_ground(cr, self->board->view, &self->frame);
  if (self->backdrop != NULL)
    paint_picture(self, cr, self->backdrop);
  cairo_destroy(cr);
  cairo_surface_flush(surface);
  const gsize stride = (gsize)cairo_image_surface_get_stride(surface);
  g_autoptr(GBytes) bytes = g_bytes_new_with_free_func(
      cairo_image_surface_get_data(surface), stride * (gsize)(height * density),
      (GDestroyNotify)cairo_surface_destroy, surface);
  return gdk_memory_texture_new(width * density, height * density, GDK_MEMORY_DEFAULT, bytes,
                                stride);
}

static void vd_board_canvas_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  VdBoardCanvas *self = VD_BOARD_CANVAS(widget);
  const int width = gtk_widget_get_width(widget);
  const int height = gtk_widget_get_height(widget);
  if (!has_map(self) || width == 0 || height == 0)
    return;
  const graphene_rect_t bounds = GRAPHENE_RECT_INIT(0, 0, (float)width, (float)height);
  if (self->ground == NULL)
    self->ground = paint_ground(self, width, height);
  gtk_snapshot_append_texture(snapshot, self->ground, &bounds);

  cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &bounds);
  vd_board_canvas_tool(self)->paint(self, cr);
  if (self->by_keys) {
    const double arm = vd_board_canvas_length(self, 12);
    for (int bearing = 0; bearing < 180; bearing += 90)
      vd_board_canvas_trace_line(self, cr, vd_point_along(self->pointer, bearing, -arm),
                                 vd_point_along(self->pointer, bearing, arm));
    vd_board_canvas_stroke(self, cr, VD_INK_SELECTED, 2, FALSE);
  }
  g_signal_emit_by_name(self, "paint-over", cr, &self->frame);
  cairo_destroy(cr);
}

static void vd_board_canvas_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
  VdBoardCanvas *self = VD_BOARD_CANVAS(widget);
  const int density = gtk_widget_get_scale_factor(widget);
  if (self->ground != NULL && gdk_texture_get_width(self->ground) == width * density &&
      gdk_texture_get_height(self->ground) == height * density)
    return;
  if (self->fitted)
    vd_board_canvas_fit(self);
  repaint_ground(self);
}

static gboolean has_same_ground(const VdMapView *a, const VdMapView *b)
{
  return a != NULL && b != NULL && a->map == b->map && a->image == b->image &&
         a->photo == b->photo && a->tape == b->tape && a->ground_scale == b->ground_scale &&
         vd_value_lists_equal(a->sides, b->sides);
}

static void on_board_changed(VdBoardCanvas *self)
{
  const VdMapView *view = self->board->view;
  g_autoptr(VdMapView) before = self->ground_view;
  self->ground_view = view != NULL ? vd_map_view_ref(view) : NULL;
  /* The ground's names make way for whatever stands on it. */
  if (!vd_value_equal(before, view))
    repaint_ground(self);
  if (has_same_ground(before, view))
    return;
  /* The corners that were in hand may be gone. */
  if (self->board->tool == VD_MAP_TOOL_RESHAPE)
    vd_board_canvas_cancel(self);
  if (self->fitted || before == NULL || view == NULL || before->map->width != view->map->width ||
      before->map->depth != view->map->depth)
    vd_board_canvas_fit(self);
  repaint_ground(self);
}

void vd_board_canvas_update(VdBoardCanvas *self)
{
  const VdMapToolClass *tool = vd_board_canvas_tool(self);
  choose_picture(self);
  choose_zones(self);
  g_autofree char *hint = has_map(self) ? tool->describe(self) : NULL;
  g_signal_emit_by_name(self, "hint", hint);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_board_reset(VdBoardCanvas *self)
{
  vd_board_canvas_cancel(self);
  self->by_keys = FALSE;
  self->corner = -1;
  gtk_widget_set_cursor_from_name(GTK_WIDGET(self), vd_board_canvas_tool(self)->cursor);
  /* Where the last holder of the laptop was looking is a secret too. */
  if (self->ground_view != NULL && self->board->view != NULL &&
      self->ground_view->viewer != self->board->view->viewer) {
    vd_board_canvas_fit(self);
    self->pointer = self->from = (VdPoint){0, 0};
    self->pointing = FALSE;
  }
}

static void follow_style(VdBoardCanvas *self)
{
  const gboolean dark = adw_style_manager_get_dark(adw_style_manager_get_default());
  self->frame.look = dark ? VD_MAP_DARK : VD_MAP_LIGHT;
  repaint_ground(self);
}

VD_FINALIZE(VdBoardCanvas, vd_board_canvas)
{
  g_clear_object(&self->board);
  g_clear_object(&self->ground);
  g_clear_pointer(&self->names, g_array_unref);
  g_clear_pointer(&self->backdrop, cairo_surface_destroy);
  vd_map_view_unref(self->ground_view);
  g_array_unref(self->outline);
}

static void vd_board_canvas_class_init(VdBoardCanvasClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = vd_board_canvas_finalize;
  widget_class->snapshot = vd_board_canvas_snapshot;
  widget_class->size_allocate = vd_board_canvas_size_allocate;
  gtk_widget_class_set_css_name(widget_class, "mapcanvas");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  VD_ADD_SIGNAL(klass, "paint-over", G_TYPE_POINTER, G_TYPE_POINTER);
  VD_ADD_SIGNAL(klass, "hint", G_TYPE_STRING);
  VD_ADD_SIGNAL(klass, "wants-name");
}

static void vd_board_canvas_init(VdBoardCanvas *self)
{
  GtkWidget *widget = GTK_WIDGET(self);
  self->fitted = self->shows_picture = TRUE;
  self->corner = -1;
  self->frame = (VdMapFrame){.pen = VD_MAP_SCREEN_PEN, .scale = 1};
  self->outline = g_array_new(FALSE, FALSE, sizeof(VdPoint));
  gtk_widget_set_focusable(widget, TRUE);
  gtk_widget_set_overflow(widget, GTK_OVERFLOW_HIDDEN);
  gtk_widget_set_size_request(widget, LEAST_WIDTH, LEAST_HEIGHT);
  VD_CONNECT(adw_style_manager_get_default(), "notify::dark", follow_style, self);
  g_signal_connect(self, "notify::scale-factor", G_CALLBACK(repaint_ground), NULL);
  follow_style(self);
}

void vd_board_canvas_set_board(VdBoardCanvas *self, VdMapBoard *board)
{
  self->board = g_object_ref(board);
  vd_board_canvas_add_input(self);
  VD_CONNECT(board, "changed", on_board_changed, self);
  VD_CONNECT(board, "touched", vd_board_canvas_update, self);
  VD_CONNECT(board, "reset", on_board_reset, self);
}

void vd_board_canvas_set_backdrop(VdBoardCanvas *self, const GdkPixbuf *picture)
{
  g_clear_pointer(&self->backdrop, cairo_surface_destroy);
  self->backdrop = picture != NULL ? vd_image_to_surface(picture) : NULL;
  choose_picture(self);
  repaint_ground(self);
}

void vd_board_canvas_show_picture(VdBoardCanvas *self, gboolean shown)
{
  self->shows_picture = shown;
  choose_picture(self);
}
