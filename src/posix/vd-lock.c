/* For flock(). */
#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier) */

#include "posix/vd-lock.h"

#include "posix/vd-disk.h"
#include "posix/vd-spare.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { POLL_US = 2000 };

struct VdLock {
  char *target; /* Resolved. */
  char *spare_name;
  char *path; /* Of the lock's own file. */
  int fd;     /* Negative unless it is held. */
};

void vd_lock_free(VdLock *lock)
{
  if (lock->fd >= 0) {
    unlink(lock->path);
    close(lock->fd);
  }
  g_free(lock->target);
  g_free(lock->spare_name);
  g_free(lock->path);
  g_free(lock);
}

/* The folder is left out, since each computer may mount it elsewhere; and a disk may ignore case.
 */
static char *name_spare(const char *target)
{
  g_autofree char *name = g_filename_display_basename(target);
  g_autofree char *folded = g_utf8_casefold(name, -1);
  g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, folded, -1);
  return g_strdup_printf(".vedette-%.16s", digest);
}

/* The last holder deletes the lock's file, so the one that was opened may be gone. */
static gboolean is_current(int fd, const char *path)
{
  struct stat held;
  struct stat now;
  return fstat(fd, &held) == 0 && held.st_nlink == 1 && stat(path, &now) == 0 &&
         now.st_ino == held.st_ino;
}

/* FALSE on an error. While another program has the lock, `fd` stays negative. */
static gboolean try_lock(VdLock *lock, GError **error)
{
  const int fd = open(lock->path, O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0666);
  if (fd < 0) {
    const int code = errno;
    /* SMB answers so while the last holder's file is being deleted. */
    const gboolean passing =
        code == EBUSY || (code == ENOENT && vd_disk_identify_file(lock->target));
    return passing || vd_disk_fail(code, error);
  }
  const int code = flock(fd, LOCK_EX | LOCK_NB) == 0 ? 0 : errno;
  if (code == 0 && is_current(fd, lock->path)) {
    /* Whoever may write in a shared folder must be able to wait for it. */
    fchmod(fd, 0666);
    lock->fd = fd;
    return TRUE;
  }
  close(fd);
  if (code == 0 || code == EWOULDBLOCK || code == EACCES || code == EINTR)
    return TRUE;
  g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                      _("This disk cannot lock files, so one program’s changes could wipe out "
                        "another’s. Keep the game on another disk."));
  return FALSE;
}

VdLock *vd_lock_take(const char *path, int patience_ms, GError **error)
{
  g_autoptr(VdLock) lock = g_new(VdLock, 1);
  lock->fd = -1;
  lock->target = vd_disk_resolve(path);
  lock->spare_name = name_spare(lock->target);
  g_autofree char *folder = g_path_get_dirname(lock->target);
  lock->path = g_strconcat(folder, "/", lock->spare_name, ".lock", NULL);

  const gint64 deadline = g_get_monotonic_time() + patience_ms * G_TIME_SPAN_MILLISECOND;
  while (try_lock(lock, error)) {
    if (lock->fd >= 0)
      return g_steal_pointer(&lock);
    if (g_get_monotonic_time() >= deadline) {
      g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_BUSY,
                          _("Another program is holding the file."));
      break;
    }
    g_usleep(POLL_US);
  }
  return NULL;
}

gboolean vd_lock_write(const VdLock *lock, GBytes *const *parts, GError **error)
{
  g_autoptr(VdSpare) spare =
      vd_spare_new(lock->target, lock->spare_name, parts, VD_READERS_KEPT, error);
  return spare != NULL && vd_spare_replace(spare, error);
}
