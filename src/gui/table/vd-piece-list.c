#include "gui/table/vd-piece-list.h"

#include "game/knowledge/vd-piece-search.h"
#include "gui/common/vd-widgets.h"
#include "gui/table/vd-side-pieces.h"
#include "gui/table/vd-table-actions.h"

#include <glib/gi18n.h>

/* What fits a screen of 1366 x 768: two sides of 40, each in two columns. */
enum { LINES = 22, ROOMY_LINES = 12, MOST_COLUMNS = 4 };

struct _VdPieceList {
  AdwBin parent_instance;

  GtkEditable *filter;
  GtkLabel *no_pieces;
  GtkScrolledWindow *scroller;
  GtkGrid *sides;

  VdOpenGame *open_game;
  int chosen;
  int first; /* The first piece that is listed; 0 if none is. */
};

VD_DEFINE_TEMPLATE_TYPE(VdPieceList, vd_piece_list, ADW_TYPE_BIN)

static guint chosen_signal;

static GtkWidget *mark_chosen(VdPieceList *self)
{
  GtkWidget *found = NULL;
  for (GtkWidget *side = gtk_widget_get_first_child(GTK_WIDGET(self->sides)); side != NULL;
       side = gtk_widget_get_next_sibling(side)) {
    GtkWidget *row = vd_side_pieces_mark(VD_SIDE_PIECES(side), self->chosen);
    found = row != NULL ? row : found;
  }
  return found;
}

void vd_piece_list_choose(VdPieceList *self, int id)
{
  const gboolean changed = self->chosen != id;
  self->chosen = id;
  GtkWidget *row = mark_chosen(self);
  graphene_rect_t bounds;
  if (row != NULL && gtk_widget_compute_bounds(row, GTK_WIDGET(self->sides), &bounds))
    gtk_adjustment_clamp_page(gtk_scrolled_window_get_vadjustment(self->scroller), bounds.origin.y,
                              bounds.origin.y + bounds.size.height);
  if (changed)
    g_signal_emit(self, chosen_signal, 0);
}

static void choose(GtkWidget *widget, const char *name, GVariant *id)
{
  vd_piece_list_choose(VD_PIECE_LIST(widget), g_variant_get_int32(id));
}

static void on_filter_changed(VdPieceList *self)
{
  if (self->open_game != NULL)
    vd_piece_list_refresh(self, self->open_game);
}

static void on_filter_activate(VdPieceList *self)
{
  if (self->first != 0)
    vd_table_do(GTK_WIDGET(self), "look", self->first);
}

static void on_filter_stopped(VdPieceList *self)
{
  gtk_editable_set_text(self->filter, "");
  gtk_widget_activate_action(GTK_WIDGET(self), "table.unchoose", NULL);
}

static gboolean on_key(VdPieceList *self, guint key, guint code, GdkModifierType modifiers)
{
  const gunichar c = gdk_keyval_to_unicode(key);
  if (key == GDK_KEY_Tab || key == GDK_KEY_ISO_Left_Tab)
    vd_widget_leave_by_tab(GTK_WIDGET(self->scroller), modifiers);
  else if (self->chosen != 0 && (c == '+' || c == '-') && !(modifiers & GDK_CONTROL_MASK))
    vd_table_do(GTK_WIDGET(self), c == '+' ? "tick" : "untick", self->chosen);
  else if (self->chosen != 0 && (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || c == ' '))
    vd_table_do(GTK_WIDGET(self), "look", self->chosen);
  else
    return FALSE;
  return TRUE;
}

VD_DISPOSE(VdPieceList, vd_piece_list)
{
  self->open_game = NULL;
}

