#pragma once

#include "base/vd-value.h"

/* What scouts have found, and the reports that wait for the end of the round. */

/* So many stands of one troop type. */
typedef struct {
  VdArm arm;
  int count;
} VdTroops;
VD_DECLARE_VALUE(VdTroops, vd_troops)

/* The elements of one type in a scouted area that take the same modifiers. */
typedef struct {
  VdArm arm;
  int stands;
  gboolean dug_in;
  gboolean camouflaged;
  int modifier;
  VdResult result;
  GArray *pieces; /* Ids; NULL if the contents were typed in. */
} VdFinding;
VD_DECLARE_VALUE(VdFinding, vd_finding)

typedef struct {
  int id;
  int piece; /* The scout. */
  char *area;
  int die;
  VdResult result;     /* `false`, or else the best finding; of an empty area, the bare die's. */
  GPtrArray *findings; /* VdFinding: the truth */
  GPtrArray *story;    /* VdTroops: what is told vaguely, true or false */
  char *text;          /* The umpire's own words, told in place of the story. */
} VdScouting;
VD_DECLARE_VALUE(VdScouting, vd_scouting)

/* What an element knows of an obstacle. */
typedef struct {
  int piece;
  char *obstacle;
  gboolean crossed; /* Otherwise it scouted a route, on this turn: */
  int turn;
} VdPassage;
VD_DECLARE_VALUE(VdPassage, vd_passage)
