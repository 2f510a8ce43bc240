#include "support/play.h"

static VdHistory *column(void)
{
  VdHistory *game = play_new("terrain");
  play(game, "add Red Foot --as hidden");
  play(game, "add Red Tank --as hidden --arm vehicles --mobility tracked --quality veteran");
  play(game,
       "add Red Rhino --as hidden --arm vehicles --mobility tracked --cutters --quality green");
  play(game, "add Red Jeep --as hidden --arm vehicles --mobility wheeled");
  return game;
}

static const VdEvent *move(VdHistory *game, const char *who, const char *terrain, int die)
{
  return vd_record_find(play(game, "move Red:%s --terrain %s --die %d", who, terrain, die),
                        VD_EVENT_TERRAIN);
}

static void test_t1_every_row(void)
{
  static const char *const VEHICLE[] = {"full", "3/4", "1/2", "1/4", "none"};
  static const char *const FOOT[] = {"5in", "4in", "3in", "2in", "1in"};
  g_autoptr(VdHistory) game = column();
  for (int roll = 1; roll <= 14; roll++) {
    const char *hill = roll > 10 ? "steep --levels 5" : "steep";
    const int die = roll > 10 ? roll - 4 : roll;
    g_assert_cmpstr(move(game, "Tank", hill, die)->text, ==, VEHICLE[roll / 3]);
    g_assert_cmpstr(move(game, "Foot", hill, die)->text, ==, FOOT[roll / 3]);
  }
  play_refused(game, "move Red:Foot --terrain open", "no roll");
  play_refused(game, "move Red:Foot --terrain swamp", "swamp");
  g_assert_cmpstr(move(game, "Tank", "woods --speed full", 10)->text, ==, "full");
}

typedef struct {
  const char *terrain;
  int foot;
  int tracked;
  int wheeled;
} Modifiers;

static void check_modifiers(const Modifiers *cases, gsize count)
{
  g_autoptr(VdHistory) game = column();
  for (const Modifiers *c = cases; c < cases + count; c++) {
    g_test_message("%s", c->terrain);
    g_assert_cmpint(move(game, "Foot", c->terrain, 5)->modified, ==, 5 + c->foot);
    g_assert_cmpint(move(game, "Tank", c->terrain, 5)->modified, ==, 5 + c->tracked);
    g_assert_cmpint(move(game, "Jeep", c->terrain, 5)->modified, ==, 5 + c->wheeled);
  }
}

static void test_t2_modifiers(void)
{
  static const Modifiers CASES[] = {
      {"light-woods", -1, 2, 5},
      {"woods", 0, 3, 6},
      {"dense-woods", 1, 4, 7},
      {"gully", 1, 1, 4},
      {"steep", 0, 0, 0},
      {"steep --levels 3", 2, 2, 2},
      {"rough", 0, 3, 6},
      {"desert-rough", 0, 1, 4},
      {"wall", 0, 0, 3},
      {"hedge", 0, 0, 3},
      {"embankment", 0, 0, 3},
      {"orchard", 0, 0, 3},
      {"woods,gully,steep --levels 2", 2, 5, 8},
  };
  check_modifiers(CASES, G_N_ELEMENTS(CASES));
}

static void test_t2_hedgerows(void)
{
  g_autoptr(VdHistory) game = column();
  g_assert_cmpstr(move(game, "Tank", "hedgerow", 1)->text, ==, "none");
  g_assert_cmpint(move(game, "Rhino", "hedgerow", 1)->modified, ==, 3);
  g_assert_cmpint(move(game, "Foot", "hedgerow", 1)->modified, ==, 2);
}

static void test_t3_tracks(void)
{
  static const Modifiers CASES[] = {
      {"light-woods --track", -1, -1, 2}, {"dense-woods --track", 1, 1, 4},
      {"rough --track", 0, 0, 3},         {"desert-rough --track", 0, 0, 3},
      {"gully --track", 1, 1, 4},
  };
  check_modifiers(CASES, G_N_ELEMENTS(CASES));
  g_autoptr(VdHistory) game = column();
  move(game, "Tank", "woods --track", 5);
  assert_says(game, "Red", "single file");
}

static void test_t4_routes(void)
{
  g_autoptr(VdHistory) game = column();
  play(game, "scout Red:Jeep --area 'Mill Wood' --route");
  play(game, "scout Red:Tank --area 'Mill Wood' --route");
  play(game, "scout Red:Rhino --area 'Mill Wood' --route");
  play(game, "end-round");
  const VdEvent *same_turn = move(game, "Jeep", "dense-woods --obstacle 'Mill Wood'", 5);
  g_assert_cmpint(same_turn->modified, ==, 12);
  g_assert_cmpstr(same_turn->text, ==, "none");

  play(game, "next");
  const VdEvent *next_turn = move(game, "Jeep", "dense-woods --obstacle 'mill wood'", 5);
  g_assert_cmpint(next_turn->modified, ==, 10);
  g_assert_cmpstr(next_turn->text, ==, "1/4");
  g_assert_cmpint(move(game, "Tank", "wall --obstacle 'Mill Wood'", 5)->modified, ==, 2);
  g_assert_cmpint(move(game, "Rhino", "wall --obstacle 'Mill Wood'", 5)->modified, ==, 4);
  g_assert_cmpint(move(game, "Foot", "wall --obstacle 'Mill Wood'", 5)->modified, ==, 5);
  g_assert_cmpint(move(game, "Tank", "wall --obstacle Farm", 5)->modified, ==, 5);

  play(game, "next");
  g_assert_cmpint(move(game, "Tank", "wall --obstacle 'Mill Wood'", 5)->modified, ==, 5);
}

