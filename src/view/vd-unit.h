#pragma once

#include "base/vd-value.h"

/*
 * A sketch is drawn in yards of ground. x runs left to right, as the owner sees it, from the
 * middle of the front edge; y runs back from that edge.
 */
enum { VD_SKETCH_EXTENT = 500000 };

/* A regiment or battery on a card. */
typedef struct {
  char *name;
  VdArm arm;
  int wave; /* 1 leads. */
  int x;    /* Its centre. */
  int y;
  int angle; /* Degrees clockwise; 0 faces the front. */
  int frontage;
  int depth;
  int men;     /* 0 if not known. */
  char *group; /* The brigade that it belongs to; NULL for none. */
} VdComponent;
VD_DECLARE_VALUE(VdComponent, vd_component)

typedef enum { VD_MARK_ARROW, VD_MARK_LINE, VD_MARK_TEXT } VdMarkKind;

/* Something drawn on a sketch by hand. */
typedef struct {
  VdMarkKind kind;
  GArray *points; /* x and y by turns: two points for an arrow, one for text. */
  char *text;
} VdMark;
VD_DECLARE_VALUE(VdMark, vd_mark)

/*
 * All that its owner knows of a piece. A dummy card's cover story is held in the very fields that
 * a sighting reads of a real card: arm, men, subunits, batteries, quality and nationality.
 */
typedef struct {
  VdKind kind;
  gboolean real;
  char *name; /* Required of a real piece. */
  char *superior;
  char *commander;
  char *nationality; /* NULL for its side's name. */
  char *notes;
  VdArm arm;
  VdQuality quality;
  int arrives; /* The turn; 0 if it is there from the start. */
  int men;     /* These three count only while there are no components. */
  int subunits;
  int batteries;

  gboolean scout; /* A marker that is a scout or an outpost. */

  VdMobility mobility;
  int stands;
  char *area;
  gboolean dug_in;
  gboolean camouflaged;
  gboolean cutters;

  gboolean blank_sketch; /* Print the sketch empty, for a pencil. */
  GPtrArray *components;
  GPtrArray *marks;
} VdUnit;
VD_DECLARE_VALUE(VdUnit, vd_unit)

/* Components that are not guns. */
int vd_unit_count_subunits(const VdUnit *unit);
int vd_unit_count_batteries(const VdUnit *unit);
/* 0 if not known. */
int vd_unit_count_men(const VdUnit *unit);
