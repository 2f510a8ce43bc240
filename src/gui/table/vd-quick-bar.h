#pragma once

#include "gui/common/vd-open-game.h"

/* The quick-entry line, with its reading, its odds and its completions beneath. */
#define VD_TYPE_QUICK_BAR (vd_quick_bar_get_type())
G_DECLARE_FINAL_TYPE(VdQuickBar, vd_quick_bar, VD, QUICK_BAR, GtkBox)

/* The open game must outlive the bar. */
void vd_quick_bar_set_open_game(VdQuickBar *self, VdOpenGame *open_game);

/* Reads the line again, after the game has changed. */
void vd_quick_bar_refresh(VdQuickBar *self);
/* Forgets the line and all earlier ones, when the laptop changes hands. */
void vd_quick_bar_forget(VdQuickBar *self);
/* Takes the focus, and adds the text to the line. */
void vd_quick_bar_type(VdQuickBar *self, const char *text);
/* The same, in place of whatever was left there. */
void vd_quick_bar_offer(VdQuickBar *self, const char *line);
