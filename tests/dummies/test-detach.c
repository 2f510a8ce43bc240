#include "../support/play.h"
#include "game/knowledge/vd-known-game.h"
#include "game/knowledge/vd-measuring.h"
#include "game/knowledge/vd-project.h"
#include "game/model/vd-lookup.h"
#include "game/verify/vd-verify.h"
#include "view/vd-sketch.h"

/* C15, and delaying a reinforcement. */

/* Pickett is Red 1. Garnett's 2 regiments lead beside Kemper's 3, and Armistead's 4 follow. */
static VdHistory *new_battle(void)
{
  VdHistory *game = play_new("detach");
  play(game, "add Red Pickett --as card --waves 5,4 --men 5400 --nationality Virginian");
  g_autoptr(VdPiece) piece = vd_piece_copy(play_piece(game, "Red:Pickett"));
  for (guint i = 0; i < 9; i++)
    ((VdComponent *)piece->unit->components->pdata[i])->group = g_strdup(i < 2 ? "Garnett’s Brigade"
                                                                         : i < 5 ? "Kemper"
                                                                                 : "Armistead");
  g_autoptr(VdRequest) request = vd_request_new("put");
  vd_request_attach(request, piece);
  g_autoptr(VdRecord) record = vd_command_run(game->game, request, NULL, NULL);
  g_assert_true(vd_history_push(game, record, NULL));

  play(game, "dummies Red --as card --count 2 --hold 2 --override");
  play(game, "add Red Decoy --as card --dummy --men 4000 --subunits 6");
  play(game, "add Red Law --as card --arrives 4");
  play(game, "add Red Shadow --as card --dummy --arrives 4");
  play(game, "add Blue Gibbon --as card");
  play(game, "number Red:Pickett 1");
  play(game, "seal");
  play(game, "next");
  play(game, "tick Red:Pickett --count 13");
  return game;
}

static int count_hits(const VdPiece *piece, int wave)
{
  int hits = 0;
  for (guint i = 0; i < piece->hits->len; i++)
    if (((const VdComponent *)piece->unit->components->pdata[i])->wave == wave)
      hits += g_array_index(piece->hits, int, i);
  return hits;
}

static void test_brigade(void)
{
  g_autoptr(VdHistory) game = new_battle();
  play(game, "detach Red:Pickett --part garnett");
  const VdPiece *garnett = play_piece(game, "Red:901");
  const VdPiece *pickett = play_piece(game, "Red:1");
  g_assert_cmpstr(garnett->unit->name, ==, "Garnett’s Brigade");
  g_assert_cmpstr(garnett->unit->nationality, ==, "Virginian");
  g_assert_cmpuint(garnett->unit->components->len, ==, 2);
  g_assert_cmpuint(pickett->unit->components->len, ==, 7);
  g_assert_cmpint(vd_unit_count_men(garnett->unit), ==, 1200);
  g_assert_cmpint(vd_unit_count_men(pickett->unit), ==, 4200);
  g_assert_cmpint(garnett->ticks, ==, 5);
  g_assert_cmpint(pickett->ticks, ==, 8);

  play(game, "detach Red:Pickett --part Armistead");
  g_assert_cmpint(play_piece(game, "Red:902")->ticks, ==, 0);
  g_assert_cmpint(vd_sketch_count_waves(play_piece(game, "Red:902")->unit), ==, 1);
  play_refused(game, "detach Red:Pickett --part Kemper", "whole card");
  play_refused(game, "detach Red:Pickett --part Hood", "Hood");

  play(game, "merge Red:901 --into Red:Pickett");
  play(game, "merge Red:902 --into Red:Pickett");
  pickett = play_piece(game, "Red:1");
  g_assert_cmpuint(pickett->unit->components->len, ==, 9);
  g_assert_cmpint(vd_unit_count_men(pickett->unit), ==, 5400);
  g_assert_cmpint(pickett->ticks, ==, 13);
  assert_state(game, "Red:901", "removed");
  play_refused(game, "merge Blue:Gibbon --into Red:Pickett", "own side");
  play(game, "reveal Red:Pickett");
  play_refused(game, "detach Red:Pickett --part Kemper", "on the table");
}

static void assert_same_for_blue(const VdHistory *one, const VdHistory *other)
{
  g_autoptr(VdView) first = vd_game_project(one->game, one->done, (VdWho){2});
  g_autoptr(VdView) second = vd_game_project(other->game, other->done, (VdWho){2});
  g_assert_true(vd_value_equal(first, second));
  /* Not even a whisper to the owner. */
  g_autofree char *whisper = play_said(one, "Red");
  assert_said(other, "Red", whisper);
}

static void test_proves_nothing(void)
{
  static const char *const LINES[] = {
      "sight Red:1 --distance 900yd",  "sight Red:901 --distance 900yd",
      "detach Red:1 --part Armistead", "sight Red:1 --distance 800yd",
      "merge Red:901 --into Red:902",  "sight Red:902 --distance 900yd",
      "tick Red:902 --count 2",        "merge Red:1 --into Red:902",
      "sight Red:902 --distance 700yd"};
  g_autoptr(VdHistory) real = new_battle();
  g_autoptr(VdHistory) feint = new_battle();
  play(real, "detach Red:1 --part Kemper");
  play(feint, "detach Red:1 --part Kemper --dummy");
  g_assert_false(play_piece(feint, "Red:901")->unit->real);
  g_assert_cmpuint(play_piece(feint, "Red:1")->unit->components->len, ==, 9);
  assert_same_for_blue(real, feint);
  for (gsize i = 0; i < G_N_ELEMENTS(LINES); i++) {
    play(real, "%s", LINES[i]);
    play(feint, "%s", LINES[i]);
    assert_same_for_blue(real, feint);
  }
}

