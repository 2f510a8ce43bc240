#pragma once

#include "render/map/vd-map-canvas.h"

/* How each kind of ground is drawn. Edge and symbol tell the kinds apart without any colour. */

typedef enum {
  VD_EDGE_PLAIN,
  VD_EDGE_DOTTED,
  VD_EDGE_LEAFY,
  VD_EDGE_RISING,  /* Hachures run down and away from it. */
  VD_EDGE_FALLING, /* They run into it. */
  VD_EDGE_STONES,
  VD_EDGE_BOUNDARY, /* It is no part of the land, and hides nothing. */
} VdLandEdge;

typedef enum {
  VD_SIGN_NONE,
  VD_SIGN_HOUSE,
  VD_SIGN_BUSH,
  VD_SIGN_TREE,
  VD_SIGN_FIR,
  VD_SIGN_FRUIT_TREE,
  VD_SIGN_SLOPE,
  VD_SIGN_ROCK,
  VD_SIGN_SAND,
  VD_SIGN_WAVE,
  VD_SIGN_REEDS,
  VD_SIGN_CROP,
  VD_N_SIGNS,
} VdLandSign;

typedef struct {
  int layer; /* Higher ones lie on top. */
  VdColour hue;
  double strength; /* How much of the hue its fill has. */
  double grey;     /* How dark its fill is in black and white. */
  VdLandEdge edge;
  VdLandSign sign;
  double thinnest; /* In points, as a line. */
} VdLandStyle;

const VdLandStyle *vd_land_style(VdGroundKind kind);
VdColour vd_land_fill(const VdMapCanvas *canvas, const VdGround *ground);
VdColour vd_land_ink(const VdMapCanvas *canvas, const VdGround *ground);
/* Of a line, in points. */
double vd_land_width(const VdMapCanvas *canvas, const VdGround *ground);
/* The upright box round it, in points. */
VdBox vd_land_box(const VdMapCanvas *canvas, const VdGround *ground);

/* Paints these grounds, which are in order from the lowest layer up. */
void vd_land_paint(const VdMapCanvas *canvas, const GPtrArray *grounds);
void vd_land_paint_signs(const VdMapCanvas *canvas, const GPtrArray *grounds);
/* One sign alone. */
void vd_land_paint_sign(const VdMapCanvas *canvas, const VdGround *ground, VdPoint at);
