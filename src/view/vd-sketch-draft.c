#include "view/vd-sketch-draft.h"

#include "base/vd-limits.h"
#include "base/vd-text.h"
#include "map/vd-corners.h"

#include <glib/gi18n.h>
#include <math.h>

VdSketchDraft *vd_sketch_draft_new(const VdUnit *unit)
{
  VdSketchDraft *draft = g_new(VdSketchDraft, 1);
  draft->unit = vd_unit_copy(unit);
  draft->selected = g_array_new(FALSE, TRUE, sizeof(gboolean));
  vd_sketch_draft_select_only(draft, VD_NO_ITEM);
  return draft;
}

VdSketchDraft *vd_sketch_draft_copy(const VdSketchDraft *draft)
{
  VdSketchDraft *copy = vd_sketch_draft_new(draft->unit);
  for (int item = 0; item < vd_sketch_draft_count(draft); item++)
    vd_sketch_draft_select(copy, item, vd_sketch_draft_is_selected(draft, item));
  return copy;
}

void vd_sketch_draft_free(VdSketchDraft *draft)
{
  vd_unit_unref(draft->unit);
  g_array_unref(draft->selected);
  g_free(draft);
}

void vd_sketch_draft_load(VdSketchDraft *draft, const VdUnit *unit)
{
  g_autoptr(VdUnit) before = draft->unit;
  draft->unit = vd_unit_copy(unit);
  if (unit->components->len != before->components->len || unit->marks->len != before->marks->len)
    vd_sketch_draft_select_only(draft, VD_NO_ITEM);
}

int vd_sketch_draft_count(const VdSketchDraft *draft)
{
  return (int)(draft->unit->components->len + draft->unit->marks->len);
}

VdComponent *vd_sketch_draft_component(const VdSketchDraft *draft, int item)
{
  const GPtrArray *components = draft->unit->components;
  return item >= 0 && item < (int)components->len ? components->pdata[item] : NULL;
}

VdMark *vd_sketch_draft_mark(const VdSketchDraft *draft, int item)
{
  const int index = item - (int)draft->unit->components->len;
  return index >= 0 && index < (int)draft->unit->marks->len ? draft->unit->marks->pdata[index]
                                                            : NULL;
}

VdExtent vd_sketch_draft_extent(const VdSketchDraft *draft, int item)
{
  const VdComponent *component = vd_sketch_draft_component(draft, item);
  return component != NULL ? vd_component_extent(component)
                           : vd_mark_extent(vd_sketch_draft_mark(draft, item));
}

gboolean vd_sketch_draft_is_selected(const VdSketchDraft *draft, int item)
{
  return item >= 0 && item < (int)draft->selected->len &&
         g_array_index(draft->selected, gboolean, item);
}

void vd_sketch_draft_select(VdSketchDraft *draft, int item, gboolean selected)
{
  if (item >= 0 && item < (int)draft->selected->len)
    g_array_index(draft->selected, gboolean, item) = selected;
}

void vd_sketch_draft_select_all(VdSketchDraft *draft, gboolean selected)
{
  g_array_set_size(draft->selected, (guint)vd_sketch_draft_count(draft));
  for (int item = 0; item < vd_sketch_draft_count(draft); item++)
    vd_sketch_draft_select(draft, item, selected);
}

void vd_sketch_draft_select_only(VdSketchDraft *draft, int item)
{
  vd_sketch_draft_select_all(draft, FALSE);
  vd_sketch_draft_select(draft, item, TRUE);
}

void vd_sketch_draft_select_groups(VdSketchDraft *draft)
{
  const GPtrArray *components = draft->unit->components;
  for (int item = 0; item < (int)components->len; item++)
    for (int other = 0; other < (int)components->len && vd_sketch_draft_is_selected(draft, item);
         other++)
      if (vd_sketch_share_group(components->pdata[item], components->pdata[other]))
        vd_sketch_draft_select(draft, other, TRUE);
}

