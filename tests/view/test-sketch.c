#include "../support/sketches.h"
#include "base/vd-limits.h"
#include "view/vd-sketch-pick.h"

static VdComponent *at(const VdUnit *unit, int index)
{
  return unit->components->pdata[index];
}

static char *count_by_wave(const VdUnit *unit)
{
  GString *text = g_string_new(NULL);
  for (int wave = 1; wave <= vd_sketch_count_waves(unit); wave++) {
    int count = 0;
    for (int i = 0; i < (int)unit->components->len; i++)
      count += at(unit, i)->wave == wave;
    g_string_append_printf(text, wave > 1 ? ",%d" : "%d", count);
  }
  return g_string_free(text, FALSE);
}

static void test_formations_share_out_waves(void)
{
  static const struct {
    int count;
    VdFormation formation;
    const char *waves;
  } CASES[] = {
      {26, VD_FORMATION_LINE, "26"},           {26, VD_FORMATION_TWO_LINES, "13,13"},
      {26, VD_FORMATION_THREE_WAVES, "9,9,8"}, {26, VD_FORMATION_COLUMN, "3,3,3,3,3,3,3,3,2"},
      {26, VD_FORMATION_ECHELON, "7,7,6,6"},   {4, VD_FORMATION_COLUMN, "1,1,1,1"},
      {10, VD_FORMATION_COLUMN, "2,2,2,2,2"},  {2, VD_FORMATION_THREE_WAVES, "1,1"},
      {0, VD_FORMATION_ECHELON, ""},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
    g_autoptr(VdUnit) unit = sketch_division_new(CASES[i].count);
    vd_sketch_form(unit, CASES[i].formation);
    g_autofree char *waves = count_by_wave(unit);
    g_assert_cmpstr(waves, ==, CASES[i].waves);
  }
}

static void test_formations_keep_units_apart_and_in_their_bands(void)
{
  for (int count = 1; count <= 60; count++) {
    for (int formation = 0; formation < vd_terms_count(vd_formations); formation++) {
      g_autoptr(VdUnit) unit = sketch_division_new(count);
      at(unit, 0)->angle = 45;
      vd_sketch_set_arm(at(unit, count / 2), VD_ARM_CAVALRY);
      vd_sketch_form(unit, (VdFormation)formation);
      for (int i = 0; i < count; i++) {
        g_assert_cmpint(at(unit, i)->wave, ==, vd_sketch_wave_at(at(unit, i)->y));
        g_assert_cmpint(at(unit, i)->angle, ==, 0);
        for (int other = 0; other < i; other++)
          g_assert_false(vd_extent_overlaps(vd_component_extent(at(unit, i)),
                                            vd_component_extent(at(unit, other))));
      }
    }
  }
}

static void test_the_largest_card_can_be_saved(void)
{
  g_autoptr(VdUnit) unit = sketch_division_new(VD_MAX_COMPONENTS);
  for (int i = 0; i < VD_MAX_COMPONENTS; i++)
    at(unit, i)->frontage = at(unit, i)->depth = 9999;
  vd_sketch_form(unit, VD_FORMATION_ECHELON);
  g_assert_true(vd_value_check(unit, NULL));
  g_assert_cmpint(vd_sketch_wave_at(at(unit, 0)->y), ==, 1);
}

static void test_wave_of_a_position(void)
{
  g_assert_cmpint(vd_sketch_wave_at(-300), ==, 1);
  g_assert_cmpint(vd_sketch_wave_at(199), ==, 1);
  g_assert_cmpint(vd_sketch_wave_at(200), ==, 2);
  g_assert_cmpint(vd_sketch_wave_at(1599), ==, 8);
  g_assert_cmpint(vd_sketch_wave_at(VD_SKETCH_EXTENT), ==, 9);
}

static void assert_room(const VdUnit *unit, int frontage, int depth)
{
  int wide = -1;
  int deep = -1;
  vd_sketch_measure(unit, &wide, &deep);
  g_assert_cmpint(wide, ==, frontage);
  g_assert_cmpint(deep, ==, depth);
}

static void test_measure(void)
{
  g_autoptr(VdUnit) none = sketch_division_new(0);
  assert_room(none, 0, 0);

  g_autoptr(VdUnit) one = sketch_division_new(1);
  at(one, 0)->x = 900;
  assert_room(one, 150, 50);
  at(one, 0)->angle = 90;
  assert_room(one, 50, 150);
  at(one, 0)->angle = 225; /* (150 + 50) / sqrt 2 */
  assert_room(one, 141, 141);

  g_autoptr(VdUnit) four = sketch_division_new(4);
  assert_room(four, 4 * 150 + 3 * 25, 50);
  vd_sketch_form(four, VD_FORMATION_TWO_LINES);
  assert_room(four, 2 * 150 + 25, 250);
}

