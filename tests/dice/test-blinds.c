#include "game/knowledge/vd-measuring.h"
#include "game/knowledge/vd-project.h"
#include "game/map/vd-due.h"
#include "rolling.h"
#include "view/vd-view-article.h"

static const char BLINDS[] =
    "define Blinds --dice 2d6 --column 12in 48in --hook spotting --modifier Firing=2 "
    "--row '..5: No | No' '6..7: Real | No' '8..9: Open | Real' '10..: Placed | Open' "
    "--effect 'Real: real' 'Open: uncover' 'Placed: place'";

/* Red 1 and Blue 1. In a twin, the one that is named is a dummy. */
static VdHistory *new_game(const char *seed, const char *kind, const char *dummy)
{
  VdHistory *game = play_new(seed);
  play(game, "%s", BLINDS);
  play(game, "add Red Rangers --as %s%s", kind, strchr(dummy, 'R') != NULL ? " --dummy" : "");
  play(game, "add Blue Raiders --as %s%s", kind, strchr(dummy, 'B') != NULL ? " --dummy" : "");
  play(game, "seal");
  play(game, "next");
  return game;
}

static void test_results(void)
{
  static const char *const CASES[][5] = {
      /* kind, dummies, line, Blue 1, Red 1 */
      {"marker", "", "r1 b1 10 die 5,6", "unknown", "known-real"},
      {"marker", "", "r1 b1 10 die 8,10", "dust", "figures"},
      {"marker", "", "r1 b1 13 die 7,10", "unknown", "dust"},
      {"marker", "", "r1 b1 10 firing die 8,3", "figures", "unknown"},
      {"marker", "RB", "r1 b1 10 die 5,6", "unknown", "removed"},
      {"marker", "R", "r1 b1 10 die 12,2", "figures", "unknown"},
      {"marker", "B", "r1 b1 10 die 8,2", "removed", "unknown"},
      {"marker", "", "r1 b1 10 concealed die 12,12", "known-real", "figures"},
      {"marker", "RB", "r1 b1 13 blocked", "unknown", "unknown"},
      {"marker", "RB", "r1 b1 49", "unknown", "unknown"},
      {"marker", "", "blinds b1 10 die 10", "figures", "unknown"},
      {"marker", "B", "blinds b1 10 die 6", "removed", "unknown"},
      {"card", "", "b1 5 die 5", "covered", "covered"},
      {"card", "", "b1 5 die 6", "covered", "covered"},
      {"card", "B", "b1 5 die 6", "removed", "covered"},
      {"card", "B", "b1 5 die 8", "open", "covered"},
      {"card", "R", "b1 r1 5 die 10,8", "figures", "open"},
      {"card", "B", "b1 5 die 10", "removed", "covered"},
      {"card", "", "b1 5 blocked die 12", "open", "covered"},
      {"card", "", "blinds b1 5 die 9", "open", "covered"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
    g_autoptr(VdHistory) game = new_game("results", CASES[i][0], CASES[i][1]);
    g_test_message("%s, dummies %s: %s", CASES[i][0], CASES[i][1], CASES[i][2]);
    line_enter(game, CASES[i][2]);
    assert_state(game, "Blue:1", CASES[i][3]);
    assert_state(game, "Red:1", CASES[i][4]);
    assert_verdict(game, "The seal holds.");
  }
}

static void test_modifiers_that_count_themselves(void)
{
  g_autoptr(VdHistory) game = new_game("cover", "marker", "");
  play(game, "define Blinds --modifier Cover=-2,concealed Dark=-1,night");
  play(game, "set night=yes");
  line_enter(game, "r1 b1 10 concealed die 11,11");
  assert_state(game, "Blue:1", "dust");
  assert_state(game, "Red:1", "figures");
  play_refused(game, "contact Red:1 --with Blue:1", "Measure");
  play_refused(game, "contact Red:1 --with Blue:1@10 --die 7,7", "No roll is made");
}

/* One observer shows the card real, and another uncovers it. Both hold. */
static void test_two_observers(void)
{
  for (int dummy = 0; dummy < 2; dummy++) {
    g_autoptr(VdHistory) game = new_game("two", "card", dummy ? "B" : "");
    play(game, "add Red Guard --as card");
    play(game, "number Red:Guard 2");
    line_enter(game, "b1 r1 5 die 6,2 r2 5 die 8,2");
    assert_state(game, "Blue:1", dummy ? "removed" : "open");
    assert_says(game, NULL, dummy ? "Blue 1 is a dummy" : "Blue 1 is real");
  }
}

/* A dozen rolls, some of which disagree about one piece, would bury what is to be done. */
static void test_many_rolls_say_the_outcome(void)
{
  g_autoptr(VdHistory) game = new_game("many", "marker", "B");
  play(game, "add Blue Braves --as marker");
  play(game, "number Blue:Braves 2");
  line_enter(game, "r1 b1 10 die 6,2 b2 10 die 2,6");
  assert_said(game, NULL, "Remove Blue 1. Red 1 is real.\nNext marker move: Blue.");
  assert_working(game, "Result: No");

  g_autoptr(VdHistory) cards = new_game("many", "card", "");
  play(cards, "add Red Guard --as card");
  play(cards, "number Red:Guard 2");
  line_enter(cards, "b1 r1 5 die 2,2 r2 5 die 8,2");
  assert_said(cards, NULL, "Uncover Blue 1.");
}

/* The table's own button reports a card as a sighting does, be it real or not. */
static void test_one_attempt_reports(void)
{
  for (int dummy = 0; dummy < 2; dummy++) {
    g_autoptr(VdHistory) game = new_game("report", "card", dummy ? "B" : "");
    line_enter(game, "b1 5 die 8");
    g_autofree char *sighted = play_said(game, "Red");
    play_undo(game);
    line_enter(game, "blinds b1 5 die 8");
    g_autofree char *rolled = play_said(game, "Red");
    assert_contains(rolled, "Blue 1 is ");
    g_assert_cmpstr(rolled, ==, sighted);
  }
}

/* The table's last range counts, and not those of C7 and C8. */
static void test_worth_measuring(void)
{
  g_autoptr(VdHistory) game = new_game("measure", "card", "");
  line_enter(game, "b1 47 die 10");
  play(game, "next");
  VdDistance next = {0};
  g_assert_true(vd_card_next_distance(game->game, play_piece(game, "Blue:1"), &next));
  g_assert_cmpint(next.milli, ==, 48000);
  g_assert_true(vd_card_is_worth_measuring(game->game, play_piece(game, "Blue:1")));
}

static char *view_of(const VdHistory *game, int side)
{
  g_autoptr(VdView) view = vd_game_project(game->game, game->done, (VdWho){side});
  g_autoptr(VdArticle) article = vd_view_article(view);
  return vd_article_to_text(article);
}

/* Red's piece is real in one game and a dummy in the other. Returns how long Blue could not tell.
 */
static int play_twins(const char *seed, const char *kind, GRand *random)
{
  g_autoptr(VdHistory) real = play_new(seed);
  g_autoptr(VdHistory) dummy = play_new(seed);
  VdHistory *const twins[] = {real, dummy};
  for (int i = 0; i < 2; i++) {
    play(twins[i], "%s", BLINDS);
    play(twins[i], "add Red Rangers --as %s --arm infantry%s", kind, i == 1 ? " --dummy" : "");
    play(twins[i], "add Blue Raiders --as %s", kind);
    play(twins[i], "next");
  }
  for (int step = 0;; step++) {
    /* A card's report is of its cover story, which has tests of its own. So only dust is seen. */
    const gboolean cards = g_str_equal(kind, "card");
    g_autofree char *line = g_strdup_printf(
        g_rand_boolean(random) || play_piece(real, "Blue:1")->state == VD_STATE_FIGURES
            ? "r1 b1 %d"
            : "b1 r1 %d",
        g_rand_int_range(random, cards ? 41 : 1, 50));
    line_enter(real, line);
    line_enter(dummy, line);
    if (play_piece(dummy, "Red:1")->state == VD_STATE_REMOVED) {
      /* The dummy went only when the real piece was openly shown. */
      g_autofree char *said = play_said(real, NULL);
      g_assert_true(g_regex_match_simple("Red 1 is real|Place Red 1", said, 0, 0));
      return step;
    }
    g_autofree char *first = view_of(real, 2);
    g_autofree char *second = view_of(dummy, 2);
    g_assert_cmpstr(first, ==, second);
  }
}

static void test_twins(gconstpointer kind)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(18);
  int alike = 0;
  for (int i = 0; i < 60; i++) {
    g_autofree char *seed = g_strdup_printf("twin %d", i);
    alike += play_twins(seed, kind, random);
  }
  g_assert_cmpint(alike, >, 40);
}

