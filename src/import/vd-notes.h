#pragma once

#include "import/vd-oob.h"

/* Notes that differ only in what they quote are one warning. */
typedef struct {
  const VdLineNote *first;
  guint count;
  char *others; /* "Also lines 5–9, 12 and 180 more."; NULL if there are none. */
} VdWarning;

/* A new array of VdWarning, which borrows the notes. They are in the order of their lines. */
GArray *vd_notes_group(const GPtrArray *notes);
