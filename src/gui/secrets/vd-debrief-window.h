#pragma once

#include "gui/common/vd-open-game.h"

/* Steps through the game as it stands, with the truth beside what each side believed. */
#define VD_TYPE_DEBRIEF_WINDOW (vd_debrief_window_get_type())
G_DECLARE_FINAL_TYPE(VdDebriefWindow, vd_debrief_window, VD, DEBRIEF_WINDOW, AdwWindow)

void vd_debrief_window_present(GtkWindow *parent, VdOpenGame *open_game);
