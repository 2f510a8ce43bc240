#include "commands/roster/vd-put-piece.h"

#include "commands/handlers/vd-hit-sharing.h"
#include "commands/roster/vd-cover.h"
#include "commands/roster/vd-numbers.h"
#include "commands/roster/vd-stories.h"
#include <glib/gi18n.h>

static const char *const SYSTEM_OPTIONS[VD_N_KINDS] = {"cards", "markers", "scouting"};

static gboolean check_change(const VdAct *act, const VdPiece *old, const VdPiece *piece,
                             GError **error)
{
  if (old == NULL && piece->id > 0)
    return vd_refuse(error, _("There is no piece with the id %d."), piece->id);
  if (old == NULL || !act->game->playing)
    return TRUE;
  if (old->side != piece->side || old->unit->kind != piece->unit->kind ||
      old->unit->real != piece->unit->real)
    return vd_refuse(
        error,
        _("Once play has begun, a piece keeps its side and its kind, and stays real or a dummy."));
  if (piece->unit->arrives > act->game->turn && old->state != vd_state_first(old->unit->kind))
    return vd_refuse(error, _("The enemy has seen this piece already, so it cannot arrive later."));
  return TRUE;
}

/* C6: what is changed by hand no longer follows the real pieces. */
static void note_story(const VdPiece *old, VdPiece *piece)
{
  VdUnit *unit = piece->unit;
  if (unit->real) {
    unit->invented = unit->frontage = unit->depth = 0;
  } else if (old != NULL && old->side == piece->side && old->unit->kind == unit->kind) {
    const VdCover before = vd_cover_of(old);
    const VdCover now = vd_cover_of(piece);
    unit->invented &= ~vd_cover_compare(&before, &now);
  } else if (old != NULL && !old->unit->real) {
    unit->invented = vd_stories_parts(unit->kind);
  }
}

int vd_put_piece(VdAct *act, const VdPiece *given, GError **error)
{
  const VdPiece *found = vd_game_piece(act->game, given->id);
  g_autoptr(VdPiece) old = found != NULL ? vd_piece_ref(found) : NULL;
  if (!check_change(act, old, given, error))
    return 0;

  const int id = old != NULL ? old->id : act->game->last_piece + 1;
  g_autoptr(VdPiece) piece = vd_piece_new_entry(id, given, vd_unit_copy(given->unit));
  note_story(old, piece);
  if (old != NULL && old->side == piece->side && old->player == piece->player &&
      vd_value_equal(old->unit, piece->unit))
    return piece->id;

  const VdKind kind = piece->unit->kind;
  if (!act->game->options->systems[kind])
    vd_act_emit(act, VD_FACT(OPTION, .name = SYSTEM_OPTIONS[kind], .text = "yes"));
  if (old != NULL && vd_numbers_differ(act->game, old, piece))
    vd_act_emit(act, VD_FACT(NUMBER, .piece = piece->id));
  else if (old != NULL && kind != VD_KIND_HIDDEN && old->unit->arrives != piece->unit->arrives)
    vd_stories_bring_dummies(act, old, piece->unit->arrives);
  vd_act_emit(act, VD_FACT(PIECE, .child.piece = piece));
  if (act->failure != NULL) {
    if (piece->unit->name != NULL && g_utf8_validate(piece->unit->name, -1, NULL))
      g_prefix_error(&act->failure, "%s: ", piece->unit->name);
    return 0;
  }

  const VdPiece *now = vd_act_fresh(act, piece);
  if (old != NULL && old->hits != NULL && now->hits == NULL)
    vd_step_share_ticks(act, now);
  return piece->id;
}
