#include "support/saved.h"

#include "game/knowledge/vd-agenda.h"
#include "game/verify/vd-verify.h"

/* What happens between a scout's declaration and the end of the round. */

static VdHistory *patrol(const char *seed)
{
  VdHistory *game = play_new(seed);
  play(game, "add Red Tanks --as hidden --arm vehicles --mobility tracked");
  play(game, "add Red Foot --as hidden --area Camp");
  play(game, "add Red Rangers --as hidden --quality veteran");
  play(game, "add Blue Rifles --as hidden --stands 4 --area Wood");
  play(game, "add Blue Panzers --as hidden --arm vehicles --stands 3 --area Quarry");
  play(game, "seal");
  return game;
}

static void assert_verifies(const VdHistory *game)
{
  g_autoptr(VdVerdict) verdict = vd_verify(game, game->game->seal, NULL);
  g_assert_true(vd_verdict_holds(verdict));
}

static void assert_never_told(const VdHistory *game, const char *words)
{
  g_autofree char *told = play_said(game, "Red");
  assert_lacks(told, words);
}

static void test_s4_finds_who_came(void)
{
  g_autoptr(VdHistory) game = patrol("came");
  play(game, "scout Red:Foot --area Crossroads --die 9");
  play(game, "relocate Blue:Rifles Crossroads");
  play(game, "end-round");
  assert_never_told(game, "empty");
  assert_state(game, "Blue:Rifles", "figures");
  assert_verifies(game);
}

static void test_s4_misses_who_left(void)
{
  g_autoptr(VdHistory) game = patrol("left");
  play(game, "scout Red:Foot --area Wood --die 5");
  play(game, "relocate Blue:Rifles Quarry");
  play(game, "end-round");
  assert_said(game, "Red", "Word from Foot: Wood is empty.");
  assert_verifies(game);
}

static void test_s4_agenda_follows(void)
{
  g_autoptr(VdHistory) game = patrol("agenda");
  play(game, "scout Red:Foot --area Crossroads --die 9");
  play(game, "relocate Blue:Panzers Crossroads");
  g_autoptr(GPtrArray) agenda = vd_agenda_list(game, VD_UMPIRE);
  assert_contains(((const VdAgendaItem *)agenda->pdata[0])->detail, "3 stands of vehicles");
}

static void test_s4_edits_stand(void)
{
  g_autoptr(VdHistory) game = patrol("edits");
  play(game, "scout Red:Foot --area Farm --die 1");
  play(game, "report 1 --result placed");
  play(game, "scout Red:Rangers --area Wood --die 10");
  play(game, "report 2 --story '7 cavalry'");
  play(game, "relocate Blue:Rifles Farm");
  play(game, "end-round");
  assert_state(game, "Blue:Rifles", "figures");
  assert_says(game, "Red", "7 stands of cavalry");
  assert_working(game, "has changed since you rewrote");
  assert_verifies(game);
}

/* S11: the lie must still be one. */
static void test_s4_false_report_follows(void)
{
  g_autoptr(VdHistory) game = patrol("lie");
  for (int round = 0; round < 20; round++) {
    play(game, "relocate Blue:Rifles Farm");
    play(game, "scout Red:Foot --area Farm --die 10");
    play(game, "relocate Blue:Rifles Wood");
    play(game, "end-round");
    assert_never_told(game, "empty");
  }
}

static void test_s1_no_move_after_scouting(void)
{
  static const char *const LINES[] = {"move Red:Foot --terrain woods", "relocate Red:Foot Farm",
                                      "hide Red:Foot --area Farm", "scout Red:Foot --area Farm"};
  g_autoptr(VdHistory) game = patrol("s1");
  play(game, "reveal Red:Foot");
  play(game, "scout Red:Foot --area Wood --die 1");
  for (gsize i = 0; i < G_N_ELEMENTS(LINES); i++) {
    play_refused(game, LINES[i], "ended the activation");
    g_assert_nonnull(vd_record_find(play(game, "%s --override", LINES[i]), VD_EVENT_OVERRIDE));
    play_undo(game);
  }
  play(game, "end-round");
  play(game, "%s", LINES[0]);
}

