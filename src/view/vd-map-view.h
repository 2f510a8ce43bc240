#pragma once

#include "base/vd-distance.h"
#include "base/vd-emblem-picture.h"
#include "map/vd-map.h"
#include "view/vd-map-image.h"

/*
 * The map with what one viewer knows to be on it: all that the painter needs. The umpire's is the
 * same value, filled from the truth. Lengths are in thousandths of a tape unit, as in VdMap, and a
 * side is an index into `sides`.
 */

typedef struct {
  int id; /* As a deployment zone and a request name it. */
  char *name;
  char *colour; /* #rrggbb */
  VdEmblem emblem;
  VdEmblemPicture *picture; /* Shown in place of the emblem. May be NULL. */
} VdMapSide;
VD_DECLARE_VALUE(VdMapSide, vd_map_side)

typedef struct {
  int id;  /* For requests. It is 0 in a VdView, where a gap in the ids would give a piece away. */
  int own; /* Its index among the VdView's own pieces; otherwise -1. */
  int side;
  VdKind kind;
  VdState state; /* Never `removed`. */
  int number;    /* 0 for a hidden element, a marker that lies face down, and before the deal. */
  char *name;    /* NULL if the viewer does not know it. */
  gboolean arm_known;
  VdArm arm;
  gboolean dummy; /* The viewer knows that it is one. */
  int ticks;
  gboolean counter; /* A counter stands in for the card. */
  gboolean overcrowded;
  int arrives; /* Above 0, it is not on the table yet, and will enter here on that turn. */
  int stands;  /* Of an element: those that the viewer knows of. */

  VdPose *pose; /* NULL only if it has a plot and no position yet. */
  gboolean old; /* The last photograph did not show it. */
  VdPose *plot; /* Where its player wants it, until the umpire accepts; or NULL. */
  /* L2: what lies on the table. */
  int width;
  int depth;
  gboolean round;
  /* What a card's figures will need, back from the middle of its front edge; 0 if not known. */
  int room_width;
  int room_depth;
} VdMapPiece;
VD_DECLARE_VALUE(VdMapPiece, vd_map_piece)

/* These two are for the piece at that pose, which may be its own, its plot or a drag's. */
VdFootprint vd_map_piece_footprint(const VdMapPiece *piece, const VdPose *pose);
VdFootprint vd_map_piece_room(const VdMapPiece *piece, const VdPose *pose);

typedef struct {
  int side;
  int player; /* An id, or 0 for the side's own commander. */
  char *name; /* Of the player, or else the side. */
  VdPose *pose;
} VdMapCommander;
VD_DECLARE_VALUE(VdMapCommander, vd_map_commander)

/* A report, where and when it was made. */
typedef struct {
  int side; /* That was told. */
  int turn;
  char *time;
  VdPose *pose;
  int width; /* Of a scout's target; both are 0 for a card or a named area. */
  int depth;
  char *subject; /* The card's public name, or the area's. */
  char *text;
  gboolean scouted;  /* A scout made it. Otherwise it is the sighting of a card. */
  gboolean latest;   /* That side has had no later report on the same subject. */
  gboolean is_false; /* Only the umpire's map ever has this. */
} VdMapPin;
VD_DECLARE_VALUE(VdMapPin, vd_map_pin)

/* A courier on his way. Only the umpire's map has them. */
typedef struct {
  int number;
  int side; /* That he rides to. */
  VdPose *from;
  VdPose *to;
  int sent; /* Turns. */
  int due;
} VdMapRide;
VD_DECLARE_VALUE(VdMapRide, vd_map_ride)

typedef struct {
  VdMap *map;
  VdMapImage *image; /* The picture that was traced; or NULL. */
  VdMapImage *photo; /* The last photograph of the table, which knows its turn; or NULL. */
  VdMeasure tape;
  int ground_scale; /* Thousandths of a yard to the inch. */
  int edge_depth;   /* L5, for vd_relief_new(). */
  int turn;
  int viewer;            /* A side; -1 for the umpire, and for the whole room. */
  GPtrArray *sides;      /* VdMapSide */
  GPtrArray *pieces;     /* VdMapPiece, by side and number */
  GPtrArray *commanders; /* VdMapCommander */
  GPtrArray *pins;       /* VdMapPin, oldest first */
  GPtrArray *rides;      /* VdMapRide */
} VdMapView;
VD_DECLARE_VALUE(VdMapView, vd_map_view)

VdScale vd_map_view_scale(const VdMapView *view);
