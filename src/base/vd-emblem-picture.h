#pragma once

#include "base/vd-value.h"

/* A side's own emblem, as a small PNG. It is as public as the side's colour. */

enum {
  VD_EMBLEM_PICTURE_SIDE = 256, /* Pixels. */
  VD_EMBLEM_PICTURE_BYTES = 48 * 1000,
};

typedef struct {
  GPtrArray *lines; /* See vd-byte-lines.h. */
} VdEmblemPicture;
VD_DECLARE_VALUE(VdEmblemPicture, vd_emblem_picture)

/* A new value, which fails its check past VD_EMBLEM_PICTURE_BYTES. */
VdEmblemPicture *vd_emblem_picture_from_bytes(GBytes *png);
/* New bytes. They come from a file, so decode them with the same care. */
GBytes *vd_emblem_picture_to_bytes(const VdEmblemPicture *picture);
