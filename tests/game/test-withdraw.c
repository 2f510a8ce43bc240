#include "game/debrief/vd-debrief.h"
#include "game/knowledge/vd-project.h"
#include "game/verify/vd-verify.h"
#include "support/withdrawing.h"

/* Withdrawing a ruling some turns later. */

static VdHistory *new_game(void)
{
  VdHistory *history = play_new("withdraw");
  play(history, "add Red Guard --as card --waves 2");
  play(history, "add Red Ghost --as card --dummy");
  play(history, "add Blue Line --as card");
  play(history, "add Red Rifles --as hidden --stands 4 --area Mill");
  play(history, "add Blue Recon --as hidden");
  play(history, "number Red:Guard 1");
  play(history, "number Red:Ghost 2");
  play(history, "seal");
  play(history, "next");
  return history;
}

static int ticks_on(const VdHistory *history)
{
  return play_piece(history, "Red:1")->ticks;
}

static void test_ticks_go_as_a_difference(void)
{
  g_autoptr(VdHistory) history = new_game();
  const guint three = ruling(history, "tick Red:1 --count 3");
  play(history, "next");
  const guint four = ruling(history, "tick Red:1 --count 4");
  withdraw(history, three);
  g_assert_cmpint(ticks_on(history), ==, 4);
  assert_said(history, NULL, "Red 1 has 4 ticks.");
  withdraw_refused(history, three, "withdrawn already");
  withdraw_refused(history, history->done->len - 1, "itself a withdrawal");

  play(history, "tick Red:1");
  withdraw(history, four);
  g_assert_cmpint(ticks_on(history), ==, 1);
  play_undo(history);
  g_assert_cmpint(ticks_on(history), ==, 5);
}

static void test_corrected_total_stays(void)
{
  g_autoptr(VdHistory) history = new_game();
  const guint tick = ruling(history, "tick Red:1 --count 3");
  play(history, "correct Red:1 --ticks 2");
  withdraw(history, tick);
  g_assert_cmpint(ticks_on(history), ==, 2);
  g_assert_null(vd_record_find(vd_history_next_undo(history), VD_EVENT_SAY));
}

static void test_shared_ticks_refuse(void)
{
  g_autoptr(VdHistory) history = new_game();
  const guint tick = ruling(history, "tick Red:1 --count 3");
  const guint placing = ruling(history, "reveal Red:1");
  withdraw_refused(history, tick, "shared the ticks out as hits");
  withdraw(history, placing);
  assert_said(history, NULL, "Take the figures of Red 1 off the table. Put Red 1 back, covered.");
  g_assert_null(play_piece(history, "Red:1")->hits);
  withdraw(history, tick);
  g_assert_cmpint(ticks_on(history), ==, 0);
}

/* G9: a dummy's sighting is withdrawn in the same words. */
static void test_sighting(void)
{
  for (int number = 1; number <= 2; number++) {
    g_autoptr(VdHistory) history = new_game();
    g_autofree char *card = g_strdup_printf("Red:%d", number);
    g_autofree char *line = g_strdup_printf("sight %s --distance 400yd", card);
    g_autofree char *cover = g_strdup_printf("Cover Red %d again.", number);
    g_autofree char *forget = g_strdup_printf("Forget the report of Red %d from turn 1.", number);
    g_autoptr(VdPiece) before = vd_piece_ref(play_piece(history, card));
    const guint sighting = ruling(history, line);
    play(history, "next");
    withdraw(history, sighting);
    g_assert_true(vd_value_equal(play_piece(history, card), before));
    assert_said(history, NULL, cover);
    assert_said(history, "Blue", forget);
    play(history, "orders-done");
    assert_state(history, card, "covered");
  }
}

static void test_second_sighting_keeps_it_open(void)
{
  g_autoptr(VdHistory) history = new_game();
  const guint first = ruling(history, "sight Red:1 --distance 400yd");
  const guint second = ruling(history, "sight Red:1 --distance 450yd");
  withdraw(history, first);
  assert_state(history, "Red:1", "open");
  g_assert_cmpint(play_piece(history, "Red:1")->figures_after, ==, 2);
  withdraw(history, second);
  assert_state(history, "Red:1", "covered");
  g_assert_cmpint(play_piece(history, "Red:1")->figures_after, ==, 0);
}

