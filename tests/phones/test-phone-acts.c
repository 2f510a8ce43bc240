#include "support/phone.h"

/* Dispatches, orders, the remote, and play without an umpire. */

#define DISPATCH "{`act`: `dispatch`, `id`: `%s`, `to`: `1.3`, `text`: `%s`, `turn`: 1}"
#define LINE "{`act`: `line`, `id`: `%s`, `line`: `%s`}"
#define VOTE "{`act`: `undo`, `id`: `%s`, `agree`: %s}"

static void test_dispatch(void)
{
  g_autoptr(Served) served = served_table(TRUE);
  assert_shows(served, "Lee", "$.addressees[*].name", "Red|Hood|Blue|Meade");
  assert_done(served, "Lee", DISPATCH, "a", "Go <in> & win\\n%s");
  assert_shows(served, "Lee", "$.dispatches[*].text", "Go <in> & win\n%s");
  assert_shows(served, "Umpire", "$.rides", "[{\"number\":1,\"from\":\"Lee\",\"to\":\"Hood\"}]");
  assert_done(served, "Umpire", LINE, "b", "ride 1 turn for 1");
  g_autofree char *before = phone_get(served, "Hood", "/state");
  assert_lacks(before, "win");
  assert_done(served, "Umpire", LINE, "c", "next");
  g_autofree char *after = phone_get(served, "Hood", "/state");
  assert_contains(after, "Go <in> & win");

  assert_done(served, "Lee", DISPATCH, "a", "Go <in> & win\\n%s");
  assert_answers(served, "Lee", "The turn has changed", DISPATCH, "d", "Late");
  assert_shows(served, "Lee", "$.dispatches[*].to", "Hood");
}

static void test_bad_writing(void)
{
  g_autoptr(Served) served = served_table(TRUE);
  g_autofree char *longest = g_strnfill(2000, 'x');
  g_autofree char *too_long = g_strnfill(2001, 'x');
  assert_answers(served, "Lee", "Write something first", DISPATCH, "a", "");
  assert_answers(served, "Lee", "Write something first", DISPATCH, "a", "  ");
  assert_answers(served, "Lee", "2000 characters", DISPATCH, "a", too_long);
  assert_answers(served, "Lee", "error", DISPATCH, "a", "Bell \\u0007");
  assert_answers(served, "Lee", "one side or one player",
                 "{`act`: `dispatch`, `id`: `a`, `to`: `0.0`, `text`: `All`}");
  assert_shows(served, "Lee", "$.dispatches", "[]");
  assert_done(served, "Lee", DISPATCH, "a", longest);
  assert_shows(served, "Lee", "$.dispatches[*].text", longest);
}

static void test_surrogates(void)
{
  static const char *const HALVES[] = {"a\\ud83d b", "\\ude00", "\\ude00\\ud83d", "\\uD83D\\u0041"};
  g_autoptr(Served) served = served_table(TRUE);
  for (gsize i = 0; i < G_N_ELEMENTS(HALVES); i++) {
    g_autofree char *body = g_strdelimit(g_strdup_printf(DISPATCH, "a", HALVES[i]), "`", '"');
    g_assert_cmpint(phone_status(served, served_key(served, "Lee"), "/act", body), ==, 400);
  }
  assert_done(served, "Lee", DISPATCH, "a", "\\uD83D\\ude00 \\ud55c \\\\ud83d");
  assert_shows(served, "Lee", "$.dispatches[*].text", "😀 한 \\ud83d");
}

static void test_orders(void)
{
  g_autoptr(Served) served = served_table(TRUE);
  /* Until the first are in, orders may all be on paper. */
  assert_shows(served, "Umpire", "$.writing", "[]");
  assert_done(served, "Hood", "{`act`: `orders`, `id`: `a`, `text`: `Go left`}");
  assert_shows(served, "Hood", "$.orders.text", "Go left");
  assert_shows(served, "Lee", "$.orders.text", "null");
  assert_shows(served, "Umpire", "$.writing[*]", "Lee|Meade");
  saved_play(served->document, "next");
  assert_shows(served, "Umpire", "$.writing", "[]");
}

typedef struct {
  char *path;
  char *text;
} Snapshot;

static void copy_ledger(Snapshot *snapshot)
{
  g_autofree char *folder = g_build_filename(g_get_user_data_dir(), "vedette", "phones", NULL);
  g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
  snapshot->path = g_build_filename(folder, g_dir_read_name(files), NULL);
  snapshot->text = saved_read(snapshot->path);
}

