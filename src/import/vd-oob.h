#pragma once

#include "import/vd-source.h"

typedef struct {
  int line;
  char *why;
  gboolean doubtful; /* The line may hold troops after all. */
} VdLineNote;

/* A line that gives the men of the lines above it. */
typedef struct {
  int line;
  int men;
} VdStatedTotal;

/* An order of battle. */
typedef struct {
  VdForce *root;       /* Nameless. Its children are sides, and formations that have no side. */
  GPtrArray *skipped;  /* VdLineNote: each line that has text and was not used */
  GPtrArray *doubts;   /* VdLineNote: lines that were used, but for a value that made no sense */
  gboolean exact;      /* A roster that Vedette exported: sides, then pieces, then components. */
  gboolean has_blanks; /* The column of some level has empty cells, which could be read two ways. */
  gboolean is_outline; /* Its tree comes from lines, and not from the columns of a table. */
  GPtrArray *all;      /* Owns the formations. */
  GArray *source;      /* VdSourceLine */
  GArray *totals;      /* VdStatedTotal */
  GPtrArray *scenarios; /* char *: the names of those in the file */
} VdOob;

VdOob *vd_oob_new(void);
void vd_oob_free(VdOob *oob);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(VdOob, vd_oob_free)

/* For the readers. The parent may be NULL, to be attached later. */
VdForce *vd_oob_add(VdOob *oob, VdForce *parent, const char *name, int line);
void vd_oob_skip(VdOob *oob, int line, const char *format, ...) G_GNUC_PRINTF(3, 4);
void vd_oob_doubt(VdOob *oob, int line, const char *format, ...) G_GNUC_PRINTF(3, 4);
/* Skips a line whose role is in doubt. */
void vd_oob_hold_back(VdOob *oob, int line, const char *format, ...) G_GNUC_PRINTF(3, 4);
void vd_oob_skip_dummy(VdOob *oob, int line);
void vd_oob_skip_total(VdOob *oob, int line, int men);
/* Adds the name to the file's scenarios, and says whether it is the chosen one, or else the first.
 */
gboolean vd_oob_enter_scenario(VdOob *oob, const char *name, const char *chosen);

/* Both set the error and return FALSE. */
gboolean vd_oob_too_deep(int line, GError **error);
gboolean vd_oob_too_long(GError **error);
