#include "commands/quick/vd-quick-slots.h"

#include "base/vd-error.h"
#include "base/vd-text.h"
#include "commands/quick/vd-quick-typos.h"

#include <glib/gi18n.h>

enum { LONGEST_AREA = 4 };

static const VdSlot *first_of_pair(const VdVerb *verb)
{
  for (const VdSlot *slot = verb->slots; slot->param != NULL; slot++)
    if (slot->flags & VD_SLOT_PAIR)
      return slot;
  return NULL;
}

gboolean vd_quick_is_open(const VdQuick *quick, const VdSlot *slot)
{
  const VdSlot *pair = first_of_pair(quick->asking.verb);
  if (slot == pair) {
    const VdSlot *missing = vd_quick_missing(quick);
    return missing == NULL || missing == pair;
  }
  /* Once a pair has begun, the words belong to it. */
  if (pair != NULL && (vd_quick_get(quick, pair) != NULL) != ((slot->flags & VD_SLOT_PAIR) != 0))
    return FALSE;
  return slot->type == VD_SLOT_TERRAIN || vd_quick_get(quick, slot) == NULL;
}

/* A switch may be cut short, down to one letter. */
static const VdSlot *find_keyword(const VdQuick *quick, const VdToken *word, gboolean short_switch)
{
  for (const VdSlot *slot = quick->asking.verb->slots; !word->quoted && slot->param != NULL;
       slot++) {
    if (slot->keyword == NULL || !vd_quick_is_open(quick, slot))
      continue;
    if (short_switch ? slot->type == VD_SLOT_SWITCH && g_str_has_prefix(slot->keyword, word->key)
                     : g_str_equal(slot->keyword, word->key))
      return slot;
  }
  return NULL;
}

/* How many words there are before the next keyword; at least one. */
static guint count_run(const VdParser *parser)
{
  guint count = 1;
  while (count < vd_parser_left(parser) && !parser->word->quoted &&
         find_keyword(parser->quick, parser->word + count, FALSE) == NULL)
    count++;
  return count;
}

static gboolean take_typed(VdParser *parser, const VdSlot *slot, const char *text, guint count,
                           GError **error)
{
  VdAnswer *answer = vd_answer_new_typed(&parser->quick->asking, slot, text, error);
  if (answer == NULL)
    return FALSE;
  vd_quick_add(parser->quick, answer);
  parser->word += count;
  return TRUE;
}

/* The words as they stand in the line, with their commas. */
static gboolean take_verbatim(VdParser *parser, const VdSlot *slot, guint count, GError **error)
{
  const VdToken *word = parser->word;
  if (count == 1 && word->quoted)
    return take_typed(parser, slot, word->text, 1, error);
  const gsize end = count < vd_parser_left(parser) ? word[count].offset : strlen(parser->line);
  g_autofree char *text = g_strchomp(g_strndup(parser->line + word->offset, end - word->offset));
  if (slot->type != VD_SLOT_TEXT && g_str_has_suffix(text, ","))
    text[strlen(text) - 1] = '\0';
  return take_typed(parser, slot, text, count, error);
}

/* `11`, `11in`, `11 in`, and `11b` for `11 blocked`. */
static gboolean take_distance(VdParser *parser, const VdSlot *slot, GError **error)
{
  const VdToken *word = parser->word;
  if (vd_parser_left(parser) > 1 && !word[1].quoted) {
    g_autofree char *both = g_strconcat(word->text, " ", word[1].text, NULL);
    /* Or `1.5 miles` would be an inch and a half, and a courier's message. */
    static const char *const OTHER_UNITS[] = {"mile", "miles", "km", "ft", "feet", "paces", NULL};
    if (vd_is_distance(both) || (g_ascii_isdigit(word->text[strlen(word->text) - 1]) &&
                                 g_strv_contains(OTHER_UNITS, word[1].key)))
      return take_typed(parser, slot, both, 2, error);
  }
  const gsize length = strlen(word->text);
  if (length > 1 && g_ascii_isalpha(word->text[length - 1]) && !vd_is_distance(word->text)) {
    g_autofree char *distance = g_strndup(word->text, length - 1);
    char letter[] = {g_ascii_tolower(word->text[length - 1]), '\0'};
    const VdSlot *flag = find_keyword(parser->quick, &(VdToken){letter, letter}, TRUE);
    if (flag != NULL && vd_is_distance(distance))
      return take_typed(parser, slot, distance, 1, error) &&
             take_typed(parser, flag, NULL, 0, error);
  }
  return take_typed(parser, slot, word->text, 1, error);
}

static gboolean may_take_distance(const VdQuick *quick)
{
  for (const VdSlot *slot = quick->asking.verb->slots; slot->param != NULL; slot++)
    if (slot->type == VD_SLOT_DISTANCE && vd_quick_is_open(quick, slot))
      return TRUE;
  return FALSE;
}

/* The known area that the next words name. *used is how many words the area takes, known or not. */
static VdAnswer *find_area(const VdParser *parser, const VdSlot *slot, guint *used, GError **error)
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
    if (bare && known != NULL && strpbrk(known->value, "0123456789") != NULL &&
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
static gboolean check_spelling(const VdParser *parser, const VdSlot *slot, guint count,
                               GError **error)
{
  if (count > 1 && vd_token_is_number(parser->word + count - 1))
    count--;
  g_autofree char *key = vd_tokens_join_keys(parser->word, count);
  return parser->word->quoted || vd_typo_check_area(&parser->quick->asking, slot, key, error);
}

static gboolean take_area(VdParser *parser, const VdSlot *slot, GError **error)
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
  return known != NULL ? take_typed(parser, slot, known->value, used, error)
                       : check_spelling(parser, slot, used, error) &&
                             take_verbatim(parser, slot, used, error);
}

