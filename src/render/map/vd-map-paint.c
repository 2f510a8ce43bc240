#include "render/map/vd-map-labels.h"

static void paint_ground(VdMapCanvas *canvas)
{
  vd_map_name_ground(canvas);
  vd_map_paint_underlay(canvas);
  vd_map_paint_land(canvas);
  vd_map_paint_border(canvas);
}

static void reserve(VdMapCanvas *canvas)
{
  vd_map_reserve_pieces(canvas);
  vd_map_reserve_commanders(canvas);
  vd_map_reserve_pins(canvas);
}

static void paint_pieces(VdMapCanvas *canvas)
{
  vd_map_name_commanders(canvas);
  vd_map_name_pieces(canvas);
  vd_map_name_reports(canvas);
  vd_map_paint_rides(canvas);
  vd_map_labels_paint(canvas);
  vd_map_paint_pins(canvas);
  vd_map_paint_tokens(canvas);
  vd_map_paint_commanders(canvas);
}

void vd_map_paint_ground(cairo_t *cr, const VdMapView *view, const VdMapFrame *frame)
{
  g_auto(VdMapCanvas) canvas = vd_map_canvas_open(cr, view, frame);
  paint_ground(&canvas);
  vd_map_labels_paint(&canvas);
}

void vd_map_paint_pieces(cairo_t *cr, const VdMapView *view, const VdMapFrame *frame)
{
  g_auto(VdMapCanvas) canvas = vd_map_canvas_open(cr, view, frame);
  /* These are on the ground already, and are placed again only to take up their room. */
  vd_map_name_ground(&canvas);
  g_array_set_size(canvas.labels, 0);
  reserve(&canvas);
  vd_map_paint_footprints(&canvas);
  paint_pieces(&canvas);
}

void vd_map_paint(cairo_t *cr, const VdMapView *view, const VdMapView *before,
                  const VdMapFrame *frame)
{
  g_auto(VdMapCanvas) canvas = vd_map_canvas_open(cr, view, frame);
  canvas.frame.deployed = view->turn > 0;
  reserve(&canvas);
  paint_ground(&canvas);
  vd_map_paint_footprints(&canvas);
  if (before != NULL)
    vd_map_paint_trails(&canvas, before);
  paint_pieces(&canvas);
}

void vd_map_paint_note(cairo_t *cr, const VdMapFrame *frame, VdPoint at, const char *text)
{
  g_auto(VdMapCanvas) canvas = vd_map_canvas_open(cr, NULL, frame);
  g_autofree char *words = g_strdup(text);
  const VdMapLabel label = {
      words, VD_FACE_SANS_BOLD, 8, canvas.ink, TRUE, .at = {at.x / frame->pen, at.y / frame->pen}};
  vd_map_label_paint(&canvas, &label);
}
