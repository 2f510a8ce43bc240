/* Sight on random maps, against a second method: GEOS cuts the line, and L3 to L5 are then applied
 * word for word at each place where anything begins or ends. */

#include "support/grounds.h"

#define GEOS_USE_ONLY_R_API
#include <geos_c.h>
#include <math.h>

static const double DEPTH = 2;
static const double HAIR = 1e-7;

static GEOSContextHandle_t geos;

typedef struct {
  const VdGround *ground;
  double from;
  double to;
} Stretch;

static GEOSCoordSequence *sequence_new(const VdPoint *points, guint count)
{
  return GEOSCoordSeq_copyFromBuffer_r(geos, &points->x, count, 0, 0);
}

static void cut(const VdGround *ground, VdPoint a, VdPoint b, GArray *stretches)
{
  g_autoptr(GArray) points = vd_ground_points(ground);
  const VdPoint first = vd_ground_corner(ground, 0);
  g_array_append_val(points, first);
  GEOSGeometry *ring = GEOSGeom_createLinearRing_r(
      geos, sequence_new(&g_array_index(points, VdPoint, 0), points->len));
  GEOSGeometry *polygon = GEOSGeom_createPolygon_r(geos, ring, NULL, 0);
  GEOSGeometry *line = GEOSGeom_createLineString_r(geos, sequence_new((VdPoint[]){a, b}, 2));
  GEOSGeometry *both = GEOSIntersection_r(geos, line, polygon);
  for (int i = 0; !GEOSisEmpty_r(geos, both) && i < GEOSGetNumGeometries_r(geos, both); i++) {
    const GEOSCoordSequence *part = GEOSGeom_getCoordSeq_r(geos, GEOSGetGeometryN_r(geos, both, i));
    unsigned count = 0;
    GEOSCoordSeq_getSize_r(geos, part, &count);
    Stretch stretch = {ground, INFINITY, 0};
    for (unsigned j = 0; j < count; j++) {
      VdPoint p;
      GEOSCoordSeq_getXY_r(geos, part, j, &p.x, &p.y);
      stretch.from = fmin(stretch.from, hypot(p.x - a.x, p.y - a.y));
      stretch.to = fmax(stretch.to, hypot(p.x - a.x, p.y - a.y));
    }
    g_array_append_val(stretches, stretch);
  }
  GEOSGeom_destroy_r(geos, both);
  GEOSGeom_destroy_r(geos, line);
  GEOSGeom_destroy_r(geos, polygon);
}

static gboolean is_on(const GArray *stretches, const VdGround *ground, double at)
{
  for (guint i = 0; i < stretches->len; i++) {
    const Stretch *s = &g_array_index(stretches, Stretch, i);
    if (s->ground == ground && at >= s->from - 1e-10 && at <= s->to + 1e-10)
      return TRUE;
  }
  return FALSE;
}

static int level_at(const VdMap *map, const GArray *stretches, double at)
{
  int level = 0;
  VD_EACH (const VdGround, ground, map->grounds)
    if (ground->kind == VD_GROUND_HILL && is_on(stretches, ground, at))
      level = MAX(level, ground->level);
  return level;
}

static gboolean is_screened(const VdMap *map, const GArray *stretches, double at, double length)
{
  VD_EACH (const VdGround, ground, map->grounds) {
    const gboolean hedgerow = ground->kind == VD_GROUND_HEDGEROW;
    const gboolean spared =
        (at <= DEPTH + HAIR / 2 && (hedgerow || is_on(stretches, ground, 0))) ||
        (at >= length - DEPTH - HAIR / 2 && (hedgerow || is_on(stretches, ground, length)));
    if (ground->kind != VD_GROUND_HILL && !spared && is_on(stretches, ground, at))
      return TRUE;
  }
  return FALSE;
}

static gboolean is_blocked_by_the_rules(const VdMap *map, VdPoint a, VdPoint b)
{
  g_autoptr(GArray) stretches = g_array_new(FALSE, FALSE, sizeof(Stretch));
  VD_EACH (const VdGround, ground, map->grounds)
    cut(ground, a, b, stretches);
  const double length = hypot(b.x - a.x, b.y - a.y);
  const double start = level_at(map, stretches, 0) + 0.5;
  const double end = level_at(map, stretches, length) + 0.5;
  for (guint i = 0; i < stretches->len; i++) {
    const Stretch *s = &g_array_index(stretches, Stretch, i);
    const double places[] = {s->from, s->to, DEPTH + HAIR, length - DEPTH - HAIR};
    for (guint j = 0; j < G_N_ELEMENTS(places); j++) {
      const double at = CLAMP(places[j], 0, length);
      const int top = level_at(map, stretches, at) + is_screened(map, stretches, at, length);
      if (start + (end - start) * at / length < top - 1e-10)
        return TRUE;
    }
  }
  return FALSE;
}

/* Concave outlines; every third lies within the one before it. */
static VdMap *random_map_new(GRand *random, double grid)
{
  VdMap *map = grounds_table_new();
  VdPoint centre = {0, 0};
  for (int i = 0; i < 9; i++) {
    if (i % 3 != 2)
      centre = grounds_random_point(random, grid);
    grounds_add_random(map, random, centre, i % 3 == 2 ? 5 : 13, g_rand_int_range(random, 4, 16),
                       grid);
  }
  return map;
}

