#include "commands/quick/vd-quick-slots.h"

#include "base/vd-error.h"
#include "base/vd-limits.h"
#include "base/vd-text.h"
#include "commands/quick/vd-quick-dice.h"
#include "commands/quick/vd-quick-typos.h"
#include "rules/vd-ride.h"

#include <glib/gi18n.h>

enum { LONGEST_AREA = 4 };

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

/* A switch may be cut short, down to one letter. */
static const VdParam *find_keyword(const VdQuick *quick, const VdToken *word, gboolean short_switch)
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

/* The slot for the one-off modifier that this word begins, as `+2` does; or NULL. */
static const VdParam *find_one_off(const VdQuick *quick, const VdToken *word)
{
  for (const VdParam *slot = quick->asking.verb->slots; slot->name != NULL; slot++)
    if (slot->type == VD_ARG_ONE_OFF && !word->quoted && vd_modifier_is_signed(word->text))
      return slot;
  return NULL;
}

/* How many words there are before the next keyword or modifier; at least one. */
static guint count_run(const VdParser *parser)
{
  guint count = 1;
  while (count < vd_parser_left(parser) && !parser->word->quoted &&
         find_keyword(parser->quick, parser->word + count, FALSE) == NULL &&
         find_one_off(parser->quick, parser->word + count) == NULL)
    count++;
  return count;
}

/* What follows a range of partners, as in `r7 b4-9 20 blocked`, holds for each of them. */
static void share_with_range(const VdParser *parser, VdAnswer *answer)
{
  GPtrArray *clause = parser->quick->clauses->pdata[parser->quick->clauses->len - 1];
  for (guint i = clause->len, left = parser->picked; left > 1 && i-- > 0;)
    if (((const VdAnswer *)clause->pdata[i])->slot->flags & VD_PARAM_PARTNER) {
      g_ptr_array_insert(clause, (int)i, vd_answer_ref(answer));
      left--;
    }
}

static gboolean take_typed(VdParser *parser, const VdParam *slot, const char *text, guint count,
                           GError **error)
{
  VdAnswer *answer = vd_answer_new_typed(&parser->quick->asking, slot, text, error);
  if (answer == NULL)
    return FALSE;
  vd_quick_add(parser->quick, answer);
  if (slot->flags & VD_PARAM_OF_PARTNER)
    share_with_range(parser, answer);
  parser->quick->asking.has_ride |= (slot->flags & VD_PARAM_OR_TIME) != 0;
  parser->word += count;
  return TRUE;
}

/* The words as they stand in the line, with their commas. */
static gboolean take_verbatim(VdParser *parser, const VdParam *slot, guint count, GError **error)
{
  const VdToken *word = parser->word;
  if (count == 1 && word->quoted)
    return take_typed(parser, slot, word->text, 1, error);
  const gsize end = count < vd_parser_left(parser) ? word[count].offset : strlen(parser->line);
  g_autofree char *text = g_strchomp(g_strndup(parser->line + word->offset, end - word->offset));
  if (slot->type < VD_ARG_LINE && g_str_has_suffix(text, ","))
    text[strlen(text) - 1] = '\0';
  return take_typed(parser, slot, text, count, error);
}

/* `11`, `11in`, `11 in`, and `11b` for `11 blocked`. */
static gboolean take_distance(VdParser *parser, const VdParam *slot, GError **error)
{
  const VdToken *word = parser->word;
  const VdAsking *asking = &parser->quick->asking;
  const VdParam *partner = vd_verb_partner(asking->verb);
  /* In `r1 b99 30`, the fault is a wrong number and not a wrong distance. */
  if (partner != NULL && vd_tokens_are_numbered(asking->asker.game, word, 1)) {
    guint used = 0;
    g_autoptr(VdAnswer) piece = vd_tokens_pick(asking, partner, word, 1, &used, error);
    if (piece == NULL)
      return FALSE;
  }
  if (vd_parser_left(parser) > 1 && !word[1].quoted) {
    g_autofree char *both = g_strconcat(word->text, " ", word[1].text, NULL);
    /* Or `2 turns` would be two inches, and the start of a courier's message. */
    if (vd_is_distance(both) ||
        (g_ascii_isdigit(word->text[strlen(word->text) - 1]) && vd_word_is_other_unit(word[1].key)))
      return take_typed(parser, slot, both, 2, error);
  }
  const gsize length = strlen(word->text);
  if (length > 1 && g_ascii_isalpha(word->text[length - 1]) && !vd_is_distance(word->text)) {
    g_autofree char *distance = g_strndup(word->text, length - 1);
    char letter[] = {g_ascii_tolower(word->text[length - 1]), '\0'};
    const VdParam *flag = find_keyword(parser->quick, &(VdToken){letter, letter}, TRUE);
    if (flag != NULL && vd_is_distance(distance))
      return take_typed(parser, slot, distance, 1, error) &&
             take_typed(parser, flag, NULL, 0, error);
  }
  return take_typed(parser, slot, word->text, 1, error);
}