static void test_placed_figures_refuse(void)
{
  g_autoptr(VdHistory) history = new_game();
  const guint sighting = ruling(history, "sight Red:1 --distance 400yd");
  const guint turn = ruling(history, "next");
  const guint orders = ruling(history, "orders-done");
  withdraw_refused(history, sighting, "placed the figures that were waiting");
  withdraw_refused(history, turn, "only be undone");
  play(history, "reveal Blue:Line");
  const guint hits = ruling(history, "hits Red:1 1,2");
  withdraw_refused(history, orders, "uses the figures");
  withdraw(history, hits);
  assert_says(history, NULL, "unit by unit: 0, 0.");
  withdraw(history, orders);
  g_assert_cmpint(play_piece(history, "Red:1")->figures_after, ==, 2);
  g_assert_false(history->game->orders_done);
}

static void test_contact(void)
{
  g_autoptr(VdHistory) history = play_new("contact");
  play(history, "add Red Sioux --as marker");
  play(history, "add Blue One --as marker --dummy");
  play(history, "add Blue Two --as marker --dummy");
  play(history, "number Blue:One 1");
  const guint first = ruling(history, "contact Red:1 --with Blue:1@5");
  const guint second = ruling(history, "contact Red:1 --with Blue:2@5");
  withdraw(history, first);
  assert_said(history, NULL, "Put Blue 1 back.");
  assert_state(history, "Red:1", "known-real");
  withdraw(history, second);
  assert_state(history, "Red:1", "unknown");
  g_assert_true(history->game->playing);
}

static void test_couriers(void)
{
  g_autoptr(VdHistory) history = new_game();
  const guint near = ruling(history, "courier --to Blue --distance 1000yd --text Near");
  const guint far = ruling(history, "courier --to Blue --distance 9000yd --text Far");
  const guint loss = ruling(history, "courier-change 2 --lose");
  play(history, "next");
  withdraw_refused(history, near, "the courier has arrived");
  withdraw(history, loss);
  g_assert_cmpint(vd_game_courier(history->game, 2)->due, ==, 4);
  withdraw(history, far);
  g_assert_cmpuint(history->game->couriers->len, ==, 0);
  g_assert_null(vd_record_find(vd_history_next_undo(history), VD_EVENT_SAY));
}

static guint count_withdrawn(const VdHistory *history, int side, const char *words)
{
  g_autoptr(VdView) view = vd_game_project(history->game, history->done, (VdWho){side});
  guint count = 0;
  for (guint i = 0; i < view->reports->len; i++) {
    const VdReport *report = view->reports->pdata[i];
    count += report->withdrawn && g_str_has_prefix(report->text, "Withdrawn") &&
             strstr(report->text, words) != NULL;
  }
  return count;
}

static void test_scouting_that_was_told(void)
{
  g_autoptr(VdHistory) history = new_game();
  const guint scouting = ruling(history, "scout Blue:Recon --area Mill --die 8");
  play(history, "next");
  assert_state(history, "Red:Rifles", "figures");
  withdraw(history, scouting);
  assert_state(history, "Red:Rifles", "hidden");
  assert_said(history, NULL, "Take the figures of Rifles off the table.");
  assert_said(history, "Blue", "Forget the report on Mill from turn 1.");
  g_assert_cmpuint(count_withdrawn(history, 2, "Word from"), ==, 1);
  g_assert_cmpuint(count_withdrawn(history, 2, "Turn 2"), ==, 0);
  play_undo(history);
  g_assert_cmpuint(count_withdrawn(history, 2, ""), ==, 0);
}

static void test_picked_stands(void)
{
  g_autoptr(VdHistory) history = new_game();
  g_autoptr(VdPiece) before = vd_piece_ref(play_piece(history, "Red:Rifles"));
  const guint scouting =
      ruling(history, "scout Blue:Recon --area Lane --die 8 --pick Red:Rifles=2");
  play(history, "next");
  assert_state(history, "Red:Rifles", "figures");
  withdraw(history, scouting);
  g_assert_true(vd_value_equal(play_piece(history, "Red:Rifles"), before));
}

static void test_scout_may_act_again(void)
{
  g_autoptr(VdHistory) history = new_game();
  withdraw(history, ruling(history, "scout Blue:Recon --area Mill"));
  g_assert_cmpuint(history->game->scoutings->len, ==, 0);
  play(history, "scout Blue:Recon --area Farm");
}

