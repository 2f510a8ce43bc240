#include "gui/map/vd-board-canvas-private.h"

#include "base/vd-each.h"
#include "base/vd-text.h"
#include "game/map/vd-footprints.h"
#include "game/map/vd-target.h"
#include "gui/map/vd-lay-out.h"
#include "render/map/vd-map-paint.h"

#include <glib/gi18n.h>
#include <math.h>

/* The tools that do one thing where the pointer is: put down a piece, or a scout's target. */

static VdPoint get_aim(const VdBoardCanvas *self, VdPoint point)
{
  return vd_board_canvas_clamp(self, (VdPoint){round(point.x * 10) / 10, round(point.y * 10) / 10});
}

char *vd_board_canvas_describe_pointer(const VdBoardCanvas *self, const char *advice)
{
  if (!self->pointing)
    return g_strdup(advice);
  const VdPoint at = get_aim(self, self->pointer);
  g_autofree char *east = vd_map_board_format(self->board, at.x);
  g_autofree char *north = vd_map_board_format(self->board, at.y);
  g_autofree char *place = g_strdup_printf(_("%s east, %s north"), east, north);
  return g_strjoin("  ·  ", advice, place, NULL);
}

static gboolean act_on_enter(VdBoardCanvas *self, guint key)
{
  if (key != GDK_KEY_Return || !self->pointing)
    return FALSE;
  self->from = self->pointer;
  self->dragged = FALSE;
  vd_board_canvas_tool(self)->release(self);
  return TRUE;
}

static int get_next(const VdBoardCanvas *self)
{
  return g_array_index(self->board->waiting, int, 0);
}

/* A drag from its place gives its facing. Otherwise it faces away from the nearest edge. */
static VdPose *aim_piece(const VdBoardCanvas *self, gboolean pressed)
{
  const VdPoint at = get_aim(self, pressed ? self->from : self->pointer);
  return vd_pose_at(at, pressed && self->dragged
                            ? round(vd_point_bearing(at, self->pointer) / 5) * 5
                            : vd_lay_out_facing(self->board->view->map, at));
}

static void place(VdBoardCanvas *self)
{
  g_autoptr(VdPose) pose = aim_piece(self, TRUE);
  if (vd_map_board_offer_pose(self->board, get_next(self), pose))
    return;
  g_autoptr(VdRequest) request = vd_request_new("position");
  vd_token_add_position(request, vd_map_board_game(self->board), get_next(self), pose);
  vd_open_game_try(self->board->open_game, request);
}

static gboolean place_by_key(VdBoardCanvas *self, guint key)
{
  if (key != GDK_KEY_Delete)
    return act_on_enter(self, key);
  g_array_remove_index(self->board->waiting, 0);
  if (self->board->waiting->len == 0)
    vd_map_board_set_tool(self->board, VD_MAP_TOOL_PIECES);
  return TRUE;
}

static void paint_place(VdBoardCanvas *self, cairo_t *cr)
{
  const VdGame *game = vd_map_board_game(self->board);
  vd_board_canvas_paint_pieces(self, cr);
  if (!self->pointing)
    return;
  g_autoptr(VdPose) pose = aim_piece(self, self->pressed);
  const VdPiece *piece = vd_game_piece(game, get_next(self));
  const VdFootprint footprint = piece != NULL ? vd_piece_footprint(game, piece, pose)
                                              : (VdFootprint){vd_pose_point(pose), 0, 1, 1, TRUE};
  vd_board_canvas_trace_ring(self, cr, &footprint, 0);
  vd_board_canvas_trace_line(self, cr, footprint.centre,
                             vd_point_along(footprint.centre, pose->facing, footprint.depth));
  vd_board_canvas_stroke(self, cr, VD_INK_SELECTED, 2, FALSE);
  g_autofree char *name = vd_token_name(game, get_next(self));
  const VdPoint at = vd_map_to_device(&self->frame, footprint.centre);
  vd_map_paint_note(cr, &self->frame, (VdPoint){at.x, at.y + 26}, name);
}

static char *describe_place(VdBoardCanvas *self)
{
  g_autofree char *name = vd_token_name(vd_map_board_game(self->board), get_next(self));
  g_autofree char *advice = g_strdup_printf(_("Click to place %s. Delete skips it."), name);
  return vd_board_canvas_describe_pointer(self, advice);
}

const VdMapToolClass vd_place_tool = {
    "crosshair",          .release = place,           .key = place_by_key,
    .paint = paint_place, .describe = describe_place,
};

static const VdPiece *get_scout(const VdBoardCanvas *self)
{
  return vd_game_piece(vd_map_board_game(self->board), vd_map_board_chosen(self->board)->id);
}

