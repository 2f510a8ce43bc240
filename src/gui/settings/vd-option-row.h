#pragma once

#include "gui/settings/vd-setting.h"

/* One option of the scenario; a VdSetting. Its widget name is the option's. */
#define VD_TYPE_OPTION_ROW (vd_option_row_get_type())
G_DECLARE_FINAL_TYPE(VdOptionRow, vd_option_row, VD, OPTION_ROW, AdwActionRow)

GtkWidget *vd_option_row_new(VdOpenGame *open_game, const VdOptionSpec *spec);
