#include "game/model/vd-apply.h"

#include "base/vd-error.h"

#include <glib/gi18n.h>

void vd_apply_put(GPtrArray *list, gconstpointer old, gconstpointer value)
{
  guint index = 0;
  if (old != NULL && g_ptr_array_find(list, old, &index)) {
    gpointer replaced = list->pdata[index];
    list->pdata[index] = vd_value_ref(value);
    vd_value_unref(replaced);
  } else {
    g_ptr_array_add(list, vd_value_ref(value));
  }
}

VdPiece *vd_apply_own_piece_at(VdGame *game, guint index)
{
  return game->pieces->pdata[index] = vd_value_unshare(game->pieces->pdata[index]);
}

gboolean vd_apply_need_piece(const VdGame *game, int id, GError **error)
{
  return vd_game_piece(game, id) != NULL ||
         vd_refuse(error, _("There is no piece with the id %d."), id);
}

gboolean vd_apply_need_side(const VdGame *game, int id, GError **error)
{
  return vd_game_side(game, id) != NULL ||
         vd_refuse(error, _("There is no side with the id %d."), id);
}

gboolean vd_apply_to_piece(VdGame *game, const VdEvent *event, VdPieceChange change, GError **error)
{
  return vd_apply_need_piece(game, event->piece, error) &&
         change(game, vd_apply_own_piece_at(game, (guint)vd_game_piece_index(game, event->piece)),
                event, error);
}

gboolean vd_game_apply(VdGame *game, const VdEvent *event, GError **error)
{
  return vd_apply_roster(game, event, error) && vd_apply_turn(game, event, error) &&
         vd_apply_piece(game, event, error) && vd_apply_courier(game, event, error) &&
         vd_apply_scouting(game, event, error) && vd_apply_withdrawal(game, event, error);
}
