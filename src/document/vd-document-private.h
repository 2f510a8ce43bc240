#pragma once

#include "document/vd-document.h"
#include "document/vd-watch.h"
#include "posix/vd-disk.h"
#include "posix/vd-lock.h"
#include "store/vd-scenario.h"

/* What the files of the document share. */

/* How long to wait for another program's save. Players are waiting for the window. */
enum { VD_STRICT_PATIENCE_MS = 60000, VD_WINDOW_PATIENCE_MS = 2000 };

struct _VdDocument {
  GObject parent_instance;
  VdHistory *history;
  guint revision; /* Counts the histories that it has had. */
  char *path;
  guint64 disk; /* On which the file was last seen. */
  guint64 file; /* By which it is known if it is renamed. */
  gboolean draft;
  VdSaving saving;
  VdScenarioText *saved;   /* What the file last held; NULL if it was never written. */
  VdScenarioText *unsaved; /* The game, while the file is behind it. */
  GError *trouble;
  GString *notice;
  gboolean kept_removal;
  char *target; /* The path with its links followed, which a missing disk would not allow. */
  char *rescue; /* The path of the rescue copy, during trouble. */
  gboolean rescued;
  VdWatch *watch;
};

const VdScenarioText *vd_document_text(const VdDocument *self);
/* These two take what they are given. */
void vd_document_set_saved(VdDocument *self, VdScenarioText *text);
void vd_document_set_history(VdDocument *self, VdHistory *history);
void vd_document_add_notice(VdDocument *self, const char *line);
void vd_document_drop_rescue(VdDocument *self);
void vd_prefix_save_error(GError **error, const char *path);

/* One reading and at most one writing of the file, under its lock. */
typedef struct {
  VdLock *lock;     /* NULL if it could not be had. */
  GError *no_lock;  /* Why not. The file can still be read. */
  GError *obstacle; /* Why the file must not be written. */
  gboolean missing;
  gboolean reloaded;
  gboolean changed;
} VdTransaction;

/* Locks the file, and takes in what others have saved. */
VdTransaction vd_transaction_begin(VdDocument *self);
/* Lets go of the file, and then emits the signals. */
void vd_transaction_end(VdDocument *self, VdTransaction *transaction);
gboolean vd_transaction_write(VdDocument *self, VdTransaction *transaction,
                              const VdScenarioText *text, GError **error);
/* Takes the trouble, which may be NULL. */
void vd_transaction_set_trouble(VdDocument *self, VdTransaction *transaction, GError *trouble);

void vd_document_take_up_rescue(VdDocument *self);
void vd_document_set_path(VdDocument *self, const char *path);
