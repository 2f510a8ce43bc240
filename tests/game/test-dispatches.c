#include "access/vd-permissions.h"
#include "base/vd-each.h"
#include "document/vd-export.h"
#include "game/debrief/vd-debrief.h"
#include "game/knowledge/vd-agenda.h"
#include "game/knowledge/vd-known-game.h"
#include "game/knowledge/vd-project.h"
#include "game/verify/vd-verify.h"
#include "game/withdraw/vd-withdraw.h"
#include "store/vd-scenario.h"
#include "support/play.h"
#include "support/table.h"

#define RED ((VdWho){1})
#define LEE ((VdWho){1, 1})
#define MEADE ((VdWho){2, 2})
#define HILL ((VdWho){1, 3})

static const char WRITE[] = "dispatch --from Lee --to Hill --text 'Take the <b>ridge'";

/* On turn 3. Red's players are Lee and Hill. */
static VdHistory *new_game(const char *option)
{
  VdHistory *history = play_new("dispatches");
  for (const char *const *line = table_setup; *line != NULL; line++)
    play(history, "%s", *line);
  play(history, "player Red Hill");
  play(history, "set %s", option);
  play(history, "seal");
  for (int turn = 1; turn <= 3; turn++)
    play(history, "next");
  return history;
}

static void expect_agenda(const VdHistory *history, VdActor actor, const char *words, gboolean has)
{
  g_autoptr(GPtrArray) agenda = vd_agenda_list(history, actor);
  g_autoptr(GString) text = g_string_new(NULL);
  VD_EACH (const VdAgendaItem, item, agenda)
    g_string_append_printf(text, "%s/%s\n", item->title, item->detail);
  play_assert_contains(G_STRLOC, text->str, words, has);
}

static VdView *view_of(const VdHistory *history, VdWho who)
{
  return vd_game_project(history->game, history->done, who);
}

static VdHistory *reopen(const VdHistory *history)
{
  g_autoptr(VdScenarioText) text = vd_scenario_write(history, NULL, NULL);
  GByteArray *all = g_byte_array_new();
  for (GBytes *const *part = vd_scenario_text_parts(text); *part != NULL; part++)
    g_byte_array_append(all, g_bytes_get_data(*part, NULL), (guint)g_bytes_get_size(*part));
  g_autoptr(GBytes) bytes = g_byte_array_free_to_bytes(all);
  VdHistory *read = vd_scenario_read(bytes, NULL, NULL);
  g_assert_true(vd_value_equal(read->game, history->game));
  return read;
}

/* C11: sent on turn 3, 3,100 yd is due on turn 5, even if the umpire says so on turn 4. */
static void test_ride(void)
{
  g_autoptr(VdHistory) history = new_game("umpire=yes");
  play(history, WRITE);
  play(history, "next");
  expect_agenda(history, VD_UMPIRE, "Dispatch 1, from Lee to Hill/Written on turn 3", TRUE);
  play_refused(history, "ride", "Give the ride");
  play(history, "ride --distance 3100yd");
  expect_agenda(history, VD_UMPIRE, "Dispatch 1", FALSE);
  expect_agenda(history, VD_UMPIRE, "Courier 1, to Hill/Turn 5", TRUE);
  play_refused(history, "ride --dispatch 1 --lose", "No dispatch with the number 1");
  play(history, "next");
  g_autofree char *written = vd_game_time(history->game, 3);
  assert_says(history, "Hill", written);
  assert_says(history, "Hill", "“Take the <b>ridge”");

  play(history, WRITE);
  play(history, "next");
  play(history, "ride --distance 3000yd");
  assert_says(history, "Hill", "“Take the <b>ridge”");
}

static void test_undo(void)
{
  g_autoptr(VdHistory) history = new_game("umpire=yes");
  play(history, "tick Red:1");
  play(history, WRITE);
  play_undo(history);
  g_assert_cmpint(play_piece(history, "Red:1")->ticks, ==, 0);
  play(history, "orders --from Meade --text Hold");
  play_redo(history);
  g_assert_cmpint(play_piece(history, "Red:1")->ticks, ==, 1);

  play(history, "ride --lose");
  play_undo(history);
  g_autoptr(VdHistory) read = reopen(history);
  expect_agenda(read, VD_UMPIRE, "Dispatch 1", TRUE);
  expect_agenda(read, VD_UMPIRE, "Orders from Meade/“Hold”", TRUE);
  play_redo(read);
  expect_agenda(read, VD_UMPIRE, "Dispatch 1", FALSE);
}

