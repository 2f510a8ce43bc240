#include "gui/log/vd-log-page.h"
#include "gui/log/vd-log-row.h"
#include "support/gui.h"
#include "support/play.h"
#include "support/table.h"

enum { BLUE = 2, PICKETT = 6 };

typedef struct {
  VdOpenGame *open_game;
  GtkWidget *page;
  GtkWindow *window;
} Log;

static void set_up(Log *log, gconstpointer data)
{
  static const char *const PLAY[] = {"dummies Blue --as card --die 7", "next",
                                     "tick Red:1 --count 3",           "next",
                                     "note 'For Lee & <b>' --to Lee",  "tick Blue:1 --count 5"};
  log->open_game = gui_open_game_new("log");
  for (const char *const *line = table_setup; *line != NULL; line++)
    gui_play(log->open_game, "%s", *line);
  for (gsize i = 0; i < G_N_ELEMENTS(PLAY); i++)
    gui_play(log->open_game, "%s", PLAY[i]);
  log->page = vd_log_page_new(log->open_game);
  log->window = gui_show(log->page);
}

static void tear_down(Log *log, gconstpointer data)
{
  gui_close(log->window);
  gui_assert_finalized(log->open_game);
}

static char *read_page(Log *log)
{
  gui_settle(log->page);
  return gui_read(log->page);
}

static char *filter(Log *log, const char *id, guint position)
{
  gtk_drop_down_set_selected(gui_find(log->page, id), position);
  return read_page(log);
}

static GtkWidget *find_row(Log *log, const char *title)
{
  gui_settle(log->page);
  GtkWidget *label = gui_find_label(log->page, title);
  g_assert_nonnull(label);
  return gtk_widget_get_ancestor(label, VD_TYPE_LOG_ROW);
}

static void test_entries(Log *log, gconstpointer data)
{
  g_autofree char *text = read_page(log);
  assert_contains(text, "6 entries");
  assert_contains(text, "Die: 7, typed.");
  assert_contains(text, "To Lee: For Lee & <b>");
  assert_lacks(text, "UNDONE");

  /* It stays in the log, though another ruling has taken its place. */
  vd_open_game_undo(log->open_game);
  gui_play(log->open_game, "tick Blue:1 --count 4");
  g_assert_nonnull(gui_find_label(find_row(log, "5 ticks on Blue 1"), "UNDONE"));
  g_assert_null(gui_find_label(find_row(log, "4 ticks on Blue 1"), "UNDONE"));
}

static void test_filters(Log *log, gconstpointer data)
{
  g_autofree char *blue = filter(log, "side_filter", 2);
  assert_contains(blue, "5 ticks");
  assert_lacks(blue, "3 ticks");
  g_autofree char *red = filter(log, "side_filter", 1);
  assert_contains(red, "For Lee");
  g_autofree char *pickett = filter(log, "piece_filter", 1);
  assert_contains(pickett, "1 entry");
  assert_contains(pickett, "3 ticks");
  g_autofree char *second_turn = filter(log, "turn_filter", 3);
  assert_contains(second_turn, "Nothing fits");
  g_autofree char *first_turn = filter(log, "turn_filter", 2);
  assert_contains(first_turn, "3 ticks");
}

static void test_correct(Log *log, gconstpointer data)
{
  gui_click(find_row(log, "3 ticks on Red 1"), "correct");
  gui_settle(log->page);
  gui_enter(log->page, "entry", "2");
  const VdGame *game = vd_open_game_get_game(log->open_game);
  g_assert_cmpint(vd_game_piece(game, PICKETT)->ticks, ==, 2);
  g_assert_cmpint(game->turn, ==, 2);
  g_autofree char *text = read_page(log);
  assert_contains(text, "corrected from 3 to 2");
}

static void test_withdraw(Log *log, gconstpointer data)
{
  g_free(filter(log, "turn_filter", 2));
  gui_click(find_row(log, "3 ticks on Red 1"), "withdraw");
  g_assert_cmpint(vd_game_piece(vd_open_game_get_game(log->open_game), PICKETT)->ticks, ==, 0);
  g_autofree char *text = read_page(log);
  assert_contains(text, "To everyone: Red 1 has 0 ticks.");
  GtkWidget *row = find_row(log, "3 ticks on Red 1");
  g_assert_nonnull(gui_find_label(row, "WITHDRAWN"));
  g_assert_false(gtk_widget_get_visible(gui_find(row, "withdraw")));
  g_assert_false(gtk_widget_get_visible(gui_find(find_row(log, "Begin turn 2"), "withdraw")));

  vd_open_game_undo(log->open_game);
  gui_play(log->open_game, "reveal Red:1");
  GtkWidget *item = find_row(log, "3 ticks on Red 1");
  while (!GTK_IS_LIST_VIEW(gtk_widget_get_parent(item)))
    item = gtk_widget_get_parent(item);
  gtk_widget_grab_focus(item);
  g_assert_true(gtk_widget_activate_action(log->page, "log.withdraw-focused", NULL));
  g_autofree char *refused = read_page(log);
  assert_contains(refused, "shared the ticks out as hits");
}

static void test_no_umpire(Log *log, gconstpointer data)
{
  static const char *const SECRETS[] = {"For Lee",    "Die",     "Pickett",
                                        "3 ticks on", "Correct", "Withdraw"};
  g_free(filter(log, "side_filter", 1));
  vd_open_game_hand_to(log->open_game, vd_actor_of((VdWho){BLUE}));
  g_autofree char *text = read_page(log);
  assert_contains(text, "Red 1 has 3 ticks.");
  for (gsize i = 0; i < G_N_ELEMENTS(SECRETS); i++)
    assert_lacks(text, SECRETS[i]);
}

int main(int argc, char **argv)
{
  gui_init(&argc, &argv);
  g_test_add("/log/entries", Log, NULL, set_up, test_entries, tear_down);
  g_test_add("/log/filters", Log, NULL, set_up, test_filters, tear_down);
  g_test_add("/log/correct", Log, NULL, set_up, test_correct, tear_down);
  g_test_add("/log/withdraw", Log, NULL, set_up, test_withdraw, tear_down);
  g_test_add("/log/no-umpire", Log, NULL, set_up, test_no_umpire, tear_down);
  return g_test_run();
}