/* Whether these words would end a ride such as `1 1/2 hours`, `2 or 3 turns` or `3 100 yd`. */
static gboolean ride_goes_on(const VdParser *parser)
{
  static const char *const LINKS[] = {"or", "and", "to", NULL};
  const VdToken *word = parser->word;
  if (word < parser->end && !word->quoted && g_strv_contains(LINKS, word->key))
    word++;
  if (word + 1 >= parser->end || word->quoted || !g_ascii_isdigit(word->text[0]))
    return FALSE;
  g_autofree char *both = vd_tokens_join_keys(word, 2);
  return vd_is_distance(both) || vd_word_is_other_unit(word[1].key);
}

static gboolean may_take_distance(const VdQuick *quick)
{
  for (const VdParam *slot = quick->asking.verb->slots; slot->name != NULL; slot++)
    if (slot->type == VD_ARG_DISTANCE && vd_quick_is_open(quick, slot))
      return TRUE;
  return FALSE;
}

/* The known area that the next words name. *used is how many words the area takes, known or not. */
static VdAnswer *find_area(const VdParser *parser, const VdParam *slot, guint *used, GError **error)
{
  const VdAsking *asking = &parser->quick->asking;
  const VdToken *word = parser->word;
  const guint count = count_run(parser);

  /* A known name may have a keyword in it. */
  for (*used = MIN(vd_parser_left(parser), count + LONGEST_AREA); *used >= count; --*used) {
    VdAnswer *known = vd_tokens_pick_area(asking, slot, word, *used, VD_MATCH_WHOLE, NULL);
    if (known != NULL)
      return known;
  }
  *used = count;
  if (word->quoted)
    return NULL;
  g_autoptr(GError) ambiguous = NULL;
  g_autoptr(VdAnswer) known =
      vd_tokens_pick_area(asking, slot, word, count, VD_MATCH_WORD, &ambiguous);

  /* It may end with a distance: `9in`, `9 in`, or a bare `9` after a known area. */
  for (guint tail = 1; known == NULL && ambiguous == NULL && tail <= 2 && tail < count; tail++) {
    g_autofree char *distance = vd_tokens_join_keys(word + count - tail, tail);
    if (!may_take_distance(parser->quick) || !vd_is_distance(distance))
      continue;
    known = vd_tokens_pick_area(asking, slot, word, count - tail, VD_MATCH_WORD, &ambiguous);
    const gboolean bare = tail == 1 && vd_token_is_number(word + count - 1);
    /* “Hill 113” is another place than Hill 112. */
    if (bare && known != NULL && strpbrk(known->label, "0123456789") != NULL &&
        !g_ascii_isdigit(word[count - 2].key[0]))
      g_clear_pointer(&known, vd_answer_unref);
    if (known != NULL || !bare)
      *used = count - tail;
    break;
  }
  if (ambiguous != NULL)
    g_propagate_error(error, g_steal_pointer(&ambiguous));
  return g_steal_pointer(&known);
}

/* A misspelt area would be a new and empty one, and the scout would report as much. */
static gboolean check_spelling(const VdParser *parser, const VdParam *slot, guint count,
                               GError **error)
{
  if (count > 1 && vd_token_is_number(parser->word + count - 1))
    count--;
  g_autofree char *key = vd_tokens_join_keys(parser->word, count);
  return parser->word->quoted || vd_typo_check_area(&parser->quick->asking, slot, key, error);
}

static gboolean take_point(VdParser *parser, const VdParam *slot, GError **error)
{
  const VdToken *word = parser->word;
  if (vd_tokens_count_point(word, vd_parser_left(parser)) < 2)
    return take_typed(parser, slot, word->text, 1, error);
  g_autofree char *both = g_strconcat(word[0].text, ",", word[1].text, NULL);
  return take_typed(parser, slot, both, 2, error);
}

static gboolean take_area(VdParser *parser, const VdParam *slot, GError **error)
{
  guint used = 0;
  g_autoptr(GError) ambiguous = NULL;
  g_autoptr(VdAnswer) known = find_area(parser, slot, &used, &ambiguous);
  if (ambiguous != NULL) {
    g_propagate_error(error, g_steal_pointer(&ambiguous));
    return FALSE;
  }
  static const char *const FILLERS[] = {"the", "in", "into", NULL};
  if (known == NULL && used > 1 && !parser->word->quoted &&
      g_strv_contains(FILLERS, parser->word->key)) {
    VdParser rest = *parser;
    rest.word++;
    if (!take_area(&rest, slot, error))
      return FALSE;
    *parser = rest;
    return TRUE;
  }
  return known != NULL ? take_typed(parser, slot, known->label, used, error)
                       : check_spelling(parser, slot, used, error) &&
                             take_verbatim(parser, slot, used, error);
}

