#include "support/play.h"

#include "rules/vd-scout-rules.h"

static VdHistory *reconnaissance(const char *seed)
{
  VdHistory *game = play_new(seed);
  play(game, "add Red Tanks --as hidden --arm vehicles --mobility tracked");
  play(game, "add Red Foot --as hidden");
  play(game, "add Red Raw --as hidden --quality green");
  play(game, "add Blue Rifles --as hidden --stands 4 --area 'Mill Wood'");
  play(game, "add Blue Panzers --as hidden --arm vehicles --stands 3 --area 'Mill Wood'");
  return game;
}

/* The draft lives on in the undone record. */
static const VdScouting *try_scout(VdHistory *game, const char *scout, const char *contents,
                                   int die)
{
  const VdRecord *record =
      play(game, "scout Red:%s --area Farm --contents '%s' --die %d", scout, contents, die);
  play_undo(game);
  return vd_record_find(record, VD_EVENT_DRAFT)->child.scouting;
}

static const VdFinding *finding(const VdScouting *scouting, guint index)
{
  g_assert_cmpuint(index, <, scouting->findings->len);
  return scouting->findings->pdata[index];
}

static void test_s1_one_action_a_round(void)
{
  g_autoptr(VdHistory) game = reconnaissance("s1");
  g_assert_null(vd_record_find(play(game, "scout Red:Tanks --area Farm --route"), VD_EVENT_ROLL));
  play_refused(game, "scout Red:Tanks --area Farm", "already");
  play(game, "end-round");
  play(game, "scout Red:Tanks --area Farm");
  play(game, "note 'Preliminary reconnaissance: the bridge is up.'");
  assert_working(game, "bridge is up");
}

static void test_s2_range(void)
{
  g_autoptr(VdHistory) game = reconnaissance("s2");
  play_refused(game, "scout Red:Tanks --area Farm --distance 12.01", "within 12 in");
  play(game, "scout Red:Tanks --area Farm --distance 12");
  play(game, "scout Red:Foot --area Farm --distance 11.99");
}

static void test_s3_blocking(void)
{
  g_autoptr(VdHistory) game = reconnaissance("s3");
  play_refused(game, "scout Red:Tanks --area Farm --blocked-by Red:Foot", "same side");
  g_assert_null(vd_record_find(play(game, "scout Red:Tanks --area Farm --blocked-by Blue:Rifles"),
                               VD_EVENT_ROLL));
  assert_state(game, "Blue:Rifles", "figures");
  g_assert_cmpuint(game->game->scoutings->len, ==, 0);
  play_refused(game, "scout Red:Tanks --area Farm", "already");
  play_refused(game, "scout Red:Foot --area Farm --blocked-by Blue:Rifles", "known enemy");
}

static void test_s4_waits_for_the_end_of_the_round(void)
{
  g_autoptr(VdHistory) game = reconnaissance("s4");
  g_assert_nonnull(vd_record_find(play(game, "scout Red:Foot --area Nowhere"), VD_EVENT_ROLL));
  play(game, "add Blue Late --as hidden --area 'Mill Wood' --arrives 5");
  play(game, "scout Red:Raw --area 'mill wood' --die 8");
  assert_state(game, "Blue:Rifles", "hidden");
  play(game, "next");
  assert_state(game, "Blue:Rifles", "figures");
  assert_state(game, "Blue:Late", "hidden");
  assert_says(game, "Red", "next initiative");
  assert_said(game, "Blue", "");
}

static void test_s5_false_reports(void)
{
  g_autoptr(VdHistory) game = reconnaissance("s5");
  for (int die = 1; die <= 10; die++) {
    g_assert_cmpint(try_scout(game, "Foot", "3 vehicles", die)->result == VD_RESULT_FALSE, ==,
                    die == 10);
    g_assert_cmpint(try_scout(game, "Raw", "3 vehicles", die)->result == VD_RESULT_FALSE, ==,
                    die >= 9);
  }
}

