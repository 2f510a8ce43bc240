#include "commands/quick/vd-quick-slots.h"

#include "base/vd-error.h"
#include "commands/quick/vd-quick-dice.h"
#include "commands/quick/vd-quick-values.h"

#include <glib/gi18n.h>

static gboolean looks_like_number(const VdToken *word)
{
  return !word->quoted && strchr("0123456789+-.", word->text[0]) != NULL;
}

/* Whether a bare slot should try the next word. Free words wait for all that comes before. */
static gboolean may_try(const VdParser *parser, const VdParam *slot)
{
  const VdQuick *quick = parser->quick;
  if (!(slot->flags & VD_PARAM_BARE) || !vd_quick_is_open(quick, slot))
    return FALSE;
  const VdParam *missing = vd_quick_missing(quick);
  if (slot == missing)
    return TRUE;
  if (!vd_slot_suits_table(&quick->asking, slot))
    return FALSE;
  if (missing == quick->asking.verb->slots || (missing != NULL && slot->type >= VD_ARG_AREA))
    return FALSE;
  if (slot->type == VD_ARG_DISTANCE || slot->type == VD_ARG_NUMBER)
    return looks_like_number(parser->word) && (missing == NULL || missing->type != slot->type);
  if (slot->type == VD_ARG_TERRAIN) {
    /* In `woods hill 112`, the hill is the obstacle's name. */
    const guint count = vd_parser_count_run(parser);
    const VdParam area = {.type = VD_ARG_AREA};
    g_autoptr(VdAnswer) known =
        vd_tokens_pick_area(&quick->asking, &area, parser->word, count, VD_MATCH_WHOLE, NULL);
    return known == NULL;
  }
  if ((slot->flags & VD_PARAM_PARTNER) && vd_quick_get(quick, slot) != NULL &&
      looks_like_number(parser->word))
    return FALSE;
  return !vd_param_is_picked(slot) || slot->type == VD_ARG_PART ||
         !vd_is_distance(parser->word->text);
}

/* A number alone counts a hill's levels. With no hill it is far more likely to be a die. */
static gboolean is_stray_number(const VdParser *parser)
{
  const VdQuick *quick = parser->quick;
  if (!vd_quick_is(quick, "move") || vd_quick_missing(quick) != NULL ||
      !vd_token_is_number(parser->word))
    return FALSE;
  const GPtrArray *clause = quick->clauses->pdata[0];
  VD_EACH (const VdAnswer, answer, clause)
    if (answer->slot->type == VD_ARG_TERRAIN && answer->value->number == VD_TERRAIN_STEEP)
      return FALSE;
  return TRUE;
}

/* Whether the next words name another subject, and not a partner of those so far. */
static gboolean names_subject(const VdParser *parser)
{
  const VdQuick *quick = parser->quick;
  const VdParam *subject = quick->asking.verb->slots;
  const VdParam *partner = vd_verb_partner(quick->asking.verb);
  if (!(subject->flags & VD_PARAM_MANY) || quick->asking.subject == NULL)
    return FALSE;
  if (parser->word->after_break)
    return TRUE;
  if (looks_like_number(parser->word) || partner == NULL)
    return !looks_like_number(parser->word);

  guint used = 0;
  g_autoptr(GPtrArray) named = vd_parser_pick(parser, partner, &used, NULL);
  const VdAnswer *first = named != NULL ? named->pdata[0] : NULL;
  if (first == NULL || first->value->piece == 0)
    return FALSE;
  if (first->side == quick->asking.subject->side)
    return TRUE;
  /* `r1 35 b3 40` is two sightings, and `r1 35 b3` is one, by Blue 3. */
  return vd_quick_get(quick, partner) == NULL && vd_quick_missing(quick) == NULL &&
         used < vd_parser_left(parser) &&
         (looks_like_number(parser->word + used) ||
          vd_tokens_are_numbered(quick->asking.asker.game, parser->word + used,
                                 vd_parser_left(parser) - used));
}

/* How many words name the sender and the receiver of `courier ney to reille`; or 0. */
static guint count_from_to(const VdParser *parser, const VdParam *from)
{
  const VdParam *to = parser->quick->asking.verb->slots;
  if (from == NULL || !vd_quick_is(parser->quick, "courier"))
    return 0;
  guint first = 0;
  g_autoptr(GPtrArray) sender = vd_parser_pick(parser, from, &first, NULL);
  if (sender == NULL || first + 1 >= vd_parser_left(parser) ||
      vd_quick_find_keyword(parser->quick, parser->word + first, FALSE) != to)
    return 0;
  VdParser rest = *parser;
  rest.word += first + 1;
  guint second = 0;
  g_autoptr(GPtrArray) receiver = vd_parser_pick(&rest, to, &second, NULL);
  return receiver != NULL ? first + 1 + second : 0;
}

