#include "document/vd-document-private.h"

#include "base/vd-error.h"
#include "document/vd-backups.h"
#include "game/history/vd-restore.h"
#include "game/withdraw/vd-withdraw.h"

#include <glib/gi18n.h>

/* Commands, undo, redo and restoring: each makes the next history and its text, then saves. */

struct VdChange {
  guint revision;
  VdHistory *history;
  VdScenarioText *text; /* Before it is worked out, the document's; NULL if that has none. */
  VdRecord *record;
};

/* Until play begins the file keeps no history, so only a backup can bring these back. */
static gboolean removes_for_good(const VdHistory *next)
{
  const VdRecord *record = vd_history_next_undo(next);
  return !next->frozen && (vd_record_find(record, VD_EVENT_DROP_SIDE) != NULL ||
                           vd_record_find(record, VD_EVENT_DROP_PIECE) != NULL ||
                           vd_record_find(record, VD_EVENT_DROP_MAP) != NULL);
}

/* For actions only: undoing and redoing a turn would otherwise push older turns out. */
static void back_up(VdDocument *self, const VdHistory *next)
{
  const VdScenarioText *text = vd_document_text(self);
  const VdGame *game = self->history->game;
  VdBackupReason reason = VD_BACKUP_TURN;
  if (next->frozen && !self->history->frozen)
    reason = VD_BACKUP_PREPARED;
  else if (removes_for_good(next))
    reason = VD_BACKUP_REMOVED;
  if (text == NULL || (reason == VD_BACKUP_TURN && next->game->turn <= game->turn))
    return;
  /* The game itself is saved, so a backup that fails is no reason to hold up the table. */
  g_autoptr(GError) error = NULL;
  if (vd_backups_keep(self->path, vd_scenario_text_parts(text), reason, game, &error))
    self->kept_removal = reason == VD_BACKUP_REMOVED;
  else
    vd_document_add_notice(self, error->message);
}

/* Takes the history and its text, unless it fails. */
static gboolean commit(VdDocument *self, VdTransaction *transaction, VdHistory **next,
                       VdScenarioText **text, gboolean is_action, GError **error)
{
  GError *trouble = NULL;
  if (!vd_transaction_write(self, transaction, *text, &trouble) &&
      self->saving == VD_SAVING_STRICT) {
    g_propagate_error(error, trouble);
    vd_prefix_save_error(error, self->path);
    return FALSE;
  }
  self->kept_removal = FALSE;
  if (is_action)
    back_up(self, *next);
  vd_document_set_history(self, g_steal_pointer(next));
  if (trouble == NULL) {
    vd_document_set_saved(self, g_steal_pointer(text));
  } else {
    vd_scenario_text_free(self->unsaved);
    self->unsaved = g_steal_pointer(text);
  }
  vd_transaction_set_trouble(self, transaction, trouble);
  transaction->changed = TRUE;
  return TRUE;
}

static gboolean push(VdDocument *self, VdTransaction *transaction, const VdRecord *record,
                     GError **error)
{
  g_autoptr(VdHistory) next = vd_history_branch(self->history);
  if (!vd_history_push(next, record, error))
    return FALSE;
  g_autoptr(VdScenarioText) text = vd_scenario_write(next, vd_document_text(self), error);
  return text != NULL &&
         commit(self, transaction, &next, &text, record->type == VD_RECORD_ACTION, error);
}

VdRecord *vd_document_run(VdDocument *self, const VdRequest *request, GError **error)
{
  VdTransaction transaction = vd_transaction_begin(self);
  VdRecord *record = vd_command_run(self->history->game, request, NULL, error);
  if (record != NULL && record->events->len > 0 && !push(self, &transaction, record, error))
    g_clear_pointer(&record, vd_record_unref);
  vd_transaction_end(self, &transaction);
  return record;
}

static gboolean refuse_stale(GError **error)
{
  return vd_refuse(error, _("Another program has just changed the game. Look at it first."));
}

VdChange *vd_document_begin_change(VdDocument *self)
{
  const VdScenarioText *text = vd_document_text(self);
  VdChange *change = g_new(VdChange, 1);
  *change = (VdChange){self->revision, vd_history_branch(self->history),
                       text != NULL ? vd_scenario_text_copy(text) : NULL};
  return change;
}

void vd_change_free(VdChange *change)
{
  g_clear_pointer(&change->history, vd_history_free);
  vd_scenario_text_free(change->text);
  vd_value_unref(change->record);
  g_free(change);
}