static gboolean take(VdParser *parser, const VdSlot *slot, GError **error)
{
  if (vd_slot_is_picked(slot)) {
    guint used = 0;
    VdAnswer *answer = vd_tokens_pick(&parser->quick->asking, slot, parser->word,
                                      vd_parser_left(parser), &used, error);
    if (answer == NULL)
      return FALSE;
    vd_quick_add(parser->quick, answer);
    parser->word += used;
    return TRUE;
  }
  switch (slot->type) {
  case VD_SLOT_DISTANCE:
    return take_distance(parser, slot, error);
  case VD_SLOT_AREA:
    return take_area(parser, slot, error);
  case VD_SLOT_HITS:
  case VD_SLOT_WORDS:
    return take_verbatim(parser, slot, count_run(parser), error);
  case VD_SLOT_TEXT:
    return take_verbatim(parser, slot, vd_parser_left(parser), error);
  default:
    return take_typed(parser, slot, parser->word->text, 1, error);
  }
}

static gboolean take_after_keyword(VdParser *parser, const VdSlot *slot, GError **error)
{
  if (slot->type == VD_SLOT_SWITCH)
    return take_typed(parser, slot, NULL, 1, error);
  parser->word++;
  if (slot->type == VD_SLOT_PIECE && vd_parser_left(parser) > 0 &&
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
static gboolean may_try(const VdParser *parser, const VdSlot *slot)
{
  const VdQuick *quick = parser->quick;
  if (!(slot->flags & VD_SLOT_BARE) || !vd_quick_is_open(quick, slot))
    return FALSE;
  const VdSlot *missing = vd_quick_missing(quick);
  if (slot == missing)
    return TRUE;
  if (missing == quick->asking.verb->slots || (missing != NULL && slot->type >= VD_SLOT_AREA))
    return FALSE;
  if (slot->type == VD_SLOT_DISTANCE || slot->type == VD_SLOT_NUMBER)
    return looks_like_number(parser->word) && (missing == NULL || missing->type != slot->type);
  if (slot->type == VD_SLOT_TERRAIN) {
    /* In `woods hill 112`, the hill is the obstacle's name. */
    const guint count = count_run(parser);
    const VdSlot area = {.type = VD_SLOT_AREA};
    g_autoptr(VdAnswer) known =
        vd_tokens_pick_area(&quick->asking, &area, parser->word, count, VD_MATCH_WHOLE, NULL);
    return known == NULL;
  }
  return !vd_slot_is_picked(slot) || !vd_is_distance(parser->word->text);
}

/* A number alone counts a hill's levels. With no hill it is far more likely to be a die. */
static gboolean is_stray_number(const VdParser *parser)
{
  const VdQuick *quick = parser->quick;
  if (!vd_quick_is(quick, "move") || vd_quick_missing(quick) != NULL ||
      !vd_token_is_number(parser->word))
    return FALSE;
  for (guint i = 0; i < quick->answers->len; i++) {
    const VdAnswer *answer = quick->answers->pdata[i];
    if (answer->slot->type == VD_SLOT_TERRAIN &&
        g_str_equal(answer->value, vd_terrains[VD_TERRAIN_STEEP].code))
      return FALSE;
  }
  return TRUE;
}

static gboolean take_next(VdParser *parser, GError **error)
{
  VdQuick *quick = parser->quick;
  const VdVerb *verb = quick->asking.verb;
  const VdSlot *missing = vd_quick_missing(quick);
  const gboolean needs_subject = missing == verb->slots && missing->keyword == NULL;
  const VdSlot *keyed = needs_subject ? NULL : find_keyword(quick, parser->word, FALSE);
  /* A short switch gives way to a piece (`b 4`), and is not looked for where a name may come. */
  if (keyed == NULL && missing == NULL && !(verb->flags & VD_VERB_ROLLS) &&
      !vd_tokens_are_numbered(quick->asking.game, parser->word, MIN(vd_parser_left(parser), 2)))
    keyed = find_keyword(quick, parser->word, TRUE);
  if (keyed != NULL)
    return take_after_keyword(parser, keyed, error);
  if (is_stray_number(parser))
    return vd_refuse(error, _("For your own die, type “die %s”."), parser->word->text);

  g_autoptr(GError) first = NULL;
  for (const VdSlot *slot = verb->slots; slot->param != NULL; slot++)
    if (may_try(parser, slot) && take(parser, slot, first == NULL ? &first : NULL))
      return TRUE;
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
  g_autoptr(VdQuick) quick = vd_quick_new(asking->game, asking->verb, asking->actor);
  parser.quick = quick;
  if (asking->subject != NULL)
    vd_quick_add(quick, vd_answer_new_piece(asking, asking->verb->slots, asking->subject));

  /* `end round`, `orders done`, `next turn` and `dig in` are one verb each. */
  static const char *const FILLERS[] = {"round", "done", "turn", NULL};
  if (vd_parser_left(&parser) > 0 &&
      (vd_quick_is(quick, "dig")
           ? g_str_equal(parser.word->key, "in")
           : asking->verb->slots[0].param == NULL && g_strv_contains(FILLERS, parser.word->key)))
    parser.word++;
  while (vd_parser_left(&parser) > 0)
    if (!take_next(&parser, error))
      return NULL;
  return g_steal_pointer(&quick);
}
