#include "photo/vd-camera.h"

#include <math.h>

void vd_camera_set(VdCamera *camera, const double *values)
{
  memmove(camera->values, values, sizeof camera->values);
  const double st = sin(values[VD_CAMERA_TURN]);
  const double ct = cos(values[VD_CAMERA_TURN]);
  const double sa = sin(values[VD_CAMERA_TILT]);
  const double ca = cos(values[VD_CAMERA_TILT]);
  const double sb = sin(values[VD_CAMERA_LEAN]);
  const double cb = cos(values[VD_CAMERA_LEAN]);
  /* About the y axis by the lean, then about x by the tilt, then about z by the turn. */
  const double tilted[3][3] = {{cb, 0, sb}, {sa * sb, ca, -sa * cb}, {-ca * sb, sa, ca * cb}};
  for (int i = 0; i < 3; i++) {
    camera->rotation[0][i] = ct * tilted[0][i] - st * tilted[1][i];
    camera->rotation[1][i] = st * tilted[0][i] + ct * tilted[1][i];
    camera->rotation[2][i] = tilted[2][i];
  }
  camera->focal = exp(values[VD_CAMERA_FOCAL]);
  camera->half_diagonal = hypot(camera->width, camera->height) / 2;
}

VdPoint vd_camera_locate(const VdCamera *camera, VdPixel pixel, double height)
{
  const double *v = camera->values;
  const double x = (pixel.x - camera->width / 2.0) / camera->half_diagonal - v[VD_CAMERA_MIDDLE_X];
  const double y = (camera->height / 2.0 - pixel.y) / camera->half_diagonal - v[VD_CAMERA_MIDDLE_Y];
  const double r2 = x * x + y * y;
  const double bend = 1 + r2 * (v[VD_CAMERA_BEND_2] + r2 * v[VD_CAMERA_BEND_4]);
  double ray[3];
  for (int i = 0; i < 3; i++) {
    const double *row = camera->rotation[i];
    ray[i] = (row[0] * x + row[1] * y) * bend - row[2] * camera->focal;
  }
  const double reach = (1000 * v[VD_CAMERA_HEIGHT] - height) / MAX(-ray[2], 0.01);
  return (VdPoint){1000 * v[VD_CAMERA_X] + ray[0] * reach, 1000 * v[VD_CAMERA_Y] + ray[1] * reach};
}

double vd_camera_doubt(const VdCamera *camera, VdPixel pixel, double height)
{
  const double nudge = 1e-6;
  const VdPoint place = vd_camera_locate(camera, pixel, height);
  double east[VD_N_CAMERA_VALUES];
  double north[VD_N_CAMERA_VALUES];
  for (int i = 0; i < VD_N_CAMERA_VALUES; i++) {
    VdCamera other = *camera;
    other.values[i] += nudge;
    vd_camera_set(&other, other.values);
    const VdPoint moved = vd_camera_locate(&other, pixel, height);
    east[i] = (moved.x - place.x) / nudge;
    north[i] = (moved.y - place.y) / nudge;
  }
  return sqrt(vd_spread_variance(&camera->spread, east) +
              vd_spread_variance(&camera->spread, north));
}

gboolean vd_camera_project(const VdCamera *camera, VdPoint place, double height, VdPixel *pixel)
{
  const double *v = camera->values;
  const double away[3] = {place.x / 1000 - v[VD_CAMERA_X], place.y / 1000 - v[VD_CAMERA_Y],
                          height / 1000 - v[VD_CAMERA_HEIGHT]};
  double seen[3];
  for (int i = 0; i < 3; i++)
    seen[i] = camera->rotation[0][i] * away[0] + camera->rotation[1][i] * away[1] +
              camera->rotation[2][i] * away[2];
  if (seen[2] >= 0)
    return FALSE;
  const double x = -seen[0] * camera->focal / seen[2];
  const double y = -seen[1] * camera->focal / seen[2];
  if (x * x + y * y > 2)
    return FALSE;

  /* Newton's method finds the share of the true radius at which the lens shows it. */
  double share = 1;
  for (int step = 0; step < 2; step++) {
    const double r2 = (x * x + y * y) * share * share;
    const double second = v[VD_CAMERA_BEND_2] * r2;
    const double fourth = v[VD_CAMERA_BEND_4] * r2 * r2;
    share -= (share * (1 + second + fourth) - 1) / (1 + 3 * second + 5 * fourth);
  }
  pixel->x = camera->width / 2.0 + (x * share + v[VD_CAMERA_MIDDLE_X]) * camera->half_diagonal;
  pixel->y = camera->height / 2.0 - (y * share + v[VD_CAMERA_MIDDLE_Y]) * camera->half_diagonal;
  return share > 0.5;
}

VdFlatTag vd_camera_flatten(const VdCamera *camera, const VdTag *tag, double height)
{
  VdPoint c[4];
  for (int i = 0; i < 4; i++)
    c[i] = vd_camera_locate(camera, tag->corners[i], height);
  const VdPoint right = {c[1].x - c[0].x + c[2].x - c[3].x, c[1].y - c[0].y + c[2].y - c[3].y};
  const VdPoint up = {c[3].x - c[0].x + c[2].x - c[1].x, c[3].y - c[0].y + c[2].y - c[1].y};
  const double across = right.x * right.x + right.y * right.y;
  const double along = up.x * up.x + up.y * up.y;
  const double both = MAX(across + along, 1e-9);
  return (VdFlatTag){
      vd_camera_locate(camera, tag->centre, height),
      atan2(up.x - right.y, up.y + right.x) * 180 / G_PI,
      sqrt(both / 8),
      {(across - along) / both, 2 * (right.x * up.x + right.y * up.y) / both},
  };
}

double vd_tag_shape_doubt(const VdTag *tag)
{
  return 0.003 + 0.4 / MAX(vd_tag_narrow_side(tag), 1);
}
