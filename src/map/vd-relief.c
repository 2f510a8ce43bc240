#include "map/vd-patch.h"

#include <math.h>

VdRelief *vd_relief_new(const VdMap *map, double edge_depth)
{
  VdRelief *relief = g_new(VdRelief, 1);
  *relief = (VdRelief){vd_map_ref(map), vd_map_milli(edge_depth),
                       g_ptr_array_new_with_free_func((GDestroyNotify)vd_patch_free),
                       g_ptr_array_new(), g_ptr_array_new()};
  VD_EACH (const VdGround, ground, map->grounds) {
    VdPatch *patch = vd_patch_new(ground);
    g_ptr_array_add(relief->patches, patch);
    if (ground->kind == VD_GROUND_HILL)
      g_ptr_array_add(relief->hills, patch);
    else if (ground->kind == VD_GROUND_HEDGEROW || vd_ground_kind_conceals(ground->kind))
      g_ptr_array_add(relief->screens, patch);
  }
  return relief;
}

void vd_relief_free(VdRelief *relief)
{
  g_ptr_array_unref(relief->patches);
  g_ptr_array_unref(relief->hills);
  g_ptr_array_unref(relief->screens);
  vd_map_unref(relief->map);
  g_free(relief);
}

const VdMap *vd_relief_map(const VdRelief *relief)
{
  return relief->map;
}

int vd_relief_level(const VdRelief *relief, VdPoint at)
{
  const VdPoint point = vd_patch_point(at);
  int level = 0;
  VD_EACH (const VdPatch, hill, relief->hills)
    if (hill->ground->level > level && vd_patch_contains(hill, point))
      level = hill->ground->level;
  return level;
}

const VdGround *vd_relief_cover(const VdRelief *relief, VdPoint at)
{
  const VdPoint point = vd_patch_point(at);
  VD_EACH (const VdPatch, screen, relief->screens)
    if (vd_ground_kind_conceals(screen->ground->kind) && vd_patch_contains(screen, point))
      return screen->ground;
  return NULL;
}

GPtrArray *vd_relief_grounds_at(const VdRelief *relief, VdPoint at)
{
  GPtrArray *grounds = g_ptr_array_new();
  for (guint i = 0; i < relief->patches->len; i++)
    if (vd_patch_contains(relief->patches->pdata[i], vd_patch_point(at)))
      g_ptr_array_add(grounds, relief->map->grounds->pdata[i]);
  return grounds;
}

GArray *vd_relief_crossings(const VdRelief *relief, VdPoint from, VdPoint to)
{
  const VdPoint a = vd_patch_point(from);
  const VdPoint b = vd_patch_point(to);
  g_autoptr(GArray) spans = g_array_new(FALSE, FALSE, sizeof(VdSpan));
  VD_EACH (const VdPatch, patch, relief->patches)
    vd_patch_cut(patch, a, b, spans);
  g_array_sort(spans, vd_span_compare);
  GArray *crossings = g_array_new(FALSE, FALSE, sizeof(VdCrossing));
  VD_EACH_IN (const VdSpan, span, spans) {
    const VdCrossing crossing = {span->patch->ground, span->start / 1000, span->end / 1000};
    g_array_append_val(crossings, crossing);
  }
  return crossings;
}

double vd_relief_spared(const VdRelief *relief, const VdPatch *screen, gboolean inside)
{
  return inside || screen->ground->kind == VD_GROUND_HEDGEROW ? relief->edge_depth : 0;
}

double vd_span_blocks(const VdSpan *span, int top, const VdEyeLine *line, const double spared[2])
{
  /* A line exactly at the top, or a screen exactly as deep as is spared, does not block. */
  const double hair = 1e-6;
  const double start = MAX(span->start, spared[0] > 0 ? spared[0] + 2 * hair : 0);
  const double end = MIN(span->end, line->length - (spared[1] > 0 ? spared[1] + 2 * hair : 0));
  if (start > end + hair)
    return -1;
  /* In levels, times the line's length. */
  const double rise = line->end_height - line->start_height;
  const double room = (line->start_height - top) * line->length + hair;
  if (room + rise * start < 0)
    return start;
  return room + rise * end < 0 ? room / -rise : -1;
}

/* How far along the line a stretch of a screen blocks it, on the table or on one of the hills. */
static double screen_blocks(const VdSpan *screen, const GArray *hills, const VdEyeLine *line,
                            const double spared[2])
{
  double at = vd_span_blocks(screen, 1, line, spared);
  for (guint i = 0; i < hills->len && at < 0; i++) {
    const VdSpan *hill = &g_array_index(hills, VdSpan, i);
    const VdSpan both = {NULL, MAX(hill->start, screen->start), MIN(hill->end, screen->end)};
    at = vd_span_blocks(&both, hill->patch->ground->level + 1, line, spared);
  }
  return at;
}

static VdSight blocked(const VdPatch *patch, VdPoint a, VdPoint b, double share)
{
  return (VdSight){patch->ground,
                   {(a.x + (b.x - a.x) * share) / 1000, (a.y + (b.y - a.y) * share) / 1000}};
}

VdSight vd_relief_sight(const VdRelief *relief, VdPoint from, VdPoint to)
{
  /* Always from the same end, so that even rounding is the same both ways. */
  const gboolean backwards = to.x < from.x || (to.x == from.x && to.y < from.y);
  const VdPoint a = vd_patch_point(backwards ? to : from);
  const VdPoint b = vd_patch_point(backwards ? from : to);
  const VdEyeLine line = {vd_point_distance(a, b),
                          vd_relief_level(relief, backwards ? to : from) + VD_EYE,
                          vd_relief_level(relief, backwards ? from : to) + VD_EYE};

  g_autoptr(GArray) hills = g_array_sized_new(FALSE, FALSE, sizeof(VdSpan), 16);
  guint next = 0;
  VD_EACH (const VdPatch, hill, relief->hills) {
    for (vd_patch_cut(hill, a, b, hills); next < hills->len; next++) {
      const double at = vd_span_blocks(&g_array_index(hills, VdSpan, next), hill->ground->level,
                                       &line, (const double[]){0, 0});
      if (at >= 0)
        return blocked(hill, a, b, at / line.length);
    }
  }

  g_autoptr(GArray) spans = g_array_sized_new(FALSE, FALSE, sizeof(VdSpan), 16);
  next = 0;
  VD_EACH (const VdPatch, screen, relief->screens) {
    vd_patch_cut(screen, a, b, spans);
    if (next == spans->len)
      continue;
    const double spared[] = {vd_relief_spared(relief, screen, vd_patch_contains(screen, a)),
                             vd_relief_spared(relief, screen, vd_patch_contains(screen, b))};
    for (; next < spans->len; next++) {
      const double at = screen_blocks(&g_array_index(spans, VdSpan, next), hills, &line, spared);
      if (at >= 0)
        return blocked(screen, a, b, at / line.length);
    }
  }
  return (VdSight){NULL};
}
