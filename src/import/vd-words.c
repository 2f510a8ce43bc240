#include "import/vd-words.h"

#include "base/vd-text.h"

static void add_word(GPtrArray *words, const GString *word)
{
  static const char *const HEADS[] = {"division", "brigade",  "regiment", "bataillon", "abteilung",
                                      "batterie", "kompanie", "korps",    "schwadron"};
  enum { SHORTEST_START = 3 };
  gsize start = 0;
  for (gsize i = 0; start == 0 && i < G_N_ELEMENTS(HEADS); i++)
    if (word->len >= strlen(HEADS[i]) + SHORTEST_START && g_str_has_suffix(word->str, HEADS[i]))
      start = word->len - strlen(HEADS[i]);
  if (start > 0)
    g_ptr_array_add(words, g_strndup(word->str, start));
  g_ptr_array_add(words, g_strdup(word->str + start));
}

GStrv vd_words_split(const char *text)
{
  text = vd_text_or_empty(text);
  g_autofree char *plain =
      g_str_is_ascii(text) ? NULL : g_utf8_normalize(text, -1, G_NORMALIZE_NFKD);
  GPtrArray *words = g_ptr_array_new();
  g_autoptr(GString) word = g_string_new(NULL);
  for (const char *p = plain != NULL ? plain : text;; p = g_utf8_next_char(p)) {
    const gunichar c = g_utf8_get_char(p);
    if (g_unichar_isalnum(c)) {
      g_string_append_unichar(word, g_unichar_tolower(c));
    } else if (word->len > 0 && !g_unichar_ismark(c)) {
      add_word(words, word);
      g_string_truncate(word, 0);
    }
    if (c == 0)
      break;
  }
  g_ptr_array_add(words, NULL);
  return (GStrv)g_ptr_array_free(words, FALSE);
}

int vd_words_find(GStrv words, VdWordClass class)
{
  int meaning = VD_UNSTATED;
  for (; *words != NULL && meaning == VD_UNSTATED; words++)
    meaning = vd_word_meaning(*words, class);
  return meaning;
}

static gboolean is_one_of(const char *word, const char *const *choices)
{
  return word != NULL && g_strv_contains(choices, word);
}

static gboolean means(const char *word, VdWordClass class)
{
  return vd_word_meaning(word, class) != VD_UNSTATED;
}

VdRank vd_words_asset_of(GStrv words)
{
  static const char *const OF_DIVISION[] = {"divisional", "divisionnaire", "divisions",
                                            "divisionsartillerie", NULL};
  static const char *const OF_CORPS[] = {"korpsartillerie", "korpstruppen", "korpsreserve", NULL};
  for (GStrv word = words; *word != NULL; word++) {
    if (is_one_of(*word, OF_DIVISION) || is_one_of(*word, OF_CORPS))
      return is_one_of(*word, OF_CORPS) ? VD_RANK_CORPS : VD_RANK_DIVISION;
    const int rank = vd_word_meaning(*word, VD_WORD_RANK);
    if (rank == VD_UNSTATED)
      continue;
    /* "Corps Heavy Artillery", and "Artillerie du Corps". */
    GStrv next = word + 1 + (means(word[1], VD_WORD_FILLER) && !means(word[1], VD_WORD_LINK));
    const gboolean owned = word - words >= 2 && word[1] == NULL && means(words[0], VD_WORD_ASSET) &&
                           (means(words[1], VD_WORD_LINK) || g_str_equal(words[1], "du") ||
                            g_str_equal(words[1], "de"));
    return rank < VD_RANK_BRIGADE &&
                   (owned || means(*next, VD_WORD_ASSET) || means(*next, VD_WORD_ARM))
               ? (VdRank)rank
               : VD_RANK_UNKNOWN;
  }
  return VD_RANK_UNKNOWN;
}

/* "Rifle Corps" and "Corps of Guides" are regiments. */
static gboolean is_small_corps(GStrv words, GStrv word)
{
  static const char *const KINDS[] = {"frei",    "free",      "rifle",    "signal",    "medical",
                                      "service", "camel",     "engineer", "jager",     "pioneer",
                                      "staff",   "volunteer", "ordnance", "ambulance", NULL};
  return (word > words && is_one_of(word[-1], KINDS)) ||
         (g_strcmp0(word[1], "of") == 0 &&
          is_one_of(word[2], (const char *const[]){"engineers", "guides", "sappers", "pioneers",
                                                   "cadets", "signals", NULL}));
}