static void test_a_size_of_its_own_survives_a_change_of_arm(void)
{
  g_autoptr(VdUnit) unit = sketch_division_new(2);
  at(unit, 1)->frontage = 90;
  vd_sketch_set_arm(at(unit, 0), VD_ARM_CAVALRY);
  vd_sketch_set_arm(at(unit, 1), VD_ARM_CAVALRY);
  g_assert_cmpint(at(unit, 0)->frontage, ==, 200);
  g_assert_cmpint(at(unit, 1)->frontage, ==, 90);
}

/* Three regiments in line, at x = -175, 0 and 175, and y = 50. */
static VdSketchDraft *three_in_line(void)
{
  g_autoptr(VdUnit) unit = sketch_division_new(3);
  return vd_sketch_draft_new(unit);
}

static void test_wheeling_changes_waves(void)
{
  g_autoptr(VdSketchDraft) draft = three_in_line();
  vd_sketch_draft_select_all(draft, TRUE);
  vd_sketch_draft_turn(draft, 90);
  g_assert_cmpint(at(draft->unit, 2)->x, ==, 0);
  g_assert_cmpint(at(draft->unit, 2)->y, ==, 225);
  g_assert_cmpint(at(draft->unit, 2)->wave, ==, 2);
  g_assert_cmpint(at(draft->unit, 0)->wave, ==, 1);
  vd_sketch_draft_turn(draft, -105);
  g_assert_cmpint(at(draft->unit, 1)->angle, ==, 345);

  vd_sketch_draft_move(draft, 3 * VD_SKETCH_EXTENT, 0);
  g_assert_true(vd_value_check(draft->unit, NULL));
}

static void test_pick_follows_the_turned_shape(void)
{
  g_autoptr(VdSketchDraft) draft = three_in_line();
  g_assert_cmpint(vd_sketch_pick(draft, (VdPoint){70, 50}, 2), ==, 1);
  at(draft->unit, 1)->angle = 45;
  g_assert_cmpint(vd_sketch_pick(draft, (VdPoint){45, 95}, 2), ==, 1);
  g_assert_cmpint(vd_sketch_pick(draft, (VdPoint){-45, 95}, 2), ==, VD_NO_ITEM);
}

static void test_snap(void)
{
  g_autoptr(VdSketchDraft) draft = three_in_line();
  at(draft->unit, 2)->x = 183;
  vd_sketch_draft_select_only(draft, 1);
  const VdPoint lined_up = vd_sketch_snap_shift(draft, 1, (VdPoint){179, 207}, 6);
  g_assert_cmpfloat(lined_up.x, ==, 183);
  g_assert_cmpfloat(lined_up.y, ==, 200);
  g_assert_cmpfloat(vd_sketch_snap_shift(draft, 1, (VdPoint){170, 0}, 6).x, ==, 175);
}

static void test_a_freehand_line_keeps_only_its_bends(void)
{
  g_autoptr(VdSketchDraft) draft = three_in_line();
  VdPoint points[201];
  for (int i = 0; i <= 200; i++)
    points[i] = (VdPoint){MIN(i, 100) * 5, MAX(i - 100, 0) * 5};
  g_assert_true(vd_sketch_draft_add_mark(draft, VD_MARK_LINE, points, G_N_ELEMENTS(points), 1));
  const GArray *kept = vd_sketch_draft_mark(draft, 3)->points;
  static const int BENDS[] = {0, 0, 500, 0, 500, 500};
  g_assert_cmpmem(kept->data, kept->len * sizeof(int), BENDS, sizeof BENDS);
}

static void test_counts_become_components(void)
{
  g_autoptr(VdUnit) unit = sketch_division_new(0);
  unit->subunits = 4;
  unit->batteries = 2;
  g_autoptr(VdSketchDraft) draft = vd_sketch_draft_new(unit);
  g_assert_true(vd_sketch_draft_add_component(draft, VD_ARM_ARTILLERY));
  g_assert_cmpint(vd_unit_count_subunits(draft->unit), ==, 4);
  g_assert_cmpint(vd_unit_count_batteries(draft->unit), ==, 3);
  g_assert_cmpstr(at(draft->unit, 6)->name, ==, "Battery 3");

  vd_sketch_draft_select_only(draft, 4);
  vd_sketch_draft_delete(draft);
  vd_sketch_draft_add_component(draft, VD_ARM_ARTILLERY);
  g_assert_cmpstr(at(draft->unit, 6)->name, ==, "Battery 4");

  vd_sketch_draft_select_all(draft, TRUE);
  vd_sketch_draft_delete(draft);
  g_assert_cmpint(vd_unit_count_subunits(draft->unit), ==, 0);
}

