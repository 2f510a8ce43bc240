#include "support/grounds.h"

/* What blocks the line, with the standard edge-depth; it is checked from both ends. */
static const VdGround *blocker(const VdMap *map, double x1, double y1, double x2, double y2)
{
  g_autoptr(VdRelief) relief = vd_relief_new(map, 2);
  const VdSight sight = vd_relief_sight(relief, (VdPoint){x1, y1}, (VdPoint){x2, y2});
  const VdSight back = vd_relief_sight(relief, (VdPoint){x2, y2}, (VdPoint){x1, y1});
  g_assert_true(sight.blocker == back.blocker);
  if (sight.blocker != NULL)
    g_assert_cmpfloat(vd_ground_distance(sight.blocker, &(VdFootprint){sight.at}), <, 0.01);
  return sight.blocker;
}

static gboolean is_marginal(const VdMap *map, double x1, double y1, double x2, double y2)
{
  g_autoptr(VdRelief) relief = vd_relief_new(map, 2);
  return vd_relief_sight_is_marginal(relief, (VdPoint){x1, y1}, (VdPoint){x2, y2}, 0.5);
}

static void test_example(void)
{
  g_autoptr(VdMap) map = grounds_table_new();
  const VdGround *hill = grounds_add(map, VD_GROUND_HILL, 1, 0, "0,0 20,0 20,48 0,48");
  g_assert_null(blocker(map, 16, 10, 30, 10));
  g_assert_true(blocker(map, 16, 10, 22, 10) == hill);
  /* At 24 the line is exactly at the top where the hill ends, and so not below it. */
  g_assert_null(blocker(map, 16, 10, 24, 10));
  g_assert_true(is_marginal(map, 16, 10, 24, 10));
  g_assert_false(is_marginal(map, 16, 10, 30, 10));
  g_assert_false(is_marginal(map, 16, 10, 22, 10));
  g_assert_null(blocker(map, 16, 10, 16, 10));
}

static void test_levels(void)
{
  g_autoptr(VdMap) map = grounds_table_new();
  const VdGround *top = grounds_add(map, VD_GROUND_HILL, 2, 0, "28,20 32,20 32,24 28,24");
  grounds_add(map, VD_GROUND_HILL, 1, 0, "10,10 50,10 50,40 10,40");
  const VdGround *copse = grounds_add(map, VD_GROUND_WOODS, 1, 0, "28,30 32,30 32,34 28,34");
  grounds_add(map, VD_GROUND_TOWN, 1, 0, "52,20 53,20 53,24 52,24");
  g_autoptr(VdRelief) relief = vd_relief_new(map, 2);
  g_assert_cmpint(vd_relief_level(relief, (VdPoint){30, 22}), ==, 2);
  g_assert_cmpint(vd_relief_level(relief, (VdPoint){10, 22}), ==, 1);
  g_assert_cmpint(vd_relief_level(relief, (VdPoint){9.999, 22}), ==, 0);
  g_assert_true(blocker(map, 15, 22, 45, 22) == top);
  g_assert_true(blocker(map, 15, 32, 45, 32) == copse);
  g_assert_null(blocker(map, 15, 27, 45, 27));
  /* From 2.5 down to 0.5 over 40: 2.4 where the top ends, 1.5 at the foot, 1.35 past the town. */
  g_assert_null(blocker(map, 30, 22, 70, 22));
}

static void test_edge_of_woods(void)
{
  g_autoptr(VdMap) map = grounds_table_new();
  const VdGround *wood = grounds_add(map, VD_GROUND_WOODS, 1, 0, "10,10 20,10 20,20 10,20");
  grounds_add(map, VD_GROUND_ORCHARD, 1, 0, "30,10 34,10 34,20 30,20");
  g_assert_null(blocker(map, 18.5, 15, 40, 15));
  g_assert_null(blocker(map, 18, 15, 40, 15));
  g_assert_true(blocker(map, 17.9, 15, 40, 15) == wood);
  g_assert_true(blocker(map, 18.5, 15, 5, 15) == wood);
  /* Each of two pieces in it has its own edge-depth. */
  g_assert_null(blocker(map, 13, 15, 17, 15));
  g_assert_true(blocker(map, 13, 15, 17.1, 15) == wood);
  /* A corner blocks a piece that is close to it, but does not stand in it. */
  g_assert_true(blocker(map, 20.2, 19.5, 10, 29.7) == wood);

  g_autoptr(VdRelief) relief = vd_relief_new(map, 2);
  g_assert_true(vd_relief_cover(relief, (VdPoint){19.7, 15}) == wood);
  g_assert_null(vd_relief_cover(relief, (VdPoint){32, 15}));
  g_assert_true(vd_relief_cover_is_marginal(relief, (VdPoint){19.7, 15}, 0.5));
  g_assert_true(vd_relief_cover_is_marginal(relief, (VdPoint){20.3, 20.3}, 0.5));
  g_assert_false(vd_relief_cover_is_marginal(relief, (VdPoint){19.4, 15}, 0.5));
}

