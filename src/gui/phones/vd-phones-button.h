#pragma once

#include "gui/common/vd-open-game.h"

/* For the header bar while the phones are on: how many are connected, or that none can be. */
#define VD_TYPE_PHONES_BUTTON (vd_phones_button_get_type())
G_DECLARE_FINAL_TYPE(VdPhonesButton, vd_phones_button, VD, PHONES_BUTTON, GtkButton)

/* It also says in a toast when the laptop's address changes. */
void vd_phones_button_watch(VdPhonesButton *self, VdOpenGame *open_game);

/* Switches the phones on again if they were on when this game was closed, and says so. */
void vd_phones_resume(VdOpenGame *open_game);
/* What keeps the phones from getting through, or makes their codes useless; else NULL. */
const char *vd_phones_describe_trouble(VdPhones *phones);
