
#include "game/verify/vd-verify-checks.h"
#include "game/withdraw/vd-withdrawn.h"
#include "rules/vd-scout-rules.h"

#include <glib/gi18n.h>

/* The modifiers are read and not worked out again, or mending a rule would accuse old games. */

static const VdPhrase *phrase_of(const VdEvent *event)
{
  return event->type == VD_EVENT_NOTE || event->type == VD_EVENT_OVERRIDE ? event->child.phrase
                                                                          : NULL;
}

static gboolean has_phrase(const VdRecord *record, VdEventType type, VdPhraseCode code)
{
  VD_EACH (const VdEvent, event, record->events)
    if (event->type == type && phrase_of(event)->code == code)
      return TRUE;
  return FALSE;
}

/* Those noted for that result: the end of a round has several. */
static int sum_modifiers(const VdRecord *record, const VdEvent *result)
{
  static const VdPhraseCode MODIFIERS[] = {
      VD_PHRASE_VEHICLE_SCOUT,  VD_PHRASE_HIDDEN_VEHICLES,  VD_PHRASE_CAMOUFLAGE,
      VD_PHRASE_TERRAIN,        VD_PHRASE_TERRAIN_VEHICLES, VD_PHRASE_TERRAIN_FOOT,
      VD_PHRASE_WOODS_VEHICLES, VD_PHRASE_WHEELED,          VD_PHRASE_ROUTE,
      VD_PHRASE_ONE_OFF,        VD_PHRASE_ONE_OFF_FOR,      VD_PHRASE_ADDED_TERRAIN,
  };
  gint64 sum = 0;
  for (guint i = 0; record->events->pdata[i] != result; i++) {
    const VdEvent *event = record->events->pdata[i];
    const VdPhrase *phrase = phrase_of(event);
    if (event->type == VD_EVENT_DRAFT)
      sum = 0;
    for (gsize m = 0; phrase != NULL && m < G_N_ELEMENTS(MODIFIERS); m++)
      sum += phrase->code == MODIFIERS[m] ? phrase->a : 0;
  }
  return (int)CLAMP(sum, G_MININT / 2, G_MAXINT / 2);
}

/* A table's first and last rows are open-ended. */
static int within_table(gint64 roll)
{
  return (int)CLAMP(roll, VD_ROW_LOWEST, VD_ROW_HIGHEST);
}

static gboolean report_follows(const VdGame *game, const VdRecord *record, const VdUnit *scout,
                               const VdEvent *draft)
{
  const VdScouting *scouting = draft->child.scouting;
  const VdRules rules = vd_game_rules(game);
  const gboolean untrue = vd_scout_is_false(&rules, scout->quality, scouting->die);
  const gboolean empty = scouting->findings->len == 0;
  gint64 modifiers = empty ? vd_modifiers_sum(scouting->modifiers) : 0;
  VdResult best =
      empty ? vd_scout_result(&rules, within_table(scouting->die + modifiers)) : VD_RESULT_FAILED;
  VD_EACH (const VdFinding, finding, scouting->findings) {
    const int roll = within_table((gint64)scouting->die + finding->modifier);
    if (finding->result != (untrue ? VD_RESULT_FALSE : vd_scout_result(&rules, roll)))
      return FALSE;
    best = MAX(best, finding->result);
    modifiers += finding->modifier;
  }
  return untrue ? scouting->result == VD_RESULT_FALSE
                : scouting->result == best && modifiers == sum_modifiers(record, draft);
}

/* A result that the umpire has set holds for whatever is in the area later. */
static gboolean keeps_override(const VdScouting *before, const VdScouting *now)
{
  gboolean kept = before->forced && before->result == now->result;
  VD_EACH (const VdFinding, finding, now->findings)
    kept &= finding->result == now->result;
  return kept;
}

