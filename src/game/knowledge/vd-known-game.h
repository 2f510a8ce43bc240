#pragma once

#include "game/model/vd-actor.h"
#include "game/model/vd-game.h"

/*
 * A new reference to the game as the actor knows it; for the umpire, the game itself. Names are
 * looked up and commands are tried on it, so that no reading and no refusal depends on a secret.
 *
 * It is built up from nothing, so what is added to the model stays out until it is named here.
 * Another's piece is there only if it can be seen, is marked `masked`, and passes for real.
 */
VdGame *vd_game_as_known_to(const VdGame *game, VdActor actor);
