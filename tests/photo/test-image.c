#include "base/vd-error.h"
#include "photo/vd-straighten.h"

enum { RED = 0xff0000, GREEN = 0x00ff00, BLUE = 0x0000ff, WHITE = 0xffffff, GREY = 0xc8c8c8 };

static void fill(GdkPixbuf *image, int x, int y, int width, int height, guint32 colour)
{
  g_autoptr(GdkPixbuf) part = gdk_pixbuf_new_subpixbuf(image, x, y, width, height);
  gdk_pixbuf_fill(part, colour << 8 | 0xff);
}

/* Red and green above, white and blue below. */
static GdkPixbuf *quarters(int width, int height)
{
  GdkPixbuf *image = vd_image_new_blank(width, height);
  fill(image, 0, 0, width, height, WHITE);
  fill(image, 0, 0, width / 2, height / 2, RED);
  fill(image, width / 2, 0, width / 2, height / 2, GREEN);
  fill(image, width / 2, height / 2, width / 2, height / 2, BLUE);
  return image;
}

static void assert_colour(const GdkPixbuf *image, int x, int y, int colour)
{
  const guint8 *pixel =
      gdk_pixbuf_read_pixels(image) + (gsize)(y * gdk_pixbuf_get_rowstride(image) + 3 * x);
  for (int i = 0; i < 3; i++)
    g_assert_cmpint(ABS(pixel[i] - (colour >> (16 - 8 * i) & 0xff)), <, 12);
}

static GBytes *save(GdkPixbuf *image, const char *type)
{
  char *data = NULL;
  gsize size = 0;
  g_assert_true(gdk_pixbuf_save_to_buffer(image, &data, &size, type, NULL, NULL));
  return g_bytes_new_take(data, size);
}

/* A JPEG with an orientation, and a place in its EXIF. */
static GBytes *from_a_phone(guint8 orientation)
{
  guint8 exif[] = "\xff\xd8\xff\xe1\0\x2c"
                  "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0?\0\0\0\0\0\0"
                  "GPS 50N 4E";
  *(guint8 *)memchr(exif, '?', sizeof exif) = orientation;
  g_autoptr(GdkPixbuf) image = quarters(120, 80);
  g_autoptr(GBytes) plain = save(image, "jpeg");
  GByteArray *file = g_byte_array_append(g_byte_array_new(), exif, sizeof exif - 1);
  g_byte_array_append(file, (const guint8 *)g_bytes_get_data(plain, NULL) + 2,
                      (guint)g_bytes_get_size(plain) - 2);
  /* Some phones put a film after the picture. */
  return g_byte_array_free_to_bytes(g_byte_array_append(file, (const guint8 *)"ftypmp42", 8));
}

static void assert_refused(GBytes *bytes, int code, const char *words)
{
  g_autoptr(GError) error = NULL;
  g_assert_null(vd_image_read(bytes, 1000, &error));
  g_assert_error(error, VD_ERROR, code);
  g_assert_nonnull(strstr(error->message, words));
}

static void test_orientation(void)
{
  static const int TOP_LEFT[] = {RED, GREEN, BLUE, WHITE, RED, WHITE, BLUE, GREEN};
  for (guint8 orientation = 1; orientation <= 8; orientation++) {
    g_autoptr(GBytes) bytes = from_a_phone(orientation);
    g_autoptr(GdkPixbuf) image = vd_image_read(bytes, 1000, NULL);
    g_assert_cmpint(gdk_pixbuf_get_width(image), ==, orientation <= 4 ? 120 : 80);
    assert_colour(image, 5, 5, TOP_LEFT[orientation - 1]);

    g_autoptr(GdkPixbuf) half = vd_image_read(bytes, 50, NULL);
    g_assert_cmpint(gdk_pixbuf_get_width(half), ==, orientation <= 4 ? 60 : 40);
    assert_colour(half, 5, 5, TOP_LEFT[orientation - 1]);
  }
}

static void test_clear_is_white(void)
{
  g_autoptr(GdkPixbuf) clear = gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, 20, 20);
  gdk_pixbuf_fill(clear, 0);
  fill(clear, 10, 0, 10, 20, BLUE);
  g_autoptr(GBytes) bytes = save(clear, "png");
  g_autoptr(GdkPixbuf) image = vd_image_read(bytes, 1000, NULL);
  g_assert_false(gdk_pixbuf_get_has_alpha(image));
  assert_colour(image, 2, 2, WHITE);
  assert_colour(image, 12, 2, BLUE);
}

