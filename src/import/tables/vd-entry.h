#pragma once

#include "import/tables/vd-column-map.h"
#include "import/vd-oob.h"

/* What one row of a table says of its unit. */

/* A new string: the name in that column, with its state worked in; NULL if there is none. */
char *vd_entry_name(const VdColumnMap *map, const VdGridRow *row, VdRole role);
/* A new string, or NULL. */
char *vd_entry_commander(const VdColumnMap *map, const VdGridRow *row, VdRole role);
/* Fills in all but the name and the place in the tree, and notes what makes no sense. */
void vd_entry_describe(VdOob *oob, VdForce *unit, const VdColumnMap *map, const VdGridRow *row);

/* Whether the row, whose name is in that role, is the umpire's own dummy. */
gboolean vd_entry_is_dummy(const VdColumnMap *map, const VdGridRow *row, VdRole role);

/* Lists a doubt if the cell of that role seems to name several units. */
void vd_entry_doubt_name(VdOob *oob, const VdColumnMap *map, const VdGridRow *row, VdRole role);
