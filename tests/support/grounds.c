#include "grounds.h"

#include <math.h>

VdMap *grounds_table_new(void)
{
  VdMap *map = vd_map_new();
  map->width = 72 * 1000;
  map->depth = 48 * 1000;
  return map;
}

static const VdGround *add(VdMap *map, VdGroundKind kind, int level, double width,
                           const GArray *points)
{
  g_autoptr(VdGround) ground = vd_ground_new();
  ground->id = (int)map->grounds->len + 1;
  ground->kind = kind;
  ground->level = level;
  ground->width = vd_map_milli(width);
  if (!vd_ground_set_corners(ground, points, NULL))
    return NULL;
  g_ptr_array_add(map->grounds, g_steal_pointer(&ground));
  return map->grounds->pdata[map->grounds->len - 1];
}

const VdGround *grounds_add(VdMap *map, VdGroundKind kind, int level, double width,
                            const char *corners)
{
  g_autoptr(GArray) points = vd_points_parse(corners, NULL);
  const VdGround *ground = add(map, kind, level, width, points);
  g_assert_nonnull(ground);
  return ground;
}

static VdPoint on_grid(VdPoint point, double grid)
{
  const double step = MAX(grid, 0.001);
  return (VdPoint){round(point.x / step) * step, round(point.y / step) * step};
}

void grounds_add_random(VdMap *map, GRand *random, VdPoint centre, double radius, int corners,
                        double grid)
{
  static const VdGroundKind KINDS[] = {VD_GROUND_HILL,  VD_GROUND_HILL, VD_GROUND_HILL,
                                       VD_GROUND_WOODS, VD_GROUND_TOWN, VD_GROUND_HEDGEROW};
  const VdGroundKind kind = KINDS[g_rand_int_range(random, 0, G_N_ELEMENTS(KINDS))];
  for (const VdGround *added = NULL; added == NULL;) {
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(VdPoint));
    for (int i = 0; i < corners; i++) {
      const double out = radius * g_rand_double_range(random, 0.4, 1);
      const VdPoint corner = on_grid(vd_point_along(centre, 360.0 * i / corners, out), grid);
      g_array_append_val(points, corner);
    }
    added = add(map, kind, g_rand_int_range(random, 1, 4), 0, points);
  }
}

VdPoint grounds_random_point(GRand *random, double grid)
{
  const double x = g_rand_double_range(random, 0, 72);
  return on_grid((VdPoint){x, g_rand_double_range(random, 0, 48)}, grid);
}
