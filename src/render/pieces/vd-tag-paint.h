#pragma once

#include "render/vd-side-style.h"

/* The white square that a tag needs round it is this much wider than its black one. */
#define VD_TAG_SURROUND 1.25

/* The black cells alone, upright, in a square of that side in the middle of the box. */
void vd_tag_paint(cairo_t *cr, int id, VdBox box, double side);
