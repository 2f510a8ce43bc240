#include "gui/map/vd-draw-panel.h"

#include "base/vd-each.h"
#include "base/vd-text.h"
#include "gui/common/vd-widgets.h"
#include "map/vd-corners.h"
#include "render/map/vd-map-paint.h"

#include <glib/gi18n.h>

enum { COLUMNS = 3 };

/* The commonest first. */
static const VdGroundKind PALETTE[] = {
    VD_GROUND_HILL,         VD_GROUND_WOODS,    VD_GROUND_TOWN,        VD_GROUND_ROAD,
    VD_GROUND_STREAM,       VD_GROUND_WATER,    VD_GROUND_LIGHT_WOODS, VD_GROUND_DENSE_WOODS,
    VD_GROUND_ORCHARD,      VD_GROUND_HEDGEROW, VD_GROUND_HEDGE,       VD_GROUND_WALL,
    VD_GROUND_GULLY,        VD_GROUND_STEEP,    VD_GROUND_EMBANKMENT,  VD_GROUND_ROUGH,
    VD_GROUND_DESERT_ROUGH, VD_GROUND_MARSH,    VD_GROUND_FIELD,       VD_GROUND_AREA,
    VD_GROUND_ZONE,
};
G_STATIC_ASSERT(G_N_ELEMENTS(PALETTE) == VD_N_GROUND_KINDS);

struct _VdDrawPanel {
  GtkBox parent_instance;

  GtkToggleButton *select_tool;
  GtkGrid *palette;
  GtkWidget *details;
  GtkEditable *ground_name;
  GtkDropDown *ground_kind;
  GtkSpinButton *ground_level;
  GtkDropDown *ground_side;
  GtkSpinButton *ground_width;
  GtkLabel *ground_error;

  VdMapBoard *board;
  GtkToggleButton *kinds[VD_N_GROUND_KINDS];
  VdGround *shown; /* As the fields were filled from it. */
  gboolean filling;
};

VD_DEFINE_TEMPLATE_TYPE(VdDrawPanel, vd_draw_panel, GTK_TYPE_BOX)

/* Its label stands with it in one box. */
static void show_field(gpointer field, gboolean shown)
{
  gtk_widget_set_visible(gtk_widget_get_parent(field), shown);
}

static void fill(VdDrawPanel *self, const VdGround *ground)
{
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  guint side = 0;
  g_strv_builder_add(builder, _("Any side"));
  for (guint i = 0; i < self->board->view->sides->len; i++) {
    const VdMapSide *each = self->board->view->sides->pdata[i];
    g_strv_builder_add(builder, each->name);
    side = each->id == ground->side ? i + 1 : side;
  }
  g_auto(GStrv) sides = g_strv_builder_end(builder);
  self->filling = TRUE;
  gtk_editable_set_text(self->ground_name, vd_text_or_empty(ground->name));
  gtk_drop_down_set_selected(self->ground_kind, ground->kind);
  gtk_spin_button_set_value(self->ground_level, ground->level);
  vd_drop_down_set_labels(self->ground_side, (const char *const *)sides);
  gtk_drop_down_set_selected(self->ground_side, side);
  gtk_spin_button_set_value(self->ground_width, ground->width / 1000.0);
  show_field(self->ground_level, ground->kind == VD_GROUND_HILL || ground->kind == VD_GROUND_STEEP);
  show_field(self->ground_side, ground->kind == VD_GROUND_ZONE);
  show_field(self->ground_width, ground->width > 0);
  vd_field_show_error(GTK_WIDGET(self->ground_name), self->ground_error, NULL);
  self->filling = FALSE;
}

static void on_touched(VdDrawPanel *self)
{
  const VdMapBoard *board = self->board;
  const VdGround *ground = vd_map_board_ground(board);
  gtk_toggle_button_set_active(self->select_tool, board->tool == VD_MAP_TOOL_RESHAPE);
  for (int kind = 0; kind < VD_N_GROUND_KINDS; kind++)
    gtk_toggle_button_set_active(self->kinds[kind],
                                 board->tool == VD_MAP_TOOL_OUTLINE && (int)board->kind == kind);
  if (ground == self->shown)
    return;
  vd_ground_unref(self->shown);
  self->shown = ground != NULL ? vd_ground_ref(ground) : NULL;
  if (ground != NULL)
    fill(self, ground);
  gtk_widget_set_visible(self->details, ground != NULL);
}

static void read_fields(VdDrawPanel *self, VdGround *ground)
{
  const GPtrArray *sides = self->board->view->sides;
  const guint side = gtk_drop_down_get_selected(self->ground_side);
  g_autofree char *name = g_strstrip(g_strdup(gtk_editable_get_text(self->ground_name)));
  g_free(ground->name);
  ground->name = name[0] != '\0' ? g_steal_pointer(&name) : NULL;
  ground->kind = gtk_drop_down_get_selected(self->ground_kind);
  ground->level = gtk_spin_button_get_value_as_int(self->ground_level);
  ground->side = ground->kind == VD_GROUND_ZONE && side > 0 && side <= sides->len
                     ? ((const VdMapSide *)sides->pdata[side - 1])->id
                     : 0;
  /* The field shows hundredths, and what it has only rounded is no change. */
  const int width = vd_map_milli(gtk_spin_button_get_value(self->ground_width));
  if (ground->width > 0 && ABS(width - ground->width) > 5)
    ground->width = width;
}

