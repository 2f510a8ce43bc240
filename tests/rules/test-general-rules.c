#include "access/vd-permissions.h"
#include "support/play.h"

#include "game/history/vd-ruling.h"
#include "game/knowledge/vd-project.h"

static VdHistory *with_cards(const char *seed, int count)
{
  VdHistory *game = play_new(seed);
  for (int i = 0; i < count; i++)
    play(game, "add Red U%d --as card", i);
  play(game, "add Blue Enemy --as card");
  return game;
}

static void assert_no_gaps(const VdHistory *game, int count)
{
  g_autoptr(GPtrArray) pieces = vd_game_list_pieces(game->game, 1);
  for (int i = 0; i < count; i++)
    g_assert_cmpint(((const VdPiece *)pieces->pdata[i])->number, ==, i + 1);
}

static void test_g2_bare_number_follows_the_tape(void)
{
  g_autoptr(VdHistory) game = with_cards("g2", 1);
  play(game, "set tape=cm ground-scale=100");
  play(game, "sight Red:U0 --distance 50,8");
  assert_state(game, "Red:U0", "open");
  assert_working(game, "2000 yd (50.8 cm)");
  play_undo(game);
  play(game, "sight Red:U0 --distance 50.9");
  assert_state(game, "Red:U0", "covered");
  play_refused(game, "sight Red:U0 --distance -4", "negative");
}

static void test_g3_turns(void)
{
  g_autoptr(VdHistory) game = play_new("g3");
  g_assert_cmpint(game->game->turn, ==, 0);
  play(game, "next");
  assert_said(game, NULL, "Turn 1, 08:00.");
  play(game, "next");
  play(game, "next");
  assert_said(game, NULL, "Turn 3, 08:30.");
  play(game, "set start-time=05:10 turn-minutes=20");
  play(game, "next");
  assert_said(game, NULL, "Turn 4, 06:10.");
}

static void test_g4_log_keeps_the_working(void)
{
  g_autoptr(VdHistory) game = with_cards("g4", 1);
  play(game, "side Red --skill Good --corps 3");
  play_refused(game, "dummies Red --as card --die 11", "1 to 10");
  play(game, "dummies Red --as card --die 0 --count 9 --override");
  assert_working(game, "Die: 10, typed.");
  assert_working(game, "Good (B): +2");
  assert_working(game, "Modified roll 12, in the row 12 to 14.");
  assert_working(game, "Overridden: 9 dummies taken in place of the 4 allowed.");
}

static void test_g4_undone_action_repeats_its_die(void)
{
  g_autoptr(VdHistory) game = play_new("repeat");
  play(game, "add Red A --as hidden");
  play(game, "add Red B --as hidden");
  guint faces = 0;
  for (int turn = 0; turn < 20; turn++) {
    const int die = vd_record_find(play(game, "scout Red:A --area Wood"), VD_EVENT_ROLL)->die;
    play_undo(game);
    play(game, "scout Red:B --area Farm");
    play(game, "move Red:A --terrain woods");
    g_assert_cmpint(vd_record_find(play(game, "scout Red:A --area Farm"), VD_EVENT_ROLL)->die, ==,
                    die);
    faces |= 1U << die;
    play(game, "next");
  }
  g_assert_cmpuint(faces & (faces - 1), !=, 0);
}

static void test_g5_sides_and_players(void)
{
  g_autoptr(VdHistory) game = play_new("g5");
  for (int i = 3; i <= 8; i++)
    play(game, "side S%d", i);
  play_refused(game, "side Ninth", "at most 8");
  play(game, "player Red Lee");
  play_refused(game, "player Blue LEE", "already");
  play_refused(game, "player Blue red", "already");
  play(game, "add Red A --as card --player lee");
  play_refused(game, "add Blue B --as card --player Lee", "another side");
  g_assert_cmpstr(vd_game_player(game->game, play_piece(game, "Red:A")->player)->name, ==, "Lee");
  play(game, "player Red Lee --remove");
  g_assert_cmpint(play_piece(game, "Red:A")->player, ==, 0);
  play_refused(game, "sight Red:A --distance 10", "more than one enemy");

  g_autoptr(VdHistory) alone = play_new("g5");
  play(alone, "remove-side Blue");
  play_refused(alone, "next", "two sides");
}

