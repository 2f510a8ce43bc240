#pragma once

#include "photo/vd-image.h"

/* A place in a picture, from its top left corner. The first pixel's middle is at 0.5, 0.5. */
typedef struct {
  double x;
  double y;
} VdPixel;

/* Refuses corners that do not run clockwise round a convex shape, saying what is wrong. */
gboolean vd_corners_check(const VdPixel corners[4], GError **error);

/*
 * A new picture of that size, with what lies between four corners, as if seen from above. They
 * become its top left, top right, bottom right and bottom left: on a map, north-west, north-east,
 * south-east and south-west. They may lie outside the picture; what it does not show is grey.
 */
GdkPixbuf *vd_image_straighten(const GdkPixbuf *image, const VdPixel corners[4], int width,
                               int height, GError **error);

/* Where a place in the new picture lies in the old one. FALSE leaves that pixel as it is. */
typedef gboolean (*VdWarp)(VdPixel place, gconstpointer data, VdPixel *source);

/* A new grey picture to warp others into. */
GdkPixbuf *vd_image_new_blank(int width, int height);
void vd_image_warp(GdkPixbuf *into, const GdkPixbuf *image, VdWarp warp, gconstpointer data);

static inline gboolean vd_image_holds(int width, int height, VdPixel place)
{
  return place.x >= 0 && place.y >= 0 && place.x < width && place.y < height;
}
