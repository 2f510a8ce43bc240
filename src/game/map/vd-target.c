#include "game/map/vd-target.h"

#include "base/vd-each.h"
#include "game/map/vd-footprints.h"
#include "game/model/vd-name.h"
#include "map/vd-corners.h"

#include <math.h>

static gboolean is_on(const VdGround *ground, VdPoint point)
{
  return vd_ground_distance(ground, &(VdFootprint){point}) <= 0;
}

static gboolean is_cover(const VdRelief *relief, VdPoint point)
{
  g_autoptr(GPtrArray) grounds = vd_relief_grounds_at(relief, point);
  VD_EACH (const VdGround, ground, grounds)
    if (vd_ground_kind_conceals(ground->kind) || ground->kind == VD_GROUND_HEDGEROW ||
        ground->kind == VD_GROUND_ORCHARD)
      return TRUE;
  return FALSE;
}

VdTarget *vd_target_new_at(const VdGame *game, const VdPiece *scout, VdPoint centre)
{
  enum { ACROSS = 8, ALONG = 4 };
  const double inch = vd_game_to_tape(game, vd_distance_of(1, VD_INCHES));
  const double facing = scout != NULL && scout->pose != NULL
                            ? vd_point_bearing(vd_pose_point(scout->pose), centre)
                            : 0;
  /* It samples the smallest target, every half inch. */
  g_autoptr(VdRelief) relief = vd_game_relief_new(game);
  int open = 0;
  for (int along = 0; along < ALONG; along++) {
    const VdPoint row = vd_point_along(centre, facing, (along - 1.5) * inch / 2);
    for (int across = 0; across < ACROSS; across++)
      open += !is_cover(relief, vd_point_along(row, facing + 90, (across - 3.5) * inch / 2));
  }
  const double more = round(8.0 * open / (ACROSS * ALONG)) / 4; /* To a quarter of an inch. */

  VdTarget *target = vd_target_new();
  target->pose = vd_pose_at(centre, facing);
  target->width = vd_map_milli((4 + more) * inch);
  target->depth = vd_map_milli((2 + more) * inch);
  return target;
}

VdFootprint vd_target_footprint(const VdTarget *target)
{
  return (VdFootprint){vd_pose_point(target->pose), target->pose->facing, target->width / 1000.0,
                       target->depth / 1000.0};
}

static double size_of(const VdGround *ground)
{
  const guint count = vd_ground_count(ground);
  double twice = 0;
  for (guint i = 0; ground->width == 0 && i < count; i++) {
    const VdPoint a = vd_ground_corner(ground, i);
    const VdPoint b = vd_ground_corner(ground, (i + 1) % count);
    twice += a.x * b.y - b.x * a.y;
  }
  return fabs(twice) / 2;
}

static gboolean names_better(const VdGround *ground, const VdGround *other)
{
  const gboolean is_area = ground->kind == VD_GROUND_AREA;
  return is_area != (other->kind == VD_GROUND_AREA) ? is_area : size_of(ground) < size_of(other);
}

const VdGround *vd_game_area_at(const VdGame *game, VdPoint point)
{
  const VdGround *best = NULL;
  VD_EACH (const VdGround, ground, game->map->grounds)
    if (ground->name != NULL && ground->kind != VD_GROUND_ZONE &&
        (best == NULL || names_better(ground, best)) && is_on(ground, point))
      best = ground;
  return best;
}

const VdGround *vd_game_area_named(const VdGame *game, const char *name)
{
  if (game->map == NULL || name == NULL)
    return NULL;
  VD_EACH (const VdGround, ground, game->map->grounds)
    if (ground->name != NULL && vd_name_same(ground->name, name))
      return ground;
  return NULL;
}

const VdGround *vd_game_area_known_to(const VdGame *game, int side, const char *name)
{
  const VdGround *ground = vd_game_area_named(game, name);
  const gboolean secret =
      ground != NULL && game->options->umpire && ground->side != 0 && ground->side != side;
  return secret ? NULL : ground;
}

GArray *vd_target_list_stands(const VdGame *game, const VdTarget *target, const VdGround *area,
                              const VdPiece *element)
{
  GArray *stands = vd_element_list_stands(game, element);
  const VdFootprint box = target != NULL ? vd_target_footprint(target) : (VdFootprint){0};
  for (guint i = stands->len; i-- > 0;) {
    const VdPoint stand = g_array_index(stands, VdPoint, i);
    if (target != NULL ? !vd_footprint_contains(&box, stand) : !is_on(area, stand))
      g_array_remove_index_fast(stands, i);
  }
  return stands;
}

int vd_target_count_stands(const VdGame *game, const VdTarget *target, const VdGround *area,
                           const VdPiece *element)
{
  const int hidden = vd_piece_count_hidden(element);
  if (hidden == 0 || element->pose == NULL)
    return 0;
  g_autoptr(GArray) inside = vd_target_list_stands(game, target, area, element);
  /* Those that are placed already lie nearest to where they were shown. */
  const int placed = element->unit->stands - hidden;
  const VdFootprint shown = vd_piece_public_footprint(game, element);
  int taken = 0;
  for (guint i = 0; taken < placed && i < inside->len; i++)
    taken += vd_footprint_contains(&shown, g_array_index(inside, VdPoint, i));
  return MIN((int)inside->len - taken, hidden);
}

GPtrArray *vd_scout_list_enemies_near(const VdGame *game, const VdPiece *scout, VdPoint to,
                                      gboolean hidden)
{
  const double range = vd_game_to_tape(game, game->options->block_range) + 1e-6;
  g_autoptr(GPtrArray) pieces = vd_game_list_pieces(game, 0);
  GPtrArray *near = g_ptr_array_new();
  VD_EACH (VdPiece, piece, pieces) {
    if (piece->side == scout->side || piece->pose == NULL || scout->pose == NULL ||
        !vd_game_is_present(game, piece) ||
        (hidden ? vd_piece_count_hidden(piece) == 0 : piece->state != VD_STATE_FIGURES))
      continue;
    const VdFootprint footprint = hidden ? vd_piece_footprint(game, piece, piece->pose)
                                         : vd_piece_public_footprint(game, piece);
    if (vd_footprint_distance_to_path(&footprint, vd_pose_point(scout->pose), to) <= range)
      g_ptr_array_add(near, piece);
  }
  return near;
}
