#pragma once

#include "gui/secrets/vd-privacy-screen.h"
#include "support/gui.h"
#include "support/play.h"

/* A window whose title is `Secret title`, and whose content, behind a privacy screen, is one label.
 */
typedef struct {
  GtkWindow *window;
  GtkWidget *secret;
  VdPrivacyScreen *privacy_screen;
  VdOpenGame *open_game; /* Red has the card Pickett and Blue the card Hancock; the privacy screen
                            has not got it. */
} Screened;

void screened_set_up(Screened *self, gconstpointer unused);
void screened_tear_down(Screened *self, gconstpointer unused);
#define screened_add_test(path, test)                                                              \
  g_test_add(path, Screened, NULL, screened_set_up, test, screened_tear_down)

/* Gives the privacy screen the open game. */
void screened_open(Screened *self);
gboolean screened_can(const Screened *self, const char *action);
/* Fails the test unless the window's action is enabled. */
void screened_do(const Screened *self, const char *action);
/* The same, and returns the dialog that it opens. */
GtkWindow *screened_dialog(const Screened *self, const char *action);
void screened_assert_shows(gpointer root, const char *words, gboolean shown);
