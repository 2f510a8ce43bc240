#pragma once

#include "gui/common/vd-open-game.h"

/* Switches the phones on and off, and hands out their codes. A side sees only its own. */
#define VD_TYPE_PHONES_DIALOG (vd_phones_dialog_get_type())
G_DECLARE_FINAL_TYPE(VdPhonesDialog, vd_phones_dialog, VD, PHONES_DIALOG, AdwWindow)

void vd_phones_dialog_present(GtkWindow *parent, VdOpenGame *open_game);