/* The lowest rank named is its own: "2nd Bn, 5th Regt", "1st Div Bty". */
VdRank vd_words_rank(GStrv words)
{
  VdRank lowest = VD_RANK_UNKNOWN;
  for (GStrv word = words; *word != NULL; word++) {
    int rank = vd_word_meaning(*word, VD_WORD_RANK);
    /* "Brig. Gen." and "Général de division" are officers. */
    if (rank == VD_UNSTATED || (g_str_equal(*word, "brig") && means(word[1], VD_WORD_TITLE)) ||
        (word - words >= 2 && g_str_equal(word[-1], "de") &&
         (means(word[-2], VD_WORD_TITLE) || g_str_equal(word[-2], "chef"))))
      continue;
    if (rank == VD_RANK_CORPS && is_small_corps(words, word))
      rank = VD_RANK_REGIMENT;
    lowest = MAX(lowest, (VdRank)rank);
  }
  /* "Corps Artillery" is no corps, but "Corps Cavalry Division" is a division. */
  const VdRank owner = vd_words_asset_of(words);
  return owner != VD_RANK_UNKNOWN && lowest <= owner ? VD_RANK_BRIGADE : lowest;
}

/*
 * The more particular word wins: "Horse Artillery", "Grenadiers à Cheval". Armour only describes
 * the arm after it, and what comes after "with" is attached.
 */
int vd_words_arm(GStrv words)
{
  static const char *const SMALL_ARMS[] = {"machine", "submachine", NULL};
  static const char *const ARMOUR[] = {"armored", "armoured", "armor", "armour", "panzer", NULL};
  static const char *const ATTACHED[] = {"with", "plus", "including", "incl", "supported",
                                         "and",  "avec", "mit",       NULL};
  static const int WEIGHTS[VD_N_ARMS] = {
      [VD_ARM_INFANTRY] = 1, [VD_ARM_CAVALRY] = 2, [VD_ARM_VEHICLES] = 3, [VD_ARM_ARTILLERY] = 4};
  int best = VD_UNSTATED;
  gboolean on_foot = FALSE;
  for (int i = 0; words[i] != NULL && !(best != VD_UNSTATED && is_one_of(words[i], ATTACHED));
       i++) {
    int arm = vd_word_meaning(words[i], VD_WORD_ARM);
    const char *before = i > 0 ? words[i - 1] : "";
    const int next = vd_word_meaning(words[i + 1], VD_WORD_ARM);
    on_foot |= g_str_equal(words[i], "dismounted") || g_str_equal(words[i], "pied") ||
               (g_str_equal(words[i], "foot") && next == VD_ARM_CAVALRY);
    /* "Cannon's Brigade" is called after a man. */
    if (arm == VD_UNSTATED || g_strcmp0(words[i + 1], "s") == 0 ||
        (is_one_of(words[i], ARMOUR) && next != VD_UNSTATED))
      continue;
    if (is_one_of(before, SMALL_ARMS) ||
        (g_str_equal(words[i], "infantry") &&
         (g_str_equal(before, "as") ||
          (best != VD_UNSTATED && vd_word_meaning(before, VD_WORD_ARM) == best))))
      return VD_ARM_INFANTRY;
    if (g_str_equal(before, "anti"))
      arm = VD_ARM_ARTILLERY;
    if (best == VD_UNSTATED || WEIGHTS[arm] > WEIGHTS[best])
      best = arm;
  }
  return on_foot && best != VD_ARM_ARTILLERY ? VD_ARM_INFANTRY : best;
}

gboolean vd_words_begin_with_ordinal(const char *text)
{
  static const char *const ENDINGS[] = {"st", "nd",  "rd",  "th", "e", "er",
                                        "re", "ere", "eme", "d",  NULL};
  static const char *const SPELLED[] = {"first",   "second", "third", "fourth", "fifth", "sixth",
                                        "seventh", "eighth", "ninth", "tenth",  NULL};
  g_auto(GStrv) words = vd_words_split(text);
  if (words[0] == NULL)
    return FALSE;
  const gsize digits = strspn(words[0], "0123456789");
  return is_one_of(words[0] + digits, digits > 0 ? ENDINGS : SPELLED);
}

