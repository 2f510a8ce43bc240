/* For realpath(). */
#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier) */

#include "posix/vd-disk.h"

#include "base/vd-error.h"
#include "base/vd-limits.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_LINKS = 40, CHUNK = 64 * 1024 };

static const char *describe(int code)
{
  switch (code) {
  case ENOSPC:
  case EDQUOT:
  case EFBIG:
    return _("The disk is full.");
  case EROFS:
    return _("The disk is read-only.");
  case EACCES:
  case EPERM:
    return _("The file or its folder is protected.");
  case ENOENT:
  case ENOTDIR:
    return _("The file or its folder is not there.");
  case EEXIST:
    return _("There is already a file of that name.");
  case EIO:
  case ENODEV:
  case ENXIO:
    return _("The disk does not answer. It may have been unplugged.");
  default:
    return g_strerror(code);
  }
}

gboolean vd_disk_fail(int code, GError **error)
{
  g_set_error_literal(error, G_IO_ERROR, (int)g_io_error_from_errno(code), describe(code));
  return FALSE;
}

char *vd_disk_resolve(const char *path)
{
  char *current = g_strdup(path);
  for (int i = 0; i < MAX_LINKS; i++) {
    g_autofree char *folder = g_path_get_dirname(current);
    g_autofree char *name = g_path_get_basename(current);
    g_autofree char *real = realpath(folder, NULL);
    g_autofree char *target = g_file_read_link(current, NULL);
    if (real == NULL)
      real = g_canonicalize_filename(folder, NULL);
    g_free(current);
    if (target == NULL)
      return g_build_filename(real, name, NULL);
    current = g_path_is_absolute(target) ? g_strdup(target) : g_build_filename(real, target, NULL);
  }
  return current;
}

guint64 vd_disk_identify(const char *path)
{
  g_autofree char *target = vd_disk_resolve(path);
  g_autofree char *folder = g_path_get_dirname(target);
  struct stat status;
  return stat(folder, &status) == 0 ? status.st_dev : 0;
}

guint64 vd_disk_identify_file(const char *path)
{
  struct stat status;
  return stat(path, &status) == 0 ? status.st_ino : 0;
}

/* Short only at the end of the file; negative on an error. */
static gssize read_at(int fd, char *buffer, gsize size, gsize offset)
{
  gsize done = 0;
  while (done < size) {
    const gssize count = pread(fd, buffer + done, size - done, (off_t)(offset + done));
    if (count == 0)
      break;
    if (count < 0 && errno != EINTR)
      return -1;
    done += MAX(count, 0);
  }
  return (gssize)done;
}

/* Without O_NONBLOCK, opening a pipe would wait for ever. */
static int open_to_read(const char *path)
{
  return open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
}

static GBytes *read_whole(int fd, const struct stat *status, GError **error)
{
  if (!S_ISREG(status->st_mode)) {
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NOT_REGULAR_FILE,
                        S_ISDIR(status->st_mode) ? _("This is a folder, not a file.")
                                                 : _("This is not an ordinary file."));
    return NULL;
  }
  if (status->st_size > VD_MAX_FILE_BYTES) {
    vd_fail(error, VD_ERROR_LIMIT, _("A scenario can be no larger than %d MB."),
            VD_MAX_FILE_BYTES / (1024 * 1024));
    return NULL;
  }
  g_autofree char *data = g_try_malloc(status->st_size + 1);
  const gssize count = data != NULL ? read_at(fd, data, status->st_size, 0) : -1;
  if (count < 0) {
    vd_disk_fail(errno, error);
    return NULL;
  }
  return g_bytes_new_take(g_steal_pointer(&data), count);
}

GBytes *vd_disk_read(const char *path, GError **error)
{
  struct stat status;
  GBytes *bytes = NULL;
  const int fd = open_to_read(path);
  if (fd >= 0 && fstat(fd, &status) == 0)
    bytes = read_whole(fd, &status, error);
  else
    vd_disk_fail(errno, error);
  if (fd >= 0)
    close(fd);
  return bytes;
}

static gboolean holds(int fd, GBytes *const *parts)
{
  g_autofree char *chunk = g_malloc(CHUNK);
  gsize offset = 0;
  for (; *parts != NULL; parts++) {
    gsize size = 0;
    const char *data = g_bytes_get_data(*parts, &size);
    for (gsize done = 0; done < size; done += CHUNK) {
      const gsize count = MIN(CHUNK, size - done);
      if (read_at(fd, chunk, count, offset + done) != (gssize)count ||
          memcmp(chunk, data + done, count) != 0)
        return FALSE;
    }
    offset += size;
  }
  return read_at(fd, chunk, 1, offset) == 0;
}

gboolean vd_disk_holds(const char *path, GBytes *const *parts)
{
  const int fd = open_to_read(path);
  if (fd < 0)
    return FALSE;
  const gboolean same = holds(fd, parts);
  close(fd);
  return same;
}

gboolean vd_disk_make_folder_for(const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname(path);
  return g_mkdir_with_parents(folder, 0700) == 0 || vd_disk_fail(errno, error);
}

void vd_disk_survive_size_limit(void)
{
  (void)signal(SIGXFSZ, SIG_IGN);
}