static void vd_piece_list_class_init(VdPieceListClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = vd_piece_list_dispose;
  chosen_signal = VD_ADD_SIGNAL(klass, "chosen");
  VD_SET_TEMPLATE(klass, "table/piece-list.ui");
  VD_BIND_CHILDREN(klass, VdPieceList, filter, no_pieces, scroller, sides);
  VD_BIND_CALLBACKS(klass, on_filter_changed, on_filter_activate, on_filter_stopped, on_key);
  gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "pieces.choose", "i", choose);
}

/* A new array of borrowed pieces. Reinforcements wait at the foot. */
static GPtrArray *list_side(const VdGame *game, const VdSide *side, const VdPieceSearch *search)
{
  g_autoptr(GPtrArray) all = vd_game_list_pieces(game, side->id);
  GPtrArray *listed = g_ptr_array_new();
  for (int coming = FALSE; coming <= TRUE; coming++)
    VD_EACH (VdPiece, piece, all)
      if ((piece->unit->arrives > game->turn) == coming && vd_piece_search_finds(search, piece))
        g_ptr_array_add(listed, piece);
  return listed;
}

static void show_sides(VdPieceList *self, const VdGame *game, const GPtrArray *lists)
{
  guint longest = 0;
  VD_EACH (const GPtrArray, array, lists)
    longest = MAX(longest, array->len);
  const guint widest = MAX(MOST_COLUMNS / MAX(lists->len, 1), 1);

  GtkLayoutManager *grid = gtk_widget_get_layout_manager(GTK_WIDGET(self->sides));
  GtkWidget *child = gtk_widget_get_first_child(GTK_WIDGET(self->sides));
  guint column = 0;
  for (guint i = 0; i < lists->len; i++, child = gtk_widget_get_next_sibling(child)) {
    const GPtrArray *listed = lists->pdata[i];
    const VdPieceLayout layout = {CLAMP((listed->len + LINES - 1) / LINES, 1, widest),
                                  longest <= ROOMY_LINES};
    if (child == NULL)
      gtk_grid_attach(self->sides, child = g_object_new(VD_TYPE_SIDE_PIECES, NULL), 0, 0, 1, 1);
    g_object_set(gtk_layout_manager_get_layout_child(grid, child), "column", column % MOST_COLUMNS,
                 "row", column / MOST_COLUMNS, "column-span", layout.columns, NULL);
    column += layout.columns;
    vd_side_pieces_show(VD_SIDE_PIECES(child), game, game->sides->pdata[i], listed, layout);
  }
  for (GtkWidget *next = NULL; child != NULL; child = next) {
    next = gtk_widget_get_next_sibling(child);
    gtk_grid_remove(self->sides, child);
  }
  vd_widget_set_style(GTK_WIDGET(self), "wide", column > 2);
}

void vd_piece_list_refresh(VdPieceList *self, VdOpenGame *open_game)
{
  const VdGame *game = vd_open_game_get_asker(open_game)->game;
  g_autoptr(VdPieceSearch) search = vd_piece_search_new(game, gtk_editable_get_text(self->filter));
  g_autoptr(GPtrArray) lists = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
  self->open_game = open_game;
  self->first = 0;
  for (guint i = 0; i < game->sides->len; i++) {
    GPtrArray *listed = list_side(game, game->sides->pdata[i], search);
    if (self->first == 0 && listed->len > 0)
      self->first = ((const VdPiece *)listed->pdata[0])->id;
    g_ptr_array_add(lists, listed);
  }
  show_sides(self, game, lists);
  const char *none = game->pieces->len == 0 ? _("There are no pieces yet.") : _("No piece fits.");
  vd_label_show_text(self->no_pieces, self->first == 0 ? none : NULL);
  if (vd_game_piece(game, self->chosen) == NULL)
    vd_piece_list_choose(self, 0);
  mark_chosen(self);
}

int vd_piece_list_get_chosen(VdPieceList *self)
{
  return self->chosen;
}

void vd_piece_list_forget(VdPieceList *self)
{
  gtk_editable_set_text(self->filter, "");
  vd_piece_list_choose(self, 0);
}
