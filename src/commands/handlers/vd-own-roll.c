#include "commands/handlers/vd-own-roll.h"

#include "base/vd-each.h"
#include "commands/handlers/vd-rides.h"

gboolean vd_has_own_tables(const VdGame *game, const VdPiece *piece)
{
  return game->own_tables->len > 0;
}

gboolean vd_has_spotting_table(const VdGame *game, const VdPiece *piece)
{
  return vd_own_tables_hooked(game->own_tables, VD_HOOK_SPOTTING) != NULL;
}

gboolean vd_has_dispatch_table(const VdGame *game, const VdPiece *piece)
{
  return vd_own_tables_hooked(game->own_tables, VD_HOOK_DISPATCH) != NULL;
}

/* The first refusal is the cause of any others. */
static GError **first_failure(VdAct *act)
{
  return act->failure == NULL ? &act->failure : NULL;
}

static const char *text_of(const GPtrArray *part, const char *name)
{
  const VdArgument *argument = vd_part_find(part, name, 0);
  return argument != NULL ? argument->text : NULL;
}

static gboolean is_offered(const GPtrArray *tables, const VdArgument *argument, GString *names)
{
  const gboolean column = argument->param->type == VD_ARG_COLUMN;
  VD_EACH (const VdOwnTable, table, tables) {
    if (column && vd_own_table_is_by_range(table))
      continue;
    VD_EACH (char *const, name, column ? table->columns : table->modifiers) {
      if (vd_text_same(*name, argument->text))
        return TRUE;
      vd_text_append(names, ", ", *name);
    }
  }
  return FALSE;
}

gboolean vd_own_roll_check(const VdAct *act, const VdOwnTable *table, const GPtrArray *part,
                           GError **error)
{
  g_autoptr(GPtrArray) tables = vd_own_tables_reach(act->game->own_tables, table);
  VD_EACH (const VdArgument, argument, part) {
    const VdArgType type = argument->param->type;
    g_autoptr(GString) names = g_string_new(NULL);
    if ((type != VD_ARG_COLUMN && type != VD_ARG_MODIFIER) || argument->list != NULL ||
        is_offered(tables, argument, names))
      continue;
    const char *text = vd_text_or_empty(argument->text);
    if (names->len > 0)
      return vd_refuse(error, _("“%s” is not one of: %s."), text, names->str);
    return vd_refuse(error,
                     type == VD_ARG_COLUMN ? _("This roll has no column “%s” to choose.")
                                           : _("This roll has no modifier named “%s”."),
                     text);
  }
  return TRUE;
}

static const GArray *list_typed(const VdOwnRoll *roll)
{
  const VdArgument *typed = vd_part_find(roll->part, "die", 0);
  return typed != NULL ? typed->list->pdata[0] : NULL;
}

/* NULL if the umpire has typed no more. */
static const int *take_typed(VdOwnRoll *roll)
{
  const GArray *typed = list_typed(roll);
  return typed != NULL && roll->dice_used < typed->len
             ? &g_array_index(typed, int, roll->dice_used++)
             : NULL;
}

void vd_step_check_dice_used(VdAct *act, const VdOwnRoll *roll)
{
  const GArray *typed = list_typed(roll);
  if (typed != NULL && roll->dice_used < typed->len)
    vd_refuse(first_failure(act), _("No roll is made for your %d."),
              g_array_index(typed, int, roll->dice_used));
}

static int throw(VdAct * act, const VdFormula *dice, VdOwnRoll *roll)
{
  const int *typed = take_typed(roll);
  int sum = typed != NULL ? *typed : 0;
  if (dice->count == 0) {
    if (typed != NULL)
      vd_act_note(act, NULL, VD_WORDS(NUMBER_GIVEN, .n = sum));
    return sum;
  }
  if (typed != NULL)
    vd_formula_take_sum(dice, &sum, first_failure(act));
  return vd_act_roll_dice(act, roll->purpose, roll->subject, dice, typed != NULL ? &sum : NULL);
}

