#include "commands/vd-act.h"

/* Making the record. */

static void add_event(VdAct *act, VdEvent *event)
{
  if (act->failure == NULL && vd_value_check(event, &act->failure))
    vd_game_apply(act->game, event, &act->failure);
  g_ptr_array_add(act->record->events, event);
}

void vd_act_emit(VdAct *act, const VdEvent *event)
{
  add_event(act, vd_value_branch(vd_event_shape(event->type), event));
}

static VdPhrase *keep_phrase(VdAct *act, const VdPhrase *words)
{
  VdPhrase *phrase = vd_value_branch(&vd_phrase_shape, words);
  if (act->failure == NULL)
    vd_value_check(phrase, &act->failure);
  return phrase;
}

void vd_act_title(VdAct *act, const VdPhrase *phrase)
{
  vd_phrase_unref(act->record->title);
  act->record->title = keep_phrase(act, phrase);
}

static gboolean is_said_to(const VdEvent *event, VdWho who, gboolean aloud)
{
  return event->type == VD_EVENT_SAY && event->side == who.side && event->player == who.player &&
         event->aloud == (aloud && who.side != 0);
}

void vd_act_tell(VdAct *act, VdWho who, gboolean aloud, const VdPhrase *phrase)
{
  /* A dispatch outlives the undoing of its reader, and words for nobody would never be told. */
  if (!vd_who_exists(act->game, who))
    who.player = 0;
  for (guint i = act->paragraph; i < act->record->events->len; i++) {
    const VdEvent *event = act->record->events->pdata[i];
    if (is_said_to(event, who, aloud)) {
      g_ptr_array_add(event->child.phrases, keep_phrase(act, phrase));
      return;
    }
  }
  g_autoptr(GPtrArray) phrases = vd_value_list_new();
  g_ptr_array_add(phrases, keep_phrase(act, phrase));
  vd_act_emit(act, VD_FACT(SAY, .name = vd_who_name(act->game, who), .side = who.side,
                           .player = who.player, .id = act->scouting,
                           .aloud = aloud && who.side != 0, .child.phrases = phrases));
}

void vd_act_say(VdAct *act, VdWho who, const VdPhrase *phrase)
{
  vd_act_tell(act, who, FALSE, phrase);
}

/* A new phrase about that one piece. One with no number goes by its own name. */
static VdPhrase *new_phrase_of(VdAct *act, const VdPiece *piece, const VdPhrase *words)
{
  g_autoptr(GArray) numbers = g_array_new(FALSE, FALSE, sizeof(int));
  g_array_append_val(numbers, piece->number);
  VdPhrase phrase = *words;
  phrase.name = piece->number != 0 ? vd_game_side(act->game, piece->side)->name : piece->unit->name;
  phrase.numbers = piece->number != 0 ? numbers : NULL;
  phrase.n = 1;
  return vd_value_branch(&vd_phrase_shape, &phrase);
}

/* Adds the piece of `one` to the list, if the two differ in nothing but their pieces. */
static gboolean join(VdPhrase *list, const VdPhrase *one)
{
  if (list->code != one->code || list->numbers == NULL || one->numbers == NULL ||
      list->numbers->len >= VD_MAX_NUMBERS)
    return FALSE;
  VdPhrase alike = *one;
  alike.numbers = list->numbers;
  alike.n = list->n;
  g_autoptr(VdPhrase) value = vd_value_branch(&vd_phrase_shape, &alike);
  if (!vd_value_equal(list, value))
    return FALSE;

  const int number = g_array_index(one->numbers, int, 0);
  guint place = list->numbers->len;
  while (place > 0 && g_array_index(list->numbers, int, place - 1) > number)
    place--;
  if (place == 0 || g_array_index(list->numbers, int, place - 1) != number)
    g_array_insert_val(list->numbers, place, number);
  list->n = (int)list->numbers->len;
  return TRUE;
}

void vd_act_say_of(VdAct *act, VdWho who, gboolean aloud, const VdPiece *piece,
                   const VdPhrase *phrase)
{
  /* A bound on the search keeps a huge ruling linear. */
  enum { FARTHEST_BACK = 500 };
  g_autoptr(VdPhrase) one = new_phrase_of(act, piece, phrase);
  const GPtrArray *events = act->record->events;
  for (guint i = events->len; i-- > 0 && events->len - i < FARTHEST_BACK;) {
    const VdEvent *event = events->pdata[i];
    if (event->type == VD_EVENT_TURN)
      break;
    for (guint k = 0; is_said_to(event, who, aloud) && k < event->child.phrases->len; k++)
      if (join(event->child.phrases->pdata[k], one))
        return;
  }
  vd_act_tell(act, who, aloud, one);
}

void vd_act_break(VdAct *act)
{
  act->paragraph = act->record->events->len;
}

