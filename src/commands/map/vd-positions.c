#include "commands/map/vd-positions.h"

#include "base/vd-each.h"
#include "commands/handlers/vd-run-element.h"
#include "commands/handlers/vd-run-markers.h"
#include "game/map/vd-batches.h"
#include "game/map/vd-footprints.h"
#include "game/map/vd-going.h"
#include "game/map/vd-target.h"
#include "map/vd-corners.h"

#include <glib/gi18n.h>
#include <math.h>

const char *vd_act_spell_point(VdAct *act, VdPoint point)
{
  return vd_act_keep(act, vd_point_to_code(point));
}

static gboolean stands_on(const VdPiece *piece, const VdGround *ground)
{
  return vd_ground_distance(ground, &(VdFootprint){vd_pose_point(piece->pose)}) <= 0;
}

/* A name that the map does not have is the umpire's own, and stays until there is a better. */
static const char *find_area(const VdGame *game, const VdPiece *element, const char *gone)
{
  const char *listed = element->unit->area;
  const VdGround *own = vd_game_area_known_to(game, element->side, listed);
  if (own != NULL && stands_on(element, own))
    return listed;
  const VdGround *here = vd_game_area_at(game, vd_pose_point(element->pose));
  if (here != NULL)
    return here->name;
  return own != NULL || (gone != NULL && vd_text_same(listed, gone)) ? NULL : listed;
}

static void list_in_area(VdAct *act, const VdPiece *piece, const char *gone, gboolean moved)
{
  const VdUnit *unit = piece->unit;
  if (unit->kind != VD_KIND_HIDDEN || piece->pose == NULL)
    return;
  const char *area = find_area(act->game, piece, gone);
  const gboolean leaves = moved && (unit->dug_in || unit->camouflaged);
  if (leaves)
    vd_act_note(act, piece, VD_WORDS(LEAVES_POSITION, .name = unit->name));
  if (leaves || g_strcmp0(area, unit->area) != 0)
    vd_act_emit(act, VD_FACT(RELOCATE, .piece = piece->id, .text = area, .moved = moved));
}

void vd_step_list_in_areas(VdAct *act, const char *gone)
{
  VD_EACH (const VdPiece, piece, act->game->pieces)
    list_in_area(act, piece, gone, FALSE);
}

void vd_step_drop_plot(VdAct *act, const VdPiece *piece)
{
  const VdPlot *plot = vd_piece_plot(act->game, piece);
  if (plot != NULL)
    vd_act_emit(act, VD_FACT(PLOT, .piece = piece->id, .id = plot->id));
}

void vd_step_drop_strange_plots(VdAct *act, const VdGame *before)
{
  VD_EACH (const VdPlot, plot, before->plots)
    if (plot->piece > before->last_piece && vd_game_piece(act->game, plot->piece) != NULL)
      vd_act_emit(act, VD_FACT(PLOT, .piece = plot->piece, .id = plot->id));
}

/* Turn 0 is deployment, and a nudge within the tolerance only corrects the map. */
static gboolean is_a_move(const VdGame *game, const VdPiece *piece, const VdPose *pose)
{
  return game->turn > 0 && vd_game_is_present(game, piece) && piece->pose != NULL && pose != NULL &&
         vd_point_distance(vd_pose_point(piece->pose), vd_pose_point(pose)) >
             vd_game_to_tape(game, game->options->map_tolerance);
}

static void put_piece(VdAct *act, const VdPiece *piece, const VdPose *pose)
{
  const VdGame *game = act->game;
  g_autoptr(VdPiece) before = vd_piece_ref(vd_act_fresh(act, piece));
  vd_step_drop_plot(act, before);
  if (vd_value_equal(before->pose, pose) && !before->old)
    return;
  vd_act_emit(act, VD_FACT(POSITION, .piece = before->id, .child.pose = pose));
  const char *name = vd_act_secret(act, before);
  if (pose == NULL) {
    vd_act_note(act, before, VD_WORDS(OFF_MAP, .name = name));
    return;
  }

  const VdPoint to = vd_pose_point(pose);
  const double length =
      before->pose != NULL ? vd_point_distance(vd_pose_point(before->pose), to) : 0;
  const VdDistance distance = vd_game_from_tape(game, length);
  vd_act_note(act, before,
              &(VdPhrase){length > 0 ? VD_PHRASE_MOVED_TO : VD_PHRASE_STANDS_AT, name,
                          .text = vd_act_spell_point(act, to), .n = pose->facing,
                          .distance = distance});

  const double tolerance = vd_game_to_tape(game, game->options->map_tolerance);
  const gboolean moved = is_a_move(game, before, pose);
  const VdDistance most = game->options->marker_move;
  if (moved && before->unit->kind == VD_KIND_MARKER && before->state != VD_STATE_FIGURES &&
      length > vd_game_to_tape(game, most) + tolerance)
    vd_act_warn(act, before->side,
                VD_WORDS(MOVED_TOO_FAR, .name = vd_act_public(act, before), .distance = distance,
                         .limit = most));
  list_in_area(act, vd_act_fresh(act, before), NULL, moved);
}

