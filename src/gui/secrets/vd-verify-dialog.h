#pragma once

#include "gui/common/vd-open-game.h"

/* Holds the game to a code. A side that holds the laptop gets the verdict alone. */
#define VD_TYPE_VERIFY_DIALOG (vd_verify_dialog_get_type())
G_DECLARE_FINAL_TYPE(VdVerifyDialog, vd_verify_dialog, VD, VERIFY_DIALOG, AdwWindow)

void vd_verify_dialog_present(GtkWindow *parent, VdOpenGame *open_game);
