#pragma once

#include "gui/common/vd-open-game.h"

/*
 * The screen between two sides' turns at the laptop. It checks and changes passphrases. Signals:
 *   "taken" (int side)   that side has the laptop; the handler makes it the open game's actor
 *   "ended" ()           every side has agreed to end the game
 */
#define VD_TYPE_HAND_OVER (vd_hand_over_get_type())
G_DECLARE_FINAL_TYPE(VdHandOver, vd_hand_over, VD, HAND_OVER, GtkBox)

/* The game must have a side. This one is offered first. */
GtkWidget *vd_hand_over_new(VdOpenGame *open_game, guint first);
