#include "../support/paper.h"
#include "../support/play.h"

#include <math.h>

/* Everything here is measured on the PDF, as with a ruler, and the sheet is turned over by hand. */

static const double FINE = 4; /* Pixels to a point. */
static const double TOLERANCE = 0.2 * VD_MM;
static const char *const NAMES[] = {"Alpha", "Bravo", "Charlie"};
static const char *const NUMBERS[] = {"101", "102", "103"};

static VdHistory *three_cards(void)
{
  VdHistory *history = play_new("geometry");
  for (int i = 0; i < 3; i++) {
    play(history, "add Red %s --as card --waves 2,1", NAMES[i]);
    play(history, "number Red:%s %s", NAMES[i], NUMBERS[i]);
  }
  return history;
}

static double darkness(cairo_surface_t *image, gboolean down, int across, int along)
{
  return down ? paper_darkness(image, across, along) : paper_darkness(image, along, across);
}

/* The middles of the lines that the outermost column (or row) of ink crosses. */
static GArray *find_marks(cairo_surface_t *image, gboolean down)
{
  const int length =
      down ? cairo_image_surface_get_height(image) : cairo_image_surface_get_width(image);
  GArray *marks = g_array_new(FALSE, FALSE, sizeof(double));
  for (int across = 0; marks->len < 2; across += 4) {
    g_assert_cmpint(across, <, 500 * FINE);
    g_array_set_size(marks, 0);
    double weight = 0;
    double moment = 0;
    for (int along = 0; along < length; along++) {
      const double ink = darkness(image, down, across, along);
      weight += ink;
      moment += ink * (along + 0.5) / FINE;
      if (ink == 0 && weight > 0) {
        const double middle = moment / weight;
        g_array_append_val(marks, middle);
        weight = moment = 0;
      }
    }
  }
  return marks;
}

/* What the cut marks enclose, top to bottom. */
static GArray *measure_cuts(Pdf *document, int page, gboolean whole_width)
{
  g_autoptr(cairo_surface_t) image = paper_render(document, page, FINE);
  g_autoptr(GArray) rows = find_marks(image, TRUE);
  g_autoptr(GArray) columns = whole_width ? NULL : find_marks(image, FALSE);
  const double left = whole_width ? 0 : g_array_index(columns, double, 0);
  const double right =
      whole_width ? paper_size(document, page).width : g_array_index(columns, double, 1);
  GArray *cuts = g_array_new(FALSE, FALSE, sizeof(VdBox));
  /* Three rows are a card's two ends and its fold. */
  const guint step = rows->len == 3 ? 2 : 1;
  for (guint i = 0; i + step < rows->len; i += 2) {
    const double top = g_array_index(rows, double, i);
    const VdBox cut = {left, top, right - left, g_array_index(rows, double, i + step) - top};
    g_array_append_val(cuts, cut);
  }
  return cuts;
}

static void assert_same_box(VdBox box, VdBox wanted)
{
  g_assert_cmpfloat_with_epsilon(box.x, wanted.x, TOLERANCE);
  g_assert_cmpfloat_with_epsilon(box.y, wanted.y, TOLERANCE);
  g_assert_cmpfloat_with_epsilon(box.width, wanted.width, TOLERANCE);
  g_assert_cmpfloat_with_epsilon(box.height, wanted.height, TOLERANCE);
}

static gboolean holds_middle(VdBox outer, VdBox inner)
{
  const VdBox middle = vd_box_centre(inner, 0, 0);
  return middle.x > outer.x && middle.x < outer.x + outer.width && middle.y > outer.y &&
         middle.y < outer.y + outer.height;
}

static gboolean stands_in(Pdf *document, int page, const char *word, VdBox box)
{
  g_autoptr(GArray) places = paper_find(document, page, word);
  for (guint i = 0; i < places->len; i++)
    if (holds_middle(box, g_array_index(places, VdBox, i)))
      return TRUE;
  return FALSE;
}

static VdBox turn_over(VdBox box, VdBox page, gboolean on_short_edge)
{
  if (on_short_edge)
    box.y = page.height - box.y - box.height;
  else
    box.x = page.width - box.x - box.width;
  return box;
}

static VdBox top_strip(VdBox card)
{
  return vd_box_take_top(&card, card.height / 8);
}

typedef struct {
  const char *paper;
  const char *size;
  const char *layout;
  VdBox page;
  VdBox card;
} Case;

static VdBox find_card(Pdf *document, int page, const Case *test, guint slot, guint count)
{
  if (test->card.height == test->page.height)
    return test->page;
  g_autoptr(GArray) cuts = measure_cuts(document, page, test->card.width == test->page.width);
  g_assert_cmpuint(cuts->len, ==, count);
  return g_array_index(cuts, VdBox, slot);
}

