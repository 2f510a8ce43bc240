/* For syscall() and renameat(). */
#define _DEFAULT_SOURCE

#include "support/saved.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/syscall.h>
#include <unistd.h>

/* This program has its own flock() and rename(), which behave as Linux's network clients do. */
static enum { LOCAL, SMB, NFS, NFS_WITHOUT_LOCKS } disk;
static int renames_over_open_files;

static gboolean is_open(const char *path)
{
  g_autofree char *deleted = g_strconcat(path, " (deleted)", NULL);
  g_autoptr(GDir) dir = g_dir_open("/proc/self/fd", 0, NULL);
  for (const char *name; (name = g_dir_read_name(dir)) != NULL;) {
    g_autofree char *link = g_build_filename("/proc/self/fd", name, NULL);
    g_autofree char *target = g_file_read_link(link, NULL);
    if (g_strcmp0(target, path) == 0 || g_strcmp0(target, deleted) == 0)
      return TRUE;
  }
  return FALSE;
}

/* The server refuses. The client deletes the target, but its name is taken until it is closed. */
int rename(const char *from, const char *to) /* NOLINT(readability-inconsistent-*) */
{
  if (disk != SMB || !is_open(to))
    return renameat(AT_FDCWD, from, AT_FDCWD, to);
  g_atomic_int_inc(&renames_over_open_files);
  unlink(to);
  errno = EACCES;
  return -1;
}

int flock(int fd, int operation) /* NOLINT(readability-inconsistent-*) */
{
  const gboolean read_only = (fcntl(fd, F_GETFL) & O_ACCMODE) == O_RDONLY;
  if (disk == NFS_WITHOUT_LOCKS || (disk == NFS && (operation & LOCK_EX) && read_only)) {
    errno = disk == NFS ? EBADF : ENOLCK;
    return -1;
  }
  return (int)syscall(SYS_flock, fd, operation);
}

static int ticks_in(const char *path)
{
  g_autoptr(VdHistory) history = saved_load(path);
  return saved_ticks(history);
}

static void test_smb_saves(void)
{
  g_autofree char *path = saved_path("game.vedette");
  g_autofree char *other = saved_path("other.vedette");
  disk = SMB;
  renames_over_open_files = 0;
  g_autoptr(VdDocument) script = saved_document(path, VD_SAVING_STRICT);
  saved_play(script, "tick Red:Guard");
  saved_play(script, "tick Red:Guard");
  g_autoptr(VdDocument) window = saved_document(other, VD_SAVING_PATIENT);
  g_assert_true(vd_document_save_as(script, other, NULL));
  g_assert_cmpint(ticks_in(path), ==, 2);
  g_assert_cmpint(ticks_in(other), ==, 2);
  g_assert_cmpint(renames_over_open_files, ==, 0);
}

static gpointer close_once_refused(gpointer reader)
{
  while (g_atomic_int_get(&renames_over_open_files) == 0)
    g_usleep(1000);
  g_assert_cmpint(fclose(reader), ==, 0);
  return NULL;
}

static void test_smb_passing_reader(void)
{
  g_autofree char *path = saved_path("game.vedette");
  disk = SMB;
  renames_over_open_files = 0;
  g_autoptr(VdDocument) script = saved_document(path, VD_SAVING_STRICT);
  GThread *reader = g_thread_new("reader", close_once_refused, g_fopen(path, "r"));
  saved_play(script, "tick Red:Guard");
  g_thread_join(reader);
  g_assert_cmpint(ticks_in(path), ==, 1);
}

static void test_smb_lasting_reader(void)
{
  g_autofree char *path = saved_path("game.vedette");
  g_autofree char *kept = saved_path("new-game.vedette");
  disk = SMB;
  g_autoptr(VdDocument) script = saved_document(path, VD_SAVING_STRICT);
  FILE *reader = g_fopen(path, "r");
  g_autoptr(GError) error = NULL;
  g_assert_false(saved_try(script, "tick Red:Guard", &error));
  g_assert_cmpint(fclose(reader), ==, 0);
  assert_contains(error->message, kept);
  g_assert_cmpint(ticks_in(kept), ==, 1);
}

static gpointer tick_often(gpointer document)
{
  for (int i = 0; i < 25; i++)
    saved_play(document, "tick Red:Guard");
  g_object_unref(document);
  return NULL;
}

static void test_nfs_racing_writers(void)
{
  g_autofree char *path = saved_path("game.vedette");
  disk = NFS;
  g_object_unref(saved_document(path, VD_SAVING_STRICT));
  VdDocument *documents[4];
  GThread *writers[4];
  for (int i = 0; i < 4; i++)
    documents[i] = vd_document_open(path, VD_SAVING_STRICT, NULL);
  for (int i = 0; i < 4; i++)
    writers[i] = g_thread_new("writer", tick_often, documents[i]);
  for (int i = 0; i < 4; i++)
    g_thread_join(writers[i]);
  g_assert_cmpint(ticks_in(path), ==, 100);
}

static void test_no_locks(void)
{
  g_autofree char *path = saved_path("game.vedette");
  disk = NFS_WITHOUT_LOCKS;
  g_autoptr(VdDocument) script = saved_document(path, VD_SAVING_STRICT);
  g_autoptr(GError) error = NULL;
  g_assert_false(saved_try(script, "tick Red:Guard", &error));
  assert_contains(error->message, "cannot lock");

  g_autoptr(VdDocument) window = vd_document_open(path, VD_SAVING_PATIENT, NULL);
  saved_play(window, "tick Red:Guard");
  assert_contains(vd_document_get_trouble(window)->message, "cannot lock");
  g_assert_cmpint(ticks_in(path), ==, 0);
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func("/network/smb/saves", test_smb_saves);
  g_test_add_func("/network/smb/passing-reader", test_smb_passing_reader);
  g_test_add_func("/network/smb/lasting-reader", test_smb_lasting_reader);
  g_test_add_func("/network/nfs/racing-writers", test_nfs_racing_writers);
  g_test_add_func("/network/nfs/no-locks", test_no_locks);
  return g_test_run();
}
