#include "map-fixture.h"

#include "gui/common/vd-widgets.h"
#include "gui/map/vd-corner-dialog.h"

static void set_up(Board *board, gconstpointer data)
{
  board->open_game = gui_open_game_new("drawing");
  gui_play(board->open_game, "map --size 72x48");
  show_board(board);
}

static const VdGround *ground_at(const Board *board, guint index)
{
  g_assert_cmpuint(index, <, truth(board)->map->grounds->len);
  return truth(board)->map->grounds->pdata[index];
}

static void test_by_mouse(Board *board, gconstpointer data)
{
  click_label(board, "Hill");
  drag(board, {10, 10}, {30, 8}, {34, 20}, {28, 32}, {10, 30}, {9, 12});
  drag(board, {15, 15}, {25, 25});
  g_assert_cmpuint(vd_ground_count(ground_at(board, 0)), ==, 6);
  g_assert_cmpint(ground_at(board, 0)->level, ==, 1);
  g_assert_cmpuint(vd_ground_count(ground_at(board, 1)), ==, 4);
  g_assert_cmpint(ground_at(board, 1)->level, ==, 2);

  click_label(board, "Woods");
  drag(board, {40, 10});
  drag(board, {50, 10});
  drag(board, {70, 40});
  press_key(board, GDK_KEY_BackSpace);
  drag(board, {45, 20});
  drag(board, {40, 10});
  g_assert_cmpint(ground_at(board, 2)->kind, ==, VD_GROUND_WOODS);
  g_assert_cmpuint(vd_ground_count(ground_at(board, 2)), ==, 3);

  click_label(board, "Road");
  drag(board, {0, 40});
  drag(board, {80, 44});
  drag(board, {80, 44});
  g_assert_cmpint(ground_at(board, 3)->width, >, 0);
  assert_near(vd_ground_corner(ground_at(board, 3), 1), 72, 44);
}

static void test_crossing_is_refused(Board *board, gconstpointer data)
{
  click_label(board, "Woods");
  drag(board, {10, 10}, {30, 30}, {30, 10}, {10, 30});
  g_assert_cmpuint(truth(board)->map->grounds->len, ==, 0);
}

static void test_running_past_the_start(Board *board, gconstpointer data)
{
  click_label(board, "Hill");
  drag(board, {20, 10}, {30, 10}, {30, 30}, {10, 30}, {10, 10}, {19, 10}, {26, 10.8});
  g_autoptr(GArray) points = vd_ground_points(ground_at(board, 0));
  VD_EACH_IN (const VdPoint, point, points)
    g_assert_true(point->y < 10.3 || point->y > 29);

  /* All of a narrow one is kept, though its far side passes close by its start. */
  drag(board, {60, 40}, {40, 40}, {40, 36}, {50, 36}, {50, 39}, {70, 39}, {70, 40});
  assert_near(vd_ground_corner(ground_at(board, 1), 5), 70, 39);
}

static void test_an_area_waits_for_its_name(Board *board, gconstpointer data)
{
  click_label(board, vd_ground_kinds[VD_GROUND_AREA].label);
  drag(board, {10, 10}, {20, 20});
  gui_enter(board->page, "ground_name", "");
  g_assert_true(gtk_widget_is_ancestor(gtk_window_get_focus(board->window),
                                       gui_find(board->page, "ground_name")));
  gui_enter(board->page, "ground_name", "Ford");
  g_assert_cmpstr(ground_at(board, 0)->name, ==, "Ford");
  g_assert_true(gtk_window_get_focus(board->window) == GTK_WIDGET(board->canvas));
}

static void test_reshape(Board *board, gconstpointer data)
{
  gui_play(board->open_game, "ground Ridge --kind hill --outline '5,5 40,5 40,40 5,40'");
  gui_play(board->open_game, "ground Copse --kind woods --outline '10,10 20,10 20,20 10,20'");
  const guint before = count_records(board);
  drag(board, {15, 15}, {25, 17});
  assert_near(vd_ground_corner(ground_at(board, 1), 0), 20, 12);
  assert_near(vd_ground_corner(ground_at(board, 0), 0), 5, 5);
  drag(board, {20, 12}, {18, 9});
  assert_near(vd_ground_corner(ground_at(board, 1), 0), 18, 9);
  drag(board, {30, 17}, {35, 17});
  assert_near(vd_ground_corner(ground_at(board, 1), 2), 35, 17);
  press_key(board, GDK_KEY_Delete);
  g_assert_cmpuint(vd_ground_count(ground_at(board, 1)), ==, 4);
  g_assert_cmpuint(count_records(board), ==, before + 4);

  gui_enter(board->page, "ground_name", "Ridge");
  assert_shows(board, "details", "named “Ridge” already");
  gui_enter(board->page, "ground_name", "Mill <b>Wood");
  gtk_drop_down_set_selected(gui_find(board->page, "ground_kind"), VD_GROUND_TOWN);
  g_assert_cmpstr(ground_at(board, 1)->name, ==, "Mill <b>Wood");
  g_assert_cmpint(ground_at(board, 1)->kind, ==, VD_GROUND_TOWN);
  vd_open_game_undo(board->open_game);
  g_assert_cmpuint(gtk_drop_down_get_selected(gui_find(board->page, "ground_kind")), ==,
                   VD_GROUND_WOODS);
  gui_click(board->page, "delete_ground");
  g_assert_cmpuint(truth(board)->map->grounds->len, ==, 1);
}

