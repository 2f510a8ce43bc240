#include "photo/vd-tag.h"
#include "support/paper.h"
#include "support/photo-trial.h"
#include "support/play.h"

/* Rendered photographs of a table. tests/bench has the same trials at length. */

static const char CHOICES[] = "size=4x6 base=50";

typedef struct {
  VdHistory *history;
  GRand *dice;
  Scene *scene;
} Fixture;

static void set_up(Fixture *fixture, gconstpointer data)
{
  fixture->history = trial_game(6, 14);
  fixture->dice = g_rand_new_with_seed(17);
  fixture->scene = scene_new(fixture->history, CHOICES);
  trial_lay_out(fixture->scene, fixture->dice);
}

static void tear_down(Fixture *fixture, gconstpointer data)
{
  scene_free(fixture->scene);
  g_rand_free(fixture->dice);
  vd_history_free(fixture->history);
}

static Tally tally_of(const Fixture *fixture, const Shot *shot, gboolean by_corners)
{
  g_autoptr(GError) error = NULL;
  const VdGame *game = fixture->history->game;
  g_autoptr(VdReview) review = trial_read(game, fixture->scene, shot, by_corners, &error);
  g_assert_no_error(error);
  Tally tally = {0};
  trial_count(&tally, game, fixture->scene, shot, review);
  g_assert_cmpint(tally.wrong, ==, 0);
  return tally;
}

/* A quarter of the pixels is enough for posts and cards. */
static Shot small_shot(const Fixture *fixture, double bearing, double height)
{
  Shot shot = shot_of_table(fixture->scene, bearing, height);
  shot.width /= 2;
  shot.rows /= 2;
  shot.blur = 0.5;
  return shot;
}

static void assert_refused(const Fixture *fixture, const Shot *shot, int code, const char *words)
{
  g_autoptr(GError) error = NULL;
  g_assert_null(trial_read(fixture->history->game, fixture->scene, shot, FALSE, &error));
  g_assert_error(error, VD_PHOTO_ERROR, code);
  assert_contains(error->message, words);
}

static void test_every_side(Fixture *fixture, gconstpointer data)
{
  int markers = 0;
  int in_sight = 0;
  for (int bearing = 0; bearing < 360; bearing += 90) {
    Shot shot = shot_of_table(fixture->scene, bearing, bearing == 0 ? 1100 : 1400);
    shot.barrel = bearing / 270.0 * 0.08;
    const Tally tally = tally_of(fixture, &shot, FALSE);
    g_assert_cmpint(tally.placed[VD_KIND_CARD], ==, tally.laid[VD_KIND_CARD]);
    g_assert_cmpint(tally.behind_hills, <=, 4);
    in_sight += tally.laid[VD_KIND_MARKER];
    markers += tally.placed[VD_KIND_MARKER];
  }
  g_assert_cmpfloat(markers, >=, 0.95 * in_sight);
}

static void test_covered(Fixture *fixture, gconstpointer data)
{
  trial_cover_tags(fixture->scene, fixture->dice);
  const Shot shot = trial_shot(fixture->scene, fixture->dice, 1400);
  const Tally tally = tally_of(fixture, &shot, FALSE);
  g_assert_cmpint(tally.placed[VD_KIND_CARD] + tally.placed[VD_KIND_MARKER], >, 0);
  g_assert_cmpint(tally.placed[VD_KIND_CARD] + tally.placed[VD_KIND_MARKER], <, 20);
}

static void test_corners(Fixture *fixture, gconstpointer data)
{
  scene_take(fixture->scene, 0);
  Shot shot = small_shot(fixture, 180, 1400);
  assert_refused(fixture, &shot, VD_PHOTO_FEW_POSTS, "0 were found");
  shot = shot_of_table(fixture->scene, 0, 1400);
  shot.barrel = 0.08;
  const Tally tally = tally_of(fixture, &shot, TRUE);
  g_assert_cmpint(tally.placed[VD_KIND_CARD] + tally.placed[VD_KIND_MARKER], >=,
                  19 - tally.behind_hills);
}

