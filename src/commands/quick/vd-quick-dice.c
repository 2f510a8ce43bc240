#include "commands/quick/vd-quick-dice.h"

#include "base/vd-each.h"
#include "base/vd-text.h"

const VdOwnTable *vd_asking_table(const VdAsking *asking, const VdParam *slot)
{
  return slot->min != VD_HOOK_NONE
             ? vd_own_tables_hooked(asking->asker.game->own_tables, (VdHook)slot->min)
             : asking->table;
}

/* NULL if a table before had the same name. */
static VdAnswer *add_named(GPtrArray *list, const VdParam *slot, const char *label,
                           const char *name)
{
  VD_EACH (const VdAnswer, earlier, list)
    if (slot->type != VD_ARG_ROLL && slot->type != VD_ARG_RESULT &&
        vd_text_same(earlier->name, name))
      return NULL;
  VdAnswer *answer = vd_answer_new(vd_argument_new(slot), label, name);
  answer->value->text = g_strdup(name);
  g_ptr_array_add(list, answer);
  return answer;
}

/* One that the command's own switch or the night brings in needs no box of its own. */
static gboolean needs_ticking(const VdAsking *asking, const VdModifier *modifier)
{
  return modifier->when != VD_WHEN_NIGHT &&
         vd_param_find(asking->verb->command->params, vd_whens[modifier->when].code) == NULL;
}

static void add_choices(GPtrArray *list, const VdAsking *asking, const VdParam *slot,
                        const VdOwnTable *table)
{
  if (slot->type == VD_ARG_COLUMN && table->columns->len > 1 && !vd_own_table_is_by_range(table))
    VD_EACH (const VdHeading, heading, table->columns)
      add_named(list, slot, heading->name, heading->name);
  if (slot->type == VD_ARG_MODIFIER)
    VD_EACH (const VdModifier, modifier, table->modifiers) {
      g_autofree char *label = vd_modifier_describe(modifier);
      VdAnswer *answer = add_named(list, slot, label, modifier->name);
      if (answer != NULL)
        answer->suits = needs_ticking(asking, modifier);
    }
}

void vd_answers_add_own(GPtrArray *list, const VdAsking *asking, const VdParam *slot)
{
  const GPtrArray *all = asking->asker.game->own_tables;
  const VdOwnTable *first = vd_asking_table(asking, slot);
  if (slot->type == VD_ARG_ROLL) {
    VD_EACH (const VdOwnTable, table, all)
      add_named(list, slot, table->name, table->name);
  } else if (slot->type == VD_ARG_RESULT && first != NULL) {
    g_autoptr(GPtrArray) results = vd_own_table_list_results(first);
    VD_EACH (const char, name, results)
      add_named(list, slot, name, name);
  } else {
    g_autoptr(GPtrArray) tables = vd_own_tables_reach(all, first);
    VD_EACH (const VdOwnTable, table, tables)
      add_choices(list, asking, slot, table);
  }
}

gboolean vd_slot_suits_table(const VdAsking *asking, const VdParam *slot)
{
  const VdOwnTable *table = asking->table;
  if (slot->type == VD_ARG_COLUMN || slot->type == VD_ARG_MODIFIER || slot->type == VD_ARG_RESULT) {
    g_autoptr(GPtrArray) answers = vd_answers_list(asking, slot);
    VD_EACH (const VdAnswer, answer, answers)
      if (answer->suits)
        return TRUE;
    return FALSE;
  }
  if (asking->verb->slots->type != VD_ARG_ROLL)
    return TRUE;
  if (slot->type == VD_ARG_DISTANCE)
    return vd_own_tables_need_distance(asking->asker.game->own_tables, table);
  if (slot->type == VD_ARG_COURIER)
    return table != NULL && table->hook == VD_HOOK_DISPATCH;
  return slot->type != VD_ARG_PIECE || (table != NULL && table->hook != VD_HOOK_DISPATCH);
}

/* `2d6 + 1` is three words. Wrong dice are returned too, so that their fault can be named. */
static char *find_dice(const VdToken *words, guint count, guint *used)
{
  g_autoptr(GString) text = g_string_new(words->text);
  for (*used = 1; *used < count && !words[*used].quoted; ++*used) {
    const char *word = words[*used].text;
    const gboolean after_sign = strchr("+-", text->str[text->len - 1]) != NULL;
    const gboolean sign = word[0] == '+' || word[0] == '-';
    if (!after_sign && !(sign && (word[1] == '\0' || vd_formula_is_meant(word + 1))))
      break;
    g_string_append(text, word);
  }
  return g_strdup(text->str);
}

static const VdOwnTable *find_table(const VdGame *game, const char *key, VdMatch least)
{
  g_autoptr(GPtrArray) found = g_ptr_array_new();
  int best = (int)least;
  VD_EACH (const VdOwnTable, table, game->own_tables) {
    g_autoptr(GArray) words = vd_tokens_split(table->name);
    g_autofree char *name = vd_tokens_join_keys((const VdToken *)words->data, words->len);
    g_autofree char *whole = vd_name_key(table->name);
    vd_keep_best(found, &best, (int)MAX(vd_name_match(name, key), vd_name_match(whole, key)),
                 table);
  }
  return found->len == 1 ? found->pdata[0] : NULL;
}

char *vd_tokens_find_roll(const VdGame *game, const VdToken *words, guint count, VdMatch least,
                          guint *used)
{
  enum { LONGEST_NAME = 12 };
  const gboolean dice = vd_formula_is_meant(words->text);
  for (*used = game->own_tables->len > 0 ? MIN(count, LONGEST_NAME) : 0; *used > 0; --*used) {
    g_autofree char *key = vd_tokens_join_keys(words, *used);
    const VdOwnTable *table = find_table(game, key, dice ? VD_MATCH_WHOLE : least);
    if (table != NULL)
      return g_strdup(table->name);
  }
  return dice ? find_dice(words, count, used) : NULL;
}

char *vd_own_table_line(const VdOwnTable *table)
{
  g_autofree char *name = g_utf8_strdown(table->name, -1);
  return vd_verb_find(name) != NULL ? g_strconcat("roll ", name, NULL) : g_steal_pointer(&name);
}
