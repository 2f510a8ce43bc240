#include "import/outlines/vd-outline.h"

#include "base/vd-text.h"
#include "import/vd-cell.h"

/* Headings come first; then each space outweighs any number of bullets. */
enum { TAB_WIDTH = 8, MAX_MARKS = 64, MAX_SPACES = 100000 };

static const char BULLETS[] = "-*+>•◦▪▫‣·–—●○■□├└│─|";

static gboolean is_bullet(gunichar c)
{
  return c != 0 && g_utf8_strchr(BULLETS, -1, c) != NULL;
}

/* Returns where the words begin. */
static const char *measure_indent(const char *p, int *indent)
{
  const gsize hashes = strspn(p, *p == '=' ? "=" : "#");
  if (hashes > 0 && hashes < VD_OUTLINE_MARGIN && p[hashes] == ' ') {
    *indent = (int)hashes;
    return p + hashes;
  }
  int spaces = 0;
  int marks = 0;
  for (;; p = g_utf8_next_char(p)) {
    const gunichar c = g_utf8_get_char(p);
    /* A drawn tree indents by its lines, and a word processor's second level has an "o". */
    if (c == '\t' && marks == 0)
      spaces += TAB_WIDTH - spaces % TAB_WIDTH;
    else if (g_unichar_isspace(c) || c == 0x2502)
      spaces += marks == 0;
    else if (c == 'o' && p[1] == '\t')
      marks += 2;
    else if (is_bullet(c))
      marks += c == 0x25E6 || c == 0x25CB ? 2 : c == 0x25AA || c == 0x25A0 ? 3 : 1;
    else
      break;
  }
  /* "**I Corps**" is bold, where "** I Corps" has two bullets. */
  if (marks >= 2 && p[-1] == '*' && p[-2] == '*' && strstr(p, "**") != NULL)
    marks -= 2;
  p = vd_outline_skip_number(p, &marks);
  *indent = VD_OUTLINE_MARGIN + MIN(spaces, MAX_SPACES) * MAX_MARKS + MIN(marks, MAX_MARKS - 1);
  return p;
}

/* Spaces also line up the names after numerals: "II   Corps", "10th  Foot". */
static gboolean has_name(const char *start, const char *end)
{
  g_autofree char *text = g_strndup(start, MIN((gsize)(end - start), MAX_MARKS));
  return strchr(text, ' ') != NULL ||
         (!g_ascii_isdigit(text[0]) && text[strspn(text, "IVXL.")] != '\0' && strlen(text) > 2);
}

/* Columns may be lined up with spaces or with a row of dots. One wide gap shows that they are. */
static void mark_columns(char *text)
{
  const char *name = g_strstrip(text);
  const gsize narrowest = strstr(text, "   ") != NULL ? 2 : G_MAXSIZE;
  for (char *p = text; *p != '\0'; p++) {
    const gsize gap = strspn(p, " ");
    const gsize dots = strspn(p + gap, ".");
    const gsize length = dots >= 3 ? gap + dots : gap;
    if ((dots >= 3 || gap >= narrowest) && p > name && has_name(name, p))
      memset(p, '\t', length);
    p += MAX(length, 1) - 1;
  }
}

char *vd_outline_clean(const char *raw, int *indent)
{
  g_autofree char *plain = vd_cell_drop_markdown(raw);
  g_autofree char *text = g_strdup(measure_indent(plain, indent));
  mark_columns(text);
  vd_cell_drop_footnotes(text);
  g_autoptr(GString) line = g_string_new(NULL);
  for (const char *p = text; *p != '\0' && line->len < MAX_SPACES; p += strspn(p, "\t")) {
    g_autofree char *cell = g_strndup(p, strcspn(p, "\t"));
    g_autofree char *clean = vd_cell_clean(cell);
    p += strlen(cell);
    if (clean != NULL)
      vd_text_append(line, " - ", clean);
  }
  g_autofree char *short_line = vd_cell_clean(line->str);
  g_string_assign(line, vd_text_or_empty(short_line));
  g_string_replace(line, "**", "", 0);
  /* A heading, or a word in italics, ends with marks too. */
  const char *closing = *indent < VD_OUTLINE_MARGIN    ? "=#* "
                        : raw[strspn(raw, " ")] == '*' ? "*"
                                                       : "";
  while (line->len > 0 && strchr(closing, line->str[line->len - 1]) != NULL)
    g_string_truncate(line, line->len - 1);
  g_string_replace(line, " - - ", " - ", 0);
  return vd_cell_clean(line->str);
}
