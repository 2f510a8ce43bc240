#pragma once

#include "render/sketch/vd-sketch-caption.h"
#include "render/sketch/vd-sketch-frame.h"

/* Where everything on a sketch goes, in points. Planning draws nothing. */

/* No name is ever set smaller, in points. */
#define VD_SKETCH_SMALLEST_TEXT 5.5

typedef struct {
  VdCaption *caption; /* NULL if there was no room for it. */
  VdExtent box;
  double size;
  int lines;
  VdAlign across;
  gboolean upright; /* It reads from the bottom up. */
} VdSketchLabel;

/* The text of a mark, about its point, and moved into the field if need be. */
VdSketchLabel vd_sketch_note_label(const VdSketchFrame *frame, const VdMark *mark);

typedef struct {
  VdSketchFrame frame;
  /* Arrays of VdSketchLabel. */
  GArray *labels; /* One for each component: its name, or else its number in the key. */
  GArray *notes;  /* One for each mark that has a text. */
  GArray *key;    /* Empty while the names fit beside their symbols. */
} VdSketchPlan;

/* Both return a new plan, good until the next is made on this thread. */
VdSketchPlan *vd_sketch_plan_new(const VdUnit *unit, cairo_rectangle_t box);
/* In a given frame, and so without a key: names that have no room are left out. */
VdSketchPlan *vd_sketch_plan_new_in_frame(const VdUnit *unit, const VdSketchFrame *frame);
void vd_sketch_plan_free(VdSketchPlan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(VdSketchPlan, vd_sketch_plan_free)
