#include "game/debrief/vd-debrief.h"
#include "game/verify/vd-seal.h"
#include "game/verify/vd-verify.h"
#include "papers/vd-papers.h"
#include "store/vd-scenario.h"
#include "support/random-game.h"
#include "support/saved.h"

static VdHistory *sealed_game(void)
{
  VdHistory *history = play_new("verify");
  play(history, "side Red --corps 9 --skill AA");
  play(history, "add Red Pickett --as card");
  play(history, "dummies Red --as card --count 1");
  play(history, "add Red Grenadiers --as hidden --stands 4 --area Mill");
  play(history, "add Blue Recon --as hidden --stands 1");
  play(history, "seal");
  play(history, "next");
  play(history, "move Blue:Recon --terrain woods");
  play(history, "move Blue:Recon --terrain rough");
  play(history, "scout Blue:Recon --area Mill");
  play(history, "report 1 --story '3 infantry'");
  play(history, "next");
  play(history, "move Red:Grenadiers --terrain woods");
  play_undo(history);
  return history;
}

static VdVerdict *verify(const VdHistory *history, const char *code)
{
  g_autoptr(GError) error = NULL;
  VdVerdict *verdict = vd_verify(history, code != NULL ? code : history->game->seal, &error);
  g_assert_no_error(error);
  return verdict;
}

static void assert_remarks(const VdVerdict *verdict, VdRemarkKind kind, guint count,
                           const char *last)
{
  const GPtrArray *remarks = verdict->remarks[kind];
  g_assert_cmpuint(remarks->len, ==, count);
  if (count > 0)
    assert_contains(((const VdRemark *)remarks->pdata[count - 1])->text, last);
}

