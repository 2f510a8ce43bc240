#include "../support/paper.h"
#include "../support/play.h"
#include "papers/vd-printing.h"

static VdHistory *two_armies(void)
{
  VdHistory *history = play_new("kit");
  play(history, "player Red Ann");
  play(history, "player Red Bob");
  play(history, "add Red Pickett --as card --waves 4,3,2");
  play(history, "add Red Rangers --as marker");
  play(history, "add Blue Gibbon --as card --waves 5,4");
  return history;
}

static char *read_sheet(Pdf *document, int sheet)
{
  g_autofree char *front = paper_text(document, 2 * sheet);
  g_autofree char *back = paper_text(document, 2 * sheet + 1);
  return g_strconcat(front, back, NULL);
}

/* The pages that the contents give for this row, from 1. */
static void look_up(Pdf *document, const char *row, int *first, int *last)
{
  g_autoptr(GArray) places = paper_find(document, 0, row);
  g_assert_cmpuint(places->len, ==, 1);
  const VdBox place = g_array_index(places, VdBox, 0);
  g_autoptr(PdfPage) page = poppler_document_get_page(document, 0);
  g_autofree char *cell = poppler_page_get_text_for_area(
      page, &(PopplerRectangle){40, place.y + 3, place.x - 5, place.y + place.height - 3});
  char *end = NULL;
  *first = (int)g_ascii_strtoll(cell, &end, 10);
  g_assert_true(g_str_has_prefix(end, "–"));
  *last = (int)g_ascii_strtoll(end + strlen("–"), NULL, 10);
}

static void test_contents(gconstpointer choices)
{
  static const char *const PARTS[][2] = {{"Master Roster", "Gibbon"},
                                         {"Reference Sheet", "Reference"},
                                         {"Message Slips", "Dispatch"},
                                         {"Briefing for Ann", "Briefing for Ann"},
                                         {"Briefing for Bob", "Briefing for Bob"},
                                         {"Cards for Red, with 4 spares", "Pickett"},
                                         {"Cover Sheets for Red, with 4 spares", "ARTILLERY HITS"},
                                         {"Counters for Red, with 4 spares", "904"},
                                         {"Markers for Red", "Markers"},
                                         {"Briefing for Blue", "Gibbon"},
                                         {"Cards for Blue, with 4 spares", "Gibbon"},
                                         {"Cover Sheets for Blue, with 4 spares", "Blue"},
                                         {"Counters for Blue, with 4 spares", "901"}};
  g_autoptr(VdHistory) history = two_armies();
  g_autoptr(Pdf) document = paper_print(history, choices);
  int last = 2;
  for (gsize i = 0; i < G_N_ELEMENTS(PARTS); i++) {
    const int next = last + 1;
    int first = 0;
    look_up(document, PARTS[i][0], &first, &last);
    /* In order, and on whole sheets. */
    g_assert_cmpint(first, ==, next);
    g_assert_cmpint(last % 2, ==, 0);
    g_autofree char *text = read_sheet(document, first / 2);
    assert_contains(text, PARTS[i][1]);
  }
  g_assert_cmpint(poppler_document_get_n_pages(document), ==, last);
  g_autofree char *contents = paper_text(document, 0);
  assert_contains(contents, "Only the umpire");
  assert_contains(contents, "Only Ann");
  assert_lacks(contents, "Pickett");
}

static void test_covers_and_spares(void)
{
  g_autoptr(VdHistory) history = two_armies();
  g_autoptr(Pdf) document = paper_print(history, "what=kit");
  int first = 0;
  int last = 0;
  look_up(document, "Cover Sheets for Blue, with 4 spares", &first, &last);
  g_assert_cmpint(last - first + 1, ==, 10);
  for (int back = first; back < last; back += 2)
    g_assert_cmpfloat(paper_measure_ink(document, back, 0.5, 0).width, ==, 0);

  look_up(document, "Cards for Blue, with 4 spares", &first, &last);
  g_autofree char *spare = read_sheet(document, last / 2 - 1);
  assert_contains(spare, " 904 ");
  assert_lacks(spare, "INFANTRY");
  assert_lacks(spare, "Infantry");
  assert_lacks(spare, "Dummy");
}

static void test_one_sides_kit(void)
{
  g_autoptr(VdHistory) history = two_armies();
  g_autoptr(GPtrArray) papers =
      vd_printing_gather(history, &(VdSelection){VD_SHEET_KIT, {2}}, NULL);
  g_assert_cmpuint(papers->len, ==, 6);
  for (guint i = 0; i < papers->len; i++) {
    const VdPaper *paper = papers->pdata[i];
    g_assert_cmpint(paper->what, !=, VD_SHEET_ROSTER);
    g_assert_true(paper->view == NULL || paper->view->viewer != 0);
  }
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_data_func("/print/kit/duplex", "what=kit", test_contents);
  g_test_add_data_func("/print/kit/small", "what=kit size=4x6 paper=a4", test_contents);
  g_test_add_data_func("/print/kit/folded", "what=kit layout=fold", test_contents);
  g_test_add_func("/print/kit/covers-and-spares", test_covers_and_spares);
  g_test_add_func("/print/kit/one-side", test_one_sides_kit);
  return g_test_run();
}