int vd_step_roll_dice(VdAct *act, const VdFormula *dice, VdOwnRoll *roll)
{
  g_autoptr(GPtrArray) one_offs = vd_part_list_one_offs(roll->part);
  const int die = throw(act, dice, roll);
  const int modified = die + dice->plus + vd_act_note_one_offs(act, one_offs);
  if (modified != die)
    vd_act_note(act, NULL, VD_WORDS(TOTAL, .n = modified));
  vd_act_emit(act, VD_FACT(RESULT, .die = die, .modified = modified));
  return modified;
}

static gboolean counts(const VdGame *game, const VdOwnRoll *roll, const VdModifier *modifier)
{
  const gboolean holds[] = {[VD_WHEN_TICKED] = FALSE,
                            [VD_WHEN_CONCEALED] = roll->concealed,
                            [VD_WHEN_BLOCKED] = roll->blocked,
                            [VD_WHEN_NIGHT] = game->options->night};
  gboolean ticked = holds[modifier->when];
  VD_EACH (const VdArgument, argument, roll->part)
    ticked |= argument->param->type == VD_ARG_MODIFIER && argument->list == NULL &&
              vd_text_same(argument->text, modifier->name);
  if (roll->courier != NULL)
    VD_EACH (const VdModifier, carried, roll->courier->modifiers)
      ticked |= vd_text_same(carried->name, modifier->name);
  return ticked;
}

static int note_modifiers(VdAct *act, const VdOwnTable *table, const VdOwnRoll *roll)
{
  int sum = 0;
  VD_EACH (const VdModifier, modifier, table->modifiers)
    if (counts(act->game, roll, modifier)) {
      vd_act_note(act, NULL, VD_WORDS(MODIFIER, .name = modifier->name, .a = modifier->value));
      sum += modifier->value;
    }
  return sum;
}

/* Where nobody has chosen, as in a sweep of the map, it is the first. -1 if it is out of range. */
static int find_column(const VdGame *game, const VdOwnTable *table, const VdOwnRoll *roll)
{
  if (vd_own_table_is_by_range(table))
    return roll->distance != NULL ? vd_own_table_band(table, *roll->distance, vd_game_scale(game))
                                  : 0;
  const char *name = text_of(roll->part, "column");
  if (name == NULL && roll->courier != NULL)
    name = roll->courier->column;
  return MAX(vd_own_table_column(table, name), 0);
}

static void tell_roller(VdAct *act, const VdOwnRoll *roll, const VdPhrase *words)
{
  if (roll->courier == NULL) {
    vd_act_say(act, roll->roller, words);
    return;
  }
  g_autoptr(GArray) hearers = vd_courier_list_hearers(act->game, roll->courier);
  for (guint i = 0; i < hearers->len; i++)
    vd_act_say(act, g_array_index(hearers, VdWho, i), words);
}

static void tell(VdAct *act, const VdOwnTable *table, const VdOwnResult *result,
                 const VdOwnRoll *roll)
{
  if (roll->among_many && result->hearers == VD_HEARERS_USUAL && result->words == NULL)
    return;
  const VdHearers hearers = vd_own_result_hearers(result, roll->moment);
  const VdPhrase words = {roll->about != NULL ? VD_PHRASE_TABLE_SAYS_FOR : VD_PHRASE_TABLE_SAYS,
                          table->name, roll->about,
                          result->words != NULL ? result->words : result->name};
  const gboolean to_roller = hearers == VD_HEARERS_ROLLER || hearers == VD_HEARERS_BOTH;
  const gboolean to_other =
      hearers == VD_HEARERS_OTHER ||
      (hearers == VD_HEARERS_BOTH && !vd_who_equal(roll->roller, roll->other));
  vd_act_break(act);
  if (hearers == VD_HEARERS_ALL)
    vd_act_say(act, VD_EVERYONE, &words);
  if (to_roller && roll->roller.side >= 0)
    tell_roller(act, roll, &words);
  if (to_other && roll->other.side >= 0)
    vd_act_say(act, roll->other, &words);
  vd_act_break(act);
  if (result->words != NULL && hearers != VD_HEARERS_ALL &&
      !(to_roller && roll->roller.side >= 0) && !(to_other && roll->other.side >= 0))
    vd_act_note(act, NULL, VD_WORDS(TEXT, .text = result->words));
}

