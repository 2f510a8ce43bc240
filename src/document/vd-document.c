#include "document/vd-document-private.h"

#include "base/vd-text.h"
#include "document/vd-backups.h"
#include "posix/vd-spare.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE(VdDocument, vd_document, G_TYPE_OBJECT)

const VdScenarioText *vd_document_text(const VdDocument *self)
{
  return self->unsaved != NULL ? self->unsaved : self->saved;
}

void vd_document_set_saved(VdDocument *self, VdScenarioText *text)
{
  if (text != self->unsaved)
    vd_scenario_text_free(self->unsaved);
  self->unsaved = NULL;
  vd_scenario_text_free(self->saved);
  self->saved = text;
}

void vd_document_set_history(VdDocument *self, VdHistory *history)
{
  g_clear_pointer(&self->history, vd_history_free);
  self->history = history;
  self->revision++;
}

void vd_document_add_notice(VdDocument *self, const char *line)
{
  if (strstr(self->notice->str, line) == NULL)
    vd_text_append(self->notice, "\n", line);
}

void vd_prefix_save_error(GError **error, const char *path)
{
  g_autofree char *name = g_filename_display_name(path);
  g_prefix_error(error, _("Cannot save “%s”. "), name);
}

static void look_again(GObject *document)
{
  vd_document_sync(VD_DOCUMENT(document));
}

void vd_document_watch(VdDocument *self)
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
  vd_document_watch(self);
}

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
  VdVisit visit = vd_visit_begin(self);
  g_clear_pointer(&visit.lock, vd_lock_free);

  g_autoptr(VdScenarioText) text = vd_scenario_write(self->history, vd_document_text(self), error);
  const gboolean done = text != NULL && write_over(self, path, vd_scenario_text_parts(text), error);
  if (done) {
    /* A draft that holds another program's changes stays. */
    if (self->draft && visit.obstacle == NULL && !vd_drafts_contain(path)) {
      vd_backups_move(self->path, path);
      vd_drafts_discard(self->path, NULL);
    } else if (self->trouble != NULL) {
      /* The game has had to move, and is not a second one. */
      g_autoptr(GError) fault = NULL;
      if (!vd_backups_copy(self->target, path, &fault))
        vd_document_add_notice(self, fault->message);
    }
    vd_document_set_saved(self, g_steal_pointer(&text));
    g_clear_error(&self->trouble);
    vd_document_set_path(self, path);
    visit.changed = TRUE;
  } else {
    vd_prefix_save_error(error, path);
  }
  vd_visit_end(self, &visit);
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

const VdHistory *vd_document_get_history(VdDocument *self)
{
  return self->history;
}

const VdGame *vd_document_get_game(VdDocument *self)
{
  return self->history->game;
}

const char *vd_document_get_path(VdDocument *self)
{
  return self->path;
}

const GError *vd_document_get_trouble(VdDocument *self)
{
  return self->trouble;
}

gboolean vd_document_is_rescued(VdDocument *self)
{
  return self->rescued;
}

const char *vd_document_get_notice(VdDocument *self)
{
  return self->notice->len > 0 ? self->notice->str : NULL;
}

void vd_document_dismiss_notice(VdDocument *self)
{
  g_string_truncate(self->notice, 0);
}

gboolean vd_document_kept_removal(VdDocument *self)
{
  return self->kept_removal;
}

gboolean vd_document_is_draft(VdDocument *self)
{
  return self->draft;
}

static void vd_document_finalize(GObject *object)
{
  VdDocument *self = VD_DOCUMENT(object);
  g_clear_pointer(&self->watch, vd_watch_free);
  vd_document_set_history(self, NULL);
  vd_document_set_saved(self, NULL);
  g_clear_error(&self->trouble);
  vd_document_drop_rescue(self);
  g_string_free(self->notice, TRUE);
  g_free(self->target);
  g_free(self->path);
  G_OBJECT_CLASS(vd_document_parent_class)->finalize(object);
}

static void vd_document_class_init(VdDocumentClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = vd_document_finalize;
  g_signal_new("changed", VD_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new("reloaded", VD_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               0);
}

static void vd_document_init(VdDocument *self)
{
  self->notice = g_string_new(NULL);
}
