#include "gui/map/vd-board-canvas-private.h"

#include "base/vd-each.h"
#include "game/map/vd-due.h"
#include "game/map/vd-footprints.h"
#include "game/map/vd-target.h"
#include "render/map/vd-map-paint.h"

#include <glib/gi18n.h>
#include <math.h>

/* Setting type is the slow part of a frame, and nobody reads forty figures while he drags. */
enum { MOST_NOTES_IN_A_DRAG = 6 };

typedef struct {
  VdFootprint enemy;
  double distance;
  VdSight sight;
} Line;

VdFootprint vd_board_canvas_outline_of(const VdBoardCanvas *self, const VdMapView *view, int token)
{
  enum { LEAST_PIXELS = 20, FLAG_BEARING = 25, FLAG_PIXELS = 12 };
  VdFootprint footprint = vd_token_footprint(view, token);
  footprint.width = MAX(footprint.width, vd_board_canvas_length(self, LEAST_PIXELS));
  footprint.depth = MAX(footprint.depth, vd_board_canvas_length(self, LEAST_PIXELS));
  if (token < 0)
    footprint.centre =
        vd_point_along(footprint.centre, FLAG_BEARING, vd_board_canvas_length(self, FLAG_PIXELS));
  return footprint;
}

static void clip_to_table(const VdBoardCanvas *self, cairo_t *cr)
{
  const VdBox table = vd_map_frame_table(&self->frame, self->board->view);
  cairo_rectangle(cr, round(table.x), round(table.y), round(table.width), round(table.height));
  cairo_clip(cr);
}

static void paint_dead_ground(const VdBoardCanvas *self, cairo_t *cr, VdPoint eye)
{
  g_autoptr(GPtrArray) shadows = vd_relief_dead_ground(self->board->relief, eye);
  cairo_save(cr);
  clip_to_table(self, cr);
  /* Shade hardly shows on dark ground, unless the rest is lit. */
  const gboolean dark = self->frame.look == VD_MAP_DARK;
  if (dark) {
    cairo_set_source_rgba(cr, 1, 0.95, 0.7, 0.14);
    cairo_paint(cr);
  }
  VD_EACH (const GArray, shadow, shadows)
    vd_board_canvas_trace_points(self, cr, shadow, TRUE);
  cairo_set_antialias(cr, CAIRO_ANTIALIAS_NONE);
  cairo_set_source_rgba(cr, 0.04, 0.05, 0.14, dark ? 0.48 : 0.28);
  cairo_fill(cr);
  cairo_restore(cr);
}

static int compare_lines(gconstpointer a, gconstpointer b)
{
  const double difference = ((const Line *)a)->distance - ((const Line *)b)->distance;
  return (difference > 0) - (difference < 0);
}

/* A new array of Line, nearest first. */
static GArray *list_lines(const VdBoardCanvas *self, const VdMapView *view, const VdMapPiece *eye)
{
  GArray *lines = g_array_new(FALSE, FALSE, sizeof(Line));
  const VdFootprint own = vd_map_piece_footprint(eye, eye->pose);
  VD_EACH (const VdMapPiece, piece, view->pieces) {
    if (piece->side == eye->side || piece->pose == NULL || piece->arrives > 0)
      continue;
    Line line = {vd_map_piece_footprint(piece, piece->pose)};
    line.distance = vd_footprint_distance(&own, &line.enemy);
    line.sight = vd_relief_sight(self->board->relief, own.centre, line.enemy.centre);
    g_array_append_val(lines, line);
  }
  g_array_sort(lines, compare_lines);
  return lines;
}

/* Each is stroked alone: cairo is slow to find where many lines of one path cross. */
static void paint_lines(const VdBoardCanvas *self, cairo_t *cr, VdPoint eye, const GArray *lines)
{
  const double arm = vd_board_canvas_length(self, 5);
  cairo_save(cr);
  cairo_set_antialias(cr, CAIRO_ANTIALIAS_FAST);
  VD_EACH_IN (const Line, line, lines) {
    const gboolean blocked = line->sight.blocker != NULL;
    vd_board_canvas_trace_line(self, cr, eye, line->enemy.centre);
    vd_board_canvas_use_ink(self, cr, blocked ? VD_INK_BLOCKED : VD_INK_CLEAR, blocked ? 0.6 : 1);
    cairo_set_line_width(cr, blocked ? 1 : 2);
    cairo_stroke(cr);
    for (int bearing = 45; blocked && bearing < 180; bearing += 90)
      vd_board_canvas_trace_line(self, cr, vd_point_along(line->sight.at, bearing, -arm),
                                 vd_point_along(line->sight.at, bearing, arm));
    if (blocked)
      vd_board_canvas_stroke(self, cr, VD_INK_BLOCKED, 2, FALSE);
  }
  cairo_restore(cr);
}

