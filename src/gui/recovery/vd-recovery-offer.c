#include "gui/recovery/vd-recovery.h"

#include "base/vd-error.h"
#include "base/vd-text.h"
#include "document/vd-backups.h"
#include "document/vd-rescue.h"
#include "gui/common/vd-widgets.h"
#include "posix/vd-disk.h"
#include "store/vd-salvage.h"
#include "store/vd-scenario.h"

#include <glib/gi18n.h>

#define VD_TYPE_RECOVERY_OFFER (vd_recovery_offer_get_type())
G_DECLARE_FINAL_TYPE(VdRecoveryOffer, vd_recovery_offer, VD, RECOVERY_OFFER, AdwWindow)

struct _VdRecoveryOffer {
  AdwWindow parent_instance;
  GtkLabel *heading;
  GtkLabel *cause;
  AdwActionRow *rescue_row;
  AdwActionRow *salvage_row;
  AdwActionRow *backup_row;
  GtkWidget *losses_box;
  GtkLabel *losses;
  VdDraft *rescue;
  VdSalvage *salvage;
  VdHistory *backup;
  VdRecovered recovered;
};

VD_DEFINE_TEMPLATE_TYPE(VdRecoveryOffer, vd_recovery_offer, ADW_TYPE_WINDOW)

static void hand_on(VdRecoveryOffer *self, VdDocument *document)
{
  GtkWindow *parent = gtk_window_get_transient_for(GTK_WINDOW(self));
  const VdRecovered recovered = self->recovered;
  gtk_window_destroy(GTK_WINDOW(self));
  recovered(parent, document);
}

static void open_as_draft(VdRecoveryOffer *self, const VdHistory *history)
{
  g_autoptr(VdDocument) document = vd_document_new_draft(vd_history_branch(history));
  hand_on(self, document);
}

static void on_rescue(VdRecoveryOffer *self)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(VdDocument) document = vd_document_open(self->rescue->path, VD_SAVING_PATIENT, &error);
  if (document != NULL)
    hand_on(self, document);
  else
    vd_alert(GTK_WINDOW(self), gtk_label_get_text(self->heading), error->message);
}

static void on_salvage(VdRecoveryOffer *self)
{
  open_as_draft(self, self->salvage->history);
}

static void on_backup(VdRecoveryOffer *self)
{
  open_as_draft(self, self->backup);
}

/* In the same words as for a salvage, so that the umpire can tell which has more. */
static char *describe(VdHistory *history, const char *source)
{
  g_autofree char *contents = vd_salvage_describe(&(VdSalvage){.history = history});
  return g_strjoin("\n", contents, source, NULL);
}

static void offer_rescue(VdRecoveryOffer *self, const char *path)
{
  g_autoptr(VdDraft) copy = vd_rescue_find(path, NULL);
  g_autoptr(GBytes) bytes = copy != NULL ? vd_disk_read(copy->path, NULL) : NULL;
  g_autoptr(VdHistory) history = bytes != NULL ? vd_scenario_read(bytes, NULL, NULL) : NULL;
  if (history == NULL)
    return;
  g_autofree char *when = vd_backup_describe_time(&(VdBackup){.time = copy->time});
  g_autofree char *summary = describe(history, when);
  vd_row_set_text(self->rescue_row, _("Open the Copy Kept When Saving Failed"), summary);
  gtk_widget_set_visible(GTK_WIDGET(self->rescue_row), TRUE);
  self->rescue = g_steal_pointer(&copy);
}

static void offer_salvage(VdRecoveryOffer *self, const char *path)
{
  g_autoptr(GBytes) bytes = vd_disk_read(path, NULL);
  self->salvage = bytes != NULL ? vd_salvage_new(bytes, NULL) : NULL;
  if (self->salvage == NULL)
    return;
  g_autofree char *summary = vd_salvage_describe(self->salvage);
  g_autoptr(GString) losses = g_string_new(NULL);
  for (guint i = 0; i < self->salvage->losses->len; i++)
    vd_text_append(losses, "\n\n", self->salvage->losses->pdata[i]);
  vd_row_set_text(self->salvage_row, _("Open What Can Be Recovered"), summary);
  gtk_label_set_text(self->losses, losses->str);
  gtk_widget_set_visible(GTK_WIDGET(self->salvage_row), TRUE);
  gtk_widget_set_visible(self->losses_box, losses->len > 0);
}

