#include "gui/table/vd-piece-row.h"

#include "base/vd-text.h"
#include "commands/quick/vd-quick-piece.h"
#include "game/knowledge/vd-measuring.h"
#include "gui/common/vd-widgets.h"
#include "gui/table/vd-table-actions.h"

#include <glib/gi18n.h>

struct _VdPieceRow {
  GtkWidget parent_instance;

  GtkLabel *number;
  GtkInscription *piece_name;
  GtkInscription *known;
  GtkLabel *ticks;
  GtkLabel *distances;

  int id;
  char *shown; /* All that the row shows, to tell whether it has changed. */
};

G_DEFINE_FINAL_TYPE(VdPieceRow, vd_piece_row, GTK_TYPE_WIDGET)

static void on_entered(VdPieceRow *self)
{
  gtk_widget_activate_action(GTK_WIDGET(self), "pieces.choose", "i", self->id);
}

static void on_pressed(VdPieceRow *self, int presses)
{
  gtk_widget_grab_focus(GTK_WIDGET(self));
  on_entered(self);
  if (presses == 2)
    vd_table_do(GTK_WIDGET(self), "look", self->id);
}

static void vd_piece_row_dispose(GObject *object)
{
  for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(object))) != NULL;)
    gtk_widget_unparent(child);
  g_clear_pointer(&VD_PIECE_ROW(object)->shown, g_free);
  G_OBJECT_CLASS(vd_piece_row_parent_class)->dispose(object);
}

static void vd_piece_row_class_init(VdPieceRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = vd_piece_row_dispose;
  gtk_widget_class_set_layout_manager_type(widget_class, GTK_TYPE_BOX_LAYOUT);
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_LIST_ITEM);
  gtk_widget_class_set_template_from_resource(widget_class, VD_RESOURCE("table/piece-row.ui"));
  gtk_widget_class_bind_template_child(widget_class, VdPieceRow, number);
  gtk_widget_class_bind_template_child(widget_class, VdPieceRow, piece_name);
  gtk_widget_class_bind_template_child(widget_class, VdPieceRow, known);
  gtk_widget_class_bind_template_child(widget_class, VdPieceRow, ticks);
  gtk_widget_class_bind_template_child(widget_class, VdPieceRow, distances);
  gtk_widget_class_bind_template_callback(widget_class, on_entered);
  gtk_widget_class_bind_template_callback(widget_class, on_pressed);
}

static void vd_piece_row_init(VdPieceRow *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

/* An army may have an Artillery Brigade in every corps. */
static gboolean has_namesake(const VdGame *game, const VdPiece *piece)
{
  for (guint i = 0; i < game->pieces->len; i++) {
    const VdPiece *other = game->pieces->pdata[i];
    if (other != piece && other->side == piece->side &&
        g_strcmp0(other->unit->name, piece->unit->name) == 0)
      return TRUE;
  }
  return FALSE;
}

static char *describe_name(const VdGame *game, const VdPiece *piece)
{
  const VdUnit *unit = piece->unit;
  GString *name = g_string_new(unit->real ? unit->name : _("dummy"));
  if (unit->real && unit->superior != NULL && has_namesake(game, piece))
    vd_text_append(name, " · ", unit->superior);
  const int unseen = piece->state == VD_STATE_FIGURES ? vd_piece_count_hidden(piece) : 0;
  if (unseen > 0)
    g_string_append_printf(name, ngettext(" (%d hidden)", " (%d hidden)", unseen), unseen);
  if (unit->area != NULL)
    vd_text_append(name, " · ", unit->area);
  return g_string_free(name, FALSE);
}

/* `35›20` for the row, and a sentence for its tooltip. */
static void describe_distances(const VdGame *game, const VdPiece *piece, GString *brief,
                               GString *words)
{
  VdDistance last = {0};
  VdDistance next = {0};
  if (!vd_card_next_distance(game, piece, &next))
    return;
  g_autofree char *next_words = vd_distance_format(next);
  if (vd_card_last_distance(game, piece, &last)) {
    g_autofree char *last_words = vd_distance_format(last);
    g_string_printf(brief, "%g›%g", last.milli / 1000.0, next.milli / 1000.0);
    g_string_append_c(words, '\n');
    g_string_append_printf(words, _("Last measured at %s."), last_words);
  }
  g_string_append_c(words, '\n');
  g_string_append_printf(words, _("Nothing changes until %s."), next_words);
}

void vd_piece_row_show(VdPieceRow *self, const VdGame *game, const VdPiece *piece, gboolean roomy)
{
  GtkWidget *widget = GTK_WIDGET(self);
  g_autofree char *name = describe_name(game, piece);
  g_autofree char *title = vd_game_secret_name(game, piece);
  g_autofree char *known = vd_piece_describe_public(game, piece);
  g_autoptr(GString) brief = g_string_new(NULL);
  g_autoptr(GString) words = g_string_new(title);
  g_string_append_printf(words, "\n%s", known);
  if (piece->ticks > 0 && piece->state < VD_STATE_FIGURES) {
    g_string_append(words, " · ");
    g_string_append_printf(words, ngettext("%d tick", "%d ticks", piece->ticks), piece->ticks);
  }
  describe_distances(game, piece, brief, words);
  const gboolean due = brief->len > 0 && vd_card_is_worth_measuring(game, piece);

  self->id = piece->id;
  g_autofree char *shown = g_strdup_printf("%s\n%s\n%d%d", words->str, name, roomy, due);
  if (g_strcmp0(shown, self->shown) == 0)
    return;
  vd_text_set(&self->shown, shown);

  g_autofree char *number = piece->number != 0 ? g_strdup_printf("%d", piece->number) : NULL;
  g_autofree char *ticks = piece->ticks > 0 && piece->state < VD_STATE_FIGURES
                               ? g_strdup_printf("%d", piece->ticks)
                               : NULL;
  gtk_label_set_text(self->number, number != NULL ? number : "•");
  gtk_inscription_set_text(self->piece_name, name);
  gtk_inscription_set_text(self->known, roomy ? known : NULL);
  gtk_widget_set_visible(GTK_WIDGET(self->known), roomy);
  vd_label_show_text(self->ticks, ticks);
  vd_label_show_text(self->distances, brief->str);
  gtk_widget_set_tooltip_text(widget, words->str);
  vd_widget_set_name(widget, words->str);
  gtk_widget_set_css_classes(GTK_WIDGET(self->number),
                             (const char *[]){"number", vd_states[piece->state].code, NULL});
  vd_table_set_style(widget, "absent", !vd_game_is_present(game, piece));
  vd_table_set_style(widget, "dummy", !piece->unit->real);
  vd_table_set_style(GTK_WIDGET(self->distances), "due", due);
}

int vd_piece_row_get_id(VdPieceRow *self)
{
  return self->id;
}
