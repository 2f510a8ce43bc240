#include "gui/map/vd-board-canvas-private.h"

#include "base/vd-each.h"
#include "map/vd-corners.h"

#include <glib/gi18n.h>
#include <math.h>

/* In pixels: how far a freehand line may be straightened, and how far a straight one may waver. */
enum { SMOOTHING = 2, WAVERING = 8 };

static gboolean draws_line(const VdBoardCanvas *self)
{
  return vd_ground_kind_width(self->board->kind) > 0;
}

static void add_corner(VdBoardCanvas *self, VdPoint point)
{
  point = vd_board_canvas_clamp(self, point);
  point = (VdPoint){round(point.x * 20) / 20, round(point.y * 20) / 20};
  g_array_append_val(self->outline, point);
}

/* Two points enclose nothing, so they are taken for opposite corners. */
static void make_rectangle(GArray *points)
{
  const VdPoint a = g_array_index(points, VdPoint, 0);
  const VdPoint b = g_array_index(points, VdPoint, 1);
  const VdPoint corners[] = {a, {b.x, a.y}, b, {a.x, b.y}};
  g_array_set_size(points, 0);
  g_array_append_vals(points, corners, G_N_ELEMENTS(corners));
}

/* A hill that is drawn wholly on another stands a level above it. */
static int choose_level(const VdMapBoard *board, const GArray *points)
{
  int beneath = VD_MAX_LEVEL - 1;
  for (guint i = 0; i < points->len; i++) {
    const int level = vd_relief_level(board->relief, g_array_index(points, VdPoint, i));
    beneath = MIN(beneath, level);
  }
  return beneath + 1;
}

/* The first side that has no zone yet. */
static int choose_side(const VdMapView *view)
{
  VD_EACH (const VdMapSide, side, view->sides) {
    gboolean has_zone = FALSE;
    VD_EACH (const VdGround, ground, view->map->grounds)
      has_zone |= ground->side == side->id;
    if (!has_zone)
      return side->id;
  }
  return 0;
}

static void finish(VdBoardCanvas *self)
{
  VdMapBoard *board = self->board;
  if (self->outline->len < 2)
    return;
  g_autoptr(GArray) points = g_array_copy(self->outline);
  if (points->len == 2 && !draws_line(self))
    make_rectangle(points);

  g_autoptr(VdGround) ground = vd_ground_new();
  ground->kind = board->kind;
  ground->width = vd_map_board_usual_width(board, board->kind);
  if (board->kind == VD_GROUND_HILL)
    ground->level = choose_level(board, points);
  if (board->kind == VD_GROUND_ZONE)
    ground->side = choose_side(board->view);
  g_autoptr(GError) error = NULL;
  if (!vd_ground_set_corners(ground, points, &error)) {
    vd_open_game_toast(board->open_game, error->message);
    /* Corners that were clicked stay, so that the last can be taken back. */
    if (self->dragged)
      vd_board_canvas_cancel(self);
    return;
  }
  vd_board_canvas_cancel(self);
  if (vd_map_board_put_ground(board, ground) && ground->kind == VD_GROUND_AREA)
    g_signal_emit_by_name(self, "wants-name");
}

/* Once corners have been clicked, a slip of the mouse must not turn the outline freehand. */
static void press(VdBoardCanvas *self)
{
  self->grip = self->outline->len == 0 ? VD_GRIP_BAND : VD_GRIP_CORNER;
}

static void drag(VdBoardCanvas *self)
{
  if (self->grip != VD_GRIP_BAND)
    return;
  if (self->outline->len == 0)
    add_corner(self, self->from);
  add_corner(self, self->pointer);
}

/* A hand that goes round runs on past its start, which would leave a spike. Returns the length. */
static guint measure_loop(const VdBoardCanvas *self)
{
  const VdPoint *points = (const VdPoint *)self->outline->data;
  const double closed = vd_board_canvas_length(self, 2 * VD_MAP_GRAB);
  VdPoint away = {0, 0};
  for (guint i = 1; i + 1 < self->outline->len; i++) {
    const double gap = vd_point_distance(points[i], points[0]);
    if (away.x == 0 && away.y == 0 && gap > closed)
      away = (VdPoint){points[i].x - points[0].x, points[i].y - points[0].y};
    /* The far side of a narrow outline comes as near, but goes the other way. */
    const double onward =
        (points[i + 1].x - points[i].x) * away.x + (points[i + 1].y - points[i].y) * away.y;
    if (i > self->outline->len * 2 / 3 && gap <= closed && onward > 0 &&
        vd_point_distance(points[i + 1], points[0]) > gap)
      return i;
  }
  return self->outline->len;
}

