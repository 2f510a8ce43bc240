#include "gui/sketch/vd-sketch-editor.h"

#include "gui/common/vd-widgets.h"
#include "gui/help/vd-help.h"
#include "gui/sketch/vd-sketch-canvas.h"
#include "gui/sketch/vd-sketch-panel.h"

#include <glib/gi18n.h>

#define VD_TYPE_SKETCH_EDITOR (vd_sketch_editor_get_type())
G_DECLARE_FINAL_TYPE(VdSketchEditor, vd_sketch_editor, VD, SKETCH_EDITOR, AdwWindow)

struct _VdSketchEditor {
  AdwWindow parent_instance;
  VdSketchBoard *board;
  VdSketchDraft *draft; /* The board's. */
  GActionMap *actions;
  VdSketchTool tool;

  AdwWindowTitle *heading;
  AdwToastOverlay *toasts;
  VdSketchCanvas *canvas;
  VdSketchPanel *panel;
  GtkLabel *room;
  GtkLabel *hint;
};

G_DEFINE_FINAL_TYPE(VdSketchEditor, vd_sketch_editor, ADW_TYPE_WINDOW)

static const VdTerm TOOLS[] = {
    {"select", N_("Drag to move or select. Arrow keys nudge; with Ctrl they select the next.")},
    {"arrow", N_("Drag from tail to head. Or use the arrow keys, with Space at each end.")},
    {"line", N_("Draw with the pointer. Or use the arrow keys: Space at each bend, Enter to end.")},
    {"text", N_("Click where the text goes. Or use the arrow keys, then Enter.")},
    {NULL},
};

static void enable(VdSketchEditor *self, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(self->actions, name)),
                              enabled);
}

static char *describe_room(VdSketchEditor *self)
{
  int frontage = 0;
  int depth = 0;
  vd_sketch_measure(self->draft->unit, &frontage, &depth);
  if (frontage == 0)
    return g_strdup(_("Nothing is deployed yet"));
  const VdScale scale = vd_sketch_board_get_scale(self->board);
  g_autofree char *wide = vd_distance_format_with_tape(vd_distance_of(frontage, VD_YARDS), scale);
  g_autofree char *deep = vd_distance_format_with_tape(vd_distance_of(depth, VD_YARDS), scale);
  return g_strdup_printf(_("Needs %s of frontage and %s of depth"), wide, deep);
}

static const char *choose_hint(const VdSketchEditor *self)
{
  const VdUnit *unit = self->draft->unit;
  if (self->tool == VD_TOOL_SELECT && unit->blank_sketch)
    return _("This sketch prints blank. Its waves still share out the hits.");
  if (self->tool == VD_TOOL_SELECT && unit->components->len == 0)
    return unit->subunits + unit->batteries > 0
               ? _("Choose a layout to draw this card’s sub-units and batteries.")
               : _("Add this card’s regiments and batteries, then choose a layout.");
  return vd_term_label(TOOLS, self->tool);
}

static void refresh(VdSketchEditor *self)
{
  const VdUnit *unit = self->draft->unit;
  const int selected = vd_sketch_draft_count_selected(self->draft);
  g_autofree char *room = describe_room(self);
  adw_window_title_set_subtitle(self->heading, unit->name);
  gtk_label_set_text(self->room, room);
  gtk_label_set_text(self->hint, choose_hint(self));
  enable(self, "undo", vd_sketch_board_can_undo(self->board));
  enable(self, "redo", vd_sketch_board_can_redo(self->board));
  enable(self, "turn", selected > 0);
  enable(self, "delete", selected > 0);
  enable(self, "form", vd_unit_count_subunits(unit) + vd_unit_count_batteries(unit) > 0);

  g_autofree char *description =
      selected == 1
          ? vd_sketch_describe_item(self->draft, vd_sketch_draft_first_selected(self->draft))
          : g_strdup_printf(ngettext("%d item selected", "%d items selected", (gulong)selected),
                            selected);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->canvas), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 description, -1);
}

static void focus_canvas(VdSketchEditor *self)
{
  gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
}

static void focus_name(VdSketchEditor *self)
{
  vd_sketch_panel_focus_name(self->panel);
}

