#include "document/vd-document.h"
#include "support/play.h"
#include "support/table.h"

/* Runs vedette-cli on the game, and checks its exit code and that it prints those words. */
static void expect(const char *path, const char *command, const char *arguments, int code,
                   const char *words)
{
  g_autofree char *program = g_shell_quote(g_getenv("VD_CLI"));
  g_autofree char *file = g_shell_quote(path);
  g_autofree char *line = g_strjoin(" ", program, command, file, arguments, NULL);
  g_autofree char *out = NULL;
  g_autofree char *err = NULL;
  g_autoptr(GError) failure = NULL;
  int status = 0;
  g_assert_true(g_spawn_command_line_sync(line, &out, &err, &status, NULL));
  g_assert_cmpint(g_spawn_check_wait_status(status, &failure) ? 0 : failure->code, ==, code);
  assert_contains(code == 0 ? out : err, words);
}

static char *new_game(void)
{
  VdHistory *history = play_new("tools");
  for (const char *const *line = table_setup; *line != NULL; line++)
    play(history, "%s", *line);

  g_assert_cmpint(g_mkdir_with_parents(g_get_home_dir(), 0700), ==, 0);
  g_setenv("XDG_DATA_HOME", g_get_user_data_dir(), TRUE);
  char *path = g_build_filename(g_get_home_dir(), "g.vedette", NULL);
  g_autoptr(VdDocument) document = vd_document_create(path, history, VD_SAVING_STRICT, NULL);
  g_assert_nonnull(document);
  return path;
}

static void test_do(void)
{
  g_autofree char *path = new_game();
  expect(path, "do", "next", 0, "Turn 1");
  expect(path, "do", "r7 b4 11 blocked", 0, "Remove Red 7. Blue 4 is real.");
  expect(path, "do", "'tick r1 3'", 0, "has 3 ticks");
  expect(path, "do", "r1 -1", 0, "has 2 ticks");
  expect(path, "do", "undo", 0, "Undone");
  expect(path, "do", "pickett", 0, "3 ticks");
  expect(path, "do", "r99 900yd", 1, "There is no Red 99");
  expect(path, "do", "contact r17", 2, "Still needed: Enemy marker");
  expect(path, "do", "courier lee 3100yd hold", 0, "15 min 30 s");
  expect(path, "agenda", "", 0, "Courier 1, to Lee\n    Turn 3, 08:30");
  expect(path, "agenda", "--json", 0, "\"riding\"");
}

static void test_reading_changes_nothing(void)
{
  g_autofree char *path = new_game();
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;
  g_assert_true(g_file_get_contents(path, &before, NULL, NULL));
  expect(path, "do", "scout recon mill --dry-run", 0, "Mill Wood");
  expect(path, "do", "scout recon mill 13 --dry-run", 1, "12 in");
  /* Wheeled in dense woods is +7, so 5 to 10 make 12 or more. */
  expect(path, "odds", "move tanks dense woods", 0, "6 in 10: No move");
  /* An average commander with one corps gets a dummy on a 9 or a 10. */
  expect(path, "odds", "--dummies Red", 0, "2 in 10");
  expect(path, "odds", "next", 1, "has odds");
  expect(path, "odds", "", 2, "either");
  g_assert_true(g_file_get_contents(path, &after, NULL, NULL));
  g_assert_cmpstr(before, ==, after);
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func("/cli/do", test_do);
  g_test_add_func("/cli/reading-changes-nothing", test_reading_changes_nothing);
  return g_test_run();
}
