#include "base/vd-byte-lines.h"

typedef struct {
  char *base64;
} Line;

static const VdField FIELDS[] = {
    VD_FIELD("base64", TEXT, Line, base64, VD_FIELD_REQUIRED),
    {NULL},
};
const VdShape vd_jpeg_line_shape = {"jpeg", sizeof(Line), FIELDS};
const VdShape vd_png_line_shape = {"png", sizeof(Line), FIELDS};

void vd_byte_lines_add(GPtrArray *lines, const VdShape *shape, GBytes *bytes)
{
  gsize size = 0;
  const guchar *data = g_bytes_get_data(bytes, &size);
  for (gsize start = 0; start < size; start += VD_LINE_BYTES) {
    Line *line = vd_value_new(shape);
    line->base64 = g_base64_encode(data + start, MIN(size - start, VD_LINE_BYTES));
    g_ptr_array_add(lines, line);
  }
}

GBytes *vd_byte_lines_join(const GPtrArray *lines)
{
  GByteArray *bytes = g_byte_array_new();
  VD_EACH (const Line, line, lines) {
    gsize size = 0;
    g_autofree guchar *data = g_base64_decode(line->base64, &size);
    g_byte_array_append(bytes, data, (guint)size);
  }
  return g_byte_array_free_to_bytes(bytes);
}
