#include "gui/secrets/vd-screen-dialog.h"

#include "gui/common/vd-widgets.h"
#include "gui/secrets/vd-who-row.h"

#include <glib/gi18n.h>

struct _VdScreenDialog {
  AdwWindow parent_instance;

  AdwComboRow *who;
  AdwComboRow *place;
  VdSecondScreen *screen;
  GArray *choices; /* VdWho */
};

VD_DEFINE_TEMPLATE_TYPE(VdScreenDialog, vd_screen_dialog, ADW_TYPE_WINDOW)

static GListModel *list_monitors(VdScreenDialog *self)
{
  return gdk_display_get_monitors(gtk_widget_get_display(GTK_WIDGET(self)));
}

static void on_who_selected(VdScreenDialog *self)
{
  const guint selected = adw_combo_row_get_selected(self->who);
  if (selected < self->choices->len)
    vd_second_screen_set_who(self->screen, g_array_index(self->choices, VdWho, selected));
}

static void on_place_selected(VdScreenDialog *self)
{
  const guint selected = adw_combo_row_get_selected(self->place);
  g_autoptr(GdkMonitor) monitor =
      selected > 0 ? g_list_model_get_item(list_monitors(self), selected - 1) : NULL;
  vd_second_screen_set_monitor(self->screen, monitor);
}

static void on_shut(VdScreenDialog *self)
{
  g_autoptr(VdSecondScreen) screen = g_object_ref(self->screen);
  /* Its parent may be the window that is about to go, and GTK 4.8 would go on pointing at that. */
  gtk_window_set_transient_for(GTK_WINDOW(self), NULL);
  gtk_window_close(GTK_WINDOW(self));
  vd_second_screen_close(screen);
}

static void offer_places(VdScreenDialog *self)
{
  g_autoptr(GtkStringList) labels = gtk_string_list_new((const char *[]){_("In a window"), NULL});
  GListModel *monitors = list_monitors(self);
  guint selected = 0;
  for (guint i = 0; i < g_list_model_get_n_items(monitors); i++) {
    g_autoptr(GdkMonitor) monitor = g_list_model_get_item(monitors, i);
    gtk_string_list_take(labels, g_strdup_printf(_("Fill screen %u"), i + 1));
    if (monitor == vd_second_screen_get_monitor(self->screen))
      selected = i + 1;
  }
  adw_combo_row_set_model(self->place, G_LIST_MODEL(labels));
  adw_combo_row_set_selected(self->place, selected);
}

VD_FINALIZE(VdScreenDialog, vd_screen_dialog)
{
  g_clear_object(&self->screen);
  g_clear_pointer(&self->choices, g_array_unref);
}

static void vd_screen_dialog_class_init(VdScreenDialogClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = vd_screen_dialog_finalize;
  VD_SET_TEMPLATE(klass, "secrets/screen-dialog.ui");
  VD_BIND_CHILDREN(klass, VdScreenDialog, who, place);
  VD_BIND_CALLBACKS(klass, on_shut);
}

void vd_screen_dialog_present(GtkWindow *parent, VdOpenGame *open_game, VdSecondScreen *screen)
{
  VdScreenDialog *self = g_object_new(VD_TYPE_SCREEN_DIALOG, "transient-for", parent, NULL);
  self->screen = g_object_ref(screen);
  self->choices = vd_who_row_fill(self->who, vd_open_game_get_game(open_game),
                                  vd_second_screen_get_who(screen));
  gtk_widget_set_sensitive(GTK_WIDGET(self->who), vd_open_game_may(open_game, VD_RIGHT_SEE_ALL));
  offer_places(self);
  VD_CONNECT(self->who, "notify::selected", on_who_selected, self);
  VD_CONNECT(self->place, "notify::selected", on_place_selected, self);
  gtk_window_present(GTK_WINDOW(self));
}
