#include "map/vd-plane.h"

#include <math.h>

static const double RADIANS = G_PI / 180;

double vd_point_distance(VdPoint a, VdPoint b)
{
  return sqrt((b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y));
}

VdPoint vd_point_along(VdPoint from, double bearing, double distance)
{
  return (VdPoint){from.x + distance * sin(bearing * RADIANS),
                   from.y + distance * cos(bearing * RADIANS)};
}

double vd_point_bearing(VdPoint from, VdPoint to)
{
  return fmod(atan2(to.x - from.x, to.y - from.y) / RADIANS + 360, 360);
}

VdPoint vd_segment_nearest(VdPoint a, VdPoint b, VdPoint p)
{
  const VdPoint run = {b.x - a.x, b.y - a.y};
  const double square = run.x * run.x + run.y * run.y;
  const double share = square > 0 ? ((p.x - a.x) * run.x + (p.y - a.y) * run.y) / square : 0;
  return (VdPoint){a.x + run.x * CLAMP(share, 0, 1), a.y + run.y * CLAMP(share, 0, 1)};
}

/* A rectangle with a margin round it. A disc is all margin, and a path has no width. */
typedef struct {
  VdPoint centre;
  VdPoint ahead; /* Of length 1. */
  double half_width;
  double half_depth;
  double margin;
} Box;

static Box box_of(const VdFootprint *footprint)
{
  const VdPoint ahead = vd_point_along((VdPoint){0, 0}, footprint->facing, 1);
  if (footprint->round)
    return (Box){footprint->centre, ahead, 0, 0, footprint->width / 2};
  return (Box){footprint->centre, ahead, footprint->width / 2, footprint->depth / 2, 0};
}

static VdPoint box_corner(const Box *box, int corner)
{
  const double right = corner == 1 || corner == 2 ? box->half_width : -box->half_width;
  const double forward = corner < 2 ? box->half_depth : -box->half_depth;
  return (VdPoint){box->centre.x + right * box->ahead.y + forward * box->ahead.x,
                   box->centre.y - right * box->ahead.x + forward * box->ahead.y};
}

/* With x to the box's right and y ahead of it. */
static VdPoint seen_from(const Box *box, VdPoint point)
{
  const VdPoint off = {point.x - box->centre.x, point.y - box->centre.y};
  return (VdPoint){off.x * box->ahead.y - off.y * box->ahead.x,
                   off.x * box->ahead.x + off.y * box->ahead.y};
}

/* Lowers *nearest to the other's nearest corner. Returns how far apart they are along the box's
 * own two axes: if that is positive for neither box, they overlap. */
static double compare(const Box *box, const Box *other, double *nearest)
{
  VdPoint low = {INFINITY, INFINITY};
  VdPoint high = {-INFINITY, -INFINITY};
  for (int corner = 0; corner < 4; corner++) {
    const VdPoint p = seen_from(box, box_corner(other, corner));
    const VdPoint out = {fmax(fabs(p.x) - box->half_width, 0),
                         fmax(fabs(p.y) - box->half_depth, 0)};
    *nearest = fmin(*nearest, vd_point_distance((VdPoint){0, 0}, out));
    low = (VdPoint){fmin(low.x, p.x), fmin(low.y, p.y)};
    high = (VdPoint){fmax(high.x, p.x), fmax(high.y, p.y)};
  }
  return fmax(fmax(low.x, -high.x) - box->half_width, fmax(low.y, -high.y) - box->half_depth);
}

static double gap_between(const Box *a, const Box *b)
{
  double nearest = INFINITY;
  const double along_a = compare(a, b, &nearest);
  const double apart = fmax(along_a, compare(b, a, &nearest));
  return (apart > 0 ? nearest : apart) - a->margin - b->margin;
}

void vd_footprint_corners(const VdFootprint *footprint, VdPoint corners[4])
{
  Box box = box_of(footprint);
  box.half_width += box.margin;
  box.half_depth += box.margin;
  for (int corner = 0; corner < 4; corner++)
    corners[corner] = box_corner(&box, corner);
}

double vd_footprint_gap(const VdFootprint *a, const VdFootprint *b)
{
  const Box boxes[] = {box_of(a), box_of(b)};
  return gap_between(&boxes[0], &boxes[1]);
}

double vd_footprint_distance(const VdFootprint *a, const VdFootprint *b)
{
  return fmax(vd_footprint_gap(a, b), 0);
}

gboolean vd_footprint_contains(const VdFootprint *footprint, VdPoint point)
{
  return vd_footprint_gap(footprint, &(VdFootprint){.centre = point}) < 1e-9;
}

double vd_footprint_distance_to_path(const VdFootprint *footprint, VdPoint from, VdPoint to)
{
  const VdFootprint path = {.centre = {(from.x + to.x) / 2, (from.y + to.y) / 2},
                            .facing = vd_point_bearing(from, to),
                            .depth = vd_point_distance(from, to)};
  return vd_footprint_distance(footprint, &path);
}

gboolean vd_gap_is_marginal(double distance, double limit, double tolerance)
{
  return distance - tolerance <= limit && distance + tolerance > limit;
}
