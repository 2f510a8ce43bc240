#include "photo/vd-straighten.h"
#include "player/vd-player-window.h"
#include "support/gui.h"
#include "support/twins.h"

enum { PAIRS = 6, STEPS = 30 };

static GtkWindow *show_view(const VdView *view)
{
  VdPlayerWindow *window = vd_player_window_new();
  vd_player_window_set_view(window, view);
  gtk_window_present(GTK_WINDOW(window));
  gui_settle(GTK_WIDGET(window));
  return GTK_WINDOW(window);
}

/* The window's content, without the header bar, whose look follows the keyboard's focus. */
static GBytes *photograph(GtkWindow *window, const VdView *view)
{
  vd_player_window_set_view(VD_PLAYER_WINDOW(window), view);
  GtkWidget *stage = gui_find(window, "stage");
  gui_settle(stage);
  g_autoptr(GtkSnapshot) snapshot = gtk_snapshot_new();
  gtk_widget_snapshot_child(gtk_widget_get_parent(stage), stage, snapshot);
  g_autoptr(GskRenderNode) node = gtk_snapshot_to_node(snapshot);
  g_assert_nonnull(node);

  const int height = gtk_widget_get_height(GTK_WIDGET(window));
  cairo_surface_t *image = cairo_image_surface_create(
      CAIRO_FORMAT_ARGB32, gtk_widget_get_width(GTK_WIDGET(window)), height);
  cairo_t *cr = cairo_create(image);
  gsk_render_node_draw(node, cr);
  cairo_destroy(cr);
  cairo_surface_flush(image);
  GBytes *pixels = g_bytes_new(cairo_image_surface_get_data(image),
                               (gsize)cairo_image_surface_get_stride(image) * height);
  cairo_surface_destroy(image);
  return pixels;
}

/* Red's view comes between the two, so that the second is drawn afresh. */
static void assert_same_pixels(GtkWindow *window, const Twins *twins, VdWho who)
{
  g_autoptr(VdView) first = twins_view(twins, 0, who);
  g_autoptr(VdView) red = twins_view(twins, 0, TWINS_RED);
  g_autoptr(VdView) second = twins_view(twins, 1, who);
  g_autoptr(GBytes) first_pixels = photograph(window, first);
  g_autoptr(GBytes) red_pixels = photograph(window, red);
  g_autoptr(GBytes) second_pixels = photograph(window, second);
  g_assert_true(g_bytes_equal(first_pixels, second_pixels));
  g_assert_false(g_bytes_equal(first_pixels, red_pixels));
}

static void test_secrets_change_no_pixel(void)
{
  /* A scroll bar fades by the clock. */
  g_object_set(gtk_settings_get_default(), "gtk-overlay-scrolling", FALSE, NULL);
  g_autoptr(VdView) blank = vd_view_new();
  GtkWindow *window = show_view(blank);
  for (guint32 seed = 1; seed <= PAIRS; seed++) {
    g_autoptr(Twins) twins = twins_new(seed);
    for (int step = 0; step < STEPS; step++)
      twins_step(twins);
    assert_same_pixels(window, twins, TWINS_BLUE);
    assert_same_pixels(window, twins, (VdWho){0});
  }
  gui_close(window);
}

static char *read_view(const VdHistory *history, VdWho who)
{
  g_autoptr(VdView) view = vd_game_project(history->game, history->done, who);
  GtkWindow *window = show_view(view);
  char *text = gui_read(window);
  gui_close(window);
  return text;
}

static void test_shows_the_table(void)
{
  g_autoptr(VdHistory) history = play_new("window");
  play(history, "set 'title=Horse & <b>Musket</b>'");
  play(history, "add Red Pickett --as card");
  play(history, "next");
  play(history, "next");
  play(history, "tick Red:1 --count 3");
  g_autofree char *text = read_view(history, (VdWho){0});
  assert_contains(text, "Horse & <b>Musket</b>");
  assert_contains(text, "Turn 2\n08:15");
  assert_contains(text, "Red 1 has 3 ticks.");
  assert_contains(text, "Covered\n3 ticks");
  assert_lacks(text, "Pickett");
}

static void test_large_army_is_listed(void)
{
  g_autoptr(VdHistory) history = play_new("window");
  for (int i = 0; i < 60; i++)
    play(history, "add Red 'Brigade %d' --as card", i);
  play(history, "tick Red:7");
  g_autofree char *text = read_view(history, (VdWho){0});
  assert_contains(text, "Covered: 1–6, 8–60");
  assert_contains(text, "7\nCovered\n1 tick");

  for (int number = 1; number <= 60; number++)
    play(history, "tick Red:%d", number);
  g_autofree char *crowded = read_view(history, (VdWho){0});
  assert_contains(crowded, "Covered: 1–60\n");
}

