#include "gui/map/vd-corner-dialog.h"

#include "gui/common/vd-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

/* In the widget's pixels. The margin lets a corner lie a little outside the picture. */
enum { MARGIN = 36, RING = 12, NEAR = 36, LOUPE = 64, MAGNIFY = 4 };

struct _VdCornerDialog {
  AdwWindow parent_instance;

  GtkWidget *picture;
  GtkLabel *corner_error;

  GdkPixbuf *image;
  cairo_surface_t *whole;
  cairo_surface_t *fitted; /* Shrinking the whole one at each move of the pointer would lag. */
  VdPixel corners[4];
  gboolean placed[4];
  int active;
  gboolean touched; /* The active corner has been moved, and is worth magnifying. */
  VdPixel grip;     /* Where it was, in the widget, when the drag began. */
};

G_DEFINE_FINAL_TYPE(VdCornerDialog, vd_corner_dialog, ADW_TYPE_WINDOW)

static double get_scale(VdCornerDialog *self)
{
  const double across = MAX(gtk_widget_get_width(self->picture) - 2 * MARGIN, 1);
  const double down = MAX(gtk_widget_get_height(self->picture) - 2 * MARGIN, 1);
  return MIN(across / gdk_pixbuf_get_width(self->image), down / gdk_pixbuf_get_height(self->image));
}

VdPixel vd_corner_dialog_locate(VdCornerDialog *self, VdPixel place)
{
  const double scale = get_scale(self);
  return (VdPixel){gtk_widget_get_width(self->picture) / 2.0 +
                       (place.x - gdk_pixbuf_get_width(self->image) / 2.0) * scale,
                   gtk_widget_get_height(self->picture) / 2.0 +
                       (place.y - gdk_pixbuf_get_height(self->image) / 2.0) * scale};
}

static void move_corner(VdCornerDialog *self, double x, double y)
{
  const VdPixel origin = vd_corner_dialog_locate(self, (VdPixel){0, 0});
  x = CLAMP(x, 0, gtk_widget_get_width(self->picture));
  y = CLAMP(y, 0, gtk_widget_get_height(self->picture));
  self->corners[self->active] =
      (VdPixel){(x - origin.x) / get_scale(self), (y - origin.y) / get_scale(self)};
  self->touched = self->placed[self->active] = TRUE;
  vd_label_show_text(self->corner_error, NULL);
  gtk_widget_queue_draw(self->picture);
}

static void on_drag_begin(VdCornerDialog *self, double x, double y)
{
  double nearest = G_MAXDOUBLE;
  gtk_widget_grab_focus(self->picture);
  for (int i = 0; i < 4; i++) {
    const VdPixel at = vd_corner_dialog_locate(self, self->corners[i]);
    const double away = hypot(at.x - x, at.y - y);
    /* On a table that looks thin, the next corner is nearer to the last than to its own ring. */
    const double rank = self->placed[i] && away > NEAR ? away + G_MAXINT : away;
    if (rank < nearest) {
      nearest = rank;
      self->active = i;
      self->grip = away <= RING ? at : (VdPixel){x, y};
    }
  }
  move_corner(self, self->grip.x, self->grip.y);
}

static void on_drag_update(VdCornerDialog *self, double dx, double dy)
{
  move_corner(self, self->grip.x + dx, self->grip.y + dy);
}

static gboolean on_key(VdCornerDialog *self, guint key, guint code, GdkModifierType held)
{
  const int step = held & GDK_SHIFT_MASK ? 1 : 10;
  const int dx = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
  const int dy = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
  if (key == GDK_KEY_space)
    self->active = (self->active + 1) % 4;
  else if (dx == 0 && dy == 0)
    return GDK_EVENT_PROPAGATE;
  const VdPixel at = vd_corner_dialog_locate(self, self->corners[self->active]);
  move_corner(self, at.x + dx * step, at.y + dy * step);
  return GDK_EVENT_STOP;
}

static void on_turn(VdCornerDialog *self)
{
  const VdPixel first = self->corners[0];
  memmove(self->corners, self->corners + 1, 3 * sizeof first);
  self->corners[3] = first;
  const gboolean placed = self->placed[0];
  memmove(self->placed, self->placed + 1, 3 * sizeof placed);
  self->placed[3] = placed;
  self->active = (self->active + 3) % 4;
  gtk_widget_queue_draw(self->picture);
}

static void on_straighten(VdCornerDialog *self)
{
  g_autoptr(GError) error = NULL;
  if (!vd_corners_check(self->corners, &error)) {
    vd_label_show_text(self->corner_error, error->message);
    return;
  }
  g_autoptr(VdCornerDialog) held = g_object_ref(self);
  g_signal_emit_by_name(held, "chosen", held->corners, held->image);
  gtk_window_destroy(GTK_WINDOW(held));
}

/* Yellow edged with black shows on any cloth. */
static void stroke_boldly(cairo_t *cr, double width)
{
  cairo_set_source_rgb(cr, 0, 0, 0);
  cairo_set_line_width(cr, width + 2);
  cairo_stroke_preserve(cr);
  cairo_set_source_rgb(cr, 1, 0.87, 0.2);
  cairo_set_line_width(cr, width);
  cairo_stroke(cr);
}

