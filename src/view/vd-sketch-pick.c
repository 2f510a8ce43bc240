#include "view/vd-sketch-pick.h"

#include <math.h>

static double distance_to_component(const VdComponent *component, VdPoint point)
{
  const double angle = component->angle * G_PI / 180;
  const double x = point.x - component->x;
  const double y = point.y - component->y;
  const double along = fabs(x * cos(angle) + y * sin(angle)) - component->frontage / 2.0;
  const double across = fabs(y * cos(angle) - x * sin(angle)) - component->depth / 2.0;
  return hypot(MAX(along, 0), MAX(across, 0));
}

static double distance_to_mark(const VdMark *mark, VdPoint point)
{
  double nearest = G_MAXDOUBLE;
  for (guint i = 0; i < mark->points->len / 2; i++) {
    const VdPoint from = vd_mark_get_point(mark, i > 0 ? i - 1 : 0);
    const VdPoint foot = vd_segment_nearest(from, vd_mark_get_point(mark, i), point);
    nearest = MIN(nearest, vd_point_distance(point, foot));
  }
  return nearest;
}

int vd_sketch_pick(const VdSketchDraft *draft, VdPoint point, double reach)
{
  int found = VD_NO_ITEM;
  for (int item = 0; item < vd_sketch_draft_count(draft); item++) {
    const VdComponent *component = vd_sketch_draft_component(draft, item);
    const double distance = component != NULL
                                ? distance_to_component(component, point)
                                : distance_to_mark(vd_sketch_draft_mark(draft, item), point);
    /* Of two components, the later lies on top; marks lie under both. */
    if (component != NULL ? distance <= reach : distance < reach) {
      reach = distance;
      found = item;
    }
  }
  return found;
}

int vd_sketch_pick_neighbour(const VdSketchDraft *draft, int item, int dx, int dy)
{
  const VdPoint from = vd_extent_middle(vd_sketch_draft_extent(draft, item));
  int found = VD_NO_ITEM;
  double best = G_MAXDOUBLE;
  for (int other = 0; other < vd_sketch_draft_count(draft); other++) {
    const VdPoint to = vd_extent_middle(vd_sketch_draft_extent(draft, other));
    const double ahead = (to.x - from.x) * dx + (to.y - from.y) * dy;
    const double aside = fabs((to.x - from.x) * dy + (to.y - from.y) * dx);
    /* Units of one row differ a little in depth, and are not behind each other for that. */
    if (ahead > MIN(aside, VD_SKETCH_GRID) && ahead + 2 * aside < best) {
      best = ahead + 2 * aside;
      found = other;
    }
  }
  return found;
}

VdPoint vd_sketch_snap_to_grid(VdPoint point)
{
  return (VdPoint){round(point.x / VD_SKETCH_GRID) * VD_SKETCH_GRID,
                   round(point.y / VD_SKETCH_GRID) * VD_SKETCH_GRID};
}

/* Components line up by their middles across the card, and by their fronts along it. */
static VdPoint anchor_of(const VdSketchDraft *draft, int item)
{
  const VdExtent extent = vd_sketch_draft_extent(draft, item);
  return (VdPoint){vd_extent_middle(extent).x, extent.top};
}

VdPoint vd_sketch_snap_shift(const VdSketchDraft *draft, int item, VdPoint shift, double reach)
{
  const VdPoint from = anchor_of(draft, item);
  const VdPoint wanted = {from.x + shift.x, from.y + shift.y};
  VdPoint to = vd_sketch_snap_to_grid(wanted);
  VdPoint nearest = {reach, reach};
  for (int other = 0; other < (int)draft->unit->components->len; other++) {
    if (other != item && vd_sketch_draft_is_selected(draft, other))
      continue;
    const VdPoint line = anchor_of(draft, other);
    if (fabs(line.x - wanted.x) < nearest.x) {
      nearest.x = fabs(line.x - wanted.x);
      to.x = line.x;
    }
    if (fabs(line.y - wanted.y) < nearest.y) {
      nearest.y = fabs(line.y - wanted.y);
      to.y = line.y;
    }
  }
  return (VdPoint){to.x - from.x, to.y - from.y};
}
