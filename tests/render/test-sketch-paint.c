#include "../support/sketches.h"
#include "base/vd-text.h"
#include "render/sketch/vd-sketch-decoy.h"
#include "render/sketch/vd-sketch-paint.h"
#include "render/vd-symbol.h"
#include "view/vd-sketch-draft.h"

#include <cairo-pdf.h>
#include <poppler.h>

/* What a 4 x 6 in card has left for its sketch, lying and standing. */
static const cairo_rectangle_t BOXES[] = {{20, 30, 400, 170}, {20, 30, 256, 250}};
enum { PAGE = 440 };

static void assert_legible_and_apart(const VdUnit *unit, const VdSketchPlan *plan,
                                     cairo_rectangle_t box)
{
  g_autoptr(GArray) all = g_array_copy(plan->labels);
  g_array_append_vals(all, plan->key->data, plan->key->len);
  const VdExtent paper = {box.x, box.y, box.x + box.width, box.y + box.height};
  for (guint i = 0; i < all->len; i++) {
    const VdSketchLabel *label = &g_array_index(all, VdSketchLabel, i);
    if (label->caption == NULL)
      continue;
    const VdExtent inner = vd_extent_grow(label->box, -0.01);
    g_assert_cmpfloat(label->size, >=, 5.5);
    g_assert_true(vd_extent_holds(paper, inner));
    for (guint other = 0; other < i; other++)
      g_assert_false(vd_extent_overlaps(inner, g_array_index(all, VdSketchLabel, other).box));
    for (guint other = 0; other < unit->components->len; other++)
      g_assert_false(vd_sketch_frame_covers(&plan->frame, unit->components->pdata[other], inner));
  }
}

static void test_every_component_is_named_up_to_a_division(void)
{
  for (int count = 1; count <= SKETCH_DIVISION; count++) {
    for (int formation = 0; formation < vd_terms_count(vd_formations); formation++) {
      for (gsize b = 0; b < G_N_ELEMENTS(BOXES); b++) {
        g_autoptr(VdUnit) unit = sketch_division_new(count);
        vd_sketch_form(unit, (VdFormation)formation);
        g_autoptr(VdSketchPlan) plan = vd_sketch_plan_new(unit, BOXES[b]);
        assert_legible_and_apart(unit, plan, BOXES[b]);
        g_assert_true(plan->key->len == 0 || plan->key->len == (guint)count);
        for (int i = 0; i < count; i++)
          g_assert_nonnull(g_array_index(plan->labels, VdSketchLabel, i).caption);
      }
    }
  }
}

static void test_a_turned_symbol_leaves_its_corners_free(void)
{
  const VdSketchFrame frame = {.scale = 1, .stretch = 1, .widening = 1};
  VdComponent component = {.frontage = 150, .depth = 50, .angle = 45};
  g_assert_true(vd_sketch_frame_covers(&frame, &component, (VdExtent){40, 40, 60, 60}));
  g_assert_false(vd_sketch_frame_covers(&frame, &component, (VdExtent){-60, 40, -40, 60}));
  g_assert_false(vd_sketch_frame_covers(&frame, &component, (VdExtent){55, 55, 70, 70}));
  component.angle = 0;
  g_assert_true(vd_sketch_frame_covers(&frame, &component, (VdExtent){74, 24, 90, 90}));
  g_assert_false(vd_sketch_frame_covers(&frame, &component, (VdExtent){76, 24, 90, 90}));
}

static void test_a_division_in_waves_needs_no_key(void)
{
  g_autoptr(VdUnit) unit = sketch_division_new(SKETCH_DIVISION);
  vd_sketch_form(unit, VD_FORMATION_THREE_WAVES);
  g_autoptr(VdSketchPlan) plan = vd_sketch_plan_new(unit, BOXES[0]);
  g_assert_cmpuint(plan->key->len, ==, 0);
}

