#include "gui/log/vd-log-row.h"

#include "base/vd-text.h"
#include "game/history/vd-ruling.h"
#include "gui/common/vd-widgets.h"

#include <glib/gi18n.h>

struct _VdLogRow {
  GtkBox parent_instance;

  GtkLabel *when;
  GtkLabel *entry_title;
  GtkLabel *undone_mark;
  GtkLabel *said;
  GtkLabel *entry_working;
  GtkWidget *correct;
  GtkWidget *withdraw;

  int piece; /* The one whose ticks or state it changed; 0 if none. */
  int index; /* Of the ruling to withdraw; -1 if none. */
};

VD_DEFINE_TEMPLATE_TYPE(VdLogRow, vd_log_row, GTK_TYPE_BOX)

static void vd_log_row_class_init(VdLogRowClass *klass)
{
  VD_SET_TEMPLATE(klass, "log/log-row.ui");
  VD_BIND_CHILDREN(klass, VdLogRow, when, entry_title, undone_mark, said, entry_working, correct,
                   withdraw);
  VD_BIND_CALLBACKS(klass, vd_log_row_withdraw, vd_log_row_correct);
}

static void show_frame(VdLogRow *self, int turn, const char *time, VdLogStanding standing,
                       int piece)
{
  g_autofree char *when = g_strdup_printf(_("Turn %d, %s"), turn, time);
  gtk_label_set_text(self->when, turn > 0 ? when : _("Deployment"));
  vd_label_show_text(self->undone_mark, standing.undone      ? _("UNDONE")
                                        : standing.withdrawn ? _("WITHDRAWN")
                                                             : NULL);
  vd_widget_set_style(GTK_WIDGET(self), "undone", standing.undone || standing.withdrawn);
  self->index = standing.index;
  gtk_widget_set_visible(self->withdraw, standing.index >= 0);
  self->piece = piece;
  gtk_widget_set_visible(self->correct, piece != 0);
}

static int find_correctable(const VdGame *game, const VdRecord *record)
{
  VD_EACH (const VdEvent, event, record->events)
    if ((event->type == VD_EVENT_TICKS || event->type == VD_EVENT_STATE) &&
        vd_game_piece(game, event->piece) != NULL)
      return event->piece;
  return 0;
}

void vd_log_row_show_record(VdLogRow *self, const VdGame *game, const VdRecord *record,
                            VdLogStanding standing)
{
  g_autoptr(VdRuling) ruling = vd_ruling_new(record, vd_game_scale(game));
  const int turn = vd_log_turn_of(record);
  g_autofree char *time = vd_game_time(game, turn);
  show_frame(self, turn, time, standing,
             standing.undone || standing.withdrawn ? 0 : find_correctable(game, record));
  vd_label_show_text(self->entry_title, ruling->title);

  g_autofree char *said = vd_ruling_join_sayings(ruling);
  g_autofree char *working = g_strjoinv("\n", (char **)ruling->working->pdata);
  vd_label_show_text(self->said, said);
  vd_label_show_text(self->entry_working, working);
}

void vd_log_row_show_report(VdLogRow *self, const VdReport *report)
{
  g_autofree char *said = vd_words_address(report->to, vd_text_or_empty(report->text));
  show_frame(self, report->turn, report->time, (VdLogStanding){.index = -1}, 0);
  vd_label_show_text(self->entry_title, NULL);
  vd_label_show_text(self->said, said);
  vd_label_show_text(self->entry_working, NULL);
}

void vd_log_row_correct(VdLogRow *self)
{
  if (self->piece != 0)
    gtk_widget_activate_action(GTK_WIDGET(self), "log.correct", "i", self->piece);
}

void vd_log_row_withdraw(VdLogRow *self)
{
  if (self->index >= 0)
    gtk_widget_activate_action(GTK_WIDGET(self), "log.withdraw", "i", self->index);
}

int vd_log_turn_of(const VdRecord *record)
{
  const VdEvent *begun = vd_record_find(record, VD_EVENT_TURN);
  return begun != NULL ? begun->turn : record->turn;
}
