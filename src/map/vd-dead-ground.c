/*
 * Each of a fan of rays is cut by the patches once, and walked outwards. What is well behind the
 * walker counts only as the steepest slope so far; what is near is judged as a line of sight is.
 * The dead stretches of neighbouring rays are then joined into polygons.
 */

#include "map/vd-patch.h"

#include <math.h>

enum { RAYS = 720 };
/* In thousandths: how nearly the start or end of dead ground is found along a ray. */
static const double GRAIN = 40;
/* An edge that moves further than this from one ray to the next is taken for another edge. */
static const double JUMP = 2000;

typedef struct {
  VdSpan span;
  int top;
  double spared; /* Next to the viewer. */
} Obstacle;

typedef struct {
  const VdRelief *relief;
  double eye;
  GArray *spans;     /* VdSpan, by start */
  GArray *obstacles; /* Obstacle, by start */
  GArray *near;      /* Obstacle: begun, and not yet well behind */
  GArray *marks;     /* VdSpan: the distances at which something begins or ends */
  double horizon;    /* The steepest slope to the top of what is well behind. */
  GArray *turns;     /* double: where dead ground starts, ends, starts... */
} Ray;

static gboolean is_hill(const VdSpan *span)
{
  return span->patch->ground->kind == VD_GROUND_HILL;
}

static void add_obstacle(Ray *ray, VdSpan span, int top, VdPoint viewer)
{
  const double spared = is_hill(&span) ? 0
                                       : vd_relief_spared(ray->relief, span.patch,
                                                          vd_patch_contains(span.patch, viewer));
  const Obstacle obstacle = {span, top, spared};
  g_array_append_val(ray->obstacles, obstacle);
}

/* A screen is an obstacle on the table, and a higher one on each hill beneath it. */
static void find_obstacles(Ray *ray, VdPoint viewer, VdPoint end)
{
  VD_EACH (const VdPatch, hill, ray->relief->hills)
    vd_patch_cut(hill, viewer, end, ray->spans);
  VD_EACH (const VdPatch, screen, ray->relief->screens)
    vd_patch_cut(screen, viewer, end, ray->spans);
  g_array_sort(ray->spans, vd_span_compare);

  /* The spans that are still open gather at the front. */
  guint open = 0;
  for (guint i = 0; i < ray->spans->len; i++) {
    const VdSpan span = g_array_index(ray->spans, VdSpan, i);
    add_obstacle(ray, span, is_hill(&span) ? span.patch->ground->level : 1, viewer);
    for (guint j = open; j-- > 0;) {
      VdSpan *earlier = &g_array_index(ray->spans, VdSpan, j);
      if (earlier->end < span.start) {
        *earlier = g_array_index(ray->spans, VdSpan, --open);
      } else if (is_hill(earlier) != is_hill(&span)) {
        const VdPatch *hill = is_hill(&span) ? span.patch : earlier->patch;
        const VdPatch *screen = is_hill(&span) ? earlier->patch : span.patch;
        add_obstacle(ray, (VdSpan){screen, span.start, MIN(span.end, earlier->end)},
                     hill->ground->level + 1, viewer);
      }
    }
    g_array_index(ray->spans, VdSpan, open++) = span;
  }
}

/* With a patch: whether the ray is on it there. With NULL: the level of the ground there. */
static int standing_at(const Ray *ray, double distance, const VdPatch *patch)
{
  int found = 0;
  VD_EACH_IN (const Obstacle, under, ray->near)
    if (distance <= under->span.end &&
        (patch != NULL ? under->span.patch == patch : is_hill(&under->span)))
      found = MAX(found, under->top);
  return found;
}

static gboolean is_dead(const Ray *ray, double distance)
{
  const VdEyeLine line = {distance, ray->eye, standing_at(ray, distance, NULL) + VD_EYE};
  if (line.end_height - ray->eye < ray->horizon * distance - 1e-9)
    return TRUE;
  VD_EACH_IN (const Obstacle, near, ray->near) {
    const VdPatch *patch = near->span.patch;
    const double spared[] = {
        near->spared, is_hill(&near->span) ? 0
                                           : vd_relief_spared(ray->relief, patch,
                                                              standing_at(ray, distance, patch))};
    if (vd_span_blocks(&near->span, near->top, &line, spared) >= 0)
      return TRUE;
  }
  return FALSE;
}

static void leave_behind(Ray *ray, double distance)
{
  for (guint i = ray->near->len; i-- > 0;) {
    const Obstacle *passed = &g_array_index(ray->near, Obstacle, i);
    if (passed->span.end + ray->relief->edge_depth > distance)
      continue;
    const double rise = passed->top - ray->eye;
    if (passed->span.end > passed->spared)
      ray->horizon = fmax(ray->horizon, rise / (rise > 0 ? MAX(passed->span.start, passed->spared)
                                                         : passed->span.end));
    g_array_remove_index_fast(ray->near, i);
  }
}

/* Between two marks little changes, so a few trials and halving find each turn. */
static void walk(Ray *ray, double from, double to)
{
  const double trials[] = {from + 0.01, (from + to) / 2, to - 0.01};
  for (guint i = 0; i < G_N_ELEMENTS(trials); i++) {
    const gboolean was_dead = ray->turns->len % 2 == 1;
    double high = trials[i];
    if (is_dead(ray, high) == was_dead)
      continue;
    for (double low = trials[i > 0 ? i - 1 : 0]; high - low > GRAIN;) {
      const double middle = (low + high) / 2;
      *(is_dead(ray, middle) == was_dead ? &low : &high) = middle;
    }
    g_array_append_val(ray->turns, high);
  }
}

