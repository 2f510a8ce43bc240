#pragma once

#include "base/vd-value.h"

/*
 * A sketch is drawn in yards of ground. x runs left to right, as the owner sees it, from the
 * middle of the front edge; y runs back from that edge.
 */
enum { VD_SKETCH_EXTENT = 500000 };

enum { VD_MAX_MEN = 9999999 };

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

/* The parts of a dummy's cover story. Files hold these numbers. */
typedef enum {
  VD_STORY_ARM = 1 << 0,
  VD_STORY_PLAYER = 1 << 1,
  VD_STORY_ARRIVES = 1 << 2,
  VD_STORY_FRONTAGE = 1 << 3, /* With the depth. */
  VD_STORY_NATIONALITY = 1 << 4,
  VD_STORY_SUPERIOR = 1 << 5,
  VD_STORY_QUALITY = 1 << 6,
  VD_STORY_MEN = 1 << 7,
  VD_STORY_SUBUNITS = 1 << 8,
  VD_STORY_BATTERIES = 1 << 9,
  VD_STORY_WHOLE = (1 << 10) - 1,
} VdStoryPart;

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

  int frontage; /* Of a dummy card, in yards, like the depth; 0 if it has none. */
  int depth;
  int invented; /* VdStoryPart: what nobody has set by hand. It follows the real pieces. */

  /*
   * C15. Once a dummy has left a real card or joined it, the card must look as if the troops had
   * too. These three are added to what an observer makes out, and may be negative.
   */
  int false_men;
  int false_subunits;
  int false_batteries;
  int lent_ticks; /* Went with a dummy, and come back when the figures are placed. */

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

/* A new unit with no components, whose men, sub-units and batteries are what an observer counts. */
VdUnit *vd_unit_as_seen(const VdUnit *unit);

/*
 * A new list of the card's waves, from the leading one to the last. Each is a GArray of indices
 * into the components and the hits, and may be empty. A card with no components is one unit.
 */
GPtrArray *vd_unit_list_waves(const VdUnit *unit);
