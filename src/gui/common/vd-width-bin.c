#include "gui/common/vd-width-bin.h"

struct _VdWidthBin {
  GtkWidget parent;
  gboolean narrow;
};

G_DEFINE_FINAL_TYPE(VdWidthBin, vd_width_bin, GTK_TYPE_WIDGET)

static void vd_width_bin_measure(GtkWidget *self, GtkOrientation orientation, int for_size,
                                 int *minimum, int *natural, int *minimum_baseline,
                                 int *natural_baseline)
{
  GtkWidget *child = gtk_widget_get_first_child(self);
  const gboolean narrow = VD_WIDTH_BIN(self)->narrow;
  const gboolean height = orientation == GTK_ORIENTATION_VERTICAL;
  if (narrow && height)
    gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, &for_size, NULL, NULL, NULL);
  gtk_widget_measure(child, orientation, height ? for_size : -1, minimum, natural, minimum_baseline,
                     natural_baseline);
  if (narrow && !height)
    *natural = *minimum;
}

static void vd_width_bin_size_allocate(GtkWidget *self, int width, int height, int baseline)
{
  gtk_widget_allocate(gtk_widget_get_first_child(self), width, height, baseline, NULL);
}

static GtkSizeRequestMode vd_width_bin_get_request_mode(GtkWidget *self)
{
  return gtk_widget_get_request_mode(gtk_widget_get_first_child(self));
}

static void vd_width_bin_dispose(GObject *object)
{
  GtkWidget *child = gtk_widget_get_first_child(GTK_WIDGET(object));
  if (child != NULL)
    gtk_widget_unparent(child);
  G_OBJECT_CLASS(vd_width_bin_parent_class)->dispose(object);
}

static void vd_width_bin_class_init(VdWidthBinClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = vd_width_bin_dispose;
  widget_class->measure = vd_width_bin_measure;
  widget_class->size_allocate = vd_width_bin_size_allocate;
  widget_class->get_request_mode = vd_width_bin_get_request_mode;
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void vd_width_bin_init(VdWidthBin *self)
{
}

void vd_width_bin_keep_narrow(VdWidthBin *self)
{
  self->narrow = TRUE;
  gtk_widget_set_hexpand(GTK_WIDGET(self), FALSE);
}
