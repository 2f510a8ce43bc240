#pragma once

#include "render/vd-box.h"
#include "view/vd-map-view.h"

/* Where a map lies on a screen or a page, and how it looks there. North is up. */

typedef enum {
  VD_MAP_LIGHT, /* Also in colour on paper. */
  VD_MAP_DARK,
  VD_MAP_BLACK_AND_WHITE,
} VdMapLook;

/* What lies beneath the drawn ground, if the view has it. */
typedef enum { VD_MAP_ON_IMAGE, VD_MAP_ON_PHOTO, VD_MAP_ON_NOTHING } VdMapUnderlay;

/* To pan or zoom, change the origin and the scale. Type and lines keep their size. */
typedef struct {
  VdMapLook look;
  double pen;     /* Device units to a point of type or line: 1 on paper, VD_MAP_SCREEN_PEN. */
  VdPoint origin; /* Where the table's south-west corner is on the device. */
  double scale;   /* Device units to a tape unit. */
  VdMapUnderlay underlay;
  gboolean bare;     /* For a small map: no border, no scale, and no names for the ground. */
  gboolean deployed; /* The zones have served their purpose, so the nameless are left out. */
} VdMapFrame;

#define VD_MAP_SCREEN_PEN 1.4

/* The whole table with its border and scale, as large as fits in the middle of the box. */
VdMapFrame vd_map_frame_fit(const VdMapView *view, VdBox box, VdMapLook look, double pen);
/* The same for a bare map. */
VdMapFrame vd_map_frame_fit_bare(const VdMapView *view, VdBox box, VdMapLook look, double pen);
/* How high a box of that width must be for the table to fill it. */
double vd_map_frame_height(const VdMapView *view, double width, double pen);
/* The table on the device, without its border. */
VdBox vd_map_frame_table(const VdMapFrame *frame, const VdMapView *view);

static inline VdPoint vd_map_to_device(const VdMapFrame *frame, VdPoint point)
{
  return (VdPoint){frame->origin.x + point.x * frame->scale,
                   frame->origin.y - point.y * frame->scale};
}

static inline VdPoint vd_map_to_table(const VdMapFrame *frame, VdPoint device)
{
  return (VdPoint){(device.x - frame->origin.x) / frame->scale,
                   (frame->origin.y - device.y) / frame->scale};
}
