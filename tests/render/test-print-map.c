#include "base/vd-each.h"
#include "papers/vd-map-papers.h"
#include "papers/vd-papers.h"
#include "support/paper.h"
#include "support/play.h"

/* Red has a real marker, a dummy and a hidden element. Only its secrets depend on the twin. */
static VdHistory *battle_new(gboolean twin)
{
  VdHistory *history = play_new("map");
  play(history, "map --size 72x48");
  play(history, "ground \"Mill Wood\" --kind woods --outline \"30,0 40,0 40,48 30,48\"");
  play(history, "add Red Rangers --as marker");
  play(history, "add Red Ghost --dummy --as marker");
  play(history, "add Red Snipers --as hidden");
  play(history, "add Blue Lancers --as marker");
  play(history, "number Red:Rangers %d", twin ? 1 : 2);
  play(history, "number Red:Ghost %d", twin ? 2 : 1);
  play(history, "number Blue:Lancers 1");
  play(history, "position Red:1 --at 10,10");
  play(history, "position Red:2 --at 10,30");
  play(history, "position Red:Snipers --at %s", twin ? "35,20" : "20,40");
  play(history, "position --commander Red --at %s", twin ? "5,5" : "5,40");
  play(history, "position Blue:1 --at 60,24");
  return history;
}

static int find_page(Pdf *document, const char *words)
{
  for (int page = 0; page < poppler_document_get_n_pages(document); page++) {
    g_autofree char *text = paper_text(document, page);
    if (strstr(text, words) != NULL)
      return page;
  }
  g_error("No page has “%s”", words);
}

static gboolean pages_differ(Pdf *const documents[2], const char *words)
{
  g_autoptr(cairo_surface_t) one = paper_render(documents[0], find_page(documents[0], words), 1);
  g_autoptr(cairo_surface_t) other = paper_render(documents[1], find_page(documents[1], words), 1);
  return paper_compare(one, other).width > 0;
}

static void test_twins_get_the_same_briefing(void)
{
  g_autoptr(VdHistory) first = battle_new(FALSE);
  g_autoptr(VdHistory) second = battle_new(TRUE);
  for (int turn = 0; turn <= 1; turn++) {
    g_autoptr(Pdf) one = paper_print(first, "what=briefing");
    g_autoptr(Pdf) other = paper_print(second, "what=briefing");
    g_autofree char *blue = paper_text(one, find_page(one, "Briefing for Blue"));
    assert_contains(blue, "Mill Wood");
    assert_lacks(blue, "Rangers");
    assert_lacks(blue, "Snipers");
    g_assert_false(pages_differ((Pdf *[]){one, other}, "Briefing for Blue"));
    g_assert_true(pages_differ((Pdf *[]){one, other}, "Briefing for Red"));
    play(first, "next");
    play(second, "next");
  }
}

static void test_the_umpires_map(void)
{
  g_autoptr(VdHistory) history = battle_new(FALSE);
  play(history, "position Red:Snipers --at 34.221,7.189");
  g_autoptr(Pdf) document = paper_print(history, "what=map black-and-white=yes");
  g_autofree char *text = paper_text(document, -1);
  static const char *const WORDS[] = {"Mill Wood", "Red: Snipers", "Lancers", "Dummy", "Woods",
                                      "10 in",     "500 yd",       "34.2 in", "7.2 in"};
  for (gsize i = 0; i < G_N_ELEMENTS(WORDS); i++)
    assert_contains(text, WORDS[i]);
  assert_lacks(text, "Orchard");

  g_autoptr(VdHistory) paper_only = play_new("none");
  g_autoptr(GError) error = NULL;
  g_assert_null(
      vd_papers_gather(paper_only, paper_only->game, &(VdSelection){VD_SHEET_MAP}, &error));
  assert_contains(error->message, "no map");
}

static guint count_maps_in_kit(const VdHistory *history, int side)
{
  const VdSelection selection = {VD_SHEET_KIT, {side}};
  g_autoptr(GPtrArray) kit = vd_kit_gather(history, history->game, &selection, NULL);
  guint count = 0;
  VD_EACH (const VdPaper, paper, kit)
    count += paper->what == VD_SHEET_MAP;
  return count;
}

