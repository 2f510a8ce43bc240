#pragma once

#include "photo/vd-spots.h"

/*
 * Works out the camera, whose width and height are set, from the posts among the tags or from four
 * corners in pixels, and judges the fit. `pieces` are the other tags. Errors are VD_PHOTO_ERROR.
 */
gboolean vd_camera_find_by_posts(VdCamera *camera, const VdTableTop *top, VdMeasure tape,
                                 const GArray *tags, const GArray *pieces, GError **error);
gboolean vd_camera_find_by_corners(VdCamera *camera, const VdTableTop *top,
                                   const VdPixel corners[4], const GArray *pieces, GError **error);
