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
                                       "c o",
                                       "oc",
                                       "goc",
                                       "cdr",
                                       "cmdr",
                                       "leader",
                                       "general",
                                       "kommandeur",
                                       "befehlshaber",
                                       "commandant",
                                       NULL};
  const gboolean ranked = vd_word_meaning(words[0], VD_WORD_RANK) != VD_UNSTATED;
  g_autofree char *label = g_strjoinv(" ", words + ranked);
  return g_strv_contains(LABELS, label);
}

/* Regiments are called after nobles, and "MG Team" and "Major Oak's Rangers" are troops. */
static gboolean is_officer(const VdForce *line, GStrv words)
{
  const int first = g_strcmp0(words[0], "brig") == 0;
  if (vd_word_meaning(words[first], VD_WORD_TITLE) != VD_TITLED_OFFICER ||
      words[first + 1] == NULL || line->arm != VD_UNSTATED || line->men > 0 || line->stands > 0 ||
      line->commander != NULL || strpbrk(line->name, "0123456789") != NULL)
    return FALSE;
  static const char *const TROOPS[] = {"team",         "teams",      "nest",    "squad",
                                       "post",         "detachment", "reserve", "staff",
                                       "headquarters", "hq",         NULL};
  for (GStrv word = words + first + 1; *word != NULL; word++) {
    /* "Général de brigade Husson" */
    const gboolean ranked = vd_word_meaning(*word, VD_WORD_RANK) != VD_UNSTATED;
    if ((ranked && !g_str_equal(word[-1], "de")) ||
        (word[1] == NULL && g_strv_contains(TROOPS, *word)))
      return FALSE;
  }
  return strstr(line->name, "'s ") == NULL && strstr(line->name, "’s ") == NULL;
}

const char *vd_outline_find_officer(const VdForce *line)
{
  g_auto(GStrv) words = vd_words_split(line->name);
  if (line->commander != NULL && is_label(words))
    return line->commander;
  return is_officer(line, words) ? line->name : NULL;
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
