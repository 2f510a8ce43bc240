#include "support/mapped.h"
#include "support/saved.h"

/* A game whose roster has changed in play. The caller gets the game as play began. */
static VdGame *play_a_game(const char *path)
{
  g_autoptr(VdDocument) document = saved_document(path, VD_SAVING_STRICT);
  saved_play(document, "add Red Reserve --as card --men 5000");
  saved_play(document, "dummies Red --as card --die 10");
  saved_play(document, "add Blue Pickets --as hidden --stands 6 --area Wood");
  saved_play(document, "next");
  VdGame *began = vd_game_ref(vd_document_get_game(document));
  saved_play(document, "edit Blue:Pickets --stands 2 --dug-in");
  saved_play(document, "add Blue Stragglers --as card");
  saved_play(document, "tick Red:Guard --count 3");
  return began;
}

static int play_again(const char *path, const char *copy, const char *options)
{
  g_autofree char *line = g_strdup_printf("play-again '%s' %s", copy, options);
  return saved_cli(path, line, NULL, NULL);
}

static void test_starts_from_before_play(void)
{
  g_autofree char *path = saved_path("game.vedette");
  g_autofree char *copy = saved_path("again.vedette");
  g_autoptr(VdGame) began = play_a_game(path);
  g_assert_cmpint(play_again(path, copy, ""), ==, 0);
  g_autoptr(VdHistory) again = saved_load(copy);
  g_assert_cmpuint(again->game->pieces->len, ==, began->pieces->len);
  g_assert_cmpint(play_piece(again, "Blue:Pickets")->unit->stands, ==, 6);
  g_assert_false(play_piece(again, "Blue:Pickets")->unit->dug_in);
  g_assert_cmpint(play_piece(again, "Red:Guard")->number, ==, 0);
}

static void test_same_cards(void)
{
  g_autofree char *path = saved_path("game.vedette");
  g_autofree char *copy = saved_path("again.vedette");
  g_autoptr(VdGame) began = play_a_game(path);
  g_assert_cmpint(play_again(path, copy, "--same-cards"), ==, 0);
  g_autoptr(VdDocument) again = vd_document_open(copy, VD_SAVING_STRICT, NULL);
  saved_play(again, "edit Blue:Pickets --area Wood --notes Quiet");
  saved_play(again, "edit Red:Reserve --notes Quiet");
  saved_play(again, "seal");

  const VdGame *game = vd_document_get_game(again);
  g_assert_cmpstr(game->seed, !=, began->seed);
  g_assert_cmpuint(game->pieces->len, ==, began->pieces->len);
  int dummies = 0;
  for (guint i = 0; i < game->pieces->len; i++) {
    const VdPiece *piece = game->pieces->pdata[i];
    const VdPiece *printed = began->pieces->pdata[i];
    g_assert_cmpint(piece->number, ==, printed->number);
    g_assert_true(piece->unit->notes != NULL || vd_value_equal(piece->unit, printed->unit));
    dummies += !piece->unit->real;
  }
  g_assert_cmpint(dummies, >, 0);
  g_autofree char *verify = g_strdup_printf("verify --code '%s'", game->seal);
  g_assert_cmpint(saved_cli(copy, verify, NULL, NULL), ==, 0);
}

static void test_no_cards_to_keep(void)
{
  g_autofree char *path = saved_path("game.vedette");
  g_autofree char *copy = saved_path("again.vedette");
  g_object_unref(saved_document(path, VD_SAVING_STRICT));
  g_assert_cmpint(play_again(path, copy, "--same-cards"), ==, 1);
  g_assert_false(g_file_test(copy, G_FILE_TEST_EXISTS));
}

/* The setup is frozen by then, so the second deployment is in the history. */
static void test_after_a_false_start(void)
{
  g_autoptr(VdHistory) history = mapped_new("false start");
  mapped_add(history, "Red Guard --as card", "10,10");
  mapped_add(history, "Blue Pickets --as hidden", "60,10");
  play(history, "ground Wood --kind woods --outline '40,20 50,20 50,30 40,30'");
  play(history, "next");
  play_undo(history);
  play(history, "position Blue:Pickets --at 45,25");
  play(history, "position --commander Red --at 5,5");
  play(history, "set tape=cm");
  play(history, "next");
  play(history, "position Red:Guard --at 30,30");

  g_autoptr(VdHistory) again = vd_history_play_again(history);
  assert_at(again, "Red:Guard", 25.4, 25.4);
  assert_at(again, "Blue:Pickets", 114.3, 63.5);
  g_assert_cmpstr(play_piece(again, "Blue:Pickets")->unit->area, ==, "Wood");
  g_assert_cmpuint(again->game->commanders->len, ==, 1);
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func("/play-again/from-before-play", test_starts_from_before_play);
  g_test_add_func("/play-again/same-cards", test_same_cards);
  g_test_add_func("/play-again/no-cards", test_no_cards_to_keep);
  g_test_add_func("/play-again/false-start", test_after_a_false_start);
  return g_test_run();
}
