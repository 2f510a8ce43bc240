#include "commands/quick/vd-quick.h"

#include "base/vd-text.h"
#include "commands/quick/vd-quick-match.h"
#include "commands/quick/vd-quick-piece.h"
#include "commands/quick/vd-quick-typos.h"

#include "game/knowledge/vd-areas.h"
#include "map/vd-corners.h"
#include <glib/gi18n.h>

/* What a line or a form will do, in words. */

/* A typo in an area's name would have the scout search an empty place. */
static gboolean is_new_area(const VdQuick *quick, const VdAnswer *answer)
{
  VdPoint point;
  if (answer->slot->type != VD_ARG_AREA ||
      (quick->asking.asker.game->map != NULL && vd_point_parse(answer->label, &point, NULL)))
    return FALSE;
  g_autoptr(GPtrArray) areas = vd_areas_list(quick->asking.asker.game);
  return vd_areas_find(areas, answer->label) == NULL;
}

/* In quotation marks a part of a name, or a typo, is a new one. */
static char *describe_new_area(const VdQuick *quick, const VdAnswer *answer)
{
  g_autofree char *key = vd_name_key(answer->label);
  g_autoptr(VdAnswer) whole = vd_tokens_pick_area(&quick->asking, answer->slot,
                                                  &(VdToken){key, key}, 1, VD_MATCH_WORD, NULL);
  g_autofree char *meant =
      whole != NULL ? g_strdup(whole->label) : vd_typo_suggest(&quick->asking, answer->slot, key);
  return meant != NULL ? g_strdup_printf(_("“%s” (a new area, and not %s)"), answer->label, meant)
                       : g_strdup_printf(_("“%s” (a new area)"), answer->label);
}

static void describe_answer(GString *text, const char *separator, const VdQuick *quick,
                            const VdAnswer *answer)
{
  const char *reading = answer->slot->reading;
  g_autofree char *label = NULL;
  if (!is_new_area(quick, answer))
    label = g_strdup(answer->label);
  else if (!quick->asking.asker.game->masked)
    label = describe_new_area(quick, answer);
  else
    label = g_strdup_printf(_("“%s” (spell it in full, as agreed)"), answer->label);
  g_autoptr(GString) words = g_string_new(reading != NULL ? _(reading) : "%s");
  g_string_replace(words, "%s", label, 1);
  vd_text_append(text, separator, words->str);
}

static gboolean is_partner(const GPtrArray *clause, guint index)
{
  return (((const VdAnswer *)clause->pdata[index])->slot->flags & VD_PARAM_PARTNER) != 0;
}

/* The next partner's index, if just the same is said of him as of this one; or else 0. */
static guint find_twin(const GPtrArray *clause, guint partner)
{
  guint next = partner + 1;
  while (next < clause->len && !is_partner(clause, next))
    next++;
  const guint end = 2 * next - partner;
  if (end > clause->len || (end < clause->len && !is_partner(clause, end)))
    return 0;
  for (guint i = 1; partner + i < next; i++)
    if (clause->pdata[partner + i] != clause->pdata[next + i])
      return 0;
  return next;
}

static void describe_clause(GString *text, const VdQuick *quick, const GPtrArray *clause)
{
  for (guint i = 0; i < clause->len; i++) {
    describe_answer(text, i == 0 || is_partner(clause, i) ? "; " : ", ", quick, clause->pdata[i]);
    while (is_partner(clause, i) && find_twin(clause, i) != 0) {
      i = find_twin(clause, i);
      vd_text_append(text, ", ", ((const VdAnswer *)clause->pdata[i])->label);
    }
  }
  for (const VdParam *slot = quick->asking.verb->slots; clause->len > 0 && slot->name != NULL;
       slot++) {
    gboolean answered = slot->fallback == NULL;
    VD_EACH (const VdAnswer, answer, clause)
      answered |= answer->slot == slot;
    g_autoptr(VdAnswer) fallback =
        answered ? NULL : vd_answer_new_typed(&quick->asking, slot, slot->fallback, NULL);
    if (fallback != NULL)
      describe_answer(text, ", ", quick, fallback);
  }
}

char *vd_quick_describe(const VdQuick *quick)
{
  const VdAsking *asking = &quick->asking;
  g_autoptr(GString) text = g_string_new(NULL);
  for (guint i = 0; i < quick->clauses->len; i++)
    describe_clause(text, quick, quick->clauses->pdata[i]);
  if (vd_quick_is(quick, "look") && asking->subject != NULL) {
    g_autofree char *known = vd_piece_describe_public(asking->asker.game, asking->subject);
    vd_text_append(text, " · ", known);
  }
  /* A table has its own word on who hears. */
  if (vd_quick_is(quick, "roll") && text->len > 0 && asking->table == NULL &&
      !asking->asker.game->masked &&
      vd_quick_get(quick, vd_param_find(asking->verb->slots, "to")) == NULL)
    vd_text_append(text, ", ", _("in secret"));
  if (text->len == 0)
    return g_strdup(_(asking->verb->label));
  return g_strdup_printf(C_("fact", "%s: %s"), _(asking->verb->label), text->str);
}

gboolean vd_quick_has_odds(const VdQuick *quick)
{
  const VdParam *die = vd_param_find(quick->asking.verb->slots, "die");
  return (quick->asking.verb->command->flags & VD_COMMAND_ROLLS) ||
         (die != NULL && die->type == VD_ARG_SUMS && die->applies(quick->asking.asker.game, NULL));
}

char *vd_quick_describe_odds(const VdQuick *quick)
{
  enum { MOST_OUTCOMES = 12 };
  static const char *const OVERRIDES[] = {"die", "speed", "result"};
  if (quick->asking.asker.game->masked || !vd_quick_has_odds(quick))
    return NULL;
  g_autoptr(VdRequest) request = vd_quick_to_request(quick, NULL);
  if (request == NULL || request->parts->len > 1)
    return NULL;
  for (gsize i = 0; i < G_N_ELEMENTS(OVERRIDES); i++)
    if (vd_part_find(request->parts->pdata[0], OVERRIDES[i], 0) != NULL)
      return NULL;
  g_autoptr(GPtrArray) odds = vd_command_odds(quick->asking.asker.game, request, NULL);
  if (odds == NULL || odds->len == 0)
    return NULL;

  GString *text = g_string_new(NULL);
  for (guint i = 0; i < MIN(odds->len, MOST_OUTCOMES); i++) {
    g_autofree char *line = vd_odds_describe(odds->pdata[i]);
    vd_text_append(text, "\n", line);
  }
  if (odds->len > MOST_OUTCOMES)
    g_string_append(text, "\n…");
  return g_string_free(text, FALSE);
}
