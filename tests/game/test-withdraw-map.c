#include "game/map/vd-footprints.h"
#include "support/mapped.h"
#include "support/withdrawing.h"

/* Withdrawing and undoing, where later play has used the map, a table or a player's writing. */

static VdHistory *new_game(void)
{
  VdHistory *history = mapped_new("withdraw");
  mapped_add(history, "Red A --as marker", "10,10");
  mapped_add(history, "Blue B --as marker", "70,10");
  mapped_add(history, "Red Guard --as card --waves 3,2", "5,40");
  mapped_add(history, "Blue Line --as card --waves 3,2", "68,40");
  play(history, "ground Copse --kind woods --outline '30,20 34,20 34,24'");
  play(history, "ground Ridge --kind hill --outline '30,30 34,30 34,34'");
  play(history, "define Weather --dice d6 --row '..3: Dry' '4..: Rain'");
  play(history, "next");
  return history;
}

static void test_later_play_depends(void)
{
  static const struct {
    const char *before, *ruling, *later, *reason;
  } CASES[] = {
      {"map --remove", "map --size 72x48", "position Red:A --at 5,5", "on the map"},
      {"map --remove", "map --size 72x48", "position --commander Red --at 5,5", "on the map"},
      {NULL, "map --size 96x48", "position Red:A --at 90,5", "on the map"},
      {NULL, "position Blue:B --at 40,10", "map --size 60x48", "on the map"},
      {NULL, "map --remove", "set tape=cm", "another tape"},
      {"map --remove", "set tape=cm", "map --size 180x120", "another tape"},
      {NULL, "ground Copse --outline '0,0 4,0 4,4'", "ground Copse --rename Wood", "same ground"},
      {NULL, "ground Farm --kind town --outline '0,0 4,0 4,4'", "ground Farm --rename Mill",
       "same ground"},
      {NULL, "ground Ridge --remove", "ground --kind road --outline '0,0 9,9'", "same ground"},
      {NULL, "ground Copse --remove", "ground Ridge --rename Copse", "same ground"},
      {NULL, "define Weather --modifier Fog=1", "define Weather --rename Sky", "same table"},
      {NULL, "define Mud --dice d6 --row '1..: Deep'", "define Mud --modifier Wet=1", "same table"},
      {NULL, "player Red Carl", "courier --to Carl --distance 2turns", "player who was added"},
      {NULL, "player Red Carl", "note Hello --to Carl", "player who was added"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
    g_test_message("%s, then %s", CASES[i].ruling, CASES[i].later);
    g_autoptr(VdHistory) history = new_game();
    if (CASES[i].before != NULL)
      play(history, "%s", CASES[i].before);
    g_autoptr(VdGame) before = vd_game_ref(history->game);
    const guint first = ruling(history, CASES[i].ruling);
    const guint later = ruling(history, CASES[i].later);
    withdraw_refused(history, first, CASES[i].reason);
    withdraw(history, later);
    withdraw(history, first);
    g_assert_true(vd_value_equal(history->game->map, before->map));
    g_assert_true(vd_value_lists_equal(history->game->own_tables, before->own_tables));
  }
}

/* Turning a piece, or missing it in a photograph, says nothing of where it stands. */
static void test_place_that_was_left_alone(void)
{
  g_autoptr(VdHistory) history = new_game();
  const guint move = ruling(history, "position Red:A --at 15,15");
  play(history, "position Red:A --facing 90");
  play(history, "position Red:A --old");
  withdraw(history, move);
  assert_at(history, "Red:A", 10, 10);
  g_assert_cmpint(play_piece(history, "Red:A")->pose->facing, ==, 90);
  g_assert_true(play_piece(history, "Red:A")->old);

  play(history, "position Red:A --off");
  const guint put = ruling(history, "position Red:A --at 15,15");
  play(history, "position Red:A --old");
  withdraw(history, put);
  g_assert_null(play_piece(history, "Red:A")->pose);
}

static void test_umpires_word_comes_back(void)
{
  static const char *const SLIPS[] = {"position Red:A --at 11,10", "ground Copse --remove",
                                      "map --remove", "sweep Red:A --with Blue:B,skip --only"};
  for (gsize i = 0; i < G_N_ELEMENTS(SLIPS); i++) {
    g_autoptr(VdHistory) history = new_game();
    play(history, "sweep Red:A --with Blue:B,blocked --only");
    g_autofree char *due = mapped_due(history);
    assert_lacks(due, "A-B");
    g_autoptr(VdGame) before = vd_game_ref(history->game);
    withdraw(history, ruling(history, SLIPS[i]));
    assert_due(history, due);
    g_assert_true(vd_value_lists_equal(history->game->lines, before->lines));
  }
}

/* Undo frees the piece's id, and a writing outlives undo. */
static void test_plot_of_a_piece_that_was_undone(void)
{
  g_autoptr(VdHistory) history = new_game();
  play(history, "detach Red:Guard --part 1");
  const int id = history->game->last_piece;
  play(history, "plot #%d --at 30,30", id);
  play_undo(history);
  play(history, "detach Blue:Line --part 1");
  g_assert_null(vd_piece_plot(history->game, vd_game_piece(history->game, id)));
  play(history, "plot #%d --at 60,30", id);
  g_assert_nonnull(vd_piece_plot(history->game, vd_game_piece(history->game, id)));
}

static void test_dispatch_to_a_player_who_was_undone(void)
{
  g_autoptr(VdHistory) history = new_game();
  play(history, "player Red Carl");
  play(history, "dispatch --from Red --to Carl --text Retire");
  play_undo(history);
  play(history, "player Blue Dora");
  const VdEvent *said = vd_record_find(play(history, "ride --deliver"), VD_EVENT_SAY);
  g_assert_cmpint(said->player, ==, 0);
  assert_says(history, "Red", "Retire");
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/withdraw/map/later-play-depends", test_later_play_depends);
  g_test_add_func("/withdraw/map/place-left-alone", test_place_that_was_left_alone);
  g_test_add_func("/withdraw/map/umpires-word", test_umpires_word_comes_back);
  g_test_add_func("/undo/plot-of-an-undone-piece", test_plot_of_a_piece_that_was_undone);
  g_test_add_func("/undo/dispatch-to-an-undone-player", test_dispatch_to_a_player_who_was_undone);
  return g_test_run();
}
