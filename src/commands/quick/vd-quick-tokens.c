#include "commands/quick/vd-quick-match.h"

#include "base/vd-text.h"
#include "map/vd-corners.h"

static void clear_word(gpointer data)
{
  VdToken *word = data;
  g_free(word->text);
  g_free(word->key);
}

/* A comma parts words, unless it is inside a number. So does a colon, as in `red:7`. */
static gboolean is_gap(const char *line, const char *p)
{
  if (*p == ',')
    return p == line || !g_ascii_isdigit(p[-1]) || !g_ascii_isdigit(p[1]);
  return *p == ':' || *p == ';' || *p == '@' || g_unichar_isspace(g_utf8_get_char(p));
}

static gboolean is_quote(const char *p)
{
  const gunichar c = g_utf8_get_char(p);
  return c == '"' || (c >= 0x201C && c <= 0x201E);
}

GArray *vd_tokens_split(const char *line)
{
  GArray *words = g_array_new(FALSE, FALSE, sizeof(VdToken));
  g_array_set_clear_func(words, clear_word);
  const char *p = line;
  gboolean after_break = FALSE;
  while (*p != '\0') {
    if (is_gap(line, p)) {
      after_break |= *p == ';';
      p = g_utf8_next_char(p);
      continue;
    }
    VdToken word = {.offset = (gsize)(p - line), .quoted = is_quote(p), .after_break = after_break};
    after_break = FALSE;
    const char *start = word.quoted ? g_utf8_next_char(p) : p;
    for (p = start; *p != '\0' && !(word.quoted ? is_quote(p) : is_gap(line, p));)
      p = g_utf8_next_char(p);
    word.text = g_strndup(start, (gsize)(p - start));
    word.key = vd_name_key(word.text);
    if (word.quoted && *p != '\0')
      p = g_utf8_next_char(p);
    if (word.key[0] != '\0')
      g_array_append_val(words, word);
    else
      clear_word(&word);
  }
  return words;
}

char *vd_tokens_join_keys(const VdToken *words, guint count)
{
  GString *keys = g_string_new(NULL);
  for (guint i = 0; i < count; i++)
    vd_text_append(keys, " ", words[i].key);
  return g_string_free(keys, FALSE);
}

guint vd_tokens_count_point(const VdToken *words, guint count)
{
  VdPoint point;
  if (count == 0 || words->quoted)
    return 0;
  if (vd_point_parse(words->text, &point, NULL))
    return 1;
  g_autofree char *both = count > 1 ? g_strconcat(words[0].text, ",", words[1].text, NULL) : NULL;
  return both != NULL && !words[1].after_break && vd_point_parse(both, &point, NULL) ? 2 : 0;
}

gboolean vd_token_is_number(const VdToken *word)
{
  return !word->quoted && word->key[strspn(word->key, "0123456789")] == '\0';
}
