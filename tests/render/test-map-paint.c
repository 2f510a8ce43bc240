#include "base/vd-each.h"
#include "game/map/vd-project-map.h"
#include "photo/vd-image.h"
#include "render/map/vd-map-labels.h"
#include "support/paper.h"
#include "support/play.h"

enum { WIDTH = 600, HEIGHT = 450 };
static const VdBox PAGE = {0, 0, WIDTH, HEIGHT};

static cairo_surface_t *blank_image(void)
{
  return cairo_image_surface_create(CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
}

static cairo_t *draw_on(cairo_surface_t *image)
{
  cairo_t *cr = cairo_create(image);
  vd_fill_box(cr, PAGE, VD_WHITE);
  return cr;
}

static void finish(cairo_t *cr)
{
  g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_flush(cairo_get_target(cr));
  cairo_destroy(cr);
}

static cairo_surface_t *paint(const VdMapView *view, const VdMapFrame *frame)
{
  cairo_surface_t *image = blank_image();
  cairo_t *cr = draw_on(image);
  vd_map_paint(cr, view, NULL, frame);
  finish(cr);
  return image;
}

static cairo_surface_t *paint_whole(const VdMapView *view, VdMapLook look)
{
  const VdMapFrame frame = vd_map_frame_fit(view, PAGE, look, 1);
  return paint(view, &frame);
}

static VdHistory *table_new(void)
{
  VdHistory *history = play_new("paint");
  play(history, "map --size 72x48");
  return history;
}

static VdMapView *truth(const VdHistory *history)
{
  return vd_game_map_for(history->game, VD_UMPIRE);
}

static void assert_all_differ(const GPtrArray *images)
{
  for (guint i = 0; i < images->len; i++)
    for (guint j = 0; j < i; j++)
      if (paper_compare(images->pdata[i], images->pdata[j]).width == 0)
        g_error("Pictures %u and %u are alike", j, i);
}

static void assert_no_colour(cairo_surface_t *image)
{
  for (int y = 0; y < HEIGHT; y++)
    for (int x = 0; x < WIDTH; x++)
      g_assert_cmpuint(paper_pixel(image, x, y) % 0x010101, ==, 0);
}

static GPtrArray *image_list_new(void)
{
  return g_ptr_array_new_with_free_func((GDestroyNotify)cairo_surface_destroy);
}

static void test_kinds_differ_without_colour(void)
{
  g_autoptr(GPtrArray) images = image_list_new();
  for (int kind = 0; kind < VD_N_GROUND_KINDS; kind++) {
    g_autoptr(VdHistory) history = table_new();
    play(history, "ground --kind %s --outline \"10,10 30,10 30,30 10,30\"",
         vd_ground_kinds[kind].code);
    g_autoptr(VdMapView) view = truth(history);
    g_ptr_array_add(images, paint_whole(view, VD_MAP_BLACK_AND_WHITE));
    assert_no_colour(images->pdata[kind]);
  }
  assert_all_differ(images);
}

/* L1: x runs east and y north, from the south-west corner. */
static void test_ground_lies_where_the_tape_says(void)
{
  g_autoptr(VdHistory) history = table_new();
  g_autoptr(VdMapView) empty = truth(history);
  play(history, "ground --kind town --outline \"6,30 18,30 18,42 6,42\"");
  g_autoptr(VdMapView) view = truth(history);
  const VdMapFrame frame = {VD_MAP_LIGHT, 1, {30, 400}, 7};
  g_autoptr(cairo_surface_t) before = paint(empty, &frame);
  g_autoptr(cairo_surface_t) after = paint(view, &frame);
  const VdBox town = paper_compare(before, after);
  g_assert_cmpfloat_with_epsilon(town.x, 30 + 6 * 7, 1.5);
  g_assert_cmpfloat_with_epsilon(town.y, 400 - 42 * 7, 1.5);
  g_assert_cmpfloat_with_epsilon(town.width, 12 * 7, 2.5);
  g_assert_cmpfloat_with_epsilon(town.height, 12 * 7, 2.5);
  const VdPoint corner = vd_map_to_table(&frame, (VdPoint){72, 106});
  g_assert_cmpfloat(vd_point_distance(corner, (VdPoint){6, 42}), <, 1e-9);
}

static void test_all_about_a_piece_shows(void)
{
  enum { CHANGES = 12 };
  g_autoptr(VdHistory) history = table_new();
  play(history, "add Red Rangers --as marker");
  play(history, "position Red:Rangers --at 20,20");
  g_autoptr(VdMapView) plain = truth(history);
  g_autoptr(GPtrArray) images = image_list_new();
  for (int change = 0; change < CHANGES; change++) {
    g_autoptr(VdMapView) view = vd_map_view_copy(plain);
    VdMapPiece *piece = view->pieces->pdata[0];
    piece->side = change == 1;
    piece->number = change == 2 ? 8 : 7;
    piece->pose->facing = change == 3 ? 90 : 0;
    piece->dummy = change == 4;
    piece->state = change == 5   ? VD_STATE_KNOWN_REAL
                   : change == 6 ? VD_STATE_DUST
                   : change == 7 ? VD_STATE_FIGURES
                                 : VD_STATE_UNKNOWN;
    piece->old = change == 8;
    piece->arrives = change == 9;
    piece->plot = change == 10 ? vd_pose_at((VdPoint){30, 30}, 0) : NULL;
    piece->room_width = piece->room_depth = change == 11 ? 9000 : 0;
    g_ptr_array_add(images, paint_whole(view, VD_MAP_BLACK_AND_WHITE));
  }
  assert_all_differ(images);
}

/* Or a window that keeps the ground during a drag would show a stale one. */
static void test_only_names_make_way(void)
{
  g_autoptr(VdHistory) history = table_new();
  play(history, "ground \"Mill Wood\" --kind woods --outline \"10,10 30,10 30,30 10,30\"");
  play(history, "add Red Rangers --as marker");
  g_autoptr(GPtrArray) images = image_list_new();
  for (int x = 20; x <= 60; x += 20) {
    play(history, "position Red:Rangers --at %d,20", x);
    g_autoptr(VdMapView) view = truth(history);
    const VdMapFrame frame = vd_map_frame_fit(view, PAGE, VD_MAP_DARK, 1);
    g_ptr_array_add(images, blank_image());
    cairo_t *cr = draw_on(images->pdata[images->len - 1]);
    g_autoptr(GArray) names = vd_map_paint_ground(cr, view, &frame);
    finish(cr);
    const VdBox token = vd_box_around(vd_map_to_device(&frame, (VdPoint){x, 20}), 12, 12);
    g_assert_cmpuint(names->len, ==, 1);
    g_assert_false(vd_box_overlaps(g_array_index(names, VdBox, 0), token));
  }
  g_assert_cmpfloat(paper_compare(images->pdata[1], images->pdata[2]).width, ==, 0);
}

static void test_names_avoid_each_other(void)
{
  enum { CROWD = 30 };
  g_autoptr(VdHistory) history = table_new();
  for (int i = 0; i < CROWD; i++) {
    const int x = i * 17 % 31;
    const int y = i * 7 % 23;
    play(history, "ground \"Hamlet %d\" --kind town --outline \"%d,%d %d,%d %d,%d\"", i, x, y,
         x + 4, y, x, y + 4);
    play(history, "add Red \"Company %d\" --as marker", i);
    play(history, "position \"Red:Company %d\" --at %d,%d", i, x + 1, y + 6);
  }
  g_autoptr(VdMapView) view = truth(history);
  g_autoptr(cairo_surface_t) image = blank_image();
  cairo_t *cr = draw_on(image);
  const VdMapFrame frame = vd_map_frame_fit(view, PAGE, VD_MAP_LIGHT, 1);
  VdMapCanvas canvas = vd_map_canvas_open(cr, view, &frame);
  vd_map_reserve_pieces(&canvas);
  vd_map_name_ground(&canvas);
  vd_map_name_pieces(&canvas);
  g_assert_cmpuint(canvas.labels->len, >, CROWD / 3);
  const VdMapLabel *labels = &g_array_index(canvas.labels, VdMapLabel, 0);
  for (guint i = 0; i < canvas.labels->len; i++) {
    const VdPoint size = vd_map_label_size(&labels[i]);
    const VdBox box = vd_box_around(labels[i].at, size.x, size.y);
    g_assert_cmpfloat(box.x, >=, canvas.table.x);
    g_assert_cmpfloat(box.y + box.height, <=, canvas.table.y + canvas.table.height);
    for (guint j = 0; j < i; j++) {
      const VdPoint other = vd_map_label_size(&labels[j]);
      g_assert_false(vd_box_overlaps(box, vd_box_around(labels[j].at, other.x, other.y)));
    }
    VD_EACH (const VdMapPiece, piece, view->pieces)
      g_assert_false(vd_box_overlaps(box, vd_box_around(vd_map_place(&canvas, piece->pose), 9, 9)));
  }
  vd_map_canvas_close(&canvas);
  finish(cr);
}

static void test_a_picture_lies_beneath(void)
{
  g_autoptr(VdHistory) history = table_new();
  g_autoptr(VdMapView) view = truth(history);
  g_autoptr(cairo_surface_t) plain = paint_whole(view, VD_MAP_LIGHT);
  g_autoptr(GBytes) rubbish = g_bytes_new_static("no picture", 10);
  view->image = vd_map_image_from_bytes(rubbish, NULL);
  g_autoptr(cairo_surface_t) damaged = paint_whole(view, VD_MAP_LIGHT);
  g_assert_cmpfloat(paper_compare(plain, damaged).width, ==, 0);

  g_autoptr(GdkPixbuf) blue = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, 60, 40);
  gdk_pixbuf_fill(blue, 0x0000ffff);
  g_autoptr(GBytes) jpeg = vd_image_encode(blue, 60, VD_MAP_IMAGE_BYTES, NULL);
  vd_map_image_unref(view->image);
  view->image = vd_map_image_from_bytes(jpeg, NULL);
  g_autoptr(cairo_surface_t) traced = paint_whole(view, VD_MAP_LIGHT);
  const guint32 middle = paper_pixel(traced, WIDTH / 2, HEIGHT / 2);
  g_assert_cmpuint(middle & 0xff, >, (middle >> 16) + 100);
  g_autoptr(cairo_surface_t) printed = paint_whole(view, VD_MAP_BLACK_AND_WHITE);
  assert_no_colour(printed);
  g_assert_cmpfloat(paper_darkness(printed, WIDTH / 2, HEIGHT / 2), >, 0.3);
}

