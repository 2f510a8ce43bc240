#include "game/model/vd-name.h"

#include "base/vd-text.h"

enum { SHORTEST_INSIDE = 3 };

char *vd_name_key(const char *text)
{
  g_autofree char *folded = vd_text_fold(text);
  if (!g_str_is_ascii(folded)) {
    g_autofree char *parts = g_utf8_normalize(folded, -1, G_NORMALIZE_NFD);
    GString *plain = g_string_new(NULL);
    for (const char *p = parts; *p != '\0'; p = g_utf8_next_char(p)) {
      const gunichar c = g_utf8_get_char(p);
      if (!g_unichar_ismark(c))
        g_string_append_unichar(plain, c == 0x2019 ? '\'' : c);
    }
    g_free(folded);
    folded = g_string_free(plain, FALSE);
  }
  /* A sign stays; a hyphen within a word is as good as a space. */
  if (folded[0] != '\0')
    g_strdelimit(folded + 1, "-", ' ');
  return g_steal_pointer(&folded);
}

gboolean vd_name_same(const char *a, const char *b)
{
  g_autofree char *first = vd_name_key(a);
  g_autofree char *second = vd_name_key(b);
  return g_str_equal(first, second);
}

VdMatch vd_name_match(const char *name, const char *key)
{
  if (g_str_equal(name, key))
    return VD_MATCH_WHOLE;
  const gsize length = strlen(key);
  if (length == 0)
    return VD_MATCH_WORD;
  VdMatch best = VD_MATCH_NONE;
  for (const char *p = strstr(name, key); p != NULL; p = strstr(p + 1, key)) {
    /* “Panzer 1” is not a part of “Panzer 12”, nor “1st” of “21st”. */
    if ((g_ascii_isdigit(key[length - 1]) && g_ascii_isdigit(p[length])) ||
        (p > name && g_ascii_isdigit(key[0]) && g_ascii_isdigit(p[-1])))
      continue;
    if (p == name || g_ascii_isspace(p[-1]) || g_ascii_ispunct(p[-1]))
      return VD_MATCH_WORD;
    if (length >= SHORTEST_INSIDE)
      best = VD_MATCH_INSIDE;
  }
  return best;
}

void vd_keep_best(GPtrArray *found, int *best, int score, gconstpointer item)
{
  if (score > *best)
    g_ptr_array_set_size(found, 0);
  if (score >= *best)
    g_ptr_array_add(found, (gpointer)item);
  *best = MAX(*best, score);
}
