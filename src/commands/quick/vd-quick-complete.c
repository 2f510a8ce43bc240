#include "commands/quick/vd-quick-slots.h"

#include "base/vd-text.h"
#include "commands/quick/vd-quick-dice.h"
#include "commands/quick/vd-quick-typos.h"

/* A name that is being typed may have this many words so far. */
enum { LONGEST_FRAGMENT = 4 };

typedef struct {
  const VdAsker *asker;
  guint most;
  GPtrArray *found;
  const char *head; /* The line before the fragment. */
  const char *key;  /* The fragment. */
  gboolean mending; /* The fragment leads nowhere, so it is taken for a typo. */
} Search;

static void free_completion(gpointer data)
{
  VdCompletion *completion = data;
  g_free(completion->label);
  g_free(completion->line);
  g_free(completion);
}

static void offer(const Search *search, const char *label, const char *typed)
{
  g_autofree char *line = g_strconcat(search->head, typed, " ", NULL);
  VD_EACH (const VdCompletion, completion, search->found)
    if (g_str_equal(completion->line, line))
      return;
  if (search->found->len >= search->most)
    return;
  VdCompletion *completion = g_new(VdCompletion, 1);
  *completion = (VdCompletion){g_strdup(label), g_steal_pointer(&line)};
  g_ptr_array_add(search->found, completion);
}

static void offer_verbs(const Search *search, const VdPiece *piece)
{
  for (const VdVerb *verb = vd_verbs(); verb->word != NULL; verb++)
    if ((search->mending ? vd_typo_is_near(verb->word, search->key)
                         : g_str_has_prefix(verb->word, search->key)) &&
        (piece == NULL || vd_verb_has_subject(verb)) && vd_verb_applies(search->asker, verb, piece))
      offer(search, verb->word, verb->word);
}

/* Whether the line, with these words at its end, would mean the answer and no namesake. */
static gboolean leads_to(const Search *search, const char *typed, const VdAnswer *answer)
{
  g_autofree char *line = g_strconcat(search->head, typed, NULL);
  g_autoptr(VdQuick) quick = vd_quick_parse(search->asker, line, NULL);
  const VdAnswer *meant = quick != NULL ? vd_quick_get(quick, answer->slot) : NULL;
  return meant != NULL && vd_argument_same(meant->value, answer->value);
}

static void offer_answer(const Search *search, const VdAnswer *answer)
{
  g_autoptr(GStrvBuilder) ways = g_strv_builder_new();
  const VdPiece *piece = vd_game_piece(search->asker->game, answer->value->piece);
  if (piece != NULL && piece->number != 0) {
    g_autofree char *long_form = g_strdup_printf(
        "%s:%d", vd_game_side(search->asker->game, piece->side)->name, piece->number);
    g_autofree char *short_form = g_strdelimit(g_strdup(long_form), ":", ' ');
    g_strv_builder_add(ways, answer->slot->type == VD_ARG_PIECE ? short_form : long_form);
  }
  if (answer->name != NULL) {
    g_autofree char *quoted = g_strdup_printf("\"%s\"", answer->name);
    g_strv_builder_add_many(ways, answer->name, quoted, NULL);
  }
  if (piece != NULL && answer->name != NULL) {
    g_autofree char *with_side = g_strdup_printf(
        "%s:%s", vd_game_side(search->asker->game, piece->side)->name, answer->name);
    g_strv_builder_add(ways, with_side);
  }
  g_autofree char *number = piece != NULL ? g_strdup_printf("#%d", piece->id)
                                          : g_strdup_printf("%d", answer->value->number);
  g_strv_builder_add(ways, number);

  g_auto(GStrv) typed = g_strv_builder_end(ways);
  for (guint i = 0; typed[i] != NULL; i++)
    if (leads_to(search, typed[i], answer)) {
      offer(search, answer->label, typed[i]);
      return;
    }
}

