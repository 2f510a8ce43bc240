#include "access/vd-agreement.h"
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
  g_assert_cmpint(vd_open_game_actor(self->open_game).who.side, ==, side);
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
  g_assert_false(vd_open_game_can_redo(self->open_game));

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
  g_signal_emit_by_name(gui_find(self->window, "play_on"), "clicked");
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

static void agree(const Screened *self, const char *passphrase)
{
  gui_wait_until(gtk_widget_get_sensitive(gui_find(self->window, "proceed")));
  if (passphrase != NULL)
    gui_type(self->window, "passphrase", passphrase);
  gui_click(self->window, "proceed");
}

static int count_ticks(const Screened *self)
{
  return play_piece(vd_open_game_get_history(self->open_game), "Red:Pickett")->ticks;
}

/* Blue's passphrase comes after the slip, and must outlast its undoing. */
static void test_undo_by_agreement(Screened *self, gconstpointer unused)
{
  gui_play(self->open_game, "next");
  open_without_umpire(self);
  agree(self, NULL);
  gui_play(self->open_game, "tick Red:Pickett --count 2");
  gui_play(self->open_game, "tick Red:Pickett --count 3");
  vd_open_game_undo(self->open_game);
  g_assert_cmpint(count_ticks(self), ==, 5);
  screened_do(self, "hand-over");
  g_assert_cmpint(vd_open_game_actor(self->open_game).kind, ==, VD_ACTOR_NOBODY);
  set_passphrase(self, "very well");

  for (int ticks = 5; ticks > 0; ticks = count_ticks(self)) {
    screened_do(self, "undo-together");
    agree(self, NULL);
    agree(self, "never");
    g_assert_cmpint(count_ticks(self), ==, ticks);
    agree(self, "very well");
    g_assert_cmpint(count_ticks(self), ==, ticks == 5 ? 2 : 0);
    agree(self, "very well");
  }
  g_assert_false(vd_open_game_can_redo(self->open_game));
  for (int side = 1; side <= 2; side++) {
    vd_open_game_hand_to(self->open_game, vd_actor_of((VdWho){side}));
    g_autoptr(GPtrArray) news = vd_access_list_news(vd_open_game_get_access(self->open_game));
    for (guint i = news->len - 2; i < news->len; i++)
      assert_contains(((const VdReport *)news->pdata[i])->text, "All sides agreed to undo");
  }
}

static void test_settings_by_agreement(Screened *self, gconstpointer unused)
{
  open_without_umpire(self);
  gui_click(self->window, "settings");
  agree(self, NULL);
  g_assert_false(vd_open_game_may_use(self->open_game, "set", NULL));
  agree(self, NULL);
  g_assert_nonnull(gui_find_dialog(self->window));
  gui_play(self->open_game, "set night=yes");
  g_assert_cmpuint(vd_open_game_get_game(self->open_game)->pieces->len, ==, 0);
  screened_do(self, "hand-over");
  g_assert_false(vd_open_game_may_use(self->open_game, "set", NULL));
}

static void test_no_copy(Screened *self, gconstpointer unused)
{
  open_without_umpire(self);
  agree(self, NULL);
  g_autofree char *path = gui_path("copy.vedette");
  g_assert_false(vd_access_save_as(vd_open_game_get_access(self->open_game), path, NULL));
  g_assert_false(g_file_test(path, G_FILE_TEST_EXISTS));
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
  screened_add_test("/hand-over/undo", test_undo_by_agreement);
  screened_add_test("/hand-over/settings", test_settings_by_agreement);
  screened_add_test("/hand-over/no-copy", test_no_copy);
  return g_test_run();
}