static VdRequest *new_scouting(const VdBoardCanvas *self)
{
  g_autofree char *area = vd_map_point_to_code(get_aim(self, self->pointer));
  VdRequest *request = vd_request_new("scout");
  vd_request_add_id(request, "piece", get_scout(self)->id);
  vd_request_read(request, vd_map_board_game(self->board), "area", area, NULL);
  return request;
}

static gboolean check_scouting(const VdBoardCanvas *self, GError **error)
{
  g_autoptr(VdRequest) request = new_scouting(self);
  return vd_access_preview(vd_open_game_get_asker(self->board->open_game), request, error);
}

/* Where the tape has the last word, the order is typed for the umpire, all but its distance. */
static gboolean offer_tape(VdBoardCanvas *self, VdRequest *request)
{
  const VdAsker *asker = vd_open_game_get_asker(self->board->open_game);
  if (!vd_request_read(request, asker->game, "distance", "1", NULL) ||
      !vd_access_preview(asker, request, NULL))
    return FALSE;
  g_autofree char *line = g_strdup_printf("scout %s area %s at ", get_scout(self)->unit->name,
                                          vd_request_value(request, "area")->text);
  gtk_widget_activate_action(GTK_WIDGET(self), "table.type", "s", line);
  return TRUE;
}

static void scout(VdBoardCanvas *self)
{
  g_autoptr(VdRequest) request = new_scouting(self);
  if (!vd_open_game_try(self->board->open_game, request) && !offer_tape(self, request))
    return;
  vd_map_board_set_tool(self->board, VD_MAP_TOOL_PIECES);
}

static void paint_scout(VdBoardCanvas *self, cairo_t *cr)
{
  const VdGame *game = vd_map_board_game(self->board);
  vd_board_canvas_paint_pieces(self, cr);
  if (!self->pointing)
    return;
  g_autoptr(VdTarget) target =
      vd_target_new_at(game, get_scout(self), get_aim(self, self->pointer));
  const VdFootprint box = vd_target_footprint(target);
  const VdMapInk ink = check_scouting(self, NULL) ? VD_INK_SELECTED : VD_INK_BLOCKED;
  vd_board_canvas_trace_ring(self, cr, &box, 0);
  vd_board_canvas_use_ink(self, cr, ink, 0.2);
  cairo_fill_preserve(cr);
  vd_board_canvas_stroke(self, cr, ink, 2.5, FALSE);
  vd_board_canvas_trace_line(self, cr, vd_pose_point(vd_map_board_chosen(self->board)->pose),
                             box.centre);
  vd_board_canvas_stroke(self, cr, ink, 2, TRUE);
}

/* It reads the game as the actor knows it, so only the umpire is told of what is hidden. */
static char *describe_scout(VdBoardCanvas *self)
{
  const VdGame *game = vd_map_board_game(self->board);
  g_autoptr(GError) error = NULL;
  if (!self->pointing)
    return g_strdup(_("Click the ground to be scouted. With keys: arrows and Enter."));
  if (!check_scouting(self, &error))
    return g_strdup(error->message);
  const VdPiece *scouting = get_scout(self);
  const VdPoint at = get_aim(self, self->pointer);
  const VdFootprint start = vd_token_footprint(self->board->view, scouting->id);
  g_autofree char *distance =
      vd_map_board_format(self->board, vd_footprint_distance_to_path(&start, at, at));
  GString *text = g_string_new(NULL);
  g_string_printf(text, _("Click to scout here, %s away"), distance);
  if (!vd_open_game_may(self->board->open_game, VD_RIGHT_SEE_ALL))
    return g_string_free(text, FALSE);

  g_autoptr(VdTarget) target = vd_target_new_at(game, scouting, at);
  int stands = 0;
  VD_EACH (const VdPiece, piece, game->pieces)
    if (piece->side != scouting->side && piece->pose != NULL && vd_game_is_present(game, piece))
      stands += vd_target_count_stands(game, target, NULL, piece);
  g_string_append(text, "  ·  ");
  g_string_append_printf(text, ngettext("%d hidden stand", "%d hidden stands", stands), stands);
  g_autoptr(GPtrArray) blockers = vd_scout_list_enemies_near(game, scouting, at, TRUE);
  VD_EACH (const VdPiece, blocker, blockers) {
    g_string_append(text, "  ·  ");
    g_string_append_printf(text, _("%s may block"), blocker->unit->name);
  }
  return g_string_free(text, FALSE);
}

const VdMapToolClass vd_scout_tool = {
    "crosshair",          .release = scout,           .key = act_on_enter,
    .paint = paint_scout, .describe = describe_scout,
};
