#include "player/vd-widget-basics.h"

#include "base/vd-text.h"

void vd_builder_set_text(GtkBuilder *builder, const char *id, const char *text)
{
  gtk_label_set_text(GTK_LABEL(gtk_builder_get_object(builder, id)), vd_text_or_empty(text));
}

void vd_label_show_text(GtkLabel *label, const char *text)
{
  gtk_label_set_text(label, vd_text_or_empty(text));
  gtk_widget_set_visible(GTK_WIDGET(label), !vd_text_is_empty(text));
}

void vd_widget_set_name(GtkWidget *widget, const char *name)
{
  gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 vd_text_or_empty(name), -1);
}

void vd_widget_set_style(GtkWidget *widget, const char *style, gboolean wanted)
{
  if (wanted)
    gtk_widget_add_css_class(widget, style);
  else
    gtk_widget_remove_css_class(widget, style);
}

void vd_box_remove_all(GtkBox *box)
{
  for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(box))) != NULL;)
    gtk_box_remove(box, child);
}