static void test_s6_modifiers(void)
{
  static const struct {
    const char *scout;
    const char *contents;
    int modifier;
  } CASES[] = {
      {"Tanks", "1 infantry", -3},
      {"Tanks", "1 artillery dug-in", -3},
      {"Tanks", "1 artillery", 0},
      {"Tanks", "1 cavalry", 0},
      {"Tanks", "1 vehicles", 2},
      {"Foot", "1 vehicles", 2},
      {"Foot", "1 infantry dug in", 0},
      {"Foot", "1 infantry camouflaged", -2},
      {"Tanks", "1 infantry camouflaged", -5},
  };
  g_autoptr(VdHistory) game = reconnaissance("s6");
  for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++)
    g_assert_cmpint(finding(try_scout(game, CASES[i].scout, CASES[i].contents, 5), 0)->modifier, ==,
                    CASES[i].modifier);

  const VdScouting *apart = try_scout(game, "Foot", "2 infantry, 3 infantry camouflaged", 7);
  g_assert_cmpint(finding(apart, 0)->result, ==, VD_RESULT_PLACED);
  g_assert_cmpint(finding(apart, 1)->result, ==, VD_RESULT_VAGUE);
  g_assert_cmpint(try_scout(game, "Tanks", "none", 4)->result, ==, VD_RESULT_VAGUE);
  play_refused(game, "scout Red:Foot --area Farm --contents '4 wizards'", "4 wizards");
}

static void test_s7_table(void)
{
  g_autoptr(VdHistory) game = reconnaissance("s7");
  for (int die = 1; die <= 9; die++)
    g_assert_cmpint(vd_results[try_scout(game, "Foot", "1 infantry", die)->result].code[0], ==,
                    "fffvvvppp"[die - 1]);
  play(game, "table scouting '..7: failed' '8..: vague'");
  g_assert_cmpint(try_scout(game, "Foot", "1 infantry", 7)->result, ==, VD_RESULT_FAILED);
}

static void test_s8_example_with_a_six(void)
{
  g_autoptr(VdHistory) game = reconnaissance("s8");
  play(game, "scout Red:Tanks --area 'Mill Wood' --die 6");
  play(game, "end-round");
  assert_state(game, "Blue:Rifles", "hidden");
  assert_state(game, "Blue:Panzers", "figures");
  g_autofree char *told = play_said(game, "Red");
  g_autofree char *announced = play_said(game, NULL);
  assert_lacks(told, "infantry");
  assert_lacks(announced, "infantry");

  play(game, "scout Red:Tanks --area 'Mill Wood' --die 6");
  play(game, "end-round");
  assert_said(game, "Red", "Word from Tanks: no enemy to report in Mill Wood.");
}

static void test_s9_example_with_an_eight(void)
{
  g_autoptr(VdHistory) game = reconnaissance("s9");
  guint counts = 0;
  for (int round = 0; round < 60; round++) {
    const VdScouting *draft = try_scout(game, "Tanks", "4 infantry, 3 tanks", 8);
    g_assert_cmpint(finding(draft, 0)->result, ==, VD_RESULT_VAGUE);
    g_assert_cmpint(finding(draft, 1)->result, ==, VD_RESULT_PLACED);
    g_assert_cmpuint(draft->story->len, ==, 1);
    counts |= 1U << ((const VdTroops *)draft->story->pdata[0])->count;
    play(game, "end-round");
  }
  g_assert_cmphex(counts, ==, 0x7c);
}

static void test_s9_counts_stay_in_range(void)
{
  VdDice dice = {"s9", "count"};
  for (int stands = 1; stands <= 25; stands++) {
    int least = G_MAXINT;
    int most = 0;
    for (int i = 0; i < 500; i++) {
      const int count = vd_vague_count(stands, &dice);
      least = MIN(least, count);
      most = MAX(most, count);
    }
    g_assert_cmpint(least, ==, stands / 2 + stands % 2);
    g_assert_cmpint(most, ==, stands + stands / 2);
  }
}

static void test_s10_hidden_again(void)
{
  g_autoptr(VdHistory) game = reconnaissance("s10");
  play(game, "edit Blue:Rifles --camouflaged");
  play(game, "scout Red:Foot --area 'Mill Wood' --die 9");
  play(game, "end-round");
  assert_says(game, NULL, "Place Rifles in Mill Wood: 4 stands of infantry.");
  play(game, "hide Blue:Rifles --area Farm");
  assert_said(game, NULL, "Take Rifles off the table.");
  assert_state(game, "Blue:Rifles", "hidden");
  g_assert_cmpstr(play_piece(game, "Blue:Rifles")->unit->area, ==, "Farm");
  g_assert_false(play_piece(game, "Blue:Rifles")->unit->camouflaged);
}