/* A distance stands by its enemy, and what blocks is named once, by its nearest cross. */
static void note_lines(const VdBoardCanvas *self, cairo_t *cr, GArray *taken, const GArray *lines,
                       guint most)
{
  const guint count = MIN(lines->len, most);
  for (guint i = 0; i < count; i++) {
    const Line *line = &g_array_index(lines, Line, i);
    g_autofree char *distance = vd_map_board_format(self->board, line->distance);
    vd_map_paint_note_near(cr, &self->frame, taken, line->enemy.centre, distance);
  }
  g_autoptr(GPtrArray) named = g_ptr_array_new();
  for (guint i = 0; i < count; i++) {
    const VdSight *sight = &g_array_index(lines, Line, i).sight;
    if (sight->blocker == NULL || g_ptr_array_find(named, sight->blocker, NULL))
      continue;
    g_autofree char *text = g_strconcat("× ", vd_ground_label(sight->blocker), NULL);
    if (vd_map_paint_note_near(cr, &self->frame, taken, sight->at, text))
      g_ptr_array_add(named, (gpointer)sight->blocker);
  }
}

static void paint_rings(const VdBoardCanvas *self, cairo_t *cr, const VdMapPiece *piece,
                        const GArray *rings)
{
  const VdFootprint footprint = vd_map_piece_footprint(piece, piece->pose);
  const VdPoint size = vd_map_size(self->board->view->map);
  cairo_save(cr);
  clip_to_table(self, cr);
  cairo_set_antialias(cr, CAIRO_ANTIALIAS_FAST);
  VD_EACH_IN (const VdRing, ring, rings) {
    if (ring->distance > hypot(size.x, size.y))
      break;
    vd_board_canvas_trace_ring(self, cr, &footprint, ring->distance);
    vd_board_canvas_stroke(self, cr, VD_INK_RING, 1.5, FALSE);
  }
  cairo_restore(cr);
}

static void name_rings(const VdBoardCanvas *self, cairo_t *cr, GArray *taken,
                       const VdMapPiece *piece, const GArray *rings)
{
  const VdFootprint footprint = vd_map_piece_footprint(piece, piece->pose);
  const VdPoint size = vd_map_size(self->board->view->map);
  /* The names run along the table towards its far end, where there is room for the most. */
  const double bearing = vd_point_bearing(
      footprint.centre, (VdPoint){footprint.centre.x < size.x / 2 ? size.x : 0, size.y / 2});
  const VdPoint far = vd_point_along(footprint.centre, bearing, size.x);
  const double edge = size.x - vd_footprint_distance_to_path(&footprint, far, far);
  VD_EACH_IN (const VdRing, ring, rings) {
    const VdPoint at = vd_point_along(footprint.centre, bearing, edge + ring->distance);
    if (at.x >= 0 && at.x <= size.x)
      vd_map_paint_note_near(cr, &self->frame, taken, at, ring->label);
  }
}

static void paint_trail(const VdBoardCanvas *self, cairo_t *cr, GArray *taken,
                        const VdMapView *moved, int token)
{
  const VdMapBoard *board = self->board;
  const VdFootprint before = vd_token_footprint(board->view, token);
  const VdFootprint after = vd_token_footprint(moved, token);
  vd_board_canvas_trace_ring(self, cr, &before, 0);
  vd_board_canvas_trace_line(self, cr, before.centre, after.centre);
  vd_board_canvas_stroke(self, cr, VD_INK_SELECTED, 2, TRUE);
  /* M3: as far as a marker may go. */
  const VdMapPiece *piece = vd_token_piece(moved, token);
  const VdGame *game = vd_map_board_game(board);
  if (piece != NULL && piece->kind == VD_KIND_MARKER && piece->state != VD_STATE_FIGURES &&
      game->turn > 0) {
    vd_board_canvas_trace_ring(self, cr, &(VdFootprint){before.centre, .round = TRUE},
                               vd_game_to_tape(game, game->options->marker_move));
    vd_board_canvas_stroke(self, cr, VD_INK_SELECTED, 1, TRUE);
  }

  const double length = vd_point_distance(before.centre, after.centre);
  g_autofree char *going =
      vd_map_board_describe_going(board, vd_map_board_chosen(board), after.centre);
  g_autofree char *distance =
      length > 0 ? vd_map_board_format(board, length) : g_strdup_printf("%.0f°", after.facing);
  g_autofree char *text = g_strjoin(" · ", distance, going, NULL);
  /* The length must show, even in a crowd. */
  const VdPoint at = vd_map_to_device(&self->frame, after.centre);
  if (!vd_map_paint_note_near(cr, &self->frame, taken, after.centre, text))
    vd_map_paint_note(cr, &self->frame, (VdPoint){at.x, at.y - 26}, text);
}

