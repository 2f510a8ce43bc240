#include "gui/recovery/vd-recovery.h"

#include "gui/common/vd-widgets.h"

#include <glib/gi18n.h>

struct _VdTroubleBar {
  AdwBin parent_instance;
  GtkWidget *trouble;
  GtkLabel *cause;
  GtkWidget *notice_box;
  GtkLabel *notice;
  VdOpenGame *open_game;
  VdDocument *document; /* The open game's. */
};

VD_DEFINE_TEMPLATE_TYPE(VdTroubleBar, vd_trouble_bar, ADW_TYPE_BIN)

static void show_trouble(VdTroubleBar *self)
{
  const GError *trouble = vd_document_get_trouble(self->document);
  if (trouble != NULL) {
    const char *outlook = vd_document_is_rescued(self->document)
                              ? _("You can play on: a copy is kept on this computer meanwhile.")
                              : _("You can play on, but the game is only in memory.");
    g_autofree char *cause = g_strjoin(" ", trouble->message, outlook, NULL);
    gtk_label_set_text(self->cause, cause);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->cause), cause);
  }
  const char *notice = vd_document_get_notice(self->document);
  vd_label_show_text(self->notice, notice);
  gtk_widget_set_visible(self->trouble, trouble != NULL);
  gtk_widget_set_visible(self->notice_box, notice != NULL);
  gtk_widget_set_visible(GTK_WIDGET(self), trouble != NULL || notice != NULL);
}

static void on_changed(VdTroubleBar *self)
{
  const gboolean shown = gtk_widget_get_visible(self->trouble);
  if (shown && vd_document_get_trouble(self->document) == NULL)
    vd_open_game_toast(self->open_game, _("The game is saved again."));
  else if (!shown && vd_document_get_trouble(self->document) != NULL)
    vd_open_game_dismiss_toast(self->open_game); /* It may still say that the game is saved. */
  show_trouble(self);
}

static void on_reloaded(VdTroubleBar *self)
{
  vd_open_game_toast(self->open_game,
                     _("The file was changed outside this window, which now shows it."));
}

static void on_retry(VdTroubleBar *self)
{
  if (!vd_document_sync(self->document))
    vd_open_game_toast(self->open_game, _("The game still cannot be saved."));
}

static void on_dismiss(VdTroubleBar *self)
{
  vd_document_dismiss_notice(self->document);
  show_trouble(self);
}

void vd_trouble_bar_set_open_game(VdTroubleBar *self, VdOpenGame *open_game)
{
  self->open_game = vd_open_game_hold(open_game, self);
  self->document = vd_open_game_get_document(open_game);
  VD_CONNECT(self->document, "changed", on_changed, self);
  VD_CONNECT(self->document, "reloaded", on_reloaded, self);
  show_trouble(self);
}

static void vd_trouble_bar_class_init(VdTroubleBarClass *klass)
{
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_ALERT);
  VD_SET_TEMPLATE(klass, "recovery/trouble-bar.ui");
  VD_BIND_CHILDREN(klass, VdTroubleBar, cause, trouble, notice_box, notice);
  VD_BIND_CALLBACKS(klass, on_dismiss, on_retry);
}
