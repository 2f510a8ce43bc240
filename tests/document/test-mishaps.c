/* For setrlimit() and seteuid(). */
#define _DEFAULT_SOURCE

#include "document/vd-backups.h"
#include "posix/vd-disk.h"
#include "posix/vd-lock.h"
#include "support/saved.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

enum { NOBODY = 65534, KILLS = 200 };

static int ticks_in(const char *path)
{
  g_autoptr(VdHistory) history = saved_load(path);
  return saved_ticks(history);
}

static int ticks_of(VdDocument *document)
{
  return saved_ticks(vd_document_get_history(document));
}

static void assert_trouble(VdDocument *document, const char *words)
{
  g_assert_nonnull(vd_document_get_trouble(document));
  assert_contains(vd_document_get_trouble(document)->message, words);
}

static int count_files(const char *folder)
{
  g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
  int count = 0;
  while (g_dir_read_name(dir) != NULL)
    count++;
  return count;
}

/* A write past this fails half-way, as on a full disk, and for root too. */
static void limit_files(rlim_t size)
{
  struct rlimit limit;
  getrlimit(RLIMIT_FSIZE, &limit);
  limit.rlim_cur = MIN(size, limit.rlim_max);
  signal(SIGXFSZ, SIG_DFL);
  setrlimit(RLIMIT_FSIZE, &limit);
}

static void fill_disk(gpointer unused)
{
  limit_files(2000);
}

static void test_full_disk(void)
{
  g_autofree char *path = saved_path("game.vedette");
  g_autoptr(VdDocument) window = saved_document(path, VD_SAVING_PATIENT);
  saved_play(window, "tick Red:Guard");

  g_autofree char *output = NULL;
  g_assert_cmpint(saved_cli(path, "tick Red:Guard", fill_disk, &output), ==, 1);
  assert_contains(output, "The disk is full");

  fill_disk(NULL);
  saved_play(window, "tick Red:Guard");
  saved_play(window, "tick Red:Guard");
  const gboolean mended = vd_document_sync(window);
  limit_files(RLIM_INFINITY);
  g_assert_false(mended);
  g_assert_false(vd_document_is_rescued(window));
  assert_trouble(window, "The disk is full");
  g_assert_cmpint(ticks_of(window), ==, 3);
  g_assert_cmpint(ticks_in(path), ==, 1);
  g_assert_cmpint(count_files(g_get_home_dir()), ==, 1);

  while (vd_document_get_trouble(window) != NULL)
    g_main_context_iteration(NULL, TRUE);
  g_assert_cmpint(ticks_in(path), ==, 3);
}

/* Root may write anywhere, so it plays as nobody. The folder is outside the test's private one. */
static void test_read_only_folder(void)
{
  g_autofree char *folder = g_strdup("/tmp/vedette-XXXXXX");
  const gboolean root = geteuid() == 0;
  if (root && seteuid(NOBODY) != 0) {
    g_test_skip("Root cannot become another user here");
    return;
  }
  g_assert_nonnull(g_mkdtemp(folder));
  g_autofree char *path = g_build_filename(folder, "game.vedette", NULL);
  g_autoptr(VdDocument) window = saved_document(path, VD_SAVING_PATIENT);
  g_autoptr(VdDocument) script = vd_document_open(path, VD_SAVING_STRICT, NULL);
  g_assert_cmpint(g_chmod(folder, 0500), ==, 0);
  saved_play(window, "tick Red:Guard");
  g_assert_false(saved_try(script, "tick Red:Guard", NULL));
  g_assert_cmpint(g_chmod(folder, 0700), ==, 0);
  g_assert_cmpint(root ? seteuid(0) : 0, ==, 0);

  assert_trouble(window, "protected");
  g_assert_cmpint(ticks_of(script), ==, 0);
  g_assert_cmpint(ticks_in(path), ==, 0);
  saved_play(window, "tick Red:Guard");
  g_assert_null(vd_document_get_trouble(window));
  g_assert_cmpint(ticks_in(path), ==, 2);
  g_assert_cmpint(g_unlink(path), ==, 0);
  g_assert_cmpint(g_rmdir(folder), ==, 0);
}