int vd_words_count_units(const char *text, const char *separators)
{
  g_auto(GStrv) parts = g_strsplit_set(text, separators, -1);
  int count = 0;
  VdRank first = VD_RANK_UNKNOWN;
  for (GStrv part = parts; *part != NULL; part++) {
    const gsize digits = strspn(g_strchug(*part), "0123456789");
    if (digits == 0 ||
        !(vd_words_begin_with_ordinal(*part) || (*part)[digits] == '/' || (*part)[digits] == '.'))
      continue;
    g_auto(GStrv) words = vd_words_split(*part);
    if (count == 0)
      first = vd_words_rank(words);
    count += vd_words_rank(words) == first;
  }
  return count;
}

gboolean vd_words_name_an_arm(const char *text)
{
  static const char *const ARMS[] = {"infantry",   "infanterie", "cavalry",    "cavalerie",
                                     "kavallerie", "artillery",  "artillerie", NULL};
  g_auto(GStrv) words = vd_words_split(text);
  return is_one_of(words[0], ARMS) && words[1] == NULL;
}

gboolean vd_words_name_a_side(const char *text)
{
  static const char *const BESIDES[] = {"the", "force", "forces", "side", "team", NULL};
  g_auto(GStrv) words = vd_words_split(text);
  for (GStrv word = words; *word != NULL; word++)
    if (vd_word_meaning(*word, VD_WORD_NATION) == VD_UNSTATED && !is_one_of(*word, BESIDES))
      return FALSE;
  return vd_words_find(words, VD_WORD_NATION) != VD_UNSTATED;
}

gboolean vd_words_name_a_dummy(const char *text)
{
  static const char *const DUMMIES[] = {"dummy", "dummies", "decoy", "attrappe", "leurre", NULL};
  static const char *const BESIDES[] = {"card", "marker", "blind", "counter", "no", NULL};
  g_auto(GStrv) words = vd_words_split(text);
  gboolean found = FALSE;
  for (GStrv word = words; *word != NULL; word++) {
    if (is_one_of(*word, DUMMIES))
      found = TRUE;
    else if (!is_one_of(*word, BESIDES) && !g_ascii_isdigit(**word) && (*word)[1] != '\0' &&
             vd_word_meaning(*word, VD_WORD_RANK) == VD_UNSTATED)
      return FALSE;
  }
  return found;
}

gboolean vd_words_name_a_total(const char *text)
{
  g_auto(GStrv) words = vd_words_split(text);
  const guint count = g_strv_length(words);
  if ((count == 1 || (count == 2 && means(words[0], VD_WORD_RANK))) &&
      g_str_equal(words[count - 1], "strength"))
    return TRUE;
  return count > 0 && (vd_word_meaning(words[0], VD_WORD_TOTAL) != VD_UNSTATED ||
                       vd_word_meaning(words[count - 1], VD_WORD_TOTAL) != VD_UNSTATED);
}

gboolean vd_words_make_a_sentence(const char *text)
{
  enum { FEWEST = 4, MOST_IN_A_NAME = 16 };
  if (strchr(text, ' ') == strrchr(text, ' '))
    return FALSE;
  g_auto(GStrv) parts = g_strsplit(text, " ", 2 * MOST_IN_A_NAME);
  int count = 0;
  int small = 0;
  int verbs = 0;
  for (GStrv part = parts; *part != NULL; part++, count++) {
    const gboolean is_small = g_unichar_islower(g_utf8_get_char(*part));
    g_autofree char *word = g_ascii_strdown(*part, (gssize)strcspn(*part, ".,;:!?"));
    small += is_small;
    /* "May" and "Will" are names too, unless a word in small letters follows. */
    verbs += means(word, VD_WORD_VERB) &&
             (is_small || (part == parts && g_unichar_islower(g_utf8_get_char(part[1]))));
  }
  const gboolean stops = strchr(".!?", text[strlen(text) - 1]) != NULL;
  return count >= FEWEST - stops &&
         ((verbs > 0 && small >= 2) || (count > MOST_IN_A_NAME && small * 2 > count) ||
          (stops && count > 7 && small * 2 > count));
}

gboolean vd_words_mention_troops(const char *text)
{
  g_auto(GStrv) words = vd_words_split(text);
  for (GStrv word = words; *word != NULL; word++)
    if (means(*word, VD_WORD_RANK) || means(*word, VD_WORD_ARM) ||
        (g_ascii_isdigit(**word) &&
         (means(word[1], VD_WORD_COUNT) || (word == words && vd_words_begin_with_ordinal(*word)))))
      return TRUE;
  return FALSE;
}