static void put_tool_down(VdSketchEditor *self)
{
  g_action_group_change_action_state(G_ACTION_GROUP(self->actions), "tool",
                                     g_variant_new_string(TOOLS[VD_TOOL_SELECT].code));
}

/* Ends whatever gesture was under way, and gives the draft to the next. */
static VdSketchDraft *begin_edit(VdSketchEditor *self)
{
  vd_sketch_canvas_cancel(self->canvas);
  focus_canvas(self);
  vd_sketch_board_commit(self->board);
  return self->draft;
}

static void on_tool(GSimpleAction *action, GVariant *state, gpointer data)
{
  VdSketchEditor *self = data;
  g_simple_action_set_state(action, state);
  self->tool = (VdSketchTool)MAX(vd_term_find(TOOLS, g_variant_get_string(state, NULL)), 0);
  vd_sketch_canvas_set_tool(self->canvas, self->tool);
  focus_canvas(self);
  refresh(self);
}

static void on_snap(GSimpleAction *action, GVariant *state, gpointer data)
{
  g_simple_action_set_state(action, state);
  vd_sketch_canvas_set_snap(VD_SKETCH_EDITOR(data)->canvas, g_variant_get_boolean(state));
}

static void on_form(GSimpleAction *action, GVariant *code, gpointer data)
{
  VdSketchEditor *self = data;
  vd_sketch_draft_draw_counted(begin_edit(self));
  vd_sketch_form(
      self->draft->unit,
      (VdFormation)MAX(vd_term_find(vd_formations, g_variant_get_string(code, NULL)), 0));
  vd_sketch_board_commit(self->board);
  vd_sketch_canvas_fit(self->canvas);
}

/* With no arm named, it is the card's own. */
static void on_add(GSimpleAction *action, GVariant *code, gpointer data)
{
  VdSketchEditor *self = data;
  const int arm = vd_term_find(vd_arms, g_variant_get_string(code, NULL));
  put_tool_down(self);
  begin_edit(self);
  if (!vd_sketch_draft_add_component(self->draft, arm >= 0 ? (VdArm)arm : self->draft->unit->arm)) {
    vd_sketch_board_refuse_full(self->board);
    return;
  }
  vd_sketch_board_commit(self->board);
  vd_sketch_canvas_fit(self->canvas);
  focus_name(self);
}

static void on_turn(GSimpleAction *action, GVariant *steps, gpointer data)
{
  vd_sketch_draft_turn(begin_edit(data), g_variant_get_int32(steps) * VD_SKETCH_TURN);
  vd_sketch_board_commit(VD_SKETCH_EDITOR(data)->board);
}

static void on_delete(GSimpleAction *action, GVariant *unused, gpointer data)
{
  vd_sketch_draft_delete(begin_edit(data));
  vd_sketch_board_commit(VD_SKETCH_EDITOR(data)->board);
}

static void on_select_all(GSimpleAction *action, GVariant *unused, gpointer data)
{
  put_tool_down(data);
  vd_sketch_draft_select_all(begin_edit(data), TRUE);
  vd_sketch_board_touch(VD_SKETCH_EDITOR(data)->board);
}

static void on_rename(GSimpleAction *action, GVariant *unused, gpointer data)
{
  focus_name(data);
}

static void on_zoom(GSimpleAction *action, GVariant *steps, gpointer data)
{
  VdSketchEditor *self = data;
  const int way = g_variant_get_int32(steps);
  if (way == 0)
    vd_sketch_canvas_fit(self->canvas);
  else
    vd_sketch_canvas_zoom(self->canvas, way > 0 ? G_SQRT2 : 1 / G_SQRT2);
}

static void on_undo(GSimpleAction *action, GVariant *unused, gpointer data)
{
  VdSketchEditor *self = data;
  if (!vd_sketch_canvas_cancel(self->canvas))
    vd_sketch_board_undo(self->board);
}

static void on_redo(GSimpleAction *action, GVariant *unused, gpointer data)
{
  VdSketchEditor *self = data;
  if (!vd_sketch_canvas_cancel(self->canvas))
    vd_sketch_board_redo(self->board);
}

