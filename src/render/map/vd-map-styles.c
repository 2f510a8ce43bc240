#include "render/map/vd-map-land.h"

#define EARTH                                                                                      \
  {                                                                                                \
    0.66, 0.47, 0.22                                                                               \
  }
#define STONE                                                                                      \
  {                                                                                                \
    0.5, 0.47, 0.43                                                                                \
  }
#define LEAF                                                                                       \
  {                                                                                                \
    0.33, 0.56, 0.24                                                                               \
  }
#define DEEP_LEAF                                                                                  \
  {                                                                                                \
    0.18, 0.45, 0.24                                                                               \
  }
#define WATER                                                                                      \
  {                                                                                                \
    0.24, 0.55, 0.8                                                                                \
  }

static const VdLandStyle STYLES[VD_N_GROUND_KINDS] = {
    [VD_GROUND_HILL] = {0, EARTH, 0.17, 0.045, VD_EDGE_RISING, VD_SIGN_NONE, 3},
    [VD_GROUND_FIELD] = {1, {0.8, 0.68, 0.15}, 0.27, 0, VD_EDGE_DOTTED, VD_SIGN_CROP, 3},
    [VD_GROUND_DESERT_ROUGH] = {2, {0.85, 0.6, 0.3}, 0.3, 0, VD_EDGE_DOTTED, VD_SIGN_SAND, 3},
    [VD_GROUND_ROUGH] = {3, STONE, 0.22, 0, VD_EDGE_DOTTED, VD_SIGN_ROCK, 3},
    [VD_GROUND_STEEP] = {4, {0.6, 0.35, 0.18}, 0.36, 0.1, VD_EDGE_PLAIN, VD_SIGN_SLOPE, 3},
    [VD_GROUND_MARSH] = {5, {0.24, 0.58, 0.58}, 0.22, 0, VD_EDGE_DOTTED, VD_SIGN_REEDS, 3},
    [VD_GROUND_ORCHARD] = {6, {0.45, 0.62, 0.2}, 0.25, 0, VD_EDGE_PLAIN, VD_SIGN_FRUIT_TREE, 3},
    [VD_GROUND_LIGHT_WOODS] = {7, LEAF, 0.22, 0.02, VD_EDGE_LEAFY, VD_SIGN_BUSH, 4},
    [VD_GROUND_WOODS] = {8, LEAF, 0.4, 0.08, VD_EDGE_LEAFY, VD_SIGN_TREE, 4},
    [VD_GROUND_DENSE_WOODS] = {9, DEEP_LEAF, 0.52, 0.18, VD_EDGE_LEAFY, VD_SIGN_FIR, 4},
    [VD_GROUND_TOWN] = {10, {0.47, 0.36, 0.32}, 0.2, 0.1, VD_EDGE_PLAIN, VD_SIGN_HOUSE, 3},
    [VD_GROUND_GULLY] = {11, EARTH, 0.3, 0.04, VD_EDGE_FALLING, VD_SIGN_NONE, 6},
    [VD_GROUND_STREAM] = {12, WATER, 0.5, 0.4, VD_EDGE_PLAIN, VD_SIGN_NONE, 1.4},
    [VD_GROUND_WATER] = {12, WATER, 0.5, 0.2, VD_EDGE_PLAIN, VD_SIGN_WAVE, 1.4},
    [VD_GROUND_EMBANKMENT] = {13, EARTH, 0.35, 0.1, VD_EDGE_RISING, VD_SIGN_NONE, 1.5},
    [VD_GROUND_ROAD] = {14, {0.72, 0.55, 0.33}, 0.38, 0, VD_EDGE_PLAIN, VD_SIGN_NONE, 1.8},
    [VD_GROUND_HEDGE] = {15, LEAF, 0.55, 0, VD_EDGE_LEAFY, VD_SIGN_NONE, 2.2},
    [VD_GROUND_HEDGEROW] = {16, DEEP_LEAF, 0.7, 0.45, VD_EDGE_LEAFY, VD_SIGN_NONE, 3},
    [VD_GROUND_WALL] = {17, STONE, 0.45, 0.15, VD_EDGE_STONES, VD_SIGN_NONE, 1.6},
    [VD_GROUND_ZONE] = {18, STONE, 0, 0, VD_EDGE_BOUNDARY, VD_SIGN_NONE, 1},
    [VD_GROUND_AREA] = {19, {0.62, 0.42, 0.7}, 0, 0, VD_EDGE_BOUNDARY, VD_SIGN_NONE, 1},
};

const VdLandStyle *vd_land_style(VdGroundKind kind)
{
  return &STYLES[kind];
}

/* Each level of a hill is darker than the last, by a little less. */
static double deepen(double strength, const VdGround *ground)
{
  double left = 1 - strength;
  for (int level = 2; ground->kind == VD_GROUND_HILL && level <= ground->level; level++)
    left *= 1 - strength;
  return 1 - left;
}

VdColour vd_land_fill(const VdMapCanvas *canvas, const VdGround *ground)
{
  const VdLandStyle *style = &STYLES[ground->kind];
  if (canvas->frame.look == VD_MAP_BLACK_AND_WHITE)
    return VD_GREY(1 - deepen(style->grey, ground));
  /* On a dark ground a colour shouts, and the pieces must stand out. */
  const double strength = style->strength * (canvas->frame.look == VD_MAP_DARK ? 0.66 : 1);
  return vd_colour_mix(canvas->paper, style->hue, deepen(strength, ground));
}

VdColour vd_land_ink(const VdMapCanvas *canvas, const VdGround *ground)
{
  if (canvas->frame.look == VD_MAP_BLACK_AND_WHITE)
    return VD_GREY(0.15);
  if (ground->kind == VD_GROUND_ZONE)
    return vd_map_side_ink(canvas, vd_map_side_index(canvas, ground->side));
  const VdColour hue = STYLES[ground->kind].hue;
  return canvas->frame.look == VD_MAP_DARK ? vd_colour_mix(hue, VD_GREY(0.42), 0.35)
                                           : vd_colour_mix(hue, canvas->ink, 0.25);
}

double vd_land_width(const VdMapCanvas *canvas, const VdGround *ground)
{
  return MAX(ground->width / 1000.0 * canvas->frame.scale, STYLES[ground->kind].thinnest);
}

VdBox vd_land_box(const VdMapCanvas *canvas, const VdGround *ground)
{
  VdPoint least = vd_ground_corner(ground, 0);
  VdPoint most = least;
  for (guint i = 1, count = vd_ground_count(ground); i < count; i++) {
    const VdPoint corner = vd_ground_corner(ground, i);
    least = (VdPoint){MIN(least.x, corner.x), MIN(least.y, corner.y)};
    most = (VdPoint){MAX(most.x, corner.x), MAX(most.y, corner.y)};
  }
  const VdPoint top_left = vd_map_to_device(&canvas->frame, (VdPoint){least.x, most.y});
  const double scale = canvas->frame.scale;
  const double half = ground->width > 0 ? vd_land_width(canvas, ground) / 2 : 0;
  return vd_box_inset(
      (VdBox){top_left.x, top_left.y, (most.x - least.x) * scale, (most.y - least.y) * scale},
      -half, -half);
}
