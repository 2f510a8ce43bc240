#include "import/vd-cell.h"

#include "base/vd-limits.h"
#include "base/vd-text.h"

#include <glib/gi18n.h>
#include <math.h>

/* Leaves room for the words that a reader adds to a name. */
enum { MAX_CLEAN = VD_MAX_TEXT / 4 };

static gboolean is_invisible(gunichar c)
{
  return c == 0xFEFF || c == 0x200B || c == 0xAD || c == 0xFFFE || c == 0xFFFF;
}

char *vd_cell_clean(const char *text)
{
  if (text == NULL)
    return NULL;
  g_autoptr(GString) clean = g_string_new(NULL);
  gboolean gap = FALSE;
  int length = 0;
  for (const char *p = vd_cell_unescape(text); *p != '\0' && length < MAX_CLEAN;
       p = g_utf8_next_char(p)) {
    const gunichar c = g_utf8_get_char(p);
    if (g_unichar_isspace(c) || g_unichar_iscntrl(c)) {
      gap = clean->len > 0;
    } else if (!is_invisible(c)) {
      if (gap)
        g_string_append_c(clean, ' ');
      g_string_append_unichar(clean, c);
      length += 1 + gap;
      gap = FALSE;
    }
  }
  if (clean->len == 0)
    return NULL;
  return g_str_is_ascii(clean->str) ? g_strdup(clean->str)
                                    : g_utf8_normalize(clean->str, -1, G_NORMALIZE_NFC);
}

gboolean vd_cell_is_nothing(const char *text)
{
  static const char *const NOTHING[] = {"-", "--", "---", "–", "—", "?", "n/a", "none", "null"};
  for (gsize i = 0; text != NULL && i < G_N_ELEMENTS(NOTHING); i++)
    if (g_ascii_strcasecmp(text, NOTHING[i]) == 0)
      return TRUE;
  return text == NULL;
}

gboolean vd_cell_is_ditto(const char *text)
{
  static const char *const MARKS[] = {"\"",   "''",   "〃",    "„",      "“",
                                      "”",    "-\"-", "do.",   "ditto",  "dito",
                                      "idem", "id.",  "ibid.", "desgl.", "dto."};
  for (gsize i = 0; text != NULL && i < G_N_ELEMENTS(MARKS); i++)
    if (g_ascii_strcasecmp(text + strspn(text, " "), MARKS[i]) == 0)
      return TRUE;
  return FALSE;
}

static gboolean is_date(const char *text)
{
  static GRegex *date;
  if (g_once_init_enter(&date))
    g_once_init_leave(
        &date,
        g_regex_new(
            "^(?:\\d{4}-\\d\\d-\\d\\d(?:[ "
            "T][\\d:.]+Z?)?|\\d\\d?[./]\\d\\d?[./]\\d{4}|\\d\\d?:\\d\\d(?::\\d\\d)?(?: ?[AP]M)?|"
            "\\d\\d?(?:-|\\. "
            ")(Jan|Feb|Mar|Mrz|Apr|Ma[yi]|Ju[nl]|Aug|Sep|O[ck]t|Nov|De[cz])(?:-\\d+)?|(?1)-\\d\\d)"
            "$",
            0, 0, NULL));
  return strlen(text) < 32 && strpbrk(text, "-./:") != NULL && g_regex_match(date, text, 0, NULL);
}

const char *vd_cell_find_fault(const char *text)
{
  if (text == NULL)
    return NULL;
  text += strspn(text, " ");
  const gboolean is_code =
      text[0] == '#' && text[1 + strspn(text + 1, "ABCDEFGHIJKLMNOPQRSTUVWXYZ/0!?#")] == '\0';
  if ((is_code && (strpbrk(text + 1, "!?/#") != NULL || g_str_equal(text, "#NV"))) ||
      g_str_has_prefix(text, "Err:5"))
    return _("It is an error of the spreadsheet.");
  if (text[0] == '=' && text[1] != '\0' && strchr("= ", text[1]) == NULL)
    return _("It is a formula with no result. Open the file in a spreadsheet, and save it again.");
  return is_date(text) ? _("It is a date or a time, such as a spreadsheet makes of 1/4. Format the "
                           "column as text, and type it again.")
                       : NULL;
}

int vd_cell_measure_indent(const char *text)
{
  int indent = 0;
  for (; text != NULL && g_unichar_isspace(g_utf8_get_char(text)); text = g_utf8_next_char(text))
    indent++;
  return indent;
}

/* The length of "[12]", "[a]", "[note 3]" or "[edit]"; 0 for anything else. */
static gsize measure_footnote(const char *p)
{
  if (g_str_has_prefix(p, "[edit]"))
    return strlen("[edit]");
  const gsize word = g_str_has_prefix(p, "[note ") ? strlen("note ")
                     : g_str_has_prefix(p, "[nb ") ? strlen("nb ")
                                                   : p[1] == '^';
  const gsize label = g_ascii_islower(p[1 + word]) ? 1 : strspn(p + 1 + word, "0123456789");
  return label > 0 && p[1 + word + label] == ']' ? word + label + 2 : 0;
}

