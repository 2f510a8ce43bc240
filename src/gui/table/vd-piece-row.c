#include "gui/table/vd-piece-row.h"

#include "base/vd-text.h"
#include "commands/quick/vd-quick-piece.h"
#include "gui/common/vd-side-badge.h"
#include "gui/common/vd-widgets.h"
#include "gui/table/vd-table-actions.h"

#include <glib/gi18n.h>

struct _VdPieceRow {
  GtkBox parent_instance;

  VdSideBadge *badge;
  GtkLabel *piece_name;
  GtkLabel *known;
  GtkLabel *ticks;
  GtkWidget *untick;
  GtkWidget *tick;

  int id;
  char *shown; /* All that the row shows, to tell whether it has changed. */
};

G_DEFINE_FINAL_TYPE(VdPieceRow, vd_piece_row, GTK_TYPE_BOX)

static void on_tick(VdPieceRow *self, GtkWidget *button)
{
  vd_table_do(GTK_WIDGET(self), button == self->tick ? "tick" : "untick", self->id);
}

static void vd_piece_row_finalize(GObject *object)
{
  g_free(VD_PIECE_ROW(object)->shown);
  G_OBJECT_CLASS(vd_piece_row_parent_class)->finalize(object);
}

static void vd_piece_row_class_init(VdPieceRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = vd_piece_row_finalize;
  g_type_ensure(VD_TYPE_SIDE_BADGE);
  gtk_widget_class_set_template_from_resource(widget_class, VD_RESOURCE("table/piece-row.ui"));
  gtk_widget_class_bind_template_child(widget_class, VdPieceRow, badge);
  gtk_widget_class_bind_template_child(widget_class, VdPieceRow, piece_name);
  gtk_widget_class_bind_template_child(widget_class, VdPieceRow, known);
  gtk_widget_class_bind_template_child(widget_class, VdPieceRow, ticks);
  gtk_widget_class_bind_template_child(widget_class, VdPieceRow, untick);
  gtk_widget_class_bind_template_child(widget_class, VdPieceRow, tick);
  gtk_widget_class_bind_template_callback(widget_class, on_tick);
}

static void vd_piece_row_init(VdPieceRow *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

/* An army may have an Artillery Brigade in every corps. */
static gboolean has_namesake(const VdGame *game, const VdPiece *piece)
{
  for (guint i = 0; piece->unit->name != NULL && i < game->pieces->len; i++) {
    const VdPiece *other = game->pieces->pdata[i];
    if (other != piece && other->side == piece->side &&
        g_strcmp0(other->unit->name, piece->unit->name) == 0)
      return TRUE;
  }
  return FALSE;
}

/* The first line has the secrets, and the second only what the enemy sees. */
static char *describe_name(const VdGame *game, const VdPiece *piece)
{
  g_autofree char *title = vd_game_secret_name(game, piece);
  if (piece->masked)
    return g_steal_pointer(&title);
  GString *name = g_string_new(title);
  if (piece->unit->superior != NULL && has_namesake(game, piece))
    vd_text_append(name, " · ", piece->unit->superior);
  if (piece->unit->area != NULL)
    g_string_append_printf(name, " (%s)", piece->unit->area);
  return g_string_free(name, FALSE);
}

static char *describe_known(const VdGame *game, const VdPiece *piece)
{
  g_autofree char *known = vd_piece_describe_public(game, piece);
  return piece->number == 0 ? g_strconcat(vd_game_side(game, piece->side)->name, " · ", known, NULL)
                            : g_steal_pointer(&known);
}

static void show_ticks(VdPieceRow *self, const VdPiece *piece, const char *title, gboolean tickable)
{
  g_autofree char *count = piece->ticks > 0 ? g_strdup_printf("%d", piece->ticks) : NULL;
  vd_label_show_text(self->ticks, count);
  gtk_widget_set_visible(self->tick, tickable);
  gtk_widget_set_visible(self->untick, tickable && piece->ticks > 0);
  if (!tickable)
    return;
  g_autofree char *add = g_strdup_printf(_("Add a tick to %s"), title);
  g_autofree char *remove = g_strdup_printf(_("Take a tick off %s"), title);
  vd_widget_set_name(self->tick, add);
  vd_widget_set_name(self->untick, remove);
}

void vd_piece_row_show(VdPieceRow *self, const VdAsker *asker, int id)
{
  const VdGame *game = asker->game;
  const VdPiece *piece = vd_game_piece(game, id);
  self->id = id;
  if (piece == NULL) {
    g_clear_pointer(&self->shown, g_free);
    gtk_label_set_text(self->piece_name, "");
    gtk_label_set_text(self->known, "");
    return;
  }

  const VdSide *side = vd_game_side(game, piece->side);
  const gboolean tickable = vd_verb_applies(asker, vd_verb_find("tick"), piece);
  g_autofree char *title = describe_name(game, piece);
  g_autofree char *known = describe_known(game, piece);
  g_autofree char *shown = g_strdup_printf("%s\n%s\n%s %d %d %d", title, known, side->colour,
                                           side->emblem, piece->ticks, tickable);
  if (g_strcmp0(shown, self->shown) == 0)
    return;
  vd_text_set(&self->shown, shown);

  vd_side_badge_set(self->badge, side->colour, side->emblem);
  gtk_label_set_text(self->piece_name, title);
  gtk_label_set_text(self->known, known);
  vd_table_set_style(GTK_WIDGET(self), "absent", !vd_game_is_present(game, piece));
  show_ticks(self, piece, title, tickable);
}
