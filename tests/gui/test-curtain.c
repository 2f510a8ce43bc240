#include "player/vd-player-window.h"
#include "support/screened.h"

static void assert_curtain(const Screened *self, gboolean down)
{
  g_assert_cmpint(gtk_widget_get_visible(self->secret), ==, !down);
  g_assert_cmpint(strstr(gtk_window_get_title(self->window), "Secret") == NULL, ==, down);
}

static GtkWidget *open_dialog(GtkWindow *parent)
{
  GtkWidget *dialog = g_object_new(GTK_TYPE_WINDOW, "transient-for", parent, "modal", TRUE,
                                   "destroy-with-parent", TRUE, NULL);
  gtk_window_present(GTK_WINDOW(dialog));
  return dialog;
}

static void test_hides_everything(Screened *self, gconstpointer unused)
{
  screened_open(self);
  assert_curtain(self, FALSE);
  GtkWidget *popover = g_object_new(GTK_TYPE_POPOVER, "autohide", FALSE, NULL);
  gtk_widget_set_parent(popover, self->secret);
  gtk_popover_popup(GTK_POPOVER(popover));
  GtkWidget *dialog = open_dialog(self->window);
  GtkWidget *inner = open_dialog(GTK_WINDOW(dialog));
  gui_settle(inner);
  g_assert_true(gtk_widget_get_mapped(popover));

  screened_do(self, "curtain");
  assert_curtain(self, TRUE);
  g_assert_false(gtk_widget_get_visible(popover));
  g_assert_false(gtk_widget_get_visible(dialog));
  g_assert_false(gtk_widget_get_visible(inner));
  g_assert_false(screened_can(self, "debrief"));

  gtk_window_set_title(self->window, "Secret and new");
  GtkWidget *late = open_dialog(self->window);
  gui_spin();
  assert_curtain(self, TRUE);
  g_assert_false(gtk_widget_get_visible(late));
  gtk_window_destroy(GTK_WINDOW(inner));

  gui_click(self->window, "lift");
  assert_curtain(self, FALSE);
  g_assert_cmpstr(gtk_window_get_title(self->window), ==, "Secret and new");
  g_assert_true(gtk_widget_get_visible(dialog));
  g_assert_true(gtk_widget_get_visible(late));
  gtk_widget_unparent(popover);
}

static void test_closing_behind_it(Screened *self, gconstpointer unused)
{
  screened_open(self);
  GtkWindow *debrief = screened_dialog(self, "debrief");
  GtkWidget *inner = open_dialog(debrief);
  gui_settle(inner);
  screened_do(self, "curtain");
  g_object_add_weak_pointer(G_OBJECT(inner), (gpointer *)&inner);
  gui_close(debrief);
  g_assert_null(inner);
  screened_do(self, "curtain");
  g_assert_null(gui_find_dialog(self->window));
}

static gboolean is_stopped(const Screened *self, guint key, GdkModifierType state)
{
  g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(GTK_WIDGET(self->window));
  for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
    g_autoptr(GtkEventController) controller = g_list_model_get_item(controllers, i);
    gboolean stopped = FALSE;
    if (g_strcmp0(gtk_event_controller_get_name(controller), "curtain") == 0)
      g_signal_emit_by_name(controller, "key-pressed", key, 0, state, &stopped);
    if (stopped)
      return TRUE;
  }
  return FALSE;
}

static void test_stops_shortcuts(Screened *self, gconstpointer unused)
{
  screened_open(self);
  screened_do(self, "curtain");
  g_assert_true(is_stopped(self, GDK_KEY_z, GDK_CONTROL_MASK));
  g_assert_true(is_stopped(self, GDK_KEY_2, GDK_ALT_MASK));
  g_assert_true(is_stopped(self, GDK_KEY_F5, 0));
  g_assert_true(is_stopped(self, GDK_KEY_slash, 0));
  g_assert_false(is_stopped(self, GDK_KEY_Return, 0));
  g_assert_false(is_stopped(self, GDK_KEY_q, GDK_CONTROL_MASK));
  screened_do(self, "curtain");
  g_assert_false(is_stopped(self, GDK_KEY_z, GDK_CONTROL_MASK));
}

static void test_game_in_play_opens_behind_it(Screened *self, gconstpointer unused)
{
  gui_play(self->open_game, "next");
  screened_open(self);
  assert_curtain(self, TRUE);
  vd_privacy_screen_set_open_game(self->privacy_screen, NULL);
  assert_curtain(self, FALSE);
  g_assert_false(screened_can(self, "curtain"));
}

