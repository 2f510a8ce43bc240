#pragma once

#include "render/sketch/vd-sketch-headings.h"

/*
 * Where everything on a sketch goes, in points. Planning draws nothing.
 *
 * Symbols are to scale, but the gaps between them are widened to fill the box. A greedy search
 * places the names. It tries, in falling sizes: level names; those that have no room turned on
 * their side, and then all of them, each within its band; the same in a narrow face; names that
 * cross a band or stand above their symbol; and numbers with a key. On a 4 x 6 in card the key
 * holds some 60 names, and then says how many are left out. Above 400 components no symbol is
 * labelled.
 */

/* The text of a mark, about its point, and moved into the field if need be. */
VdSketchLabel vd_sketch_note_label(const VdSketchFrame *frame, const VdMark *mark);

typedef struct {
  VdSketchFrame frame;
  GArray *headings; /* VdSketchHeading */
  /* Arrays of VdSketchLabel. */
  GArray *labels; /* One for each component: its name, or else its number in the key. */
  GArray *notes;  /* One for each mark that has a text. */
  GArray *key;    /* Empty while the names fit beside their symbols. */
} VdSketchPlan;

/* Both return a new plan, good until the next is made. */
VdSketchPlan *vd_sketch_plan_new(const VdUnit *unit, cairo_rectangle_t box);
/* In a given frame, and so without a key: names that have no room are left out. */
VdSketchPlan *vd_sketch_plan_new_in_frame(const VdUnit *unit, const VdSketchFrame *frame);
void vd_sketch_plan_free(VdSketchPlan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(VdSketchPlan, vd_sketch_plan_free)
