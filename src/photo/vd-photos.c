#include "photo/vd-photos.h"

#include "photo/vd-blur.h"
#include "photo/vd-camera-find.h"
#include "photo/vd-far-tags.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
  ENOUGH_PIXELS = 2700, /* A side. Up to 20 megapixels are read whole, and more are halved. */
  HEIGHT_CELL = 6,      /* Pixels of the straightened picture that share one height. */
};

struct VdPhotos {
  VdMap *map;
  VdMeasure tape;
  double level_height;
  int longest;
  GArray *spots;
  GdkPixbuf *picture;
  gboolean blurred;
  int percent; /* Atomic. */
};

G_DEFINE_QUARK(vd_photo_error, vd_photo_error)

VdPhotos *vd_photos_new(const VdMap *map, VdMeasure tape, double level_height)
{
  VdPhotos *photos = g_atomic_rc_box_new(VdPhotos);
  *photos = (VdPhotos){vd_map_ref(map), tape, level_height,
                       .spots = g_array_new(FALSE, FALSE, sizeof(VdSpot))};
  return photos;
}

VdPhotos *vd_photos_ref(VdPhotos *photos)
{
  return g_atomic_rc_box_acquire(photos);
}

static void clear_photos(gpointer data)
{
  VdPhotos *photos = data;
  vd_map_unref(photos->map);
  g_array_unref(photos->spots);
  g_clear_object(&photos->picture);
}

void vd_photos_unref(VdPhotos *photos)
{
  g_atomic_rc_box_release_full(photos, clear_photos);
}

void vd_photos_keep_picture(VdPhotos *photos, int longest)
{
  photos->longest = longest;
}

/* From the straightened picture into a photograph. */
typedef struct {
  const VdCamera *camera;
  double scale; /* Millimetres to the pixel. */
  double north;
  int columns;
  double *heights;
} Overhead;

static VdPoint place_of(const Overhead *overhead, VdPixel pixel)
{
  return (VdPoint){pixel.x * overhead->scale, overhead->north - pixel.y * overhead->scale};
}

static gboolean look_down(VdPixel pixel, gconstpointer data, VdPixel *source)
{
  const Overhead *overhead = data;
  const int cell = (int)pixel.y / HEIGHT_CELL * overhead->columns + (int)pixel.x / HEIGHT_CELL;
  return vd_camera_project(overhead->camera, place_of(overhead, pixel), overhead->heights[cell],
                           source);
}

/* Hills are allowed for here too, so that a piece can be dragged onto what the picture shows. */
static void paint(VdPhotos *photos, const VdTableTop *top, const VdCamera *camera,
                  const GdkPixbuf *image)
{
  const VdPoint size = vd_map_size(photos->map);
  const double zoom = photos->longest / MAX(size.x, size.y);
  if (photos->picture == NULL)
    photos->picture = vd_image_new_blank((int)lround(size.x * zoom), (int)lround(size.y * zoom));
  const int columns = gdk_pixbuf_get_width(photos->picture) / HEIGHT_CELL + 1;
  const int rows = gdk_pixbuf_get_height(photos->picture) / HEIGHT_CELL + 1;
  g_autofree double *heights = g_new(double, (gsize)columns *rows);
  const Overhead overhead = {camera, top->unit / zoom, size.y * top->unit, columns, heights};
  for (int row = 0; row < rows; row++)
    for (int column = 0; column < columns; column++) {
      const VdPixel middle = {(column + 0.5) * HEIGHT_CELL, (row + 0.5) * HEIGHT_CELL};
      heights[row * columns + column] = vd_table_top_height(top, place_of(&overhead, middle));
    }
  vd_image_warp(photos->picture, image, look_down, &overhead);
}

static GArray *list_pieces(const GArray *tags)
{
  GArray *pieces = g_array_new(FALSE, FALSE, sizeof(VdTag));
  for (guint i = 0; i < tags->len; i++)
    if (g_array_index(tags, VdTag, i).id >= VD_MAX_POSTS)
      g_array_append_val(pieces, g_array_index(tags, VdTag, i));
  return pieces;
}

static gboolean find_camera(const VdPhotos *photos, const VdTableTop *top, const GArray *tags,
                            const GArray *pieces, const VdPixel *corners, VdCamera *camera,
                            GError **error)
{
  if (corners == NULL)
    return vd_camera_find_by_posts(camera, top, photos->tape, tags, pieces, error);
  VdPixel pixels[4];
  for (int i = 0; i < 4; i++)
    pixels[i] = (VdPixel){corners[i].x * camera->width, corners[i].y * camera->height};
  return vd_camera_find_by_corners(camera, top, pixels, pieces, error);
}

