#pragma once

#include "render/sketch/vd-sketch-caption.h"
#include "render/sketch/vd-sketch-frame.h"

/* A bracket over the neighbours in one wave that share a group, with the group's name in it. */
typedef struct {
  guint component; /* One of them. */
  VdExtent box;    /* In points. The bracket runs along its middle, and turns down at its ends. */
  VdSketchLabel label; /* Its caption is NULL if there is no room for the name. */
} VdSketchHeading;

/* A new array. The names are all of one size: the largest for which each has room. */
GArray *vd_sketch_list_headings(const VdUnit *unit, const VdSketchFrame *frame);