/* Backs out of one thing at a time, and at last out of the editor. */
static void on_escape(GSimpleAction *action, GVariant *unused, gpointer data)
{
  VdSketchEditor *self = data;
  const gboolean on_canvas = gtk_widget_is_focus(GTK_WIDGET(self->canvas));
  if (vd_sketch_canvas_cancel(self->canvas) || vd_sketch_board_revert(self->board) || !on_canvas) {
    focus_canvas(self);
  } else if (self->tool != VD_TOOL_SELECT) {
    put_tool_down(self);
  } else if (vd_sketch_draft_count_selected(self->draft) > 0) {
    vd_sketch_draft_select_all(self->draft, FALSE);
    vd_sketch_board_touch(self->board);
  } else {
    gtk_window_close(GTK_WINDOW(self));
  }
}

static void on_help(GSimpleAction *action, GVariant *unused, gpointer data)
{
  vd_help_show(data, "sketches");
}

static const GActionEntry ACTIONS[] = {
    {"tool", NULL, "s", "'select'", on_tool},
    {"snap", NULL, NULL, "true", on_snap},
    {"form", on_form, "s"},
    {"add", on_add, "s"},
    {"turn", on_turn, "i"},
    {"delete", on_delete},
    {"select-all", on_select_all},
    {"rename", on_rename},
    {"zoom", on_zoom, "i"},
    {"undo", on_undo},
    {"redo", on_redo},
    {"escape", on_escape},
    {"help", on_help},
};

static void show_refusal(VdSketchEditor *self, const char *why)
{
  adw_toast_overlay_add_toast(self->toasts, vd_toast_new(why));
}

static gboolean vd_sketch_editor_close_request(GtkWindow *window)
{
  begin_edit(VD_SKETCH_EDITOR(window));
  return GTK_WINDOW_CLASS(vd_sketch_editor_parent_class)->close_request(window);
}

VD_DISPOSE(VdSketchEditor, vd_sketch_editor)
{
  if (self->board != NULL)
    g_signal_handlers_disconnect_by_data(self->board, self);
  g_clear_object(&self->board);
  g_clear_object(&self->actions);
}

static void vd_sketch_editor_class_init(VdSketchEditorClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = vd_sketch_editor_dispose;
  GTK_WINDOW_CLASS(klass)->close_request = vd_sketch_editor_close_request;

  VD_ENSURE_TYPES(VD_TYPE_SKETCH_CANVAS, VD_TYPE_SKETCH_PANEL);
  VD_SET_TEMPLATE(klass, "sketch/sketch-editor.ui");
  VD_BIND_CHILDREN(klass, VdSketchEditor, heading, toasts, canvas, panel, room, hint);
  VD_BIND_CALLBACKS(klass, focus_canvas, focus_name, put_tool_down);
}

static void vd_sketch_editor_init(VdSketchEditor *self)
{
  self->actions = G_ACTION_MAP(g_simple_action_group_new());
  g_action_map_add_action_entries(self->actions, ACTIONS, G_N_ELEMENTS(ACTIONS), self);
  gtk_widget_insert_action_group(GTK_WIDGET(self), "sketch", G_ACTION_GROUP(self->actions));
  gtk_widget_init_template(GTK_WIDGET(self));
}

void vd_sketch_editor_present(GtkWindow *parent, VdOpenGame *open_game, int piece)
{
  VdSketchBoard *board = vd_sketch_board_new(open_game, piece);
  if (board == NULL) {
    vd_open_game_toast(open_game, _("Only a real card has a sketch."));
    return;
  }
  VdSketchEditor *self = g_object_new(VD_TYPE_SKETCH_EDITOR, "transient-for", parent, NULL);
  self->board = board;
  self->draft = vd_sketch_board_get_draft(board);
  vd_sketch_canvas_set_board(self->canvas, board);
  vd_sketch_panel_set_board(self->panel, board);
  g_signal_connect_swapped(board, "changed", G_CALLBACK(refresh), self);
  g_signal_connect_swapped(board, "refused", G_CALLBACK(show_refusal), self);
  g_signal_connect_swapped(board, "lost", G_CALLBACK(gtk_window_destroy), self);
  refresh(self);
  focus_canvas(self);
  gtk_window_present(GTK_WINDOW(self));
}
