#pragma once

#include "base/vd-dice.h"
#include "game/model/vd-game.h"

/*
 * S11 and G9. A false report is the true vague report that this scout could have made, with some
 * other die, of an area that the enemy really holds. So its troop types and counts are as common
 * among lies as among true reports. A held area is called empty so often that the same holds for
 * “empty”, if scouts look into all named areas alike.
 * Where the scout laid a target on the map, it is the report of such a target, laid elsewhere.
 *
 * The story always differs from the truth. So two reports on one area may disagree, and then the
 * player knows that one of them is false: the rule means that, and no draft can hide it. But two
 * false ones must agree as two true ones do, or agreement would prove both. So the area picks the
 * story, and the scout's `dice` only blur its counts.
 *
 * `story` receives the stands of each troop type, which are all 0 for “empty”.
 */
void vd_false_story(const VdGame *game, const VdScouting *scouting, VdDice *dice,
                    int story[VD_N_ARMS]);
