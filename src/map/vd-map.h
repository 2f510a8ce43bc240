#pragma once

#include "base/vd-value.h"
#include "map/vd-plane.h"

/* The table and its ground. Lengths are stored in thousandths of a tape unit, so that they save
 * exactly; the functions take and give tape units. */

enum {
  VD_MAX_GROUNDS = 2000,
  VD_MAX_CORNERS = 2000,
  VD_MAX_LEVEL = 9,
  VD_MAX_TABLE = 2000, /* Tape units a side. An outline may overhang the table by as much. */
};

/* Those from light woods to orchard are T2's, in the order of VdTerrain. */
typedef enum {
  VD_GROUND_HILL,
  VD_GROUND_TOWN,
  VD_GROUND_LIGHT_WOODS,
  VD_GROUND_WOODS,
  VD_GROUND_DENSE_WOODS,
  VD_GROUND_GULLY,
  VD_GROUND_STEEP,
  VD_GROUND_ROUGH,
  VD_GROUND_DESERT_ROUGH,
  VD_GROUND_HEDGEROW,
  VD_GROUND_WALL,
  VD_GROUND_HEDGE,
  VD_GROUND_EMBANKMENT,
  VD_GROUND_ORCHARD,
  VD_GROUND_ROAD,
  VD_GROUND_STREAM,
  VD_GROUND_WATER,
  VD_GROUND_MARSH,
  VD_GROUND_FIELD,
  VD_GROUND_AREA,
  VD_GROUND_ZONE,
  VD_N_GROUND_KINDS,
} VdGroundKind;
extern const VdTerm vd_ground_kinds[];

/* Its VdTerrain, or -1 if T2 has none for it. */
int vd_ground_kind_terrain(VdGroundKind kind);
/* Woods and towns: a piece in them is concealed (L5). */
gboolean vd_ground_kind_conceals(VdGroundKind kind);
/* In inches: the usual width of a kind that is drawn as a line, such as a road; otherwise 0. */
double vd_ground_kind_width(VdGroundKind kind);

typedef struct {
  int id;
  char *name; /* Or NULL. */
  VdGroundKind kind;
  int level;       /* Of a hill. */
  int side;        /* Whose deployment zone it is, or 0. */
  int width;       /* Above 0, the corners are an open line of this width, and not an outline. */
  GArray *corners; /* int: x, y, x, y. Set them with vd_ground_set_corners(). */
} VdGround;
VD_DECLARE_VALUE(VdGround, vd_ground)

guint vd_ground_count(const VdGround *ground);
VdPoint vd_ground_corner(const VdGround *ground, guint index);
/* A new array of VdPoint. */
GArray *vd_ground_points(const VdGround *ground);
/* Its name, or else that of its kind. */
const char *vd_ground_label(const VdGround *ground);

typedef struct {
  int width;          /* West to east. */
  int depth;          /* South to north. */
  GPtrArray *grounds; /* VdGround, in the order in which they were drawn */
} VdMap;
VD_DECLARE_VALUE(VdMap, vd_map)

/* Its north-east corner. */
VdPoint vd_map_size(const VdMap *map);
/* NULL if there is none. A name matches in any letter case. */
const VdGround *vd_map_ground(const VdMap *map, int id);
const VdGround *vd_map_ground_named(const VdMap *map, const char *name);

/* Where something stands (L1). */
typedef struct {
  int x;
  int y;
  int facing; /* Whole degrees, below 360. */
} VdPose;
VD_DECLARE_VALUE(VdPose, vd_pose)

/* A new value. Any facing is brought into range. */
VdPose *vd_pose_at(VdPoint point, double facing);
VdPoint vd_pose_point(const VdPose *pose);

/* Tape units into thousandths, held to what can be stored. */
int vd_map_milli(double length);
