#include "support/screened.h"

static void open_without_umpire(Screened *self)
{
  gui_play(self->open_game, "set umpire=no");
  screened_open(self);
  g_assert_false(gtk_widget_get_visible(self->secret));
}

static void assert_holder(const Screened *self, int side)
{
  g_assert_true(gtk_widget_get_visible(self->secret));
  g_assert_cmpint(vd_open_game_get_actor(self->open_game), ==, side);
}

static void set_passphrase(const Screened *self, const char *words)
{
  gtk_check_button_set_active(gui_find(self->window, "renew"), TRUE);
  g_assert_true(
      gtk_widget_is_ancestor(gtk_window_get_focus(self->window), gui_find(self->window, "fresh")));
  gui_type(self->window, "fresh", words);
  gui_type(self->window, "again", "a slip");
  gui_click(self->window, "proceed");
  screened_assert_shows(self->window, "differ", TRUE);
  gui_type(self->window, "again", words);
  gui_click(self->window, "proceed");
}

static void test_passing(Screened *self, gconstpointer unused)
{
  open_without_umpire(self);
  screened_do(self, "curtain");
  g_assert_false(gtk_widget_get_visible(self->secret));
  gui_click(self->window, "proceed");
  assert_holder(self, 1);
  g_assert_false(screened_can(self, "debrief"));
  g_assert_false(screened_can(self, "export-view"));

  screened_dialog(self, "seal");
  screened_do(self, "curtain");
  gui_click(self->window, "proceed");
  assert_holder(self, 1);
  g_assert_nonnull(gui_find_dialog(self->window));

  GdkClipboard *clipboard = gtk_widget_get_clipboard(self->secret);
  gdk_clipboard_set_text(clipboard, "Pickett");
  screened_do(self, "hand-over");
  gui_click(self->window, "proceed");
  assert_holder(self, 2);
  g_assert_null(gdk_clipboard_get_content(clipboard));
  g_assert_null(gui_find_dialog(self->window));
}

static void test_passphrase(Screened *self, gconstpointer unused)
{
  gui_play(self->open_game, "next");
  open_without_umpire(self);
  set_passphrase(self, "old guard");
  assert_holder(self, 1);
  g_autofree char *file = NULL;
  g_assert_true(g_file_get_contents(
      vd_document_get_path(vd_open_game_get_document(self->open_game)), &file, NULL, NULL));
  assert_contains(file, "passphrase=");
  assert_lacks(file, "old guard");

  screened_do(self, "hand-over");
  set_passphrase(self, "old guard");
  const VdGame *game = vd_open_game_get_game(self->open_game);
  g_assert_cmpstr(vd_game_side(game, 1)->passphrase, !=, vd_game_side(game, 2)->passphrase);
  g_assert_false(vd_open_game_can_undo(self->open_game));

  screened_do(self, "hand-over");
  gui_type(self->window, "passphrase", "young guard");
  gui_click(self->window, "proceed");
  g_assert_false(gtk_widget_get_visible(self->secret));
  gui_type(self->window, "passphrase", "old guard");
  gui_click(self->window, "proceed");
  assert_holder(self, 1);
}

static void test_all_must_agree_to_end(Screened *self, gconstpointer unused)
{
  gui_play(self->open_game, "next");
  open_without_umpire(self);
  gui_click(self->window, "proceed");
  screened_do(self, "hand-over");
  set_passphrase(self, "not yet");
  screened_do(self, "hand-over");

  gui_click(self->window, "ending");
  gui_click(self->window, "proceed");
  screened_assert_shows(self->window, "Does Blue Agree?", TRUE);
  gui_click(self->window, "proceed");
  g_assert_false(gtk_widget_get_visible(self->secret));
  gui_type(self->window, "passphrase", "not yet");
  gui_click(self->window, "proceed");
  assert_holder(self, 0);
  g_assert_true(vd_open_game_get_game(self->open_game)->options->umpire);
  screened_assert_shows(gui_find_dialog(self->window), "Pickett", TRUE);
}

static void test_nothing_opens_by_a_slip(Screened *self, gconstpointer unused)
{
  gui_play(self->open_game, "next");
  open_without_umpire(self);
  g_assert_true(GTK_IS_TOGGLE_BUTTON(gtk_window_get_focus(self->window)));

  GtkWidget *proceed = gui_find(self->window, "proceed");
  gui_click(self->window, "ending");
  g_signal_emit_by_name(gui_find(self->window, "ending"), "clicked");
  g_assert_false(gtk_widget_get_sensitive(proceed));
  gui_wait_until(gtk_widget_get_sensitive(proceed));

  gui_click(self->window, "ending");
  g_signal_emit_by_name(proceed, "clicked");
  g_assert_false(gtk_widget_get_sensitive(proceed));
  gui_wait_until(gtk_widget_get_sensitive(proceed));
  gui_click(self->window, "proceed");
  assert_holder(self, 0);
}

static void test_option_takes_the_umpires_view(Screened *self, gconstpointer unused)
{
  screened_open(self);
  g_assert_false(screened_can(self, "hand-over"));
  gui_play(self->open_game, "set umpire=no");
  g_assert_false(gtk_widget_get_visible(self->secret));
}

static void test_holder_learns_only_their_own(Screened *self, gconstpointer unused)
{
  gui_play(self->open_game, "seal");
  gui_play(self->open_game, "add Blue Reserve --as card --arrives 5");
  gui_play(self->open_game, "note 'For all' --to all");
  gui_play(self->open_game, "note 'For Blue' --to Blue");
  open_without_umpire(self);
  gui_click(self->window, "proceed");

  screened_do(self, "show-player");
  screened_assert_shows(self->window, "For all", TRUE);
  screened_assert_shows(self->window, "Blue", FALSE);
  screened_assert_shows(self->window, "Back to Red", TRUE);
  gui_click(self->window, "back");

  GtkWindow *dialog = screened_dialog(self, "verify");
  gui_enter(dialog, "code", vd_open_game_get_game(self->open_game)->seal);
  screened_assert_shows(dialog, "The seal holds.", TRUE);
  g_assert_cmpint(
      gtk_text_buffer_get_char_count(gtk_text_view_get_buffer(gui_find(dialog, "details"))), ==, 0);
}

int main(int argc, char **argv)
{
  gui_init(&argc, &argv);
  screened_add_test("/hand-over/passing", test_passing);
  screened_add_test("/hand-over/passphrase", test_passphrase);
  screened_add_test("/hand-over/ending", test_all_must_agree_to_end);
  screened_add_test("/hand-over/option", test_option_takes_the_umpires_view);
  screened_add_test("/hand-over/own-only", test_holder_learns_only_their_own);
  screened_add_test("/hand-over/slips", test_nothing_opens_by_a_slip);
  return g_test_run();
}