/* A new array of points: what the stroke so far would come to. */
static GArray *tidy_stroke(const VdBoardCanvas *self)
{
  const VdPoint start = g_array_index(self->outline, VdPoint, 0);
  const double span = vd_point_distance(start, vd_board_canvas_clamp(self, self->pointer));
  GArray *rough =
      vd_points_simplify(self->outline, MAX(vd_board_canvas_length(self, WAVERING), span / 12));
  if (rough->len == 2 && !draws_line(self)) {
    make_rectangle(rough);
    return rough;
  }
  g_array_unref(rough);
  g_autoptr(GArray) stroke = g_array_copy(self->outline);
  if (!draws_line(self))
    g_array_set_size(stroke, measure_loop(self));
  return vd_points_simplify(stroke, vd_board_canvas_length(self, SMOOTHING));
}

static void release(VdBoardCanvas *self)
{
  const GArray *outline = self->outline;
  const VdPoint point = vd_board_canvas_clamp(self, self->pointer);
  if (self->grip == VD_GRIP_BAND && self->dragged) {
    g_autoptr(GArray) tidy = tidy_stroke(self);
    g_array_set_size(self->outline, 0);
    /* A short slip is a click. */
    if (tidy->len <= 4 && vd_board_canvas_is_near(self, self->from, self->pointer)) {
      add_corner(self, self->from);
      return;
    }
    g_array_append_vals(self->outline, tidy->data, tidy->len);
    finish(self);
    return;
  }
  self->dragged = FALSE;
  const VdPoint *corners = (const VdPoint *)outline->data;
  const double reach = self->by_keys ? 0.1 : vd_board_canvas_length(self, VD_MAP_GRAB);
  if (outline->len > 0 && (vd_point_distance(point, corners[outline->len - 1]) <= reach ||
                           (!draws_line(self) && vd_point_distance(point, corners[0]) <= reach)))
    finish(self);
  else
    add_corner(self, point);
}

static gboolean key(VdBoardCanvas *self, guint pressed)
{
  const guint count = self->outline->len;
  if (count == 0)
    return vd_board_canvas_key_for_ground(self, pressed);
  if (pressed == GDK_KEY_BackSpace || pressed == GDK_KEY_Delete)
    g_array_set_size(self->outline, count - 1);
  else if (pressed == GDK_KEY_Return)
    finish(self);
  else
    return vd_board_canvas_key_for_ground(self, pressed);
  return TRUE;
}

static void paint(VdBoardCanvas *self, cairo_t *cr)
{
  const GArray *outline = self->outline;
  const VdGround *ground = vd_map_board_ground(self->board);
  if (outline->len == 0 && ground != NULL) {
    g_autoptr(GArray) points = vd_ground_points(ground);
    vd_board_canvas_trace_points(self, cr, points, ground->width == 0);
    vd_board_canvas_stroke(self, cr, VD_INK_SELECTED, 2, FALSE);
  }
  if (outline->len == 0)
    return;

  const gboolean freehand = self->grip == VD_GRIP_BAND && self->pressed;
  g_autoptr(GArray) points = freehand ? tidy_stroke(self) : g_array_copy(self->outline);
  const VdPoint next = vd_board_canvas_clamp(self, self->pointer);
  if (!freehand && self->pointing)
    g_array_append_val(points, next);
  if (!draws_line(self)) {
    vd_board_canvas_trace_points(self, cr, points, TRUE);
    vd_board_canvas_use_ink(self, cr, VD_INK_SELECTED, 0.18);
    cairo_fill(cr);
  }
  vd_board_canvas_trace_points(self, cr, points, FALSE);
  vd_board_canvas_stroke(self, cr, VD_INK_SELECTED, 2, FALSE);
  for (guint i = 0; !freehand && i < outline->len; i++)
    vd_board_canvas_paint_handle(self, cr, g_array_index(outline, VdPoint, i), 4, i == 0);
}

static char *describe(VdBoardCanvas *self)
{
  const char *advice = NULL;
  if (self->outline->len == 2 && !self->pressed && !draws_line(self))
    advice = _("Enter makes a box of these two corners, or you can add more.");
  else if (self->by_keys && self->outline->len < 2)
    advice = _("Arrows move the cross, faster with Ctrl. Space puts down a corner.");
  else if (self->outline->len > 0 && !self->pressed)
    advice = _("Enter or a double click finishes. Backspace takes back a corner.");
  else if (draws_line(self))
    advice = _("Drag along it, or click each bend. With keys: arrows and Space.");
  else
    advice = _("Drag round it, or straight across for a box, or click each corner.");
  return vd_board_canvas_describe_pointer(self, advice);
}

const VdMapToolClass vd_outline_tool = {
    "crosshair", press, drag, release, NULL, key, NULL, paint, describe,
};
