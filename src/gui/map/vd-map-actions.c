#include "gui/map/vd-map-page-private.h"

#include "gui/map/vd-lay-out.h"
#include "gui/map/vd-map-notices.h"
#include "gui/map/vd-size-dialog.h"

static void focus(VdMapPage *self)
{
  gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
}

static void zoom_in(VdMapPage *self)
{
  vd_board_canvas_zoom(self->canvas, 1.5);
}

static void zoom_out(VdMapPage *self)
{
  vd_board_canvas_zoom(self->canvas, 1 / 1.5);
}

static void zoom_to_fit(VdMapPage *self)
{
  vd_board_canvas_fit(self->canvas);
}

static void escape(VdMapPage *self)
{
  if (!vd_board_canvas_escape(self->canvas))
    gtk_widget_activate_action(GTK_WIDGET(self->table_page), "table.close-form", NULL);
}

static void switch_mode(VdMapPage *self)
{
  gtk_toggle_button_set_active(self->drawing ? self->play_mode : self->draw_mode, TRUE);
}

/* A photograph that is under review is accepted first, with the same key. */
static void sweep(VdMapPage *self)
{
  GtkWidget *review = adw_bin_get_child(self->other_slot);
  if (review != NULL)
    gtk_widget_activate_action(review, "review.accept", NULL);
  else
    vd_due_panel_rule(self->due_panel);
}

static void resize(VdMapPage *self)
{
  vd_size_dialog_present(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))), self->board->open_game);
}

static void run_with_undo(VdMapPage *self, VdRequest *request)
{
  if (vd_open_game_try(self->board->open_game, request))
    vd_open_game_offer_undo(self->board->open_game);
}

static void remove_picture(VdMapPage *self)
{
  g_autoptr(VdRequest) request = vd_request_new("map");
  vd_request_add_flag(request, "no-image", TRUE);
  run_with_undo(self, request);
}

static void remove_map(VdMapPage *self)
{
  g_autoptr(VdRequest) request = vd_request_new("map");
  vd_request_add_flag(request, "remove", TRUE);
  run_with_undo(self, request);
}

static void delete_selection(VdMapPage *self)
{
  const VdMapBoard *board = self->board;
  g_autoptr(VdRequest) request = vd_request_new(self->drawing ? "ground" : "position");
  if (self->drawing) {
    vd_request_add_int(request, "id", board->ground);
    vd_request_add_flag(request, "remove", TRUE);
  }
  for (guint i = 0; i < board->selection->len; i++)
    vd_token_add_position(request, vd_map_board_game(board),
                          g_array_index(board->selection, int, i), NULL);
  focus(self);
  run_with_undo(self, request);
}

static void scout(VdMapPage *self)
{
  vd_map_board_set_tool(self->board, VD_MAP_TOOL_SCOUT);
  focus(self);
}

static void roll_move(VdMapPage *self)
{
  VdMapBoard *board = self->board;
  g_autoptr(VdRequest) request = vd_request_new("move");
  g_autofree char *to = vd_map_point_to_code(vd_pose_point(board->proposal));
  vd_request_add_id(request, "piece", vd_map_board_chosen(board)->id);
  vd_request_read(request, vd_map_board_game(board), "to", to, NULL);
  focus(self);
  if (vd_open_game_try(board->open_game, request))
    vd_map_board_set_tool(board, VD_MAP_TOOL_PIECES);
}

static void move_freely(VdMapPage *self)
{
  VdMapBoard *board = self->board;
  g_autoptr(VdRequest) request = vd_request_new("position");
  vd_token_add_position(request, vd_map_board_game(board), vd_map_board_chosen(board)->id,
                        board->proposal);
  focus(self);
  vd_map_board_set_tool(board, VD_MAP_TOOL_PIECES);
  vd_open_game_try(board->open_game, request);
}

static void lay_out(VdMapPage *self, int side)
{
  g_autoptr(VdRequest) request = vd_lay_out_request(self->board, side);
  vd_open_game_try(self->board->open_game, request);
}

static void place_tokens(VdMapPage *self, const GArray *tokens)
{
  g_array_set_size(self->board->waiting, 0);
  g_array_append_vals(self->board->waiting, tokens->data, tokens->len);
  vd_map_board_select_only(self->board, 0);
  vd_map_board_set_tool(self->board, tokens->len > 0 ? VD_MAP_TOOL_PLACE : VD_MAP_TOOL_PIECES);
}

static void place(VdMapPage *self, int side)
{
  g_autoptr(GArray) tokens = vd_lay_out_list(self->board, side);
  place_tokens(self, tokens);
}