static gboolean reach(VdPhotos *photos, int percent, GCancellable *cancellable, GError **error)
{
  g_atomic_int_set(&photos->percent, percent);
  return !g_cancellable_set_error_if_cancelled(cancellable, error);
}

gboolean vd_photos_add(VdPhotos *photos, GBytes *photograph, const VdPixel *corners,
                       GCancellable *cancellable, GError **error)
{
  if (!vd_tags_check_built(error) || !reach(photos, 5, cancellable, error))
    return FALSE;
  g_autoptr(GdkPixbuf) image = vd_image_read(photograph, ENOUGH_PIXELS, error);
  if (image == NULL || !reach(photos, 30, cancellable, error))
    return FALSE;
  g_autoptr(VdTagFinder) finder = vd_tag_finder_new(image);
  g_autoptr(GArray) tags = vd_tag_finder_search(finder);
  if (!reach(photos, 55, cancellable, error))
    return FALSE;

  g_autoptr(VdRelief) relief = vd_relief_new(photos->map, 0);
  const double unit = vd_tape_mm(photos->tape);
  const VdTableTop top = {relief, unit, photos->level_height * unit};
  g_autoptr(GArray) pieces = list_pieces(tags);
  VdCamera camera = {gdk_pixbuf_get_width(image), gdk_pixbuf_get_height(image)};
  g_autoptr(GError) fault = NULL;
  const gboolean found = find_camera(photos, &top, tags, pieces, corners, &camera, &fault);
  const gboolean blurred = vd_image_is_blurred(image);
  if (blurred &&
      (found ? pieces->len == 0 : g_error_matches(fault, VD_PHOTO_ERROR, VD_PHOTO_FEW_POSTS))) {
    g_set_error_literal(error, VD_PHOTO_ERROR, VD_PHOTO_BLURRED,
                        _("The picture is too blurred. Hold the camera still, or give the table "
                          "more light."));
    return FALSE;
  }
  if (!found) {
    g_propagate_error(error, g_steal_pointer(&fault));
    return FALSE;
  }
  const VdPoint size = vd_map_size(photos->map);
  vd_far_tags_add(pieces, finder, &camera, (VdPoint){size.x * unit, size.y * unit});
  if (!reach(photos, 85, cancellable, error))
    return FALSE;

  g_autoptr(GArray) spots = vd_spots_locate(&top, &camera, pieces);
  vd_spots_merge(photos->spots, spots, unit);
  photos->blurred |= blurred;
  if (photos->longest > 0)
    paint(photos, &top, &camera, image);
  return reach(photos, 100, NULL, NULL);
}

typedef struct {
  VdPhotos *photos;
  GBytes *photograph;
  VdPixel *corners;
} Work;

static void free_work(gpointer data)
{
  Work *work = data;
  vd_photos_unref(work->photos);
  g_bytes_unref(work->photograph);
  g_free(work->corners);
  g_free(work);
}

static void run_work(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Work *work = data;
  GError *error = NULL;
  if (vd_photos_add(work->photos, work->photograph, work->corners, cancellable, &error))
    g_task_return_boolean(task, TRUE);
  else
    g_task_return_error(task, error);
}

void vd_photos_add_async(VdPhotos *photos, GBytes *photograph, const VdPixel *corners,
                         GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data)
{
  Work *work = g_new(Work, 1);
  *work = (Work){vd_photos_ref(photos), g_bytes_ref(photograph),
                 g_memdup2(corners, 4 * sizeof *corners)};
  g_atomic_int_set(&photos->percent, 0);
  g_autoptr(GTask) task = g_task_new(NULL, cancellable, callback, data);
  g_task_set_task_data(task, work, free_work);
  g_task_run_in_thread(task, run_work);
}

gboolean vd_photos_add_finish(GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean(G_TASK(result), error);
}

double vd_photos_get_progress(const VdPhotos *photos)
{
  return g_atomic_int_get(&photos->percent) / 100.0;
}

const GArray *vd_photos_get_spots(const VdPhotos *photos)
{
  return photos->spots;
}

GdkPixbuf *vd_photos_get_picture(const VdPhotos *photos)
{
  return photos->picture;
}

gboolean vd_photos_is_blurred(const VdPhotos *photos)
{
  return photos->blurred;
}
