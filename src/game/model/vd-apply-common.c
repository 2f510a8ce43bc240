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

VdPiece *vd_apply_own_piece(VdGame *game, int id, GError **error)
{
  if (!vd_apply_need_piece(game, id, error))
    return NULL;
  return vd_apply_own_piece_at(game, (guint)vd_game_piece_index(game, id));
}