/* As an order of battle gives it: long names on the guns, and the guns in the first wave. */
static void test_names_keep_to_their_wave(void)
{
  static const int WAVES[] = {1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3};
  static const char *const GUNS[] = {"Battery Jeff Davis (Alabama)",
                                     "Battery King William (Virginia)", "Battery Morris (Virginia)",
                                     "Battery Orange (Virginia)"};
  g_autoptr(VdUnit) unit = sketch_division_new(G_N_ELEMENTS(WAVES));
  for (gsize i = 0; i < G_N_ELEMENTS(WAVES); i++)
    ((VdComponent *)unit->components->pdata[i])->wave = WAVES[i];
  for (gsize i = 0; i < G_N_ELEMENTS(GUNS); i++)
    vd_sketch_add_component(unit, GUNS[i], VD_ARM_ARTILLERY, 1);
  vd_sketch_arrange(unit);

  const cairo_rectangle_t box = {0, 0, 412, 204};
  g_autoptr(VdSketchPlan) plan = vd_sketch_plan_new(unit, box);
  assert_legible_and_apart(unit, plan, box);
  g_assert_cmpuint(plan->key->len, ==, 0);
  for (guint i = 0; i < unit->components->len; i++) {
    const VdComponent *component = unit->components->pdata[i];
    const VdSketchLabel *label = &g_array_index(plan->labels, VdSketchLabel, i);
    const VdPoint foot = {0, component->wave * VD_SKETCH_BAND};
    g_assert_cmpfloat(label->box.top, >=, vd_sketch_frame_symbol(&plan->frame, component).bottom);
    g_assert_cmpfloat(label->box.bottom, <=, vd_sketch_frame_point(&plan->frame, foot).y);
    g_assert_true(!label->upright || component->arm == VD_ARM_ARTILLERY);
  }
}

static void test_short_names_do_not_move_the_waves(void)
{
  const cairo_rectangle_t box = {0, 0, 556, 456};
  g_autoptr(VdUnit) unit = sketch_division_new(SKETCH_DIVISION);
  vd_sketch_form(unit, VD_FORMATION_TWO_LINES);
  g_autoptr(VdSketchPlan) named = vd_sketch_plan_new(unit, box);
  for (guint i = 0; i < unit->components->len; i++)
    vd_text_set(&((VdComponent *)unit->components->pdata[i])->name, "No");
  g_autoptr(VdSketchPlan) veiled = vd_sketch_plan_new(unit, box);
  g_assert_cmpfloat(veiled->frame.stretch, ==, named->frame.stretch);
}

static void test_labels_stay_apart_in_any_muddle(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(1863);
  for (int round = 0; round < 60; round++) {
    g_autoptr(VdUnit) unit = sketch_division_new(g_rand_int_range(random, 1, 40));
    for (guint i = 0; i < unit->components->len; i++) {
      VdComponent *component = unit->components->pdata[i];
      component->x = g_rand_int_range(random, -900, 900);
      component->y = g_rand_int_range(random, -100, 900);
      component->angle = g_rand_int_range(random, 0, 360);
    }
    g_autoptr(VdSketchPlan) plan = vd_sketch_plan_new(unit, BOXES[round % 2]);
    assert_legible_and_apart(unit, plan, BOXES[round % 2]);
  }
}

static VdUnit *new_decoy(const VdUnit *model, guint32 seed)
{
  return vd_sketch_decoy_new(model, NULL, model->arm, seed, BOXES[0]);
}

static void paint(cairo_t *cr, const VdUnit *unit, cairo_rectangle_t box, const GArray *hits)
{
  vd_sketch_paint(cr, unit, box, NULL, hits);
  g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
}

static cairo_status_t append_bytes(void *array, const unsigned char *data, unsigned int length)
{
  g_byte_array_append(array, data, length);
  return CAIRO_STATUS_SUCCESS;
}

static char *read_back(const VdUnit *unit, const GArray *hits)
{
  GByteArray *pdf = g_byte_array_new();
  cairo_surface_t *surface = cairo_pdf_surface_create_for_stream(append_bytes, pdf, PAGE, PAGE);
  cairo_t *cr = cairo_create(surface);
  paint(cr, unit, BOXES[0], hits);
  cairo_destroy(cr);
  cairo_surface_destroy(surface);

  g_autoptr(GBytes) bytes = g_byte_array_free_to_bytes(pdf);
  PopplerDocument *document = poppler_document_new_from_bytes(bytes, NULL, NULL);
  PopplerPage *page = poppler_document_get_page(document, 0);
  char *text = poppler_page_get_text(page);
  g_object_unref(page);
  g_object_unref(document);
  return text;
}

