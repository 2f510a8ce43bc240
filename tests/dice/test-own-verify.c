#include "papers/vd-papers.h"
#include "rolling.h"
#include "store/vd-salvage.h"
#include "support/saved.h"

static VdHistory *new_game(void)
{
  VdHistory *game = play_new("verify");
  play(game, "define Morale --dice 2d6 --row '..7: Shaken' '8..: Hold' --modifier Elite=20");
  play(game, "seal");
  play(game, "roll Morale --modifier Elite");
  play(game, "roll 3d6");
  return game;
}

static char *write_out(const VdHistory *game)
{
  g_autoptr(VdScenarioText) written = vd_scenario_write(game, NULL, NULL);
  g_autoptr(GBytes) bytes = joined_text(written);
  return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

static void test_saved(void)
{
  g_autoptr(VdHistory) game = new_game();
  g_autofree char *text = write_out(game);
  g_autoptr(VdHistory) again = saved_parse(text, NULL);
  saved_assert_same(game, again);
  assert_verdict(again, "The seal holds.");
  assert_verdict(again, "2 rolled dice");
  assert_verdict(again, "Morale (2d6; ..7: Shaken; 8..: Hold)");
}

/* The links would catch each edit, but an umpire has the seed and could make them again. */
static void test_edited(gconstpointer data)
{
  const char *const *edit = data;
  g_autoptr(VdHistory) game = new_game();
  g_autofree char *text = write_out(game);
  g_autoptr(GRegex) regex = g_regex_new(edit[1], 0, 0, NULL);
  g_autofree char *edited = g_regex_replace(regex, text, -1, 0, edit[2], 0, NULL);
  g_assert_cmpstr(edited, !=, text);
  g_autoptr(GError) error = NULL;
  g_autoptr(VdHistory) forged = saved_parse(edited, &error);
  g_assert_no_error(error);
  assert_verdict(forged, edit[3]);
}

static const char *const EDITS[][4] = {
    {"table", "values=\"Shaken\"", "values=\"Hold\"", "not the one that was sealed"},
    {"sum", "die=\"\\d+\" dice=\"3d6\"", "die=\"3\" dice=\"3d6\"", "but the seed gives"},
    {"each", "dice=\"3d6\" each=\"[ 0-9]+\"", "dice=\"3d6\" each=\"6 6 6\"",
     "not those that the seed"},
    {"result", "is=\"Hold\"", "is=\"Shaken\"", "Morale: the result does not follow"},
    {"modifier", "name=\"Elite\" a=\"20\"", "name=\"Luck\" a=\"20\"", "does not follow"},
    {"unused", "<own-result [^>]*\"Hold\"/>", "", "out of its place"},
};

static void test_debrief(void)
{
  g_autoptr(VdHistory) game = new_game();
  g_autoptr(VdArticle) article = vd_debrief_article(game);
  g_autofree char *text = vd_article_to_text(article);
  assert_contains(text, "Result: Hold");
  assert_contains(text, "3d6");
}

static void test_salvaged(void)
{
  g_autoptr(VdHistory) game = new_game();
  g_autofree char *text = write_out(game);
  g_autofree char *cut = saved_edit(text, "</vedette>", "");
  g_autoptr(GBytes) bytes = g_bytes_new(cut, strlen(cut));
  g_autoptr(VdSalvage) salvage = vd_salvage_new(bytes, NULL);
  g_assert_true(vd_value_lists_equal(salvage->history->game->own_tables, game->game->own_tables));
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func("/own-verify/saved", test_saved);
  g_test_add_func("/own-verify/debrief", test_debrief);
  g_test_add_func("/own-verify/salvaged", test_salvaged);
  for (gsize i = 0; i < G_N_ELEMENTS(EDITS); i++) {
    g_autofree char *path = g_strconcat("/own-verify/edited/", EDITS[i][0], NULL);
    g_test_add_data_func(path, EDITS[i], test_edited);
  }
  return g_test_run();
}
