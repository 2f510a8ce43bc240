#include "base/vd-each.h"
#include "commands/map/vd-map-params.h"
#include "commands/map/vd-positions.h"
#include "game/map/vd-footprints.h"

/* L1: where pieces and commanders stand. The request has a part for each. */

VdPose *vd_act_read_pose(const VdAct *act, const VdPose *now, GError **error)
{
  const VdArgument *at = vd_act_get(act, "at");
  if (at == NULL && (now == NULL || !vd_act_has(act, "facing"))) {
    vd_fail(error, VD_ERROR_USAGE, _("Give the position, such as 30,22."));
    return NULL;
  }
  if (at != NULL && !vd_game_check_point(act->game, at->point, error))
    return NULL;
  return vd_pose_at(at != NULL ? at->point : vd_pose_point(now),
                    vd_act_int(act, "facing", now != NULL ? now->facing : 0));
}

static gboolean position_commander(VdAct *act, VdWho who, GError **error)
{
  if (who.side == 0)
    return vd_fail(error, VD_ERROR_USAGE, _("Name a piece, or the side or player in command."));
  const VdPose *now = vd_game_commander_pose(act->game, who);
  const gboolean off = vd_act_flag(act, "off");
  g_autoptr(VdPose) pose = off ? NULL : vd_act_read_pose(act, now, error);
  if (pose == NULL && !off)
    return FALSE;
  const char *name = vd_who_name(act->game, who);
  vd_act_title(act, VD_WORDS(DID_POSITION, .name = name));
  if (vd_value_equal(pose, now))
    return TRUE;
  vd_act_emit(act, VD_FACT(COMMANDER, .side = who.side, .player = who.player, .child.pose = pose));
  vd_act_note(act, NULL,
              off ? VD_WORDS(OFF_MAP, .name = name)
                  : VD_WORDS(STANDS_AT, .name = name, .n = pose->facing,
                             .text = vd_act_spell_point(act, vd_pose_point(pose))));
  return TRUE;
}

static void mark_old(VdAct *act, const VdPiece *piece)
{
  if (piece->pose == NULL || piece->old)
    return;
  vd_act_note(act, piece, VD_WORDS(NOT_FOUND, .name = vd_act_secret(act, piece)));
  vd_act_emit(act, VD_FACT(POSITION, .piece = piece->id, .child.pose = piece->pose, .old = TRUE));
}

static gboolean position_piece(VdAct *act, const VdPiece *piece, GError **error)
{
  if (vd_act_has(act, "commander"))
    return vd_fail(error, VD_ERROR_USAGE, _("Name a piece or a commander, and not both."));
  if (piece->state == VD_STATE_REMOVED)
    return vd_refuse(error, _("The piece %s has been removed."), vd_act_public(act, piece));
  vd_act_title(act, VD_WORDS(DID_POSITION, .name = vd_act_secret(act, piece)));
  if (vd_act_flag(act, "old")) {
    mark_old(act, piece);
    return TRUE;
  }
  const gboolean off = vd_act_flag(act, "off");
  g_autoptr(VdPose) pose = off ? NULL : vd_act_read_pose(act, piece->pose, error);
  if (pose == NULL && !off)
    return FALSE;
  vd_step_position(act, piece, pose);
  return TRUE;
}

/* The setup keeps no history, so a photograph of the deployment is not kept. */
static void keep_photo(VdAct *act, const VdMapImage *given)
{
  g_autoptr(VdMapImage) photo = vd_value_branch(&vd_map_image_shape, given);
  photo->turn = act->game->turn;
  vd_act_title(act, VD_WORDS(DID_PHOTO, ));
  if (act->game->playing && photo->lines->len > 0)
    vd_act_emit(act, VD_FACT(PHOTO, .child.map_image = photo));
}

static gboolean run_position(VdAct *act, GError **error)
{
  const VdMapImage *photo = vd_request_find_attached(act->request, &vd_map_image_shape);
  const GPtrArray *parts = act->request->parts;
  if (!vd_game_need_map(act->game, error))
    return FALSE;
  g_autoptr(VdGame) before = vd_game_branch(act->game);
  const gboolean only_photo = photo != NULL && ((const GPtrArray *)parts->pdata[0])->len == 0;
  for (gboolean more = !only_photo; more; more = vd_act_next_part(act)) {
    const VdPiece *piece = vd_act_piece(act, "piece");
    if (piece != NULL ? !position_piece(act, piece, error)
                      : !position_commander(act, vd_act_who(act, "commander"), error))
      return FALSE;
  }
  if (parts->len > 1)
    vd_act_title(act, VD_WORDS(DID_POSITIONS, .n = (int)parts->len));
  /* A photograph may follow any number of moves. */
  if (photo == NULL || parts->len == 1)
    vd_step_count_moves_since(act, before);
  if (photo != NULL)
    keep_photo(act, photo);
  return vd_step_check_positions(act, error);
}

const VdCommand vd_command_position = {
    "position",
    run_position,
    VD_COMMAND_ON_MAP,
    N_("Put a piece or a commander on the map, or move it"),
    VD_PARAMS({"piece", VD_PARAM_POSITIONAL | VD_PARAM_BARE | VD_SEVERAL, "PIECE",
               N_("SIDE:NUMBER or SIDE:NAME"), VD_ARG_PIECE, .label = N_("Piece")},
              VD_POSE_PARAMS,
              {"commander", 0, "WHO", N_("A side’s or a player’s commander, instead of a piece"),
               VD_ARG_AUDIENCE,
               VD_ASKED(N_("Or the commander of"), "commander", N_("the commander of %s"))},
              VD_SWITCH("off", N_("Take it off the map"),
                        VD_ASKED(N_("Off the map"), "off", N_("off the map"))),
              VD_SWITCH("old", N_("It was not found, and may have moved"), )),
    VD_VERBS({"position", NULL, N_("Position"), "r7 to 30,22"}),
};
