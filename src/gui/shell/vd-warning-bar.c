#include "gui/shell/vd-warning-bar.h"

#include "game/history/vd-ruling.h"
#include "gui/common/vd-widgets.h"

struct _VdWarningBar {
  GtkBox parent_instance;

  GtkLabel *text;
  GtkWidget *fresh_deal;

  VdRecord *record; /* The one that is warned of. */
  VdActor actor;
};

VD_DEFINE_TEMPLATE_TYPE(VdWarningBar, vd_warning_bar, GTK_TYPE_BOX)

static void dismiss(VdWarningBar *self)
{
  g_clear_pointer(&self->record, vd_record_unref);
  gtk_label_set_text(self->text, "");
  gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
}

static void on_open_game_changed(VdWarningBar *self, VdOpenGame *open_game)
{
  if (self->record != NULL &&
      (!vd_actor_equal(self->actor, vd_open_game_actor(open_game)) ||
       !g_ptr_array_find(vd_open_game_get_history(open_game)->done, self->record, NULL)))
    dismiss(self);
}

VD_FINALIZE(VdWarningBar, vd_warning_bar)
{
  g_clear_pointer(&self->record, vd_record_unref);
}

static void vd_warning_bar_class_init(VdWarningBarClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = vd_warning_bar_finalize;
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_ALERT);
  VD_SET_TEMPLATE(klass, "shell/warning-bar.ui");
  VD_BIND_CHILDREN(klass, VdWarningBar, text, fresh_deal);
  VD_BIND_CALLBACKS(klass, dismiss);
}

void vd_warning_bar_watch(VdWarningBar *self, VdOpenGame *open_game)
{
  VD_CONNECT(open_game, "changed", on_open_game_changed, self);
}

/* Whether a fresh deal is called for, and of which side: 0 if of several. */
static gboolean calls_for_deal(const VdRecord *record, int *side)
{
  gboolean found = FALSE;
  VD_EACH (const VdEvent, event, record->events) {
    if (event->type != VD_EVENT_NOTE || (event->child.phrase->code != VD_PHRASE_TOOK_SPARE &&
                                         event->child.phrase->code != VD_PHRASE_ARRIVAL_GAP &&
                                         event->child.phrase->code != VD_PHRASE_NUMBER_GAP))
      continue;
    *side = !found || *side == event->side ? event->side : 0;
    found = TRUE;
  }
  return found;
}

void vd_warning_bar_follow(VdWarningBar *self, VdOpenGame *open_game, const VdRecord *record,
                           gboolean all)
{
  int side = 0;
  const gboolean about_deal = calls_for_deal(record, &side);
  const gboolean waiting = self->record != NULL && gtk_widget_get_visible(self->fresh_deal);
  if (waiting && !about_deal && !g_str_equal(record->command, "deal"))
    return;

  dismiss(self);
  self->actor = vd_open_game_actor(open_game);
  if (!about_deal && (!all || !vd_open_game_may(open_game, VD_RIGHT_SEE_ALL)))
    return;
  g_autofree char *text =
      vd_record_join_warnings(record, vd_game_scale(vd_open_game_get_game(open_game)));
  if (text == NULL)
    return;

  self->record = vd_value_ref(record);
  gtk_label_set_text(self->text, text);
  gtk_actionable_set_action_target(GTK_ACTIONABLE(self->fresh_deal), "i", side);
  gtk_widget_set_visible(self->fresh_deal, about_deal);
  gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
}
