#include "player/vd-player-window.h"

#include "player/vd-class.h"
#include "player/vd-stage.h"

struct _VdPlayerWindow {
  AdwWindow parent_instance;

  VdStage *stage;
};

G_DEFINE_FINAL_TYPE(VdPlayerWindow, vd_player_window, ADW_TYPE_WINDOW)

static guint choose_signal;

void vd_player_window_set_view(VdPlayerWindow *self, const VdView *view)
{
  vd_stage_set_view(self->stage, view);
}

static void toggle_fullscreen(GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_object_set(widget, "fullscreened", !gtk_window_is_fullscreen(GTK_WINDOW(widget)), NULL);
}

static void leave_fullscreen(GtkWidget *widget, const char *name, GVariant *parameter)
{
  gtk_window_unfullscreen(GTK_WINDOW(widget));
}

static void choose(GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_signal_emit(widget, choose_signal, 0);
}

static void vd_player_window_class_init(VdPlayerWindowClass *klass)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
  choose_signal = VD_ADD_SIGNAL(klass, "choose");

  gtk_widget_class_install_action(widget, "players.fullscreen", NULL, toggle_fullscreen);
  gtk_widget_class_install_action(widget, "players.leave-fullscreen", NULL, leave_fullscreen);
  gtk_widget_class_install_action(widget, "players.choose", NULL, choose);
  gtk_widget_class_add_binding_action(widget, GDK_KEY_F11, 0, "players.fullscreen", NULL);
  gtk_widget_class_add_binding_action(widget, GDK_KEY_Escape, 0, "players.leave-fullscreen", NULL);
  gtk_widget_class_add_binding_action(widget, GDK_KEY_F7, 0, "players.choose", NULL);
  gtk_widget_class_add_binding_action(widget, GDK_KEY_w, GDK_CONTROL_MASK, "window.close", NULL);

  VD_ENSURE_TYPES(VD_TYPE_STAGE);
  VD_SET_TEMPLATE(klass, "player/player-window.ui");
  VD_BIND_CHILDREN(klass, VdPlayerWindow, stage);
}

static void vd_player_window_init(VdPlayerWindow *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  /* In a group of its own, the umpire's modal dialogs do not hold it up. */
  g_autoptr(GtkWindowGroup) group = gtk_window_group_new();
  gtk_window_group_add_window(group, GTK_WINDOW(self));
}

VdPlayerWindow *vd_player_window_new(void)
{
  return g_object_new(VD_TYPE_PLAYER_WINDOW, NULL);
}
