#pragma once

#include "gui/common/vd-open-game.h"

/* Drives real widgets in tests. */

/* Instead of g_test_init(): also isolates the user's folders and starts GTK, without animations. */
void gui_init(int *argc, char ***argv);

/* A new path in this test's own temporary folder. */
char *gui_path(const char *name);

/* A new open game on a new file in that folder, with the sides Red and Blue, whose ids are 1 and 2.
 */
VdOpenGame *gui_open_game_new(const char *seed);
/* Runs a line, as play() does, through the open game. Fails the test if it is refused. */
void gui_play(VdOpenGame *open_game, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Shows the widget in a window of 1366 x 768, and waits for it. Close it with gui_close(). */
GtkWindow *gui_show(GtkWidget *content);
/* Destroys the window, and fails the test unless it is then finalized. */
void gui_close(GtkWindow *window);
/* Drops the caller's reference, and fails the test unless that was the last one. */
void gui_assert_finalized(gpointer object);

/* Runs the main loop until it is idle. */
void gui_spin(void);
/* Also waits until the widget is mapped and its window has been laid out and drawn. */
void gui_settle(GtkWidget *widget);
/* Runs the main loop until the condition holds; fails the test after half a minute. */
#define gui_wait_until(condition)                                                                  \
  for (const gint64 gui_since = g_get_monotonic_time(); !(condition);)                             \
  gui_wait_step(G_STRLOC, #condition, gui_since)
void gui_wait_step(const char *place, const char *condition, gint64 since);
/* Answers the file chooser that the window has open; NULL cancels it. */
void gui_pick(GtkWindow *parent, GFile *file);

/* A new array of borrowed widgets: root, and all below it. */
GPtrArray *gui_list(gpointer root);
/* By builder id, at or below root; a mapped one is preferred. Fails the test if there is none. */
gpointer gui_find(gpointer root, const char *id);
/* The first mapped widget of that type at or below root, or NULL. */
gpointer gui_find_type(gpointer root, GType type);
/* The first mapped label with exactly this text, or NULL. */
GtkWidget *gui_find_label(gpointer root, const char *text);
/* The visible window that is transient for this one, or NULL. */
GtkWindow *gui_find_dialog(gpointer parent);

/* A new string: the text of every mapped label and entry below root, a line each. */
char *gui_read(gpointer root);

/* Each fails the test unless the widget with that id is visible and sensitive, and then spins. */
void gui_click(gpointer root, const char *id);
void gui_type(gpointer root, const char *id, const char *text);
/* Types, and presses Enter. */
void gui_enter(gpointer root, const char *id, const char *text);

/* Of a label, an inscription, or what a piece's row draws and has in its tooltip; NULL for any
 * other widget. */
const char *gui_text_of(GtkWidget *widget);
