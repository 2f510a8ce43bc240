#include "view/vd-map-image.h"

#include "base/vd-each.h"
#include "base/vd-error.h"
#include "base/vd-limits.h"

#include <glib/gi18n.h>

/* Four characters for every three bytes, so each line is the longest text and decodes alone. */
enum { LINE_BYTES = VD_MAX_TEXT / 4 * 3 };

typedef struct {
  char *base64;
} Line;

static const VdField LINE_FIELDS[] = {
    VD_FIELD("base64", TEXT, Line, base64, VD_FIELD_REQUIRED),
    {NULL},
};
static const VdShape LINE_SHAPE = {"jpeg", sizeof(Line), LINE_FIELDS};

static const VdField FIELDS[] = {
    VD_FIELD("turn", INT, VdMapImage, turn, .max = VD_MAX_TURN),
    VD_FIELD("lines", LIST, VdMapImage, lines, VD_FIELD_REQUIRED,
             .max = VD_MAP_IMAGE_BYTES / LINE_BYTES + 1, .shape = &LINE_SHAPE),
    {NULL},
};
const VdShape vd_map_image_shape = {"image", sizeof(VdMapImage), FIELDS};

VdMapImage *vd_map_image_from_bytes(GBytes *jpeg, GError **error)
{
  gsize size = 0;
  const guchar *data = g_bytes_get_data(jpeg, &size);
  if (size > VD_MAP_IMAGE_BYTES) {
    vd_fail(error, VD_ERROR_LIMIT, _("The map’s picture can be no larger than %d kB."),
            VD_MAP_IMAGE_BYTES / 1000);
    return NULL;
  }
  VdMapImage *image = vd_map_image_new();
  for (gsize start = 0; start < size; start += LINE_BYTES) {
    Line *line = vd_value_new(&LINE_SHAPE);
    line->base64 = g_base64_encode(data + start, MIN(size - start, LINE_BYTES));
    g_ptr_array_add(image->lines, line);
  }
  return image;
}

GBytes *vd_map_image_to_bytes(const VdMapImage *image)
{
  GByteArray *jpeg = g_byte_array_new();
  VD_EACH (const Line, line, image->lines) {
    gsize size = 0;
    g_autofree guchar *data = g_base64_decode(line->base64, &size);
    g_byte_array_append(jpeg, data, (guint)size);
  }
  return g_byte_array_free_to_bytes(jpeg);
}