/* The cross starts in the middle of the table. */
static void test_by_keys(Board *board, gconstpointer data)
{
  press_key(board, GDK_KEY_t);
  assert_shows(board, "map_hint", "Space puts down a corner.  ·  36 in east, 24 in north");
  press_key(board, GDK_KEY_space);
  hold_key(board, GDK_KEY_Right, GDK_CONTROL_MASK, 1);
  hold_key(board, GDK_KEY_Up, 0, 4);
  press_key(board, GDK_KEY_space);
  assert_shows(board, "map_hint", "Enter makes a box");
  press_key(board, GDK_KEY_Return);
  g_assert_cmpint(ground_at(board, 0)->kind, ==, VD_GROUND_TOWN);
  assert_near(vd_ground_corner(ground_at(board, 0), 0), 36, 24);
  assert_near(vd_ground_corner(ground_at(board, 0), 2), 42, 28);
  press_key(board, GDK_KEY_Return);
  g_assert_true(gtk_widget_is_ancestor(gtk_window_get_focus(board->window),
                                       gui_find(board->page, "ground_name")));
  gui_enter(board->page, "ground_name", "Ligny");
  g_assert_true(gtk_window_get_focus(board->window) == GTK_WIDGET(board->canvas));

  act(board, "map.escape");
  const guint before = count_records(board);
  hold_key(board, GDK_KEY_Left, 0, 6);
  g_assert_cmpuint(count_records(board), ==, before + 1);
  press_key(board, GDK_KEY_space);
  hold_key(board, GDK_KEY_Down, GDK_SHIFT_MASK, 2);
  assert_near(vd_ground_corner(ground_at(board, 0), 0), 30, 23.5);
  assert_near(vd_ground_corner(ground_at(board, 0), 1), 36, 24);
  press_key(board, GDK_KEY_Insert);
  g_assert_cmpuint(vd_ground_count(ground_at(board, 0)), ==, 5);

  act(board, "map.escape");
  press_key(board, GDK_KEY_Right);
  press_key(board, GDK_KEY_Delete);
  g_assert_cmpuint(truth(board)->map->grounds->len, ==, 0);
}

static void test_from_edge_to_edge(Board *board, gconstpointer data)
{
  static const guint KEYS[] = {GDK_KEY_r,   GDK_KEY_Home,    GDK_KEY_Page_Down, GDK_KEY_space,
                               GDK_KEY_End, GDK_KEY_Page_Up, GDK_KEY_space,     GDK_KEY_Return};
  for (gsize i = 0; i < G_N_ELEMENTS(KEYS); i++)
    press_key(board, KEYS[i]);
  assert_near(vd_ground_corner(ground_at(board, 0), 0), 0, 0);
  assert_near(vd_ground_corner(ground_at(board, 0), 1), 72, 48);
}

static void test_zoom(Board *board, gconstpointer data)
{
  const VdPoint fitted = vd_board_canvas_locate(board->canvas, (VdPoint){10, 10});
  act(board, "map.zoom-in");
  act(board, "map.zoom-in");
  g_assert_cmpfloat(vd_board_canvas_locate(board->canvas, (VdPoint){10, 10}).x, <, fitted.x - 100);
  click_label(board, "Town");
  drag(board, {30, 20}, {40, 26});
  assert_near(vd_ground_corner(ground_at(board, 0), 2), 40, 26);
  act(board, "map.fit");
  g_assert_cmpfloat(vd_board_canvas_locate(board->canvas, (VdPoint){10, 10}).x, ==, fitted.x);
}

/* The table is the middle of the picture, and red in its north-west quarter. */
static GdkPixbuf *make_picture(void)
{
  GdkPixbuf *picture = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, 400, 300);
  g_autoptr(GdkPixbuf) quarter = gdk_pixbuf_new_subpixbuf(picture, 100, 75, 100, 75);
  gdk_pixbuf_fill(picture, 0xffffffff);
  gdk_pixbuf_fill(quarter, 0xff0000ff);
  return picture;
}

