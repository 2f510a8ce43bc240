#include "gui/map/vd-board-canvas-private.h"

#include "base/vd-each.h"
#include "base/vd-text.h"

#include <glib/gi18n.h>
#include <math.h>

enum { KNOB_PIXELS = 22, KEY_TURN = 15, KNOB_TURN = 5 };

static int selected(const VdBoardCanvas *self, guint index)
{
  return g_array_index(self->board->selection, int, index);
}

static gboolean may_move_selection(const VdBoardCanvas *self)
{
  for (guint i = 0; i < self->board->selection->len; i++)
    if (!vd_map_board_may_move(self->board, selected(self, i)))
      return FALSE;
  return self->board->selection->len > 0;
}

static VdPoint find_middle(const VdBoardCanvas *self)
{
  const guint count = self->board->selection->len;
  VdPoint middle = {0, 0};
  for (guint i = 0; i < count; i++) {
    const VdPoint at = vd_pose_point(vd_token_pose(self->board->view, selected(self, i)));
    middle = (VdPoint){middle.x + at.x / count, middle.y + at.y / count};
  }
  return middle;
}

VdMapView *vd_board_canvas_moved_view(const VdBoardCanvas *self)
{
  const VdMapView *view = self->board->view;
  if (self->shift.x == 0 && self->shift.y == 0 && self->turn == 0)
    return vd_map_view_ref(view);
  VdMapView *moved = vd_value_branch(&vd_map_view_shape, view);
  const VdPoint middle = find_middle(self);
  for (guint i = 0; i < self->board->selection->len; i++) {
    const VdPose *pose = vd_token_pose(view, selected(self, i));
    VdPoint at = vd_point_along(middle, vd_point_bearing(middle, vd_pose_point(pose)) + self->turn,
                                vd_point_distance(middle, vd_pose_point(pose)));
    at = vd_board_canvas_clamp(self, (VdPoint){at.x + self->shift.x, at.y + self->shift.y});
    vd_token_set_pose(moved, selected(self, i), vd_pose_at(at, pose->facing + self->turn));
  }
  return moved;
}

gboolean vd_board_canvas_find_knob(const VdBoardCanvas *self, const VdMapView *view, VdPoint *knob)
{
  const VdMapPiece *chosen = vd_map_board_chosen(self->board);
  if (chosen == NULL || !may_move_selection(self))
    return FALSE;
  const VdFootprint footprint = vd_token_footprint(view, chosen->id);
  *knob = vd_point_along(footprint.centre, footprint.facing,
                         footprint.depth / 2 + vd_board_canvas_length(self, KNOB_PIXELS));
  return TRUE;
}

/* Of those within reach, the one whose centre is nearest: so one that lies under another can be
 * picked too. */
static int pick(const VdBoardCanvas *self, VdPoint point)
{
  const VdMapView *view = self->board->view;
  g_autoptr(GArray) tokens = vd_tokens_list(view);
  double nearest = G_MAXDOUBLE;
  int found = 0;
  for (guint i = 0; i < tokens->len; i++) {
    const int token = g_array_index(tokens, int, i);
    const VdFootprint footprint = vd_board_canvas_outline_of(self, view, token);
    const double reach = vd_board_canvas_length(self, VD_MAP_GRAB);
    const double distance = vd_point_distance(footprint.centre, point);
    if (distance <= nearest && vd_footprint_distance_to_path(&footprint, point, point) <= reach) {
      nearest = distance;
      found = token;
    }
  }
  return found;
}

static gboolean is_extending(const VdBoardCanvas *self)
{
  return (self->held & (GDK_SHIFT_MASK | GDK_CONTROL_MASK)) != 0;
}

static void press(VdBoardCanvas *self)
{
  VdMapBoard *board = self->board;
  VdPoint knob;
  if (vd_board_canvas_find_knob(self, board->view, &knob) &&
      vd_board_canvas_is_near(self, knob, self->from)) {
    self->grip = VD_GRIP_TURN;
    return;
  }
  self->token = pick(self, self->from);
  const gboolean was_selected = vd_map_board_is_selected(board, self->token);
  if (is_extending(self))
    vd_map_board_select(board, self->token, !was_selected);
  else if (!was_selected)
    vd_map_board_select_only(board, self->token);
  if (self->token == 0)
    self->grip = VD_GRIP_BAND;
  else if (vd_map_board_is_selected(board, self->token) && may_move_selection(self))
    self->grip = VD_GRIP_MOVE;
}

/* A mouse is no finer than a tenth, and round numbers read better in the log. */
static double to_tenth(double length)
{
  return round(length * 10) / 10;
}

