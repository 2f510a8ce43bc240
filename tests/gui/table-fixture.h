#pragma once

#include "support/gui.h"
#include "support/play.h"

/* For tests of the Table page, each of which sets up its own game. */
typedef struct {
  VdOpenGame *open_game;
  GtkWidget *page;
  GtkWindow *window;
} Table;

static inline void tear_down(Table *table, gconstpointer data)
{
  gui_close(table->window);
  gui_assert_finalized(table->open_game);
}

static inline void enter(Table *table, const char *line)
{
  gui_enter(table->page, "quick_entry", line);
  gui_settle(table->page);
}

static inline void check(const char *place, Table *table, const char *id, const char *words,
                         gboolean wanted)
{
  gui_settle(table->page);
  g_autofree char *text = gui_read(id != NULL ? gui_find(table->page, id) : table->page);
  play_assert_contains(place, text, words, wanted);
}
#define assert_shows(table, id, words) check(G_STRLOC, table, id, words, TRUE)
#define assert_hides(table, id, words) check(G_STRLOC, table, id, words, FALSE)
