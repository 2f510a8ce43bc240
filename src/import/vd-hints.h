#pragma once

#include "import/vd-source.h"

/* What a file may leave open. Each code is also an option of the command line. */
typedef enum {
  VD_HINT_SHEET,     /* Its name. */
  VD_HINT_ENCODING,  /* As iconv names it. */
  VD_HINT_HEADER,    /* The line of the column names; 0 if there is none. */
  VD_HINT_BLANKS,    /* vd_blanks */
  VD_HINT_NAMESAKES, /* vd_namesakes */
  VD_HINT_TOP_LINES, /* vd_top_lines */
  VD_HINT_SCENARIO,  /* Its name, in a file that has several. */
  VD_HINT_ARMY,      /* The side to take from another Vedette file. */
  VD_HINT_ACCEPT, /* The codes of the failed checks to pass over, with commas between; or "all". */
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

/* The role that the umpire gives to a run of lines. */
typedef struct {
  int first;
  int last;
  VdLineRole role;
  VdRank rank; /* It may be unknown even for a formation. */
} VdLineChoice;

/* What the umpire says of a file. Whatever is NULL is worked out, or else asked. */
typedef struct {
  char *answers[VD_N_HINTS];
  GPtrArray *columns; /* char *: `ROLE=COLUMN`, by the column's name or number; the last counts */
  GArray *lines;      /* VdLineChoice; the last counts */
} VdHints;

VdHints *vd_hints_new(void);
VdHints *vd_hints_copy(const VdHints *hints);
void vd_hints_free(VdHints *hints);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(VdHints, vd_hints_free)

static inline gboolean vd_hints_map_columns(const VdHints *hints)
{
  return hints->columns->len > 0 || hints->answers[VD_HINT_HEADER] != NULL;
}

/* Adds `12=officer` or `12-15=brigade`: a role, or the level of a formation. */
gboolean vd_hints_add_line(VdHints *hints, const char *text, GError **error);
/* NULL if the umpire has said nothing of that line. */
const VdLineChoice *vd_hints_find_line(const VdHints *hints, int number);

/* The answers that a hint takes, where they do not depend on the file; else NULL. */
const VdTerm *vd_hint_choices(VdHint hint);
/* Reads such an answer; *choice is -1 if none was given. */
gboolean vd_hints_get_choice(const VdHints *hints, VdHint hint, int *choice, GError **error);

/* A question is an error of this domain, whose code is the hint that would answer it. */
#define VD_QUESTION (vd_question_quark())
GQuark vd_question_quark(void);
/* Sets the error and returns FALSE. */
gboolean vd_ask(GError **error, VdHint hint, const char *format, ...) G_GNUC_PRINTF(3, 4);
