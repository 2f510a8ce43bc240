#include "game/history/vd-chain.h"
#include "support/screened.h"

static char *save_as(GtkWindow *dialog, const char *name)
{
  g_autofree char *path = gui_path(name);
  g_autoptr(GFile) file = g_file_new_for_path(path);
  gui_click(dialog, "save");
  gui_pick(dialog, file);
  char *contents = NULL;
  g_assert_true(g_file_get_contents(path, &contents, NULL, NULL));
  return contents;
}

static void test_seal_and_verify(Screened *self, gconstpointer unused)
{
  screened_open(self);
  g_assert_false(screened_can(self, "verify"));
  GtkWindow *dialog = screened_dialog(self, "seal");
  gui_click(dialog, "seal");
  g_autofree char *code = g_ascii_strdown(vd_open_game_get_game(self->open_game)->seal, -1);
  screened_assert_shows(dialog, vd_open_game_get_game(self->open_game)->seal, TRUE);
  gui_close(dialog);

  dialog = screened_dialog(self, "verify");
  gui_enter(dialog, "code", "nonsense");
  screened_assert_shows(dialog, "six groups", TRUE);
  gui_enter(dialog, "code", "0000-0000-0000-0000-0000-0000");
  screened_assert_shows(dialog, "does not hold", TRUE);
  gui_enter(dialog, "code", code);
  screened_assert_shows(dialog, "The seal holds.", TRUE);
  gui_type(dialog, "code", "1");
  screened_assert_shows(dialog, "The seal holds.", FALSE);
  gui_close(dialog);

  gui_play(self->open_game, "next");
  g_autofree char *turn_code =
      vd_record_turn_code(vd_history_next_undo(vd_open_game_get_history(self->open_game)));
  dialog = screened_dialog(self, "seal");
  screened_assert_shows(dialog, turn_code, TRUE);
  gui_close(dialog);
  dialog = screened_dialog(self, "verify");
  gui_type(dialog, "code", code);
  gui_enter(dialog, "turn_codes", "0000");
  screened_assert_shows(dialog, "three groups", TRUE);
  gui_enter(dialog, "turn_codes", "0000-0000-0000");
  screened_assert_shows(dialog, "does not hold", TRUE);
  gui_enter(dialog, "turn_codes", turn_code);
  screened_assert_shows(dialog, "The seal holds.", TRUE);
  gui_close(dialog);
}

static void test_export(Screened *self, gconstpointer unused)
{
  screened_open(self);
  GtkWindow *dialog = screened_dialog(self, "export-view");
  adw_combo_row_set_selected(gui_find(dialog, "who"), 2);
  adw_combo_row_set_selected(gui_find(dialog, "format"), 1);
  g_autofree char *text = save_as(dialog, "blue.txt");
  assert_contains(text, "Hancock");
  assert_lacks(text, "Pickett");
}

static void test_debrief(Screened *self, gconstpointer unused)
{
  screened_open(self);
  gui_play(self->open_game, "add Red Ghost --as card --dummy");
  gui_play(self->open_game, "next");
  gui_play(self->open_game, "courier --to Blue --distance 100yd --text 'Horse & <b>Musket</b>'");
  gui_play(self->open_game, "next");
  GtkWindow *dialog = screened_dialog(self, "debrief");
  screened_assert_shows(dialog, "passed for troops for 2 turns", TRUE);

  gtk_drop_down_set_selected(gui_find(dialog, "side"), 1);
  screened_assert_shows(dialog, "None of these concerns that side.", TRUE);
  gtk_drop_down_set_selected(gui_find(dialog, "side"), 2);
  gui_click(dialog, "next");
  screened_assert_shows(dialog, "Horse & <b>Musket</b>", TRUE);
  for (int i = 0; i < 5; i++)
    gui_click(dialog, "next");
  g_assert_false(gtk_widget_get_sensitive(gui_find(dialog, "next")));
  screened_assert_shows(dialog, "Pickett", TRUE);
  screened_assert_shows(dialog, "Hancock", FALSE);

  g_autofree char *pdf = save_as(dialog, "debrief.pdf");
  g_assert_true(g_str_has_prefix(pdf, "%PDF"));
  gui_close(dialog);
}

static void test_replay(Screened *self, gconstpointer unused)
{
  screened_open(self);
  gui_play(self->open_game, "map --size 72x48");
  for (int turn = 0; turn < 2; turn++) {
    gui_play(self->open_game, "position Red:Pickett --at %d,20", 10 + 10 * turn);
    gui_play(self->open_game, "next");
  }
  GtkWindow *dialog = screened_dialog(self, "debrief");
  GtkLabel *turn = gui_find(dialog, "turn_name");
  g_assert_true(gtk_window_get_focus(dialog) == gui_find(dialog, "play"));
  assert_contains(gtk_label_get_text(turn), "Deployment");
  gui_click(dialog, "earlier");
  gui_click(dialog, "later");
  assert_contains(gtk_label_get_text(turn), "Turn 1");
  gui_click(dialog, "play");
  gui_wait_until(strstr(gtk_label_get_text(turn), "Turn 2") != NULL);
  g_assert_cmpstr(gtk_widget_get_tooltip_text(gui_find(dialog, "play")), ==, "Play");

  gtk_drop_down_set_selected(gui_find(dialog, "side"), 2);
  gui_settle(GTK_WIDGET(dialog));
  gui_click(dialog, "next");
  g_assert_false(gtk_widget_get_mapped(GTK_WIDGET(turn)));
  gui_click(dialog, "previous");
  /* From the end it starts again, and the window may be closed meanwhile. */
  gui_click(dialog, "play");
  g_assert_cmpstr(gtk_widget_get_tooltip_text(gui_find(dialog, "play")), ==, "Pause");
  gui_close(dialog);
}

int main(int argc, char **argv)
{
  gui_init(&argc, &argv);
  screened_add_test("/fair-play/seal-and-verify", test_seal_and_verify);
  screened_add_test("/fair-play/export", test_export);
  screened_add_test("/fair-play/debrief", test_debrief);
  screened_add_test("/fair-play/replay", test_replay);
  return g_test_run();
}
