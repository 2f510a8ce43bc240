#include "render/sketch/vd-sketch-frame.h"

#include <math.h>

enum { NARROWEST_GROUND = 500, MOST_STRETCH = 6 };
static const double MOST_WIDENING = 1.6;

double vd_sketch_frame_margin(const VdSketchFrame *frame)
{
  return frame->largest_text * 1.05;
}

VdExtent vd_sketch_frame_writable(const VdSketchFrame *frame)
{
  const double margin = vd_sketch_frame_margin(frame);
  const VdExtent field = frame->field;
  return (VdExtent){field.left + margin * 0.9, field.top, field.right - margin / 4,
                    field.bottom - margin / 5};
}

double vd_sketch_frame_line(const VdSketchFrame *frame)
{
  return CLAMP(frame->scale * 2.6, 0.3, 1.4);
}

VdExtent vd_sketch_ground_with_bands(VdExtent ground, int waves)
{
  ground.bottom = MAX(ground.bottom + VD_SKETCH_BAND / 4.0, waves * VD_SKETCH_BAND);
  return ground;
}

VdSketchFrame vd_sketch_frame_for(VdExtent ground, int waves, cairo_rectangle_t box)
{
  const VdExtent paper = {box.x, box.y, box.x + box.width, box.y + box.height};
  const double largest = CLAMP(floor(sqrt(MAX(box.width * box.height, 0)) / 26), 8, 16);
  return vd_sketch_frame_fit(vd_sketch_ground_with_bands(ground, waves), paper, largest);
}

VdSketchFrame vd_sketch_frame_fit(VdExtent ground, VdExtent paper, double largest_text)
{
  VdSketchFrame frame = {.field = paper, .stretch = 1, .widening = 1, .largest_text = largest_text};
  const double margin = vd_sketch_frame_margin(&frame);
  const double ahead = MIN(ground.top, 0);
  const double left = paper.left + margin;
  const double width = MAX(paper.right - margin / 2 - left, 1);
  const double height = MAX(paper.bottom - paper.top - margin, 1);
  frame.scale = MIN(width / MAX(ground.right - ground.left, NARROWEST_GROUND),
                    height / MAX(ground.bottom - ahead, VD_SKETCH_BAND));
  frame.x = left + width / 2 - frame.scale * (ground.left + ground.right) / 2;
  frame.y = paper.top + MAX(margin, margin / 3 - frame.scale * ahead);
  return frame;
}

VdSketchFrame vd_sketch_frame_stretch(VdSketchFrame frame, VdExtent ground)
{
  const double behind = (frame.field.bottom - frame.y) / (ground.bottom * frame.scale);
  const double ahead = (frame.y - frame.field.top) / MAX(-ground.top * frame.scale, 1);
  frame.stretch = MAX(MIN(MIN(behind, ahead), MOST_STRETCH), 1);
  return frame;
}

VdSketchFrame vd_sketch_frame_widen(VdSketchFrame frame, VdExtent ground)
{
  const VdExtent field = vd_sketch_frame_writable(&frame);
  const double width = MAX(ground.right - ground.left, 1) * frame.scale;
  const double widening =
      CLAMP((field.right - field.left - frame.largest_text) / width, 1, MOST_WIDENING);
  frame.x -= (widening - 1) * frame.scale * vd_extent_middle(ground).x;
  frame.widening = widening;
  return frame;
}

VdPoint vd_sketch_frame_point(const VdSketchFrame *frame, VdPoint ground)
{
  return (VdPoint){frame->x + ground.x * frame->scale * frame->widening,
                   frame->y + ground.y * frame->scale * frame->stretch};
}

VdExtent vd_sketch_frame_map(const VdSketchFrame *frame, VdExtent ground)
{
  const VdPoint first = vd_sketch_frame_point(frame, (VdPoint){ground.left, ground.top});
  const VdPoint second = vd_sketch_frame_point(frame, (VdPoint){ground.right, ground.bottom});
  return (VdExtent){first.x, first.y, second.x, second.y};
}

VdExtent vd_sketch_frame_symbol(const VdSketchFrame *frame, const VdComponent *component)
{
  VdExtent box = vd_sketch_frame_map(frame, vd_component_extent(component));
  const double across = (box.right - box.left) * (1 - 1 / frame->widening) / 2;
  const double down = (box.bottom - box.top) * (1 - 1 / frame->stretch) / 2;
  return (VdExtent){box.left + across, box.top + down, box.right - across, box.bottom - down};
}

gboolean vd_sketch_frame_covers(const VdSketchFrame *frame, const VdComponent *component,
                                VdExtent box)
{
  const VdExtent symbol = vd_sketch_frame_symbol(frame, component);
  if (!vd_extent_overlaps(symbol, box))
    return FALSE;
  /* What is left to part them is a line along the symbol's front, or along its flank. */
  const double c = cos(component->angle * G_PI / 180);
  const double s = sin(component->angle * G_PI / 180);
  const double dx = vd_extent_middle(box).x - vd_extent_middle(symbol).x;
  const double dy = vd_extent_middle(box).y - vd_extent_middle(symbol).y;
  const double width = box.right - box.left;
  const double height = box.bottom - box.top;
  return 2 * fabs(dx * c + dy * s) <
             component->frontage * frame->scale + width * fabs(c) + height * fabs(s) &&
         2 * fabs(dy * c - dx * s) <
             component->depth * frame->scale + width * fabs(s) + height * fabs(c);
}
