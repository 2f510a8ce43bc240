#pragma once

#include "photo/vd-camera.h"

/*
 * A large picture is first searched with wide steps, which miss the smallest tags. This searches
 * the far part of the table again, pixel by pixel, and adds the pieces' tags that are new to the
 * array of VdTag. The table's size is in millimetres.
 */
void vd_far_tags_add(GArray *tags, VdTagFinder *finder, const VdCamera *camera, VdPoint size);
