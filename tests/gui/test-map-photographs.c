#include "gui/map/vd-corner-dialog.h"
#include "map-fixture.h"
#include "support/photo-trial.h"

/* The review of rendered photographs, on the Map page. */

static void set_up(Board *board, gconstpointer data)
{
  board->open_game = gui_open_game_new("review");
  static const char *const LINES[] = {"map --size 48x36",
                                      "set tags=yes card-size=4x6",
                                      "ground Copse --kind woods --outline '2,14 6,14 6,20'",
                                      "add Red Pickett --as card",
                                      "add Red Hood --as card",
                                      "add Blue Gibbon --as card",
                                      "add Blue Riders --as marker",
                                      "position Red:Pickett --at 12,6",
                                      "position Red:Hood --at 30,6",
                                      "position Blue:Gibbon --at 12,30 --facing 180",
                                      "position Blue:Riders --at 40,30",
                                      "next"};
  for (gsize i = 0; i < G_N_ELEMENTS(LINES); i++)
    gui_play(board->open_game, "%s", LINES[i]);
  show_board(board);
}

static Scene *lay_table(const Board *board)
{
  return scene_new(vd_open_game_get_history(board->open_game), "size=4x6 base=50");
}

static void move(const Board *board, Scene *scene, const char *name, VdPoint to)
{
  scene_take(scene, piece_named(board, name)->id);
  scene_put(scene, piece_named(board, name)->id, to, 0);
}

static Shot aim(const Scene *scene)
{
  Shot shot = shot_of_table(scene, 180, 1400);
  shot.width /= 2;
  shot.rows /= 2;
  shot.blur = 0.5;
  return shot;
}

static void wait_until_read(Board *board)
{
  gui_wait_until(!gtk_widget_get_visible(gui_find(board->page, "review_progress")));
  gui_settle(board->page);
}

static void add_photograph(Board *board, const Scene *scene)
{
  const Shot shot = aim(scene);
  g_autoptr(GBytes) file = scene_photograph(scene, &shot);
  vd_map_page_add_photograph(VD_MAP_PAGE(board->page), file);
  assert_contains(gtk_label_get_text(gui_find(board->page, "review_summary")), "Reading");
}

#define assert_about(board, name, east, north)                                                     \
  g_assert_cmpfloat(                                                                               \
      vd_point_distance(vd_pose_point(piece_named(board, name)->pose), (VdPoint){east, north}), <, \
      0.5)

static void test_review(Board *board, gconstpointer data)
{
  g_autoptr(Scene) scene = lay_table(board);
  move(board, scene, "Red:Pickett", (VdPoint){14, 14});
  move(board, scene, "Blue:Riders", (VdPoint){40, 14});
  scene_take(scene, piece_named(board, "Red:Hood")->id);
  scene_put(scene, piece_named(board, "Blue:Gibbon")->id, (VdPoint){26, 27}, 180);
  const guint before = count_records(board);
  add_photograph(board, scene);
  wait_until_read(board);
  assert_shows(board, "review_summary", "2 moved · 1 not found · 1 in question");
  assert_shows(board, "review_list", "(Gibbon)\nSeen in 2 places.");
  assert_shows(board, "review_list", "(Hood)\nNot found.");
  assert_shows(board, "review_list", "but one move is at most 12 in.");
  g_autoptr(GBytes) picture = photograph(board);
  const guint32 arrow = pixel_at(board, picture, (VdPoint){40, 22});
  g_assert_cmpuint((arrow >> 16 & 0xff) / 2, >, arrow >> 8 & 0xff);

  drag(board, {30, 6}, {32, 10});
  gui_click(board->page, "review_answer");
  assert_hides(board, "review_summary", "not found");
  assert_hides(board, "review_summary", "in question");
  g_assert_cmpuint(count_records(board), ==, before);
  gui_play(board->open_game, "note 'It rains' --to all");
  assert_shows(board, "ruling_view", "It rains");

  act(board, "map.sweep");
  g_assert_cmpuint(count_records(board), ==, before + 2);
  assert_about(board, "Red:Pickett", 14, 14);
  assert_about(board, "Red:Hood", 32, 10);
  assert_shows(board, "due_heading", "due");
  g_autoptr(VdView) view =
      vd_access_project(vd_open_game_get_access(board->open_game), VD_EVERYONE);
  g_assert_nonnull(view->map->photo);
  vd_open_game_undo(board->open_game);
  assert_at(board, "Red:Pickett", 12, 6);
  assert_at(board, "Red:Hood", 30, 6);
}

