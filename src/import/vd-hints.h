#pragma once

#include "base/vd-terms.h"

/* What a file may leave open. Each code is also an option of the command line. */
typedef enum {
  VD_HINT_SHEET,     /* Its name. */
  VD_HINT_ENCODING,  /* As iconv names it. */
  VD_HINT_HEADER,    /* The line of the column names; 0 if there is none. */
  VD_HINT_BLANKS,    /* vd_blanks */
  VD_HINT_NAMESAKES, /* vd_namesakes */
  VD_HINT_TOP_LINES, /* vd_top_lines */
  VD_N_HINTS,
} VdHint;
extern const VdTerm vd_hint_names[];

extern const VdTerm vd_encodings[];
typedef enum { VD_BLANKS_ABOVE, VD_BLANKS_NONE } VdBlanks;
extern const VdTerm vd_blanks[];
typedef enum { VD_NAMESAKES_NEAREST, VD_NAMESAKES_SKIP } VdNamesakes;
extern const VdTerm vd_namesakes[];
typedef enum { VD_TOP_LINES_SIDES, VD_TOP_LINES_COMMANDS } VdTopLines;
extern const VdTerm vd_top_lines[];

/* What the umpire says of a file. Whatever is NULL is worked out, or else asked. */
typedef struct {
  char *answers[VD_N_HINTS];
  GPtrArray *columns; /* char *: `ROLE=COLUMN`, by the column's name or number; the last counts */
} VdHints;

VdHints *vd_hints_new(void);
VdHints *vd_hints_copy(const VdHints *hints);
void vd_hints_free(VdHints *hints);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(VdHints, vd_hints_free)

/* The answers that a hint takes, where they do not depend on the file; else NULL. */
const VdTerm *vd_hint_choices(VdHint hint);
/* Reads such an answer; *choice is -1 if none was given. */
gboolean vd_hints_get_choice(const VdHints *hints, VdHint hint, int *choice, GError **error);

/* A question is an error of this domain, whose code is the hint that would answer it. */
#define VD_QUESTION (vd_question_quark())
GQuark vd_question_quark(void);
/* Sets the error and returns FALSE. */
gboolean vd_ask(GError **error, VdHint hint, const char *format, ...) G_GNUC_PRINTF(3, 4);
