#include "gui/recovery/vd-recovery.h"
#include "support/gui.h"
#include "support/saved.h"

#include <glib/gstdio.h>

static VdOpenGame *play_to_turn_two(VdOpenGame *open_game)
{
  gui_play(open_game, "add Red Guard --as card");
  gui_play(open_game, "next");
  gui_play(open_game, "tick Red:Guard --count 4");
  gui_play(open_game, "next");
  gui_play(open_game, "tick Red:Guard --count 5");
  return open_game;
}

static VdOpenGame *open_game_in_turn_two(void)
{
  return play_to_turn_two(gui_open_game_new("recovery"));
}

static VdOpenGame *draft_in_turn_two(void)
{
  g_autoptr(VdDocument) draft = vd_document_new_draft(play_new("draft"));
  return play_to_turn_two(vd_open_game_new(draft));
}

static const char *path_of(VdOpenGame *open_game)
{
  return vd_document_get_path(vd_open_game_get_document(open_game));
}

static void assert_shows(gpointer root, const char *words)
{
  gui_settle(root);
  g_autofree char *text = gui_read(root);
  assert_contains(text, words);
}

static void keep_toast(VdOpenGame *open_game, AdwToast *toast, AdwToast **kept)
{
  g_set_weak_pointer(kept, toast);
}

static void test_good_news_goes_when_trouble_returns(void)
{
  VdOpenGame *open_game = open_game_in_turn_two();
  GtkWidget *bar = g_object_new(VD_TYPE_TROUBLE_BAR, NULL);
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  gtk_box_append(GTK_BOX(box), bar);
  GtkWindow *window = gui_show(box);
  AdwToast *toast = NULL;
  g_signal_connect(open_game, "toast", G_CALLBACK(keep_toast), &toast);
  vd_trouble_bar_set_open_game(VD_TROUBLE_BAR(bar), open_game);
  g_assert_cmpint(g_chmod(path_of(open_game), 0400), ==, 0);
  gui_play(open_game, "tick Red:Guard");
  g_assert_cmpint(g_chmod(path_of(open_game), 0600), ==, 0);
  gui_click(bar, "retry");
  g_assert_nonnull(toast);

  g_assert_cmpint(g_chmod(path_of(open_game), 0400), ==, 0);
  gui_play(open_game, "tick Red:Guard");
  g_assert_null(toast);
  gui_close(window);
  gui_assert_finalized(open_game);
}

static void test_trouble_bar(void)
{
  VdOpenGame *open_game = open_game_in_turn_two();
  GtkWidget *bar = g_object_new(VD_TYPE_TROUBLE_BAR, NULL);
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  gtk_box_append(GTK_BOX(box), bar);
  GtkWindow *window = gui_show(box);
  vd_trouble_bar_set_open_game(VD_TROUBLE_BAR(bar), open_game);
  g_assert_false(gtk_widget_get_visible(bar));

  g_assert_cmpint(g_chmod(path_of(open_game), 0400), ==, 0);
  gui_play(open_game, "tick Red:Guard");
  assert_shows(bar, "not being saved");
  assert_shows(bar, "protected");
  g_assert_cmpstr(gtk_actionable_get_action_name(gui_find(bar, "save_elsewhere")), ==,
                  "win.save-as");
  gui_click(bar, "retry");
  g_assert_true(gtk_widget_get_visible(bar));

  g_assert_cmpint(g_chmod(path_of(open_game), 0600), ==, 0);
  gui_wait_until(!gtk_widget_get_visible(bar));
  g_autoptr(VdHistory) saved = saved_load(path_of(open_game));
  g_assert_cmpint(saved_ticks(saved), ==, 10);
  gui_close(window);
  gui_assert_finalized(open_game);
}

static void test_notice(void)
{
  VdOpenGame *open_game = open_game_in_turn_two();
  GtkWidget *bar = g_object_new(VD_TYPE_TROUBLE_BAR, NULL);
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  gtk_box_append(GTK_BOX(box), bar);
  GtkWindow *window = gui_show(box);
  vd_trouble_bar_set_open_game(VD_TROUBLE_BAR(bar), open_game);
  g_assert_cmpint(g_unlink(path_of(open_game)), ==, 0);
  gui_play(open_game, "tick Red:Guard");
  gui_play(open_game, "tick Red:Guard");
  assert_shows(bar, "moved or deleted");
  g_autofree char *text = gui_read(bar);
  g_assert_null(strstr(text, "not being saved"));
  gui_click(bar, "dismiss");
  g_assert_false(gtk_widget_get_visible(bar));
  gui_close(window);
  gui_assert_finalized(open_game);
}