static void test_g6_deal_mixes_without_gaps(void)
{
  guint numbers_of_dummy = 0;
  for (int seed = 0; seed < 60; seed++) {
    g_autofree char *text = g_strdup_printf("deal-%d", seed);
    g_autoptr(VdHistory) game = with_cards(text, 3);
    play(game, "add Red Late --as card --arrives 4");
    play(game, "add Red Soon --as card --arrives 2");
    play(game, "add Red Decoy --as card --dummy");
    play(game, "add Red Lurker --as hidden");
    play(game, "deal");
    assert_no_gaps(game, 6);
    g_assert_cmpint(play_piece(game, "Red:Soon")->number, ==, 5);
    g_assert_cmpint(play_piece(game, "Red:Late")->number, ==, 6);
    g_assert_cmpint(play_piece(game, "Red:Lurker")->number, ==, 0);
    numbers_of_dummy |= 1U << play_piece(game, "Red:Decoy")->number;
  }
  g_assert_cmphex(numbers_of_dummy, ==, 0x1e);
}

static void test_g6_change_undoes_the_deal_until_printed(void)
{
  g_autoptr(VdHistory) game = with_cards("g6", 5);
  play(game, "deal");
  play(game, "add Red Lurker --as hidden");
  assert_no_gaps(game, 5);
  play(game, "remove Red:U4");
  g_assert_cmpint(play_piece(game, "Red:U0")->number, ==, 0);
  g_assert_cmpint(play_piece(game, "Blue:Enemy")->number, ==, 1);

  play(game, "printed --side Red");
  const int number = play_piece(game, "Red:U0")->number;
  g_autoptr(VdRuling) ruling =
      vd_ruling_new(play(game, "add Red New --as card"), vd_game_scale(game->game));
  g_assert_cmpint(play_piece(game, "Red:U0")->number, ==, number);
  g_assert_cmpint(play_piece(game, "Red:New")->number, ==, 901);
  g_assert_cmpuint(ruling->warnings->len, ==, 1);
  assert_contains(ruling->warnings->pdata[0], "fresh deal");

  play(game, "remove Red:2");
  play(game, "deal --again");
  assert_no_gaps(game, 4);
  assert_working(game, "Print them again");
}

static void test_g6_number_by_hand(void)
{
  g_autoptr(VdHistory) game = with_cards("hand", 4);
  play(game, "number Red:U2 3");
  play(game, "deal");
  play(game, "deal --again");
  g_assert_cmpint(play_piece(game, "Red:U2")->number, ==, 3);
  assert_no_gaps(game, 4);
  play(game, "number Red:3 1");
  g_assert_cmpstr(play_piece(game, "Red:1")->unit->name, ==, "U2");
  assert_no_gaps(game, 4);
}

static guint seen_of_red(const VdHistory *game)
{
  g_autoptr(VdView) view = vd_game_project(game->game, game->done, (VdWho){2});
  return ((const VdSeenSide *)view->sides->pdata[0])->pieces->len;
}

static void test_g7_reinforcements(void)
{
  g_autoptr(VdHistory) game = with_cards("g7", 1);
  play(game, "add Red Late --as card --arrives 2");
  play(game, "add Red Lurker --as hidden --arrives 2");
  play(game, "next");
  g_assert_cmpuint(seen_of_red(game), ==, 1);
  play_refused(game, "tick Red:Late", "until turn 2");
  play(game, "next");
  assert_said(game, NULL, "Turn 2, 08:15.\nRed 2 arrives.");
  assert_said(game, "Red", "Now arriving: Lurker.");
  g_assert_cmpuint(seen_of_red(game), ==, 2);
}

