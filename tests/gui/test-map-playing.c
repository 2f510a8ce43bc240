#include "map-fixture.h"

#include "game/map/vd-footprints.h"

static VdOpenGame *new_game(void)
{
  VdOpenGame *open_game = gui_open_game_new("playing");
  gui_play(open_game, "map --size 72x48");
  gui_play(open_game, "ground 'Mill Wood' --kind woods --outline '30,0 40,0 40,48 30,48'");
  return open_game;
}

/* The wood parts the sides. Two markers are 1.18 in closer than their centres. */
static void set_up_markers(Board *board, gconstpointer data)
{
  board->open_game = new_game();
  gui_play(board->open_game, "add Red Scouts --as marker");
  gui_play(board->open_game, "add Red Troop --as marker");
  gui_play(board->open_game, "add Blue Riders --as marker");
  gui_play(board->open_game, "add Blue Camp --as marker");
  gui_play(board->open_game, "position Red:Scouts --at 10,10");
  gui_play(board->open_game, "position Red:Troop --at 10,40");
  gui_play(board->open_game, "position Blue:Riders --at 42,10");
  gui_play(board->open_game, "position Blue:Camp --at 42,40");
  gui_play(board->open_game, "next");
  show_board(board);
}

static void set_up_elements(Board *board, gconstpointer data)
{
  board->open_game = new_game();
  gui_play(board->open_game, "add Red Recon --as hidden --stands 1");
  gui_play(board->open_game, "add Blue Rifles --as hidden --stands 3");
  gui_play(board->open_game, "position Red:Recon --at 26,20");
  gui_play(board->open_game, "position Blue:Rifles --at 34,20 --facing 90");
  gui_play(board->open_game, "next");
  show_board(board);
}

static void set_up_empty(Board *board, gconstpointer data)
{
  board->open_game = new_game();
}

static void assert_piece_state(Board *board, const char *name, const char *state)
{
  assert_state(vd_open_game_get_history(board->open_game), name, state);
}

static void test_move_and_turn(Board *board, gconstpointer data)
{
  const guint before = count_records(board);
  assert_shows(board, "mover", "Red to move");
  drag(board, {10, 10}, {14, 13});
  assert_at(board, "Red:Scouts", 14, 13);
  hold_key(board, GDK_KEY_Up, 0, 3);
  assert_shows(board, "mover", "Blue to move");
  hold_key(board, GDK_KEY_period, 0, 2);
  assert_at(board, "Red:Scouts", 14, 16);
  g_assert_cmpint(piece_named(board, "Red:Scouts")->pose->facing, ==, 30);

  drag(board, {2, 2}, {20, 46});
  drag(board, {10, 40}, {8, 41});
  assert_at(board, "Red:Scouts", 12, 17);
  assert_at(board, "Red:Troop", 8, 41);
  g_assert_cmpuint(count_records(board), ==, before + 4);

  const VdPoint offset = pull(board, PATH({8, 41}, {20, 20}));
  act(board, "map.escape");
  let_go(board, offset);
  g_assert_cmpuint(count_records(board), ==, before + 4);

  drag(board, {8, 41});
  hold_key(board, GDK_KEY_Right, GDK_CONTROL_MASK, 1);
  assert_shows(board, "verb_bar", "Camp");
  drag(board, {42, 40}, {90, 40});
  assert_at(board, "Blue:Camp", 72, 40);
  press_key(board, GDK_KEY_Delete);
  g_assert_null(piece_named(board, "Blue:Camp")->pose);
  assert_shows(board, "notices", "Blue: 1 piece is not on the map");
}

static void test_what_a_piece_sees(Board *board, gconstpointer data)
{
  g_autoptr(GBytes) plain = photograph(board);
  drag(board, {10, 10});
  g_autoptr(GBytes) picked = photograph(board);
  g_assert_cmphex(pixel_at(board, picked, (VdPoint){20, 30}), ==,
                  pixel_at(board, plain, (VdPoint){20, 30}));
  g_assert_cmphex(pixel_at(board, picked, (VdPoint){55, 25}), !=,
                  pixel_at(board, plain, (VdPoint){55, 25}));
  hover(board, (VdPoint){42, 10});
  assert_shows(board, "map_hint", "30.8 in away, behind Mill Wood");
  hover(board, (VdPoint){10, 40});
  assert_shows(board, "map_hint", "28.8 in away, in clear view");

  /* The shade follows the drag, before anything is saved. */
  const VdPoint offset = pull(board, PATH({10, 10}, {50, 15}));
  g_autoptr(GBytes) dragged = photograph(board);
  g_assert_cmphex(pixel_at(board, dragged, (VdPoint){65, 40}), ==,
                  pixel_at(board, plain, (VdPoint){65, 40}));
  g_assert_cmphex(pixel_at(board, dragged, (VdPoint){5, 25}), !=,
                  pixel_at(board, plain, (VdPoint){5, 25}));
  let_go(board, offset);
}

