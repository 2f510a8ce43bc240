#include "commands/quick/vd-quick-typos.h"

#include "base/vd-error.h"
#include "game/knowledge/vd-areas.h"
#include "game/model/vd-name.h"

#include <glib/gi18n.h>

enum { SHORTEST_TYPO = 3, SHORTEST_TWO_TYPOS = 8 };

/* Whether that many letters changed, added, dropped or swapped make the two words the same. */
static gboolean is_within(const char *a, const char *b, int typos)
{
  while (*a != '\0' && g_utf8_get_char(a) == g_utf8_get_char(b)) {
    a = g_utf8_next_char(a);
    b = g_utf8_next_char(b);
  }
  if (*a == '\0' || *b == '\0')
    return g_utf8_strlen(a, -1) + g_utf8_strlen(b, -1) <= typos;
  if (typos == 0)
    return FALSE;
  const char *after_a = g_utf8_next_char(a);
  const char *after_b = g_utf8_next_char(b);
  const gboolean swapped = g_utf8_get_char(a) == g_utf8_get_char(after_b) &&
                           g_utf8_get_char(b) == g_utf8_get_char(after_a);
  return is_within(after_a, after_b, typos - 1) || is_within(after_a, b, typos - 1) ||
         is_within(a, after_b, typos - 1) ||
         (swapped && is_within(g_utf8_next_char(after_a), g_utf8_next_char(after_b), typos - 1));
}

/* Another first letter or another figure makes another name: Hill and Mill, 112th and 113th. */
static gboolean is_typo(const char *word, const char *typed)
{
  const glong length = g_utf8_strlen(typed, -1);
  return length >= SHORTEST_TYPO && g_utf8_get_char(word) == g_utf8_get_char(typed) &&
         strpbrk(typed, "0123456789") == NULL &&
         is_within(word, typed, length >= SHORTEST_TWO_TYPOS ? 2 : 1);
}

static gboolean begins_near(char *const *words, char *const *typed)
{
  gboolean mistyped = FALSE;
  for (; *typed != NULL; words++, typed++) {
    if (*words == NULL)
      return FALSE;
    if (g_str_has_prefix(*words, *typed))
      continue;
    if (!is_typo(*words, *typed))
      return FALSE;
    mistyped = TRUE;
  }
  return mistyped;
}

gboolean vd_typo_is_near(const char *name, const char *key)
{
  if (name == NULL)
    return FALSE;
  g_autofree char *name_key = vd_name_key(name);
  g_auto(GStrv) words = g_strsplit_set(name_key, " '", -1);
  g_auto(GStrv) typed = g_strsplit_set(key, " '", -1);
  for (char **word = words; *word != NULL; word++)
    if (begins_near(word, typed))
      return TRUE;
  return FALSE;
}

/* `mill wood edge` and `millwood` are not new places, if there is a Mill Wood. */
static gboolean is_dressed_up(const char *name, const char *key)
{
  g_autofree char *name_key = vd_name_key(name);
  g_autoptr(GString) known = g_string_new(NULL);
  g_autoptr(GString) typed = g_string_new(NULL);
  g_string_printf(known, " %s ", name_key);
  g_string_printf(typed, " %s ", key);
  if (strstr(typed->str, known->str) != NULL)
    return TRUE;
  g_string_replace(known, " ", "", 0);
  g_string_replace(typed, " ", "", 0);
  return g_string_equal(known, typed);
}

const char *vd_typo_match(const VdAnswer *answer, const char *key)
{
  if (vd_typo_is_near(answer->name, key) ||
      (answer->slot->type == VD_ARG_AREA && is_dressed_up(answer->name, key)))
    return answer->name;
  return vd_typo_is_near(answer->alias, key) ? answer->alias : NULL;
}

char *vd_typo_suggest(const VdAsking *asking, const VdParam *slot, const char *key)
{
  /* The first word of a line is tried as a piece to look up, and may as well be a verb. */
  const gboolean first = g_str_equal(asking->verb->word, "look");
  for (const VdVerb *verb = vd_verbs(); first && verb->word != NULL; verb++)
    if (vd_typo_is_near(verb->word, key) && vd_verb_applies(&asking->asker, verb, NULL))
      return g_strdup(verb->word);

  g_autoptr(GPtrArray) answers = vd_answers_list(asking, slot);
  VD_EACH (const VdAnswer, answer, answers) {
    const char *name = answer->suits ? vd_typo_match(answer, key) : NULL;
    if (name != NULL)
      return g_strdup(name);
  }
  return NULL;
}

gboolean vd_typo_check_area(const VdAsking *asking, const VdParam *slot, const char *key,
                            GError **error)
{
  g_autofree char *meant = vd_typo_suggest(asking, slot, key);
  if (meant == NULL)
    return TRUE;
  /* With no umpire, the sides keep to the areas that they agreed on. */
  const VdGame *game = asking->asker.game;
  if (!game->options->umpire && !vd_areas_check(game, key, NULL))
    return vd_refuse(error, _("Did you mean “%s”?"), meant);
  return vd_refuse(error, _("Did you mean “%s”? For a new area, put its name in quotation marks."),
                   meant);
}
