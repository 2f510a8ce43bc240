#include "rolling.h"

/* Any dice, and one-off modifiers on the published rolls. */

static void test_formulas(void)
{
  static const char *const GOOD[][2] = {
      {"2d6+1", "2d6+1"},      {"D100", "d100"},     {"d%", "d100"},   {" 2W6 − 1 ", "2d6-1"},
      {"1d6+d6+2-3", "2d6-1"}, {"d10-d6", "d10-d6"}, {"1+d8", "d8+1"}, {"100d1000", "100d1000"},
  };
  static const char *const BAD[][2] = {
      {"", "character 1"},
      {"2d", "character 3"},
      {"2d6+", "character 5"},
      {"2d6x2", "character 4"},
      {"0d6", "at least one die"},
      {"d1", "two faces"},
      {"7", "a die is missing"},
      {"101d6", "at most 100 dice"},
      {"60d6+41d4", "at most 100 dice"},
      {"d1001", "at most 1000 faces"},
      {"99999999999999999999d6", "at most 100 dice"},
      {"d6+10000", "more than 9999"},
      {"d\xff", "UTF-8"},
  };
  VdFormula dice;
  for (gsize i = 0; i < G_N_ELEMENTS(GOOD); i++) {
    g_assert_true(vd_formula_parse(GOOD[i][0], &dice, NULL));
    g_autofree char *code = vd_formula_to_code(&dice);
    g_assert_cmpstr(code, ==, GOOD[i][1]);
  }
  for (gsize i = 0; i < G_N_ELEMENTS(BAD); i++) {
    g_autoptr(GError) error = NULL;
    g_assert_false(vd_formula_parse(BAD[i][0], &dice, &error));
    assert_contains(error->message, BAD[i][1]);
  }
}

static void test_chances(void)
{
  static const int WAYS[] = {1, 3, 6, 10, 15, 21, 25, 27, 27, 25, 21, 15, 10, 6, 3, 1};
  VdFormula dice;
  vd_formula_parse("3d6", &dice, NULL);
  g_autofree double *chances = vd_formula_chances(&dice);
  for (gsize i = 0; i < G_N_ELEMENTS(WAYS); i++)
    g_assert_cmpfloat_with_epsilon(chances[i], WAYS[i] / 216.0, 1e-12);

  vd_formula_parse("100d1000", &dice, NULL);
  g_autofree double *most = vd_formula_chances(&dice);
  double total = 0;
  for (int sum = 100; sum <= 100000; sum++)
    total += most[sum - 100];
  g_assert_cmpfloat_with_epsilon(total, 1, 1e-9);
  g_assert_cmpint(vd_formula_ways(&dice), ==, 0);
}

/* With 10 degrees of freedom, a fair pair of dice passes 35 about once in 10,000 seeds. */
static void test_fair(void)
{
  enum { ROLLS = 1800 };
  g_autoptr(VdHistory) game = play_new("fair");
  int counts[13] = {0};
  for (int i = 0; i < ROLLS; i++) {
    if (i % 60 == 0)
      play(game, "next");
    counts[vd_record_find(play(game, "roll 2d6"), VD_EVENT_RESULT)->die]++;
  }
  double chi = 0;
  for (int sum = 2; sum <= 12; sum++) {
    const double due = ROLLS * (6 - ABS(sum - 7)) / 36.0;
    chi += (counts[sum] - due) * (counts[sum] - due) / due;
  }
  g_assert_cmpfloat(chi, <, 35);
}

static void test_d66(void)
{
  g_autoptr(VdHistory) game = play_new("d66");
  play(game, "define Event --dice d66 --row '11..16: Rain' '21..43: Calm' '44..66: Wind'");
  assert_odds(game, "roll Event", "6/36 Rain; 15/36 Calm; 15/36 Wind");
  play_refused(game, "define Bad --dice d66 --row '11..16: Rain' '22..66: Calm'", "a roll of 21");
  play(game, "define Shifted --dice d66+1 --row '12..17: Rain' '22..67: Calm'");
  assert_odds(game, "roll Shifted", "6/36 Rain; 30/36 Calm");
  play_refused(game, "roll d66 --die 17", "cannot show 17");
  play_refused(game, "roll 2d66", "rolled alone");
  play(game, "seal");
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  for (int i = 0; i < 400; i++) {
    const int die = vd_record_find(play(game, "roll d66"), VD_EVENT_RESULT)->die;
    g_assert_true(die / 10 >= 1 && die / 10 <= 6 && die % 10 >= 1 && die % 10 <= 6);
    g_hash_table_add(seen, GINT_TO_POINTER(die));
  }
  g_assert_cmpuint(g_hash_table_size(seen), ==, 36);
  assert_verdict(game, "The seal holds.");
}

