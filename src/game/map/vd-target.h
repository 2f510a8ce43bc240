#pragma once

#include "game/model/vd-game.h"

/* Scouting on the map: S2 to S4. The game must have a map. */

/*
 * A new target with its centre there. It is 4 by 2 in if that is all in cover, 6 by 4 if none is,
 * and otherwise in proportion. Its wide side is towards the scout, if that has a position.
 */
VdTarget *vd_target_new_at(const VdGame *game, const VdPiece *scout, VdPoint centre);
VdFootprint vd_target_footprint(const VdTarget *target);

/* The ground whose name an element there would be listed under: an area before other ground, and
 * then the smallest. NULL if none there has a name. */
const VdGround *vd_game_area_at(const VdGame *game, VdPoint point);
/* The ground of that name; NULL if there is none, or no map. */
const VdGround *vd_game_area_named(const VdGame *game, const char *name);
/* The same, but never another side's deployment zone, which would show by a pin or a move. */
const VdGround *vd_game_area_known_to(const VdGame *game, int side, const char *name);

/* A new array of VdPoint: the element's stands that are in the target or, with none, on that
 * ground. The element must have a pose. */
GArray *vd_target_list_stands(const VdGame *game, const VdTarget *target, const VdGround *area,
                              const VdPiece *element);
/* How many of those are still hidden. */
int vd_target_count_stands(const VdGame *game, const VdTarget *target, const VdGround *area,
                           const VdPiece *element);

/*
 * S3: a new array of the enemies, borrowed, within the blocking range of the straight path from the
 * scout to that point: either the hidden ones, which is a secret, or those that are known.
 */
GPtrArray *vd_scout_list_enemies_near(const VdGame *game, const VdPiece *scout, VdPoint to,
                                      gboolean hidden);
