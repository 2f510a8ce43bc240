#include "base/vd-each.h"
#include "game/knowledge/vd-known-game.h"
#include "game/map/vd-project-map.h"
#include "support/mapped.h"

/* G9: neither where a piece stands, nor that it stands nowhere yet, tells whether it is real. */

static const VdWho RED = {1};
static const VdWho BLUE = {2};

/* Of Red's pieces. The view and the game as it is known must agree. */
static guint count_shown(const VdHistory *history, VdWho who)
{
  g_autoptr(VdMapView) map = vd_game_project_map(history->game, who);
  g_autoptr(VdGame) known = vd_game_as_known_to(history->game, vd_actor_of(who));
  guint shown = 0;
  guint placed = 0;
  VD_EACH (const VdMapPiece, piece, map->pieces)
    shown += piece->side == 0;
  VD_EACH (const VdPiece, piece, known->pieces)
    placed += piece->side == RED.side && piece->pose != NULL && piece->state != VD_STATE_REMOVED;
  g_assert_cmpuint(placed, ==, shown);
  return shown;
}

static void place_the_rest(VdHistory *history)
{
  g_autoptr(VdGame) game = vd_game_branch(history->game);
  VD_EACH (const VdPiece, piece, game->pieces)
    if (piece->pose == NULL)
      play(history, "position #%d --at %d,%d", piece->id, piece->id % 72, piece->id / 72);
}

static void test_all_or_none(gconstpointer kind)
{
  g_autoptr(VdHistory) history = mapped_new("partial");
  play(history, "add Red A --as %s", (const char *)kind);
  play(history, "dummies Red --as %s --count 1 --override", (const char *)kind);
  place_the_rest(history);
  play(history, "dummies Red --as %s --count 3 --override", (const char *)kind);
  play(history, "next");
  g_assert_cmpuint(count_shown(history, RED), ==, 2);
  g_assert_cmpuint(count_shown(history, BLUE), ==, 0);
  g_assert_cmpuint(count_shown(history, VD_EVERYONE), ==, 0);
  play(history, "reveal Red:A");
  g_assert_cmpuint(count_shown(history, BLUE), ==, 1);
  place_the_rest(history);
  g_assert_cmpuint(count_shown(history, BLUE), ==, 4);
}

/* Neither one that has left the table nor one that has just come hides those that were there. */
static void test_comings_and_goings(void)
{
  g_autoptr(VdHistory) history = mapped_new("goings");
  mapped_add(history, "Red A --as marker", "10,10");
  mapped_add(history, "Red B --as marker --dummy", "20,10");
  mapped_add(history, "Red Late --as marker --arrives 2", "30,1");
  play(history, "add Red Shadow --as marker --dummy --arrives 2");
  play(history, "next");
  g_assert_cmpuint(count_shown(history, BLUE), ==, 2);
  play(history, "position Red:A --off");
  g_assert_cmpuint(count_shown(history, BLUE), ==, 1);
  play(history, "next");
  g_assert_cmpuint(count_shown(history, BLUE), ==, 1);
  play(history, "position Red:Shadow --at 33,1");
  g_assert_cmpuint(count_shown(history, BLUE), ==, 3);

  play(history, "map --remove");
  play(history, "map --size 72x48");
  play(history, "position Red:A --at 10,10");
  g_assert_cmpuint(count_shown(history, BLUE), ==, 0);
}

/* The dummy that the ruling left alone would stand beside a real marker that it placed. */
static void test_no_sweep_with_gaps(void)
{
  g_autoptr(VdHistory) history = mapped_new("gaps");
  mapped_add(history, "Red A --as marker", "10,10");
  mapped_add(history, "Blue B --as marker", "10,20");
  play(history, "add Red Shadow --as marker --dummy");
  play(history, "next");
  play_refused(history, "sweep", "Red has pieces that are not on the map yet");
  play(history, "position Red:Shadow --at 12,10");
  play(history, "sweep");
  g_assert_cmpint(play_piece(history, "Red:A")->state, ==, VD_STATE_FIGURES);
  g_assert_cmpint(play_piece(history, "Red:Shadow")->state, ==, VD_STATE_REMOVED);
}

/* A pin would show which cards have places, and where. */
static void test_pins_wait_too(void)
{
  g_autoptr(VdHistory) history = mapped_new("pins");
  mapped_add(history, "Red A --as card", "10,10");
  play(history, "add Red B --as card --dummy");
  play(history, "sight Red:A --distance 1500yd");
  g_assert_cmpuint(history->game->pins->len, ==, 0);
  place_the_rest(history);
  play(history, "sight Red:B --distance 1500yd");
  g_assert_cmpuint(history->game->pins->len, ==, 1);
}

