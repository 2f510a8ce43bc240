#include "../support/gui.h"
#include "../support/paper.h"
#include "../support/play.h"
#include "gui/common/vd-preferences.h"
#include "gui/print/vd-card-preview.h"
#include "gui/print/vd-print-page.h"
#include "gui/print/vd-print-run.h"
#include "papers/vd-printing.h"

typedef struct {
  VdOpenGame *open_game;
  GtkWidget *page;
  GtkWindow *window;
} Fixture;

static void choose_sheet(Fixture *fixture, VdSheet what);

/* With data, the page is left as it opens. */
static void set_up(Fixture *fixture, gconstpointer data)
{
  g_settings_set_string(vd_preferences_get(), "print-choices", "paper=letter");
  g_settings_reset(vd_preferences_get(), "print-offset-x");
  fixture->open_game = gui_open_game_new("print");
  gui_play(fixture->open_game, "add Red Pickett --as card --waves 3,2");
  gui_play(fixture->open_game, "add Red 'Horse & Musket' --as card");
  gui_play(fixture->open_game, "add Red Hood --as card");
  gui_play(fixture->open_game, "add Blue Gibbon --as card");
  fixture->page = vd_print_page_new(fixture->open_game);
  fixture->window = gui_show(fixture->page);
  if (data == NULL)
    choose_sheet(fixture, VD_SHEET_CARDS);
}

static void tear_down(Fixture *fixture, gconstpointer data)
{
  gui_close(fixture->window);
  gui_assert_finalized(fixture->open_game);
}

static void choose_sheet(Fixture *fixture, VdSheet what)
{
  GtkListBox *kinds = gui_find(fixture->page, "kinds");
  gtk_list_box_select_row(kinds, gtk_list_box_get_row_at_index(kinds, (int)what));
  gui_settle(fixture->page);
}

static void choose(Fixture *fixture, const char *row, guint position)
{
  adw_combo_row_set_selected(gui_find(fixture->page, row), position);
  gui_settle(fixture->page);
}

static void assert_shows(Fixture *fixture, const char *words)
{
  g_autofree char *text = gui_read(fixture->page);
  assert_contains(text, words);
}

static gboolean is_printed(Fixture *fixture, int side)
{
  return vd_game_side(vd_open_game_get_game(fixture->open_game), side)->printed;
}

static char *save_and_read(Fixture *fixture, const char *name)
{
  g_autofree char *path = gui_path(name);
  g_autoptr(GFile) file = g_file_new_for_path(path);
  gui_click(fixture->page, "save_pdf");
  gui_pick(fixture->window, file);
  gui_wait_until(g_file_query_exists(file, NULL));
  g_autoptr(Pdf) document = paper_open(path);
  return paper_text(document, -1);
}

static void test_preview_changes_nothing(Fixture *fixture, gconstpointer data)
{
  const guint records = vd_open_game_get_history(fixture->open_game)->done->len;
  assert_shows(fixture, "of 4");
  choose(fixture, "size", VD_CARD_4X6);
  assert_shows(fixture, "of 3");
  gui_click(fixture->page, "next");
  gui_click(fixture->page, "next");
  assert_shows(fixture, "Blue");
  g_assert_false(gtk_widget_is_sensitive(gui_find(fixture->page, "next")));
  gui_play(fixture->open_game, "remove Blue:Gibbon");
  gui_settle(fixture->page);
  assert_shows(fixture, "of 2");

  for (VdSheet what = 0; what < VD_N_SHEETS; what++)
    choose_sheet(fixture, what);
  g_assert_cmpuint(vd_open_game_get_history(fixture->open_game)->done->len, ==, records + 1);
  g_assert_cmpint(play_piece(vd_open_game_get_history(fixture->open_game), "Red:Hood")->number, ==,
                  0);
}

static void test_save(Fixture *fixture, gconstpointer data)
{
  choose(fixture, "reader", 1);
  gui_type(fixture->page, "pieces", "<b>9");
  assert_shows(fixture, "“<b>9”");
  g_assert_false(gtk_widget_is_sensitive(gui_find(fixture->page, "print")));

  gui_type(fixture->page, "pieces", "hood, horse & musket");
  g_autofree char *named = save_and_read(fixture, "named.pdf");
  assert_contains(named, "Horse & Musket");
  assert_contains(named, "Hood");
  assert_lacks(named, "Pickett");
  g_assert_true(is_printed(fixture, 1));
  g_assert_false(is_printed(fixture, 2));

  gui_type(fixture->page, "pieces", "1 2 - 3");
  assert_shows(fixture, "of 3");
}

static void test_kit(Fixture *fixture, gconstpointer data)
{
  g_autofree char *text = save_and_read(fixture, "kit.pdf");
  assert_contains(text, "What Is in This Kit");
  assert_contains(text, "Briefing for Blue");
  assert_contains(text, "Pickett");
  g_assert_true(is_printed(fixture, 1));
  g_assert_true(is_printed(fixture, 2));
}

static void test_choices_are_remembered(Fixture *fixture, gconstpointer data)
{
  choose(fixture, "paper", VD_PAPER_A4);
  gtk_spin_button_set_value(gui_find(fixture->page, "offset_x"), -1.5);
  choose_sheet(fixture, VD_SHEET_TEST_PAGE);
  choose(fixture, "edge", 1);
  g_assert_cmpfloat(g_settings_get_double(vd_preferences_get(), "print-offset-x"), ==, -1.5);

  GtkWindow *other = gui_show(vd_print_page_new(fixture->open_game));
  g_assert_cmpuint(adw_combo_row_get_selected(gui_find(other, "paper")), ==, VD_PAPER_A4);
  g_assert_cmpuint(adw_combo_row_get_selected(gui_find(other, "layout")), ==,
                   VD_LAYOUT_DUPLEX_SHORT);
  g_assert_cmpfloat(gtk_spin_button_get_value(gui_find(other, "offset_x")), ==, -1.5);
  gui_close(other);
}

