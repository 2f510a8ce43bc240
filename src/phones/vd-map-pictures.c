#include "phones/vd-map-pictures.h"

#include "game/history/vd-chain.h"
#include "render/map/vd-map-paint.h"
#include "render/vd-side-style.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <math.h>

/* A phone shows these about 360, 720 and 1,440 of its own pixels wide. */
static const struct {
  int pixels; /* Of the longer side. */
  double pen;
} ZOOMS[] = {{900, 2.2}, {1440, 2.4}, {2000, 1.9}};

enum { N_ZOOMS = G_N_ELEMENTS(ZOOMS), N_LOOKS = VD_MAP_DARK + 1, NAME_DIGITS = 20 };

struct VdMapPictures {
  VdMapView *map;
  char *digest;
  GBytes *painted[N_ZOOMS][N_LOOKS];
};

VdMapPictures *vd_map_pictures_new(void)
{
  return g_new0(VdMapPictures, 1);
}

static void clear(VdMapPictures *pictures)
{
  g_clear_pointer(&pictures->map, vd_map_view_unref);
  g_clear_pointer(&pictures->digest, g_free);
  for (int zoom = 0; zoom < N_ZOOMS; zoom++)
    for (int look = 0; look < N_LOOKS; look++)
      g_clear_pointer(&pictures->painted[zoom][look], g_bytes_unref);
}

void vd_map_pictures_free(VdMapPictures *pictures)
{
  clear(pictures);
  g_free(pictures);
}

void vd_map_pictures_show(VdMapPictures *pictures, const VdMapView *map)
{
  if (map != NULL && pictures->map != NULL && vd_value_equal(map, pictures->map))
    return;
  clear(pictures);
  if (map == NULL)
    return;
  g_autoptr(GString) outline = g_string_new(NULL);
  vd_chain_outline(outline, map);
  pictures->map = vd_map_view_ref(map);
  pictures->digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, outline->str, -1);
}

static char *name_picture(const VdMapPictures *pictures, int zoom, VdMapLook look)
{
  return g_strdup_printf("%.*s%d%d", NAME_DIGITS, pictures->digest, zoom, look);
}

static VdBox measure(const VdMapView *map, int zoom)
{
  const double most = ZOOMS[zoom].pixels;
  const double height = ceil(vd_map_frame_height(map, most, ZOOMS[zoom].pen));
  if (height <= most)
    return (VdBox){0, 0, most, height};
  return (VdBox){0, 0, ceil(MAX(most * most / height, most / 2)), most};
}

void vd_map_pictures_add(const VdMapPictures *pictures, JsonBuilder *json)
{
  vd_json_begin_array(json, "pictures");
  for (int zoom = 0; zoom < N_ZOOMS; zoom++) {
    const VdBox box = measure(pictures->map, zoom);
    const VdMapFrame frame = vd_map_frame_fit(pictures->map, box, VD_MAP_LIGHT, ZOOMS[zoom].pen);
    json_builder_begin_object(json);
    for (VdMapLook look = VD_MAP_LIGHT; look <= VD_MAP_DARK; look++) {
      g_autofree char *name = name_picture(pictures, zoom, look);
      g_autofree char *url = g_strconcat("picture/", name, NULL);
      vd_json_text(json, look == VD_MAP_DARK ? "dark" : "light", url);
    }
    vd_json_int(json, "width", (int)box.width);
    vd_json_int(json, "height", (int)box.height);
    json_builder_add_double_value(json_builder_set_member_name(json, "x"), frame.origin.x);
    json_builder_add_double_value(json_builder_set_member_name(json, "y"), frame.origin.y);
    json_builder_add_double_value(json_builder_set_member_name(json, "scale"), frame.scale);
    json_builder_end_object(json);
  }
  json_builder_end_array(json);
}

static GBytes *encode(cairo_surface_t *surface)
{
  const int width = cairo_image_surface_get_width(surface);
  const int height = cairo_image_surface_get_height(surface);
  g_autoptr(GdkPixbuf) image = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, width, height);
  cairo_surface_flush(surface);
  for (gssize y = 0; y < height; y++) {
    const guint32 *from = (const guint32 *)(cairo_image_surface_get_data(surface) +
                                            y * cairo_image_surface_get_stride(surface));
    guchar *to = gdk_pixbuf_get_pixels(image) + y * gdk_pixbuf_get_rowstride(image);
    for (int x = 0; x < width; x++, to += 3) {
      to[0] = (guchar)(from[x] >> 16);
      to[1] = (guchar)(from[x] >> 8);
      to[2] = (guchar)from[x];
    }
  }
  char *jpeg = NULL;
  gsize size = 0;
  if (!gdk_pixbuf_save_to_buffer(image, &jpeg, &size, "jpeg", NULL, "quality", "88", NULL))
    return NULL;
  return g_bytes_new_take(jpeg, size);
}

static GBytes *paint(const VdMapView *map, int zoom, VdMapLook look)
{
  /* The paper of ui/phone/page.css. */
  const VdColour paper = look == VD_MAP_DARK ? vd_colour_parse("#232428") : VD_WHITE;
  const VdBox box = measure(map, zoom);
  VdMapFrame frame = vd_map_frame_fit(map, box, look, ZOOMS[zoom].pen);
  frame.underlay = vd_map_underlay_for_players(map);
  cairo_surface_t *surface =
      cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)box.width, (int)box.height);
  cairo_t *cr = cairo_create(surface);
  vd_fill_box(cr, box, paper);
  vd_map_paint(cr, map, NULL, &frame);
  cairo_destroy(cr);
  GBytes *jpeg = encode(surface);
  cairo_surface_destroy(surface);
  return jpeg;
}

GBytes *vd_map_pictures_find(VdMapPictures *pictures, GBytes *name)
{
  for (int zoom = 0; pictures->map != NULL && zoom < N_ZOOMS; zoom++) {
    for (VdMapLook look = VD_MAP_LIGHT; look <= VD_MAP_DARK; look++) {
      g_autofree char *text = name_picture(pictures, zoom, look);
      g_autoptr(GBytes) offered = g_bytes_new_static(text, strlen(text));
      if (!g_bytes_equal(offered, name))
        continue;
      GBytes **painted = &pictures->painted[zoom][look];
      if (*painted == NULL)
        *painted = paint(pictures->map, zoom, look);
      return *painted != NULL ? g_bytes_ref(*painted) : NULL;
    }
  }
  return NULL;
}