static void test_s11_story_differs_from_the_truth(void)
{
  int empty = 0;
  for (int pass = 0; pass < 150; pass++) {
    /* In one game, an area's false story stays the same. */
    g_autofree char *seed = g_strdup_printf("s11 %d", pass);
    g_autoptr(VdHistory) game = reconnaissance(seed);
    g_assert_cmpuint(try_scout(game, "Foot", "none", 10)->story->len, >, 0);
    const GPtrArray *story = try_scout(game, "Foot", "4 infantry", 10)->story;
    empty += story->len == 0;
    for (guint i = 0; i < story->len; i++) {
      const VdTroops *troops = story->pdata[i];
      g_assert_true(troops->arm == VD_ARM_INFANTRY || troops->arm == VD_ARM_VEHICLES);
      g_assert_false(story->len == 1 && troops->arm == VD_ARM_INFANTRY && troops->count >= 2 &&
                     troops->count <= 6);
    }
  }
  g_assert_cmpint(empty, >, 0);
}

static char *told(const char *contents, int die, const char *story)
{
  g_autoptr(VdHistory) game = reconnaissance("s12");
  play(game, "scout Red:Foot --area Farm --contents '%s' --die %d", contents, die);
  assert_said(
      game, "Red",
      "Scouting Farm ends the activation of Foot. The report comes at the end of the round.");
  if (story != NULL)
    play(game, "report 1 --story '%s'", story);
  play(game, "end-round");
  assert_said(game, NULL, "The round ends.");
  return play_said(game, "Red");
}

static void test_s12_same_sentences(void)
{
  g_autofree char *vague = told("1 infantry", 5, NULL);
  g_autofree char *lie = told("none", 10, "1 infantry");
  g_assert_cmpstr(vague, ==, lie);
  assert_contains(vague, "about 1 stand of infantry. Put down a token");

  g_autofree char *empty_vague = told("none", 5, NULL);
  g_autofree char *empty_placed = told("none", 8, NULL);
  g_autofree char *empty_false = told("4 infantry", 10, "none");
  g_assert_cmpstr(empty_vague, ==, empty_placed);
  g_assert_cmpstr(empty_vague, ==, empty_false);
}

static void test_report_can_be_overridden(void)
{
  g_autoptr(VdHistory) game = reconnaissance("override");
  play(game, "scout Red:Foot --area 'Mill Wood' --die 1");
  play(game, "report 1 --result placed --text 'Engines, too.'");
  play(game, "end-round");
  assert_state(game, "Blue:Panzers", "figures");
  assert_says(game, "Red", "Engines, too.");
  play_refused(game, "report 1 --reroll", "No report");
}

/* No vague report could count a card's stands, so a story with that many would be a plain lie. */
static void test_s12_no_story_from_a_card(void)
{
  for (int with_elements = FALSE; with_elements <= TRUE; with_elements++) {
    g_autoptr(VdHistory) game = play_new("mixed");
    play(game, "add Red Foot --as hidden");
    play(game, "add Blue Division --as card --arm cavalry --stands 40");
    if (with_elements) {
      play(game, "add Blue Rifles --as hidden --stands 2");
      play(game, "reveal Blue:Rifles");
    }
    for (int round = 0; round < 20; round++) {
      const GPtrArray *story = try_scout(game, "Foot", "none", 10)->story;
      g_assert_cmpuint(story->len, ==, 1);
      const VdTroops *troops = story->pdata[0];
      g_assert_cmpint(troops->arm, ==, with_elements ? VD_ARM_INFANTRY : VD_ARM_CAVALRY);
      g_assert_cmpint(troops->count, <=, 4);
      play(game, "end-round");
    }
  }
}

