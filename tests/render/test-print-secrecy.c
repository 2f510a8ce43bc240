#include "../support/paper.h"
#include "../support/play.h"
#include "access/vd-permissions.h"
#include "papers/vd-printing.h"
#include "photo/vd-tag.h"

static VdHistory *two_armies(void)
{
  VdHistory *history = play_new("secrecy");
  play(history, "side Red --briefing 'Take the mill.'");
  play(history, "side Blue --briefing 'Hold the ford.'");
  play(history, "add Red Pickett --as card --waves 4,3,2 --superior Longstreet --commander George");
  play(history, "add Red Stuart --as card --arm cavalry --waves 3");
  play(history, "add Blue Gibbon --as card --waves 5,4");
  play(history, "add Red Rangers --as marker");
  play(history, "add Blue Raiders --as marker");
  play(history, "add Blue Panzers --as hidden --area Millwood");
  play(history, "dummies Red --as card --count 3 --override");
  play(history, "dummies Red --as marker");
  return history;
}

/* The same one card, real in one game and a dummy in the other. */
static void test_fronts_are_alike(gconstpointer choices)
{
  const char *kind = strstr(choices, "markers") != NULL ? "marker" : "card";
  g_autoptr(VdHistory) real = play_new("one");
  g_autoptr(VdHistory) dummy = play_new("other");
  play(real, "add Red Pickett --as %s --arm cavalry --men 5000 --arrives 3", kind);
  play(dummy, "add Red Decoy --as %s --arm cavalry --dummy", kind);
  g_autoptr(Pdf) one = paper_print(real, choices);
  g_autoptr(Pdf) other = paper_print(dummy, choices);
  g_autoptr(cairo_surface_t) one_image = paper_render(one, 0, 2);
  g_autoptr(cairo_surface_t) other_image = paper_render(other, 0, 2);
  g_assert_cmpfloat(paper_compare(one_image, other_image).width, ==, 0);
  g_autofree char *one_text = paper_text(one, -1);
  g_autofree char *other_text = paper_text(other, -1);
  g_assert_cmpstr(one_text, ==, other_text);
  assert_contains(one_text, " 1 ");
}

static void test_fronts_differ_in_number(void)
{
  g_autoptr(VdHistory) history = play_new("number");
  play(history, "add Red Pickett --as card --waves 4,3");
  play(history, "add Red Decoy --as card --dummy");
  g_autoptr(Pdf) document = paper_print(history, "what=cards layout=fronts");
  g_autoptr(cairo_surface_t) one = paper_render(document, 0, 1);
  g_autoptr(cairo_surface_t) other = paper_render(document, 1, 1);
  g_autoptr(GArray) places = paper_find(document, 1, "2");
  const VdBox number = vd_box_inset(g_array_index(places, VdBox, 0), -2, -2);
  const VdBox change = paper_compare(one, other);
  g_assert_cmpfloat(change.width, >, 0);
  g_assert_true(change.x >= number.x && change.x + change.width <= number.x + number.width);
  g_assert_true(change.y >= number.y && change.y + change.height <= number.y + number.height);
}

static void test_public_faces_hold_no_secret(void)
{
  static const char *const PUBLIC[] = {
      "what=cards layout=fronts", "what=covers", "what=counters", "what=markers",
      "what=reference",           "what=slips"};
  static const char *const SECRETS[] = {"Pickett",  "Longstreet", "Gibbon",   "Rangers", "Panzers",
                                        "Millwood", "Dummy Card", "Poses as", "mill.",   "secrecy"};
  g_autoptr(VdHistory) history = two_armies();
  for (gsize i = 0; i < G_N_ELEMENTS(PUBLIC); i++) {
    g_autoptr(Pdf) document = paper_print(history, PUBLIC[i]);
    g_autofree char *text = paper_text(document, -1);
    g_autofree char *title = poppler_document_get_title(document);
    for (gsize s = 0; s < G_N_ELEMENTS(SECRETS); s++) {
      assert_lacks(text, SECRETS[s]);
      assert_lacks(title, SECRETS[s]);
    }
    /* What a cover or a counter stands for may not have been seen yet. */
    if (strstr(PUBLIC[i], "what=co") != NULL)
      assert_lacks(text, "CAVALRY");
  }
}

/* The mean darkness of each third of the page, from the top. */
static void weigh_ink(Pdf *document, int page, double thirds[3])
{
  g_autoptr(cairo_surface_t) image = paper_render(document, page, 1.5);
  const int width = cairo_image_surface_get_width(image);
  const int height = cairo_image_surface_get_height(image);
  thirds[0] = thirds[1] = thirds[2] = 0;
  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      thirds[y * 3 / height] += paper_darkness(image, x, y) * 3 / width / height;
}

