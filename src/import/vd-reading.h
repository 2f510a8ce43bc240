#pragma once

#include "import/tables/vd-column-map.h"
#include "import/vd-checks.h"
#include "import/vd-hints.h"
#include "import/vd-oob.h"

/*
 * Reading goes from the kind of file (formats/) to cells or lines, from those to a tree (tables/,
 * outlines/), then settles the sides and ranks (vd-finish.h) and checks the result (vd-checks.h).
 * A reader uses a line or lists it. What it cannot settle is a question, whose code is the hint
 * that answers it: the dialog shows the answers, and the command line names the option.
 */

typedef struct {
  char *title;  /* NULL if it has none. */
  char *sample; /* Its first text beneath that. */
  VdRole role;
} VdGridColumn;

/* What was made of a file. Even when it fails, it has all that is needed to try another way. */
typedef struct {
  VdOob *oob;    /* NULL if there is an error, but for a failed check. */
  GError *error; /* It may be a question: see vd-hints.h. */

  GArray *failed;         /* VdFailedCheck: the error asks about these */
  GArray *source;         /* VdSourceLine; empty for a file that has no lines to speak of */
  GPtrArray *scenarios;   /* char * */
  GPtrArray *armies;      /* char *: the sides of another Vedette file */
  GPtrArray *sheets;      /* char *: the names of those that have text */
  char *sheet;            /* The one that was read. */
  GPtrArray *columns;     /* VdGridColumn; empty unless it is a table */
  int header_line;        /* 0 if there is none. */
  char *guessed_encoding; /* NULL if the text is UTF-8, or the umpire has named another. */
} VdReading;

/* Tells the kind of file by its contents. The name may be NULL. It may run in any thread. */
VdReading *vd_reading_new(GBytes *bytes, const char *name, const VdHints *hints,
                          VdProgress *progress);
/* For a file that could not be loaded. Takes the error. */
VdReading *vd_reading_new_failed(GError *error);
void vd_reading_free(VdReading *reading);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(VdReading, vd_reading_free)

/* The answers that a hint takes, where they depend on the file; else NULL. */
const GPtrArray *vd_reading_list_answers(const VdReading *reading, VdHint hint);

/* The contents, but never much more than can be imported. */
GBytes *vd_reading_load(GFile *file, GCancellable *cancellable, GError **error);
