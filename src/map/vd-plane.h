#pragma once

#include <glib.h>

/* Points, and what lies on the table. On a map they are in tape units: x east, y north (L1). */

typedef struct {
  double x;
  double y;
} VdPoint;

double vd_point_distance(VdPoint a, VdPoint b);
/* That far from a point, along a bearing in degrees clockwise from north. */
VdPoint vd_point_along(VdPoint from, double bearing, double distance);
/* From 0 up to 360. */
double vd_point_bearing(VdPoint from, VdPoint to);
/* Positive if p is left of the line from a through b: its distance from it, times that from a to b.
 */
static inline double vd_point_side(VdPoint a, VdPoint b, VdPoint p)
{
  return (b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x);
}
/* The point of the segment from a to b that is nearest to p. */
VdPoint vd_segment_nearest(VdPoint a, VdPoint b, VdPoint p);

/* The room that something takes on the table: a disc, or a rectangle turned to its facing. */
typedef struct {
  VdPoint centre;
  double facing;
  double width; /* Along its front; a disc's diameter. */
  double depth;
  gboolean round;
} VdFootprint;

/* Front left, front right, back right, back left. For a disc, those of the square round it. */
void vd_footprint_corners(const VdFootprint *footprint, VdPoint corners[4]);
gboolean vd_footprint_contains(const VdFootprint *footprint, VdPoint point);
/* L2: between the nearest edges; 0 if they touch or overlap. */
double vd_footprint_distance(const VdFootprint *a, const VdFootprint *b);
/* The same, but negative if they overlap: by how far one would have to move to come free. */
double vd_footprint_gap(const VdFootprint *a, const VdFootprint *b);
/* From its nearest edge to the straight path from one point to another. */
double vd_footprint_distance_to_path(const VdFootprint *footprint, VdPoint from, VdPoint to);

/* L6: whether a move by the tolerance could take a distance across a limit, which is "within". */
gboolean vd_gap_is_marginal(double distance, double limit, double tolerance);
