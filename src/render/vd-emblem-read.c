#include "render/vd-emblem-read.h"

#include "base/vd-error.h"
#include "photo/vd-image.h"
#include "render/vd-emblem.h"

#include <glib/gi18n.h>
#include <math.h>

/* Less opaque than this, a pixel is a shadow or a stray mark. */
enum { FAINT = 48 };

/* Shares of the longer side. */
static const double FLAG_RIM = 0.014;
static const double LOGO_RIM = 0.04;

/* NULL where the picture is clear, and outside it. */
static const guint8 *solid_pixel(const GdkPixbuf *image, int x, int y)
{
  if (x < 0 || y < 0 || x >= gdk_pixbuf_get_width(image) || y >= gdk_pixbuf_get_height(image))
    return NULL;
  const gssize channels = gdk_pixbuf_get_n_channels(image);
  const guint8 *pixel =
      gdk_pixbuf_read_pixels(image) + (gssize)y * gdk_pixbuf_get_rowstride(image) + x * channels;
  return channels == 3 || pixel[3] >= FAINT ? pixel : NULL;
}

typedef struct {
  cairo_rectangle_int_t bounds; /* Of all that is not clear; empty if nothing is. */
  gboolean is_flag;
  gboolean has_pale_edge;
} Outline;

static Outline find_outline(const GdkPixbuf *image)
{
  int left = G_MAXINT;
  int top = G_MAXINT;
  int right = -1;
  int bottom = -1;
  int solid = 0;
  int paleness = 0; /* Along the edge: the pale pixels, less the others. */
  for (int y = 0; y < gdk_pixbuf_get_height(image); y++) {
    for (int x = 0; x < gdk_pixbuf_get_width(image); x++) {
      const guint8 *pixel = solid_pixel(image, x, y);
      if (pixel == NULL)
        continue;
      solid++;
      left = MIN(left, x);
      right = MAX(right, x);
      top = MIN(top, y);
      bottom = y;
      if (!solid_pixel(image, x - 1, y) || !solid_pixel(image, x + 1, y) ||
          !solid_pixel(image, x, y - 1) || !solid_pixel(image, x, y + 1))
        paleness += 0.3 * pixel[0] + 0.59 * pixel[1] + 0.11 * pixel[2] > 0.7 * 255 ? 1 : -1;
    }
  }
  if (solid == 0)
    return (Outline){0};
  const cairo_rectangle_int_t bounds = {left, top, right - left + 1, bottom - top + 1};
  return (Outline){bounds, solid > 0.99 * bounds.width * bounds.height, paleness > 0};
}

static void paint_rim(cairo_t *cr, cairo_surface_t *picture, const Outline *outline, int rim)
{
  enum { DIRECTIONS = 32 };
  vd_colour_use(cr, VD_GREY(outline->is_flag ? 0.5 : outline->has_pale_edge ? 0.15 : 1));
  if (outline->is_flag) {
    cairo_paint(cr);
    return;
  }
  for (int reach = rim; reach > 0; reach -= 2)
    for (int i = 0; i < DIRECTIONS; i++)
      cairo_mask_surface(cr, picture, rim + round(reach * cos(2 * G_PI * i / DIRECTIONS)),
                         rim + round(reach * sin(2 * G_PI * i / DIRECTIONS)));
}

static cairo_status_t append_bytes(void *png, const unsigned char *bytes, unsigned int size)
{
  g_byte_array_append(png, bytes, size);
  return CAIRO_STATUS_SUCCESS;
}

/* A PNG whose longer side, with the rim, has that many pixels. */
static GBytes *encode(const GdkPixbuf *image, const Outline *outline, int side)
{
  const int rim = (int)ceil(side * (outline->is_flag ? FLAG_RIM : LOGO_RIM));
  const int longer = MAX(outline->bounds.width, outline->bounds.height);
  const int width = MAX(1, outline->bounds.width * (side - 2 * rim) / longer);
  const int height = MAX(1, outline->bounds.height * (side - 2 * rim) / longer);
  g_autoptr(GdkPixbuf) small = gdk_pixbuf_scale_simple(image, width, height, GDK_INTERP_BILINEAR);
  cairo_surface_t *picture = vd_image_to_surface(small);
  cairo_surface_t *whole =
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width + 2 * rim, height + 2 * rim);
  cairo_t *cr = cairo_create(whole);
  paint_rim(cr, picture, outline, rim);
  cairo_set_source_surface(cr, picture, rim, rim);
  cairo_paint(cr);
  cairo_destroy(cr);

  GByteArray *png = g_byte_array_new();
  cairo_surface_write_to_png_stream(whole, append_bytes, png);
  cairo_surface_destroy(whole);
  cairo_surface_destroy(picture);
  return g_byte_array_free_to_bytes(png);
}

static VdEmblemPicture *read_emblem(GBytes *bytes, GError **error)
{
  /* Twice the size, since wide margins may go. */
  g_autoptr(GdkPixbuf) image = vd_image_read_clear(bytes, 2 * VD_EMBLEM_PICTURE_SIDE, error);
  if (image == NULL)
    return NULL;
  const Outline outline = find_outline(image);
  const cairo_rectangle_int_t bounds = outline.bounds;
  if (bounds.width == 0) {
    vd_refuse(error, _("The picture is clear all over, so it would show nothing."));
    return NULL;
  }
  g_autoptr(GdkPixbuf) trimmed =
      gdk_pixbuf_new_subpixbuf(image, bounds.x, bounds.y, bounds.width, bounds.height);
  /* Even pure noise fits at about 100 pixels. */
  for (int side = VD_EMBLEM_PICTURE_SIDE;; side = side * 5 / 6) {
    g_autoptr(GBytes) png = encode(trimmed, &outline, side);
    if (g_bytes_get_size(png) <= VD_EMBLEM_PICTURE_BYTES)
      return vd_emblem_picture_from_bytes(png);
  }
}

VdEmblemPicture *vd_emblem_read_file(const char *path, GError **error)
{
  g_autoptr(GBytes) bytes = vd_image_load_bytes(path, error);
  if (bytes == NULL)
    return NULL;
  VdEmblemPicture *picture = read_emblem(bytes, error);
  g_autofree char *name = g_filename_display_basename(path);
  if (picture == NULL)
    g_prefix_error(error, "%s: ", name);
  return picture;
}