/* G4. Returns a new reference: the umpire's own result, if there is one. */
static VdOwnResult * override(VdAct *act, const VdOwnTable *table, const VdOwnRoll *roll)
{
  const char *wanted = text_of(roll->part, "result");
  if (wanted == NULL)
    return NULL;
  g_autoptr(GPtrArray) names = vd_own_table_list_results(table);
  VD_EACH (const char, name, names)
    if (vd_text_same(name, wanted)) {
      vd_act_override(act, roll->piece,
                      VD_WORDS(OWN_RESULT_SET, .name = table->name, .text = name));
      return vd_own_table_result(table, name);
    }
  vd_refuse(first_failure(act), _("No row has the result “%s”."), wanted);
  return NULL;
}

/* Returns the table that it leads to, or NULL. One-off modifiers count on the first alone. */
static const VdOwnTable *roll_once(VdAct *act, const VdOwnTable *table, VdOwnRoll *roll,
                                   gboolean first)
{
  const char *about = roll->piece != NULL ? vd_act_secret(act, roll->piece) : roll->about;
  vd_act_note(act, roll->piece,
              &(VdPhrase){about != NULL ? VD_PHRASE_OWN_TABLE_FOR : VD_PHRASE_OWN_TABLE,
                          table->name, about});
  const int column = find_column(act->game, table, roll);
  if (column < 0) {
    vd_act_note(act, NULL, VD_WORDS(BEYOND_BANDS, .distance = *roll->distance));
    return NULL;
  }

  const VdFormula dice = vd_own_table_formula(table);
  g_autoptr(GPtrArray) one_offs = first ? vd_part_list_one_offs(roll->part) : vd_value_list_new();
  const int die = throw(act, &dice, roll);
  int modified = die + dice.plus + note_modifiers(act, table, roll);
  modified += vd_act_note_one_offs(act, one_offs);
  if (table->rows->len > 1)
    vd_act_note_range(act, vd_rows_find(table->rows, modified), modified);
  if (table->columns->len > 1)
    vd_act_note(
        act, NULL,
        VD_WORDS(IN_COLUMN, .name = ((const VdHeading *)table->columns->pdata[column])->name));

  g_autoptr(VdOwnResult) result = first ? override(act, table, roll) : NULL;
  if (result == NULL)
    result = vd_own_table_look_up(table, modified, (guint)column);
  vd_act_note(act, NULL, VD_WORDS(OWN_RESULT, .text = result->name));
  vd_act_emit(act, VD_FACT(RESULT, .name = table->name, .id = column, .die = die,
                           .modified = modified, .text = result->name));
  tell(act, table, result, roll);
  if (result->effect != VD_EFFECT_NONE && vd_effect_suits(result->effect, roll->moment)) {
    roll->effect = result->effect;
    roll->turns = result->turns;
  }
  return vd_own_tables_find(act->game->own_tables, result->then);
}

void vd_step_roll_table(VdAct *act, const VdOwnTable *table, VdOwnRoll *roll)
{
  roll->effect = VD_EFFECT_NONE;
  if (!vd_own_roll_check(act, table, roll->part, first_failure(act)))
    return;
  /* Only a file that was edited by hand can hold a loop. It ends where it would go round. */
  g_autoptr(GPtrArray) done = g_ptr_array_new();
  while (table != NULL && !g_ptr_array_find(done, table, NULL)) {
    g_ptr_array_add(done, (gpointer)table);
    table = roll_once(act, table, roll, done->len == 1);
  }
}
