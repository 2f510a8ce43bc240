#include "base/vd-error.h"
#include "mangle.h"
#include "photo/vd-photos.h"
#include "render/vd-emblem-read.h"
#include "support/saved.h"
#include "view/vd-map-image.h"

/* Damaged pictures, to each reader. Damage to the pixels alone may leave one that can be read. */

enum { TRIES = 300, HEAD = 200 };

static GString *make_file(const char *type, int width, int height)
{
  const gboolean is_png = g_str_equal(type, "png");
  g_autoptr(GdkPixbuf) image = gdk_pixbuf_new(GDK_COLORSPACE_RGB, is_png, 8, width, height);
  for (gsize i = 0; i < gdk_pixbuf_get_byte_length(image); i++)
    gdk_pixbuf_get_pixels(image)[i] = (guint8)(255 - i * i / 97);
  g_autofree char *data = NULL;
  gsize size = 0;
  g_assert_true(gdk_pixbuf_save_to_buffer(image, &data, &size, type, NULL, NULL));
  return g_string_new_len(data, (gssize)size);
}

/* An orientation, as a phone gives. */
static void add_exif(GString *jpeg)
{
  static const char EXIF[] =
      "\xff\xe1\0\x22"
      "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0";
  g_string_insert_len(jpeg, 2, EXIF, sizeof EXIF);
}

/* Otherwise the checksums would turn nearly every PNG away at the door. */
static void mend_checksums(GString *png)
{
  guint8 *bytes = (guint8 *)png->str;
  for (gsize at = 8, end = 0; at + 12 <= png->len; at = end + 4) {
    guint32 word = 0;
    memcpy(&word, bytes + at, 4);
    end = at + 8 + GUINT32_FROM_BE(word);
    if (end + 4 > png->len)
      return;
    guint32 sum = G_MAXUINT32;
    for (gsize i = at + 4; i < end; i++) {
      sum ^= bytes[i];
      for (int bit = 0; bit < 8; bit++)
        sum = sum >> 1 ^ (sum & 1 ? 0xedb88320 : 0);
    }
    word = GUINT32_TO_BE(~sum);
    memcpy(bytes + end, &word, 4);
  }
}

static void assert_is_ours(const GError *error)
{
  g_assert_nonnull(error);
  g_assert_true(error->domain == VD_ERROR || error->domain == VD_PHOTO_ERROR);
  g_assert_true(g_str_has_suffix(error->message, "."));
}

static void try_as_emblem(const GString *file)
{
  g_autofree char *path = saved_path("flag");
  g_assert_true(g_file_set_contents_full(path, file->str, (gssize)file->len,
                                         G_FILE_SET_CONTENTS_NONE, 0600, NULL));
  g_autoptr(GError) error = NULL;
  g_autoptr(VdEmblemPicture) emblem = vd_emblem_read_file(path, &error);
  if (emblem == NULL)
    assert_is_ours(error);
}

/* No picture here shows a post. */
static void try_as_photograph(GBytes *bytes)
{
  g_autoptr(VdHistory) history = play_new("pictures");
  play(history, "map --size 72x48");
  g_autoptr(VdPhotos) photos = vd_photos_new(history->game->map, VD_INCHES, 1);
  vd_photos_keep_picture(photos, 60);
  g_autoptr(GError) error = NULL;
  g_assert_false(vd_photos_add(photos, bytes, NULL, NULL, &error));
  assert_is_ours(error);
  g_assert_null(vd_photos_get_picture(photos));

  static const VdPixel CORNERS[] = {{0.1, 0.1}, {0.9, 0.1}, {0.9, 0.9}, {0.1, 0.9}};
  g_clear_error(&error);
  if (!vd_photos_add(photos, bytes, CORNERS, NULL, &error))
    assert_is_ours(error);
  g_assert_cmpuint(vd_photos_get_spots(photos)->len, ==, 0);
}

/* Returns whether it could be read. Searching one that could for tags is slow. */
static gboolean try_file(const GString *file, gboolean search)
{
  g_autoptr(GBytes) bytes = g_bytes_new(file->str, file->len);
  g_autoptr(GError) error = NULL;
  g_autoptr(GdkPixbuf) image = vd_image_read(bytes, VD_MAP_IMAGE_SIDE, &error);
  if (image == NULL) {
    assert_is_ours(error);
  } else {
    g_autoptr(GBytes) traced = vd_image_encode(image, 100, VD_MAP_IMAGE_BYTES, NULL);
    g_assert_nonnull(traced);
  }
  try_as_emblem(file);
  if (image == NULL || search)
    try_as_photograph(bytes);
  return image != NULL;
}

static void test_mutants(gconstpointer type)
{
  const gboolean is_png = g_str_equal(type, "png");
  g_autoptr(GString) whole = make_file(type, 48, 32);
  if (!is_png)
    add_exif(whole);
  g_assert_true(try_file(whole, TRUE));
  g_autoptr(GRand) rand = g_rand_new_with_seed(1815);
  int refused = 0;
  for (int i = 0; i < TRIES; i++) {
    /* Half of the damage is to the head, which says how to read the rest. */
    const gssize reach = i % 2 ? (gssize)whole->len : is_png ? HEAD / 4 : HEAD;
    g_autoptr(GString) file = g_string_new_len(whole->str, reach);
    for (int damage = 1 + i % 3; damage > 0; damage--)
      mangle(rand, file);
    g_string_append_len(file, whole->str + reach, (gssize)whole->len - reach);
    if (is_png)
      mend_checksums(file);
    refused += !try_file(file, i % 15 == 0);
  }
  g_assert_cmpint(refused, >, TRIES / 4);
}

/* Damage to a picture's size can leave a sliver. */
static void test_slivers(gconstpointer type)
{
  static const int SIZES[][2] = {{1, 1},  {2, 2},  {3, 3},  {5, 4},     {7, 9},    {1, 60},
                                 {60, 2}, {4, 99}, {99, 5}, {30000, 1}, {2, 30000}};
  for (gsize i = 0; i < G_N_ELEMENTS(SIZES); i++) {
    g_autoptr(GString) file = make_file(type, SIZES[i][0], SIZES[i][1]);
    try_file(file, TRUE);
  }
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_data_func("/pictures/jpeg/mutants", "jpeg", test_mutants);
  g_test_add_data_func("/pictures/jpeg/slivers", "jpeg", test_slivers);
  g_test_add_data_func("/pictures/png/mutants", "png", test_mutants);
  g_test_add_data_func("/pictures/png/slivers", "png", test_slivers);
  return g_test_run();
}
