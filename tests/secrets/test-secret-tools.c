#include "support/play.h"

#include <json-glib/json-glib.h>

/* Runs vedette-cli in this test's own folder. A new string: all that it printed. */
G_GNUC_PRINTF(2, 3) static char *run(int status, const char *format, ...)
{
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *words = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  g_autofree char *program = g_shell_quote(g_getenv("VD_CLI"));
  g_autofree char *line = g_strjoin(" ", program, words, NULL);
  g_auto(GStrv) argv = NULL;
  g_assert_true(g_shell_parse_argv(line, NULL, &argv, NULL));

  g_auto(GStrv) env =
      g_environ_setenv(g_get_environ(), "XDG_DATA_HOME", g_get_user_data_dir(), TRUE);
  g_autofree char *out = NULL;
  g_autofree char *err = NULL;
  int waited = 0;
  g_autoptr(GError) exit = NULL;
  g_assert_cmpint(g_mkdir_with_parents(g_get_home_dir(), 0700), ==, 0);
  g_assert_true(
      g_spawn_sync(g_get_home_dir(), argv, env, 0, NULL, NULL, &out, &err, &waited, NULL));
  g_assert_cmpint(g_spawn_check_wait_status(waited, &exit) ? 0 : exit->code, ==, status);
  return g_strconcat(out, err, NULL);
}

#define ok(...) g_free(run(0, __VA_ARGS__))

static char *read_file(const char *name)
{
  g_autofree char *path = g_build_filename(g_get_home_dir(), name, NULL);
  char *contents = NULL;
  g_assert_true(g_file_get_contents(path, &contents, NULL, NULL));
  return contents;
}

static JsonObject *parse(const char *text)
{
  g_autoptr(JsonNode) root = json_from_string(text, NULL);
  g_assert_nonnull(root);
  return json_node_dup_object(root);
}

/* A new string: the seal. */
static char *seal_game(void)
{
  ok("new g.vedette --seed abc");
  ok("side g.vedette Red");
  ok("side g.vedette Blue");
  ok("add g.vedette Red Pickett --as card");
  ok("add g.vedette Red Ghost --as card --dummy");
  ok("add g.vedette Blue Recon --as hidden");
  g_autofree char *text = run(0, "seal g.vedette --json");
  g_autoptr(JsonObject) answer = parse(text);
  ok("next g.vedette");
  return g_strdup(json_object_get_string_member(answer, "code"));
}

static void test_view(void)
{
  g_free(seal_game());
  g_autofree char *before = read_file("g.vedette");
  g_autofree char *text = run(0, "view g.vedette blue --json");
  g_autoptr(JsonObject) view = parse(text);
  g_assert_cmpstr(json_object_get_string_member(view, "side"), ==, "Blue");
  g_assert_cmpint(json_array_get_length(json_object_get_array_member(view, "own")), ==, 1);
  assert_contains(text, "Recon");
  assert_lacks(text, "Pickett");
  assert_lacks(text, "abc");

  ok("view g.vedette Red --output red.txt");
  ok("view g.vedette all --output all.PDF");
  g_autofree char *exported = read_file("red.txt");
  g_autofree char *pdf = read_file("all.PDF");
  assert_contains(exported, "Pickett");
  assert_lacks(exported, "Recon");
  g_assert_true(g_str_has_prefix(pdf, "%PDF"));

  g_free(run(1, "view g.vedette Green"));
  g_free(run(1, "view g.vedette Red --output g.vedette"));
  g_free(run(1, "debrief g.vedette --output nowhere/d.txt"));
  g_autofree char *after = read_file("g.vedette");
  g_assert_cmpstr(before, ==, after);
}

static void test_verify(void)
{
  g_autofree char *code = seal_game();
  g_autofree char *sealed = run(0, "sealed-text g.vedette");
  g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, sealed, -1);
  ok("verify g.vedette --code %.24s", digest);

  /* The help works this die out with openssl. */
  g_autofree char *moved = run(0, "move g.vedette Blue:Recon --terrain woods --json");
  g_autoptr(JsonObject) move = parse(moved);
  g_assert_cmpint(json_object_get_int_member(move, "die"), ==, 2);
  g_autofree char *text = run(0, "verify g.vedette --code %s --json", code);
  g_autoptr(JsonObject) verdict = parse(text);
  g_assert_cmpint(json_object_get_int_member(verdict, "dice"), ==, 1);

  g_autofree char *said = run(0, "next g.vedette");
  ok("verify g.vedette --code %s --turn-code %.14s", code,
     strstr(said, "code is ") + strlen("code is "));
  g_free(run(1, "verify g.vedette --code %s --turn-code 0000-0000-0000", code));

  g_autofree char *xml = read_file("g.vedette");
  g_autoptr(GString) forged = g_string_new(xml);
  g_assert_cmpuint(g_string_replace(forged, "real=\"yes\"", "real=\"maybe\"", 1), ==, 1);
  g_assert_cmpuint(g_string_replace(forged, "real=\"no\"", "real=\"yes\"", 1), ==, 1);
  g_string_replace(forged, "real=\"maybe\"", "real=\"no\"", 1);
  g_autofree char *path = g_build_filename(g_get_home_dir(), "forged.vedette", NULL);
  g_assert_true(g_file_set_contents(path, forged->str, -1, NULL));
  g_autofree char *refusal = run(1, "verify forged.vedette --code %s", code);
  assert_contains(refusal, "does not hold");
}

static void test_debrief_and_play_again(void)
{
  g_autofree char *code = seal_game();
  g_autofree char *debrief = run(0, "debrief g.vedette");
  assert_contains(debrief, "never found out");

  ok("play-again g.vedette again.vedette");
  g_free(run(1, "play-again g.vedette again.vedette"));
  g_autofree char *again = read_file("again.vedette");
  assert_contains(again, "Pickett");
  assert_lacks(again, "seed=\"abc\"");
  assert_lacks(again, code);
  assert_lacks(again, " number=");
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func("/secret-tools/view", test_view);
  g_test_add_func("/secret-tools/verify", test_verify);
  g_test_add_func("/secret-tools/debrief-and-play-again", test_debrief_and_play_again);
  return g_test_run();
}
