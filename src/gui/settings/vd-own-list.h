#pragma once

#include "gui/settings/vd-setting.h"

/* The settings' list of the umpire's own tables. It emits "removed" once one has been. */
#define VD_TYPE_OWN_LIST (vd_own_list_get_type())
G_DECLARE_FINAL_TYPE(VdOwnList, vd_own_list, VD, OWN_LIST, AdwPreferencesGroup)

GtkWidget *vd_own_list_new(VdOpenGame *open_game);
