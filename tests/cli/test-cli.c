#include "support/play.h"

#include <gio/gio.h>
#include <glib/gstdio.h>
#include <json-glib/json-glib.h>

/* The names, keys and exit codes that scripts rely on, through the real program. */

typedef struct {
  char *folder;
  char *path;
  char *out;
  char *err;
} Shell;

static void shell_clear(Shell *shell)
{
  g_free(shell->folder);
  g_free(shell->path);
  g_free(shell->out);
  g_free(shell->err);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Shell, shell_clear)

static int run(Shell *shell, const char *command, const char *arguments)
{
  g_autofree char *program = g_shell_quote(g_getenv("VD_CLI"));
  g_autofree char *line = g_strdup_printf("%s %s g.vedette %s", program, command, arguments);
  g_auto(GStrv) words = NULL;
  g_assert_true(g_shell_parse_argv(line, NULL, &words, NULL));
  g_autoptr(GSubprocessLauncher) launcher =
      g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE);
  g_subprocess_launcher_set_cwd(launcher, shell->folder);
  g_subprocess_launcher_setenv(launcher, "XDG_DATA_HOME", shell->folder, TRUE);
  g_autoptr(GSubprocess) process =
      g_subprocess_launcher_spawnv(launcher, (const char *const *)words, NULL);
  g_clear_pointer(&shell->out, g_free);
  g_clear_pointer(&shell->err, g_free);
  g_assert_true(g_subprocess_communicate_utf8(process, NULL, NULL, &shell->out, &shell->err, NULL));
  g_assert_true(g_subprocess_get_if_exited(process));
  return g_subprocess_get_exit_status(process);
}

static void must(Shell *shell, const char *command, const char *arguments)
{
  g_autofree char *with_json = g_strconcat(arguments, " --json", NULL);
  if (run(shell, command, with_json) != 0)
    g_error("%s %s: %s", command, arguments, shell->err);
}

/* What a JSONPath finds in the last answer, without the outer brackets. */
static void assert_json(const Shell *shell, const char *path, const char *expected)
{
  g_autoptr(JsonNode) root = json_from_string(shell->out, NULL);
  g_assert_true(JSON_NODE_HOLDS_OBJECT(root));
  g_autoptr(JsonNode) found = json_path_query(path, root, NULL);
  g_autofree char *text = json_to_string(found, FALSE);
  g_autofree char *wanted = g_strconcat("[", expected, "]", NULL);
  g_assert_cmpstr(g_strdelimit(text, "\"", '\''), ==, wanted);
}

static Shell new_game(void)
{
  Shell shell = {g_strdup(g_get_user_data_dir())};
  g_assert_cmpint(g_mkdir_with_parents(shell.folder, 0700), ==, 0);
  shell.path = g_build_filename(shell.folder, "g.vedette", NULL);
  must(&shell, "new", "--title 'Horse & Musket' --seed cli");
  must(&shell, "side", "Red --skill AA --corps 2");
  must(&shell, "side", "Blue");
  return shell;
}

static void test_cards(void)
{
  g_auto(Shell) shell = new_game();
  must(&shell, "add",
       "Red Légère --as card --arm cavalry --superior Ney --commander Piré --waves 1,1,1");
  must(&shell, "roster", "");
  assert_json(&shell, "$.pieces[0].side", "'Red'");
  assert_json(&shell, "$.pieces[0].number", "null");
  assert_json(&shell, "$.pieces[0].name", "'Légère'");
  assert_json(&shell, "$.pieces[0].real", "true");
  assert_json(&shell, "$.pieces[0].kind", "'card'");
  assert_json(&shell, "$.pieces[0].arm", "'cavalry'");
  assert_json(&shell, "$.pieces[0].state", "'covered'");
  assert_json(&shell, "$.pieces[0].ticks", "0");
  must(&shell, "dummies", "red --as card --die 9 --count 3");
  assert_json(&shell, "$.allowed", "4");
  assert_json(&shell, "$.added", "3");
  must(&shell, "deal", "--again");

  must(&shell, "next", "");
  assert_json(&shell, "$.turn", "1");
  assert_json(&shell, "$.say[*].to", "'all'");
  must(&shell, "tick", "RED:LÉGÈRE --count 13");
  assert_json(&shell, "$.ticks", "13");
  must(&shell, "sight", "Red:Légère --distance 30 --by Blue");
  assert_json(&shell, "$.band", "'masses'");
  assert_json(&shell, "$.deploy", "'open'");
  must(&shell, "courier", "--to Blue --from Red --distance 3100yd --text --json");
  assert_json(&shell, "$.seconds", "930");
  assert_json(&shell, "$.due_turn", "3");
  must(&shell, "orders-done", "");
  assert_json(&shell, "$.say[0].text", "'Orders are done.'");
  must(&shell, "reveal", "Red:Légère");
  assert_json(&shell, "$.waves", "[[13],[5],[3]]");

  must(&shell, "undo", "");
  must(&shell, "tick", "Red:Légère --count -1");
  must(&shell, "undo", "");
  must(&shell, "redo", "");
  must(&shell, "reveal", "Red:Légère");
  assert_json(&shell, "$.waves", "[[12],[5],[2]]");
  g_assert_cmpint(run(&shell, "log", ""), ==, 0);
  assert_contains(shell.out, "Die: 9, typed.");
}

