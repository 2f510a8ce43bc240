#include "support/line.h"
#include "support/mapped.h"
#include "support/withdrawing.h"

/* The marker rules, measured by the map: M3 to M8, and L2 to L6. */

static const char WALL_OF_TREES[] = "ground Belt --kind woods --outline '20,0 26,0 26,48 20,48'";

static VdHistory *new_pair(const char *first, const char *second)
{
  VdHistory *history = mapped_new("markers");
  mapped_add(history, "Red A --as marker", first);
  mapped_add(history, "Blue B --as marker", second);
  return history;
}

static VdDue measure(const VdHistory *history, const char *first, const char *second)
{
  g_autoptr(VdRelief) relief = vd_relief_new(history->game->map, 2);
  return vd_due_measure(history->game, relief, play_piece(history, first),
                        play_piece(history, second));
}

static void test_l4_example(void)
{
  g_autoptr(VdHistory) history = new_pair("16,10", "30,10");
  play(history, "reset marker-base");
  play(history, "ground Hill --kind hill --outline '0,0 20,0 20,48 0,48'");
  const VdDue far = measure(history, "Red:A", "Blue:B");
  g_assert_false(far.blocked);
  /* 14 in, less 30 mm. */
  g_assert_cmpint(far.distance.milli, ==, 12820);
  play(history, "position Blue:B --at 22,10");
  g_assert_cmpstr(measure(history, "Red:A", "Blue:B").blocker->name, ==, "Hill");
}

/* Dummy Red 7 stops 11 in from real Blue 4, with a hill between, and 30 in from dummy Blue 9. */
static void test_m8_example(void)
{
  g_autoptr(VdHistory) history = mapped_new("example");
  mapped_add(history, "Red Seven --as marker --dummy", "10,10");
  mapped_add(history, "Blue Four --as marker", "22,10");
  mapped_add(history, "Blue Nine --as marker --dummy", "10,41");
  play(history, "ground --kind hill --outline '14,5 18,5 18,15 14,15'");
  play(history, "next");
  const guint before = history->done->len;
  play(history, "sweep");
  assert_state(history, "Red:Seven", "removed");
  assert_state(history, "Blue:Nine", "removed");
  assert_state(history, "Blue:Four", "known-real");
  g_assert_cmpuint(history->done->len, ==, before + 1);
  assert_due(history, "");
  play_undo(history);
  assert_state(history, "Red:Seven", "unknown");
  assert_state(history, "Blue:Nine", "unknown");
}

/* Removing the dummy must not lose what it may have seen at the same moment. */
static void test_marginal_outlasts_dummy(void)
{
  g_autoptr(VdHistory) history = mapped_new("outstanding");
  play(history, WALL_OF_TREES);
  mapped_add(history, "Red Dummy --as marker --dummy", "16,10");
  mapped_add(history, "Blue Near --as marker", "10,10");
  mapped_add(history, "Blue Edge --as marker", "29.2,10");
  play(history, "next");
  play(history, "sweep");
  assert_state(history, "Red:Dummy", "removed");
  assert_due(history, "contact Dummy-Edge?");
  play(history, "sweep");
  assert_state(history, "Blue:Edge", "unknown");
  play(history, "sweep Red:Dummy --with Blue:Edge@12");
  assert_says(history, NULL, "is real.");
  assert_state(history, "Blue:Edge", "known-real");
  assert_due(history, "");
  play_refused(history, "sweep Red:Dummy --with Blue:Near@3", "not on the table");
}

static void test_never_rules_unasked(void)
{
  g_autoptr(VdHistory) history = new_pair("10,10", "15,10");
  play(history, "next");
  play(history, "position Red:A --at 12,10");
  play(history, "next");
  assert_state(history, "Red:A", "unknown");
  assert_due(history, "contact A-B");
}

