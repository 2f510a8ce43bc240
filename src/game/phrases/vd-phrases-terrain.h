/* Terrain */
/* clang-format off */

VD_PHRASE(TERRAIN, "terrain", vd_terrains, "{term}: {+a}")
VD_PHRASE(TERRAIN_VEHICLES, "terrain-vehicles", vd_terrains, "{term}, for vehicles: {+a}")
VD_PHRASE(TERRAIN_FOOT, "terrain-foot", vd_terrains, "{term}, for foot: {+a}")
VD_PHRASE(ADDED_TERRAIN, "added-terrain", NULL, "{name}: {+a}")
VD_PHRASE(WOODS_VEHICLES, "woods-vehicles", NULL, "Woods, for vehicles (house): {+a}")
VD_PHRASE(WHEELED, "wheeled", NULL, "Wheeled (house: once a roll): {+a}")
VD_PHRASE(ROUTE, "route", NULL, "Route scouted on the turn before: {+a}")
VD_PHRASE(ROUTE_ELSEWHERE, "route-elsewhere", NULL,
          "The route through {other} was not used: the move does not name that obstacle.")
VD_PHRASE(ROUTE_TOO_NEW, "route-too-new", NULL, "The route through {other} holds only from the next turn.")
VD_PHRASE(ROUTE_TOO_OLD, "route-too-old", NULL,
          "The route through {other} is too old: it held on turn {n} only.")
VD_PHRASE(ROUTE_NOT_SHARED, "route-not-shared", NULL,
          "Only {name} may use the route through {other} (house).")
VD_PHRASE(TRACK, "track", NULL, "A known track cancels what vehicles add for woods or rough.")
VD_PHRASE(BARRED, "barred", NULL, "Vehicles without cutters cannot cross a hedgerow.")
VD_PHRASE(CROSSED_BEFORE, "crossed-before", NULL,
          "It has crossed {name} before, which betters the result.")
VD_PHRASE(SPEED_OVERRIDDEN, "speed-overridden", NULL,
          "The result of the terrain roll was set by hand.")
VD_PHRASE(MOVES_FULL, "moves-full", NULL, "{name} may make a full move.")
VD_PHRASE(MOVES_THREE_QUARTERS, "moves-three-quarters", NULL,
          "{name} may make three quarters of a move.")
VD_PHRASE(MOVES_HALF, "moves-half", NULL, "{name} may make half a move.")
VD_PHRASE(MOVES_QUARTER, "moves-quarter", NULL, "{name} may make a quarter of a move.")
VD_PHRASE(MOVES_NONE, "moves-none", NULL, "{name} cannot move.")
VD_PHRASE(MOVES_ON_FOOT, "moves-on-foot", NULL, "{name} may move {distance}.")
VD_PHRASE(SINGLE_FILE, "single-file", NULL,
          "On the track they go in single file, and fire at half strength.")
