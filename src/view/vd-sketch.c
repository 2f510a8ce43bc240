#include "view/vd-sketch.h"

#include "base/vd-limits.h"
#include "base/vd-text.h"

#include <glib/gi18n.h>
#include <math.h>

/* House values: a battalion in line, a regiment of horse, a battery with its limbers, a troop. */
static const struct {
  int frontage;
  int depth;
} USUAL_SIZES[VD_N_ARMS] = {
    [VD_ARM_INFANTRY] = {150, 50},
    [VD_ARM_CAVALRY] = {200, 60},
    [VD_ARM_ARTILLERY] = {100, 60},
    [VD_ARM_VEHICLES] = {150, 60},
};

static void give_usual_size(VdComponent *component)
{
  component->frontage = USUAL_SIZES[component->arm].frontage;
  component->depth = USUAL_SIZES[component->arm].depth;
}

VdComponent *vd_sketch_add_component(VdUnit *unit, const char *name, VdArm arm, int wave)
{
  VdComponent *component = vd_component_new();
  vd_text_set(&component->name, name);
  component->arm = arm;
  component->wave = CLAMP(wave, 1, VD_MAX_WAVES);
  give_usual_size(component);
  g_ptr_array_add(unit->components, component);
  return component;
}

void vd_unit_draw_counted(VdUnit *unit, int troops_wave, int guns_wave)
{
  const gboolean drawn = unit->components->len > 0;
  const VdArm troops = unit->arm == VD_ARM_ARTILLERY ? VD_ARM_INFANTRY : unit->arm;
  const int batteries = drawn ? vd_unit_count_batteries(unit) : 0;
  for (int n = drawn ? vd_unit_count_subunits(unit) : 0;
       n < unit->subunits && unit->components->len < VD_MAX_COMPONENTS; n++) {
    g_autofree char *name = g_strdup_printf(_("Unit %d"), n + 1);
    vd_sketch_add_component(unit, name, troops, troops_wave);
  }
  for (int n = batteries; n < unit->batteries && unit->components->len < VD_MAX_COMPONENTS; n++) {
    g_autofree char *name = g_strdup_printf(_("Battery %d"), n + 1);
    vd_sketch_add_component(unit, name, VD_ARM_ARTILLERY, guns_wave);
  }
  unit->subunits = unit->batteries = 0;
}

void vd_sketch_set_arm(VdComponent *component, VdArm arm)
{
  const gboolean usual = component->frontage == USUAL_SIZES[component->arm].frontage &&
                         component->depth == USUAL_SIZES[component->arm].depth;
  component->arm = arm;
  if (usual)
    give_usual_size(component);
}

void vd_sketch_set_wave(VdComponent *component, int wave)
{
  const int inside = component->y - (vd_sketch_wave_at(component->y) - 1) * VD_SKETCH_BAND;
  if (wave != vd_sketch_wave_at(component->y))
    component->y = (wave - 1) * VD_SKETCH_BAND + CLAMP(inside, 0, VD_SKETCH_BAND - 1);
  component->wave = wave;
}

gboolean vd_sketch_share_group(const VdComponent *one, const VdComponent *other)
{
  return one->group != NULL && g_strcmp0(one->group, other->group) == 0;
}

gboolean vd_sketch_has_groups(const VdUnit *unit)
{
  VD_EACH (const VdComponent, component, unit->components)
    if (component->group != NULL)
      return TRUE;
  return FALSE;
}

int vd_sketch_wave_at(double y)
{
  return (int)CLAMP(floor(y / VD_SKETCH_BAND) + 1, 1, VD_MAX_WAVES);
}

int vd_sketch_count_waves(const VdUnit *unit)
{
  int waves = 0;
  VD_EACH (const VdComponent, component, unit->components)
    waves = MAX(waves, component->wave);
  return waves;
}

VdPoint vd_extent_middle(VdExtent extent)
{
  return (VdPoint){(extent.left + extent.right) / 2, (extent.top + extent.bottom) / 2};
}

VdExtent vd_extent_join(VdExtent a, VdExtent b)
{
  return (VdExtent){MIN(a.left, b.left), MIN(a.top, b.top), MAX(a.right, b.right),
                    MAX(a.bottom, b.bottom)};
}

VdExtent vd_component_extent(const VdComponent *component)
{
  const double along = fabs(cos(component->angle * G_PI / 180));
  const double across = fabs(sin(component->angle * G_PI / 180));
  const double half_width = (component->frontage * along + component->depth * across) / 2;
  const double half_height = (component->frontage * across + component->depth * along) / 2;
  return (VdExtent){component->x - half_width, component->y - half_height,
                    component->x + half_width, component->y + half_height};
}

VdPoint vd_mark_get_point(const VdMark *mark, guint index)
{
  const int *at = &g_array_index(mark->points, int, (gsize)index * 2);
  return (VdPoint){at[0], at[1]};
}

VdExtent vd_mark_extent(const VdMark *mark)
{
  VdExtent extent = {0};
  for (guint i = 0; i < mark->points->len / 2; i++) {
    const VdExtent point = vd_extent_at(vd_mark_get_point(mark, i));
    extent = i == 0 ? point : vd_extent_join(extent, point);
  }
  return extent;
}

static VdExtent components_extent(const VdUnit *unit)
{
  VdExtent extent = {0};
  for (guint i = 0; i < unit->components->len; i++) {
    const VdExtent own = vd_component_extent(unit->components->pdata[i]);
    extent = i == 0 ? own : vd_extent_join(extent, own);
  }
  return extent;
}

VdExtent vd_sketch_extent(const VdUnit *unit)
{
  VdExtent extent = components_extent(unit);
  for (guint i = 0; i < unit->marks->len; i++) {
    const VdExtent own = vd_mark_extent(unit->marks->pdata[i]);
    extent = i == 0 && unit->components->len == 0 ? own : vd_extent_join(extent, own);
  }
  return extent;
}

void vd_sketch_measure(const VdUnit *unit, int *frontage, int *depth)
{
  const VdExtent extent = components_extent(unit);
  *frontage = (int)lround(extent.right - extent.left);
  *depth = (int)lround(extent.bottom - extent.top);
}
