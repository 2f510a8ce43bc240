#pragma once

#include "base/vd-distance.h"
#include "map/vd-map.h"

/* What a game keeps about its map, besides the ground. Lengths are thousandths of a tape unit. */

enum { VD_MAX_ON_MAP = 2000 }; /* Pieces. Every pair of them may have to be measured. */

/* Where couriers ride to and from (L7). */
typedef struct {
  int side;
  int player; /* 0 for the side's own commander. */
  VdPose *pose;
} VdCommander;
VD_DECLARE_VALUE(VdCommander, vd_commander)

/*
 * Where a player wants a piece, until the umpire accepts it. Before play it is kept with the piece.
 * In play it is a player's writing, which stands outside undo as a dispatch does (vd-dispatch.h).
 */
typedef struct {
  VdPose *pose; /* NULL takes an earlier one back. */
  int id;       /* Of a writing, like the rest. It counts everyone's plots. */
  int piece;
  int turn;
} VdPlot;
VD_DECLARE_VALUE(VdPlot, vd_plot)

/* S2: the box that a scout looks at. */
typedef struct {
  VdPose *pose;
  int width;
  int depth;
} VdTarget;
VD_DECLARE_VALUE(VdTarget, vd_target)

/* The two ends of a courier's ride. */
typedef struct {
  int from_x;
  int from_y;
  int to_x;
  int to_y;
} VdRidePath;
VD_DECLARE_VALUE(VdRidePath, vd_ride_path)

/* A report that was told, with the place and the turn that it speaks of. */
typedef struct {
  int side; /* Who was told. */
  int player;
  int turn;
  char *subject; /* A card's public name, or an area's. */
  gboolean scouted;
  gboolean is_false;
  VdTarget *place;    /* With no size, a point. */
  GPtrArray *phrases; /* VdPhrase */
} VdPin;
VD_DECLARE_VALUE(VdPin, vd_pin)

/* The umpire's own word on the line between two pieces, which the map then takes for its own. */
typedef struct {
  int pieces[2];
  VdDistance distance;
  gboolean blocked;
  gboolean concealed[2];
  gboolean skip; /* Nothing is due between them. */
  int lapses;    /* On this turn, even if neither has moved; 0 if it does not. */
  /*
   * M8: it was marginal when a sweep removed the dummy at one end, so it is still to be ruled on.
   * While `unmeasured`, it holds no word of the umpire's.
   */
  gboolean outstanding;
  gboolean unmeasured;
} VdLine;
VD_DECLARE_VALUE(VdLine, vd_line)

/* A sighting that has been ruled on, so that the map does not call for it again. */
typedef struct {
  int card;
  int side; /* Who saw it. */
  int player;
  int observer; /* A piece, or 0. */
  VdBand band;
  gboolean figures; /* It called for them. */
  int turn;
} VdSeen;
VD_DECLARE_VALUE(VdSeen, vd_seen)
