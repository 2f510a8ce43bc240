#pragma once

#include "game/model/vd-map-facts.h"
#include "rules/vd-modifier.h"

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

/* S4: so many stands of an element are in the scouted area, for as long as it stays where it is. */
typedef struct {
  int piece;
  int stands; /* 0 leaves out an element that is listed there. */
  char *area; /* The element's own, when it was picked. */
} VdPick;
VD_DECLARE_VALUE(VdPick, vd_pick)

/* Where the findings come from. Format 1 did not say. */
typedef enum { VD_CONTENTS_UNSTATED, VD_CONTENTS_ROSTER, VD_CONTENTS_TYPED } VdContents;

/* Its findings and story are those last recorded. See VdReportDraft for what they would be now. */
typedef struct {
  int id;
  int piece; /* The scout. 0 for an enemy's, of which a side knows only the number and the area. */
  char *area;
  int die;
  VdResult result;     /* `false`, or else the best finding; of an empty area, the bare die's. */
  GPtrArray *findings; /* VdFinding: the truth */
  GPtrArray *story;    /* VdTroops: what is told vaguely, true or false */
  char *text;          /* The umpire's own words, told in place of the story. */
  VdContents contents;
  GPtrArray *picks;     /* VdPick */
  gboolean forced;      /* The umpire set the result. */
  gboolean rewritten;   /* The umpire set the story or the words. */
  GPtrArray *modifiers; /* VdModifier: the one-off ones */
  VdTarget *target;     /* On the map; NULL if the area was only named. */
} VdScouting;
VD_DECLARE_VALUE(VdScouting, vd_scouting)

/* Whether both have the same findings, with the same results. */
gboolean vd_scouting_same_results(const VdScouting *a, const VdScouting *b);

/* Whether that piece is among its findings. */
gboolean vd_scouting_has_found(const VdScouting *scouting, int piece);

/* What an element knows of an obstacle. */
typedef struct {
  int piece;
  char *obstacle;
  gboolean crossed; /* Otherwise it scouted a route, on this turn: */
  int turn;
} VdPassage;
VD_DECLARE_VALUE(VdPassage, vd_passage)

/* A list of VdFinding. Elements are resolved together if type and modifiers are the same. */

/* Returns the finding that took the stands. */
VdFinding *vd_findings_add(GPtrArray *findings, VdFinding kind);
/* Adds `4 infantry dug-in, 3 vehicles`, or nothing for `none`. */
gboolean vd_findings_parse(GPtrArray *findings, const char *text, GError **error);
