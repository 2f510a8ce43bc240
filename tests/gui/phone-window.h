#pragma once

#include "gui/shell/vd-window.h"
#include "support/application.h"
#include "support/gui.h"
#include "support/phone.h"
#include "support/table.h"

/* For tests of a whole window whose game is served on the loopback. */
typedef struct {
  GtkWindow *window;
  VdOpenGame *open_game;
  Served served; /* It borrows from the open game. */
  GPtrArray *polls;
} Club;

static GtkApplication *application;

static inline void club_do(Club *club, const char *action)
{
  g_assert_true(gtk_widget_activate_action(GTK_WIDGET(club->window), action, NULL));
  gui_settle(GTK_WIDGET(club->window));
}

static inline void club_open(Club *club)
{
  g_autofree char *path = gui_path("club.vedette");
  VdWindow *window = vd_window_new(application);
  club->window = GTK_WINDOW(window);
  gtk_window_set_default_size(club->window, 1366, 740);
  gtk_window_present(club->window);
  vd_window_open(window, path);
  gui_wait_until(vd_window_get_open_game(window) != NULL);
  club->open_game = vd_window_get_open_game(window);
  club->served = (Served){.phones = vd_open_game_get_phones(club->open_game)};
  club->polls = g_ptr_array_new_with_free_func((GDestroyNotify)talk_free);
  gui_settle(GTK_WIDGET(window));
  if (vd_open_game_may(club->open_game, VD_RIGHT_SEE_ALL))
    club_do(club, "win.curtain");
}

/* Takes the history. */
static inline void club_open_new(Club *club, VdHistory *history)
{
  served_free(served_new("club.vedette", history));
  club_open(club);
}

/* On turn 1, with Lee and Hood for Red, and Meade for Blue. The data is an option. */
static inline void club_set_up(Club *club, gconstpointer option)
{
  VdHistory *history = play_new("club");
  for (const char *const *line = table_setup; *line != NULL; line++)
    play(history, "%s", *line);
  play(history, "player Red Hood");
  play(history, "set %s", (const char *)option);
  play(history, "next");
  club_open_new(club, history);
}

static inline void club_close(Club *club, gconstpointer unused)
{
  g_ptr_array_unref(club->polls);
  gui_close(club->window);
}

/* The phone keeps a request waiting, as the page does. */
static inline void club_connect(Club *club, const char *who, VdActor actor)
{
  g_autofree char *state = phone_get(&club->served, who, "/state");
  g_autofree char *cursor = json_find(state, "$.cursor");
  g_autofree char *path = g_strconcat("/state?since=", cursor, NULL);
  g_ptr_array_add(club->polls,
                  talk_begin(&club->served, served_key(&club->served, who), path, NULL));
  gui_wait_until(vd_phones_is_connected(club->served.phones, actor));
}

static inline gboolean has_words(gpointer root, const char *words)
{
  g_autofree char *text = gui_read(root);
  return strstr(text, words) != NULL;
}

/* A new path: a picture of what the widget paints. */
static inline char *photograph_widget(GtkWidget *widget, const char *name)
{
  gui_settle(widget);
  g_autoptr(GtkSnapshot) snapshot = gtk_snapshot_new();
  GTK_WIDGET_GET_CLASS(widget)->snapshot(widget, snapshot);
  g_autoptr(GskRenderNode) node = gtk_snapshot_to_node(snapshot);
  cairo_surface_t *image = cairo_image_surface_create(
      CAIRO_FORMAT_RGB24, gtk_widget_get_width(widget), gtk_widget_get_height(widget));
  cairo_t *cr = cairo_create(image);
  cairo_set_source_rgb(cr, 0.9, 0.9, 0.9);
  cairo_paint(cr);
  gsk_render_node_draw(node, cr);
  cairo_destroy(cr);
  char *path = gui_path(name);
  cairo_surface_write_to_png(image, path);
  cairo_surface_destroy(image);
  return path;
}

#define LEE vd_actor_of((VdWho){1, 1})
#define MEADE vd_actor_of((VdWho){2, 2})
#define HOOD vd_actor_of((VdWho){1, 3})

#define club_add_test(path, option, test)                                                          \
  g_test_add(path, Club, option, club_set_up, test, club_close)