static void test_backups(void)
{
  VdOpenGame *open_game = open_game_in_turn_two();
  GtkWindow *window = gui_show(gtk_label_new(""));
  vd_backups_dialog_present(window, open_game);
  GtkWindow *dialog = gui_find_dialog(window);
  assert_shows(dialog, "End of turn 1");
  assert_shows(dialog, "Before play began");
  gui_click(dialog, "restore");
  g_assert_null(gui_find_dialog(window));
  g_assert_cmpint(saved_ticks(vd_open_game_get_history(open_game)), ==, 4);

  vd_backups_dialog_present(window, open_game);
  assert_shows(gui_find_dialog(window), "Turn 2, before a backup was restored");
  gui_click(gui_find_dialog(window), "restore");
  g_assert_cmpint(saved_ticks(vd_open_game_get_history(open_game)), ==, 9);
  gui_close(window);
  gui_assert_finalized(open_game);
}

static void test_no_backups(void)
{
  g_autoptr(VdOpenGame) open_game = gui_open_game_new("fresh");
  GtkWindow *window = gui_show(gtk_label_new(""));
  vd_backups_dialog_present(window, open_game);
  GtkWindow *dialog = gui_find_dialog(window);
  assert_shows(dialog, "No Backups Yet");
  g_assert_false(gtk_widget_is_sensitive(gui_find(dialog, "restore")));
  gui_close(dialog);
  gui_close(window);
}

static void keep_document(GtkWindow *parent, VdDocument *document)
{
  g_object_set_data_full(G_OBJECT(parent), "recovered", g_object_ref(document), g_object_unref);
}

static GtkWindow *offer(GtkWindow *window, const char *path)
{
  g_autoptr(GError) error = NULL;
  g_assert_null(vd_document_open(path, VD_SAVING_PATIENT, &error));
  vd_recovery_offer(window, path, error, keep_document);
  GtkWindow *dialog = gui_find_dialog(window);
  gui_settle(GTK_WIDGET(dialog));
  return dialog;
}

static int turn_recovered(GtkWindow *window, const char *path, const char *row)
{
  GtkWindow *dialog = offer(window, path);
  assert_shows(dialog, "Line ");
  assert_shows(dialog, "cut off");
  adw_action_row_activate(gui_find(dialog, row));
  gui_spin();
  VdDocument *document = g_object_get_data(G_OBJECT(window), "recovered");
  g_assert_true(vd_document_is_draft(document));
  g_autoptr(VdHistory) saved = saved_load(vd_document_get_path(document));
  g_assert_cmpint(saved_ticks(saved), ==, 4);
  return saved->game->turn;
}

static void test_damaged_file(void)
{
  VdOpenGame *open_game = open_game_in_turn_two();
  g_autofree char *path = g_strdup(path_of(open_game));
  gui_assert_finalized(open_game);
  g_autofree char *cut = saved_read(path);
  *strstr(cut, "total=\"9\"") = '\0';
  saved_write(path, cut);

  GtkWindow *window = gui_show(gtk_label_new(""));
  g_assert_cmpint(turn_recovered(window, path, "salvage_row"), ==, 2);
  g_assert_cmpint(turn_recovered(window, path, "backup_row"), ==, 1);
  g_autofree char *after = saved_read(path);
  g_assert_cmpstr(after, ==, cut);
  gui_close(window);
}

