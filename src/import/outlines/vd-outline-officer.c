#include "import/outlines/vd-outline.h"

#include "base/vd-text.h"
#include "import/vd-words.h"

/* Books give a command's officer a line of his own, beneath its name. */

static gboolean is_label(GStrv words)
{
  static const char *const LABELS[] = {"commander",
                                       "commanding officer",
                                       "commanded by",
                                       "commanding",
                                       "commanding general",
                                       "general commanding",
                                       "c in c",
                                       "cinc",
                                       "commander in chief",
                                       "co",
                                       "oc",
                                       "goc",
                                       "cdr",
                                       "cmdr",
                                       "leader",
                                       "general",
                                       "kommandeur",
                                       "befehlshaber",
                                       "commandant",
                                       "led by",
                                       "commanders",
                                       "in command",
                                       "c o",
                                       "under",
                                       "overall commander",
                                       "general in chief",
                                       "officer commanding",
                                       "commandant en chef",
                                       "general en chef",
                                       NULL};
  const gboolean ranked = vd_word_meaning(words[0], VD_WORD_RANK) != VD_UNSTATED;
  g_autofree char *label = g_strjoinv(" ", words + ranked);
  return g_strv_contains(LABELS, label);
}

/* Regiments are called after nobles, and "MG Team" and "Major Oak's Rangers" are troops. */
static gboolean is_officer(const VdForce *line, GStrv words)
{
  static const char *const BEFORE[] = {"brig", "field", "acting", "1st", "2nd", NULL};
  const gboolean is_chef = g_strv_length(words) > 3 && g_str_equal(words[0], "chef");
  const int first = is_chef ? 2 : words[0] != NULL && g_strv_contains(BEFORE, words[0]);
  if (words[first] == NULL ||
      (!is_chef && vd_word_meaning(words[first], VD_WORD_TITLE) != VD_TITLED_OFFICER) ||
      words[first + 1] == NULL ||
      (line->arm != VD_UNSTATED && vd_words_arm(words) == VD_UNSTATED &&
       strchr(line->name, ',') == NULL) ||
      line->men > 0 || line->stands > 0 ||
      strcspn(line->name + 1, "0123456789") < strcspn(line->name + 1, ",(") ||
      (g_ascii_isdigit(line->name[0]) && words[first][0] != 'l'))
    return FALSE;
  static const char *const TROOPS[] = {"team",         "teams",      "nest",    "squad",
                                       "post",         "detachment", "reserve", "staff",
                                       "headquarters", "hq",         NULL};
  const char *before = words[first];
  for (GStrv word = words + first + 1; *word != NULL; before = *word++) {
    /* "Général de brigade Husson" */
    const gboolean ranked = vd_word_meaning(*word, VD_WORD_RANK) != VD_UNSTATED;
    if ((ranked && !g_str_equal(before, "de")) ||
        (word[1] == NULL && g_strv_contains(TROOPS, *word)) ||
        (vd_word_meaning(*word, VD_WORD_ARM) != VD_UNSTATED && word[1] == NULL))
      return FALSE;
  }
  return strstr(line->name, "'s ") == NULL && strstr(line->name, "’s ") == NULL;
}

/* "Amos Tarn, Colonel". A title of two words has been taken for the line's commander. */
static gboolean ends_with_title(const VdForce *line)
{
  const char *comma = strrchr(line->name, ',');
  const char *title = comma != NULL ? comma + 1 : line->commander;
  g_autofree char *man =
      g_strndup(line->name, comma != NULL ? (gsize)(comma - line->name) : strlen(line->name));
  return title != NULL && vd_outline_is_only_title(title) && !vd_force_has_strength(line) &&
         !vd_words_mention_troops(man) && !vd_words_name_a_side(man);
}

const char *vd_outline_find_officer(const VdForce *line)
{
  g_auto(GStrv) words = vd_words_split(line->name);
  if (line->commander != NULL && is_label(words))
    return line->commander;
  /* His regiment may follow his name: "Col. Oak, 11th Iowa". */
  g_autofree char *man = g_strndup(line->name, strcspn(line->name, ","));
  g_auto(GStrv) own = vd_words_split(man);
  return is_officer(line, own) || ends_with_title(line) ? line->name : NULL;
}

