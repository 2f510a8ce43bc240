#include "base/vd-emblem-picture.h"

#include "base/vd-byte-lines.h"

static const VdField FIELDS[] = {
    VD_FIELD("lines", LIST, VdEmblemPicture, lines, VD_FIELD_REQUIRED,
             .max = VD_EMBLEM_PICTURE_BYTES / VD_LINE_BYTES, .shape = &vd_png_line_shape),
    {NULL},
};
const VdShape vd_emblem_picture_shape = {"emblem-picture", sizeof(VdEmblemPicture), FIELDS};

VdEmblemPicture *vd_emblem_picture_from_bytes(GBytes *png)
{
  VdEmblemPicture *picture = vd_emblem_picture_new();
  vd_byte_lines_add(picture->lines, &vd_png_line_shape, png);
  return picture;
}

GBytes *vd_emblem_picture_to_bytes(const VdEmblemPicture *picture)
{
  return vd_byte_lines_join(picture->lines);
}
