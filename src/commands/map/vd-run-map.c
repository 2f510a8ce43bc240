#include "base/vd-each.h"
#include "commands/map/vd-map-params.h"
#include "commands/map/vd-positions.h"
#include "game/map/vd-footprints.h"

/* The table's size, and the picture under the map. */

static gboolean read_size(const VdGame *game, const char *text, VdMap *size, GError **error)
{
  g_auto(GStrv) halves = g_regex_split_simple("[xX×*]", text, 0, 0);
  VdDistance sides[2] = {{0}};
  if (!g_utf8_validate(text, -1, NULL) || g_strv_length(halves) != 2 ||
      !vd_distance_parse(halves[1], game->options->tape, &sides[1], NULL) ||
      !vd_distance_parse(halves[0], sides[1].measure, &sides[0], NULL) ||
      sides[1].measure > VD_CENTIMETRES || sides[0].measure > VD_CENTIMETRES)
    return vd_refuse(error, _("Give the table’s width and depth by the tape, such as 72x48."));
  const double width = vd_game_to_tape(game, sides[0]);
  const double depth = vd_game_to_tape(game, sides[1]);
  if (MIN(width, depth) < 1 || MAX(width, depth) > VD_MAX_TABLE)
    return vd_fail(error, VD_ERROR_LIMIT, _("Each side of the table must be from 1 to %d."),
                   VD_MAX_TABLE);
  size->width = vd_map_milli(width);
  size->depth = vd_map_milli(depth);
  return TRUE;
}

/* A new pose on the table's edge, or NULL if that one is on the table. */
static VdPose *bring_back(const VdGame *game, const VdPose *pose)
{
  if (pose == NULL || vd_game_check_point(game, vd_pose_point(pose), NULL))
    return NULL;
  return vd_pose_at(vd_game_clamp_point(game, vd_pose_point(pose)), pose->facing);
}

static void keep_on_table(VdAct *act)
{
  g_autoptr(VdGame) game = vd_game_branch(act->game);
  VD_EACH (const VdPiece, piece, game->pieces) {
    g_autoptr(VdPose) pose = bring_back(game, piece->pose);
    if (pose != NULL)
      vd_step_position(act, piece, pose);
  }
  VD_EACH (const VdCommander, commander, game->commanders) {
    g_autoptr(VdPose) pose = bring_back(game, commander->pose);
    if (pose != NULL)
      vd_act_emit(act, VD_FACT(COMMANDER, .side = commander->side, .player = commander->player,
                               .child.pose = pose));
  }
}

static gboolean resize(VdAct *act, const char *text, GError **error)
{
  const VdMap *map = act->game->map;
  const VdMeasure tape = act->game->options->tape;
  g_autoptr(VdMap) size = vd_map_new();
  if (!read_size(act->game, text, size, error))
    return FALSE;
  if (map != NULL && map->width == size->width && map->depth == size->depth)
    return TRUE;
  vd_act_title(act,
               VD_WORDS(DID_MAP, .distance = {size->width, tape}, .limit = {size->depth, tape}));
  vd_act_emit(act, VD_FACT(MAP, .child.map = size));
  keep_on_table(act);
  return TRUE;
}

static gboolean run_map(VdAct *act, GError **error)
{
  const char *size = vd_act_text(act, "size");
  const VdMapImage *image = vd_request_find_attached(act->request, &vd_map_image_shape);
  if (vd_act_flag(act, "remove")) {
    if (size != NULL || image != NULL)
      return vd_fail(error, VD_ERROR_USAGE, _("Either change the map, or remove it."));
    vd_act_title(act, VD_WORDS(DID_DROP_MAP, ));
    if (act->game->map != NULL)
      vd_act_emit(act, VD_FACT(DROP_MAP, ));
    return TRUE;
  }

  vd_act_title(act, VD_WORDS(DID_MAP_IMAGE, ));
  if ((size != NULL && !resize(act, size, error)) || !vd_game_need_map(act->game, error))
    return FALSE;
  if ((image != NULL || vd_act_flag(act, "no-image")) &&
      !vd_value_equal(image, act->game->map_image))
    vd_act_emit(act, VD_FACT(MAP_IMAGE, .child.map_image = image));
  return TRUE;
}

/* The command line has its own `map`, which also reads a picture and lists what is there. */
const VdCommand vd_command_map = {
    "map",
    run_map,
    VD_COMMAND_INTERNAL,
    N_("Give the table’s size, and so a map"),
    VD_PARAMS(VD_MAP_PARAMS),
};
