#include "render/vd-emblem.h"

#include "render/vd-emblem-surfaces.h"

#include <math.h>

VdColour vd_colour_parse(const char *text)
{
  guint64 rgb = 0;
  if (text == NULL || text[0] != '#' || strlen(text) != 7 ||
      !g_ascii_string_to_unsigned(text + 1, 16, 0, 0xffffff, &rgb, NULL))
    return VD_GREY(0.25);
  return (VdColour){(double)(rgb >> 16) / 255, (double)(rgb >> 8 & 0xff) / 255,
                    (double)(rgb & 0xff) / 255};
}

VdColour vd_colour_mix(VdColour colour, VdColour other, double share)
{
  return (VdColour){colour.red + (other.red - colour.red) * share,
                    colour.green + (other.green - colour.green) * share,
                    colour.blue + (other.blue - colour.blue) * share};
}

static double luminance(VdColour colour)
{
  const double gamma = 2.2;
  return 0.2126 * pow(colour.red, gamma) + 0.7152 * pow(colour.green, gamma) +
         0.0722 * pow(colour.blue, gamma);
}

/* Against white, this is a contrast of three to one. */
static const double LIGHT = 0.3;

VdColour vd_colour_contrast(VdColour ground)
{
  return luminance(ground) > LIGHT ? VD_BLACK : VD_WHITE;
}

VdColour vd_colour_for_paper(VdColour colour)
{
  while (luminance(colour) > LIGHT)
    colour = vd_colour_mix(colour, VD_BLACK, 0.1);
  return colour;
}

void vd_colour_use(cairo_t *cr, VdColour colour)
{
  cairo_set_source_rgb(cr, colour.red, colour.green, colour.blue);
}

/* The shapes lie within -1 to 1 on both axes. */

static void trace_spokes(cairo_t *cr, int corners, double y, double odd_radius, double radius)
{
  for (int i = 0; i < corners; i++) {
    const double reach = i % 2 != 0 ? odd_radius : radius;
    cairo_line_to(cr, reach * sin(2 * G_PI * i / corners), y - reach * cos(2 * G_PI * i / corners));
  }
}

static void trace_cross(cairo_t *cr)
{
  for (int arm = 0; arm < 4; arm++) {
    cairo_line_to(cr, -0.45, -0.92);
    cairo_line_to(cr, 0.45, -0.92);
    cairo_line_to(cr, 0.17, -0.17);
    cairo_rotate(cr, G_PI_2);
  }
}

static void trace_trefoil(cairo_t *cr)
{
  static const double LEAVES[][3] = {
      {0, -0.5, 0.44}, {-0.48, 0.14, 0.44}, {0.48, 0.14, 0.44}, {0, -0.05, 0.25}};
  for (gsize i = 0; i < G_N_ELEMENTS(LEAVES); i++) {
    cairo_new_sub_path(cr);
    cairo_arc(cr, LEAVES[i][0], LEAVES[i][1], LEAVES[i][2], 0, 2 * G_PI);
  }
  cairo_move_to(cr, 0, -0.1);
  cairo_line_to(cr, 0.26, 0.94);
  cairo_line_to(cr, -0.26, 0.94);
}

static void trace_emblem(cairo_t *cr, VdEmblem emblem)
{
  switch (emblem) {
  case VD_EMBLEM_CIRCLE:
    cairo_arc(cr, 0, 0, 0.85, 0, 2 * G_PI);
    break;
  case VD_EMBLEM_STAR:
    trace_spokes(cr, 10, 0.08, 0.43, 1.05);
    break;
  case VD_EMBLEM_TRIANGLE:
    trace_spokes(cr, 3, 0.15, 1.08, 1.08);
    break;
  case VD_EMBLEM_DIAMOND:
    trace_spokes(cr, 4, 0, 0.78, 1);
    break;
  case VD_EMBLEM_CROSS:
    trace_cross(cr);
    break;
  case VD_EMBLEM_SQUARE:
    cairo_rectangle(cr, -0.72, -0.72, 1.44, 1.44);
    break;
  case VD_EMBLEM_CRESCENT:
    cairo_arc(cr, 0.08, 0, 0.92, 0.8, -0.8);
    cairo_arc_negative(cr, 0.4, 0, 0.734, -1.118, 1.118);
    break;
  case VD_EMBLEM_TREFOIL:
    trace_trefoil(cr);
    break;
  }
  cairo_close_path(cr);
}

/* FALSE if there is none to paint. */
static gboolean paint_picture(cairo_t *cr, VdSideEmblem emblem, VdBox box)
{
  cairo_surface_t *surface =
      emblem.picture != NULL ? vd_emblem_surface(emblem.picture, emblem.grey) : NULL;
  if (surface == NULL)
    return FALSE;
  const double width = cairo_image_surface_get_width(surface);
  const double height = cairo_image_surface_get_height(surface);
  /* A flag may be wider than a shape, but not so wide as to leave a round marker. */
  const double scale = MIN(MIN(box.width, 1.8 * box.height) / width, box.height / height);
  cairo_save(cr);
  cairo_translate(cr, box.x + box.width / 2, box.y + box.height / 2);
  cairo_scale(cr, scale, scale);
  cairo_set_source_surface(cr, surface, -width / 2, -height / 2);
  cairo_paint(cr);
  cairo_restore(cr);
  cairo_surface_destroy(surface);
  return TRUE;
}

void vd_emblem_paint(cairo_t *cr, VdSideEmblem emblem, VdBox box)
{
  const double radius = MIN(box.width, box.height) / 2;
  if (radius <= 0 || paint_picture(cr, emblem, box))
    return;
  cairo_save(cr);
  cairo_translate(cr, box.x + box.width / 2, box.y + box.height / 2);
  cairo_scale(cr, radius, radius);
  cairo_new_path(cr);
  trace_emblem(cr, emblem.shape);
  cairo_fill(cr);
  cairo_restore(cr);
}

void vd_emblem_paint_badge(cairo_t *cr, VdSideEmblem emblem, VdColour colour, VdBox box)
{
  const double side = MIN(box.width, box.height);
  const double radius = side / 5;
  const VdBox inner = vd_box_centre(box, side - 2 * radius, side - 2 * radius);
  cairo_save(cr);
  cairo_new_path(cr);
  for (int corner = 0; corner < 4; corner++)
    cairo_arc(cr, inner.x + (corner % 3 == 0 ? inner.width : 0),
              inner.y + (corner < 2 ? inner.height : 0), radius, corner * G_PI_2,
              (corner + 1) * G_PI_2);
  vd_colour_use(cr, colour);
  cairo_fill(cr);
  vd_colour_use(cr, vd_colour_contrast(colour));
  const double size = side * (emblem.picture != NULL ? 0.84 : 0.68);
  vd_emblem_paint(cr, emblem, vd_box_centre(box, size, size));
  cairo_restore(cr);
}