/* S1, T1. It only warns, since the umpire may be putting the map right. */
void vd_step_position(VdAct *act, const VdPiece *piece, const VdPose *pose)
{
  g_autoptr(VdPiece) before = vd_piece_ref(vd_act_fresh(act, piece));
  put_piece(act, before, pose);
  if (before->unit->kind != VD_KIND_HIDDEN || !is_a_move(act->game, before, pose))
    return;
  if (vd_element_has_scouted(act->game, before))
    vd_act_warn(act, before->side, VD_WORDS(MOVED_AFTER_SCOUTING, .name = before->unit->name));
  if (vd_game_going(act->game, vd_pose_point(before->pose), vd_pose_point(pose)).any)
    vd_act_warn(act, before->side, VD_WORDS(MOVED_WITHOUT_ROLL, .name = before->unit->name));
}

/* A position that is marked old is of an unknown turn. */
void vd_step_count_moves_since(VdAct *act, const VdGame *before)
{
  g_autoptr(GPtrArray) markers = vd_value_list_new();
  /* The order decides which of them are warned of, and the roster's would tell which are real. */
  g_autoptr(GPtrArray) pieces = vd_game_list_as_on_table(before, 0);
  VD_EACH (const VdPiece, was, pieces)
    if (was->unit->kind == VD_KIND_MARKER && was->state != VD_STATE_FIGURES && !was->old &&
        is_a_move(before, was, vd_act_fresh(act, was)->pose))
      g_ptr_array_add(markers, vd_piece_ref(was));
  vd_step_use_moves(act, markers);
  /* A move by arrow keys comes an inch at a time, and is still one move. */
  const double tap = vd_game_to_tape(before, (VdDistance){1010, VD_INCHES});
  for (guint i = markers->len; i-- > 0;) {
    const VdPiece *was = markers->pdata[i];
    if (vd_point_distance(vd_pose_point(was->pose), vd_pose_point(vd_act_fresh(act, was)->pose)) <
        tap)
      g_ptr_array_remove_index(markers, i);
  }
  vd_step_warn_of_moves(act, markers);
}

void vd_step_march(VdAct *act, const VdPiece *piece, VdPoint to)
{
  const VdPose *from = vd_act_fresh(act, piece)->pose;
  double facing = from != NULL ? from->facing : 0;
  if (from != NULL && vd_point_distance(vd_pose_point(from), to) > 0)
    facing = vd_point_bearing(vd_pose_point(from), to);
  g_autoptr(VdPose) pose = vd_pose_at(vd_game_clamp_point(act->game, to), facing);
  put_piece(act, piece, pose);
}

gboolean vd_step_check_positions(const VdAct *act, GError **error)
{
  int count = 0;
  VD_EACH (const VdPiece, piece, act->game->pieces)
    count += piece->pose != NULL;
  return count <= VD_MAX_ON_MAP ||
         vd_fail(error, VD_ERROR_LIMIT, _("A map holds at most %d pieces."), VD_MAX_ON_MAP);
}

static void shift(VdAct *act, const VdPiece *piece, VdPoint to, int facing)
{
  g_autoptr(VdPose) pose = vd_pose_at(vd_game_clamp_point(act->game, to), facing);
  if (!vd_value_equal(pose, piece->pose))
    vd_act_emit(act, VD_FACT(POSITION, .piece = piece->id, .child.pose = pose));
}

void vd_step_enter_area(VdAct *act, const VdPiece *piece, const char *area)
{
  const VdGround *ground = vd_game_area_known_to(act->game, piece->side, area);
  piece = vd_act_fresh(act, piece);
  if (ground == NULL)
    return;
  VdPoint to = vd_ground_middle(ground);
  if (piece->pose == NULL) {
    shift(act, piece, to, 0);
    return;
  }
  /* It is the stands on show that go to the middle. Off it, they would point to the rest. */
  const VdPoint shown = vd_piece_public_footprint(act->game, piece).centre;
  const VdPoint centre = vd_pose_point(piece->pose);
  to = (VdPoint){to.x + centre.x - shown.x, to.y + centre.y - shown.y};
  if (vd_ground_distance(ground, &(VdFootprint){shown}) > 0)
    shift(act, piece, to, piece->pose->facing);
}

