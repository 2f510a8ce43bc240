#pragma once

#include <glib.h>

/* Games that have no name yet, in $XDG_DATA_HOME/vedette/drafts. Open one with
 * vd_document_open(). */
typedef struct {
  char *path;
  char *title; /* NULL if it has none, or cannot be read. */
  GDateTime *time;
  gboolean playing;
  int turn;
  int pieces;
} VdDraft;

void vd_draft_free(VdDraft *draft);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(VdDraft, vd_draft_free)

/* A new array of VdDraft, the latest first, of those whose file name begins so. */
GPtrArray *vd_drafts_list(const char *prefix);
/* Deletes it with its backups. Refuses a file that is not a draft. */
gboolean vd_drafts_discard(const char *path, GError **error);

gboolean vd_drafts_contain(const char *path);
/* A new string: a path that no draft has, with a file name that begins so. */
char *vd_drafts_new_path(const char *prefix);
