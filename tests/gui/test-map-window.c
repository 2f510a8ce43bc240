#include "map-fixture.h"

#include "base/vd-places.h"
#include "game/map/vd-due.h"
#include "gui/shell/vd-window.h"
#include "support/application.h"

/* The Map page in the whole window. */

static GtkApplication *application;

static void run_action(Board *board, const char *action, const char *page)
{
  g_assert_true(g_action_group_get_action_enabled(G_ACTION_GROUP(board->window), action));
  g_action_group_activate_action(G_ACTION_GROUP(board->window), action,
                                 page != NULL ? g_variant_new_string(page) : NULL);
  board->inputs++;
  gui_settle(GTK_WIDGET(board->window));
}

/* Takes the open game, whose document the window then has. */
static Board open_window(VdOpenGame *setup)
{
  VdWindow *window = vd_window_new(application);
  vd_window_show_document(window, vd_open_game_get_document(setup));
  g_object_unref(setup);
  gui_settle(GTK_WIDGET(window));
  return (Board){vd_window_get_open_game(window), GTK_WINDOW(window)};
}

static void name_it(Board *board, const char *name)
{
  GtkWidget *field = gui_find(board->page, "ground_name");
  if (!gtk_widget_is_ancestor(gtk_window_get_focus(board->window), field))
    press_key(board, GDK_KEY_Return);
  gui_enter(board->page, "ground_name", name);
  board->inputs += 2;
}

static void draw_ground(Board *board)
{
  click_label(board, "Hill");
  drag(board, {4, 18}, {14, 14}, {26, 20}, {24, 34}, {10, 36}, {4, 20});
  name_it(board, "Long Ridge");
  drag(board, {10, 22}, {18, 21}, {19, 29}, {11, 30});
  drag(board, {52, 28}, {64, 26}, {66, 36}, {54, 38});
  click_label(board, "Woods");
  drag(board, {30, 12}, {38, 10}, {42, 16}, {36, 20}, {30, 17});
  name_it(board, "Mill Wood");
  drag(board, {30, 30}, {36, 29}, {37, 38}, {29, 37});
  drag(board, {60, 10}, {69, 12}, {68, 20}, {59, 18});
  click_label(board, "Town");
  drag(board, {44, 22}, {50, 27});
  name_it(board, "Ligny");
  click_label(board, "Road");
  drag(board, {0, 11}, {28, 24}, {47, 24}, {72, 22});
  drag(board, {48, 0}, {47, 24}, {44, 48});
  click_label(board, "Stream");
  drag(board, {26, 48}, {28, 26}, {27, 10}, {32, 0});
  click_label(board, "Hedgerow");
  drag(board, {50, 14}, {57, 15}, {56, 21});
  click_label(board, vd_ground_kinds[VD_GROUND_AREA].label);
  drag(board, {38, 30}, {50, 39});
  name_it(board, "The Meadow");
  click_label(board, vd_ground_kinds[VD_GROUND_ZONE].label);
  drag(board, {0, 0}, {72, 9});
  drag(board, {0, 39}, {72, 48});
}

/* A click, a drag and a key each count as one input, and so do the letters of a name. */
static void test_map_from_nothing(void)
{
  Board board = open_window(gui_open_game_new("from nothing"));
  gui_play(board.open_game, "add Red Scouts --as marker");
  gui_play(board.open_game, "add Blue Riders --as marker");
  g_assert_null(gui_find_label(board.window, "Map"));
  board.inputs++; /* The main menu. */
  run_action(&board, "add-map", NULL);
  gui_click(gui_find_dialog(board.window), "apply");
  board.inputs++;
  gui_settle(GTK_WIDGET(board.window));
  find_canvas(&board);
  draw_ground(&board);
  click_label(&board, "Play");
  click_label(&board, "Lay Out");
  click_label(&board, "Lay Out");

  const VdMap *map = truth(&board)->map;
  g_assert_cmpuint(map->grounds->len, ==, 14);
  g_assert_cmpint(vd_map_ground_named(map, "The Meadow")->kind, ==, VD_GROUND_AREA);
  g_assert_cmpint(piece_named(&board, "Red:Scouts")->pose->y, <, 9000);
  g_assert_cmpint(piece_named(&board, "Blue:Riders")->pose->y, >, 39000);
  g_test_message("%u inputs", board.inputs);
  g_assert_cmpuint(board.inputs, <, 60);

  g_assert_true(gtk_widget_activate_action(board.page, "map.remove", NULL));
  gui_settle(GTK_WIDGET(board.window));
  g_assert_null(gui_find_label(board.window, "Map"));
  run_action(&board, "page", "map");
  g_assert_false(gtk_widget_get_mapped(board.page));
  run_action(&board, "undo", NULL);
  run_action(&board, "page", "map");
  assert_shows(&board, NULL, "Play");
  gui_close(board.window);
}

