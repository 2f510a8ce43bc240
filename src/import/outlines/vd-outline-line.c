#include "import/outlines/vd-outline.h"

#include "base/vd-limits.h"
#include "base/vd-text.h"
#include "import/outlines/vd-detail.h"
#include "import/vd-cell.h"
#include "import/vd-words.h"

/* The name is examined again at each comma or bracket, so their number is limited. */
enum { MAX_BREAKS_IN_NAME = 6 };

/* Each parts a name from its details, and one detail from the next. */
static const char *const DASHES[] = {" - ", " – ", " — ", " -- ", "—", " = ", ": ", " | ", "; "};

static gsize measure_dash(const char *p)
{
  for (gsize i = 0; i < G_N_ELEMENTS(DASHES); i++)
    if (strncmp(p, DASHES[i], strlen(DASHES[i])) == 0)
      return strlen(DASHES[i]);
  return 0;
}

static gsize measure_break(const char *p)
{
  if (strchr("()[]", *p) != NULL || (p[0] == ',' && p[1] == ' '))
    return 1;
  return measure_dash(p);
}

static void take_details(VdForce *formation, const char *text)
{
  g_autoptr(GString) notes = g_string_new(NULL);
  while (*text != '\0') {
    const char *end = text;
    while (*end != '\0' && measure_break(end) == 0)
      end++;
    g_autofree char *detail = g_strstrip(g_strndup(text, (gsize)(end - text)));
    vd_detail_take(formation, detail, notes);
    text = *end != '\0' ? end + measure_break(end) : end;
  }
  vd_text_set(&formation->notes, notes->str);
}

/* "Battery A, 4th US" and "84th New York (14th Brooklyn)" are all name; "Guards (4 bases)" is not.
 */
static gboolean starts_details(const char *line, const char *p)
{
  const char *end = p + 1;
  while (*end != '\0' && measure_break(end) == 0)
    end++;
  g_autofree char *detail = g_strndup(p + 1, (gsize)(end - p - 1));
  g_auto(GStrv) words = vd_detail_split(detail);
  const char *plain = g_strchug(detail);
  if (vd_detail_has_title(words) || vd_detail_states_facts(words) ||
      vd_detail_read_arrival(words) > 0 || vd_outline_skip_label(plain) != plain)
    return TRUE;
  g_autofree char *name = g_strndup(line, (gsize)(p - line));
  g_auto(GStrv) name_words = vd_words_split(name);
  const VdRank rank = vd_words_rank(name_words);
  return rank != VD_RANK_UNKNOWN && rank <= VD_RANK_BRIGADE &&
         vd_detail_looks_like_person(detail, name) && vd_words_rank(words) == VD_RANK_UNKNOWN;
}

/* Details may begin inside a bracket, "(4 bns, 2,341 men)", and then take all of it. */
static const char *leave_brackets(const char *line, const char *end)
{
  for (const char *p = end - 1; *end != '\0' && p > line && *p != ')' && *p != ']'; p--)
    if (*p == '(' || *p == '[')
      return p;
  return end;
}

static gboolean is_times(const char *p)
{
  return *p == 'x' || g_str_has_prefix(p, "×");
}

/* "3 x Panther", "2x Pz IV", "9 rifle stands", "Tiger x2" */
static void take_multiple(VdForce *formation, GStrv words)
{
  const char *name = formation->name;
  const gsize digits = strspn(name, "0123456789");
  const char *sign = name + digits + (name[digits] == ' ');
  const char *last = strrchr(name, ' ');
  g_autofree char *number = g_strndup(name, digits);
  if (digits > 0 &&
      ((is_times(sign) && *g_utf8_next_char(sign) == ' ') ||
       (name[digits] == ' ' && vd_words_find(words, VD_WORD_COUNT) == VD_COUNTED_STANDS)))
    vd_cell_count(number, VD_MAX_COUNT, &formation->stands);
  else if (last != NULL && is_times(last + 1) && vd_detail_is_number(g_utf8_next_char(last + 1)))
    vd_cell_count(g_utf8_next_char(last + 1), VD_MAX_COUNT, &formation->stands);
}

/* "Benning 7 stands" needs no dash. But "No. 2 Gun" and "Camp 2 Base" are all name. */
static gboolean starts_count(const char *p)
{
  if (p[0] != ' ' || !g_ascii_isdigit(p[1]))
    return FALSE;
  const gsize number = 1 + strspn(p + 1, "0123456789,.'");
  g_autofree char *start =
      g_strndup(p, number + (p[number] == ' ') + strcspn(p + number + (p[number] == ' '), " "));
  g_auto(GStrv) words = vd_detail_split(start);
  return vd_detail_is_count(words) &&
         (g_str_has_suffix(words[1], "s") || g_str_equal(words[1], "men") ||
          g_str_equal(words[1], "mann"));
}

/* "3rd Division commanded by Oak" and "3rd Division Maj. Gen. Oak" need no dash either. */
static gboolean starts_commander(const char *line, const char *p)
{
  enum { LONGEST_NAME = 80 };
  if (p[0] != ' ' || p - line > LONGEST_NAME)
    return FALSE;
  g_autofree char *word = g_ascii_strdown(p + 1, (gssize)strcspn(p + 1, " .-"));
  const gboolean labelled = vd_outline_skip_label(p + 1) != p + 1;
  if (!labelled && vd_word_meaning(word, VD_WORD_TITLE) != VD_TITLED_OFFICER &&
      !g_str_equal(word, "brig"))
    return FALSE;
  g_autofree char *name = g_strndup(line, (gsize)(p - line));
  g_auto(GStrv) words = vd_words_split(name);
  g_auto(GStrv) rest = vd_words_split(p);
  const guint count = g_strv_length(words);
  return count > 1 &&
         (labelled ? rest[1] != NULL
                   : vd_detail_has_title(rest) &&
                         vd_word_meaning(words[count - 1], VD_WORD_RANK) != VD_UNSTATED &&
                         !g_str_equal(words[count - 1], "brig"));
}

void vd_outline_describe(VdForce *formation, const char *line)
{
  const char *end = g_utf8_next_char(line);
  for (int breaks = 0; *end != '\0' && measure_dash(end) == 0; end++)
    if (starts_count(end) || starts_commander(line, end) ||
        (measure_break(end) > 0 && breaks++ < MAX_BREAKS_IN_NAME && starts_details(line, end)))
      break;
  end = leave_brackets(line, end);
  g_autofree char *name = g_strchomp(g_strndup(line, (gsize)(end - line)));
  if (name[1] != '\0' && g_str_has_suffix(name, ":"))
    name[strlen(name) - 1] = '\0';
  vd_text_set(&formation->name, g_strchomp(name));

  g_auto(GStrv) words = vd_words_split(name);
  formation->rank = vd_words_rank(words);
  formation->arm = vd_words_arm(words);
  take_multiple(formation, words);
  take_details(formation, end);
}
