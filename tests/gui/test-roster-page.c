#include "roster.h"

static void test_lists_by_side_and_command(Fixture *f, gconstpointer data)
{
  gui_play(f->open_game, "add Red Uxbridge --as card");
  gui_play(f->open_game, "dummies Red --as card --die 10");
  const VdRosterLine expected[] = {
      {VD_LINE_GUIDE},      {VD_LINE_SIDE, RED}, {VD_LINE_PIECE, 4},   {VD_LINE_COMMAND, 1},
      {VD_LINE_PIECE, 1},   {VD_LINE_PIECE, 2},  {VD_LINE_COMMAND, 5}, {VD_LINE_PIECE, 5},
      {VD_LINE_SIDE, BLUE}, {VD_LINE_PIECE, 3},
  };
  g_autoptr(GArray) places =
      vd_roster_list_lines(vd_open_game_get_game(f->open_game), VD_UMPIRE, NULL);
  g_assert_cmpuint(places->len, ==, G_N_ELEMENTS(expected));
  for (guint i = 0; i < places->len; i++)
    g_assert_true(vd_roster_line_equal(g_array_index(places, VdRosterLine, i), expected[i]));
  assert_shows(list_of(f), "Uxbridge", TRUE);
  assert_shows(list_of(f), "Dummies", TRUE);
}

static void test_search(Fixture *f, gconstpointer data)
{
  gui_play(f->open_game, "number Red:Cole 17");
  gui_enter(f->page, "search", "  MAXI blue");
  assert_shows(list_of(f), "Picton", FALSE);
  g_assert_cmpstr(typed(f, "name"), ==, "Foy");
  gui_enter(f->page, "search", "red 17");
  g_assert_cmpstr(typed(f, "name"), ==, "Cole");
  gui_type(f->page, "search", "red 7");
  gui_wait_until(is_shown(f, "no_match"));
  gui_type(f->page, "search", "");
  assert_shows(list_of(f), "Picton", TRUE);
}

static void test_search_by_number(Fixture *f, gconstpointer data)
{
  gui_play(f->open_game, "side Red --rename Union");
  gui_play(f->open_game, "edit Union:Picton --name '10th Maine'");
  gui_play(f->open_game, "number Union:Cole 10");
  gui_enter(f->page, "search", "union 10");
  g_assert_cmpstr(typed(f, "name"), ==, "Cole");
  gui_enter(f->page, "search", "10th");
  g_assert_cmpstr(typed(f, "name"), ==, "10th Maine");
}

static void test_search_by_owner_kind_and_component(Fixture *f, gconstpointer data)
{
  gui_play(f->open_game, "player Blue Ney");
  gui_play(f->open_game, "add Blue Reille --as card --player Ney");
  gui_play(f->open_game, "add Blue Kellermann --as marker");
  gui_enter(f->page, "search", "ney");
  g_assert_cmpstr(typed(f, "name"), ==, "Reille");
  gui_enter(f->page, "search", "marker");
  g_assert_cmpstr(typed(f, "name"), ==, "Kellermann");
  const VdComponent *component = piece(f, "#1")->unit->components->pdata[2];
  gui_enter(f->page, "search", component->name);
  g_assert_cmpstr(typed(f, "name"), ==, "Picton");
}

static void test_actor_sees_one_side(Fixture *f, gconstpointer data)
{
  gui_play(f->open_game, "dummies Blue --as card --die 9");
  choose(f, "Cole");
  gui_enter(f->page, "men", "Red's secret");
  gui_play(f->open_game, "set umpire=no");
  vd_open_game_hand_to(f->open_game, vd_actor_of((VdWho){BLUE}));

  const char *const places[] = {"Getting Ready", "Foy", "Blue"};
  for (gsize i = 0; i < G_N_ELEMENTS(places); i++) {
    choose(f, places[i]);
    g_autoptr(GPtrArray) widgets = gui_list(f->page);
    for (guint w = 0; w < widgets->len; w++) {
      gpointer widget = widgets->pdata[w];
      const char *text = GTK_IS_LABEL(widget)  ? gtk_label_get_text(widget)
                         : GTK_IS_TEXT(widget) ? gtk_editable_get_text(widget)
                                               : "";
      g_assert_false(g_regex_match_simple("\\b(Red|Picton|Cole|Reserve|Modified)\\b", text, 0, 0));
    }
  }
  g_assert_false(is_shown(f, "die") || is_shown(f, "reroll") || is_shown(f, "override"));
  g_assert_false(vd_open_game_can_undo(f->open_game));
  add(f, "card");
  g_assert_cmpint(tally(f, BLUE).all_real, ==, 2);
  g_assert_true(vd_open_game_can_undo(f->open_game));
  gui_play(f->open_game, "dummies Blue --as card");
  g_assert_false(vd_open_game_can_undo(f->open_game));
}