static void test_show_player(Screened *self, gconstpointer unused)
{
  screened_open(self);
  vd_show_player(self->secret, "Lee", "Horse & <b>Musket</b>");
  assert_curtain(self, TRUE);
  screened_assert_shows(self->window, "For Lee only\nHorse & <b>Musket</b>", TRUE);
  gui_click(self->window, "back");
  assert_curtain(self, FALSE);

  gui_play(self->open_game, "sight Red:1 --distance 1900yd");
  screened_do(self, "show-player");
  screened_assert_shows(self->window, "Red 1", FALSE);
  gtk_widget_activate_action(gui_find(self->window, "back"), "words.show", "u", 0);
  screened_assert_shows(self->window, "Uncover Red 1.", TRUE);
  screened_assert_shows(self->window, "infantry", FALSE);
  screened_assert_shows(self->window, "Pickett", FALSE);

  screened_do(self, "curtain");
  assert_curtain(self, TRUE);
  screened_assert_shows(self->window, "Red 1", FALSE);
}

static void test_stray_keys_show_nothing(Screened *self, gconstpointer unused)
{
  screened_open(self);
  screened_do(self, "curtain");
  g_assert_nonnull(gtk_window_get_focus(self->window));
  g_assert_false(GTK_IS_BUTTON(gtk_window_get_focus(self->window)));
  gui_settle(gui_find(self->window, "lift"));
  gtk_widget_child_focus(GTK_WIDGET(self->window), GTK_DIR_TAB_FORWARD);
  g_assert_true(gtk_window_get_focus(self->window) == gui_find(self->window, "lift"));
  screened_do(self, "curtain");

  vd_show_player(self->secret, "Lee", "Hold");
  g_assert_true(gtk_window_get_focus(self->window) == gui_find(self->window, "scroller"));
}

static void test_falls_on_every_game(Screened *self, gconstpointer unused)
{
  screened_open(self);
  GtkWindow *window = g_object_new(GTK_TYPE_APPLICATION_WINDOW, NULL);
  GtkWidget *secret = gtk_label_new("Pickett");
  GtkWidget *privacy_screen = vd_privacy_screen_new(GTK_APPLICATION_WINDOW(window), secret);
  gtk_window_set_child(window, privacy_screen);
  vd_privacy_screen_set_open_game(VD_PRIVACY_SCREEN(privacy_screen), self->open_game);

  screened_do(self, "curtain");
  g_assert_false(gtk_widget_get_visible(secret));
  screened_do(self, "curtain");
  assert_curtain(self, FALSE);
  g_assert_false(gtk_widget_get_visible(secret));
  gui_close(window);
}

static void test_keys_work_after_a_submenu(Screened *self, gconstpointer unused)
{
  g_autoptr(GMenu) inner = g_menu_new();
  g_autoptr(GMenu) outer = g_menu_new();
  g_menu_append(inner, "Seal", "win.seal");
  g_menu_append(outer, "Curtain", "win.curtain");
  g_menu_append_submenu(outer, "Fair Play", G_MENU_MODEL(inner));
  GtkWidget *menu = gtk_popover_menu_new_from_model(G_MENU_MODEL(outer));
  gtk_popover_set_autohide(GTK_POPOVER(menu), FALSE);
  /* Later GTK closes a menu that has no room on the screen. */
  gtk_popover_set_pointing_to(GTK_POPOVER(menu), &(GdkRectangle){200, 20, 1, 1});
  gtk_widget_set_parent(menu, self->secret);
  screened_open(self);
  gtk_popover_popup(GTK_POPOVER(menu));
  gui_settle(menu);
  gtk_widget_activate(gtk_widget_get_parent(gui_find_label(menu, "Fair Play")));
  gui_wait_until(gui_find_label(menu, "Seal") != NULL);
  gui_settle(gui_find_label(menu, "Seal"));
  gtk_widget_grab_focus(gtk_widget_get_parent(gui_find_label(menu, "Seal")));
  gtk_popover_popdown(GTK_POPOVER(menu));
  gui_spin();

  GtkWidget *focus = gtk_window_get_focus(self->window);
  g_assert_true(focus == NULL || gtk_widget_get_mapped(focus));
  gtk_widget_unparent(menu);
}

static GtkWindow *find_players_window(void)
{
  g_autoptr(GList) windows = gtk_window_list_toplevels();
  for (const GList *link = windows; link != NULL; link = link->next)
    if (VD_IS_PLAYER_WINDOW(link->data))
      return link->data;
  return NULL;
}