static gboolean is_red(Board *board, VdPoint point)
{
  g_autoptr(GBytes) shown = photograph(board);
  const guint32 pixel = pixel_at(board, shown, point);
  return (pixel >> 16 & 0xff) > (pixel >> 8 & 0xff) + 100;
}

static GtkWindow *paste_picture(Board *board)
{
  g_autoptr(GdkPixbuf) picture = make_picture();
  g_autoptr(GdkTexture) texture = gdk_texture_new_for_pixbuf(picture);
  gdk_clipboard_set_texture(gtk_widget_get_clipboard(board->page), texture);
  act(board, "map.paste");
  gui_wait_until(gui_find_dialog(board->window) != NULL);
  gdk_clipboard_set_content(gtk_widget_get_clipboard(board->page), NULL);
  GtkWindow *dialog = gui_find_dialog(board->window);
  gui_settle(gui_find(dialog, "picture"));
  static const VdPixel CORNERS[] = {{100, 75}, {300, 75}, {300, 225}, {100, 225}};
  for (gsize i = 0; i < G_N_ELEMENTS(CORNERS); i++) {
    const VdPixel at = vd_corner_dialog_locate(VD_CORNER_DIALOG(dialog), CORNERS[i]);
    g_signal_emit_by_name(find_controller(gui_find(dialog, "picture"), GTK_TYPE_GESTURE_DRAG),
                          "drag-begin", at.x, at.y);
  }
  gui_settle(GTK_WIDGET(dialog));
  return dialog;
}

static void test_tracing(Board *board, gconstpointer data)
{
  gui_click(paste_picture(board), "straighten");
  g_assert_true(is_red(board, (VdPoint){2, 46}));
  g_assert_true(is_red(board, (VdPoint){34, 26}));
  g_assert_false(is_red(board, (VdPoint){38, 26}));

  /* With its east edge as north, the red quarter is in the south-west. */
  GtkWindow *dialog = paste_picture(board);
  gui_click(dialog, "turn");
  gui_click(dialog, "straighten");
  g_assert_true(is_red(board, (VdPoint){2, 2}));
  g_assert_false(is_red(board, (VdPoint){2, 46}));
  act(board, "map.remove-picture");
  g_assert_false(is_red(board, (VdPoint){2, 2}));
}

static void test_drop_of_no_picture(Board *board, gconstpointer data)
{
  g_autofree char *path = gui_path("plan.png");
  g_assert_true(g_file_set_contents(path, "No picture", -1, NULL));
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_auto(GValue) value = G_VALUE_INIT;
  g_value_set_boxed(g_value_init(&value, GDK_TYPE_FILE_LIST), &(GSList){file});
  gboolean taken = FALSE;
  g_signal_emit_by_name(find_controller(board->canvas, GTK_TYPE_DROP_TARGET), "drop", &value, 0.0,
                        0.0, &taken);
  gui_wait_until(gui_find_dialog(board->window) != NULL);
  GtkWindow *alert = gui_find_dialog(board->window);
  g_assert_true(ADW_IS_MESSAGE_DIALOG(alert));
  assert_contains(adw_message_dialog_get_body(ADW_MESSAGE_DIALOG(alert)), "JPEG");
  g_assert_null(truth(board)->map_image);
  gtk_window_destroy(alert);
}

int main(int argc, char **argv)
{
  gui_init(&argc, &argv);
  g_test_add("/map/draw/by-mouse", Board, NULL, set_up, test_by_mouse, tear_down);
  g_test_add("/map/draw/crossing", Board, NULL, set_up, test_crossing_is_refused, tear_down);
  g_test_add("/map/draw/past-the-start", Board, NULL, set_up, test_running_past_the_start,
             tear_down);
  g_test_add("/map/draw/area", Board, NULL, set_up, test_an_area_waits_for_its_name, tear_down);
  g_test_add("/map/draw/reshape", Board, NULL, set_up, test_reshape, tear_down);
  g_test_add("/map/draw/by-keys", Board, NULL, set_up, test_by_keys, tear_down);
  g_test_add("/map/draw/edges", Board, NULL, set_up, test_from_edge_to_edge, tear_down);
  g_test_add("/map/draw/zoom", Board, NULL, set_up, test_zoom, tear_down);
  g_test_add("/map/draw/tracing", Board, NULL, set_up, test_tracing, tear_down);
  g_test_add("/map/draw/no-picture", Board, NULL, set_up, test_drop_of_no_picture, tear_down);
  return g_test_run();
}
