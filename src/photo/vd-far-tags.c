#include "photo/vd-far-tags.h"

#include "base/vd-each.h"
#include "photo/vd-posts.h"

#include <math.h>

enum { STEPS = 24, MARGIN = 50 /* Pixels. */ };

typedef struct {
  double distance;
  VdPixel pixel;
} Sample;

static int further_first(gconstpointer a, gconstpointer b)
{
  const double nearer = ((const Sample *)b)->distance - ((const Sample *)a)->distance;
  return (nearer > 0) - (nearer < 0);
}

/* Points all over the part of the table that is in the picture. */
static GArray *list_samples(const VdCamera *camera, VdPoint size)
{
  const VdPoint below = {1000 * camera->values[VD_CAMERA_X], 1000 * camera->values[VD_CAMERA_Y]};
  GArray *samples = g_array_new(FALSE, FALSE, sizeof(Sample));
  for (int row = 0; row <= STEPS; row++)
    for (int column = 0; column <= STEPS; column++) {
      const VdPoint place = {size.x * column / STEPS, size.y * row / STEPS};
      Sample sample = {vd_point_distance(place, below)};
      if (vd_camera_project(camera, place, 0, &sample.pixel) &&
          vd_image_holds(camera->width, camera->height, sample.pixel))
        g_array_append_val(samples, sample);
    }
  g_array_sort(samples, further_first);
  return samples;
}

static cairo_rectangle_int_t find_far_part(const VdCamera *camera, VdPoint size)
{
  g_autoptr(GArray) samples = list_samples(camera, size);
  cairo_rectangle_int_t box = {0};
  int left = camera->width;
  int top = camera->height;
  int right = 0;
  int bottom = 0;
  for (guint i = 0; i < samples->len; i++) {
    const VdPixel pixel = g_array_index(samples, Sample, i).pixel;
    left = CLAMP((int)pixel.x - MARGIN, 0, left);
    top = CLAMP((int)pixel.y - MARGIN, 0, top);
    right = CLAMP((int)pixel.x + MARGIN, right, camera->width);
    bottom = CLAMP((int)pixel.y + MARGIN, bottom, camera->height);
    if ((right - left) * (bottom - top) > VD_MOST_PIXELS_SEARCHED)
      break;
    box = (cairo_rectangle_int_t){left, top, right - left, bottom - top};
  }
  return box;
}

static gboolean is_listed(const GArray *tags, const VdTag *tag)
{
  VD_EACH_IN (const VdTag, other, tags)
    if (other->id == tag->id && hypot(other->centre.x - tag->centre.x,
                                      other->centre.y - tag->centre.y) < vd_tag_narrow_side(tag))
      return TRUE;
  return FALSE;
}

void vd_far_tags_add(GArray *tags, VdTagFinder *finder, const VdCamera *camera, VdPoint size)
{
  const cairo_rectangle_int_t box = find_far_part(camera, size);
  g_autoptr(GArray) found = vd_tag_finder_look_closely(finder, box);
  VD_EACH_IN (const VdTag, tag, found)
    if (tag->id >= VD_MAX_POSTS && !is_listed(tags, tag))
      g_array_append_val(tags, *tag);
}