static void test_hidden_move_stays_secret(void)
{
  g_autoptr(VdHistory) history = new_game();
  const guint move = ruling(history, "move Red:Rifles --terrain woods --to Farm --die 3");
  play(history, "edit Red:Rifles --commander Kurt");
  withdraw(history, move);
  g_assert_cmpstr(play_piece(history, "Red:Rifles")->unit->area, ==, "Mill");
  g_assert_cmpstr(play_piece(history, "Red:Rifles")->unit->commander, ==, "Kurt");
  g_assert_cmpuint(history->game->passages->len, ==, 0);
  assert_says(history, "Red", "on turn 1, forget it.");
  g_autoptr(VdView) blue = vd_game_project(history->game, history->done, (VdWho){2});
  g_assert_cmpuint(blue->reports->len, ==, 2);

  play_undo(history);
  play(history, "scout Blue:Recon --area Mill --die 8");
  play(history, "end-round");
  withdraw_refused(history, move, "would have found other troops");
}

static void test_words_said_aloud_are_repeated(void)
{
  g_autoptr(VdHistory) history = new_game();
  withdraw(history, ruling(history, "note 'The bridge is down.' --to all"));
  assert_said(history, NULL, "Forget this, from turn 1: The bridge is down.");
}

static void test_detachments(void)
{
  g_autoptr(VdHistory) history = new_game();
  play(history, "add Red Corps --as card --waves 4");
  const guint first = ruling(history, "detach Red:Corps --part 1");
  const guint second = ruling(history, "detach Red:Corps --part 2");
  withdraw_refused(history, first, "divides or joins");
  withdraw(history, second);
  assert_says(history, NULL, "off the table.");
  withdraw(history, first);
  g_assert_cmpuint(play_piece(history, "Red:Corps")->unit->components->len, ==, 4);

  withdraw(history, ruling(history, "merge Red:1 --into Red:2"));
  assert_said(history, NULL, "Put Red 1 back, covered.");
  g_assert_true(play_piece(history, "Red:1")->unit->real);
  g_assert_false(play_piece(history, "Red:2")->unit->real);
  g_autoptr(VdVerdict) verdict = vd_verify(history, history->game->seal, NULL);
  g_assert_true(vd_verdict_holds(verdict));
}

static void test_is_listed(void)
{
  g_autoptr(VdHistory) history = new_game();
  const guint tick = ruling(history, "tick Red:1 --count 3");
  play(history, "next");
  withdraw(history, tick);
  g_autoptr(VdVerdict) verdict = vd_verify(history, history->game->seal, NULL);
  g_autoptr(VdArticle) article = vd_verdict_article(verdict);
  g_autofree char *text = vd_article_to_text(article);
  assert_contains(text, "The seal holds.");
  assert_contains(text, "Turn 2: “3 ticks on Red 1”, of turn 1, was withdrawn.");

  g_autoptr(VdDebrief) debrief = vd_debrief_new(history);
  g_autoptr(GPtrArray) overrides = vd_debrief_list_topic(debrief, VD_TOPIC_OVERRIDE);
  g_assert_cmpuint(overrides->len, ==, 1);
  assert_contains(((const VdDisclosure *)overrides->pdata[0])->truth, "was withdrawn");
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/withdraw/ticks", test_ticks_go_as_a_difference);
  g_test_add_func("/withdraw/corrected-total", test_corrected_total_stays);
  g_test_add_func("/withdraw/shared-ticks", test_shared_ticks_refuse);
  g_test_add_func("/withdraw/sighting", test_sighting);
  g_test_add_func("/withdraw/second-sighting", test_second_sighting_keeps_it_open);
  g_test_add_func("/withdraw/placed-figures", test_placed_figures_refuse);
  g_test_add_func("/withdraw/contact", test_contact);
  g_test_add_func("/withdraw/couriers", test_couriers);
  g_test_add_func("/withdraw/told-scouting", test_scouting_that_was_told);
  g_test_add_func("/withdraw/picked-stands", test_picked_stands);
  g_test_add_func("/withdraw/scout-again", test_scout_may_act_again);
  g_test_add_func("/withdraw/hidden-move", test_hidden_move_stays_secret);
  g_test_add_func("/withdraw/words", test_words_said_aloud_are_repeated);
  g_test_add_func("/withdraw/detachments", test_detachments);
  g_test_add_func("/withdraw/listed", test_is_listed);
  return g_test_run();
}