static void place_commanders(VdMapPage *self)
{
  g_autoptr(GArray) tokens = vd_lay_out_list_commanders(self->board);
  place_tokens(self, tokens);
  focus(self);
}

static void answer_plots(VdMapPage *self, int side, gboolean refuse)
{
  g_autoptr(VdRequest) request = vd_map_notices_request_accept(self->board, side);
  vd_request_add_flag(request, "refuse", refuse);
  vd_open_game_try(self->board->open_game, request);
}

static void accept_plots(VdMapPage *self, int side)
{
  answer_plots(self, side, FALSE);
}

static void refuse_plots(VdMapPage *self, int side)
{
  answer_plots(self, side, TRUE);
}

static gboolean may_draw(const VdMapBoard *board)
{
  return vd_open_game_may_use(board->open_game, "map", NULL);
}

static gboolean has_picture(const VdMapBoard *board)
{
  return may_draw(board) && board->view->image != NULL;
}

static gboolean may_sweep(const VdMapBoard *board)
{
  return vd_open_game_may_use(board->open_game, "sweep", NULL);
}

static gboolean lacks_commanders(const VdMapBoard *board)
{
  g_autoptr(GArray) tokens = vd_lay_out_list_commanders(board);
  return tokens->len > 0;
}

static gboolean has_selection(const VdMapBoard *board)
{
  return board->ground != 0 || board->selection->len > 0;
}

static gboolean has_proposal(const VdMapBoard *board)
{
  return board->proposal != NULL;
}

static gboolean has_scout(const VdMapBoard *board)
{
  const VdMapPiece *chosen = vd_map_board_chosen(board);
  return chosen != NULL && chosen->kind == VD_KIND_HIDDEN && chosen->arrives == 0 &&
         vd_map_board_may(board, "scout", chosen->id);
}

typedef struct {
  const char *name;
  void (*run)(VdMapPage *self);
  gboolean (*is_possible)(const VdMapBoard *board);
  void (*run_for_side)(VdMapPage *self, int side); /* Instead of `run`. */
} Action;

static const Action ACTIONS[] = {
    {"map.focus", focus},
    {"map.zoom-in", zoom_in},
    {"map.zoom-out", zoom_out},
    {"map.fit", zoom_to_fit},
    {"map.escape", escape},
    {"map.switch-mode", switch_mode, may_draw},
    {"map.resize", resize, may_draw},
    {"map.trace", vd_map_page_choose_picture, may_draw},
    {"map.photograph", vd_map_page_choose_photograph, vd_map_page_may_photograph},
    {"map.paste", vd_map_page_paste_picture, may_draw},
    {"map.remove-picture", remove_picture, has_picture},
    {"map.remove", remove_map, may_draw},
    {"map.delete", delete_selection, has_selection},
    {"map.sweep", sweep, may_sweep},
    {"map.scout", scout, has_scout},
    {"map.roll-move", roll_move, has_proposal},
    {"map.free-move", move_freely, has_proposal},
    {"map.place-commanders", place_commanders, lacks_commanders},
    {"map.lay-out", .run_for_side = lay_out},
    {"map.place", .run_for_side = place},
    {"map.accept", .run_for_side = accept_plots},
    {"map.refuse", .run_for_side = refuse_plots},
};

static void activate(GtkWidget *widget, const char *name, GVariant *target)
{
  VdMapPage *self = VD_MAP_PAGE(widget);
  const Action *action = ACTIONS;
  while (!g_str_equal(action->name, name))
    action++;
  if (action->run != NULL) {
    action->run(self);
  } else {
    /* The button that was pressed is about to go. */
    focus(self);
    action->run_for_side(self, g_variant_get_int32(target));
  }
}

void vd_map_page_install_actions(GtkWidgetClass *klass)
{
  for (gsize i = 0; i < G_N_ELEMENTS(ACTIONS); i++)
    gtk_widget_class_install_action(klass, ACTIONS[i].name, ACTIONS[i].run != NULL ? NULL : "i",
                                    activate);
}

void vd_map_page_enable_actions(VdMapPage *self)
{
  const gboolean has_map = self->board->view != NULL;
  for (gsize i = 0; i < G_N_ELEMENTS(ACTIONS); i++)
    gtk_widget_action_set_enabled(
        GTK_WIDGET(self), ACTIONS[i].name,
        has_map && (ACTIONS[i].is_possible == NULL || ACTIONS[i].is_possible(self->board)));
  gtk_widget_set_visible(self->scout_here, has_map && has_scout(self->board));
}
