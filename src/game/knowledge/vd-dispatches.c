#include "game/knowledge/vd-dispatches.h"

#include "base/vd-each.h"
#include "base/vd-text.h"
#include "game/knowledge/vd-orders.h"
#include "game/map/vd-footprints.h"

GPtrArray *vd_dispatches_list_waiting(const VdGame *game)
{
  g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);
  VD_EACH (const VdEvent, event, game->taken)
    g_hash_table_add(taken, GINT_TO_POINTER(event->id));
  GPtrArray *waiting = g_ptr_array_new();
  VD_EACH (VdDispatch, dispatch, game->dispatches)
    if (dispatch->id != 0 && vd_game_side(game, dispatch->reader.side) != NULL &&
        !g_hash_table_contains(taken, GINT_TO_POINTER(dispatch->id)))
      g_ptr_array_add(waiting, dispatch);
  return waiting;
}

gboolean vd_dispatch_find_ride(const VdGame *game, const VdDispatch *dispatch, VdDistance *distance,
                               int *seconds)
{
  *distance = dispatch->distance;
  *seconds = dispatch->seconds;
  if (distance->milli != 0 || *seconds != 0)
    return TRUE;
  /* L7 */
  const VdPose *from = vd_game_commander_pose(game, dispatch->writer);
  const VdPose *to = vd_game_commander_pose(game, dispatch->reader);
  if (from != NULL && to != NULL && from != to) {
    *distance = vd_game_from_tape(
        game, MAX(vd_point_distance(vd_pose_point(from), vd_pose_point(to)), 0.01));
    return TRUE;
  }
  if (game->options->umpire)
    return FALSE;
  *seconds = game->options->turn_minutes * 60;
  return TRUE;
}

static void add_own(GPtrArray *own, const GPtrArray *all, VdWho writer)
{
  VD_EACH (const VdDispatch, dispatch, all) {
    if (!vd_who_equal(dispatch->writer, writer))
      continue;
    VdDispatch *known = vd_dispatch_copy(dispatch);
    known->id = 0;
    g_ptr_array_add(own, known);
  }
}

void vd_dispatches_add_known(VdGame *known, const VdGame *game, VdWho writer)
{
  add_own(known->dispatches, game->dispatches, writer);
  add_own(known->orders, game->orders, writer);
}

void vd_dispatches_add_to_view(VdView *view, const VdGame *game, VdWho writer)
{
  VD_EACH (const VdDispatch, dispatch, game->dispatches) {
    if (!vd_who_equal(dispatch->writer, writer))
      continue;
    g_autofree char *time = vd_game_time(game, dispatch->turn);
    const VdSentDispatch sent = {dispatch->turn, time, dispatch->to, dispatch->text};
    g_ptr_array_add(view->dispatches, vd_value_branch(&vd_sent_dispatch_shape, &sent));
  }
  const VdDispatch *orders = vd_orders_find(game, writer);
  vd_text_set(&view->orders, orders != NULL ? orders->text : NULL);
  view->orders_open = vd_orders_are_open(game);
}
