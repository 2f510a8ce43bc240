#include "base/vd-each.h"
#include "game/knowledge/vd-known-game.h"
#include "game/knowledge/vd-project.h"
#include "game/map/vd-footprints.h"
#include "support/mapped.h"
#include "view/vd-view-article.h"

#include <math.h>

/*
 * Twin games that are ruled by the map, with two or three sides, with and without an umpire. They
 * differ only in Red's secrets: which cards are real, its zones, its
 * commanders, and the stands behind those that a scout has found. Red's cards keep to the north,
 * beyond the range at which figures are placed.
 */

enum { PAIRS = 16, STEPS = 30, CARDS = 3, MARKERS = 2 };
static const char *const SIDES[] = {"Red", "Blue", "Green"};

typedef struct {
  VdHistory *games[2];
  GRand *open;
  GRand *secret;
  int sides;
} Pair;

static int roll(GRand *random, int least, int most)
{
  return g_rand_int_range(random, least, most + 1);
}

/* What one refuses, the other must. */
G_GNUC_PRINTF(2, 3) static void both(const Pair *pair, const char *format, ...)
{
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *line = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  g_test_message("%s", line);
  const gboolean done = play_try(pair->games[0], line, NULL) != NULL;
  g_assert_cmpint(play_try(pair->games[1], line, NULL) != NULL, ==, done);
}

static void move(const Pair *pair, int side, int number)
{
  const int x = roll(pair->open, 0, 72);
  const int y = side == 0 && number <= CARDS ? roll(pair->open, 42, 48) : roll(pair->open, 0, 22);
  both(pair, "position %s:%d --at %d,%d", SIDES[side], number, x, y);
}

static void add_side(const Pair *pair, int side)
{
  const char *name = SIDES[side];
  both(pair, "side %s", name);
  both(pair, "player %s %s1", name, name);
  both(pair, "player %s %s2", name, name);
  for (int number = 1; number <= CARDS + MARKERS; number++) {
    const gboolean card = number <= CARDS;
    const gboolean dummy = roll(pair->open, 0, 1);
    const int owner = roll(pair->open, 1, 2);
    for (int i = 0; i < 2; i++) {
      const gboolean masked = card && side == 0;
      play(pair->games[i], "add %s %s%c --as %s --men 900 --subunits 4 --player %s%d%s", name, name,
           'A' + number, card ? "card" : "marker", name, owner,
           (masked ? roll(pair->secret, 0, 1) : dummy) ? " --dummy" : "");
      play(pair->games[i], "number #%d %d", pair->games[i]->game->last_piece, number);
    }
    move(pair, side, number);
  }
}

/* The front rank of Red's rifles is found. In one game there are two more behind it. */
static void find_rifles(const Pair *pair)
{
  both(pair, "add Blue Recon --as hidden");
  both(pair, "position Blue:Recon --at 20,38");
  for (int i = 0; i < 2; i++) {
    play(pair->games[i], "add Red Rifles --as hidden --stands %d", i ? 12 : 4);
    play(pair->games[i], "position Red:Rifles --at 20,%d", 30 - i);
  }
  both(pair, "next");
  both(pair, "scout Blue:Recon --area 20,30.7 --die 8");
  both(pair, "end-round");
  g_assert_cmpint(vd_piece_count_hidden(play_piece(pair->games[1], "Red:Rifles")), ==, 8);
}

static void set_up(Pair *pair, gboolean umpire)
{
  for (int i = 0; i < 2; i++) {
    pair->games[i] = mapped_new("twins");
    for (int zone = 0; umpire && zone <= i; zone++)
      play(pair->games[i], "ground --kind zone --side Red --outline '0,48 72,48 %d,30'",
           roll(pair->secret, 0, 72));
  }
  both(pair, "ground Wood --kind woods --outline '10,27 30,27 30,34 10,34'");
  both(pair, "ground Ridge --kind hill --outline '45,24 60,24 60,32 45,32'");
  both(pair, "set umpire=%s", umpire ? "yes" : "no");
  if (roll(pair->open, 0, 1))
    both(pair, "set sighting=courier");
  for (int side = 0; side < pair->sides; side++)
    add_side(pair, side);
  find_rifles(pair);
}

static void move_rifles(const Pair *pair)
{
  const int x = roll(pair->open, 3, 69);
  const int y = roll(pair->open, 25, 38);
  for (int i = 0; i < 2; i++) {
    const VdGame *game = pair->games[i]->game;
    const VdPiece *rifles = play_piece(pair->games[i], "Red:Rifles");
    const double behind =
        vd_piece_public_footprint(game, rifles).centre.y - vd_pose_point(rifles->pose).y;
    play(pair->games[i], "position Red:Rifles --at %d,%d", x, y - (int)lround(behind));
  }
}

