#pragma once

#include "base/vd-distance.h"
#include "map/vd-plane.h"

/*
 * Posts are large tags at known places, from which the camera's place is worked out. Each is a
 * square of paper that lies on the table, flush with its edge: one in each corner, and others
 * evenly along the edges, at most 2 ft apart on any table of up to 24 by 8 ft.
 */

enum {
  VD_MAX_POSTS = 32, /* They have the lowest ids; pieces have the rest. */
  VD_POST_PAPER_MM = 90,
  VD_POST_TAG_MM = 64, /* The black square. */
  VD_FEWEST_POSTS = 4, /* In one photograph. */
};

typedef enum { VD_EDGE_SOUTH = 1, VD_EDGE_EAST = 2, VD_EDGE_NORTH = 4, VD_EDGE_WEST = 8 } VdEdge;

typedef struct {
  int id;     /* Its index. People see id + 1. */
  VdPoint at; /* Its centre, in tape units. */
  int edges;  /* VdEdge: those that it touches. */
} VdPost;

static inline double vd_tape_mm(VdMeasure tape)
{
  return tape == VD_CENTIMETRES ? 10 : 25.4;
}

/* A new array of VdPost, for a table of that size in tape units. */
GArray *vd_posts_list(VdPoint size, VdMeasure tape);
/* A new string: `North edge, 24 in from the west`. */
char *vd_post_describe(const VdPost *post, VdMeasure tape);
