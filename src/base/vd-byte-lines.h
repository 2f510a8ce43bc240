#pragma once

#include "base/vd-limits.h"
#include "base/vd-value.h"

/* Bytes as a list of lines of base64, so that they save, seal and compare like any other value. */

/* Four characters for every three bytes, so each line is the longest text and decodes alone. */
enum { VD_LINE_BYTES = VD_MAX_TEXT / 4 * 3 };

extern const VdShape vd_jpeg_line_shape;
extern const VdShape vd_png_line_shape;

void vd_byte_lines_add(GPtrArray *lines, const VdShape *shape, GBytes *bytes);
/* New bytes. */
GBytes *vd_byte_lines_join(const GPtrArray *lines);
