#include "render/pieces/vd-token.h"
#include "render/vd-emblem-read.h"
#include "store/vd-salvage.h"
#include "support/paper.h"
#include "support/phone.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

enum { FLAG_BLUE = 0x0055a4, FLAG_RED = 0xef4135, WHITE = 0xffffff, BLACK = 0 };

static void fill(GdkPixbuf *image, int x, int y, int width, int height, guint32 rgb)
{
  g_autoptr(GdkPixbuf) part = gdk_pixbuf_new_subpixbuf(image, x, y, width, height);
  gdk_pixbuf_fill(part, rgb << 8 | 0xff);
}

/* A new path. The file says where it was made. */
static char *save(GdkPixbuf *image, const char *name)
{
  char *path = saved_path(name);
  g_assert_true(gdk_pixbuf_save(image, path, "png", NULL, "tEXt::Location", "Clubhouse", NULL));
  return path;
}

static char *save_flag(void)
{
  g_autoptr(GdkPixbuf) image = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, 900, 600);
  fill(image, 0, 0, 300, 600, FLAG_BLUE);
  fill(image, 300, 0, 300, 600, WHITE);
  fill(image, 600, 0, 300, 600, FLAG_RED);
  return save(image, "flag.png");
}

/* A cross in one corner of a clear picture. */
static char *save_logo(guint32 rgb)
{
  g_autoptr(GdkPixbuf) image = gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, 400, 300);
  gdk_pixbuf_fill(image, 0);
  fill(image, 50, 10, 40, 120, rgb);
  fill(image, 10, 50, 120, 40, rgb);
  return save(image, "logo.png");
}

/* A new image, 100 pixels square. Takes the path. */
static cairo_surface_t *paint(char *path, VdColour ground, gboolean grey)
{
  g_autoptr(VdEmblemPicture) picture = vd_emblem_read_file(path, NULL);
  g_free(path);
  cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 100, 100);
  cairo_t *cr = cairo_create(image);
  vd_fill_box(cr, (VdBox){0, 0, 100, 100}, ground);
  vd_emblem_paint(cr, (VdSideEmblem){.picture = picture, .grey = grey}, (VdBox){0, 0, 100, 100});
  cairo_destroy(cr);
  return image;
}

static void test_flag(void)
{
  g_autoptr(cairo_surface_t) image = paint(save_flag(), VD_WHITE, FALSE);
  g_assert_cmphex(paper_pixel(image, 15, 50), ==, FLAG_BLUE);
  g_assert_cmphex(paper_pixel(image, 50, 50), ==, WHITE);
  g_assert_cmphex(paper_pixel(image, 85, 50), ==, FLAG_RED);
  /* It keeps its proportions, and the white stripe has an edge. */
  g_assert_cmphex(paper_pixel(image, 15, 10), ==, WHITE);
  g_assert_cmpfloat(MAX(paper_darkness(image, 50, 16), paper_darkness(image, 50, 17)), >, 0.25);

  g_autoptr(cairo_surface_t) grey = paint(save_flag(), VD_WHITE, TRUE);
  for (int x = 0; x < 100; x++)
    g_assert_cmphex(paper_pixel(grey, x, 50), ==, (paper_pixel(grey, x, 50) & 0xff) * 0x010101UL);
  g_assert_cmpfloat(paper_darkness(grey, 15, 50), >, paper_darkness(grey, 85, 50) + 0.1);
}

static void test_logo_reads_on_its_own_colour(void)
{
  for (gboolean white = FALSE; white <= TRUE; white++) {
    const guint32 rgb = white ? WHITE : BLACK;
    g_autoptr(cairo_surface_t) image = paint(save_logo(rgb), VD_GREY(white), FALSE);
    g_assert_cmphex(paper_pixel(image, 50, 10), ==, rgb);
    g_assert_cmphex(paper_pixel(image, 10, 10), ==, rgb);
    g_assert_cmpfloat(ABS(paper_darkness(image, 50, 2) - paper_darkness(image, 50, 10)), >, 0.7);
  }
}

static void test_small_and_private(void)
{
  g_autoptr(GdkPixbuf) noise = gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, 300, 300);
  g_autoptr(GRand) dice = g_rand_new_with_seed(1);
  for (gsize i = 0; i < gdk_pixbuf_get_byte_length(noise); i++)
    gdk_pixbuf_get_pixels(noise)[i] = (guchar)g_rand_int(dice);
  g_autofree char *path = save(noise, "noise.png");
  g_autoptr(VdEmblemPicture) picture = vd_emblem_read_file(path, NULL);
  g_assert_true(vd_value_check(picture, NULL));
  g_autoptr(GBytes) png = vd_emblem_picture_to_bytes(picture);
  gsize size = 0;
  const char *data = g_bytes_get_data(png, &size);
  g_assert_cmpuint(size, <=, 48000);
  for (gsize i = 0; i + 9 <= size; i++)
    g_assert_true(memcmp(data + i, "Clubhouse", 9) != 0);
}

