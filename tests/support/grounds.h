#pragma once

#include "map/vd-corners.h"
#include "map/vd-relief.h"

/* Maps for tests of geometry, on a table of 72 x 48. */

VdMap *grounds_table_new(void);
/* Adds a ground with those corners, `X,Y X,Y X,Y`, and returns it. A width makes it a line. */
const VdGround *grounds_add(VdMap *map, VdGroundKind kind, int level, double width,
                            const char *corners);
/* Adds a hill, woods, a town or a hedgerow: a ragged star round that point. With a grid above 0,
 * its corners are on multiples of it, so that lines graze them and outlines touch. */
void grounds_add_random(VdMap *map, GRand *random, VdPoint centre, double radius, int corners,
                        double grid);
VdPoint grounds_random_point(GRand *random, double grid);
