#include "import/tables/vd-table-reader.h"

#include "base/vd-error.h"
#include "import/tables/vd-headings.h"
#include "import/tables/vd-table-rows.h"
#include "import/vd-import-limits.h"

#include <glib/gi18n.h>

/* More than two nations are seldom as many sides, and a mixed division would be torn apart. */
static void doubt_nations(VdOob *oob, const VdGrid *sheet, const VdColumnMap *map)
{
  if (map->header == VD_NO_HEADER || oob->root->children->len <= 2)
    return;
  const VdGridRow *header = vd_grid_row(sheet, (guint)map->header);
  if (vd_heading_read(vd_grid_row_cell(header, map->columns[VD_ROLE_SIDE])).role ==
      VD_ROLE_NATIONALITY)
    vd_oob_doubt(oob, header->line,
                 _("Each nation is taken for a side. If some are allies, mark the column as "
                   "Nationality, and choose their side."));
}

gboolean vd_read_table(VdOob *oob, const VdGrid *sheet, const VdColumnMap *map,
                       const VdHints *hints, VdProgress *progress, GError **error)
{
  if (!vd_column_map_has_names(map))
    return vd_fail(error, VD_ERROR_AMBIGUOUS,
                   _("No column is headed Unit, Name, Regiment, Brigade or Division. Say which "
                     "column holds the units’ names."));
  if ((int)sheet->rows->len - map->header - 1 > VD_IMPORT_MAX_ROWS)
    return vd_oob_too_long(error);

  g_autoptr(VdTableRows) table = vd_table_rows_new(oob, sheet, map, error);
  if (table == NULL)
    return FALSE;
  g_autoptr(GHashTable) commands = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  VdTableReader reader = {oob, &table->map, hints, progress, table->rows, commands};
  const gboolean read = map->columns[VD_ROLE_PARENT] != VD_NO_COLUMN
                            ? vd_read_parents(&reader, error)
                            : vd_read_levels(&reader, error);
  doubt_nations(oob, sheet, map);
  return read;
}
