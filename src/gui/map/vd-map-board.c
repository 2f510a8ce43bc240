#include "gui/map/vd-map-board.h"

#include "game/map/vd-going.h"
#include "game/map/vd-project-map.h"
#include "gui/common/vd-widgets.h"

#include <math.h>

G_DEFINE_FINAL_TYPE(VdMapBoard, vd_map_board, G_TYPE_OBJECT)

VD_FINALIZE(VdMapBoard, vd_map_board)
{
  g_clear_object(&self->open_game);
  g_clear_pointer(&self->relief, vd_relief_free);
  vd_map_view_unref(self->view);
  vd_pose_unref(self->proposal);
  vd_game_unref(self->staged);
  g_array_unref(self->selection);
  g_array_unref(self->waiting);
}

static void vd_map_board_class_init(VdMapBoardClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = vd_map_board_finalize;
  VD_ADD_SIGNAL(klass, "changed");
  VD_ADD_SIGNAL(klass, "touched");
  VD_ADD_SIGNAL(klass, "reset");
  VD_ADD_SIGNAL(klass, "placed", G_TYPE_INT, G_TYPE_POINTER);
}

static void vd_map_board_init(VdMapBoard *self)
{
  self->selection = g_array_new(FALSE, FALSE, sizeof(int));
  self->waiting = g_array_new(FALSE, FALSE, sizeof(int));
}

VdMapBoard *vd_map_board_new(VdOpenGame *open_game)
{
  VdMapBoard *self = g_object_new(VD_TYPE_MAP_BOARD, NULL);
  self->open_game = g_object_ref(open_game);
  self->actor = vd_open_game_actor(open_game);
  return self;
}

const VdGame *vd_map_board_game(const VdMapBoard *self)
{
  return vd_open_game_get_game(self->open_game);
}

static void take_view(VdMapBoard *self, VdMapView *view)
{
  if (view == NULL || self->view == NULL || view->map != self->view->map ||
      view->edge_depth != self->view->edge_depth) {
    g_clear_pointer(&self->relief, vd_relief_free);
    self->relief = view != NULL ? vd_relief_new(view->map, view->edge_depth / 1000.0) : NULL;
  }
  vd_map_view_unref(self->view);
  self->view = view;
}

static gboolean is_tool_usable(const VdMapBoard *self)
{
  if (self->tool == VD_MAP_TOOL_PLACE)
    return self->waiting->len > 0;
  if (self->tool == VD_MAP_TOOL_SCOUT)
    return vd_map_board_chosen(self) != NULL;
  return self->tool == VD_MAP_TOOL_PIECES || vd_open_game_may_use(self->open_game, "ground", NULL);
}

static void use_tool(VdMapBoard *self, VdMapTool tool)
{
  self->tool = tool;
  g_clear_pointer(&self->proposal, vd_pose_unref);
  if (tool != VD_MAP_TOOL_PLACE)
    g_array_set_size(self->waiting, 0);
  if (vd_map_board_is_drawing(self))
    g_array_set_size(self->selection, 0);
  else
    self->ground = 0;
  g_signal_emit_by_name(self, "reset");
}

/* An undo may have taken away what waits to be placed. */
static gboolean can_wait(const VdMapBoard *self, int token)
{
  return vd_token_exists(vd_map_board_game(self), token) &&
         vd_token_pose(self->view, token) == NULL;
}

void vd_map_board_refresh(VdMapBoard *self)
{
  const VdActor actor = vd_open_game_actor(self->open_game);
  const VdGame *truth = vd_open_game_get_history(self->open_game)->game;
  take_view(self, vd_game_map_for(self->staged != NULL ? self->staged : truth, actor));
  const gboolean forget = self->view == NULL || !vd_actor_equal(actor, self->actor);
  self->actor = actor;

  for (guint i = self->selection->len; i-- > 0;)
    if (forget || vd_token_pose(self->view, g_array_index(self->selection, int, i)) == NULL)
      vd_map_board_select(self, g_array_index(self->selection, int, i), FALSE);
  for (guint i = self->waiting->len; i-- > 0;)
    if (forget || !can_wait(self, g_array_index(self->waiting, int, i)))
      g_array_remove_index(self->waiting, i);
  if (forget || vd_map_board_ground(self) == NULL)
    self->ground = 0;
  if (forget || !is_tool_usable(self))
    use_tool(self, VD_MAP_TOOL_PIECES);
  g_signal_emit_by_name(self, "changed");
  vd_map_board_touch(self);
}