/* A side at the laptop is not asked again for what has just been ruled on. */
static void assert_swept(const VdGame *game, VdWho who)
{
  g_autoptr(VdGame) known = vd_game_as_known_to(game, vd_actor_of(who));
  g_autoptr(GArray) listed = vd_due_list(known);
  g_autoptr(GArray) due = vd_due_list(game);
  guint certain = 0;
  VD_EACH_IN (const VdDue, line, due)
    certain += !line->marginal;
  VD_EACH_IN (const VdDue, line, listed)
    g_assert_true(line->marginal || certain > 0);
}

static void step(const Pair *pair)
{
  /* C11: a courier's turn of arrival rightly depends on where his commander is. */
  for (int i = 0; i < 2 && pair->games[0]->game->options->sighting != VD_SIGHTING_COURIER; i++)
    play(pair->games[i], "position --commander Red%d --at %d,47", i + 1, roll(pair->secret, 0, 72));
  const int side = roll(pair->open, 0, pair->sides - 1);
  switch (roll(pair->open, 0, 9)) {
  case 0:
    both(pair, "next");
    both(pair, "orders-done");
    break;
  case 1:
    move_rifles(pair);
    break;
  case 2:
    both(pair, "position Red:Rifles --facing 0");
    if (vd_pose_point(play_piece(pair->games[0], "Red:Rifles")->pose).x < 40)
      both(pair, "relocate Red:Rifles Ridge");
    break;
  case 3:
  case 4:
  case 5:
    both(pair, "sweep");
    assert_swept(pair->games[0]->game, (VdWho){side + 1});
    break;
  default:
    move(pair, side, roll(pair->open, 1, CARDS + MARKERS));
    break;
  }
}

static char *describe(const VdHistory *history, VdWho who)
{
  g_autoptr(VdView) view = vd_game_project(history->game, history->done, who);
  g_autoptr(VdArticle) article = vd_view_article(view);
  g_autofree char *text = vd_article_to_text(article);
  GString *all = g_string_new(text);
  g_autoptr(VdGame) known = vd_game_as_known_to(history->game, vd_actor_of(who));
  g_autoptr(GArray) due = vd_due_list(known);
  VD_EACH_IN (const VdDue, line, due) {
    g_autofree char *title = vd_due_title(known, line);
    g_autofree char *words = vd_due_describe(known, line);
    g_string_append_printf(all, "%s: %s %d\n", title, words, line->marginal);
  }
  return g_string_free(all, FALSE);
}

static void assert_alike(const Pair *pair, VdWho who)
{
  VdHistory *const *games = pair->games;
  g_autofree char *first = describe(games[0], who);
  g_autofree char *second = describe(games[1], who);
  g_assert_cmpstr(first, ==, second);
  g_autoptr(VdView) a = vd_game_project(games[0]->game, games[0]->done, who);
  g_autoptr(VdView) b = vd_game_project(games[1]->game, games[1]->done, who);
  g_assert_true(vd_value_equal(a, b));
  g_autoptr(VdGame) known = vd_game_as_known_to(games[0]->game, vd_actor_of(who));
  g_autoptr(VdGame) other = vd_game_as_known_to(games[1]->game, vd_actor_of(who));
  g_assert_true(vd_value_equal(known->map, other->map));
  g_assert_true(vd_value_lists_equal(known->pins, other->pins));
  g_assert_true(vd_value_lists_equal(known->lines, other->lines));
}

static void test_twins(void)
{
  guint pins = 0;
  for (guint32 seed = 0; seed < PAIRS; seed++) {
    g_autoptr(GRand) open = g_rand_new_with_seed(seed);
    g_autoptr(GRand) secret = g_rand_new_with_seed(~seed);
    Pair pair = {.open = open, .secret = secret, .sides = 2 + (int)seed % 2};
    set_up(&pair, seed % 4 < 2);
    for (int i = 0; i < STEPS; i++) {
      step(&pair);
      assert_alike(&pair, VD_EVERYONE);
      for (int side = 2; side <= pair.sides; side++)
        assert_alike(&pair, (VdWho){side});
    }
    pins += pair.games[0]->game->pins->len;
    vd_history_free(pair.games[0]);
    vd_history_free(pair.games[1]);
  }
  g_assert_cmpuint(pins, >, PAIRS);
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/map-twins/ruled-by-the-map", test_twins);
  return g_test_run();
}