/* An enemy who keeps notes: over all 121 pairs of rolls, Blue hears the same until Red is shown. */
static void test_odds(void)
{
  g_autoptr(VdHistory) real = new_game("odds", "marker", "");
  g_autoptr(VdHistory) dummy = new_game("odds", "marker", "R");
  static const char ODDS[] = "10/36 No; 11/36 Real; 9/36 Open; 6/36 Placed";
  assert_odds(real, "contact Blue:1 --with Red:1@10", ODDS);
  assert_odds(dummy, "contact Blue:1 --with Red:1@10", ODDS);
  assert_odds(dummy, "contact Red:1 --with Blue:1@10", ODDS);
  for (int on_blue = 2; on_blue <= 12; on_blue++)
    for (int on_red = 2; on_red <= 12; on_red++) {
      play(real, "contact Red:1 --with Blue:1@10 --die %d,%d", on_blue, on_red);
      play(dummy, "contact Red:1 --with Blue:1@10 --die %d,%d", on_blue, on_red);
      g_autofree char *first = play_said(real, NULL);
      g_autofree char *second = play_said(dummy, NULL);
      g_assert_cmpint(g_str_equal(first, second), ==, on_red <= 5);
      g_assert_cmpint(play_piece(real, "Blue:1")->state, ==, play_piece(dummy, "Blue:1")->state);
      play_undo(real);
      play_undo(dummy);
    }
}

