#include "view/vd-sketch.h"

#include "base/vd-limits.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
  SETBACK = 25,       /* From the front of a band to the front of its units. */
  GROUP_SETBACK = 55, /* With room for the names of groups. */
  ECHELON_STEPS = 4,
};

const VdTerm vd_formations[] = {
    {"line", N_("Line")},     {"two-lines", N_("Two lines")}, {"three-waves", N_("Three waves")},
    {"column", N_("Column")}, {"echelon", N_("Echelon")},     {NULL},
};

/* A new array with an array for each group, and for each component that has none, in order. */
static GPtrArray *list_blocks(const VdUnit *unit)
{
  GPtrArray *blocks = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
  g_autoptr(GHashTable) by_name = g_hash_table_new(g_str_hash, g_str_equal);
  VD_EACH (VdComponent, component, unit->components) {
    GPtrArray *block =
        component->group != NULL ? g_hash_table_lookup(by_name, component->group) : NULL;
    if (block == NULL)
      g_ptr_array_add(blocks, block = g_ptr_array_new());
    if (component->group != NULL)
      g_hash_table_insert(by_name, component->group, block);
    g_ptr_array_add(block, component);
  }
  return blocks;
}

static void place_in_band(VdComponent *component, int x, gboolean grouped)
{
  component->x = CLAMP(x, -VD_SKETCH_EXTENT, VD_SKETCH_EXTENT);
  /* However deep it is, its centre decides its wave. */
  component->y =
      (component->wave - 1) * VD_SKETCH_BAND +
      MIN((grouped ? GROUP_SETBACK : SETBACK) + component->depth / 2, VD_SKETCH_BAND - 1);
  component->angle = 0;
}

/* Each wave is a row. In echelon, each lies to the right of the one before; else it is centred. */
static void arrange_rows(VdUnit *unit, gboolean in_echelon)
{
  int widths[VD_MAX_WAVES + 1] = {0};
  int counts[VD_MAX_WAVES + 1] = {0};
  const VdComponent *last[VD_MAX_WAVES + 1] = {0};
  g_autoptr(GPtrArray) blocks = list_blocks(unit);
  VD_EACH (const GPtrArray, block, blocks) {
    VD_EACH (VdComponent, component, block) {
      const int wave = component->wave;
      /* The gap beside a group is twice as wide. */
      if (last[wave] != NULL && g_strcmp0(last[wave]->group, component->group) != 0)
        widths[wave] += VD_SKETCH_INTERVAL;
      component->x = widths[wave] + component->frontage / 2;
      widths[wave] += component->frontage + VD_SKETCH_INTERVAL;
      counts[wave]++;
      last[wave] = component;
    }
  }

  int lefts[VD_MAX_WAVES + 1] = {0};
  int whole = widths[1];
  for (int wave = 2; in_echelon && wave <= VD_MAX_WAVES && counts[wave] > 0; wave++) {
    lefts[wave] = lefts[wave - 1] + widths[wave - 1] / (counts[wave - 1] > 1 ? 2 : 1);
    whole = MAX(whole, lefts[wave] + widths[wave]);
  }
  for (int wave = 1; wave <= VD_MAX_WAVES; wave++)
    lefts[wave] -= ((in_echelon ? whole : widths[wave]) - VD_SKETCH_INTERVAL) / 2;

  const gboolean grouped = vd_sketch_has_groups(unit);
  VD_EACH (VdComponent, component, unit->components)
    place_in_band(component, lefts[component->wave] + component->x, grouped);
}

void vd_sketch_arrange(VdUnit *unit)
{
  arrange_rows(unit, FALSE);
}

static gboolean is_guns(const GPtrArray *block)
{
  VD_EACH (const VdComponent, component, block)
    if (component->arm != VD_ARM_ARTILLERY)
      return FALSE;
  return TRUE;
}

/* A new array of the same blocks: guns for up to half of the first row, troops, the other guns. */
static GPtrArray *order_blocks(const GPtrArray *blocks, guint first_row)
{
  GPtrArray *order = g_ptr_array_sized_new(blocks->len);
  g_autoptr(GPtrArray) rear = g_ptr_array_new();
  guint room = first_row / 2;
  VD_EACH (GPtrArray, block, blocks) {
    if (!is_guns(block)) {
      g_ptr_array_add(order, block);
    } else if (block->len <= room) {
      room -= block->len;
      g_ptr_array_insert(order, 0, block);
    } else {
      g_ptr_array_add(rear, block);
    }
  }
  g_ptr_array_extend(order, rear, NULL, NULL);
  return order;
}

/* Rows as even as whole blocks allow, the front ones fuller. */
static void share_into_waves(const GPtrArray *blocks, guint count, guint waves)
{
  g_autoptr(GPtrArray) order = order_blocks(blocks, (count + waves - 1) / waves);
  guint wave = 1;
  guint in_row = 0;
  for (guint b = 0; b < order->len; b++) {
    const GPtrArray *block = order->pdata[b];
    /* Each row aims at an even share of what is left for it and those behind. */
    const guint share = (count + waves - wave) / (waves - wave + 1);
    const gboolean full = 2 * in_row + block->len > 2 * share;
    if (in_row > 0 && wave < waves && (full || order->len - b <= waves - wave)) {
      count -= in_row;
      in_row = 0;
      wave++;
    }
    in_row += block->len;
    VD_EACH (VdComponent, component, block)
      component->wave = (int)wave;
  }
}

static int count_rows(VdFormation formation, int blocks)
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
    if (blocks <= VD_MAX_WAVES)
      return VD_MAX_WAVES;
    const int abreast = (blocks + VD_MAX_WAVES - 1) / VD_MAX_WAVES;
    return (blocks + abreast - 1) / abreast;
  }
  case VD_FORMATION_LINE:
  default:
    return 1;
  }
}

void vd_sketch_form(VdUnit *unit, VdFormation formation)
{
  g_autoptr(GPtrArray) blocks = list_blocks(unit);
  share_into_waves(blocks, unit->components->len, (guint)count_rows(formation, (int)blocks->len));
  arrange_rows(unit, formation == VD_FORMATION_ECHELON);
}

void vd_sketch_place_beside(const VdUnit *unit, VdComponent *component)
{
  double right = -G_MAXDOUBLE;
  VD_EACH (const VdComponent, other, unit->components)
    if (other != component && other->wave == component->wave)
      right = MAX(right, vd_component_extent(other).right);
  const gboolean alone = right < -2.0 * VD_SKETCH_EXTENT;
  place_in_band(component,
                alone ? 0 : (int)lround(right) + VD_SKETCH_INTERVAL + component->frontage / 2,
                vd_sketch_has_groups(unit));
}