void vd_map_board_stage(VdMapBoard *self, const VdGame *game)
{
  g_autoptr(VdGame) before = self->staged;
  self->staged = game != NULL ? vd_game_ref(game) : NULL;
  if (before != self->staged)
    vd_map_board_refresh(self);
}

gboolean vd_map_board_offer_pose(VdMapBoard *self, int token, const VdPose *pose)
{
  const VdPiece *piece = self->staged != NULL ? vd_game_piece(self->staged, token) : NULL;
  if (piece == NULL || piece->unit->kind == VD_KIND_HIDDEN ||
      !vd_game_is_present(self->staged, piece))
    return FALSE;
  g_signal_emit_by_name(self, "placed", token, pose);
  return TRUE;
}

void vd_map_board_touch(VdMapBoard *self)
{
  g_signal_emit_by_name(self, "touched");
}

void vd_map_board_set_tool(VdMapBoard *self, VdMapTool tool)
{
  use_tool(self, tool);
  vd_map_board_touch(self);
}

gboolean vd_map_board_is_drawing(const VdMapBoard *self)
{
  return self->tool == VD_MAP_TOOL_RESHAPE || self->tool == VD_MAP_TOOL_OUTLINE;
}

static int find_selected(const VdMapBoard *self, int token)
{
  for (guint i = 0; i < self->selection->len; i++)
    if (g_array_index(self->selection, int, i) == token)
      return (int)i;
  return -1;
}

gboolean vd_map_board_is_selected(const VdMapBoard *self, int token)
{
  return find_selected(self, token) >= 0;
}

void vd_map_board_select(VdMapBoard *self, int token, gboolean selected)
{
  const int index = find_selected(self, token);
  g_clear_pointer(&self->proposal, vd_pose_unref);
  if (selected && index < 0 && token != 0)
    g_array_append_val(self->selection, token);
  else if (!selected && index >= 0)
    g_array_remove_index(self->selection, (guint)index);
}

void vd_map_board_select_only(VdMapBoard *self, int token)
{
  g_array_set_size(self->selection, 0);
  vd_map_board_select(self, token, TRUE);
}

const VdMapPiece *vd_map_board_chosen(const VdMapBoard *self)
{
  if (self->selection->len != 1)
    return NULL;
  return vd_token_piece(self->view, g_array_index(self->selection, int, 0));
}

const VdGround *vd_map_board_ground(const VdMapBoard *self)
{
  return self->view != NULL && self->ground != 0 ? vd_map_ground(self->view->map, self->ground)
                                                 : NULL;
}

gboolean vd_map_board_may(const VdMapBoard *self, const char *command, int piece)
{
  const VdAsker *asker = vd_open_game_get_asker(self->open_game);
  const VdCommand *found = vd_command_find(command);
  const VdPiece *subject = vd_game_piece(asker->game, piece);
  return subject != NULL && asker->may_use(asker->game, asker->actor, found,
                                           vd_param_find(found->params, "piece"), subject);
}

/* A commander who is in a side's view is its own. */
gboolean vd_map_board_may_move(const VdMapBoard *self, int token)
{
  return token > 0 ? vd_map_board_may(self, "position", token)
                   : vd_open_game_may_use(self->open_game, "position", "commander");
}

gboolean vd_map_board_put_ground(VdMapBoard *self, const VdGround *ground)
{
  const int id = ground->id;
  g_autoptr(VdRequest) request = vd_request_new("ground");
  vd_request_attach(request, ground);
  if (!vd_open_game_try(self->open_game, request))
    return FALSE;
  const GPtrArray *grounds = vd_map_board_game(self)->map->grounds;
  self->ground = id != 0 ? id : ((const VdGround *)grounds->pdata[grounds->len - 1])->id;
  vd_map_board_touch(self);
  return TRUE;
}

int vd_map_board_usual_width(const VdMapBoard *self, VdGroundKind kind)
{
  const VdDistance width = vd_distance_of(vd_ground_kind_width(kind), VD_INCHES);
  return vd_map_milli(vd_distance_in(width, self->view->tape, vd_map_view_scale(self->view)));
}

char *vd_map_board_format(const VdMapBoard *self, double length)
{
  return vd_distance_format(vd_distance_of(round(length * 10) / 10, self->view->tape));
}

char *vd_map_board_describe_going(const VdMapBoard *self, const VdMapPiece *piece, VdPoint to)
{
  const VdGame *game = vd_map_board_game(self);
  if (piece == NULL || piece->kind != VD_KIND_HIDDEN || piece->arrives > 0 || game->turn == 0)
    return NULL;
  const VdGoing going = vd_game_going(game, vd_pose_point(piece->pose), to);
  return going.any ? vd_going_describe(game, &going) : NULL;
}