static void test_marginal_distances(void)
{
  /* With the view blocked only close range counts, and in the open only figure range. */
  static const struct {
    gboolean blocked;
    const char *at;
    const char *due;
  } CASES[] = {
      {TRUE, "28.5,10", "contact A-B"},   {TRUE, "28.6,10", "contact A-B?"},
      {TRUE, "29.5,10", "contact A-B?"},  {TRUE, "29.6,10", ""},
      {FALSE, "29,10", "contact A-B"},    {FALSE, "52.5,10", "contact A-B"},
      {FALSE, "53.2,10", "contact A-B?"}, {FALSE, "53.6,10", "contact A-B"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
    g_autoptr(VdHistory) history = new_pair("16,10", CASES[i].at);
    if (CASES[i].blocked)
      play(history, WALL_OF_TREES);
    assert_due(history, CASES[i].due);
    play(history, "sweep");
    g_assert_cmpint(play_piece(history, "Red:A")->state != VD_STATE_UNKNOWN, ==,
                    g_str_equal(CASES[i].due, "contact A-B"));
  }
}

static void test_settled_until_moved(void)
{
  g_autoptr(VdHistory) history = new_pair("10,10", "40,10");
  play(history, "ground Copse --kind woods --outline '20,10.1 26,10.1 26,20 20,20'");
  assert_due(history, "contact A-B?");
  play(history, "sweep Red:A --with Blue:B,blocked");
  assert_working(history, "checked with the tape");
  g_assert_null(vd_record_find(vd_history_next_undo(history), VD_EVENT_OVERRIDE));
  play(history, "next");
  assert_due(history, "");
  play(history, "position Blue:B --at 41,10");
  assert_due(history, "contact A-B?");
  play(history, "contact Red:A --with Blue:B@30,blocked");
  assert_due(history, "");
  play(history, "position Red:A --at 11,10");
  play(history, "sweep Blue:B --with Red:A,clear");
  assert_state(history, "Red:A", "figures");
}

static void test_overruling(void)
{
  g_autoptr(VdHistory) history = new_pair("10,10", "30,10");
  mapped_add(history, "Blue C --as marker", "10,40");
  play(history, "sweep Red:A --with Blue:B@40 --only");
  g_assert_nonnull(vd_record_find(vd_history_next_undo(history), VD_EVENT_OVERRIDE));
  assert_state(history, "Blue:B", "dust");
  assert_due(history, "contact A-C");
  play(history, "sweep Red:A --with Blue:C,skip");
  assert_state(history, "Blue:C", "unknown");
  assert_due(history, "");
}

static void test_concealed(void)
{
  g_autoptr(VdHistory) history = new_pair("5,10", "21,10");
  play(history, WALL_OF_TREES);
  play(history, "sweep");
  assert_state(history, "Red:A", "figures");
  assert_state(history, "Blue:B", "known-real");
  assert_due(history, "");
  play(history, "position Blue:B --at 20.2,10");
  assert_due(history, "contact A-B?");
  play(history, "position Blue:B --at 18,10");
  assert_due(history, "contact A-B");
}

static void test_night_and_absent(void)
{
  g_autoptr(VdHistory) history = new_pair("10,10", "30,10");
  mapped_add(history, "Blue Late --as marker --arrives 2", "12,12");
  play(history, "set night=yes");
  assert_due(history, "");
  play(history, "next");
  play(history, "next");
  assert_due(history, "contact A-Late");
}

static void test_old_positions_are_asked(void)
{
  g_autoptr(VdHistory) history = new_pair("10,10", "30,10");
  play(history, "position Blue:B --old");
  assert_due(history, "contact A-B?");
  play(history, "position Blue:B --at 30,10");
  assert_due(history, "contact A-B");
}

static void test_moves(void)
{
  g_autoptr(VdHistory) history = new_pair("5,5", "65,45");
  play(history, "next");
  line_enter(history, "position r1 5,17");
  assert_said(history, NULL, "Next marker move: Blue.");
  line_enter(history, "b1 to 65, 30 facing 90");
  assert_working(history, "Blue 1 has moved 15 in; a marker moves at most 12 in.");
  g_assert_cmpint(play_piece(history, "Blue:B")->pose->facing, ==, 90);
  line_enter(history, "r1 to 6,18; b1 to 64.5,31");
  assert_at(history, "Blue:B", 64.5, 31);
  play_undo(history);
  assert_at(history, "Red:A", 5, 17);
  assert_at(history, "Blue:B", 65, 30);
}

static void assert_no_warning(const VdHistory *history)
{
  g_autofree char *working = play_working(history);
  assert_lacks(working, "Moved out of turn");
  assert_lacks(working, "Moved again");
}

static void test_out_of_turn(void)
{
  g_autoptr(VdHistory) history = new_pair("5,5", "65,45");
  play(history, "position Blue:B --at 60,45");
  assert_no_warning(history);
  play(history, "next");
  play(history, "position Blue:B --at 55,45");
  assert_working(history, "Moved out of turn: Blue 1. The next marker move is for Red.");
  assert_at(history, "Blue:B", 55, 45);
  play(history, "position Blue:B --at 55.3,45 --facing 90");
  assert_no_warning(history);

  line_enter(history, "b1 to 50,45; r1 to 10,5");
  assert_no_warning(history);
  assert_said(history, NULL, "Next marker move: Red.");

  play(history, "plot Red:A --at 15,5");
  play(history, "accept");
  assert_said(history, NULL, "Next marker move: Blue.");
  play(history, "plot Red:A --at 20,5");
  play(history, "accept");
  assert_working(history, "Moved out of turn: Red 1. The next marker move is for Blue.");
}

static void test_out_of_turn_goes_by_number(void)
{
  for (int real = 1; real <= 2; real++) {
    g_autoptr(VdHistory) history = new_pair("5,5", "65,45");
    mapped_add(history, "Red Ghost --as marker --dummy", "5,15");
    play(history, "number Red:A %d", real);
    play(history, "number Red:Ghost %d", 3 - real);
    play(history, "next");
    line_enter(history, "r1 to 10,10; r2 to 10,12");
    assert_working(history, "Moved out of turn: Red 2.");
  }
}

/* Each tap of an arrow key is a position of its own. */
static void test_move_by_taps(void)
{
  g_autoptr(VdHistory) history = new_pair("5,5", "65,45");
  play(history, "next");
  play(history, "position Red:A --at 6,5");
  assert_said(history, NULL, "Next marker move: Blue.");
  play(history, "position Red:A --at 7,5");
  assert_no_warning(history);
  play(history, "position Red:A --at 9,5");
  assert_working(history, "Moved out of turn: Red 1. The next marker move is for Blue.");
}

static void test_once_a_turn(void)
{
  g_autoptr(VdHistory) history = new_pair("5,5", "65,45");
  play(history, "next");
  play(history, "reveal Blue:B");
  play(history, "position Red:A --at 10,5");
  assert_no_warning(history);
  play_refused(history, "marker-move Red:A", "has moved on this turn already");
  play(history, "position Red:A --at 15,5");
  assert_working(history, "Moved again on this turn: Red 1 (house: once a turn).");
  assert_at(history, "Red:A", 15, 5);
  for (int east = 60; east > 50; east -= 5) {
    play(history, "position Blue:B --at %d,45", east);
    assert_no_warning(history);
  }
  play(history, "next");
  play(history, "position Red:A --at 20,5");
  assert_no_warning(history);
}

static void test_withdrawing(void)
{
  g_autoptr(VdHistory) history = new_pair("5,5", "65,45");
  play(history, "next");
  const guint move = ruling(history, "position Red:A --at 50,40");
  const guint sweep = ruling(history, "sweep");
  withdraw_refused(history, move, "measured from that position");
  play(history, "position Blue:B --at 66,44");
  withdraw(history, sweep);
  assert_state(history, "Red:A", "unknown");
  withdraw(history, move);
  assert_at(history, "Red:A", 5, 5);
  assert_at(history, "Blue:B", 66, 44);
}

static void test_next_turn_warns(void)
{
  g_autoptr(VdHistory) history = new_pair("5,10", "15,10");
  play(history, "next");
  assert_working(history, "1 line that was due on the map has not been ruled on.");
  assert_due(history, "contact A-B");
  play(history, "sweep");
  play(history, "next");
  g_autofree char *working = play_working(history);
  assert_lacks(working, "ruled on");
}

static void test_an_empty_sweep_is_no_ruling(void)
{
  g_autoptr(VdHistory) history = new_pair("5,10", "45,10");
  play(history, WALL_OF_TREES);
  g_autoptr(VdRequest) request = vd_request_new("sweep");
  g_autoptr(VdGame) after = NULL;
  g_autoptr(VdRecord) record = vd_command_run(history->game, request, &after, NULL);
  g_assert_cmpuint(record->events->len, ==, 0);
  g_assert_false(after->playing);
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/map-markers/L4-example", test_l4_example);
  g_test_add_func("/map-markers/M8-example", test_m8_example);
  g_test_add_func("/map-markers/M8-marginal-outlasts-dummy", test_marginal_outlasts_dummy);
  g_test_add_func("/map-markers/never-rules-unasked", test_never_rules_unasked);
  g_test_add_func("/map-markers/L6-distances", test_marginal_distances);
  g_test_add_func("/map-markers/L6-settled-until-moved", test_settled_until_moved);
  g_test_add_func("/map-markers/overruling", test_overruling);
  g_test_add_func("/map-markers/L5-concealed", test_concealed);
  g_test_add_func("/map-markers/M5-night-and-absent", test_night_and_absent);
  g_test_add_func("/map-markers/old-positions", test_old_positions_are_asked);
  g_test_add_func("/map-markers/M3-moves", test_moves);
  g_test_add_func("/map-markers/M3-out-of-turn", test_out_of_turn);
  g_test_add_func("/map-markers/M3-by-number", test_out_of_turn_goes_by_number);
  g_test_add_func("/map-markers/M3-by-taps", test_move_by_taps);
  g_test_add_func("/map-markers/M3-once-a-turn", test_once_a_turn);
  g_test_add_func("/map-markers/next-turn-warns", test_next_turn_warns);
  g_test_add_func("/map-markers/empty-sweep", test_an_empty_sweep_is_no_ruling);
  g_test_add_func("/map-markers/withdrawing", test_withdrawing);
  return g_test_run();
}
