#include "photo/vd-image.h"

#include "base/vd-error.h"

#include <glib/gi18n.h>

/* The decoder is fed a little at a time, so that it can be stopped once the size is known. */
enum { CHUNK = 16 * 1024 };

typedef struct {
  int enough;
  int width; /* As stored in the file. */
  int height;
} Decoding;

static gboolean is_too_large(gint64 width, gint64 height)
{
  return MAX(width, height) > VD_MAX_IMAGE_SIDE || width * height > VD_MAX_IMAGE_PIXELS;
}

static gboolean refuse_size(gint64 width, gint64 height, GError **error)
{
  g_autofree char *size =
      g_strdup_printf("%" G_GINT64_FORMAT " × %" G_GINT64_FORMAT, width, height);
  return vd_fail(error, VD_ERROR_LIMIT,
                 _("The picture has %s pixels, and the limit is %d megapixels or %d pixels a side. "
                   "Set the camera to a smaller size."),
                 size, VD_MAX_IMAGE_PIXELS / 1000000, VD_MAX_IMAGE_SIDE);
}

static gboolean refuse_bytes(GError **error)
{
  return vd_fail(error, VD_ERROR_LIMIT, _("The picture is larger than the limit of %d MB."),
                 VD_MAX_IMAGE_BYTES >> 20);
}

static void on_size(GdkPixbufLoader *loader, int width, int height, Decoding *decoding)
{
  decoding->width = width;
  decoding->height = height;
  /* A size of nothing stops the decoder. JPEG is halved up to three times at no cost. */
  if (is_too_large(width, height))
    width = height = 0;
  while (MAX(width, height) >= 2 * MAX(decoding->enough, 1)) {
    width = (width + 1) / 2;
    height = (height + 1) / 2;
  }
  gdk_pixbuf_loader_set_size(loader, width, height);
}

static gint64 big_endian(const guint8 *at)
{
  return (gint64)at[0] << 24 | at[1] << 16 | at[2] << 8 | at[3];
}

/* The HEIC loader tells the size only once it has decoded, so it is read from the `ispe` boxes. */
static gboolean check_heic_size(const guint8 *data, gsize size, GError **error)
{
  static const char BOX[] = "\0\0\0\x14ispe\0\0\0";
  for (gsize i = 0; i + sizeof BOX + 8 <= size; i++) {
    if (data[i + 4] != 'i' || memcmp(data + i, BOX, sizeof BOX) != 0)
      continue;
    const gint64 width = big_endian(data + i + sizeof BOX);
    const gint64 height = big_endian(data + i + sizeof BOX + 4);
    if (is_too_large(width, height))
      return refuse_size(width, height, error);
  }
  return TRUE;
}

/* Only these three decoders are ever given a file, whatever else the system has. */
static GdkPixbufLoader *new_loader(const guint8 *data, gsize size, GError **error)
{
  if (size > 12 && memcmp(data, "\xff\xd8\xff", 3) == 0)
    return gdk_pixbuf_loader_new_with_type("jpeg", error);
  if (size > 12 && memcmp(data, "\x89PNG", 4) == 0)
    return gdk_pixbuf_loader_new_with_type("png", error);
  if (size <= 12 || (memcmp(data + 4, "ftyphe", 6) != 0 && memcmp(data + 4, "ftypmif1", 8) != 0)) {
    vd_fail(error, VD_ERROR_DAMAGED, _("This is not a JPEG, PNG or HEIC picture."));
    return NULL;
  }
  if (!check_heic_size(data, size, error))
    return NULL;
  GdkPixbufLoader *loader = gdk_pixbuf_loader_new_with_mime_type("image/heif", NULL);
  if (loader == NULL)
    vd_refuse(error, _("This computer cannot read HEIC pictures. On an iPhone, choose Most "
                       "Compatible in Settings, Camera, Formats. Or install heif-gdk-pixbuf."));
  return loader;
}

static gboolean png_is_cut_short(const guint8 *data, gsize size)
{
  for (gint64 i = 8; i + 8 <= (gint64)size; i += 12 + big_endian(data + i))
    if (memcmp(data + i + 4, "IEND", 4) == 0)
      return FALSE;
  return TRUE;
}

/* Segments are stepped over, since one may hold a thumbnail with an end of its own. */
static gboolean jpeg_is_cut_short(const guint8 *data, gsize size)
{
  for (gsize i = 2; i + 1 < size; i++) {
    if (data[i] != 0xff)
      continue;
    const guint8 mark = data[i + 1];
    if (mark == 0xd9)
      return FALSE;
    if (mark >= 0xc0 && mark != 0xff && (mark < 0xd0 || mark > 0xd8) && i + 3 < size)
      i += 1 + (gsize)(data[i + 2] << 8 | data[i + 3]);
  }
  return TRUE;
}

/* The decoders fill in what is missing and say nothing, so the mark of the end is looked for. */
static gboolean is_cut_short(const guint8 *data, gsize size)
{
  return data[0] == 0xff ? jpeg_is_cut_short(data, size)
                         : data[0] == 0x89 && png_is_cut_short(data, size);
}