/* The map leaves no room for so many tiles. */
static void test_lists_beside_a_map(void)
{
  g_autoptr(VdHistory) history = play_new("window");
  for (int i = 0; i < 18; i++)
    play(history, "add Red 'Troop %d' --as marker", i);
  play(history, "next");
  g_autofree char *alone = read_view(history, (VdWho){0});
  assert_contains(alone, "18\nUnknown");
  play(history, "map --size 72x48");
  g_autofree char *beside = read_view(history, (VdWho){0});
  assert_contains(beside, "Unknown: 1–18");
}

static void test_comrades_are_seen_as_by_anyone(void)
{
  g_autoptr(VdHistory) history = play_new("window");
  play(history, "player Red Lee");
  play(history, "player Red Hill");
  play(history, "add Red Pickett --as card --player Lee");
  play(history, "add Red Heth --as card --player Hill");
  play(history, "number Red:Heth 1");
  play(history, "next");
  g_autofree char *text = read_view(history, (VdWho){1, 1});
  assert_contains(text, "For Lee only");
  assert_contains(text, "1\nCovered\n2\nCovered\nPickett\nBlue");
  assert_lacks(text, "Heth");
}

static void test_news_outlasts_the_turns(void)
{
  g_autoptr(VdHistory) history = play_new("window");
  play(history, "add Red Pickett --as card");
  play(history, "next");
  play(history, "note 'The ford is open' --to Blue");
  for (int i = 0; i < 10; i++)
    play(history, "note 'Shower %d' --to all", i);
  for (int turn = 2; turn <= 9; turn++) {
    play(history, "orders-done");
    play(history, "next");
  }
  g_autofree char *text = read_view(history, (VdWho){2});
  assert_contains(text, "Turn 9, 10:00.");
  assert_lacks(text, "Turn 9, 10:00\n");
  assert_lacks(text, "Orders are done.");
  assert_contains(text, "Shower 9");
  assert_lacks(text, "Shower 0");
  assert_contains(text, "The ford is open");
}

static void test_the_map_shows_only_the_table(void)
{
  g_autoptr(VdHistory) history = play_new("map");
  play(history, "add Red Rangers --as marker");
  play(history, "add Red Snipers --as hidden");
  play(history, "next");
  g_autoptr(VdView) plain = vd_game_project(history->game, NULL, VD_EVERYONE);
  GtkWindow *window = show_view(plain);
  g_assert_false(gtk_widget_get_mapped(gui_find(window, "map")));

  static const char *const LINES[] = {"map --size 72x48", "position Red:Snipers --at 20,20",
                                      "position Red:Rangers --at 30,30"};
  GBytes *pixels[G_N_ELEMENTS(LINES)];
  for (gsize i = 0; i < G_N_ELEMENTS(LINES); i++) {
    play(history, "%s", LINES[i]);
    g_autoptr(VdView) view = vd_game_project(history->game, NULL, VD_EVERYONE);
    pixels[i] = photograph(window, view);
  }
  g_assert_true(gtk_widget_get_mapped(gui_find(window, "map")));
  g_assert_true(g_bytes_equal(pixels[0], pixels[1]));
  g_assert_false(g_bytes_equal(pixels[1], pixels[2]));
  for (gsize i = 0; i < G_N_ELEMENTS(LINES); i++)
    g_bytes_unref(pixels[i]);
  gui_close(window);
}

static void test_the_photograph_of_this_turn(void)
{
  g_autoptr(VdHistory) history = play_new("photograph");
  play(history, "map --size 72x48");
  play(history, "next");
  g_autoptr(GdkPixbuf) cloth = vd_image_new_blank(72, 48);
  g_autoptr(GBytes) jpeg = vd_image_encode(cloth, 72, VD_MAP_PHOTO_BYTES, NULL);
  g_autoptr(VdView) plain = vd_game_project(history->game, NULL, VD_EVERYONE);
  GtkWindow *window = show_view(plain);
  g_autoptr(GBytes) drawn = photograph(window, plain);
  for (int turn = 0; turn <= 1; turn++) {
    g_autoptr(VdView) view = vd_game_project(history->game, NULL, VD_EVERYONE);
    view->map->photo = vd_map_image_from_bytes(jpeg, NULL);
    view->map->photo->turn = turn;
    g_autoptr(GBytes) pixels = photograph(window, view);
    g_assert_cmpint(g_bytes_equal(drawn, pixels), ==, turn == 0);
  }
  gui_close(window);
}

int main(int argc, char **argv)
{
  gui_init(&argc, &argv);
  g_test_add_func("/player-window/same-pixels", test_secrets_change_no_pixel);
  g_test_add_func("/player-window/table", test_shows_the_table);
  g_test_add_func("/player-window/large-army", test_large_army_is_listed);
  g_test_add_func("/player-window/beside-a-map", test_lists_beside_a_map);
  g_test_add_func("/player-window/comrades", test_comrades_are_seen_as_by_anyone);
  g_test_add_func("/player-window/news", test_news_outlasts_the_turns);
  g_test_add_func("/player-window/map", test_the_map_shows_only_the_table);
  g_test_add_func("/player-window/photograph", test_the_photograph_of_this_turn);
  return g_test_run();
}
