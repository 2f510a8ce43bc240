#pragma once

#include "view/vd-sketch.h"

#include <cairo.h>

/*
 * A new, invented deployment of this arm for a dummy's back, which vd_sketch_paint() paints
 * in the box with about as much ink as the model takes. It has a different number of units, in
 * plain rows, and nothing of the model's places, names or marks. It is blank if the model is.
 * The model is a real card, or else the dummy itself. The same seed gives the same decoy.
 * Of its model it learns the count, the number of waves, mean sizes and lengths of names, the
 * ground covered, and whether there are groups and marks. It draws up to 40 layouts and keeps the
 * nearest in estimated ink; a long column is the worst match. So a dummy turned over tells roughly
 * how large some real card is, and no more.
 * `cards` is NULL, or holds the VdUnits whose rows it should not happen to repeat.
 */
VdUnit *vd_sketch_decoy_new(const VdUnit *model, const GPtrArray *cards, VdArm arm, guint32 seed,
                            cairo_rectangle_t box);

/* Of these untranslated words, which end in NULL, the translation that is nearest in length. */
const char *vd_sketch_choose_veil(const char *const *veils, glong letters);
