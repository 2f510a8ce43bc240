#include "gui/secrets/vd-second-screen.h"

#include "game/knowledge/vd-project.h"
#include "player/vd-class.h"
#include "player/vd-player-window.h"

#include <glib/gi18n.h>

struct _VdSecondScreen {
  GObject parent_instance;

  GtkWindow *umpire;
  VdOpenGame *open_game;
  GtkWindow *window; /* NULL while it is closed. */
  VdWho who;
  gboolean public_only;
  guint refresher;
  GtkApplication *inhibiting; /* NULL unless it is keeping the screens awake. */
  guint cookie;
};

G_DEFINE_FINAL_TYPE(VdSecondScreen, vd_second_screen, G_TYPE_OBJECT)

/* The umpire may not touch a key for a whole turn, and the players' screen would go blank. */
static void update_inhibitor(VdSecondScreen *self)
{
  const gboolean wanted = self->window != NULL && gtk_widget_get_mapped(GTK_WIDGET(self->window)) &&
                          vd_open_game_get_game(self->open_game)->playing;
  if (!wanted) {
    if (self->cookie != 0)
      gtk_application_uninhibit(self->inhibiting, self->cookie);
    self->cookie = 0;
    g_clear_object(&self->inhibiting);
  } else if (self->inhibiting == NULL &&
             g_set_object(&self->inhibiting, gtk_window_get_application(self->umpire))) {
    self->cookie =
        gtk_application_inhibit(self->inhibiting, self->window, GTK_APPLICATION_INHIBIT_IDLE,
                                _("The players’ window is showing a game"));
  }
}

static void refresh(VdSecondScreen *self)
{
  g_clear_handle_id(&self->refresher, g_source_remove);
  if (self->window == NULL)
    return;
  const VdHistory *history = vd_open_game_get_history(self->open_game);
  if (!vd_open_game_may(self->open_game, VD_RIGHT_SEE_ALL) ||
      !vd_who_exists(history->game, self->who))
    self->who = (VdWho){0};
  g_autoptr(VdView) view =
      vd_game_project(history->game, history->done, self->public_only ? (VdWho){0} : self->who);
  vd_player_window_set_view(VD_PLAYER_WINDOW(self->window), view);
}

static gboolean on_idle(gpointer data)
{
  VdSecondScreen *self = data;
  self->refresher = 0;
  refresh(self);
  update_inhibitor(self);
  return G_SOURCE_REMOVE;
}

/* The umpire's own window is drawn first. */
static void on_changed(VdSecondScreen *self)
{
  if (self->window != NULL && self->refresher == 0)
    self->refresher = g_idle_add(on_idle, self);
}

static GdkMonitor *monitor_of(GtkWindow *window)
{
  GdkSurface *surface = gtk_native_get_surface(GTK_NATIVE(window));
  return surface != NULL
             ? gdk_display_get_monitor_at_surface(gdk_surface_get_display(surface), surface)
             : NULL;
}

/* A new reference to a monitor that the umpire is not using, or NULL. */
static GdkMonitor *find_other_monitor(const VdSecondScreen *self)
{
  GListModel *monitors = gdk_display_get_monitors(gtk_widget_get_display(GTK_WIDGET(self->umpire)));
  const guint count = g_list_model_get_n_items(monitors);
  for (guint i = 0; count > 1 && i < count; i++) {
    g_autoptr(GdkMonitor) monitor = g_list_model_get_item(monitors, i);
    if (monitor != monitor_of(self->umpire))
      return g_steal_pointer(&monitor);
  }
  return NULL;
}

/* Over the window that asked: on a shared screen, the umpire's must not be brought forward. */
static void choose_over(VdSecondScreen *self, GtkWindow *parent)
{
  if (!self->public_only)
    g_signal_emit_by_name(self, "choose", parent);
}

static void on_window_closed(VdSecondScreen *self)
{
  self->window = NULL;
  update_inhibitor(self);
}

void vd_second_screen_present(VdSecondScreen *self)
{
  if (self->window != NULL) {
    choose_over(self, self->umpire);
    return;
  }
  self->who = (VdWho){0};
  self->window = GTK_WINDOW(vd_player_window_new());
  VD_CONNECT(self->window, "choose", choose_over, self);
  g_signal_connect_object(self->window, "map", G_CALLBACK(update_inhibitor), self,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  VD_CONNECT(self->window, "unrealize", on_window_closed, self);
  refresh(self);

  g_autoptr(GdkMonitor) other = find_other_monitor(self);
  if (other != NULL)
    gtk_window_fullscreen_on_monitor(self->window, other);
  gtk_window_present(self->window);
  if (other != NULL) {
    gtk_window_present(self->umpire);
    vd_open_game_toast(
        self->open_game,
        _("The players’ window is on the other screen. Press F7 to choose its view."));
  }
}

void vd_second_screen_close(VdSecondScreen *self)
{
  g_autoptr(GtkWindow) window = self->window != NULL ? g_object_ref(self->window) : NULL;
  on_window_closed(self);
  if (window != NULL)
    gtk_window_destroy(window);
}

GtkWindow *vd_second_screen_get_window(VdSecondScreen *self)
{
  return self->window;
}

VdWho vd_second_screen_get_who(VdSecondScreen *self)
{
  return self->who;
}

void vd_second_screen_set_who(VdSecondScreen *self, VdWho who)
{
  self->who = who;
  refresh(self);
}

GdkMonitor *vd_second_screen_get_monitor(VdSecondScreen *self)
{
  return self->window != NULL && gtk_window_is_fullscreen(self->window) ? monitor_of(self->window)
                                                                        : NULL;
}

void vd_second_screen_set_monitor(VdSecondScreen *self, GdkMonitor *monitor)
{
  if (self->window != NULL && monitor != NULL)
    gtk_window_fullscreen_on_monitor(self->window, monitor);
  else if (self->window != NULL)
    gtk_window_unfullscreen(self->window);
}

static void close_dialogs(GtkWindow *parent)
{
  g_autoptr(GList) windows = gtk_window_list_toplevels();
  for (const GList *link = windows; link != NULL; link = link->next)
    if (gtk_window_get_transient_for(link->data) == parent)
      gtk_window_close(link->data);
}

void vd_second_screen_set_public_only(VdSecondScreen *self, gboolean public_only)
{
  self->public_only = public_only;
  if (self->window == NULL)
    return;
  /* A view that was chosen behind the umpire's back would show as the curtain lifts. */
  gtk_widget_action_set_enabled(GTK_WIDGET(self->window), "players.choose", !public_only);
  if (public_only)
    close_dialogs(self->window);
  if (self->who.side != 0)
    refresh(self);
}

VD_DISPOSE(VdSecondScreen, vd_second_screen)
{
  g_clear_handle_id(&self->refresher, g_source_remove);
  vd_second_screen_close(self);
  g_clear_object(&self->open_game);
}

static void vd_second_screen_class_init(VdSecondScreenClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = vd_second_screen_dispose;
  VD_ADD_SIGNAL(klass, "choose", GTK_TYPE_WINDOW);
}

static void vd_second_screen_init(VdSecondScreen *self)
{
}

VdSecondScreen *vd_second_screen_new(GtkWindow *umpire, VdOpenGame *open_game)
{
  VdSecondScreen *self = g_object_new(VD_TYPE_SECOND_SCREEN, NULL);
  self->umpire = umpire;
  self->open_game = g_object_ref(open_game);
  VD_CONNECT(open_game, "changed", on_changed, self);
  return self;
}
