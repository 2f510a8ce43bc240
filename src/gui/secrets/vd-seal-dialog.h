#pragma once

#include "gui/common/vd-open-game.h"

/* Seals the game, and shows the code. */
#define VD_TYPE_SEAL_DIALOG (vd_seal_dialog_get_type())
G_DECLARE_FINAL_TYPE(VdSealDialog, vd_seal_dialog, VD, SEAL_DIALOG, AdwWindow)

void vd_seal_dialog_present(GtkWindow *parent, VdOpenGame *open_game);
