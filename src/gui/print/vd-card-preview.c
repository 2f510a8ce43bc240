#include "gui/print/vd-card-preview.h"

#include "game/knowledge/vd-project.h"
#include "gui/common/vd-widgets.h"
#include "gui/print/vd-print-preferences.h"
#include "gui/print/vd-sheet-view.h"
#include "render/pages/vd-piece-sheet.h"
#include "tags/vd-tag-ids.h"

#include <glib/gi18n.h>

/* Paper to show around a marker, in points. */
static const double AROUND_MARKER = 8;

struct _VdCardPreview {
  AdwBin parent_instance;
  VdSheetView *sheets;
  VdOpenGame *open_game;
  int piece;
  VdPrintChoices choices;
  VdImposition imposition;
  double margin;
};

G_DEFINE_FINAL_TYPE(VdCardPreview, vd_card_preview, ADW_TYPE_BIN)

static const VdPiece *find_printable(VdCardPreview *self)
{
  const VdPiece *piece = vd_game_piece(vd_open_game_get_game(self->open_game), self->piece);
  if (piece == NULL || piece->unit->kind == VD_KIND_HIDDEN || piece->masked)
    return NULL;
  return piece;
}

static void paint_face(cairo_t *cr, int face, gpointer data)
{
  VdCardPreview *self = data;
  const VdGame *game = vd_open_game_get_game(self->open_game);
  const VdPiece *piece = find_printable(self);
  if (piece == NULL)
    return;
  g_autoptr(VdView) view = vd_game_project(game, NULL, (VdWho){piece->side});
  const VdPlayer *player = vd_game_player(game, piece->player);
  const VdSideStyle side_style = vd_side_style_of(view, self->choices.black_and_white);
  /* Before the deal there is no number, and any tag shows the room that one will take. */
  g_autoptr(VdTagIds) ids =
      game->options->tags ? vd_tag_ids_new(vd_open_game_get_history(self->open_game)->game, NULL)
                          : NULL;
  const int tag =
      ids != NULL ? MAX(vd_tag_ids_get(ids, piece->side, piece->number), VD_MAX_POSTS) : 0;
  const VdOwnPiece own = {.number = piece->number,
                          .tag = tag,
                          .player = player != NULL ? player->name : NULL,
                          .unit = piece->unit};
  cairo_translate(cr, self->margin, self->margin);
  vd_piece_paint(cr, &side_style, &self->choices, &self->imposition, &own, face > 0);
}

static void refresh(VdCardPreview *self)
{
  const VdPiece *piece = gtk_widget_get_mapped(GTK_WIDGET(self)) ? find_printable(self) : NULL;
  if (piece == NULL) {
    vd_sheet_view_set(self->sheets, (VdFaces){0});
    return;
  }
  const gboolean card = piece->unit->kind == VD_KIND_CARD;
  self->choices = vd_print_preferences_load();
  self->choices.what = card ? VD_SHEET_CARDS : VD_SHEET_MARKERS;
  self->margin = card ? 0 : AROUND_MARKER;
  const gboolean two_faced = vd_piece_is_two_faced(
      self->choices.what,
      vd_open_game_get_game(self->open_game)->options->numbering == VD_NUMBERING_SET_OF_40);
  self->imposition = vd_imposition_of(&self->choices, two_faced);
  vd_sheet_view_set(self->sheets,
                    (VdFaces){two_faced ? 2 : 1, self->imposition.width + 2 * self->margin,
                              self->imposition.height + 2 * self->margin, paint_face, self});
  vd_widget_set_name(GTK_WIDGET(self->sheets), card ? _("The card’s front and back, as printed")
                                                    : _("The marker, as printed"));
}

static void vd_card_preview_class_init(VdCardPreviewClass *klass)
{
}

static void vd_card_preview_init(VdCardPreview *self)
{
  self->sheets = g_object_new(VD_TYPE_SHEET_VIEW, NULL);
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->sheets));
  g_signal_connect_after(self, "map", G_CALLBACK(refresh), NULL);
}

GtkWidget *vd_card_preview_new(VdOpenGame *open_game)
{
  VdCardPreview *self = g_object_new(VD_TYPE_CARD_PREVIEW, NULL);
  self->open_game = vd_open_game_hold(open_game, self);
  VD_CONNECT(open_game, "changed", refresh, self);
  return GTK_WIDGET(self);
}

void vd_card_preview_set_piece(VdCardPreview *self, int id)
{
  self->piece = id;
  refresh(self);
}
