#include "support/play.h"

#include "game/knowledge/vd-project.h"

/* Preparing cards and sighting them: C1 to C10. */

static VdHistory *battle(const char *options)
{
  VdHistory *game = play_new("cards");
  play(game, "set %s", options);
  play(game,
       "add Red Foot --as card --subunits 6 --batteries 1 --quality veteran --nationality Saxon");
  play(game, "add Red Decoy --as card --dummy --arm infantry --subunits 6 --batteries 1 "
             "--quality veteran --nationality Saxon");
  play(game, "add Red Guns --as card --arm artillery");
  play(game, "add Blue Watch --as card");
  play(game, "add Blue Decoy --as card --dummy");
  play(game, "number Red:Foot 1");
  play(game, "number Red:Decoy 2");
  return game;
}

static void test_c1_rule_sets(void)
{
  static const char *const LEVELS[][2] = {
      {"johnny-reb", "brigade"},
      {"empire", "division"},
      {"covered-with-glory", "regiment"},
      {"legacy-of-glory", "division"},
      {"house-rules-napoleonic", "brigade"},
      {"napoleons-battles", "division"},
      {"warfare-in-the-age-of-reason", "brigade"},
      {"fire-and-fury", "division"},
      {"complete-brigadier", "regiment"},
      {"other", "regiment"},
  };
  g_autoptr(VdHistory) game = play_new("c1");
  for (gsize i = 0; i < G_N_ELEMENTS(LEVELS); i++) {
    play(game, "set rule-set=%s", LEVELS[i][0]);
    g_assert_cmpstr(vd_card_levels[game->game->options->card_level].code, ==, LEVELS[i][1]);
  }
}

static void test_c4_only_the_name_is_required(void)
{
  g_autoptr(VdHistory) game = play_new("c4");
  play_refused(game, "add Red ' ' --as card", "needs a name");
  play(game, "add Red Pickett --as card --waves 4,3,2 --superior Longstreet");
  g_assert_cmpint(vd_unit_count_subunits(play_piece(game, "Red:Pickett")->unit), ==, 9);
  play(game, "duplicate Red:Pickett");
  g_assert_cmpstr(play_piece(game, "Red:Pickett 2")->unit->superior, ==, "Longstreet");
}

static int allowed_for(int roll, int corps)
{
  static const int TABLE[][10] = {
      {15, 2, 4, 6, 8, 10, 12, 14, 16, 18}, {12, 1, 2, 4, 5, 6, 8, 9, 10, 12},
      {9, 1, 2, 3, 4, 5, 6, 7, 8, 9},       {6, 0, 1, 2, 3, 4, 5, 6, 7, 8},
      {3, 0, 1, 1, 2, 3, 3, 4, 5, 5},       {0, 0, 0, 1, 2, 2, 3, 3, 4, 4},
      {-99, 0, 0, 0, 1, 1, 2, 2, 3, 4},
  };
  gsize row = 0;
  while (roll < TABLE[row][0])
    row++;
  return TABLE[row][MIN(corps, 9)];
}

static void test_c5_every_cell(void)
{
  static const char *const SKILLS[][2] = {{"Superior", "AA"}, {"Excellent", "A"},
                                          {"Good", "B"},      {"Average", "C"},
                                          {"Poor", "D"},      {"Despicable", "E"}};
  g_autoptr(VdHistory) game = play_new("c5");
  play(game, "add Red Real --as card");
  for (int skill = 0; skill < 6; skill++) {
    for (int corps = 1; corps <= 10; corps++) {
      play(game, "side Red --skill %s --corps %d", SKILLS[skill][corps % 2], corps);
      for (int die = 1; die <= 10; die++) {
        const VdEvent *allocation =
            vd_record_find(play(game, "dummies Red --as card --die %d", die), VD_EVENT_ALLOCATION);
        g_assert_cmpint(allocation->allowed, ==, allowed_for(die + 6 - 2 * skill, corps));
        g_assert_cmpint((int)game->game->pieces->len, ==, 1 + allocation->allowed);
      }
    }
  }
  assert_working(game, "column 9 is used");
}