void vd_cell_drop_footnotes(char *text)
{
  char *kept = text;
  for (const char *p = text; *p != '\0';) {
    const gsize length = *p == '[' && kept > text && kept[-1] != ' ' ? measure_footnote(p) : 0;
    const char *link = *p == '[' ? p + 1 + strcspn(p + 1, "[]") : "";
    if (length > 0) {
      p += length;
    } else if (link[0] == ']' && link[1] == '(' && link[2 + strcspn(link + 2, " )")] == ')') {
      /* Of a link in Markdown, only the words stay. */
      memmove(kept, p + 1, (gsize)(link - p - 1));
      kept += link - p - 1;
      p = link + 3 + strcspn(link + 2, ")");
      p += *p == ')';
    } else {
      *kept++ = *p++;
    }
  }
  *kept = '\0';
}

/* No count has three decimals, so a mark before exactly three digits parts the thousands. */
static const char *read_digits(const char *p, GString *number)
{
  for (;;) {
    while (g_ascii_isdigit(*p))
      g_string_append_c(number, *p++);
    const gsize mark =
        g_str_has_prefix(p, "’") ? strlen("’") : *p != '\0' && strchr(",. '", *p) != NULL;
    if (mark == 0 || strspn(p + mark, "0123456789") != 3 || number->str[0] == '0')
      break;
    p += mark;
  }
  if ((*p == '.' || *p == ',') && g_ascii_isdigit(p[1]))
    for (g_string_append_c(number, '.'), p++; g_ascii_isdigit(*p); p++)
      g_string_append_c(number, *p);
  return p;
}

/* "c. 400" and "turn 3" are counts; "July 2" and "-5" are not. */
static gboolean only_hedges(const char *text, const char *number)
{
  static const char *const HEDGES[] = {"",    "c",    "ca",   "circa", "about", "approx",
                                       "est", "some", "over", "etwa",  "env",   "≈",
                                       "±",   "x",    "turn", "t",     NULL};
  g_autofree char *before = g_strndup(text, (gsize)(number - text));
  return g_strv_contains(HEDGES, g_strstrip(g_strdelimit(before, "~<>([*", ' '))) ||
         (before[0] != '.' && g_strv_contains(HEDGES, g_strstrip(g_strdelimit(before, ".", ' '))));
}

gboolean vd_cell_count(const char *text, int max, int *count)
{
  *count = 0;
  if (vd_cell_is_nothing(text))
    return TRUE;
  g_autofree char *plain = vd_text_fold(text);
  const char *start = plain + strcspn(plain, "0123456789");
  if (*start == '\0' || !only_hedges(plain, start))
    return FALSE;

  char *end = NULL;
  double value = g_ascii_strtod(start, &end);
  const char *rest = end;
  if (*end != '\0' || strchr(start, 'e') == NULL) {
    g_autoptr(GString) number = g_string_new(NULL);
    rest = read_digits(start, number);
    value = g_ascii_strtod(number->str, NULL);
  }
  /* A second number makes it a range or a sum, unless it is a footnote's. So would "2k". */
  if (strcspn(rest, "0123456789") < strcspn(rest, "([") || g_str_equal(rest, "k") || value > max ||
      fabs(value - round(value)) > 1e-6)
    return FALSE;
  /* A formula may give 440.00000000000006. */
  *count = (int)round(value);
  return TRUE;
}

gboolean vd_cell_needs_escape(const char *text)
{
  /* A text that already looks escaped takes one more, so that reading it back is exact. */
  text += strspn(text, "'");
  return text[0] != '\0' && strchr("=+-@", text[0]) != NULL;
}

const char *vd_cell_unescape(const char *text)
{
  return text[0] == '\'' && vd_cell_needs_escape(text) ? text + 1 : text;
}

char *vd_cell_drop_markdown(const char *line)
{
  static GRegex *marks;
  if (strpbrk(line, "*_[\\") == NULL)
    return g_strdup(line);
  if (g_once_init_enter(&marks))
    g_once_init_leave(
        &marks,
        g_regex_new("(?|\\\\([][*_.#<>|'\"()-])"
                    "|\\[\\^\\w{1,40}\\](?!:)()"
                    "|\\[([^][]{1,200})\\]\\((?:https?:|[/#])(?:[^\\s()]|\\([^\\s()]*+\\))*+\\)"
                    "|(?<![\\w*])\\*(?!\\s)([^*]{1,200})(?<!\\s)\\*(?![\\w*])"
                    "|(?<!\\w)__?(?!\\s)([^_]{1,200})(?<!\\s)__?(?!\\w))",
                    G_REGEX_RAW, 0, NULL));
  char *plain = g_regex_replace(marks, line, -1, 0, "\\1", 0, NULL);
  return plain != NULL ? plain : g_strdup(line);
}
