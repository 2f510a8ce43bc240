#pragma once

#include "map/vd-plane.h"
#include "view/vd-unit.h"

/*
 * Pure geometry of a card's deployment sketch, in yards. A component's centre decides its wave. The
 * stored wave is what shares out hits, so every edit keeps it true to the position. The room that a
 * card needs is the upright box around its turned components.
 */

/* Each wave is a band this deep (a house value). The last runs back without end. */
enum { VD_SKETCH_BAND = 200 };
/* The layouts leave this much between neighbours. */
enum { VD_SKETCH_INTERVAL = 25 };

typedef struct {
  double left;
  double top;
  double right;
  double bottom;
} VdExtent;

typedef enum {
  VD_FORMATION_LINE,
  VD_FORMATION_TWO_LINES,
  VD_FORMATION_THREE_WAVES,
  VD_FORMATION_COLUMN,
  VD_FORMATION_ECHELON,
} VdFormation;
extern const VdTerm vd_formations[];

/* Appends a component with the usual frontage and depth of its arm, and returns it. */
VdComponent *vd_sketch_add_component(VdUnit *unit, const char *name, VdArm arm, int wave);
/*
 * A card's sub-units and batteries may be only counted, and once it has a component, only its
 * components count. So that none is lost then, this adds an unnamed component, in the wave given,
 * for each that was counted and has none. The caller arranges them.
 */
void vd_unit_draw_counted(VdUnit *unit, int troops_wave, int guns_wave);
/* Changes the arm, and the size with it, unless the owner had given it a size of its own. */
void vd_sketch_set_arm(VdComponent *component, VdArm arm);

/* Moves it straight to the same place in that wave's band. */
void vd_sketch_set_wave(VdComponent *component, int wave);

/* Whether both belong to one group, such as a brigade. */
gboolean vd_sketch_share_group(const VdComponent *one, const VdComponent *other);
gboolean vd_sketch_has_groups(const VdUnit *unit);

/* Places every component in the band of its wave, beside the others of its group. */
void vd_sketch_arrange(VdUnit *unit);
/* Gives every component a wave and a place. It never splits a group. */
void vd_sketch_form(VdUnit *unit, VdFormation formation);
/* Places one component in the band of its wave, to the right of all that is there. */
void vd_sketch_place_beside(const VdUnit *unit, VdComponent *component);

/* The room that the deployment takes up. Both are 0 if there are no components. */
void vd_sketch_measure(const VdUnit *unit, int *frontage, int *depth);

/* The wave of a component whose centre lies this far behind the front edge. */
int vd_sketch_wave_at(double y);
/* The last wave that has a component; 0 if there are none. */
int vd_sketch_count_waves(const VdUnit *unit);

/* The upright box around a component, as it is turned. */
VdExtent vd_component_extent(const VdComponent *component);
VdExtent vd_mark_extent(const VdMark *mark);
/* Around the components and the marks; all 0 if there are none. */
VdExtent vd_sketch_extent(const VdUnit *unit);

VdPoint vd_mark_get_point(const VdMark *mark, guint index);

VdPoint vd_extent_middle(VdExtent extent);
VdExtent vd_extent_join(VdExtent a, VdExtent b);

static inline VdExtent vd_extent_at(VdPoint point)
{
  return (VdExtent){point.x, point.y, point.x, point.y};
}

/* Boxes that only touch do not overlap. */
static inline gboolean vd_extent_overlaps(VdExtent a, VdExtent b)
{
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

static inline gboolean vd_extent_holds(VdExtent outer, VdExtent inner)
{
  return inner.left >= outer.left && inner.right <= outer.right && inner.top >= outer.top &&
         inner.bottom <= outer.bottom;
}

static inline VdExtent vd_extent_grow(VdExtent extent, double by)
{
  return (VdExtent){extent.left - by, extent.top - by, extent.right + by, extent.bottom + by};
}