static void test_t4_route_by_destination(void)
{
  g_autoptr(VdHistory) game = column();
  play(game, "scout Red:Foot --area 'Long Wood' --route");
  play(game, "next");
  g_assert_cmpint(move(game, "Foot", "woods --to 'long wood'", 5)->modified, ==, 3);
  /* T5: a 12 gives 1 in, but it has crossed Long Wood. */
  g_assert_cmpstr(move(game, "Foot", "steep --levels 5 --to 'Long Wood'", 10)->text, ==, "3in");
}

static void test_t4_says_why_not(void)
{
  g_autoptr(VdHistory) game = column();
  play(game, "scout Red:Foot --area 'Long Wood' --route");
  play(game, "end-round");
  move(game, "Foot", "woods --to 'Long Wood'", 5);
  assert_working(game, "only from the next turn");
  play(game, "next");
  move(game, "Foot", "woods", 5);
  assert_working(game, "route through Long Wood was not used");
  move(game, "Tank", "woods --to 'Long Wood'", 5);
  assert_working(game, "Only Foot may use");
  play(game, "next");
  move(game, "Foot", "woods --to 'Long Wood'", 5);
  assert_working(game, "too old");
}

/* Woods add 3 for vehicles. The veteran's route takes 3 off, and the green scout's only 1. */
static void test_t4_routes_of_a_side(void)
{
  g_autoptr(VdHistory) game = column();
  play(game, "add Blue Foe --as hidden");
  play(game, "set routes=side");
  play(game, "scout Red:Tank --area Copse --route");
  play(game, "scout Red:Rhino --area Copse --route");
  play(game, "next");
  g_assert_cmpint(move(game, "Rhino", "woods --to Copse", 5)->modified, ==, 5);
  g_assert_cmpint(move(game, "Foot", "woods --to Copse", 5)->modified, ==, 2);
  const VdRecord *foe = play(game, "move Blue:Foe --terrain woods --to Copse --die 5");
  g_assert_cmpint(vd_record_find(foe, VD_EVENT_TERRAIN)->modified, ==, 5);
}

static void test_t5_earlier_crossings(void)
{
  g_autoptr(VdHistory) game = column();
  g_assert_cmpstr(move(game, "Tank", "woods --obstacle W", 10)->text, ==, "none");
  g_assert_cmpstr(move(game, "Tank", "woods --obstacle W", 8)->text, ==, "1/4");
  g_assert_cmpstr(move(game, "Tank", "woods --obstacle W", 10)->text, ==, "1/2");
  g_assert_cmpstr(move(game, "Tank", "woods --obstacle W", 1)->text, ==, "3/4");
  g_assert_cmpstr(move(game, "Tank", "hedgerow --obstacle W", 1)->text, ==, "none");
  g_assert_cmpstr(move(game, "Foot", "woods --obstacle W", 10)->text, ==, "2in");
  g_assert_cmpstr(move(game, "Foot", "woods --obstacle W", 10)->text, ==, "3in");
}

static void test_odds(void)
{
  g_autoptr(VdHistory) game = column();
  g_autoptr(VdRequest) request =
      play_request(game->game, "move Red:Jeep --terrain dense-woods", NULL);
  g_autoptr(GPtrArray) odds = vd_command_odds(game->game, request, NULL);
  static const int FACES[] = {1, 3, 6};
  g_assert_cmpuint(odds->len, ==, G_N_ELEMENTS(FACES));
  for (gsize i = 0; i < G_N_ELEMENTS(FACES); i++)
    g_assert_cmpint(((const VdOdds *)odds->pdata[i])->faces, ==, FACES[i]);
}

static void test_t2_levels_need_a_hill(void)
{
  g_autoptr(VdHistory) game = column();
  play_refused(game, "move Red:Tank --terrain woods --levels 3", "Only a steep hill");
  g_assert_cmpint(move(game, "Tank", "woods,steep --levels 3", 1)->modified, ==, 1 + 3 + 2);
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/terrain-rules/T1/every-row", test_t1_every_row);
  g_test_add_func("/terrain-rules/T2/modifiers", test_t2_modifiers);
  g_test_add_func("/terrain-rules/T2/hedgerows", test_t2_hedgerows);
  g_test_add_func("/terrain-rules/T3/tracks", test_t3_tracks);
  g_test_add_func("/terrain-rules/T4/routes", test_t4_routes);
  g_test_add_func("/terrain-rules/T4/route-by-destination", test_t4_route_by_destination);
  g_test_add_func("/terrain-rules/T4/says-why-not", test_t4_says_why_not);
  g_test_add_func("/terrain-rules/T4/routes-of-a-side", test_t4_routes_of_a_side);
  g_test_add_func("/terrain-rules/T5/earlier-crossings", test_t5_earlier_crossings);
  g_test_add_func("/terrain-rules/odds", test_odds);
  g_test_add_func("/terrain-rules/T2/levels-need-a-hill", test_t2_levels_need_a_hill);
  return g_test_run();
}
