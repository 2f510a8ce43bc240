#include "commands/quick/vd-quick-match.h"

#include "base/vd-error.h"
#include "base/vd-limits.h"
#include "base/vd-text.h"
#include "commands/quick/vd-quick-piece.h"
#include "commands/quick/vd-quick-typos.h"

#include <glib/gi18n.h>

enum { LONGEST_NAME = 8, MOST_CANDIDATES = 5 };

/* A name's key, without the punctuation that parts the words of a line. */
static char *name_key(const char *name)
{
  if (name == NULL)
    return NULL;
  if (strpbrk(name, ",:@") == NULL)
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
    if (score > best)
      g_ptr_array_set_size(sides, 0);
    if (score >= best)
      g_ptr_array_add(sides, (gpointer)side);
    best = MAX(best, score);
  }
  return sides;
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

static VdAnswer *pick_numbered(const VdAsking *asking, const VdSlot *slot, const GPtrArray *sides,
                               int number, const char *typed, GError **error)
{
  const VdSide *side = sides->pdata[0];
  if (sides->len > 1) {
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint i = 0; i < sides->len; i++)
      g_ptr_array_add(names, ((const VdSide *)sides->pdata[i])->name);
    refuse_ambiguous(typed, names, error);
    return NULL;
  }
  gboolean undealt = FALSE;
  for (guint i = 0; i < asking->game->pieces->len; i++) {
    const VdPiece *piece = asking->game->pieces->pdata[i];
    undealt |= piece->side == side->id && piece->number == 0 && piece->unit->kind != VD_KIND_HIDDEN;
    if (piece->side == side->id && piece->number == number &&
        vd_piece_is_known_to(asking->game, piece, asking->actor))
      return vd_answer_new_piece(asking, slot, piece);
  }
  if (undealt && asking->actor == 0)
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

static Field make_field(const VdAsking *asking, const VdSlot *slot)
{
  const Field field = {vd_answers_list(asking, slot), g_ptr_array_new_with_free_func(g_free)};
  for (guint i = 0; i < field.answers->len; i++) {
    const VdAnswer *answer = field.answers->pdata[i];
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
    /* Of equal matches, one that suits comes first, and then a person before a piece. */
    const int score = (int)match * 4 + answer->suits * 2 + (answer->piece == 0);
    if (score > best)
      g_ptr_array_set_size(labels, 0);
    if (score >= best) {
      g_ptr_array_add(labels, answer->label);
      picked = answer;
      best = score;
    }
  }
  if (labels->len > 1)
    refuse_ambiguous(key, labels, error);
  return labels->len == 1 ? vd_answer_ref(picked) : NULL;
}

static VdAnswer *pick_by_value(const Field *field, const char *value)
{
  for (guint i = 0; i < field->answers->len; i++)
    if (g_strcmp0(((const VdAnswer *)field->answers->pdata[i])->value, value) == 0)
      return vd_answer_ref(field->answers->pdata[i]);
  return NULL;
}

/* What is named by something other than its name: a courier's number, an id, a term's alias. */
static const char *read_value(const VdAsking *asking, const VdSlot *slot, const VdToken *word)
{
  if (slot->type == VD_SLOT_COURIER || slot->type == VD_SLOT_REPORT)
    return vd_token_is_number(word) ? word->key : NULL;
  if (slot->type == VD_SLOT_TERRAIN) {
    const int terrain = vd_term_find(vd_terrains, word->key);
    return terrain >= 0 ? vd_terrains[terrain].code : NULL;
  }
  /* Ids run through all sides, so their gaps would tell a player too much. */
  return word->key[0] == '#' && asking->actor == 0 ? word->key : NULL;
}