/* A new array: the one answer that the next words name, or those of a range such as `b14-18`. */
static GPtrArray *pick(const VdParser *parser, const VdParam *slot, guint *used, GError **error)
{
  const VdAsking *asking = &parser->quick->asking;
  const guint left = vd_parser_left(parser);
  GPtrArray *answers = slot->flags & VD_PARAM_MANY
                           ? vd_tokens_pick_range(asking, slot, parser->word, left, used)
                           : NULL;
  VdAnswer *one =
      answers == NULL ? vd_tokens_pick(asking, slot, parser->word, left, used, error) : NULL;
  if (one != NULL) {
    answers = g_ptr_array_new_with_free_func((GDestroyNotify)vd_answer_unref);
    g_ptr_array_add(answers, one);
  }
  return answers;
}

/* Two cards with no verb and no `by` see each other, unless the distance came between them. */
static gboolean sees_back(const VdParser *parser, const VdAnswer *partner)
{
  const VdQuick *quick = parser->quick;
  return parser->mutual != NULL && partner->value->piece != 0 &&
         (partner->slot->flags & VD_PARAM_PARTNER) &&
         !g_str_equal(parser->word[-1].key, partner->slot->keyword) &&
         (vd_quick_last(quick)->slot == quick->asking.verb->slots ||
          vd_quick_get(quick, parser->mutual) != NULL);
}

static gboolean take_picked(VdParser *parser, const VdParam *slot, GError **error)
{
  guint used = 0;
  g_autoptr(GPtrArray) answers = pick(parser, slot, &used, error);
  if (answers == NULL)
    return FALSE;
  const gboolean both_ways = sees_back(parser, answers->pdata[0]);
  for (guint i = 0; i < answers->len; i++) {
    vd_quick_add(parser->quick, vd_answer_ref(answers->pdata[i]));
    if (both_ways)
      take_typed(parser, parser->mutual, NULL, 0, NULL);
  }
  parser->picked = answers->len;
  parser->word += used;
  return TRUE;
}

static gboolean take_count(VdParser *parser, int *count, GError **error)
{
  return vd_parser_left(parser) == 0 || !vd_token_is_number(parser->word) ||
         vd_text_to_int(parser->word++->key, 1, VD_MAX_COUNT, count, error);
}

/* `rifles 2, mortars` or `2 rifles, mortars`, up to the next keyword. */
static gboolean take_stands(VdParser *parser, const VdParam *slot, GError **error)
{
  const VdAsking *asking = &parser->quick->asking;
  const gboolean count_first = vd_token_is_number(parser->word);
  VdParam element = *slot;
  element.type = VD_ARG_PIECE;
  do {
    int count = 0;
    guint used = 0;
    if (count_first && vd_parser_left(parser) > 1 && !take_count(parser, &count, error))
      return FALSE;
    g_autoptr(VdAnswer) named =
        vd_tokens_pick(asking, &element, parser->word, vd_parser_left(parser), &used, error);
    if (named == NULL)
      return FALSE;
    parser->word += used;
    if (!count_first && !take_count(parser, &count, error))
      return FALSE;
    vd_quick_add(parser->quick, vd_answer_new_stands(asking, slot, named->value->piece, count));
  } while (vd_parser_left(parser) > 0 && find_keyword(parser->quick, parser->word, FALSE) == NULL);
  return TRUE;
}

static gboolean take_roll(VdParser *parser, const VdParam *slot, GError **error)
{
  guint used = 0;
  g_autofree char *roll = vd_tokens_find_roll(parser->quick->asking.asker.game, parser->word,
                                              vd_parser_left(parser), VD_MATCH_WORD, &used);
  return take_typed(parser, slot, roll != NULL ? roll : parser->word->text, MAX(used, 1), error);
}

/* `-2 smoke` or `-2 "fog on the river"` */
static gboolean take_one_off(VdParser *parser, const VdParam *slot, GError **error)
{
  g_autoptr(GString) text = g_string_new(NULL);
  const guint count = count_run(parser);
  for (guint i = 0; i < count; i++)
    vd_text_append(text, " ", parser->word[i].text);
  return take_typed(parser, slot, text->str, count, error);
}

/* What a roll is for may have any words in it, but `tell` and `die 7` may still follow. */
static guint count_reason(const VdParser *parser)
{
  guint count = 1;
  for (const VdToken *word = parser->word + 1; word < parser->end; word++, count++)
    if (!word->quoted && word + 1 < parser->end &&
        (g_str_equal(word->key, "tell") ||
         (g_str_equal(word->key, "die") && vd_token_is_number(word + 1))))
      break;
  return count;
}

