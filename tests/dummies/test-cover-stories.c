#include "../support/play.h"
#include "game/history/vd-ruling.h"
#include "game/model/vd-spare.h"

/* C6, G6 and M2: how cover stories follow the roster, and which numbers new pieces take. */

static const VdUnit *unit_of(const VdHistory *game, int id)
{
  return vd_game_piece(game->game, id)->unit;
}

/* Three real cards, and dummies with the ids 4 to 9. */
static VdHistory *new_army(const char *details)
{
  VdHistory *game = play_new("stories");
  for (int i = 0; i < 3; i++)
    play(game, "add Red D%d --as card %s", i, details);
  play(game, "dummies Red --as card --count 6 --override");
  return game;
}

static void fill_in(VdHistory *game, const char *details)
{
  for (int i = 0; i < 3; i++)
    play(game, "edit Red:D%d --men %d %s", i, 4120 + 730 * i, details);
}

static void test_follow_the_real_cards(void)
{
  g_autoptr(VdHistory) game = new_army("");
  fill_in(game, "--nationality Saxon");
  for (int id = 4; id <= 9; id++) {
    g_assert_cmpstr(unit_of(game, id)->nationality, ==, "Saxon");
    g_assert_cmpint(unit_of(game, id)->men, >, 2000);
    g_assert_cmpint(unit_of(game, id)->men, <, 10000);
    for (int real = 1; real <= 3; real++)
      g_assert_cmpint(unit_of(game, id)->men, !=, unit_of(game, real)->men);
  }
}

static void test_allocated_before_the_army(void)
{
  g_autoptr(VdHistory) game = play_new("first");
  play(game, "dummies Red --as card --count 1 --override");
  play(game, "add Red Horse --as card --arm cavalry --waves 2,2");
  g_assert_cmpint(unit_of(game, 1)->arm, ==, VD_ARM_CAVALRY);
  g_assert_cmpint(unit_of(game, 1)->frontage, >, 0);
}

static void test_what_is_set_stays(void)
{
  g_autoptr(VdHistory) game = new_army("--waves 4,4");
  g_autoptr(VdUnit) neighbour = vd_unit_ref(unit_of(game, 5));
  play(game, "edit #4 --men 123 --quality regular --frontage 777");
  g_assert_true(vd_value_equal(unit_of(game, 5), neighbour));
  fill_in(game, "--nationality Saxon --quality veteran");
  g_assert_cmpint(unit_of(game, 4)->men, ==, 123);
  g_assert_cmpint(unit_of(game, 4)->frontage, ==, 777);
  g_assert_cmpint(unit_of(game, 4)->quality, ==, VD_QUALITY_REGULAR);
  g_assert_cmpstr(unit_of(game, 4)->nationality, ==, "Saxon");
  g_assert_cmpint(unit_of(game, 5)->quality, ==, VD_QUALITY_VETERAN);

  play(game, "edit #5 --arm artillery");
  g_assert_cmpint(unit_of(game, 5)->subunits, ==, 0);
  g_assert_cmpint(unit_of(game, 5)->batteries, >, 0);
  g_assert_cmpint(unit_of(game, 5)->men, <, 1000);
  play_refused(game, "edit Red:D0 --frontage 500", "sketch");
}

static void test_what_is_printed_stays(void)
{
  g_autoptr(VdHistory) game = new_army("--waves 4,4");
  play(game, "printed");
  g_autoptr(VdPiece) printed = vd_piece_ref(vd_game_piece(game->game, 4));
  fill_in(game, "--arm cavalry --waves 9 --arrives 4 --nationality Saxon");
  g_assert_cmpint(vd_game_piece(game->game, 4)->number, ==, printed->number);
  g_assert_cmpint(unit_of(game, 4)->arm, ==, VD_ARM_INFANTRY);
  g_assert_cmpint(unit_of(game, 4)->arrives, ==, 0);
  g_assert_cmpint(unit_of(game, 4)->frontage, ==, printed->unit->frontage);
  g_assert_cmpstr(unit_of(game, 4)->nationality, ==, "Saxon");
  g_assert_cmpint(unit_of(game, 4)->men, >, 0);
}

static void test_fixed_in_play(void)
{
  g_autoptr(VdHistory) game = new_army("");
  play(game, "next");
  fill_in(game, "--nationality Saxon");
  g_assert_null(unit_of(game, 4)->nationality);
  play(game, "add Red Extra --as card --dummy");
  g_assert_cmpint(play_piece(game, "Red:Extra")->unit->arrives, ==, 0);
}

static int count_arriving(const VdHistory *game, int turn)
{
  int count = 0;
  for (guint i = 0; i < game->game->pieces->len; i++)
    count += ((const VdPiece *)game->game->pieces->pdata[i])->unit->arrives == turn;
  return count;
}

