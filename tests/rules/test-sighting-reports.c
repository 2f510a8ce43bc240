#include "support/line.h"

#include "game/history/vd-ruling.h"

/* What is said of a sighting, and of an overlap: C7, C12 and G10. */

static VdHistory *battle(void)
{
  static const char *const RED[] = {
      "Foot --men 5200 --batteries 1 --quality veteran --nationality Saxon", "Line --men 900",
      "Guns --arm artillery", "Horse --arm cavalry", "Decoy --dummy --arm infantry"};
  VdHistory *game = play_new("reports");
  for (int i = 0; i < (int)G_N_ELEMENTS(RED); i++) {
    play(game, "add Red %s --as card", RED[i]);
    play(game, "number '#%d' %d", i + 1, i + 1);
  }
  play(game, "add Blue Watch --as card");
  play(game, "deal");
  return game;
}

static void test_symbol_is_named(void)
{
  g_autoptr(VdHistory) game = battle();
  play(game, "sight Red:Guns --distance 2000yd");
  assert_said(game, "Blue", "Red 3 is artillery.");
  play(game, "set telescopes=no");
  play(game, "sight Red:Horse --distance 2000yd");
  assert_said(game, "Blue", "Red 4 is cavalry.");
}

static void test_pickets_name_the_symbol(void)
{
  g_autoptr(VdHistory) game = battle();
  play(game, "sight Red:Horse --distance 1001yd --blocked");
  assert_said(game, "Blue", "Nothing can be made out at Red 4.");
  assert_said(game, NULL, "");
  play(game, "sight Red:Horse --distance 1000yd --blocked");
  assert_said(game, "Blue", "Red 4 is cavalry.");
  assert_said(game, NULL, "Uncover Red 4.");
}

static void test_covered_card_is_vague(void)
{
  g_autoptr(VdHistory) game = battle();
  play(game, "set open-within=1000yd");
  play(game, "sight Red:Guns --distance 2000yd");
  assert_said(game, "Blue", "Red 3 is cavalry or artillery.");
  play(game, "sight Red:Guns --distance 5000yd");
  assert_said(game, "Blue", "Nothing new on Red 3.");
}

static void test_only_what_is_new(void)
{
  static const char *const STEPS[][2] = {
      {"6000yd", "Dust at Red 1: troops may be there."},
      {"5000yd", "Nothing new on Red 1."},
      {"2000yd", "Red 1 is infantry."},
      {"1500yd", "More on Red 1. About 5000 men. Has guns. Excellent drill."},
      {"1400yd", "Nothing new on Red 1."},
      {"1000yd", "More on Red 1. Flags: Saxon."},
      {"7000yd", "Nothing new on Red 1."},
  };
  g_autoptr(VdHistory) game = battle();
  for (gsize i = 0; i < G_N_ELEMENTS(STEPS); i++) {
    play(game, "sight Red:1 --distance %s", STEPS[i][0]);
    assert_said(game, "Blue", STEPS[i][1]);
  }
  for (int men = 3000; men <= 5000; men += 2000) {
    g_autofree char *expected = g_strdup_printf("More on Red 1. About %d men.", men);
    play(game, "edit Red:1 --men %d", men);
    play(game, "sight Red:1 --distance 900yd");
    assert_said(game, "Blue", expected);
  }
  play(game, "sight Red:2 --distance 900yd");
  assert_said(game, "Blue", "Red 2 is infantry. About 1000 men. No guns seen. Steady drill.");
}

static void test_many_are_one_ruling(void)
{
  g_autoptr(VdHistory) game = battle();
  play(game, "next");
  const guint before = game->done->len;
  const VdRecord *record = line_enter(game, "r5 r1 r2 35 r4 50 r3 60");
  g_assert_cmpuint(game->done->len, ==, before + 1);
  assert_said(game, NULL, "Uncover Red 1, 2 and 5.");
  assert_said(game, "Blue",
              "Red 1, 2 and 5 are infantry. Dust at Red 3 and 4: troops may be there.");
  g_autoptr(VdRuling) ruling = vd_ruling_new(record, vd_game_scale(game->game));
  g_assert_cmpstr(ruling->title, ==, "Sighting of Red 1 to 5");
  for (guint i = 0; i < ruling->sayings->len; i++)
    g_assert_true(((const VdSaying *)ruling->sayings->pdata[i])->aloud);
}

