#include "commands/quick/vd-quick-match.h"

#include "base/vd-error.h"
#include "base/vd-limits.h"
#include "base/vd-text.h"
#include "commands/quick/vd-quick-typos.h"

#include "game/knowledge/vd-areas.h"
#include <glib/gi18n.h>

enum { LONGEST_NAME = 8, MOST_CANDIDATES = 5 };

/* A name's key, without the punctuation that parts the words of a line. */
static char *name_key(const char *name)
{
  if (name == NULL)
    return NULL;
  if (strpbrk(name, ",:;@") == NULL)
    return vd_name_key(name);
  g_autoptr(GArray) words = vd_tokens_split(name);
  return vd_tokens_join_keys((const VdToken *)words->data, words->len);
}

static VdMatch match_keys(const char *name, const char *alias, const char *key)
{
  const VdMatch by_name = name != NULL ? vd_name_match(name, key) : VD_MATCH_NONE;
  const VdMatch by_alias = alias != NULL ? vd_name_match(alias, key) : VD_MATCH_NONE;
  return MAX(by_name, by_alias);
}

VdMatch vd_answer_match(const VdAnswer *answer, const char *key)
{
  g_autofree char *name = name_key(answer->name);
  g_autofree char *alias = name_key(answer->alias);
  return match_keys(name, alias, key);
}

static void refuse_ambiguous(const char *typed, const GPtrArray *labels, GError **error)
{
  g_autoptr(GString) names = g_string_new(NULL);
  for (guint i = 0; i < MIN(labels->len, MOST_CANDIDATES); i++)
    vd_text_append(names, "; ", labels->pdata[i]);
  if (labels->len > MOST_CANDIDATES)
    g_string_append(names, "; …");
  vd_fail(error, VD_ERROR_AMBIGUOUS, _("“%s” could be any of these: %s"), typed, names->str);
}

/* The sides whose names begin so; failing that, those with a later word that does. */
static GPtrArray *match_sides(const VdGame *game, const char *key)
{
  GPtrArray *sides = g_ptr_array_new();
  int best = 1;
  for (guint i = 0; key[0] != '\0' && i < game->sides->len; i++) {
    const VdSide *side = game->sides->pdata[i];
    g_autofree char *name = name_key(side->name);
    const VdMatch match = vd_name_match(name, key);
    const int score = match == VD_MATCH_WHOLE  ? 3
                      : match == VD_MATCH_WORD ? 1 + g_str_has_prefix(name, key)
                                               : 0;
    vd_keep_best(sides, &best, score, side);
  }
  return sides;
}

const VdSide *vd_tokens_find_side(const VdGame *game, const char *key)
{
  g_autoptr(GPtrArray) sides = match_sides(game, key);
  return sides->len == 1 ? sides->pdata[0] : NULL;
}

/* Reads `r7`, `red 7` or `old guard 7`. Returns the sides that could be meant, or NULL. */
static GPtrArray *read_numbered(const VdGame *game, const VdToken *words, guint count, int *number,
                                guint *used)
{
  for (guint n = 1; n <= MIN(count, LONGEST_NAME) && !words[n - 1].quoted; n++) {
    g_autofree char *key = vd_tokens_join_keys(words, n);
    char *digits = key + strlen(key);
    while (digits > key && g_ascii_isdigit(digits[-1]))
      digits--;
    if (!vd_text_to_int(digits, 1, VD_MAX_NUMBER, number, NULL))
      continue;
    *digits = '\0';
    g_autoptr(GPtrArray) sides = match_sides(game, g_strchomp(key));
    *used = n;
    if (sides->len > 0)
      return g_steal_pointer(&sides);
  }
  return NULL;
}

gboolean vd_tokens_are_numbered(const VdGame *game, const VdToken *words, guint count)
{
  int number = 0;
  guint used = 0;
  g_autoptr(GPtrArray) sides = read_numbered(game, words, count, &number, &used);
  return sides != NULL;
}

static VdAnswer *pick_numbered(const VdAsking *asking, const VdParam *slot, const GPtrArray *sides,
                               int number, const char *typed, GError **error)
{
  const VdSide *side = sides->pdata[0];
  if (sides->len > 1) {
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    VD_EACH (const VdSide, each, sides)
      g_ptr_array_add(names, each->name);
    refuse_ambiguous(typed, names, error);
    return NULL;
  }
  gboolean undealt = FALSE;
  VD_EACH (const VdPiece, piece, asking->asker.game->pieces) {
    undealt |= piece->side == side->id && piece->number == 0 && piece->unit->kind != VD_KIND_HIDDEN;
    if (piece->side == side->id && piece->number == number)
      return vd_answer_new_piece(asking, slot, piece);
  }
  if (undealt)
    vd_refuse(error, _("The numbers have not been dealt yet. Print the pieces, or type “deal”."));
  else
    vd_refuse(error, _("There is no %s %d on the table."), side->name, number);
  return NULL;
}

/* The answers to pick from, with their keys worked out once. */
typedef struct {
  GPtrArray *answers;
  GPtrArray *keys; /* A name and an alias for each. */
} Field;

