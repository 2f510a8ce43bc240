#pragma once

#include "gui/common/vd-open-game.h"

/* Allocates a side's dummy cards or markers: the odds before, and the working after. */
#define VD_TYPE_DUMMY_PANEL (vd_dummy_panel_get_type())
G_DECLARE_FINAL_TYPE(VdDummyPanel, vd_dummy_panel, VD, DUMMY_PANEL, AdwBin)

/* It hides itself if the game has no use for that kind. It keeps a reference to the open game. */
void vd_dummy_panel_show(VdDummyPanel *self, VdOpenGame *open_game, int side, VdKind kind);
