#pragma once

#include <glib.h>

/*
 * While this is held, no other Vedette changes the file.
 *
 * The lock is a flock() on an empty, hidden file beside it, which is deleted afterwards. It cannot
 * be on the file itself, since SMB loses a file that is replaced while it is open. It is opened for
 * writing, since NFS locks no other file exclusively. A disk that has no locks is refused.
 */
typedef struct VdLock VdLock;

/* The file need not exist. Fails with G_IO_ERROR_BUSY if the wait runs out. */
VdLock *vd_lock_take(const char *path, int patience_ms, GError **error);
void vd_lock_free(VdLock *lock);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(VdLock, vd_lock_free)

/* Writes the file whole or not at all, and keeps its mode. The parts end with NULL. */
gboolean vd_lock_write(const VdLock *lock, GBytes *const *parts, GError **error);