/* Replacing the old game makes it the latest backup of all. */
static void test_another_games_backups(void)
{
  g_autofree char *path = gui_path("club.vedette");
  g_autoptr(VdDocument) old = vd_document_create(path, play_new("old"), VD_SAVING_STRICT, NULL);
  saved_play(old, "set title=Ligny");
  g_clear_object(&old);
  VdOpenGame *open_game = draft_in_turn_two();
  g_assert_true(vd_document_save_as(vd_open_game_get_document(open_game), path, NULL));

  GtkWindow *window = gui_show(gtk_label_new(""));
  vd_backups_dialog_present(window, open_game);
  assert_shows(gui_find_dialog(window), "Another game that had this file name: “Ligny”");
  gui_click(gui_find_dialog(window), "restore");
  g_assert_cmpint(saved_ticks(vd_open_game_get_history(open_game)), ==, 4);
  g_autofree char *listed = NULL;
  g_assert_cmpint(saved_cli(path, "backups", NULL, &listed), ==, 0);
  assert_contains(listed, "replaced · Another game that had this file name: “Ligny”\n");
  assert_contains(listed, "End of turn 1\n");
  g_autofree char *json = NULL;
  g_assert_cmpint(saved_cli(path, "backups --json", NULL, &json), ==, 0);
  assert_contains(json, "\"other_game\":true");
  assert_contains(json, "\"other_game\":false");
  gui_close(window);
  gui_assert_finalized(open_game);
}

static void test_damaged_file_gets_its_own_backup(void)
{
  g_autofree char *path = gui_path("league.vedette");
  g_object_unref(vd_document_create(path, play_new("old"), VD_SAVING_STRICT, NULL));
  VdOpenGame *open_game = draft_in_turn_two();
  g_assert_true(vd_document_save_as(vd_open_game_get_document(open_game), path, NULL));
  gui_assert_finalized(open_game);
  g_autofree char *cut = saved_read(path);
  *strstr(cut, "total=\"9\"") = '\0';
  saved_write(path, cut);

  GtkWindow *window = gui_show(gtk_label_new(""));
  g_assert_cmpint(turn_recovered(window, path, "backup_row"), ==, 1);
  gui_close(window);
}

static void test_lost_stick(void)
{
  g_autofree char *stick = gui_path("stick");
  g_autofree char *pocket = gui_path("pocket");
  g_autofree char *path = g_build_filename(stick, "game.vedette", NULL);
  g_assert_cmpint(g_mkdir(stick, 0700), ==, 0);
  g_autoptr(VdDocument) played = saved_document(path, VD_SAVING_PATIENT);
  g_assert_cmpint(g_rename(stick, pocket), ==, 0);
  saved_play(played, "tick Red:Guard --count 6");

  GtkWindow *window = gui_show(gtk_label_new(""));
  GtkWindow *dialog = offer(window, path);
  assert_shows(dialog, "Copy Kept When Saving Failed");
  adw_action_row_activate(gui_find(dialog, "rescue_row"));
  gui_spin();
  VdDocument *document = g_object_get_data(G_OBJECT(window), "recovered");
  g_assert_true(vd_document_is_draft(document));
  g_assert_cmpint(saved_ticks(vd_document_get_history(document)), ==, 6);
  gui_close(window);
}

static void test_nothing_to_offer(void)
{
  g_autofree char *path = gui_path("A & <b>.vedette");
  saved_write(path, "<vedette format='7'/>");
  GtkWindow *window = gui_show(gtk_label_new(""));
  GtkWindow *dialog = offer(window, path);
  assert_shows(dialog, "A & <b>.vedette");
  assert_shows(dialog, "format 7");
  gtk_window_destroy(dialog);
  gui_close(window);
}

int main(int argc, char **argv)
{
  gui_init(&argc, &argv);
  g_test_add_func("/recovery/notice", test_notice);
  g_test_add_func("/recovery/trouble-bar", test_trouble_bar);
  g_test_add_func("/recovery/good-news-goes", test_good_news_goes_when_trouble_returns);
  g_test_add_func("/recovery/backups", test_backups);
  g_test_add_func("/recovery/no-backups", test_no_backups);
  g_test_add_func("/recovery/damaged-file", test_damaged_file);
  g_test_add_func("/recovery/another-game/backups", test_another_games_backups);
  g_test_add_func("/recovery/another-game/damaged-file", test_damaged_file_gets_its_own_backup);
  g_test_add_func("/recovery/lost-stick", test_lost_stick);
  g_test_add_func("/recovery/nothing-to-offer", test_nothing_to_offer);
  return g_test_run();
}
