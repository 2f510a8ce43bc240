#include "support/play.h"

#include "game/knowledge/vd-project.h"

/* C11 to C14. */

static const VdCourier *send(VdHistory *game, const char *distance)
{
  return vd_record_find(
             play(game, "courier --to Lee --from Hill --distance %s --text Hold", distance),
             VD_EVENT_SEND)
      ->child.courier;
}

static VdHistory *on_turn_three(void)
{
  VdHistory *game = play_new("couriers");
  play(game, "player Red Lee");
  play(game, "player Red Hill");
  for (int i = 0; i < 3; i++)
    play(game, "next");
  return game;
}

static void test_c11_times(void)
{
  static const struct {
    const char *distance;
    int seconds;
    int due;
  } RIDES[] = {{"3000yd", 900, 4}, {"3100yd", 930, 5}, {"2999yd", 900, 4},  {"3001yd", 900, 5},
               {"0", 0, 4},        {"60in", 900, 4},   {"2743.2m", 900, 4}, {"6010yd", 1803, 6}};
  g_autoptr(VdHistory) game = on_turn_three();
  for (gsize i = 0; i < G_N_ELEMENTS(RIDES); i++) {
    const VdCourier *courier = send(game, RIDES[i].distance);
    g_assert_cmpint(courier->seconds, ==, RIDES[i].seconds);
    g_assert_cmpint(courier->due, ==, RIDES[i].due);
  }
}

static void test_c11_delivery(void)
{
  g_autoptr(VdHistory) game = on_turn_three();
  g_autoptr(VdView) before = vd_game_project(game->game, game->done, (VdWho){1});
  send(game, "3100yd");
  g_autoptr(VdView) after = vd_game_project(game->game, game->done, (VdWho){1});
  g_assert_true(vd_value_equal(before, after));
  play(game, "next");
  assert_said(game, "Lee", "");
  play(game, "next");
  assert_said(game, "Lee", "A courier arrives for Lee, from Hill, sent at 08:30. “Hold”");
  g_assert_cmpuint(game->game->couriers->len, ==, 0);
}

static void test_c11_delay_hasten_lose(void)
{
  g_autoptr(VdHistory) game = on_turn_three();
  send(game, "3100yd");
  play(game, "courier-change 1 --delay 2");
  g_assert_cmpint(vd_game_courier(game->game, 1)->due, ==, 7);
  play(game, "courier-change 1 --delay -3");
  g_assert_cmpint(vd_game_courier(game->game, 1)->due, ==, 4);
  play(game, "courier-change 1 --lose");
  play(game, "next");
  assert_said(game, "Lee", "");
  play_refused(game, "courier-change 1 --deliver", "No courier");
  send(game, "9000yd");
  play(game, "courier-change 2 --deliver");
  assert_says(game, "Lee", "Hold");
}

static VdHistory *overcrowded(const char *options)
{
  VdHistory *game = play_new("c12");
  play(game, "set %s", options);
  play(game, "add Red A --as card --waves 2");
  play(game, "add Red B --as card");
  play(game, "next");
  play(game, "reveal Red:A");
  assert_working(game, "Its frontage is");
  play(game, "reveal Red:B");
  play(game, "overlap Red:A --with Red:B");
  return game;
}

