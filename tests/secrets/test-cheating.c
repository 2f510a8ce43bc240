#include "game/verify/vd-verify.h"
#include "support/saved.h"

/* An umpire who cheats with a text editor, or with the commands. */

static const char *const SETUP[] = {
    "add Red Guard --as card --waves 2",
    "add Red Pawnee --as marker",
    "add Red Decoy --as marker --dummy",
    "add Red Rifles --as hidden --stands 6 --area 'Le Mesnil-Véneron'",
    "add Blue Line --as card",
    "add Blue Foot --as hidden --stands 2",
    "number Red:Pawnee 1",
    "number Red:Decoy 2",
    "seal",
    "next",
};

static VdHistory *sealed_game(void)
{
  VdHistory *history = play_new("cheating");
  for (gsize i = 0; i < G_N_ELEMENTS(SETUP); i++)
    play(history, "%s", SETUP[i]);
  return history;
}

static char *verdict_on(const VdHistory *history)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(VdVerdict) verdict = vd_verify(history, history->game->seal, &error);
  g_assert_no_error(error);
  g_autoptr(VdArticle) article = vd_verdict_article(verdict);
  return vd_article_to_text(article);
}

static void assert_verdict(const VdHistory *history, const char *words, gboolean wanted)
{
  g_autofree char *text = verdict_on(history);
  if ((strstr(text, words) != NULL) != wanted)
    g_test_fail_printf("“%s” should %sbe in: %s", words, wanted ? "" : "not ", text);
}

static void test_edited_file(gconstpointer data)
{
  const char *const *edit = data;
  g_autoptr(VdHistory) history = sealed_game();
  play(history, "note 'The bridge is down' --to all");
  play(history, "tick Red:Guard --count 3");
  play(history, "tick Blue:Line");
  play_undo(history);
  play_redo(history);
  play(history, "next");
  assert_verdict(history, "The seal holds.", TRUE);

  g_autofree char *text = saved_text(history);
  g_autoptr(GRegex) regex = g_regex_new(edit[1], G_REGEX_DOTALL, 0, NULL);
  g_autofree char *edited = g_regex_replace(regex, text, -1, 0, edit[2], 0, NULL);
  g_assert_cmpstr(edited, !=, text);
  g_autoptr(GError) error = NULL;
  g_autoptr(VdHistory) forged = saved_parse(edited, &error);
  g_assert_no_error(error);
  assert_verdict(forged, "The seal does not hold.", TRUE);
}

static const char *const EDITS[][3] = {
    {"table", "values=\"placed\"", "values=\"failed\""},
    {"option", "camouflage=\"-2\"", "camouflage=\"-5\""},
    {"skill", "skill=\"average\"", "skill=\"superior\""},
    {"words", "bridge is down", "bridge stands"},
    {"ticks", "total=\"3\"", "total=\"2\""},
    {"record-cut", "<record command=\"note\".*?</record>", ""},
    {"record-moved", "(<record command=\"note\".*?</record>)(.*?</record>)", "\\2\\1"},
    {"undo-cut", "<undo[^>]*>\\s*<redo[^>]*>", ""},
    {"redo-cut", "<redo[^>]*>", ""},
    {"real-card-removed", "total=\"3\"/>", "\\0<state piece=\"1\" is=\"removed\"/>"},
};

static void test_swapped_numbers(void)
{
  g_autoptr(VdHistory) history = sealed_game();
  play(history, "number Red:1 2");
  assert_verdict(history, "No dummy was swapped", FALSE);
  assert_verdict(history, "Red 2 was a dummy, and its number went to a real piece", TRUE);
  assert_verdict(history, "Red 1 was real, and its number went to a dummy", TRUE);
  play_undo(history);
  assert_verdict(history, "The seal holds.", TRUE);
}

