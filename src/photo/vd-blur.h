#pragma once

#include "photo/vd-image.h"

/*
 * Whether even its sharpest edges are too soft for small tags, across or down. It compares the
 * greatest changes over a short step with those over a long one, on a sample of lines.
 */
gboolean vd_image_is_blurred(const GdkPixbuf *image);
