#pragma once

#include "map/vd-map.h"

/* Work on outlines, by GEOS. Arrays of points hold VdPoint, in tape units. */

/* Reads `X,Y`. With decimal commas it is `30,5;22`. */
gboolean vd_point_parse(const char *text, VdPoint *out, GError **error);
/* New strings, to a tenth. The code is `30.5, 22` in every locale, and may name a place. */
char *vd_point_to_code(VdPoint point);
/* For people. With decimal commas it is `30,5; 22`. */
char *vd_point_format(VdPoint point);
/* The same for a name that is such a code, or ends with one in brackets. Any other is copied. */
char *vd_place_format(const char *name);
/* Reads `X,Y X,Y X,Y` into a new array. The error names the corner. */
GArray *vd_points_parse(const char *text, GError **error);

/*
 * Gives the ground these corners; its width, set beforehand, says whether they are a line.
 * Repeated corners are dropped. An outline that crosses itself is mended if that cuts off only
 * small loops, as where a hand overshot; otherwise it is refused, with the place.
 */
gboolean vd_ground_set_corners(VdGround *ground, const GArray *points, GError **error);

/* A new array with fewer points, none of the old further than the tolerance from its line. */
GArray *vd_points_simplify(const GArray *points, double tolerance);

/* The edges of what it covers, as a new array of closed rings, each an array of points with the
 * first repeated. A line has its width, and a hole where it runs round something. */
GPtrArray *vd_ground_rings(const VdGround *ground);
/* A point well inside an outline, or half way along a line: for its name, or a report's pin. */
VdPoint vd_ground_middle(const VdGround *ground);
/* From the nearest edge; 0 if it is on that ground. A footprint with no size is a point. */
double vd_ground_distance(const VdGround *ground, const VdFootprint *footprint);
