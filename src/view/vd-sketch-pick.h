#pragma once

#include "view/vd-sketch-draft.h"

/* Finding things on a draft. All distances are in yards. */

/* The nearest item within reach of the point, or VD_NO_ITEM. A text is found by its centre. */
int vd_sketch_pick(const VdSketchDraft *draft, VdPoint point, double reach);

/* The item next to this one in a direction, which is one step along one axis; else VD_NO_ITEM. */
int vd_sketch_pick_neighbour(const VdSketchDraft *draft, int item, int dx, int dy);

VdPoint vd_sketch_snap_to_grid(VdPoint point);
/*
 * Mends a shift of the selection that is dragged by this item: on each axis, the item lines up
 * with a component that stays behind, if one is within reach, and else falls on the grid.
 */
VdPoint vd_sketch_snap_shift(const VdSketchDraft *draft, int item, VdPoint shift, double reach);
