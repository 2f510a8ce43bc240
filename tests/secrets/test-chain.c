#include "game/history/vd-chain.h"
#include "game/history/vd-restore.h"
#include "game/knowledge/vd-project.h"
#include "game/verify/vd-verify.h"
#include "support/saved.h"

/* The chain of records, and the running codes that the players note. */

static VdHistory *sealed_game(const char *seed)
{
  VdHistory *history = play_new(seed);
  play(history, "add Red Guard --as card");
  play(history, "add Blue Foot --as hidden");
  play(history, "seal");
  return history;
}

/* Begins a turn, and returns in a new string the code that everyone hears. */
static char *next_turn(VdHistory *history)
{
  play(history, "next");
  g_autofree char *said = play_said(history, NULL);
  g_autoptr(VdView) view = vd_game_project(history->game, history->done, (VdWho){0});
  g_assert_true(g_regex_match_simple("^[0-9A-F]{4}(-[0-9A-F]{4}){2}$", view->turn_code, 0, 0));
  assert_contains(said, view->turn_code);
  return g_strdup(view->turn_code);
}

static char *verdict_on(const VdHistory *history, const char *codes)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(VdVerdict) verdict = vd_verify(history, history->game->seal, &error);
  g_assert_no_error(error);
  vd_verify_running_codes(history, codes, verdict, &error);
  g_assert_no_error(error);
  g_autoptr(VdArticle) article = vd_verdict_article(verdict);
  return vd_article_to_text(article);
}

static void assert_verdict(const VdHistory *history, const char *codes, const char *words)
{
  g_autofree char *text = verdict_on(history, codes);
  assert_contains(text, words);
}

/* The example in the help. The checksums are from sha256sum and openssl. */
static void test_method(void)
{
  g_autoptr(VdHistory) history =
      saved_parse("<vedette format='2'><setup seed='abc'><options scouting='yes' camouflage='-3'/>"
                  "<side id='1' name='Red' colour='#c01c28'/>"
                  "<piece id='1' side='1'><unit name='Tanks' kind='hidden' stands='4'/></piece>"
                  "</setup></vedette>",
                  NULL);
  g_autofree char *text = vd_seal_text(history->game, VD_SEAL_WHOLE);
  g_autofree char *code = vd_seal_code(history->game);
  g_assert_cmpstr(text, ==,
                  "vedette seal 2\nsetup\n seed=abc\n last-piece=1\n options\n  scouting=yes\n  "
                  "camouflage=-3\n side\n  id=1\n  name=Red\n  colour=#c01c28\n piece\n  id=1\n  "
                  "side=1\n  unit\n   name=Tanks\n   kind=hidden\n   stands=4\n");
  g_assert_cmpstr(code, ==, "0657-865B-A797-EA18-27B9-D96D");

  g_autoptr(GPtrArray) journal = vd_value_list_new();
  VdRecord *undo = vd_record_new(VD_RECORD_UNDO);
  undo->link = g_strdup("0123456789abcdef01234567");
  g_ptr_array_add(journal, undo);
  g_autofree char *link = vd_chain_link(history->game, history->prelude, journal, 1, undo);
  g_assert_cmpstr(link, ==, "4dcb4d75d8e907247535ab1e");
}

static void test_cut_off_ending(void)
{
  g_autoptr(VdHistory) history = sealed_game("cut");
  g_autofree char *first = next_turn(history);
  g_autoptr(VdHistory) shorter = vd_history_branch(history);
  play(history, "move Blue:Foot --terrain woods");
  g_autofree char *second = next_turn(history);
  g_autofree char *both = g_strdup_printf("%s, %s", second, first);

  assert_verdict(history, both, "vouches for the file to its end");
  assert_verdict(history, first, "on turn 1 vouches for all before it. 2 actions came later");
  assert_verdict(shorter, NULL, "No turn’s code was given");
  assert_verdict(shorter, both, "does not hold");

  /* Playing the turn again, without the roll, does not bring its code back. */
  play(shorter, "next");
  assert_verdict(shorter, second, "does not hold");
}

static void test_chain_made_anew(void)
{
  g_autoptr(VdHistory) history = sealed_game("forged");
  play(history, "tick Red:Guard --count 3");
  g_autofree char *code = next_turn(history);
  g_autofree char *text = saved_text(history);
  g_autofree char *edited = saved_edit(text, "total=\"3\"", "total=\"1\"");
  g_autoptr(VdHistory) read = saved_parse(edited, NULL);
  assert_verdict(read, code, "The file was edited at “3 ticks on Red 1”");

  g_autoptr(VdHistory) forged = vd_history_new(read->base, read->prelude);
  for (guint i = 0; i < read->journal->len; i++)
    g_assert_true(vd_history_push(forged, read->journal->pdata[i], NULL));
  assert_verdict(forged, NULL, "The seal holds.");
  assert_verdict(forged, code, "never gave the code");
}

