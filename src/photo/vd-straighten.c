#include "photo/vd-straighten.h"

#include "base/vd-error.h"

#include <glib/gi18n.h>
#include <math.h>

enum { WIDEST_SAMPLE = 8 };

typedef struct {
  const guint8 *pixels;
  int width;
  int height;
  gsize stride;
} Source;

/* The mean of a square of that side. With a side of 1, it is bilinear interpolation. */
static void sample(const Source *source, VdPixel at, double side, guint8 *out)
{
  const double left = MAX(at.x - side / 2, 0);
  const double right = MIN(at.x + side / 2, source->width);
  const double top = MAX(at.y - side / 2, 0);
  const double bottom = MIN(at.y + side / 2, source->height);
  double sums[3] = {0};
  for (int y = (int)top; y < bottom; y++) {
    const double down = MIN(y + 1, bottom) - MAX(y, top);
    for (int x = (int)left; x < right; x++) {
      const double share = down * (MIN(x + 1, right) - MAX(x, left));
      const guint8 *pixel = source->pixels + y * source->stride + (gsize)x * 3;
      for (int i = 0; i < 3; i++)
        sums[i] += share * pixel[i];
    }
  }
  const double scale = 1 / ((right - left) * (bottom - top));
  for (int i = 0; i < 3; i++)
    out[i] = (guint8)(sums[i] * scale + 0.499);
}

void vd_image_warp(GdkPixbuf *into, const GdkPixbuf *image, VdWarp warp, gconstpointer data)
{
  const Source source = {gdk_pixbuf_read_pixels(image), gdk_pixbuf_get_width(image),
                         gdk_pixbuf_get_height(image), (gsize)gdk_pixbuf_get_rowstride(image)};
  const int width = gdk_pixbuf_get_width(into);
  for (int y = 0; y < gdk_pixbuf_get_height(into); y++) {
    guint8 *out = gdk_pixbuf_get_pixels(into) + (gsize)y * gdk_pixbuf_get_rowstride(into);
    gboolean follows = FALSE;
    VdPixel last = {0};
    for (int x = 0; x < width; x++, out += 3) {
      VdPixel at = {0};
      const gboolean shown = warp((VdPixel){x + 0.5, y + 0.5}, data, &at) &&
                             vd_image_holds(source.width, source.height, at);
      const double step = follows ? MAX(fabs(at.x - last.x), fabs(at.y - last.y)) : 1;
      if (shown)
        sample(&source, at, CLAMP(step, 1, WIDEST_SAMPLE), out);
      follows = shown;
      last = at;
    }
  }
}

GdkPixbuf *vd_image_new_blank(int width, int height)
{
  GdkPixbuf *image = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, MAX(width, 1), MAX(height, 1));
  gdk_pixbuf_fill(image, 0xc8c8c8ff);
  return image;
}

static double turn(VdPixel a, VdPixel b, VdPixel c)
{
  return (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x);
}

gboolean vd_corners_check(const VdPixel corners[4], GError **error)
{
  for (int i = 0; i < 4; i++)
    if (!(turn(corners[i], corners[(i + 1) % 4], corners[(i + 2) % 4]) >= 1))
      return vd_refuse(error, _("The four corners must run clockwise round the table: north-west, "
                                "north-east, south-east, south-west."));
  return TRUE;
}

/* A perspective map, from the new picture to the old one. */
typedef struct {
  VdPixel origin;
  VdPixel across;
  VdPixel down;
  double lean_x;
  double lean_y;
} Homography;

static gboolean apply(VdPixel place, gconstpointer data, VdPixel *source)
{
  const Homography *h = data;
  const double scale = 1 / (1 + h->lean_x * place.x + h->lean_y * place.y);
  source->x = (h->origin.x + h->across.x * place.x + h->down.x * place.y) * scale;
  source->y = (h->origin.y + h->across.y * place.x + h->down.y * place.y) * scale;
  return TRUE;
}

/* Each corner's depth is as the area of the triangle that the other three make. */
static Homography homography_of(const VdPixel c[4], int width, int height)
{
  const double first = turn(c[1], c[2], c[3]);
  const double right = turn(c[2], c[3], c[0]) / first;
  const double below = turn(c[0], c[1], c[2]) / first;
  return (Homography){c[0],
                      {(c[1].x * right - c[0].x) / width, (c[1].y * right - c[0].y) / width},
                      {(c[3].x * below - c[0].x) / height, (c[3].y * below - c[0].y) / height},
                      (right - 1) / width,
                      (below - 1) / height};
}

GdkPixbuf *vd_image_straighten(const GdkPixbuf *image, const VdPixel corners[4], int width,
                               int height, GError **error)
{
  if (!vd_corners_check(corners, error))
    return NULL;
  const Homography homography = homography_of(corners, MAX(width, 1), MAX(height, 1));
  GdkPixbuf *straight = vd_image_new_blank(width, height);
  vd_image_warp(straight, image, apply, &homography);
  return straight;
}
