#pragma once

#include "import/vd-source.h"

#include <gtk/gtk.h>

/* A line of the file, with its number and its role. */
#define VD_TYPE_IMPORT_SOURCE_ROW (vd_import_source_row_get_type())
G_DECLARE_FINAL_TYPE(VdImportSourceRow, vd_import_source_row, VD, IMPORT_SOURCE_ROW, GtkBox)

/* `chosen` says that the umpire has given it its role. */
void vd_import_source_row_show(VdImportSourceRow *self, const VdSourceLine *line, gboolean chosen);