static char *write_file(const VdHistory *history)
{
  g_autoptr(VdScenarioText) text = vd_scenario_write(history, NULL, NULL);
  g_autoptr(GBytes) bytes = joined_text(text);
  return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

/* The links are made anew, as a forger would, so that it takes another check to find the edit. */
static gboolean file_holds(const char *xml, const char *code)
{
  g_autoptr(GBytes) bytes = g_bytes_new(xml, strlen(xml));
  g_autoptr(GError) error = NULL;
  g_autoptr(VdHistory) history = vd_scenario_read(bytes, NULL, &error);
  g_assert_no_error(error);
  g_autoptr(VdHistory) forged = vd_history_new(history->base, history->prelude);
  for (guint i = 0; i < history->journal->len; i++)
    g_assert_true(vd_history_push(forged, history->journal->pdata[i], NULL));
  g_autoptr(VdVerdict) verdict = verify(forged, code);
  return vd_verdict_holds(verdict);
}

static void test_first_method(void)
{
  g_autoptr(VdHistory) history = play_new("abc");
  play(history, "add Red Pickett --as card --waves 1 --notes 'Not sealed'");
  play(history, "add Blue Decoy --as marker --dummy");
  play(history, "add Blue 'Voltigeurs à pied' --as hidden --stands 4 --area 'Mill & Wood'");
  play(history, "seal");
  g_autofree char *text = vd_seal_text(history->game, VD_SEAL_ROSTER);
  g_assert_cmpstr(text, ==,
                  "vedette seal 1\nseed abc\n"
                  "1 1 card 1 real Pickett\n arm=infantry\n  name=1\n  wave=1\n  y=50\n"
                  "2 2 marker 1 dummy Decoy\n arm=infantry\n"
                  "3 2 hidden 0 real Voltigeurs à pied\n arm=infantry\n stands=4\n"
                  " area=Mill & Wood\n");
  /* From sha256sum. */
  g_assert_cmpint(vd_seal_match(history->game, "4360-3CF2-5F57-B7A9-EE71-0C85"), ==,
                  VD_SEAL_ROSTER);
}

static void test_typed_code(void)
{
  g_autofree char *code = vd_seal_parse(" 3f2a o9cl–77B0d4e8-5AI6 c093", NULL);
  g_assert_cmpstr(code, ==, "3F2A-09C1-77B0-D4E8-5A16-C093");
  static const char *const BAD[] = {"", "3F2A", "3F2A-09C1-77B0-D4E8-5A16-C09G", "\xff",
                                    "3F2A-09C1-77B0-D4E8-5A16-C0931"};
  for (gsize i = 0; i < G_N_ELEMENTS(BAD); i++) {
    g_autoptr(GError) error = NULL;
    g_assert_null(vd_seal_parse(BAD[i], &error));
    assert_contains(error->message, "six groups");
  }
}

static void test_honest_game(void)
{
  g_autoptr(VdHistory) history = sealed_game();
  g_autoptr(VdVerdict) verdict = verify(history, NULL);
  assert_remarks(verdict, VD_REMARK_FAULT, 0, NULL);
  assert_remarks(verdict, VD_REMARK_REROLL, 0, NULL);
  assert_remarks(verdict, VD_REMARK_ROSTER, 0, NULL);
  assert_remarks(verdict, VD_REMARK_LATE_SEAL, 0, NULL);
  assert_remarks(verdict, VD_REMARK_UNDONE, 1, "Grenadiers");
  g_assert_cmpint(verdict->dice, ==, 5);

  g_autofree char *xml = write_file(history);
  g_assert_true(file_holds(xml, NULL));
  g_assert_false(file_holds(xml, "0000-0000-0000-0000-0000-0000"));
}

static void test_lists_the_umpires_hand(void)
{
  g_autoptr(VdHistory) history = sealed_game();
  play_redo(history);
  play(history, "move Red:Grenadiers --terrain woods --die 3");
  play(history, "move Red:Grenadiers --terrain woods");
  play(history, "scout Blue:Recon --area Mill");
  play(history, "report 2 --reroll");
  play(history, "correct Red:Pickett --ticks 2");
  play(history, "add Red Hood --as card");
  g_autoptr(VdVerdict) verdict = verify(history, NULL);
  assert_remarks(verdict, VD_REMARK_FAULT, 0, NULL);
  assert_remarks(verdict, VD_REMARK_TYPED, 1, "3 was typed");
  assert_remarks(verdict, VD_REMARK_REROLL, 1, "Recon");
  assert_remarks(verdict, VD_REMARK_UNDONE, 0, NULL);
  assert_remarks(verdict, VD_REMARK_ROSTER, 1, "Hood");
  assert_remarks(verdict, VD_REMARK_OVERRIDE, 2, "corrected");
}

static void test_late_seal_and_rerolled_dummies(void)
{
  g_autoptr(VdHistory) history = play_new("late");
  play(history, "add Red Pickett --as card");
  play(history, "dummies Red --as card --die 4");
  play(history, "dummies Red --as card --reroll");
  play(history, "dummies Red --as card");
  play(history, "next");
  g_autoptr(GError) error = NULL;
  g_assert_null(vd_verify(history, "0000-0000-0000-0000-0000-0000", &error));
  assert_contains(error->message, "no seal");

  play(history, "seal");
  g_autoptr(VdVerdict) verdict = verify(history, NULL);
  assert_remarks(verdict, VD_REMARK_FAULT, 0, NULL);
  assert_remarks(verdict, VD_REMARK_TYPED, 1, "4 was typed");
  assert_remarks(verdict, VD_REMARK_REROLL, 1, "Red");
  assert_remarks(verdict, VD_REMARK_LATE_SEAL, 1, "turn 1");
}

/* Changes the number after the pattern, at each place in turn. No such file may hold. */
static guint edit_each(const char *xml, const char *before, int (*change)(int))
{
  g_autofree char *pattern = g_strconcat(before, "\\K[0-9]+", NULL);
  g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  guint count = 0;
  for (g_regex_match(regex, xml, 0, &match); g_match_info_matches(match);
       g_match_info_next(match, NULL), count++) {
    int start = 0;
    int end = 0;
    g_match_info_fetch_pos(match, 0, &start, &end);
    const int value = (int)g_ascii_strtoll(xml + start, NULL, 10);
    g_autofree char *edited = g_strdup_printf("%.*s%d%s", start, xml, change(value), xml + end);
    g_assert_false(file_holds(edited, NULL));
  }
  return count;
}

static int next_face(int die)
{
  return die % 10 + 1;
}

static void test_edited_dice(void)
{
  g_autoptr(VdHistory) history = sealed_game();
  g_autofree char *xml = write_file(history);
  g_assert_cmpuint(edit_each(xml, "<roll [^>]* die=\"", next_face), ==, 5);
  g_assert_cmpuint(edit_each(xml, "<allocation [^>]* die=\"", next_face), ==, 1);
  g_assert_cmpuint(edit_each(xml, "<terrain [^>]* die=\"", next_face), ==, 3);
  g_assert_cmpuint(edit_each(xml, "<scouting [^>]* die=\"", next_face), ==, 3);
  g_assert_cmpuint(edit_each(xml, " allocation-die=\"", next_face), ==, 1);
  g_assert_cmpuint(edit_each(xml, "die=\"", next_face), ==, 13);
  g_assert_cmpuint(edit_each(xml, "<roll [^>]* occurrence=\"", next_face), ==, 5);
  g_assert_cmpuint(edit_each(xml, "<roll [^>]* turn=\"", next_face), ==, 5);
}

static char *replace(const char *xml, const char *pattern, const char *with)
{
  g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
  char *edited = g_regex_replace(regex, xml, -1, 0, with, 0, NULL);
  g_assert_cmpstr(edited, !=, xml);
  return edited;
}

static void test_edited_seed_and_dropped_rolls(void)
{
  g_autoptr(VdHistory) history = sealed_game();
  g_autofree char *xml = write_file(history);
  g_autofree char *reseeded = replace(xml, "seed=\"verify\"", "seed=\"kinder\"");
  g_autofree char *unrolled = replace(xml, "<roll purpose=\"terrain\"[^>]*>", "");
  g_assert_false(file_holds(reseeded, NULL));
  g_assert_false(file_holds(unrolled, NULL));
}

static void assert_edit_fails(const char *xml, const char *pattern, const char *with)
{
  g_autofree char *edited = replace(xml, pattern, with);
  g_assert_true(file_holds(xml, NULL));
  if (file_holds(edited, NULL))
    g_test_fail_printf("It holds with %s in place of %s", with, pattern);
}

static void test_edited_units(void)
{
  g_autoptr(VdHistory) history = play_new("units");
  play(history, "add Red Pickett --as card --waves 2,1 --men 5000");
  play(history, "add Blue Rifles --as hidden --stands 4 --area Mill --arrives 2 --dug-in");
  play(history, "seal");
  g_autofree char *xml = write_file(history);
  static const char *const EDITS[][2] = {
      {"stands=\"4\"", "stands=\"6\""},   {"area=\"Mill\"", "area=\"Farm\""},
      {"arrives=\"2\"", "arrives=\"1\""}, {"dug-in=", "camouflaged="},
      {"men=\"5000\"", "men=\"9000\""},   {"arm=\"infantry\"", "arm=\"cavalry\""},
      {"wave=\"2\"", "wave=\"1\""},       {"<component name=\"3\"[^>]*>", ""},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(EDITS); i++)
    assert_edit_fails(xml, EDITS[i][0], EDITS[i][1]);
}

static VdHistory *scouting_game(void)
{
  VdHistory *history = play_new("results");
  play(history, "add Red Grenadiers --as hidden --stands 4 --area Mill");
  play(history, "add Blue Recon --as hidden --arm vehicles --mobility wheeled");
  play(history, "seal");
  return history;
}

/* S6: a vehicle scout's 8 is a 5 against infantry, and vague. S5: a 10 is false. */
static void test_edited_reports(void)
{
  g_autoptr(VdHistory) history = scouting_game();
  play(history, "scout Blue:Recon --area Mill --die 8");
  play(history, "report 1 --story '3 infantry'");
  play(history, "next");
  play(history, "scout Blue:Recon --area Mill --die 10");
  play(history, "next");
  play(history, "scout Blue:Recon --area Farm --die 7");
  g_autofree char *xml = write_file(history);
  assert_edit_fails(xml, "result=\"vague\"", "result=\"failed\"");
  assert_edit_fails(xml, "result=\"false\"", "result=\"vague\"");
  assert_edit_fails(xml, "result=\"placed\"", "result=\"false\"");
  assert_edit_fails(xml, "modifier=\"-3\"", "modifier=\"-4\"");
  assert_edit_fails(xml, "(?s)(command=\"report\".*?result=)\"vague\"", "\\1\"failed\"");
}

/* T2: wheeled in dense woods is +7, so a 5 is no move. On foot it is a 6, and 3 in. */
static void test_edited_speeds(void)
{
  g_autoptr(VdHistory) history = scouting_game();
  play(history, "move Blue:Recon --terrain dense-woods --die 5");
  play(history, "move Red:Grenadiers --terrain dense-woods --die 5");
  g_autofree char *xml = write_file(history);
  assert_edit_fails(xml, "speed=\"none\"", "speed=\"full\"");
  assert_edit_fails(xml, "speed=\"3in\"", "speed=\"5in\"");
  assert_edit_fails(xml, "modified=\"12\" speed=\"none\"", "modified=\"2\" speed=\"full\"");
}

static void test_typed_contents_are_listed(void)
{
  g_autoptr(VdHistory) history = scouting_game();
  play(history, "scout Blue:Recon --area mill --die 1");
  play(history, "next");
  play(history, "scout Blue:Recon --area Mill --contents none");
  g_autoptr(VdVerdict) verdict = verify(history, NULL);
  assert_remarks(verdict, VD_REMARK_FAULT, 0, NULL);
  assert_remarks(verdict, VD_REMARK_OVERRIDE, 1, "Infantry: 0, where the roster had 4.");
}

static void test_changes_are_spelled_out(void)
{
  g_autoptr(VdHistory) history = scouting_game();
  play(history, "edit Red:Grenadiers --stands 1");
  play_undo(history);
  play(history, "relocate Red:Grenadiers Farm");
  play(history, "edit Red:Grenadiers --stands 9 --notes Hush");
  g_autoptr(VdVerdict) edited = verify(history, NULL);
  assert_remarks(edited, VD_REMARK_ROSTER, 2, "Grenadiers (stands: 4 → 9, notes)");
  play(history, "set camouflage=-5");
  g_autoptr(VdVerdict) set = verify(history, NULL);
  assert_remarks(set, VD_REMARK_ROSTER, 3, "(camouflage: -2 → -5)");
}

static VdPiece *flipped(const VdPiece *piece)
{
  VdPiece *copy = vd_piece_copy(piece);
  copy->unit->real = !piece->unit->real;
  if (copy->unit->name == NULL)
    copy->unit->name = g_strdup("Hood");
  return copy;
}

static void test_dummy_swapped_in_the_setup(void)
{
  g_autoptr(VdHistory) history = sealed_game();
  for (guint i = 0; i < 2; i++) {
    g_autoptr(VdGame) setup = vd_game_copy(history->base);
    VdPiece *piece = setup->pieces->pdata[i];
    setup->pieces->pdata[i] = flipped(piece);
    vd_piece_unref(piece);
    g_autoptr(VdHistory) forged = vd_history_new(setup, history->prelude);
    guint bad = 0;
    g_assert_true(vd_history_load(forged, history->journal, &bad, NULL));
    g_autoptr(VdVerdict) verdict = verify(forged, history->game->seal);
    assert_remarks(verdict, VD_REMARK_FAULT, 1, "not the one that was sealed");
  }
}

static void test_dummy_swapped_in_play(void)
{
  g_autoptr(VdHistory) history = sealed_game();
  g_autoptr(VdPiece) piece = flipped(history->game->pieces->pdata[1]);
  g_autoptr(VdRecord) record = vd_record_new(VD_RECORD_ACTION);
  record->command = g_strdup("note");
  record->title = vd_value_branch(&vd_phrase_shape, VD_WORDS(DID_NOTE, ));
  const VdEvent swap = {VD_EVENT_PIECE, .child.piece = piece};
  g_ptr_array_add(record->events, vd_value_branch(vd_event_shape(swap.type), &swap));
  g_assert_true(vd_history_push(history, record, NULL));
  g_autoptr(VdVerdict) verdict = verify(history, NULL);
  assert_remarks(verdict, VD_REMARK_FAULT, 1, "sealed as a dummy, and made real");
}

static void test_new_numbers_are_listed(void)
{
  g_autoptr(VdHistory) history = sealed_game();
  play(history, "number Red:Pickett 9");
  g_autoptr(VdVerdict) verdict = verify(history, NULL);
  assert_remarks(verdict, VD_REMARK_FAULT, 0, NULL);
  assert_remarks(verdict, VD_REMARK_ROSTER, 2, "(Pickett) took the number 9");
}

static gboolean renumbers_after_seal(const VdHistory *history)
{
  for (guint i = history->done->len;
       vd_record_find(history->done->pdata[--i], VD_EVENT_SEAL) == NULL;) {
    const char *command = ((const VdRecord *)history->done->pdata[i])->command;
    if (g_str_equal(command, "number") || g_str_equal(command, "deal") ||
        g_str_equal(command, "set"))
      return TRUE;
  }
  return FALSE;
}

static void assert_no_fault_but_swaps(const VdHistory *history, const VdVerdict *verdict)
{
  const GPtrArray *faults = verdict->remarks[VD_REMARK_FAULT];
  for (guint i = 0; i < faults->len; i++)
    assert_contains(((const VdRemark *)faults->pdata[i])->text, "its number went to");
  g_assert_true(faults->len == 0 || renumbers_after_seal(history));
}

/* Short of renumbering the pieces on the table, nothing that the commands do may be a fault. */
static void test_random_games_hold(void)
{
  int dice = 0;
  for (guint32 seed = 1; seed <= 60; seed++) {
    g_autoptr(VdHistory) history = random_game(seed, 12, 120);
    if (history->game->seal == NULL)
      play(history, "seal");
    g_autofree char *xml = write_file(history);
    g_autoptr(VdHistory) read = saved_parse(xml, NULL);
    g_autoptr(VdVerdict) verdict = verify(read, NULL);
    assert_no_fault_but_swaps(read, verdict);

    g_autoptr(VdArticle) debrief = vd_debrief_article(history);
    g_autofree char *story = vd_article_to_text(debrief);
    assert_contains(story, history->game->seal);
    dice += verdict->dice;
  }
  g_assert_cmpint(dice, >, 100);
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/verify/first-method", test_first_method);
  g_test_add_func("/verify/typed-code", test_typed_code);
  g_test_add_func("/verify/honest-game", test_honest_game);
  g_test_add_func("/verify/umpires-hand", test_lists_the_umpires_hand);
  g_test_add_func("/verify/late-seal", test_late_seal_and_rerolled_dummies);
  g_test_add_func("/verify/edited-dice", test_edited_dice);
  g_test_add_func("/verify/edited-seed", test_edited_seed_and_dropped_rolls);
  g_test_add_func("/verify/edited-units", test_edited_units);
  g_test_add_func("/verify/edited-reports", test_edited_reports);
  g_test_add_func("/verify/edited-speeds", test_edited_speeds);
  g_test_add_func("/verify/typed-contents", test_typed_contents_are_listed);
  g_test_add_func("/verify/changes", test_changes_are_spelled_out);
  g_test_add_func("/verify/swapped-in-setup", test_dummy_swapped_in_the_setup);
  g_test_add_func("/verify/swapped-in-play", test_dummy_swapped_in_play);
  g_test_add_func("/verify/new-numbers", test_new_numbers_are_listed);
  g_test_add_func("/verify/random-games", test_random_games_hold);
  return g_test_run();
}
