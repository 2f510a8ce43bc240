#include "gui/secrets/vd-seal-dialog.h"

#include "game/history/vd-chain.h"
#include "gui/common/vd-widgets.h"

#include <glib/gi18n.h>

struct _VdSealDialog {
  AdwWindow parent_instance;

  GtkLabel *heading;
  GtkLabel *code;
  GtkLabel *explanation;
  GtkLabel *running;
  GtkLabel *problem;
  GtkWidget *seal;
  GtkWidget *copy;
  VdOpenGame *open_game;
};

VD_DEFINE_TEMPLATE_TYPE(VdSealDialog, vd_seal_dialog, ADW_TYPE_WINDOW)

static const char *explain(const VdGame *game)
{
  if (game->seal != NULL)
    return _("Read this code out, and have the players write it down. It is also on every briefing "
             "printed from now on. It gives nothing away. Each new turn will have a shorter code, "
             "to be noted too.");
  if (game->playing)
    return _(
        "A seal commits you to the real pieces, the rules and the dice, and reveals none of them. "
        "Play has begun, so it vouches only for what happens from now on.");
  if (!game->options->umpire)
    return _("A seal commits every side to its roster, the rules and the dice, and reveals none of "
             "them. "
             "Sealing begins play, and cannot be undone: wait until every side has prepared.");
  return _(
      "A seal commits you to the real pieces, the rules and the dice, and reveals none of them. "
      "Sealing deals the numbers and begins play, so finish the roster and the settings first.");
}

/* No turn follows the last, so its actions need a code of their own. */
static char *describe_running_code(const VdHistory *history)
{
  const GPtrArray *journal = history->journal;
  const VdRecord *last = journal->len > 0 ? journal->pdata[journal->len - 1] : NULL;
  g_autofree char *code = last != NULL && vd_record_find(last, VD_EVENT_SEAL) == NULL
                              ? vd_record_running_code(last)
                              : NULL;
  return code != NULL ? g_strdup_printf(_("If the game ends here, its last code is %s."), code)
                      : NULL;
}

static void refresh(VdSealDialog *self)
{
  const VdGame *game = vd_open_game_get_game(self->open_game);
  const gboolean sealed = game->seal != NULL;
  gtk_label_set_text(self->heading, sealed ? _("The Game Is Sealed") : _("Prove Your Fair Play"));
  gtk_label_set_text(self->explanation, explain(game));
  vd_label_show_text(self->code, game->seal);
  g_autofree char *running = describe_running_code(vd_open_game_get_history(self->open_game));
  vd_label_show_text(self->running, running);
  gtk_widget_set_visible(self->seal, !sealed);
  gtk_widget_set_visible(self->copy, sealed);
  gtk_window_set_focus(GTK_WINDOW(self), sealed ? self->copy : self->seal);
}

static void on_seal(VdSealDialog *self)
{
  g_autoptr(VdRequest) request = vd_request_new("seal");
  g_autoptr(GError) error = NULL;
  vd_label_show_text(self->problem,
                     vd_open_game_run(self->open_game, request, &error) ? NULL : error->message);
  refresh(self);
}

static void on_copy(VdSealDialog *self)
{
  gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)),
                         gtk_label_get_text(self->code));
  gtk_button_set_label(GTK_BUTTON(self->copy), _("_Copied"));
}

static void vd_seal_dialog_class_init(VdSealDialogClass *klass)
{
  VD_SET_TEMPLATE(klass, "secrets/seal-dialog.ui");
  VD_BIND_CHILDREN(klass, VdSealDialog, heading, code, explanation, running, problem, seal, copy);
  VD_BIND_CALLBACKS(klass, on_seal, on_copy);
}

void vd_seal_dialog_present(GtkWindow *parent, VdOpenGame *open_game)
{
  VdSealDialog *self = g_object_new(VD_TYPE_SEAL_DIALOG, "transient-for", parent, NULL);
  self->open_game = vd_open_game_hold(open_game, self);
  refresh(self);
  gtk_window_present(GTK_WINDOW(self));
}
