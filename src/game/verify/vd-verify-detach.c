#include "game/verify/vd-verify-checks.h"

#include "game/history/vd-ruling.h"

typedef struct {
  int units;
  int dummies;
} Forces;

static Forces count_forces(const VdGame *game, const VdSide *side)
{
  Forces forces = {0, side->held_dummies};
  VD_EACH (const VdPiece, piece, game->pieces) {
    const VdUnit *unit = piece->unit;
    if (piece->side != side->id || piece->state == VD_STATE_REMOVED)
      continue;
    if (unit->real)
      forces.units += MAX(vd_unit_count_subunits(unit) + vd_unit_count_batteries(unit), 1);
    else
      forces.dummies++;
  }
  return forces;
}

static gboolean keeps_forces(const VdGame *before, const VdGame *after)
{
  for (guint i = 0; before->sides->len == after->sides->len && i < after->sides->len; i++) {
    const Forces had = count_forces(before, before->sides->pdata[i]);
    const Forces has = count_forces(after, after->sides->pdata[i]);
    if (had.units != has.units || had.dummies != has.dummies)
      return FALSE;
  }
  return before->sides->len == after->sides->len;
}

static gboolean is_detach_or_merge(const VdRecord *record)
{
  int cards = 0;
  if (g_strcmp0(record->command, "detach") != 0 && g_strcmp0(record->command, "merge") != 0)
    return FALSE;
  VD_EACH (const VdEvent, event, record->events)
    if (event->type <= VD_EVENT_DROP_TABLE ||
        (event->type == VD_EVENT_PIECE &&
         (event->child.piece->unit->kind != VD_KIND_CARD || ++cards > 2)))
      return FALSE;
  return TRUE;
}

GHashTable *vd_verify_detachments(const VdHistory *history, VdVerdict *verdict)
{
  /* Those that were undone changed nothing in the end. */
  GHashTable *ordinary = g_hash_table_new(NULL, NULL);
  for (guint i = 0; i < history->journal->len; i++)
    if (is_detach_or_merge(history->journal->pdata[i]))
      g_hash_table_add(ordinary, history->journal->pdata[i]);

  g_autoptr(VdGame) game = vd_game_branch(history->base);
  for (guint i = 0; g_hash_table_size(ordinary) > 0 && i < history->done->len; i++) {
    const VdRecord *record = history->done->pdata[i];
    g_autoptr(VdGame) before =
        g_hash_table_contains(ordinary, record) ? vd_game_branch(game) : NULL;
    for (guint e = 0; e < record->events->len; e++)
      vd_game_apply(game, record->events->pdata[e], NULL);
    if (before == NULL)
      continue;
    g_autofree char *title = vd_record_title(record, vd_game_scale(game));
    if (keeps_forces(before, game))
      vd_verdict_add(verdict, VD_REMARK_DETACHMENT, record->turn, "%s", title);
    else
      g_hash_table_remove(ordinary, record);
  }
  return ordinary;
}