static void test_actor(Fixture *fixture, gconstpointer data)
{
  gui_type(fixture->page, "pieces", "Pickett");
  choose_sheet(fixture, VD_SHEET_ROSTER);
  vd_open_game_hand_to(fixture->open_game, vd_actor_of((VdWho){2}));
  gui_settle(fixture->page);
  g_autofree char *shown = gui_read(fixture->page);
  assert_lacks(shown, "Master Roster");
  assert_lacks(shown, "Debrief");
  assert_lacks(shown, "Pickett");
  choose_sheet(fixture, VD_SHEET_CARDS);
  g_autofree char *text = save_and_read(fixture, "blue.pdf");
  assert_contains(text, "Gibbon");
  assert_lacks(text, "Red");
  g_assert_true(is_printed(fixture, 2));
}

static gboolean is_busy(VdPrintRun *run)
{
  int done = 0;
  int pages = 0;
  return vd_print_run_get_progress(run, &done, &pages);
}

static void test_runs_that_fail(Fixture *fixture, gconstpointer data)
{
  const VdPrintChoices choices = vd_print_choices_standard();
  g_autoptr(GPtrArray) papers = vd_printing_gather(vd_open_game_get_history(fixture->open_game),
                                                   &(VdSelection){choices.what}, NULL);
  g_autoptr(VdJob) job = vd_job_new(papers, &choices);
  g_autoptr(VdPrintRun) run = vd_print_run_new(fixture->open_game);
  g_autofree char *path = gui_path("cards.pdf");

  vd_print_run_save(run, job, path, fixture->window);
  g_assert_true(is_busy(run));
  vd_print_run_cancel(run);
  g_assert_false(is_busy(run));

  vd_print_run_save(run, job, path, fixture->window);
  gui_play(fixture->open_game, "add Red Latecomer --as card");
  g_assert_false(is_busy(run));

  g_autofree char *nowhere = gui_path("nowhere/cards.pdf");
  vd_print_run_save(run, job, nowhere, fixture->window);
  gui_wait_until(gui_find_dialog(fixture->window) != NULL);
  gtk_window_destroy(gui_find_dialog(fixture->window));

  gui_spin();
  g_assert_false(g_file_test(path, G_FILE_TEST_EXISTS));
  g_assert_false(is_printed(fixture, 1));
}

static int measure_height(GtkWidget *widget)
{
  int height = 0;
  gui_settle(widget);
  gtk_widget_measure(widget, GTK_ORIENTATION_VERTICAL, 500, NULL, &height, NULL, NULL);
  return height;
}

static void test_card_preview(Fixture *fixture, gconstpointer data)
{
  GtkWidget *preview = vd_card_preview_new(fixture->open_game);
  GtkWindow *window = gui_show(preview);
  g_assert_cmpint(measure_height(preview), ==, 0);
  vd_card_preview_set_piece(
      VD_CARD_PREVIEW(preview),
      play_piece(vd_open_game_get_history(fixture->open_game), "Red:Pickett")->id);
  g_assert_cmpint(measure_height(preview), >, 250);
  vd_open_game_hand_to(fixture->open_game, vd_actor_of((VdWho){2}));
  g_assert_cmpint(measure_height(preview), ==, 0);
  vd_open_game_hand_to(fixture->open_game, VD_UMPIRE);
  g_assert_cmpint(measure_height(preview), >, 250);
  gui_play(fixture->open_game, "remove Red:Pickett");
  g_assert_cmpint(measure_height(preview), ==, 0);
  gui_close(window);
}

static void test_empty_game(void)
{
  g_autoptr(VdOpenGame) open_game = gui_open_game_new("print");
  gui_play(open_game, "set markers=yes");
  GtkWindow *window = gui_show(vd_print_page_new(open_game));
  GtkListBox *kinds = gui_find(window, "kinds");
  g_assert_true(
      gtk_widget_get_visible(GTK_WIDGET(gtk_list_box_get_row_at_index(kinds, VD_SHEET_MARKERS))));
  g_assert_false(
      gtk_widget_get_visible(GTK_WIDGET(gtk_list_box_get_row_at_index(kinds, VD_SHEET_CARDS))));
  g_autofree char *text = gui_read(window);
  assert_contains(text, "Add or import the forces on the Roster page.");
  gui_close(window);
}

int main(int argc, char **argv)
{
  gui_init(&argc, &argv);
  g_test_add("/print-page/preview", Fixture, NULL, set_up, test_preview_changes_nothing, tear_down);
  g_test_add("/print-page/kit", Fixture, "", set_up, test_kit, tear_down);
  g_test_add("/print-page/save", Fixture, NULL, set_up, test_save, tear_down);
  g_test_add("/print-page/remembers", Fixture, NULL, set_up, test_choices_are_remembered,
             tear_down);
  g_test_add("/print-page/actor", Fixture, NULL, set_up, test_actor, tear_down);
  g_test_add("/print-page/failures", Fixture, NULL, set_up, test_runs_that_fail, tear_down);
  g_test_add("/print-page/card-preview", Fixture, NULL, set_up, test_card_preview, tear_down);
  g_test_add_func("/print-page/empty-game", test_empty_game);
  return g_test_run();
}