/* The sum of darkness over the page. It fails the test if any lies outside the box. */
static double measure_ink(const VdUnit *unit, cairo_rectangle_t box)
{
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, PAGE, PAGE);
  cairo_t *cr = cairo_create(surface);
  cairo_set_source_rgb(cr, 1, 1, 1);
  cairo_paint(cr);
  paint(cr, unit, box, NULL);
  cairo_destroy(cr);
  cairo_surface_flush(surface);

  const guchar *pixels = cairo_image_surface_get_data(surface);
  const int stride = cairo_image_surface_get_stride(surface);
  double ink = 0;
  for (int y = 0; y < PAGE; y++) {
    for (int x = 0; x < PAGE; x++) {
      const int darkness = 255 - pixels[y * stride + x * 4 + 1];
      if (x < box.x || x >= box.x + box.width || y < box.y || y >= box.y + box.height)
        g_assert_cmpint(darkness, ==, 0);
      ink += darkness;
    }
  }
  cairo_surface_destroy(surface);
  return ink;
}

static void test_hundreds_degrade_gracefully(void)
{
  g_autoptr(VdUnit) unit = sketch_division_new(300);
  vd_sketch_form(unit, VD_FORMATION_THREE_WAVES);
  g_autoptr(VdSketchPlan) plan = vd_sketch_plan_new(unit, BOXES[0]);
  assert_legible_and_apart(unit, plan, BOXES[0]);
  g_assert_cmpuint(plan->key->len, >, 30);

  g_autofree char *rest = g_strdup_printf("and %u more", 300 - (plan->key->len - 1));
  g_autofree char *text = read_back(unit, NULL);
  g_assert_nonnull(strstr(text, rest));
}

static void test_a_thumbnail_shows_symbols_rather_than_half_a_key(void)
{
  g_autoptr(VdUnit) unit = sketch_division_new(SKETCH_DIVISION);
  vd_sketch_form(unit, VD_FORMATION_THREE_WAVES);
  g_autoptr(VdSketchPlan) plan = vd_sketch_plan_new(unit, (cairo_rectangle_t){0, 0, 200, 80});
  g_assert_cmpuint(plan->key->len, ==, 0);
  g_assert_cmpfloat(plan->frame.field.bottom, ==, 80);
}

static void test_any_box_and_any_name_will_do(void)
{
  g_autoptr(VdUnit) unit = sketch_division_new(3);
  g_autofree char *word = g_strnfill(3000, 'W');
  vd_sketch_add_component(unit, word, VD_ARM_VEHICLES, 2);
  vd_sketch_add_component(unit, " ", VD_ARM_CAVALRY, 9);
  vd_sketch_arrange(unit);
  g_assert_cmpfloat(measure_ink(unit, BOXES[0]), >, 0);
  g_assert_cmpfloat(measure_ink(unit, (cairo_rectangle_t){50, 50, 12, 300}), >, 0);
  g_assert_cmpfloat(measure_ink(unit, (cairo_rectangle_t){50, 50, 0, 0}), ==, 0);
}

static void test_names_print_as_typed(void)
{
  static const char *const NAMES[] = {"Horse & Musket", "<b>%s</b>", "Павловский", "Légère"};
  g_autoptr(VdUnit) unit = sketch_division_new(0);
  for (int i = 0; i < (int)G_N_ELEMENTS(NAMES); i++)
    vd_sketch_add_component(unit, NAMES[i], VD_ARM_INFANTRY, i + 1);
  vd_sketch_arrange(unit);
  g_autofree char *text = read_back(unit, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(NAMES); i++)
    g_assert_nonnull(strstr(text, NAMES[i]));
}

