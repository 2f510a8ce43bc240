#pragma once

#include "access/vd-agreement.h"
#include "gui/common/vd-open-game.h"

/*
 * The screen between two sides' turns at the laptop. It checks and changes passphrases. Signals:
 *   "taken" ()                 a side has the laptop, and is now the actor
 *   "agreed" (VdMotion motion)   all sides have agreed to end the game, or to change the settings
 */
#define VD_TYPE_HAND_OVER (vd_hand_over_get_type())
G_DECLARE_FINAL_TYPE(VdHandOver, vd_hand_over, VD, HAND_OVER, GtkBox)

/* The game must have a side. This one is offered first. */
GtkWidget *vd_hand_over_new(VdOpenGame *open_game, guint first);

/* Asks each side in turn whether it agrees. */
void vd_hand_over_propose(VdHandOver *self, VdMotion motion);
