#include "gui/table/vd-piece-list.h"

#include "gui/common/vd-widgets.h"
#include "gui/table/vd-id-list.h"
#include "gui/table/vd-piece-row.h"
#include "gui/table/vd-table-actions.h"

struct _VdPieceList {
  AdwBin parent_instance;

  GtkListView *piece_view;
  GtkWidget *no_pieces;

  VdOpenGame *open_game;
  VdIdList *ids;
};

G_DEFINE_FINAL_TYPE(VdPieceList, vd_piece_list, ADW_TYPE_BIN)

static guint chosen_signal;

static GtkSingleSelection *get_selection(VdPieceList *self)
{
  return GTK_SINGLE_SELECTION(gtk_list_view_get_model(self->piece_view));
}

static void fill_row(GtkWidget *owner, GtkWidget *row, int id)
{
  VdOpenGame *open_game = VD_PIECE_LIST(owner)->open_game;
  vd_piece_row_show(VD_PIECE_ROW(row), vd_open_game_get_asker(open_game), id);
}

static void on_selected(VdPieceList *self)
{
  g_signal_emit(self, chosen_signal, 0);
}

static void on_activate(VdPieceList *self, guint position)
{
  vd_table_do(GTK_WIDGET(self), "look", vd_id_list_get(self->ids, position));
}

static gboolean on_key(VdPieceList *self, guint key, guint code, GdkModifierType modifiers)
{
  const gunichar c = gdk_keyval_to_unicode(key);
  const int id = vd_piece_list_get_chosen(self);
  if (id == 0 || (c != '+' && c != '-') || (modifiers & GDK_CONTROL_MASK))
    return FALSE;
  vd_table_do(GTK_WIDGET(self), c == '+' ? "tick" : "untick", id);
  return TRUE;
}

static void vd_piece_list_class_init(VdPieceListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  chosen_signal = g_signal_new("chosen", VD_TYPE_PIECE_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource(widget_class, VD_RESOURCE("table/piece-list.ui"));
  gtk_widget_class_bind_template_child(widget_class, VdPieceList, piece_view);
  gtk_widget_class_bind_template_child(widget_class, VdPieceList, no_pieces);
  gtk_widget_class_bind_template_callback(widget_class, on_activate);
  gtk_widget_class_bind_template_callback(widget_class, on_key);
}

static void vd_piece_list_init(VdPieceList *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  self->ids =
      vd_id_list_attach(self->piece_view, TRUE, VD_TYPE_PIECE_ROW, fill_row, GTK_WIDGET(self));
  g_signal_connect_object(get_selection(self), "notify::selected-item", G_CALLBACK(on_selected),
                          self, G_CONNECT_SWAPPED);
}

void vd_piece_list_refresh(VdPieceList *self, VdOpenGame *open_game)
{
  const VdGame *game = vd_open_game_get_asker(open_game)->game;
  g_autoptr(GPtrArray) pieces = vd_game_list_pieces(game, 0);
  g_autoptr(GArray) ids = g_array_sized_new(FALSE, FALSE, sizeof(int), pieces->len);
  /* Reinforcements wait at the foot, so that they do not push the next side out of sight. */
  g_autoptr(GArray) coming = g_array_new(FALSE, FALSE, sizeof(int));
  for (guint i = 0; i < pieces->len; i++) {
    const VdPiece *piece = pieces->pdata[i];
    g_array_append_val(piece->unit->arrives > game->turn ? coming : ids, piece->id);
  }
  g_array_append_vals(ids, coming->data, coming->len);
  self->open_game = open_game;
  vd_id_list_set(self->ids, ids);
  gtk_widget_set_visible(self->no_pieces, ids->len == 0);
}

int vd_piece_list_get_chosen(VdPieceList *self)
{
  return MAX(vd_id_list_get(self->ids, gtk_single_selection_get_selected(get_selection(self))), 0);
}

void vd_piece_list_choose(VdPieceList *self, int id)
{
  const guint position = vd_id_list_find(self->ids, id);
  gtk_single_selection_set_selected(get_selection(self), position);
  vd_id_list_scroll_to(self->ids, position);
}