static void test_ink(gconstpointer unit)
{
  g_autoptr(VdHistory) history = play_new("ink");
  play(history, "add Red \"Pickett's Division\" --as card %s", (const char *)unit);
  play(history, "dummies Red --as card --count 1 --override");
  for (int grey = 0; grey <= 1; grey++) {
    g_autoptr(Pdf) document = paper_print(
        history, grey ? "what=cards layout=backs black-and-white=yes" : "what=cards layout=backs");
    g_autofree char *text = paper_text(document, -1);
    assert_contains(text, "Dummy Card");
    double one[3];
    double other[3];
    weigh_ink(document, 0, one);
    weigh_ink(document, 1, other);
    g_test_message("%s: %.2f %.2f %.2f", (const char *)unit, one[0] / other[0], one[1] / other[1],
                   one[2] / other[2]);
    for (int third = 0; third < 3; third++)
      g_assert_cmpfloat_with_epsilon(one[third] / other[third], 1, 0.2);
  }
}

static void test_a_dummy_turned_over(void)
{
  g_autoptr(VdHistory) history = play_new("turned");
  play(history, "add Red Pickett --as card --subunits 17 --batteries 6 --men 5473 "
                "--superior Longstreet --commander George --notes 'Take the ridge.'");
  play(history, "dummies Red --as card --count 1 --override");
  play(history, "deal");
  g_autoptr(Pdf) document = paper_print(history, "what=cards layout=backs");
  const int page = play_piece(history, "Red:Pickett")->number - 1;
  g_autofree char *real = paper_text(document, page);
  g_autofree char *dummy = paper_text(document, 1 - page);
  static const char *const SECRETS[] = {"Pickett",    "17",     "6",    "5473",
                                        "Longstreet", "George", "ridge"};
  for (gsize i = 0; i < G_N_ELEMENTS(SECRETS); i++) {
    assert_contains(real, SECRETS[i]);
    assert_lacks(dummy, SECRETS[i]);
  }
  assert_contains(dummy, "Dummy");
  assert_lacks(real, "Dummy");
}

static void test_a_dummy_has_a_frontage(void)
{
  g_autoptr(VdHistory) history = play_new("frontage");
  play(history, "add Red Pickett --as card --waves 4,3");
  play(history, "add Red Decoy --as card --dummy --frontage 825 --depth 260");
  g_autoptr(Pdf) document = paper_print(history, "what=cards layout=backs");
  g_autofree char *text = paper_text(document, -1);
  assert_contains(text, "825 × 260 yd");
  assert_contains(text, "17 × 6 in");
}

/* The side's colour may be the paper's. */
static void test_a_white_sides_dummy_is_marked(void)
{
  g_autoptr(VdHistory) history = play_new("white");
  play(history, "side Red --colour '#ffffff'");
  play(history, "add Red Decoy --as card --dummy");
  g_autoptr(Pdf) document = paper_print(history, "what=cards layout=backs");
  g_autoptr(GArray) places = paper_find(document, 0, "Dummy");
  const VdBox word = g_array_index(places, VdBox, 0);
  g_assert_cmpfloat(word.height, >, 18);
  g_autoptr(cairo_surface_t) image = paper_render(document, 0, 1);
  int black = 0;
  for (int x = (int)word.x; x < word.x + word.width; x++)
    black += paper_darkness(image, x, (int)(word.y + word.height / 2)) > 0.5;
  g_assert_cmpint(black, >, word.width / 4);
}

/* Paper blurs small print, but a large shape shows through it however pale it is. */
static void test_no_large_shape_tells_a_dummy(gconstpointer name)
{
  g_autoptr(VdHistory) history = play_new("shapes");
  play(history, "add Red '%s' --as card", (const char *)name);
  play(history, "dummies Red --as card --count 1 --override");
  g_autoptr(Pdf) document = paper_print(history, "what=cards layout=backs");
  g_autofree char *text = paper_text(document, -1);
  assert_contains(text, "Dummy");
  g_autoptr(cairo_surface_t) one = paper_render(document, 0, 1);
  g_autoptr(cairo_surface_t) other = paper_render(document, 1, 1);
  /* Only the plate with the name differs. */
  const VdBox change = paper_compare(one, other);
  g_assert_cmpfloat(change.height, <, 90);

  /* And the two names end at about the same place. */
  int ends[2] = {0};
  for (int y = (int)change.y; y < change.y + 12; y++) {
    for (int x = (int)change.x; x < change.x + change.width; x++) {
      ends[0] = paper_darkness(one, x, y) > 0.9 ? MAX(ends[0], x) : ends[0];
      ends[1] = paper_darkness(other, x, y) > 0.9 ? MAX(ends[1], x) : ends[1];
    }
  }
  g_assert_cmpint(ends[0], >, 0);
  g_assert_cmpint(ABS(ends[0] - ends[1]), <, 60);
}

static void test_sides_share_no_sheet(void)
{
  g_autoptr(VdHistory) history = two_armies();
  play(history, "deal");
  g_autoptr(Pdf) cards = paper_print(history, "what=cards size=4x6");
  /* Red's five cards leave half a sheet empty, and Blue's one does not fill it. */
  g_assert_cmpint(poppler_document_get_n_pages(cards), ==, 8);
  for (int page = 0; page < 8; page++) {
    g_autofree char *text = paper_text(cards, page);
    assert_contains(text, page < 6 ? " Red " : " Blue ");
    assert_lacks(text, page < 6 ? "Blue" : "Red");
  }
}