static void test_c5_allocating_again(void)
{
  g_autoptr(VdHistory) game = battle("night=no");
  play(game, "side Red --corps 9");
  const int die = vd_record_find(play(game, "dummies Red --as card"), VD_EVENT_ROLL)->die;
  const VdRecord *again = play(game, "dummies Red --as card --count 2");
  g_assert_null(vd_record_find(again, VD_EVENT_ROLL));
  g_assert_cmpint(vd_record_find(again, VD_EVENT_ALLOCATION)->die, ==, die);
  g_assert_cmpuint(game->game->pieces->len, ==, 6);
  play_refused(game, "dummies Red --as card --die 9 --count 10", "allowed 9");
  g_assert_cmpint(
      vd_record_find(play(game, "dummies Red --as card --reroll"), VD_EVENT_ROLL)->occurrence, ==,
      1);
  play(game, "next");
  play_refused(game, "dummies Red --as card", "play has begun");
  g_assert_cmpuint(game->prelude->len, ==, 3);
}

static void test_c5_odds(void)
{
  g_autoptr(VdHistory) game = play_new("odds");
  play(game, "side Red --corps 5 --skill A");
  g_autoptr(VdRequest) request = play_request(game->game, "dummies Red --as card", NULL);
  g_autoptr(GPtrArray) odds = vd_command_odds(game->game, request, NULL);
  static const char *const OUTCOMES[] = {"3 dummies", "4 dummies", "5 dummies", "6 dummies"};
  g_assert_cmpuint(odds->len, ==, 4);
  for (guint i = 0; i < odds->len; i++) {
    const VdOdds *entry = odds->pdata[i];
    g_assert_cmpstr(entry->outcome, ==, OUTCOMES[i]);
    g_assert_cmpint(entry->faces, ==, i == 0 ? 1 : 3);
  }
}

static void test_c6_cover_story(void)
{
  g_autoptr(VdHistory) game = play_new("c6");
  play(game, "player Red Ney");
  play(game, "add Red Horse --as card --arm cavalry --waves 3,2 --player Ney --nationality Polish "
             "--arrives 3");
  play(game, "dummies Red --as card --die 10");
  const VdPiece *dummy = game->game->pieces->pdata[1];
  g_assert_false(dummy->unit->real);
  g_assert_cmpint(dummy->unit->arm, ==, VD_ARM_CAVALRY);
  g_assert_cmpint(ABS(dummy->unit->subunits - 5), <=, 3);
  g_assert_cmpint(dummy->player, ==, 1);
  g_assert_cmpint(dummy->unit->arrives, >, 0);
  g_assert_cmpstr(dummy->unit->nationality, ==, "Polish");

  play(game, "add Red Extra --as card --dummy --arm artillery");
  g_assert_cmpint(play_piece(game, "Red:Extra")->unit->batteries, >, 0);
  g_assert_cmpint(play_piece(game, "Red:Extra")->unit->arm, ==, VD_ARM_ARTILLERY);
}

static void test_c6_dummy_is_reported_like_a_real_card(void)
{
  static const int YARDS[] = {7000, 5000, 1800, 1200, 800, 400, 100};
  for (gsize i = 0; i < 2 * G_N_ELEMENTS(YARDS); i++) {
    g_autoptr(VdHistory) game = battle("night=no");
    const char *to = i % 2 == 0 ? "Blue" : NULL;
    play(game, "next");
    play(game, "sight Red:Foot --distance %dyd", YARDS[i / 2]);
    g_autofree char *real = play_said(game, to);
    g_autoptr(GString) expected = g_string_new(real);
    g_string_replace(expected, "Red 1", "Red 2", 0);
    play(game, "sight Red:Decoy --distance %dyd", YARDS[i / 2]);
    assert_said(game, to, expected->str);
  }
}

static void test_c6_dummy_goes_when_figures_would_come(void)
{
  g_autoptr(VdHistory) game = battle("night=no");
  play(game, "next");
  play(game, "tick Red:Decoy");
  play(game, "sight Red:Decoy --distance 400yd");
  play(game, "sight Red:Foot --distance 400yd --by Blue:Decoy");
  play(game, "next");
  assert_state(game, "Red:Decoy", "open");
  play(game, "orders-done");
  assert_state(game, "Red:Decoy", "removed");
  assert_state(game, "Red:Foot", "open");
  play(game, "reveal Blue:Decoy");
  assert_state(game, "Blue:Decoy", "removed");
}

static VdView *view_after_meeting(gboolean dummy)
{
  g_autoptr(VdHistory) game = play_new("meeting");
  play(game, "add Red Foot --as card");
  play(game, "add Blue Other --as card %s", dummy ? "--dummy" : "");
  play(game, "next");
  play(game, "sight Red:1 --distance 400yd --by Blue:1 --mutual");
  assert_says(game, "Blue", "is infantry");
  play(game, "next");
  return vd_game_project(game->game, game->done, (VdWho){1});
}

