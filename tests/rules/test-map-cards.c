#include "game/map/vd-project-map.h"
#include "support/line.h"
#include "support/mapped.h"

/* The card rules, measured by the map: C6 to C12, C15 and L7. At 50 yd an inch, figures are called
 * for within 10 in, pickets reach 20, and a card is uncovered within 40. */

/* Red faces north from y = 2, so the gap to a card at y is y - 6. */
static VdHistory *new_pair(const char *at)
{
  VdHistory *history = mapped_new("cards");
  mapped_add(history, "Red A --as card --waves 3,2", "10,2");
  mapped_add(history, "Blue B --as card --waves 3,2", at);
  return history;
}

static void test_closing_in(void)
{
  g_autoptr(VdHistory) history = new_pair("10,48");
  play(history, "next");
  play(history, "sweep");
  assert_state(history, "Blue:B", "covered");
  assert_says(history, "Red", "Dust at Blue 1");
  assert_due(history, "");

  play(history, "position Blue:B --at 10,41");
  play(history, "sweep");
  assert_state(history, "Red:A", "open");
  assert_state(history, "Blue:B", "open");
  play(history, "position Blue:B --at 10,39");
  assert_due(history, "");
  play(history, "position Blue:B --at 10,36.2");
  assert_due(history, "sighting A-B?");

  play(history, "position Blue:B --at 10,15");
  play(history, "sweep");
  assert_state(history, "Blue:B", "open");
  assert_due(history, "");
  play(history, "next");
  assert_due(history, "");
  play(history, "orders-done");
  assert_state(history, "Red:A", "figures");
  assert_state(history, "Blue:B", "figures");
}

static void test_pickets(void)
{
  g_autoptr(VdHistory) history = new_pair("10,30");
  play(history, "ground --kind hill --outline '0,6 30,6 30,9 0,9'");
  assert_due(history, "");
  play(history, "position Blue:B --at 10,14");
  play(history, "sweep");
  assert_state(history, "Blue:B", "open");
  g_assert_cmpint(play_piece(history, "Blue:B")->figures_after, ==, 0);
  assert_due(history, "");
}

static void test_only_the_best_line(void)
{
  g_autoptr(VdHistory) history = new_pair("10,40");
  play(history, "reveal Red:A");
  mapped_add(history, "Red Near --as card", "20,12");
  play(history, "reveal Red:Near");
  assert_due(history, "sighting Near-B");
}

/* C6: a real card that only a dummy has seen stays a card, until a real one comes. */
static void test_every_near_observer(void)
{
  g_autoptr(VdHistory) history = mapped_new("observers");
  mapped_add(history, "Red Real --as card", "60,2");
  mapped_add(history, "Red Dummy --as card --dummy", "10,10");
  mapped_add(history, "Blue B --as card", "10,20");
  play(history, "next");
  play(history, "sweep");
  play(history, "position Red:Real --at 22,20");
  assert_due(history, "sighting Real-B");
  play(history, "sweep");
  play(history, "next");
  play(history, "orders-done");
  assert_state(history, "Red:Dummy", "removed");
  assert_state(history, "Blue:B", "figures");
}

static void test_report_rides(void)
{
  g_autoptr(VdHistory) history = new_pair("10,15");
  play(history, "set sighting=courier");
  /* From Blue's edge at x = 13, that is 59 in or 2,950 yd: 14 min 45 s. */
  play(history, "position --commander Red --at 72,15");
  play(history, "next");
  play(history, "sweep");
  const VdCourier *courier = history->game->couriers->pdata[1];
  g_assert_cmpint(courier->piece, ==, play_piece(history, "Blue:B")->id);
  g_assert_cmpint(courier->seconds, ==, 885);
  assert_due(history, "");
  g_autoptr(VdMapView) umpires = vd_game_map_for(history->game, VD_UMPIRE);
  g_assert_cmpuint(umpires->rides->len, ==, 1);
  g_autoptr(VdMapView) waiting = vd_game_project_map(history->game, (VdWho){1});
  g_assert_cmpuint(waiting->rides->len + waiting->pins->len, ==, 0);

  /* The report is pinned where and when the card was seen. */
  play(history, "position Blue:B --at 40,40");
  play(history, "next");
  g_autoptr(VdMapView) told = vd_game_project_map(history->game, (VdWho){1});
  g_assert_cmpuint(told->pins->len, ==, 1);
  const VdMapPin *pin = told->pins->pdata[0];
  g_assert_cmpint(pin->turn, ==, 1);
  g_assert_cmpint(pin->pose->y, ==, 15000);
  assert_contains(pin->text, "Blue 1 is infantry");
}

static void test_lost_news_is_due_again(void)
{
  g_autoptr(VdHistory) history = new_pair("10,15");
  play(history, "set sighting=courier");
  play(history, "next");
  play(history, "sweep");
  play(history, "courier-change 1 --lose");
  play(history, "courier-change 2 --lose");
  assert_due(history, "");
  play(history, "next");
  assert_due(history, "sighting A-B");
}

static int last_ride(const VdHistory *history)
{
  return vd_game_courier(history->game, history->game->last_courier)->seconds;
}

