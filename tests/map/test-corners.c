#include "support/grounds.h"

/* The count of corners that are kept; or 0, with the refusal holding those words. */
static guint set_corners(const GArray *points, double width, const char *refusal)
{
  g_autoptr(VdGround) ground = vd_ground_new();
  g_autoptr(GError) error = NULL;
  ground->width = vd_map_milli(width);
  g_assert_cmpint(vd_ground_set_corners(ground, points, &error), ==, refusal == NULL);
  if (refusal != NULL && strstr(error->message, refusal) == NULL)
    g_error("The refusal is: %s", error->message);
  return vd_ground_count(ground);
}

static guint outline(const char *text, const char *refusal)
{
  g_autoptr(GArray) points = vd_points_parse(text, NULL);
  return set_corners(points, 0, refusal);
}

static void test_typed(void)
{
  static const char *const SAME[] = {"1.5,2 -3,4", " 1.5, 2\n-3 ,4 ", "1,5;2 -3; 4",
                                     "(1.5, 2) (-3, 4)", "1.5,2\u00a0-3,4"};
  for (guint i = 0; i < G_N_ELEMENTS(SAME); i++) {
    g_autoptr(GArray) points = vd_points_parse(SAME[i], NULL);
    g_assert_nonnull(points);
    g_assert_cmpmem(points->data, points->len * sizeof(VdPoint), ((double[]){1.5, 2, -3, 4}),
                    4 * sizeof(double));
  }
  g_autoptr(GError) error = NULL;
  g_assert_null(vd_points_parse("1,2 3,4,5 6,7", &error));
  g_assert_true(g_str_has_prefix(error->message, "Corner 2: “3,4,5”"));
  g_clear_error(&error);
  g_assert_null(vd_points_parse("1,2 3,4 7200,48", &error));
  g_assert_nonnull(strstr(error->message, "Corner 3: “7200,48” is far off"));
}

static void test_mended_or_refused(void)
{
  g_assert_cmpuint(outline("0,0 10,0 10,0 10,10 0,10 0,0", NULL), ==, 4);
  /* A hand that went past the start, and a spike. */
  g_assert_cmpuint(outline("-1,0 10,0 10,10 0,10 0,-1", NULL), ==, 4);
  g_assert_cmpuint(outline("0,0 10,0 15,0 10,0 10,10 0,10", NULL), ==, 4);
  outline("0,0 10,10 10,0 0,10", "crosses itself at 5, 5");
  outline("0,0 5,5 10,10", "in one line");
  outline("0,0 5,5 0,0", "three corners");
  outline("", "three corners");
}

static void test_limits(void)
{
  g_autoptr(GArray) circle = g_array_new(FALSE, FALSE, sizeof(VdPoint));
  g_autoptr(GArray) scribble = g_array_new(FALSE, FALSE, sizeof(VdPoint));
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  for (int i = 0; i < 2000; i++) {
    const VdPoint points[] = {vd_point_along((VdPoint){30, 24}, i * 0.179, 20),
                              grounds_random_point(random, 0)};
    g_array_append_val(circle, points[0]);
    g_array_append_val(scribble, points[1]);
  }
  g_assert_cmpuint(set_corners(circle, 0, NULL), ==, 2000);
  set_corners(scribble, 0, "crosses itself");
  set_corners(scribble, 1, "crosses itself too often");

  g_autoptr(GArray) simple = vd_points_simplify(circle, 0.1);
  g_assert_cmpuint(simple->len, <, 70);
  g_assert_cmpuint(simple->len, >, 30);
  g_array_append_vals(circle, &(VdPoint){30, 43}, 1);
  set_corners(circle, 0, "no more than 2000 corners");
}

static void test_middle_and_distance(void)
{
  g_autoptr(VdMap) map = grounds_table_new();
  const VdGround *horseshoe =
      grounds_add(map, VD_GROUND_WOODS, 1, 0, "10,10 30,10 30,30 25,30 25,15 15,15 15,30 10,30");
  const VdGround *road = grounds_add(map, VD_GROUND_ROAD, 1, 2, "40,0 40,40");
  g_assert_cmpfloat(vd_ground_distance(horseshoe, &(VdFootprint){vd_ground_middle(horseshoe)}), ==,
                    0);
  g_assert_cmpfloat(vd_point_distance(vd_ground_middle(road), (VdPoint){40, 20}), <, 1e-9);
  const VdFootprint card = {{20, 25}, 0, 6, 4};
  const VdFootprint marker = {{20, 25}, .width = 2, .round = TRUE};
  g_assert_cmpfloat_with_epsilon(vd_ground_distance(horseshoe, &card), 2, 1e-9);
  g_assert_cmpfloat_with_epsilon(vd_ground_distance(road, &marker), 18, 1e-9);
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/corners/typed", test_typed);
  g_test_add_func("/corners/mended-or-refused", test_mended_or_refused);
  g_test_add_func("/corners/limits", test_limits);
  g_test_add_func("/corners/middle-and-distance", test_middle_and_distance);
  return g_test_run();
}
