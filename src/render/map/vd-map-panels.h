#pragma once

#include "render/map/vd-map-frame.h"
#include "view/vd-map-panel.h"

/*
 * A list of VdMapPanel, each under its title. The first is large, and the others stand below it or,
 * in a wide box, beside it. A map that comes out small is bare, and has smaller signs.
 */

/* How high a box of that width must be for them to fill it, with the others below the first. */
double vd_map_panels_height(const GPtrArray *panels, double width, double pen);
/* Of the frame, only the look, the pen and the underlay count. */
void vd_map_panels_paint(cairo_t *cr, const GPtrArray *panels, VdBox box, const VdMapFrame *style);
