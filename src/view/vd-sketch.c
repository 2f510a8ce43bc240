#include "view/vd-sketch.h"

#include "base/vd-limits.h"
#include "base/vd-text.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
  SETBACK = 25, /* From the front of a band to the front of its units. */
  ECHELON_STEPS = 4,
};

const VdTerm vd_formations[] = {
    {"line", N_("Line")},     {"two-lines", N_("Two lines")}, {"three-waves", N_("Three waves")},
    {"column", N_("Column")}, {"echelon", N_("Echelon")},     {NULL},
};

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

static void place_in_band(VdComponent *component, int x)
{
  component->x = CLAMP(x, -VD_SKETCH_EXTENT, VD_SKETCH_EXTENT);
  /* However deep it is, its centre decides its wave. */
  component->y = (component->wave - 1) * VD_SKETCH_BAND +
                 MIN(SETBACK + component->depth / 2, VD_SKETCH_BAND - 1);
  component->angle = 0;
}

/* Each wave is a row. In echelon, each lies to the right of the one before; else it is centred. */
static void arrange_rows(VdUnit *unit, gboolean in_echelon)
{
  int widths[VD_MAX_WAVES + 1] = {0};
  int counts[VD_MAX_WAVES + 1] = {0};
  for (guint i = 0; i < unit->components->len; i++) {
    const VdComponent *component = unit->components->pdata[i];
    widths[component->wave] += component->frontage + VD_SKETCH_INTERVAL;
    counts[component->wave]++;
  }

  int lefts[VD_MAX_WAVES + 1] = {0};
  int whole = widths[1];
  for (int wave = 2; in_echelon && wave <= VD_MAX_WAVES && counts[wave] > 0; wave++) {
    lefts[wave] = lefts[wave - 1] + widths[wave - 1] / (counts[wave - 1] > 1 ? 2 : 1);
    whole = MAX(whole, lefts[wave] + widths[wave]);
  }
  for (int wave = 1; wave <= VD_MAX_WAVES; wave++)
    lefts[wave] -= ((in_echelon ? whole : widths[wave]) - VD_SKETCH_INTERVAL) / 2;

  for (guint i = 0; i < unit->components->len; i++) {
    VdComponent *component = unit->components->pdata[i];
    place_in_band(component, lefts[component->wave] + component->frontage / 2);
    lefts[component->wave] += component->frontage + VD_SKETCH_INTERVAL;
  }
}

void vd_sketch_arrange(VdUnit *unit)
{
  arrange_rows(unit, FALSE);
}

/* Rows as even as can be, the front ones fuller. Guns take up to half of the first, then follow. */
static void share_into_waves(VdUnit *unit, int waves)
{
  const int count = (int)unit->components->len;
  int room[VD_MAX_WAVES + 1] = {0};
  for (int wave = 1; wave <= waves; wave++)
    room[wave] = count / waves + (wave <= count % waves);

  int leading_guns = MIN(vd_unit_count_batteries(unit), room[1] / 2);
  room[1] -= leading_guns;
  int wave = 1;
  for (int guns = FALSE; guns <= TRUE; guns++) {
    for (int i = 0; i < count; i++) {
      VdComponent *component = unit->components->pdata[i];
      if ((component->arm == VD_ARM_ARTILLERY) != guns)
        continue;
      if (guns && leading_guns-- > 0) {
        component->wave = 1;
        continue;
      }
      while (room[wave] == 0)
        wave++;
      room[wave]--;
      component->wave = wave;
    }
  }
}

static int count_rows(VdFormation formation, int components)
{
  switch (formation) {
  case VD_FORMATION_TWO_LINES:
    return 2;
  case VD_FORMATION_THREE_WAVES:
    return 3;
  case VD_FORMATION_ECHELON:
    return ECHELON_STEPS;
  case VD_FORMATION_COLUMN: {
    /* One behind another while the waves last; a larger body marches some abreast. */
    if (components <= VD_MAX_WAVES)
      return VD_MAX_WAVES;
    const int abreast = (components + VD_MAX_WAVES - 1) / VD_MAX_WAVES;
    return (components + abreast - 1) / abreast;
  }
  case VD_FORMATION_LINE:
  default:
    return 1;
  }
}

void vd_sketch_form(VdUnit *unit, VdFormation formation)
{
  share_into_waves(unit, count_rows(formation, (int)unit->components->len));
  arrange_rows(unit, formation == VD_FORMATION_ECHELON);
}

void vd_sketch_place_beside(const VdUnit *unit, VdComponent *component)
{
  double right = -G_MAXDOUBLE;
  for (guint i = 0; i < unit->components->len; i++) {
    const VdComponent *other = unit->components->pdata[i];
    if (other != component && other->wave == component->wave)
      right = MAX(right, vd_component_extent(other).right);
  }
  const gboolean alone = right < -2.0 * VD_SKETCH_EXTENT;
  place_in_band(component,
                alone ? 0 : (int)lround(right) + VD_SKETCH_INTERVAL + component->frontage / 2);
}

int vd_sketch_wave_at(double y)
{
  return (int)CLAMP(floor(y / VD_SKETCH_BAND) + 1, 1, VD_MAX_WAVES);
}

int vd_sketch_count_waves(const VdUnit *unit)
{
  int waves = 0;
  for (guint i = 0; i < unit->components->len; i++) {
    const VdComponent *component = unit->components->pdata[i];
    waves = MAX(waves, component->wave);
  }
  return waves;
}

double vd_point_to_segment(VdPoint point, VdPoint start, VdPoint end)
{
  const double dx = end.x - start.x;
  const double dy = end.y - start.y;
  const double along =
      ((point.x - start.x) * dx + (point.y - start.y) * dy) / MAX(dx * dx + dy * dy, 1e-9);
  const double share = CLAMP(along, 0, 1);
  return hypot(start.x + share * dx - point.x, start.y + share * dy - point.y);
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