/* With more words, as in `courier lee to guard the flank`, the second name may be a message's. */
static gboolean take_sender(VdParser *parser, const VdParam *from, guint count, GError **error)
{
  const VdToken *next = parser->word + count;
  if (next < parser->end && !next->quoted && !looks_like_number(next))
    return vd_refuse(error, _("Does “to” name the receiver, or begin the message? Put the message "
                              "in quotation marks."));
  return vd_parser_take(parser, from, error);
}

static gboolean take_next(VdParser *parser, GError **error)
{
  VdQuick *quick = parser->quick;
  const VdVerb *verb = quick->asking.verb;
  const VdParam *missing = vd_quick_missing(quick);
  const gboolean needs_subject = missing == verb->slots && missing->keyword == NULL;
  const VdParam *keyed = needs_subject ? NULL : vd_quick_find_keyword(quick, parser->word, FALSE);
  /* A short switch gives way to a piece (`b 4`), and is not looked for where a name may come. */
  if (keyed == NULL && missing == NULL && !(verb->command->flags & VD_COMMAND_ROLLS) &&
      !vd_tokens_are_numbered(quick->asking.asker.game, parser->word,
                              MIN(vd_parser_left(parser), 2)))
    keyed = vd_quick_find_keyword(quick, parser->word, TRUE);
  if (keyed == NULL && !needs_subject && vd_quick_is(quick, "roll") &&
      g_str_equal(parser->word->text, "to"))
    keyed = vd_quick_find_keyword(quick, &(VdToken){.key = (char *)"tell"}, FALSE);
  if (keyed != NULL)
    return vd_parser_take_keyed(parser, keyed, error);
  const VdParam *from = vd_quick_find_keyword(quick, &(VdToken){.key = (char *)"from"}, FALSE);
  const guint from_to = count_from_to(parser, from);
  if (from_to > 0)
    return take_sender(parser, from, from_to, error);
  if (!needs_subject && vd_quick_find_one_off(quick, parser->word) != NULL)
    return vd_parser_take_one_off(parser, vd_quick_find_one_off(quick, parser->word), error);
  if (names_subject(parser)) {
    if (parser->word->after_break)
      vd_quick_begin_clause(quick);
    return vd_parser_take(parser, verb->slots, error);
  }
  if (is_stray_number(parser))
    return vd_refuse(error, _("For your own die, type “die %s”."), parser->word->text);

  g_autoptr(GError) first = NULL;
  for (const VdParam *slot = verb->slots; slot->name != NULL; slot++) {
    /* In a contact or a sighting, a wrong word is more likely meant for another slot. */
    const gboolean explains = slot->type != VD_ARG_MODIFIER || slot->min == VD_HOOK_NONE;
    if (may_try(parser, slot) &&
        vd_parser_take(parser, slot, first == NULL && explains ? &first : NULL))
      return TRUE;
  }
  keyed = needs_subject ? NULL : vd_quick_find_keyword(quick, parser->word, TRUE);
  if (keyed != NULL)
    return vd_parser_take_keyed(parser, keyed, error);
  if (first == NULL)
    return vd_refuse(error, _("“%s” does not belong here."), parser->word->text);
  g_propagate_error(error, g_steal_pointer(&first));
  return FALSE;
}

VdQuick *vd_parser_fill(VdParser parser, const VdAsking *asking, GError **error)
{
  g_autoptr(VdQuick) quick = vd_quick_new(&asking->asker, asking->verb);
  parser.quick = quick;
  if (asking->subject != NULL)
    vd_quick_add(quick, vd_answer_new_piece(asking, asking->verb->slots, asking->subject));

  /* `end round`, `orders done`, `next turn` and `dig in` are one verb each. */
  static const char *const FILLERS[] = {"round", "done", "turn", NULL};
  if (vd_parser_left(&parser) > 0 &&
      (vd_quick_is(quick, "dig")
           ? g_str_equal(parser.word->key, "in")
           : asking->verb->slots[0].name == NULL && g_strv_contains(FILLERS, parser.word->key)))
    parser.word++;
  while (vd_parser_left(&parser) > 0)
    if (!take_next(&parser, error))
      return NULL;
  return g_steal_pointer(&quick);
}
