#include "gui/map/vd-board-canvas-private.h"

#include "base/vd-each.h"
#include "map/vd-corners.h"

#include <glib/gi18n.h>
#include <math.h>

/* In pixels: a shorter edge has no handle for a new corner. */
enum { LEAST_EDGE = 28 };

static const struct {
  guint key;
  VdGroundKind kind;
} KIND_KEYS[] = {
    {GDK_KEY_h, VD_GROUND_HILL}, {GDK_KEY_w, VD_GROUND_WOODS},  {GDK_KEY_t, VD_GROUND_TOWN},
    {GDK_KEY_r, VD_GROUND_ROAD}, {GDK_KEY_s, VD_GROUND_STREAM}, {GDK_KEY_a, VD_GROUND_AREA},
    {GDK_KEY_z, VD_GROUND_ZONE},
};

gboolean vd_board_canvas_key_for_ground(VdBoardCanvas *self, guint key)
{
  VdMapBoard *board = self->board;
  if (self->held & GDK_CONTROL_MASK)
    return FALSE;
  if (key == GDK_KEY_Return && board->ground != 0)
    g_signal_emit_by_name(self, "wants-name");
  else if (key == GDK_KEY_Delete)
    gtk_widget_activate_action(GTK_WIDGET(self), "map.delete", NULL);
  else if (!g_unichar_isalpha(gdk_keyval_to_unicode(key)))
    return FALSE;
  for (gsize i = 0; i < G_N_ELEMENTS(KIND_KEYS); i++)
    if (gdk_keyval_to_lower(key) == KIND_KEYS[i].key) {
      board->kind = KIND_KEYS[i].kind;
      vd_map_board_set_tool(board, VD_MAP_TOOL_OUTLINE);
      vd_board_canvas_move_pointer(self, (VdPoint){0, 0});
    }
  return TRUE;
}

/* Twice its area; a line counts as none. */
static double measure(const VdGround *ground)
{
  const guint count = ground->width == 0 ? vd_ground_count(ground) : 0;
  double area = 0;
  for (guint i = 0; i < count; i++) {
    const VdPoint a = vd_ground_corner(ground, i);
    const VdPoint b = vd_ground_corner(ground, (i + 1) % count);
    area += a.x * b.y - b.x * a.y;
  }
  return fabs(area);
}

/* The smallest there, since the larger can be picked beside it. */
static const VdGround *pick(const VdBoardCanvas *self, VdPoint point)
{
  const VdGround *found = NULL;
  for (int i = 0; i <= 8; i++) {
    const double reach = i > 0 ? vd_board_canvas_length(self, VD_MAP_GRAB / 2.0) : 0;
    g_autoptr(GPtrArray) grounds =
        vd_relief_grounds_at(self->board->relief, vd_point_along(point, 45 * i, reach));
    VD_EACH (const VdGround, ground, grounds)
      if ((i == 0 || ground->width > 0) && (found == NULL || measure(ground) <= measure(found)))
        found = ground;
  }
  return found;
}

/* The corners are worked on in self->outline, and saved when the drag or the nudge ends. */
static VdPoint *take_corners(VdBoardCanvas *self)
{
  if (self->outline->len == 0) {
    g_autoptr(GArray) points = vd_ground_points(vd_map_board_ground(self->board));
    g_array_append_vals(self->outline, points->data, points->len);
  }
  if (self->corner >= (int)self->outline->len)
    self->corner = -1;
  return (VdPoint *)self->outline->data;
}

static gboolean find_halfway(const VdBoardCanvas *self, const VdGround *ground, guint edge,
                             VdPoint *halfway)
{
  const guint count = vd_ground_count(ground);
  const VdPoint a = vd_ground_corner(ground, edge);
  const VdPoint b = vd_ground_corner(ground, (edge + 1) % count);
  *halfway = (VdPoint){(a.x + b.x) / 2, (a.y + b.y) / 2};
  return (edge + 1 < count || ground->width == 0) &&
         vd_point_distance(a, b) >= vd_board_canvas_length(self, LEAST_EDGE);
}

static void insert_corner(VdBoardCanvas *self, guint edge, VdPoint point)
{
  take_corners(self);
  g_array_insert_val(self->outline, edge + 1, point);
  self->corner = (int)edge + 1;
}

static gboolean grip_corner(VdBoardCanvas *self, const VdGround *ground)
{
  double nearest = vd_board_canvas_length(self, VD_MAP_GRAB);
  for (guint i = 0; i < vd_ground_count(ground); i++)
    if (vd_point_distance(vd_ground_corner(ground, i), self->from) <= nearest) {
      nearest = vd_point_distance(vd_ground_corner(ground, i), self->from);
      self->corner = (int)i;
    }
  VdPoint halfway;
  for (guint i = 0; self->corner < 0 && i < vd_ground_count(ground); i++)
    if (find_halfway(self, ground, i, &halfway) &&
        vd_board_canvas_is_near(self, halfway, self->from))
      insert_corner(self, i, halfway);
  return self->corner >= 0;
}

