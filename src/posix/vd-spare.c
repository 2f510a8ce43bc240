/* For fchown() and faccessat(). */
#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier) */

#include "posix/vd-spare.h"

#include "posix/vd-disk.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

enum { RENAME_TRIES = 50, RENAME_PAUSE_US = 40000 };

struct VdSpare {
  char *target; /* Resolved. */
  char *path;   /* NULL once it is no longer ours to delete. */
};

static gboolean write_all(int fd, GBytes *bytes)
{
  gsize size = 0;
  const char *data = g_bytes_get_data(bytes, &size);
  for (gsize done = 0; done < size;) {
    const gssize count = write(fd, data + done, size - done);
    if (count < 0 && errno != EINTR)
      return FALSE;
    done += MAX(count, 0);
  }
  return TRUE;
}

/* Closes the file. Returns 0 or an errno. */
static int fill(int fd, GBytes *const *parts)
{
  vd_disk_survive_size_limit();
  gboolean written = TRUE;
  for (; written && *parts != NULL; parts++)
    written = write_all(fd, *parts);
  const int code = written && (fsync(fd) == 0 || errno == EINVAL) ? 0 : errno;
  return close(fd) != 0 && code == 0 ? errno : code;
}

/* A group that cannot be kept gets no access, since it would be other people. */
static void copy_access(int fd, const struct stat *status)
{
  const gboolean same_group =
      fchown(fd, status->st_uid, status->st_gid) == 0 || fchown(fd, (uid_t)-1, status->st_gid) == 0;
  fchmod(fd, status->st_mode & (same_group ? 0777 : 0707));
}

void vd_spare_free(VdSpare *spare)
{
  if (spare->path != NULL)
    unlink(spare->path);
  g_free(spare->path);
  g_free(spare->target);
  g_free(spare);
}

static int open_spare(VdSpare *spare, const char *name, int mode)
{
  g_autofree char *folder = g_path_get_dirname(spare->target);
  g_autofree char *path = g_build_filename(folder, name != NULL ? name : ".vedette-XXXXXX", NULL);
  if (name != NULL)
    unlink(path);
  const int fd = name != NULL ? open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode)
                              : g_mkstemp_full(path, O_WRONLY | O_CLOEXEC, mode);
  if (fd >= 0)
    spare->path = g_steal_pointer(&path);
  return fd;
}

/* Returns 0 or an errno. */
static int write_spare(VdSpare *spare, const char *name, GBytes *const *parts, VdReaders readers)
{
  struct stat old;
  const gboolean replaces = stat(spare->target, &old) == 0;
  /* Renaming would get round the protection of the file itself. */
  if (replaces && (old.st_mode & 0222) == 0)
    return EACCES;
  if (replaces && faccessat(AT_FDCWD, spare->target, W_OK, AT_EACCESS) != 0)
    return errno;
  const int fd = open_spare(spare, name, readers == VD_READERS_USUAL && !replaces ? 0666 : 0600);
  if (fd < 0)
    return errno;
  if (replaces && readers != VD_READERS_OWNER)
    copy_access(fd, &old);
  return fill(fd, parts);
}

VdSpare *vd_spare_new(const char *target, const char *name, GBytes *const *parts, VdReaders readers,
                      GError **error)
{
  g_autoptr(VdSpare) spare = g_new0(VdSpare, 1);
  spare->target = vd_disk_resolve(target);
  const int code = write_spare(spare, name, parts, readers);
  if (code == 0 && spare->path != NULL)
    return g_steal_pointer(&spare);
  vd_disk_fail(code, error);
  return NULL;
}

/* A new name is durable only once its folder is. Not every file system can do this. */
static void sync_folder_of(const char *path)
{
  g_autofree char *folder = g_path_get_dirname(path);
  const int fd = open(folder, O_RDONLY | O_CLOEXEC);
  if (fd >= 0) {
    fsync(fd);
    close(fd);
  }
}

/* A memory stick may have no hard links; there the name is claimed first. Returns 0 or an errno. */
static int rename_unless_taken(const char *from, const char *to)
{
  if (link(from, to) == 0) {
    unlink(from);
    return 0;
  }
  const int fd = open(to, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
  if (fd < 0)
    return errno;
  close(fd);
  if (rename(from, to) == 0)
    return 0;
  const int code = errno;
  unlink(to);
  return code;
}

gboolean vd_spare_create(const char *target, GBytes *const *parts, GError **error)
{
  if (g_file_test(target, G_FILE_TEST_EXISTS))
    return vd_disk_fail(EEXIST, error);
  g_autoptr(VdSpare) spare = vd_spare_new(target, NULL, parts, VD_READERS_OWNER, error);
  if (spare == NULL)
    return FALSE;
  const int code = rename_unless_taken(spare->path, spare->target);
  if (code != 0)
    return vd_disk_fail(code, error);
  g_clear_pointer(&spare->path, g_free);
  sync_folder_of(spare->target);
  return TRUE;
}

/* stat() may still find a file that a server has marked for deletion, but open() does not. */
static gboolean can_open(const char *path)
{
  const int fd = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
  return fd >= 0 && close(fd) == 0;
}

/* The old file is gone, so the spare is the only copy. */
static gboolean keep_spare(VdSpare *spare, int code, GError **error)
{
  g_autofree char *hidden = g_steal_pointer(&spare->path);
  if (!can_open(hidden))
    return vd_disk_fail(code, error);
  g_autofree char *folder = g_path_get_dirname(spare->target);
  g_autofree char *name = g_path_get_basename(spare->target);
  g_autofree char *visible = g_strconcat(folder, "/new-", name, NULL);
  g_autofree char *shown =
      g_filename_display_name(rename_unless_taken(hidden, visible) == 0 ? visible : hidden);
  g_set_error(error, G_IO_ERROR, G_IO_ERROR_FAILED,
              _("The disk removed the old file, and refused the new one its name. The new one is "
                "kept as “%s”."),
              shown);
  return FALSE;
}

gboolean vd_spare_replace(VdSpare *spare, GError **error)
{
  for (int tries = 1; rename(spare->path, spare->target) != 0; tries++) {
    const int code = errno;
    const gboolean may_pass = code == EACCES || code == EBUSY || code == EEXIST || code == ENOENT;
    if (!may_pass || tries == RENAME_TRIES)
      return can_open(spare->target) ? vd_disk_fail(code, error) : keep_spare(spare, code, error);
    g_usleep(RENAME_PAUSE_US);
  }
  g_clear_pointer(&spare->path, g_free);
  sync_folder_of(spare->target);
  return TRUE;
}
