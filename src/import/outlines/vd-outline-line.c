#include "import/outlines/vd-outline.h"

#include "base/vd-limits.h"
#include "base/vd-text.h"
#include "import/vd-cell.h"
#include "import/vd-import-limits.h"
#include "import/vd-words.h"

/* Each comma or bracket has the whole name looked at again. */
enum { MAX_BREAKS_IN_NAME = 6 };

/* Each parts a name from its details, and one detail from the next. */
static const char *const DASHES[] = {" - ", " – ", " — ", " -- ", "—", " = ", ": ", " | ", "; "};

static gboolean means(const char *word, VdWordClass class)
{
  return vd_word_meaning(word, class) != VD_UNSTATED;
}

/* Splits "4bases" and joins "1,577", so that a count is always a number and then a word. */
static GStrv split_detail(const char *text)
{
  g_autoptr(GString) plain = g_string_new(NULL);
  for (const char *p = text; *p != '\0'; p++) {
    const gboolean after_digit = p > text && g_ascii_isdigit(p[-1]);
    if (after_digit && strchr(",. '", *p) != NULL && strspn(p + 1, "0123456789") == 3)
      continue;
    if (after_digit && g_ascii_isalpha(*p))
      g_string_append_c(plain, ' ');
    g_string_append_c(plain, *p);
  }
  return vd_words_split(plain->str);
}

static gboolean is_number(const char *word)
{
  return word[strspn(word, "0123456789")] == '\0';
}

static gboolean is_count(GStrv word)
{
  return is_number(word[0]) && means(word[1], VD_WORD_COUNT);
}

static gboolean states_facts(GStrv words)
{
  gboolean all_known = words[0] != NULL;
  for (GStrv word = words; *word != NULL; word++) {
    if (is_count(word))
      return TRUE;
    all_known &= means(*word, VD_WORD_ARM) || means(*word, VD_WORD_QUALITY) ||
                 means(*word, VD_WORD_MOBILITY) || means(*word, VD_WORD_COVER) ||
                 means(*word, VD_WORD_FILLER) || is_number(*word);
  }
  return all_known;
}

static gboolean has_title(GStrv words)
{
  return words[0] != NULL && words[1] != NULL &&
         (means(words[0], VD_WORD_TITLE) || (means(words[1], VD_WORD_TITLE) && words[2] != NULL));
}

static gboolean has_capital(const char *text)
{
  while (*text != '\0' && !g_unichar_isupper(g_utf8_get_char(text)))
    text = g_utf8_next_char(text);
  return *text != '\0';
}

/* "Morand" and "MORAND" are names. "MdF" and "12 pdr" are not, nor "muskets" on a line that has
 * capitals. */
static gboolean looks_like_person(const char *text, const char *line)
{
  static const char *const REMARKS[] = {"reserve",       "in reserve",     "attached",  "detached",
                                        "optional",      "hidden",         "off table", "off-table",
                                        "reinforcement", "reinforcements", NULL};
  g_autofree char *folded = g_ascii_strdown(text, -1);
  if (g_strv_contains(REMARKS, g_strstrip(folded)) || (!has_capital(text) && has_capital(line)))
    return FALSE;
  int run = 0;
  int longest = 0;
  for (const char *p = text; *p != '\0'; p = g_utf8_next_char(p)) {
    const gunichar c = g_utf8_get_char(p);
    if (g_unichar_isdigit(c))
      return FALSE;
    const gboolean hump =
        p > text && g_unichar_isupper(c) && g_unichar_islower(g_utf8_get_char(g_utf8_prev_char(p)));
    run = !g_unichar_isalpha(c) ? 0 : hump ? 1 : run + 1;
    longest = MAX(longest, run);
  }
  return longest >= 3;
}

/* "12 guns" makes a battery of a unit. But "1 battery" or "500 cavalry" is only a part of a
 * command. */
static void take_arm(VdForce *formation, GStrv words, gboolean counts_guns)
{
  const int arm = vd_words_arm(words);
  const gboolean is_command =
      formation->rank != VD_RANK_UNKNOWN && formation->rank <= VD_RANK_BRIGADE;
  const gboolean is_part =
      is_command && (is_number(words[0]) || vd_words_rank(words) != VD_RANK_UNKNOWN);
  const gboolean stated = formation->arm != VD_UNSTATED;
  if (arm == VD_UNSTATED || formation->arm == VD_ARM_ARTILLERY ||
      (counts_guns && (is_command || stated)) || (is_part && (stated || arm == VD_ARM_ARTILLERY)))
    return;
  formation->arm = arm;
}

