#include "player/vd-sketch-view.h"

#include "base/vd-text.h"
#include "player/vd-widget-basics.h"
#include "render/sketch/vd-sketch-paint.h"

#include <glib/gi18n.h>

/* A screen needs larger type than paper does. */
static const double PIXELS_PER_POINT = 1.5;
enum { PADDING = 4, LEAST_WIDTH = 160, LEAST_HEIGHT = 100, FAIR_WIDTH = 320, FAIR_HEIGHT = 180 };

struct _VdSketchView {
  GtkWidget parent_instance;
  VdUnit *unit;
  GArray *hits;
  char *colour;
};

G_DEFINE_FINAL_TYPE(VdSketchView, vd_sketch_view, GTK_TYPE_WIDGET)

static void vd_sketch_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  VdSketchView *self = VD_SKETCH_VIEW(widget);
  if (self->unit == NULL)
    return;
  const float width = (float)gtk_widget_get_width(widget);
  const float height = (float)gtk_widget_get_height(widget);
  cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, width, height));
  cairo_set_source_rgb(cr, 1, 1, 1);
  cairo_paint(cr);
  cairo_scale(cr, PIXELS_PER_POINT, PIXELS_PER_POINT);
  const cairo_rectangle_t box = {PADDING, PADDING, width / PIXELS_PER_POINT - 2 * PADDING,
                                 height / PIXELS_PER_POINT - 2 * PADDING};
  vd_sketch_paint(cr, self->unit, box, self->colour, self->hits);
  cairo_destroy(cr);
}

static void vd_sketch_view_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                   int *minimum, int *natural, int *minimum_baseline,
                                   int *natural_baseline)
{
  const gboolean across = orientation == GTK_ORIENTATION_HORIZONTAL;
  *minimum = across ? LEAST_WIDTH : LEAST_HEIGHT;
  *natural = across ? FAIR_WIDTH : FAIR_HEIGHT;
}

VD_FINALIZE(VdSketchView, vd_sketch_view)
{
  vd_unit_unref(self->unit);
  g_clear_pointer(&self->hits, g_array_unref);
  g_free(self->colour);
}

static void vd_sketch_view_class_init(VdSketchViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = vd_sketch_view_finalize;
  widget_class->snapshot = vd_sketch_view_snapshot;
  widget_class->measure = vd_sketch_view_measure;
  gtk_widget_class_set_css_name(widget_class, "sketch");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void vd_sketch_view_init(VdSketchView *self)
{
  gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
  vd_widget_set_name(GTK_WIDGET(self), _("Deployment sketch"));
}

/* What the picture shows, for a screen reader. */
static char *describe(const VdUnit *unit, const GArray *hits)
{
  GString *text = g_string_new(NULL);
  for (guint i = 0; unit != NULL && i < unit->components->len; i++) {
    const VdComponent *component = unit->components->pdata[i];
    const int count = hits != NULL && i < hits->len ? g_array_index(hits, int, i) : 0;
    g_autofree char *sentence =
        count == 0 ? g_strdup_printf(_("%s, wave %d."), component->name, component->wave)
                   : g_strdup_printf(
                         ngettext("%s, wave %d, %d hit.", "%s, wave %d, %d hits.", (gulong)count),
                         component->name, component->wave, count);
    vd_text_append(text, " ", sentence);
  }
  return g_string_free(text, FALSE);
}

void vd_sketch_view_set(VdSketchView *self, const VdUnit *unit, const GArray *hits)
{
  VdUnit *kept = unit != NULL ? vd_unit_ref(unit) : NULL;
  vd_unit_unref(self->unit);
  self->unit = kept;
  g_clear_pointer(&self->hits, g_array_unref);
  if (hits != NULL)
    self->hits = g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(int)), hits->data, hits->len);

  g_autofree char *description = describe(unit, hits);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 description, -1);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

void vd_sketch_view_set_colour(VdSketchView *self, const char *colour)
{
  vd_text_set(&self->colour, colour);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}
