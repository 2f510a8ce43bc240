#pragma once

#include "support/gui.h"
#include "support/play.h"

#include "gui/common/vd-widgets.h"
#include "gui/roster/vd-roster-lines.h"
#include "gui/roster/vd-roster-page.h"

/* The Roster page with three cards, for the tests of its list and its editors. */

enum { RED = 1, BLUE = 2 };

typedef struct {
  VdOpenGame *open_game;
  GtkWidget *page;
  GtkWindow *window;
  char *toast;
} Fixture;

static inline void on_toast(Fixture *f, AdwToast *toast)
{
  g_free(f->toast);
  f->toast = g_strdup(vd_toast_get_text(toast));
}

static inline void set_up(Fixture *f, gconstpointer data)
{
  f->open_game = gui_open_game_new("roster");
  gui_play(f->open_game, "add Red Picton --as card --superior Reserve --waves 2,1");
  gui_play(f->open_game, "add Red Cole --as card --superior Reserve");
  gui_play(f->open_game, "add Blue Foy --as card --commander Maximilien");
  g_signal_connect_swapped(f->open_game, "toast", G_CALLBACK(on_toast), f);
  f->page = vd_roster_page_new(f->open_game);
  f->window = gui_show(f->page);
}

static inline void tear_down(Fixture *f, gconstpointer data)
{
  gui_close(f->window);
  gui_assert_finalized(f->open_game);
  g_free(f->toast);
}

static inline const VdPiece *piece(const Fixture *f, const char *name)
{
  return play_piece(vd_open_game_get_history(f->open_game), name);
}

static inline const VdSide *side(const Fixture *f, int id)
{
  return vd_game_side(vd_open_game_get_game(f->open_game), id);
}

static inline VdTally tally(const Fixture *f, int id)
{
  return vd_roster_tally(vd_open_game_get_game(f->open_game), id);
}

static inline void assert_shows(gpointer widget, const char *words, gboolean wanted)
{
  gui_settle(widget);
  g_autofree char *text = gui_read(widget);
  play_assert_contains(G_STRLOC, text, words, wanted);
}

static inline GtkWidget *list_of(const Fixture *f)
{
  return gui_find_type(f->page, GTK_TYPE_LIST_VIEW);
}

static inline void choose(const Fixture *f, const char *title)
{
  gui_settle(f->page);
  GtkWidget *label = gui_find_label(list_of(f), title);
  g_assert_nonnull(label);
  g_assert_true(gtk_widget_activate_action(label, "listitem.select", "(bb)", FALSE, FALSE));
  gui_settle(f->page);
}

static inline void pick(const Fixture *f, const char *id, guint position)
{
  gtk_drop_down_set_selected(gui_find(f->page, id), position);
  gui_spin();
}

static inline gboolean is_shown(const Fixture *f, const char *id)
{
  return gtk_widget_get_mapped(gui_find(f->page, id));
}

static inline const char *typed(const Fixture *f, const char *id)
{
  return gtk_editable_get_text(gui_find(f->page, id));
}

static inline void add(const Fixture *f, const char *kind)
{
  g_assert_true(gtk_widget_activate_action(f->page, "roster.add", "s", kind));
  gui_settle(f->page);
}
