#include "phones/vd-seat-pictures.h"

#include "base/vd-each.h"
#include "game/history/vd-chain.h"
#include "phones/vd-replies.h"
#include "render/sketch/vd-sketch-paint.h"

#define FOLDER "picture/"

enum { MOST_OFFERS = 1000, MOST_PAINTED = 40, NAME_DIGITS = 20 };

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

GPtrArray *vd_seat_pictures_new(void)
{
  return g_ptr_array_new_with_free_func(offer_free);
}

static char *name_value(gconstpointer value)
{
  g_autoptr(GString) outline = g_string_new(NULL);
  vd_chain_outline(outline, value);
  g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, outline->str, -1);
  return g_strdup_printf(FOLDER "%.*s", NAME_DIGITS, digest);
}

/* The latest to be offered is last. */
const char *vd_seat_offer_picture(VdSeat *seat, gconstpointer value, VdPicturePainter paint)
{
  Offer *offer = NULL;
  for (guint i = seat->pictures->len; offer == NULL && i-- > 0;)
    if (vd_value_equal(((const Offer *)seat->pictures->pdata[i])->value, value))
      offer = g_ptr_array_steal_index(seat->pictures, i);
  if (offer == NULL) {
    offer = g_new(Offer, 1);
    *offer = (Offer){name_value(value), vd_value_ref(value), paint};
  }
  g_ptr_array_add(seat->pictures, offer);
  if (seat->pictures->len > MOST_OFFERS)
    g_ptr_array_remove_index(seat->pictures, 0);
  return offer->url;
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

static void drop_old_paintings(const GPtrArray *offers)
{
  int kept = 0;
  for (guint i = offers->len; i-- > 0;) {
    Offer *offer = offers->pdata[i];
    if (offer->png != NULL && ++kept >= MOST_PAINTED)
      g_clear_pointer(&offer->png, g_bytes_unref);
  }
}

VdReply vd_seat_send_picture(VdSeat *seat, GBytes *name)
{
  VD_EACH (Offer, offer, seat->pictures) {
    g_autoptr(GBytes) offered = g_bytes_new_static(offer->url + strlen(FOLDER), NAME_DIGITS);
    if (!g_bytes_equal(offered, name))
      continue;
    if (offer->png == NULL) {
      drop_old_paintings(seat->pictures);
      offer->png = offer->paint(offer->value);
    }
    return (VdReply){VD_STATUS_OK, g_bytes_ref(offer->png), "image/png"};
  }
  return vd_reply_status(VD_STATUS_NOT_FOUND);
}
