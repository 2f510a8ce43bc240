/*
 * L6, by trying the places to which a piece could be moved. A ring of places finds whatever changes
 * gradually. What it could step over is tried too: just across each edge that is within reach, and
 * the lines that just miss or just meet a corner, which find a narrow gap or the end of a hedgerow.
 */

#include "map/vd-patch.h"

#include <math.h>

enum { PLACES_OF_THE_RING = 24 };
/* In thousandths: enough to be across an edge when rounded. */
static const double STEP = 2;

typedef struct {
  const VdRelief *relief;
  gboolean of_sight; /* Otherwise, of cover. */
  VdPoint moved;     /* These three are in thousandths. */
  VdPoint other;
  double reach;
  gboolean result;
} Trial;

static gboolean result_at(const Trial *trial, VdPoint place)
{
  const VdPoint at = {place.x / 1000, place.y / 1000};
  const VdPoint other = {trial->other.x / 1000, trial->other.y / 1000};
  return (trial->of_sight ? vd_relief_sight(trial->relief, at, other).blocker
                          : vd_relief_cover(trial->relief, at)) != NULL;
}

static gboolean changes_at(const Trial *trial, VdPoint place)
{
  return vd_point_distance(place, trial->moved) <= trial->reach + 1e-6 &&
         result_at(trial, place) != trial->result;
}

static gboolean changes_across(const Trial *trial, const VdPoint edge[2])
{
  const VdPoint nearest = vd_segment_nearest(edge[0], edge[1], trial->moved);
  if (vd_point_distance(nearest, trial->moved) > trial->reach)
    return FALSE;
  /* On the edge, and to either side of it: nearest to the piece, at its end, and as far along it
   * as the piece can go. */
  const double along = vd_point_bearing(edge[0], edge[1]);
  const double off = vd_point_distance(nearest, trial->moved) + 2 * STEP;
  const double slide = sqrt(fmax(trial->reach * trial->reach - off * off, 0));
  const VdPoint places[] = {nearest, edge[0], vd_point_along(nearest, along, slide),
                            vd_point_along(nearest, along, -slide)};
  for (guint i = 0; i < G_N_ELEMENTS(places); i++)
    for (int side = -1; side <= 1; side++)
      if (changes_at(trial, vd_point_along(places[i], along + 90, side * STEP)))
        return TRUE;
  return FALSE;
}

static gboolean changes_past(const Trial *trial, VdPoint corner)
{
  const double to_corner = vd_point_distance(trial->other, corner);
  const double to_piece = vd_point_distance(trial->other, trial->moved);
  if (to_corner == 0 || to_corner > to_piece + trial->reach)
    return FALSE;
  const double off = fabs(vd_point_side(trial->other, corner, trial->moved)) / to_corner;
  if (off > trial->reach)
    return FALSE;
  const double bearing = vd_point_bearing(trial->other, corner);
  const double abreast = sqrt(fmax(to_piece * to_piece - off * off, 0));
  const double half = sqrt(fmax(trial->reach * trial->reach - pow(off + 2 * STEP, 2), 0));
  for (int along = -1; along <= 1; along++) {
    const VdPoint place = vd_point_along(trial->other, bearing, abreast + along * half);
    if (changes_at(trial, vd_point_along(place, bearing + 90, STEP)) ||
        changes_at(trial, vd_point_along(place, bearing - 90, STEP)))
      return TRUE;
  }
  return FALSE;
}

/* Whether a line from the other piece touches the outline at p[1] without going in. The first
 * point of a ring has no edge before it in its run, so every run's first point is taken to. */
static gboolean is_tangent(const Trial *trial, const VdPoint p[3])
{
  return vd_point_side(trial->other, p[1], p[0]) * vd_point_side(trial->other, p[1], p[2]) >= 0;
}

static gboolean changes_by(const Trial *trial, const VdPatch *patch)
{
  if (!vd_bounds_near(&patch->bounds, trial->other, trial->moved, trial->reach))
    return FALSE;
  const VdPoint *points = &g_array_index(patch->points, VdPoint, 0);
  VD_EACH_IN (const VdEdgeRun, run, patch->runs) {
    if (!vd_bounds_near(&run->bounds, trial->other, trial->moved, trial->reach))
      continue;
    for (guint i = run->first; i < run->last; i++) {
      const gboolean sticks_out = i == run->first || is_tangent(trial, points + i - 1);
      if (changes_across(trial, points + i) ||
          (trial->of_sight && sticks_out && changes_past(trial, points[i])))
        return TRUE;
    }
  }
  return FALSE;
}

static gboolean could_change(const VdRelief *relief, gboolean of_sight, VdPoint moved,
                             VdPoint other, double tolerance)
{
  Trial trial = {relief, of_sight, vd_patch_point(moved), vd_patch_point(other), tolerance * 1000};
  trial.result = result_at(&trial, trial.moved);
  for (int i = 0; i < PLACES_OF_THE_RING; i++)
    if (changes_at(&trial,
                   vd_point_along(trial.moved, 360.0 * i / PLACES_OF_THE_RING, trial.reach)))
      return TRUE;
  VD_EACH (const VdPatch, screen, relief->screens)
    if (changes_by(&trial, screen))
      return TRUE;
  VD_EACH (const VdPatch, hill, relief->hills)
    if (of_sight && changes_by(&trial, hill))
      return TRUE;
  return FALSE;
}

gboolean vd_relief_sight_is_marginal(const VdRelief *relief, VdPoint from, VdPoint to,
                                     double tolerance)
{
  return tolerance > 0 && (could_change(relief, TRUE, from, to, tolerance) ||
                           could_change(relief, TRUE, to, from, tolerance));
}

gboolean vd_relief_cover_is_marginal(const VdRelief *relief, VdPoint at, double tolerance)
{
  return tolerance > 0 && could_change(relief, FALSE, at, at, tolerance);
}
