#include "view/vd-map-image.h"

#include "base/vd-byte-lines.h"
#include "base/vd-error.h"
#include "base/vd-limits.h"

#include <glib/gi18n.h>

static const VdField FIELDS[] = {
    VD_FIELD("turn", INT, VdMapImage, turn, .max = VD_MAX_TURN),
    VD_FIELD("lines", LIST, VdMapImage, lines, VD_FIELD_REQUIRED,
             .max = VD_MAP_IMAGE_BYTES / VD_LINE_BYTES + 1, .shape = &vd_jpeg_line_shape),
    {NULL},
};
const VdShape vd_map_image_shape = {"image", sizeof(VdMapImage), FIELDS};

VdMapImage *vd_map_image_from_bytes(GBytes *jpeg, GError **error)
{
  if (g_bytes_get_size(jpeg) > VD_MAP_IMAGE_BYTES) {
    vd_fail(error, VD_ERROR_LIMIT, _("The map’s picture can be no larger than %d kB."),
            VD_MAP_IMAGE_BYTES / 1000);
    return NULL;
  }
  VdMapImage *image = vd_map_image_new();
  vd_byte_lines_add(image->lines, &vd_jpeg_line_shape, jpeg);
  return image;
}

GBytes *vd_map_image_to_bytes(const VdMapImage *image)
{
  return vd_byte_lines_join(image->lines);
}