static void refuse_unknown(const VdAsking *asking, const VdSlot *slot, const VdToken *word,
                           GError **error)
{
  const char *typed = word->text;
  g_autofree char *meant = error != NULL ? vd_typo_suggest(asking, slot, word->key) : NULL;
  if (meant != NULL)
    vd_refuse(error, _("“%s” is not known. Did you mean “%s”?"), typed, meant);
  else if (slot->type == VD_SLOT_TERRAIN && g_str_equal(word->key, "open"))
    vd_refuse(error, _("Open ground needs no roll. To change its area, type “go” for “move”."));
  else if (slot->type == VD_SLOT_PIECE)
    vd_refuse(error, _("No piece is called “%s”."), typed);
  else if (slot->type <= VD_SLOT_OBSERVER)
    vd_refuse(error, _("No side or player is called “%s”."), typed);
  else if (slot->type == VD_SLOT_COURIER)
    vd_refuse(error, _("No courier who is riding fits “%s”."), typed);
  else if (slot->type == VD_SLOT_REPORT)
    vd_refuse(error, _("No report that is waiting fits “%s”."), typed);
  else if (slot->type == VD_SLOT_TERRAIN)
    vd_refuse(error, _("“%s” is not a terrain, such as woods, rough or hedgerow."), typed);
  else if (slot->type == VD_SLOT_STATE)
    vd_refuse(error, _("“%s” is not a state, such as covered, open or figures."), typed);
  else
    vd_refuse(error, _("“%s” is not a result: failed, vague, placed or false."), typed);
}

static VdAnswer *pick_named(const VdAsking *asking, const VdSlot *slot, const Field *field,
                            const VdToken *words, guint count, guint *used, GError **error)
{
  const gboolean piece = slot->type == VD_SLOT_PIECE || slot->type == VD_SLOT_OBSERVER;
  const VdMatch least = piece ? VD_MATCH_INSIDE : VD_MATCH_WORD;
  g_autoptr(GPtrArray) sides = match_sides(asking->game, piece ? words[0].key : "");
  const int side = sides->len == 1 ? ((const VdSide *)sides->pdata[0])->id : 0;

  /* A number alone is a distance or a count, though many a unit has one in its name. */
  const guint fewest = vd_token_is_number(words) && asking->subject != NULL ? 2 : 1;
  for (guint n = MIN(count, LONGEST_NAME); n >= fewest; n--) {
    g_autoptr(GError) ambiguous = NULL;
    g_autofree char *key = vd_tokens_join_keys(words, n);
    VdAnswer *answer = pick_best(field, key, 0, least, &ambiguous);
    if (answer == NULL && ambiguous == NULL && side != 0 && n > 1 && !vd_token_is_number(words + 1))
      answer = pick_best(field, key + strlen(words[0].key) + 1, side, least, &ambiguous);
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

VdAnswer *vd_tokens_pick(const VdAsking *asking, const VdSlot *slot, const VdToken *words,
                         guint count, guint *used, GError **error)
{
  g_autoptr(GError) trouble = NULL;
  int number = 0;
  g_autoptr(GPtrArray) sides = slot->type == VD_SLOT_PIECE || slot->type == VD_SLOT_OBSERVER
                                   ? read_numbered(asking->game, words, count, &number, used)
                                   : NULL;
  /* In `by blue 18`, the number is the distance: a second number would have to follow a piece. */
  if (sides != NULL && (slot->type == VD_SLOT_PIECE || *used == 1 ||
                        (*used < count && g_ascii_isdigit(words[*used].key[0])))) {
    VdAnswer *answer = pick_numbered(asking, slot, sides, number, words[0].text, &trouble);
    if (answer != NULL)
      return answer;
  }

  g_auto(Field) field = make_field(asking, slot);
  const char *value = read_value(asking, slot, words);
  *used = 1;
  VdAnswer *answer = NULL;
  if (value != NULL) {
    answer = pick_by_value(&field, value);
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

VdAnswer *vd_tokens_pick_area(const VdAsking *asking, const VdSlot *slot, const VdToken *words,
                              guint count, VdMatch least, GError **error)
{
  g_auto(Field) field = make_field(asking, slot);
  g_autofree char *key = vd_tokens_join_keys(words, count);
  return pick_best(&field, key, 0, least, error);
}