/* One pair is 11.92 in apart, which is marginal at 12, and the other is well within. */
static void close_in(Board *board)
{
  g_assert_false(gtk_widget_get_visible(gui_find(board->page, "due_panel")));
  gui_play(board->open_game, "position Red:Scouts --at 28.9,10");
  gui_play(board->open_game, "position Blue:Camp --at 41,40");
  gui_play(board->open_game, "position Red:Troop --at 29,40");
  assert_shows(board, "due_panel", "1 due · 1 for the tape");
  assert_shows(board, "due_panel", "Mill Wood");
}

static void test_a_piece_on_an_edge_is_named(Board *board, gconstpointer data)
{
  gui_play(board->open_game, "ground --kind hill --outline '50,0 60,0 60,20 50,20'");
  gui_play(board->open_game, "position Red:Scouts --at 60.2,10");
  gtk_widget_activate_action(gui_find(board->page, "due_panel"), "due.check", NULL);
  assert_shows(board, "doubt", "is at the edge of a hill");
}

static void test_marginal_waits_for_the_tape(Board *board, gconstpointer data)
{
  close_in(board);
  const guint before = count_records(board);
  act(board, "map.sweep");
  assert_piece_state(board, "Red:Troop", "figures");
  assert_piece_state(board, "Red:Scouts", "unknown");
  assert_shows(board, "sayings", "Place Red");

  /* Pressing the key again and again opens the line, and does not rule on it. */
  act(board, "map.sweep");
  act(board, "map.sweep");
  g_assert_cmpuint(count_records(board), ==, before + 1);
  gui_enter(board->page, "tape", "close");
  g_assert_true(gtk_widget_get_visible(gui_find(board->page, "tape_error")));
  gui_enter(board->page, "tape", "11.75");
  act(board, "map.sweep");
  assert_piece_state(board, "Red:Scouts", "figures");
  g_assert_false(gtk_widget_get_visible(gui_find(board->page, "due_panel")));
}

static void test_overruling(Board *board, gconstpointer data)
{
  close_in(board);
  g_signal_emit_by_name(gui_find(board->page, "due_view"), "activate", 1);
  gui_click(board->page, "skip");
  assert_shows(board, "due_panel", "Left out");
  gtk_editable_set_text(gui_find(board->page, "tape"), "12.25");
  gui_play(board->open_game, "note 'This does not disturb the typing'");
  const guint before = count_records(board);
  act(board, "map.sweep");
  g_assert_cmpuint(count_records(board), ==, before + 1);
  assert_piece_state(board, "Red:Troop", "unknown");
  assert_piece_state(board, "Red:Scouts", "unknown");
  g_assert_false(gtk_widget_get_visible(gui_find(board->page, "due_panel")));
}

static void test_a_move_drops_the_umpires_word(Board *board, gconstpointer data)
{
  close_in(board);
  gtk_widget_activate_action(gui_find(board->page, "due_panel"), "due.check", NULL);
  assert_shows(board, "editor", "Measure it with the tape");
  gui_enter(board->page, "tape", "11");
  assert_shows(board, "due_panel", "2 due");
  gui_play(board->open_game, "position Red:Scouts --at 28.8,10");
  assert_shows(board, "due_panel", "1 due · 1 for the tape");
}

static void test_undo_keeps_the_tapes_answer(Board *board, gconstpointer data)
{
  close_in(board);
  gtk_widget_activate_action(gui_find(board->page, "due_panel"), "due.check", NULL);
  gui_enter(board->page, "tape", "11.25");
  for (int i = 0; i < 2; i++) {
    act(board, "map.sweep");
    assert_piece_state(board, "Red:Scouts", "figures");
    vd_open_game_undo(board->open_game);
    assert_shows(board, "due_panel", "2 due");
    assert_shows(board, "due_panel", "11.25 in");
  }
}

