#pragma once

#include "map/vd-map.h"

/*
 * A map made ready for questions about heights, sight and what a path crosses. Make one, and keep
 * it while the map is the same value. It holds a reference to the map, and belongs to one thread.
 * An outline includes its edge, so nothing slips between two that touch.
 */
typedef struct VdRelief VdRelief;

/* The edge-depth of L5 is in tape units. */
VdRelief *vd_relief_new(const VdMap *map, double edge_depth);
void vd_relief_free(VdRelief *relief);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(VdRelief, vd_relief_free)
const VdMap *vd_relief_map(const VdRelief *relief);

/* L3: the level of the ground there. */
int vd_relief_level(const VdRelief *relief, VdPoint at);
/* L5: the woods or town in which a piece there is concealed, or NULL. */
const VdGround *vd_relief_cover(const VdRelief *relief, VdPoint at);
/* L6: whether a move by the tolerance could take it into such cover, or out of it. */
gboolean vd_relief_cover_is_marginal(const VdRelief *relief, VdPoint at, double tolerance);
/* A new array of the grounds at that point, borrowed, in the map's order. */
GPtrArray *vd_relief_grounds_at(const VdRelief *relief, VdPoint at);

typedef struct {
  const VdGround *ground;
  double enter; /* From the start of the path; 0 if it begins there. */
  double leave;
} VdCrossing;
/* A new array of VdCrossing: each stretch of a straight path that is on some ground, in order. */
GArray *vd_relief_crossings(const VdRelief *relief, VdPoint from, VdPoint to);

typedef struct {
  const VdGround *blocker; /* NULL if the line is clear. */
  VdPoint at;              /* A place where it blocks. */
} VdSight;
/* L3 to L5. The answer is the same from both ends. */
VdSight vd_relief_sight(const VdRelief *relief, VdPoint from, VdPoint to);
/* L6: whether moving either end by the tolerance could clear a blocked line, or block a clear one.
 * It costs some dozens of lines. */
gboolean vd_relief_sight_is_marginal(const VdRelief *relief, VdPoint from, VdPoint to,
                                     double tolerance);

/*
 * Where a piece could stand unseen from there, as a new array of polygons, each an array of
 * VdPoint. They do not overlap; fill them as one path, clipped to the table. It is for the eye:
 * bearings are right to a quarter of a degree.
 */
GPtrArray *vd_relief_dead_ground(const VdRelief *relief, VdPoint from);