static void test_c6_dummy_observer_is_not_betrayed_sooner(void)
{
  g_autoptr(VdView) facing_real = view_after_meeting(FALSE);
  g_autoptr(VdView) facing_dummy = view_after_meeting(TRUE);
  g_assert_true(vd_value_equal(facing_real, facing_dummy));
}

static const VdEvent *sight(VdHistory *game, const char *piece, int yards, const char *flags)
{
  const VdEvent *event = vd_record_find(
      play(game, "sight Red:%s --distance %dyd %s", piece, yards, flags), VD_EVENT_SIGHTING);
  play_undo(game);
  return event;
}

static void test_c7_bands(void)
{
  static const int LIMITS[] = {6000, 2000, 1500, 1000, 500, 250};
  static const char *const BANDS[] = {"none",  "dust",        "line",   "masses",
                                      "flags", "individuals", "details"};
  for (int halves = 1; halves <= 2; halves++) {
    g_autoptr(VdHistory) game = battle(halves == 1 ? "telescopes=yes" : "telescopes=no");
    for (gsize i = 0; i < G_N_ELEMENTS(LIMITS); i++)
      for (int step = -1; step <= 1; step++)
        g_assert_cmpstr(vd_bands[sight(game, "Foot", LIMITS[i] / halves + step, "")->band].code, ==,
                        BANDS[step > 0 ? i : i + 1]);
    g_assert_cmpint(sight(game, "Foot", 500, "")->state, ==, VD_STATE_FIGURES);
  }
}

static void test_c7_reports(void)
{
  g_autoptr(VdHistory) game = battle("night=no");
  play(game, "next");
  play(game, "sight Red:1 --distance 6000yd");
  assert_said(game, "Blue", "Dust at Red 1: troops may be there.");
  play(game, "sight Red:Guns --distance 2000yd");
  assert_said(game, "Blue", "Red 3 is artillery.");
  play(game, "sight Red:1 --distance 1500yd");
  assert_said(game, "Blue", "Red 1 is infantry. Some 5 to 8 units. Has guns. Excellent drill.");
  play(game, "sight Red:1 --distance 100yd --remark 'It marches east.'");
  assert_says(game, "Blue", "Flags: Saxon. It marches east.");
  g_autofree char *said = play_said(game, "Blue");
  assert_lacks(said, "Foot");
  play(game, "reveal Red:1");
  assert_says(game, NULL, "Foot. It has 6 units. It has 1 battery.");
}

static void check_limit(VdHistory *game, const char *piece, const char *flags, int limit,
                        VdState within, VdState beyond)
{
  for (int step = -1; step <= 1; step++)
    g_assert_cmpint(sight(game, piece, limit + step, flags)->state, ==, step > 0 ? beyond : within);
}

static void test_c8_deployment(void)
{
  g_autoptr(VdHistory) game = battle("night=no");
  check_limit(game, "Foot", "", 500, VD_STATE_FIGURES, VD_STATE_OPEN);
  check_limit(game, "Foot", "", 2000, VD_STATE_OPEN, VD_STATE_COVERED);
  check_limit(game, "Foot", "--blocked", 1000, VD_STATE_OPEN, VD_STATE_COVERED);
  check_limit(game, "Foot", "--blocked", 500, VD_STATE_OPEN, VD_STATE_OPEN);
  play(game, "set figures-within=9in");
  check_limit(game, "Foot", "", 450, VD_STATE_FIGURES, VD_STATE_OPEN);

  play(game, "sight Red:Foot --distance 1500yd --by Blue:Watch --mutual");
  assert_state(game, "Blue:Watch", "open");
  play(game, "sight Red:Foot --distance 5000yd");
  assert_state(game, "Red:Foot", "open");
}

static void test_c9_woods_and_towns(void)
{
  g_autoptr(VdHistory) game = battle("night=no");
  check_limit(game, "Guns", "--blocked --cover-edge", 500, VD_STATE_FIGURES, VD_STATE_OPEN);
  check_limit(game, "Foot", "--blocked --cover-edge", 500, VD_STATE_OPEN, VD_STATE_OPEN);
  play(game, "counter Red:Foot");
  g_autoptr(VdSeenPiece) seen = vd_game_project_piece(game->game, play_piece(game, "Red:Foot"));
  g_assert_true(seen->counter);
  play(game, "reveal Red:Foot");
  g_assert_false(play_piece(game, "Red:Foot")->counter);
}