static Pdf *print_case(const VdHistory *history, const Case *test, const char *layout)
{
  g_autofree char *choices =
      g_strdup_printf("what=cards paper=%s size=%s layout=%s", test->paper, test->size, layout);
  Pdf *document = paper_print(history, choices);
  for (int page = 0; page < poppler_document_get_n_pages(document); page++)
    assert_same_box(paper_size(document, page), test->page);
  return document;
}

static void test_two_sides(gconstpointer data)
{
  const Case *test = data;
  g_autoptr(VdHistory) history = three_cards();
  const gboolean apart = g_str_equal(test->layout, "backs");
  const gboolean tumbles = g_str_equal(test->layout, "duplex-short");
  g_autoptr(Pdf) backs = print_case(history, test, test->layout);
  g_autoptr(Pdf) fronts = apart ? print_case(history, test, "fronts") : g_object_ref(backs);
  const int on_a_sheet = g_str_equal(test->size, "4x6") ? 2 : 1;
  const int sheets = on_a_sheet == 2 ? 2 : 3;
  g_assert_cmpint(poppler_document_get_n_pages(backs), ==, apart ? sheets : sheets + sheets);

  for (int i = 0; i < 3; i++) {
    const int sheet = i / on_a_sheet;
    const int front_page = apart ? sheet : 2 * sheet;
    const int back_page = apart ? sheet : 2 * sheet + 1;
    const guint count = MIN(on_a_sheet, 3 - sheet * on_a_sheet);
    const guint slot = i % on_a_sheet;
    const VdBox front = find_card(fronts, front_page, test, slot, count);
    assert_same_box(front, (VdBox){front.x, front.y, test->card.width, test->card.height});
    g_assert_true(stands_in(fronts, front_page, NUMBERS[i], front));
    g_assert_true(stands_in(fronts, front_page, "EDGE", top_strip(front)));

    const VdBox behind = turn_over(front, test->page, tumbles);
    assert_same_box(find_card(backs, back_page, test, tumbles ? count - 1 - slot : slot, count),
                    behind);
    g_assert_true(stands_in(backs, back_page, NAMES[i], behind));
    g_assert_true(
        stands_in(backs, back_page, "edge", turn_over(top_strip(front), test->page, tumbles)));
  }
}

static void test_fold(gconstpointer data)
{
  const Case *test = data;
  g_autoptr(VdHistory) history = three_cards();
  g_autoptr(Pdf) document = print_case(history, test, "fold");
  g_assert_cmpint(poppler_document_get_n_pages(document), ==, 3);
  for (int i = 0; i < 3; i++) {
    VdBox back = find_card(document, i, test, 0, 1);
    assert_same_box(back, (VdBox){back.x, back.y, test->card.width, 2 * test->card.height});
    const VdBox front = vd_box_take_bottom(&back, test->card.height);
    g_assert_true(stands_in(document, i, NUMBERS[i], front));
    g_assert_true(stands_in(document, i, "EDGE", top_strip(front)));
    g_assert_true(stands_in(document, i, NAMES[i], back));
    g_assert_true(stands_in(document, i, "edge", vd_box_take_bottom(&back, back.height / 8)));
  }
}

static void test_offset(void)
{
  g_autoptr(VdHistory) history = three_cards();
  g_autoptr(Pdf) document = paper_print(history, "what=cards size=4x6 offset-x=-1,5 offset-y=2mm");
  g_autoptr(GArray) fronts = measure_cuts(document, 0, FALSE);
  g_autoptr(GArray) backs = measure_cuts(document, 1, FALSE);
  VdBox wanted = turn_over(g_array_index(fronts, VdBox, 0), paper_size(document, 0), FALSE);
  wanted.x -= 1.5 * VD_MM;
  wanted.y += 2 * VD_MM;
  assert_same_box(g_array_index(backs, VdBox, 0), wanted);
}

/* Above the margin's line of text. */
static VdBox measure_ink(Pdf *document, int page)
{
  return paper_measure_ink(document, page, FINE, 47);
}