/* The files are put back as they were at an instant within the act, as if the power had failed. */
static void test_once_across_a_crash(gconstpointer data)
{
  const gboolean was_saved = GPOINTER_TO_INT(data);
  g_autoptr(Served) served = served_table(TRUE);
  const char *path = vd_document_get_path(served->document);
  g_autofree char *scenario = saved_read(path);
  Snapshot ledger = {0};
  g_signal_connect_swapped(served->document, "changed", G_CALLBACK(copy_ledger), &ledger);
  assert_done(served, "Umpire", LINE, "a", "tick r1 3");
  vd_phones_stop(served->phones);
  saved_write(ledger.path, ledger.text);
  if (!was_saved)
    saved_write(path, scenario);
  served_restart(served);

  assert_shows(served, "Lee", "$.own[0].ticks", was_saved ? "3" : "0");
  assert_done(served, "Umpire", LINE, "a", "tick r1 3");
  assert_done(served, "Umpire", LINE, "a", "tick r1 3");
  assert_shows(served, "Lee", "$.own[0].ticks", "3");
  g_free(ledger.path);
  g_free(ledger.text);
}

static void note_record(GString *commands, const VdRecord *record)
{
  g_string_append_printf(commands, "%s ", record != NULL ? record->command : "none");
}

static void test_remote(void)
{
  g_autoptr(Served) served = served_table(TRUE);
  g_autoptr(GString) commands = g_string_new(NULL);
  g_signal_connect_swapped(served->phones, "acted", G_CALLBACK(note_record), commands);
  assert_answers(served, "Umpire", "\"ready\":true", "{`act`: `preview`, `line`: `r7 b4 11`}");
  assert_done(served, "Umpire", LINE, "a", "tell lee dust to the north");
  assert_shows(served, "Umpire", "$.say[*].to", "Lee");
  assert_shows(served, "Umpire", "$.say[*].aloud", "false");
  assert_done(served, "Umpire", LINE, "b", "undo");
  assert_shows(served, "Umpire", "$.say", "[]");
  assert_answers(served, "Umpire", "No piece is called", LINE, "c", "tick pickett");
  assert_done(served, "Umpire", LINE, "d", "r1 b1 900yd");
  assert_done(served, "Umpire", LINE, "e", "Red 1");
  g_assert_cmpstr(commands->str, ==, "note none sight ");
  g_autofree char *state = phone_get(served, "Umpire", "/state");
  assert_lacks(state, "Delay Arrival");

  assert_shows(served, "Lee", "$.verbs", "[]");
  assert_answers(served, "Lee", "Only an umpire", LINE, "a", "reveal r1");
  assert_answers(served, "Lee", "nothing to undo", VOTE, "b", "true");
  g_assert_cmpint(
      phone_status(served, served_key(served, "Lee"), "/act", "{\"act\":\"told\",\"to\":\"2.0\"}"),
      ==, 400);
}

static void keep_photo(GBytes **kept, GBytes *photo)
{
  *kept = g_bytes_ref(photo);
}

static void test_photo(void)
{
  g_autoptr(Served) served = served_table(TRUE);
  g_autofree char *file = g_strnfill(3000000, 'J');
  assert_shows(served, "Umpire", "$.photos", "false");
  g_assert_cmpint(phone_status(served, served_key(served, "Umpire"), "/photo", "J"), ==, 404);

  g_autoptr(GBytes) photo = NULL;
  g_signal_connect_swapped(served->phones, "photo", G_CALLBACK(keep_photo), &photo);
  served_start(served);
  assert_shows(served, "Umpire", "$.photos", "false");
  saved_play(served->document, "map --size 72x48");
  assert_shows(served, "Umpire", "$.photos", "true");
  g_assert_cmpint(phone_status(served, served_key(served, "Red"), "/photo", "J"), ==, 404);
  g_assert_null(photo);
  g_assert_cmpint(phone_status(served, served_key(served, "Umpire"), "/photo", file), ==, 200);
  g_assert_cmpmem(g_bytes_get_data(photo, NULL), g_bytes_get_size(photo), file, strlen(file));
}

static void test_no_forgery(void)
{
  g_autoptr(Served) served = served_table(FALSE);
  assert_done(served, "Lee", LINE, "a", "tell blue Mill Wood is empty.");
  assert_done(served, "Red", LINE, "a", "tell all Remove Blue 4.");
  assert_done(served, "Red", LINE, "b", "r1 700yd remark flags: Guard");
  assert_done(served, "Blue", LINE, "a", "note Mine");
  g_autofree char *state = phone_get(served, "Blue", "/state");
  assert_contains(state, "\"From Lee: “Mill Wood is empty.”\"");
  assert_contains(state, "\"From Red: “Remove Blue 4.”\"");
  assert_contains(state, "“Flags: Guard.”");
  assert_contains(state, "\"Mine\"");
}

