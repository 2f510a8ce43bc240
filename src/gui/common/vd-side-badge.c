#include "gui/common/vd-side-badge.h"

#include "player/vd-class.h"
#include "render/vd-emblem.h"

struct _VdSideBadge {
  GtkWidget parent_instance;

  VdSide *side;
};

G_DEFINE_FINAL_TYPE(VdSideBadge, vd_side_badge, GTK_TYPE_WIDGET)

static void vd_side_badge_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  const VdSideBadge *self = VD_SIDE_BADGE(widget);
  if (self->side == NULL)
    return;
  const float size = (float)MIN(gtk_widget_get_width(widget), gtk_widget_get_height(widget));
  cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, size, size));
  vd_emblem_paint_badge(cr, VD_EMBLEM_OF(self->side, FALSE), vd_colour_parse(self->side->colour),
                        (VdBox){0, 0, size, size});
  cairo_destroy(cr);
}

VD_FINALIZE(VdSideBadge, vd_side_badge)
{
  vd_side_unref(self->side);
}

static void vd_side_badge_class_init(VdSideBadgeClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = vd_side_badge_finalize;
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  widget_class->snapshot = vd_side_badge_snapshot;
  gtk_widget_class_set_css_name(widget_class, "sidebadge");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void vd_side_badge_init(VdSideBadge *self)
{
  gtk_widget_set_halign(GTK_WIDGET(self), GTK_ALIGN_CENTER);
  gtk_widget_set_valign(GTK_WIDGET(self), GTK_ALIGN_CENTER);
}

void vd_side_badge_set(VdSideBadge *self, const VdSide *side)
{
  VdSide *old = self->side;
  self->side = vd_side_ref(side);
  vd_side_unref(old);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}