static void test_cut_short(void)
{
  static const char *const TYPES[] = {"jpeg", "png"};
  g_autoptr(GdkPixbuf) image = quarters(400, 300);
  for (gsize i = 0; i < G_N_ELEMENTS(TYPES); i++) {
    g_autoptr(GBytes) whole = save(image, TYPES[i]);
    for (gsize tenths = 1; tenths < 10; tenths++) {
      g_autoptr(GBytes) part =
          g_bytes_new_from_bytes(whole, 0, g_bytes_get_size(whole) * tenths / 10);
      assert_refused(part, VD_ERROR_DAMAGED, "cut short");
    }
  }
  g_autoptr(GBytes) empty = g_bytes_new(NULL, 0);
  assert_refused(empty, VD_ERROR_DAMAGED, "not a JPEG");
  g_autoptr(GBytes) text = g_bytes_new_static("<svg width='9' height='9'/>", 27);
  assert_refused(text, VD_ERROR_DAMAGED, "not a JPEG");
}

static void test_too_large(void)
{
  g_autoptr(GdkPixbuf) image = quarters(16, 16);
  gsize size = 0;
  guint8 *data = g_bytes_unref_to_data(save(image, "jpeg"), &size);
  gsize frame = 0;
  while (data[frame] != 0xff || data[frame + 1] != 0xc0)
    frame++;
  data[frame + 5] = data[frame + 7] = 0x20;
  g_autoptr(GBytes) jpeg = g_bytes_new_take(data, size);
  assert_refused(jpeg, VD_ERROR_LIMIT, "8208 × 8208");

  static const char HEIC[] = "\0\0\0\x10"
                             "ftypheic\0\0\0\0\0\0\0\x14ispe\0\0\0\0\0\0\x27\x10\0\0\x27\x10";
  g_autoptr(GBytes) heic = g_bytes_new_static(HEIC, sizeof HEIC);
  assert_refused(heic, VD_ERROR_LIMIT, "10000 × 10000");
}

static void test_encode(void)
{
  g_autoptr(GBytes) original = from_a_phone(6);
  g_autoptr(GdkPixbuf) image = vd_image_read(original, 1000, NULL);
  g_autoptr(GBytes) small = vd_image_encode(image, 60, 10000, NULL);
  gsize size = 0;
  const char *data = g_bytes_get_data(small, &size);
  for (gsize i = 0; i + 4 < size; i++)
    g_assert_true(memcmp(data + i, "Exif", 4) != 0 && memcmp(data + i, "GPS ", 4) != 0);
  g_autoptr(GdkPixbuf) again = vd_image_read(small, 1000, NULL);
  g_assert_cmpint(gdk_pixbuf_get_height(again), ==, 60);
  assert_colour(again, 5, 5, WHITE);

  g_autoptr(GdkPixbuf) noise = vd_image_new_blank(400, 400);
  g_autoptr(GRand) dice = g_rand_new_with_seed(1);
  for (gsize i = 0; i < gdk_pixbuf_get_byte_length(noise); i++)
    gdk_pixbuf_get_pixels(noise)[i] = (guint8)g_rand_int(dice);
  g_autoptr(GBytes) bounded = vd_image_encode(noise, 400, 10000, NULL);
  g_assert_cmpuint(g_bytes_get_size(bounded), <=, 10000);
}

static void test_straighten(void)
{
  /* The diagonals cross where the quarters meet, and that is the middle in any perspective. */
  g_autoptr(GdkPixbuf) image = quarters(400, 300);
  const VdPixel corners[] = {{150, 100}, {250, 100}, {340, 290}, {60, 290}};
  g_autoptr(GdkPixbuf) straight = vd_image_straighten(image, corners, 200, 100, NULL);
  assert_colour(straight, 98, 48, RED);
  assert_colour(straight, 101, 48, GREEN);
  assert_colour(straight, 101, 51, BLUE);
  assert_colour(straight, 98, 51, WHITE);

  const VdPixel beyond[] = {{500, 0}, {500, 300}, {0, 300}, {0, 0}};
  g_autoptr(GdkPixbuf) turned = vd_image_straighten(image, beyond, 100, 100, NULL);
  assert_colour(turned, 10, 10, GREY);
  assert_colour(turned, 10, 30, GREEN);

  const VdPixel crossed[] = {corners[0], corners[1], corners[3], corners[2]};
  g_autoptr(GError) error = NULL;
  g_assert_null(vd_image_straighten(image, crossed, 200, 100, &error));
  g_assert_error(error, VD_ERROR, VD_ERROR_REFUSED);
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/image/orientation", test_orientation);
  g_test_add_func("/image/clear-is-white", test_clear_is_white);
  g_test_add_func("/image/cut-short", test_cut_short);
  g_test_add_func("/image/too-large", test_too_large);
  g_test_add_func("/image/encode", test_encode);
  g_test_add_func("/image/straighten", test_straighten);
  return g_test_run();
}