static void test_hedgerow(void)
{
  g_autoptr(VdMap) map = grounds_table_new();
  const VdGround *round_a_field =
      grounds_add(map, VD_GROUND_HEDGEROW, 1, 1, "10,10 30,10 30,30 10,30 10,10");
  g_assert_null(blocker(map, 15, 15, 25, 25));
  g_assert_null(blocker(map, 28.6, 20, 50, 20));
  g_assert_null(blocker(map, 15, 20, 31.4, 20));
  g_assert_true(blocker(map, 28.4, 20, 50, 20) == round_a_field);
  g_assert_true(blocker(map, 9, 20, 50, 20) == round_a_field);
}

static void test_touching(void)
{
  g_autoptr(VdMap) map = grounds_table_new();
  grounds_add(map, VD_GROUND_HILL, 1, 0, "20,10 30,10 30,20 20,20");
  grounds_add(map, VD_GROUND_HILL, 1, 0, "20,20 30,20 30,30 20,30");
  grounds_add(map, VD_GROUND_HILL, 1, 0, "30,30 40,30 40,40 30,40");
  g_assert_nonnull(blocker(map, 5, 20, 50, 20));
  g_assert_nonnull(blocker(map, 15, 45, 45, 15));
  g_assert_nonnull(blocker(map, 5, 10, 50, 10));
  g_assert_null(blocker(map, 5, 9.999, 50, 9.999));
  g_assert_false(is_marginal(map, 5, 20, 50, 20));
  g_assert_true(is_marginal(map, 5, 10, 50, 10));
  g_assert_null(blocker(map, 25, 15, 25, 25));
}

/* Neither lies on a line to any of a ring of places round either piece. */
static void test_narrow_things_are_marginal(void)
{
  g_autoptr(VdMap) gap = grounds_table_new();
  grounds_add(gap, VD_GROUND_WOODS, 1, 0, "30,10 31,10 31,20.02 30,20.02");
  grounds_add(gap, VD_GROUND_WOODS, 1, 0, "30,20.04 31,20.04 31,30 30,30");
  g_assert_nonnull(blocker(gap, 10, 20, 50, 20));
  g_assert_true(is_marginal(gap, 10, 20, 50, 20));
  g_assert_false(is_marginal(gap, 10, 19, 50, 19));

  g_autoptr(VdMap) post = grounds_table_new();
  grounds_add(post, VD_GROUND_TOWN, 1, 0, "30,20.02 31,20.02 31,20.04 30,20.04");
  g_assert_null(blocker(post, 10, 20, 50, 20));
  g_assert_true(is_marginal(post, 10, 20, 50, 20));
}

static void test_crossings(void)
{
  g_autoptr(VdMap) map = grounds_table_new();
  const VdGround *stream = grounds_add(map, VD_GROUND_STREAM, 1, 1, "40,0 40,48");
  const VdGround *horseshoe =
      grounds_add(map, VD_GROUND_ROUGH, 1, 0, "10,10 30,10 30,30 25,30 25,15 15,15 15,30 10,30");
  g_autoptr(VdRelief) relief = vd_relief_new(map, 2);
  g_autoptr(GArray) crossings = vd_relief_crossings(relief, (VdPoint){12, 20}, (VdPoint){50, 20});
  const VdCrossing expected[] = {{horseshoe, 0, 3}, {horseshoe, 13, 18}, {stream, 27.5, 28.5}};
  g_assert_cmpuint(crossings->len, ==, G_N_ELEMENTS(expected));
  for (guint i = 0; i < crossings->len; i++) {
    const VdCrossing *crossing = &g_array_index(crossings, VdCrossing, i);
    g_assert_true(crossing->ground == expected[i].ground);
    g_assert_cmpfloat_with_epsilon(crossing->enter, expected[i].enter, 1e-6);
    g_assert_cmpfloat_with_epsilon(crossing->leave, expected[i].leave, 1e-6);
  }
  g_autoptr(GPtrArray) here = vd_relief_grounds_at(relief, (VdPoint){40.4, 3});
  g_assert_cmpuint(here->len, ==, 1);
  g_assert_true(here->pdata[0] == stream);
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/sight/L4-example", test_example);
  g_test_add_func("/sight/L3-levels", test_levels);
  g_test_add_func("/sight/L5-edge-of-woods", test_edge_of_woods);
  g_test_add_func("/sight/L5-hedgerow", test_hedgerow);
  g_test_add_func("/sight/touching", test_touching);
  g_test_add_func("/sight/L6-narrow-things", test_narrow_things_are_marginal);
  g_test_add_func("/sight/crossings", test_crossings);
  return g_test_run();
}