void vd_sketch_draft_select_within(VdSketchDraft *draft, VdExtent box)
{
  for (int item = 0; item < vd_sketch_draft_count(draft); item++) {
    const VdComponent *component = vd_sketch_draft_component(draft, item);
    const VdExtent own = component != NULL
                             ? (VdExtent){component->x, component->y, component->x, component->y}
                             : vd_sketch_draft_extent(draft, item);
    if (vd_extent_holds(box, own))
      vd_sketch_draft_select(draft, item, TRUE);
  }
}

int vd_sketch_draft_count_selected(const VdSketchDraft *draft)
{
  int count = 0;
  for (int item = 0; item < vd_sketch_draft_count(draft); item++)
    count += vd_sketch_draft_is_selected(draft, item);
  return count;
}

int vd_sketch_draft_first_selected(const VdSketchDraft *draft)
{
  for (int item = 0; item < vd_sketch_draft_count(draft); item++)
    if (vd_sketch_draft_is_selected(draft, item))
      return item;
  return VD_NO_ITEM;
}

VdExtent vd_sketch_draft_selected_extent(const VdSketchDraft *draft)
{
  const int first = vd_sketch_draft_first_selected(draft);
  if (first == VD_NO_ITEM)
    return (VdExtent){0};
  VdExtent extent = vd_sketch_draft_extent(draft, first);
  for (int item = first + 1; item < vd_sketch_draft_count(draft); item++)
    if (vd_sketch_draft_is_selected(draft, item))
      extent = vd_extent_join(extent, vd_sketch_draft_extent(draft, item));
  return extent;
}

static int to_yards(double value)
{
  return (int)lround(CLAMP(value, -VD_SKETCH_EXTENT, VD_SKETCH_EXTENT));
}

void vd_mark_set_point(VdMark *mark, guint index, VdPoint point)
{
  int *at = &g_array_index(mark->points, int, (gsize)index * 2);
  at[0] = to_yards(point.x);
  at[1] = to_yards(point.y);
}

/* A turn about a point, and then a shift. */
typedef struct {
  VdPoint pivot;
  int degrees;
  VdPoint shift;
} Motion;

static VdPoint carry(const Motion *motion, VdPoint point)
{
  const double angle = motion->degrees * G_PI / 180;
  const double x = point.x - motion->pivot.x;
  const double y = point.y - motion->pivot.y;
  return (VdPoint){motion->pivot.x + motion->shift.x + x * cos(angle) - y * sin(angle),
                   motion->pivot.y + motion->shift.y + x * sin(angle) + y * cos(angle)};
}

static void carry_selection(VdSketchDraft *draft, const Motion *motion)
{
  for (int item = 0; item < vd_sketch_draft_count(draft); item++) {
    if (!vd_sketch_draft_is_selected(draft, item))
      continue;
    VdComponent *component = vd_sketch_draft_component(draft, item);
    if (component == NULL) {
      VdMark *mark = vd_sketch_draft_mark(draft, item);
      for (guint i = 0; i < mark->points->len / 2; i++)
        vd_mark_set_point(mark, i, carry(motion, vd_mark_get_point(mark, i)));
      continue;
    }
    const VdPoint centre = carry(motion, (VdPoint){component->x, component->y});
    component->x = to_yards(centre.x);
    component->y = to_yards(centre.y);
    component->angle = ((component->angle + motion->degrees) % 360 + 360) % 360;
    component->wave = vd_sketch_wave_at(component->y);
  }
}

void vd_sketch_draft_move(VdSketchDraft *draft, int dx, int dy)
{
  carry_selection(draft, &(Motion){.shift = {dx, dy}});
}

void vd_sketch_draft_turn(VdSketchDraft *draft, int degrees)
{
  carry_selection(draft,
                  &(Motion){vd_extent_middle(vd_sketch_draft_selected_extent(draft)), degrees});
}

void vd_sketch_draft_delete(VdSketchDraft *draft)
{
  VdUnit *unit = draft->unit;
  const int components = (int)unit->components->len;
  for (int item = vd_sketch_draft_count(draft) - 1; item >= 0; item--) {
    if (!vd_sketch_draft_is_selected(draft, item))
      continue;
    if (item < components)
      g_ptr_array_remove_index(unit->components, (guint)item);
    else
      g_ptr_array_remove_index(unit->marks, (guint)(item - components));
  }
  /* Otherwise the card's old counts would apply again once the last component is gone. */
  if (components > 0 && unit->components->len == 0)
    unit->subunits = unit->batteries = 0;
  vd_sketch_draft_select_only(draft, VD_NO_ITEM);
}

