#include "import/outlines/vd-detail.h"

#include "base/vd-limits.h"
#include "base/vd-text.h"
#include "import/outlines/vd-outline.h"
#include "import/vd-cell.h"
#include "import/vd-import-limits.h"
#include "import/vd-words.h"

static gboolean means(const char *word, VdWordClass class)
{
  return vd_word_meaning(word, class) != VD_UNSTATED;
}

/* Splits "4bases" and joins "1,577", so that a count is always a number and then a word. */
GStrv vd_detail_split(const char *text)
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

gboolean vd_detail_is_number(const char *word)
{
  return word[strspn(word, "0123456789")] == '\0';
}

gboolean vd_detail_is_count(GStrv word)
{
  return vd_detail_is_number(word[0]) && means(word[1], VD_WORD_COUNT);
}

gboolean vd_detail_states_facts(GStrv words)
{
  gboolean all_known = words[0] != NULL;
  for (GStrv word = words; *word != NULL; word++) {
    if (vd_detail_is_count(word))
      return TRUE;
    all_known &= means(*word, VD_WORD_ARM) || means(*word, VD_WORD_QUALITY) ||
                 means(*word, VD_WORD_MOBILITY) || means(*word, VD_WORD_COVER) ||
                 means(*word, VD_WORD_FILLER) || vd_detail_is_number(*word);
  }
  return all_known;
}

gboolean vd_detail_has_title(GStrv words)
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
gboolean vd_detail_looks_like_person(const char *text, const char *line)
{
  static const char *const REMARKS[] = {"reserve",       "in reserve",
                                        "attached",      "detached",
                                        "optional",      "hidden",
                                        "off table",     "off-table",
                                        "reinforcement", "reinforcements",
                                        "wounded",       "killed",
                                        "captured",      "mortally wounded",
                                        "commander",     "cdr",
                                        "cmdr",          "strength",
                                        "total",         "none",
                                        "unknown",       NULL};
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
      is_command && ((vd_detail_is_number(words[0]) &&
                      vd_word_meaning(words[1], VD_WORD_COUNT) != VD_COUNTED_STANDS) ||
                     vd_words_rank(words) != VD_RANK_UNKNOWN);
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
    const int what =
        vd_detail_is_count(word) ? vd_word_meaning(word[1], VD_WORD_COUNT) : VD_UNSTATED;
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
  if (!counted && vd_detail_is_number(last))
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
int vd_detail_read_arrival(GStrv words)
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

void vd_detail_take(VdForce *formation, const char *text, GString *notes)
{
  const char *labelled = text;
  text = vd_outline_skip_label(text);
  g_auto(GStrv) words = vd_detail_split(text);
  if (words[0] == NULL || g_ascii_strcasecmp(text, "commander") == 0)
    return;
  const int fresh = read_fresh_stands(text);
  const int turn = vd_detail_read_arrival(words);
  if (fresh > 0)
    formation->stands = fresh;
  else if (turn > 0)
    formation->arrives = turn;
  else if (!vd_detail_has_title(words) && vd_detail_states_facts(words))
    take_facts(formation, words);
  else if (formation->commander == NULL &&
           (vd_detail_has_title(words) || vd_detail_looks_like_person(text, formation->name)))
    formation->commander = g_strdup(text);
  else
    vd_text_append(notes, ", ", labelled);
}

gboolean vd_outline_is_detail(const char *text)
{
  g_auto(GStrv) words = vd_detail_split(text);
  static const char *const STARTS[] = {"c", "ca", "about", "approx", "strength", NULL};
  if (words[0] == NULL || !(vd_detail_is_number(words[0]) || g_strv_contains(STARTS, words[0])) ||
      (!vd_detail_is_number(words[0]) && strstr(text, " - ") != NULL))
    return FALSE;
  gboolean counted = FALSE;
  for (GStrv word = words; *word != NULL; word++) {
    counted |= vd_detail_is_count(word);
    if (!vd_detail_is_number(*word) && !means(*word, VD_WORD_COUNT) &&
        !means(*word, VD_WORD_FILLER) && !means(*word, VD_WORD_QUALITY) &&
        !(counted && means(*word, VD_WORD_ARM)) && !g_str_equal(*word, "strength"))
      return FALSE;
  }
  return counted ||
         (words[1] != NULL && vd_detail_is_number(words[0]) && g_str_has_suffix(words[1], "s") &&
          !means(words[1], VD_WORD_QUALITY) && !g_str_equal(words[1], "guards"));
}
