#include "game/verify/vd-verify-checks.h"

#include "base/vd-dice.h"

#include <glib/gi18n.h>

/* A record in effect, and how the game stood before it. */
typedef struct {
  const VdRecord *record;
  int turn;
  int last_scouting;
} Step;

typedef struct {
  const VdGame *game; /* For the seed and the names. */
  VdVerdict *verdict;
  GHashTable *rolls; /* From a purpose and a subject to its ROLL events in effect, oldest first. */
  GHashTable *dice;  /* From the id of a scouting to a bit for each die that it has had. */
  GArray *done;      /* Step */
  GPtrArray *undone; /* VdRecord */
  int turn;
  int last_scouting;
} Audit;

static char *describe_roll(const VdGame *game, VdPurpose purpose, int subject)
{
  if (purpose == VD_PURPOSE_OWN || purpose == VD_PURPOSE_DISPATCH)
    return g_strdup(purpose == VD_PURPOSE_OWN ? _("Roll of other dice") : _("Roll for a dispatch"));
  if (purpose == VD_PURPOSE_ALLOCATION) {
    const VdSide *side = vd_game_side(game, subject);
    return side != NULL ? g_strdup_printf(_("Roll for the dummies of %s"), side->name)
                        : g_strdup(_("Roll for the dummies of a side since removed"));
  }
  const VdPiece *piece = vd_game_piece(game, subject);
  g_autofree char *name =
      piece != NULL ? vd_game_secret_name(game, piece) : g_strdup(_("a piece since removed"));
  if (purpose == VD_PURPOSE_SPOTTING)
    return g_strdup_printf(_("Roll to spot %s"), name);
  return purpose == VD_PURPOSE_SCOUTING ? g_strdup_printf(_("Scouting roll for %s"), name)
                                        : g_strdup_printf(_("Terrain roll for %s"), name);
}

static GPtrArray *rolls_of(const Audit *audit, VdPurpose purpose, int subject)
{
  g_autofree char *key = g_strdup_printf("%s/%d", vd_purposes[purpose].code, subject);
  GPtrArray *rolls = g_hash_table_lookup(audit->rolls, key);
  if (rolls == NULL) {
    rolls = g_ptr_array_new();
    g_hash_table_insert(audit->rolls, g_steal_pointer(&key), rolls);
  }
  return rolls;
}

static int count_occurrences(const GPtrArray *earlier, int turn)
{
  int count = 0;
  for (guint i = earlier->len; i-- > 0;) {
    const VdEvent *roll = earlier->pdata[i];
    if (roll->turn != turn)
      break;
    count += !roll->typed;
  }
  return count;
}

static gboolean is_reroll(const Audit *audit, const VdRecord *record, const VdEvent *roll)
{
  if (roll->purpose == VD_PURPOSE_ALLOCATION)
    return rolls_of(audit, roll->purpose, roll->id)->len > 0;
  const VdEvent *draft = vd_record_find(record, VD_EVENT_DRAFT);
  return draft != NULL && roll->purpose == VD_PURPOSE_SCOUTING &&
         draft->child.scouting->id <= audit->last_scouting;
}

static gboolean is_followed_by_result(const VdRecord *record, const VdEvent *roll)
{
  gboolean after = FALSE;
  VD_EACH (const VdEvent, event, record->events) {
    if (after && (event->type == VD_EVENT_ROLL || event->type == VD_EVENT_RESULT))
      return event->type == VD_EVENT_RESULT;
    after |= event == roll;
  }
  return FALSE;
}

/* A roll that decides nothing would serve only to pass over an unwelcome die. */
static gboolean is_used(const VdRecord *record, const VdEvent *roll)
{
  static const VdEventType USE[] = {VD_EVENT_ALLOCATION, VD_EVENT_DRAFT, VD_EVENT_TERRAIN};
  if (roll->purpose >= VD_PURPOSE_OWN)
    return is_followed_by_result(record, roll);
  return vd_record_find(record, VD_EVENT_ROLL) == roll &&
         (roll->purpose == VD_PURPOSE_ALLOCATION ||
          vd_record_find(record, USE[roll->purpose]) != NULL);
}

static void check_roll(const Audit *audit, const VdRecord *record, const VdEvent *roll)
{
  VdVerdict *verdict = audit->verdict;
  g_autofree char *what = describe_roll(audit->game, roll->purpose, roll->id);
  const int occurrence = count_occurrences(rolls_of(audit, roll->purpose, roll->id), audit->turn);
  if (roll->turn != audit->turn || !is_used(record, roll) ||
      (!roll->typed && roll->occurrence != occurrence)) {
    vd_verdict_add(verdict, VD_REMARK_FAULT, audit->turn,
                   _("%s: it is out of its place among the rolls."), what);
    return;
  }
  if (roll->typed) {
    vd_verdict_add(verdict, VD_REMARK_TYPED, audit->turn, _("%s: %d was typed."), what, roll->die);
    return;
  }

  VdDice dice = {audit->game->seed, vd_purposes[roll->purpose].code, roll->id, audit->turn,
                 occurrence};
  VdFormula formula = VD_D10;
  if (roll->purpose >= VD_PURPOSE_OWN)
    vd_formula_parse(roll->text, &formula, NULL);
  g_autoptr(GArray) each = g_array_new(FALSE, FALSE, sizeof(int));
  const int due = vd_formula_roll(&formula, &dice, each);
  const GArray *shown = roll->child.numbers;
  verdict->dice++;
  if (roll->die != due)
    vd_verdict_add(verdict, VD_REMARK_FAULT, audit->turn,
                   _("%s: the file has %d, but the seed gives %d."), what, roll->die, due);
  else if (shown != NULL && (shown->len != each->len ||
                             memcmp(shown->data, each->data, each->len * sizeof(int)) != 0))
    vd_verdict_add(verdict, VD_REMARK_FAULT, audit->turn,
                   _("%s: the dice are not those that the seed gives."), what);
  if (is_reroll(audit, record, roll))
    vd_verdict_add(verdict, VD_REMARK_REROLL, audit->turn, _("%s: rolled again, for %d."), what,
                   roll->die);
}

