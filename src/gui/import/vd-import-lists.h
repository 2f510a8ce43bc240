#pragma once

#include "document/vd-document-import.h"

#include <gio/gio.h>

/* New lists of VdImportItem. A NULL plan or order of battle gives an empty one. */

GListModel *vd_import_list_pieces(const VdImportPlan *plan);
/* The lines that were skipped, and then those that were used in part. */
GListModel *vd_import_list_skipped(const VdOob *oob);
GListModel *vd_import_list_children(const VdForce *force);
/* The commands that the unit could move to, and whose path has these words. */
GListModel *vd_import_list_superiors(const VdOob *oob, const VdForce *unit, const char *search);

/* A new string: "Division · Pickett · 19 units". */
char *vd_import_describe_force(const VdForce *force);

/* A new string: "Union: 31 cards, 9 corps  ·  2 lines skipped". */
char *vd_import_summarize(const VdImportPlan *plan, const VdOob *oob);