static void test_read_only_file(void)
{
  g_autofree char *path = saved_path("game.vedette");
  g_autofree char *other = saved_path("other.vedette");
  g_autoptr(VdDocument) window = saved_document(path, VD_SAVING_PATIENT);
  g_assert_cmpint(g_chmod(path, 0444), ==, 0);
  g_assert_cmpint(saved_cli(path, "tick Red:Guard", NULL, NULL), ==, 1);
  saved_play(window, "tick Red:Guard");
  assert_trouble(window, "protected");
  g_assert_true(vd_document_save_as(window, other, NULL));
  g_assert_null(vd_document_get_trouble(window));
  g_assert_cmpint(ticks_in(other), ==, 1);
  g_assert_cmpint(ticks_in(path), ==, 0);
}

static void test_pulled_stick(void)
{
  g_autofree char *stick = saved_path("stick");
  g_autofree char *pocket = saved_path("pocket");
  g_autofree char *path = g_build_filename(stick, "game.vedette", NULL);
  g_assert_cmpint(g_mkdir(stick, 0700), ==, 0);
  g_autoptr(VdDocument) window = saved_document(path, VD_SAVING_PATIENT);
  g_assert_cmpint(g_rename(stick, pocket), ==, 0);
  saved_play(window, "tick Red:Guard --count 2");
  assert_trouble(window, "not there");
  g_assert_false(vd_document_save_as(window, path, NULL));
  assert_trouble(window, "not there");

  g_assert_cmpint(g_rename(pocket, stick), ==, 0);
  g_assert_true(vd_document_sync(window));
  g_assert_cmpint(ticks_in(path), ==, 2);

  g_assert_cmpint(g_unlink(path), ==, 0);
  g_assert_true(vd_document_sync(window));
  g_assert_cmpint(ticks_in(path), ==, 2);
}

/* A stick's mount point may stay, on another disk. A link to a folder in memory stands for that. */
static void test_bare_mount_point(void)
{
  g_autofree char *stick = saved_path("stick");
  g_autofree char *pocket = saved_path("pocket");
  g_autofree char *path = g_build_filename(stick, "game.vedette", NULL);
  g_autofree char *bare = g_strdup("/dev/shm/vedette-XXXXXX");
  g_assert_cmpint(g_mkdir(stick, 0700), ==, 0);
  if (vd_disk_identify(bare) == vd_disk_identify(path) || g_mkdtemp(bare) == NULL) {
    g_test_skip("There is no second file system");
    return;
  }
  g_autoptr(VdDocument) window = saved_document(path, VD_SAVING_PATIENT);
  g_assert_cmpint(g_rename(stick, pocket), ==, 0);
  g_assert_cmpint(symlink(bare, stick), ==, 0);
  saved_play(window, "tick Red:Guard");
  assert_trouble(window, "not there");
  g_assert_cmpint(g_rmdir(bare), ==, 0);

  g_assert_cmpint(g_unlink(stick), ==, 0);
  g_assert_cmpint(g_rename(pocket, stick), ==, 0);
  g_assert_true(vd_document_sync(window));
  g_assert_cmpint(ticks_in(path), ==, 1);
}

static void test_older_copy_put_back(void)
{
  g_autofree char *path = saved_path("game.vedette");
  g_autoptr(VdDocument) window = saved_document(path, VD_SAVING_PATIENT);
  saved_play(window, "tick Red:Guard");
  g_autofree char *older = saved_read(path);
  saved_play(window, "tick Red:Guard");
  saved_write(path, older);
  g_assert_true(vd_document_sync(window));
  g_assert_cmpint(ticks_of(window), ==, 1);
  g_autoptr(GPtrArray) backups = vd_backups_list(path);
  g_assert_cmpint(ticks_in(((const VdBackup *)backups->pdata[0])->path), ==, 2);
}

