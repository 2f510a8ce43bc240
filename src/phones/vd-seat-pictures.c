#include "phones/vd-seat-pictures.h"

#include "game/history/vd-chain.h"
#include "phones/vd-replies.h"
#include "render/sketch/vd-sketch-paint.h"

#define FOLDER "picture/"

enum { SPARE_OFFERS = 60, NAME_DIGITS = 20 };

/* In points, so that its lettering is of a size to read on a phone; and the pixels to each. */
enum { SKETCH_WIDTH = 264, SKETCH_HEIGHT = 176, SKETCH_MARGIN = 4, SKETCH_ZOOM = 3 };

typedef struct {
  char *url;
  gpointer value;
  VdPicturePainter paint;
  GBytes *png; /* NULL until it is asked for. */
} Offer;

static void offer_free(gpointer data)
{
  Offer *offer = data;
  g_free(offer->url);
  vd_value_unref(offer->value);
  g_clear_pointer(&offer->png, g_bytes_unref);
  g_free(offer);
}

GHashTable *vd_seat_pictures_new(void)
{
  return g_hash_table_new_full(g_str_hash, g_str_equal, NULL, offer_free);
}

static char *name_value(gconstpointer value)
{
  g_autoptr(GString) outline = g_string_new(NULL);
  vd_chain_outline(outline, value);
  g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, outline->str, -1);
  return g_strdup_printf(FOLDER "%.*s", NAME_DIGITS, digest);
}

const char *vd_seat_offer_picture(VdSeat *seat, gconstpointer value, VdPicturePainter paint)
{
  g_autofree char *url = name_value(value);
  Offer *offer = g_hash_table_lookup(seat->pictures, url);
  if (offer == NULL) {
    offer = g_new(Offer, 1);
    *offer = (Offer){g_steal_pointer(&url), vd_value_ref(value), paint};
    g_hash_table_insert(seat->pictures, offer->url, offer);
  }
  return offer->url;
}

void vd_seat_sweep_pictures(VdSeat *seat, const char *state)
{
  if (g_hash_table_size(seat->pictures) <= SPARE_OFFERS)
    return;
  g_autoptr(GHashTable) named = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (const char *url = state; (url = strstr(url, FOLDER)) != NULL; url++)
    g_hash_table_add(named, g_strndup(url, strlen(FOLDER) + NAME_DIGITS));
  if (g_hash_table_size(seat->pictures) <= g_hash_table_size(named) + SPARE_OFFERS)
    return;
  GHashTableIter iter;
  g_hash_table_iter_init(&iter, seat->pictures);
  for (gpointer url; g_hash_table_iter_next(&iter, &url, NULL);)
    if (!g_hash_table_contains(named, url))
      g_hash_table_iter_remove(&iter);
}

static cairo_status_t append_bytes(void *png, const unsigned char *bytes, unsigned int size)
{
  g_byte_array_append(png, bytes, size);
  return CAIRO_STATUS_SUCCESS;
}

static GBytes *paint_sketch(gconstpointer value)
{
  const VdPicture *picture = value;
  cairo_surface_t *surface = cairo_image_surface_create(
      CAIRO_FORMAT_RGB24, SKETCH_WIDTH * SKETCH_ZOOM, SKETCH_HEIGHT * SKETCH_ZOOM);
  cairo_t *cr = cairo_create(surface);
  cairo_set_source_rgb(cr, 1, 1, 1);
  cairo_paint(cr);
  cairo_scale(cr, SKETCH_ZOOM, SKETCH_ZOOM);
  const cairo_rectangle_t box = {SKETCH_MARGIN, SKETCH_MARGIN, SKETCH_WIDTH - 2 * SKETCH_MARGIN,
                                 SKETCH_HEIGHT - 2 * SKETCH_MARGIN};
  vd_sketch_paint(cr, picture->unit, box, picture->colour, picture->hits);
  cairo_destroy(cr);
  GByteArray *png = g_byte_array_new();
  cairo_surface_write_to_png_stream(surface, append_bytes, png);
  cairo_surface_destroy(surface);
  return g_byte_array_free_to_bytes(png);
}

const char *vd_seat_offer_sketch(VdSeat *seat, const VdPicture *picture)
{
  return vd_seat_offer_picture(seat, picture, paint_sketch);
}

VdReply vd_seat_send_picture(VdSeat *seat, GBytes *name)
{
  GBytes *map = vd_map_pictures_find(seat->map, name);
  if (map != NULL)
    return (VdReply){VD_STATUS_OK, map, "image/jpeg"};
  g_autoptr(GString) url = g_string_new(FOLDER);
  g_string_append_len(url, g_bytes_get_data(name, NULL), (gssize)g_bytes_get_size(name));
  Offer *offer = g_hash_table_lookup(seat->pictures, url->str);
  if (offer == NULL)
    return vd_reply_status(VD_STATUS_NOT_FOUND);
  if (offer->png == NULL)
    offer->png = offer->paint(offer->value);
  return (VdReply){VD_STATUS_OK, g_bytes_ref(offer->png), "image/png"};
}
