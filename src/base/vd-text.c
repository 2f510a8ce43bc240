#include "base/vd-text.h"

#include "base/vd-error.h"
#include "base/vd-limits.h"

#include <glib/gi18n.h>

void vd_text_set(char **slot, const char *text)
{
  char *copy = vd_text_is_empty(text) ? NULL : g_strdup(text);
  g_free(*slot);
  *slot = copy;
}

gboolean vd_text_check(const char *text, gboolean multiline, GError **error)
{
  if (text == NULL)
    return TRUE;
  if (!g_utf8_validate(text, -1, NULL))
    return vd_refuse(error, _("The text is not valid UTF-8."));

  int length = 0;
  for (const char *p = text; *p != '\0'; p = g_utf8_next_char(p)) {
    if (++length > VD_MAX_TEXT)
      return vd_fail(error, VD_ERROR_LIMIT, _("The text is longer than %d characters."),
                     VD_MAX_TEXT);
    if ((*p >= ' ' && *p <= '~') || (multiline && *p == '\n'))
      continue;
    const gunichar c = g_utf8_get_char(p);
    if (g_unichar_iscntrl(c) || c == 0xFFFE || c == 0xFFFF)
      return vd_refuse(error, _("The text has a control character (U+%04X) at position %d."), c,
                       length);
  }
  return TRUE;
}

gboolean vd_text_set_clean(char **slot, const char *text, gboolean multiline, GError **error)
{
  g_autoptr(GString) clean = g_string_new(NULL);
  for (const char *p = vd_text_or_empty(text); *p != '\0'; p++) {
    if (p[0] == '\r' && p[1] == '\n')
      continue;
    if (*p == '\r' || *p == '\n')
      g_string_append_c(clean, multiline ? '\n' : ' ');
    else
      g_string_append_c(clean, *p == '\t' ? ' ' : *p);
  }
  const char *trimmed = g_strstrip(clean->str);
  if (!vd_text_check(trimmed, multiline, error))
    return FALSE;
  vd_text_set(slot, trimmed);
  return TRUE;
}

char *vd_text_fold(const char *text)
{
  char *folded = NULL;
  if (g_str_is_ascii(vd_text_or_empty(text))) {
    folded = g_ascii_strdown(vd_text_or_empty(text), -1);
  } else {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *caseless = g_utf8_casefold(valid, -1);
    g_autofree char *normal = g_utf8_normalize(caseless, -1, G_NORMALIZE_NFKC);
    /* Word processors curl the apostrophe, and keyboards do not. */
    GString *plain = g_string_new(normal);
    g_string_replace(plain, "’", "'", 0);
    folded = g_string_free(plain, FALSE);
  }

  /* Data files write Artillery_Bde for Artillery Bde. */
  char *out = g_strdelimit(folded, "_", ' ');
  for (const char *p = g_strstrip(folded); *p != '\0'; p++)
    if (p[0] != ' ' || p[1] != ' ')
      *out++ = *p;
  *out = '\0';
  return folded;
}

gboolean vd_text_same(const char *a, const char *b)
{
  g_autofree char *first = vd_text_fold(a);
  g_autofree char *second = vd_text_fold(b);
  return g_str_equal(first, second);
}

gboolean vd_text_to_int(const char *text, int min, int max, int *out, GError **error)
{
  g_autofree char *trimmed = g_strstrip(g_strdup(vd_text_or_empty(text)));
  gint64 value = 0;
  if (min > max || !g_ascii_string_to_signed(trimmed, 10, min, max, &value, NULL))
    return vd_refuse(error, _("“%s” is not a whole number from %d to %d."), vd_text_or_empty(text),
                     min, max);
  *out = (int)value;
  return TRUE;
}

void vd_text_append(GString *string, const char *separator, const char *text)
{
  if (string->len > 0)
    g_string_append(string, separator);
  g_string_append(string, text);
}

void vd_text_add(GString *string, const char *separator, const char *format, ...)
{
  va_list arguments;
  va_start(arguments, format);
  vd_text_append(string, separator, "");
  g_string_append_vprintf(string, format, arguments);
  va_end(arguments);
}