static void test_a_blank_sketch_names_nobody_until_it_is_hit(void)
{
  g_autoptr(VdUnit) unit = sketch_division_new(2);
  unit->blank_sketch = TRUE;
  g_autofree char *blank = read_back(unit, NULL);
  g_assert_null(strstr(blank, "Carolina"));

  static const int HITS[] = {17, 58};
  g_autoptr(GArray) hits = g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(int)), HITS, 2);
  g_autofree char *hit = read_back(unit, hits);
  g_assert_nonnull(strstr(hit, "Carolina"));
  g_assert_nonnull(strstr(hit, "17"));
  g_assert_nonnull(strstr(hit, "58"));

  g_autoptr(VdUnit) whole = sketch_division_new(0);
  g_autofree char *as_one = read_back(whole, g_array_set_size(hits, 1));
  g_assert_nonnull(strstr(as_one, "Rodes"));
  g_assert_nonnull(strstr(as_one, "17"));
}

static void test_a_decoy_takes_about_as_much_ink(void)
{
  static const int SIZES[] = {5, 12, 19, SKETCH_DIVISION};
  for (gsize i = 0; i < G_N_ELEMENTS(SIZES); i++) {
    g_autoptr(VdUnit) real = sketch_division_new(SIZES[i]);
    vd_sketch_form(real, SIZES[i] < 10 ? VD_FORMATION_TWO_LINES : VD_FORMATION_THREE_WAVES);
    g_autoptr(VdUnit) dummy = vd_unit_new();
    dummy->real = FALSE;
    dummy->subunits = vd_unit_count_subunits(real);
    dummy->batteries = vd_unit_count_batteries(real);
    g_autoptr(VdUnit) decoy = new_decoy(dummy, i);
    g_assert_cmpfloat_with_epsilon(measure_ink(decoy, BOXES[0]) / measure_ink(real, BOXES[0]), 1,
                                   0.25);
    g_autofree char *text = read_back(decoy, NULL);
    g_assert_nonnull(strstr(text, "Dummy"));
  }
}

static void test_a_blank_decoy_is_as_blank_as_its_model(void)
{
  g_autoptr(VdUnit) real = sketch_division_new(5);
  real->blank_sketch = TRUE;
  g_autoptr(VdUnit) decoy = new_decoy(real, 1);
  g_assert_cmpuint(decoy->components->len, ==, 0);
  g_assert_cmpfloat(measure_ink(decoy, BOXES[0]), ==, measure_ink(real, BOXES[0]));
}

static VdSketchDraft *new_draft_with_note(int count, VdFormation formation, VdPoint at)
{
  g_autoptr(VdUnit) real = sketch_division_new(count);
  vd_sketch_form(real, formation);
  VdSketchDraft *draft = vd_sketch_draft_new(real);
  vd_sketch_draft_add_mark(draft, VD_MARK_TEXT, &at, 1, 0);
  vd_text_set(&vd_sketch_draft_mark(draft, count)->text, "To Oak Hill");
  return draft;
}

static void test_a_decoy_weighs_as_its_model_and_names_nobody(void)
{
  for (int count = 1; count <= SKETCH_DIVISION; count += 5) {
    for (int formation = 0; formation < vd_terms_count(vd_formations); formation++) {
      g_autoptr(VdSketchDraft) draft =
          new_draft_with_note(count, (VdFormation)formation, (VdPoint){0, 190});
      g_autoptr(VdUnit) decoy = new_decoy(draft->unit, count + formation);
      const double ratio = measure_ink(decoy, BOXES[0]) / measure_ink(draft->unit, BOXES[0]);
      g_test_message("%d in layout %d: %.2f", count, formation, ratio);
      g_assert_cmpfloat_with_epsilon(ratio, 1, 0.25);
      g_autofree char *text = read_back(decoy, NULL);
      g_assert_null(strstr(text, "Carolina"));
      g_assert_null(strstr(text, "Oak"));
    }
  }
}