static void clear_field(Field *field)
{
  g_ptr_array_unref(field->answers);
  g_ptr_array_unref(field->keys);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Field, clear_field)

static Field make_field(const VdAsking *asking, const VdParam *slot)
{
  const Field field = {vd_answers_list(asking, slot), g_ptr_array_new_with_free_func(g_free)};
  VD_EACH (const VdAnswer, answer, field.answers) {
    g_ptr_array_add(field.keys, name_key(answer->name));
    g_ptr_array_add(field.keys, name_key(answer->alias));
  }
  return field;
}

/* NULL with no error if nothing matches. A side of 0 is any. */
static VdAnswer *pick_best(const Field *field, const char *key, int side, VdMatch least,
                           GError **error)
{
  g_autoptr(GPtrArray) labels = g_ptr_array_new();
  const VdAnswer *picked = NULL;
  int best = 1;
  for (gsize i = 0; i < field->answers->len; i++) {
    const VdAnswer *answer = field->answers->pdata[i];
    const VdMatch match = match_keys(field->keys->pdata[2 * i], field->keys->pdata[2 * i + 1], key);
    if (match < least || (side != 0 && answer->side != side))
      continue;
    /* Of equal matches, one that suits comes first, then a person, a command, a piece. */
    const int rank = answer->value->piece != 0 ? 0 : answer->side != 0 ? 1 : 2;
    const int score = (int)match * 8 + answer->suits * 4 + rank;
    vd_keep_best(labels, &best, score, answer->label);
    picked = score == best ? answer : picked;
  }
  if (labels->len > 1)
    refuse_ambiguous(key, labels, error);
  return labels->len == 1 ? vd_answer_ref(picked) : NULL;
}

/* What a word names other than by its name: a courier's number, an id, a terrain's alias. */
static gboolean read_value(const VdAsking *asking, const VdToken *word, VdArgument *value)
{
  const VdArgType type = value->param->type;
  if (type == VD_ARG_COURIER || type == VD_ARG_REPORT)
    return vd_token_is_number(word) &&
           vd_text_to_int(word->key, 0, VD_MAX_ID, &value->number, NULL);
  if (type == VD_ARG_TERRAIN) {
    value->number = vd_term_find(vd_terrains, word->key);
    return value->number >= 0;
  }
  /* Ids run through all sides, so their gaps would tell a player too much. */
  return word->key[0] == '#' && !asking->asker.game->masked &&
         vd_text_to_int(word->key + 1, 1, VD_MAX_ID, &value->piece, NULL);
}

static VdAnswer *pick_by_value(const Field *field, const VdArgument *value)
{
  VD_EACH (const VdAnswer, answer, field->answers)
    if (vd_argument_same(answer->value, value))
      return vd_answer_ref(answer);
  return NULL;
}

static void refuse_unknown(const VdAsking *asking, const VdParam *slot, const VdToken *word,
                           GError **error)
{
  const char *typed = word->text;
  g_autofree char *meant = error != NULL ? vd_typo_suggest(asking, slot, word->key) : NULL;
  if (meant != NULL)
    vd_refuse(error, _("“%s” is not known. Did you mean “%s”?"), typed, meant);
  else if (slot->type == VD_ARG_TERRAIN && g_str_equal(word->key, "open"))
    vd_refuse(error, _("Open ground needs no roll. To change its area, type “go” for “move”."));
  else if (slot->type == VD_ARG_PIECE)
    vd_refuse(error, _("No piece is called “%s”."), typed);
  else if (slot->type == VD_ARG_WHO)
    vd_refuse(error, _("No side, player, commander, card or command is called “%s”."), typed);
  else if (slot->type <= VD_ARG_OBSERVER)
    vd_refuse(error, _("No side or player is called “%s”."), typed);
  else if (slot->type == VD_ARG_COURIER)
    vd_refuse(error, _("No courier who is riding fits “%s”."), typed);
  else if (slot->type == VD_ARG_REPORT)
    vd_refuse(error, _("No report that is waiting fits “%s”."), typed);
  else if (slot->type == VD_ARG_PART)
    vd_refuse(error, _("The card has no brigade or component called “%s”."), typed);
  else if (slot->type == VD_ARG_TERRAIN)
    vd_refuse(error, _("“%s” is not a terrain, such as woods, rough or hedgerow."), typed);
  else if (slot->type == VD_ARG_COLUMN || slot->type == VD_ARG_RESULT ||
           slot->type == VD_ARG_MODIFIER)
    vd_refuse(error, _("The table has nothing called “%s”."), typed);
  else if (slot->terms == vd_states)
    vd_refuse(error, _("“%s” is not a state, such as covered, open or figures."), typed);
  else
    vd_refuse(error, _("“%s” is not a result: failed, vague, placed or false."), typed);
}

