#include "commands/map/vd-dummy-places.h"

#include "base/vd-each.h"
#include "game/map/vd-batches.h"

/* A new list: the side's dummies that the other game lacks, or has in another batch. */
static GPtrArray *list_changed(const VdGame *game, const VdGame *other, int side)
{
  GPtrArray *changed = vd_value_list_new();
  VD_EACH (const VdPiece, piece, game->pieces) {
    if (piece->side != side || piece->unit->real || piece->unit->kind == VD_KIND_HIDDEN)
      continue;
    const VdPiece *same = vd_game_piece(other, piece->id);
    if (same == NULL || !vd_piece_same_batch(piece, same))
      g_ptr_array_add(changed, vd_piece_ref(piece));
  }
  return changed;
}

/* 0 if that place will not do. */
static int rate_place(const VdPiece *dummy, const VdPiece *gone)
{
  if (gone->pose == NULL || gone->unit->kind != dummy->unit->kind ||
      vd_piece_is_late(gone) != vd_piece_is_late(dummy))
    return 0;
  return 1 + (gone->player == dummy->player) + 2 * vd_piece_same_batch(gone, dummy);
}

void vd_dummy_places_follow(VdAct *act, const VdGame *before, int side)
{
  if (act->game->map == NULL || act->game->playing)
    return;
  g_autoptr(GPtrArray) left = list_changed(before, act->game, side);
  g_autoptr(GPtrArray) dummies = list_changed(act->game, before, side);
  VD_EACH (const VdPiece, dummy, dummies) {
    const VdPiece *best = NULL;
    VD_EACH (const VdPiece, gone, left)
      if (rate_place(dummy, gone) > (best != NULL ? rate_place(dummy, best) : 0))
        best = gone;
    const VdPose *pose = best != NULL ? best->pose : NULL;
    if (!vd_value_equal(pose, dummy->pose))
      vd_act_emit(act, VD_FACT(POSITION, .piece = dummy->id, .child.pose = pose));
    g_ptr_array_remove(left, (gpointer)best);
  }
}