static void cli(const char *game, const char *words, const char *file, int status,
                const char *answer)
{
  g_autofree char *line = g_strdup_printf(file ? "%s '%s'" : "%s%s", words, file ? file : "");
  g_autofree char *output = NULL;
  const int ended = saved_cli(game, line, NULL, &output);
  g_test_message("%s: %s", words, output);
  g_assert_cmpint(ended, ==, status);
  assert_contains(output, answer);
}

/* A new path, of a game in which Red has the flag. */
static char *save_game(void)
{
  char *game = saved_path("game.vedette");
  g_object_unref(saved_document(game, VD_SAVING_STRICT));
  g_autofree char *flag = save_flag();
  cli(game, "side Red --briefing Hold --picture", flag, 0, "");
  return game;
}

static const VdSide *find_side(const VdHistory *history, const char *name)
{
  VD_EACH (const VdSide, side, history->game->sides)
    if (g_str_equal(side->name, name))
      return side;
  g_assert_not_reached();
}

static gboolean red_has_flag(const char *game)
{
  g_autofree char *path = save_flag();
  g_autoptr(VdEmblemPicture) flag = vd_emblem_read_file(path, NULL);
  g_autoptr(VdHistory) history = saved_load(game);
  return vd_value_equal(find_side(history, "Red")->picture, flag);
}

static void test_command_line(void)
{
  g_autofree char *game = save_game();
  g_autofree char *flag = save_flag();
  g_autoptr(GdkPixbuf) nothing = gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, 9, 9);
  gdk_pixbuf_fill(nothing, 0);
  g_autofree char *clear = save(nothing, "clear.png");
  cli(game, "side Red --picture", clear, 1, "clear.png: The picture is clear");
  cli(game, "side Red --picture", game, 1, "game.vedette: This is not a JPEG");
  cli(game, "side Red --no-picture --picture", flag, 2, "Either");
  cli(game, "side Red --corps 2", NULL, 0, "");
  g_assert_true(red_has_flag(game));
  cli(game, "side Red --emblem star", NULL, 0, "");
  g_assert_false(red_has_flag(game));

  cli(game, "seal", NULL, 0, "");
  cli(game, "next", NULL, 0, "");
  cli(game, "side Red --picture", flag, 0, "");
  cli(game, "side Red --no-picture", NULL, 0, "");
  g_assert_false(red_has_flag(game));
  cli(game, "undo", NULL, 0, "");
  g_assert_true(red_has_flag(game));
  g_autoptr(VdHistory) history = saved_load(game);
  cli(game, "verify --code", history->game->seal, 0, "");
}

static void test_import(void)
{
  g_autofree char *source = save_game();
  g_autofree char *game = saved_path("other.vedette");
  cli(game, "new", NULL, 0, "");
  cli(game, "import --army Red", source, 0, "");
  g_assert_true(red_has_flag(game));
}

static void test_salvage(void)
{
  g_autofree char *game = save_game();
  g_autofree char *text = saved_read(game);
  for (gboolean in_picture = FALSE; in_picture <= TRUE; in_picture++) {
    g_autofree char *damaged = saved_edit(text, in_picture ? "<png " : "<piece ", "<<");
    g_autoptr(GBytes) bytes = g_bytes_new(damaged, strlen(damaged));
    g_autoptr(VdSalvage) salvage = vd_salvage_new(bytes, NULL);
    const VdSide *red = find_side(salvage->history, "Red");
    g_assert_cmpstr(red->briefing, ==, "Hold");
    g_assert_cmpint(red->picture == NULL, ==, in_picture);
    g_assert_cmpuint(salvage->losses->len, >, 0);
  }
}

static void test_damaged_picture_prints_the_shape(void)
{
  g_autofree char *game = save_game();
  g_autofree char *text = saved_read(game);
  g_autofree char *damaged = saved_edit(text, "iVBOR", "AAAAA");
  g_autoptr(VdHistory) history = saved_parse(damaged, NULL);
  g_autoptr(Pdf) with = paper_print(history, "what=covers");
  play(history, "side Red --no-picture");
  g_autoptr(Pdf) without = paper_print(history, "what=covers");
  g_autoptr(cairo_surface_t) one = paper_render(with, 0, 0.5);
  g_autoptr(cairo_surface_t) other = paper_render(without, 0, 0.5);
  g_assert_cmpfloat(paper_compare(one, other).width, ==, 0);
}

