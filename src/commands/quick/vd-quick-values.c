#include "commands/quick/vd-quick-values.h"

#include "base/vd-error.h"
#include "base/vd-limits.h"
#include "base/vd-text.h"
#include "commands/quick/vd-quick-dice.h"
#include "commands/quick/vd-quick-typos.h"
#include "rules/vd-ride.h"

#include <glib/gi18n.h>

enum { LONGEST_AREA = 4 };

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
    const VdParam *flag = vd_quick_find_keyword(parser->quick, &(VdToken){letter, letter}, TRUE);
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
  const guint count = vd_parser_count_run(parser);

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

GPtrArray *vd_parser_pick(const VdParser *parser, const VdParam *slot, guint *used, GError **error)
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
  g_autoptr(GPtrArray) answers = vd_parser_pick(parser, slot, &used, error);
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
  } while (vd_parser_left(parser) > 0 &&
           vd_quick_find_keyword(parser->quick, parser->word, FALSE) == NULL);
  return TRUE;
}

static gboolean take_roll(VdParser *parser, const VdParam *slot, GError **error)
{
  guint used = 0;
  g_autofree char *roll = vd_tokens_find_roll(parser->quick->asking.asker.game, parser->word,
                                              vd_parser_left(parser), VD_MATCH_WORD, &used);
  return take_typed(parser, slot, roll != NULL ? roll : parser->word->text, MAX(used, 1), error);
}

gboolean vd_parser_take_one_off(VdParser *parser, const VdParam *slot, GError **error)
{
  g_autoptr(GString) text = g_string_new(NULL);
  const guint count = vd_parser_count_run(parser);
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

gboolean vd_parser_take(VdParser *parser, const VdParam *slot, GError **error)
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
    return take_verbatim(parser, slot, vd_parser_count_run(parser), error);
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

gboolean vd_parser_take_keyed(VdParser *parser, const VdParam *slot, GError **error)
{
  if (vd_param_is_switch(slot))
    return take_typed(parser, slot, NULL, 1, error);
  parser->word++;
  if (slot->type == VD_ARG_PIECE && vd_parser_left(parser) > 0 &&
      g_str_equal(parser->word->key, "by"))
    parser->word++;
  if (vd_parser_left(parser) > 0)
    return vd_parser_take(parser, slot, error);
  parser->quick->wanted = slot;
  return TRUE;
}
