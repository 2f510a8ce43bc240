#include "game/model/vd-apply.h"

#include "base/vd-each.h"
#include "base/vd-error.h"
#include "game/model/vd-lookup.h"

#include <glib/gi18n.h>

static void set_child(gpointer slot, gconstpointer value)
{
  gpointer old = *(gpointer *)slot;
  *(gpointer *)slot = value != NULL ? vd_value_ref(value) : NULL;
  vd_value_unref(old);
}

/* Forgets the umpire's word on the lines from that piece: to the other or, with 0, to any. */
static void forget_lines(VdGame *game, int piece, int other)
{
  for (guint i = game->lines->len; i-- > 0;) {
    const int *ends = ((const VdLine *)game->lines->pdata[i])->pieces;
    const gboolean second = ends[1] == piece;
    if (ends[second] == piece && (other == 0 || ends[!second] == other))
      g_ptr_array_remove_index(game->lines, i);
  }
}

/* If the stands that were found fell back on their element's centre, they would point to the rest.
 */
static void carry_shown(const VdGame *game, VdPiece *piece, const VdPose *pose)
{
  if (piece->shown_x < 0 || piece->pose == NULL || pose == NULL || game->map == NULL) {
    piece->shown_x = piece->shown_y = -1;
    return;
  }
  piece->shown_x = CLAMP(piece->shown_x + pose->x - piece->pose->x, 0, game->map->width);
  piece->shown_y = CLAMP(piece->shown_y + pose->y - piece->pose->y, 0, game->map->depth);
}

static void put_pose(VdGame *game, VdPiece *piece, const VdPose *pose, gboolean old)
{
  if (!vd_value_equal(piece->pose, pose)) {
    forget_lines(game, piece->id, 0);
    carry_shown(game, piece, pose);
    piece->left_map = pose == NULL && game->playing && vd_game_is_present(game, piece);
    if (piece->placed_turn != game->turn)
      piece->placed_turn = -1;
    if (piece->unit->kind == VD_KIND_CARD && game->turn > piece->unit->arrives)
      piece->moved_turn = game->turn;
  }
  set_child(&piece->pose, pose);
  piece->old = old && pose != NULL;
}

static void drop_map(VdGame *game)
{
  set_child(&game->map, NULL);
  set_child(&game->map_image, NULL);
  g_ptr_array_set_size(game->commanders, 0);
  g_ptr_array_set_size(game->lines, 0);
  for (guint i = 0; i < game->pieces->len; i++) {
    VdPiece *piece = vd_apply_own_piece_at(game, i);
    put_pose(game, piece, NULL, FALSE);
    piece->left_map = FALSE;
    set_child(&piece->plot, NULL);
  }
}

static void set_size(VdGame *game, const VdEvent *event)
{
  game->map = game->map != NULL ? vd_value_unshare(game->map) : vd_map_new();
  game->map->width = event->child.map->width;
  game->map->depth = event->child.map->depth;
}

/* New ground goes on top. What a withdrawal brings back lies where it lay. */
static int place_of(const GPtrArray *grounds, int id)
{
  guint place = grounds->len;
  while (place > 0 && ((const VdGround *)grounds->pdata[place - 1])->id > id)
    place--;
  return (int)place;
}

static gboolean change_ground(VdGame *game, const VdEvent *event, GError **error)
{
  const VdGround *ground = event->child.ground;
  game->map = vd_value_unshare(game->map);
  GPtrArray *grounds = game->map->grounds;
  const VdGround *old = vd_map_ground(game->map, ground != NULL ? ground->id : event->id);
  if (old == NULL && ground == NULL)
    return vd_refuse(error, _("The map has no ground with the id %d."), event->id);
  if (old == NULL && grounds->len >= VD_MAX_GROUNDS)
    return vd_fail(error, VD_ERROR_LIMIT, _("A map has at most %d outlines."), VD_MAX_GROUNDS);
  if (old == NULL)
    g_ptr_array_insert(grounds, place_of(grounds, ground->id), vd_value_ref(ground));
  else if (ground != NULL)
    vd_apply_put(grounds, old, ground);
  else
    g_ptr_array_remove(grounds, (gpointer)old);
  g_ptr_array_set_size(game->lines, 0);
  return TRUE;
}

