#pragma once

#include "gui/common/vd-open-game.h"

/*
 * Stands between the umpire's window and the room. It wraps the window's whole content, draws the
 * curtain and the hand-over screen, and adds the actions win.curtain, win.show-player,
 * win.players-window, win.hand-over, win.seal, win.verify, win.debrief and win.export-view.
 */
#define VD_TYPE_PRIVACY_SCREEN (vd_privacy_screen_get_type())
G_DECLARE_FINAL_TYPE(VdPrivacyScreen, vd_privacy_screen, VD, PRIVACY_SCREEN, GtkBox)

/* The window sets its title as it likes: the privacy screen holds it back while the curtain is
 * down. */
GtkWidget *vd_privacy_screen_new(GtkApplicationWindow *window, GtkWidget *content);

/* Takes a reference; NULL while no game is open. Call it before the game's pages are shown. */
void vd_privacy_screen_set_open_game(VdPrivacyScreen *self, VdOpenGame *open_game);

/* Fills the window with these words and nothing else. `to` is NULL for everyone. */
void vd_show_player(GtkWidget *any_child, const char *to, const char *text);

/* Makes win.show-player pass over so many of the latest records, while an earlier one is in view.
 */
void vd_privacy_screen_look_back(GtkWidget *any_child, guint records);