static void test_a_decoy_shows_no_real_arrangement(void)
{
  for (int count = 6; count <= SKETCH_DIVISION; count++) {
    g_autoptr(VdSketchDraft) one =
        new_draft_with_note(count, VD_FORMATION_THREE_WAVES, (VdPoint){0, 190});
    /* On the same ground: the note elsewhere, and all but two of the second wave in the first. */
    g_autoptr(VdSketchDraft) other =
        new_draft_with_note(count, VD_FORMATION_THREE_WAVES, (VdPoint){-60, 390});
    for (int i = 0, kept = 0; i < count; i++) {
      VdComponent *component = other->unit->components->pdata[i];
      if (component->wave == 2 && ++kept > 2)
        vd_sketch_set_wave(component, 1);
    }
    g_autoptr(VdUnit) decoy = new_decoy(one->unit, count);
    g_autoptr(VdUnit) others_decoy = new_decoy(other->unit, count);
    g_assert_true(vd_value_equal(decoy, others_decoy));
    g_assert_cmpuint(decoy->components->len, !=, count);
    g_autoptr(VdUnit) next = new_decoy(one->unit, count + 1);
    g_assert_false(vd_value_equal(decoy, next));
  }
}

static void test_a_decoy_is_like_no_card_by_chance(void)
{
  g_autoptr(GPtrArray) cards = g_ptr_array_new_with_free_func((GDestroyNotify)vd_unit_unref);
  for (int count = 9; count <= 11; count++) {
    VdUnit *card = sketch_division_new(count);
    vd_sketch_form(card, VD_FORMATION_LINE);
    g_ptr_array_add(cards, card);
  }
  for (guint32 seed = 1; seed <= 40; seed++) {
    g_autoptr(VdUnit) decoy =
        vd_sketch_decoy_new(cards->pdata[1], cards, VD_ARM_INFANTRY, seed, BOXES[0]);
    g_assert_true(decoy->components->len < 9 || decoy->components->len > 11);
  }
}

static void test_notes_on_the_flanks_have_room(void)
{
  const cairo_rectangle_t box = {0, 0, 556, 456};
  for (int side = -1; side <= 1; side += 2) {
    g_autoptr(VdSketchDraft) draft =
        new_draft_with_note(5, VD_FORMATION_LINE, (VdPoint){side * 520, 50});
    g_autoptr(VdSketchPlan) plan = vd_sketch_plan_new(draft->unit, box);
    const VdExtent note = g_array_index(plan->notes, VdSketchLabel, 0).box;
    /* The waves are named in the first 12 points. */
    g_assert_cmpfloat(note.left, >, 12);
    g_assert_cmpfloat(note.right, <, box.width - 3);
    for (guint i = 0; i < draft->unit->components->len; i++)
      g_assert_false(vd_sketch_frame_covers(&plan->frame, draft->unit->components->pdata[i], note));
  }
}

static void test_groups_are_named(void)
{
  for (int formation = 0; formation < vd_terms_count(vd_formations); formation++) {
    g_autoptr(VdUnit) unit = sketch_brigades_new();
    vd_sketch_form(unit, (VdFormation)formation);
    const cairo_rectangle_t box = {0, 0, 524, 424};
    g_autoptr(VdSketchPlan) plan = vd_sketch_plan_new(unit, box);
    assert_legible_and_apart(unit, plan, box);
    g_assert_cmpuint(plan->headings->len, ==, 6);
    for (guint h = 0; h < plan->headings->len; h++) {
      const VdSketchHeading *heading = &g_array_index(plan->headings, VdSketchHeading, h);
      g_assert_nonnull(heading->label.caption);
      for (guint i = 0; i < plan->labels->len; i++)
        g_assert_false(
            vd_extent_overlaps(heading->box, g_array_index(plan->labels, VdSketchLabel, i).box));
    }
  }
}

static void test_names_use_the_room(void)
{
  g_autoptr(VdUnit) unit = sketch_brigades_new();
  g_autoptr(VdSketchPlan) plan = vd_sketch_plan_new(unit, (cairo_rectangle_t){0, 0, 524, 424});
  for (guint i = 0; i < plan->labels->len; i++) {
    g_assert_cmpfloat(g_array_index(plan->labels, VdSketchLabel, i).size, >=, 9);
    g_assert_false(g_array_index(plan->labels, VdSketchLabel, i).upright);
  }
}

