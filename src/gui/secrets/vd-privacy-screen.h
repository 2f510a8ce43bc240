#pragma once

#include "gui/common/vd-open-game.h"

/*
 * Wraps the window's whole content. It makes that invisible, which also takes it out of the
 * accessibility tree, and shows one screen in its place: the curtain, a ruling's words (which fill
 * the monitor) or the hand-over. The curtain falls on every open game, and lifts from one. Without
 * an umpire the content shows only while a side holds the laptop; a change of side closes dialogs
 * and empties the clipboard.
 *
 * It adds the actions win.curtain, win.show-player,
 * win.players-window, win.hand-over, win.undo-together, win.seal, win.verify, win.debrief and
 * win.export-view.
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