static void drag(VdBoardCanvas *self)
{
  const VdMapPiece *chosen = vd_map_board_chosen(self->board);
  g_clear_pointer(&self->board->proposal, vd_pose_unref);
  if (self->grip == VD_GRIP_MOVE) {
    self->shift = (VdPoint){to_tenth(self->pointer.x - self->from.x),
                            to_tenth(self->pointer.y - self->from.y)};
  } else if (self->grip == VD_GRIP_TURN && chosen != NULL) {
    const double bearing = vd_point_bearing(vd_pose_point(chosen->pose), self->pointer);
    self->turn = round(bearing / KNOB_TURN) * KNOB_TURN - chosen->pose->facing;
  }
}

static void commit(VdBoardCanvas *self)
{
  VdMapBoard *board = self->board;
  g_autoptr(VdMapView) moved = vd_board_canvas_moved_view(self);
  vd_board_canvas_cancel(self);
  if (moved == board->view || board->selection->len == 0)
    return;
  const VdPose *first = vd_token_pose(moved, selected(self, 0));
  const VdMapPiece *chosen = vd_map_board_chosen(board);
  const gboolean goes =
      chosen != NULL && (first->x != chosen->pose->x || first->y != chosen->pose->y);
  g_autofree char *going =
      goes ? vd_map_board_describe_going(board, chosen, vd_pose_point(first)) : NULL;
  g_clear_pointer(&board->proposal, vd_pose_unref);
  if (going != NULL) {
    board->proposal = vd_pose_ref(first);
    vd_map_board_touch(board);
    return;
  }
  g_autoptr(VdRequest) request = vd_request_new("position");
  gboolean any = FALSE;
  for (guint i = 0; i < board->selection->len; i++) {
    const VdPose *pose = vd_token_pose(moved, selected(self, i));
    if (vd_map_board_offer_pose(board, selected(self, i), pose))
      continue;
    vd_token_add_position(request, vd_map_board_game(board), selected(self, i), pose);
    any = TRUE;
  }
  if (any)
    vd_open_game_try(board->open_game, request);
}

static void select_within(VdBoardCanvas *self, VdPoint a, VdPoint b)
{
  g_autoptr(GArray) tokens = vd_tokens_list(self->board->view);
  for (guint i = 0; i < tokens->len; i++) {
    const int token = g_array_index(tokens, int, i);
    const VdPoint at = vd_pose_point(vd_token_pose(self->board->view, token));
    if ((at.x - a.x) * (at.x - b.x) <= 0 && (at.y - a.y) * (at.y - b.y) <= 0 &&
        vd_map_board_may_move(self->board, token))
      vd_map_board_select(self->board, token, TRUE);
  }
}

static void release(VdBoardCanvas *self)
{
  if (self->grip == VD_GRIP_BAND && self->dragged)
    select_within(self, self->from, self->pointer);
  else if (self->dragged)
    commit(self);
  else if (self->grip == VD_GRIP_MOVE && !is_extending(self))
    vd_map_board_select_only(self->board, self->token);
}

/* The nearest token that way, by a measure that favours those straight ahead. */
static void select_next(VdBoardCanvas *self, VdPoint step)
{
  VdMapBoard *board = self->board;
  g_autoptr(GArray) tokens = vd_tokens_list(board->view);
  if (!vd_map_board_is_selected(board, self->token))
    self->token = board->selection->len > 0 ? selected(self, 0) : 0;
  int next = self->token == 0 && tokens->len > 0 ? g_array_index(tokens, int, 0) : 0;
  double least = G_MAXDOUBLE;
  for (guint i = 0; self->token != 0 && i < tokens->len; i++) {
    const VdPoint from = vd_pose_point(vd_token_pose(board->view, self->token));
    const VdPoint to = vd_pose_point(vd_token_pose(board->view, g_array_index(tokens, int, i)));
    const double ahead = (to.x - from.x) * step.x + (to.y - from.y) * step.y;
    const double cost = ahead + 2 * fabs((to.x - from.x) * step.y - (to.y - from.y) * step.x);
    if (ahead > 0 && cost < least) {
      least = cost;
      next = g_array_index(tokens, int, i);
    }
  }
  if (next == 0)
    return;
  if (!(self->held & GDK_SHIFT_MASK))
    vd_map_board_select_only(board, 0);
  vd_map_board_select(board, self->token = next, TRUE);
  vd_board_canvas_reveal(self, vd_pose_point(vd_token_pose(board->view, next)));
}

