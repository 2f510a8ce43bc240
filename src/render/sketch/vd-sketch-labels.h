#pragma once

#include "render/sketch/vd-sketch-plan.h"

typedef enum {
  VD_LABELS_NEAT, /* Every caption level, or on its side within its own band; or failure. */
  VD_LABELS_ALL,  /* Every caption beside its symbol, or failure. */
  VD_LABELS_SOME, /* Leave out those that have no room. */
} VdLabelsWanted;

/*
 * Fills plan->labels with a caption for each component, clear of the symbols, the notes and each
 * other, all in the largest size that will do. Returns whether every one found a place.
 */
gboolean vd_sketch_place_labels(VdSketchPlan *plan, const VdUnit *unit, VdCaption *const *captions,
                                VdLabelsWanted wanted);