static void test_a_decoy_has_groups_if_its_model_has(void)
{
  g_autoptr(VdUnit) real = sketch_brigades_new();
  g_autofree char *named = read_back(real, NULL);
  g_assert_nonnull(strstr(named, "Ramseur"));
  for (guint32 seed = 1; seed <= 10; seed++) {
    g_autoptr(VdUnit) decoy = new_decoy(real, seed);
    g_autoptr(VdSketchPlan) plan = vd_sketch_plan_new(decoy, BOXES[0]);
    g_assert_cmpint(ABS((int)plan->headings->len - 6), <=, 2);
    g_assert_cmpfloat_with_epsilon(measure_ink(decoy, BOXES[0]) / measure_ink(real, BOXES[0]), 1,
                                   0.25);
    g_autofree char *text = read_back(decoy, NULL);
    g_assert_null(strstr(text, "Ramseur"));
  }
  g_autoptr(VdUnit) plain = sketch_division_new(12);
  g_autoptr(VdUnit) decoy = new_decoy(plain, 1);
  g_assert_false(vd_sketch_has_groups(decoy));
}

static void test_each_arm_has_its_symbol(void)
{
  /* On the falling diagonal, on the rising one, beside the centre, and on the top of a track. */
  static const int SPOTS[][2] = {{15, 10}, {135, 10}, {75, 36}, {75, 25}};
  static const char *const INKED[VD_N_ARMS] = {"##..", ".#..", "..#.", "...#"};
  for (int arm = 0; arm < VD_N_ARMS; arm++) {
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_A8, 150, 100);
    cairo_t *cr = cairo_create(surface);
    vd_symbol_paint(cr, (VdArm)arm, (cairo_rectangle_t){0, 0, 150, 100});
    cairo_destroy(cr);
    cairo_surface_flush(surface);
    const guchar *pixels = cairo_image_surface_get_data(surface);
    char inked[G_N_ELEMENTS(SPOTS) + 1] = "";
    for (gsize i = 0; i < G_N_ELEMENTS(SPOTS); i++)
      inked[i] =
          pixels[SPOTS[i][1] * cairo_image_surface_get_stride(surface) + SPOTS[i][0]] ? '#' : '.';
    g_assert_cmpstr(inked, ==, INKED[arm]);
    cairo_surface_destroy(surface);
  }
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/sketch-paint/labels/division", test_every_component_is_named_up_to_a_division);
  g_test_add_func("/sketch-paint/labels/no-key", test_a_division_in_waves_needs_no_key);
  g_test_add_func("/sketch-paint/labels/own-wave", test_names_keep_to_their_wave);
  g_test_add_func("/sketch-paint/labels/short", test_short_names_do_not_move_the_waves);
  g_test_add_func("/sketch-paint/labels/muddle", test_labels_stay_apart_in_any_muddle);
  g_test_add_func("/sketch-paint/labels/hundreds", test_hundreds_degrade_gracefully);
  g_test_add_func("/sketch-paint/labels/as-typed", test_names_print_as_typed);
  g_test_add_func("/sketch-paint/turned", test_a_turned_symbol_leaves_its_corners_free);
  g_test_add_func("/sketch-paint/thumbnail", test_a_thumbnail_shows_symbols_rather_than_half_a_key);
  g_test_add_func("/sketch-paint/any-box", test_any_box_and_any_name_will_do);
  g_test_add_func("/sketch-paint/blank-and-hits", test_a_blank_sketch_names_nobody_until_it_is_hit);
  g_test_add_func("/sketch-paint/decoy", test_a_decoy_takes_about_as_much_ink);
  g_test_add_func("/sketch-paint/decoy-model", test_a_decoy_weighs_as_its_model_and_names_nobody);
  g_test_add_func("/sketch-paint/decoy-blank", test_a_blank_decoy_is_as_blank_as_its_model);
  g_test_add_func("/sketch-paint/decoy-arrangement", test_a_decoy_shows_no_real_arrangement);
  g_test_add_func("/sketch-paint/decoy-chance", test_a_decoy_is_like_no_card_by_chance);
  g_test_add_func("/sketch-paint/notes", test_notes_on_the_flanks_have_room);
  g_test_add_func("/sketch-paint/symbols", test_each_arm_has_its_symbol);
  g_test_add_func("/sketch-paint/groups", test_groups_are_named);
  g_test_add_func("/sketch-paint/labels/room", test_names_use_the_room);
  g_test_add_func("/sketch-paint/decoy-groups", test_a_decoy_has_groups_if_its_model_has);
  return g_test_run();
}