/* Cairo's errors stick, so one odd map would blank all that is drawn after it. */
static void test_odd_tables_and_scales(void)
{
  static const char *const SIZES[] = {"1x1", "2000x1", "1x2000", "2000x2000"};
  static const double ZOOMS[] = {0.001, 1, 300};
  for (gsize i = 0; i < G_N_ELEMENTS(SIZES); i++) {
    g_autoptr(VdHistory) history = play_new("odd");
    play(history, "map --size %s", SIZES[i]);
    play(history, "ground \"<b>%%s & Ridge\" --kind hill --outline \"0,0 2000,0 2000,2000\"");
    play(history, "ground Lane --kind hedgerow --outline \"0,0 0.01,0.01\"");
    play(history, "ground --kind woods --outline \"0,0 1000,0 0,1000\"");
    g_autoptr(VdMapView) view = truth(history);
    for (gsize zoom = 0; zoom < G_N_ELEMENTS(ZOOMS); zoom++) {
      VdMapFrame frame = vd_map_frame_fit(view, PAGE, VD_MAP_LIGHT, 1);
      frame.scale *= ZOOMS[zoom];
      cairo_surface_destroy(paint(view, &frame));
    }
    const VdMapFrame frame = vd_map_frame_fit(view, (VdBox){0}, VD_MAP_DARK, 1);
    cairo_surface_destroy(paint(view, &frame));
  }
}

