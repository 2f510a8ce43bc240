/* Prints three pairs of CPU seconds: sight and GEOS's bare crossings; sight with 400 outlines and
 * with 40; and the same again with ten times as many outlines of a tenth of the area. */

#include "support/grounds.h"

#define GEOS_USE_ONLY_R_API
#include <geos_c.h>
#include <stdio.h>
#include <time.h>

enum { PIECES = 40, CORNERS = 24, ROUNDS = 20 };

static VdPoint pieces[2][PIECES];

static VdMap *map_new(int outlines, double radius)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(1815);
  for (int i = 0; i < 2 * PIECES; i++)
    pieces[i % 2][i / 2] = grounds_random_point(random, 0);
  VdMap *map = grounds_table_new();
  for (int i = 0; i < outlines; i++)
    grounds_add_random(map, random, grounds_random_point(random, 0), radius, CORNERS, 0);
  return map;
}

static double seconds_since(clock_t start, int hits)
{
  if (hits == 0)
    g_error("No line met anything.");
  return (double)(clock() - start) / CLOCKS_PER_SEC / ROUNDS;
}

/* Making the relief is counted. */
static double time_sight(int outlines, double radius)
{
  g_autoptr(VdMap) map = map_new(outlines, radius);
  int hits = 0;
  const clock_t start = clock();
  for (int round = 0; round < ROUNDS; round++) {
    g_autoptr(VdRelief) relief = vd_relief_new(map, 2);
    for (int i = 0; i < PIECES * PIECES; i++)
      hits += vd_relief_sight(relief, pieces[0][i / PIECES], pieces[1][i % PIECES]).blocker != NULL;
  }
  return seconds_since(start, hits);
}

/* Preparing the outlines is not counted, and GEOS too stops at a line's first crossing. */
static double time_geos(double radius)
{
  enum { OUTLINES = 40 };
  GEOSContextHandle_t geos = GEOS_init_r();
  g_autoptr(VdMap) map = map_new(OUTLINES, radius);
  GEOSGeometry *polygons[OUTLINES];
  const GEOSPreparedGeometry *prepared[OUTLINES];
  for (int i = 0; i < OUTLINES; i++) {
    g_autoptr(GPtrArray) rings = vd_ground_rings(map->grounds->pdata[i]);
    const GArray *ring = rings->pdata[0];
    GEOSCoordSequence *corners =
        GEOSCoordSeq_copyFromBuffer_r(geos, &g_array_index(ring, VdPoint, 0).x, ring->len, 0, 0);
    polygons[i] =
        GEOSGeom_createPolygon_r(geos, GEOSGeom_createLinearRing_r(geos, corners), NULL, 0);
    prepared[i] = GEOSPrepare_r(geos, polygons[i]);
  }
  int hits = 0;
  const clock_t start = clock();
  for (int i = 0; i < ROUNDS * PIECES * PIECES; i++) {
    const VdPoint ends[] = {pieces[0][i / PIECES % PIECES], pieces[1][i % PIECES]};
    GEOSGeometry *line =
        GEOSGeom_createLineString_r(geos, GEOSCoordSeq_copyFromBuffer_r(geos, &ends->x, 2, 0, 0));
    int clear = 0;
    while (clear < OUTLINES && !GEOSPreparedIntersects_r(geos, prepared[clear], line))
      clear++;
    hits += clear < OUTLINES;
    GEOSGeom_destroy_r(geos, line);
  }
  const double seconds = seconds_since(start, hits);
  for (int i = 0; i < OUTLINES; i++) {
    GEOSPreparedGeom_destroy_r(geos, prepared[i]);
    GEOSGeom_destroy_r(geos, polygons[i]);
  }
  GEOS_finish_r(geos);
  return seconds;
}

int main(void)
{
  const double usual = time_sight(40, 4);
  printf("%f %f\n", usual, time_geos(4));
  printf("%f %f\n", time_sight(400, 4), usual);
  printf("%f %f\n", time_sight(400, 1.265), usual);
  return 0;
}
