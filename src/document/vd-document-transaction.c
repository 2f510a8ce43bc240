#include "document/vd-document-private.h"

#include "base/vd-error.h"
#include "document/vd-backups.h"
#include "document/vd-rescue.h"
#include "posix/vd-spare.h"

#include <glib/gi18n.h>

/* Keeps the game and its file in step, whatever other programs and the disk do. */

static void look_again(GObject *document)
{
  vd_document_sync(VD_DOCUMENT(document));
}

static void watch_file(VdDocument *self)
{
  g_clear_pointer(&self->watch, vd_watch_free);
  if (self->saving == VD_SAVING_PATIENT)
    self->watch = vd_watch_new(self->path, look_again, G_OBJECT(self));
}

void vd_document_set_path(VdDocument *self, const char *path)
{
  g_autofree char *folder = g_get_current_dir();
  /* Not made canonical: `..` after a symbolic link is not the folder before it. */
  char *absolute = g_path_is_absolute(path) ? g_strdup(path) : g_build_filename(folder, path, NULL);
  g_free(self->path);
  self->path = absolute;
  g_free(self->target);
  self->target = vd_disk_resolve(absolute);
  self->disk = vd_disk_identify(absolute);
  self->file = vd_disk_identify_file(absolute);
  self->draft = vd_drafts_contain(absolute);
  watch_file(self);
}

static int patience(const VdDocument *self)
{
  if (self->saving == VD_SAVING_STRICT)
    return VD_STRICT_PATIENCE_MS;
  return self->trouble != NULL ? 0 : VD_WINDOW_PATIENCE_MS;
}

static gboolean begins_with(const GPtrArray *values, const GPtrArray *start)
{
  for (guint i = 0; i < start->len; i++)
    if (i >= values->len || !vd_value_equal(values->pdata[i], start->pdata[i]))
      return FALSE;
  return TRUE;
}

/* Whether a history only adds to another, so that nothing is lost if it takes its place. */
static gboolean continues(const VdHistory *history, const VdHistory *earlier)
{
  const VdGame *setup = vd_history_setup(history);
  const VdGame *before = vd_history_setup(earlier);
  return g_strcmp0(setup->seed, before->seed) == 0 &&
         vd_value_equal(setup->options, before->options) &&
         begins_with(setup->tables, before->tables) && begins_with(setup->sides, before->sides) &&
         begins_with(setup->pieces, before->pieces) &&
         (before->map == NULL || (vd_value_equal(setup->map, before->map) &&
                                  vd_value_equal(setup->map_image, before->map_image))) &&
         begins_with(history->journal, earlier->journal);
}

/* Backs up what the file last held, unless the history that replaces it has all of that. */
static gboolean keep_replaced(VdDocument *self, const VdHistory *next, const char *notice,
                              GError **error)
{
  if (self->saved == NULL || continues(next, self->history))
    return TRUE;
  if (!vd_backups_keep(self->path, vd_scenario_text_parts(self->saved), VD_BACKUP_REPLACED,
                       self->history->game, error))
    return FALSE;
  vd_document_add_notice(self, notice);
  return TRUE;
}

static gboolean reload(VdDocument *self, GBytes *bytes, GError **error)
{
  if (self->unsaved != NULL)
    return vd_refuse(error, _("Another program has changed the file meanwhile, and saving would "
                              "lose its changes."));
  g_autoptr(VdScenarioText) text = NULL;
  g_autoptr(VdHistory) history = vd_scenario_read(bytes, &text, error);
  if (history == NULL) {
    g_prefix_error(error, "%s ", _("Another program has changed the file, and it cannot be read."));
    return FALSE;
  }
  if (!keep_replaced(self, history,
                     _("Another program has changed or replaced the file. The game as it stood "
                       "before is kept as a backup."),
                     error)) {
    g_prefix_error(error, "%s ", _("Another program has replaced the file."));
    return FALSE;
  }
  vd_document_set_history(self, g_steal_pointer(&history));
  vd_document_set_saved(self, g_steal_pointer(&text));
  return TRUE;
}

static gboolean file_holds(const char *path, const VdScenarioText *text)
{
  return text != NULL && vd_disk_holds(path, vd_scenario_text_parts(text));
}

/* Only a scenario's name is followed: an editor renames a file to “game.vedette~” as it saves. */
static gboolean follow_rename(VdDocument *self)
{
  g_autofree char *folder = g_path_get_dirname(self->target);
  g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
  for (const char *name; dir != NULL && (name = g_dir_read_name(dir)) != NULL;) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    if (!g_str_has_suffix(name, ".vedette") || vd_disk_identify_file(path) != self->file ||
        !file_holds(path, self->saved))
      continue;
    g_autofree char *shown = g_filename_display_name(name);
    g_autofree char *notice = g_strdup_printf(
        _("The file has been renamed to “%s”. The game is saved there from now on."), shown);
    vd_document_add_notice(self, notice);
    vd_backups_move(self->target, path);
    vd_document_set_path(self, path);
    return TRUE;
  }
  return FALSE;
}

