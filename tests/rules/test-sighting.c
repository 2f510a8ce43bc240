#include "support/play.h"

#include "game/knowledge/vd-known-game.h"
#include "game/knowledge/vd-project.h"

/* Who is real, and when figures are placed: C6, C10 and G9. */

static const char *const TIMINGS[] = {"sighting=next-orders", "sighting=courier",
                                      "sighting=courier in-transit=figures"};

/* Red 1 faces Blue 1. Blue 2 is always real, and Blue 3 always a dummy. */
static VdHistory *meeting(const char *options, gboolean red_real, gboolean blue_real)
{
  static const char LOOKS[] = "--as card --arm cavalry --men 2000 --subunits 4 --batteries 1 "
                              "--quality green --nationality Saxon --arrives 0";
  VdHistory *game = play_new("sighting");
  play(game, "set %s", options);
  play(game, "add Red A %s %s", LOOKS, red_real ? "" : "--dummy");
  play(game, "add Blue B %s %s", LOOKS, blue_real ? "" : "--dummy");
  play(game, "add Blue Real %s", LOOKS);
  play(game, "add Blue Decoy %s --dummy", LOOKS);
  play(game, "number Blue:B 1");
  play(game, "number Blue:Real 2");
  return game;
}

/* All that the last ruling said, and to whom. */
static void add_words(GString *words, const VdHistory *game)
{
  static const char *const LISTENERS[] = {NULL, "Red", "Blue"};
  for (gsize i = 0; i < G_N_ELEMENTS(LISTENERS); i++) {
    g_autofree char *said = play_said(game, LISTENERS[i]);
    g_string_append_printf(words, "%zu: %s\n", i, said);
  }
}

static char *words_before_placing(const char *options, int reals)
{
  static const char *const LINES[] = {
      "next",
      "sight Red:1 --distance 3000yd --by Blue:1 --mutual",
      "sight Red:1 --distance 1400yd --by Blue:1 --mutual --commander-distance 100yd",
      "next",
      "sight Red:1 --distance 400yd --by Blue:1 --mutual --commander-distance 4000yd",
      "sight Red:1 --distance 300yd --by Blue:1 --mutual --commander-distance 4000yd",
      "orders-done",
      "next"};
  g_autoptr(VdHistory) game = meeting(options, reals & 1, reals & 2);
  const gsize count = strstr(options, "in-transit=figures") != NULL ? 4
                      : strstr(options, "courier") != NULL          ? 7
                                                                    : 8;
  GString *words = g_string_new(NULL);
  for (gsize i = 0; i < count; i++) {
    play(game, "%s", LINES[i]);
    add_words(words, game);
  }
  return g_string_free(words, FALSE);
}

static void test_no_tell_before_placing(void)
{
  for (gsize t = 0; t < G_N_ELEMENTS(TIMINGS); t++) {
    g_autofree char *real = words_before_placing(TIMINGS[t], 3);
    assert_contains(real, "2000");
    for (int reals = 0; reals < 3; reals++) {
      g_autofree char *twin = words_before_placing(TIMINGS[t], reals);
      g_assert_cmpstr(twin, ==, real);
    }
  }
}

static const char *outcome(gboolean real, gboolean observer_real)
{
  if (!real)
    return "removed";
  return observer_real ? "figures" : "open";
}

static void wait_for_placing(VdHistory *game)
{
  play(game, "next");
  play(game, "orders-done");
}

static void test_moment_of_placing(void)
{
  for (gsize t = 0; t <= G_N_ELEMENTS(TIMINGS); t++)
    for (int reals = 0; reals < 4; reals++) {
      const gboolean deploying = t == G_N_ELEMENTS(TIMINGS);
      g_autoptr(VdHistory) game = meeting(TIMINGS[deploying ? 0 : t], reals & 1, reals & 2);
      if (!deploying)
        play(game, "next");
      play(game, "sight Red:1 --distance 400yd --by Blue:1 --mutual");
      if (t < 2) {
        assert_state(game, "Red:1", "open");
        wait_for_placing(game);
      }
      for (int later = 0; later < 2; later++) {
        assert_state(game, "Red:1", outcome(reals & 1, reals & 2));
        assert_state(game, "Blue:1", outcome(reals & 2, reals & 1));
        wait_for_placing(game);
      }
    }
}

static void test_real_observer_comes_later(void)
{
  static const char *const OBSERVERS[] = {"Blue:Real", "Blue"};
  for (gsize t = 0; t < G_N_ELEMENTS(TIMINGS); t++)
    for (int i = 0; i < 4; i++) {
      g_autoptr(VdHistory) game = meeting(TIMINGS[t], TRUE, FALSE);
      play(game, "next");
      play(game, "sight Red:1 --distance 400yd --by Blue:Decoy");
      if (i >= 2)
        wait_for_placing(game);
      play(game, "sight Red:1 --distance 400yd --by %s", OBSERVERS[i % 2]);
      play(game, "sight Red:1 --distance 400yd --by Blue:Decoy");
      wait_for_placing(game);
      assert_state(game, "Red:1", "figures");
    }
}

static void test_far_observer_forces_nothing(void)
{
  g_autoptr(VdHistory) game = meeting(TIMINGS[0], TRUE, TRUE);
  play(game, "next");
  play(game, "sight Red:1 --distance 501yd --by Blue:Real");
  play(game, "sight Red:1 --distance 400yd --by Blue:Decoy");
  wait_for_placing(game);
  assert_state(game, "Red:1", "open");
  assert_says(game, NULL, "Red 1 stays a card.");
}

