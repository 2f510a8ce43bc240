#pragma once

#include "render/map/vd-map-paint.h"
#include "render/vd-side-style.h"

/* Something that is centred this far outside the clip may still reach into it. */
#define VD_MAP_REACH 40.0

typedef struct {
  const VdMapPin *pin;
  VdPoint foot;
} VdPlacedPin;

/* What the parts of the painter share. While a canvas is open, cr and its frame are in points. */
typedef struct {
  cairo_t *cr;
  const VdMapView *view;
  VdMapFrame frame;
  VdBox table;
  VdBox visible;  /* The clip, and a little more. */
  VdColour paper; /* Open ground. */
  VdColour ink;
  GArray *taken;  /* VdBox: where no name may go. */
  GArray *labels; /* VdMapLabel: placed, and not yet painted. */
  GArray *pins;   /* VdPlacedPin: those that are shown, once they have been reserved. */
} VdMapCanvas;

/* With no view it serves only for samples and notes. */
VdMapCanvas vd_map_canvas_open(cairo_t *cr, const VdMapView *view, const VdMapFrame *frame);
void vd_map_canvas_close(VdMapCanvas *canvas);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(VdMapCanvas, vd_map_canvas_close)

static inline gboolean vd_box_overlaps(VdBox a, VdBox b)
{
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

static inline VdBox vd_box_around(VdPoint centre, double width, double height)
{
  return (VdBox){centre.x - width / 2, centre.y - height / 2, width, height};
}

static inline VdPoint vd_map_place(const VdMapCanvas *canvas, const VdPose *pose)
{
  return vd_map_to_device(&canvas->frame, vd_pose_point(pose));
}

/* A side's colour as a solid, and as a line or type on open ground. Any other index gives grey. */
VdColour vd_map_side_fill(const VdMapCanvas *canvas, int side);
VdColour vd_map_side_ink(const VdMapCanvas *canvas, int side);
VdSideEmblem vd_map_side_emblem(const VdMapCanvas *canvas, int side);
/* The index of the side with that id, or -1. */
int vd_map_side_index(const VdMapCanvas *canvas, int id);

void vd_map_use_faintly(cairo_t *cr, VdColour colour, double alpha);
/* Strokes the path in dashes. With `off` at 0 the line is whole. */
void vd_map_stroke_dashed(cairo_t *cr, VdColour colour, double width, double on, double off);
void vd_map_trace_disc(cairo_t *cr, VdPoint centre, double radius);
void vd_map_trace_rounded(cairo_t *cr, VdBox box, double radius);
void vd_map_trace_footprint(cairo_t *cr, const VdFootprint *footprint, const VdMapFrame *frame);
/* An arrow's head with its tip at `to`. */
void vd_map_trace_head(cairo_t *cr, VdPoint from, VdPoint to, double length);

/* The parts, in the order in which they are painted. */
void vd_map_paint_underlay(const VdMapCanvas *canvas);
gboolean vd_map_has_underlay(const VdMapCanvas *canvas);
/* Trees and houses leave room for the names that have been placed. */
void vd_map_paint_land(const VdMapCanvas *canvas);
void vd_map_paint_border(const VdMapCanvas *canvas);
void vd_map_paint_footprints(const VdMapCanvas *canvas);
void vd_map_paint_trails(const VdMapCanvas *canvas, const VdMapView *before);
void vd_map_paint_pins(const VdMapCanvas *canvas);
void vd_map_paint_rides(const VdMapCanvas *canvas);
void vd_map_paint_commanders(const VdMapCanvas *canvas);
void vd_map_paint_tokens(const VdMapCanvas *canvas);

/* These keep names off what they stand for. */
void vd_map_reserve_pieces(VdMapCanvas *canvas);
void vd_map_reserve_commanders(VdMapCanvas *canvas);
void vd_map_reserve_pins(VdMapCanvas *canvas);
/* These place names, the most needed first. A name for which there is no room is left out. */
void vd_map_name_ground(VdMapCanvas *canvas);
void vd_map_name_pieces(VdMapCanvas *canvas);
void vd_map_name_commanders(VdMapCanvas *canvas);
void vd_map_name_reports(VdMapCanvas *canvas);

/* Once the sides have deployed, a zone is left out unless it has a name. */
static inline gboolean vd_map_shows_ground(const VdGround *ground, gboolean deployed)
{
  return !deployed || ground->kind != VD_GROUND_ZONE || ground->name != NULL;
}
gboolean vd_map_shows_pin(const VdMapView *view, const VdMapPin *pin);

/* Single things, which the key shows too. */
void vd_map_paint_flag(const VdMapCanvas *canvas, int side, VdPoint foot);
void vd_map_paint_pin(const VdMapCanvas *canvas, int side, gboolean is_false, VdPoint foot);
void vd_map_paint_ride(const VdMapCanvas *canvas, int side, VdPoint from, VdPoint to);
