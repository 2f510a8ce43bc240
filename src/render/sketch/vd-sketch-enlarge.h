#pragma once

#include "render/sketch/vd-sketch-plan.h"

/*
 * Sets names again in larger type, where the plan has room to spare: one long name or one crowded
 * wave would otherwise keep all of them small. It tries all the names together, then the troops and
 * the guns apart, and then each wave. In a crowded wave every other name hangs lower, on a leader
 * line. Every component must have its label already.
 */
void vd_sketch_enlarge_labels(VdSketchPlan *plan, const VdUnit *unit);
