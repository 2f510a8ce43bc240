#include "gui/map/vd-map-page-private.h"

#include "base/vd-each.h"
#include "base/vd-text.h"
#include "game/history/vd-ruling.h"
#include "game/knowledge/vd-dispatches.h"
#include "gui/common/vd-widgets.h"
#include "gui/map/vd-draw-panel.h"
#include "gui/map/vd-map-notices.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE(VdMapPage, vd_map_page, ADW_TYPE_BIN)

static void show_parts(VdMapPage *self)
{
  const gboolean other = adw_bin_get_child(self->other_slot) != NULL && !self->drawing;
  const gboolean playing = !self->drawing && !other;
  if (self->drawing && adw_bin_get_child(self->draw_slot) == NULL)
    adw_bin_set_child(self->draw_slot, vd_draw_panel_new(self->board));
  gtk_widget_set_visible(self->play_panel, playing);
  gtk_widget_set_visible(GTK_WIDGET(self->draw_slot), self->drawing);
  gtk_widget_set_visible(GTK_WIDGET(self->other_slot), other);
  gtk_widget_set_visible(GTK_WIDGET(self->agenda_toggle), playing);
  gtk_widget_set_vexpand(self->side_pane, !playing);
  vd_table_page_show_parts(self->table_page, playing || (other && self->interrupted),
                           playing && gtk_toggle_button_get_active(self->agenda_toggle));
}

/* The agenda is folded away here, so its button counts the dispatches that need a ride. */
static void show_waiting(VdMapPage *self)
{
  const VdGame *game = vd_open_game_get_game(self->board->open_game);
  g_autoptr(GPtrArray) dispatches = vd_dispatches_list_waiting(game);
  guint count = 0;
  VD_EACH (const VdDispatch, dispatch, dispatches)
    count += !vd_dispatch_find_ride(game, dispatch, &(VdDistance){0}, &(int){0});
  g_autofree char *label =
      g_strdup_printf(ngettext("Agenda: %u dispatch", "Agenda: %u dispatches", count), count);
  gtk_button_set_label(GTK_BUTTON(self->agenda_toggle), count > 0 ? label : _("Agenda"));
  vd_widget_set_style(GTK_WIDGET(self->agenda_toggle), "warning", count > 0);
}

static void on_touched(VdMapPage *self)
{
  const VdMapBoard *board = self->board;
  const VdMapPiece *chosen = vd_map_board_chosen(board);
  const gboolean drawing = vd_map_board_is_drawing(board);
  self->showing = TRUE;
  gtk_toggle_button_set_active(drawing ? self->draw_mode : self->play_mode, TRUE);
  self->drawing = drawing;
  /* A piece that is not on the map may have been looked up. */
  if (chosen != NULL || board->view == NULL ||
      vd_token_pose(board->view, vd_table_page_get_chosen(self->table_page)) != NULL)
    vd_table_page_choose(self->table_page, chosen != NULL ? chosen->id : 0);
  self->showing = FALSE;

  gtk_widget_set_visible(gtk_widget_get_parent(GTK_WIDGET(self->draw_mode)),
                         vd_open_game_may_use(board->open_game, "ground", NULL));
  gtk_widget_set_visible(GTK_WIDGET(self->picture_toggle),
                         board->view != NULL && (board->view->image || board->view->photo));
  vd_map_notices_show(self->notices, board);
  vd_map_page_enable_actions(self);
  show_parts(self);
}

static void on_mode_toggled(VdMapPage *self)
{
  if (self->showing || self->board == NULL)
    return;
  const gboolean drawing = gtk_toggle_button_get_active(self->draw_mode);
  vd_map_board_set_tool(self->board, drawing ? VD_MAP_TOOL_RESHAPE : VD_MAP_TOOL_PIECES);
  gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
}

static void on_picture_toggled(VdMapPage *self)
{
  vd_board_canvas_show_picture(self->canvas, gtk_toggle_button_get_active(self->picture_toggle));
}

static void on_hint(VdMapPage *self, const char *text)
{
  if (g_strcmp0(gtk_inscription_get_text(self->map_hint), text) == 0)
    return;
  gtk_inscription_set_text(self->map_hint, text);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->canvas), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 vd_text_or_empty(text), -1);
}

static void on_wants_name(VdMapPage *self)
{
  vd_draw_panel_focus_name(VD_DRAW_PANEL(adw_bin_get_child(self->draw_slot)));
}

static void on_chosen(VdMapPage *self)
{
  const int id = vd_table_page_get_chosen(self->table_page);
  if (self->showing || self->stale || self->board == NULL || self->board->view == NULL)
    return;
  vd_map_board_select_only(self->board, vd_token_pose(self->board->view, id) != NULL ? id : 0);
  vd_map_board_set_tool(self->board, VD_MAP_TOOL_PIECES);
}

static void interrupt(VdMapPage *self)
{
  self->interrupted = TRUE;
  show_parts(self);
}

