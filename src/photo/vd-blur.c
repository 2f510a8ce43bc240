#include "photo/vd-blur.h"

enum { LINES = 200, LONG_STEPS = 8, LEAST_CONTRAST = 40 };
/* For a Gaussian blur, this is a deviation of about a thousandth of the picture. */
static const double SOFTEST = 0.3;

/* The change that one in 2,000 exceeds, so that a few specks do not count. */
static int greatest_change(const guint8 *pixels, int lines, gsize line_stride, int length,
                           gsize stride, int step)
{
  int counts[256] = {0};
  int total = 0;
  for (int line = 0; line < lines; line += MAX(1, lines / LINES)) {
    const guint8 *at = pixels + line * line_stride;
    for (int i = 0; i + step < length; i++, total++, at += stride)
      counts[ABS(at[step * stride] - at[0])]++;
  }
  int change = 255;
  for (int above = counts[change]; change > 0 && above <= total / 2000; above += counts[change])
    change--;
  return change;
}

static gboolean is_soft(const guint8 *pixels, int lines, gsize line_stride, int length,
                        gsize stride)
{
  const int step = MAX(1, MAX(lines, length) / 1300);
  const int contrast =
      greatest_change(pixels, lines, line_stride, length, stride, LONG_STEPS * step);
  return contrast >= LEAST_CONTRAST &&
         greatest_change(pixels, lines, line_stride, length, stride, step) < SOFTEST * contrast;
}

gboolean vd_image_is_blurred(const GdkPixbuf *image)
{
  const guint8 *green = gdk_pixbuf_read_pixels(image) + 1;
  const int width = gdk_pixbuf_get_width(image);
  const int height = gdk_pixbuf_get_height(image);
  const gsize stride = (gsize)gdk_pixbuf_get_rowstride(image);
  return is_soft(green, height, stride, width, 3) || is_soft(green, width, 3, height, stride);
}