static void test_refusals(Fixture *fixture, gconstpointer data)
{
  Shot shot = small_shot(fixture, 180, 500);
  assert_refused(fixture, &shot, VD_PHOTO_TOO_LOW, "too low");
  shot = small_shot(fixture, 180, 1400);
  shot.blur = 5;
  assert_refused(fixture, &shot, VD_PHOTO_BLURRED, "too blurred");

  shot = small_shot(fixture, 180, 1400);
  scene_thing(fixture->scene, 2)->at.x -= 50.8;
  assert_refused(fixture, &shot, VD_PHOTO_POST_ASTRAY, "Post 3 is out of place, by about 2");
  scene_thing(fixture->scene, 2)->at.x += 50.8;
  play(fixture->history, "map --size 72x42");
  assert_refused(fixture, &shot, VD_PHOTO_BAD_FIT, "not the size of the map");
}

static void test_from_an_end(Fixture *fixture, gconstpointer data)
{
  const Shot shot = shot_of_table(fixture->scene, 102, 1050);
  const Tally tally = tally_of(fixture, &shot, FALSE);
  g_assert_cmpint(tally.placed[VD_KIND_CARD], ==, tally.laid[VD_KIND_CARD]);
}

/* With corners that are clicked by hand, and then with the table the other way round. */
static void test_nothing_has_moved(void)
{
  g_autoptr(VdHistory) history = play_new("still");
  play(history, "map --size 72x48");
  play(history, "set tags=yes card-size=4x6");
  for (int i = 0; i < 4; i++) {
    play(history, "add Red Unit%d --as card", i);
    play(history, "position Red:Unit%d --at %d,40", i, 10 + 16 * i);
  }
  play(history, "deal");
  g_autoptr(Scene) scene = scene_new(history, CHOICES);
  const Shot shot = shot_of_table(scene, 180, 1400);
  g_autoptr(GBytes) picture = scene_photograph(scene, &shot);
  const VdPoint places[] = {{0, scene->size.y}, scene->size, {scene->size.x, 0}, {0, 0}};
  for (int turns = 0; turns <= 2; turns += 2) {
    VdPixel corners[4];
    for (int i = 0; i < 4; i++) {
      corners[i] = shot_project(&shot, places[(i + turns) % 4], 0);
      corners[i].y += 0.0015;
    }
    g_autoptr(VdPhotos) photos = vd_photos_new_for_game(history->game, NULL);
    g_assert_true(vd_photos_add(photos, picture, corners, NULL, NULL));
    g_autoptr(VdReview) review = vd_review_new(history->game, photos, NULL);
    g_autofree char *remark = vd_review_remark(review);
    g_assert_cmpint(vd_review_count(review, VD_REVIEW_STILL), ==, turns == 0 ? 4 : 0);
    if (turns == 0)
      g_assert_null(remark);
    else
      assert_contains(remark, "changed ends");
  }
}

static void test_hill_not_on_the_map(Fixture *fixture, gconstpointer data)
{
  const int card = play_piece(fixture->history, "Red:Unit0")->id;
  scene_take(fixture->scene, card);
  scene_put(fixture->scene, card, (VdPoint){60, 38}, 0);
  scene_thing(fixture->scene, fixture->scene->things->len - 1)->lift = 50;
  const Shot shot = shot_of_table(fixture->scene, 180, 1400);
  g_assert_cmpint(tally_of(fixture, &shot, FALSE).doubted, ==, 1);
}

static void on_read(GObject *source, GAsyncResult *result, gpointer data)
{
  *(GAsyncResult **)data = g_object_ref(result);
}

static gboolean add_on_a_thread(VdPhotos *photos, GBytes *picture, gboolean cancel, GError **error)
{
  g_autoptr(GAsyncResult) result = NULL;
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  vd_photos_add_async(photos, picture, NULL, cancellable, on_read, &result);
  if (cancel)
    g_cancellable_cancel(cancellable);
  while (result == NULL)
    g_main_context_iteration(NULL, TRUE);
  return vd_photos_add_finish(result, error);
}

