#pragma once

#include "gui/common/vd-open-game.h"

/* Previews an order of battle, and imports what the umpire chooses of it. */
#define VD_TYPE_IMPORT_DIALOG (vd_import_dialog_get_type())
G_DECLARE_FINAL_TYPE(VdImportDialog, vd_import_dialog, VD, IMPORT_DIALOG, AdwWindow)

/* Shows a new dialog, which owns itself. Then give it one thing to read. */
VdImportDialog *vd_import_dialog_present(GtkWindow *parent, VdOpenGame *open_game);
void vd_import_dialog_read_file(VdImportDialog *self, GFile *file);
void vd_import_dialog_read_text(VdImportDialog *self, const char *text);