void vd_step_keep_front(VdAct *act, const VdPiece *card)
{
  if (act->game->map == NULL || card->pose == NULL || card->counter)
    return;
  const VdPiece *figures = vd_act_fresh(act, card);
  const VdFootprint was = vd_piece_footprint(act->game, card, card->pose);
  const double forward = (was.depth - vd_piece_footprint(act->game, figures, NULL).depth) / 2;
  shift(act, figures, vd_point_along(was.centre, was.facing, forward), card->pose->facing);
}

void vd_step_put_beside(VdAct *act, const VdPiece *piece, const VdPiece *neighbour)
{
  if (act->game->map == NULL || neighbour->pose == NULL)
    return;
  const VdFootprint taken = vd_piece_footprint(act->game, neighbour, neighbour->pose);
  const double aside = (taken.width + vd_piece_footprint(act->game, piece, NULL).width) / 2;
  VdPoint place = vd_point_along(taken.centre, taken.facing + 90, aside);
  if (!vd_game_check_point(act->game, place, NULL))
    place = vd_point_along(taken.centre, taken.facing - 90, aside);
  shift(act, piece, place, neighbour->pose->facing);
}

void vd_step_settle_line(VdAct *act, VdLine line, const VdDistance *distance)
{
  const VdGame *game = act->game;
  VdFootprint ends[2];
  for (int end = 0; end < 2; end++) {
    const VdPiece *piece = vd_game_piece(game, line.pieces[end]);
    if (game->map == NULL || piece == NULL || piece->pose == NULL)
      return;
    ends[end] = vd_piece_public_footprint(game, piece);
  }
  line.distance = distance != NULL
                      ? *distance
                      : vd_game_from_tape(game, vd_footprint_distance(&ends[0], &ends[1]));
  g_autoptr(VdLine) kept = vd_value_branch(&vd_line_shape, &line);
  vd_act_emit(act, VD_FACT(LINE, .child.line = kept));
}

static int scaled(int length, double factor)
{
  return (int)lround(length * factor);
}

static VdPose *scale_pose(const VdPose *pose, double factor)
{
  return vd_value_branch(&vd_pose_shape,
                         &(VdPose){scaled(pose->x, factor), scaled(pose->y, factor), pose->facing});
}

gboolean vd_step_convert_map(VdAct *act, VdMeasure tape, GError **error)
{
  if (act->game->map == NULL || tape == act->game->options->tape)
    return TRUE;
  if (act->game->playing)
    return vd_refuse(error, _("The map is measured with this tape, so it cannot change once play "
                              "has begun. A distance can always be typed with its own unit."));
  g_autoptr(VdGame) game = vd_game_branch(act->game);
  const double factor =
      vd_distance_in((VdDistance){1000, game->options->tape}, tape, vd_game_scale(game));
  g_autoptr(VdMap) size = vd_map_new();
  size->width = scaled(game->map->width, factor);
  size->depth = scaled(game->map->depth, factor);
  vd_act_emit(act, VD_FACT(MAP, .child.map = size));
  VD_EACH (const VdGround, old, game->map->grounds) {
    g_autoptr(VdGround) ground = vd_ground_copy(old);
    ground->width = scaled(old->width, factor);
    for (guint i = 0; i < ground->corners->len; i++)
      g_array_index(ground->corners, int, i) = scaled(g_array_index(old->corners, int, i), factor);
    vd_act_emit(act, VD_FACT(GROUND, .child.ground = ground));
  }
  VD_EACH (const VdPiece, piece, game->pieces) {
    g_autoptr(VdPose) pose = piece->pose != NULL ? scale_pose(piece->pose, factor) : NULL;
    g_autoptr(VdPlot) plot = vd_piece_plot(game, piece) != NULL ? vd_plot_new() : NULL;
    if (pose != NULL)
      vd_act_emit(act,
                  VD_FACT(POSITION, .piece = piece->id, .child.pose = pose, .old = piece->old));
    if (plot != NULL) {
      plot->pose = scale_pose(vd_piece_plot(game, piece)->pose, factor);
      vd_act_emit(act, VD_FACT(PLOT, .piece = piece->id, .child.plot = plot));
    }
  }
  VD_EACH (const VdCommander, commander, game->commanders) {
    g_autoptr(VdPose) pose = scale_pose(commander->pose, factor);
    vd_act_emit(act, VD_FACT(COMMANDER, .side = commander->side, .player = commander->player,
                             .child.pose = pose));
  }
  return TRUE;
}