VdTransaction vd_transaction_begin(VdDocument *self)
{
  VdTransaction transaction = {0};
  if (self->draft)
    vd_disk_make_folder_for(self->path, NULL);
  else if (!g_file_test(self->path, G_FILE_TEST_EXISTS))
    transaction.changed = follow_rename(self);
  transaction.lock = vd_lock_take(self->path, patience(self), &transaction.no_lock);

  if (file_holds(self->path, self->unsaved)) {
    /* Another window has taken up the rescue copy, and saved it. */
    vd_document_set_saved(self, self->unsaved);
  } else if (!file_holds(self->path, self->saved)) {
    g_autoptr(GBytes) bytes = vd_disk_read(self->path, &transaction.obstacle);
    transaction.reloaded = bytes != NULL && reload(self, bytes, &transaction.obstacle);
    /* A missing file is written anew, unless its disk is gone and has left an empty mount point. */
    transaction.missing = bytes == NULL &&
                          g_error_matches(transaction.obstacle, G_IO_ERROR, G_IO_ERROR_NOT_FOUND) &&
                          (self->draft || vd_disk_identify(self->path) == self->disk);
    if (transaction.missing)
      g_clear_error(&transaction.obstacle);
  }
  return transaction;
}

/* While saving fails, a copy on this computer protects against a power cut. */
static void keep_rescue(VdDocument *self, VdTransaction *transaction)
{
  if (self->trouble == NULL) {
    vd_document_drop_rescue(self);
  } else if (!self->draft && self->saved != NULL) {
    if (self->rescue == NULL)
      self->rescue = vd_rescue_new_path(self->target, vd_scenario_text_parts(self->saved));
    const gboolean before = self->rescued;
    self->rescued = vd_rescue_write(self->rescue, vd_scenario_text_parts(vd_document_text(self)));
    transaction->changed |= self->rescued != before;
  }
}

/* The lock goes first, since a handler may run another command. */
void vd_transaction_end(VdDocument *self, VdTransaction *transaction)
{
  const guint64 file = vd_disk_identify_file(self->path);
  if (file != 0) {
    self->file = file;
    self->disk = vd_disk_identify(self->path);
  }
  g_clear_pointer(&transaction->lock, vd_lock_free);
  g_clear_error(&transaction->no_lock);
  g_clear_error(&transaction->obstacle);
  keep_rescue(self, transaction);
  if (self->trouble != NULL && self->watch != NULL)
    vd_watch_look_later(self->watch);
  if (transaction->changed || transaction->reloaded)
    g_signal_emit_by_name(self, "changed");
  if (transaction->reloaded)
    g_signal_emit_by_name(self, "reloaded");
}

void vd_transaction_set_trouble(VdDocument *self, VdTransaction *transaction, GError *trouble)
{
  g_autoptr(GError) before = self->trouble;
  self->trouble = trouble;
  transaction->changed |= g_strcmp0(before != NULL ? before->message : NULL,
                                    trouble != NULL ? trouble->message : NULL) != 0;
  /* A file monitor does not survive its disk being unmounted. */
  if (before != NULL && trouble == NULL)
    watch_file(self);
}

gboolean vd_transaction_write(VdDocument *self, VdTransaction *transaction,
                              const VdScenarioText *text, GError **error)
{
  if (transaction->obstacle != NULL || transaction->lock == NULL) {
    g_propagate_error(error, g_error_copy(transaction->obstacle != NULL ? transaction->obstacle
                                                                        : transaction->no_lock));
    return FALSE;
  }
  if (!transaction->missing)
    return vd_lock_write(transaction->lock, vd_scenario_text_parts(text), error);
  if (!vd_spare_create(self->path, vd_scenario_text_parts(text), error))
    return FALSE;
  if (self->saved != NULL) {
    g_autofree char *name = g_filename_display_name(self->path);
    g_autofree char *notice = g_strdup_printf(
        _("The file was moved or deleted, so the game has been saved again as “%s”. "
          "A copy that was moved gets no more changes."),
        name);
    vd_document_add_notice(self, notice);
    transaction->changed = TRUE;
  }
  return TRUE;
}

gboolean vd_document_sync(VdDocument *self)
{
  VdTransaction transaction = vd_transaction_begin(self);
  const VdScenarioText *text = vd_document_text(self);
  const gboolean behind =
      self->unsaved != NULL || transaction.missing || transaction.obstacle != NULL;
  GError *trouble = NULL;
  if (text != NULL && behind && vd_transaction_write(self, &transaction, text, &trouble) &&
      self->unsaved != NULL)
    vd_document_set_saved(self, self->unsaved);
  if (text != NULL)
    vd_transaction_set_trouble(self, &transaction, trouble);
  vd_transaction_end(self, &transaction);
  return self->trouble == NULL;
}

void vd_document_take_up_rescue(VdDocument *self)
{
  g_autoptr(VdDraft) copy = vd_rescue_find(self->target, vd_scenario_text_parts(self->saved));
  g_autoptr(GBytes) bytes = copy != NULL ? vd_disk_read(copy->path, NULL) : NULL;
  g_autoptr(VdScenarioText) text = NULL;
  g_autoptr(VdHistory) history = bytes != NULL ? vd_scenario_read(bytes, &text, NULL) : NULL;
  if (history == NULL)
    return;
  if (!keep_replaced(self, history,
                     _("The game carries on from the copy that was kept when saving failed. What "
                       "the file held is kept as a backup."),
                     NULL)) {
    vd_document_add_notice(self, _("A later copy of this game is among the drafts."));
    return;
  }
  vd_document_set_history(self, g_steal_pointer(&history));
  self->unsaved = g_steal_pointer(&text);
  self->rescue = g_strdup(copy->path);
  vd_document_sync(self);
}
