/*
 * Usage: photo-trials PICTURES [ROW-NAME]   how well rendered photographs are read
 *        photo-trials sample                writes table.vedette and table.jpg
 */

#include "support/photo-trial.h"
#include "support/saved.h"

enum { CARDS = 14, MARKERS = 30 };

typedef enum { PLAIN, COVERED, BY_CORNERS, STRAY_POST, LOW_HILLS, HIGH_HILLS } Twist;

static const struct {
  const char *name;
  double height;
  int base;
  Twist twist;
  int side; /* Of the picture, in pixels; 0 for 4,000. */
} ROWS[] = {
    {"1.4 m", 1400, 50},
    {"1.1 m", 1100, 50},
    {"1.7 m", 1700, 50},
    {"40 mm markers", 1400, 40},
    {"35 mm markers", 1400, 35},
    {"30 mm markers", 1400, 30},
    {"Tags partly covered", 1400, 50, COVERED},
    {"Corners, no posts", 1400, 50, BY_CORNERS},
    {"A post 0.5 to 3 in off", 1400, 50, STRAY_POST},
    {"Hills 1.5 in, not 2", 1400, 50, LOW_HILLS},
    {"Hills 3 in, not 2", 1400, 50, HIGH_HILLS},
    {"24 megapixels, 40 mm", 1400, 40, PLAIN, 5712},
    {"0.95 m", 950, 50},
};

static void twist(Scene *scene, Twist how, GRand *dice)
{
  if (how == COVERED)
    trial_cover_tags(scene, dice);
  if (how == BY_CORNERS)
    scene_take(scene, 0);
  if (how == LOW_HILLS || how == HIGH_HILLS)
    scene->level *= how == LOW_HILLS ? 0.75 : 1.5;
  if (how == STRAY_POST) {
    Thing *post = scene_thing(scene, (guint)g_rand_int_range(dice, 0, 10));
    post->at =
        vd_point_along(post->at, g_rand_double(dice) * 360, g_rand_double_range(dice, 12, 76));
  }
}

/* More pixels behind the same lens. */
static void enlarge(Shot *shot, int side)
{
  const double zoom = (double)side / MAX(shot->width, shot->rows);
  shot->width = (int)(shot->width * zoom);
  shot->rows = (int)(shot->rows * zoom);
  shot->blur *= zoom;
}

static void run_row(const VdHistory *history, gsize row, int pictures)
{
  g_autofree char *choices = g_strdup_printf("size=4x6 base=%d", ROWS[row].base);
  Tally tally = {0};
  int refused = 0;
  for (int i = 0; i < pictures; i++) {
    g_autoptr(GRand) dice = g_rand_new_with_seed((guint32)(1000 * row + i));
    g_autoptr(Scene) scene = scene_new(history, choices);
    trial_lay_out(scene, dice);
    twist(scene, ROWS[row].twist, dice);
    Shot shot = trial_shot(scene, dice, ROWS[row].height);
    if (ROWS[row].side > 0)
      enlarge(&shot, ROWS[row].side);
    g_autoptr(GError) error = NULL;
    g_autoptr(VdReview) review =
        trial_read(history->game, scene, &shot, ROWS[row].twist == BY_CORNERS, &error);
    trial_count(&tally, history->game, scene, &shot, review);
    refused += review == NULL;
    g_debug(
        "%d: from %.0f, %.0f; blur %.2f; so far %d cards, %d markers, %d doubted, worst %.1f. %s",
        i, shot.from.x, shot.from.y, shot.blur, tally.placed[VD_KIND_CARD],
        tally.placed[VD_KIND_MARKER], tally.doubted, tally.worst,
        error != NULL ? error->message : "");
  }
  g_print("%-24s %6.1f%% %7.1f%% %8d %6d %6.1f mm %8d %7d\n", ROWS[row].name,
          100.0 * tally.placed[VD_KIND_CARD] / tally.laid[VD_KIND_CARD],
          100.0 * tally.placed[VD_KIND_MARKER] / tally.laid[VD_KIND_MARKER], tally.doubted,
          tally.wrong, tally.worst, refused, tally.behind_hills);
}

static void write_sample(const VdHistory *history)
{
  g_autoptr(GRand) dice = g_rand_new_with_seed(1);
  g_autoptr(Scene) scene = scene_new(history, "size=4x6 base=50");
  trial_lay_out(scene, dice);
  const Shot shot = shot_of_table(scene, 180, 1400);
  g_autoptr(GBytes) picture = scene_photograph(scene, &shot);
  g_assert_true(g_file_set_contents("table.jpg", g_bytes_get_data(picture, NULL),
                                    (gssize)g_bytes_get_size(picture), NULL));
  g_autofree char *text = saved_text(history);
  saved_write("table.vedette", text);
}

int main(int argc, char **argv)
{
  g_autoptr(VdHistory) history = trial_game(CARDS, MARKERS);
  if (argc == 2 && g_str_equal(argv[1], "sample")) {
    write_sample(history);
    return 0;
  }
  const int pictures = argc > 1 ? (int)g_ascii_strtoll(argv[1], NULL, 10) : 1;
  g_print("%d pictures a row, each of %d cards and %d markers. From 1.4 m, 98%% and 95%% must be "
          "placed; none may be wrong.\n",
          pictures, CARDS, MARKERS);
  g_print("%-24s %7s %8s %8s %6s %9s %8s %7s\n", "", "Cards", "Markers", "Doubted", "Wrong",
          "Worst", "Refused", "Hidden");
  for (gsize row = 0; row < G_N_ELEMENTS(ROWS); row++)
    if (argc < 3 || g_str_has_prefix(ROWS[row].name, argv[2]))
      run_row(history, row, pictures);
  return 0;
}
