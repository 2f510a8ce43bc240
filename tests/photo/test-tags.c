#include "base/vd-each.h"
#include "base/vd-error.h"
#include "game/model/vd-spare.h"
#include "papers/vd-printing.h"
#include "render/pages/vd-imposition.h"
#include "support/paper.h"
#include "support/photo-trial.h"
#include "support/play.h"
#include "tags/vd-tag-ids.h"

static int tag_of(const VdGame *game, int side, int number)
{
  g_autoptr(VdTagIds) ids = vd_tag_ids_new(game, NULL);
  return vd_tag_ids_get(ids, side, number);
}

static void assert_all_differ(const VdGame *game)
{
  g_autoptr(VdTagIds) ids = vd_tag_ids_new(game, NULL);
  gboolean used[VD_TAG_IDS] = {0};
  VD_EACH (const VdPiece, piece, game->pieces) {
    const int id = vd_tag_ids_get(ids, piece->side, piece->number);
    g_assert_true(id >= VD_MAX_POSTS && id < VD_TAG_IDS && !used[id]);
    used[id] = TRUE;
  }
}

/* These are on paper in people's cupboards. */
static void test_ids_stay(void)
{
  g_autoptr(VdHistory) history = trial_game(4, 0);
  play(history, "printed");
  for (int step = 0; step < 2; step++) {
    g_assert_cmpint(tag_of(history->game, 1, 2), ==, 49);
    g_assert_cmpint(tag_of(history->game, 2, 2), ==, 569);
    g_assert_cmpint(tag_of(history->game, 1, VD_FIRST_SPARE), ==, 32);
    g_assert_cmpint(tag_of(history->game, 2, VD_FIRST_SPARE + 1), ==, 585);
    play(history, "side Green%d", step);
    play(history, "add Green%d Allies --as card", step);
    play(history, "add Red Latecomer%d --as card", step);
    play(history, "deal");
  }
  g_assert_cmpint(play_piece(history, "Red:Latecomer0")->number, ==, VD_FIRST_SPARE);
  assert_all_differ(history->game);
}

static void test_limit(void)
{
  g_autoptr(VdHistory) history = play_new("many");
  for (int i = 0; i < VD_MAX_TAGGED; i++)
    play(history, "add %s Unit%d --as marker", i < 400 ? "Red" : "Blue", i);
  play(history, "deal");
  play(history, "number Red:Unit0 70000");
  assert_all_differ(history->game);

  play(history, "add Blue More --as marker");
  play(history, "deal");
  g_autoptr(GError) error = NULL;
  g_assert_null(vd_tag_ids_new(history->game, &error));
  g_assert_error(error, VD_ERROR, VD_ERROR_LIMIT);
  assert_contains(error->message, "587");
}

static VdHistory *set_of_40(const char *seed)
{
  VdHistory *history = play_new(seed);
  play(history, "set numbering=set-of-40 tags=yes");
  play(history, "add Red Guard --as marker");
  play(history, "dummies Red --as marker --count 1");
  play(history, "deal");
  return history;
}

/* An enemy who notes the tags over many games finds real markers and dummies under the same ones.
 */
static void test_set_of_40(void)
{
  int balance = 0;
  guint64 under_real = 0;
  guint64 under_dummy = 0;
  for (int game = 0; game < 300; game++) {
    g_autofree char *seed = g_strdup_printf("seed %d", game);
    g_autoptr(VdHistory) history = set_of_40(seed);
    int tags[2] = {0};
    VD_EACH (const VdPiece, piece, history->game->pieces)
      tags[piece->unit->real] = tag_of(history->game, 1, piece->number) - 48;
    balance += tags[TRUE] < tags[FALSE] ? 1 : -1;
    under_real |= (guint64)1 << tags[TRUE];
    under_dummy |= (guint64)1 << tags[FALSE];
  }
  g_assert_cmpint(ABS(balance), <, 60);
  g_assert_cmpuint(under_real, ==, ((guint64)1 << 40) - 1);
  g_assert_cmpuint(under_dummy, ==, under_real);
}

/* The umpire goes to look for what was not found in the order of the list. */
static void test_review_of_the_set(void)
{
  for (int west = 1; west <= 2; west++) {
    g_autoptr(VdHistory) history = set_of_40("review");
    play(history, "map --size 72x48");
    play(history, "position #%d --at 10,10", west);
    play(history, "position #%d --at 30,10", 3 - west);
    g_autoptr(VdPhotos) photos = vd_photos_new(history->game->map, VD_INCHES, 1);
    g_autoptr(VdReview) review = vd_review_new(history->game, photos, NULL);
    g_assert_cmpint(((const VdReviewItem *)review->items->pdata[0])->piece, ==, west);
  }
}

static void test_play_again(void)
{
  g_autoptr(VdHistory) history = set_of_40("first");
  g_autoptr(VdHistory) second = vd_history_play_again_as_printed(history, NULL);
  g_autoptr(VdHistory) third = vd_history_play_again_as_printed(second, NULL);
  VD_EACH (const VdPiece, piece, history->game->pieces)
    g_assert_cmpint(tag_of(third->game, 1, piece->number), ==,
                    tag_of(history->game, 1, piece->number));
  g_autoptr(VdHistory) fresh = vd_history_play_again(third);
  g_assert_null(fresh->game->tag_seed);
}

