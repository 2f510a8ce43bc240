#include "gui/roster/vd-roster-row.h"

#include "base/vd-text.h"
#include "gui/common/vd-side-badge.h"
#include "gui/common/vd-widgets.h"

#include <glib/gi18n.h>

struct _VdRosterRow {
  GtkBox parent_instance;

  GtkWidget *icon;
  VdSideBadge *badge;
  GtkLabel *number;
  GtkLabel *title;
  GtkLabel *detail;
};

VD_DEFINE_TEMPLATE_TYPE(VdRosterRow, vd_roster_row, GTK_TYPE_BOX)

static void vd_roster_row_class_init(VdRosterRowClass *klass)
{
  g_type_ensure(VD_TYPE_SIDE_BADGE);
  VD_SET_TEMPLATE(klass, "roster/roster-row.ui");
  VD_BIND_CHILDREN(klass, VdRosterRow, icon, badge, number, title, detail);
}

static char *describe_piece(const VdGame *game, const VdPiece *piece)
{
  if (piece->state < VD_STATE_FIGURES && piece->unit->arrives > game->turn)
    return g_strdup_printf(_("From turn %d"), piece->unit->arrives);
  /* In play, what matters is what the enemy knows of it. */
  if (game->playing)
    return g_strdup(vd_game_is_face_down(game, piece)
                        ? _("Face down")
                        : vd_term_label(vd_states, (int)piece->state));
  /* In a mixed game, the first kind goes without saying. */
  gboolean unusual = FALSE;
  for (VdKind kind = 0; kind < piece->unit->kind; kind++)
    unusual |= game->options->systems[kind];
  if (unusual || (!piece->unit->real && piece->unit->kind == VD_KIND_MARKER))
    return g_strdup(vd_term_label(vd_kinds, (int)piece->unit->kind));
  return g_strdup(vd_term_label(vd_arms, (int)piece->unit->arm));
}

void vd_roster_row_show(VdRosterRow *self, const VdGame *game, VdRosterLine place)
{
  static const char *const STYLES[] = {"roster-side", "roster-side", "roster-command", NULL};
  const VdSide *side = vd_roster_side(game, place);
  const VdPiece *piece = place.kind > VD_LINE_SIDE ? vd_game_piece(game, place.id) : NULL;
  const char *title = NULL;
  g_autofree char *number = NULL;
  g_autofree char *detail = place.count > 0 ? g_strdup_printf("%d", place.count) : NULL;

  if (place.kind == VD_LINE_GUIDE) {
    title = _("Getting Ready");
  } else if (place.kind == VD_LINE_SIDE && side != NULL) {
    title = side->name;
    vd_side_badge_set(self->badge, side);
  } else if (place.kind == VD_LINE_COMMAND && piece != NULL) {
    title = vd_roster_command_name(piece);
  } else if (piece != NULL) {
    title = vd_roster_piece_name(piece);
    number = piece->number != 0 ? g_strdup_printf("%d", piece->number) : NULL;
    g_free(detail);
    detail = describe_piece(game, piece);
  }

  gtk_widget_set_css_classes(GTK_WIDGET(self), (const char *[]){STYLES[place.kind], NULL});
  gtk_widget_set_visible(self->icon, place.kind == VD_LINE_GUIDE);
  gtk_widget_set_visible(GTK_WIDGET(self->badge), place.kind == VD_LINE_SIDE);
  gtk_widget_set_visible(GTK_WIDGET(self->number), place.kind == VD_LINE_PIECE);
  gtk_label_set_label(self->number, vd_text_or_empty(number));
  gtk_label_set_label(self->title, vd_text_or_empty(title));
  gtk_label_set_label(self->detail, vd_text_or_empty(detail));

  /* It is the list's own row, around this one, that takes the focus. */
  g_autofree char *name = g_strjoin(" ", vd_text_or_empty(number), title, detail, NULL);
  GtkWidget *parent = gtk_widget_get_parent(GTK_WIDGET(self));
  if (parent != NULL)
    vd_widget_set_name(parent, g_strstrip(name));
}
