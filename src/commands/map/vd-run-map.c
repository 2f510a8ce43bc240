#include "base/vd-each.h"
#include "commands/map/vd-map-params.h"
#include "commands/map/vd-positions.h"
#include "game/map/vd-footprints.h"

/* The table's size, and the picture under the map. */

static const char DIGITS[] = "0123456789., ";

/* Tables are sold by the foot and the metre, so here a metre is not one of ground. */
static gboolean read_length(const VdGame *game, const char *text, const char *unit, double *length)
{
  static const struct {
    const char *word;
    double inches;
  } UNITS[] = {{"in", 1}, {"\"", 1}, {"ft", 12}, {"'", 12}, {"cm", 1 / 2.54}, {"m", 100 / 2.54}};
  g_autofree char *number = g_strndup(text, strspn(text, DIGITS));
  g_autofree char *word =
      g_strstrip(g_strdup(text[strlen(number)] != '\0' ? text + strlen(number) : unit));
  int milli = 0;
  if (!vd_decimal_parse(number, &milli, NULL))
    return FALSE;
  *length = milli / 1000.0;
  for (gsize i = 0; i < G_N_ELEMENTS(UNITS); i++) {
    if (g_ascii_strcasecmp(word, UNITS[i].word) == 0) {
      *length *= UNITS[i].inches * vd_game_to_tape(game, vd_distance_of(1, VD_INCHES));
      return TRUE;
    }
  }
  return word[0] == '\0';
}

/* `72x48`, `180 x 120 cm` or `6x4ft`. */
static gboolean read_size(const VdGame *game, const char *text, VdMap *size, GError **error)
{
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  g_auto(GStrv) halves = g_regex_split_simple("[xX×*]", valid, 0, 0);
  double width = 0;
  double depth = 0;
  if (g_strv_length(halves) != 2 || !read_length(game, halves[1], "", &depth) ||
      !read_length(game, halves[0], halves[1] + strspn(halves[1], DIGITS), &width))
    return vd_refuse(error, _("Give the table’s width and depth by the tape, such as 72x48."));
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
