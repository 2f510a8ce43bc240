#include "game/map/vd-going.h"

#include "base/vd-text.h"
#include "game/map/vd-footprints.h"
#include "game/map/vd-target.h"
#include "game/model/vd-name.h"
#include "map/vd-corners.h"
#include "rules/vd-terrain-rules.h"

#include <glib/gi18n.h>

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
  VD_EACH_IN (const VdCrossing, road, crossings) {
    if (road->ground->kind == VD_GROUND_ROAD && road->enter <= reached + tolerance + HAIR &&
        road->leave > reached) {
      reached = road->leave;
      any = TRUE;
    }
  }
  return any && reached + tolerance + HAIR >= stretch->leave;
}

/* Added terrain is the ground that has its name, or whose kind has. -1 if there is none. */
static int terrain_of(const VdGame *game, const VdGround *ground)
{
  const VdTable *table = game->tables->pdata[VD_TABLE_TERRAIN];
  const char *const names[] = {ground->name, vd_ground_kinds[ground->kind].code,
                               vd_ground_kinds[ground->kind].alias,
                               vd_term_label(vd_ground_kinds, ground->kind)};
  for (gsize i = 0; vd_table_count_keys(table) > VD_N_TERRAINS && i < G_N_ELEMENTS(names); i++) {
    const int key = vd_table_find_key(table, names[i], NULL);
    if (key >= VD_N_TERRAINS)
      return key;
  }
  return vd_ground_kind_terrain(ground->kind);
}

static const char *name_obstacle(const VdGame *game, const VdGround *ground, VdPoint at)
{
  const VdGround *named = ground->name != NULL ? ground : vd_game_area_at(game, at);
  return named != NULL ? named->name : NULL;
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
  VD_EACH_IN (const VdCrossing, crossing, crossings) {
    const int terrain = terrain_of(game, crossing->ground);
    const VdPoint middle = point_at(from, to, (crossing->enter + crossing->leave) / 2);
    going.levels = MAX(going.levels, vd_relief_level(relief, middle) - start);
    /* A gully costs only on entering or leaving. */
    if (terrain < 0 || (terrain == VD_TERRAIN_GULLY && crossing->enter <= HAIR &&
                        crossing->leave >= length - HAIR))
      continue;
    going.first = going.any ? going.first : middle;
    going.any = going.terrain[terrain] = TRUE;
    if (terrain == VD_TERRAIN_STEEP)
      going.levels = MAX(going.levels, crossing->ground->level);
    if (going.obstacle == NULL)
      going.obstacle = name_obstacle(game, crossing->ground, middle);
    going.track |= vd_terrain_takes_a_track(terrain);
    off_road |= vd_terrain_takes_a_track(terrain) && !is_on_road(crossings, crossing, tolerance);
  }
  going.track &= !off_road;
  /* A plain hill is open ground, unless one move climbs more than one level of it. */
  going.first = going.any ? going.first : to;
  if (going.levels > 1)
    going.any = going.terrain[VD_TERRAIN_STEEP] = TRUE;
  going.levels = going.terrain[VD_TERRAIN_STEEP] ? going.levels : 0;
  return going;
}

/* A target on nameless ground is called by its centre, and reaches at least an inch from there. */
static gboolean was_aimed_at(const VdGame *game, const VdGround *ground, const char *name)
{
  VdFootprint centre = {0};
  return vd_point_parse(name, &centre.centre, NULL) &&
         vd_ground_distance(ground, &centre) <= vd_game_to_tape(game, vd_distance_of(1, VD_INCHES));
}

gboolean vd_game_going_passes(const VdGame *game, VdPoint from, VdPoint to, const char *name)
{
  g_autoptr(VdRelief) relief = vd_game_relief_new(game);
  g_autoptr(GArray) crossings = vd_relief_crossings(relief, from, to);
  VD_EACH_IN (const VdCrossing, stretch, crossings) {
    if (terrain_of(game, stretch->ground) < 0)
      continue;
    if (was_aimed_at(game, stretch->ground, name))
      return TRUE;
    VD_EACH_IN (const VdCrossing, named, crossings)
      if (named->enter < stretch->leave && stretch->enter < named->leave &&
          named->ground->name != NULL && vd_name_same(named->ground->name, name))
        return TRUE;
  }
  return FALSE;
}

char *vd_going_describe(const VdGame *game, const VdGoing *going)
{
  const VdTable *table = game->tables->pdata[VD_TABLE_TERRAIN];
  GString *text = g_string_new(NULL);
  for (int terrain = 0; terrain < VD_MAX_TERRAINS; terrain++)
    if (going->terrain[terrain])
      vd_text_append(text, ", ",
                     terrain < VD_N_TERRAINS ? _(vd_terrains[terrain].label)
                                             : vd_table_row(table, terrain)->key);
  if (going->track)
    vd_text_append(text, ", ", _("by a track"));
  return g_string_free(text, FALSE);
}
