#pragma once

#include "import/tables/vd-column-map.h"
#include "import/vd-oob.h"

/*
 * Cells of several lines, as web pages have them: a formation with its officers beneath its name,
 * or a list of units beside a list of their strengths.
 */
typedef struct {
  VdOob *oob;
  VdOob *scratch;       /* Holds what single lines say. */
  GStringChunk *texts;  /* Holds the new cells. */
  gboolean is_document; /* Then a cell's line is read like a line of an outline. */
  VdRole lowest;
  GPtrArray *rows;   /* VdGridRow *, with a cell for each role */
  VdGridRow *sharer; /* The last row, if it gave a strength to the command of its units. */
} VdCellLines;

/* Takes a row with a cell for each role, and adds it as one row for each of its units. */
void vd_cell_lines_add(VdCellLines *self, VdGridRow *row);
