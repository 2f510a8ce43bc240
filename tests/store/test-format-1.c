#include "game/verify/vd-verify.h"
#include "support/saved.h"

/*
 * format-1.vedette stands for every game that was saved by Vedette 1.0, and format-1.log is what
 * that release gave as its log. Neither file ever changes.
 */

static char *frozen_path(void)
{
  return g_test_build_filename(G_TEST_DIST, "store", "format-1.vedette", NULL);
}

/* The path of a copy that the test may change. */
static char *copy_frozen(void)
{
  g_autofree char *frozen = frozen_path();
  g_autofree char *text = saved_read(frozen);
  char *path = saved_path("old.vedette");
  saved_write(path, text);
  return path;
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

static void test_file_is_untouched(void)
{
  g_autofree char *path = frozen_path();
  g_autofree char *text = saved_read(path);
  g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
  g_assert_cmpstr(sum, ==, "289bdcd85818d56df2570340dfd057f73de01ae7cf79486172a2fab1775ba8f9");
}

static void test_same_log(void)
{
  g_autofree char *path = copy_frozen();
  g_autofree char *before = saved_read(path);
  g_autofree char *log_path = g_test_build_filename(G_TEST_DIST, "store", "format-1.log", NULL);
  g_autofree char *released = saved_read(log_path);
  g_autofree char *log = NULL;
  g_assert_cmpint(saved_cli(path, "log", NULL, &log), ==, 0);
  g_assert_cmpstr(log, ==, released);
  g_autofree char *after = saved_read(path);
  g_assert_cmpstr(after, ==, before);

  g_assert_cmpint(saved_cli(path, "note Later", NULL, NULL), ==, 0);
  g_autofree char *longer = NULL;
  g_assert_cmpint(saved_cli(path, "log", NULL, &longer), ==, 0);
  g_assert_true(g_str_has_prefix(longer, released));
}

static void test_change_makes_newest_format(void)
{
  g_autofree char *path = copy_frozen();
  g_autoptr(VdHistory) before = saved_load(path);
  g_assert_cmpint(saved_cli(path, "next", NULL, NULL), ==, 0);
  g_autofree char *text = saved_read(path);
  assert_contains(text, "<vedette format=\"3\">");

  g_autoptr(VdHistory) after = saved_load(path);
  g_assert_true(vd_value_equal(after->base, before->base));
  g_assert_cmpuint(after->journal->len, ==, before->journal->len + 1);
  for (guint i = 0; i < before->journal->len; i++)
    g_assert_true(vd_value_equal(after->journal->pdata[i], before->journal->pdata[i]));
  g_autoptr(VdVerdict) verdict = vd_verify(after, before->game->seal, NULL);
  g_assert_true(vd_verdict_holds(verdict));
}

/* The cards on the table were printed with these, and the players have had reports of them. */
static void test_keeps_cover_stories_and_numbers(void)
{
  g_autofree char *path = frozen_path();
  g_autoptr(VdHistory) history = saved_load(path);
  g_autoptr(VdGame) before = vd_game_branch(history->game);
  play(history, "add Blue Guns --as card --arm artillery");
  play(history, "edit Blue:Line --commander Hill");
  play(history, "next");

  int dummies = 0;
  for (guint i = 0; i < before->pieces->len; i++) {
    const VdPiece *was = before->pieces->pdata[i];
    const VdPiece *now = vd_game_piece(history->game, was->id);
    g_assert_cmpint(now->number, ==, was->number);
    g_assert_true(was->unit->real || vd_value_equal(now->unit, was->unit));
    dummies += !was->unit->real;
  }
  g_assert_cmpint(dummies, ==, 1);
}

/* The events of format 1, but for dropping a side, which is never in a history. */
static void test_has_every_event(void)
{
  static const char *const EVENTS[] = {
      "set-option",  "put-table", "put-side",    "put-piece", "drop-piece",   "number",
      "roll",        "note",      "override",    "say",       "allocation",   "sighting",
      "terrain",     "begin",     "seal",        "turn",      "orders-done",  "end-round",
      "state",       "ticks",     "hits",        "counter",   "await-orders", "crowded",
      "marker-move", "send",      "courier-end", "acted",     "draft",        "reported",
      "learn",       "relocate",  "role"};
  g_autofree char *path = frozen_path();
  g_autofree char *text = saved_read(path);
  for (gsize i = 0; i < G_N_ELEMENTS(EVENTS); i++) {
    g_autofree char *pattern = g_strdup_printf("^      <%s[ />]", EVENTS[i]);
    if (!g_regex_match_simple(pattern, text, G_REGEX_MULTILINE, 0))
      g_test_fail_printf("There is no <%s>", EVENTS[i]);
  }
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func("/format-1/untouched", test_file_is_untouched);
  g_test_add_func("/format-1/opens", test_opens);
  g_test_add_func("/format-1/same-log", test_same_log);
  g_test_add_func("/format-1/seal-holds", test_seal_holds);
  g_test_add_func("/format-1/change-makes-newest-format", test_change_makes_newest_format);
  g_test_add_func("/format-1/keeps-cover-stories", test_keeps_cover_stories_and_numbers);
  g_test_add_func("/format-1/has-every-event", test_has_every_event);
  return g_test_run();
}
