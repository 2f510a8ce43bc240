#pragma once

#include "base/vd-each.h"
#include "game/model/vd-lookup.h"
#include "gui/map/vd-map-page.h"
#include "support/gui.h"
#include "support/play.h"

/* Works the Map page through its own controllers, and counts each click, drag and key. */
typedef struct {
  VdOpenGame *open_game;
  GtkWindow *window;
  GtkWidget *page;
  VdBoardCanvas *canvas;
  guint inputs;
} Board;

static inline void find_canvas(Board *board)
{
  board->page = gui_find_type(board->window, VD_TYPE_MAP_PAGE);
  board->canvas = vd_map_page_get_canvas(VD_MAP_PAGE(board->page));
  gui_settle(GTK_WIDGET(board->canvas));
}

static inline void show_board(Board *board)
{
  board->window = gui_show(vd_map_page_new(board->open_game));
  find_canvas(board);
}

static inline void tear_down(Board *board, gconstpointer data)
{
  gui_close(board->window);
  gui_assert_finalized(board->open_game);
}

static inline const VdGame *truth(const Board *board)
{
  return vd_open_game_get_history(board->open_game)->game;
}

static inline guint count_records(const Board *board)
{
  return vd_open_game_get_history(board->open_game)->done->len;
}

/* Of gestures, the one for the first button. */
static inline gpointer find_controller(gpointer widget, GType type)
{
  g_autoptr(GListModel) all = gtk_widget_observe_controllers(widget);
  for (guint i = 0; i < g_list_model_get_n_items(all); i++) {
    g_autoptr(GObject) controller = g_list_model_get_item(all, i);
    if (G_OBJECT_TYPE(controller) == type &&
        (!GTK_IS_GESTURE_SINGLE(controller) ||
         gtk_gesture_single_get_button(GTK_GESTURE_SINGLE(controller)) == GDK_BUTTON_PRIMARY))
      return controller;
  }
  g_assert_not_reached();
}

/* Presses at the first point and moves through the rest. Returns the offset, in pixels. */
static inline VdPoint pull(Board *board, const VdPoint *path, gsize count)
{
  enum { STEPS = 6 };
  gpointer gesture = find_controller(board->canvas, GTK_TYPE_GESTURE_DRAG);
  const VdPoint start = vd_board_canvas_locate(board->canvas, path[0]);
  VdPoint offset = {0, 0};
  g_signal_emit_by_name(gesture, "drag-begin", start.x, start.y);
  for (gsize i = 1; i < count; i++) {
    const VdPoint end = vd_board_canvas_locate(board->canvas, path[i]);
    for (int left = STEPS; left > 0; left--) {
      offset.x += (end.x - start.x - offset.x) / left;
      offset.y += (end.y - start.y - offset.y) / left;
      g_signal_emit_by_name(gesture, "drag-update", offset.x, offset.y);
    }
  }
  board->inputs++;
  return offset;
}

static inline void let_go(Board *board, VdPoint offset)
{
  g_signal_emit_by_name(find_controller(board->canvas, GTK_TYPE_GESTURE_DRAG), "drag-end", offset.x,
                        offset.y);
  gui_spin();
}

#define PATH(...) (const VdPoint[]){__VA_ARGS__}, G_N_ELEMENTS(((const VdPoint[]){__VA_ARGS__}))
/* Through these points of the table. With only one, it is a click. */
#define drag(board, ...) let_go(board, pull(board, PATH(__VA_ARGS__)))

static inline void hover(Board *board, VdPoint point)
{
  const VdPoint at = vd_board_canvas_locate(board->canvas, point);
  g_signal_emit_by_name(find_controller(board->canvas, GTK_TYPE_EVENT_CONTROLLER_MOTION), "motion",
                        at.x, at.y);
}

/* The key is held down until it has come so many times. */
static inline void hold_key(Board *board, guint key, GdkModifierType held, int times)
{
  gpointer keys = find_controller(board->canvas, GTK_TYPE_EVENT_CONTROLLER_KEY);
  gboolean handled = FALSE;
  for (int i = 0; i < times; i++) {
    g_signal_emit_by_name(keys, "key-pressed", key, 0, held, &handled);
    g_assert_true(handled);
  }
  g_signal_emit_by_name(keys, "key-released", key, 0, held);
  board->inputs++;
  gui_spin();
}

static inline void press_key(Board *board, guint key)
{
  hold_key(board, key, 0, 1);
}

static inline void act(Board *board, const char *action)
{
  g_assert_true(gtk_widget_activate_action(GTK_WIDGET(board->canvas), action, NULL));
  board->inputs++;
  gui_settle(board->page);
}

static inline void click_label(Board *board, const char *text)
{
  gui_settle(board->page);
  GtkWidget *label = gui_find_label(board->page, text);
  if (label == NULL)
    g_error("Nothing on the page reads “%s”", text);
  g_signal_emit_by_name(gtk_widget_get_ancestor(label, GTK_TYPE_BUTTON), "clicked");
  board->inputs++;
  gui_settle(board->page);
}

static inline const VdPiece *piece_named(const Board *board, const char *name)
{
  return play_piece(vd_open_game_get_history(board->open_game), name);
}

#define assert_near(point, east, north)                                                            \
  g_assert_cmpfloat(vd_point_distance((point), (VdPoint){east, north}), <, 0.11)
#define assert_at(board, name, east, north)                                                        \
  assert_near(vd_pose_point(piece_named(board, name)->pose), east, north)

static inline void check(const char *place, Board *board, const char *id, const char *words,
                         gboolean wanted)
{
  gui_settle(board->page);
  g_autofree char *text = gui_read(id != NULL ? gui_find(board->page, id) : board->page);
  play_assert_contains(place, text, words, wanted);
}
#define assert_shows(board, id, words) check(G_STRLOC, board, id, words, TRUE)
#define assert_hides(board, id, words) check(G_STRLOC, board, id, words, FALSE)

/* New bytes: the canvas as it is drawn, four to a pixel. */
static inline GBytes *photograph(Board *board)
{
  GtkWidget *widget = GTK_WIDGET(board->canvas);
  gui_settle(widget);
  GtkSnapshot *snapshot = gtk_snapshot_new();
  GTK_WIDGET_GET_CLASS(widget)->snapshot(widget, snapshot);
  g_autoptr(GskRenderNode) node = gtk_snapshot_free_to_node(snapshot);
  const int width = gtk_widget_get_width(widget);
  const int height = gtk_widget_get_height(widget);
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
  cairo_t *cr = cairo_create(surface);
  gsk_render_node_draw(node, cr);
  cairo_destroy(cr);
  cairo_surface_flush(surface);
  GBytes *bytes = g_bytes_new(cairo_image_surface_get_data(surface), 4 * (gsize)(width * height));
  cairo_surface_destroy(surface);
  return bytes;
}

static inline guint32 pixel_at(Board *board, GBytes *picture, VdPoint point)
{
  const VdPoint at = vd_board_canvas_locate(board->canvas, point);
  const guint32 *pixels = g_bytes_get_data(picture, NULL);
  return pixels[(int)at.y * gtk_widget_get_width(GTK_WIDGET(board->canvas)) + (int)at.x];
}