static void add_remark(VdAct *act, VdEvent event, const VdPiece *piece, const VdPhrase *words)
{
  g_autoptr(VdPhrase) phrase = vd_value_branch(&vd_phrase_shape, words);
  event.child.phrase = phrase;
  event.piece = piece != NULL ? piece->id : 0;
  vd_act_emit(act, &event);
}

void vd_act_note(VdAct *act, const VdPiece *piece, const VdPhrase *phrase)
{
  add_remark(act, (VdEvent){VD_EVENT_NOTE}, piece, phrase);
}

void vd_act_warn(VdAct *act, int side, const VdPhrase *phrase)
{
  add_remark(act, (VdEvent){VD_EVENT_NOTE, .side = side, .warning = TRUE}, NULL, phrase);
}

void vd_act_override(VdAct *act, const VdPiece *piece, const VdPhrase *phrase)
{
  add_remark(act, (VdEvent){VD_EVENT_OVERRIDE}, piece, phrase);
}

void vd_act_note_row(VdAct *act, VdTableId table, int modified_roll)
{
  vd_act_note_range(act, vd_table_row(act->game->tables->pdata[table], modified_roll),
                    modified_roll);
}

void vd_act_note_range(VdAct *act, const VdRow *row, int modified_roll)
{
  if (row->from == row->to)
    vd_act_note(act, NULL, VD_WORDS(ROW_EXACTLY, .n = modified_roll, .a = row->from));
  else if (row->from == VD_ROW_LOWEST)
    vd_act_note(act, NULL, VD_WORDS(ROW_AT_MOST, .n = modified_roll, .b = row->to));
  else if (row->to == VD_ROW_HIGHEST)
    vd_act_note(act, NULL, VD_WORDS(ROW_AT_LEAST, .n = modified_roll, .a = row->from));
  else
    vd_act_note(act, NULL, VD_WORDS(ROW_BETWEEN, .n = modified_roll, .a = row->from, .b = row->to));
}

int vd_act_note_one_offs(VdAct *act, const GPtrArray *modifiers)
{
  VD_EACH (const VdModifier, modifier, modifiers)
    vd_act_note(act, NULL,
                &(VdPhrase){modifier->name != NULL ? VD_PHRASE_ONE_OFF_FOR : VD_PHRASE_ONE_OFF,
                            modifier->name, .a = modifier->value});
  return vd_modifiers_sum(modifiers);
}

VdDice vd_act_dice(const VdAct *act, const char *purpose, int subject, int occurrence)
{
  return (VdDice){act->game->seed, purpose, subject, act->game->turn, occurrence};
}

int vd_act_roll_dice(VdAct *act, VdPurpose purpose, int subject, const VdFormula *formula,
                     const int *typed)
{
  int occurrence = 0;
  VD_EACH (const VdEvent, roll, act->game->rolls)
    occurrence += roll->purpose == purpose && roll->id == subject && !roll->typed;

  VdDice dice = vd_act_dice(act, vd_purposes[purpose].code, subject, occurrence);
  g_autoptr(GArray) each =
      typed == NULL && formula->count > 1 ? g_array_new(FALSE, FALSE, sizeof(int)) : NULL;
  g_autofree char *code = purpose >= VD_PURPOSE_OWN ? vd_formula_to_code(formula) : NULL;
  const int sum = typed != NULL ? *typed : vd_formula_roll(formula, &dice, each);
  vd_act_emit(act, VD_FACT(ROLL, .purpose = purpose, .id = subject, .turn = act->game->turn,
                           .occurrence = occurrence, .die = sum, .typed = typed != NULL,
                           .text = code, .child.numbers = each));
  return sum;
}

int vd_act_roll(VdAct *act, VdPurpose purpose, int subject)
{
  const VdArgument *typed = vd_act_get(act, "die");
  return vd_act_roll_dice(act, purpose, subject, &VD_D10, typed != NULL ? &typed->number : NULL);
}

const char *vd_act_keep(VdAct *act, char *string)
{
  g_ptr_array_add(act->strings, string);
  return string;
}

/* A name made of several texts may pass the limit that each of them keeps to. */
static const char *keep_name(VdAct *act, char *name)
{
  if (g_utf8_strlen(name, -1) > VD_MAX_TEXT)
    *g_utf8_offset_to_pointer(name, VD_MAX_TEXT) = '\0';
  return vd_act_keep(act, g_strchomp(name));
}

const char *vd_act_public(VdAct *act, const VdPiece *piece)
{
  return keep_name(act, vd_game_public_name(act->game, piece));
}

const char *vd_act_secret(VdAct *act, const VdPiece *piece)
{
  return keep_name(act, vd_game_secret_name(act->game, piece));
}

const VdPiece *vd_act_fresh(const VdAct *act, const VdPiece *piece)
{
  const VdPiece *fresh = vd_game_piece(act->game, piece->id);
  return fresh != NULL ? fresh : piece;
}
