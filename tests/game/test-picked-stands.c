#include "support/saved.h"

#include "game/knowledge/vd-project.h"
#include "game/verify/vd-verify.h"

/* S4: the umpire picks the stands that are in the scouted area. */

static VdHistory *patrol(int rifles)
{
  VdHistory *game = play_new("picks");
  play(game, "add Red Foot --as hidden");
  play(game, "add Red Rangers --as hidden");
  play(game, "add Blue Rifles --as hidden --stands %d --area Wood", rifles);
  play(game, "add Blue Panzers --as hidden --arm vehicles --stands 3 --area Quarry");
  play(game, "add Blue Guns --as hidden --arm artillery --stands 2 --area Farm");
  return game;
}

static int hidden(const VdHistory *game, const char *name)
{
  return vd_piece_count_hidden(play_piece(game, name));
}

static void test_only_those_found_are_placed(void)
{
  g_autoptr(VdHistory) game = patrol(5);
  play(game, "scout Red:Foot --area Farm --die 8 --pick Blue:Rifles=2 Blue:Panzers");
  play(game, "end-round");
  assert_says(game, NULL, "Place Rifles in Farm: 2 stands of infantry.");
  assert_says(game, NULL, "Place Panzers in Farm: 3 stands of vehicles.");
  g_assert_cmpint(hidden(game, "Blue:Rifles"), ==, 3);
  g_assert_cmpint(hidden(game, "Blue:Panzers"), ==, 0);
  assert_state(game, "Blue:Guns", "hidden");

  g_autofree char *text = saved_text(game);
  g_autoptr(VdHistory) reopened = saved_parse(text, NULL);
  play(reopened, "scout Red:Foot --area Wood --die 8");
  play(reopened, "end-round");
  assert_says(reopened, NULL, "Place Rifles in Wood: 3 stands of infantry.");
  g_assert_cmpint(hidden(reopened, "Blue:Rifles"), ==, 0);
}

static void test_the_rest(void)
{
  g_autoptr(VdHistory) game = patrol(5);
  play(game, "scout Red:Foot --area Wood --die 8 --pick Blue:Rifles=2");
  play(game, "end-round");
  play(game, "stands Blue:Rifles 4");
  g_assert_cmpint(hidden(game, "Blue:Rifles"), ==, 3);
  play(game, "reveal Blue:Rifles");
  assert_says(game, NULL, "3 stands of infantry");
  play_refused(game, "reveal Blue:Rifles", "already");
  play_undo(game);
  play(game, "hide Blue:Rifles");
  g_assert_cmpint(hidden(game, "Blue:Rifles"), ==, 4);
}

/* G9: nothing shows that there are more, or where. */
static void test_no_tell(void)
{
  g_autoptr(VdHistory) part = patrol(5);
  g_autoptr(VdHistory) whole = patrol(2);
  play(whole, "edit Blue:Rifles --area Lane");
  VdView *views[2];
  for (int i = 0; i < 2; i++) {
    VdHistory *game = i == 0 ? part : whole;
    play(game, "scout Red:Foot --area Lane --die 8 %s", i == 0 ? "--pick Blue:Rifles=2" : "");
    play(game, "end-round");
    play(game, "scout Red:Foot --area Lane --die 5");
    play(game, "end-round");
    views[i] = vd_game_project(game->game, game->done, (VdWho){1});
  }
  g_assert_true(vd_value_equal(views[0], views[1]));
  vd_view_unref(views[0]);
  vd_view_unref(views[1]);
}

static void test_read_when_the_round_ends(void)
{
  g_autoptr(VdHistory) game = patrol(5);
  play(game, "scout Red:Foot --area Lane --die 8 --pick Blue:Rifles=2");
  play(game, "relocate Blue:Rifles Quarry");
  play(game, "relocate Blue:Guns Lane");
  play(game, "end-round");
  assert_state(game, "Blue:Rifles", "hidden");
  assert_state(game, "Blue:Guns", "figures");
}

/* The one stand that is not placed is vague: 1 to 1. */
static void test_two_scouts(void)
{
  g_autoptr(VdHistory) game = patrol(3);
  play(game, "scout Red:Rangers --area Wood --die 5");
  play(game, "scout Red:Foot --area Wood --die 8 --pick Blue:Rifles=2");
  play(game, "end-round");
  assert_says(game, "Red", "spotted in Wood. Also there: about 1 stand of infantry.");
}

static void test_refusals(void)
{
  g_autoptr(VdHistory) game = patrol(5);
  play_refused(game, "scout Red:Foot --area Lane --pick Blue:Rifles=6", "only 5");
  play_refused(game, "scout Red:Foot --area Lane --pick Blue:Rifles=x", "x");
  play_refused(game, "scout Red:Foot --area Lane --pick Red:Rangers", "same side");
  play_refused(game, "scout Red:Foot --area Lane --pick Blue:Guns Blue:Guns=1", "twice");
  play_refused(game, "scout Red:Foot --area Lane --pick Blue:Guns --contents none", "Either");
}

static void test_verify_lists_them(void)
{
  g_autoptr(VdHistory) game = patrol(5);
  play(game, "seal");
  play(game, "scout Red:Foot --area Farm --pick Blue:Rifles=2");
  play(game, "end-round");
  g_autoptr(VdVerdict) verdict = vd_verify(game, game->game->seal, NULL);
  g_assert_true(vd_verdict_holds(verdict));
  const GPtrArray *remarks = verdict->remarks[VD_REMARK_OVERRIDE];
  g_assert_cmpuint(remarks->len, ==, 2);
  assert_contains(((const VdRemark *)remarks->pdata[0])->text, "Rifles (Wood): 2 of 5");
  assert_contains(((const VdRemark *)remarks->pdata[1])->text, "Guns (Farm): 0 of 2");
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/picked-stands/only-those-found-are-placed", test_only_those_found_are_placed);
  g_test_add_func("/picked-stands/the-rest", test_the_rest);
  g_test_add_func("/picked-stands/no-tell", test_no_tell);
  g_test_add_func("/picked-stands/read-when-the-round-ends", test_read_when_the_round_ends);
  g_test_add_func("/picked-stands/two-scouts", test_two_scouts);
  g_test_add_func("/picked-stands/refusals", test_refusals);
  g_test_add_func("/picked-stands/verify-lists-them", test_verify_lists_them);
  return g_test_run();
}
