#pragma once

#include "game/model/vd-game.h"

/* The terrain of T2 that a straight move crosses. */
typedef struct {
  gboolean any; /* Otherwise it is open ground, and needs no roll. */
  gboolean terrain[VD_MAX_TERRAINS];
  int levels;           /* Of a steep hill: its own, or those climbed if they are more. */
  gboolean track;       /* It keeps to a road wherever it is in woods or rough. */
  const char *obstacle; /* The first of them that has a name or lies in named ground; or NULL. */
  VdPoint first;        /* A place in the first of them. */
} VdGoing;

/* The game must have a map. */
VdGoing vd_game_going(const VdGame *game, VdPoint from, VdPoint to);
/* T4: whether any of that terrain has this name, or lies in what was scouted by it. */
gboolean vd_game_going_passes(const VdGame *game, VdPoint from, VdPoint to, const char *name);

/* A new string, such as `Woods, Gully`. */
char *vd_going_describe(const VdGame *game, const VdGoing *going);
