#pragma once

#include <cairo.h>
#include <gdk-pixbuf/gdk-pixbuf.h>

/*
 * Pictures in and out. Every GdkPixbuf here is new and, unless said, RGB with no alpha. All of it
 * may run on any thread.
 */

enum {
  VD_MAX_IMAGE_BYTES = 100 * 1024 * 1024,
  /* A camera that is sold as 50 megapixels makes a few more: 8,192 by 6,144, or 8,688 by 5,792. */
  VD_MAX_IMAGE_PIXELS = 50400000,
  VD_MAX_IMAGE_SIDE = 30000,
};

/*
 * Decodes JPEG, PNG or, where the system can, HEIC, and turns it as its EXIF says. What is clear
 * becomes white. A large picture is halved as it is decoded, while its longer side stays at least
 * `enough` pixels; so it comes out under twice that. The size is checked before any decoding.
 */
GdkPixbuf *vd_image_read(GBytes *bytes, int enough, GError **error);
/* The same. Its errors name the file. */
GdkPixbuf *vd_image_read_file(const char *path, int enough, GError **error);
/* As vd_image_read(), but what is clear stays so: the result may have alpha. */
GdkPixbuf *vd_image_read_clear(GBytes *bytes, int enough, GError **error);
/* The file's bytes, refused past VD_MAX_IMAGE_BYTES. */
GBytes *vd_image_load_bytes(const char *path, GError **error);

/*
 * A JPEG of at most `longest` pixels a side and `most` bytes (10,000 or more), made smaller until
 * it fits. It holds pixels alone: no place, time or camera.
 */
GBytes *vd_image_encode(const GdkPixbuf *image, int longest, gsize most, GError **error);

/* A new image surface with the same pixels, which may have alpha. */
cairo_surface_t *vd_image_to_surface(const GdkPixbuf *image);