static void offer_answers(const Search *search, const VdAsking *asking, const VdParam *slot)
{
  /* The list of pieces is on the screen already; a few of them would be no help. */
  const gboolean piece = slot->type == VD_ARG_PIECE || slot->type == VD_ARG_OBSERVER;
  if (piece && search->key[0] == '\0' && asking->verb->command->kinds != VD_ELEMENTS)
    return;
  g_autoptr(GPtrArray) answers = vd_answers_list(asking, slot);
  guint tries = search->most;
  for (guint i = 0; i < answers->len && tries > 0 && search->found->len < search->most; i++) {
    const VdAnswer *answer = answers->pdata[i];
    if (answer->suits &&
        (search->mending ? vd_typo_match(answer, search->key) != NULL
                         : vd_answer_match(answer, search->key) != VD_MATCH_NONE)) {
      offer_answer(search, answer);
      tries--;
    }
  }
}

static void offer_for_verb(const Search *search, const VdQuick *quick)
{
  const VdAsking *asking = &quick->asking;
  const VdParam *missing = vd_quick_missing(quick);
  if (missing != NULL) {
    offer_answers(search, asking, missing);
    return;
  }
  /* Whatever follows free text is more of it. */
  const VdAnswer *last = vd_quick_last(quick);
  if (last != NULL && last->slot->type >= VD_ARG_LINE)
    return;
  for (const VdParam *slot = asking->verb->slots; slot->name != NULL; slot++) {
    if (!vd_quick_is_open(quick, slot) ||
        !vd_slot_applies(search->asker, asking->verb, slot, asking->subject) ||
        !vd_slot_suits_table(asking, slot))
      continue;
    if (slot->keyword != NULL && g_str_has_prefix(slot->keyword, search->key) &&
        (!(slot->flags & VD_PARAM_BARE) || slot->type == VD_ARG_AREA))
      offer(search, slot->keyword, slot->keyword);
  }
  for (const VdParam *slot = asking->verb->slots; slot->name != NULL; slot++)
    if ((slot->flags & VD_PARAM_BARE) && vd_quick_is_open(quick, slot) &&
        (search->key[0] != '\0' || slot->type == VD_ARG_TERM || slot->type == VD_ARG_PART ||
         slot->type == VD_ARG_COLUMN || slot->type == VD_ARG_MODIFIER))
      offer_answers(search, asking, slot);
}

static void search_from(const Search *search, gboolean at_start)
{
  if (at_start) {
    const VdAsking asking = {*search->asker, vd_verb_find("look")};
    const VdAsking rolling = {*search->asker, vd_verb_find("roll")};
    offer_verbs(search, NULL);
    offer_answers(search, &rolling, rolling.verb->slots);
    offer_answers(search, &asking, asking.verb->slots);
    return;
  }
  g_autoptr(VdQuick) quick = vd_quick_parse(search->asker, search->head, NULL);
  if (quick != NULL && vd_quick_is(quick, "look") && quick->asking.subject != NULL)
    offer_verbs(search, quick->asking.subject);
  else if (quick != NULL)
    offer_for_verb(search, quick);
}

/* The longest fragment that leads anywhere wins: `mill w` is Mill Wood, and not a wall. */
static void search_fragments(Search search, const char *line, const GArray *words)
{
  const guint first = words->len - MIN(words->len, LONGEST_FRAGMENT);
  for (guint i = first; i < words->len && search.found->len == 0; i++) {
    const VdToken *word = &g_array_index(words, VdToken, i);
    if (i + 1 == words->len && vd_token_is_number(word))
      break;
    g_autofree char *head = g_strndup(line, word->offset);
    g_autofree char *key = vd_tokens_join_keys(word, words->len - i);
    search.head = head;
    search.key = key;
    search_from(&search, i == 0);
  }
}

GPtrArray *vd_quick_complete(const VdAsker *asker, const char *line, guint most)
{
  Search search = {asker, most, g_ptr_array_new_with_free_func(free_completion), line, ""};
  if (!vd_text_check(line, FALSE, NULL))
    return search.found;
  g_autoptr(GArray) words = vd_tokens_split(line);
  if (words->len == 0)
    return search.found;
  if (g_str_has_suffix(line, " ")) {
    search_from(&search, FALSE);
    return search.found;
  }

  search_fragments(search, line, words);
  if (search.found->len == 0) {
    g_autoptr(VdQuick) quick = vd_quick_parse(asker, line, NULL);
    search.mending = quick == NULL;
  }
  if (search.mending)
    search_fragments(search, line, words);
  return search.found;
}