/* In either order, for listed and for typed stands, and whether the other report is true or not. */
static void test_two_scouts(void)
{
  for (int variant = 0; variant < 8; variant++) {
    const char *contents = variant & 1 ? "--contents '4 infantry'" : "";
    const int dice[] = {8, variant & 2 ? 10 : 5};
    const int first = (variant & 4) != 0;
    g_autoptr(VdHistory) game = patrol("two");
    play(game, "scout Red:Foot --area Wood --die %d %s", dice[first], contents);
    play(game, "scout Red:Rangers --area Wood --die %d %s", dice[!first], contents);
    play(game, "end-round");
    assert_never_told(game, "not spotted");
    assert_says(game, "Red", "Foot: the enemy was spotted in Wood.");
    assert_says(game, "Red", "Rangers: the enemy was spotted in Wood.");
    assert_says(game, NULL, "4 stands of infantry");
    assert_verifies(game);
  }
}

static void test_two_scouts_see_different_types(void)
{
  g_autoptr(VdHistory) game = patrol("types");
  play(game, "relocate Blue:Panzers Wood");
  play(game, "scout Red:Foot --area Wood --die 4");
  play(game, "scout Red:Tanks --area Wood --die 6");
  play(game, "end-round");
  assert_state(game, "Blue:Panzers", "figures");
  assert_state(game, "Blue:Rifles", "hidden");
  assert_says(game, "Red", "of infantry");
  assert_never_told(game, "of vehicles");
}

static void test_verify_lists_who_was_typed_away(void)
{
  g_autoptr(VdHistory) game = patrol("typed");
  play(game, "scout Red:Foot --area Farm --contents none");
  play(game, "relocate Blue:Rifles Farm");
  play(game, "scout Red:Rangers --area Quarry --contents none");
  play(game, "end-round");
  g_autoptr(VdVerdict) verdict = vd_verify(game, game->game->seal, NULL);
  const GPtrArray *remarks = verdict->remarks[VD_REMARK_OVERRIDE];
  g_assert_cmpuint(remarks->len, ==, 2);
  assert_contains(((const VdRemark *)remarks->pdata[0])->text, "Quarry");
  assert_contains(((const VdRemark *)remarks->pdata[1])->text, "Farm");
}

/* Version 1.1.0 wrote this file. Its four reports wait: plain, typed, overridden and rewritten. */
static void test_format_1_round(void)
{
  g_autofree char *path = g_test_build_filename(G_TEST_DIST, "game", "open-round.vedette", NULL);
  g_autofree char *text = saved_read(path);
  g_autoptr(VdHistory) game = saved_parse(text, NULL);
  play(game, "relocate Blue:Rifles Farm");
  play(game, "relocate Blue:Guns Mill");
  play(game, "end-round");
  assert_state(game, "Blue:Rifles", "figures");
  assert_says(game, "Red", "Quarry is empty");
  assert_state(game, "Blue:Panzers", "hidden");
  assert_state(game, "Blue:Guns", "figures");
  assert_says(game, "Red", "7 stands of cavalry");
  assert_verifies(game);
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/end-of-round/S4/finds-who-came", test_s4_finds_who_came);
  g_test_add_func("/end-of-round/S4/misses-who-left", test_s4_misses_who_left);
  g_test_add_func("/end-of-round/S4/agenda-follows", test_s4_agenda_follows);
  g_test_add_func("/end-of-round/S4/edits-stand", test_s4_edits_stand);
  g_test_add_func("/end-of-round/S4/false-report-follows", test_s4_false_report_follows);
  g_test_add_func("/end-of-round/S1/no-move-after-scouting", test_s1_no_move_after_scouting);
  g_test_add_func("/end-of-round/two-scouts", test_two_scouts);
  g_test_add_func("/end-of-round/two-scouts-see-different-types",
                  test_two_scouts_see_different_types);
  g_test_add_func("/end-of-round/verify-lists-who-was-typed-away",
                  test_verify_lists_who_was_typed_away);
  g_test_add_func("/end-of-round/format-1-round", test_format_1_round);
  return g_test_run();
}
