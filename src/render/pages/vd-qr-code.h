#pragma once

#include "render/vd-box.h"

/*
 * Paints the text as a QR code, black on white and with the quiet border that a camera needs, as
 * large as fits the middle of the box. With `whole_units`, for a screen, no edge falls within a
 * unit.
 */
void vd_qr_code_paint(cairo_t *cr, const char *text, VdBox box, gboolean whole_units);
