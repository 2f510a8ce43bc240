#include "../support/paper.h"
#include "../support/play.h"
#include "document/vd-document.h"

#include <glib/gstdio.h>

static char *in_folder(const char *name)
{
  g_assert_no_errno(g_mkdir_with_parents(g_get_home_dir(), 0700));
  return g_build_filename(g_get_home_dir(), name, NULL);
}

static char *read_file(const char *name)
{
  g_autofree char *path = in_folder(name);
  char *contents = NULL;
  return g_file_get_contents(path, &contents, NULL, NULL) ? contents : NULL;
}

static void create_game(void)
{
  VdHistory *history = play_new("cli");
  play(history, "player Red Lee");
  play(history, "player Red Ewell");
  play(history, "add Red Pickett --as card --player Lee");
  play(history, "add Red Rodes --as card --player Ewell");
  play(history, "add Red Hood --as card");
  play(history, "add Red Rangers --as marker");
  play(history, "add Blue Gibbon --as card");
  g_autofree char *path = in_folder("g.vedette");
  g_autoptr(VdDocument) document = vd_document_create(path, history, VD_SAVING_STRICT, NULL);
  g_assert_nonnull(document);
}

static VdDocument *open_game(void)
{
  g_autofree char *path = in_folder("g.vedette");
  return vd_document_open(path, VD_SAVING_STRICT, NULL);
}

/* A new string with what it said, on whichever stream. */
static char *print(const char *arguments, int wanted_status)
{
  g_autofree char *program = g_shell_quote(g_getenv("VD_CLI"));
  g_autofree char *line = g_strdup_printf("%s print g.vedette %s", program, arguments);
  g_auto(GStrv) argv = NULL;
  g_assert_true(g_shell_parse_argv(line, NULL, &argv, NULL));
  g_autoptr(GSubprocessLauncher) launcher =
      g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_MERGE);
  g_subprocess_launcher_setenv(launcher, "XDG_DATA_HOME", g_get_user_data_dir(), TRUE);
  g_subprocess_launcher_set_cwd(launcher, g_get_home_dir());
  g_autoptr(GSubprocess) process =
      g_subprocess_launcher_spawnv(launcher, (const char *const *)argv, NULL);
  char *said = NULL;
  g_assert_true(g_subprocess_communicate_utf8(process, NULL, NULL, &said, NULL, NULL));
  g_test_message("%s", said);
  g_assert_cmpint(g_subprocess_get_exit_status(process), ==, wanted_status);
  return said;
}

static char *print_and_read(const char *arguments, int pages)
{
  g_autofree char *line = g_strdup_printf("%s --output out.pdf --json", arguments);
  g_autofree char *said = print(line, 0);
  g_autofree char *pattern = g_strdup_printf("\"pages\" *: *%d\\b", pages);
  g_assert_true(g_regex_match_simple(pattern, said, 0, 0));
  g_autofree char *path = in_folder("out.pdf");
  g_autoptr(Pdf) document = paper_open(path);
  g_assert_cmpint(poppler_document_get_n_pages(document), ==, pages);
  return paper_text(document, -1);
}

static void test_printing_fixes_numbers(void)
{
  create_game();
  g_autofree char *briefing = print_and_read("--what briefing --side Red", 1);
  g_autoptr(VdDocument) dealt = open_game();
  const int number = play_piece(vd_document_get_history(dealt), "Red:Pickett")->number;
  g_autofree char *row = g_strdup_printf(" %d Pickett ", number);
  assert_contains(briefing, row);
  g_assert_false(vd_game_side(vd_document_get_game(dealt), 1)->printed);

  g_free(print_and_read("--what cards --side red --size 4x6", 4));
  g_autoptr(VdDocument) printed = open_game();
  g_assert_true(vd_game_side(vd_document_get_game(printed), 1)->printed);
  g_assert_false(vd_game_side(vd_document_get_game(printed), 2)->printed);
  g_assert_cmpint(play_piece(vd_document_get_history(printed), "Red:Pickett")->number, ==, number);
}

static void test_paper_bears_the_kept_numbers(void)
{
  create_game();
  g_autofree char *text = print_and_read("--what cards --piece Red:Rodes --layout fronts", 1);
  g_autoptr(VdDocument) document = open_game();
  const int number = play_piece(vd_document_get_history(document), "Red:Rodes")->number;
  g_autofree char *name = g_strdup_printf("Red %d ", number);
  assert_contains(text, name);

  g_autofree char *again = g_strdup_printf(
      "--what cards --piece Red:%d --piece Red:Rodes --piece Blue:Gibbon --layout backs", number);
  g_autofree char *backs = print_and_read(again, 2);
  assert_contains(backs, "Rodes");
  assert_contains(backs, "Gibbon");
  assert_lacks(backs, "Pickett");
}