static void test_g8_reports_are_private(void)
{
  g_autoptr(VdHistory) game = play_new("g8");
  play(game, "player Red Lee");
  play(game, "player Red Hill");
  play(game, "note Hush --to Lee");
  const VdWho readers[] = {{1, 1}, {1, 0}, {1, 2}, {2, 0}, {0, 0}};
  for (gsize i = 0; i < G_N_ELEMENTS(readers); i++) {
    g_autoptr(VdView) view = vd_game_project(game->game, game->done, readers[i]);
    g_assert_cmpuint(view->reports->len, ==, i < 2);
  }
}

static void test_pieces_are_named(void)
{
  g_autoptr(VdHistory) game = play_new("names");
  play(game, "add Red Artillery --as card --superior Hill");
  play(game, "add Red Artillery --as card --superior Ewell");
  play(game, "add Red 'Horse & {name}: %%s' --as card");
  play_refused(game, "tick red:artillery", "Ewell/Artillery");
  play_refused(game, "tick Red:Nobody", "Nobody");
  play_refused(game, "tick Green:1", "Red, Blue");
  play(game, "tick RED:ewell/artillery");
  play(game, "reveal 'red:horse & {name}: %%s'");
  assert_says(game, NULL, ": Horse & {name}: %s.");
}

static void test_settings(void)
{
  g_autoptr(VdHistory) game = with_cards("settings", 1);
  play_refused(game, "set night=perhaps", "no, yes");
  play_refused(game, "set nite=yes", "no option");
  play_refused(game, "set cards=no", "roster has pieces");
  play_refused(game, "table scouting '..3: failed' '5..: placed'", "gap: no row takes a roll of 4");
  play_refused(game, "table scouting '..4: failed' '4..: placed'", "overlap");
  play_refused(game, "table scouting '1..4: failed' '5..: placed'", "gap");
  play_refused(game, "table scouting '..4: false' '5..: placed'", "cannot stand");
  play_refused(game, "table quality 'green: 9 -1'", "regular");
  play_refused(game, "table movement '..: full'", "not a distance");

  play(game, "table scouting '..4: failed' '5..: placed'");
  play(game, "set title=Kept night=yes camouflage=-4 day-range=36");
  play(game, "reset");
  g_autoptr(VdTable) standard = vd_table_new_standard(VD_TABLE_SCOUTING);
  g_assert_true(vd_value_equal(standard, game->game->tables->pdata[VD_TABLE_SCOUTING]));
  g_assert_cmpint(game->game->options->camouflage, ==, -2);
  g_assert_cmpint(game->game->options->day_range.milli, <, 0);
  g_assert_cmpstr(game->game->options->title, ==, "Kept");
}

static void test_correction_leaves_later_play(void)
{
  g_autoptr(VdHistory) game = with_cards("correct", 1);
  play(game, "tick Red:1 --count 5");
  play(game, "reveal Red:1");
  play(game, "next");
  play(game, "correct Red:1 --ticks 3");
  g_assert_cmpint(g_array_index(play_piece(game, "Red:1")->hits, int, 0), ==, 3);
  play(game, "correct Red:1 --state open");
  g_assert_null(play_piece(game, "Red:1")->hits);
  g_assert_cmpint(game->game->turn, ==, 1);
  play_refused(game, "correct Red:1 --state dust", "cannot be");
}

static void test_rematch_is_without_an_umpire_too(void)
{
  g_autoptr(VdHistory) game = with_cards("rematch", 1);
  play(game, "set umpire=no");
  play(game, "next");
  play(game, "set umpire=yes");
  g_autoptr(VdHistory) again = vd_history_play_again(game);
  g_assert_false(again->game->options->umpire);
}

static gboolean allowed_to_blue(const VdHistory *game, const char *line)
{
  g_auto(VdAsker) blue = vd_access_asker(game->game, vd_actor_of((VdWho){2}));
  g_autoptr(VdRequest) request = play_request(blue.game, line, NULL);
  return request != NULL && vd_access_admit(game->game, blue.actor, request, NULL);
}