static void test_c10_at_deployment(void)
{
  g_autoptr(VdHistory) at_once = battle("sighting=courier");
  play(at_once, "sight Red:1 --distance 400yd");
  assert_state(at_once, "Red:1", "figures");

  g_autoptr(VdHistory) later = battle("first-figures=after-orders");
  play(later, "sight Red:1 --distance 400yd");
  play(later, "orders-done");
  play(later, "next");
  assert_said(later, NULL, "Turn 1, 08:00.\nAfter this turn’s orders, place Red 1.");
  assert_state(later, "Red:1", "open");
  play(later, "orders-done");
  assert_state(later, "Red:1", "figures");
}

static void test_c10_at_the_latest_when_the_turn_ends(void)
{
  g_autoptr(VdHistory) game = battle("night=no");
  play(game, "next");
  play(game, "sight Red:1 --distance 400yd");
  play(game, "orders-done");
  play(game, "next");
  play(game, "sight Red:1 --distance 300yd");
  assert_state(game, "Red:1", "open");
  play(game, "next");
  assert_state(game, "Red:1", "figures");
}

static void test_c10_by_courier(void)
{
  for (int figures = FALSE; figures <= TRUE; figures++) {
    g_autoptr(VdHistory) game =
        battle(figures ? "sighting=courier in-transit=figures" : "sighting=courier");
    play(game, "next");
    play(game, "sight Red:1 --distance 400yd --commander-distance 3100yd");
    g_autofree char *said = play_said(game, "Blue");
    play_assert_contains(G_STRLOC, said, "may not react", figures);
    play(game, "next");
    play(game, "orders-done");
    assert_state(game, "Red:1", figures ? "figures" : "open");
    play(game, "next");
    assert_state(game, "Red:1", "figures");
    assert_says(game, "Blue", figures ? "you may react" : "brings a report on Red 1");
  }
}

static void test_c10_news_is_lost(void)
{
  for (int figures = FALSE; figures <= TRUE; figures++) {
    g_autoptr(VdHistory) game =
        battle(figures ? "sighting=courier in-transit=figures" : "sighting=courier");
    play(game, "next");
    play(game, "sight Red:1 --distance 400yd");
    play(game, "courier-change 1 --lose");
    assert_working(game, figures ? "say when Blue may react" : "Sight it again");
    play(game, "next");
    assert_state(game, "Red:1", figures ? "figures" : "open");
    play(game, "sight Red:1 --distance 400yd");
    play(game, "next");
    assert_state(game, "Red:1", "figures");
  }
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/card-rules/C1/rule-sets", test_c1_rule_sets);
  g_test_add_func("/card-rules/C4/only-the-name-is-required", test_c4_only_the_name_is_required);
  g_test_add_func("/card-rules/C5/every-cell", test_c5_every_cell);
  g_test_add_func("/card-rules/C5/allocating-again", test_c5_allocating_again);
  g_test_add_func("/card-rules/C5/odds", test_c5_odds);
  g_test_add_func("/card-rules/C6/cover-story", test_c6_cover_story);
  g_test_add_func("/card-rules/C6/dummy-is-reported-like-a-real-card",
                  test_c6_dummy_is_reported_like_a_real_card);
  g_test_add_func("/card-rules/C6/dummy-goes-when-figures-would-come",
                  test_c6_dummy_goes_when_figures_would_come);
  g_test_add_func("/card-rules/C6/dummy-observer-is-not-betrayed-sooner",
                  test_c6_dummy_observer_is_not_betrayed_sooner);
  g_test_add_func("/card-rules/C7/bands", test_c7_bands);
  g_test_add_func("/card-rules/C7/reports", test_c7_reports);
  g_test_add_func("/card-rules/C8/deployment", test_c8_deployment);
  g_test_add_func("/card-rules/C9/woods-and-towns", test_c9_woods_and_towns);
  g_test_add_func("/card-rules/C10/at-deployment", test_c10_at_deployment);
  g_test_add_func("/card-rules/C10/at-the-latest-when-the-turn-ends",
                  test_c10_at_the_latest_when_the_turn_ends);
  g_test_add_func("/card-rules/C10/by-courier", test_c10_by_courier);
  g_test_add_func("/card-rules/C10/news-is-lost", test_c10_news_is_lost);
  return g_test_run();
}
