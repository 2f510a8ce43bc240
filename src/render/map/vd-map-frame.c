#include "render/map/vd-map-frame.h"

/* In points: room for the border's numbers, and at the foot for the scale too. */
static const double LEFT = 20;
static const double RIGHT = 9;
static const double TOP = 6;
static const double FOOT = 41;

VdMapFrame vd_map_frame_fit_bare(const VdMapView *view, VdBox box, VdMapLook look, double pen)
{
  const VdPoint size = vd_map_size(view->map);
  const double scale = MIN(MAX(box.width, 1) / size.x, MAX(box.height, 1) / size.y);
  const VdBox table = vd_box_centre(box, size.x * scale, size.y * scale);
  return (VdMapFrame){look, pen, {table.x, table.y + table.height}, scale, .bare = TRUE};
}

VdMapFrame vd_map_frame_fit(const VdMapView *view, VdBox box, VdMapLook look, double pen)
{
  vd_box_take_left(&box, LEFT * pen);
  vd_box_take_right(&box, RIGHT * pen);
  vd_box_take_top(&box, TOP * pen);
  vd_box_take_bottom(&box, FOOT * pen);
  VdMapFrame frame = vd_map_frame_fit_bare(view, box, look, pen);
  frame.bare = FALSE;
  return frame;
}

double vd_map_frame_height(const VdMapView *view, double width, double pen)
{
  const VdPoint size = vd_map_size(view->map);
  return MAX(width - (LEFT + RIGHT) * pen, 1) * size.y / size.x + (TOP + FOOT) * pen;
}

VdBox vd_map_frame_table(const VdMapFrame *frame, const VdMapView *view)
{
  const VdPoint size = vd_map_size(view->map);
  return (VdBox){frame->origin.x, frame->origin.y - size.y * frame->scale, size.x * frame->scale,
                 size.y * frame->scale};
}