static VdAnswer *pick_named(const VdAsking *asking, const VdParam *slot, const Field *field,
                            const VdToken *words, guint count, guint *used, GError **error)
{
  const gboolean piece = slot->type == VD_ARG_PIECE || slot->type == VD_ARG_OBSERVER;
  const VdMatch least = piece ? VD_MATCH_INSIDE : VD_MATCH_WORD;
  const VdSide *named = piece || slot->type == VD_ARG_WHO
                            ? vd_tokens_find_side(asking->asker.game, words[0].key)
                            : NULL;
  const int side = named != NULL ? named->id : 0;

  /* A number alone is a distance or a count, though many a unit has one in its name. */
  const guint fewest = vd_token_is_number(words) && asking->subject != NULL &&
                               slot->type != VD_ARG_PART && slot->type != VD_ARG_COLUMN
                           ? 2
                           : 1;
  for (guint n = MIN(count, LONGEST_NAME); n >= fewest; n--) {
    g_autoptr(GError) ambiguous = NULL;
    g_autofree char *key = vd_tokens_join_keys(words, n);
    VdAnswer *answer = pick_best(field, key, 0, least, &ambiguous);
    if (answer == NULL && ambiguous == NULL && side != 0 && n > 1 && !vd_token_is_number(words + 1))
      answer = pick_best(field, key + strlen(words[0].key) + 1, side,
                         piece ? least : VD_MATCH_WHOLE, &ambiguous);
    *used = n;
    if (answer != NULL)
      return answer;
    if (ambiguous != NULL) {
      g_propagate_error(error, g_steal_pointer(&ambiguous));
      return NULL;
    }
  }
  return NULL;
}

VdAnswer *vd_tokens_pick(const VdAsking *asking, const VdParam *slot, const VdToken *words,
                         guint count, guint *used, GError **error)
{
  g_autoptr(GError) trouble = NULL;
  int number = 0;
  g_autoptr(GPtrArray) sides =
      slot->type == VD_ARG_PIECE || slot->type == VD_ARG_OBSERVER || slot->type == VD_ARG_WHO
          ? read_numbered(asking->asker.game, words, count, &number, used)
          : NULL;
  /* In `by blue 18`, the number is the distance: a second number would have to follow a piece. */
  if (sides != NULL &&
      (slot->type == VD_ARG_PIECE || (slot->type == VD_ARG_WHO && asking->has_ride) || *used == 1 ||
       (*used < count && g_ascii_isdigit(words[*used].key[0])))) {
    VdAnswer *answer = pick_numbered(asking, slot, sides, number, words[0].text, &trouble);
    if (answer != NULL)
      return answer;
  }

  g_auto(Field) field = make_field(asking, slot);
  VdArgument value = {slot};
  *used = 1;
  VdAnswer *answer = NULL;
  if (read_value(asking, words, &value)) {
    answer = pick_by_value(&field, &value);
  } else if (trouble == NULL) {
    answer = pick_named(asking, slot, &field, words, count, used, &trouble);
  } else {
    /* What looks like a wrong number is never taken for a mere part of a name. */
    for (guint n = MIN(count, LONGEST_NAME); answer == NULL && n > 0; n--) {
      g_autofree char *key = vd_tokens_join_keys(words, n);
      answer = pick_best(&field, key, 0, VD_MATCH_WHOLE, NULL);
      *used = n;
    }
  }
  if (answer == NULL && trouble != NULL)
    g_propagate_error(error, g_steal_pointer(&trouble));
  else if (answer == NULL)
    refuse_unknown(asking, slot, words, error);
  return answer;
}

VdAnswer *vd_tokens_pick_area(const VdAsking *asking, const VdParam *slot, const VdToken *words,
                              guint count, VdMatch least, GError **error)
{
  g_auto(Field) field = make_field(asking, slot);
  g_autofree char *key = vd_tokens_join_keys(words, count);
  return pick_best(&field, key, 0, least, error);
}

VdAnswer *vd_answer_new_area(const VdAsking *asking, const VdParam *slot, const char *typed,
                             GError **error)
{
  g_autoptr(GPtrArray) areas = vd_areas_list(asking->asker.game);
  const char *exact = vd_areas_find(areas, typed);
  if (exact != NULL)
    return vd_answer_new_typed(asking, slot, exact, error);
  g_autoptr(GArray) tokens = vd_tokens_split(typed);
  const VdToken *words = (const VdToken *)tokens->data;
  if (tokens->len == 0 || (tokens->len == 1 && words->quoted))
    return vd_answer_new_typed(asking, slot, tokens->len == 0 ? typed : words->text, error);

  g_autoptr(GError) ambiguous = NULL;
  g_autoptr(VdAnswer) known =
      vd_tokens_pick_area(asking, slot, words, tokens->len, VD_MATCH_WORD, &ambiguous);
  if (ambiguous != NULL) {
    g_propagate_error(error, g_steal_pointer(&ambiguous));
    return NULL;
  }
  g_autofree char *key = vd_tokens_join_keys(words, tokens->len);
  if (known == NULL && !vd_typo_check_area(asking, slot, key, error))
    return NULL;
  return vd_answer_new_typed(asking, slot, known != NULL ? known->label : typed, error);
}
