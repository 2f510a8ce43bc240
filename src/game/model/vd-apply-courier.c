#include "game/model/vd-apply.h"

#include "base/vd-error.h"

#include <glib/gi18n.h>

static gboolean send_courier(VdGame *game, const VdCourier *courier, GError **error)
{
  if (!vd_apply_need_side(game, courier->side, error) ||
      (courier->piece != 0 && !vd_apply_need_piece(game, courier->piece, error)))
    return FALSE;
  const guint place = vd_game_courier_place(game, courier->id);
  if (vd_game_courier(game, courier->id) != NULL)
    g_ptr_array_remove_index(game->couriers, place);
  g_ptr_array_insert(game->couriers, (int)place, vd_courier_ref(courier));
  game->last_courier = MAX(game->last_courier, courier->id);
  return TRUE;
}

static gboolean end_ride(VdGame *game, int id, GError **error)
{
  if (vd_game_courier(game, id) == NULL)
    return vd_refuse(error, _("No courier with the number %d is riding."), id);
  g_ptr_array_remove_index(game->couriers, vd_game_courier_place(game, id));
  return TRUE;
}

gboolean vd_apply_courier(VdGame *game, const VdEvent *event, GError **error)
{
  switch (event->type) {
  case VD_EVENT_SEND:
    return send_courier(game, event->child.courier, error);
  case VD_EVENT_COURIER_END:
    return end_ride(game, event->id, error);
  case VD_EVENT_WRITE:
    g_ptr_array_add(game->dispatches, vd_dispatch_ref(event->child.dispatch));
    return TRUE;
  case VD_EVENT_HAND_IN:
    g_ptr_array_add(game->orders, vd_dispatch_ref(event->child.dispatch));
    return TRUE;
  case VD_EVENT_TAKE_DISPATCH:
    g_ptr_array_add(game->taken, vd_value_ref(event));
    return TRUE;
  default:
    return TRUE;
  }
}