static void press(VdBoardCanvas *self)
{
  const VdGround *ground = vd_map_board_ground(self->board);
  self->corner = -1;
  if (ground != NULL && grip_corner(self, ground)) {
    self->grip = VD_GRIP_CORNER;
    return;
  }
  ground = pick(self, self->from);
  self->board->ground = ground != NULL ? ground->id : 0;
  self->grip = ground != NULL ? VD_GRIP_MOVE : VD_GRIP_NONE;
}

static void shift_corners(VdBoardCanvas *self, VdPoint by)
{
  VdPoint *corners = take_corners(self);
  for (int i = 0; i < (int)self->outline->len; i++)
    if (self->corner < 0 || self->corner == i)
      corners[i] = (VdPoint){corners[i].x + by.x, corners[i].y + by.y};
}

static void drag(VdBoardCanvas *self)
{
  const VdPoint to = vd_board_canvas_clamp(self, self->pointer);
  if (self->grip == VD_GRIP_CORNER) {
    take_corners(self)[self->corner] = to;
  } else if (self->grip == VD_GRIP_MOVE) {
    g_array_set_size(self->outline, 0);
    shift_corners(self, (VdPoint){to.x - self->from.x, to.y - self->from.y});
  }
}

static void commit(VdBoardCanvas *self)
{
  VdMapBoard *board = self->board;
  if (self->outline->len == 0 || vd_map_board_ground(board) == NULL)
    return;
  g_autoptr(VdGround) ground = vd_ground_copy(vd_map_board_ground(board));
  g_autoptr(GError) error = NULL;
  const gboolean whole = vd_ground_set_corners(ground, self->outline, &error);
  vd_board_canvas_cancel(self);
  if (whole)
    vd_map_board_put_ground(board, ground);
  else
    vd_open_game_toast(board->open_game, error->message);
}

static void select_next(VdBoardCanvas *self, int step)
{
  const GPtrArray *grounds = self->board->view->map->grounds;
  guint index = 0;
  if (grounds->len == 0)
    return;
  if (g_ptr_array_find((GPtrArray *)grounds, vd_map_board_ground(self->board), &index))
    index = (index + grounds->len + (guint)step) % grounds->len;
  const VdGround *next = grounds->pdata[index];
  self->board->ground = next->id;
  self->corner = -1;
  vd_board_canvas_reveal(self, vd_ground_middle(next));
}

static void step(VdBoardCanvas *self, VdPoint by)
{
  if ((self->held & GDK_CONTROL_MASK) || self->board->ground == 0) {
    if (!self->nudging)
      select_next(self, by.x - by.y > 0 ? 1 : -1);
    return;
  }
  self->nudging = TRUE;
  shift_corners(self, by);
}

static gboolean key(VdBoardCanvas *self, guint pressed)
{
  const VdGround *ground = vd_map_board_ground(self->board);
  const int count = ground != NULL ? (int)vd_ground_count(ground) : 0;
  const gboolean on_corner = self->corner >= 0 && self->corner < count;
  if (self->nudging)
    return FALSE;
  if (pressed == GDK_KEY_space && ground != NULL) {
    self->corner = self->corner + 1 < count ? self->corner + 1 : -1;
  } else if (pressed == GDK_KEY_Insert && on_corner) {
    const guint edge = (guint)(ground->width > 0 ? MIN(self->corner, count - 2) : self->corner);
    VdPoint halfway;
    find_halfway(self, ground, edge, &halfway);
    insert_corner(self, edge, halfway);
    commit(self);
  } else if (pressed == GDK_KEY_Delete && on_corner) {
    take_corners(self);
    g_array_remove_index(self->outline, (guint)self->corner);
    self->corner = MIN(self->corner, count - 2);
    commit(self);
  } else {
    return vd_board_canvas_key_for_ground(self, pressed);
  }
  return TRUE;
}

static void paint(VdBoardCanvas *self, cairo_t *cr)
{
  const VdGround *ground = vd_map_board_ground(self->board);
  if (ground == NULL)
    return;
  const gboolean in_hand = self->outline->len > 0;
  g_autoptr(GArray) points = in_hand ? g_array_ref(self->outline) : vd_ground_points(ground);
  vd_board_canvas_trace_points(self, cr, points, ground->width == 0);
  vd_board_canvas_stroke(self, cr, VD_INK_SELECTED, 2, FALSE);
  VdPoint halfway;
  for (guint i = 0; i < points->len; i++) {
    const gboolean active = (int)i == self->corner;
    vd_board_canvas_paint_handle(self, cr, g_array_index(points, VdPoint, i), active ? 6 : 4,
                                 active);
    if (!in_hand && find_halfway(self, ground, i, &halfway))
      vd_board_canvas_paint_handle(self, cr, halfway, 2, TRUE);
  }
}

static char *describe(VdBoardCanvas *self)
{
  const VdGround *ground = vd_map_board_ground(self->board);
  if (ground == NULL)
    return vd_board_canvas_describe_pointer(
        self, _("Choose a kind of ground to draw, or click some ground to change it."));
  return vd_board_canvas_describe_pointer(
      self, self->corner >= 0
                ? _("Arrows move this corner, Insert adds one and Delete removes it.")
                : _("Drag it, a corner, or a dot for a new corner. Space steps through corners."));
}

const VdMapToolClass vd_reshape_tool = {
    NULL, press, drag, commit, step, key, commit, paint, describe,
};
