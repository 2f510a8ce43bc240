#pragma once

#include "gui/common/vd-open-game.h"

/* Every option and table of the open game. Each change is saved as it is made. */
#define VD_TYPE_SETTINGS_DIALOG (vd_settings_dialog_get_type())
G_DECLARE_FINAL_TYPE(VdSettingsDialog, vd_settings_dialog, VD, SETTINGS_DIALOG, AdwWindow)

void vd_settings_dialog_present(GtkWindow *parent, VdOpenGame *open_game);