static int count_stories_of_two_types(const char *scout)
{
  int stories = 0;
  for (int pass = 0; pass < 60; pass++) {
    g_autofree char *seed = g_strdup_printf("two %d", pass);
    g_autoptr(VdHistory) game = reconnaissance(seed);
    stories += try_scout(game, scout, "none", 10)->story->len == 2;
  }
  return stories;
}

/*
 * Tanks find infantry vague on 7 to 9, and vehicles on 2 to 4, so no true report has both. Scouts
 * on foot find both on a 4.
 */
static void test_s12_one_die_could_tell_the_story(void)
{
  g_assert_cmpint(count_stories_of_two_types("Tanks"), ==, 0);
  g_assert_cmpint(count_stories_of_two_types("Foot"), >, 0);
}

/* At -7, a 9 makes 2: tanks can never have a vague report of infantry. */
static void test_s12_no_story_that_the_table_forbids(void)
{
  for (int pass = 0; pass < 20; pass++) {
    g_autofree char *seed = g_strdup_printf("forbidden %d", pass);
    g_autoptr(VdHistory) game = reconnaissance(seed);
    play(game, "set vehicle-scout=-7");
    const GPtrArray *story = try_scout(game, "Tanks", "none", 10)->story;
    g_assert_cmpuint(story->len, ==, 1);
    g_assert_cmpint(((const VdTroops *)story->pdata[0])->arm, ==, VD_ARM_VEHICLES);
  }
}

static void test_s12_not_empty_with_stands_in_it(void)
{
  static const char SAID[] = "Word from Foot: nothing more is hidden in Mill Wood.";
  g_autoptr(VdHistory) game = reconnaissance("stands");
  play(game, "reveal Blue:Panzers");
  play(game, "scout Red:Foot --area 'Mill Wood' --die 10");
  play(game, "report 1 --story none");
  play(game, "end-round");
  assert_said(game, "Red", SAID);

  play(game, "relocate Blue:Rifles Quarry");
  play(game, "scout Red:Foot --area 'Mill Wood' --die 5");
  play(game, "end-round");
  assert_said(game, "Red", SAID);

  play(game, "hide Blue:Panzers --area Quarry");
  play(game, "scout Red:Foot --area 'Mill Wood' --die 5");
  play(game, "end-round");
  assert_said(game, "Red", "Word from Foot: Mill Wood is empty.");
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/scouting-rules/S1/one-action-a-round", test_s1_one_action_a_round);
  g_test_add_func("/scouting-rules/S2/range", test_s2_range);
  g_test_add_func("/scouting-rules/S3/blocking", test_s3_blocking);
  g_test_add_func("/scouting-rules/S4/waits-for-the-end-of-the-round",
                  test_s4_waits_for_the_end_of_the_round);
  g_test_add_func("/scouting-rules/S5/false-reports", test_s5_false_reports);
  g_test_add_func("/scouting-rules/S6/modifiers", test_s6_modifiers);
  g_test_add_func("/scouting-rules/S7/table", test_s7_table);
  g_test_add_func("/scouting-rules/S8/example-with-a-six", test_s8_example_with_a_six);
  g_test_add_func("/scouting-rules/S9/example-with-an-eight", test_s9_example_with_an_eight);
  g_test_add_func("/scouting-rules/S9/counts-stay-in-range", test_s9_counts_stay_in_range);
  g_test_add_func("/scouting-rules/S10/hidden-again", test_s10_hidden_again);
  g_test_add_func("/scouting-rules/S11/story-differs-from-the-truth",
                  test_s11_story_differs_from_the_truth);
  g_test_add_func("/scouting-rules/S12/same-sentences", test_s12_same_sentences);
  g_test_add_func("/scouting-rules/report-can-be-overridden", test_report_can_be_overridden);
  g_test_add_func("/scouting-rules/S12/no-story-from-a-card", test_s12_no_story_from_a_card);
  g_test_add_func("/scouting-rules/S12/one-die-could-tell-the-story",
                  test_s12_one_die_could_tell_the_story);
  g_test_add_func("/scouting-rules/S12/no-story-that-the-table-forbids",
                  test_s12_no_story_that_the_table_forbids);
  g_test_add_func("/scouting-rules/S12/not-empty-with-stands-in-it",
                  test_s12_not_empty_with_stands_in_it);
  return g_test_run();
}