static void test_round(void)
{
  g_autoptr(Served) served = served_table(FALSE);
  assert_done(served, "Red", LINE, "a", "end");
  assert_shows(served, "Blue", "$.clock", "Turn 1 · Round 1");
  assert_done(served, "Blue", LINE, "a", "end");
  assert_shows(served, "Red", "$.clock", "Turn 1 · Round 2");
}

static void test_no_umpire(void)
{
  g_autoptr(Served) served = served_table(FALSE);
  vd_access_set_actor(served->access, vd_actor_of((VdWho){2}));
  assert_answers(served, "Blue", "error", LINE, "a", "reveal r1");
  assert_answers(served, "Blue", "No piece is called", LINE, "b", "dig in recon");
  assert_done(served, "Red", LINE, "a", "dig in recon");
  g_assert_false(vd_access_can_undo(served->access));
  assert_answers(served, "Red", "all sides agree", LINE, "b", "undo");
  g_autofree char *state = phone_get(served, "Red", "/state");
  g_autofree char *verbs = json_find(state, "$.verbs[*].verb");
  assert_contains(verbs, "|scout|");
  assert_lacks(verbs, "reroll");
}

static void test_undo_by_agreement(void)
{
  g_autoptr(Served) served = served_table(FALSE);
  assert_done(served, "Lee", LINE, "a", "reveal r1");
  assert_shows(served, "Blue", "$.undo.asked_by", "null");
  assert_done(served, "Lee", VOTE, "b", "true");
  assert_done(served, "Hood", VOTE, "b", "true");
  assert_shows(served, "Blue", "$.undo.asked_by", "Red");
  assert_shows(served, "Red", "$.undo.waiting[*]", "Blue");
  assert_done(served, "Meade", VOTE, "a", "false");
  assert_shows(served, "Red", "$.undo.asked_by", "null");

  assert_done(served, "Red", VOTE, "c", "true");
  assert_done(served, "Blue", LINE, "c", "reveal b1");
  assert_shows(served, "Red", "$.undo.asked_by", "null");
  assert_done(served, "Red", VOTE, "d", "true");
  assert_done(served, "Blue", VOTE, "d", "true");
  assert_done(served, "Blue", VOTE, "d", "true");
  assert_state(vd_document_get_history(served->document), "Blue:1", "covered");
  assert_state(vd_document_get_history(served->document), "Red:1", "figures");
  assert_shows(served, "Red", "$.undo.asked_by", "null");
}

static void test_private_undo(void)
{
  g_autoptr(Served) served = served_table(FALSE);
  g_autofree char *before = phone_get(served, "Blue", "/state");
  assert_done(served, "Red", LINE, "a", "dig in recon");
  g_autofree char *after = phone_get(served, "Blue", "/state");
  g_assert_cmpstr(before, ==, after);
  assert_done(served, "Red", VOTE, "b", "true");
  assert_shows(served, "Blue", "$.undo.quote", "A ruling that announced nothing.");
  assert_done(served, "Blue", VOTE, "a", "true");
  const VdHistory *history = vd_document_get_history(served->document);
  g_assert_false(play_piece(history, "Red:Recon")->unit->dug_in);
  g_assert_cmpint(history->game->turn, ==, 1);
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func("/phones/acts/dispatch", test_dispatch);
  g_test_add_func("/phones/acts/bad-writing", test_bad_writing);
  g_test_add_func("/phones/acts/surrogates", test_surrogates);
  g_test_add_func("/phones/acts/orders", test_orders);
  g_test_add_data_func("/phones/acts/crash-before-saving", NULL, test_once_across_a_crash);
  g_test_add_data_func("/phones/acts/crash-after-saving", GINT_TO_POINTER(TRUE),
                       test_once_across_a_crash);
  g_test_add_func("/phones/acts/remote", test_remote);
  g_test_add_func("/phones/acts/photo", test_photo);
  g_test_add_func("/phones/acts/no-forgery", test_no_forgery);
  g_test_add_func("/phones/acts/round", test_round);
  g_test_add_func("/phones/acts/no-umpire", test_no_umpire);
  g_test_add_func("/phones/acts/undo-by-agreement", test_undo_by_agreement);
  g_test_add_func("/phones/acts/private-undo", test_private_undo);
  return g_test_run();
}