static void test_the_folded_agenda_calls(Board *board, gconstpointer data)
{
  assert_hides(board, "agenda_toggle", "dispatch");
  gui_play(board->open_game, "dispatch --from Red --to Blue --text Parley");
  assert_shows(board, "agenda_toggle", "1 dispatch");
  gui_play(board->open_game, "next");
  assert_shows(board, "warnings", "1 dispatch is still waiting for its ride.");
  gui_play(board->open_game, "ride --distance 20");
  assert_hides(board, "agenda_toggle", "dispatch");
}

static void test_lay_out(Board *board, gconstpointer data)
{
  gui_play(board->open_game, "ground --kind zone --side Red --outline '0,0 20,0 20,48 0,48'");
  gui_play(board->open_game, "set card-size=4x6");
  for (int i = 0; i < 12; i++)
    gui_play(board->open_game, "add Red 'Division %d' --as card", i);
  gui_play(board->open_game, "add Red Pickets --as hidden --area 'Mill Wood'");
  gui_play(board->open_game, "add Blue Guard --as card");
  show_board(board);
  const guint before = count_records(board);
  click_label(board, "Lay Out");
  g_assert_cmpuint(count_records(board), ==, before + 1);
  const VdMapView *view = vd_map_page_get_board(VD_MAP_PAGE(board->page))->view;
  g_assert_cmpuint(view->pieces->len, ==, 13);
  g_assert_cmpuint(view->commanders->len, ==, 1);
  VD_EACH (const VdMapPiece, piece, view->pieces) {
    const VdFootprint own = vd_map_piece_footprint(piece, piece->pose);
    g_assert_cmpfloat_with_epsilon(own.centre.x, piece->kind == VD_KIND_CARD ? 10 : 35,
                                   piece->kind == VD_KIND_CARD ? 10 : 5);
    g_assert_cmpint(piece->pose->facing, ==, 90);
    VD_EACH (const VdMapPiece, other, view->pieces) {
      const VdFootprint theirs = vd_map_piece_footprint(other, other->pose);
      g_assert_true(other == piece || vd_footprint_distance(&own, &theirs) > 0);
    }
  }

  click_label(board, "One by One");
  assert_shows(board, "map_hint", "Guard");
  drag(board, {60, 20}, {50, 30});
  drag(board, {68, 22});
  assert_at(board, "Blue:Guard", 60, 20);
  g_assert_cmpint(piece_named(board, "Blue:Guard")->pose->facing, ==, 315);
  assert_hides(board, NULL, "Lay Out");
}

/* In the order of the roster, the dummies would all stand at one end of the row. */
static void test_lay_out_hides_the_dummies(Board *board, gconstpointer data)
{
  for (int i = 0; i < 10; i++)
    gui_play(board->open_game, "add Red 'Troop %d' --as marker", i);
  gui_play(board->open_game, "dummies Red --as marker");
  show_board(board);
  gboolean moved = FALSE;
  int first = -1;
  for (int i = 0; i < 12 && !moved; i++) {
    click_label(board, "Lay Out");
    const int x = piece_named(board, "Red:Troop 0")->pose->x;
    moved = first >= 0 && x != first;
    first = x;
    vd_open_game_undo(board->open_game);
  }
  g_assert_true(moved);
}

static void test_lay_out_hides_the_elements(Board *board, gconstpointer data)
{
  gui_play(board->open_game, "add Red Troop --as marker");
  show_board(board);
  click_label(board, "Lay Out");
  const VdPoint alone = vd_pose_point(piece_named(board, "Red:Troop")->pose);
  vd_open_game_undo(board->open_game);
  gui_play(board->open_game, "add Red Ambush --as hidden");
  gui_play(board->open_game, "add Red Battery --as hidden");
  click_label(board, "Lay Out");
  assert_at(board, "Red:Troop", alone.x, alone.y);
  g_assert_nonnull(piece_named(board, "Red:Ambush")->pose);
}

static void test_commanders(Board *board, gconstpointer data)
{
  act(board, "map.place-commanders");
  press_key(board, GDK_KEY_Delete);
  drag(board, {60, 20});
  drag(board, {60.4, 21}, {50.4, 21});
  g_assert_null(vd_game_commander_pose(truth(board), (VdWho){1, 0}));
  assert_near(vd_pose_point(vd_game_commander_pose(truth(board), (VdWho){2, 0})), 50, 20);
}