static void test_combined(Board *board, gconstpointer data)
{
  g_autoptr(Scene) scene = lay_table(board);
  scene_take(scene, piece_named(board, "Red:Hood")->id);
  scene_take(scene, piece_named(board, "Red:Pickett")->id);
  add_photograph(board, scene);
  scene_put(scene, piece_named(board, "Red:Pickett")->id, (VdPoint){14, 14}, 0);
  add_photograph(board, scene);
  g_autoptr(GBytes) junk = g_bytes_new_static("no picture", 10);
  vd_map_page_add_photograph(VD_MAP_PAGE(board->page), junk);
  wait_until_read(board);
  g_assert_true(gtk_widget_get_mapped(gui_find(board->page, "review_problem")));
  assert_shows(board, "review_problem", "Photograph 3: This is not a JPEG");
  assert_shows(board, "review_summary", "1 moved · 2 unmoved · 1 not found");
  gtk_check_button_set_active(gui_find(board->page, "keep_picture"), FALSE);
  gui_click(board->page, "accept_photo");
  assert_at(board, "Red:Hood", 30, 6);
  g_assert_true(piece_named(board, "Red:Hood")->old);
  g_assert_null(vd_map_page_get_board(VD_MAP_PAGE(board->page))->view->photo);

  vd_map_page_add_photograph(VD_MAP_PAGE(board->page), junk);
  wait_until_read(board);
  g_assert_false(gtk_check_button_get_active(gui_find(board->page, "keep_picture")));
}

/* M3: any number of moves may lie between two photographs. */
static void test_no_move_is_out_of_turn(Board *board, gconstpointer data)
{
  gui_play(board->open_game, "add Red Scouts --as marker");
  g_autoptr(Scene) scene = lay_table(board);
  move(board, scene, "Red:Pickett", (VdPoint){14, 14});
  move(board, scene, "Blue:Riders", (VdPoint){40, 22});
  add_photograph(board, scene);
  wait_until_read(board);
  gtk_check_button_set_active(gui_find(board->page, "keep_picture"), FALSE);
  gui_click(board->page, "accept_photo");
  assert_about(board, "Blue:Riders", 40, 22);
  g_autofree char *working = play_working(vd_open_game_get_history(board->open_game));
  assert_lacks(working, "out of turn");
}

static void paste(Board *board, const char *type, GBytes *file)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard(board->page);
  g_autoptr(GdkContentProvider) content = gdk_content_provider_new_for_bytes(type, file);
  gdk_clipboard_set_content(clipboard, content);
  act(board, "map.paste");
  gui_wait_until(gui_find_label(board->page, "Discard") != NULL);
  wait_until_read(board);
  gdk_clipboard_set_content(clipboard, NULL);
}

static void test_paste(Board *board, gconstpointer data)
{
  /* The head of a PNG of 20,000 by 20,000, and its end. */
  static const char HUGE_PNG[] =
      "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x4e\x20\0\0\x4e\x20\x08\x02\0\0\0\x6c\x12\xd1\x6e"
      "\0\0\0\0IDAT\x35\xaf\x06\x1e\0\0\0\0IEND\xae\x42\x60\x82";
  g_autoptr(GBytes) huge = g_bytes_new_static(HUGE_PNG, sizeof HUGE_PNG - 1);
  paste(board, "image/png", huge);
  assert_shows(board, "review_problem", "20000 × 20000 pixels");
  gui_click(board->page, "discard_photo");

  g_autoptr(Scene) scene = lay_table(board);
  move(board, scene, "Red:Pickett", (VdPoint){14, 14});
  const Shot shot = aim(scene);
  g_autoptr(GBytes) file = scene_photograph(scene, &shot);
  paste(board, "image/jpeg", file);
  assert_shows(board, "review_summary", "1 moved · 3 unmoved");
}

