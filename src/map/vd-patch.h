#pragma once

#include "map/vd-relief.h"

/*
 * The inside of a relief, for this folder alone. A patch is what one ground covers. Its points are
 * whole thousandths of a tape unit, so that which side of a line they are on is decided exactly.
 */

/* L3: a piece sees, and is seen, this many levels above its ground. */
#define VD_EYE 0.5

typedef struct {
  VdPoint low;
  VdPoint high;
} VdBounds;

/* Some edges that follow one another, which a line far from them passes over in one test. */
typedef struct {
  VdBounds bounds;
  guint first; /* They join the points from first to last. */
  guint last;
} VdEdgeRun;

typedef struct {
  const VdGround *ground;
  VdBounds bounds;
  GArray *points; /* VdPoint: each ring, with its first point repeated */
  GArray *runs;   /* VdEdgeRun */
} VdPatch;

struct VdRelief {
  VdMap *map;
  double edge_depth;  /* In thousandths. */
  GPtrArray *patches; /* VdPatch, in the map's order */
  GPtrArray *hills;   /* Borrowed from those. */
  GPtrArray *screens; /* Borrowed: the woods, towns and hedgerows. */
};

/* A stretch of a line that is on a patch, by its distances from the line's start. */
typedef struct {
  const VdPatch *patch;
  double start;
  double end;
} VdSpan;

VdPatch *vd_patch_new(const VdGround *ground);
void vd_patch_free(VdPatch *patch);

/* From tape units. */
VdPoint vd_patch_point(VdPoint point);
gboolean vd_bounds_near(const VdBounds *bounds, VdPoint a, VdPoint b, double margin);
gboolean vd_patch_contains(const VdPatch *patch, VdPoint point);
/* Appends the VdSpan of the line from a to b, in order. They neither touch nor overlap. */
void vd_patch_cut(const VdPatch *patch, VdPoint a, VdPoint b, GArray *spans);
/* For g_array_sort(): by start. */
int vd_span_compare(gconstpointer a, gconstpointer b);

/* A line of sight, from its start. Heights are in levels. */
typedef struct {
  double length;
  double start_height;
  double end_height;
} VdEyeLine;

/* L4, L5: how far along the line that stretch, of that height, blocks it; negative if it does not.
 * The line is not blocked within the spared lengths of its two ends. */
double vd_span_blocks(const VdSpan *span, int top, const VdEyeLine *line, const double spared[2]);
/* L5: the length nearest to a piece that a screen does not block, given whether it stands in it. */
double vd_relief_spared(const VdRelief *relief, const VdPatch *screen, gboolean inside);
