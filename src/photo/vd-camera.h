#pragma once

#include "map/vd-plane.h"
#include "photo/vd-least-squares.h"
#include "photo/vd-tag.h"

/*
 * A pinhole camera with a lens that bends lines about the picture's middle. Places on the table
 * are in millimetres here: x east, y north, and a height above the table.
 */

typedef enum {
  VD_CAMERA_X, /* In metres. */
  VD_CAMERA_Y,
  VD_CAMERA_HEIGHT,
  VD_CAMERA_TURN, /* In radians, from looking straight down with north at the top. */
  VD_CAMERA_TILT,
  VD_CAMERA_LEAN,
  VD_CAMERA_FOCAL,    /* The logarithm. Lengths in the picture are in half diagonals. */
  VD_CAMERA_MIDDLE_X, /* Off the middle, as in a cropped picture. */
  VD_CAMERA_MIDDLE_Y,
  VD_CAMERA_BEND_2, /* A radius r is truly r (1 + bend_2 r^2 + bend_4 r^4). */
  VD_CAMERA_BEND_4,
  VD_CAMERA_PRINT_SCALE, /* The logarithm of how much too large the posts were printed. */
  VD_N_CAMERA_VALUES,
} VdCameraValue;

typedef struct {
  int width;
  int height;
  double values[VD_N_CAMERA_VALUES];
  VdSpread spread; /* Set by a fit. */

  /* These follow from the values. */
  double rotation[3][3];
  double focal;
  double half_diagonal;
} VdCamera;

void vd_camera_set(VdCamera *camera, const double *values);

/* Where that pixel's ray comes down to that height. One above the horizon lands far away. */
VdPoint vd_camera_locate(const VdCamera *camera, VdPixel pixel, double height);
/* The standard deviation of that place, as far as the fit can tell. */
double vd_camera_doubt(const VdCamera *camera, VdPixel pixel, double height);
/* FALSE if the place is behind the camera, or far outside the picture. */
gboolean vd_camera_project(const VdCamera *camera, VdPoint place, double height, VdPixel *pixel);

/* A tag, laid flat at some height. */
typedef struct {
  VdPoint centre;
  double facing;
  double side;
  double skew[2]; /* Both are 0 for a square; 0.1 is about 10% longer one way than the other. */
} VdFlatTag;
VdFlatTag vd_camera_flatten(const VdCamera *camera, const VdTag *tag, double height);
/* The standard deviation of its skew, and of its side as a share, from how few pixels it has. */
double vd_tag_shape_doubt(const VdTag *tag);

/* Something in the picture whose place is known: a post, or a corner that was clicked. */
typedef struct {
  VdTag tag; /* Of a corner, only the centre. */
  VdPoint place;
  double height;
  double side; /* 0 for a corner. */
} VdLandmark;

/*
 * Fits the camera, whose width and height are set, to the landmarks (VdLandmark). It is also told
 * that the other tags (VdTag) are squares, which shows how the lens bends where there is no post,
 * and that it is most likely a phone's. Where they say little, as of the focal length when looking
 * straight down, the spread stays wide. Returns the sum of the squared residuals.
 */
double vd_camera_fit(VdCamera *camera, const GArray *landmarks, const GArray *squares);
/* The same, but from where the camera is now. */
double vd_camera_refit(VdCamera *camera, const GArray *landmarks, const GArray *squares);
