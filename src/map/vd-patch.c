#include "map/vd-patch.h"

#include "map/vd-corners.h"

#include <math.h>

enum { EDGES_OF_A_RUN = 12 };

static const VdBounds NOWHERE = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};

VdPoint vd_patch_point(VdPoint point)
{
  return (VdPoint){vd_map_milli(point.x), vd_map_milli(point.y)};
}

static void widen(VdBounds *bounds, VdPoint p)
{
  bounds->low = (VdPoint){MIN(bounds->low.x, p.x), MIN(bounds->low.y, p.y)};
  bounds->high = (VdPoint){MAX(bounds->high.x, p.x), MAX(bounds->high.y, p.y)};
}

VdPatch *vd_patch_new(const VdGround *ground)
{
  VdPatch *patch = g_new(VdPatch, 1);
  *patch = (VdPatch){ground, NOWHERE, g_array_new(FALSE, FALSE, sizeof(VdPoint)),
                     g_array_new(FALSE, FALSE, sizeof(VdEdgeRun))};
  g_autoptr(GPtrArray) rings = vd_ground_rings(ground);
  VD_EACH (const GArray, ring, rings) {
    guint first = patch->points->len;
    for (guint i = 0; i < ring->len; i++) {
      const VdPoint point = vd_patch_point(g_array_index(ring, VdPoint, i));
      g_array_append_val(patch->points, point);
      widen(&patch->bounds, point);
    }
    for (; first + 1 < patch->points->len; first += EDGES_OF_A_RUN) {
      VdEdgeRun run = {NOWHERE, first, MIN(first + EDGES_OF_A_RUN, patch->points->len - 1)};
      for (guint i = run.first; i <= run.last; i++)
        widen(&run.bounds, g_array_index(patch->points, VdPoint, i));
      g_array_append_val(patch->runs, run);
    }
  }
  return patch;
}

void vd_patch_free(VdPatch *patch)
{
  g_array_unref(patch->points);
  g_array_unref(patch->runs);
  g_free(patch);
}

/* Whether the endless line through a and b passes them by more than the margin, which is scaled
 * as vd_point_side() is. */
static gboolean misses(const VdBounds *bounds, VdPoint a, VdPoint b, double margin)
{
  const VdPoint half = {(bounds->high.x - bounds->low.x) / 2, (bounds->high.y - bounds->low.y) / 2};
  const VdPoint middle = {bounds->low.x + half.x, bounds->low.y + half.y};
  return fabs(vd_point_side(a, b, middle)) >
         half.x * fabs(b.y - a.y) + half.y * fabs(b.x - a.x) + margin;
}

gboolean vd_bounds_near(const VdBounds *bounds, VdPoint a, VdPoint b, double margin)
{
  return bounds->low.x - margin <= MAX(a.x, b.x) && bounds->high.x + margin >= MIN(a.x, b.x) &&
         bounds->low.y - margin <= MAX(a.y, b.y) && bounds->high.y + margin >= MIN(a.y, b.y) &&
         !misses(bounds, a, b, margin * (fabs(b.x - a.x) + fabs(b.y - a.y)));
}

gboolean vd_patch_contains(const VdPatch *patch, VdPoint point)
{
  if (!vd_bounds_near(&patch->bounds, point, point, 0))
    return FALSE;
  const VdPoint *points = &g_array_index(patch->points, VdPoint, 0);
  gboolean inside = FALSE;
  VD_EACH_IN (const VdEdgeRun, run, patch->runs) {
    if (point.y < run->bounds.low.y || point.y > run->bounds.high.y)
      continue;
    for (const VdPoint *p = points + run->first; p < points + run->last; p++) {
      const double side = vd_point_side(p[0], p[1], point);
      if (side == 0 && (p[0].x - point.x) * (p[1].x - point.x) <= 0 &&
          (p[0].y - point.y) * (p[1].y - point.y) <= 0)
        return TRUE;
      if ((p[0].y > point.y) != (p[1].y > point.y) && (side > 0) == (p[1].y > p[0].y))
        inside = !inside;
    }
  }
  return inside;
}

int vd_span_compare(gconstpointer a, gconstpointer b)
{
  const double first = ((const VdSpan *)a)->start;
  const double second = ((const VdSpan *)b)->start;
  return (first > second) - (first < second);
}

static void sort_from(GArray *spans, guint first)
{
  if (spans->len > first + 1)
    qsort(&g_array_index(spans, VdSpan, first), spans->len - first, sizeof(VdSpan),
          vd_span_compare);
}

/*
 * Appends the stretches of the endless line that are inside, taking a corner that is exactly on it
 * to be on its left (1) or right (-1). Returns whether there was such a corner.
 */
static gboolean cut_beside(const VdPatch *patch, VdPoint a, VdPoint b, int lean, GArray *spans)
{
  const VdPoint *points = &g_array_index(patch->points, VdPoint, 0);
  const double length = vd_point_distance(a, b);
  const guint first = spans->len;
  gboolean grazes = FALSE;
  VD_EACH_IN (const VdEdgeRun, run, patch->runs) {
    if (misses(&run->bounds, a, b, 0))
      continue;
    double before = lean * vd_point_side(a, b, points[run->first]);
    for (const VdPoint *p = points + run->first; p < points + run->last; p++) {
      const double after = lean * vd_point_side(a, b, p[1]);
      grazes |= after == 0;
      if ((before >= 0) != (after >= 0)) {
        const double at = length * vd_point_side(p[0], p[1], a) / (lean * (after - before));
        const VdSpan crossing = {patch, at, at};
        g_array_append_val(spans, crossing);
      }
      before = after;
    }
  }
  sort_from(spans, first);
  const guint pairs = (spans->len - first) / 2;
  for (guint i = 0; i < pairs; i++) {
    const VdSpan *pair = &g_array_index(spans, VdSpan, first + 2 * i);
    g_array_index(spans, VdSpan, first + i) = (VdSpan){patch, pair[0].start, pair[1].start};
  }
  g_array_set_size(spans, first + pairs);
  return grazes;
}

void vd_patch_cut(const VdPatch *patch, VdPoint a, VdPoint b, GArray *spans)
{
  /* Far below a thousandth, and far above what rounding does. */
  const double hair = 1e-6;
  if (!vd_bounds_near(&patch->bounds, a, b, 0))
    return;
  const guint first = spans->len;
  if (cut_beside(patch, a, b, 1, spans)) {
    cut_beside(patch, a, b, -1, spans);
    sort_from(spans, first);
  }

  const double length = vd_point_distance(a, b);
  guint kept = first;
  for (guint i = first; i < spans->len; i++) {
    const VdSpan span = g_array_index(spans, VdSpan, i);
    if (span.end < -hair || span.start > length + hair)
      continue;
    const double end = CLAMP(span.end, 0, length);
    VdSpan *last = kept > first ? &g_array_index(spans, VdSpan, kept - 1) : NULL;
    if (last != NULL && span.start <= last->end + hair)
      last->end = MAX(last->end, end);
    else
      g_array_index(spans, VdSpan, kept++) = (VdSpan){patch, CLAMP(span.start, 0, length), end};
  }
  g_array_set_size(spans, kept);
}