/* Words to say must not lie unseen behind the drawing tools. */
static void on_ruled(VdMapPage *self, const VdRecord *record)
{
  const VdCommand *command = vd_command_find(record->command);
  if (vd_record_was_told(record))
    interrupt(self);
  if (self->drawing && command != NULL && (command->flags & VD_COMMAND_AT_TABLE))
    vd_map_board_set_tool(self->board, VD_MAP_TOOL_PIECES);
}

static void on_game_changed(VdMapPage *self)
{
  /* What the last holder saw must go at once, even from a page that is out of sight. */
  const gboolean now =
      gtk_widget_get_mapped(GTK_WIDGET(self)) ||
      !vd_actor_equal(self->board->actor, vd_open_game_actor(self->board->open_game));
  self->stale = !now;
  if (now)
    vd_map_board_refresh(self->board);
  show_waiting(self);
}

static void vd_map_page_map(GtkWidget *widget)
{
  VdMapPage *self = VD_MAP_PAGE(widget);
  if (self->stale) {
    self->stale = FALSE;
    vd_map_board_refresh(self->board);
  }
  GTK_WIDGET_CLASS(vd_map_page_parent_class)->map(widget);
}

static gboolean vd_map_page_grab_focus(GtkWidget *widget)
{
  return gtk_widget_grab_focus(GTK_WIDGET(VD_MAP_PAGE(widget)->canvas));
}

VD_DISPOSE(VdMapPage, vd_map_page)
{
  g_autoptr(VdMapBoard) board = g_steal_pointer(&self->board);
  if (board != NULL) {
    g_signal_handlers_disconnect_by_data(board->open_game, self);
    g_signal_handlers_disconnect_by_data(board, self);
  }
}

static void vd_map_page_class_init(VdMapPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = vd_map_page_dispose;
  widget_class->map = vd_map_page_map;
  widget_class->grab_focus = vd_map_page_grab_focus;
  VD_ENSURE_TYPES(VD_TYPE_BOARD_CANVAS, VD_TYPE_DUE_PANEL);
  VD_SET_TEMPLATE(klass, "map/map-page.ui");
  VD_BIND_CHILDREN(klass, VdMapPage, map_pane, canvas, map_hint, side_pane, play_mode, draw_mode,
                   picture_toggle, agenda_toggle, scout_here, play_panel, notices, due_panel,
                   draw_slot, other_slot);
  VD_BIND_CALLBACKS(klass, on_mode_toggled, on_picture_toggled, show_parts, on_hint, on_wants_name);
  vd_map_page_install_actions(widget_class);
}

static void vd_map_page_init(VdMapPage *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *vd_map_page_new(VdOpenGame *open_game)
{
  VdMapPage *self = g_object_new(VD_TYPE_MAP_PAGE, NULL);
  self->board = vd_map_board_new(open_game);
  /* Before the Table page's own handler, which may ask for the board's view. */
  g_signal_connect_swapped(open_game, "changed", G_CALLBACK(on_game_changed), self);
  g_signal_connect_swapped(open_game, "ruled", G_CALLBACK(on_ruled), self);
  self->table_page =
      VD_TABLE_PAGE(vd_table_page_new_beside(open_game, self->map_pane, self->side_pane));
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->table_page));
  vd_board_canvas_set_board(self->canvas, self->board);
  vd_due_panel_set_board(self->due_panel, self->board);
  vd_map_page_accept_drops(self);
  g_signal_connect_swapped(self->board, "touched", G_CALLBACK(on_touched), self);
  g_signal_connect_swapped(self->table_page, "asking", G_CALLBACK(interrupt), self);
  g_signal_connect_swapped(self->table_page, "chosen", G_CALLBACK(on_chosen), self);

  const VdMap *map = vd_open_game_get_game(open_game)->map;
  if (map != NULL && map->grounds->len == 0 && vd_open_game_may_use(open_game, "ground", NULL))
    self->board->tool = VD_MAP_TOOL_RESHAPE;
  vd_map_board_refresh(self->board);
  show_waiting(self);
  return GTK_WIDGET(self);
}

void vd_map_page_focus_entry(VdMapPage *self)
{
  vd_table_page_focus_entry(self->table_page);
}

gboolean vd_map_page_is_drawing(VdMapPage *self)
{
  return self->drawing;
}

VdBoardCanvas *vd_map_page_get_canvas(VdMapPage *self)
{
  return self->canvas;
}

VdMapBoard *vd_map_page_get_board(VdMapPage *self)
{
  return self->board;
}

void vd_map_page_set_panel(VdMapPage *self, GtkWidget *panel)
{
  adw_bin_set_child(self->other_slot, panel);
  self->interrupted = FALSE;
  if (panel != NULL)
    vd_map_board_set_tool(self->board, VD_MAP_TOOL_PIECES);
  show_parts(self);
}