static void test_withdraw(void)
{
  g_autoptr(VdHistory) history = new_game("umpire=yes");
  play(history, WRITE);
  play(history, "ride --distance 9000yd");
  const guint index = history->done->len - 1;
  play(history, WRITE);
  play(history, "ride --distance 9000yd");
  g_autoptr(VdRecord) withdrawal = vd_withdraw(history, index, NULL);
  g_assert_true(vd_history_push(history, withdrawal, NULL));
  g_autoptr(VdHistory) read = reopen(history);
  expect_agenda(read, VD_UMPIRE, "Dispatch 1", TRUE);
  expect_agenda(read, VD_UMPIRE, "Dispatch 2", FALSE);
  g_assert_cmpuint(read->game->couriers->len, ==, 1);
}

static void test_taken_once(void)
{
  g_autoptr(VdHistory) history = new_game("umpire=yes");
  play(history, "%s --id a1", WRITE);
  g_autoptr(VdHistory) read = reopen(history);
  g_autofree char *again = g_strconcat(WRITE, " --id a1", NULL);
  g_autoptr(VdRequest) request = play_request(read->game, again, NULL);
  g_autoptr(VdRecord) record = vd_command_run(read->game, request, NULL, NULL);
  g_assert_cmpuint(record->events->len, ==, 0);
  play(read, "dispatch --from Meade --to Blue --text Other --id a1");
  g_assert_cmpuint(read->game->dispatches->len, ==, 2);
}

static void expect_same_to(VdWho who, const VdHistory *a, const VdHistory *b)
{
  g_autoptr(VdView) first = view_of(a, who);
  g_autoptr(VdView) second = view_of(b, who);
  /* A sealed game's codes follow every record, by design. */
  g_clear_pointer(&first->turn_code, g_free);
  g_clear_pointer(&second->turn_code, g_free);
  g_assert_true(vd_value_equal(first, second));
  g_autoptr(VdGame) known = vd_game_as_known_to(a->game, vd_actor_of(who));
  g_autoptr(VdGame) other = vd_game_as_known_to(b->game, vd_actor_of(who));
  g_assert_true(vd_value_equal(known, other));
}

/* Whether it goes to a team-mate or to the writer's whole side. */
static void test_writer_learns_nothing(void)
{
  static const char *const FATES[] = {"ride --dispatch 2 --lose", "ride --dispatch 2 --deliver",
                                      "ride --dispatch 2 --distance 100yd"};
  for (gsize i = 0; i < 2 * G_N_ELEMENTS(FATES); i++) {
    g_autoptr(VdHistory) waiting = new_game("umpire=yes");
    g_autoptr(VdHistory) ruled = new_game("umpire=yes");
    play(ruled, "dispatch --from Meade --to Blue --text Earlier");
    play(waiting, "dispatch --from Lee --to %s --text Go", i % 2 ? "Red" : "Hill");
    play(ruled, "dispatch --from Lee --to %s --text Go", i % 2 ? "Red" : "Hill");
    play(ruled, "%s", FATES[i / 2]);
    expect_same_to(LEE, waiting, ruled);
    play(waiting, "next");
    play(ruled, "next");
    expect_same_to(LEE, waiting, ruled);
    g_autoptr(VdView) reader = view_of(ruled, HILL);
    g_autoptr(VdView) unaware = view_of(waiting, HILL);
    g_assert_cmpuint(reader->reports->len, ==, unaware->reports->len + (i >= 2));
  }
}

static void test_reader_learns_nothing_early(void)
{
  g_autoptr(VdHistory) quiet = new_game("umpire=yes");
  g_autoptr(VdHistory) busy = new_game("umpire=yes");
  play(busy, WRITE);
  play(busy, "orders --from Lee --text Advance");
  play(busy, "ride --distance 9000yd");
  expect_same_to(RED, quiet, busy);
  play(busy, "dispatch --from Red --to Hill --text Wait");
  expect_same_to(HILL, quiet, busy);
  expect_same_to(MEADE, quiet, busy);
  g_autoptr(VdView) view = view_of(busy, LEE);
  g_assert_cmpuint(view->dispatches->len, ==, 1);
  g_assert_cmpstr(view->orders, ==, "Advance");
}

