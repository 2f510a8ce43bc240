#include "gui/table/vd-side-pieces.h"

#include "base/vd-text.h"
#include "gui/common/vd-side-badge.h"
#include "gui/common/vd-widgets.h"
#include "gui/table/vd-piece-row.h"
#include "gui/table/vd-table-actions.h"

#include <glib/gi18n.h>

struct _VdSidePieces {
  GtkBox parent_instance;

  VdSideBadge *badge;
  GtkInscription *side_name;
  GtkInscription *tally;
  GtkGrid *rows;
  GtkLabel *more;
};

VD_DEFINE_TEMPLATE_TYPE(VdSidePieces, vd_side_pieces, GTK_TYPE_BOX)

static void on_pressed(VdSidePieces *self, int presses, double x, double y)
{
  GtkWidget *row = gtk_widget_pick(GTK_WIDGET(self->rows), x, y, GTK_PICK_DEFAULT);
  if (!VD_IS_PIECE_ROW(row))
    return;
  const int id = vd_piece_row_get_id(VD_PIECE_ROW(row));
  gtk_widget_grab_focus(row);
  gtk_widget_activate_action(row, "pieces.choose", "i", id);
  if (presses == 2)
    vd_table_do(row, "look", id);
}

static void vd_side_pieces_class_init(VdSidePiecesClass *klass)
{
  g_type_ensure(VD_TYPE_SIDE_BADGE);
  VD_SET_TEMPLATE(klass, "table/side-pieces.ui");
  VD_BIND_CHILDREN(klass, VdSidePieces, badge, side_name, tally, rows, more);
  VD_BIND_CALLBACKS(klass, on_pressed);
}

static void add_count(GString *text, char *words, int count)
{
  if (count > 0)
    vd_text_append(text, " · ", words);
  g_free(words);
}

static char *describe_tally(const VdGame *game, const VdSide *side)
{
  int unplaced = 0;
  int dummies = 0;
  int placed = 0;
  int removed = 0;
  VD_EACH (const VdPiece, piece, game->pieces) {
    if (piece->side != side->id || piece->unit->arrives > game->turn)
      continue;
    removed += piece->state == VD_STATE_REMOVED;
    placed += piece->state == VD_STATE_FIGURES;
    unplaced += piece->state < VD_STATE_FIGURES;
    dummies += piece->state < VD_STATE_FIGURES && !piece->unit->real;
  }
  GString *text = g_string_new(NULL);
  g_string_printf(text, ngettext("%d in play", "%d in play", unplaced + placed), unplaced + placed);
  add_count(text, g_strdup_printf(ngettext("%d dummy", "%d dummies", dummies), dummies), dummies);
  g_autoptr(GString) more = g_string_new(NULL);
  add_count(more, g_strdup_printf(ngettext("%d placed", "%d placed", placed), placed), placed);
  add_count(more, g_strdup_printf(ngettext("%d gone", "%d gone", removed), removed), removed);
  if (more->len > 0)
    vd_text_append(text, "\n", more->str);
  return g_string_free(text, FALSE);
}

void vd_side_pieces_show(VdSidePieces *self, const VdGame *game, const VdSide *side,
                         const GPtrArray *listed, VdPieceLayout layout)
{
  g_autofree char *tally = describe_tally(game, side);
  vd_side_badge_set(self->badge, side);
  gtk_inscription_set_text(self->side_name, side->name);
  gtk_inscription_set_text(self->tally, tally);
  if (g_strcmp0(tally, gtk_widget_get_tooltip_text(GTK_WIDGET(self->tally))) != 0)
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->tally), tally);
  vd_widget_set_name(GTK_WIDGET(self->rows), side->name);

  const guint count = MIN(listed->len, VD_MOST_LISTED);
  const guint height = (count + layout.columns - 1) / layout.columns;
  GtkLayoutManager *grid = gtk_widget_get_layout_manager(GTK_WIDGET(self->rows));
  GtkWidget *row = gtk_widget_get_first_child(GTK_WIDGET(self->rows));
  for (guint i = 0; i < count; i++, row = gtk_widget_get_next_sibling(row)) {
    if (row == NULL)
      gtk_grid_attach(self->rows, row = g_object_new(VD_TYPE_PIECE_ROW, NULL), 0, 0, 1, 1);
    GtkGridLayoutChild *place =
        GTK_GRID_LAYOUT_CHILD(gtk_layout_manager_get_layout_child(grid, row));
    gtk_grid_layout_child_set_column(place, (int)(i / height));
    gtk_grid_layout_child_set_row(place, (int)(i % height));
    vd_piece_row_show(VD_PIECE_ROW(row), game, listed->pdata[i], layout.roomy);
  }
  for (GtkWidget *next = NULL; row != NULL; row = next) {
    next = gtk_widget_get_next_sibling(row);
    gtk_grid_remove(self->rows, row);
  }

  const int left = (int)(listed->len - count);
  g_autofree char *more =
      g_strdup_printf(ngettext("%d more: use the filter.", "%d more: use the filter.", left), left);
  vd_label_show_text(self->more, left > 0 ? more : NULL);
}

GtkWidget *vd_side_pieces_mark(VdSidePieces *self, int id)
{
  GtkWidget *found = NULL;
  for (GtkWidget *row = gtk_widget_get_first_child(GTK_WIDGET(self->rows)); row != NULL;
       row = gtk_widget_get_next_sibling(row)) {
    const gboolean chosen = vd_piece_row_get_id(VD_PIECE_ROW(row)) == id;
    vd_widget_set_style(row, "chosen", chosen);
    found = chosen ? row : found;
  }
  return found;
}
