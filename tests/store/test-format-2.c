#include "game/verify/vd-verify.h"
#include "support/saved.h"
#include "support/withdrawing.h"

/*
 * format-2.vedette stands for every game saved in format 2, and format-2.log is its log. Only while
 * the format is unreleased may they be made again, by running this test with VD_REFREEZE=1. That
 * plays format-2.commands, where a new event needs a line that makes it.
 */

static char *frozen_path(const char *extension)
{
  g_autofree char *name = g_strconcat("format-2.", extension, NULL);
  return g_test_build_filename(G_TEST_DIST, "store", name, NULL);
}

static char *read_frozen(const char *extension)
{
  g_autofree char *path = frozen_path(extension);
  return saved_read(path);
}

/* From a copy, so that nothing is written beside the frozen file. */
static char *log_of(const char *text)
{
  g_autofree char *path = saved_path("copy.vedette");
  saved_write(path, text);
  char *log = NULL;
  g_assert_cmpint(saved_cli(path, "log", NULL, &log), ==, 0);
  return log;
}

static void refreeze(void)
{
  g_autofree char *script = read_frozen("commands");
  g_auto(GStrv) lines = g_strsplit(script, "\n", -1);
  g_autoptr(VdHistory) history = play_new("format-2");
  for (char **line = lines; *line != NULL; line++) {
    g_autofree char *command = g_strcompress(*line);
    if (g_str_equal(command, "undo"))
      play_undo(history);
    else if (g_str_equal(command, "redo"))
      play_redo(history);
    else if (g_str_equal(command, "withdraw"))
      withdraw(history, history->done->len - 1);
    else if (command[0] != '\0' && command[0] != '#')
      play(history, "%s", command);
  }

  g_autofree char *text = saved_text(history);
  g_autofree char *log = log_of(text);
  g_autofree char *path = frozen_path("vedette");
  g_autofree char *log_path = frozen_path("log");
  saved_write(path, text);
  saved_write(log_path, log);
}

static void test_opens(void)
{
  g_autofree char *path = frozen_path("vedette");
  g_autoptr(VdHistory) history = saved_load(path);
  const VdGame *game = history->game;
  g_assert_cmpstr(game->options->title, ==, "Übung & <Probe>");
  g_assert_true(game->options->night);
  g_assert_cmpstr(((const VdPlayer *)vd_game_side(game, 1)->players->pdata[0])->briefing, ==,
                  "Hold the\nridge");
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
  g_autofree char *path = frozen_path("vedette");
  g_autoptr(VdHistory) history = saved_load(path);
  g_autoptr(VdVerdict) verdict = vd_verify(history, history->game->seal, NULL);
  g_assert_true(vd_verdict_holds(verdict));
}

static void test_same_log(void)
{
  g_autofree char *text = read_frozen("vedette");
  g_autofree char *frozen = read_frozen("log");
  g_autofree char *log = log_of(text);
  assert_contains(text, "<vedette format=\"2\">");
  g_assert_cmpstr(log, ==, frozen);
}

/* But for dropping a side, which is refused in play and so is never in a history. */
static void test_has_every_event(void)
{
  g_autofree char *text = read_frozen("vedette");
  g_autoptr(GString) missing = g_string_new(NULL);
  for (int type = 1; type < VD_N_EVENT_TYPES; type++) {
    g_autofree char *pattern = g_strdup_printf("^      <%s[ />]", vd_event_shape(type)->element);
    if (type != VD_EVENT_DROP_SIDE && !g_regex_match_simple(pattern, text, G_REGEX_MULTILINE, 0))
      g_string_append_printf(missing, " <%s>", vd_event_shape(type)->element);
  }
  if (missing->len > 0)
    g_test_fail_printf("format-2.commands makes no%s, or was not played again", missing->str);
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  if (g_getenv("VD_REFREEZE") != NULL)
    g_test_add_func("/format-2/refreeze", refreeze);
  g_test_add_func("/format-2/opens", test_opens);
  g_test_add_func("/format-2/same-log", test_same_log);
  g_test_add_func("/format-2/seal-holds", test_seal_holds);
  g_test_add_func("/format-2/has-every-event", test_has_every_event);
  return g_test_run();
}