static void test_swap_by_a_detour(void)
{
  g_autoptr(VdHistory) history = sealed_game();
  play(history, "number Red:Decoy 20");
  play(history, "number Red:Decoy 21");
  assert_verdict(history, "The seal holds.", TRUE);
  play(history, "number Red:Pawnee 20");
  assert_verdict(history, "Red 20 was a dummy", TRUE);

  play_undo(history);
  play(history, "remove Red:Decoy");
  play(history, "add Red Sioux --as marker");
  play(history, "number Red:Sioux 2");
  assert_verdict(history, "Red 2 was a dummy", TRUE);
}

static void test_changed_rules(void)
{
  g_autoptr(VdHistory) history = sealed_game();
  play(history, "table scouting '..3: failed' '4..9: vague' '10..: placed'");
  assert_verdict(history, "7..: placed → 4..9: vague; 10..: placed", TRUE);
  play(history, "side Red --skill AA");
  assert_verdict(history, "skill: average → superior", TRUE);
}

static void test_rules_rigged_before_the_seal(void)
{
  g_autoptr(VdHistory) history = play_new("rigged");
  play(history, "set camouflage=-9");
  play(history, "table scouting '..3: failed' '4..9: vague' '10..: placed'");
  play(history, "seal");
  assert_verdict(history, "camouflage: -2 → -9", TRUE);
  assert_verdict(history, "10..: placed", TRUE);
}

static void test_typed_contents(gconstpointer data)
{
  const char *const *scouting = data;
  g_autoptr(VdHistory) history = sealed_game();
  play(history, "scout Blue:Foot --area 'Le Mesnil Veneron' %s", scouting[1]);
  play(history, "end-round");
  assert_verdict(history, "The seal holds.", TRUE);
  assert_verdict(history, scouting[2] != NULL ? scouting[2] : "where the roster had",
                 scouting[2] != NULL);
}

static const char *const SCOUTINGS[][3] = {
    {"honest", "", NULL},
    {"typed-truly", "--contents '6 infantry'", NULL},
    {"none", "--contents none", "Infantry: 0, where the roster had 6."},
    {"camouflaged", "--contents '6 infantry camouflaged'",
     "Infantry, camouflaged: 6, where the roster had 0."},
};

static void assert_restored(const char *path, guint undone, int turn)
{
  g_autoptr(VdHistory) history = saved_load(path);
  g_autoptr(VdVerdict) verdict = vd_verify(history, history->game->seal, NULL);
  g_assert_true(vd_verdict_holds(verdict));
  g_assert_cmpint(history->game->turn, ==, turn);
  g_assert_cmpuint(verdict->remarks[VD_REMARK_UNDONE]->len, ==, undone);
  g_assert_cmpint(verdict->dice, ==, 1);
}

static void test_restore_hides_no_roll(void)
{
  g_autofree char *path = saved_path("game.vedette");
  g_autoptr(VdDocument) document = vd_document_create(path, sealed_game(), VD_SAVING_STRICT, NULL);
  saved_play(document, "next");
  saved_play(document, "move Blue:Foot --terrain woods");
  g_assert_cmpint(saved_cli(path, "restore 1", NULL, NULL), ==, 0);
  assert_restored(path, 2, 1);
  g_assert_cmpint(saved_cli(path, "restore 1", NULL, NULL), ==, 0);
  assert_restored(path, 0, 2);
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(EDITS); i++) {
    g_autofree char *name = g_strconcat("/cheating/edited/", EDITS[i][0], NULL);
    g_test_add_data_func(name, EDITS[i], test_edited_file);
  }
  for (gsize i = 0; i < G_N_ELEMENTS(SCOUTINGS); i++) {
    g_autofree char *name = g_strconcat("/cheating/contents/", SCOUTINGS[i][0], NULL);
    g_test_add_data_func(name, SCOUTINGS[i], test_typed_contents);
  }
  g_test_add_func("/cheating/swapped-numbers", test_swapped_numbers);
  g_test_add_func("/cheating/swap-by-a-detour", test_swap_by_a_detour);
  g_test_add_func("/cheating/changed-rules", test_changed_rules);
  g_test_add_func("/cheating/rigged-rules", test_rules_rigged_before_the_seal);
  g_test_add_func("/cheating/restore", test_restore_hides_no_roll);
  return g_test_run();
}
