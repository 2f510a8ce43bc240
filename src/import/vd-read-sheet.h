#pragma once

#include "import/vd-reading.h"

typedef struct {
  VdReading *reading;
  const char *name; /* Of the file. */
  const VdHints *hints;
  VdProgress *progress;
} VdReadJob;

/*
 * Reads cells as a table, as an outline, or as a document that has both. There each table is read
 * by its own column names, and stands beneath the headings above it.
 */
gboolean vd_read_sheet(const VdReadJob *job, const VdGrid *sheet, GError **error);
