#pragma once

#include "gui/common/vd-open-game.h"

/* The umpire's window: the welcome page, or one open game. */
#define VD_TYPE_WINDOW (vd_window_get_type())
G_DECLARE_FINAL_TYPE(VdWindow, vd_window, VD, WINDOW, AdwApplicationWindow)

/* It shows the welcome page, unless it is given a game before it is presented. */
VdWindow *vd_window_new(GtkApplication *application);

/* For the application, as it takes in a window: its actions, dropped files and closing. */
void vd_window_add_actions(VdWindow *self);

/* Borrowed; NULL on the welcome page. */
VdOpenGame *vd_window_get_open_game(VdWindow *self);

/* Each presents the game here or, if this window has one already, in a new window. */
void vd_window_show_document(VdWindow *self, VdDocument *document);
/* A game that is open already is only brought forward. */
void vd_window_open(VdWindow *self, const char *path);
/* As a new draft, with a seed of its own. */
void vd_window_open_example(VdWindow *self, const char *path);

/* Opens a scenario, and imports anything else. */
void vd_window_take_file(VdWindow *self, GFile *file);
gboolean vd_window_is_scenario(GFile *file);

/* The window in which this file is open, or NULL. */
VdWindow *vd_window_find(GtkApplication *application, const char *path);