static void test_second_method(gconstpointer data)
{
  const double grid = GPOINTER_TO_INT(data);
  g_autoptr(GRand) random = g_rand_new_with_seed(1815);
  int counts[2] = {0, 0};
  for (int maps = 0; maps < (g_test_thorough() ? 3000 : 60); maps++) {
    g_autoptr(VdMap) map = random_map_new(random, grid);
    g_autoptr(VdRelief) relief = vd_relief_new(map, DEPTH);
    for (int lines = 0; lines < 80; lines++) {
      const VdPoint a = grounds_random_point(random, grid);
      const VdPoint b = grounds_random_point(random, grid);
      if (a.x == b.x && a.y == b.y)
        continue;
      const VdGround *blocker = vd_relief_sight(relief, a, b).blocker;
      if ((blocker != NULL) != is_blocked_by_the_rules(map, a, b))
        g_error("Map %d differs from %g,%g to %g,%g", maps, a.x, a.y, b.x, b.y);
      g_assert_true(vd_relief_sight(relief, b, a).blocker == blocker);
      counts[blocker != NULL]++;
    }
  }
  g_assert_cmpint(MIN(counts[0], counts[1]), >, 1000);
}

static gboolean changes_within(const VdRelief *relief, VdPoint a, VdPoint b, double reach)
{
  enum { PLACES = 500 };
  const gboolean clear = vd_relief_sight(relief, a, b).blocker == NULL;
  for (int i = 1; i <= PLACES; i++) {
    const double bearing = i * 137.508; /* The golden angle fills a disc evenly. */
    const double out = reach * sqrt((double)i / PLACES);
    if ((vd_relief_sight(relief, vd_point_along(a, bearing, out), b).blocker == NULL) != clear ||
        (vd_relief_sight(relief, a, vd_point_along(b, bearing, out)).blocker == NULL) != clear)
      return TRUE;
  }
  return FALSE;
}

static void test_marginal(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(1863);
  int found = 0;
  int unconfirmed = 0;
  for (int maps = 0; maps < (g_test_thorough() ? 1000 : 20); maps++) {
    g_autoptr(VdMap) map = random_map_new(random, 0);
    g_autoptr(VdRelief) relief = vd_relief_new(map, DEPTH);
    for (int lines = 0; lines < 40; lines++) {
      const VdPoint a = grounds_random_point(random, 0);
      const VdPoint b = grounds_random_point(random, 0);
      const gboolean marginal = vd_relief_sight_is_marginal(relief, a, b, 0.5);
      g_assert_cmpint(marginal, ==, vd_relief_sight_is_marginal(relief, b, a, 0.5));
      if (!marginal && changes_within(relief, a, b, 0.49))
        g_error("Map %d is marginal from %g,%g to %g,%g", maps, a.x, a.y, b.x, b.y);
      found += marginal;
      unconfirmed += marginal && !changes_within(relief, a, b, 0.55);
    }
  }
  /* The grid of places misses the narrowest changes. */
  g_assert_cmpint((gint64)unconfirmed * 20, <, found);
}

static gboolean is_shaded(const GPtrArray *polygons, VdPoint at)
{
  gboolean inside = FALSE;
  VD_EACH (const GArray, polygon, polygons) {
    for (guint i = 0; i < polygon->len; i++) {
      const VdPoint p = g_array_index(polygon, VdPoint, i);
      const VdPoint q = g_array_index(polygon, VdPoint, (i + 1) % polygon->len);
      inside ^=
          (p.y > at.y) != (q.y > at.y) && at.x < p.x + (q.x - p.x) * (at.y - p.y) / (q.y - p.y);
    }
  }
  return inside;
}

static void test_dead_ground(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(1944);
  int counts[2] = {0, 0};
  for (int maps = 0; maps < (g_test_thorough() ? 1000 : 40); maps++) {
    g_autoptr(VdMap) map = random_map_new(random, 0);
    g_autoptr(VdRelief) relief = vd_relief_new(map, DEPTH);
    const VdPoint viewer = grounds_random_point(random, 0);
    g_autoptr(GPtrArray) dead = vd_relief_dead_ground(relief, viewer);
    for (int places = 0; places < 200; places++) {
      const VdPoint at = grounds_random_point(random, 0);
      const gboolean blocked = vd_relief_sight(relief, viewer, at).blocker != NULL;
      const double blur = 0.1 + vd_point_distance(viewer, at) * sin(0.5 * G_PI / 180);
      if (is_shaded(dead, at) != blocked && !vd_relief_sight_is_marginal(relief, viewer, at, blur))
        g_error("Map %d is shaded wrongly at %g,%g", maps, at.x, at.y);
      counts[blocked]++;
    }
  }
  g_assert_cmpint(MIN(counts[0], counts[1]), >, 1000);
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_data_func("/random-sight/anywhere", GINT_TO_POINTER(0), test_second_method);
  g_test_add_data_func("/random-sight/grazing", GINT_TO_POINTER(4), test_second_method);
  g_test_add_func("/random-sight/marginal", test_marginal);
  g_test_add_func("/random-sight/dead-ground", test_dead_ground);
  geos = GEOS_init_r();
  const int status = g_test_run();
  GEOS_finish_r(geos);
  return status;
}
