#pragma once

#include "map/vd-relief.h"
#include "photo/vd-camera.h"
#include "photo/vd-photos.h"

/* From tags in a picture to places on a table that has hills. */

typedef struct {
  const VdRelief *relief;
  double unit;  /* Of the tape, in millimetres. */
  double level; /* The height of one, likewise. */
} VdTableTop;

/* In millimetres, both. */
double vd_table_top_height(const VdTableTop *top, VdPoint place);

/*
 * A new array of VdSpot, for those of the tags (VdTag) that lie on the table. Each is put where its
 * ray first meets the ground. The ground is the map's, so a tag's size is a check on it: one that
 * looks larger than the like tags is nearer to the camera than the map says.
 */
GArray *vd_spots_locate(const VdTableTop *top, const VdCamera *camera, const GArray *tags);

/* Adds another photograph's spots. Of two that are the same piece, the surer one stays. */
void vd_spots_merge(GArray *spots, const GArray *more, double unit);