static void test_a_new_unit_is_sized_like_its_fellows(void)
{
  g_autoptr(VdUnit) unit = sketch_division_new(0);
  vd_sketch_add_component(unit, "1st Line", VD_ARM_INFANTRY, 1)->frontage = 90;
  g_autoptr(VdSketchDraft) draft = vd_sketch_draft_new(unit);
  vd_sketch_draft_add_component(draft, VD_ARM_CAVALRY);
  vd_sketch_draft_add_component(draft, VD_ARM_INFANTRY);
  g_assert_cmpint(at(draft->unit, 1)->frontage, ==, 200);
  g_assert_cmpint(at(draft->unit, 2)->frontage, ==, 90);
}

static void test_a_full_card_takes_no_more(void)
{
  g_autoptr(VdUnit) unit = sketch_division_new(VD_MAX_COMPONENTS);
  g_autoptr(VdSketchDraft) draft = vd_sketch_draft_new(unit);
  g_assert_false(vd_sketch_draft_add_component(draft, VD_ARM_INFANTRY));
  g_assert_true(vd_value_equal(draft->unit, unit));
}

static void assert_groups_are_whole(const VdUnit *unit)
{
  const int count = (int)unit->components->len;
  for (int a = 0; a < count; a++) {
    for (int b = 0; b < count; b++) {
      if (!vd_sketch_share_group(at(unit, a), at(unit, b)))
        continue;
      g_assert_cmpint(at(unit, a)->wave, ==, at(unit, b)->wave);
      for (int c = 0; c < count; c++)
        if (at(unit, c)->wave == at(unit, a)->wave && at(unit, c)->x > at(unit, a)->x &&
            at(unit, c)->x < at(unit, b)->x)
          g_assert_cmpstr(at(unit, c)->group, ==, at(unit, a)->group);
    }
  }
}

static void test_no_layout_splits_a_group(void)
{
  g_autoptr(VdUnit) rodes = sketch_brigades_new();
  g_autofree char *waves = count_by_wave(rodes);
  g_assert_cmpstr(waves, ==, "9,8,9");

  g_autoptr(GRand) random = g_rand_new_with_seed(1863);
  for (int round = 0; round < 100; round++) {
    g_autoptr(VdUnit) unit = sketch_division_new(g_rand_int_range(random, 1, 40));
    for (int i = 0; i < (int)unit->components->len; i++)
      if (g_rand_int_range(random, 0, 5) > 0)
        at(unit, i)->group = g_strdup_printf("%d", g_rand_int_range(random, 0, 2 + round / 8));
    vd_sketch_form(unit, (VdFormation)(round % vd_terms_count(vd_formations)));
    assert_groups_are_whole(unit);
    g_autofree char *rows = count_by_wave(unit);
    g_assert_false(rows[0] == '0' || strstr(rows, ",0") != NULL);
  }
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/sketch/formations/waves", test_formations_share_out_waves);
  g_test_add_func("/sketch/formations/apart", test_formations_keep_units_apart_and_in_their_bands);
  g_test_add_func("/sketch/formations/largest", test_the_largest_card_can_be_saved);
  g_test_add_func("/sketch/wave-at", test_wave_of_a_position);
  g_test_add_func("/sketch/measure", test_measure);
  g_test_add_func("/sketch/arm", test_a_size_of_its_own_survives_a_change_of_arm);
  g_test_add_func("/sketch/draft/wheel", test_wheeling_changes_waves);
  g_test_add_func("/sketch/draft/pick", test_pick_follows_the_turned_shape);
  g_test_add_func("/sketch/draft/snap", test_snap);
  g_test_add_func("/sketch/draft/freehand", test_a_freehand_line_keeps_only_its_bends);
  g_test_add_func("/sketch/draft/counts", test_counts_become_components);
  g_test_add_func("/sketch/draft/full", test_a_full_card_takes_no_more);
  g_test_add_func("/sketch/draft/sized-alike", test_a_new_unit_is_sized_like_its_fellows);
  g_test_add_func("/sketch/groups", test_no_layout_splits_a_group);
  return g_test_run();
}