static void take_facts(VdForce *formation, GStrv words)
{
  gboolean counted = FALSE;
  gboolean counts_guns = FALSE;
  for (GStrv word = words; *word != NULL; word++) {
    const int what = is_count(word) ? vd_word_meaning(word[1], VD_WORD_COUNT) : VD_UNSTATED;
    const gboolean denied = word > words && vd_word_meaning(word[-1], VD_WORD_YES) == FALSE;
    const int cover = denied ? VD_UNSTATED : vd_word_meaning(*word, VD_WORD_COVER);
    formation->dug_in |= cover == VD_COVERED_DUG_IN;
    formation->camouflaged |= cover == VD_COVERED_CAMOUFLAGED;
    counted |= what != VD_UNSTATED;
    counts_guns |= what == VD_COUNTED_GUNS;
    if (what == VD_COUNTED_STANDS)
      vd_cell_count(*word, VD_MAX_COUNT, &formation->stands);
    else if (what == VD_COUNTED_MEN)
      vd_cell_count(*word, VD_IMPORT_MAX_MEN, &formation->men);
  }
  /* A bare number is a strength, unless it is too small to be one. */
  const char *last = words[g_strv_length(words) - 1];
  if (!counted && is_number(last))
    vd_cell_count(last, VD_IMPORT_MAX_MEN, strlen(last) > 1 ? &formation->men : &formation->stands);

  take_arm(formation, words, counts_guns);
  if (vd_words_find(words, VD_WORD_QUALITY) != VD_UNSTATED)
    formation->quality = vd_words_find(words, VD_WORD_QUALITY);
  if (vd_words_find(words, VD_WORD_MOBILITY) != VD_UNSTATED)
    formation->mobility = vd_words_find(words, VD_WORD_MOBILITY);
}

/* "9/7/5" is a brigade's stands when it is fresh, worn and spent. */
static int read_fresh_stands(const char *text)
{
  g_auto(GStrv) parts = g_strsplit(text, "/", 4);
  int counts[3] = {0};
  if (g_strv_length(parts) != G_N_ELEMENTS(counts))
    return 0;
  for (gsize i = 0; i < G_N_ELEMENTS(counts); i++)
    if (!vd_cell_count(parts[i], VD_MAX_COUNT, &counts[i]))
      return 0;
  return counts[0] > counts[1] && counts[0] > counts[2] ? counts[0] : 0;
}

/* "turn 4", "arrives on turn 4"; but not "withdraws on turn 4". */
static int read_arrival(GStrv words)
{
  static const char *const LEADS[] = {"arrives", "arrive", "arriving", "enters", "enter",
                                      "on",      "in",     "from",     NULL};
  while (*words != NULL && g_strv_contains(LEADS, *words))
    words++;
  int turn = 0;
  if (g_strv_length(words) == 2 && g_str_equal(words[0], "turn"))
    vd_cell_count(words[1], VD_MAX_TURN, &turn);
  return turn;
}

static void take_detail(VdForce *formation, const char *text, GString *notes)
{
  g_auto(GStrv) words = split_detail(text);
  if (words[0] == NULL)
    return;
  const int fresh = read_fresh_stands(text);
  const int turn = read_arrival(words);
  if (fresh > 0)
    formation->stands = fresh;
  else if (turn > 0)
    formation->arrives = turn;
  else if (!has_title(words) && states_facts(words))
    take_facts(formation, words);
  else if (formation->commander == NULL &&
           (has_title(words) || looks_like_person(text, formation->name)))
    formation->commander = g_strdup(text);
  else
    vd_text_append(notes, ", ", text);
}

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
    take_detail(formation, detail, notes);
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
  g_auto(GStrv) words = split_detail(detail);
  if (has_title(words) || states_facts(words) || read_arrival(words) > 0)
    return TRUE;
  g_autofree char *name = g_strndup(line, (gsize)(p - line));
  g_auto(GStrv) name_words = vd_words_split(name);
  const VdRank rank = vd_words_rank(name_words);
  return rank != VD_RANK_UNKNOWN && rank <= VD_RANK_BRIGADE && looks_like_person(detail, name) &&
         vd_words_rank(words) == VD_RANK_UNKNOWN;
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
  else if (last != NULL && is_times(last + 1) && is_number(g_utf8_next_char(last + 1)))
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
  g_auto(GStrv) words = split_detail(start);
  return is_count(words) && (g_str_has_suffix(words[1], "s") || g_str_equal(words[1], "men") ||
                             g_str_equal(words[1], "mann"));
}

void vd_outline_describe(VdForce *formation, const char *line)
{
  const char *end = g_utf8_next_char(line);
  for (int breaks = 0; *end != '\0' && measure_dash(end) == 0; end++)
    if (starts_count(end) ||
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
