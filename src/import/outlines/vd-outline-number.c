#include "import/outlines/vd-outline.h"

#include "base/vd-text.h"
#include "import/vd-words.h"

static const char DIGITS[] = "0123456789";

/* "7.5 cm PaK" and "1.200 Mann" */
static gboolean is_measure(const char *number, gsize length)
{
  static const char *const UNITS[] = {"cm", "mm", "in", "inch", "pdr", "ton", "t", NULL};
  g_autofree char *start =
      g_ascii_strdown(number + length + 1, (gssize)strcspn(number + length + 1, " ."));
  return g_strv_contains(UNITS, start) || strspn(number + strspn(number, DIGITS) + 1, DIGITS) == 3;
}

const char *vd_outline_skip_number(const char *p, int *marks)
{
  /* Not "(2) Rifle platoons", which may be a count. */
  if (p[0] == '(' && g_ascii_islower(p[1]) && p[2] == ')' && g_ascii_isspace(p[3]))
    p++;
  const gsize length = strspn(p, "0123456789.");
  int parts = 0;
  for (gsize i = 0; i < length; i++)
    parts += g_ascii_isdigit(p[i]) && (i == 0 || p[i - 1] == '.');
  if (parts > 1 && p[length] == ' ' && !is_measure(p, length)) {
    *marks += parts - 1;
    return p + length;
  }
  const gsize label = length > 0 ? length : MAX(strspn(p, "ivx"), (gsize)g_ascii_islower(p[0]));
  /* "b. " and "ii. ", but not "c. 400 men" or "v. Bülow". */
  if (length == 0 && label > 0 && g_str_has_prefix(p + label, ". ") &&
      (label > 1 || strchr("cv", p[0]) == NULL || p[3] == ' ' ||
       vd_words_begin_with_ordinal(p + 3) || (p[0] == 'c' && !g_ascii_isdigit(p[3])))) {
    *marks += 2;
    return p + label + 1;
  }
  if (length > 0 && p[length] == '\t' && p[length - 1] == '.') {
    *marks += parts;
    return p + length;
  }
  if (label == 0 || !(g_str_has_prefix(p + label, ") ") || g_str_has_prefix(p + label, ")\t") ||
                      g_str_has_prefix(p + label, ".\t")))
    return p;
  *marks += length > 0 ? 1 : 2;
  return p + label + 1;
}

/* Where the name goes on after "12. "; NULL if it does not begin so. */
static const char *pass_dotted_number(const char *name)
{
  const gsize digits = strspn(name, DIGITS);
  return digits > 0 && g_str_has_prefix(name + digits, ". ") ? name + digits + 2 : NULL;
}

static void drop_start(VdForce *formation, const char *rest)
{
  g_autofree char *name = g_strdup(rest);
  vd_text_set(&formation->name, name);
}

void vd_outline_drop_section(char *above, const char *raw)
{
  const gsize digits = strspn(above, DIGITS);
  const char *number = raw + strspn(raw, " \t");
  const char *rest = above + digits + (above[digits] == '.');
  if (digits > 0 && *rest == ' ' && strncmp(number, above, digits) == 0 &&
      (g_str_has_prefix(number + digits, ".1 ") || g_str_has_prefix(number + digits, ".1. ")))
    memmove(above, rest + 1, strlen(rest));
}

void vd_outline_drop_list_numbers(const GPtrArray *formations)
{
  gboolean listed = FALSE;
  for (guint i = 0; !listed && i < formations->len; i++) {
    const char *rest = pass_dotted_number(((const VdForce *)formations->pdata[i])->name);
    listed = rest != NULL && vd_words_begin_with_ordinal(rest);
  }
  for (guint i = 0; listed && i < formations->len; i++) {
    VdForce *formation = formations->pdata[i];
    const char *rest = pass_dotted_number(formation->name);
    if (rest != NULL)
      drop_start(formation, rest);
  }
}
