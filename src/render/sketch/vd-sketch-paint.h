#pragma once

#include "render/sketch/vd-sketch-plan.h"

/*
 * A card's deployment sketch, to scale, with the front edge at the top. It stays inside the box,
 * which is in points, expects white paper, draws no border, and leaves cr as it was.
 * `colour` is the side's, as #rrggbb, or NULL for black and white.
 */

/*
 * `hits` is NULL, or holds an int for each component (or one, for a card that has none).
 * Without hits, a card that is left blank or has nothing on it gets empty bands for a pencil.
 */
void vd_sketch_paint(cairo_t *cr, const VdUnit *unit, cairo_rectangle_t box, const char *colour,
                     const GArray *hits);

/* The unit as planned, blank or not, with bands for at least this many waves. */
void vd_sketch_paint_plan(cairo_t *cr, const VdUnit *unit, const VdSketchPlan *plan,
                          const char *colour, int waves);