static void check_report(VdVerdict *verdict, const VdGame *game, const VdRecord *record,
                         const VdEvent *draft)
{
  const VdScouting *scouting = draft->child.scouting;
  const VdPiece *scout = vd_game_piece(game, scouting->piece);
  if (scout == NULL)
    return;
  const VdScouting *before = vd_game_scouting(game, scouting->id);
  /* A round that was ended under format 1 has no second reading. */
  if (before == NULL || vd_record_find(record, VD_EVENT_END_ROUND) != NULL)
    vd_verify_contents(verdict, game, scouting, before != NULL);
  const gboolean same_die = before != NULL && !vd_verify_rolls_to_scout(record);
  if (has_phrase(record, VD_EVENT_OVERRIDE, VD_PHRASE_RESULT_OVERRIDDEN) ||
      (scouting->forced ? same_die && keeps_override(before, scouting)
                        : (same_die && vd_scouting_same_results(before, scouting)) ||
                              report_follows(game, record, scout->unit, draft)))
    return;
  g_autofree char *name = vd_game_secret_name(game, scout);
  vd_verdict_add(verdict, VD_REMARK_FAULT, game->turn,
                 _("Scouting roll for %s: the result does not follow from the die, %d."), name,
                 scouting->die);
}

static gboolean speed_follows(const VdGame *game, const VdRecord *record, const VdUnit *unit,
                              const VdEvent *move)
{
  if (move->modified != move->die + sum_modifiers(record, move))
    return FALSE;
  if (has_phrase(record, VD_EVENT_OVERRIDE, VD_PHRASE_SPEED_OVERRIDDEN) ||
      has_phrase(record, VD_EVENT_NOTE, VD_PHRASE_BARRED) ||
      has_phrase(record, VD_EVENT_NOTE, VD_PHRASE_CROSSED_BEFORE))
    return TRUE;
  const VdTable *table = game->tables->pdata[VD_TABLE_MOVEMENT];
  const int roll = within_table(move->modified);
  g_autofree char *due = unit->mobility == VD_MOBILITY_FOOT
                             ? vd_distance_to_code(vd_table_distance(table, roll, 1))
                             : g_strdup(vd_paces[vd_table_int(table, roll, 0)].code);
  return g_strcmp0(due, move->text) == 0;
}

static void check_move(VdVerdict *verdict, const VdGame *game, const VdRecord *record,
                       const VdEvent *move)
{
  const VdPiece *piece = vd_game_piece(game, move->piece);
  if (piece == NULL || speed_follows(game, record, piece->unit, move))
    return;
  g_autofree char *name = vd_game_secret_name(game, piece);
  vd_verdict_add(verdict, VD_REMARK_FAULT, game->turn,
                 _("Terrain roll for %s: the result does not follow from the die, %d."), name,
                 move->die);
}

/* A withdrawal only brings back a draft that has been checked in its own place. */
static gboolean brings_back(const VdRecord *record, const GPtrArray *drafts,
                            const VdScouting *scouting)
{
  for (guint i = drafts->len; vd_record_is_withdrawal(record) && i-- > 0;) {
    const VdScouting *earlier = drafts->pdata[i];
    if (earlier->id == scouting->id && earlier->die == scouting->die &&
        vd_scouting_same_results(earlier, scouting))
      return TRUE;
  }
  return FALSE;
}

void vd_verify_results(const VdHistory *history, VdVerdict *verdict)
{
  g_autoptr(VdGame) game = vd_game_branch(history->base);
  g_autoptr(GPtrArray) drafts = g_ptr_array_new();
  VD_EACH (const VdRecord, record, history->done) {
    VD_EACH (const VdEvent, event, record->events) {
      if (event->type == VD_EVENT_DRAFT && !brings_back(record, drafts, event->child.scouting)) {
        check_report(verdict, game, record, event);
        g_ptr_array_add(drafts, (gpointer)event->child.scouting);
      } else if (event->type == VD_EVENT_TERRAIN) {
        check_move(verdict, game, record, event);
      }
      vd_game_apply(game, event, NULL);
    }
  }
}
