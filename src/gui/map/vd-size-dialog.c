#include "gui/map/vd-size-dialog.h"

#include "gui/common/vd-widgets.h"

#include <glib/gi18n.h>

struct _VdSizeDialog {
  AdwWindow parent_instance;

  GtkButton *apply;
  GtkWidget *introduction;
  GtkEditable *table_width;
  GtkEditable *table_depth;
  GtkLabel *tape;
  GtkLabel *size_error;

  VdOpenGame *open_game;
};

VD_DEFINE_TEMPLATE_TYPE(VdSizeDialog, vd_size_dialog, ADW_TYPE_WINDOW)

static void on_apply(VdSizeDialog *self)
{
  const gboolean is_new = vd_open_game_get_game(self->open_game)->map == NULL;
  g_autofree char *size = g_strjoin("x", gtk_editable_get_text(self->table_width),
                                    gtk_editable_get_text(self->table_depth), NULL);
  g_autoptr(VdRequest) request = vd_request_new("map");
  g_autoptr(GError) error = NULL;
  vd_request_add(request, "size", size);
  if (!vd_open_game_run(self->open_game, request, &error)) {
    vd_label_show_text(self->size_error, error->message);
    return;
  }
  GtkWindow *parent = gtk_window_get_transient_for(GTK_WINDOW(self));
  gtk_window_destroy(GTK_WINDOW(self));
  if (is_new)
    gtk_widget_activate_action(GTK_WIDGET(parent), "win.page", "s", "map");
}

static void vd_size_dialog_class_init(VdSizeDialogClass *klass)
{
  VD_SET_TEMPLATE(klass, "map/size-dialog.ui");
  VD_BIND_CHILDREN(klass, VdSizeDialog, apply, introduction, table_width, table_depth, tape,
                   size_error);
  VD_BIND_CALLBACKS(klass, on_apply);
}

static void set_length(GtkEditable *field, int milli)
{
  g_autofree char *text = g_strdup_printf("%.10g", milli / 1000.0);
  gtk_editable_set_text(field, text);
}

void vd_size_dialog_present(GtkWindow *parent, VdOpenGame *open_game)
{
  VdSizeDialog *self = g_object_new(VD_TYPE_SIZE_DIALOG, "transient-for", parent, NULL);
  const VdGame *game = vd_open_game_get_game(open_game);
  const gboolean inches = game->options->tape == VD_INCHES;
  self->open_game = vd_open_game_hold(open_game, self);
  set_length(self->table_width, game->map != NULL ? game->map->width : inches ? 72000 : 180000);
  set_length(self->table_depth, game->map != NULL ? game->map->depth : inches ? 48000 : 120000);
  gtk_label_set_text(self->tape, inches ? _("inches") : _("centimetres"));
  if (game->map != NULL) {
    gtk_window_set_title(GTK_WINDOW(self), _("Size of the Table"));
    gtk_button_set_label(self->apply, _("_Resize"));
    gtk_widget_set_visible(self->introduction, FALSE);
  }
  gtk_widget_grab_focus(GTK_WIDGET(self->table_width));
  gtk_window_present(GTK_WINDOW(self));
}
