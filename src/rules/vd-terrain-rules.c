#include "rules/vd-terrain-rules.h"

enum { EVERYONE, VEHICLES, FOOT };

gboolean vd_terrain_takes_a_track(int terrain)
{
  return terrain <= VD_TERRAIN_DENSE_WOODS || terrain == VD_TERRAIN_ROUGH ||
         terrain == VD_TERRAIN_DESERT_ROUGH;
}

static void add_terrain(const VdRules *rules, const VdMove *move, int terrain, VdMoveResult *result)
{
  const VdTable *table = rules->tables[VD_TABLE_TERRAIN];
  const gboolean vehicle = move->mobility != VD_MOBILITY_FOOT;
  const gboolean on_track = move->track && vd_terrain_takes_a_track(terrain);
  const int times = terrain == VD_TERRAIN_STEEP ? MAX(move->levels - 1, 0) : 1;

  result->on_track |= on_track;
  result->everyone[terrain] = times * vd_table_int(table, terrain, EVERYONE);
  if (vehicle && terrain == VD_TERRAIN_HEDGEROW && !move->cutters)
    result->barred = TRUE;
  else if (!(vehicle && on_track))
    result->besides[terrain] = vd_table_int(table, terrain, vehicle ? VEHICLES : FOOT);
  if (move->mobility == VD_MOBILITY_WHEELED && terrain != VD_TERRAIN_STEEP)
    result->wheeled = rules->options->wheeled;
  result->modified += result->everyone[terrain] + result->besides[terrain];
}

VdMoveResult vd_move_resolve(const VdRules *rules, const VdMove *move, int die)
{
  VdMoveResult result = {.modified = die + move->one_off};
  for (int terrain = 0; terrain < VD_MAX_TERRAINS; terrain++)
    if (move->terrain[terrain])
      add_terrain(rules, move, terrain, &result);
  if (move->route)
    result.route = vd_table_int(rules->tables[VD_TABLE_QUALITY], (int)move->quality, 1);
  result.modified += result.wheeled + result.route;

  const VdTable *table = rules->tables[VD_TABLE_MOVEMENT];
  const VdDistance least_on_foot = vd_distance_of(3, VD_INCHES);
  result.pace = (VdPace)vd_table_int(table, result.modified, 0);
  result.foot = vd_table_distance(table, result.modified, 1);
  if (result.barred) {
    result.pace = VD_PACE_NONE;
  } else if (move->crossed && move->mobility != VD_MOBILITY_FOOT) {
    result.raised = result.pace > VD_PACE_HALF;
    result.pace = MIN(result.pace, VD_PACE_HALF);
  } else if (move->crossed &&
             !vd_distance_within(least_on_foot, result.foot, vd_options_scale(rules->options))) {
    result.raised = TRUE;
    result.foot = least_on_foot;
  }
  return result;
}
