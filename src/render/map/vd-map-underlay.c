/* Open ground, and the picture that lies on it. */

#include "render/map/vd-map-canvas.h"

#include "photo/vd-image.h"
#include "render/map/vd-map-paint.h"

/* The last picture is kept, since decoding takes longer than all the rest of a map. NULL if it is
 * damaged. */
static cairo_surface_t *decode(const VdMapImage *image)
{
  static VdMapImage *kept;
  static cairo_surface_t *surface;
  if (kept != NULL && (kept == image || vd_value_equal(kept, image)))
    return surface;
  vd_map_image_unref(kept);
  kept = vd_map_image_ref(image);
  g_clear_pointer(&surface, cairo_surface_destroy);
  g_autoptr(GBytes) bytes = vd_map_image_to_bytes(image);
  g_autoptr(GdkPixbuf) pixels = vd_image_read(bytes, VD_MAP_IMAGE_SIDE, NULL);
  if (pixels != NULL)
    surface = vd_image_to_surface(pixels);
  return surface;
}

static cairo_surface_t *find_picture(const VdMapCanvas *canvas)
{
  const VdMapUnderlay underlay = canvas->frame.underlay;
  const VdMapImage *image = underlay == VD_MAP_ON_IMAGE   ? canvas->view->image
                            : underlay == VD_MAP_ON_PHOTO ? canvas->view->photo
                                                          : NULL;
  return image != NULL ? decode(image) : NULL;
}

VdMapUnderlay vd_map_underlay_for_players(const VdMapView *view)
{
  /* A photograph of an earlier turn would show the pieces where they no longer are. */
  return view->photo != NULL && view->photo->turn == view->turn ? VD_MAP_ON_PHOTO : VD_MAP_ON_IMAGE;
}

gboolean vd_map_has_underlay(const VdMapCanvas *canvas)
{
  return find_picture(canvas) != NULL;
}

void vd_map_paint_underlay(const VdMapCanvas *canvas)
{
  cairo_t *cr = canvas->cr;
  const VdBox table = canvas->table;
  vd_fill_box(cr, table, canvas->paper);
  cairo_surface_t *picture = find_picture(canvas);
  if (picture == NULL)
    return;
  cairo_save(cr);
  vd_box_trace(cr, table);
  cairo_clip(cr);
  cairo_translate(cr, table.x, table.y);
  cairo_scale(cr, table.width / cairo_image_surface_get_width(picture),
              table.height / cairo_image_surface_get_height(picture));
  cairo_set_source_surface(cr, picture, 0, 0);
  cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
  if (canvas->frame.look == VD_MAP_BLACK_AND_WHITE)
    cairo_set_operator(cr, CAIRO_OPERATOR_HSL_LUMINOSITY);
  cairo_paint_with_alpha(cr, canvas->frame.look == VD_MAP_DARK ? 0.5 : 0.7);
  cairo_restore(cr);
}
