#pragma once

#include <glib.h>

/*
 * Every file is written whole or not at all. A spare file beside it is filled, synced and closed,
 * and only then renamed; after that the folder is synced. Symbolic links are kept, hard links are
 * not. Contents are lists of parts that end with NULL.
 *
 * An SMB server refuses to rename over a file that anyone has open. Linux then deletes the target,
 * whose name stays taken until it is closed. So the rename is tried for two seconds, and if the
 * target is gone the spare is kept, as "new-NAME".
 */
typedef struct VdSpare VdSpare;

/* Who may read the file. */
typedef enum {
  VD_READERS_USUAL, /* Those of the file that it replaces, or else what the umask allows. */
  VD_READERS_KEPT,  /* Those of the file that it replaces, or else its owner alone. */
  VD_READERS_OWNER,
} VdReaders;

/*
 * Refuses a target that is read-only. The spare has a random name, unless one is given: only the
 * holder of a lock may give one, and so clears away what a killed program left.
 */
VdSpare *vd_spare_new(const char *target, const char *name, GBytes *const *parts, VdReaders readers,
                      GError **error);
/* Puts it in the target's place. Call it once at most. */
gboolean vd_spare_replace(VdSpare *spare, GError **error);
/* Deletes a spare that was not used. */
void vd_spare_free(VdSpare *spare);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(VdSpare, vd_spare_free)

/* A new file for its owner alone. Fails with G_IO_ERROR_EXISTS rather than replace one. */
gboolean vd_spare_create(const char *target, GBytes *const *parts, GError **error);
