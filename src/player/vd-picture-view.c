#include "player/vd-picture-view.h"

#include "player/vd-sketch-view.h"
#include "player/vd-widget-basics.h"

GtkWidget *vd_picture_view_new(const VdPicture *picture, int height)
{
  g_type_ensure(VD_TYPE_SKETCH_VIEW);
  g_autoptr(GtkBuilder) builder = VD_BUILD("player/picture.ui");
  VdSketchView *sketch = VD_SKETCH_VIEW(gtk_builder_get_object(builder, "sketch"));
  vd_sketch_view_set(sketch, picture->unit, picture->hits);
  vd_sketch_view_set_colour(sketch, picture->colour);
  gtk_widget_set_size_request(GTK_WIDGET(sketch), -1, height);
  vd_builder_set_text(builder, "picture_title", picture->title);
  vd_builder_set_text(builder, "room", picture->room);
  GObject *box = g_object_ref(gtk_builder_get_object(builder, "picture"));
  g_clear_object(&builder);
  g_object_force_floating(box);
  return GTK_WIDGET(box);
}