/* So would a detachment that went down beside its card. */
static void test_detachments_wait_too(void)
{
  g_autoptr(VdHistory) history = mapped_new("detached");
  play(history, "add Red A --as card --waves 2,2");
  play(history, "position Red:A --at 10,10");
  play(history, "add Red B --as card --dummy");
  play(history, "next");
  play(history, "next");
  const VdComponent *part = play_piece(history, "Red:A")->unit->components->pdata[0];
  play(history, "detach Red:A --part '%s'", part->name);
  g_assert_cmpuint(count_shown(history, BLUE), ==, 0);
  place_the_rest(history);
  g_assert_cmpuint(count_shown(history, BLUE), ==, 3);
}

/* A side knows of no courier, so it must not take his silence for his loss. */
static void test_a_call_is_not_listed_again(void)
{
  g_autoptr(VdHistory) history = mapped_new("call");
  play(history, "set sighting=courier umpire=no");
  mapped_add(history, "Red A --as card", "10,10");
  mapped_add(history, "Blue B --as card", "10,20");
  play(history, "position --commander Red --at 72,48");
  play(history, "position --commander Blue --at 72,48");
  play(history, "next");
  play(history, "sweep");
  play(history, "next");
  assert_due(history, "");
  g_autoptr(VdGame) known = vd_game_as_known_to(history->game, vd_actor_of(BLUE));
  g_autoptr(GArray) due = vd_due_list(known);
  g_assert_cmpuint(due->len, ==, 0);
}

enum { LINE = 20, EDGE = 1 };

static void deploy(VdHistory *history)
{
  g_autoptr(VdGame) game = vd_game_branch(history->game);
  VD_EACH (const VdPiece, piece, game->pieces)
    play(history, "position #%d --at %d,%d", piece->id, piece->id,
         piece->unit->arrives > 1 ? EDGE : LINE);
}

/* Returns how many have places. */
static int assert_places_suit(const VdGame *game)
{
  int placed = 0;
  g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);
  VD_EACH (const VdPiece, piece, game->pieces) {
    if (piece->pose == NULL)
      continue;
    placed++;
    g_assert_cmpint(piece->pose->y / 1000, ==, piece->unit->arrives > 1 ? EDGE : LINE);
    g_assert_true(g_hash_table_add(taken, GINT_TO_POINTER(piece->pose->x)));
  }
  return placed;
}

static VdHistory *new_deployed(int seed)
{
  g_autofree char *text = g_strdup_printf("deployed %d", seed);
  VdHistory *history = mapped_new(text);
  for (int i = 0; i < 6; i++)
    play(history, "add Red R%d --as marker --arrives %d", i, i < 3 ? 0 : 4);
  play(history, "dummies Red --as marker");
  deploy(history);
  return history;
}

/* New stories bring new turns of arrival. Nobody marches on in the middle of the line. */
static void test_places_follow_arrivals(void)
{
  for (int seed = 0; seed < 10; seed++) {
    g_autoptr(VdHistory) history = new_deployed(seed);
    play(history, "dummies Red --as marker");
    g_assert_cmpint(assert_places_suit(history->game), >, 6);
    deploy(history);
    play(history, "add Red More --as marker --arrives 6");
    g_assert_cmpint(assert_places_suit(history->game), >, 6);
  }
}

/* An example was never played, but its players may well have played another copy. */
static void test_new_deal_shuffles(gconstpointer played)
{
  enum { TRIES = 600 };
  g_autoptr(VdHistory) history = new_deployed(0);
  int batch = 0;
  VD_EACH (const VdPiece, piece, history->game->pieces)
    batch += piece->unit->arrives <= 1;
  if (played != NULL)
    play(history, "next");
  int real = 0;
  for (int i = 0; i < TRIES; i++) {
    g_autoptr(VdHistory) again = vd_history_play_again(history);
    g_assert_cmpint(assert_places_suit(again->game), ==, 18);
    VD_EACH (const VdPiece, piece, again->game->pieces)
      real += piece->pose->x == 1000 && piece->unit->real;
  }
  /* The first place was a real marker's. This allows for more than six standard deviations. */
  g_assert_cmpfloat_with_epsilon((double)real / TRIES, 3.0 / batch, 0.13);
  assert_at(history, "Red:R0", 1, LINE);
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_data_func("/map-places/all-or-none/markers", "marker", test_all_or_none);
  g_test_add_data_func("/map-places/all-or-none/cards", "card", test_all_or_none);
  g_test_add_func("/map-places/comings-and-goings", test_comings_and_goings);
  g_test_add_func("/map-places/no-sweep-with-gaps", test_no_sweep_with_gaps);
  g_test_add_func("/map-places/pins", test_pins_wait_too);
  g_test_add_func("/map-places/detachments", test_detachments_wait_too);
  g_test_add_func("/map-places/calls", test_a_call_is_not_listed_again);
  g_test_add_func("/map-places/follow-arrivals", test_places_follow_arrivals);
  g_test_add_data_func("/map-places/new-deal/example", NULL, test_new_deal_shuffles);
  g_test_add_data_func("/map-places/new-deal/played", "played", test_new_deal_shuffles);
  return g_test_run();
}
