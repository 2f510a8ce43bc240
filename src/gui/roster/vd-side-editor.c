#include "gui/roster/vd-side-editor.h"

#include "gui/common/vd-side-badge.h"
#include "gui/common/vd-widgets.h"
#include "gui/roster/vd-dummy-panel.h"
#include "gui/roster/vd-emblem-chooser.h"
#include "gui/roster/vd-form.h"
#include "gui/roster/vd-player-form.h"
#include "gui/roster/vd-roster-lines.h"

#include <glib/gi18n.h>

struct _VdSideEditor {
  AdwBin parent_instance;

  VdSideBadge *badge;
  GtkLabel *title;
  GtkLabel *subtitle;
  GtkWidget *fields;
  GtkWidget *remove_picture;
  GtkWidget *players_hint;
  GtkBox *players;
  GtkEditable *new_player;
  GtkLabel *player_error;
  VdDummyPanel *dummy_cards;
  VdDummyPanel *dummy_markers;
  GtkWidget *numbers;
  GtkLabel *deal_status;
  GtkWidget *deal;
  GtkWidget *deal_again;

  VdOpenGame *open_game;
  int side;
};

G_DEFINE_FINAL_TYPE(VdSideEditor, vd_side_editor, ADW_TYPE_BIN)

static gboolean save_field(GtkWidget *editor, const char *field, const char *text, GError **error)
{
  VdSideEditor *self = VD_SIDE_EDITOR(editor);
  const VdSide *side = vd_game_side(vd_open_game_get_game(self->open_game), self->side);
  if (side == NULL)
    return vd_form_refuse_gone(error);
  g_autoptr(VdRequest) request = vd_request_new("side");
  vd_request_add(request, "side", side->name);
  vd_request_add(request, g_str_equal(field, "name") ? "rename" : field, text);
  return vd_open_game_run(self->open_game, request, error);
}

static void add_player(VdSideEditor *self)
{
  g_autoptr(VdRequest) request = vd_request_new("player");
  vd_request_add_id(request, "side", self->side);
  vd_request_add(request, "name", gtk_editable_get_text(self->new_player));
  g_autoptr(GError) error = NULL;
  if (vd_open_game_run(self->open_game, request, &error))
    gtk_editable_set_text(self->new_player, "");
  vd_field_show_error(GTK_WIDGET(self->new_player), self->player_error,
                      error != NULL ? error->message : NULL);
}

static GtkWindow *get_window(VdSideEditor *self)
{
  return GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self)));
}

static void choose_picture(VdSideEditor *self)
{
  vd_emblem_choose(get_window(self), self->open_game, self->side);
}

static void remove_picture(VdSideEditor *self)
{
  vd_emblem_remove(self->open_game, self->side);
  vd_form_row_focus(vd_form_get_row(self->fields, "emblem"));
}

static gboolean on_drop(VdSideEditor *self, const GValue *value)
{
  vd_emblem_take(get_window(self), self->open_game, self->side, g_value_get_boxed(value));
  return TRUE;
}

static void vd_side_editor_class_init(VdSideEditorClass *klass)
{
  VD_ENSURE_TYPES(VD_TYPE_DUMMY_PANEL, VD_TYPE_FORM_ROW, VD_TYPE_SIDE_BADGE);
  VD_SET_TEMPLATE(klass, "roster/side-editor.ui");
  VD_BIND_CHILDREN(klass, VdSideEditor, badge, title, subtitle, fields, remove_picture,
                   players_hint, players, new_player, player_error, dummy_cards, dummy_markers,
                   numbers, deal_status, deal, deal_again);
  VD_BIND_CALLBACKS(klass, add_player, choose_picture, remove_picture);
}

static void vd_side_editor_init(VdSideEditor *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  vd_form_connect(self->fields, save_field, GTK_WIDGET(self));

  /* Files only, since GTK would decode dropped image data of any size. */
  GtkDropTarget *drop = gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);
  g_signal_connect_swapped(drop, "drop", G_CALLBACK(on_drop), self);
  gtk_widget_add_controller(self->fields, GTK_EVENT_CONTROLLER(drop));
}

