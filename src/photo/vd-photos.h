#pragma once

#include "map/vd-map.h"
#include "photo/vd-posts.h"
#include "photo/vd-straighten.h"

/*
 * What one or more photographs show of a table: where each tag lies. It knows nothing of a game.
 * It may pass between threads, but only one may use it at a time.
 */
typedef struct VdPhotos VdPhotos;

/* Why a place may be more than an inch wrong. */
typedef enum {
  VD_DOUBT_NONE,
  VD_DOUBT_FAR,    /* Too few posts are near it. */
  VD_DOUBT_EDGE,   /* It may be on a hill, or behind it. */
  VD_DOUBT_HEIGHT, /* It looks higher or lower than the map's ground. */
  VD_DOUBT_SKEW,   /* It is tilted, or partly covered. */
} VdDoubt;
/* A translated sentence; NULL for none. */
const char *vd_doubt_describe(VdDoubt doubt);

typedef struct {
  int id;
  VdPoint at; /* In tape units. */
  double facing;
  VdDoubt doubt;
  double spread; /* The standard deviation of its place, in millimetres. */
} VdSpot;

/* Takes a reference to the map. The height of a level is in tape units. */
VdPhotos *vd_photos_new(const VdMap *map, VdMeasure tape, double level_height);
VdPhotos *vd_photos_ref(VdPhotos *photos);
void vd_photos_unref(VdPhotos *photos);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(VdPhotos, vd_photos_unref)

/* Before the first photograph: also make a picture of the table from above, this long a side. */
void vd_photos_keep_picture(VdPhotos *photos, int longest);

#define VD_PHOTO_ERROR (vd_photo_error_quark())
GQuark vd_photo_error_quark(void);
typedef enum {
  VD_PHOTO_FEW_POSTS, /* Clicking the corners would do instead. */
  VD_PHOTO_TOO_LOW,
  VD_PHOTO_BLURRED,
  VD_PHOTO_POST_ASTRAY,
  VD_PHOTO_BAD_FIT,
} VdPhotoError;

/*
 * Reads the bytes of an image file, which takes about a second. On failure all is as it
 * was. With corners, no posts are needed: they are the table's north-west, north-east, south-east
 * and south-west ones, as shares (0 to 1) of the upright picture's width and height.
 */
gboolean vd_photos_add(VdPhotos *photos, GBytes *photograph, const VdPixel *corners,
                       GCancellable *cancellable, GError **error);
/* The same on a worker thread. Until the callback, only the progress may be asked for. */
void vd_photos_add_async(VdPhotos *photos, GBytes *photograph, const VdPixel *corners,
                         GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data);
gboolean vd_photos_add_finish(GAsyncResult *result, GError **error);
/* Of the photograph being read, from 0 to 1. Any thread may ask. */
double vd_photos_get_progress(const VdPhotos *photos);

/*
 * Borrowed: VdSpot, without the posts and whatever lies off the table. Sightings of a tag that
 * agree are one spot, so an id that comes twice was seen in two places.
 */
const GArray *vd_photos_get_spots(const VdPhotos *photos);
/* Borrowed, or NULL: the whole table with north at the top, grey where no photograph shows it. */
GdkPixbuf *vd_photos_get_picture(const VdPhotos *photos);
/* Whether a photograph was good enough for its posts, but may have been too soft for small tags. */
gboolean vd_photos_is_blurred(const VdPhotos *photos);