/* The dummy is removed, and has seen Blue 1 all the same. */
static void test_many_are_simultaneous(void)
{
  g_autoptr(VdHistory) game = battle();
  line_enter(game, "r5 b1 5 r1 b1 9");
  assert_state(game, "Red:5", "removed");
  assert_state(game, "Red:1", "figures");
  assert_state(game, "Blue:1", "figures");
  assert_said(game, "Red", "Blue 1 is infantry. No guns seen. Steady drill.");
}

static void test_uncovering_comes_first(void)
{
  g_autoptr(VdHistory) game = battle();
  play(game, "next");
  line_enter(game, "r1 35");
  line_enter(game, "r1 9 r2 35");
  assert_said(game, NULL, "Uncover Red 2. After the orders of turn 2, place Red 1.");
}

static void test_no_news_is_said_only_alone(void)
{
  g_autoptr(VdHistory) game = battle();
  play(game, "next");
  line_enter(game, "r1 50 r2 15");
  line_enter(game, "r1 r3 50");
  assert_said(game, "Blue", "Dust at Red 3: troops may be there.");
  line_enter(game, "r1 r3 45");
  assert_said(game, "Blue", "Nothing new on Red 1 and 3.");
  line_enter(game, "r2 9");
  assert_said(game, NULL, "After the orders of turn 2, place Red 2.");
  assert_said(game, "Blue", "");
}

static void test_working_is_not_repeated(void)
{
  g_autoptr(VdHistory) game = battle();
  line_enter(game, "b1 r1 r2 35 r3 25");
  g_autofree char *working = play_working(game);
  g_auto(GStrv) parts = g_strsplit(working, "Blue 1 (Watch) at 35 in.", -1);
  g_assert_cmpuint(g_strv_length(parts), ==, 2);
  assert_contains(working, "Blue 1 (Watch) at 25 in.");
}

static void test_third_side_does_not_overhear(void)
{
  g_autoptr(VdHistory) game = battle();
  play(game, "side Green");
  play(game, "sight Red:1 --distance 1500yd --by Blue");
  const VdRecord *record = play(game, "sight Red:1 --distance 1500yd --by Green");
  assert_says(game, "Green", "About 5000 men.");
  g_autoptr(VdRuling) ruling = vd_ruling_new(record, vd_game_scale(game->game));
  g_assert_false(((const VdSaying *)ruling->sayings->pdata[0])->aloud);
}

static void test_overlap_with_an_enemy(void)
{
  g_autoptr(VdHistory) game = battle();
  play(game, "reveal Red:1");
  play(game, "reveal Blue:1");
  play_refused(game, "overlap Red:1 --with Blue:1", "same side");
}

static void test_overlap_with_a_card(void)
{
  for (int number = 2; number <= 5; number += 3) {
    g_autoptr(VdHistory) game = battle();
    g_autofree char *card = g_strdup_printf("Red:%d", number);
    g_autofree char *words = g_strdup_printf("Red 1 and Red %d overlap.", number);
    play_refused(game, "overlap Red:1 --with Red:2", "still cards");
    play(game, "reveal Red:1");
    play(game, "overlap Red:1 --with %s", card);
    assert_says(game, NULL, words);
    play(game, "sight %s --distance 1500yd", card);
    g_assert_cmpint(play_piece(game, card)->crowded_by, ==, 1);
    play(game, "redeploy %s", card);
    g_assert_cmpint(play_piece(game, card)->crowded_by, ==, 0);
  }
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/reports/C7/symbol-is-named", test_symbol_is_named);
  g_test_add_func("/reports/C7/pickets-name-the-symbol", test_pickets_name_the_symbol);
  g_test_add_func("/reports/C7/covered-card-is-vague", test_covered_card_is_vague);
  g_test_add_func("/reports/C7/only-what-is-new", test_only_what_is_new);
  g_test_add_func("/reports/G10/many-are-one-ruling", test_many_are_one_ruling);
  g_test_add_func("/reports/G10/many-are-simultaneous", test_many_are_simultaneous);
  g_test_add_func("/reports/G10/uncovering-comes-first", test_uncovering_comes_first);
  g_test_add_func("/reports/G10/no-news-is-said-only-alone", test_no_news_is_said_only_alone);
  g_test_add_func("/reports/G10/working-is-not-repeated", test_working_is_not_repeated);
  g_test_add_func("/reports/G10/third-side-does-not-overhear", test_third_side_does_not_overhear);
  g_test_add_func("/reports/C12/overlap-with-an-enemy", test_overlap_with_an_enemy);
  g_test_add_func("/reports/C12/overlap-with-a-card", test_overlap_with_a_card);
  return g_test_run();
}
