#include "photo/vd-tag.h"

#include "base/vd-error.h"
#include "photo/vd-photo-config.h"

#include <glib/gi18n.h>
#include <math.h>

gboolean vd_tags_check_built(GError **error)
{
  return VD_HAVE_APRILTAG ||
         vd_refuse(error, _("This copy of Vedette was built without AprilTag, so it can neither "
                            "print tags nor find them in a photograph."));
}

/* The tag is nearly a parallelogram: a square, stretched by two amounts at right angles. */
static double stretch(const VdTag *tag, double sign)
{
  const VdPixel *c = tag->corners;
  const VdPixel right = {c[1].x - c[0].x + c[2].x - c[3].x, c[1].y - c[0].y + c[2].y - c[3].y};
  const VdPixel down = {c[0].x - c[3].x + c[1].x - c[2].x, c[0].y - c[3].y + c[1].y - c[2].y};
  return fabs(hypot(right.x + down.y, right.y - down.x) +
              sign * hypot(right.x - down.y, right.y + down.x)) /
         4;
}

double vd_tag_narrow_side(const VdTag *tag)
{
  return stretch(tag, -1);
}

double vd_tag_wide_side(const VdTag *tag)
{
  return stretch(tag, 1);
}

#if VD_HAVE_APRILTAG

#include <apriltag/apriltag.h>
#include <apriltag/tag36h11.h>

struct VdTagFinder {
  int width;
  int height;
  guint8 *grey;
  apriltag_family_t *family;
  apriltag_detector_t *detector;
};

guint64 vd_tag_cells(int id)
{
  g_return_val_if_fail(id >= 0 && id < VD_TAG_IDS, 0);
  apriltag_family_t *family = tag36h11_create();
  guint64 cells = G_MAXUINT64;
  for (guint i = 0; i < family->nbits; i++)
    if (family->codes[id] >> (family->nbits - 1 - i) & 1)
      cells &= ~((guint64)1 << (VD_TAG_CELLS * family->bit_y[i] + family->bit_x[i]));
  tag36h11_destroy(family);
  return cells;
}

static guint8 *to_grey(const GdkPixbuf *image, int width, int height)
{
  guint8 *grey = g_malloc((gsize)width * height);
  guint8 *to = grey;
  for (gsize y = 0; y < (gsize)height; y++) {
    const guint8 *from = gdk_pixbuf_read_pixels(image) + y * gdk_pixbuf_get_rowstride(image);
    for (int x = 0; x < width; x++, from += 3)
      *to++ = (guint8)((77 * from[0] + 150 * from[1] + 29 * from[2]) >> 8);
  }
  return grey;
}

VdTagFinder *vd_tag_finder_new(const GdkPixbuf *image)
{
  const int width = gdk_pixbuf_get_width(image);
  const int height = gdk_pixbuf_get_height(image);
  VdTagFinder *finder = g_new(VdTagFinder, 1);
  *finder = (VdTagFinder){width, height, to_grey(image, width, height), tag36h11_create(),
                          apriltag_detector_create()};
  apriltag_detector_add_family(finder->detector, finder->family);
  /* Paper has strong contrast. Passing over the weave of a cloth saves time and memory. */
  finder->detector->qtp.min_white_black_diff = 30;
  return finder;
}

void vd_tag_finder_free(VdTagFinder *finder)
{
  apriltag_detector_destroy(finder->detector);
  tag36h11_destroy(finder->family);
  g_free(finder->grey);
  g_free(finder);
}

static GArray *search(apriltag_detector_t *detector, guint8 *pixels, cairo_rectangle_int_t box)
{
  GArray *tags = g_array_new(FALSE, FALSE, sizeof(VdTag));
  /* No tag fits, and the detector fails on less than a few of its tiles. */
  if (MIN(box.width, box.height) < 32)
    return tags;

  image_u8_t grey = {box.width, box.height, box.width, pixels};
  detector->quad_decimate =
      (float)ceil(sqrt((double)box.width * box.height / VD_MOST_PIXELS_SEARCHED));
  zarray_t *found = apriltag_detector_detect(detector, &grey);
  for (int i = 0; i < zarray_size(found); i++) {
    const apriltag_detection_t *seen = NULL;
    zarray_get(found, i, &seen);
    VdTag tag = {seen->id, .centre = {box.x + seen->c[0], box.y + seen->c[1]}};
    for (int corner = 0; corner < 4; corner++)
      tag.corners[corner] = (VdPixel){box.x + seen->p[corner][0], box.y + seen->p[corner][1]};
    g_array_append_val(tags, tag);
  }
  apriltag_detections_destroy(found);
  return tags;
}

GArray *vd_tag_finder_search(VdTagFinder *finder)
{
  return search(finder->detector, finder->grey,
                (cairo_rectangle_int_t){0, 0, finder->width, finder->height});
}

GArray *vd_tag_finder_look_closely(VdTagFinder *finder, cairo_rectangle_int_t area)
{
  g_autofree guint8 *light = g_malloc((gsize)area.width * area.height);
  guint8 *to = light;
  for (int y = area.y; y < area.y + area.height; y++) {
    const guint8 *from = finder->grey + (gsize)y * finder->width + area.x;
    for (int x = 0; x < area.width; x++)
      *to++ = (guint8)(from[x] * from[x] / 255);
  }
  return search(finder->detector, light, area);
}

#else

guint64 vd_tag_cells(int id)
{
  return 0;
}

VdTagFinder *vd_tag_finder_new(const GdkPixbuf *image)
{
  return NULL;
}

void vd_tag_finder_free(VdTagFinder *finder)
{
}

GArray *vd_tag_finder_search(VdTagFinder *finder)
{
  return g_array_new(FALSE, FALSE, sizeof(VdTag));
}

GArray *vd_tag_finder_look_closely(VdTagFinder *finder, cairo_rectangle_int_t area)
{
  return vd_tag_finder_search(finder);
}

#endif
