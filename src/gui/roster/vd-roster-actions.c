#include "gui/roster/vd-roster-page-private.h"

#include "game/model/vd-lookup.h"
#include "gui/roster/vd-form.h"
#include "gui/roster/vd-side-editor.h"

#include <glib/gi18n.h>

/* The selected piece, or the first of the selected command; else NULL. */
static const VdPiece *selected_piece(VdRosterPage *self)
{
  if (self->place.kind <= VD_LINE_SIDE)
    return NULL;
  return vd_game_piece(vd_open_game_get_game(self->open_game), self->place.id);
}

static void go_and_edit(VdRosterPage *self, VdRosterLine place)
{
  vd_roster_page_go(self, place);
  vd_roster_page_focus_editor(self);
}

static void add_and_edit(VdRosterPage *self, VdRequest *request)
{
  if (vd_open_game_try(self->open_game, request))
    go_and_edit(self,
                (VdRosterLine){VD_LINE_PIECE, vd_open_game_get_game(self->open_game)->last_piece});
}

static VdKind usual_kind(const VdGame *game)
{
  for (VdKind kind = 0; kind < VD_N_KINDS; kind++)
    if (game->options->systems[kind])
      return kind;
  return VD_KIND_CARD;
}

static gboolean is_name_taken(const VdGame *game, int side, const char *name)
{
  VD_EACH (const VdPiece, piece, game->pieces)
    if (piece->side == side && g_strcmp0(piece->unit->name, name) == 0)
      return TRUE;
  return FALSE;
}

static char *name_piece(const VdGame *game, int side)
{
  for (int n = vd_roster_tally(game, side).all_real + 1;; n++) {
    g_autofree char *name = g_strdup_printf(_("Unit %d"), n);
    if (!is_name_taken(game, side, name))
      return g_steal_pointer(&name);
  }
}

/* From Getting Ready, a piece goes to the first side that still has none. */
static const VdSide *side_to_add_to(VdRosterPage *self, const VdGame *game)
{
  if (!vd_open_game_may(self->open_game, VD_RIGHT_ANY_SIDE))
    return vd_game_side(game, self->actor.who.side);
  for (guint i = 0; self->place.kind == VD_LINE_GUIDE && i < game->sides->len; i++) {
    const VdSide *side = game->sides->pdata[i];
    if (vd_roster_tally(game, side->id).all_real == 0)
      return side;
  }
  const VdSide *last = vd_game_side(game, self->side);
  return last != NULL ? last : game->sides->pdata[0];
}

/* The parameter is a kind, a kind after `dummy-`, or `same` for one like the selected piece. */
static void add_piece(GtkWidget *widget, const char *action, GVariant *parameter)
{
  VdRosterPage *self = (VdRosterPage *)widget;
  vd_form_save_all(widget, self->open_game);
  const VdGame *game = vd_open_game_get_game(self->open_game);
  const VdPiece *model = selected_piece(self);
  const VdSide *side = side_to_add_to(self, game);

  const char *kind = g_variant_get_string(parameter, NULL);
  gboolean dummy = g_str_has_prefix(kind, "dummy-");
  if (dummy) {
    kind += strlen("dummy-");
  } else if (g_str_equal(kind, "same")) {
    kind = vd_kinds[model != NULL ? model->unit->kind : usual_kind(game)].code;
    dummy = model != NULL && !model->unit->real;
  }

  g_autofree char *name = dummy ? g_strdup("") : name_piece(game, side->id);
  g_autoptr(VdRequest) request = vd_request_new("add");
  vd_request_add_id(request, "side", side->id);
  vd_request_add(request, "name", name);
  vd_request_add_int(request, "as", vd_term_find(vd_kinds, kind));
  vd_request_add_flag(request, "dummy", dummy);
  if (model != NULL && !dummy) {
    vd_request_add(request, "superior", model->unit->superior);
    if (model->unit->real && vd_term_find(vd_kinds, kind) == (int)model->unit->kind)
      vd_request_add(request, "arm", vd_arms[model->unit->arm].code);
  }
  add_and_edit(self, request);
}

