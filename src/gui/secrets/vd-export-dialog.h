#pragma once

#include "gui/common/vd-open-game.h"

/* Saves one side's or one player's view, to send to them. */
#define VD_TYPE_EXPORT_DIALOG (vd_export_dialog_get_type())
G_DECLARE_FINAL_TYPE(VdExportDialog, vd_export_dialog, VD, EXPORT_DIALOG, AdwWindow)

void vd_export_dialog_present(GtkWindow *parent, VdOpenGame *open_game);
