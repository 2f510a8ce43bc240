#include "photo/vd-camera.h"

#include "base/vd-each.h"

#include <math.h>

/* How well a hand lays a post, or clicks a corner. */
static const double PLACING_MM = 2.5;
/* That of a phone's main camera, which is as a 26 mm lens. */
static const double USUAL_FOCAL = 1.2;

/* What is expected of the values from the focal length on: their standard deviations. */
static const double EXPECTED[VD_N_CAMERA_VALUES] = {
    [VD_CAMERA_FOCAL] = 0.3,   [VD_CAMERA_MIDDLE_X] = 0.04, [VD_CAMERA_MIDDLE_Y] = 0.04,
    [VD_CAMERA_BEND_2] = 0.06, [VD_CAMERA_BEND_4] = 0.025,  [VD_CAMERA_PRINT_SCALE] = 0.03,
};

typedef struct {
  const VdCamera *camera;
  const GArray *landmarks;
  const GArray *squares; /* May be NULL. */
} Evidence;

/* A tag that is curled, half covered or on a slope is no square, and must count for little. */
static double soften(double residual)
{
  return copysign(2 * sqrt(log1p(residual * residual / 4)), residual);
}

static void evaluate(const double *values, gconstpointer data, double *out)
{
  const Evidence *evidence = data;
  VdCamera camera = {evidence->camera->width, evidence->camera->height};
  vd_camera_set(&camera, values);
  for (int i = VD_CAMERA_FOCAL; i < VD_N_CAMERA_VALUES; i++)
    *out++ = (values[i] - (i == VD_CAMERA_FOCAL ? log(USUAL_FOCAL) : 0)) / EXPECTED[i];

  VD_EACH_IN (const VdLandmark, mark, evidence->landmarks) {
    const VdFlatTag flat = vd_camera_flatten(&camera, &mark->tag, mark->height);
    const double doubt = vd_tag_shape_doubt(&mark->tag);
    const gboolean post = mark->side > 0;
    *out++ = (flat.centre.x - mark->place.x) / PLACING_MM;
    *out++ = (flat.centre.y - mark->place.y) / PLACING_MM;
    *out++ = post ? soften(flat.skew[0] / doubt) : 0;
    *out++ = post ? soften(flat.skew[1] / doubt) : 0;
    *out++ =
        post ? soften((log(flat.side / mark->side) - values[VD_CAMERA_PRINT_SCALE]) / doubt) : 0;
  }
  for (guint i = 0; evidence->squares != NULL && i < evidence->squares->len; i++) {
    const VdTag *tag = &g_array_index(evidence->squares, VdTag, i);
    const VdFlatTag flat = vd_camera_flatten(&camera, tag, 0);
    const double doubt = vd_tag_shape_doubt(tag);
    *out++ = soften(flat.skew[0] / doubt);
    *out++ = soften(flat.skew[1] / doubt);
  }
}

double vd_camera_refit(VdCamera *camera, const GArray *landmarks, const GArray *squares)
{
  const Evidence evidence = {camera, landmarks, squares};
  const guint count = VD_N_CAMERA_VALUES - VD_CAMERA_FOCAL + 5 * landmarks->len +
                      (squares != NULL ? 2 * squares->len : 0);
  const VdProblem problem = {VD_N_CAMERA_VALUES, (int)count, evaluate, &evidence};
  const double cost = vd_least_squares(&problem, camera->values, &camera->spread);
  vd_camera_set(camera, camera->values);
  return cost;
}

/* Gives a camera that tilt and lean, and the turn, height and place that then fit best. */
static void guess(VdCamera *camera, const GArray *landmarks, double tilt, double lean)
{
  double values[VD_N_CAMERA_VALUES] = {[VD_CAMERA_HEIGHT] = 1,
                                       [VD_CAMERA_TILT] = tilt,
                                       [VD_CAMERA_LEAN] = lean,
                                       [VD_CAMERA_FOCAL] = log(USUAL_FOCAL)};
  vd_camera_set(camera, values);
  VdPoint from = {0};
  VdPoint to = {0};
  double along = 0;
  double across = 0;
  double size = 0;
  const double count = landmarks->len;
  VD_EACH_IN (const VdLandmark, mark, landmarks) {
    const VdPoint seen = vd_camera_locate(camera, mark->tag.centre, 0);
    from = (VdPoint){from.x + seen.x / count, from.y + seen.y / count};
    to = (VdPoint){to.x + mark->place.x / count, to.y + mark->place.y / count};
    along += (seen.x * mark->place.x + seen.y * mark->place.y) / count;
    across += (seen.x * mark->place.y - seen.y * mark->place.x) / count;
    size += (seen.x * seen.x + seen.y * seen.y) / count;
  }
  size = MAX(size - from.x * from.x - from.y * from.y, 1e-9);
  along = (along - from.x * to.x - from.y * to.y) / size;
  across = (across - from.x * to.y + from.y * to.x) / size;
  values[VD_CAMERA_X] = (to.x - along * from.x + across * from.y) / 1000;
  values[VD_CAMERA_Y] = (to.y - across * from.x - along * from.y) / 1000;
  values[VD_CAMERA_HEIGHT] = hypot(along, across);
  values[VD_CAMERA_TURN] = atan2(across, along);
  vd_camera_set(camera, values);
}

double vd_camera_fit(VdCamera *camera, const GArray *landmarks, const GArray *squares)
{
  static const double STARTS[][2] = {{0, 0}, {0.8, 0}, {-0.8, 0}, {0, 0.8}, {0, -0.8}};
  double best = 0;
  for (gsize i = 0; i < G_N_ELEMENTS(STARTS); i++) {
    VdCamera tried = {camera->width, camera->height};
    guess(&tried, landmarks, STARTS[i][0], STARTS[i][1]);
    const double cost = vd_camera_refit(&tried, landmarks, NULL);
    if (i == 0 || cost < best) {
      best = cost;
      *camera = tried;
    }
  }
  return vd_camera_refit(camera, landmarks, squares);
}
