#include "gui/map/vd-tokens.h"

#include "base/vd-each.h"
#include "game/model/vd-lookup.h"

#include <glib/gi18n.h>

/* Sides and players are numbered apart, so sides take the even numbers and players the odd. */
int vd_token_of_commander(VdWho who)
{
  return who.player != 0 ? 1 - 2 * who.player : -2 * who.side;
}

static VdWho to_commander(const VdGame *game, int token)
{
  if (token % 2 == 0)
    return (VdWho){-token / 2, 0};
  const int player = (1 - token) / 2;
  return (VdWho){vd_game_side_of_player(game, player)->id, player};
}

static int commander_token(const VdMapView *view, const VdMapCommander *commander)
{
  const VdMapSide *side = view->sides->pdata[commander->side];
  return vd_token_of_commander((VdWho){side->id, commander->player});
}

GArray *vd_tokens_list(const VdMapView *view)
{
  GArray *tokens = g_array_new(FALSE, FALSE, sizeof(int));
  VD_EACH (const VdMapPiece, piece, view->pieces)
    if (piece->pose != NULL && piece->id != 0)
      g_array_append_val(tokens, piece->id);
  VD_EACH (const VdMapCommander, commander, view->commanders) {
    const int token = commander_token(view, commander);
    g_array_append_val(tokens, token);
  }
  return tokens;
}

/* Its place in the view's list of pieces or of commanders; NULL if it has none. */
static gpointer *find(const VdMapView *view, int token)
{
  for (guint i = 0; token > 0 && i < view->pieces->len; i++)
    if (((const VdMapPiece *)view->pieces->pdata[i])->id == token)
      return &view->pieces->pdata[i];
  for (guint i = 0; token < 0 && i < view->commanders->len; i++)
    if (commander_token(view, view->commanders->pdata[i]) == token)
      return &view->commanders->pdata[i];
  return NULL;
}

const VdMapPiece *vd_token_piece(const VdMapView *view, int token)
{
  gpointer *place = token > 0 ? find(view, token) : NULL;
  return place != NULL ? *place : NULL;
}

const VdPose *vd_token_pose(const VdMapView *view, int token)
{
  gpointer *place = find(view, token);
  if (place == NULL)
    return NULL;
  return token > 0 ? ((const VdMapPiece *)*place)->pose : ((const VdMapCommander *)*place)->pose;
}

VdFootprint vd_token_footprint(const VdMapView *view, int token)
{
  const VdMapPiece *piece = vd_token_piece(view, token);
  if (piece != NULL)
    return vd_map_piece_footprint(piece, piece->pose);
  return (VdFootprint){vd_pose_point(vd_token_pose(view, token)), .round = TRUE};
}

void vd_token_set_pose(VdMapView *view, int token, VdPose *pose)
{
  gpointer *place = find(view, token);
  *place = vd_value_unshare(*place);
  VdPose **field = token > 0 ? &((VdMapPiece *)*place)->pose : &((VdMapCommander *)*place)->pose;
  vd_pose_unref(*field);
  *field = pose;
}

gboolean vd_token_exists(const VdGame *game, int token)
{
  if (token > 0)
    return vd_game_piece(game, token) != NULL;
  return token % 2 == 0 ? vd_game_side(game, -token / 2) != NULL
                        : vd_game_player(game, (1 - token) / 2) != NULL;
}

char *vd_token_name(const VdGame *game, int token)
{
  if (token < 0)
    return g_strdup_printf(_("Commander: %s"), vd_who_name(game, to_commander(game, token)));
  const VdPiece *piece = vd_game_piece(game, token);
  return piece != NULL ? vd_game_secret_name(game, piece) : g_strdup("");
}

void vd_token_add_position(VdRequest *request, const VdGame *game, int token, const VdPose *pose)
{
  vd_request_open_part(request);
  if (token > 0) {
    vd_request_add_id(request, "piece", token);
  } else {
    g_autoptr(VdArgument) commander = vd_argument_new(vd_param_find(request->params, "commander"));
    commander->who = to_commander(game, token);
    vd_request_add_argument(request, commander);
  }
  if (pose == NULL) {
    vd_request_add_flag(request, "off", TRUE);
    return;
  }
  vd_request_add_point(request, "at", vd_pose_point(pose));
  vd_request_add_int(request, "facing", pose->facing);
}

char *vd_map_point_to_code(VdPoint point)
{
  g_autofree char *east = vd_decimal_to_code(vd_map_milli(point.x));
  g_autofree char *north = vd_decimal_to_code(vd_map_milli(point.y));
  return g_strjoin(",", east, north, NULL);
}

void vd_request_open_part(VdRequest *request)
{
  if (((const GPtrArray *)request->parts->pdata[request->parts->len - 1])->len > 0)
    vd_request_begin_part(request);
}
