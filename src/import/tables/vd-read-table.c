#include "import/tables/vd-table-reader.h"

#include "base/vd-error.h"
#include "import/tables/vd-headings.h"
#include "import/tables/vd-ragged.h"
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

gboolean vd_read_table(VdTableReader *reader, const VdGrid *sheet, const VdColumnMap *map,
                       VdForce *top, GError **error)
{
  if (!vd_column_map_has_names(map))
    return vd_fail(error, VD_ERROR_AMBIGUOUS,
                   _("No column is headed Unit, Name, Regiment, Brigade or Division. Say which "
                     "column holds the units’ names."));
  if ((int)sheet->rows->len - map->header - 1 > VD_IMPORT_MAX_ROWS)
    return vd_oob_too_long(error);
  const int ragged = vd_ragged_find_line(sheet, map);
  if (ragged > 0 && vd_hints_find_line(reader->hints, ragged) == NULL)
    return vd_refuse(error,
                     _("Line %d does not fit the columns. A table with merged cells, or several "
                       "lines in a cell, comes out ragged as plain text. Copy it again and paste "
                       "it straight into Vedette, or save the page or document and import that."),
                     ragged);

  g_autoptr(VdTableRows) table = vd_table_rows_new(reader->oob, sheet, map, reader->hints, error);
  if (table == NULL)
    return FALSE;
  for (guint i = 0; i < sheet->rows->len; i++)
    if (vd_grid_row(sheet, i)->hidden)
      g_hash_table_add(reader->hidden, GINT_TO_POINTER(vd_grid_row(sheet, i)->line));
  reader->map = &table->map;
  reader->rows = table->rows;
  reader->top = map->columns[VD_ROLE_SIDE] != VD_NO_COLUMN ? reader->oob->root : top;
  gboolean read = FALSE;
  if (map->columns[VD_ROLE_PARENT] != VD_NO_COLUMN)
    read = vd_read_parents(reader, error);
  else
    read = vd_table_is_numbered(reader) ? vd_read_numbered(reader, error)
                                        : vd_read_levels(reader, error);
  reader->map = NULL;
  reader->rows = NULL;
  doubt_nations(reader->oob, sheet, map);
  return read;
}
