#include "phones/vd-phone-words.h"

#include <gio/gio.h>

#define FOLDER "/org/vedette/Vedette/phone/"

static char *read_page(void)
{
  GString *page = g_string_new(NULL);
  g_auto(GStrv) names = g_resources_enumerate_children(FOLDER, 0, NULL);
  for (char **name = names; *name != NULL; name++) {
    g_autofree char *path = g_strconcat(FOLDER, *name, NULL);
    g_autoptr(GBytes) bytes = g_resources_lookup_data(path, 0, NULL);
    g_string_append(page, g_bytes_get_data(bytes, NULL));
  }
  return g_string_free(page, FALSE);
}

static JsonNode *make_words(void)
{
  g_autoptr(JsonBuilder) json = json_builder_begin_object(json_builder_new());
  vd_phone_words_add(json);
  return json_builder_get_root(json_builder_end_object(json));
}

static void test_none_is_missing(void)
{
  g_autofree char *page = read_page();
  g_autoptr(JsonNode) words = make_words();
  g_autoptr(GRegex) use =
      g_regex_new("(?:data-word=|data-label=|\\bword\\()\"(\\w+)\"", 0, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  int uses = 0;
  for (g_regex_match(use, page, 0, &match); g_match_info_matches(match);
       g_match_info_next(match, NULL), uses++) {
    g_autofree char *key = g_match_info_fetch(match, 1);
    if (!json_object_has_member(json_node_get_object(words), key))
      g_error("The page asks for “%s”.", key);
  }
  g_assert_cmpint(uses, >, 50);
}

static void test_none_is_spare(void)
{
  g_autofree char *page = read_page();
  g_autoptr(JsonNode) words = make_words();
  g_autoptr(GList) keys = json_object_get_members(json_node_get_object(words));
  for (const GList *key = keys; key != NULL; key = key->next) {
    g_autoptr(GString) quoted = g_string_new(NULL);
    g_string_printf(quoted, "\"%s\"", (const char *)key->data);
    g_string_replace(quoted, "_advice", "", 1);
    g_autofree char *member = g_strconcat("words.", key->data, NULL);
    if (strstr(page, quoted->str) == NULL && strstr(page, member) == NULL)
      g_error("The page never asks for %s.", quoted->str);
  }
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/phones/words/none-is-missing", test_none_is_missing);
  g_test_add_func("/phones/words/none-is-spare", test_none_is_spare);
  return g_test_run();
}