static void test_notes_cover_no_names(void)
{
  g_autoptr(VdHistory) history = table_new();
  for (int i = 0; i < 6; i++) {
    play(history, "add Red 'Company %d' --as marker", i);
    play(history, "position '#%d' --at %d,%d", history->game->last_piece, 20 + i % 3 * 7,
         20 + i / 3 * 6);
  }
  g_autoptr(VdMapView) view = truth(history);
  const VdMapFrame frame = vd_map_frame_fit(view, PAGE, VD_MAP_LIGHT, 1);
  g_autoptr(cairo_surface_t) plain = blank_image();
  g_autoptr(cairo_surface_t) noted = blank_image();
  cairo_t *cr = draw_on(plain);
  g_array_unref(vd_map_paint_pieces(cr, view, &frame, NULL));
  finish(cr);
  cr = draw_on(noted);
  g_autoptr(GArray) taken = vd_map_paint_pieces(cr, view, &frame, NULL);
  VD_EACH (const VdMapPiece, piece, view->pieces)
    g_assert_true(vd_map_paint_note_near(cr, &frame, taken, vd_pose_point(piece->pose), "38.5 in"));
  finish(cr);
  for (int y = 0; y < HEIGHT; y++)
    for (int x = 0; x < WIDTH; x++)
      if ((paper_pixel(plain, x, y) & 0xff) < 0x80)
        g_assert_cmphex(paper_pixel(noted, x, y), ==, paper_pixel(plain, x, y));
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/map-paint/kinds", test_kinds_differ_without_colour);
  g_test_add_func("/map-paint/place", test_ground_lies_where_the_tape_says);
  g_test_add_func("/map-paint/piece", test_all_about_a_piece_shows);
  g_test_add_func("/map-paint/ground-alone", test_only_names_make_way);
  g_test_add_func("/map-paint/names", test_names_avoid_each_other);
  g_test_add_func("/map-paint/picture", test_a_picture_lies_beneath);
  g_test_add_func("/map-paint/odd", test_odd_tables_and_scales);
  g_test_add_func("/map-paint/notes", test_notes_cover_no_names);
  return g_test_run();
}