static void test_number_order(void)
{
  g_autoptr(VdHistory) history = two_armies();
  g_autoptr(Pdf) covers = paper_print(history, "what=covers");
  int last = 0;
  for (int page = 0; page < 5; page++) {
    g_autofree char *text = paper_text(covers, page);
    const int number = (int)g_ascii_strtoll(strpbrk(text, "123456789"), NULL, 10);
    g_assert_cmpint(number, >, last);
    last = number;
  }
}

static void test_briefings(void)
{
  g_autoptr(VdHistory) history = two_armies();
  play(history, "set night=yes");
  play(history, "seal");
  g_autoptr(Pdf) document = paper_print(history, "what=briefing");
  g_assert_cmpint(poppler_document_get_n_pages(document), ==, 3);
  g_autofree char *red = paper_text(document, 0);
  g_autofree char *between = paper_text(document, 1);
  g_autofree char *blue = paper_text(document, 2);
  assert_contains(red, "Take the mill.");
  assert_contains(red, "Pickett");
  assert_contains(red, "Dummy");
  assert_contains(red, "night");
  assert_contains(red, history->game->seal);
  assert_lacks(red, "ford");
  assert_lacks(red, "Gibbon");
  assert_lacks(red, "Panzers");
  assert_contains(between, "blank");
  assert_contains(blue, "Millwood");
  assert_lacks(blue, "Pickett");
  assert_lacks(blue, "Dummy");

  g_autoptr(Pdf) one_sided = paper_print(history, "what=briefing one-sided=yes");
  g_assert_cmpint(poppler_document_get_n_pages(one_sided), ==, 2);
}

static GPtrArray *gather_for_blue(const VdHistory *history, VdSelection selection)
{
  return vd_access_admit_sheet(vd_actor_of((VdWho){2}), selection.what, &selection.who, NULL)
             ? vd_printing_gather(history, &selection, NULL)
             : NULL;
}

static void test_actor(void)
{
  g_autoptr(VdHistory) history = two_armies();
  play(history, "map --size 72x48");
  for (VdSheet what = 0; what < VD_N_SHEETS; what++) {
    if (vd_sheet_traits[what].tags && !vd_tags_check_built(NULL))
      continue;
    g_autoptr(GPtrArray) papers = gather_for_blue(history, (VdSelection){what});
    g_assert_true((papers == NULL) ==
                  (what == VD_SHEET_ROSTER || what == VD_SHEET_MAP || what == VD_SHEET_DEBRIEF));
    for (guint i = 0; papers != NULL && i < papers->len; i++) {
      const VdPaper *paper = papers->pdata[i];
      g_assert_true(paper->view == NULL || paper->view->viewer != 0);
    }
    g_assert_null(gather_for_blue(history, (VdSelection){what, {1}}));
  }

  const VdSelection blue = {VD_SHEET_CARDS, {2}};
  g_assert_null(vd_papers_find_pieces(history->game, &blue, "Pickett", NULL));
  g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(int));
  g_array_append_val(ids, play_piece(history, "Red:Pickett")->id);
  g_assert_null(gather_for_blue(history, (VdSelection){VD_SHEET_CARDS, .pieces = ids}));
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_data_func("/print/alike/cards", "what=cards layout=fronts", test_fronts_are_alike);
  g_test_add_data_func("/print/alike/small-cards", "what=cards layout=fronts size=4x6",
                       test_fronts_are_alike);
  g_test_add_data_func("/print/alike/covers", "what=covers", test_fronts_are_alike);
  g_test_add_data_func("/print/alike/counters", "what=counters", test_fronts_are_alike);
  g_test_add_data_func("/print/alike/markers", "what=markers", test_fronts_are_alike);
  g_test_add_func("/print/alike/but-for-the-number", test_fronts_differ_in_number);
  g_test_add_func("/print/public-faces", test_public_faces_hold_no_secret);
  g_test_add_data_func("/print/ink/division", "--waves 6,5,4 --superior Longstreet --commander Lee",
                       test_ink);
  g_test_add_data_func("/print/ink/one-line", "--waves 9", test_ink);
  g_test_add_data_func("/print/ink/brigade", "--waves 2,2", test_ink);
  g_test_add_data_func("/print/ink/no-components", "--subunits 12 --batteries 2", test_ink);
  g_test_add_func("/print/dummy-turned-over", test_a_dummy_turned_over);
  g_test_add_func("/print/white-dummy", test_a_white_sides_dummy_is_marked);
  g_test_add_data_func("/print/show-through/short-name", "Hood", test_no_large_shape_tells_a_dummy);
  g_test_add_data_func("/print/show-through/long-name", "Second Netherlands Division",
                       test_no_large_shape_tells_a_dummy);
  g_test_add_func("/print/sides-share-no-sheet", test_sides_share_no_sheet);
  g_test_add_func("/print/number-order", test_number_order);
  g_test_add_func("/print/briefings", test_briefings);
  g_test_add_func("/print/actor", test_actor);
  g_test_add_func("/print/secrecy/dummy-frontage", test_a_dummy_has_a_frontage);
  return g_test_run();
}