static void test_messages(void)
{
  g_autoptr(VdHistory) history = new_pair("10,48");
  play(history, "player Red Ney");
  play(history, "next");
  play_refused(history, "courier --from Red --to Ney", "both on the map");
  play(history, "position --commander Red --at 0,0");
  line_enter(history, "position commander ney to 36,48");
  /* 60 in is 3,000 yd, and takes 15 minutes. */
  play(history, "courier --from Red --to Ney");
  g_assert_cmpint(last_ride(history), ==, 900);
  line_enter(history, "courier ney hold the ridge");
  g_assert_cmpint(last_ride(history), ==, 900);
  play(history, "courier --from Red --to Ney --distance 1000yd");
  g_assert_cmpint(last_ride(history), ==, 300);
  play(history, "dispatch --from Ney --to Red --text Help");
  play(history, "ride");
  g_assert_cmpint(last_ride(history), ==, 900);
  g_assert_nonnull(vd_game_courier(history->game, history->game->last_courier)->path);
  play(history, "map --remove");
  play_refused(history, "courier --from Red --to Ney", "courier needs --distance");
}

/* Three battalions abreast need 500 yd, and two waves 250: 10 in by 5. */
static void test_overlap(void)
{
  g_autoptr(VdHistory) history = new_pair("60,46");
  play(history, "ground --kind hill --outline '0,20 72,20 72,24 0,24'");
  play(history, "position Red:A --at 10,10");
  mapped_add(history, "Red Next --as card", "17,10");
  play(history, "next");
  assert_due(history, "");
  play(history, "reveal Red:A");
  assert_at(history, "Red:A", 10, 9.5);
  g_autofree char *due = mapped_due(history);
  g_assert_true(g_str_equal(due, "overlap A-Next") || g_str_equal(due, "overlap Next-A"));
  play(history, "sweep");
  g_assert_cmpint(play_piece(history, "Red:Next")->crowded_by, ==,
                  play_piece(history, "Red:A")->id);
  play(history, "redeploy Red:A");
  play(history, "redeploy Red:Next");
  assert_due(history, "");

  play(history, "next");
  play(history, "position Red:A --at 15,10");
  assert_due(history, "");
}

static void test_marching_up_is_no_overlap(void)
{
  g_autoptr(VdHistory) history = new_pair("60,46");
  play(history, "ground --kind hill --outline '0,20 72,20 72,24 0,24'");
  play(history, "position Red:A --at 10,10");
  mapped_add(history, "Red Next --as card", "30,10");
  mapped_add(history, "Red Late --as card --arrives 2", "4,10");
  play(history, "next");
  play(history, "reveal Red:A");
  play(history, "next");
  play(history, "position Red:Next --at 17,10");
  assert_due(history, "");
  play(history, "reveal Red:Late");
  g_autofree char *due = mapped_due(history);
  g_assert_true(g_str_equal(due, "overlap A-Late") || g_str_equal(due, "overlap Late-A"));
}

static void test_detaching(void)
{
  g_autoptr(VdHistory) history = new_pair("60,46");
  play(history, "detach Red:A --part 1");
  assert_at(history, "Red:A/1", 16, 2);
  play(history, "merge Red:A/1 --into '#1'");
  assert_at(history, "#1", 10, 2);
  g_autoptr(VdMapView) map = vd_game_map_for(history->game, VD_UMPIRE);
  g_assert_cmpuint(map->pieces->len, ==, 2);
}

static void test_rings(void)
{
  g_autoptr(VdHistory) history = new_pair("60,46");
  static const double WANTED[] = {10, 20, 30, 40, 120};
  g_autoptr(GArray) rings = vd_rings_list(history->game, play_piece(history, "Red:A"));
  g_assert_cmpuint(rings->len, ==, G_N_ELEMENTS(WANTED));
  for (guint i = 0; i < rings->len; i++)
    g_assert_cmpfloat_with_epsilon(g_array_index(rings, VdRing, i).distance, WANTED[i], 1e-9);
}

static void test_no_heading_over_nothing(void)
{
  g_autoptr(VdHistory) history = mapped_new("heading");
  mapped_add(history, "Red Plain --as card", "10,10");
  play(history, "next");
  play(history, "reveal Red:Plain");
  g_autofree char *working = play_working(history);
  assert_lacks(working, "The figures of");
  play_undo(history);
  play(history, "tick Red:Plain --count 2");
  play(history, "reveal Red:Plain");
  assert_working(history, "The figures of Red 1 (Plain):");
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/map-cards/C8-closing-in", test_closing_in);
  g_test_add_func("/map-cards/C8-pickets", test_pickets);
  g_test_add_func("/map-cards/only-the-best-line", test_only_the_best_line);
  g_test_add_func("/map-cards/C6-every-near-observer", test_every_near_observer);
  g_test_add_func("/map-cards/C10-report-rides", test_report_rides);
  g_test_add_func("/map-cards/C10-lost-news", test_lost_news_is_due_again);
  g_test_add_func("/map-cards/L7-messages", test_messages);
  g_test_add_func("/map-cards/C12-overlap", test_overlap);
  g_test_add_func("/map-cards/C12-marching-up", test_marching_up_is_no_overlap);
  g_test_add_func("/map-cards/C15-detaching", test_detaching);
  g_test_add_func("/map-cards/rings", test_rings);
  g_test_add_func("/map-cards/no-heading-over-nothing", test_no_heading_over_nothing);
  return g_test_run();
}