static void test_allocate_leads_to_the_die(Fixture *f, gconstpointer data)
{
  gui_click(f->page, "allocate");
  gui_settle(f->page);
  GtkWidget *die = gui_find(gui_find(f->page, "dummy_cards"), "die");
  g_assert_true(gtk_widget_is_ancestor(gtk_window_get_focus(f->window), die));
}

static void test_cards_keep_their_arm(Fixture *f, gconstpointer data)
{
  gui_play(f->open_game, "add Red Picket --as hidden --arm cavalry");
  assert_shows(list_of(f), "Hidden element", TRUE);
  assert_shows(list_of(f), "Infantry", TRUE);
}

static void test_rows_show_what_the_enemy_knows(Fixture *f, gconstpointer data)
{
  gui_play(f->open_game, "next");
  assert_shows(list_of(f), "Covered", TRUE);
  assert_shows(list_of(f), "Uncovered", FALSE);
  gui_play(f->open_game, "sight Red:Picton --distance 1500yd");
  assert_shows(list_of(f), "Uncovered", TRUE);
}

static void test_long_list_comes_whole(Fixture *f, gconstpointer data)
{
  for (int i = 0; i < 40; i++)
    gui_play(f->open_game, "add Blue Unit%d --as card", i);
  gui_close(f->window);
  f->page = vd_roster_page_new(f->open_game);
  f->window = gui_show(f->page);
  GListModel *lines = G_LIST_MODEL(gtk_list_view_get_model(GTK_LIST_VIEW(list_of(f))));
  /* The guide, two sides, one command and 43 pieces. */
  gui_wait_until(g_list_model_get_n_items(lines) == 47);
  gui_settle(f->page);
  gtk_widget_activate_action(list_of(f), "list.scroll-to-item", "u", 46);
  assert_shows(list_of(f), "Unit39", TRUE);
}

static void test_guide_adds_to_the_empty_side(Fixture *f, gconstpointer data)
{
  gui_play(f->open_game, "remove Blue:Foy");
  choose(f, "Cole");
  choose(f, "Getting Ready");
  add(f, "same");
  g_assert_cmpint(tally(f, BLUE).all_real, ==, 1);
}

static void test_guide_misses_an_area(Fixture *f, gconstpointer data)
{
  gui_play(f->open_game, "add Blue Nest --as hidden");
  assert_shows(f->page, "Blue: 1 hidden element has no area", TRUE);
  gui_play(f->open_game, "edit Blue:Nest --area Mill");
  assert_shows(f->page, "no area", FALSE);
}

static void test_guide_with_nothing_to_number(Fixture *f, gconstpointer data)
{
  gui_play(f->open_game, "remove Red:Picton");
  gui_play(f->open_game, "remove Red:Cole");
  gui_play(f->open_game, "remove Blue:Foy");
  gui_play(f->open_game, "add Red Recon --as hidden");
  gui_play(f->open_game, "add Blue Nest --as hidden");
  GtkImage *mark = gui_find(f->page, "print_mark");
  g_assert_cmpstr(gtk_image_get_icon_name(mark), ==, "radio-symbolic");
  gui_play(f->open_game, "next");
  g_assert_cmpstr(gtk_image_get_icon_name(mark), ==, "object-select-symbolic");
}

int main(int argc, char **argv)
{
  static const struct {
    const char *path;
    void (*test)(Fixture *f, gconstpointer data);
  } TESTS[] = {
      {"/roster/list", test_lists_by_side_and_command},
      {"/roster/list/long", test_long_list_comes_whole},
      {"/roster/list/mixed", test_cards_keep_their_arm},
      {"/roster/list/in-play", test_rows_show_what_the_enemy_knows},
      {"/roster/guide/allocate", test_allocate_leads_to_the_die},
      {"/roster/guide/empty-side", test_guide_adds_to_the_empty_side},
      {"/roster/guide/nothing-to-number", test_guide_with_nothing_to_number},
      {"/roster/guide/area", test_guide_misses_an_area},
      {"/roster/search", test_search},
      {"/roster/search-by-number", test_search_by_number},
      {"/roster/search-by-owner-kind-and-component", test_search_by_owner_kind_and_component},
      {"/roster/actor", test_actor_sees_one_side},
  };
  gui_init(&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS(TESTS); i++)
    g_test_add(TESTS[i].path, Fixture, NULL, set_up, TESTS[i].test, tear_down);
  return g_test_run();
}