/* Keys go on from a move that is only proposed. */
static void begin_nudge(VdBoardCanvas *self)
{
  const VdPose *proposal = self->board->proposal;
  if (!self->nudging && proposal != NULL) {
    const VdPose *pose = vd_map_board_chosen(self->board)->pose;
    self->shift = (VdPoint){(proposal->x - pose->x) / 1000.0, (proposal->y - pose->y) / 1000.0};
    self->turn = proposal->facing - pose->facing;
    g_clear_pointer(&self->board->proposal, vd_pose_unref);
  }
  self->nudging = TRUE;
}

static void step(VdBoardCanvas *self, VdPoint by)
{
  if ((self->held & GDK_CONTROL_MASK) || !may_move_selection(self)) {
    if (!self->nudging)
      select_next(self, by);
    return;
  }
  begin_nudge(self);
  self->shift = (VdPoint){self->shift.x + by.x, self->shift.y + by.y};
  const VdPoint middle = find_middle(self);
  vd_board_canvas_reveal(self, (VdPoint){middle.x + self->shift.x, middle.y + self->shift.y});
}

static gboolean key(VdBoardCanvas *self, guint pressed)
{
  const int turn = (pressed == GDK_KEY_period) - (pressed == GDK_KEY_comma);
  if (pressed == GDK_KEY_a && (self->held & GDK_CONTROL_MASK)) {
    select_within(self, (VdPoint){0, 0}, vd_map_size(self->board->view->map));
  } else if (turn != 0 && may_move_selection(self)) {
    begin_nudge(self);
    self->turn += turn * KEY_TURN;
  } else if (pressed == GDK_KEY_Return && self->board->proposal != NULL) {
    gtk_widget_activate_action(GTK_WIDGET(self), "map.roll-move", NULL);
  } else if (pressed == GDK_KEY_Delete) {
    gtk_widget_activate_action(GTK_WIDGET(self), "map.delete", NULL);
  } else {
    return FALSE;
  }
  return TRUE;
}

static char *describe_line(const VdBoardCanvas *self, const VdMapPiece *from, int token)
{
  const VdMapBoard *board = self->board;
  const VdFootprint a = vd_token_footprint(board->view, from->id);
  const VdFootprint b = vd_token_footprint(board->view, token);
  const VdGround *blocker = vd_relief_sight(board->relief, a.centre, b.centre).blocker;
  g_autofree char *distance = vd_map_board_format(board, vd_footprint_distance(&a, &b));
  return blocker != NULL
             ? g_strdup_printf(_("%s away, behind %s"), distance, vd_ground_label(blocker))
             : g_strdup_printf(_("%s away, in clear view"), distance);
}

static const VdMapPin *find_pin(const VdBoardCanvas *self)
{
  const VdMapPin *found = NULL;
  VD_EACH (const VdMapPin, pin, self->board->view->pins)
    if (self->pointing && pin->latest && pin->text != NULL &&
        vd_point_distance(vd_pose_point(pin->pose), self->pointer) <
            vd_board_canvas_length(self, 2 * VD_MAP_GRAB))
      found = pin;
  return found;
}

static char *describe(VdBoardCanvas *self)
{
  const VdMapBoard *board = self->board;
  const VdMapPiece *chosen = vd_map_board_chosen(board);
  const int under = self->pointing && !self->pressed ? pick(self, self->pointer) : 0;
  const int token = under != 0 || board->selection->len != 1 ? under : selected(self, 0);
  const guint count = board->selection->len;
  const VdMapPin *pin = find_pin(self);
  GString *text = g_string_new(NULL);
  if (token != 0) {
    g_autofree char *name = vd_token_name(vd_map_board_game(board), token);
    g_string_append(text, name);
  } else if (count > 1) {
    g_string_printf(text, ngettext("%u selected", "%u selected", count), count);
  }
  if (chosen != NULL && token != chosen->id) {
    g_autofree char *line = describe_line(self, chosen, token);
    vd_text_append(text, "  ·  ", line);
  } else if (may_move_selection(self)) {
    vd_text_append(text, "  ·  ", _("Arrows nudge; comma and full stop turn"));
  } else if (token == 0 && pin != NULL) {
    g_string_printf(text, "%s  ·  %s", pin->time, pin->text);
    g_strdelimit(text->str, "\n", ' ');
  } else if (token == 0) {
    g_string_append(text, _("Click a piece to see what it sees. Drag it, or drag round several."));
  }
  return g_string_free(text, FALSE);
}

const VdMapToolClass vd_pieces_tool = {
    NULL, press, drag, release, step, key, commit, vd_board_canvas_paint_pieces, describe,
};
