#include "commands/quick/vd-quick-parser.h"

#include "commands/quick/vd-quick-dice.h"

static gboolean has_partner_slots(const VdVerb *verb)
{
  for (const VdParam *slot = verb->slots; slot->name != NULL; slot++)
    if (slot->flags & VD_PARAM_OF_PARTNER)
      return TRUE;
  return FALSE;
}

gboolean vd_quick_is_open(const VdQuick *quick, const VdParam *slot)
{
  const VdVerb *verb = quick->asking.verb;
  const VdParam *partner = vd_verb_partner(verb);
  const VdAnswer *last_partner = partner != NULL ? vd_quick_get(quick, partner) : NULL;
  if (slot == partner)
    return last_partner == NULL || (slot->flags & VD_PARAM_MANY);
  if (slot->type == VD_ARG_MODIFIER || slot->type == VD_ARG_ONE_OFF)
    return TRUE;
  if (slot->type == VD_ARG_COLUMN || slot->type == VD_ARG_SUMS)
    return vd_quick_get(quick, slot) == NULL;
  /* Once a partner is named, the words are about that one. */
  if (has_partner_slots(verb) &&
      (last_partner != NULL) != ((slot->flags & VD_PARAM_OF_PARTNER) != 0))
    return FALSE;
  return slot->type == VD_ARG_TERRAIN || slot->type == VD_ARG_PART ||
         vd_quick_get(quick, slot) == NULL;
}

const VdParam *vd_quick_find_keyword(const VdQuick *quick, const VdToken *word,
                                     gboolean short_switch)
{
  for (const VdParam *slot = quick->asking.verb->slots; !word->quoted && slot->name != NULL;
       slot++) {
    /* With no table, its words are free for a name or a message. */
    if (slot->keyword == NULL || !vd_quick_is_open(quick, slot) ||
        ((slot->type == VD_ARG_COLUMN || slot->type == VD_ARG_MODIFIER) &&
         vd_asking_table(&quick->asking, slot) == NULL))
      continue;
    if (short_switch ? vd_param_is_switch(slot) && g_str_has_prefix(slot->keyword, word->key)
                     : g_str_equal(slot->keyword, word->key))
      return slot;
  }
  return NULL;
}

const VdParam *vd_quick_find_one_off(const VdQuick *quick, const VdToken *word)
{
  for (const VdParam *slot = quick->asking.verb->slots; slot->name != NULL; slot++)
    if (slot->type == VD_ARG_ONE_OFF && !word->quoted && vd_modifier_is_signed(word->text))
      return slot;
  return NULL;
}

guint vd_parser_count_run(const VdParser *parser)
{
  guint count = 1;
  while (count < vd_parser_left(parser) && !parser->word->quoted &&
         vd_quick_find_keyword(parser->quick, parser->word + count, FALSE) == NULL &&
         vd_quick_find_one_off(parser->quick, parser->word + count) == NULL)
    count++;
  return count;
}