const VdGame *vd_change_get_game(const VdChange *change)
{
  return change->history->game;
}

gboolean vd_change_work_out(VdChange *change, const VdRequest *request, GError **error)
{
  change->record = vd_command_run(change->history->game, request, NULL, error);
  if (change->record == NULL || change->record->events->len == 0)
    return change->record != NULL;
  if (!vd_history_push(change->history, change->record, error))
    return FALSE;
  g_autoptr(VdScenarioText) earlier = change->text;
  change->text = vd_scenario_write(change->history, earlier, error);
  return change->text != NULL;
}

VdRecord *vd_document_finish_change(VdDocument *self, VdChange *change, GError **error)
{
  VdTransaction transaction = vd_transaction_begin(self);
  const gboolean done =
      change->revision != self->revision
          ? refuse_stale(error)
          : change->record->events->len == 0 ||
                commit(self, &transaction, &change->history, &change->text, TRUE, error);
  vd_transaction_end(self, &transaction);
  return done ? vd_value_ref(change->record) : NULL;
}

/* Returns a new reference to what the entry undoes or does again, or else to the entry. */
static VdRecord *step(VdDocument *self, const VdRecord *entry, GError **error)
{
  VdTransaction transaction = vd_transaction_begin(self);
  const VdRecord *subject = entry->type == VD_RECORD_UNDO   ? vd_history_next_undo(self->history)
                            : entry->type == VD_RECORD_REDO ? vd_history_next_redo(self->history)
                                                            : entry;
  g_autoptr(VdRecord) kept = subject != NULL ? vd_value_ref(subject) : NULL;
  /* The window showed what this would apply to, and that is no longer so. */
  const gboolean done = transaction.reloaded && self->saving == VD_SAVING_PATIENT
                            ? refuse_stale(error)
                            : push(self, &transaction, entry, error);
  vd_transaction_end(self, &transaction);
  return done ? g_steal_pointer(&kept) : NULL;
}

VdRecord *vd_document_undo(VdDocument *self, GError **error)
{
  g_autoptr(VdRecord) entry = vd_record_new(VD_RECORD_UNDO);
  return step(self, entry, error);
}

VdRecord *vd_document_redo(VdDocument *self, GError **error)
{
  g_autoptr(VdRecord) entry = vd_record_new(VD_RECORD_REDO);
  return step(self, entry, error);
}

gboolean vd_document_push(VdDocument *self, const VdRecord *entry, GError **error)
{
  g_autoptr(VdRecord) pushed = step(self, entry, error);
  return pushed != NULL;
}

VdRecord *vd_document_withdraw(VdDocument *self, guint index, GError **error)
{
  VdTransaction transaction = vd_transaction_begin(self);
  VdRecord *record = NULL;
  if (transaction.reloaded)
    refuse_stale(error);
  else
    record = vd_withdraw(self->history, index, error);
  if (record != NULL && !push(self, &transaction, record, error))
    g_clear_pointer(&record, vd_record_unref);
  vd_transaction_end(self, &transaction);
  return record;
}

/* In a sealed game no roll may vanish, so what the backup lacks stays in the file as undone. */
static gboolean keep_records(const VdDocument *self, VdHistory **backup, VdScenarioText **text,
                             GError **error)
{
  if (!vd_restore_keeps_records(self->history, *backup))
    return TRUE;
  g_autoptr(VdHistory) bare = g_steal_pointer(backup);
  g_clear_pointer(text, vd_scenario_text_free);
  *backup = vd_restore_by_undoing(self->history, bare, error);
  *text = *backup != NULL ? vd_scenario_write(*backup, vd_document_text(self), error) : NULL;
  return *text != NULL;
}

gboolean vd_document_restore(VdDocument *self, const char *backup_path, GError **error)
{
  g_autoptr(GBytes) bytes = vd_disk_read(backup_path, error);
  g_autoptr(VdScenarioText) text = NULL;
  g_autoptr(VdHistory) history = bytes != NULL ? vd_scenario_read(bytes, &text, error) : NULL;
  if (history == NULL)
    return FALSE;

  VdTransaction transaction = vd_transaction_begin(self);
  const VdScenarioText *now = vd_document_text(self);
  const gboolean done =
      keep_records(self, &history, &text, error) &&
      (now == NULL || vd_backups_keep(self->path, vd_scenario_text_parts(now), VD_BACKUP_RESTORED,
                                      self->history->game, error)) &&
      commit(self, &transaction, &history, &text, FALSE, error);
  vd_transaction_end(self, &transaction);
  return done;
}