static gboolean put_commander(VdGame *game, const VdEvent *event, GError **error)
{
  const VdWho who = {event->side, event->player};
  if (!vd_who_exists(game, who))
    return vd_refuse(error, _("That side or player is not in the game."));
  const VdCommander *old = NULL;
  VD_EACH (const VdCommander, each, game->commanders)
    if (each->side == who.side && each->player == who.player)
      old = each;
  if (event->child.pose == NULL) {
    g_ptr_array_remove(game->commanders, (gpointer)old);
    return TRUE;
  }
  g_autoptr(VdCommander) commander = vd_value_branch(
      &vd_commander_shape, &(VdCommander){who.side, who.player, (VdPose *)event->child.pose});
  vd_apply_put(game->commanders, old, commander);
  return TRUE;
}

static void drop_lost_commanders(VdGame *game)
{
  for (guint i = game->commanders->len; i-- > 0;) {
    const VdCommander *commander = game->commanders->pdata[i];
    if (!vd_who_exists(game, (VdWho){commander->side, commander->player}))
      g_ptr_array_remove_index(game->commanders, i);
  }
}

static gboolean change_piece(VdGame *game, const VdEvent *event, GError **error)
{
  VdPiece *piece = vd_apply_own_piece(game, event->piece, error);
  if (piece == NULL)
    return FALSE;
  if (event->type == VD_EVENT_POSITION) {
    put_pose(game, piece, event->child.pose, event->old);
  } else if (event->type == VD_EVENT_PLOT) {
    set_child(&piece->plot, event->child.plot);
    piece->plots_done = MAX(piece->plots_done, event->id);
  } else if (event->type == VD_EVENT_SHOWN) {
    piece->shown_x = event->child.pose->x;
    piece->shown_y = event->child.pose->y;
  } else {
    piece->placed_turn = event->state == VD_STATE_FIGURES ? game->turn : -1;
    piece->shown_x = piece->shown_y = -1;
  }
  return TRUE;
}

static gboolean need_map(const VdGame *game, GError **error)
{
  return game->map != NULL || vd_refuse(error, _("This scenario has no map."));
}

gboolean vd_apply_map(VdGame *game, const VdEvent *event, GError **error)
{
  switch (event->type) {
  case VD_EVENT_MAP:
    set_size(game, event);
    break;
  case VD_EVENT_DROP_MAP:
    drop_map(game);
    break;
  case VD_EVENT_MAP_IMAGE:
    set_child(&game->map_image, event->child.map_image);
    break;
  case VD_EVENT_GROUND:
  case VD_EVENT_DROP_GROUND:
    return need_map(game, error) && change_ground(game, event, error);
  case VD_EVENT_COMMANDER:
    return put_commander(game, event, error);
  case VD_EVENT_POSITION:
  case VD_EVENT_PLOT:
  case VD_EVENT_SHOWN:
    return change_piece(game, event, error);
  case VD_EVENT_STATE:
    return game->map == NULL || change_piece(game, event, error);
  case VD_EVENT_SIDE:
  case VD_EVENT_DROP_SIDE:
    drop_lost_commanders(game);
    break;
  case VD_EVENT_LINE:
    forget_lines(game, event->child.line->pieces[0], event->child.line->pieces[1]);
    g_ptr_array_add(game->lines, vd_value_ref(event->child.line));
    break;
  case VD_EVENT_SEEN:
    g_ptr_array_add(game->seen, vd_value_ref(event->child.seen));
    break;
  case VD_EVENT_WRITE_PLOT:
    g_ptr_array_add(game->plots, vd_value_ref(event->child.plot));
    break;
  case VD_EVENT_PIN:
    g_ptr_array_add(game->pins, vd_value_ref(event->child.pin));
    break;
  case VD_EVENT_PHOTO:
    g_ptr_array_add(game->photos, vd_value_ref(event->child.map_image));
    break;
  default:
    break;
  }
  return TRUE;
}