static void click_corners(Board *board, const Scene *scene, GBytes *bytes, int turns)
{
  const Shot shot = aim(scene);
  gui_click(board->page, "click_corners");
  gui_wait_until(gui_find_dialog(board->window) != NULL);

  GtkWindow *dialog = gui_find_dialog(board->window);
  gui_settle(GTK_WIDGET(dialog));
  gpointer gesture = find_controller(gui_find(dialog, "picture"), GTK_TYPE_GESTURE_DRAG);
  g_autoptr(GdkPixbuf) image = vd_image_read(bytes, VD_MAP_IMAGE_SIDE, NULL);
  const VdPoint corners[] = {{0, scene->size.y}, scene->size, {scene->size.x, 0}, {0, 0}};
  for (int i = 0; i < 4; i++) {
    const VdPixel share = shot_project(&shot, corners[i], 0);
    const VdPixel at = vd_corner_dialog_locate(
        VD_CORNER_DIALOG(dialog),
        (VdPixel){share.x * gdk_pixbuf_get_width(image), share.y * gdk_pixbuf_get_height(image)});
    g_signal_emit_by_name(gesture, "drag-begin", at.x, at.y);
  }
  for (int i = 0; i < turns; i++)
    gui_click(dialog, "turn");
  gui_click(dialog, "straighten");
  wait_until_read(board);
}

static void test_corners(Board *board, gconstpointer data)
{
  g_autoptr(Scene) scene = lay_table(board);
  scene_take(scene, 0);
  move(board, scene, "Red:Pickett", (VdPoint){14, 14});
  const Shot shot = aim(scene);
  g_autoptr(GBytes) bytes = scene_photograph(scene, &shot);
  g_autofree char *path = gui_path("table.jpg");
  g_assert_true(g_file_set_contents(path, g_bytes_get_data(bytes, NULL),
                                    (gssize)g_bytes_get_size(bytes), NULL));
  g_autoptr(GFile) file = g_file_new_for_path(path);
  gui_click(board->page, "read_photograph");
  gui_pick(board->window, file);
  wait_until_read(board);
  assert_shows(board, "review_problem", "posts");
  click_corners(board, scene, bytes, 1);
  assert_shows(board, "review_problem", "which edge is north");
  g_assert_true(gtk_widget_get_mapped(gui_find(board->page, "click_corners")));
  click_corners(board, scene, bytes, 0);
  assert_hides(board, "review_remark", "changed ends");
  while (gui_find_label(board->page, "That Is Right") != NULL)
    click_label(board, "That Is Right");
  act(board, "map.sweep");
  assert_about(board, "Red:Pickett", 14, 14);
}

static void test_given_up(Board *board, gconstpointer data)
{
  g_autoptr(Scene) scene = lay_table(board);
  move(board, scene, "Red:Pickett", (VdPoint){14, 14});
  const guint before = count_records(board);
  add_photograph(board, scene);
  gui_click(board->page, "discard_photo");
  add_photograph(board, scene);
  wait_until_read(board);
  g_assert_cmpuint(count_records(board), ==, before);
  gui_play(board->open_game, "set umpire=no");
  assert_hides(board, NULL, "Pickett");
  const VdMapView *view = vd_map_page_get_board(VD_MAP_PAGE(board->page))->view;
  assert_near(vd_pose_point(vd_token_pose(view, piece_named(board, "Red:Pickett")->id)), 12, 6);
}

int main(int argc, char **argv)
{
  gui_init(&argc, &argv);
  g_test_add("/map-photographs/review", Board, NULL, set_up, test_review, tear_down);
  g_test_add("/map-photographs/combined", Board, NULL, set_up, test_combined, tear_down);
  g_test_add("/map-photographs/no-move-is-out-of-turn", Board, NULL, set_up,
             test_no_move_is_out_of_turn, tear_down);
  g_test_add("/map-photographs/paste", Board, NULL, set_up, test_paste, tear_down);
  g_test_add("/map-photographs/corners", Board, NULL, set_up, test_corners, tear_down);
  g_test_add("/map-photographs/given-up", Board, NULL, set_up, test_given_up, tear_down);
  return g_test_run();
}
