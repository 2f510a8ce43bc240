#include "game/verify/vd-verify-checks.h"

#include "base/vd-each.h"
#include "base/vd-text.h"

#include <glib/gi18n.h>

/* What a record has shown since its last result. */
typedef struct {
  const VdEvent *roll;
  gint64 modifiers;
  gboolean strange_modifier; /* It is not the table's. */
  gboolean overridden;
  const VdOwnTable *table;
} Working;

static void read_remark(Working *working, const VdGame *game, const VdEvent *event)
{
  const VdPhrase *phrase = event->child.phrase;
  if (phrase->code == VD_PHRASE_OWN_TABLE || phrase->code == VD_PHRASE_OWN_TABLE_FOR)
    working->table = vd_own_tables_find(game->own_tables, phrase->name);
  if (phrase->code == VD_PHRASE_MODIFIER) {
    const VdModifier *own =
        working->table != NULL ? vd_own_table_modifier(working->table, phrase->name) : NULL;
    working->strange_modifier |= own == NULL || own->value != phrase->a;
  }
  if (phrase->code == VD_PHRASE_MODIFIER || vd_phrase_is_one_off(phrase))
    working->modifiers += phrase->a;
  working->overridden |=
      event->type == VD_EVENT_OVERRIDE && phrase->code == VD_PHRASE_OWN_RESULT_SET;
}

static gboolean follows(const Working *working, const VdGame *game, const VdEvent *result)
{
  const VdOwnTable *table = vd_own_tables_find(game->own_tables, result->name);
  const VdEvent *roll = working->roll;
  VdFormula dice = {0};
  if (roll != NULL && (!vd_formula_parse(roll->text, &dice, NULL) || roll->die != result->die))
    return FALSE;
  if (working->strange_modifier || result->modified != result->die + dice.plus + working->modifiers)
    return FALSE;
  if (result->name == NULL)
    return roll != NULL;
  if (table == NULL || (guint)result->id >= vd_own_table_width(table))
    return FALSE;

  const VdFormula wanted = vd_own_table_formula(table);
  g_autofree char *rolled = vd_formula_to_code(&dice);
  g_autofree char *due = vd_formula_to_code(&wanted);
  g_autoptr(VdOwnResult) found = vd_own_table_look_up(table, result->modified, (guint)result->id);
  return g_str_equal(rolled, due) &&
         (working->overridden || vd_text_same(found->name, result->text));
}

static void check_record(VdVerdict *verdict, VdGame *game, const VdRecord *record)
{
  Working working = {0};
  VD_EACH (const VdEvent, event, record->events) {
    if (event->type == VD_EVENT_ROLL && event->purpose >= VD_PURPOSE_OWN)
      working.roll = event;
    else if (event->type == VD_EVENT_NOTE || event->type == VD_EVENT_OVERRIDE)
      read_remark(&working, game, event);
    if (event->type == VD_EVENT_RESULT && !follows(&working, game, event))
      vd_verdict_add(verdict, VD_REMARK_FAULT, game->turn,
                     _("%s: the result does not follow from the roll, %d."),
                     event->name != NULL ? event->name : _("Dice"), event->die);
    /* Ending a round notes the modifiers of its scouts. */
    if (event->type == VD_EVENT_RESULT || event->type == VD_EVENT_DRAFT ||
        event->type == VD_EVENT_TURN || vd_event_is_edit(event))
      working = (Working){0};
    vd_game_apply(game, event, NULL);
  }
}

void vd_verify_own_results(const VdHistory *history, VdVerdict *verdict)
{
  g_autoptr(VdGame) game = vd_game_branch(history->base);
  VD_EACH (const VdRecord, record, history->done)
    check_record(verdict, game, record);
}

/* A scouting's working repeats them for each troop type, when its report is changed, and when the
 * round ends. */
void vd_verify_list_one_offs(const GPtrArray *records, VdScale scale, VdVerdict *verdict)
{
  VD_EACH (const VdRecord, record, records) {
    if (record->type != VD_RECORD_ACTION || vd_record_find(record, VD_EVENT_END_ROUND) != NULL ||
        g_strcmp0(record->command, "report") == 0)
      continue;
    g_autoptr(GPtrArray) listed = g_ptr_array_new();
    VD_EACH (const VdEvent, event, record->events) {
      if (event->type != VD_EVENT_NOTE || !vd_phrase_is_one_off(event->child.phrase) ||
          g_ptr_array_find_with_equal_func(listed, event, vd_value_equal, NULL))
        continue;
      g_ptr_array_add(listed, (gpointer)event);
      g_autofree char *title = vd_phrase_to_text(record->title, scale);
      g_autofree char *text = vd_phrase_to_text(event->child.phrase, scale);
      vd_verdict_add(verdict, VD_REMARK_OVERRIDE, record->turn, "%s (%s)", title, text);
    }
  }
}