static void test_bases(void)
{
  static const struct {
    const char *choices;
    double width;
    double depth;
  } BASES[] = {{"what=markers base=1in", 25.4, 25.4},
               {"what=markers base=40x20 shape=rectangle", 40, 20},
               {"what=markers base=12cm paper=a4", 120, 120}};
  g_autoptr(VdHistory) history = play_new("bases");
  play(history, "add Red Rangers --as marker");
  for (gsize i = 0; i < G_N_ELEMENTS(BASES); i++) {
    g_autoptr(Pdf) document = paper_print(history, BASES[i].choices);
    g_assert_cmpint(poppler_document_get_n_pages(document), ==, 1);
    /* To the middle of the line that is cut along. */
    const VdBox cut = vd_box_inset(measure_ink(document, 0), 0.15, 0.15);
    assert_same_box(cut, (VdBox){cut.x, cut.y, BASES[i].width * VD_MM, BASES[i].depth * VD_MM});
  }
}

static void test_set_of_40(gconstpointer data)
{
  const char *layout = data;
  g_autoptr(VdHistory) history = play_new("forty");
  play(history, "set numbering=set-of-40");
  play(history, "add Red Rangers --as marker");
  play(history, "dummies Red --as marker");
  g_autofree char *choices = g_strdup_printf("what=markers layout=%s", layout);
  g_autoptr(Pdf) document = paper_print(history, choices);
  g_assert_cmpint(poppler_document_get_n_pages(document), ==, 2);
  const VdBox tops = measure_ink(document, 0);
  assert_same_box(measure_ink(document, 1),
                  turn_over(tops, paper_size(document, 0), g_str_equal(layout, "duplex-short")));

  play(history, "deal");
  for (guint i = 0; i < history->game->pieces->len; i++) {
    const VdPiece *piece = history->game->pieces->pdata[i];
    g_autofree char *number = g_strdup_printf("%d", piece->number);
    g_assert_false(stands_in(document, 0, number, tops));
    g_assert_true(stands_in(document, 1, number, paper_size(document, 1)));
  }
}

static void test_ruler(void)
{
  g_autoptr(VdHistory) history = play_new("ruler");
  g_autoptr(Pdf) document = paper_print(history, "what=test-page paper=a4");
  g_assert_cmpint(poppler_document_get_n_pages(document), ==, 2);
  g_autoptr(GArray) ten = paper_find(document, 0, "10");
  g_autoptr(GArray) fifteen = paper_find(document, 0, "15");
  g_assert_cmpfloat_with_epsilon(
      g_array_index(fifteen, VdBox, 0).x - g_array_index(ten, VdBox, 0).x, 50 * VD_MM, TOLERANCE);

  /* The scale's +5 is five millimetres right of where the cross shows through. */
  g_autoptr(GArray) plus = paper_find(document, 1, "+5");
  g_assert_cmpfloat_with_epsilon(vd_box_centre(g_array_index(plus, VdBox, 0), 0, 0).x, 110 * VD_MM,
                                 TOLERANCE);
}

int main(int argc, char **argv)
{
  static const char *const LAYOUTS[] = {"duplex-long", "duplex-short", "backs", "fold"};
  const VdBox letter = {0, 0, 612, 792};
  const VdBox a4 = {0, 0, 210 * VD_MM, 297 * VD_MM};
  const Case sizes[] = {{"letter", "full", NULL, letter, letter},
                        {"a4", "full", NULL, a4, {0, 0, a4.width, a4.height - 72}},
                        {"letter", "4x6", NULL, letter, {0, 0, 432, 288}},
                        {"a4", "4x6", NULL, a4, {0, 0, 432, 288}}};
  Case cases[G_N_ELEMENTS(sizes)][G_N_ELEMENTS(LAYOUTS)];

  g_test_init(&argc, &argv, NULL);
  for (gsize s = 0; s < G_N_ELEMENTS(sizes); s++) {
    for (gsize l = 0; l < G_N_ELEMENTS(LAYOUTS); l++) {
      Case *test = &cases[s][l];
      const gboolean folded = g_str_equal(LAYOUTS[l], "fold");
      *test = sizes[s];
      test->layout = LAYOUTS[l];
      /* As wide as the paper allows, less half an inch at each edge. */
      if (folded && g_str_equal(test->size, "full"))
        test->card = (VdBox){0, 0, test->page.width - 72, (test->page.width - 72) * 2 / 3};
      g_autofree char *name =
          g_strdup_printf("/print/cards/%s/%s/%s", test->paper, test->size, test->layout);
      g_test_add_data_func(name, test, folded ? test_fold : test_two_sides);
    }
  }
  g_test_add_func("/print/cards/offset", test_offset);
  g_test_add_func("/print/markers/bases", test_bases);
  g_test_add_data_func("/print/markers/set-of-40/long", "duplex-long", test_set_of_40);
  g_test_add_data_func("/print/markers/set-of-40/short", "duplex-short", test_set_of_40);
  g_test_add_func("/print/test-page/ruler", test_ruler);
  return g_test_run();
}
