#pragma once

#include "gui/secrets/vd-second-screen.h"

/* Chooses whose view the players' window shows, and on which screen. */
#define VD_TYPE_SCREEN_DIALOG (vd_screen_dialog_get_type())
G_DECLARE_FINAL_TYPE(VdScreenDialog, vd_screen_dialog, VD, SCREEN_DIALOG, AdwWindow)

void vd_screen_dialog_present(GtkWindow *parent, VdOpenGame *open_game, VdSecondScreen *screen);