static GArray *find_on_page(Pdf *pdf, int page)
{
  g_autoptr(cairo_surface_t) surface = paper_render(pdf, page, 1);
  const int width = cairo_image_surface_get_width(surface);
  g_autoptr(GdkPixbuf) image = vd_image_new_blank(width, cairo_image_surface_get_height(surface));
  for (int y = 0; y < gdk_pixbuf_get_height(image); y++)
    for (int x = 0; x < width; x++)
      memset(gdk_pixbuf_get_pixels(image) + (gsize)(y * gdk_pixbuf_get_rowstride(image) + 3 * x),
             (int)(255 * (1 - paper_darkness(surface, x, y))), 3);
  g_autoptr(VdTagFinder) finder = vd_tag_finder_new(image);
  return vd_tag_finder_search(finder);
}

/* Each bears its piece's tag, upright and at its centre. */
static void test_printed(gconstpointer words)
{
  g_autoptr(VdHistory) history = trial_game(1, 1);
  g_autofree char *text = g_strconcat("paper=letter layout=fronts ", words, NULL);
  const VdPrintChoices choices = vd_print_choices_from_text(text);
  const VdImposition imposition = vd_imposition_of(&choices, FALSE);
  const VdBox box = vd_imposition_slot(&imposition, 0, FALSE).box;
  g_autoptr(Pdf) pdf = paper_print(history, text);
  g_autoptr(GArray) tags = find_on_page(pdf, 0);
  g_assert_cmpuint(tags->len, ==, 1);
  const VdTag *tag = &g_array_index(tags, VdTag, 0);
  g_assert_cmpint(tag->id, ==, tag_of(history->game, choices.what == VD_SHEET_MARKERS ? 2 : 1, 1));
  g_assert_cmpfloat_with_epsilon(tag->centre.x, box.x + box.width / 2, 1);
  g_assert_cmpfloat_with_epsilon(tag->centre.y, box.y + box.height / 2, 1);
  g_assert_true(tag->corners[3].x < tag->centre.x && tag->corners[3].y < tag->centre.y);
}

static void test_kit(void)
{
  g_autoptr(VdHistory) history = trial_game(2, 2);
  g_autoptr(Pdf) with = paper_print(history, "what=kit size=4x6");
  g_autofree char *contents = paper_text(with, 0);
  assert_contains(contents, "Posts");
  assert_contains(contents, "Tag Labels for Red, with 4 spares");
  assert_contains(contents, "Tags on bases under");
  g_autofree char *all = paper_text(with, -1);
  assert_contains(all, "North edge, 48 in from the west");

  play(history, "set tags=no");
  g_autoptr(Pdf) without = paper_print(history, "what=kit size=4x6");
  g_autofree char *plain = paper_text(without, 0);
  assert_lacks(plain, "Posts");
  assert_lacks(plain, "Tag");
  g_autoptr(Pdf) cards = paper_print(history, "what=cards");
  g_autoptr(GArray) tags = find_on_page(cards, 0);
  g_assert_cmpuint(tags->len, ==, 0);
}

/* Two markers of the set differ in their tags and in nothing else, on top and as labels. */
static void test_tops_are_alike(gconstpointer what)
{
  g_autoptr(VdHistory) history = set_of_40("tops");
  g_autofree char *text =
      g_strdup_printf("paper=letter what=%s base=50.8 layout=fronts", (const char *)what);
  const VdPrintChoices choices = vd_print_choices_from_text(text);
  const VdImposition imposition = vd_imposition_of(&choices, FALSE);
  g_autoptr(Pdf) pdf = paper_print(history, text);
  g_autoptr(cairo_surface_t) page = paper_render(pdf, 0, 2);
  const VdBox one = vd_imposition_slot(&imposition, 0, FALSE).box;
  const int apart = (int)(2 * (imposition.width + imposition.gap) + 0.5);
  int differing = 0;
  for (int y = 4; y < 284; y++)
    for (int x = 4; x < 284; x++) {
      const int left = (int)(2 * one.x) + x;
      const int top = (int)(2 * one.y) + y;
      const double change =
          paper_darkness(page, left, top) - paper_darkness(page, left + apart, top);
      differing += ABS(change) > 0.4;
      if (ABS(change) > 0.4)
        g_assert_cmpint(MAX(ABS(x - 144), ABS(y - 144)), <, 64);
    }
  g_assert_cmpint(differing, >, 0);
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/tags/ids-stay", test_ids_stay);
  g_test_add_func("/tags/limit", test_limit);
  g_test_add_func("/tags/set-of-40", test_set_of_40);
  g_test_add_func("/tags/review-of-the-set", test_review_of_the_set);
  g_test_add_func("/tags/play-again", test_play_again);
  if (!vd_tags_check_built(NULL))
    return g_test_run();
  g_test_add_data_func("/tags/on/card", "what=cards", test_printed);
  g_test_add_data_func("/tags/on/small-card", "what=cards size=4x6", test_printed);
  g_test_add_data_func("/tags/on/cover", "what=covers size=4x6", test_printed);
  g_test_add_data_func("/tags/on/counter", "what=counters base=50 black-and-white=yes",
                       test_printed);
  g_test_add_data_func("/tags/on/marker", "what=markers base=40x25 shape=rectangle", test_printed);
  g_test_add_data_func("/tags/on/label", "what=labels base=30 shape=rectangle", test_printed);
  g_test_add_data_func("/tags/alike/markers", "markers", test_tops_are_alike);
  g_test_add_data_func("/tags/alike/labels", "labels", test_tops_are_alike);
  g_test_add_func("/tags/kit", test_kit);
  return g_test_run();
}