static gboolean take(VdParser *parser, const VdParam *slot, GError **error)
{
  if (vd_param_is_picked(slot))
    return take_picked(parser, slot, error);
  switch (slot->type) {
  case VD_ARG_DISTANCE:
    return take_distance(parser, slot, error);
  case VD_ARG_POINT:
    return take_point(parser, slot, error);
  case VD_ARG_AREA:
    if (parser->quick->asking.asker.game->map != NULL &&
        vd_tokens_count_point(parser->word, vd_parser_left(parser)) > 0)
      return take_point(parser, slot, error);
    return take_area(parser, slot, error);
  case VD_ARG_STANDS:
    return take_stands(parser, slot, error);
  case VD_ARG_ROLL:
    return take_roll(parser, slot, error);
  case VD_ARG_HITS:
  case VD_ARG_TROOPS:
  case VD_ARG_SPEED:
    return take_verbatim(parser, slot, count_run(parser), error);
  case VD_ARG_LINE:
  case VD_ARG_TEXT:
    if (vd_quick_last(parser->quick) != NULL &&
        (vd_quick_last(parser->quick)->slot->flags & VD_PARAM_OR_TIME) &&
        (slot->flags & VD_PARAM_BARE) && ride_goes_on(parser))
      return vd_refuse(error,
                       _("Give the ride as one number and one unit. If “%s” begins the "
                         "message, put the message in quotation marks."),
                       parser->word->text);
    return take_verbatim(
        parser, slot,
        vd_quick_is(parser->quick, "roll") ? count_reason(parser) : vd_parser_left(parser), error);
  default:
    return take_typed(parser, slot, parser->word->text, 1, error);
  }
}

static gboolean take_after_keyword(VdParser *parser, const VdParam *slot, GError **error)
{
  if (vd_param_is_switch(slot))
    return take_typed(parser, slot, NULL, 1, error);
  parser->word++;
  if (slot->type == VD_ARG_PIECE && vd_parser_left(parser) > 0 &&
      g_str_equal(parser->word->key, "by"))
    parser->word++;
  if (vd_parser_left(parser) > 0)
    return take(parser, slot, error);
  parser->quick->wanted = slot;
  return TRUE;
}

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
    const guint count = count_run(parser);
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
  g_autoptr(GPtrArray) named = pick(parser, partner, &used, NULL);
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

static gboolean take_next(VdParser *parser, GError **error)
{
  VdQuick *quick = parser->quick;
  const VdVerb *verb = quick->asking.verb;
  const VdParam *missing = vd_quick_missing(quick);
  const gboolean needs_subject = missing == verb->slots && missing->keyword == NULL;
  const VdParam *keyed = needs_subject ? NULL : find_keyword(quick, parser->word, FALSE);
  /* A short switch gives way to a piece (`b 4`), and is not looked for where a name may come. */
  if (keyed == NULL && missing == NULL && !(verb->command->flags & VD_COMMAND_ROLLS) &&
      !vd_tokens_are_numbered(quick->asking.asker.game, parser->word,
                              MIN(vd_parser_left(parser), 2)))
    keyed = find_keyword(quick, parser->word, TRUE);
  if (keyed == NULL && !needs_subject && vd_quick_is(quick, "roll") &&
      g_str_equal(parser->word->text, "to"))
    keyed = find_keyword(quick, &(VdToken){.key = (char *)"tell"}, FALSE);
  if (keyed != NULL)
    return take_after_keyword(parser, keyed, error);
  if (!needs_subject && find_one_off(quick, parser->word) != NULL)
    return take_one_off(parser, find_one_off(quick, parser->word), error);
  if (names_subject(parser)) {
    if (parser->word->after_break)
      vd_quick_begin_clause(quick);
    return take(parser, verb->slots, error);
  }
  if (is_stray_number(parser))
    return vd_refuse(error, _("For your own die, type “die %s”."), parser->word->text);

  g_autoptr(GError) first = NULL;
  for (const VdParam *slot = verb->slots; slot->name != NULL; slot++) {
    /* In a contact or a sighting, a wrong word is more likely meant for another slot. */
    const gboolean explains = slot->type != VD_ARG_MODIFIER || slot->min == VD_HOOK_NONE;
    if (may_try(parser, slot) && take(parser, slot, first == NULL && explains ? &first : NULL))
      return TRUE;
  }
  keyed = needs_subject ? NULL : find_keyword(quick, parser->word, TRUE);
  if (keyed != NULL)
    return take_after_keyword(parser, keyed, error);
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
