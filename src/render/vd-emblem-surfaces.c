#include "render/vd-emblem-surfaces.h"

#include "base/vd-limits.h"
#include "photo/vd-image.h"

typedef struct {
  VdEmblemPicture *picture;
  gboolean grey;
  cairo_surface_t *surface;
} Kept;

static cairo_surface_t *decode(const VdEmblemPicture *picture, gboolean grey)
{
  g_autoptr(GBytes) png = vd_emblem_picture_to_bytes(picture);
  g_autoptr(GdkPixbuf) pixels = vd_image_read_clear(png, VD_EMBLEM_PICTURE_SIDE, NULL);
  if (pixels == NULL)
    return NULL;
  if (grey)
    gdk_pixbuf_saturate_and_pixelate(pixels, pixels, 0, FALSE);
  return vd_image_to_surface(pixels);
}

cairo_surface_t *vd_emblem_surface(const VdEmblemPicture *picture, gboolean grey)
{
  /* Each side's, in colour and in grey. The oldest makes room. */
  static Kept all[2 * VD_MAX_SIDES];
  static gsize next;
  static GMutex mutex;
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&mutex);
  for (gsize i = 0; i < G_N_ELEMENTS(all); i++)
    if (all[i].grey == grey && vd_value_equal(all[i].picture, picture))
      return cairo_surface_reference(all[i].surface);

  Kept *kept = &all[next++ % G_N_ELEMENTS(all)];
  vd_emblem_picture_unref(kept->picture);
  cairo_surface_destroy(kept->surface);
  *kept = (Kept){vd_emblem_picture_ref(picture), grey, decode(picture, grey)};
  return cairo_surface_reference(kept->surface);
}
