#pragma once

#include "commands/vd-command.h"
#include "document/vd-drafts.h"
#include "game/history/vd-history.h"

#include <gio/gio.h>

/*
 * An open scenario. Every change locks the file, reads it again if its bytes differ from those last
 * seen, decides, and is saved before the call returns. A file that cannot be read, or that changed
 * while the game had unsaved changes, is never overwritten: Save As is the way out.
 *
 * It emits "changed" after the game, the path, the notice or the trouble with saving has changed,
 * and after that "reloaded" if the change was another program's. Only a patient document watches
 * its file.
 */
#define VD_TYPE_DOCUMENT (vd_document_get_type())
G_DECLARE_FINAL_TYPE(VdDocument, vd_document, VD, DOCUMENT, GObject)

typedef enum {
  VD_SAVING_STRICT,  /* A change that cannot be saved is refused: for the command line. */
  VD_SAVING_PATIENT, /* It goes on in memory and in a rescue copy, and retries every 2 s. */
} VdSaving;

/* These two take the history. The first never overwrites a file. */
VdDocument *vd_document_create(const char *path, VdHistory *history, VdSaving saving,
                               GError **error);
/* An unnamed game, kept in the user's data folder once there is anything in it. It is patient. */
VdDocument *vd_document_new_draft(VdHistory *history);

/*
 * A draft opens like any other file. Nothing changes on disk, unless a patient document finds a
 * rescue copy that carries on from the file: it takes that up, and saves it.
 */
VdDocument *vd_document_open(const char *path, VdSaving saving, GError **error);

/* Keeps the seed, and removes the draft if it was one. It replaces no file without a backup. */
gboolean vd_document_save_as(VdDocument *self, const char *path, GError **error);

/* All borrowed, and good only until the next change. */
const VdHistory *vd_document_get_history(VdDocument *self);
const VdGame *vd_document_get_game(VdDocument *self);
const char *vd_document_get_path(VdDocument *self);
/* Why the file is behind the game; NULL while all is saved. */
const GError *vd_document_get_trouble(VdDocument *self);
/* Whether, during trouble, a rescue copy has the whole game. It goes when the document does. */
gboolean vd_document_is_rescued(VdDocument *self);

/*
 * What has happened to the file or its backups, though the game is saved: a sentence or two on each
 * line. Borrowed; NULL if there is nothing to tell. It stays until it is dismissed.
 */
const char *vd_document_get_notice(VdDocument *self);
void vd_document_dismiss_notice(VdDocument *self);
/* Whether the last change removed a side or a piece before play, and a backup was kept. */
gboolean vd_document_kept_removal(VdDocument *self);

gboolean vd_document_is_draft(VdDocument *self);

/*
 * Reads another program's change, or tries again to save. A patient document does this by itself.
 * TRUE if the file and the game now agree.
 */
gboolean vd_document_sync(VdDocument *self);

/* Goes back to a backup, and keeps the game as it stands as another. */
gboolean vd_document_restore(VdDocument *self, const char *backup_path, GError **error);

/* Each returns a new reference to the record that it did, undid or did again. */
VdRecord *vd_document_run(VdDocument *self, const VdRequest *request, GError **error);
VdRecord *vd_document_undo(VdDocument *self, GError **error);
VdRecord *vd_document_redo(VdDocument *self, GError **error);
/* Of the ruling at that index among those in effect. It returns the withdrawal. */
VdRecord *vd_document_withdraw(VdDocument *self, guint index, GError **error);
/* Adds an entry that no command makes. Like an undo, it is refused if the game has just changed. */
gboolean vd_document_push(VdDocument *self, const VdRecord *entry, GError **error);

/* vd_document_run() in three steps, for a command so large that it should run in a thread. */
typedef struct VdChange VdChange;
VdChange *vd_document_begin_change(VdDocument *self);
void vd_change_free(VdChange *change);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(VdChange, vd_change_free)
/* These two may run in any thread. The game is the one to make the request for. */
const VdGame *vd_change_get_game(const VdChange *change);
gboolean vd_change_work_out(VdChange *change, const VdRequest *request, GError **error);
/* Saves a change that has been worked out. Refuses it if the game has changed since it began. */
VdRecord *vd_document_finish_change(VdDocument *self, VdChange *change, GError **error);
