#include "gui/table/vd-piece-row.h"
#include "gui/table/vd-table-page.h"
#include "player/vd-sketch-view.h"
#include "support/gui.h"
#include "support/play.h"
#include "table-fixture.h"

/* What the Table page shows without being asked: the pieces, the pictures, and who is to be told.
 */

static void set_up(Table *table, gconstpointer data)
{
  table->open_game = gui_open_game_new("glance");
  gui_play(table->open_game, "player Red Lee");
  gui_play(table->open_game, "add Red Pickett --as card --waves 4,3,2");
  gui_play(table->open_game, "add Red Latecomer --as card --arrives 3");
  gui_play(table->open_game, "add Blue Gibbon --as card --waves 3");
  table->page = vd_table_page_new(table->open_game);
  table->window = gui_show(table->page);
}

/* How many widgets of that type lie wholly within the area. */
static guint count_within(GtkWidget *area, GType type)
{
  g_autoptr(GPtrArray) widgets = gui_list(area);
  guint count = 0;
  for (guint i = 0; i < widgets->len; i++) {
    graphene_rect_t box;
    count += G_TYPE_CHECK_INSTANCE_TYPE(widgets->pdata[i], type) &&
             gtk_widget_get_mapped(widgets->pdata[i]) &&
             gtk_widget_compute_bounds(widgets->pdata[i], area, &box) && box.origin.y >= 0 &&
             box.origin.y + box.size.height <= (float)gtk_widget_get_height(area) &&
             box.origin.x + box.size.width <= (float)gtk_widget_get_width(area);
  }
  return count;
}

static void test_forty_a_side(Table *table, gconstpointer data)
{
  gtk_widget_set_visible(table->page, FALSE);
  for (int i = 2; i < 40; i++)
    gui_play(table->open_game, "add Red 'Column %d' --as card", i);
  for (int i = 1; i < 40; i++)
    gui_play(table->open_game, "add Blue 'Line %d' --as card", i);
  gtk_widget_set_visible(table->page, TRUE);
  enter(table, "next");
  /* What a screen of 768 leaves, less the header bar and the desktop's panel. */
  enum { HEIGHT = 768 - 46 - 32 };
  gtk_widget_set_margin_bottom(table->page, gtk_widget_get_height(table->page) - HEIGHT);
  gui_wait_until(gtk_widget_get_height(table->page) == HEIGHT);
  g_assert_cmpint(gtk_widget_get_width(table->page), <=, 1366);
  GtkWidget *list = gui_find(table->page, "piece_list");
  g_assert_cmpuint(count_within(list, VD_TYPE_PIECE_ROW), ==, 80);
  assert_shows(table, "piece_list", "Red\n39 in play\n");

  /* Both sides also have a name with 10 in it. */
  gui_type(list, "filter", "blue 10");
  gui_settle(table->page);
  g_assert_cmpuint(count_within(list, VD_TYPE_PIECE_ROW), ==, 1);
  gui_enter(list, "filter", "blue 10");
  assert_shows(table, "verb_bar", "Blue 10 (");
  gui_type(list, "filter", "colu 12");
  assert_shows(table, "piece_list", "Column 12");
  assert_hides(table, "piece_list", "Line");
}

static void test_past_the_most(Table *table, gconstpointer data)
{
  gtk_widget_set_visible(table->page, FALSE);
  for (int i = 1; i <= 90; i++)
    gui_play(table->open_game, "add Blue 'Column %d' --as hidden", i);
  gtk_widget_set_visible(table->page, TRUE);
  assert_shows(table, "piece_list", "11 more");
  assert_hides(table, "piece_list", "Column 90");
  gui_type(table->page, "filter", "90");
  assert_shows(table, "piece_list", "Column 90");
}

static void test_reinforcements_last(Table *table, gconstpointer data)
{
  gui_play(table->open_game, "number Red:Latecomer 1");
  enter(table, "next");
  g_autofree char *text = gui_read(gui_find(table->page, "piece_list"));
  g_assert_nonnull(strstr(text, "Pickett"));
  g_assert_nonnull(strstr(strstr(text, "Pickett"), "Latecomer"));
}

/* C7, C8: at 50 yards to the inch, the bands end at 30, 20 and 10 in. */
static void test_distances(Table *table, gconstpointer data)
{
  enter(table, "next");
  enter(table, "r1 35");
  assert_shows(table, "piece_list", "35→30");
  assert_shows(table, "sayings", "SAY aloud, to Blue");
  g_assert_false(gtk_widget_get_visible(gui_find(table->page, "tell_list")));
  enter(table, "r1 28");
  assert_shows(table, "piece_list", "28→20");
}

static void test_private_words_wait(Table *table, gconstpointer data)
{
  enter(table, "next");
  enter(table, "tell lee Hold");
  enter(table, "tell blue Rain");
  enter(table, "next");
  assert_shows(table, "tell_list", "1\nLee\n1\nBlue\n");
  enter(table, "tell lee Charge");
  assert_shows(table, "sayings", "08:00: Hold\n\nCharge");

  gui_click(gui_find(table->page, "sayings"), "told");
  assert_hides(table, "tell_list", "Lee");
  assert_hides(table, "sayings", "Hold");
  gui_click(table->page, "open_untold");
  assert_shows(table, "sayings", "SAY in private, to Blue");
  assert_shows(table, "sayings", "Rain");
  gui_click(table->page, "all_told");
  g_assert_false(gtk_widget_get_visible(gui_find(table->page, "tell_list")));

  /* Marking is no ruling, so Undo still takes back the last one. */
  enter(table, "undo");
  assert_shows(table, "sayings", "Charge");
}

static void test_figures_are_pictured(Table *table, gconstpointer data)
{
  enter(table, "next");
  enter(table, "tick r1 13 b1 2");
  enter(table, "place r1 b1");
  g_assert_cmpuint(count_within(gui_find(table->page, "sketches"), VD_TYPE_SKETCH_VIEW), ==, 2);
  assert_shows(table, "sketches", "wide");
  /* C14: 13, 5 and 3. */
  assert_shows(table, "sayings", "Place Red 1: Pickett. 21 temporary hits; check morale.");
  assert_hides(table, "sayings", "wave");
}

static void test_round(Table *table, gconstpointer data)
{
  gui_play(table->open_game, "add Red Scouts --as hidden");
  enter(table, "next");
  enter(table, "end");
  assert_shows(table, "clock", "08:00 · Round 2");
  enter(table, "next");
  assert_shows(table, "clock", "08:15 · Round 1");
}

int main(int argc, char **argv)
{
  static const struct {
    const char *path;
    void (*test)(Table *table, gconstpointer data);
  } TESTS[] = {
      {"/glance/forty-a-side", test_forty_a_side},
      {"/glance/past-the-most", test_past_the_most},
      {"/glance/reinforcements-last", test_reinforcements_last},
      {"/glance/distances", test_distances},
      {"/glance/private-words-wait", test_private_words_wait},
      {"/glance/figures-are-pictured", test_figures_are_pictured},
      {"/glance/round", test_round},
  };
  gui_init(&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS(TESTS); i++)
    g_test_add(TESTS[i].path, Table, NULL, set_up, TESTS[i].test, tear_down);
  return g_test_run();
}
