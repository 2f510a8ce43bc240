#include "gui/shell/vd-window.h"
#include "support/application.h"
#include "support/saved.h"
#include "support/screened.h"

static GtkApplication *application;

static VdWindow *open_window(const char *path)
{
  VdWindow *window = vd_window_new(application);
  if (path != NULL)
    vd_window_open(window, path);
  gtk_window_present(GTK_WINDOW(window));
  gui_settle(GTK_WIDGET(window));
  return window;
}

static void act(VdWindow *window, const char *action)
{
  g_action_group_activate_action(G_ACTION_GROUP(window), action, NULL);
  gui_settle(GTK_WIDGET(window));
}

static void choose_pin(VdWindow *window, const char *pin, const char *again)
{
  gui_settle(gui_find(window, "new_pin"));
  gui_type(window, "new_pin", pin);
  gui_type(window, "new_pin_again", again);
  gui_click(window, "lock");
}

static void lock(VdWindow *window)
{
  act(window, "curtain");
  gui_click(window, "choose_pin");
  choose_pin(window, "1815", "1815");
}

static void unlock(VdWindow *window, const char *pin)
{
  gui_type(window, "pin", pin);
  gui_click(window, "unlock");
}

static void assert_locked(VdWindow *window)
{
  screened_assert_shows(window, "Vedette Is Locked", TRUE);
  screened_assert_shows(window, "Guard", FALSE);
  g_assert_null(gui_find_dialog(window));
  g_assert_cmpstr(gtk_window_get_title(GTK_WINDOW(window)), ==, "Vedette");
}

static char *make_game(const char *name)
{
  char *path = saved_path(name);
  g_object_unref(saved_document(path, VD_SAVING_STRICT));
  return path;
}

static void test_only_the_pin_lifts_it(void)
{
  g_autofree char *path = make_game("game.vedette");
  VdWindow *window = open_window(path);
  act(window, "settings");
  lock(window);
  assert_locked(window);

  g_auto(GStrv) actions = g_action_group_list_actions(G_ACTION_GROUP(window));
  for (char **action = actions; *action != NULL; action++) {
    if (g_action_group_get_action_parameter_type(G_ACTION_GROUP(window), *action) == NULL)
      act(window, *action);
    assert_locked(window);
  }
  g_assert_cmpuint(g_list_length(gtk_application_get_windows(application)), ==, 1);
  unlock(window, "");
  unlock(window, "1816");
  assert_locked(window);
  screened_assert_shows(window, "That is not the PIN.", TRUE);

  unlock(window, "1815");
  screened_assert_shows(window, "Guard", TRUE);
  gui_close(gui_find_dialog(window));
  act(window, "curtain");
  act(window, "curtain");
  screened_assert_shows(window, "Guard", TRUE);
  gui_close(GTK_WINDOW(window));
}

static void test_covers_every_window(void)
{
  g_autofree char *path = make_game("game.vedette");
  g_autofree char *copy = make_game("copy.vedette");
  VdWindow *window = open_window(path);
  VdWindow *other = open_window(copy);
  VdWindow *welcome = open_window(NULL);
  lock(window);
  assert_locked(other);
  assert_locked(welcome);
  unlock(window, "1815");
  screened_assert_shows(other, "The Curtain Is Down", TRUE);
  screened_assert_shows(welcome, "Vedette Is Locked", FALSE);
  gui_close(GTK_WINDOW(welcome));
  gui_close(GTK_WINDOW(other));
  gui_close(GTK_WINDOW(window));
}

static void test_outlasts_the_window(void)
{
  g_autofree char *path = make_game("game.vedette");
  g_autofree char *damaged = saved_path("damaged.vedette");
  g_autofree char *text = saved_read(path);
  *strstr(text, "</setup>") = '\0';
  saved_write(damaged, text);
  VdWindow *window = open_window(path);
  lock(window);
  gui_close(GTK_WINDOW(window));

  window = open_window(damaged);
  assert_locked(window);
  vd_window_open(window, path);
  assert_locked(window);
  g_assert_true(
      gtk_widget_is_ancestor(gtk_window_get_focus(GTK_WINDOW(window)), gui_find(window, "pin")));
  unlock(window, "1815");
  screened_assert_shows(window, "Guard", TRUE);
  gui_close(GTK_WINDOW(window));
}

static void test_typos_lock_nothing(void)
{
  g_autofree char *path = make_game("game.vedette");
  VdWindow *window = open_window(path);
  act(window, "curtain");
  gui_click(window, "choose_pin");
  choose_pin(window, "1815", "1851");
  screened_assert_shows(window, "differ", TRUE);
  choose_pin(window, "18", "18");
  screened_assert_shows(window, "at least four", TRUE);
  gui_click(window, "cancel_pin");
  act(window, "curtain");
  screened_assert_shows(window, "Guard", TRUE);
  gui_close(GTK_WINDOW(window));
}

int main(int argc, char **argv)
{
  gui_init(&argc, &argv);
  application = GTK_APPLICATION(start_application());
  g_test_add_func("/pin/only-the-pin-lifts-it", test_only_the_pin_lifts_it);
  g_test_add_func("/pin/every-window", test_covers_every_window);
  g_test_add_func("/pin/outlasts-the-window", test_outlasts_the_window);
  g_test_add_func("/pin/typos", test_typos_lock_nothing);
  const int status = g_test_run();
  g_object_unref(application);
  return status;
}
