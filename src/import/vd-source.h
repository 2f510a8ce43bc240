#pragma once

#include "import/vd-force.h"

/* The file as the umpire sees it: its lines or rows, each with the role that it was given. */

typedef enum {
  VD_LINE_FORMATION,
  VD_LINE_UNIT,
  VD_LINE_OFFICER,
  VD_LINE_PROSE,
  VD_LINE_HEADING,
  VD_LINE_CONTINUATION,
} VdLineRole;
extern const VdTerm vd_line_roles[];

typedef struct {
  int number;
  char *text;
  VdLineRole role;
  VdRank rank;       /* Of a formation. */
  gboolean doubtful; /* It stays out of the roster until the umpire gives it a role. */
  char *why;         /* It was left out, or used in part; or NULL. */
} VdSourceLine;

/* A new array of VdSourceLine. They are added in the order of their numbers. */
GArray *vd_source_new(void);
void vd_source_add(GArray *source, int number, const char *text, gsize length);
/* NULL if that line is blank. */
VdSourceLine *vd_source_find(const GArray *source, int number);
void vd_source_set_role(const GArray *source, int number, VdLineRole role);
