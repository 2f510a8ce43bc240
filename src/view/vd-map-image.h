#pragma once

#include "base/vd-value.h"

/*
 * A picture of the whole table from above, north up: a plan to trace, or a photograph. It is a
 * JPEG, kept as base64 in lines so that it saves, seals and compares like any other value. Every
 * save writes the whole file, so its size is bounded.
 */

enum {
  VD_MAP_IMAGE_SIDE = 1600, /* Pixels. */
  VD_MAP_IMAGE_BYTES = 200 * 1000,
  /* A game keeps one photograph of each turn. */
  VD_MAP_PHOTO_SIDE = 1000,
  VD_MAP_PHOTO_BYTES = 60 * 1000,
};

typedef struct {
  int turn; /* When a photograph was taken. */
  GPtrArray *lines;
} VdMapImage;
VD_DECLARE_VALUE(VdMapImage, vd_map_image)

/* A new value. Refuses more than VD_MAP_IMAGE_BYTES. */
VdMapImage *vd_map_image_from_bytes(GBytes *jpeg, GError **error);
/* New bytes. They come from a file, so decode them with the same care. */
GBytes *vd_map_image_to_bytes(const VdMapImage *image);