gboolean vd_outline_is_staff(const VdForce *line)
{
  g_auto(GStrv) words = vd_words_split(line->name);
  g_autofree char *label = g_strjoinv(" ", words);
  static const char *const TROOPS[] = {"guard",   "guards", "escort", "corps",
                                       "company", "troop",  NULL};
  for (GStrv word = words; *word != NULL; word++)
    if (g_strv_contains(TROOPS, *word) && word[1] == NULL)
      return FALSE;
  const gboolean has_post =
      vd_words_find(words, VD_WORD_STAFF) != VD_UNSTATED ||
      g_str_has_suffix(label, " in command") ||
      (g_str_has_prefix(label, "command") && words[1] != NULL && !is_label(words) &&
       !g_str_equal(words[0], "command") && !g_str_has_prefix(label, "commando"));
  const gboolean is_heading =
      g_str_has_suffix(label, "staff") || g_str_has_suffix(label, "staff officers") ||
      strstr(label, "staff and h") != NULL || strstr(label, "staff headquarters") != NULL;

  /* "Chief Joseph" is no post, and "Provost Guard: Capt. Oak" is troops. */
  return has_post && !vd_force_has_strength(line) && vd_words_rank(words) <= VD_RANK_BRIGADE &&
         (is_heading || line->commander != NULL);
}

const char *vd_outline_skip_label(const char *text)
{
  static const char *const LABELS[] = {"commanded by",
                                       "led by",
                                       "under the command of",
                                       "under command of",
                                       "under",
                                       "commanding officer",
                                       "commanding",
                                       "commander:",
                                       "cmdr:",
                                       "cdr:",
                                       "co:",
                                       "kommandeur",
                                       "befehlshaber",
                                       "leader",
                                       "oc",
                                       "goc",
                                       "unter dem befehl von",
                                       "geführt von",
                                       "sous les ordres du",
                                       "sous les ordres de",
                                       "aux ordres du",
                                       "aux ordres de",
                                       "commandé par le",
                                       "commandée par le",
                                       "commandé par",
                                       "commandée par",
                                       "unter",
                                       NULL};
  for (const char *const *label = LABELS; *label != NULL; label++) {
    const gsize length = strlen(*label);
    if (g_ascii_strncasecmp(text, *label, length) == 0 && strchr(" :", text[length]) != NULL)
      return text + length + strspn(text + length, " :");
  }
  return text;
}

/* Some lists only say "Brigade: General Husson", and their cards would all have one name. */
void vd_outline_name_after_commander(VdForce *formation)
{
  g_auto(GStrv) own = vd_words_split(formation->name);
  if (formation->commander == NULL || g_strv_length(own) != 1 ||
      vd_word_meaning(own[0], VD_WORD_RANK) == VD_UNSTATED)
    return;
  g_auto(GStrv) parts = g_strsplit(formation->commander, " ", -1);
  GStrv surname = parts;
  for (GStrv part = parts; part[0] != NULL && part[1] != NULL; part++) {
    g_auto(GStrv) words = vd_words_split(*part);
    if (vd_words_find(words, VD_WORD_TITLE) == VD_TITLED_OFFICER ||
        vd_words_rank(words) != VD_RANK_UNKNOWN)
      surname = part + 1;
  }
  g_autofree char *man = g_strjoinv(" ", surname);
  g_autofree char *name = g_strjoin(" ", formation->name, man, NULL);
  vd_text_set(&formation->name, name);
}

gboolean vd_outline_is_only_title(const char *line)
{
  g_auto(GStrv) words = vd_words_split(line);
  const guint count = g_strv_length(words);
  for (guint i = 0; i < count; i++)
    if (vd_word_meaning(words[i], VD_WORD_TITLE) != VD_TITLED_OFFICER &&
        !(i + 1 < count && (g_str_equal(words[i], "brig") || g_str_equal(words[i], "field"))) &&
        !(i > 0 && (g_str_equal(words[i], "de") || g_str_equal(words[i], "of") ||
                    g_str_equal(words[i - 1], "de") || g_str_equal(words[i - 1], "of"))))
      return FALSE;
  return count > 0;
}

gboolean vd_outline_tells_fate(const char *text)
{
  static const char *const MARKS[] = {
      "(w)", "(k)",          "(mw)",         "(c)",    "(w&c)", "(wounded)", "(killed)",
      "†",   ", commanding", ", Commanding", "ounded", "illed", "ounded)",   NULL};
  for (const char *const *mark = MARKS; *mark != NULL; mark++)
    if (g_str_has_suffix(text, *mark))
      return TRUE;
  return FALSE;
}
