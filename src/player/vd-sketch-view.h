#pragma once

#include "view/vd-unit.h"

#include <gtk/gtk.h>

/* A card's sketch, read-only, on white paper. It fills the room that it is given. */
#define VD_TYPE_SKETCH_VIEW (vd_sketch_view_get_type())
G_DECLARE_FINAL_TYPE(VdSketchView, vd_sketch_view, VD, SKETCH_VIEW, GtkWidget)

/* Keeps a reference to the unit and a copy of the hits. Either may be NULL. */
void vd_sketch_view_set(VdSketchView *self, const VdUnit *unit, const GArray *hits);
/* The side's colour, as #rrggbb; NULL, the default, for black and white. */
void vd_sketch_view_set_colour(VdSketchView *self, const char *colour);