static void test_arm_from_the_name(void)
{
  g_auto(Shell) shell = new_game();
  must(&shell, "add", "Red 'Horse Artillery Battery' --as card");
  must(&shell, "add", "Red '7th Hussars' --as card");
  must(&shell, "add", "Red '8th Hussars' --as card --arm infantry");
  must(&shell, "add", "Red Picton --as card");
  must(&shell, "roster", "");
  assert_json(&shell, "$.pieces[*].arm", "'cavalry','infantry','artillery','infantry'");
}

static void test_markers_and_scouting(void)
{
  g_auto(Shell) shell = new_game();
  must(&shell, "add", "Red A --as marker");
  must(&shell, "add", "Blue B --as marker");
  must(&shell, "add",
       "Red Jeep --as hidden --arm vehicles --mobility wheeled --quality regular --cutters");
  must(&shell, "add", "Blue Rifles --as hidden --stands 4 --area Wood --dug-in");
  must(&shell, "add", "Blue Tanks --as hidden --arm vehicles --stands 3 --area Wood");
  must(&shell, "contact", "Red:A --with Blue:B@11,5,blocked,concealed --concealed");
  assert_json(&shell, "$.say[0].text",
              "'Red 1 is real. Blue 1 is real.\\nNext marker move: Blue.'");

  must(&shell, "scout", "Red:Jeep --area Wood --distance 10 --die 6");
  must(&shell, "end-round", "");
  assert_json(&shell, "$.reports[*].die", "6");
  assert_json(&shell, "$.reports[0].false", "false");
  assert_json(&shell, "$.reports[0].results.infantry.result", "'failed'");
  assert_json(&shell, "$.reports[0].results.vehicles.result", "'placed'");
  assert_json(&shell, "$.reports[0].results.vehicles.count", "3");
  assert_json(&shell, "$.reports[0].say[*].to", "'Red','all'");

  must(&shell, "move", "Red:Jeep --terrain dense-woods --obstacle Wood --die 5");
  assert_json(&shell, "$.die", "5");
  assert_json(&shell, "$.modified", "12");
  assert_json(&shell, "$.speed", "'none'");

  must(&shell, "seal", "");
  g_autoptr(JsonNode) root = json_from_string(shell.out, NULL);
  g_autofree char *code =
      g_strdup_printf("'%s'", json_object_get_string_member(json_node_get_object(root), "code"));
  must(&shell, "seal", "");
  assert_json(&shell, "$.code", code);
}

static void test_refusals_leave_the_file(void)
{
  static const struct {
    const char *command;
    const char *arguments;
    int status;
    const char *cause;
  } CASES[] = {
      {"tick", "Red:99", 1, "99"},
      {"dummies", "Red --as card --die 11", 1, "11"},
      {"courier", "--to Red --distance -5 --text x", 1, "negative"},
      {"set", "night=yes tape=furlongs", 1, "furlongs"},
      {"new", "", 1, "g.vedette"},
      {"undo", "", 1, "nothing to undo"},
      {"add", "Red 'a\001b' --as card", 1, "control character"},
      {"tick", "", 2, "PIECE"},
      {"tick", "Red:1 --cuont 2", 2, "--cuont"},
      {"add", "Red A", 2, "--as"},
      {"next", "now", 2, "now"},
      {"set", "night", 2, "OPTION=VALUE"},
      {"charge", "", 2, "charge"},
      {"roster", "", 0, ""},
      {"log", "", 0, ""},
      {"settings", "", 0, ""},
  };
  g_auto(Shell) shell = new_game();
  g_autofree char *before = NULL;
  g_assert_true(g_file_get_contents(shell.path, &before, NULL, NULL));
  for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
    g_assert_cmpint(run(&shell, CASES[i].command, CASES[i].arguments), ==, CASES[i].status);
    assert_contains(shell.err, CASES[i].cause);
    g_assert_cmpint(shell.out[0] == '\0', ==, CASES[i].status != 0);
    g_autofree char *after = NULL;
    g_assert_true(g_file_get_contents(shell.path, &after, NULL, NULL));
    g_assert_cmpstr(after, ==, before);
  }
}

static void test_damaged_file_points_to_recovery(void)
{
  g_auto(Shell) shell = new_game();
  g_assert_true(g_file_set_contents(shell.path, "<vedette format='1'><setup seed='x'>", -1, NULL));
  g_assert_cmpint(run(&shell, "next", ""), ==, 1);
  assert_contains(shell.err, "recover");
}

static void test_every_command_has_help(void)
{
  g_auto(Shell) shell = new_game();
  for (const VdCommand *const *each = vd_commands; *each != NULL; each++) {
    const VdCommand *command = *each;
    if (command->flags & VD_COMMAND_INTERNAL)
      continue;
    g_assert_cmpint(run(&shell, command->name, "--help"), ==, 0);
    assert_contains(shell.out, command->summary);
  }
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func("/cli/cards", test_cards);
  g_test_add_func("/cli/markers-and-scouting", test_markers_and_scouting);
  g_test_add_func("/cli/refusals-leave-the-file", test_refusals_leave_the_file);
  g_test_add_func("/cli/every-command-has-help", test_every_command_has_help);
  g_test_add_func("/cli/damaged-file", test_damaged_file_points_to_recovery);
  g_test_add_func("/cli/arm-from-the-name", test_arm_from_the_name);
  return g_test_run();
}
