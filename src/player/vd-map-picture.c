#include "player/vd-map-picture.h"

#include "base/vd-each.h"
#include "base/vd-text.h"
#include "player/vd-widget-basics.h"
#include "render/map/vd-map-panels.h"

#include <adwaita.h>
#include <glib/gi18n.h>

/* In a wider picture the type grows, since a large screen is read from further off. */
static const double PLAIN_WIDTH = 760;
enum { LEAST_WIDTH = 240, LEAST_HEIGHT = 160 };

struct _VdMapPicture {
  GtkWidget parent_instance;
  GPtrArray *panels;
  gboolean on_photo;
};

G_DEFINE_FINAL_TYPE(VdMapPicture, vd_map_picture, GTK_TYPE_WIDGET)

static void vd_map_picture_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  const VdMapPicture *self = VD_MAP_PICTURE(widget);
  if (self->panels->len == 0)
    return;
  const float width = (float)gtk_widget_get_width(widget);
  const float height = (float)gtk_widget_get_height(widget);
  const double plain_width = PLAIN_WIDTH * (self->panels->len > 1 ? 1.5 : 1);
  const VdMapFrame style = {
      adw_style_manager_get_dark(adw_style_manager_get_default()) ? VD_MAP_DARK : VD_MAP_LIGHT,
      VD_MAP_SCREEN_PEN * MAX(MIN(width, height * 1.5) / plain_width, 1),
      .underlay = self->on_photo ? VD_MAP_ON_PHOTO : VD_MAP_ON_IMAGE};
  cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, width, height));
  vd_map_panels_paint(cr, self->panels, vd_box_inset((VdBox){0, 0, width, height}, 2, 2), &style);
  cairo_destroy(cr);
}

static void vd_map_picture_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                   int *minimum, int *natural, int *minimum_baseline,
                                   int *natural_baseline)
{
  *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? LEAST_WIDTH : LEAST_HEIGHT;
}

VD_FINALIZE(VdMapPicture, vd_map_picture)
{
  g_ptr_array_unref(self->panels);
}

static void vd_map_picture_class_init(VdMapPictureClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = vd_map_picture_finalize;
  widget_class->snapshot = vd_map_picture_snapshot;
  widget_class->measure = vd_map_picture_measure;
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void vd_map_picture_init(VdMapPicture *self)
{
  self->panels = vd_value_list_new();
  vd_widget_set_name(GTK_WIDGET(self), _("Map of the table"));
  VD_CONNECT(adw_style_manager_get_default(), "notify::dark", gtk_widget_queue_draw, self);
}

/* Where the pieces are, for a screen reader. */
static void describe(GString *text, const VdMapPanel *panel)
{
  if (panel->title != NULL)
    vd_text_append(text, "\n", panel->title);
  VD_EACH (const VdMapPiece, piece, panel->map->pieces) {
    if (piece->pose == NULL)
      continue;
    const VdMapSide *side = panel->map->sides->pdata[piece->side];
    g_autofree char *name = piece->number > 0 ? g_strdup_printf("%s %d", side->name, piece->number)
                                              : g_strdup(piece->name ? piece->name : side->name);
    const VdPoint at = vd_pose_point(piece->pose);
    g_autofree char *place = g_strdup_printf(_("%s at %.0f, %.0f."), name, at.x, at.y);
    vd_text_append(text, " ", place);
  }
}

void vd_map_picture_set(VdMapPicture *self, GPtrArray *panels)
{
  if (vd_value_lists_equal(self->panels, panels))
    return;
  g_ptr_array_unref(self->panels);
  self->panels = g_ptr_array_ref(panels);
  g_autoptr(GString) text = g_string_new(NULL);
  VD_EACH (const VdMapPanel, panel, panels)
    describe(text, panel);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 text->str, -1);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

void vd_map_picture_set_on_photo(VdMapPicture *self, gboolean on_photo)
{
  self->on_photo = on_photo;
  gtk_widget_queue_draw(GTK_WIDGET(self));
}