static void test_player_has_no_umpires_powers(void)
{
  g_autoptr(VdHistory) game = with_cards("actor", 1);
  play(game, "add Blue Scouts --as hidden");
  play(game, "set umpire=no");
  play(game, "next");
  static const char *const DENIED[] = {"tick Red:U0",
                                       "reveal Red:1",
                                       "edit Red:1 --name X",
                                       "set umpire=yes",
                                       "correct Blue:1 --ticks 2",
                                       "scout Blue:Scouts --area W --die 8",
                                       "add Blue More --as card"};
  for (gsize i = 0; i < G_N_ELEMENTS(DENIED); i++)
    g_assert_false(allowed_to_blue(game, DENIED[i]));
  g_assert_true(allowed_to_blue(game, "tick Red:1"));
  g_assert_true(allowed_to_blue(game, "scout Blue:Scouts --area W"));
}

static void test_player_records_losses(void)
{
  g_autoptr(VdHistory) game = with_cards("losses", 1);
  play(game, "add Blue Guard --as card");
  play(game, "add Blue Scouts --as hidden --stands 3");
  play(game, "add Red Tanks --as hidden --stands 3");
  play(game, "set umpire=no");
  play(game, "reveal Red:Tanks");
  static const char *const DENIED[] = {
      "edit Blue:Scouts --stands 4",
      "edit Blue:Scouts --stands 2 --camouflaged",
      "stands Blue:Scouts 4",
      "stands Red:Tanks 2",
      "edit Red:Tanks --stands 2",
      "correct Red:Tanks --state removed",
      "correct Blue:Scouts --state figures",
      "correct Blue:Guard --state removed",
  };
  for (gsize i = 0; i < G_N_ELEMENTS(DENIED); i++)
    g_assert_false(allowed_to_blue(game, DENIED[i]));
  g_assert_true(allowed_to_blue(game, "stands Blue:Scouts 2"));
  g_assert_true(allowed_to_blue(game, "dig Blue:Scouts"));
  g_assert_true(allowed_to_blue(game, "stands Blue:Scouts 0"));
}

static void test_play_waits_for_every_side(void)
{
  g_autoptr(VdHistory) game = play_new("waits");
  play(game, "set umpire=no areas=Wood");
  play(game, "add Blue Scouts --as hidden");
  g_assert_false(allowed_to_blue(game, "seal"));
  g_assert_false(allowed_to_blue(game, "next"));
  play(game, "add Red Tanks --as hidden");
  g_assert_true(allowed_to_blue(game, "seal"));
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/general-rules/G2/bare-number-follows-the-tape",
                  test_g2_bare_number_follows_the_tape);
  g_test_add_func("/general-rules/G3/turns", test_g3_turns);
  g_test_add_func("/general-rules/G4/log-keeps-the-working", test_g4_log_keeps_the_working);
  g_test_add_func("/general-rules/G4/undone-action-repeats-its-die",
                  test_g4_undone_action_repeats_its_die);
  g_test_add_func("/general-rules/G5/sides-and-players", test_g5_sides_and_players);
  g_test_add_func("/general-rules/G6/deal-mixes-without-gaps", test_g6_deal_mixes_without_gaps);
  g_test_add_func("/general-rules/G6/change-undoes-the-deal-until-printed",
                  test_g6_change_undoes_the_deal_until_printed);
  g_test_add_func("/general-rules/G6/number-by-hand", test_g6_number_by_hand);
  g_test_add_func("/general-rules/G7/reinforcements", test_g7_reinforcements);
  g_test_add_func("/general-rules/G8/reports-are-private", test_g8_reports_are_private);
  g_test_add_func("/general-rules/pieces-are-named", test_pieces_are_named);
  g_test_add_func("/general-rules/settings", test_settings);
  g_test_add_func("/general-rules/correction-leaves-later-play", test_correction_leaves_later_play);
  g_test_add_func("/general-rules/rematch-is-without-an-umpire-too",
                  test_rematch_is_without_an_umpire_too);
  g_test_add_func("/general-rules/player-has-no-umpires-powers", test_player_has_no_umpires_powers);
  g_test_add_func("/general-rules/player-records-losses", test_player_records_losses);
  g_test_add_func("/general-rules/play-waits-for-every-side", test_play_waits_for_every_side);
  return g_test_run();
}
