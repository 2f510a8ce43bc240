#include "gui/roster/vd-player-form.h"

#include "gui/common/vd-widgets.h"
#include "gui/roster/vd-form.h"

struct _VdPlayerForm {
  GtkBox parent_instance;

  VdOpenGame *open_game;
  int player;
};

G_DEFINE_FINAL_TYPE(VdPlayerForm, vd_player_form, GTK_TYPE_BOX)

static gboolean change_player(VdPlayerForm *self, const char *name, const char *text,
                              GError **error)
{
  const VdGame *game = vd_open_game_get_game(self->open_game);
  const VdPlayer *player = vd_game_player(game, self->player);
  if (player == NULL)
    return vd_form_refuse_gone(error);
  g_autoptr(VdRequest) request = vd_request_new("player");
  vd_request_add_id(request, "side", vd_game_side_of_player(game, self->player)->id);
  vd_request_add(request, "name", player->name);
  return vd_request_read(request, game, name, text, error) &&
         vd_open_game_run(self->open_game, request, error);
}

static gboolean save_field(GtkWidget *editor, const char *field, const char *text, GError **error)
{
  return change_player(VD_PLAYER_FORM(editor), g_str_equal(field, "name") ? "rename" : field, text,
                       error);
}

static void remove_player(VdPlayerForm *self)
{
  vd_form_save_all(GTK_WIDGET(self), self->open_game);
  g_autoptr(GError) error = NULL;
  if (change_player(self, "remove", vd_no_yes[TRUE].code, &error))
    vd_open_game_offer_undo(self->open_game);
  else
    vd_open_game_toast(self->open_game, error->message);
}

static void vd_player_form_class_init(VdPlayerFormClass *klass)
{
  g_type_ensure(VD_TYPE_FORM_ROW);
  VD_SET_TEMPLATE(klass, "roster/player-form.ui");
  VD_BIND_CALLBACKS(klass, remove_player);
}

static void vd_player_form_init(VdPlayerForm *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  vd_form_connect(GTK_WIDGET(self), save_field, GTK_WIDGET(self));
}

void vd_player_form_show(VdPlayerForm *self, VdOpenGame *open_game, int player)
{
  self->open_game = vd_open_game_hold(open_game, self);
  self->player = player;
  vd_form_show(GTK_WIDGET(self), player, vd_game_player(vd_open_game_get_game(open_game), player));
}
