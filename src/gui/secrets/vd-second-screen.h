#pragma once

#include "game/model/vd-lookup.h"
#include "gui/common/vd-open-game.h"

/* Keeps the players' window, and feeds it views of the open game. Disposing of it closes that. */
#define VD_TYPE_SECOND_SCREEN (vd_second_screen_get_type())
G_DECLARE_FINAL_TYPE(VdSecondScreen, vd_second_screen, VD, SECOND_SCREEN, GObject)

/* The umpire's window must outlive it. */
VdSecondScreen *vd_second_screen_new(GtkWindow *umpire, VdOpenGame *open_game);

/* Opens the window with the public view; if it is open, emits "choose" with the parent
 * for a dialog. */
void vd_second_screen_present(VdSecondScreen *self);
void vd_second_screen_close(VdSecondScreen *self);
/* Borrowed; NULL while it is closed. While it shows a game in play, the screens do not go blank. */
GtkWindow *vd_second_screen_get_window(VdSecondScreen *self);

VdWho vd_second_screen_get_who(VdSecondScreen *self);
void vd_second_screen_set_who(VdSecondScreen *self, VdWho who);

/* Where it fills the screen; NULL while it is an ordinary window. Borrowed. */
GdkMonitor *vd_second_screen_get_monitor(VdSecondScreen *self);
void vd_second_screen_set_monitor(VdSecondScreen *self, GdkMonitor *monitor);

/* For the curtain. In play without an umpire it shows only the public view anyway. */
void vd_second_screen_set_public_only(VdSecondScreen *self, gboolean public_only);
