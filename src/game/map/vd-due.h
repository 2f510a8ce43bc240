#pragma once

#include "game/model/vd-game.h"
#include "map/vd-relief.h"

/*
 * What the map calls for, as the pieces now stand. These functions only look; `sweep` rules.
 *
 * G9: the list, its order and what is marginal are worked out as if every piece were real, so that
 * what the umpire goes to measure tells the players nothing.
 *
 * A pair is marginal (L6) if the ruling would differ with the distance changed by the tolerance,
 * or with a view or a concealment that such a move could change; and if a position is marked old.
 * A line that the umpire has settled counts as he gave it, until one of its pieces moves or the
 * ground changes.
 *
 * M8: a marginal contact stays due for the turn even if a sweep removes the dummy at one end. So a
 * piece in the list may be one that is no longer on the map.
 */

typedef enum { VD_DUE_CONTACT, VD_DUE_SIGHTING, VD_DUE_OVERLAP } VdDueKind;
extern const VdTerm vd_due_kinds[];

/* The line between two pieces. */
typedef struct {
  VdDueKind kind;
  int pieces[2]; /* Ids. */
  VdDistance distance;
  gboolean blocked;
  const VdGround *blocker; /* In the game's map. NULL if clear, or blocked by the umpire's word. */
  gboolean concealed[2];   /* It is in woods or a town; if the line is clear, on their edge (C9). */
  gboolean sighted[2];     /* Of a sighting: that piece is a card, and is due to be seen. */
  gboolean marginal;
  gboolean settled; /* By the umpire. */
} VdDue;

/* A new array of VdDue, by kind, side and number. It is empty if the game has no map. */
GArray *vd_due_list(const VdGame *game);

/* Any two pieces with poses, by the map alone. It is marginal if the view or a ruling is. */
VdDue vd_due_measure(const VdGame *game, const VdRelief *relief, const VdPiece *piece,
                     const VdPiece *other);

/* New strings: `Red 7 and Blue 4`, and `11.25 in, blocked by Mill Wood`. Neither has a secret. */
char *vd_due_title(const VdGame *game, const VdDue *due);
char *vd_due_describe(const VdGame *game, const VdDue *due);
/* A new string: what to look at on the table, for a marginal line. */
char *vd_due_describe_doubt(const VdGame *game, const VdRelief *relief, const VdDue *due);

/* A distance from a piece's edge at which something would happen. */
typedef struct {
  double distance;   /* In tape units. */
  const char *label; /* Translated. */
} VdRing;

/* A new array of VdRing, nearest first. */
GArray *vd_rings_list(const VdGame *game, const VdPiece *piece);
