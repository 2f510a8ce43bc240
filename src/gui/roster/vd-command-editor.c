#include "gui/roster/vd-command-editor.h"

#include "gui/common/vd-side-badge.h"
#include "gui/common/vd-widgets.h"
#include "gui/roster/vd-form.h"
#include "gui/roster/vd-roster-lines.h"

#include <glib/gi18n.h>

struct _VdCommandEditor {
  AdwBin parent_instance;

  VdSideBadge *badge;
  GtkLabel *title;
  GtkLabel *subtitle;
  GtkWidget *fields;

  VdOpenGame *open_game;
  int piece;
};

G_DEFINE_FINAL_TYPE(VdCommandEditor, vd_command_editor, ADW_TYPE_BIN)

static gboolean set_field(VdPiece *piece, const char *name, const char *text, GError **error)
{
  const VdField *field = vd_field_find(&vd_piece_shape, name);
  if (field != NULL)
    return vd_field_set(field, piece, text, VD_INCHES, error);
  return vd_field_set(vd_field_find(&vd_unit_shape, name), piece->unit,
                      vd_form_text_to_save(&vd_unit_shape, name, text), VD_INCHES, error);
}

static gboolean save_field(GtkWidget *editor, const char *field, const char *text, GError **error)
{
  VdCommandEditor *self = VD_COMMAND_EDITOR(editor);
  const VdGame *game = vd_open_game_get_game(self->open_game);
  const VdPiece *first = vd_game_piece(game, self->piece);
  if (first == NULL)
    return vd_form_refuse_gone(error);

  g_autoptr(GPtrArray) pieces = vd_roster_command(game, first);
  g_autoptr(VdRequest) request = vd_request_new("put");
  for (guint i = 0; i < pieces->len; i++) {
    g_autoptr(VdPiece) piece = vd_piece_copy(pieces->pdata[i]);
    if (!set_field(piece, field, text, error))
      return FALSE;
    vd_request_attach(request, piece);
  }
  return vd_open_game_run(self->open_game, request, error);
}

static void vd_command_editor_class_init(VdCommandEditorClass *klass)
{
  VD_ENSURE_TYPES(VD_TYPE_FORM_ROW, VD_TYPE_SIDE_BADGE);
  VD_SET_TEMPLATE(klass, "roster/command-editor.ui");
  VD_BIND_CHILDREN(klass, VdCommandEditor, badge, title, subtitle, fields);
}

static void vd_command_editor_init(VdCommandEditor *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  vd_form_connect(self->fields, save_field, GTK_WIDGET(self));
}

static void show_shared_fields(VdCommandEditor *self, const VdSide *side, const GPtrArray *pieces)
{
  const VdPiece *first = pieces->pdata[0];
  int player = first->player;
  int arrives = first->unit->arrives;
  for (guint i = 1; i < pieces->len; i++) {
    const VdPiece *piece = pieces->pdata[i];
    player = piece->player == player ? player : VD_FORM_MIXED;
    arrives = piece->unit->arrives == arrives ? arrives : VD_FORM_MIXED;
  }

  VdFormRow *name = vd_form_get_row(self->fields, "superior");
  vd_form_row_show(name, self->piece, first->unit->superior);
  gtk_widget_set_visible(GTK_WIDGET(name), first->unit->real);

  VdFormRow *owner = vd_form_get_row(self->fields, "player");
  vd_form_offer_players(owner, side, player == VD_FORM_MIXED);
  vd_form_show_number(owner, self->piece, player);
  gtk_widget_set_visible(GTK_WIDGET(owner), side->players->len > 0);

  VdFormRow *arrival = vd_form_get_row(self->fields, "arrives");
  g_autofree char *turn = arrives > 0 ? g_strdup_printf("%d", arrives) : NULL;
  vd_form_row_show(arrival, self->piece, turn);
  vd_form_row_set_placeholder(arrival, arrives == VD_FORM_MIXED ? _("On different turns")
                                                                : _("There from the start"));
}

void vd_command_editor_show(VdCommandEditor *self, VdOpenGame *open_game, int piece)
{
  self->open_game = vd_open_game_hold(open_game, self);
  self->piece = piece;
  const VdGame *game = vd_open_game_get_game(open_game);
  const VdPiece *first = vd_game_piece(game, piece);
  const VdSide *side = vd_game_side(game, first->side);
  g_autoptr(GPtrArray) pieces = vd_roster_command(game, first);

  g_autofree char *subtitle = g_strdup_printf(
      ngettext("%s · %u piece", "%s · %u pieces", pieces->len), side->name, pieces->len);
  vd_side_badge_set(self->badge, side);
  gtk_label_set_text(self->title, vd_roster_command_name(first));
  gtk_label_set_text(self->subtitle, subtitle);
  show_shared_fields(self, side, pieces);
  gtk_widget_set_sensitive(GTK_WIDGET(self), vd_open_game_can_change_roster(open_game));
}
