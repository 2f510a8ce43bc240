#include "game/map/vd-going.h"

#include "game/map/vd-footprints.h"

static const double HAIR = 1e-6;

static VdPoint point_at(VdPoint from, VdPoint to, double distance)
{
  return vd_point_along(from, vd_point_bearing(from, to), distance);
}

/* Whether roads cover that stretch, but for gaps as short as the tolerance. */
static gboolean is_on_road(const GArray *crossings, const VdCrossing *stretch, double tolerance)
{
  double reached = stretch->enter;
  gboolean any = FALSE;
  for (guint i = 0; i < crossings->len; i++) {
    const VdCrossing *road = &g_array_index(crossings, VdCrossing, i);
    if (road->ground->kind == VD_GROUND_ROAD && road->enter <= reached + tolerance + HAIR &&
        road->leave > reached) {
      reached = road->leave;
      any = TRUE;
    }
  }
  return any && reached + tolerance + HAIR >= stretch->leave;
}

/* T3 */
static gboolean takes_a_track(int terrain)
{
  return terrain <= VD_TERRAIN_DENSE_WOODS || terrain == VD_TERRAIN_ROUGH ||
         terrain == VD_TERRAIN_DESERT_ROUGH;
}

VdGoing vd_game_going(const VdGame *game, VdPoint from, VdPoint to)
{
  g_autoptr(VdRelief) relief = vd_game_relief_new(game);
  g_autoptr(GArray) crossings = vd_relief_crossings(relief, from, to);
  const double length = vd_point_distance(from, to);
  const double tolerance = vd_game_to_tape(game, game->options->map_tolerance);
  const int start = vd_relief_level(relief, from);
  VdGoing going = {0};
  gboolean off_road = FALSE;
  for (guint i = 0; i < crossings->len; i++) {
    const VdCrossing *crossing = &g_array_index(crossings, VdCrossing, i);
    const VdGroundKind kind = crossing->ground->kind;
    const int terrain = kind == VD_GROUND_HILL ? -1 : vd_ground_kind_terrain(kind);
    const VdPoint middle = point_at(from, to, (crossing->enter + crossing->leave) / 2);
    going.levels = MAX(going.levels, vd_relief_level(relief, middle) - start);
    /* A gully costs only on entering or leaving. */
    if (terrain < 0 || (terrain == VD_TERRAIN_GULLY && crossing->enter <= HAIR &&
                        crossing->leave >= length - HAIR))
      continue;
    going.any = going.terrain[terrain] = TRUE;
    if (terrain == VD_TERRAIN_STEEP)
      going.levels = MAX(going.levels, crossing->ground->level);
    going.obstacle = going.obstacle != NULL ? going.obstacle : crossing->ground->name;
    going.track |= takes_a_track(terrain);
    off_road |= takes_a_track(terrain) && !is_on_road(crossings, crossing, tolerance);
  }
  going.track &= !off_road;
  /* A plain hill is open ground, unless one move climbs more than one level of it. */
  if (going.levels > 1)
    going.any = going.terrain[VD_TERRAIN_STEEP] = TRUE;
  going.levels = going.terrain[VD_TERRAIN_STEEP] ? going.levels : 0;
  return going;
}