static void duplicate_piece(GtkWidget *widget, const char *action, GVariant *parameter)
{
  VdRosterPage *self = (VdRosterPage *)widget;
  vd_form_save_all(widget, self->open_game);
  g_autoptr(VdRequest) request = vd_request_new("duplicate");
  vd_request_add_id(request, "piece", self->place.id);
  add_and_edit(self, request);
}

static char *name_side(const VdGame *game)
{
  for (guint n = game->sides->len + 1;; n++) {
    g_autofree char *name = g_strdup_printf(_("Side %u"), n);
    if (vd_lookup_side(game, name, NULL) == NULL)
      return g_steal_pointer(&name);
  }
}

static void add_side(GtkWidget *widget, const char *action, GVariant *parameter)
{
  VdRosterPage *self = (VdRosterPage *)widget;
  vd_form_save_all(widget, self->open_game);
  g_autofree char *name = name_side(vd_open_game_get_game(self->open_game));
  g_autoptr(VdRequest) request = vd_request_new("side");
  vd_request_add(request, "side", name);
  if (!vd_open_game_try(self->open_game, request))
    return;
  const VdSide *side = vd_lookup_side(vd_open_game_get_game(self->open_game), name, NULL);
  go_and_edit(self, (VdRosterLine){VD_LINE_SIDE, side->id});
}

static VdRequest *request_removal(VdRosterPage *self)
{
  const gboolean of_side = self->place.kind == VD_LINE_SIDE;
  VdRequest *request = vd_request_new(of_side ? "remove-side" : "remove");
  if (self->place.kind != VD_LINE_COMMAND) {
    vd_request_add_id(request, of_side ? "side" : "piece", self->place.id);
    return request;
  }
  g_autoptr(GPtrArray) pieces =
      vd_roster_command(vd_open_game_get_game(self->open_game), selected_piece(self));
  VD_EACH (const VdPiece, piece, pieces)
    vd_request_add_id(request, "piece", piece->id);
  return request;
}

static void delete_selected(GtkWidget *widget, const char *action, GVariant *parameter)
{
  VdRosterPage *self = (VdRosterPage *)widget;
  vd_form_save_all(widget, self->open_game);
  if (vd_roster_side(vd_open_game_get_game(self->open_game), self->place) == NULL)
    return;
  const VdRosterLine next = vd_roster_list_neighbour(self->list, self->place);
  g_autoptr(VdRequest) request = request_removal(self);
  if (!vd_open_game_try(self->open_game, request))
    return;
  vd_roster_page_select(self, next);
  vd_roster_list_reveal(self->list, TRUE);
  vd_open_game_offer_undo(self->open_game);
}

/* The parameter is a side's id, or 0 for all that are the actor's. */
static void deal(GtkWidget *widget, const char *action, GVariant *parameter)
{
  VdRosterPage *self = (VdRosterPage *)widget;
  const int side = g_variant_get_int32(parameter);
  g_autoptr(VdRequest) request = vd_request_new("deal");
  if (side != 0)
    vd_request_add_id(request, "side", side);
  vd_open_game_try(self->open_game, request);
}

static void show_side(GtkWidget *widget, const char *action, GVariant *parameter)
{
  VdRosterPage *self = (VdRosterPage *)widget;
  vd_roster_page_go(self, (VdRosterLine){VD_LINE_SIDE, g_variant_get_int32(parameter)});
  if (self->place.kind == VD_LINE_SIDE &&
      !vd_side_editor_focus_dummies(VD_SIDE_EDITOR(self->editor_of[VD_LINE_SIDE])))
    vd_roster_list_reveal(self->list, TRUE);
}

static void search(GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_grab_focus(GTK_WIDGET(((VdRosterPage *)widget)->search));
}

void vd_roster_page_install_actions(GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action(widget_class, "roster.add", "s", add_piece);
  gtk_widget_class_install_action(widget_class, "roster.duplicate", NULL, duplicate_piece);
  gtk_widget_class_install_action(widget_class, "roster.add-side", NULL, add_side);
  gtk_widget_class_install_action(widget_class, "roster.delete", NULL, delete_selected);
  gtk_widget_class_install_action(widget_class, "roster.deal", "i", deal);
  gtk_widget_class_install_action(widget_class, "roster.show-side", "i", show_side);
  gtk_widget_class_install_action(widget_class, "roster.search", NULL, search);
}