static void test_secret_or_told(void)
{
  g_autoptr(VdHistory) game = play_new("told");
  g_assert_null(vd_record_find(line_enter(game, "roll 2d6+1 die 7"), VD_EVENT_SAY));
  g_assert_cmpint(last_result(game)->die, ==, 7);
  g_assert_cmpint(last_result(game)->modified, ==, 8);
  line_enter(game, "3d6 -2 rain for the bridge tell red die 11");
  assert_said(game, "Red", "3d6-2 for the bridge: 9.");
  assert_said(game, "Blue", "");
  assert_working(game, "One-off modifier, rain: −2");
  line_enter(game, "2d6 to all");
  assert_says(game, NULL, "the dice show");
  play(game, "roll d100 --die 00");
  g_assert_cmpint(last_result(game)->die, ==, 100);
  play_refused(game, "roll 2d6 --die 13", "from 2 to 12");
  play_refused(game, "roll 2d6 --die 3,4", "No roll is made for your 4");
  play_refused(game, "roll 2d6 --modifier Cover", "no modifier named “Cover”");
}

static void test_undo(void)
{
  g_autoptr(VdHistory) game = play_new("undo");
  play(game, "roll 10d1000");
  const int first = last_result(game)->die;
  play_undo(game);
  const guint index = ruling(game, "roll 10d1000 --to Red");
  g_assert_cmpint(last_result(game)->die, ==, first);
  withdraw(game, index);
  assert_says(game, "Red", "turn 0");
  play(game, "roll 10d1000");
  g_assert_cmpint(last_result(game)->die, !=, first);
}

static VdHistory *new_scouting_game(void)
{
  VdHistory *game = play_new("one-off");
  play(game, "add Red Scouts --as hidden --stands 1");
  play(game, "add Red Patrol --as hidden --stands 1");
  play(game, "add Blue Rifles --as hidden --stands 4 --area Wood");
  play(game, "seal");
  return game;
}

/* S5 to S7: the modifier counts in the table, also when the round ends, but not for a false die. */
static void test_one_off_scouting(void)
{
  g_autoptr(VdHistory) game = new_scouting_game();
  assert_odds(game, "scout Red:Scouts --area Wood --modifier Flares=2",
              "1/10 Failed; 3/10 Vague; 5/10 Placed; 1/10 False report");
  play(game, "scout Red:Scouts --area Wood --die 5 --modifier Flares=+2");
  assert_working(game, "One-off modifier, Flares: +2");
  play(game, "scout Red:Patrol --area Farm --die 5 --modifier '-2 fog'");
  assert_working(game, "Modified roll 3");
  play(game, "next");
  assert_state(game, "Blue:Rifles", "figures");
  assert_verdict(game, "The seal holds.");
  assert_verdict(game, "One-off modifier, fog: −2");
  play_refused(game, "scout Red:Scouts --area Wood --modifier fog", "not a modifier");
  play_refused(game, "scout Red:Scouts --area Wood --route --modifier +1", "No die");
}

static void test_one_off_is_listed_once(void)
{
  g_autoptr(VdHistory) game = new_scouting_game();
  play(game, "scout Red:Scouts --area Wood --modifier Flares=2");
  play(game, "report 1 --reroll");
  play(game, "next");
  g_autoptr(VdVerdict) verdict = vd_verify(game, game->game->seal, NULL);
  g_assert_cmpuint(verdict->remarks[VD_REMARK_OVERRIDE]->len, ==, 1);
}

static void test_one_off_terrain(void)
{
  g_autoptr(VdHistory) game = new_scouting_game();
  line_enter(game, "scouts woods +3 deep mud +1 die 5");
  g_assert_cmpstr(vd_record_find(vd_history_next_undo(game), VD_EVENT_TERRAIN)->text, ==, "2in");
  assert_verdict(game, "The seal holds.");
}

static void test_one_off_allocation(void)
{
  g_autoptr(VdHistory) game = play_new("allocation");
  play(game, "side Red --corps 3");
  play(game, "add Red Guard --as card");
  const VdRecord *record = play(game, "dummies Red --as card --die 10 --modifier 'Home ground=2'");
  g_assert_cmpint(vd_record_find(record, VD_EVENT_ALLOCATION)->allowed, ==, 4);
  play(game, "seal");
  assert_verdict(game, "Home ground: +2");
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/own-dice/formulas", test_formulas);
  g_test_add_func("/own-dice/chances", test_chances);
  g_test_add_func("/own-dice/fair", test_fair);
  g_test_add_func("/own-dice/secret-or-told", test_secret_or_told);
  g_test_add_func("/own-dice/undo-and-withdraw", test_undo);
  g_test_add_func("/own-dice/one-off/scouting", test_one_off_scouting);
  g_test_add_func("/own-dice/one-off/listed-once", test_one_off_is_listed_once);
  g_test_add_func("/own-dice/one-off/terrain", test_one_off_terrain);
  g_test_add_func("/own-dice/one-off/allocation", test_one_off_allocation);
  g_test_add_func("/own-dice/d66", test_d66);
  return g_test_run();
}