static void test_c12_penalties(void)
{
  static const char *const PENALTIES[][2] = {
      {"rule-set=legacy-of-glory", "panic check at −3"},
      {"rule-set=empire", "two morale grades lower"},
      {"rule-set=empire", "at least 1 turn."},
      {"rule-set=johnny-reb", "tactically surprised"},
      {"rule-set=warfare-in-the-age-of-reason", "further −2"},
      {"rule-set=fire-and-fury", "worst other modifier"},
      {"press-on=yes", "skill check"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(PENALTIES); i++) {
    g_autoptr(VdHistory) game = overcrowded(PENALTIES[i][0]);
    assert_says(game, NULL, PENALTIES[i][1]);
  }
}

static void test_c12_halt_is_counted(void)
{
  g_autoptr(VdHistory) game = overcrowded("rule-set=warfare-in-the-age-of-reason");
  play(game, "next");
  assert_says(game, NULL, "at least 2 more turns");
  play(game, "next");
  play_refused(game, "redeploy Red:A", "1 more turn");
  play(game, "next");
  play(game, "redeploy Red:A");
  play(game, "next");
  g_autofree char *expected =
      g_strdup_printf("Turn 5, 09:00.\nRed %d is still overcrowded, until it has redeployed.",
                      play_piece(game, "Red:B")->number);
  assert_said(game, NULL, expected);
}

static void test_c13_ticks(void)
{
  g_autoptr(VdHistory) game = play_new("c13");
  play(game, "add Red A --as card");
  play(game, "add Red M --as hidden");
  play(game, "tick Red:A");
  play(game, "tick Red:A --count 3");
  assert_said(game, NULL, "Red 1 has 4 ticks.");
  g_assert_null(play_piece(game, "Red:A")->hits);
  play_refused(game, "tick Red:A --count -5", "-1 ticks");
  play_refused(game, "tick Red:M", "not a card");
  play(game, "reveal Red:A");
  assert_says(game, NULL, "4 temporary hits; check morale.");
  play_refused(game, "tick Red:A", "placed");
}

static int descending(gconstpointer a, gconstpointer b)
{
  return *(const int *)b - *(const int *)a;
}

/* As `4,3/2`, each wave in falling order. */
static char *share(const char *seed, const char *bounce, const char *waves, int ticks)
{
  g_autoptr(VdHistory) game = play_new(seed);
  play(game, "set bounce-through=%s", bounce);
  play(game, "add Red A --as card --waves %s", waves);
  play(game, "tick Red:A --count %d", ticks);
  play(game, "reveal Red:A");
  const VdPiece *card = play_piece(game, "Red:A");
  g_autoptr(GPtrArray) list = vd_unit_list_waves(card->unit);
  GString *text = g_string_new(NULL);
  for (guint w = 0; w < list->len; w++) {
    GArray *wave = list->pdata[w];
    for (guint i = 0; i < wave->len; i++)
      g_array_index(wave, int, i) = g_array_index(card->hits, int, g_array_index(wave, int, i));
    g_array_sort(wave, descending);
    g_string_append(text, w > 0 ? "/" : "");
    for (guint i = 0; i < wave->len; i++)
      g_string_append_printf(text, i > 0 ? ",%d" : "%d", g_array_index(wave, int, i));
  }
  return g_string_free(text, FALSE);
}

static void test_c14_examples(void)
{
  static const struct {
    const char *bounce;
    const char *waves;
    int ticks;
    const char *hits;
  } CASES[] = {
      {"extra", "4,3,2", 13, "4,3,3,3/2,2,1/2,1"},
      {"deducted", "4,3,2", 13, "2,1,1,1/2,2,1/2,1"},
      {"off", "4,3,2", 13, "4,3,3,3/0,0,0/0,0"},
      {"extra", "1", 10, "10"},
      {"deducted", "1,1", 10, "6/4"},
      {"extra", "1,1,1,1", 10, "10/4/2/0"},
      {"extra", "1,1,1", 1, "1/0/0"},
      {"extra", "1,1,1", 2, "2/1/0"},
      {"extra", "1,1,1", 3, "3/1/1"},
      {"deducted", "1,0,1", 10, "8//2"},
      {"extra", "0,1,1", 10, "10/4"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
    g_autofree char *hits = share("c14", CASES[i].bounce, CASES[i].waves, CASES[i].ticks);
    g_assert_cmpstr(hits, ==, CASES[i].hits);
  }
}

static void test_c14_hits_add_up(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(14);
  for (int trial = 0; trial < 300; trial++) {
    const int ticks = g_rand_int_range(random, 1, 200);
    const int units = g_rand_int_range(random, 0, 9 * 9 * 9);
    g_autofree char *waves =
        g_strdup_printf("%d,%d,%d", units % 9 + 1, units / 9 % 9 + 1, units / 81 + 1);
    g_autofree char *hits = share(waves, trial % 2 == 0 ? "extra" : "deducted", waves, ticks);
    g_auto(GStrv) each_wave = g_strsplit(hits, "/", -1);
    int totals[3] = {0};
    for (int w = 0; w < 3; w++) {
      g_auto(GStrv) each = g_strsplit(each_wave[w], ",", -1);
      for (char **hit = each; *hit != NULL; hit++) {
        totals[w] += (int)g_ascii_strtoll(*hit, NULL, 10);
        g_assert_cmpint(g_ascii_strtoll(each[0], NULL, 10) - g_ascii_strtoll(*hit, NULL, 10), <=,
                        1);
      }
    }
    g_assert_cmpint(trial % 2 == 0 ? totals[0] : totals[0] + totals[1] + totals[2], ==, ticks);
    g_assert_cmpfloat_with_epsilon(totals[1], ticks * 0.4, 0.5);
    g_assert_cmpfloat_with_epsilon(totals[2], ticks * 0.2, 0.5);
  }
}

static void test_c14_dice_pick_the_leftovers(void)
{
  guint picked = 0;
  for (int seed = 0; seed < 40; seed++) {
    g_autofree char *text = g_strdup_printf("%d", seed);
    g_autoptr(VdHistory) game = play_new(text);
    play(game, "add Red A --as card --waves 4");
    play(game, "tick Red:A");
    play(game, "reveal Red:A");
    for (int i = 0; i < 4; i++)
      picked |= (guint)g_array_index(play_piece(game, "Red:A")->hits, int, i) << i;
  }
  g_assert_cmphex(picked, ==, 0xf);
}

static void test_c14_umpire_adjusts(void)
{
  g_autoptr(VdHistory) game = play_new("adjust");
  play(game, "add Red A --as card --waves 2,1");
  play_refused(game, "hits Red:A 1,1/1", "figures");
  play(game, "reveal Red:A");
  play_refused(game, "hits Red:A 1,1,1/1", "Wave 1 has 2 units");
  play(game, "hits Red:A 5,0/2");
  const int expected[] = {5, 0, 2};
  const GArray *hits = play_piece(game, "Red:A")->hits;
  g_assert_cmpmem(hits->data, hits->len * sizeof(int), expected, sizeof expected);
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/courier-and-hit-rules/C11/times", test_c11_times);
  g_test_add_func("/courier-and-hit-rules/C11/delivery", test_c11_delivery);
  g_test_add_func("/courier-and-hit-rules/C11/delay-hasten-lose", test_c11_delay_hasten_lose);
  g_test_add_func("/courier-and-hit-rules/C12/penalties", test_c12_penalties);
  g_test_add_func("/courier-and-hit-rules/C12/halt-is-counted", test_c12_halt_is_counted);
  g_test_add_func("/courier-and-hit-rules/C13/ticks", test_c13_ticks);
  g_test_add_func("/courier-and-hit-rules/C14/examples", test_c14_examples);
  g_test_add_func("/courier-and-hit-rules/C14/hits-add-up", test_c14_hits_add_up);
  g_test_add_func("/courier-and-hit-rules/C14/dice-pick-the-leftovers",
                  test_c14_dice_pick_the_leftovers);
  g_test_add_func("/courier-and-hit-rules/C14/umpire-adjusts", test_c14_umpire_adjusts);
  return g_test_run();
}