static GdkPixbuf *decode(GBytes *bytes, int enough, GError **error)
{
  gsize size = 0;
  const guint8 *data = g_bytes_get_data(bytes, &size);
  g_autoptr(GdkPixbufLoader) loader = new_loader(data, size, error);
  if (loader == NULL)
    return NULL;

  Decoding decoding = {enough};
  g_signal_connect(loader, "size-prepared", G_CALLBACK(on_size), &decoding);
  gboolean whole = !is_cut_short(data, size);
  for (gsize done = 0; whole && done < size && !is_too_large(decoding.width, decoding.height);
       done += CHUNK)
    whole = gdk_pixbuf_loader_write(loader, data + done, MIN(CHUNK, size - done), NULL);
  whole = gdk_pixbuf_loader_close(loader, NULL) && whole;
  GdkPixbuf *image = gdk_pixbuf_loader_get_pixbuf(loader);
  if (is_too_large(decoding.width, decoding.height))
    refuse_size(decoding.width, decoding.height, error);
  else if (!whole || image == NULL)
    vd_fail(error, VD_ERROR_DAMAGED, _("The picture is damaged or cut short. Send it again."));
  else
    return g_object_ref(image);
  return NULL;
}

GdkPixbuf *vd_image_read_clear(GBytes *bytes, int enough, GError **error)
{
  if (g_bytes_get_size(bytes) > VD_MAX_IMAGE_BYTES) {
    refuse_bytes(error);
    return NULL;
  }
  g_autoptr(GdkPixbuf) stored = decode(bytes, enough, error);
  return stored != NULL ? gdk_pixbuf_apply_embedded_orientation(stored) : NULL;
}

GdkPixbuf *vd_image_read(GBytes *bytes, int enough, GError **error)
{
  g_autoptr(GdkPixbuf) upright = vd_image_read_clear(bytes, enough, error);
  if (upright == NULL || !gdk_pixbuf_get_has_alpha(upright))
    return g_steal_pointer(&upright);

  const int width = gdk_pixbuf_get_width(upright);
  const int height = gdk_pixbuf_get_height(upright);
  GdkPixbuf *opaque = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, width, height);
  gdk_pixbuf_fill(opaque, 0xffffffff);
  gdk_pixbuf_composite(upright, opaque, 0, 0, width, height, 0, 0, 1, 1, GDK_INTERP_NEAREST, 255);
  return opaque;
}

GBytes *vd_image_load_bytes(const char *path, GError **error)
{
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(GFileInfo) info =
      g_file_query_info(file, "standard::type,standard::size", G_FILE_QUERY_INFO_NONE, NULL, NULL);
  if (info == NULL)
    vd_refuse(error, _("The file is not there, or cannot be read."));
  else if (g_file_info_get_file_type(info) != G_FILE_TYPE_REGULAR)
    vd_refuse(error, _("This is not a JPEG, PNG or HEIC picture."));
  else if (g_file_info_get_size(info) > VD_MAX_IMAGE_BYTES)
    refuse_bytes(error);
  else
    return g_file_load_bytes(file, NULL, NULL, error);
  g_autofree char *name = g_filename_display_basename(path);
  g_prefix_error(error, "%s: ", name);
  return NULL;
}

GdkPixbuf *vd_image_read_file(const char *path, int enough, GError **error)
{
  g_autoptr(GBytes) bytes = vd_image_load_bytes(path, error);
  if (bytes == NULL)
    return NULL;
  GdkPixbuf *image = vd_image_read(bytes, enough, error);
  g_autofree char *name = g_filename_display_basename(path);
  if (image == NULL)
    g_prefix_error(error, "%s: ", name);
  return image;
}

GBytes *vd_image_encode(const GdkPixbuf *image, int longest, gsize most, GError **error)
{
  const int width = gdk_pixbuf_get_width(image);
  const int height = gdk_pixbuf_get_height(image);
  const int longer = MAX(width, height);
  for (int side = MIN(longest, longer);; side = side * 3 / 4) {
    g_autoptr(GdkPixbuf) small = gdk_pixbuf_scale_simple(
        image, MAX(1, width * side / longer), MAX(1, height * side / longer), GDK_INTERP_BILINEAR);
    char *data = NULL;
    gsize size = 0;
    if (!gdk_pixbuf_save_to_buffer(small, &data, &size, "jpeg", error, "quality", "78", NULL))
      return NULL;
    if (size <= most || side <= 1)
      return g_bytes_new_take(data, size);
    g_free(data);
  }
}

static guint32 premultiply(const guint8 rgba[4])
{
  const guint32 alpha = rgba[3];
  return alpha << 24 | rgba[0] * alpha / 255 << 16 | rgba[1] * alpha / 255 << 8 |
         rgba[2] * alpha / 255;
}

cairo_surface_t *vd_image_to_surface(const GdkPixbuf *image)
{
  const int width = gdk_pixbuf_get_width(image);
  const int height = gdk_pixbuf_get_height(image);
  const gboolean clear = gdk_pixbuf_get_has_alpha(image);
  cairo_surface_t *surface =
      cairo_image_surface_create(clear ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24, width, height);
  guint8 *rows = cairo_image_surface_get_data(surface);
  for (gsize y = 0; rows != NULL && y < (gsize)height; y++) {
    const guint8 *from = gdk_pixbuf_read_pixels(image) + y * gdk_pixbuf_get_rowstride(image);
    guint32 *to = (guint32 *)(rows + y * cairo_image_surface_get_stride(surface));
    for (int x = 0; x < width; x++, from += clear ? 4 : 3)
      to[x] = clear ? premultiply(from) : 0xff000000 | from[0] << 16 | from[1] << 8 | from[2];
  }
  cairo_surface_mark_dirty(surface);
  return surface;
}
