#pragma once

#include "gui/common/vd-open-game.h"

/* One player's name and briefing. */
#define VD_TYPE_PLAYER_FORM (vd_player_form_get_type())
G_DECLARE_FINAL_TYPE(VdPlayerForm, vd_player_form, VD, PLAYER_FORM, GtkBox)

/* Call it again after each change. It keeps a reference to the open game. */
void vd_player_form_show(VdPlayerForm *self, VdOpenGame *open_game, int player);