/* Red looks at its own hidden element, zoomed in, and hands over. Returns what Blue then sees. */
static GBytes *hand_over_to_blue(VdPoint secret, const char *name)
{
  VdOpenGame *setup = gui_open_game_new("twins");
  gui_play(setup, "map --size 72x48");
  gui_play(setup, "add Red %s --as hidden", name);
  gui_play(setup, "add Red Troop --as marker");
  gui_play(setup, "add Blue Recon --as hidden");
  gui_play(setup, "position Red:%s --at %.0f,%.0f", name, secret.x, secret.y);
  gui_play(setup, "position Red:Troop --at 60,10");
  gui_play(setup, "position Blue:Recon --at 30,40");
  gui_play(setup, "next");
  gui_play(setup, "set umpire=no");
  Board board = open_window(setup);
  gui_click(board.window, "proceed");
  run_action(&board, "page", "map");
  find_canvas(&board);
  assert_hides(&board, NULL, "Draw");
  drag(&board, secret, {secret.x + 2, secret.y});
  g_autofree char *own = g_strconcat("Red:", name, NULL);
  assert_at(&board, own, secret.x + 2, secret.y);
  assert_shows(&board, NULL, name);
  act(&board, "map.zoom-in");

  run_action(&board, "hand-over", NULL);
  g_assert_false(gtk_widget_get_mapped(board.page));
  gui_click(board.window, "proceed");
  run_action(&board, "page", "map");
  assert_hides(&board, NULL, name);
  hover(&board, (VdPoint){secret.x + 2, secret.y});
  assert_hides(&board, NULL, name);
  drag(&board, {60, 10}, {50, 10});
  assert_at(&board, "Red:Troop", 60, 10);
  assert_hides(&board, NULL, "Troop");
  drag(&board, {30, 40});
  GBytes *picture = photograph(&board);
  gui_close(board.window);
  return picture;
}

static void test_twins_without_an_umpire(void)
{
  g_autoptr(GBytes) first = hand_over_to_blue((VdPoint){10, 10}, "Zebra");
  g_autoptr(GBytes) second = hand_over_to_blue((VdPoint){40, 25}, "Yak");
  g_assert_true(g_bytes_equal(first, second));
}

/* In a row of their own, new dummies would stand out. So would a real marker in its own area. */
static void test_newcomers_are_placed_by_hand(void)
{
  VdOpenGame *setup = gui_open_game_new("newcomers");
  gui_play(setup, "map --size 72x48");
  gui_play(setup, "ground Mill --kind town --outline '30,30 40,30 40,40 30,40'");
  gui_play(setup, "add Red Troop --as marker --area Mill");
  gui_play(setup, "add Red Late --as marker --arrives 3");
  gui_play(setup, "add Red Shadow --as marker --dummy --arrives 4");
  Board board = open_window(setup);
  run_action(&board, "page", "map");
  find_canvas(&board);
  click_label(&board, "Lay Out");
  g_assert_cmpfloat(vd_pose_point(piece_named(&board, "Red:Troop")->pose).y, <, 12);
  assert_hides(&board, NULL, "among the rest");

  gui_play(board.open_game, "add Red Decoy --as marker --dummy --arrives 0");
  gui_play(board.open_game, "position Red:Late --at 1,1");
  assert_shows(&board, NULL, "Red: 2 pieces need places among the rest");
  assert_hides(&board, NULL, "Lay Out");
  assert_hides(&board, NULL, "before you rule");
  gui_play(board.open_game, "next");
  assert_shows(&board, NULL, "before you rule");
  assert_shows(&board, NULL, "left off the players’ map");
  click_label(&board, "One by One");
  drag(&board, {20, 20});
  drag(&board, {50, 20});
  assert_hides(&board, NULL, "among the rest");
  gui_close(board.window);
}

static const VdPiece *find_nearest_enemy(const VdGame *game, const VdPiece *piece)
{
  const VdPiece *nearest = NULL;
  const VdPoint at = vd_pose_point(piece->pose);
  VD_EACH (const VdPiece, other, game->pieces)
    if (other->side != piece->side && other->pose != NULL && vd_game_is_present(game, other) &&
        (nearest == NULL || vd_point_distance(at, vd_pose_point(other->pose)) <
                                vd_point_distance(at, vd_pose_point(nearest->pose))))
      nearest = other;
  return nearest;
}