static void show_players(VdSideEditor *self, const VdSide *side)
{
  GtkWidget *form = gtk_widget_get_first_child(GTK_WIDGET(self->players));
  for (guint i = 0; i < side->players->len; i++) {
    if (form == NULL) {
      form = g_object_new(VD_TYPE_PLAYER_FORM, NULL);
      gtk_box_append(self->players, form);
    }
    const VdPlayer *player = side->players->pdata[i];
    vd_player_form_show(VD_PLAYER_FORM(form), self->open_game, player->id);
    gtk_widget_set_visible(form, TRUE);
    form = gtk_widget_get_next_sibling(form);
  }
  for (; form != NULL; form = gtk_widget_get_next_sibling(form))
    gtk_widget_set_visible(form, FALSE);
  gtk_widget_set_visible(self->players_hint, side->players->len == 0);
}

static const char *describe_deal(const VdGame *game, const VdSide *side, VdTally tally,
                                 gboolean open)
{
  if (!open)
    return _("These numbers stay as they are.");
  if (tally.undealt > 0)
    return _("Not dealt yet. The deal shuffles real pieces and dummies together, so that a number "
             "gives nothing away.");
  if (vd_game_numbers_stay(game, side))
    return _("These numbers stay as they are. After a fresh deal, print the pieces again.");
  return _("Dealt. Adding or removing a piece undoes the deal, until the pieces are printed.");
}

static void show_numbers(VdSideEditor *self, const VdGame *game, const VdSide *side, VdTally tally)
{
  const gboolean open = vd_open_game_can_change_roster(self->open_game);
  gtk_widget_set_visible(self->numbers, tally.undealt + tally.numbered > 0);
  gtk_label_set_text(self->deal_status, describe_deal(game, side, tally, open));
  gtk_actionable_set_action_target(GTK_ACTIONABLE(self->deal), "i", side->id);
  gtk_actionable_set_action_target(GTK_ACTIONABLE(self->deal_again), "i", side->id);
  gtk_widget_set_visible(self->deal, tally.undealt > 0);
  gtk_widget_set_visible(self->deal_again, open && tally.undealt == 0);
}

static void show_title(VdSideEditor *self, const VdSide *side, VdTally tally)
{
  g_autofree char *real =
      g_strdup_printf(ngettext("%d real piece", "%d real pieces", tally.all_real), tally.all_real);
  g_autofree char *dummies =
      g_strdup_printf(ngettext("%d dummy", "%d dummies", tally.all_dummies), tally.all_dummies);
  g_autofree char *subtitle = g_strjoin(" · ", real, dummies, NULL);
  vd_side_badge_set(self->badge, side);
  gtk_label_set_text(self->title, side->name);
  gtk_label_set_text(self->subtitle, subtitle);
}

void vd_side_editor_show(VdSideEditor *self, VdOpenGame *open_game, int id)
{
  self->open_game = vd_open_game_hold(open_game, self);
  if (id != self->side) {
    gtk_editable_set_text(self->new_player, "");
    vd_field_show_error(GTK_WIDGET(self->new_player), self->player_error, NULL);
  }
  self->side = id;
  const VdGame *game = vd_open_game_get_game(open_game);
  const VdSide *side = vd_game_side(game, id);
  const VdTally tally = vd_roster_tally(game, id);

  show_title(self, side, tally);
  vd_form_show(self->fields, id, side);
  gtk_widget_set_visible(GTK_WIDGET(vd_form_get_row(self->fields, "emblem")),
                         side->picture == NULL);
  gtk_widget_set_visible(self->remove_picture, side->picture != NULL);
  show_players(self, side);
  vd_dummy_panel_show(self->dummy_cards, open_game, id, VD_KIND_CARD);
  vd_dummy_panel_show(self->dummy_markers, open_game, id, VD_KIND_MARKER);
  show_numbers(self, game, side, tally);

  const gboolean has_cards = gtk_widget_get_visible(GTK_WIDGET(self->dummy_cards));
  gtk_widget_set_visible(GTK_WIDGET(vd_form_get_row(self->fields, "skill")), has_cards);
  gtk_widget_set_visible(GTK_WIDGET(vd_form_get_row(self->fields, "corps")), has_cards);
}

gboolean vd_side_editor_focus_dummies(VdSideEditor *self)
{
  return gtk_widget_child_focus(GTK_WIDGET(self->dummy_cards), GTK_DIR_TAB_FORWARD) ||
         gtk_widget_child_focus(GTK_WIDGET(self->dummy_markers), GTK_DIR_TAB_FORWARD);
}