static void cast(Ray *ray, VdPoint viewer, double bearing, double length)
{
  GArray *const arrays[] = {ray->spans, ray->obstacles, ray->near, ray->marks, ray->turns};
  for (guint i = 0; i < G_N_ELEMENTS(arrays); i++)
    g_array_set_size(arrays[i], 0);
  ray->horizon = -INFINITY;
  find_obstacles(ray, viewer, vd_point_along(viewer, bearing, length));
  const double depth = ray->relief->edge_depth;
  for (guint i = 0; i < ray->obstacles->len; i++) {
    const VdSpan *span = &g_array_index(ray->obstacles, Obstacle, i).span;
    const VdSpan marks[] = {{.start = span->start},
                            {.start = span->end},
                            {.start = span->end + depth},
                            {.start = span->start + depth}};
    g_array_append_vals(ray->marks, marks, is_hill(span) ? 2 : 4);
  }
  g_array_append_vals(ray->marks, &(VdSpan){.start = length}, 1);
  g_array_sort(ray->marks, vd_span_compare);

  guint next = 0;
  double from = 0;
  for (guint i = 0; from < length; i++) {
    const double to = g_array_index(ray->marks, VdSpan, i).start;
    for (; next < ray->obstacles->len &&
           g_array_index(ray->obstacles, Obstacle, next).span.start <= from;
         next++)
      g_array_append_val(ray->near, g_array_index(ray->obstacles, Obstacle, next));
    leave_behind(ray, from);
    if (to - from > 0.1)
      walk(ray, from, to);
    from = to;
  }
  if (ray->turns->len % 2 == 1)
    g_array_append_val(ray->turns, length);
}

/* Dead stretches of successive rays, from the first, that make one polygon. */
typedef struct {
  int first;
  GArray *stretches; /* VdPoint: x is the near distance, y the far one */
} Strip;

static void add_corner(GArray *polygon, VdPoint viewer, double ray, double distance)
{
  const VdPoint corner = vd_point_along(viewer, ray * 360 / RAYS, distance / 1000);
  g_array_append_val(polygon, corner);
}

static void close_strip(const Strip *strip, VdPoint viewer, GPtrArray *polygons)
{
  GArray *polygon = g_array_new(FALSE, FALSE, sizeof(VdPoint));
  const VdPoint *stretches = &g_array_index(strip->stretches, VdPoint, 0);
  const int last = (int)strip->stretches->len - 1;
  /* Each end reaches half way to the next ray. */
  for (int i = -1; i <= last + 1; i++)
    add_corner(polygon, viewer, strip->first + CLAMP(i, -0.5, last + 0.5),
               stretches[CLAMP(i, 0, last)].x);
  for (int i = last + 1; i >= -1; i--)
    add_corner(polygon, viewer, strip->first + CLAMP(i, -0.5, last + 0.5),
               stretches[CLAMP(i, 0, last)].y);
  g_ptr_array_add(polygons, polygon);
  g_array_unref(strip->stretches);
}

/* The strips go on only while the ray has as many stretches, and no end of one has jumped. */
static gboolean goes_on(const GArray *strips, const GArray *turns)
{
  for (guint i = 0; i < strips->len && turns->len == 2 * strips->len; i++) {
    const GArray *stretches = g_array_index(strips, Strip, i).stretches;
    const VdPoint last = g_array_index(stretches, VdPoint, stretches->len - 1);
    const double *turn = &g_array_index(turns, double, (gsize)i * 2);
    if (fabs(turn[0] - last.x) > JUMP || fabs(turn[1] - last.y) > JUMP || turn[0] > last.y ||
        turn[1] < last.x)
      return FALSE;
  }
  return turns->len == 2 * strips->len;
}

GPtrArray *vd_relief_dead_ground(const VdRelief *relief, VdPoint from)
{
  g_autoptr(GArray) spans = g_array_new(FALSE, FALSE, sizeof(VdSpan));
  g_autoptr(GArray) obstacles = g_array_new(FALSE, FALSE, sizeof(Obstacle));
  g_autoptr(GArray) near = g_array_new(FALSE, FALSE, sizeof(Obstacle));
  g_autoptr(GArray) marks = g_array_new(FALSE, FALSE, sizeof(VdSpan));
  g_autoptr(GArray) turns = g_array_new(FALSE, FALSE, sizeof(double));
  g_autoptr(GArray) strips = g_array_new(FALSE, FALSE, sizeof(Strip));
  Ray ray = {relief, vd_relief_level(relief, from) + VD_EYE, spans, obstacles, near, marks, 0,
             turns};
  GPtrArray *polygons = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
  const VdPoint viewer = vd_patch_point(from);
  const double length = 1.01 * hypot(fmax(viewer.x, relief->map->width - viewer.x),
                                     fmax(viewer.y, relief->map->depth - viewer.y));

  for (int i = 0; i <= RAYS; i++) {
    g_array_set_size(turns, 0);
    if (i < RAYS)
      cast(&ray, viewer, 360.0 * i / RAYS, length);
    if (!goes_on(strips, turns)) {
      for (guint s = 0; s < strips->len; s++)
        close_strip(&g_array_index(strips, Strip, s), from, polygons);
      g_array_set_size(strips, turns->len / 2);
      for (guint s = 0; s < strips->len; s++)
        g_array_index(strips, Strip, s) = (Strip){i, g_array_new(FALSE, FALSE, sizeof(VdPoint))};
    }
    for (guint s = 0; s < strips->len; s++) {
      const double *turn = &g_array_index(turns, double, (gsize)s * 2);
      g_array_append_vals(g_array_index(strips, Strip, s).stretches, &(VdPoint){turn[0], turn[1]},
                          1);
    }
  }
  return polygons;
}
