#pragma once

#include "game/model/vd-actor.h"
#include "game/model/vd-game.h"
#include "view/vd-map-view.h"

/*
 * New values, made from the truth; NULL if the game has no map. Until play begins, no side sees
 * where another has deployed.
 */

/*
 * A side's deployment zone is its secret, and the traced picture is the umpire's: a plan from a
 * book shows both armies. Without an umpire the sides draw the map together, and see all of it.
 * The first is a new reference; the second is borrowed, and may be NULL.
 */
VdMap *vd_game_ground_for(const VdGame *game, VdActor actor);
VdMapImage *vd_game_traced_image_for(const VdGame *game, VdActor actor);

/* For a VdView: it has no ids. A side of 0 gives what the whole room sees. */
VdMapView *vd_game_project_map(const VdGame *game, VdWho who);

/* For the laptop and the debrief: what that actor knows, with the ids of the pieces. */
VdMapView *vd_game_map_for(const VdGame *game, VdActor actor);
