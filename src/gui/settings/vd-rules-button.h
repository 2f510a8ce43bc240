#pragma once

#include "gui/common/vd-open-game.h"

#include <adwaita.h>

/*
 * The menu that saves, loads and keeps a club's rules. It emits "reported" with a sentence for the
 * umpire, and whether the game has been changed.
 */
#define VD_TYPE_RULES_BUTTON (vd_rules_button_get_type())
G_DECLARE_FINAL_TYPE(VdRulesButton, vd_rules_button, VD, RULES_BUTTON, AdwBin)

void vd_rules_button_set_game(VdRulesButton *self, VdOpenGame *open_game);