static void paint_selection(const VdBoardCanvas *self, cairo_t *cr, GArray *taken,
                            const VdMapView *view)
{
  const VdMapBoard *board = self->board;
  for (guint i = 0; i < board->selection->len; i++) {
    const VdFootprint footprint =
        vd_board_canvas_outline_of(self, view, g_array_index(board->selection, int, i));
    vd_board_canvas_trace_ring(self, cr, &footprint, vd_board_canvas_length(self, 4));
    vd_board_canvas_stroke(self, cr, VD_INK_SELECTED, 2.5, FALSE);
  }
  VdPoint knob;
  if (board->tool == VD_MAP_TOOL_PIECES && vd_board_canvas_find_knob(self, view, &knob)) {
    vd_board_canvas_paint_handle(self, cr, knob, 5, self->grip == VD_GRIP_TURN);
    const VdPoint at = vd_map_to_device(&self->frame, knob);
    const VdBox room = {at.x / self->frame.pen - 4, at.y / self->frame.pen - 4, 8, 8};
    g_array_append_val(taken, room);
  }
  if (self->grip == VD_GRIP_BAND && self->dragged) {
    const VdPoint a = vd_map_to_device(&self->frame, self->from);
    const VdPoint b = vd_map_to_device(&self->frame, self->pointer);
    cairo_rectangle(cr, a.x, a.y, b.x - a.x, b.y - a.y);
    vd_board_canvas_use_ink(self, cr, VD_INK_SELECTED, 0.15);
    cairo_fill_preserve(cr);
    vd_board_canvas_stroke(self, cr, VD_INK_SELECTED, 1, FALSE);
  }
}

static void paint_marked(const VdBoardCanvas *self, cairo_t *cr, const VdMapView *view)
{
  const int *marked = self->board->marked;
  if (vd_token_pose(view, marked[0]) == NULL || vd_token_pose(view, marked[1]) == NULL)
    return;
  const VdFootprint ends[2] = {vd_board_canvas_outline_of(self, view, marked[0]),
                               vd_board_canvas_outline_of(self, view, marked[1])};
  vd_board_canvas_trace_line(self, cr, ends[0].centre, ends[1].centre);
  for (int i = 0; i < 2; i++)
    vd_board_canvas_trace_ring(self, cr, &ends[i], vd_board_canvas_length(self, 7));
  vd_board_canvas_stroke(self, cr, VD_INK_RING, 3, FALSE);
}

/* S4: whoever stands in one of these when the round ends may be found. */
static void paint_targets(const VdBoardCanvas *self, cairo_t *cr)
{
  VD_EACH (const VdScouting, scouting, vd_map_board_game(self->board)->scoutings) {
    if (scouting->target == NULL)
      continue;
    const VdFootprint box = vd_target_footprint(scouting->target);
    vd_board_canvas_trace_ring(self, cr, &box, 0);
    vd_board_canvas_stroke(self, cr, VD_INK_RING, 2.5, FALSE);
  }
}

void vd_board_canvas_paint_pieces(VdBoardCanvas *self, cairo_t *cr)
{
  const VdMapBoard *board = self->board;
  const VdMapPiece *chosen = vd_map_board_chosen(board);
  g_autoptr(VdMapView) view = vd_board_canvas_moved_view(self);
  if (board->proposal != NULL) {
    view = vd_value_unshare(view);
    vd_token_set_pose(view, chosen->id, vd_pose_ref(board->proposal));
  }
  const gboolean moving = view != board->view;
  const VdMapPiece *eye = chosen != NULL ? vd_token_piece(view, chosen->id) : NULL;
  g_autoptr(GArray) lines = eye != NULL ? list_lines(self, view, eye) : NULL;
  const VdGame *game = vd_map_board_game(board);
  const VdPiece *ringed = eye != NULL && (moving || board->tool == VD_MAP_TOOL_SCOUT)
                              ? vd_game_piece(game, eye->id)
                              : NULL;
  g_autoptr(GArray) rings = ringed != NULL ? vd_rings_list(game, ringed) : NULL;

  /* Shade and lines would hide the photograph that a piece is being dragged onto. */
  const gboolean looking =
      eye != NULL && board->tool == VD_MAP_TOOL_PIECES && board->staged == NULL;
  if (looking) {
    paint_dead_ground(self, cr, vd_pose_point(eye->pose));
    paint_lines(self, cr, vd_pose_point(eye->pose), lines);
  }
  if (rings != NULL)
    paint_rings(self, cr, eye, rings);
  paint_marked(self, cr, view);
  paint_targets(self, cr);
  g_autoptr(GArray) taken = vd_map_paint_pieces(cr, view, &self->frame, self->names);
  paint_selection(self, cr, taken, view);
  if (moving && board->selection->len > 0)
    paint_trail(self, cr, taken, view,
                vd_map_board_is_selected(board, self->token)
                    ? self->token
                    : g_array_index(board->selection, int, 0));
  if (rings != NULL)
    name_rings(self, cr, taken, eye, rings);
  if (looking)
    note_lines(self, cr, taken, lines, moving ? MOST_NOTES_IN_A_DRAG : G_MAXUINT);
}
