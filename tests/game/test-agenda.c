#include "game/knowledge/vd-agenda.h"
#include "support/play.h"
#include "support/table.h"

enum { RED = 1, BLUE = 2 };

static VdHistory *new_game(void)
{
  VdHistory *history = play_new("agenda");
  for (const char *const *line = table_setup; *line != NULL; line++)
    play(history, "%s", *line);
  play(history, "set rule-set=warfare-in-the-age-of-reason");
  play(history, "edit Red:Tanks --arrives 5");
  play(history, "edit Red:Rangers --arrives 5");
  play(history, "edit Red:Decoy --arrives 5");
  for (int turn = 1; turn <= 3; turn++)
    play(history, "next");
  return history;
}

static char *list(const VdHistory *history, int side)
{
  g_autoptr(GPtrArray) agenda =
      vd_agenda_list(history, side != 0 ? vd_actor_of((VdWho){side}) : VD_UMPIRE);
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < agenda->len; i++) {
    const VdAgendaItem *item = agenda->pdata[i];
    g_string_append_printf(text, "%s/%s/%s\n", vd_agenda_sections[item->section].code, item->title,
                           item->detail);
  }
  return g_string_free(text, FALSE);
}

static void expect(const VdHistory *history, const char *words, gboolean wanted)
{
  g_autofree char *text = list(history, 0);
  play_assert_contains(G_STRLOC, text, words, wanted);
}

static void test_move(void)
{
  g_autoptr(VdHistory) history = new_game();
  expect(history, "due/Blue to move", TRUE); /* Red's markers arrive on turn 5. */
  play(history, "next");
  play(history, "next");
  expect(history, "due/Red to move/Any one marker, up to 12 in", TRUE);
  play(history, "marker-move");
  expect(history, "due/Blue to move", TRUE);
  play(history, "reveal Blue:Raiders");
  expect(history, "to move", FALSE);
}

/* Sent on turn 3, 3,000 yd is due on turn 4 and 3,100 yd on turn 5. */
static void test_couriers(void)
{
  g_autoptr(VdHistory) history = new_game();
  play(history, "courier --to Lee --distance 3100yd --text Hold");
  play(history, "courier --to Meade --distance 3000yd");
  expect(history,
         "riding/Courier 2, to Meade/Turn 4, 08:45\n"
         "riding/Courier 1, to Lee/Turn 5, 09:00\n“Hold”\n",
         TRUE);
  play(history, "next");
  expect(history, "Courier 2", FALSE);
  expect(history, "Courier 1", TRUE);
}

static void test_figures(void)
{
  g_autoptr(VdHistory) history = new_game();
  play(history, "sight Red:1 --distance 500yd");
  expect(history, "orders/Place Red 1 (Pickett)/After the orders of turn 4", TRUE);
  play(history, "next");
  expect(history, "due/Place Red 1 (Pickett)", TRUE);
  play(history, "orders-done");
  expect(history, "Place", FALSE);
}

static void test_overcrowding(void)
{
  g_autoptr(VdHistory) history = new_game();
  play(history, "reveal Red:1");
  play(history, "reveal Red:2");
  play(history, "overlap Red:1 --with Red:2");
  expect(history, "overcrowded/Red 1 (Pickett)/Halts for at least 3 more turns", TRUE);
  play(history, "next");
  play(history, "next");
  expect(history, "overcrowded/Red 2 (Hood)/Halts for at least 1 more turn\n", TRUE);
  play(history, "next");
  expect(history, "Red 2 (Hood)/Suffers until it has redeployed\nThey are disorganized", TRUE);
  play(history, "redeploy Red:2");
  expect(history, "Hood", FALSE);
}

static void test_reports(void)
{
  g_autoptr(VdHistory) history = new_game();
  play(history, "scout 'Red:Recon Troop' --area 'Mill Wood' --die 6");
  expect(history, "end-of-round/Recon Troop, scouting Mill Wood/Report 1 · die 6 · Placed", TRUE);
  play(history, "report 1 --text 'Smoke only'");
  expect(history, "Smoke only", TRUE);
  play(history, "end-round");
  expect(history, "scouting", FALSE);
}

static void test_arrivals(void)
{
  g_autoptr(VdHistory) history = new_game();
  expect(history, "Red: 3 pieces arrive/Turn 5, 09:00\nTanks, Red 17 (Rangers), 1 dummy\n", TRUE);
  play(history, "edit Red:Decoy --arrives 0");
  expect(history, "coming/Red: 2 pieces arrive/Turn 5, 09:00\nTanks, Red 17 (Rangers)\n", TRUE);
  play(history, "next");
  play(history, "next");
  expect(history, "due/Red: 2 pieces arrive", TRUE);
  play(history, "next");
  expect(history, "arrive", FALSE);
}

static void test_secrets(void)
{
  g_autoptr(VdHistory) history = new_game();
  g_autofree char *before = list(history, BLUE);
  assert_lacks(before, "arrive");
  play(history, "courier --to Meade --distance 9000yd");
  play(history, "scout 'Red:Recon Troop' --area 'Mill Wood' --die 10");
  g_autofree char *after = list(history, BLUE);
  g_assert_cmpstr(before, ==, after);

  g_autofree char *lied_to = list(history, RED);
  play(history, "report 1 --die 8");
  g_autofree char *told_true = list(history, RED);
  assert_contains(lied_to, "Recon Troop, scouting Mill Wood");
  g_assert_cmpstr(lied_to, ==, told_true);
}

static void test_figures_that_a_side_expects(void)
{
  g_autoptr(VdHistory) history = new_game();
  play(history, "sight Red:2 --distance 500yd");
  play(history, "sight Red:1 --distance 500yd");
  g_autofree char *waiting = list(history, BLUE);
  assert_contains(waiting, "orders/Place Red 1/After the orders of turn 4\norders/Place Red 2/");
  g_autofree char *owner = list(history, RED);
  assert_contains(owner, "orders/Place Red 1/");
  play(history, "next");
  g_autofree char *due = list(history, BLUE);
  assert_contains(due, "due/Place Red 1/");
  play(history, "orders-done");
  g_autofree char *placed = list(history, BLUE);
  assert_lacks(placed, "Place");
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/agenda/move", test_move);
  g_test_add_func("/agenda/couriers", test_couriers);
  g_test_add_func("/agenda/figures", test_figures);
  g_test_add_func("/agenda/overcrowding", test_overcrowding);
  g_test_add_func("/agenda/reports", test_reports);
  g_test_add_func("/agenda/arrivals", test_arrivals);
  g_test_add_func("/agenda/secrets", test_secrets);
  g_test_add_func("/agenda/figures-that-a-side-expects", test_figures_that_a_side_expects);
  return g_test_run();
}
