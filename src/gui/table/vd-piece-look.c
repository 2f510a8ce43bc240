#include "gui/table/vd-piece-look.h"

#include "base/vd-text.h"

enum { GAP = 4 };
static const double SMALL = 0.85;
static const GdkRGBA WHITE = {1, 1, 1, 1};

typedef struct {
  GtkWidget *row;
  GtkSnapshot *snapshot;
  float height;
  GdkRGBA ink;
} Canvas;

static GdkRGBA find_colour(const Canvas *canvas, const char *name)
{
  GdkRGBA colour = canvas->ink;
  gtk_style_context_lookup_color(gtk_widget_get_style_context(canvas->row), name, &colour);
  return colour;
}

/* Takes the attribute, which may be NULL. Rows share their parent's Pango context, which is dear.
 */
static PangoLayout *new_layout(const Canvas *canvas, const char *text, double scale,
                               PangoAttribute *style)
{
  PangoLayout *layout = gtk_widget_create_pango_layout(gtk_widget_get_parent(canvas->row), text);
  g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
  if (scale != 1)
    pango_attr_list_insert(attributes, pango_attr_scale_new(scale));
  if (style != NULL)
    pango_attr_list_insert(attributes, style);
  pango_layout_set_attributes(layout, attributes);
  return layout;
}

static graphene_size_t measure(PangoLayout *layout)
{
  int width = 0;
  int height = 0;
  pango_layout_get_pixel_size(layout, &width, &height);
  return (graphene_size_t){(float)width, (float)height};
}

static void paint_text(const Canvas *canvas, PangoLayout *layout, float x, float y, GdkRGBA colour)
{
  gtk_snapshot_save(canvas->snapshot);
  gtk_snapshot_translate(canvas->snapshot, &GRAPHENE_POINT_INIT((int)x, (int)y));
  gtk_snapshot_append_layout(canvas->snapshot, layout, &colour);
  gtk_snapshot_restore(canvas->snapshot);
}

/* With a line as thick as the box is high, it is filled. */
static void paint_frame(const Canvas *canvas, graphene_rect_t box, float radius, float line,
                        GdkRGBA colour)
{
  GskRoundedRect outline;
  gsk_rounded_rect_init_from_rect(&outline, &box, radius);
  gtk_snapshot_append_border(canvas->snapshot, &outline, (const float[]){line, line, line, line},
                             (const GdkRGBA[]){colour, colour, colour, colour});
}

static void paint_chip(const Canvas *canvas, graphene_rect_t box, float radius, GdkRGBA colour)
{
  GskRoundedRect outline;
  gtk_snapshot_push_rounded_clip(canvas->snapshot,
                                 gsk_rounded_rect_init_from_rect(&outline, &box, radius));
  gtk_snapshot_append_color(canvas->snapshot, &colour, &box);
  gtk_snapshot_pop(canvas->snapshot);
}

/* As on the players' window: a frame once something is known, solid once figures are down. */
static float paint_number(const Canvas *canvas, const VdPieceLook *look)
{
  g_autofree char *text = look->number != 0 ? g_strdup_printf("%d", look->number) : g_strdup("•");
  g_autoptr(PangoLayout) layout =
      new_layout(canvas, text, 1, pango_attr_weight_new(PANGO_WEIGHT_BOLD));
  const graphene_size_t size = measure(layout);
  const float top = (float)(int)((canvas->height - size.height) / 2);
  const graphene_rect_t box =
      GRAPHENE_RECT_INIT(0, top, MAX(size.width + GAP, size.height + GAP), size.height);
  GdkRGBA ink = canvas->ink;
  if (look->state == VD_STATE_FIGURES) {
    paint_chip(canvas, box, GAP, ink);
    ink = find_colour(canvas, "view_bg_color");
  } else if (look->state == VD_STATE_DUST) {
    paint_chip(canvas, box, GAP, (GdkRGBA){ink.red, ink.green, ink.blue, 0.25F});
  } else if (look->state == VD_STATE_REMOVED) {
    gtk_snapshot_append_color(canvas->snapshot, &ink,
                              &GRAPHENE_RECT_INIT(0, (int)(canvas->height / 2), box.size.width, 1));
  }
  if (look->state == VD_STATE_OPEN || look->state == VD_STATE_KNOWN_REAL ||
      look->state == VD_STATE_DUST)
    paint_frame(canvas, box, GAP, 1, ink);
  paint_text(canvas, layout, (box.size.width - size.width) / 2, top, ink);
  return box.size.width + GAP;
}

/* These two end at `right`, and return where the next thing to the left may end. */
static float paint_distances(const Canvas *canvas, const VdPieceLook *look, float right)
{
  g_autoptr(PangoLayout) layout = new_layout(
      canvas, look->distances, SMALL, look->due ? pango_attr_weight_new(PANGO_WEIGHT_BOLD) : NULL);
  const graphene_size_t size = measure(layout);
  paint_text(canvas, layout, right - size.width, (canvas->height - size.height) / 2,
             look->due ? find_colour(canvas, "accent_color") : canvas->ink);
  return right - size.width - GAP;
}

static float paint_ticks(const Canvas *canvas, int ticks, float right)
{
  g_autofree char *text = g_strdup_printf("%d", ticks);
  g_autoptr(PangoLayout) layout =
      new_layout(canvas, text, SMALL, pango_attr_weight_new(PANGO_WEIGHT_BOLD));
  const graphene_size_t size = measure(layout);
  const float width = size.width + 2 * GAP;
  const float top = (float)(int)((canvas->height - size.height) / 2);
  paint_chip(canvas, GRAPHENE_RECT_INIT(right - width, top, width, size.height), size.height / 2,
             find_colour(canvas, "red_4"));
  paint_text(canvas, layout, right - width + GAP, top, WHITE);
  return right - width - GAP;
}

static PangoLayout *fit(PangoLayout *layout, float width)
{
  pango_layout_set_width(layout, (int)MAX(width, 1) * PANGO_SCALE);
  pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_auto_dir(layout, FALSE);
  return layout;
}

void vd_piece_look_paint(const VdPieceLook *look, GtkWidget *row, GtkSnapshot *snapshot)
{
  Canvas canvas = {row, snapshot, (float)gtk_widget_get_height(row)};
  gtk_style_context_get_color(gtk_widget_get_style_context(row), &canvas.ink);
  GdkRGBA faint = canvas.ink;
  faint.alpha *= 0.75F;

  const float left = paint_number(&canvas, look);
  float right = (float)gtk_widget_get_width(row);
  if (!vd_text_is_empty(look->distances))
    right = paint_distances(&canvas, look, right);
  if (look->ticks > 0)
    right = paint_ticks(&canvas, look->ticks, right);

  g_autoptr(PangoLayout) name =
      fit(new_layout(&canvas, look->name, 1,
                     look->dummy ? pango_attr_style_new(PANGO_STYLE_ITALIC) : NULL),
          right - left);
  g_autoptr(PangoLayout) known =
      look->known != NULL ? fit(new_layout(&canvas, look->known, SMALL, NULL), right - left) : NULL;
  const float first_line = measure(name).height;
  const float top = (canvas.height - first_line - (known != NULL ? measure(known).height : 0)) / 2;
  paint_text(&canvas, name, left, top, look->dummy ? faint : canvas.ink);
  if (known != NULL)
    paint_text(&canvas, known, left, top + first_line, faint);
}
