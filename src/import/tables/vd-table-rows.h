#pragma once

#include "import/tables/vd-column-map.h"
#include "import/vd-hints.h"
#include "import/vd-oob.h"

/*
 * The rows of a table that may be units, put into one plain form: a cell's index is its role.
 * Blocks that stood side by side follow one another, a ditto mark is the text above it, a caption
 * gives the side, and a step gives the level. The cell of VD_ROLE_IGNORED is any that has no role.
 */
typedef struct {
  VdColumnMap map;
  GPtrArray *rows; /* VdGridRow *, which borrow the sheet's texts or these */
  GStringChunk *texts;
} VdTableRows;

/* Lists the other rows as skipped. NULL if there are too many. */
VdTableRows *vd_table_rows_new(VdOob *oob, const VdGrid *sheet, const VdColumnMap *map,
                               const VdHints *hints, GError **error);
void vd_table_rows_free(VdTableRows *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(VdTableRows, vd_table_rows_free)
