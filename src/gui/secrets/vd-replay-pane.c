#include "gui/secrets/vd-replay-pane.h"

#include "papers/vd-map-papers.h"
#include "player/vd-map-picture.h"
#include "player/vd-widget-basics.h"

#include <glib/gi18n.h>
#include <math.h>

enum { MILLISECONDS_A_TURN = 1500 };

struct _VdReplayPane {
  AdwBin parent_instance;

  VdMapPicture *maps;
  GtkButton *play;
  GtkAdjustment *turn;
  GtkLabel *turn_name;
  GtkCheckButton *photos;

  const VdDebrief *debrief;
  int side;
  guint player; /* The timer, while it plays. */
};

VD_DEFINE_TEMPLATE_TYPE(VdReplayPane, vd_replay_pane, ADW_TYPE_BIN)

static guint turn_shown(const VdReplayPane *self)
{
  return (guint)lround(gtk_adjustment_get_value(self->turn));
}

static gboolean is_at_the_end(const VdReplayPane *self)
{
  return turn_shown(self) + 1 >= self->debrief->turns->len;
}

static void refresh(VdReplayPane *self)
{
  const guint index = turn_shown(self);
  const VdGame *game = self->debrief->turns->pdata[index];
  g_autoptr(GPtrArray) panels = vd_replay_list_panels(self->debrief, index, self->side);
  g_autofree char *name = vd_debrief_name_turn(self->debrief, index);
  const VdMapImage *photo =
      panels->len > 0 ? ((const VdMapPanel *)panels->pdata[0])->map->photo : NULL;
  vd_map_picture_set(self->maps, panels);
  vd_map_picture_set_on_photo(self->maps, photo != NULL && photo->turn == game->turn &&
                                              gtk_check_button_get_active(self->photos));
  g_autofree char *text = panels->len > 0 ? NULL : g_strdup_printf(_("%s: no map"), name);
  gtk_label_set_text(self->turn_name, text != NULL ? text : name);
}

static void show_playing(VdReplayPane *self)
{
  const char *name = self->player != 0 ? _("Pause") : C_("replay", "Play");
  gtk_button_set_icon_name(self->play, self->player != 0 ? "media-playback-pause-symbolic"
                                                         : "media-playback-start-symbolic");
  gtk_widget_set_tooltip_text(GTK_WIDGET(self->play), name);
  vd_widget_set_name(GTK_WIDGET(self->play), name);
}

static void stop(VdReplayPane *self)
{
  g_clear_handle_id(&self->player, g_source_remove);
  show_playing(self);
}

static gboolean on_tick(gpointer data)
{
  VdReplayPane *self = data;
  gtk_adjustment_set_value(self->turn, turn_shown(self) + 1);
  if (is_at_the_end(self))
    stop(self);
  return G_SOURCE_CONTINUE;
}

static void play(GtkWidget *widget, const char *name, GVariant *parameter)
{
  VdReplayPane *self = VD_REPLAY_PANE(widget);
  if (self->player != 0) {
    stop(self);
    return;
  }
  if (is_at_the_end(self))
    gtk_adjustment_set_value(self->turn, 0);
  self->player = g_timeout_add(MILLISECONDS_A_TURN, on_tick, self);
  show_playing(self);
}

static void step(GtkWidget *widget, const char *name, GVariant *parameter)
{
  VdReplayPane *self = VD_REPLAY_PANE(widget);
  stop(self);
  gtk_adjustment_set_value(self->turn, (double)turn_shown(self) + g_variant_get_int32(parameter));
}

static void vd_replay_pane_unmap(GtkWidget *widget)
{
  stop(VD_REPLAY_PANE(widget));
  GTK_WIDGET_CLASS(vd_replay_pane_parent_class)->unmap(widget);
}

static gboolean vd_replay_pane_grab_focus(GtkWidget *widget)
{
  return gtk_widget_grab_focus(GTK_WIDGET(VD_REPLAY_PANE(widget)->play));
}

static void vd_replay_pane_class_init(VdReplayPaneClass *klass)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
  widget->unmap = vd_replay_pane_unmap;
  widget->grab_focus = vd_replay_pane_grab_focus;
  gtk_widget_class_install_action(widget, "replay.play", NULL, play);
  gtk_widget_class_install_action(widget, "replay.step", "i", step);

  VD_ENSURE_TYPES(VD_TYPE_MAP_PICTURE);
  VD_SET_TEMPLATE(klass, "secrets/replay-pane.ui");
  VD_BIND_CHILDREN(klass, VdReplayPane, maps, play, turn, turn_name, photos);
  VD_BIND_CALLBACKS(klass, refresh);
}

void vd_replay_pane_show(VdReplayPane *self, const VdDebrief *debrief, int side)
{
  const VdGame *last = debrief->turns->pdata[debrief->turns->len - 1];
  self->debrief = debrief;
  self->side = side;
  gtk_adjustment_set_upper(self->turn, debrief->turns->len - 1);
  gtk_widget_set_visible(GTK_WIDGET(self->photos), last->photos->len > 0);
  refresh(self);
}
