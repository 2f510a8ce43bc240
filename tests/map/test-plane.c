#include "map/vd-plane.h"

static void assert_gap(VdFootprint a, VdFootprint b, double expected)
{
  g_assert_cmpfloat_with_epsilon(vd_footprint_gap(&a, &b), expected, 1e-9);
  g_assert_cmpfloat_with_epsilon(vd_footprint_gap(&b, &a), expected, 1e-9);
  g_assert_cmpfloat_with_epsilon(vd_footprint_distance(&a, &b), MAX(expected, 0), 1e-9);
}

static void test_nearest_edges(void)
{
  const VdFootprint card = {{10, 10}, 0, 6, 4};
  const VdFootprint marker = {{20, 10}, .width = 2, .round = TRUE};
  assert_gap(marker, (VdFootprint){{23, 14}, .width = 2, .round = TRUE}, 3);
  assert_gap(card, marker, 6);
  assert_gap((VdFootprint){{10, 10}, 90, 6, 4}, marker, 7);
  assert_gap(card, (VdFootprint){{19, 18}, 180, 6, 4}, 5);
  assert_gap(card, (VdFootprint){{10, 20}, 45, 2, 2}, 8 - G_SQRT2);
  assert_gap(card, (VdFootprint){{15, 10}, 0, 6, 4}, -1);
  /* Crossed, with no corner of either inside the other. */
  assert_gap((VdFootprint){{10, 10}, 0, 10, 1}, (VdFootprint){{10, 10}, 90, 10, 1}, -5.5);
}

static void test_facing(void)
{
  VdPoint corners[4];
  const VdFootprint east = {{10, 10}, 90, 6, 4};
  vd_footprint_corners(&east, corners);
  g_assert_cmpfloat(vd_point_distance(corners[0], (VdPoint){12, 13}), <, 1e-9);
  g_assert_cmpfloat(vd_point_distance(corners[1], (VdPoint){12, 7}), <, 1e-9);
  g_assert_cmpfloat_with_epsilon(vd_point_bearing(east.centre, (VdPoint){0, 10}), 270, 1e-9);
  g_assert_true(vd_footprint_contains(&east, (VdPoint){10, 13}));
  g_assert_false(vd_footprint_contains(&east, (VdPoint){13, 10}));
  g_assert_cmpfloat_with_epsilon(
      vd_footprint_distance_to_path(&east, (VdPoint){0, 20}, (VdPoint){30, 20}), 7, 1e-9);
  g_assert_cmpfloat(vd_footprint_distance_to_path(&east, (VdPoint){0, 0}, (VdPoint){30, 30}), ==,
                    0);
}

static void test_marginal_gap(void)
{
  g_assert_false(vd_gap_is_marginal(11.5, 12, 0.5));
  g_assert_true(vd_gap_is_marginal(11.6, 12, 0.5));
  g_assert_true(vd_gap_is_marginal(12.5, 12, 0.5));
  g_assert_false(vd_gap_is_marginal(12.6, 12, 0.5));
  g_assert_false(vd_gap_is_marginal(12, 12, 0));
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/plane/L2-nearest-edges", test_nearest_edges);
  g_test_add_func("/plane/L1-facing", test_facing);
  g_test_add_func("/plane/L6-marginal", test_marginal_gap);
  return g_test_run();
}