static gboolean save(VdDrawPanel *self)
{
  if (self->filling || self->board == NULL || self->shown == NULL ||
      self->shown != vd_map_board_ground(self->board))
    return TRUE;
  g_autoptr(VdGround) ground = vd_ground_copy(self->shown);
  read_fields(self, ground);
  if (vd_value_equal(ground, self->shown))
    return TRUE;
  g_autoptr(VdRequest) request = vd_request_new("ground");
  g_autoptr(GError) error = NULL;
  vd_request_attach(request, ground);
  if (vd_open_game_run(self->board->open_game, request, &error))
    return TRUE;
  vd_field_show_error(GTK_WIDGET(self->ground_name), self->ground_error, error->message);
  return FALSE;
}

static void on_name_entered(VdDrawPanel *self)
{
  /* A new area asks for its name at once. After an Enter from habit, the letters would be tools. */
  const gboolean awaited = self->shown != NULL && self->shown->kind == VD_GROUND_AREA &&
                           self->shown->name == NULL &&
                           gtk_editable_get_text(self->ground_name)[0] == '\0';
  if (!awaited && save(self))
    gtk_widget_activate_action(GTK_WIDGET(self), "map.focus", NULL);
}

static void on_tool_clicked(VdDrawPanel *self, GtkToggleButton *button)
{
  save(self);
  for (int kind = 0; kind < VD_N_GROUND_KINDS; kind++)
    if (self->kinds[kind] == button)
      self->board->kind = kind;
  vd_map_board_set_tool(self->board,
                        button == self->select_tool ? VD_MAP_TOOL_RESHAPE : VD_MAP_TOOL_OUTLINE);
  gtk_widget_activate_action(GTK_WIDGET(self), "map.focus", NULL);
}

static void paint_swatch(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer kind)
{
  const gboolean dark = adw_style_manager_get_dark(adw_style_manager_get_default());
  vd_map_paint_swatch(cr, *(const VdGroundKind *)kind, (VdBox){0, 0, width, height},
                      dark ? VD_MAP_DARK : VD_MAP_LIGHT, VD_MAP_SCREEN_PEN);
}

static void add_kind(VdDrawPanel *self, int index)
{
  const VdGroundKind kind = PALETTE[index];
  g_autoptr(GtkBuilder) builder = VD_BUILD("map/kind-button.ui");
  GtkWidget *button = GTK_WIDGET(gtk_builder_get_object(builder, "kind_button"));
  GtkDrawingArea *swatch = GTK_DRAWING_AREA(gtk_builder_get_object(builder, "swatch"));
  vd_builder_set_text(builder, "kind_name", _(vd_ground_kinds[kind].label));
  vd_widget_set_name(button, _(vd_ground_kinds[kind].label));
  gtk_drawing_area_set_draw_func(swatch, paint_swatch, (gpointer)&PALETTE[index], NULL);
  VD_CONNECT(adw_style_manager_get_default(), "notify::dark", gtk_widget_queue_draw, swatch);
  g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_tool_clicked), self);
  gtk_grid_attach(self->palette, button, index % COLUMNS, index / COLUMNS, 1, 1);
  self->kinds[kind] = GTK_TOGGLE_BUTTON(button);
}

VD_DISPOSE(VdDrawPanel, vd_draw_panel)
{
  if (self->board != NULL)
    g_signal_handlers_disconnect_by_data(self->board, self);
  g_clear_object(&self->board);
  g_clear_pointer(&self->shown, vd_ground_unref);
}

static void vd_draw_panel_class_init(VdDrawPanelClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = vd_draw_panel_dispose;
  VD_SET_TEMPLATE(klass, "map/draw-panel.ui");
  VD_BIND_CHILDREN(klass, VdDrawPanel, select_tool, palette, details, ground_name, ground_kind,
                   ground_level, ground_side, ground_width, ground_error);
  VD_BIND_CALLBACKS(klass, save, on_name_entered, on_tool_clicked);
}

GtkWidget *vd_draw_panel_new(VdMapBoard *board)
{
  VdDrawPanel *self = g_object_new(VD_TYPE_DRAW_PANEL, NULL);
  vd_drop_down_set_terms(self->ground_kind, vd_ground_kinds);
  for (int i = 0; i < VD_N_GROUND_KINDS; i++)
    add_kind(self, i);
  self->board = g_object_ref(board);
  g_signal_connect_swapped(board, "touched", G_CALLBACK(on_touched), self);
  on_touched(self);
  return GTK_WIDGET(self);
}

void vd_draw_panel_focus_name(VdDrawPanel *self)
{
  gtk_widget_grab_focus(GTK_WIDGET(self->ground_name));
}
