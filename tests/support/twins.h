#pragma once

#include "game/knowledge/vd-project.h"
#include "support/play.h"

/* Two games, played alike in all that Blue sees, and at random in all that Red keeps secret. */
typedef struct {
  VdHistory *games[2];
  GRand *open;
  GRand *secret;
  int markers; /* Of each side. */
  int cards;
} Twins;

Twins *twins_new(guint32 seed);
void twins_free(Twins *twins);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Twins, twins_free)

/* Some secret doings in each game, and then one action in both. */
void twins_step(Twins *twins);

/* A new view of game 0 or 1. */
VdView *twins_view(const Twins *twins, int game, VdWho who);

/* Red's player is 1, and Blue's are 2 and 3. */
#define TWINS_RED ((VdWho){1})
#define TWINS_BLUE ((VdWho){2})
#define TWINS_BLUE_PLAYER ((VdWho){2, 2})
