#include "support/screened.h"

void screened_set_up(Screened *self, gconstpointer unused)
{
  self->open_game = gui_open_game_new("guard");
  gui_play(self->open_game, "add Red Pickett --as card");
  gui_play(self->open_game, "add Blue Hancock --as card");
  self->window = g_object_new(ADW_TYPE_APPLICATION_WINDOW, "title", "Secret title", "default-width",
                              1000, "default-height", 680, NULL);
  self->secret = gtk_label_new("Secret content");
  self->privacy_screen =
      VD_PRIVACY_SCREEN(vd_privacy_screen_new(GTK_APPLICATION_WINDOW(self->window), self->secret));
  adw_application_window_set_content(ADW_APPLICATION_WINDOW(self->window),
                                     GTK_WIDGET(self->privacy_screen));
  gtk_window_present(self->window);
  gui_settle(self->secret);
}

void screened_tear_down(Screened *self, gconstpointer unused)
{
  gui_close(self->window);
  gui_assert_finalized(self->open_game);
}

void screened_open(Screened *self)
{
  vd_privacy_screen_set_open_game(self->privacy_screen, self->open_game);
  gui_settle(GTK_WIDGET(self->privacy_screen));
}

gboolean screened_can(const Screened *self, const char *action)
{
  return g_action_group_get_action_enabled(G_ACTION_GROUP(self->window), action);
}

void screened_do(const Screened *self, const char *action)
{
  g_assert_true(screened_can(self, action));
  g_action_group_activate_action(G_ACTION_GROUP(self->window), action, NULL);
  gui_settle(GTK_WIDGET(self->privacy_screen));
}

GtkWindow *screened_dialog(const Screened *self, const char *action)
{
  screened_do(self, action);
  GtkWindow *dialog = gui_find_dialog(self->window);
  g_assert_nonnull(dialog);
  gui_settle(GTK_WIDGET(dialog));
  return dialog;
}

void screened_assert_shows(gpointer root, const char *words, gboolean shown)
{
  gui_settle(root);
  g_autofree char *text = gui_read(root);
  play_assert_contains(G_STRLOC, text, words, shown);
}
