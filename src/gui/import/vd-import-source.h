#pragma once

#include "import/vd-reading.h"

#include <gtk/gtk.h>

/*
 * The file, line for line, in which one key gives the selected lines a role or a level. Signals:
 *   "changed" ()    it has changed the hints, so the file must be read again
 *   "selected" ()   the user has selected another line
 */
#define VD_TYPE_IMPORT_SOURCE (vd_import_source_get_type())
G_DECLARE_FINAL_TYPE(VdImportSource, vd_import_source, VD, IMPORT_SOURCE, GtkBox)

/* Borrows both until the next call, which may pass NULL. The selection stays. */
void vd_import_source_show(VdImportSource *self, const VdReading *reading, VdHints *hints);

/* The number of the first selected line; 0 if there is none. */
int vd_import_source_get_line(VdImportSource *self);
void vd_import_source_select_line(VdImportSource *self, int number, gboolean focus);