/* The latest that can be read; if a game is given, the latest of that game. */
static gboolean offer_backup_of(VdRecoveryOffer *self, const GPtrArray *backups, const VdGame *game)
{
  VD_EACH (const VdBackup, backup, backups) {
    g_autoptr(VdHistory) kept = vd_backup_read(backup, NULL);
    if (kept == NULL || (game != NULL && g_strcmp0(kept->game->seed, game->seed) != 0))
      continue;
    g_autofree char *what = vd_backup_describe(backup);
    g_autofree char *when = vd_backup_describe_time(backup);
    g_autoptr(GString) source = g_string_new(kept->game->options->title);
    vd_text_append(source, " · ", what);
    vd_text_append(source, " · ", when);
    g_autofree char *summary = describe(kept, source->str);
    vd_row_set_text(self->backup_row, _("Open the Latest Backup"), summary);
    gtk_widget_set_visible(GTK_WIDGET(self->backup_row), TRUE);
    self->backup = g_steal_pointer(&kept);
    return TRUE;
  }
  return FALSE;
}

/* A salvage that lost its seed matches no backup, so another game's is offered, by its title. */
static void offer_backup(VdRecoveryOffer *self, const char *path)
{
  g_autoptr(GPtrArray) backups = vd_backups_list(path);
  gtk_widget_set_visible(GTK_WIDGET(self->backup_row), FALSE);
  if (self->salvage == NULL || !offer_backup_of(self, backups, self->salvage->history->game))
    offer_backup_of(self, backups, NULL);
}

void vd_recovery_offer(GtkWindow *parent, const char *path, const GError *error,
                       VdRecovered recovered)
{
  g_autofree char *name = g_filename_display_basename(path);
  g_autofree char *heading = g_strdup_printf(_("Cannot Open “%s”"), name);
  VdRecoveryOffer *self = g_object_new(VD_TYPE_RECOVERY_OFFER, "transient-for", parent, NULL);
  self->recovered = recovered;
  if (!g_error_matches(error, VD_ERROR, VD_ERROR_NEWER)) {
    offer_rescue(self, path);
    offer_salvage(self, path);
    offer_backup(self, path);
  }
  if (self->rescue == NULL && self->salvage == NULL && self->backup == NULL) {
    gtk_window_destroy(GTK_WINDOW(self));
    vd_alert(parent, heading, error->message);
    return;
  }
  gtk_label_set_text(self->heading, heading);
  gtk_label_set_text(self->cause, error->message);
  AdwActionRow *older = self->salvage != NULL ? self->salvage_row : self->backup_row;
  gtk_window_set_focus(GTK_WINDOW(self),
                       GTK_WIDGET(self->rescue != NULL ? self->rescue_row : older));
  gtk_window_present(GTK_WINDOW(self));
}

VD_FINALIZE(VdRecoveryOffer, vd_recovery_offer)
{
  g_clear_pointer(&self->rescue, vd_draft_free);
  g_clear_pointer(&self->salvage, vd_salvage_free);
  g_clear_pointer(&self->backup, vd_history_free);
}

static void vd_recovery_offer_class_init(VdRecoveryOfferClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = vd_recovery_offer_finalize;
  VD_SET_TEMPLATE(klass, "recovery/offer.ui");
  VD_BIND_CHILDREN(klass, VdRecoveryOffer, heading, cause, rescue_row, salvage_row, backup_row,
                   losses_box, losses);
  VD_BIND_CALLBACKS(klass, on_rescue, on_salvage, on_backup);
  gtk_widget_class_add_binding_action(GTK_WIDGET_CLASS(klass), GDK_KEY_Escape, 0, "window.close",
                                      NULL);
}
