/*
 * Paints frames of the Map page, with 40 markers a side and 40 outlines of 24 corners, and prints
 * the median CPU seconds of three kinds: in a drag, at rest, and with the ground painted afresh.
 */

#include "gui/map-fixture.h"

#include <time.h>

enum { PIECES = 40, OUTLINES = 40, CORNERS = 24, FRAMES = 61 };

static void add_outline(VdOpenGame *open_game, GRand *dice, int index)
{
  static const char *const KINDS[] = {"hill", "woods", "hill", "town", "woods"};
  const int row = index / 8;
  const VdPoint middle = {5 + 8.8 * (index % 8), 6 + 9.0 * row};
  g_autoptr(GString) outline = g_string_new(NULL);
  for (int i = 0; i < CORNERS; i++) {
    g_autofree char *corner = vd_map_point_to_code(
        vd_point_along(middle, 360.0 * i / CORNERS, g_rand_double_range(dice, 2, 3)));
    g_string_append_printf(outline, "%s ", corner);
  }
  gui_play(open_game, "ground --kind %s --outline '%s'", KINDS[index % G_N_ELEMENTS(KINDS)],
           outline->str);
}

static VdOpenGame *make_game(void)
{
  g_autoptr(GRand) dice = g_rand_new_with_seed(1);
  VdOpenGame *open_game = gui_open_game_new("drag");
  gui_play(open_game, "map --size 72x48");
  for (int i = 0; i < OUTLINES; i++)
    add_outline(open_game, dice, i);
  for (int i = 0; i < 2 * PIECES; i++) {
    const char *side = i < PIECES ? "Red" : "Blue";
    gui_play(open_game, "add %s 'Troop %d' --as marker", side, i);
    gui_play(open_game, "position '%s:Troop %d' --at %d,%d", side, i, 3 + i % 10 * 7,
             2 + i / 10 * 6);
  }
  return open_game;
}

static gint64 cpu_time(void)
{
  return (gint64)((double)clock() / CLOCKS_PER_SEC * G_USEC_PER_SEC);
}

typedef struct {
  gint64 began;
  gint64 spent;
} Stopwatch;

static void on_before_paint(Stopwatch *watch)
{
  watch->began = cpu_time();
}

static void on_after_paint(Stopwatch *watch)
{
  watch->spent = cpu_time() - watch->began;
}

typedef enum { DRAG, REST, AFRESH, N_KINDS } Kind;

/* The handler's time and the frame's, without the wait for the screen between them. */
static gint64 time_frame(Board *board, Stopwatch *watch, Kind kind, int frame)
{
  const gint64 start = cpu_time();
  if (kind == DRAG)
    g_signal_emit_by_name(find_controller(board->canvas, GTK_TYPE_GESTURE_DRAG), "drag-update",
                          10 + 4.0 * frame, -10 - 2.0 * frame);
  else if (kind == AFRESH)
    vd_board_canvas_fit(board->canvas);
  else
    gtk_widget_queue_draw(GTK_WIDGET(board->canvas));
  const gint64 handling = cpu_time() - start;
  for (watch->spent = 0; watch->spent == 0;)
    g_main_context_iteration(NULL, TRUE);
  return handling + watch->spent;
}

static int compare_times(const void *a, const void *b)
{
  return (*(const gint64 *)a > *(const gint64 *)b) - (*(const gint64 *)a < *(const gint64 *)b);
}

static void measure(void)
{
  Board board = {make_game()};
  Stopwatch watch = {0};
  gint64 times[N_KINDS][FRAMES];
  show_board(&board);
  GdkFrameClock *clock = gtk_widget_get_frame_clock(board.page);
  g_signal_connect_swapped(clock, "before-paint", G_CALLBACK(on_before_paint), &watch);
  g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(on_after_paint), &watch);
  for (int frame = 0; frame < FRAMES; frame++) {
    times[REST][frame] = time_frame(&board, &watch, REST, frame);
    times[AFRESH][frame] = time_frame(&board, &watch, AFRESH, frame);
    pull(&board, PATH({17, 14}));
    gui_settle(board.page);
    times[DRAG][frame] = time_frame(&board, &watch, DRAG, frame);
    while (vd_board_canvas_escape(board.canvas))
      continue;
    gui_settle(board.page);
  }
  for (int kind = 0; kind < N_KINDS; kind++)
    qsort(times[kind], FRAMES, sizeof(gint64), compare_times);
  enum { MEDIAN = FRAMES / 2 };
  g_test_message("Seconds: %f %f %f", (double)times[DRAG][MEDIAN] / G_USEC_PER_SEC,
                 (double)times[REST][MEDIAN] / G_USEC_PER_SEC,
                 (double)times[AFRESH][MEDIAN] / G_USEC_PER_SEC);
  g_signal_handlers_disconnect_by_data(clock, &watch);
  tear_down(&board, NULL);
}

/* As a test, it has folders of its own. */
int main(int argc, char **argv)
{
  gui_init(&argc, &argv);
  g_test_add_func("/drag", measure);
  return g_test_run();
}
