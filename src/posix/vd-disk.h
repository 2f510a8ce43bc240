#pragma once

#include <gio/gio.h>

/*
 * Whole files. GIO has no locks, replaces symbolic links and can widen a mode, so this folder calls
 * POSIX, and no other does. Contents are lists of parts that end with NULL. Errors are in
 * G_IO_ERROR, but for a file that is too large.
 */

/* A new string: the absolute path with its symbolic links followed, even to a missing file. */
char *vd_disk_resolve(const char *path);

/* Tells apart the disks that the file's folder may be on; 0 if there is no such folder. */
guint64 vd_disk_identify(const char *path);
/* Tells apart the files of one disk, whatever they are renamed to; 0 if there is no such file. */
guint64 vd_disk_identify_file(const char *path);

/* Refuses anything but a regular file of a scenario's size. */
GBytes *vd_disk_read(const char *path, GError **error);
/* Whether the file has exactly these contents. Times and sizes can miss a quick change. */
gboolean vd_disk_holds(const char *path, GBytes *const *parts);

/* Makes the file's folder, and those above it, for their owner alone. */
gboolean vd_disk_make_folder_for(const char *path, GError **error);

/* From now on, a write past `ulimit -f` fails as on a full disk, and does not end the program. */
void vd_disk_survive_size_limit(void);

/* Sets the error from an errno, in a user's words, and returns FALSE. */
gboolean vd_disk_fail(int code, GError **error);