static void test_a_dummy_saves_no_hits(void)
{
  g_autoptr(VdHistory) game = new_battle();
  play(game, "detach Red:1 --part Kemper --dummy");
  g_assert_cmpint(play_piece(game, "Red:1")->ticks, ==, 5);
  play(game, "reveal Red:1");
  g_assert_cmpint(count_hits(play_piece(game, "Red:1"), 1), ==, 13);
}

static void test_held_back(void)
{
  g_autoptr(VdHistory) game = new_battle();
  play(game, "detach Red:Decoy");
  assert_says(game, NULL, "A detachment leaves Red 2: put down Red 901.");
  g_assert_cmpint(play_piece(game, "Red:901")->unit->men + play_piece(game, "Red:2")->unit->men, ==,
                  4000);
  play(game, "detach Red:Pickett --dummy");
  play_refused(game, "detach Red:Pickett --dummy", "no dummy held back");
  play(game, "merge Red:902 --into Red:Pickett");
  play(game, "detach Red:Pickett --dummy");
}

static void test_no_escape_from_a_sighting(void)
{
  g_autoptr(VdHistory) game = new_battle();
  play(game, "sight Red:1 --distance 400yd --by Blue:Gibbon");
  play(game, "detach Red:1 --part Kemper");
  assert_state(game, "Red:901", "open");
  play(game, "next");
  play(game, "orders-done");
  assert_state(game, "Red:901", "figures");
}

/* Without an umpire, Red is told when its cards are worth measuring. That must not depend on
 * whether the card that saw them was real. */
static void test_no_word_of_the_observer(void)
{
  VdDistance next[2];
  for (int i = 0; i < 2; i++) {
    g_autoptr(VdHistory) game = play_new("observer");
    play(game, "set sighting=courier");
    play(game, "add Red Near --as card --waves 2");
    play(game, "add Red Far --as card --waves 2");
    play(game, "add Blue Eyes --as card%s", i ? " --dummy" : "");
    play(game, "next");
    play(game, "sight Red:Far --distance 1900yd");
    play(game, "sight Red:Near --distance 400yd --by Blue:Eyes");
    play(game, "merge Red:Near --into Red:Far");
    g_autoptr(VdGame) known = vd_game_as_known_to(game->game, vd_actor_of((VdWho){1}));
    const VdPiece *card = vd_game_piece(known, play_piece(game, "Red:Far")->id);
    g_assert_true(vd_card_next_distance(known, card, &next[i]));
  }
  g_assert_cmpint(next[0].milli, ==, next[1].milli);
}

static void test_verify(void)
{
  g_autoptr(VdHistory) game = new_battle();
  play(game, "detach Red:1 --part Kemper");
  play(game, "detach Red:1 --dummy");
  play(game, "merge Red:1 --into Red:Decoy");
  g_assert_true(play_piece(game, "Red:2")->unit->real);
  play(game, "merge Red:901 --into Red:2");
  play_undo(game);
  g_autoptr(VdVerdict) verdict = vd_verify(game, game->game->seal, NULL);
  g_assert_true(vd_verdict_holds(verdict));
  g_assert_cmpuint(verdict->remarks[VD_REMARK_DETACHMENT]->len, ==, 3);
  g_assert_cmpuint(verdict->remarks[VD_REMARK_ROSTER]->len, ==, 0);

  /* A card out of nothing is no detachment, whatever the file calls it. */
  VdRecord *forged = (VdRecord *)play(game, "add Red Hood --as card");
  g_free(forged->command);
  forged->command = g_strdup("detach");
  g_autoptr(VdVerdict) second = vd_verify(game, game->game->seal, NULL);
  g_assert_cmpuint(second->remarks[VD_REMARK_ROSTER]->len, ==, 1);
}

static void test_delay(void)
{
  g_autoptr(VdHistory) game = new_battle();
  play(game, "arrival Red:Law --delay 2");
  g_assert_cmpint(play_piece(game, "Red:Law")->unit->arrives, ==, 6);
  g_assert_cmpint(play_piece(game, "Red:Shadow")->unit->arrives, ==, 6);
  assert_said(game, NULL, "");
  play(game, "arrival Red:Shadow --hasten-all 4");
  g_assert_cmpint(play_piece(game, "Red:Law")->unit->arrives, ==, 2);
  play_refused(game, "arrival Red:Law --hasten 1", "turn 2");
  play(game, "next");
  play_refused(game, "arrival Red:Law --delay 1", "arrived already");
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/detach/brigade", test_brigade);
  g_test_add_func("/detach/proves-nothing", test_proves_nothing);
  g_test_add_func("/detach/dummy-saves-no-hits", test_a_dummy_saves_no_hits);
  g_test_add_func("/detach/held-back", test_held_back);
  g_test_add_func("/detach/sighted", test_no_escape_from_a_sighting);
  g_test_add_func("/detach/observer", test_no_word_of_the_observer);
  g_test_add_func("/detach/verify", test_verify);
  g_test_add_func("/detach/delay", test_delay);
  return g_test_run();
}