static int count_images(Pdf *document, int number)
{
  g_autoptr(PdfPage) page = poppler_document_get_page(document, number);
  GList *images = poppler_page_get_image_mapping(page);
  const int count = (int)g_list_length(images);
  poppler_page_free_image_mapping(images);
  return count;
}

static void test_pdf_holds_it_once(void)
{
  g_autofree char *game = save_game();
  g_autofree char *path = saved_path("cards.pdf");
  cli(game, "dummies Red --as card --count 5 --override", NULL, 0, "");
  cli(game, "print --what cards --side Red --output", path, 0, "");
  /* Each face has it, of a real card and a dummy alike. */
  g_autoptr(Pdf) document = paper_open(path);
  g_assert_cmpint(poppler_document_get_n_pages(document), ==, 12);
  for (int page = 0; page < 12; page++)
    g_assert_cmpint(count_images(document, page), ==, 1);

  g_autofree char *pdf = NULL;
  gsize size = 0;
  g_assert_true(g_file_get_contents(path, &pdf, &size, NULL));
  static const char IMAGE[] = "/Subtype /Image";
  int images = 0;
  for (gsize i = 0; i + strlen(IMAGE) <= size; i++)
    images += memcmp(pdf + i, IMAGE, strlen(IMAGE)) == 0;
  g_assert_cmpint(images, ==, 1);
}

static cairo_surface_t *paint_marker(const VdSideStyle *style, VdTokenFace face, int number,
                                     VdBox base)
{
  cairo_surface_t *image =
      cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)base.width, (int)base.height);
  cairo_t *cr = cairo_create(image);
  vd_token_paint(cr, style, face, number, 1, base, FALSE);
  cairo_destroy(cr);
  return image;
}

/* A white stripe would be a window. A sheet is turned from left to right. */
static void test_no_number_lies_under_it(void)
{
  g_autofree char *path = save_flag();
  g_autoptr(VdEmblemPicture) flag = vd_emblem_read_file(path, NULL);
  const VdSeenSide side = {(char *)"Red"};
  const VdSideStyle style = {.side = &side, .emblem.picture = flag, .on_ground = VD_WHITE};
  static const VdBox BASES[] = {{0, 0, 200, 200}, {0, 0, 300, 150}, {0, 0, 150, 300}};
  for (gsize i = 0; i < G_N_ELEMENTS(BASES); i++) {
    g_autoptr(cairo_surface_t) top = paint_marker(&style, VD_TOKEN_TOP, 0, BASES[i]);
    g_autoptr(cairo_surface_t) one = paint_marker(&style, VD_TOKEN_UNDERSIDE, 11, BASES[i]);
    g_autoptr(cairo_surface_t) other = paint_marker(&style, VD_TOKEN_UNDERSIDE, 28, BASES[i]);
    const VdBox number = paper_compare(one, other);
    g_assert_cmpfloat(number.width, >, 0);
    for (int y = (int)number.y; y < number.y + number.height; y++)
      for (int x = (int)number.x; x < number.x + number.width; x++)
        g_assert_cmpfloat(paper_darkness(top, (int)BASES[i].width - 1 - x, y), >, 0.9);
  }
}

static void test_phones(void)
{
  g_autofree char *game = save_game();
  g_autoptr(Served) served = served_new("served.vedette", saved_load(game));
  served_start(served);
  g_autofree char *state = phone_get(served, "Blue", "/state");
  g_autofree char *url = json_find(state, "$.sides[0].picture");
  assert_shows(served, "Red", "$.side.picture", url);
  g_autofree char *path = g_strconcat("/", url, NULL);
  g_autofree char *png = phone_get(served, "Blue", path);
  g_assert_true(g_str_has_prefix(png, "\x89PNG"));
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func("/emblem/flag", test_flag);
  g_test_add_func("/emblem/logo", test_logo_reads_on_its_own_colour);
  g_test_add_func("/emblem/small-and-private", test_small_and_private);
  g_test_add_func("/emblem/command-line", test_command_line);
  g_test_add_func("/emblem/import", test_import);
  g_test_add_func("/emblem/salvage", test_salvage);
  g_test_add_func("/emblem/damaged", test_damaged_picture_prints_the_shape);
  g_test_add_func("/emblem/pdf", test_pdf_holds_it_once);
  g_test_add_func("/emblem/show-through", test_no_number_lies_under_it);
  g_test_add_func("/emblem/phones", test_phones);
  return g_test_run();
}
