#include "game/knowledge/vd-orders.h"

#include "base/vd-each.h"

gboolean vd_orders_are_open(const VdGame *game)
{
  return game->playing && !game->orders_done;
}

const VdDispatch *vd_orders_find(const VdGame *game, VdWho writer)
{
  for (guint i = game->orders->len; i-- > 0;) {
    const VdDispatch *orders = game->orders->pdata[i];
    if (orders->turn == game->turn && vd_who_equal(orders->writer, writer))
      return orders;
  }
  return NULL;
}

static void add_if_any(GPtrArray *list, const VdDispatch *orders)
{
  if (orders != NULL)
    g_ptr_array_add(list, (gpointer)orders);
}

GPtrArray *vd_orders_list(const VdGame *game)
{
  GPtrArray *list = g_ptr_array_new();
  VD_EACH (const VdSide, side, game->sides) {
    add_if_any(list, vd_orders_find(game, (VdWho){side->id}));
    VD_EACH (const VdPlayer, player, side->players)
      add_if_any(list, vd_orders_find(game, (VdWho){side->id, player->id}));
  }
  return list;
}

GPtrArray *vd_orders_list_writing(const VdGame *game)
{
  GPtrArray *names = g_ptr_array_new_null_terminated(1, NULL, TRUE);
  VD_EACH (const VdSide, side, game->sides) {
    if (!vd_orders_are_open(game) || vd_orders_find(game, (VdWho){side->id}) != NULL)
      continue;
    if (side->players->len == 0)
      g_ptr_array_add(names, side->name);
    VD_EACH (const VdPlayer, player, side->players)
      if (vd_orders_find(game, (VdWho){side->id, player->id}) == NULL)
        g_ptr_array_add(names, player->name);
  }
  return names;
}
