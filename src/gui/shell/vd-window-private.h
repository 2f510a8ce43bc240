#pragma once

#include "gui/secrets/vd-privacy-screen.h"
#include "gui/shell/vd-window.h"
#include "gui/shell/vd-workspace.h"

struct _VdWindow {
  AdwApplicationWindow parent_instance;

  AdwToastOverlay *toasts;
  VdPrivacyScreen *privacy_screen;

  /* Both NULL on the welcome page. */
  VdOpenGame *open_game;
  VdWorkspace *workspace;

  /* An empty draft for an import from the welcome page. It shows once it holds something. */
  VdOpenGame *blank;
  guint blank_idle;
};

typedef enum { VD_CLOSE_NOTHING, VD_CLOSE_GAME, VD_CLOSE_WINDOW } VdClosing;

/* vd-window.c */

/* NULL goes back to the welcome page. */
void vd_window_set_document(VdWindow *self, VdDocument *document);
/* The open game, or on the welcome page the blank one. */
VdOpenGame *vd_window_need_open_game(VdWindow *self);
/* Saves whatever is being typed in a form. */
void vd_window_finish_typing(VdWindow *self);

/* vd-window-files.c */

void vd_window_choose_game(VdWindow *self);
/* Once the game is saved, it closes what was waiting to be closed. */
void vd_window_save_as(VdWindow *self, VdClosing then);
/* Asks first if the game could not be saved. */
void vd_window_close_with_care(VdWindow *self, VdClosing closing);