static void paint_image(VdCornerDialog *self, cairo_t *cr)
{
  const double scale = get_scale(self);
  const int width = (int)ceil(gdk_pixbuf_get_width(self->image) * scale);
  const int height = (int)ceil(gdk_pixbuf_get_height(self->image) * scale);
  if (self->fitted == NULL || cairo_image_surface_get_width(self->fitted) != width) {
    g_autoptr(GdkPixbuf) small =
        gdk_pixbuf_scale_simple(self->image, width, height, GDK_INTERP_BILINEAR);
    g_clear_pointer(&self->fitted, cairo_surface_destroy);
    self->fitted = vd_image_to_surface(small);
  }
  const VdPixel origin = vd_corner_dialog_locate(self, (VdPixel){0, 0});
  cairo_set_source_surface(cr, self->fitted, round(origin.x), round(origin.y));
  cairo_paint(cr);
}

/* It stands in the middle, where no corner is. */
static void paint_loupe(VdCornerDialog *self, cairo_t *cr, double x, double y)
{
  const VdPixel corner = self->corners[self->active];
  cairo_save(cr);
  cairo_arc(cr, x, y, LOUPE, 0, 2 * G_PI);
  cairo_clip(cr);
  cairo_set_source_rgb(cr, 0.5, 0.5, 0.5);
  cairo_paint(cr);
  cairo_translate(cr, x, y);
  cairo_scale(cr, get_scale(self) * MAGNIFY, get_scale(self) * MAGNIFY);
  cairo_set_source_surface(cr, self->whole, -corner.x, -corner.y);
  cairo_paint(cr);
  cairo_restore(cr);
  cairo_arc(cr, x, y, LOUPE, 0, 2 * G_PI);
  cairo_move_to(cr, x - RING, y);
  cairo_line_to(cr, x + RING, y);
  cairo_move_to(cr, x, y - RING);
  cairo_line_to(cr, x, y + RING);
  stroke_boldly(cr, 1);
}

static void paint_north(VdCornerDialog *self, cairo_t *cr, VdPixel west, VdPixel east)
{
  g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(self->picture, _("North"));
  int width = 0;
  int height = 0;
  pango_layout_get_pixel_size(layout, &width, &height);
  const VdPixel start = {(west.x + east.x - width) / 2, (west.y + east.y - height) / 2};
  cairo_rectangle(cr, start.x - 6, start.y - 2, width + 12, height + 4);
  cairo_fill(cr);
  cairo_set_source_rgb(cr, 0, 0, 0);
  cairo_move_to(cr, start.x, start.y);
  pango_cairo_show_layout(cr, layout);
  cairo_new_path(cr);
}

static void paint(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  VdCornerDialog *self = data;
  if (self->image == NULL)
    return;
  paint_image(self, cr);
  VdPixel at[4];
  for (int i = 0; i < 4; i++) {
    at[i] = vd_corner_dialog_locate(self, self->corners[i]);
    cairo_line_to(cr, at[i].x, at[i].y);
  }
  cairo_close_path(cr);
  stroke_boldly(cr, 1);
  cairo_move_to(cr, at[0].x, at[0].y);
  cairo_line_to(cr, at[1].x, at[1].y);
  stroke_boldly(cr, 4);
  paint_north(self, cr, at[0], at[1]);
  for (int i = 0; i < 4; i++) {
    cairo_arc(cr, at[i].x, at[i].y, RING, 0, 2 * G_PI);
    stroke_boldly(cr, i == self->active ? 4 : 1.5);
  }
  if (self->touched)
    paint_loupe(self, cr, width / 2.0, height / 2.0);
}

VD_FINALIZE(VdCornerDialog, vd_corner_dialog)
{
  g_clear_object(&self->image);
  g_clear_pointer(&self->whole, cairo_surface_destroy);
  g_clear_pointer(&self->fitted, cairo_surface_destroy);
}

static void vd_corner_dialog_class_init(VdCornerDialogClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = vd_corner_dialog_finalize;
  VD_ADD_SIGNAL(klass, "chosen", G_TYPE_POINTER, GDK_TYPE_PIXBUF);
  VD_SET_TEMPLATE(klass, "map/corner-dialog.ui");
  VD_BIND_CHILDREN(klass, VdCornerDialog, picture, corner_error);
  VD_BIND_CALLBACKS(klass, on_drag_begin, on_drag_update, on_key, on_turn, on_straighten);
}

static void vd_corner_dialog_init(VdCornerDialog *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->picture), paint, self, NULL);
  gtk_widget_grab_focus(self->picture);
}

GtkWindow *vd_corner_dialog_new(GtkWindow *parent, GdkPixbuf *image)
{
  VdCornerDialog *self = g_object_new(VD_TYPE_CORNER_DIALOG, "transient-for", parent, NULL);
  self->image = g_object_ref(image);
  self->whole = vd_image_to_surface(image);
  self->corners[1].x = self->corners[2].x = gdk_pixbuf_get_width(image);
  self->corners[2].y = self->corners[3].y = gdk_pixbuf_get_height(image);
  return GTK_WINDOW(self);
}