static void test_scouting(Board *board, gconstpointer data)
{
  drag(board, {26, 20});
  gui_click(board->page, "scout_here");
  hover(board, (VdPoint){60, 20});
  assert_shows(board, "map_hint", "too far");
  hover(board, (VdPoint){34, 20});
  assert_shows(board, "map_hint", "3 hidden stands");
  assert_shows(board, "map_hint", "Rifles may block");
  drag(board, {34, 20});
  g_assert_cmpuint(truth(board)->scoutings->len, ==, 1);

  vd_open_game_undo(board->open_game);
  for (int i = 0; i < 2; i++) {
    act(board, "map.scout");
    drag(board, {38.5, 20});
  }
  g_assert_cmpuint(truth(board)->scoutings->len, ==, 0);
  g_autofree char *line =
      g_strconcat(gtk_editable_get_text(gui_find(board->page, "quick_entry")), "11.9", NULL);
  gui_enter(board->page, "quick_entry", line);
  g_assert_cmpuint(truth(board)->scoutings->len, ==, 1);
}

static void test_terrain_is_proposed(Board *board, gconstpointer data)
{
  drag(board, {26, 20}, {28, 30});
  assert_at(board, "Red:Recon", 28, 30);
  drag(board, {28, 30}, {31, 30});
  assert_at(board, "Red:Recon", 28, 30);
  assert_shows(board, "notices", "Woods");
  press_key(board, GDK_KEY_Return);
  g_autofree char *working = play_working(vd_open_game_get_history(board->open_game));
  assert_contains(working, "oods");
  assert_hides(board, NULL, "No Roll");

  vd_open_game_undo(board->open_game);
  drag(board, {28, 30}, {39, 30});
  click_label(board, "No Roll");
  assert_at(board, "Red:Recon", 39, 30);
}

static void test_plots(Board *board, gconstpointer data)
{
  gui_play(board->open_game, "plot Red:Scouts --at 15,10");
  gui_play(board->open_game, "plot Red:Troop --at 15,40");
  assert_shows(board, "notices", "Red: 2 moves are plotted");
  drag(board, {10, 40});
  click_label(board, "Refuse");
  click_label(board, "Accept");
  assert_at(board, "Red:Scouts", 15, 10);
  assert_at(board, "Red:Troop", 10, 40);
  assert_hides(board, NULL, "plotted");
}

static void test_a_long_plot_is_flagged_first(Board *board, gconstpointer data)
{
  gui_play(board->open_game, "plot Red:Scouts --at 22,10");
  assert_hides(board, "notices", "If accepted");
  gui_play(board->open_game, "plot Red:Troop --at 25,40");
  assert_shows(board, "notices", "15 in; a marker moves at most 12 in.");
  assert_at(board, "Red:Troop", 10, 40);
  drag(board, {10, 10});
  assert_hides(board, "notices", "If accepted");
}

int main(int argc, char **argv)
{
  static const struct {
    const char *path;
    void (*set_up)(Board *board, gconstpointer data);
    void (*run)(Board *board, gconstpointer data);
  } TESTS[] = {
      {"/map/play/move", set_up_markers, test_move_and_turn},
      {"/map/play/sight", set_up_markers, test_what_a_piece_sees},
      {"/map/play/marginal", set_up_markers, test_marginal_waits_for_the_tape},
      {"/map/play/edge", set_up_markers, test_a_piece_on_an_edge_is_named},
      {"/map/play/overruling", set_up_markers, test_overruling},
      {"/map/play/word-lapses", set_up_markers, test_a_move_drops_the_umpires_word},
      {"/map/play/undo-keeps-tape", set_up_markers, test_undo_keeps_the_tapes_answer},
      {"/map/play/folded-agenda", set_up_markers, test_the_folded_agenda_calls},
      {"/map/play/plots", set_up_markers, test_plots},
      {"/map/play/long-plot", set_up_markers, test_a_long_plot_is_flagged_first},
      {"/map/play/lay-out", set_up_empty, test_lay_out},
      {"/map/play/lay-out-dummies", set_up_empty, test_lay_out_hides_the_dummies},
      {"/map/play/lay-out-elements", set_up_empty, test_lay_out_hides_the_elements},
      {"/map/play/commanders", set_up_markers, test_commanders},
      {"/map/play/scouting", set_up_elements, test_scouting},
      {"/map/play/terrain", set_up_elements, test_terrain_is_proposed},
  };
  gui_init(&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS(TESTS); i++)
    g_test_add(TESTS[i].path, Board, NULL, TESTS[i].set_up, TESTS[i].run, tear_down);
  return g_test_run();
}