static void test_long_table(void)
{
  g_autoptr(VdHistory) history = play_new("long");
  play(history, "set tape=cm tags=yes");
  play(history, "map --size 360x120");
  for (int i = 0; i < 4; i++)
    play(history, "add %s Unit%d --as card", i % 2 == 0 ? "Red" : "Blue", i);
  play(history, "deal");
  static const char *const PLACES[] = {"Red:Unit0 --at 25,30", "Blue:Unit1 --at 180,60 --facing 45",
                                       "Red:Unit2 --at 320,90 --facing 200"};
  for (gsize i = 0; i < G_N_ELEMENTS(PLACES); i++)
    play(history, "position %s", PLACES[i]);
  g_autoptr(Scene) scene = scene_new(history, "what=covers size=full");
  g_autoptr(VdPhotos) photos = vd_photos_new_for_game(history->game, NULL);
  vd_photos_keep_picture(photos, 720);
  for (int half = 0; half < 2; half++) {
    const Shot shot = {{1000 + 1600 * half, -300},
                       1500,
                       {1000 + 1600 * half, 500},
                       0,
                       2000,
                       1500,
                       1.2,
                       0.03,
                       0.5,
                       2,
                       0.2,
                       85};
    g_autoptr(GBytes) picture = scene_photograph(scene, &shot);
    g_autoptr(GError) error = NULL;
    g_assert_false(add_on_a_thread(photos, picture, TRUE, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    g_assert_true(add_on_a_thread(photos, picture, FALSE, NULL));
    g_assert_cmpfloat(vd_photos_get_progress(photos), ==, 1);
    g_assert_cmpuint(vd_photos_get_spots(photos)->len, ==, 2 + half);
  }
  g_autoptr(VdReview) review = vd_review_new(history->game, photos, NULL);
  Tally tally = {0};
  trial_count(&tally, history->game, scene, &(Shot){.height = 1500}, review);
  g_assert_cmpint(tally.placed[VD_KIND_CARD], ==, 3);

  /* At two pixels to the centimetre, there is paper at each card and green cloth between. */
  g_autoptr(cairo_surface_t) picture = vd_image_to_surface(review->picture);
  g_assert_cmpint(cairo_image_surface_get_height(picture), ==, 240);
  g_assert_cmpfloat(paper_darkness(picture, 2 * 25 + 19, 240 - 2 * 30), <, 0.4);
  g_assert_cmpfloat(paper_darkness(picture, 2 * 25 + 25, 240 - 2 * 30), >, 0.5);
  g_assert_cmpfloat(paper_darkness(picture, 2 * 320 - 20, 240 - 2 * 90), <, 0.4);
}

static void test_not_built(void)
{
  g_autoptr(VdHistory) history = trial_game(1, 0);
  g_autoptr(GError) error = NULL;
  g_assert_null(vd_photos_new_for_game(history->game, &error));
  assert_contains(error->message, "without AprilTag");
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  if (!vd_tags_check_built(NULL)) {
    g_test_add_func("/photos/not-built", test_not_built);
    return g_test_run();
  }
  g_test_add("/photos/every-side", Fixture, NULL, set_up, test_every_side, tear_down);
  g_test_add("/photos/from-an-end", Fixture, NULL, set_up, test_from_an_end, tear_down);
  g_test_add_func("/photos/nothing-has-moved", test_nothing_has_moved);
  g_test_add("/photos/covered", Fixture, NULL, set_up, test_covered, tear_down);
  g_test_add("/photos/corners", Fixture, NULL, set_up, test_corners, tear_down);
  g_test_add("/photos/refusals", Fixture, NULL, set_up, test_refusals, tear_down);
  g_test_add("/photos/hill-not-on-the-map", Fixture, NULL, set_up, test_hill_not_on_the_map,
             tear_down);
  g_test_add_func("/photos/long-table", test_long_table);
  return g_test_run();
}
