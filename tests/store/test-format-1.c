#include "game/verify/vd-verify.h"
#include "support/saved.h"

/*
 * format-1.vedette stands for every game that anyone has saved: it must open, unchanged, for ever.
 * Only while the format is unreleased may it be made again, by running this test with
 * VD_REFREEZE=1.
 */

static const char *const GAME[] = {
    "set title='Übung & <Probe>' sighting=next-orders",
    "player Red Anna --briefing 'Hold the\nridge'",
    "add Red Guard --as card --waves 2,1 --player Anna",
    "add Red Hussars --as card --arm cavalry",
    "add Blue Line --as card --waves 2",
    "add Red Pawnee --as marker",
    "add Blue Troop --as marker --scout",
    "add Red Recon --as hidden --arm vehicles --mobility wheeled --area Road",
    "add Blue Rifles --as hidden --stands 4 --area Wood --dug-in",
    "dummies Blue --as card --die 9",
    "seal",
    "set night=yes",
    "table scouting '..2: failed' '3..7: vague' '8..: placed'",
    "side Blue --skill Good",
    "add Blue Spare --as card",
    "number Blue:Spare 30",
    "remove Blue:Spare",
    "next",
    "marker-move Red:Pawnee",
    "outpost Red:Pawnee",
    "contact Red:Pawnee --with Blue:Troop@10",
    "tick Red:Guard --count 5",
    "counter Red:Hussars",
    "sight Red:Guard --distance 400yd",
    "courier --to Anna --distance 3100yd --text Retire",
    "courier-change 1 --lose",
    "scout Red:Recon --area Wood --die 9",
    "end-round",
    "next",
    "orders-done",
    "reveal Red:Hussars",
    "overlap Red:Guard --with Red:Hussars",
    "move Red:Recon --terrain woods --obstacle Wood --die 1",
    "relocate Red:Recon Farm",
    "tick Blue:Line --count 2",
    "correct Blue:Line --ticks 3",
    "courier --to Blue --distance 6000yd",
};

static char *frozen_path(void)
{
  return g_test_build_filename(G_TEST_DIST, "store", "format-1.vedette", NULL);
}

static void refreeze(void)
{
  g_autoptr(VdHistory) history = play_new("format-1");
  for (gsize i = 0; i < G_N_ELEMENTS(GAME); i++)
    play(history, "%s", GAME[i]);
  play_undo(history);
  play_redo(history);
  g_autofree char *path = frozen_path();
  g_autofree char *text = saved_text(history);
  saved_write(path, text);
}

static void test_opens(void)
{
  g_autofree char *path = frozen_path();
  g_autoptr(VdHistory) history = saved_load(path);
  const VdGame *game = history->game;
  g_assert_cmpstr(game->options->title, ==, "Übung & <Probe>");
  g_assert_true(game->options->night);
  g_assert_cmpint(game->turn, ==, 2);
  g_assert_cmpuint(game->couriers->len, ==, 1);
  g_assert_cmpuint(history->prelude->len, ==, 1);
  g_assert_cmpint(play_piece(history, "Red:Guard")->state, ==, VD_STATE_FIGURES);
  g_assert_cmpint(play_piece(history, "Blue:Troop")->state, ==, VD_STATE_FIGURES);
  g_assert_cmpint(play_piece(history, "Blue:Line")->ticks, ==, 3);
  g_assert_cmpstr(play_piece(history, "Red:Recon")->unit->area, ==, "Farm");

  g_autofree char *text = saved_text(history);
  g_autoptr(VdHistory) again = saved_parse(text, NULL);
  saved_assert_same(again, history);
}

/* Or a change to the sealed text, or to a rule, would accuse an honest umpire years later. */
static void test_seal_holds(void)
{
  g_autofree char *path = frozen_path();
  g_autoptr(VdHistory) history = saved_load(path);
  g_autoptr(VdVerdict) verdict = vd_verify(history, history->game->seal, NULL);
  g_assert_true(vd_verdict_holds(verdict));
}

/* But for dropping a side, which is refused in play and so is never in a history. */
static void test_has_every_event(void)
{
  g_autofree char *path = frozen_path();
  g_autofree char *text = saved_read(path);
  for (int type = 1; type < VD_N_EVENT_TYPES; type++) {
    g_autofree char *pattern = g_strdup_printf("^      <%s[ />]", vd_event_shape(type)->element);
    if (type != VD_EVENT_DROP_SIDE && !g_regex_match_simple(pattern, text, G_REGEX_MULTILINE, 0))
      g_test_fail_printf("There is no <%s>", vd_event_shape(type)->element);
  }
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  if (g_getenv("VD_REFREEZE") != NULL)
    refreeze();
  g_test_add_func("/format-1/opens", test_opens);
  g_test_add_func("/format-1/seal-holds", test_seal_holds);
  g_test_add_func("/format-1/has-every-event", test_has_every_event);
  return g_test_run();
}