/* The die must be the subject's latest roll; if `own` is a record, a roll made in that record. */
static void check_use(const Audit *audit, VdPurpose purpose, int subject, int die,
                      const VdRecord *own)
{
  const GPtrArray *rolls = rolls_of(audit, purpose, subject);
  const VdEvent *roll = rolls->len > 0 ? rolls->pdata[rolls->len - 1] : NULL;
  if (own != NULL && roll != vd_record_find(own, VD_EVENT_ROLL))
    roll = NULL;
  if (roll != NULL && roll->die == die)
    return;

  g_autofree char *what = describe_roll(audit->game, purpose, subject);
  if (roll == NULL)
    vd_verdict_add(audit->verdict, VD_REMARK_FAULT, audit->turn,
                   _("%s: %d was used, but never rolled."), what, die);
  else
    vd_verdict_add(audit->verdict, VD_REMARK_FAULT, audit->turn,
                   _("%s: %d was used, but the roll was %d."), what, die, roll->die);
}

static void check_allocation(const Audit *audit, int side, int die)
{
  if (die != 0)
    check_use(audit, VD_PURPOSE_ALLOCATION, side, die, NULL);
}

/* A withdrawal may bring back any die that the scouting has had. */
static void check_scouting(const Audit *audit, const VdRecord *record, const VdScouting *scouting)
{
  const gboolean is_new = scouting->id > audit->last_scouting;
  gpointer id = GINT_TO_POINTER(scouting->id);
  const guint had = is_new ? 0 : GPOINTER_TO_UINT(g_hash_table_lookup(audit->dice, id));
  const gboolean rolls = is_new || vd_verify_rolls_to_scout(record);
  if (rolls || !(had & 1U << scouting->die))
    check_use(audit, VD_PURPOSE_SCOUTING, scouting->piece, scouting->die, rolls ? record : NULL);
  g_hash_table_insert(audit->dice, id, GUINT_TO_POINTER(had | 1U << scouting->die));
}

static void check_event(const Audit *audit, const VdRecord *record, const VdEvent *event)
{
  if (event->type == VD_EVENT_ROLL) {
    check_roll(audit, record, event);
  } else if (event->type == VD_EVENT_ALLOCATION) {
    check_allocation(audit, event->side, event->die);
  } else if (event->type == VD_EVENT_SIDE) {
    check_allocation(audit, event->child.side->id, event->child.side->allocation_die);
  } else if (event->type == VD_EVENT_TERRAIN) {
    check_use(audit, VD_PURPOSE_TERRAIN, event->piece, event->die, record);
  } else if (event->type == VD_EVENT_DRAFT) {
    check_scouting(audit, record, event->child.scouting);
  }
}

static void enter(Audit *audit, const VdRecord *record, gboolean check)
{
  const Step step = {record, audit->turn, audit->last_scouting};
  g_array_append_val(audit->done, step);
  VD_EACH (VdEvent, event, record->events) {
    if (check)
      check_event(audit, record, event);
    if (event->type == VD_EVENT_ROLL)
      g_ptr_array_add(rolls_of(audit, event->purpose, event->id), event);
    else if (event->type == VD_EVENT_TURN)
      audit->turn = event->turn;
    else if (event->type == VD_EVENT_DRAFT)
      audit->last_scouting = MAX(audit->last_scouting, event->child.scouting->id);
  }
}

static void leave(Audit *audit)
{
  const Step step = g_array_index(audit->done, Step, audit->done->len - 1);
  g_array_set_size(audit->done, audit->done->len - 1);
  g_ptr_array_add(audit->undone, (gpointer)step.record);
  audit->turn = step.turn;
  audit->last_scouting = step.last_scouting;
  VD_EACH (const VdEvent, event, step.record->events) {
    if (event->type == VD_EVENT_ROLL) {
      GPtrArray *rolls = rolls_of(audit, event->purpose, event->id);
      g_ptr_array_remove_index(rolls, rolls->len - 1);
    }
  }
}

void vd_verify_dice(const VdHistory *history, VdVerdict *verdict)
{
  g_autoptr(GHashTable) rolls =
      g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref);
  g_autoptr(GArray) done = g_array_new(FALSE, FALSE, sizeof(Step));
  g_autoptr(GPtrArray) undone = g_ptr_array_new();
  g_autoptr(GHashTable) dice = g_hash_table_new(NULL, NULL);
  Audit audit = {history->game, verdict, rolls, dice, done, undone};

  for (guint i = 0; i < history->prelude->len; i++)
    enter(&audit, history->prelude->pdata[i], TRUE);
  VD_EACH (const VdSide, side, history->base->sides)
    check_allocation(&audit, side->id, side->allocation_die);

  /* A history has refused any undo or redo that has nothing to step over. */
  VD_EACH (const VdRecord, record, history->journal) {
    if (record->type == VD_RECORD_ACTION)
      enter(&audit, record, TRUE);
    else if (record->type == VD_RECORD_UNDO)
      leave(&audit);
    else if (record->type == VD_RECORD_REDO)
      enter(&audit, g_ptr_array_steal_index(undone, undone->len - 1), FALSE);
  }
}