static void test_links_stripped(void)
{
  g_autoptr(VdHistory) history = sealed_game("stripped");
  play(history, "next");
  g_autofree char *text = saved_text(history);
  g_autoptr(GRegex) regex = g_regex_new(" link=\"[0-9a-f]*\"", 0, 0, NULL);
  g_autofree char *stripped = g_regex_replace(regex, text, -1, 0, "", 0, NULL);
  g_autoptr(VdHistory) read = saved_parse(stripped, NULL);
  assert_verdict(read, NULL, "does not hold");
  play(read, "next");
  assert_verdict(read, NULL, "does not hold");
}

/* Someone who could guess every record would still need the seed. */
static void test_code_is_keyed(void)
{
  g_autoptr(VdHistory) history = sealed_game("one");
  g_autoptr(VdGame) other = vd_game_new_standard("another");
  const VdRecord *turn = play(history, "next");
  g_autofree char *same = vd_chain_link(history->base, history->prelude, history->journal, 1, turn);
  g_autofree char *guess = vd_chain_link(other, history->prelude, history->journal, 1, turn);
  g_assert_cmpstr(same, ==, turn->link);
  g_assert_cmpstr(guess, !=, turn->link);
}

static void test_later_field_changes_no_outline(void)
{
  typedef struct {
    int id;
    int later;
    char *words;
    GPtrArray *more;
  } Thing;
  static const VdField OLD[] = {VD_FIELD("id", INT, Thing, id, .max = 9), {NULL}};
  static const VdField NEW[] = {
      VD_FIELD("later", INT, Thing, later, VD_FIELD_ALWAYS, .max = 9, .fallback = 3),
      VD_FIELD("id", INT, Thing, id, .max = 9),
      VD_FIELD("words", TEXT, Thing, words, 0),
      VD_FIELD("more", LIST, Thing, more, .shape = &vd_troops_shape),
      {NULL},
  };
  static const VdShape SHAPES[] = {{"thing", sizeof(Thing), OLD}, {"thing", sizeof(Thing), NEW}};
  for (gsize i = 0; i < G_N_ELEMENTS(SHAPES); i++) {
    Thing *thing = vd_value_new(&SHAPES[i]);
    g_autoptr(GString) outline = g_string_new(NULL);
    thing->id = 7;
    vd_chain_outline(outline, thing);
    g_assert_cmpstr(outline->str, ==, "thing\n id=7\n");
    vd_value_unref(thing);
  }
}

static void test_old_seal(void)
{
  g_autofree char *path = g_test_build_filename(G_TEST_DIST, "store", "format-1.vedette", NULL);
  g_autoptr(VdHistory) history = saved_load(path);
  assert_verdict(history, NULL, "It does not cover the options and tables");

  /* From here on it has codes, and they cover what went before. */
  g_autofree char *code = next_turn(history);
  assert_verdict(history, code, "The seal holds.");
  g_autofree char *text = saved_text(history);
  g_autofree char *edited = saved_edit(text, "camouflage=\"-2\"", "camouflage=\"-5\"");
  g_autoptr(VdHistory) read = saved_parse(edited, NULL);
  assert_verdict(read, code, "does not hold");
}

static void assert_restores(const VdHistory *history, const VdHistory *backup, const char *codes,
                            const char *listed)
{
  g_assert_true(vd_restore_keeps_records(history, backup));
  g_autoptr(VdHistory) restored = vd_restore_by_undoing(history, backup, NULL);
  g_assert_true(vd_value_equal(restored->game, backup->game));
  if (restored->game->seal == NULL)
    play(restored, "seal");
  assert_verdict(restored, codes, "The seal holds.");
  assert_verdict(restored, codes, listed);
}

static void test_restore_keeps_the_codes(void)
{
  g_autoptr(VdHistory) history = sealed_game("restore");
  g_autoptr(VdHistory) prepared = vd_history_new(history->base, history->prelude);
  g_autoptr(VdHistory) older = vd_history_branch(history);
  play(history, "note First");
  play(history, "move Blue:Foot --terrain woods");
  g_autofree char *code = next_turn(history);
  assert_restores(history, older, code, "Foot");
  assert_restores(history, prepared, code, "Foot");
  assert_restores(older, history, code, "to its end");
  play(older, "tick Red:Guard");
  assert_restores(older, history, code, "1 tick on Red 1");
  assert_restores(history, older, code, "Foot");

  g_autoptr(VdHistory) other = sealed_game("another");
  g_assert_false(vd_restore_keeps_records(history, other));
}

static void test_malformed_code(void)
{
  g_autoptr(GError) error = NULL;
  g_assert_null(vd_running_codes_parse("3F2A-09C1", &error));
  assert_contains(error->message, "three groups");
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/chain/method", test_method);
  g_test_add_func("/chain/cut-off-ending", test_cut_off_ending);
  g_test_add_func("/chain/made-anew", test_chain_made_anew);
  g_test_add_func("/chain/links-stripped", test_links_stripped);
  g_test_add_func("/chain/keyed", test_code_is_keyed);
  g_test_add_func("/chain/later-field", test_later_field_changes_no_outline);
  g_test_add_func("/chain/old-seal", test_old_seal);
  g_test_add_func("/chain/restore", test_restore_keeps_the_codes);
  g_test_add_func("/chain/malformed-code", test_malformed_code);
  return g_test_run();
}