static char *format_name(VdArm arm, int number)
{
  return arm == VD_ARM_ARTILLERY ? g_strdup_printf(_("Battery %d"), number)
                                 : g_strdup_printf(_("Unit %d"), number);
}

static gboolean has_name(gconstpointer component, gconstpointer name)
{
  return g_strcmp0(((const VdComponent *)component)->name, name) == 0;
}

void vd_sketch_draft_draw_counted(VdSketchDraft *draft)
{
  VdUnit *unit = draft->unit;
  const int count = unit->subunits + unit->batteries;
  if (unit->components->len > 0 || count == 0 || count > VD_MAX_COMPONENTS)
    return;
  vd_unit_draw_counted(unit, 1, 1);
  vd_sketch_arrange(unit);
  vd_sketch_draft_select_only(draft, VD_NO_ITEM);
}

gboolean vd_sketch_draft_add_component(VdSketchDraft *draft, VdArm arm)
{
  VdUnit *unit = draft->unit;
  vd_sketch_draft_draw_counted(draft);
  if (unit->components->len >= VD_MAX_COMPONENTS)
    return FALSE;

  int number =
      arm == VD_ARM_ARTILLERY ? vd_unit_count_batteries(unit) : vd_unit_count_subunits(unit);
  g_autofree char *name = NULL;
  do {
    g_free(name);
    name = format_name(arm, ++number);
  } while (g_ptr_array_find_with_equal_func(unit->components, name, has_name, NULL));

  const VdComponent *neighbour =
      vd_sketch_draft_component(draft, vd_sketch_draft_first_selected(draft));
  const int wave = neighbour != NULL ? neighbour->wave : 1;
  VdComponent *added = vd_sketch_add_component(unit, name, arm, wave);
  vd_text_set(&added->group, neighbour != NULL && neighbour->arm == arm ? neighbour->group : NULL);
  /* Whoever has sized a card's units for their own bases wants the next one the same. */
  for (guint i = 0; i + 1 < unit->components->len; i++) {
    const VdComponent *other = unit->components->pdata[i];
    if (other->arm == arm) {
      added->frontage = other->frontage;
      added->depth = other->depth;
    }
  }
  vd_sketch_place_beside(unit, added);
  vd_sketch_draft_select_only(draft, (int)unit->components->len - 1);
  return TRUE;
}

static void append_point(VdMark *mark, VdPoint point)
{
  const guint index = mark->points->len / 2;
  g_array_set_size(mark->points, mark->points->len + 2);
  vd_mark_set_point(mark, index, point);
}

gboolean vd_sketch_draft_add_mark(VdSketchDraft *draft, VdMarkKind kind, const VdPoint *points,
                                  guint count, double tolerance)
{
  if (draft->unit->marks->len >= VD_MAX_COMPONENTS)
    return FALSE;
  VdMark *mark = vd_mark_new();
  mark->kind = kind;
  mark->points = g_array_new(FALSE, TRUE, sizeof(int));
  append_point(mark, points[0]);
  g_autoptr(GArray) stroke = g_array_new(FALSE, FALSE, sizeof(VdPoint));
  g_autoptr(GArray) kept =
      vd_points_simplify(g_array_append_vals(stroke, points, count), tolerance);
  for (guint i = 1; kind == VD_MARK_LINE && i + 1 < MIN(kept->len, VD_MAX_NUMBERS / 2); i++)
    append_point(mark, g_array_index(kept, VdPoint, i));
  if (kind != VD_MARK_TEXT)
    append_point(mark, points[count - 1]);
  g_ptr_array_add(draft->unit->marks, mark);
  vd_sketch_draft_select_only(draft, vd_sketch_draft_count(draft) - 1);
  return TRUE;
}
