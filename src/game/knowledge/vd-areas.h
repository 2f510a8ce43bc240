#pragma once

#include "game/model/vd-game.h"

/* The names of areas. */

/* A new array of strings: those of the `areas` option and of the map, which all sides know. */
GPtrArray *vd_areas_list_agreed(const VdGame *game);

/* The same, and then those where an element is or has been, or that were scouted. None twice. */
GPtrArray *vd_areas_list(const VdGame *game);

/* Refuses a name that is not agreed. No name, a position, or any name if none are agreed, passes.
 */
gboolean vd_areas_check(const VdGame *game, const char *name, GError **error);

/* The name as the array spells it, or NULL. */
const char *vd_areas_find(const GPtrArray *areas, const char *name);