static void test_owner_cannot_tell_who_saw(void)
{
  for (gsize t = 0; t < 2; t++) {
    g_autoptr(GPtrArray) known = vd_value_list_new();
    for (int real = FALSE; real <= TRUE; real++) {
      g_autoptr(VdHistory) game = meeting(TIMINGS[t], TRUE, real);
      play(game, "next");
      play(game, "sight Red:1 --distance 400yd --by Blue:1 --mutual");
      g_ptr_array_add(known, vd_game_as_known_to(game->game, vd_actor_of((VdWho){1})));
    }
    g_assert_true(vd_value_equal(known->pdata[0], known->pdata[1]));
  }
}

static void test_report_rides(void)
{
  for (gsize t = 1; t < G_N_ELEMENTS(TIMINGS); t++) {
    g_autoptr(VdHistory) game = meeting(TIMINGS[t], TRUE, TRUE);
    play(game, "next");
    play(game, "sight Red:1 --distance 400yd --commander-distance 3100yd --remark 'heading east'");
    play(game, "sight Red:1 --distance 600yd");
    play(game, "next");
    g_autoptr(VdView) view = vd_game_project(game->game, game->done, (VdWho){2});
    for (guint i = 0; i < view->reports->len; i++)
      assert_lacks(((const VdReport *)view->reports->pdata[i])->text, "Saxon");
    play(game, "next");
    assert_says(game, "Blue", "sent at 08:00");
    assert_says(game, "Blue", "Red 1 is cavalry.");
    assert_says(game, "Blue", "Saxon. Heading east.");
    assert_state(game, "Red:1", "figures");
  }
}

static void test_each_side_has_its_ride(void)
{
  for (int given = FALSE; given <= TRUE; given++) {
    g_autoptr(VdHistory) game = meeting(TIMINGS[1], TRUE, TRUE);
    play(game, "next");
    play(game, "sight Red:1 --distance 400yd --by Blue:1 --mutual --commander-distance 3100yd %s",
         given ? "--other-commander-distance 6100yd" : "");
    for (int turn = 2; turn <= 4; turn++) {
      play(game, "next");
      assert_state(game, "Red:1", turn >= 3 ? "figures" : "open");
      assert_state(game, "Blue:1", turn >= (given ? 4 : 2) ? "figures" : "open");
    }
  }
}

static void test_far_report_places_nothing(void)
{
  g_autoptr(VdHistory) game = meeting(TIMINGS[1], FALSE, TRUE);
  play(game, "next");
  play(game, "sight Red:1 --distance 1400yd --commander-distance 1000yd");
  assert_said(game, "Blue", "");
  play(game, "next");
  assert_says(game, "Blue", "Red 1 is cavalry.");
  assert_state(game, "Red:1", "open");
}

static void test_absurd_ride_is_always_refused(void)
{
  for (int reals = 0; reals < 4; reals++) {
    g_autoptr(VdHistory) game =
        meeting("sighting=courier in-transit=figures courier-minutes=1000", reals & 1, reals & 2);
    play(game, "next");
    play_refused(game, "sight Red:1 --distance 400yd --by Blue:1 --commander-distance 999999in",
                 "beyond turn");
  }
}

/* These are all the facts that format 1 kept of a sighting by a real card. */
static void test_sighting_from_format_1(void)
{
  for (int by_courier = FALSE; by_courier <= TRUE; by_courier++) {
    g_autoptr(VdHistory) game = meeting(TIMINGS[by_courier], TRUE, TRUE);
    play(game, "next");
    const VdCourier courier = {1, .to = (char *)"Blue", .side = 2, .sent = 1, .due = 2, .piece = 1};
    g_autoptr(VdCourier) riding = vd_value_branch(&vd_courier_shape, &courier);
    const VdEvent facts[] = {
        {VD_EVENT_SIGHTING, 1, .observer = 2, .side = 2, .state = VD_STATE_FIGURES},
        {VD_EVENT_STATE, 1, .state = VD_STATE_OPEN},
        by_courier ? (VdEvent){VD_EVENT_SEND, .child.courier = riding}
                   : (VdEvent){VD_EVENT_AWAIT, 1, .turn = 2}};
    for (gsize i = 0; i < G_N_ELEMENTS(facts); i++)
      g_assert_true(vd_game_apply(game->game, &facts[i], NULL));
    wait_for_placing(game);
    assert_state(game, "Red:1", "figures");
  }
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/sighting/G9/no-tell-before-placing", test_no_tell_before_placing);
  g_test_add_func("/sighting/G9/owner-cannot-tell-who-saw", test_owner_cannot_tell_who_saw);
  g_test_add_func("/sighting/G9/absurd-ride", test_absurd_ride_is_always_refused);
  g_test_add_func("/sighting/C6/moment-of-placing", test_moment_of_placing);
  g_test_add_func("/sighting/C6/real-observer-comes-later", test_real_observer_comes_later);
  g_test_add_func("/sighting/C6/far-observer-forces-nothing", test_far_observer_forces_nothing);
  g_test_add_func("/sighting/C10/report-rides", test_report_rides);
  g_test_add_func("/sighting/C10/each-side-has-its-ride", test_each_side_has_its_ride);
  g_test_add_func("/sighting/C10/far-report-places-nothing", test_far_report_places_nothing);
  g_test_add_func("/sighting/C10/from-format-1", test_sighting_from_format_1);
  return g_test_run();
}