static void test_dummies_come_with_a_delayed_piece(void)
{
  g_autoptr(VdHistory) game = play_new("along");
  for (int i = 0; i < 9; i++)
    play(game, "add Red M%d --as marker --arrives %d %s", i, i < 3 ? 0 : 3, i % 3 ? "--dummy" : "");
  play(game, "next");
  play(game, "edit Red:M3 --arrives 5");
  g_assert_cmpint(count_arriving(game, 3), ==, 3);
  g_assert_cmpint(count_arriving(game, 5), ==, 3);
  /* Those on the table stay there. */
  play(game, "edit Red:M0 --arrives 4");
  g_assert_cmpint(count_arriving(game, 0), ==, 2);
}

static void test_spare_numbers(void)
{
  for (int late = 0; late <= 3; late += 3) {
    g_autoptr(VdHistory) game = new_army("");
    for (int i = 0; i < late; i++)
      play(game, "add Red Late%d --as card --arrives 9", i);
    play(game, "next");
    play(game, "add Red New --as card");
    g_assert_cmpint(play_piece(game, "Red:New")->number, ==, VD_FIRST_SPARE);
    g_autoptr(GArray) spare = vd_game_list_spare_numbers(game->game, 1, 1);
    play(game, "add Red Newer --as card");
    g_assert_cmpint(play_piece(game, "Red:Newer")->number, ==, g_array_index(spare, int, 0));
  }
}

static void test_deal_again_in_play(void)
{
  g_autoptr(VdHistory) game = play_new("again");
  for (int i = 0; i < 8; i++)
    play(game, "add Red D%d --as card", i);
  play(game, "add Red Soon --as card --arrives 3");
  play(game, "add Red Later --as card --arrives 5");
  play(game, "next");
  play(game, "add Red New --as card");
  g_autoptr(VdRuling) delay =
      vd_ruling_new(play(game, "edit Red:Soon --arrives 7"), vd_game_scale(game->game));
  g_assert_cmpuint(delay->warnings->len, ==, 1);

  g_autoptr(VdGame) before = vd_game_ref(game->game);
  play(game, "deal --again");
  assert_said(game, NULL, "");
  for (guint i = 0; i < before->pieces->len; i++) {
    const VdPiece *piece = before->pieces->pdata[i];
    if (vd_game_is_present(before, piece))
      g_assert_cmpint(vd_game_piece(game->game, piece->id)->number, ==, piece->number);
  }
  g_assert_cmpint(play_piece(game, "Red:Later")->number, ==, 9);
  g_assert_cmpint(play_piece(game, "Red:Soon")->number, ==, 10);
}

static void test_all_27_dummies(void)
{
  g_autoptr(VdHistory) game = play_new("set");
  play(game, "set numbering=set-of-40");
  for (int i = 0; i < 13; i++)
    play(game, "add Red U%d --as marker", i);
  play(game, "dummies Red --as marker");
  g_assert_cmpuint(game->game->pieces->len, ==, 13 + 26);
  g_assert_null(
      vd_record_find(play(game, "dummies Red --as marker --count 27"), VD_EVENT_OVERRIDE));
  play(game, "deal");
  g_assert_cmpuint(game->game->pieces->len, ==, 40);
  play_refused(game, "dummies Red --as marker --count 28 --override", "27");
}

static void test_counts_outlast_a_component(void)
{
  g_autoptr(VdHistory) game = play_new("counts");
  play(game, "add Red Foy --as card --subunits 2 --batteries 1");
  play(game, "edit Red:Foy --waves 1");
  play(game, "add Red Reille --as card --subunits 2 --batteries 1 --waves 1");
  for (int id = 1; id <= 2; id++) {
    g_assert_cmpint(vd_unit_count_subunits(unit_of(game, id)), ==, 2);
    g_assert_cmpint(vd_unit_count_batteries(unit_of(game, id)), ==, 1);
  }
  play(game, "add Red Kellermann --as card --batteries 1 --waves 4,3");
  g_assert_cmpint(vd_unit_count_subunits(unit_of(game, 3)), ==, 7);
  g_assert_cmpint(vd_unit_count_batteries(unit_of(game, 3)), ==, 1);
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/stories/follow", test_follow_the_real_cards);
  g_test_add_func("/stories/allocated-first", test_allocated_before_the_army);
  g_test_add_func("/stories/set-by-hand", test_what_is_set_stays);
  g_test_add_func("/stories/printed", test_what_is_printed_stays);
  g_test_add_func("/stories/in-play", test_fixed_in_play);
  g_test_add_func("/stories/delayed", test_dummies_come_with_a_delayed_piece);
  g_test_add_func("/stories/spare-numbers", test_spare_numbers);
  g_test_add_func("/stories/deal-again-in-play", test_deal_again_in_play);
  g_test_add_func("/stories/27-dummies", test_all_27_dummies);
  g_test_add_func("/stories/counts", test_counts_outlast_a_component);
  return g_test_run();
}
