#pragma once

#include "gui/common/vd-open-game.h"

/* Asks for the table's size, and gives the game a map of that size or resizes the one it has. */
#define VD_TYPE_SIZE_DIALOG (vd_size_dialog_get_type())
G_DECLARE_FINAL_TYPE(VdSizeDialog, vd_size_dialog, VD, SIZE_DIALOG, AdwWindow)

void vd_size_dialog_present(GtkWindow *parent, VdOpenGame *open_game);
