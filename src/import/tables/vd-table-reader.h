#pragma once

#include "import/tables/vd-column-map.h"
#include "import/vd-hints.h"
#include "import/vd-oob.h"

gboolean vd_read_table(VdOob *oob, const VdGrid *sheet, const VdColumnMap *map,
                       const VdHints *hints, VdProgress *progress, GError **error);

/* A roster as Vedette exports it has a column that says what each row is. */
gboolean vd_is_exported_roster(const VdGrid *sheet);
void vd_read_exported_roster(VdOob *oob, const VdGrid *sheet);

/* What the readers of the shapes of table share. */
typedef struct {
  VdOob *oob;
  const VdColumnMap *map;
  const VdHints *hints;
  VdProgress *progress;
  GPtrArray *rows;      /* const VdGridRow *: as vd-table-rows.h describes them */
  GHashTable *commands; /* By their parent and name. */
} VdTableReader;

/* The parent's command of that name, in any letter case, which is added if it is new. */
VdForce *vd_table_reader_command(VdTableReader *reader, VdForce *parent, const char *name,
                                 int line);

/* Whether, in a list of names, commands have rows of their own above their units. */
gboolean vd_list_is_headed(const VdTableReader *reader);

gboolean vd_read_levels(VdTableReader *reader, GError **error);
gboolean vd_read_parents(VdTableReader *reader, GError **error);