static void test_players(void)
{
  create_game();
  g_autofree char *cards = print_and_read("--what cards --player ewell", 2);
  assert_contains(cards, "Rodes");
  g_autofree char *briefings = print_and_read("--what briefing --each-player --one-sided", 3);
  assert_contains(briefings, "Briefing for Lee (Red)");
  assert_contains(briefings, "Briefing for Ewell (Red)");
  assert_contains(briefings, "Briefing for Blue");
}

static void test_refusals_change_nothing(void)
{
  static const char *const CASES[][2] = {
      {"--what cards --output nowhere/out.pdf", "no such folder"},
      {"--what cards --output .", "not an ordinary file"},
      {"--what cards --output g.vedette", "is a scenario"},
      {"--what cards --output link.pdf", "is a scenario"},
      {"--what cards --output copy.pdf", "is a scenario"},
      {"--what cards --output new.Vedette", "names a scenario"},
      {"--what posters --output out.pdf", "test-page"},
      {"--what cards --paper legal --output out.pdf", "--paper"},
      {"--what markers --base 500 --output out.pdf", "base size"},
      {"--what markers --side Blue --output out.pdf", "Blue has no markers"},
      {"--what cards --side Green --output out.pdf", "Green"},
      {"--what cards --piece Red:Rangers --output out.pdf", "is not a card"},
      {"--what cards --side Blue --piece Red:Hood --output out.pdf", "does not belong to Blue"},
      {"--what cards --side Blue --player Lee --output out.pdf", "does not play for Blue"},
      {"--what roster --piece Red:Hood --output out.pdf", "Single pieces"},
  };
  create_game();
  g_autofree char *link_path = in_folder("link.pdf");
  g_autoptr(GFile) link = g_file_new_for_path(link_path);
  g_assert_true(g_file_make_symbolic_link(link, "g.vedette", NULL, NULL));
  g_autofree char *before = read_file("g.vedette");
  g_autofree char *copy_path = in_folder("copy.pdf");
  g_assert_true(g_file_set_contents(copy_path, before, -1, NULL));
  for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
    g_autofree char *said = print(CASES[i][0], 1);
    assert_contains(said, CASES[i][1]);
    g_autofree char *after = read_file("g.vedette");
    g_assert_cmpstr(after, ==, before);
    g_assert_null(read_file("out.pdf"));
  }
  g_free(print("--what cards", 2));
}

static void test_paper_follows_the_country(void)
{
  static const struct {
    const char *locale;
    double width;
  } CASES[] = {{"de_DE.UTF-8", 595.3}, {"es_MX.UTF-8", 612}, {"C.UTF-8", 612}};
  create_game();
  g_autofree char *path = in_folder("out.pdf");
  for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
    g_autofree char *locale = g_strconcat("LC_ALL=", CASES[i].locale, NULL);
    const char *argv[] = {"env",      "LANGUAGE=de", locale,   g_getenv("VD_CLI"),
                          "print",    "g.vedette",   "--what", "slips",
                          "--output", "out.pdf",     NULL};
    g_assert_true(g_spawn_sync(g_get_home_dir(), (char **)argv, NULL,
                               G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL, NULL, NULL, NULL,
                               NULL, NULL, NULL));
    g_autoptr(Pdf) document = paper_open(path);
    g_assert_cmpfloat_with_epsilon(paper_size(document, 0).width, CASES[i].width, 0.5);
    g_assert_no_errno(g_remove(path));
  }
}

static void test_a_link_is_followed(void)
{
  create_game();
  g_autofree char *target = in_folder("kept.pdf");
  g_assert_true(g_file_set_contents(target, "old", -1, NULL));
  g_autofree char *path = in_folder("out.pdf");
  g_autoptr(GFile) link = g_file_new_for_path(path);
  g_assert_true(g_file_make_symbolic_link(link, "kept.pdf", NULL, NULL));
  g_free(print_and_read("--what slips", 1));
  g_assert_true(g_file_test(path, G_FILE_TEST_IS_SYMLINK));
  g_autofree char *contents = read_file("kept.pdf");
  g_assert_true(g_str_has_prefix(contents, "%PDF"));
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func("/print/cli/fixes-numbers", test_printing_fixes_numbers);
  g_test_add_func("/print/cli/kept-numbers", test_paper_bears_the_kept_numbers);
  g_test_add_func("/print/cli/players", test_players);
  g_test_add_func("/print/cli/refusals", test_refusals_change_nothing);
  g_test_add_func("/print/cli/link", test_a_link_is_followed);
  g_test_add_func("/print/cli/paper", test_paper_follows_the_country);
  return g_test_run();
}
