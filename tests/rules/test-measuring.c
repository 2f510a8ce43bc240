#include "support/play.h"

#include "game/knowledge/vd-agenda.h"
#include "game/knowledge/vd-known-game.h"
#include "game/knowledge/vd-measuring.h"

/* The distances of C7 and C8, at 50 yd an inch: dust 120, open 40, masses 30, flags 20, figures 10.
 */

static VdHistory *on_turn_one(const char *options)
{
  VdHistory *game = play_new("measuring");
  play(game, "set %s", options);
  for (int i = 1; i <= 4; i++) {
    play(game, "add Red R%d --as card --arrives 0 %s", i, i == 2 ? "--dummy" : "");
    play(game, "number Red:R%d %d", i, i);
  }
  play(game, "add Blue Late --as card --arrives 50");
  play(game, "next");
  return game;
}

/* In thousandths, or -1. */
static int next_of(const VdGame *game, int id)
{
  VdDistance next = {0};
  return vd_card_next_distance(game, vd_game_piece(game, id), &next) ? next.milli : -1;
}

static void test_next_distance(void)
{
  static const struct {
    const char *seen;
    int next;
  } STEPS[] = {{"121", 120}, {"120", 40}, {"41", 40}, {"25 --blocked", 20}, {"40", 30}, {"50", 30},
               {"30", 20},   {"20", 10},  {"10", -1}};
  g_autoptr(VdHistory) game = on_turn_one("tape=inches");
  for (gsize i = 0; i < G_N_ELEMENTS(STEPS); i++)
    for (int id = 1; id <= 2; id++) {
      play(game, "sight Red:%d --distance %s", id, STEPS[i].seen);
      g_autoptr(VdGame) known = vd_game_as_known_to(game->game, vd_actor_of((VdWho){2}));
      g_assert_cmpint(next_of(game->game, id), ==, MAX(STEPS[i].next * 1000, -1));
      g_assert_cmpint(next_of(known, id), ==, next_of(game->game, id));
    }
}

static void test_on_the_tape(void)
{
  g_autoptr(VdHistory) game = on_turn_one("tape=cm telescopes=no");
  VdDistance last = {0};
  g_assert_false(vd_card_last_distance(game->game, play_piece(game, "Red:1"), &last));
  play(game, "sight Red:1 --distance 1900yd");
  g_assert_true(vd_card_last_distance(game->game, play_piece(game, "Red:1"), &last));
  g_assert_cmpint(last.measure, ==, VD_CENTIMETRES);
  g_assert_cmpint(last.milli, ==, 96500);
  g_assert_cmpint(next_of(game->game, 1), ==, 38100); /* Masses, halved to 750 yd. */
}

static void expect(const VdHistory *game, const char *expected)
{
  const VdActor actors[] = {VD_UMPIRE, vd_actor_of((VdWho){2})};
  for (gsize a = 0; a < G_N_ELEMENTS(actors); a++) {
    g_autoptr(GPtrArray) agenda = vd_agenda_list(game, actors[a]);
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < agenda->len; i++) {
      const VdAgendaItem *item = agenda->pdata[i];
      if (item->kind == VD_AGENDA_MEASURE)
        g_string_append_printf(text, "%s/%s", item->title, item->detail);
    }
    g_assert_cmpstr(text->str, ==, expected);
  }
}

/* Two cards close by 24 in a turn. */
static void test_worth_measuring(void)
{
  g_autoptr(VdHistory) game = on_turn_one("card-move=12in");
  play_refused(game, "set card-move=0", "above 0");
  expect(game, "Red/Not yet measured: 1 to 4");
  play(game, "sight Red:1 --distance 64");
  play(game, "sight Red:2 --distance 65");
  play(game, "sight Red:3 --distance 35");
  expect(game, "Red/Not yet measured: 4");
  play(game, "sight Red:4 --distance 9");
  expect(game, "");
  play(game, "next");
  expect(game, "Red/If within 30 in: 3\nIf within 40 in: 1");
  play(game, "next");
  expect(game, "Red/If within 30 in: 3\nIf within 40 in: 1 and 2");
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/measuring/next-distance", test_next_distance);
  g_test_add_func("/measuring/on-the-tape", test_on_the_tape);
  g_test_add_func("/measuring/worth-measuring", test_worth_measuring);
  return g_test_run();
}
