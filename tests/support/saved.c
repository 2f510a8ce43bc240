#include "support/saved.h"

#include "store/vd-scenario.h"
#include "support/schema.h"

#include <glib/gstdio.h>
#include <libxml/parser.h>
#include <libxml/relaxng.h>

char *saved_path(const char *name)
{
  g_assert_cmpint(g_mkdir_with_parents(g_get_home_dir(), 0755), ==, 0);
  return g_build_filename(g_get_home_dir(), name, NULL);
}

char *saved_read(const char *path)
{
  char *text = NULL;
  g_autoptr(GError) error = NULL;
  g_file_get_contents(path, &text, NULL, &error);
  g_assert_no_error(error);
  return text;
}

void saved_write(const char *path, const char *text)
{
  FILE *file = g_fopen(path, "wb");
  g_assert_nonnull(file);
  g_assert_cmpint(fputs(text, file), >=, 0);
  g_assert_cmpint(fclose(file), ==, 0);
}

gboolean saved_is_valid(const char *text)
{
  static xmlRelaxNG *schema;
  if (schema == NULL) {
    g_autofree char *made = schema_make();
    xmlRelaxNGParserCtxt *parser = xmlRelaxNGNewMemParserCtxt(made, (int)strlen(made));
    schema = xmlRelaxNGParse(parser);
    xmlRelaxNGFreeParserCtxt(parser);
    g_assert_nonnull(schema);
  }
  xmlDoc *document = xmlReadMemory(text, (int)strlen(text), "saved", NULL, XML_PARSE_NONET);
  xmlRelaxNGValidCtxt *validator = xmlRelaxNGNewValidCtxt(schema);
  const gboolean valid = document != NULL && xmlRelaxNGValidateDoc(validator, document) == 0;
  xmlRelaxNGFreeValidCtxt(validator);
  xmlFreeDoc(document);
  return valid;
}

void saved_assert_valid(const char *text)
{
  g_assert_true(saved_is_valid(text));
}

char *saved_text(const VdHistory *history)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(VdScenarioText) written = vd_scenario_write(history, NULL, &error);
  g_assert_no_error(error);
  g_autoptr(GBytes) bytes = joined_text(written);
  char *text = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
  saved_assert_valid(text);
  return text;
}

VdHistory *saved_parse(const char *text, GError **error)
{
  g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
  return vd_scenario_read(bytes, NULL, error);
}

VdHistory *saved_load(const char *path)
{
  g_autofree char *text = saved_read(path);
  g_autoptr(GError) error = NULL;
  VdHistory *history = saved_parse(text, &error);
  g_assert_no_error(error);
  saved_assert_valid(text);
  return history;
}

static void assert_same_values(const GPtrArray *a, const GPtrArray *b)
{
  g_assert_cmpuint(a->len, ==, b->len);
  for (guint i = 0; i < a->len; i++)
    g_assert_true(vd_value_equal(a->pdata[i], b->pdata[i]));
}

void saved_assert_same(const VdHistory *a, const VdHistory *b)
{
  g_autoptr(GPtrArray) first = vd_history_list_prelude(a);
  g_autoptr(GPtrArray) second = vd_history_list_prelude(b);
  assert_same_values(first, second);
  assert_same_values(a->journal, b->journal);
  g_assert_true(vd_value_equal(a->game->options, b->game->options));
  assert_same_values(a->game->pieces, b->game->pieces);
  assert_same_values(a->game->rolls, b->game->rolls);
  g_assert_true(vd_value_equal(a->game, b->game));
  g_assert_true(vd_value_equal(vd_history_setup(a), vd_history_setup(b)));
  g_assert_cmpint(a->frozen, ==, b->frozen);
  if (a->frozen) {
    g_assert_cmpuint(a->done->len, ==, b->done->len);
    assert_same_values(a->undone, b->undone);
  }
}

char *saved_edit(const char *text, const char *old, const char *replacement)
{
  GString *edited = g_string_new(text);
  assert_contains(text, old);
  g_string_replace(edited, old, replacement, 1);
  return g_string_free(edited, FALSE);
}

int saved_line_of(const char *text, const char *words)
{
  const char *place = strstr(text, words);
  g_assert_nonnull(place);
  int line = 1;
  for (const char *p = text; p < place; p++)
    line += *p == '\n';
  return line;
}

VdDocument *saved_document(const char *path, VdSaving saving)
{
  VdHistory *history = play_new("saved");
  play(history, "add Red Guard --as card --waves 2,1");
  play(history, "add Blue Line --as card");
  g_autoptr(GError) error = NULL;
  VdDocument *document = vd_document_create(path, history, saving, &error);
  g_assert_no_error(error);
  return document;
}

gboolean saved_try(VdDocument *document, const char *line, GError **error)
{
  g_autoptr(VdRequest) request = play_request(vd_document_get_game(document), line, error);
  g_autoptr(VdRecord) record = request != NULL ? vd_document_run(document, request, error) : NULL;
  return record != NULL;
}

void saved_play(VdDocument *document, const char *line)
{
  g_autoptr(GError) error = NULL;
  saved_try(document, line, &error);
  g_assert_no_error(error);
}

int saved_ticks(const VdHistory *history)
{
  return play_piece(history, "Red:Guard")->ticks;
}

int saved_cli(const char *path, const char *line, GSpawnChildSetupFunc setup, char **output)
{
  g_auto(GStrv) words = NULL;
  g_assert_true(g_shell_parse_argv(line, NULL, &words, NULL));
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  g_strv_builder_add_many(builder, g_getenv("VD_CLI"), words[0], path, NULL);
  g_strv_builder_addv(builder, (const char **)words + 1);
  g_auto(GStrv) argv = g_strv_builder_end(builder);
  g_auto(GStrv) env =
      g_environ_setenv(g_get_environ(), "XDG_DATA_HOME", g_get_user_data_dir(), TRUE);

  g_autofree char *out = NULL;
  g_autofree char *err = NULL;
  g_autoptr(GError) error = NULL;
  int status = 0;
  g_spawn_sync(NULL, argv, env, G_SPAWN_DEFAULT, setup, NULL, &out, &err, &status, &error);
  g_assert_no_error(error);
  if (output != NULL)
    *output = g_strconcat(out, err, NULL);
  if (g_spawn_check_wait_status(status, &error))
    return 0;
  g_assert_cmpuint(error->domain, ==, G_SPAWN_EXIT_ERROR);
  return error->code;
}