static void test_only_the_umpires_kit_has_it(void)
{
  g_autoptr(VdHistory) history = battle_new(FALSE);
  g_assert_cmpuint(count_maps_in_kit(history, 0), ==, 1);
  g_assert_cmpuint(count_maps_in_kit(history, 2), ==, 0);
}

static const VdMapView *map_in(const GPtrArray *panels, guint index)
{
  return ((const VdMapPanel *)panels->pdata[index])->map;
}

static guint count_dummies(const VdMapView *view)
{
  guint count = 0;
  VD_EACH (const VdMapPiece, piece, view->pieces)
    count += piece->dummy;
  return count;
}

static void test_the_replay(void)
{
  g_autoptr(VdHistory) history = battle_new(FALSE);
  play(history, "position --commander Blue --at 70,46");
  play(history, "next");
  play(history, "position Red:1 --at 20,10");
  play(history, "courier --from Red --to Blue --text Truce");
  for (int turn = 2; turn <= 6; turn++)
    play(history, "next");

  g_autoptr(VdDebrief) debrief = vd_debrief_new(history);
  g_autoptr(GPtrArray) panels = vd_replay_list_panels(debrief, 1, 0);
  g_assert_cmpuint(panels->len, ==, 3);
  g_assert_cmpuint(map_in(panels, 0)->pieces->len, ==, 4);
  g_assert_cmpuint(map_in(panels, 0)->rides->len, ==, 1);
  g_assert_cmpuint(count_dummies(map_in(panels, 0)), ==, 1);
  /* Blue saw two markers that might be anything, and no snipers. */
  g_assert_cmpuint(map_in(panels, 2)->pieces->len, ==, 3);
  g_assert_cmpuint(count_dummies(map_in(panels, 2)), ==, 0);

  g_autoptr(Pdf) document = paper_print(history, "what=debrief");
  g_assert_cmpint(find_page(document, "Deployment, 08:00: the truth"), ==, 0);
  g_assert_cmpint(find_page(document, "What Blue believed"), <=, find_page(document, "Subject"));
  g_autofree char *text = paper_text(document, -1);
  assert_contains(text, "Turn 1, 08:00: the truth");
  assert_contains(text, "Courier’s ride");
  /* Nothing has moved since the courier came in. */
  assert_lacks(text, "Turn 5, 09:00: the truth");
}

static void test_a_cross_marks_the_end(void)
{
  g_autoptr(VdHistory) history = battle_new(FALSE);
  play(history, "next");
  play(history, "position Red:Ghost --at 55,24");
  play(history, "sweep");
  const VdPiece *ghost = play_piece(history, "Red:1");
  g_assert_cmpint(ghost->state, ==, VD_STATE_REMOVED);
  g_autoptr(VdDebrief) debrief = vd_debrief_new(history);
  g_autoptr(GPtrArray) panels = vd_replay_list_panels(debrief, 1, 0);
  const VdMapPiece *was = ((const VdMapPanel *)panels->pdata[0])->before->pieces->pdata[0];
  g_assert_cmpint(was->id, ==, ghost->id);
  g_assert_cmpint(was->pose->x, ==, 55000);
}

static void test_the_sides_maps_can_be_read(void)
{
  g_autoptr(VdHistory) history = battle_new(FALSE);
  play(history, "next");
  play(history, "position Red:Snipers --at 22,40");
  g_autoptr(Pdf) document = paper_print(history, "what=debrief");
  PopplerPage *page = poppler_document_get_page(document, find_page(document, "What Red believed"));
  GList *runs = poppler_page_get_text_attributes(page);
  g_assert_nonnull(runs);
  /* The smallest is that of the border's numbers. */
  for (const GList *run = runs; run != NULL; run = run->next)
    g_assert_cmpfloat(((const PopplerTextAttributes *)run->data)->font_size, >=, 5.3);
  poppler_page_free_text_attributes(runs);
  g_object_unref(page);
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/print-map/twins", test_twins_get_the_same_briefing);
  g_test_add_func("/print-map/umpire", test_the_umpires_map);
  g_test_add_func("/print-map/kit", test_only_the_umpires_kit_has_it);
  g_test_add_func("/print-map/replay", test_the_replay);
  g_test_add_func("/print-map/cross", test_a_cross_marks_the_end);
  g_test_add_func("/print-map/legible", test_the_sides_maps_can_be_read);
  return g_test_run();
}