static void test_orders(void)
{
  g_autoptr(VdHistory) history = new_game("umpire=yes");
  expect_agenda(history, VD_UMPIRE, "Still writing", FALSE);
  play(history, "orders --from Lee --text Advance");
  play(history, "orders --from Lee --text Retire");
  expect_agenda(history, VD_UMPIRE, "Still writing/Hill, Meade\nOrders from Lee/“Retire”", TRUE);
  expect_agenda(history, vd_actor_of(MEADE), "Retire", FALSE);
  play(history, "orders --from Red --text Together");
  play(history, "orders --from Meade --text Hold");
  expect_agenda(history, VD_UMPIRE, "All orders are in", TRUE);
  play(history, "orders-done");
  play_refused(history, "orders --from Hill --text Late", "closed");
  play(history, "next");
  expect_agenda(history, VD_UMPIRE, "Orders from", FALSE);
  for (int i = 0; i < 30; i++)
    play(history, "orders --from Lee --text %d", i);
  play_refused(history, "orders --from Lee --text More", "at most 30");
  play(history, "orders --from Meade --text Hold");
}

static void test_no_umpire(void)
{
  g_autoptr(VdHistory) history = new_game("umpire=no");
  play(history, "dispatch --from Lee --to Hill --text Near");
  play(history, "dispatch --from Lee --to Hill --text Far --distance 3100yd");
  play(history, "next");
  g_autofree char *said = play_said(history, "Hill");
  assert_contains(said, "Near");
  assert_lacks(said, "Far");
  play(history, "next");
  assert_says(history, "Hill", "Far");
}

static void expect_admitted(const VdHistory *history, VdWho who, const char *line, gboolean wanted)
{
  g_autoptr(VdRequest) request = play_request(history->game, line, NULL);
  g_assert_cmpint(vd_access_admit(history->game, vd_actor_of(who), request, NULL), ==, wanted);
}

static void test_permissions(void)
{
  g_autoptr(VdHistory) history = new_game("umpire=yes");
  play(history, WRITE);
  expect_admitted(history, LEE, WRITE, TRUE);
  expect_admitted(history, HILL, WRITE, FALSE);
  expect_admitted(history, MEADE, "orders --from Lee --text Flee", FALSE);
  expect_admitted(history, LEE, "ride --deliver", FALSE);
  expect_admitted(history, LEE, "dispatch --from Lee --to Hill --text Go --distance 1", FALSE);
  g_autoptr(VdHistory) unbegun = play_new("dispatches");
  play_refused(unbegun, "orders --from Red --text Early", "until play has begun");
}

static void test_afterwards(void)
{
  g_autoptr(VdHistory) history = new_game("umpire=yes");
  play(history, WRITE);
  play(history, "orders --from Meade --text Hold");
  play(history, "next");
  g_autoptr(VdVerdict) verdict = vd_verify(history, history->game->seal, NULL);
  g_assert_true(vd_verdict_holds(verdict));
  g_assert_cmpuint(verdict->remarks[VD_REMARK_UNDONE]->len, ==, 0);

  g_autofree char *csv = vd_export_log_csv(history);
  assert_contains(csv, "Orders from Meade,,“Hold”,no");
  g_autoptr(VdDebrief) debrief = vd_debrief_new(history);
  g_autoptr(GPtrArray) turn = vd_debrief_list_turn(debrief, 3);
  g_autoptr(GString) text = g_string_new(NULL);
  VD_EACH (const VdDisclosure, disclosure, turn)
    g_string_append_printf(text, "%s/%s\n", disclosure->subject, disclosure->truth);
  assert_contains(text->str, "Orders from Meade/“Hold”");
  assert_contains(text->str, "ridge”\nNo courier had taken it");

  VdDispatch *dispatch = history->game->dispatches->pdata[0];
  dispatch->text[0] = 'F';
  g_autoptr(VdVerdict) forged = vd_verify(history, history->game->seal, NULL);
  g_assert_false(vd_verdict_holds(forged));
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/dispatches/ride", test_ride);
  g_test_add_func("/dispatches/undo", test_undo);
  g_test_add_func("/dispatches/withdraw", test_withdraw);
  g_test_add_func("/dispatches/taken-once", test_taken_once);
  g_test_add_func("/dispatches/writer-learns-nothing", test_writer_learns_nothing);
  g_test_add_func("/dispatches/reader-learns-nothing-early", test_reader_learns_nothing_early);
  g_test_add_func("/dispatches/orders", test_orders);
  g_test_add_func("/dispatches/no-umpire", test_no_umpire);
  g_test_add_func("/dispatches/permissions", test_permissions);
  g_test_add_func("/dispatches/afterwards", test_afterwards);
  return g_test_run();
}
