#pragma once

#include "game/model/vd-actor.h"
#include "game/model/vd-game.h"
#include "view/vd-map-view.h"

/*
 * New values, made from the truth; NULL if the game has no map. Until play begins, no side sees
 * where another has deployed.
 */

/* For a VdView: it has no ids. A side of 0 gives what the whole room sees. */
VdMapView *vd_game_project_map(const VdGame *game, VdWho who);

/* For the laptop and the debrief: what that actor knows, with the ids of the pieces. */
VdMapView *vd_game_map_for(const VdGame *game, VdActor actor);