static void test_two_windows(void)
{
  g_autofree char *path = saved_path("game.vedette");
  g_autoptr(VdDocument) first = saved_document(path, VD_SAVING_PATIENT);
  g_autoptr(VdDocument) second = vd_document_open(path, VD_SAVING_PATIENT, NULL);
  /* These leave the file's size as it was. */
  saved_play(first, "side Red --corps 4");
  saved_play(second, "side Blue --corps 5");
  for (int i = 0; i < 5; i++) {
    saved_play(first, "tick Red:Guard");
    saved_play(second, "tick Red:Guard");
  }
  g_assert_cmpint(ticks_in(path), ==, 10);
  g_assert_cmpint(vd_game_side(vd_document_get_game(second), 1)->corps, ==, 4);
  g_assert_cmpint(vd_game_side(vd_document_get_game(first), 2)->corps, ==, 5);

  g_assert_null(vd_document_undo(first, NULL));
  g_assert_cmpint(ticks_of(first), ==, 10);
}

static gpointer tick_from_a_shell(gpointer path)
{
  for (int i = 0; i < 15; i++)
    g_assert_cmpint(saved_cli(path, "tick Red:Guard", NULL, NULL), ==, 0);
  return NULL;
}

static void test_racing_writers(void)
{
  g_autofree char *path = saved_path("game.vedette");
  g_autoptr(VdDocument) document = saved_document(path, VD_SAVING_STRICT);
  GThread *shells[3];
  for (gsize i = 0; i < G_N_ELEMENTS(shells); i++)
    shells[i] = g_thread_new("shell", tick_from_a_shell, path);
  for (int i = 0; i < 100; i++) {
    saved_play(document, "tick Red:Guard");
    g_usleep(2000);
  }
  for (gsize i = 0; i < G_N_ELEMENTS(shells); i++)
    g_thread_join(shells[i]);
  g_assert_cmpint(ticks_in(path), ==, 145);
}

static void test_held_lock(void)
{
  g_autofree char *path = saved_path("game.vedette");
  g_autoptr(VdDocument) window = saved_document(path, VD_SAVING_PATIENT);
  VdLock *lock = vd_lock_take(path, 0, NULL);
  saved_play(window, "tick Red:Guard");
  assert_trouble(window, "holding the file");
  vd_lock_free(lock);
  g_assert_true(vd_document_sync(window));
  g_assert_cmpint(ticks_in(path), ==, 1);
}

static void test_outside_change_is_noticed(void)
{
  g_autofree char *path = saved_path("game.vedette");
  g_autoptr(VdDocument) window = saved_document(path, VD_SAVING_PATIENT);
  g_assert_cmpint(saved_cli(path, "tick Red:Guard --count 6", NULL, NULL), ==, 0);
  while (ticks_of(window) != 6)
    g_main_context_iteration(NULL, TRUE);

  g_autofree char *text = saved_read(path);
  g_autofree char *slip = saved_edit(text, "total=\"6\"", "total=\"7");
  g_autofree char *mended = saved_edit(text, "total=\"6\"/>", "total=\"7\"/><!-- recounted -->");
  saved_write(path, slip);
  while (vd_document_get_trouble(window) == NULL)
    g_main_context_iteration(NULL, TRUE);
  assert_trouble(window, "Line ");
  saved_write(path, mended);
  while (vd_document_get_trouble(window) != NULL)
    g_main_context_iteration(NULL, TRUE);
  g_assert_cmpint(ticks_of(window), ==, 7);

  saved_play(window, "tick Red:Guard");
  g_autofree char *later = saved_read(path);
  assert_contains(later, "total=\"7\"/><!-- recounted -->");
}

static void test_both_changed(void)
{
  g_autofree char *path = saved_path("game.vedette");
  g_autofree char *other = saved_path("other.vedette");
  g_autoptr(VdDocument) window = saved_document(path, VD_SAVING_PATIENT);
  g_assert_cmpint(g_chmod(path, 0400), ==, 0);
  saved_play(window, "tick Red:Guard --count 2");
  g_assert_cmpint(g_chmod(path, 0600), ==, 0);
  g_assert_cmpint(saved_cli(path, "tick Red:Guard --count 7", NULL, NULL), ==, 0);

  saved_play(window, "tick Red:Guard");
  assert_trouble(window, "Another program");
  g_assert_true(vd_document_save_as(window, other, NULL));
  g_assert_cmpint(ticks_in(path), ==, 7);
  g_assert_cmpint(ticks_in(other), ==, 3);
}

