#include "render/map/vd-map-labels.h"

#include "base/vd-each.h"

#include <math.h>

VdMapCanvas vd_map_canvas_open(cairo_t *cr, const VdMapView *view, const VdMapFrame *frame)
{
  static const VdColour PAPERS[] = {[VD_MAP_LIGHT] = {0.965, 0.95, 0.875},
                                    [VD_MAP_DARK] = {0.15, 0.16, 0.145},
                                    [VD_MAP_BLACK_AND_WHITE] = {1, 1, 1}};
  static const VdColour INKS[] = {[VD_MAP_LIGHT] = {0.17, 0.14, 0.11},
                                  [VD_MAP_DARK] = {0.92, 0.9, 0.84},
                                  [VD_MAP_BLACK_AND_WHITE] = {0, 0, 0}};
  VdMapCanvas canvas = {cr,
                        view,
                        *frame,
                        .paper = PAPERS[frame->look],
                        .ink = INKS[frame->look],
                        .taken = g_array_new(FALSE, FALSE, sizeof(VdBox)),
                        .labels = vd_map_labels_new(),
                        .pins = g_array_new(FALSE, FALSE, sizeof(VdPlacedPin))};
  canvas.frame.pen = 1;
  canvas.frame.scale /= frame->pen;
  canvas.frame.origin = (VdPoint){frame->origin.x / frame->pen, frame->origin.y / frame->pen};
  if (view != NULL)
    canvas.table = vd_map_frame_table(&canvas.frame, view);

  cairo_save(cr);
  cairo_scale(cr, frame->pen, frame->pen);
  cairo_new_path(cr);
  cairo_set_dash(cr, NULL, 0, 0);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
  cairo_set_fill_rule(cr, CAIRO_FILL_RULE_WINDING);
  VdPoint first;
  VdPoint last;
  cairo_clip_extents(cr, &first.x, &first.y, &last.x, &last.y);
  canvas.visible = vd_box_inset((VdBox){first.x, first.y, last.x - first.x, last.y - first.y},
                                -VD_MAP_REACH, -VD_MAP_REACH);
  return canvas;
}

void vd_map_canvas_close(VdMapCanvas *canvas)
{
  cairo_restore(canvas->cr);
  g_array_unref(canvas->taken);
  g_array_unref(canvas->labels);
  g_array_unref(canvas->pins);
}

VdColour vd_map_side_fill(const VdMapCanvas *canvas, int side)
{
  /* Without colour the sides are black and grey by turns, and their emblems do the rest. */
  if (canvas->frame.look == VD_MAP_BLACK_AND_WHITE)
    return side % 2 == 0 ? VD_BLACK : VD_GREY(0.74);
  if (canvas->view == NULL || side < 0 || (guint)side >= canvas->view->sides->len)
    return VD_GREY(0.45);
  const VdMapSide *listed = canvas->view->sides->pdata[side];
  const VdColour colour = vd_colour_parse(listed->colour);
  return canvas->frame.look == VD_MAP_DARK ? vd_colour_mix(colour, VD_WHITE, 0.12) : colour;
}

VdSideEmblem vd_map_side_emblem(const VdMapCanvas *canvas, int side)
{
  const VdMapSide *known = canvas->view->sides->pdata[side];
  return VD_EMBLEM_OF(known, canvas->frame.look == VD_MAP_BLACK_AND_WHITE);
}

VdColour vd_map_side_ink(const VdMapCanvas *canvas, int side)
{
  const VdColour fill = vd_map_side_fill(canvas, side);
  if (canvas->frame.look == VD_MAP_DARK)
    return vd_colour_mix(fill, VD_WHITE, 0.5);
  return canvas->frame.look == VD_MAP_LIGHT ? vd_colour_for_paper(fill) : VD_BLACK;
}

int vd_map_side_index(const VdMapCanvas *canvas, int id)
{
  if (canvas->view == NULL)
    return -1;
  VD_EACH (const VdMapSide, side, canvas->view->sides)
    if (side->id == id)
      return (int)side_index;
  return -1;
}

void vd_map_use_faintly(cairo_t *cr, VdColour colour, double alpha)
{
  cairo_set_source_rgba(cr, colour.red, colour.green, colour.blue, alpha);
}

void vd_map_stroke_dashed(cairo_t *cr, VdColour colour, double width, double on, double off)
{
  cairo_set_dash(cr, (const double[]){on, off}, off > 0 ? 2 : 0, 0);
  vd_stroke(cr, colour, width);
  cairo_set_dash(cr, NULL, 0, 0);
}

void vd_map_trace_disc(cairo_t *cr, VdPoint centre, double radius)
{
  cairo_new_sub_path(cr);
  cairo_arc(cr, centre.x, centre.y, radius, 0, 2 * G_PI);
  cairo_close_path(cr);
}

void vd_map_trace_rounded(cairo_t *cr, VdBox box, double radius)
{
  const VdBox inner = vd_box_inset(box, radius, radius);
  cairo_new_sub_path(cr);
  for (int corner = 0; corner < 4; corner++)
    cairo_arc(cr, inner.x + (corner % 3 == 0 ? inner.width : 0),
              inner.y + (corner < 2 ? inner.height : 0), radius, corner * G_PI_2,
              (corner + 1) * G_PI_2);
  cairo_close_path(cr);
}

void vd_map_trace_footprint(cairo_t *cr, const VdFootprint *footprint, const VdMapFrame *frame)
{
  if (footprint->round) {
    vd_map_trace_disc(cr, vd_map_to_device(frame, footprint->centre),
                      footprint->width / 2 * frame->scale);
    return;
  }
  VdPoint corners[4];
  vd_footprint_corners(footprint, corners);
  cairo_new_sub_path(cr);
  for (gsize i = 0; i < G_N_ELEMENTS(corners); i++) {
    const VdPoint corner = vd_map_to_device(frame, corners[i]);
    cairo_line_to(cr, corner.x, corner.y);
  }
  cairo_close_path(cr);
}

void vd_map_trace_head(cairo_t *cr, VdPoint from, VdPoint to, double length)
{
  const double angle = atan2(to.y - from.y, to.x - from.x);
  const double spread = 0.45;
  cairo_move_to(cr, to.x, to.y);
  cairo_line_to(cr, to.x - length * cos(angle - spread), to.y - length * sin(angle - spread));
  cairo_line_to(cr, to.x - length * cos(angle + spread), to.y - length * sin(angle + spread));
  cairo_close_path(cr);
}