static void test_players_window(Screened *self, gconstpointer unused)
{
  screened_open(self);
  screened_do(self, "players-window");
  GtkWindow *players = find_players_window();
  gui_play(self->open_game, "note 'It rains' --to all");
  gui_spin();
  screened_assert_shows(players, "It rains", TRUE);
  screened_assert_shows(players, "Pickett", FALSE);

  GtkWindow *dialog = screened_dialog(self, "players-window");
  adw_combo_row_set_selected(gui_find(dialog, "who"), 1);
  screened_assert_shows(players, "Pickett", TRUE);
  screened_assert_shows(players, "Hancock", FALSE);
  screened_do(self, "curtain");
  screened_assert_shows(players, "Pickett", FALSE);
  screened_do(self, "curtain");
  screened_assert_shows(players, "Pickett", TRUE);

  gui_close(dialog);
  gui_click(players, "choose");
  g_assert_null(gui_find_dialog(self->window));
  gui_settle(GTK_WIDGET(gui_find_dialog(players)));
  screened_do(self, "curtain");
  g_assert_null(gui_find_dialog(players));
  g_assert_false(gtk_widget_get_sensitive(gui_find(players, "choose")));
  screened_do(self, "curtain");
  gui_click(players, "choose");
  gui_settle(GTK_WIDGET(gui_find_dialog(players)));
  gui_click(gui_find_dialog(players), "shut");
  g_assert_null(find_players_window());

  screened_do(self, "players-window");
  screened_assert_shows(find_players_window(), "Pickett", FALSE);
  vd_privacy_screen_set_open_game(self->privacy_screen, NULL);
  g_assert_null(find_players_window());
}

/* On Wayland the players' window may keep the keyboard, whatever the program asks. */
static void test_lifts_from_the_players_window(Screened *self, gconstpointer unused)
{
  screened_open(self);
  screened_do(self, "players-window");
  gui_wait_until(gtk_window_is_active(find_players_window()));
  screened_do(self, "curtain");
  g_assert_true(g_spawn_command_line_sync("xdotool key F9", NULL, NULL, NULL, NULL));
  gui_wait_until(gtk_widget_get_visible(self->secret));
}

/* These stand in for GTK's own, since the tests have no session manager to ask. */
static guint idle_inhibitors;

guint gtk_application_inhibit(GtkApplication *application, GtkWindow *window,
                              GtkApplicationInhibitFlags flags, const char *reason)
{
  g_assert_cmpint(flags, ==, GTK_APPLICATION_INHIBIT_IDLE);
  g_assert_true(VD_IS_PLAYER_WINDOW(window));
  g_assert_true(gtk_widget_get_realized(GTK_WIDGET(window)));
  return ++idle_inhibitors;
}

void gtk_application_uninhibit(GtkApplication *application, guint cookie)
{
  g_assert_cmpuint(cookie, ==, idle_inhibitors--);
}

static void test_screen_stays_awake_in_play(Screened *self, gconstpointer unused)
{
  g_autoptr(GtkApplication) application = gtk_application_new(NULL, G_APPLICATION_NON_UNIQUE);
  g_assert_true(g_application_register(G_APPLICATION(application), NULL, NULL));
  gtk_window_set_application(self->window, application);
  screened_open(self);
  screened_do(self, "players-window");
  g_assert_cmpuint(idle_inhibitors, ==, 0);
  gui_play(self->open_game, "next");
  gui_play(self->open_game, "next");
  gui_wait_until(idle_inhibitors == 1);
  gtk_window_close(find_players_window());
  g_assert_cmpuint(idle_inhibitors, ==, 0);

  screened_do(self, "players-window");
  g_assert_cmpuint(idle_inhibitors, ==, 1);
  vd_privacy_screen_set_open_game(self->privacy_screen, NULL);
  g_assert_cmpuint(idle_inhibitors, ==, 0);
  gtk_window_set_application(self->window, NULL);
}

int main(int argc, char **argv)
{
  gui_init(&argc, &argv);
  screened_add_test("/curtain/hides-everything", test_hides_everything);
  screened_add_test("/curtain/closing-behind-it", test_closing_behind_it);
  screened_add_test("/curtain/stops-shortcuts", test_stops_shortcuts);
  screened_add_test("/curtain/opens-behind-it", test_game_in_play_opens_behind_it);
  screened_add_test("/curtain/show-player", test_show_player);
  screened_add_test("/curtain/players-window", test_players_window);
  screened_add_test("/curtain/stray-keys", test_stray_keys_show_nothing);
  screened_add_test("/curtain/every-game", test_falls_on_every_game);
  screened_add_test("/curtain/keys-after-a-submenu", test_keys_work_after_a_submenu);
  screened_add_test("/curtain/lifts-from-players-window", test_lifts_from_the_players_window);
  screened_add_test("/curtain/awake-in-play", test_screen_stays_awake_in_play);
  return g_test_run();
}