/* M2: under 14 would be real. */
static void test_set_of_40(void)
{
  g_autoptr(VdHistory) game = play_new("set");
  play(game, "set numbering=set-of-40");
  play(game, "%s", BLINDS);
  play(game, "add Red Rangers --as marker");
  play(game, "add Blue Decoy --as marker --dummy");
  play(game, "contact Red:Rangers --with Blue:Decoy@10 --die 2,2");
  g_autofree char *said = play_said(game, NULL);
  assert_contains(said, "Blinds, Blue: No");
  g_assert_null(strpbrk(said, "0123456789"));
}

static void test_withdraw(void)
{
  g_autoptr(VdHistory) game = new_game("withdraw", "marker", "");
  const guint first = ruling(game, "contact Red:1 --with Blue:1@10 --die 8,8");
  play(game, "contact Red:1 --with Blue:1@10 --die 2,6");
  withdraw(game, first);
  assert_state(game, "Blue:1", "unknown");
  assert_state(game, "Red:1", "known-real");
  assert_verdict(game, "The seal holds.");
}

static void test_sweep(void)
{
  g_autoptr(VdHistory) game = new_game("sweep", "marker", "B");
  play(game, "define Blinds --dice d6 --row '..0: No' '1..: Placed' --hook spotting "
             "--effect 'Placed: place' --modifier Cover=-6,concealed");
  play(game, "map --size 72x48");
  play(game, "ground Wood --kind woods --outline '20,0 30,0 30,20 20,20'");
  play(game, "position Red:1 --at 15,10");
  play(game, "position Blue:1 --at 24,10");
  line_enter(game, "sweep");
  assert_state(game, "Blue:1", "unknown");
  assert_state(game, "Red:1", "figures");
  assert_verdict(game, "The seal holds.");
}

static guint count_due(const VdHistory *game)
{
  g_autoptr(GArray) due = vd_due_list(game->game);
  return due->len;
}

/* The table's ranges say what is due, and it is rolled once a turn until the piece is placed. */
static void test_due(gconstpointer kind)
{
  g_autoptr(VdHistory) game = new_game("due", kind, "");
  play(game, "define Blinds --dice d6 --column 40in --row '..: Open' --hook spotting --effect "
             "'Open: uncover'");
  play(game, "map --size 96x48");
  play(game, "position Red:1 --at 10,10");
  play(game, "position Blue:1 --at 80,10");
  g_assert_cmpuint(count_due(game), ==, 0);
  play(game, "position Blue:1 --at 49,10");
  for (int turn = 0; turn < 2; turn++) {
    g_assert_cmpuint(count_due(game), ==, 1);
    line_enter(game, "sweep");
    assert_says(game, NULL, "Blinds, Red 1: Open");
    assert_says(game, NULL, "Blinds, Blue 1: Open");
    g_assert_cmpuint(count_due(game), ==, 0);
    play(game, "next");
  }
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/blinds/results", test_results);
  g_test_add_func("/blinds/modifiers", test_modifiers_that_count_themselves);
  g_test_add_func("/blinds/two-observers", test_two_observers);
  g_test_add_func("/blinds/many-rolls", test_many_rolls_say_the_outcome);
  g_test_add_func("/blinds/one-attempt-reports", test_one_attempt_reports);
  g_test_add_func("/blinds/worth-measuring", test_worth_measuring);
  g_test_add_data_func("/blinds/G9/marker-twins", "marker", test_twins);
  g_test_add_data_func("/blinds/G9/card-twins", "card", test_twins);
  g_test_add_func("/blinds/G9/odds", test_odds);
  g_test_add_func("/blinds/G9/set-of-40", test_set_of_40);
  g_test_add_func("/blinds/withdraw", test_withdraw);
  g_test_add_func("/blinds/sweep", test_sweep);
  g_test_add_data_func("/blinds/due/markers", "marker", test_due);
  g_test_add_data_func("/blinds/due/cards", "card", test_due);
  return g_test_run();
}
