#include "game/model/vd-apply.h"

#include "base/vd-error.h"

#include <glib/gi18n.h>

static gboolean send_courier(VdGame *game, const VdCourier *courier, GError **error)
{
  if (!vd_apply_need_side(game, courier->side, error) ||
      (courier->piece != 0 && !vd_apply_need_piece(game, courier->piece, error)))
    return FALSE;
  vd_apply_put(game->couriers, vd_game_courier(game, courier->id), courier);
  game->last_courier = MAX(game->last_courier, courier->id);
  return TRUE;
}

gboolean vd_apply_courier(VdGame *game, const VdEvent *event, GError **error)
{
  switch (event->type) {
  case VD_EVENT_SEND:
    return send_courier(game, event->child.courier, error);
  case VD_EVENT_COURIER_END:
    return g_ptr_array_remove(game->couriers, (gpointer)vd_game_courier(game, event->id)) ||
           vd_refuse(error, _("No courier with the number %d is riding."), event->id);
  default:
    return TRUE;
  }
}
