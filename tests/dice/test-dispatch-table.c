#include "rolling.h"

static VdHistory *new_game(const char *seed, gboolean to_dummy)
{
  VdHistory *game = play_new(seed);
  play(game, "player Red Lee");
  play(game, "player Red Hood");
  play(game, "add Red Guard --as card%s", to_dummy ? " --dummy" : "");
  play(game, "add Blue Line --as card");
  play(game, "add Red Scouts --as hidden --stands 1");
  play(game, "define Orders --dice d6 --hook dispatch --modifier Lazy=-20 Keen=20 "
             "--row '..1: Lost' '2: Late' '3..4: Pondered' '5..: Accepted' "
             "--effect 'Lost: lose' 'Late: delay 2' 'Pondered: again'");
  play(game, "seal");
  return game;
}

static const char SEND[] = "courier --to Lee --from Hood --distance 1turn --text Advance";

static gboolean arrived(const VdHistory *game)
{
  g_autofree char *said = play_said(game, "Lee");
  return strstr(said, "Advance") != NULL;
}

static gboolean rolled(const VdHistory *game)
{
  return vd_record_find(vd_history_next_undo(game), VD_EVENT_RESULT) != NULL;
}

static void test_accepted_or_lost(void)
{
  g_autoptr(VdHistory) game = new_game("fates", FALSE);
  play(game, "%s --modifier Keen", SEND);
  play(game, "next");
  g_assert_true(arrived(game));
  assert_says(game, "Lee", "Accepted");

  play(game, "%s --modifier Lazy", SEND);
  play(game, "next");
  assert_working(game, "is lost");
  assert_said(game, "Lee", "");
  assert_said(game, "Hood", "");
  g_assert_cmpuint(game->game->couriers->len, ==, 0);

  play_undo(game);
  play(game, "define Orders --hear 'Lost: other'");
  play(game, "next");
  assert_said(game, "Hood", "Orders, Lee: Lost");
  assert_said(game, "Lee", "");
  play_refused(game, "courier --to Lee --distance 20 --modifier Slow", "not one of: Lazy, Keen");
}

static void test_delays(void)
{
  g_autoptr(VdHistory) game = new_game("delays", FALSE);
  play(game, "%s", SEND);
  play(game, "roll Orders --courier 1 --die 2");
  assert_said(game, "Lee", "");
  play(game, "next");
  g_assert_false(arrived(game));
  play(game, "next");
  g_assert_true(arrived(game));
  g_assert_false(rolled(game));

  play(game, "%s", SEND);
  play(game, "roll Orders --courier 2 --die 3");
  g_assert_false(arrived(game));
  play(game, "scout Red:Scouts --area Farm");
  play(game, "next");
  g_assert_true(rolled(game));
  assert_verdict(game, "The seal holds.");
}

/* G4, and C10: the table is for dispatches alone. */
static void test_not_rolled(void)
{
  g_autoptr(VdHistory) game = new_game("unrolled", FALSE);
  play(game, "%s --modifier Lazy", SEND);
  line_enter(game, "deliver lee");
  g_assert_true(arrived(game));
  play(game, "set sighting=courier");
  play(game, "next");
  play(game, "sight Blue:1 --distance 5");
  play(game, "next");
  g_assert_false(rolled(game));
  assert_state(game, "Blue:1", "figures");
}

static void test_from_a_phone(void)
{
  g_autoptr(VdHistory) game = new_game("phone", FALSE);
  play(game, "define Orders --dice d6 --hook dispatch --row '..: Lost' --effect 'Lost: lose'");
  play(game, "dispatch --from Hood --to Lee --text Advance");
  line_enter(game, "ride 1 turn");
  play(game, "next");
  assert_working(game, "is lost");
  assert_said(game, "Lee", "");

  /* Its writer must not learn of the arrival as one of the side. */
  play(game, "define Orders --effect 'Lost: none'");
  play(game, "dispatch --from Hood --to Red --text Advance");
  line_enter(game, "ride 1 turn");
  play(game, "next");
  assert_says(game, "Lee", "Orders, Red");
  assert_said(game, "Red", "");
  assert_said(game, "Hood", "");
}

/* An order to a dummy fares just as one to a real card, and as often as the table says. */
static void test_twins(void)
{
  enum { GAMES = 150 };
  int lost = 0;
  for (int i = 0; i < GAMES; i++) {
    g_autofree char *seed = g_strdup_printf("twin %d", i);
    g_autoptr(VdHistory) real = new_game(seed, FALSE);
    g_autoptr(VdHistory) dummy = new_game(seed, TRUE);
    play(real, "courier --to Red:1 --distance 1turn");
    play(dummy, "courier --to Red:1 --distance 1turn");
    while (real->game->couriers->len > 0) {
      const VdEvent *end = vd_record_find(play(real, "next"), VD_EVENT_COURIER_END);
      play(dummy, "next");
      g_autofree char *first = play_said(real, "Red");
      g_autofree char *second = play_said(dummy, "Red");
      g_assert_cmpstr(first, ==, second);
      g_assert_cmpuint(real->game->couriers->len, ==, dummy->game->couriers->len);
      lost += end != NULL && end->lost;
    }
  }
  /* One of the four faces that end the waiting: 37.5, give or take 5.3. */
  g_assert_cmpint(lost, >, 20);
  g_assert_cmpint(lost, <, 55);
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/dispatch-table/accepted-or-lost", test_accepted_or_lost);
  g_test_add_func("/dispatch-table/delays", test_delays);
  g_test_add_func("/dispatch-table/not-rolled", test_not_rolled);
  g_test_add_func("/dispatch-table/from-a-phone", test_from_a_phone);
  g_test_add_func("/dispatch-table/G9/twins", test_twins);
  return g_test_run();
}