/* An element that is near enough scouts. Any other piece goes towards the nearest enemy. */
static void advance(Board *board, int id)
{
  const VdPiece *piece = vd_game_piece(truth(board), id);
  const VdPiece *enemy = find_nearest_enemy(truth(board), piece);
  if (enemy == NULL)
    return;
  const VdPoint from = vd_pose_point(piece->pose);
  const VdPoint goal = vd_pose_point(enemy->pose);
  const double distance = vd_point_distance(from, goal);
  vd_board_canvas_escape(board->canvas);
  if (piece->unit->kind == VD_KIND_HIDDEN && distance < 11) {
    drag(board, from);
    act(board, "map.scout");
    drag(board, goal);
    gui_type(board->page, "quick_entry", "");
  } else if (distance > 8) {
    drag(board, from, vd_point_along(from, vd_point_bearing(from, goal), MIN(5, distance - 7)));
    if (vd_map_page_get_board(VD_MAP_PAGE(board->page))->proposal != NULL)
      press_key(board, GDK_KEY_Return);
  }
}

/* The tape agrees with the map, so Enter settles each marginal line. */
static void rule_on_all(Board *board)
{
  GtkWidget *panel = gui_find(board->page, "due_panel");
  for (int presses = 0; gtk_widget_get_visible(panel); presses++) {
    g_assert_cmpint(presses, <, 8);
    act(board, "map.sweep");
    while (gtk_widget_get_visible(gui_find(panel, "editor")))
      gui_click(panel, "confirm");
  }
  g_autoptr(GArray) left = vd_due_list(truth(board));
  g_assert_cmpuint(left->len, ==, 0);
}

static void play_turn(Board *board)
{
  enum { MOVES = 3 };
  gui_click(board->page, "next_turn");
  gui_settle(board->page);
  while (gui_find_label(board->page, "Lay Out") != NULL)
    click_label(board, "Lay Out");
  g_autoptr(VdGame) start = vd_game_branch(truth(board));
  VD_EACH (const VdSide, side, start->sides) {
    int moves = 0;
    VD_EACH (const VdPiece, piece, start->pieces)
      if (piece->side == side->id && vd_game_is_present(start, piece) && moves++ < MOVES)
        advance(board, piece->id);
  }
  rule_on_all(board);
}

static void test_ten_turns(gconstpointer example)
{
  VdWindow *window = vd_window_new(application);
  g_autofree char *name = g_strdup_printf("examples/%s.vedette", (const char *)example);
  g_autofree char *path = vd_data_path(name);
  /* A copy keeps the file's seed and places. The welcome page would deal another game each time. */
  g_autofree char *copy = gui_path(strchr(name, '/') + 1);
  g_autoptr(GFile) from = g_file_new_for_path(path);
  g_autoptr(GFile) to = g_file_new_for_path(copy);
  g_assert_true(g_file_copy(from, to, G_FILE_COPY_TARGET_DEFAULT_PERMS, NULL, NULL, NULL, NULL));
  vd_window_open(window, copy);
  gui_wait_until(vd_window_get_open_game(window) != NULL);
  Board board = {vd_window_get_open_game(window), GTK_WINDOW(window)};
  run_action(&board, "page", "map");
  find_canvas(&board);
  for (int turn = 1; turn <= 10; turn++)
    play_turn(&board);

  g_assert_cmpint(truth(&board)->turn, ==, 10);
  const gboolean scouts = truth(&board)->options->systems[VD_KIND_HIDDEN];
  guint rulings = 0;
  VD_EACH (const VdRecord, record, vd_open_game_get_history(board.open_game)->done)
    rulings += g_str_equal(record->command, scouts ? "scout" : "sweep");
  g_test_message("%u rulings by the map, of %u", rulings, count_records(&board));
  g_assert_cmpuint(rulings, >=, 2);
  /* What a scout finds is up to the dice, but his report is always pinned. */
  if (scouts)
    g_assert_cmpuint(vd_map_page_get_board(VD_MAP_PAGE(board.page))->view->pins->len, >=,
                     rulings / 2);
  else
    g_assert_true(vd_game_has_piece(truth(&board), 0, VD_CARDS | VD_MARKERS, VD_PLACED));
  gui_close(board.window);
}

int main(int argc, char **argv)
{
  gui_init(&argc, &argv);
  g_autoptr(VdApplication) owned = start_application();
  application = GTK_APPLICATION(owned);
  g_test_add_func("/map/window/from-nothing", test_map_from_nothing);
  g_test_add_func("/map/window/twins", test_twins_without_an_umpire);
  g_test_add_func("/map/window/newcomers", test_newcomers_are_placed_by_hand);
  g_test_add_data_func("/map/window/ten-turns/cards", "cards-quatre-bras", test_ten_turns);
  g_test_add_data_func("/map/window/ten-turns/markers", "markers-plum-creek", test_ten_turns);
  g_test_add_data_func("/map/window/ten-turns/scouting", "scouting-normandy", test_ten_turns);
  return g_test_run();
}
