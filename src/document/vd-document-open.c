#include "document/vd-document-private.h"

#include "document/vd-backups.h"
#include "posix/vd-spare.h"

#include <glib/gi18n.h>

static gboolean back_up_file(const char *path, GError **error)
{
  g_autoptr(GBytes) old = vd_disk_read(path, error);
  g_autoptr(VdHistory) history = old != NULL ? vd_scenario_read(old, NULL, NULL) : NULL;
  return old != NULL && vd_backups_keep(path, (GBytes *[]){old, NULL}, VD_BACKUP_REPLACED,
                                        history != NULL ? history->game : NULL, error);
}

static gboolean write_over(VdDocument *self, const char *path, GBytes *const *parts, GError **error)
{
  g_autoptr(VdLock) lock = vd_lock_take(path, VD_WINDOW_PATIENCE_MS, error);
  if (lock == NULL)
    return FALSE;
  const gboolean replaces = g_file_test(path, G_FILE_TEST_EXISTS) && !vd_disk_holds(path, parts) &&
                            !vd_disk_holds(path, (GBytes *[]){NULL});
  if ((replaces && !back_up_file(path, error)) || !vd_lock_write(lock, parts, error))
    return FALSE;
  if (replaces)
    vd_document_add_notice(self, _("What the file held before is kept as a backup."));
  return TRUE;
}

gboolean vd_document_save_as(VdDocument *self, const char *path, GError **error)
{
  /* What another program has saved goes along, but the old file is not held meanwhile. */
  VdTransaction transaction = vd_transaction_begin(self);
  g_clear_pointer(&transaction.lock, vd_lock_free);

  g_autoptr(VdScenarioText) text = vd_scenario_write(self->history, vd_document_text(self), error);
  const gboolean done = text != NULL && write_over(self, path, vd_scenario_text_parts(text), error);
  if (done) {
    /* A draft that holds another program's changes stays. */
    if (self->draft && transaction.obstacle == NULL && !vd_drafts_contain(path)) {
      vd_backups_move(self->path, path);
      vd_drafts_discard(self->path, NULL);
    } else if (self->trouble != NULL) {
      /* The game moves because saving failed, so its backups go with it. */
      g_autoptr(GError) fault = NULL;
      if (!vd_backups_copy(self->target, path, &fault))
        vd_document_add_notice(self, fault->message);
    }
    vd_document_set_saved(self, g_steal_pointer(&text));
    g_clear_error(&self->trouble);
    vd_document_set_path(self, path);
    transaction.changed = TRUE;
  } else {
    vd_prefix_save_error(error, path);
  }
  vd_transaction_end(self, &transaction);
  return done;
}

static VdDocument *document_new(const char *path, VdHistory *history, VdSaving saving)
{
  VdDocument *self = g_object_new(VD_TYPE_DOCUMENT, NULL);
  self->history = history;
  self->saving = saving;
  vd_document_set_path(self, path);
  return self;
}

VdDocument *vd_document_create(const char *path, VdHistory *history, VdSaving saving,
                               GError **error)
{
  g_autoptr(VdDocument) self = document_new(path, history, saving);
  self->saved = vd_scenario_write(history, NULL, error);
  if (self->saved != NULL && vd_spare_create(path, vd_scenario_text_parts(self->saved), error)) {
    self->file = vd_disk_identify_file(path);
    return g_steal_pointer(&self);
  }
  vd_prefix_save_error(error, path);
  return NULL;
}

VdDocument *vd_document_new_draft(VdHistory *history)
{
  g_autofree char *path = vd_drafts_new_path("");
  VdDocument *self = document_new(path, history, VD_SAVING_PATIENT);
  if (history->game->sides->len > 0 || history->game->options->title != NULL) {
    self->unsaved = vd_scenario_write(history, NULL, &self->trouble);
    vd_document_sync(self);
  }
  return self;
}

VdDocument *vd_document_open(const char *path, VdSaving saving, GError **error)
{
  g_autoptr(GBytes) bytes = vd_disk_read(path, error);
  VdScenarioText *text = NULL;
  VdHistory *history = bytes != NULL ? vd_scenario_read(bytes, &text, error) : NULL;
  if (history == NULL) {
    /* The window names the file in its own way. */
    g_autofree char *name = g_filename_display_name(path);
    if (saving == VD_SAVING_STRICT)
      g_prefix_error(error, _("Cannot open “%s”. "), name);
    return NULL;
  }
  VdDocument *self = document_new(path, history, saving);
  self->saved = text;
  if (saving == VD_SAVING_PATIENT)
    vd_document_take_up_rescue(self);
  return self;
}
