#include "gui/table/vd-piece-row.h"

#include "base/vd-text.h"
#include "commands/quick/vd-quick-piece.h"
#include "game/knowledge/vd-measuring.h"
#include "gui/common/vd-widgets.h"

#include <glib/gi18n.h>

struct _VdPieceRow {
  GtkWidget parent_instance;

  int id;
  VdPieceLook look; /* It owns its texts. */
  char *words;      /* All of it in sentences, for the tooltip and a screen reader. */
};

VD_DEFINE_TEMPLATE_TYPE(VdPieceRow, vd_piece_row, GTK_TYPE_WIDGET)

static void clear_look(VdPieceLook *look)
{
  g_free(look->name);
  g_free(look->known);
  g_free(look->distances);
}

static void vd_piece_row_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  vd_piece_look_paint(&VD_PIECE_ROW(widget)->look, widget, snapshot);
}

static gboolean vd_piece_row_query_tooltip(GtkWidget *widget, int x, int y, gboolean by_keyboard,
                                           GtkTooltip *tooltip)
{
  gtk_tooltip_set_text(tooltip, VD_PIECE_ROW(widget)->words);
  return TRUE;
}

static void vd_piece_row_state_flags_changed(GtkWidget *widget, GtkStateFlags before)
{
  GTK_WIDGET_CLASS(vd_piece_row_parent_class)->state_flags_changed(widget, before);
  if (gtk_widget_get_state_flags(widget) & ~before & GTK_STATE_FLAG_FOCUSED)
    gtk_widget_activate_action(widget, "pieces.choose", "i", VD_PIECE_ROW(widget)->id);
}

VD_FINALIZE(VdPieceRow, vd_piece_row)
{
  clear_look(&self->look);
  g_free(self->words);
}

static void vd_piece_row_class_init(VdPieceRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = vd_piece_row_finalize;
  widget_class->snapshot = vd_piece_row_snapshot;
  widget_class->query_tooltip = vd_piece_row_query_tooltip;
  widget_class->state_flags_changed = vd_piece_row_state_flags_changed;
  VD_SET_TEMPLATE(klass, "table/piece-row.ui");
  gtk_widget_class_set_css_name(widget_class, "piece");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_LIST_ITEM);
}

/* An army may have an Artillery Brigade in every corps. */
static gboolean has_namesake(const VdGame *game, const VdPiece *piece)
{
  VD_EACH (const VdPiece, other, game->pieces)
    if (other != piece && other->side == piece->side &&
        g_strcmp0(other->unit->name, piece->unit->name) == 0)
      return TRUE;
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

/* `35→20` for the row, and a sentence for its tooltip. */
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
    /* After a blocked view, the next distance that matters may be the greater. */
    if (last.milli > next.milli)
      g_string_printf(brief, "%g", last.milli / 1000.0);
    g_string_append_printf(brief, "→%g", next.milli / 1000.0);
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
  if (g_strcmp0(words->str, self->words) == 0 && g_strcmp0(name, self->look.name) == 0 &&
      due == self->look.due && roomy == (self->look.known != NULL))
    return;
  vd_text_set(&self->words, words->str);
  clear_look(&self->look);
  self->look = (VdPieceLook){.number = piece->number,
                             .state = piece->state,
                             .ticks = piece->state < VD_STATE_FIGURES ? piece->ticks : 0,
                             .name = g_steal_pointer(&name),
                             .dummy = !piece->unit->real,
                             .known = roomy ? g_steal_pointer(&known) : NULL,
                             .distances = g_strdup(brief->str),
                             .due = due};
  vd_widget_set_name(widget, self->words);
  vd_widget_set_style(widget, "absent", !vd_game_is_present(game, piece));
  vd_widget_set_style(widget, "roomy", roomy);
  gtk_widget_queue_draw(widget);
}

int vd_piece_row_get_id(VdPieceRow *self)
{
  return self->id;
}

const VdPieceLook *vd_piece_row_get_look(VdPieceRow *self)
{
  return &self->look;
}

const char *vd_piece_row_get_words(VdPieceRow *self)
{
  return self->words;
}