/* Plays for ever, and writes a byte for each result that it would have shown. */
static void play_until_killed(const char *path)
{
  g_autoptr(VdDocument) document = vd_document_open(path, VD_SAVING_STRICT, NULL);
  g_assert_nonnull(document);
  for (guint i = vd_document_get_history(document)->journal->len;; i++) {
    if (i % 7 == 6)
      vd_record_unref(vd_document_undo(document, NULL));
    else
      saved_play(document, i % 7 == 0 ? "next" : "tick Red:Guard");
    g_assert_cmpint(write(STDOUT_FILENO, ".", 1), ==, 1);
  }
}

static guint play_and_kill(const char *program, const char *path, gulong delay)
{
  g_autoptr(GSubprocessLauncher) launcher =
      g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE);
  g_subprocess_launcher_setenv(launcher, "XDG_DATA_HOME", g_get_user_data_dir(), TRUE);
  g_autoptr(GSubprocess) player =
      g_subprocess_launcher_spawn(launcher, NULL, program, "--play", path, NULL);
  GInputStream *results = g_subprocess_get_stdout_pipe(player);
  char dots[4096];
  gsize more = 0;
  g_assert_cmpint(g_input_stream_read(results, dots, 1, NULL, NULL), ==, 1);
  g_usleep(delay);
  g_subprocess_force_exit(player);
  g_assert_true(g_input_stream_read_all(results, dots, sizeof dots, &more, NULL, NULL));
  g_assert_true(g_subprocess_wait(player, NULL, NULL));
  g_assert_cmpint(g_subprocess_get_term_sig(player), ==, SIGKILL);
  return 1 + more;
}

static void test_killed(gconstpointer program)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(1863);
  g_autofree char *path = saved_path("game.vedette");
  guint records = 0;
  int in_a_save = 0;
  for (int kills = 0; kills < KILLS; kills++) {
    if (kills % 20 == 0) {
      g_unlink(path);
      g_object_unref(saved_document(path, VD_SAVING_STRICT));
      records = 0;
    }
    const guint shown = records + play_and_kill(program, path, g_rand_int_range(rand, 0, 6000));
    in_a_save += count_files(g_get_home_dir()) > 1;
    /* Beside the game, at most one lock and one spare are left. */
    g_assert_cmpint(count_files(g_get_home_dir()), <=, 3);

    /* It may have saved one more than it lived to show. */
    g_autoptr(VdHistory) history = saved_load(path);
    records = history->journal->len;
    g_assert_cmpuint(records, >=, shown);
    g_assert_cmpuint(records, <=, shown + 1);
  }
  g_test_message("%d of %d kills fell within a save", in_a_save, KILLS);
}

int main(int argc, char **argv)
{
  if (argc == 3 && g_str_equal(argv[1], "--play"))
    play_until_killed(argv[2]);
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func("/mishaps/full-disk", test_full_disk);
  g_test_add_func("/mishaps/read-only-folder", test_read_only_folder);
  g_test_add_func("/mishaps/read-only-file", test_read_only_file);
  g_test_add_func("/mishaps/pulled-stick", test_pulled_stick);
  g_test_add_func("/mishaps/bare-mount-point", test_bare_mount_point);
  g_test_add_func("/mishaps/older-copy", test_older_copy_put_back);
  g_test_add_func("/mishaps/two-windows", test_two_windows);
  g_test_add_func("/mishaps/racing-writers", test_racing_writers);
  g_test_add_func("/mishaps/held-lock", test_held_lock);
  g_test_add_func("/mishaps/outside-change", test_outside_change_is_noticed);
  g_test_add_func("/mishaps/both-changed", test_both_changed);
  g_test_add_data_func("/mishaps/killed", argv[0], test_killed);
  return g_test_run();
}
