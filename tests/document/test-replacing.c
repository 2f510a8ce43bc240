#include "document/vd-backups.h"
#include "support/saved.h"

#include <glib/gstdio.h>

/* Whatever takes a game's place, or its name, loses nothing and is told. */

static void assert_notice(VdDocument *document, const char *words)
{
  g_assert_nonnull(vd_document_get_notice(document));
  assert_contains(vd_document_get_notice(document), words);
  vd_document_dismiss_notice(document);
}

static guint count_backups(const char *path)
{
  g_autoptr(GPtrArray) backups = vd_backups_list(path);
  return backups->len;
}

static guint pieces_in_backup(const char *path, guint index)
{
  g_autoptr(GPtrArray) backups = vd_backups_list(path);
  g_assert_cmpuint(backups->len, >, index);
  g_autoptr(VdHistory) kept = vd_backup_read(backups->pdata[index], NULL);
  return kept->game->pieces->len;
}

static int ticks_in(const char *path)
{
  g_autoptr(VdHistory) history = saved_load(path);
  return saved_ticks(history);
}

/* A file stands where the folder of backups should be. */
static void block_backups(void)
{
  g_autofree char *folder = g_build_filename(g_get_user_data_dir(), "vedette", NULL);
  g_autofree char *blocker = g_build_filename(folder, "backups", NULL);
  g_assert_cmpint(g_mkdir_with_parents(folder, 0700), ==, 0);
  saved_write(blocker, "");
}

/* The window has three pieces, and then its file has two. */
static VdDocument *put_back_older_copy(const char *path)
{
  g_autofree char *older = saved_path("older");
  VdDocument *window = saved_document(path, VD_SAVING_PATIENT);
  g_object_unref(saved_document(older, VD_SAVING_STRICT));
  saved_play(window, "add Red Reserve --as card");
  g_assert_cmpint(g_rename(older, path), ==, 0);
  return window;
}

static void test_older_copy_before_play(void)
{
  g_autofree char *path = saved_path("game.vedette");
  g_autoptr(VdDocument) window = put_back_older_copy(path);
  g_assert_true(vd_document_sync(window));
  g_assert_cmpuint(vd_document_get_game(window)->pieces->len, ==, 2);
  g_assert_cmpuint(pieces_in_backup(path, 0), ==, 3);
  assert_notice(window, "backup");

  /* What only adds to the game is no replacement. */
  g_assert_cmpint(saved_cli(path, "add Blue Train --as card", NULL, NULL), ==, 0);
  g_assert_true(vd_document_sync(window));
  g_assert_cmpuint(count_backups(path), ==, 1);
  g_assert_null(vd_document_get_notice(window));
}

static void test_older_copy_and_no_backup(void)
{
  g_autofree char *path = saved_path("game.vedette");
  block_backups();
  g_autoptr(VdDocument) window = put_back_older_copy(path);
  g_assert_false(vd_document_sync(window));
  g_assert_cmpuint(vd_document_get_game(window)->pieces->len, ==, 3);
}

static void test_same_play_on_another_roster(void)
{
  g_autofree char *path = saved_path("game.vedette");
  g_autoptr(VdDocument) window = saved_document(path, VD_SAVING_PATIENT);
  saved_play(window, "next");
  g_autofree char *text = saved_read(path);
  g_autofree char *edited = saved_edit(text, "\"Line\"", "\"Militia\"");
  saved_write(path, edited);
  g_assert_true(vd_document_sync(window));
  g_assert_cmpuint(count_backups(path), ==, 2);
  assert_notice(window, "backup");
}

static void test_save_as_over_another(void)
{
  g_autofree char *path = saved_path("game.vedette");
  g_object_unref(saved_document(path, VD_SAVING_STRICT));
  g_autoptr(VdDocument) draft = vd_document_new_draft(play_new("new"));
  g_assert_true(vd_document_save_as(draft, path, NULL));
  assert_notice(draft, "backup");
}

static void test_save_as_and_no_backup(void)
{
  g_autofree char *path = saved_path("game.vedette");
  block_backups();
  g_object_unref(saved_document(path, VD_SAVING_STRICT));
  g_autoptr(VdDocument) draft = vd_document_new_draft(play_new("new"));
  g_assert_false(vd_document_save_as(draft, path, NULL));
  g_assert_cmpint(ticks_in(path), ==, 0);
}

static void test_removal_before_play(void)
{
  static const char *const LINES[] = {"remove-side Red", "remove Blue:Line"};
  g_autofree char *path = saved_path("game.vedette");
  g_object_unref(saved_document(path, VD_SAVING_STRICT));
  g_autofree char *before = saved_read(path);
  for (gsize i = 0; i < G_N_ELEMENTS(LINES); i++) {
    g_autofree char *output = NULL;
    g_assert_cmpint(saved_cli(path, LINES[i], NULL, &output), ==, 0);
    assert_contains(output, "backup 1");
    g_assert_cmpint(saved_cli(path, "restore 1", NULL, NULL), ==, 0);
    g_autofree char *after = saved_read(path);
    g_assert_cmpstr(after, ==, before);
  }
}

static void test_failed_backup_is_told(void)
{
  g_autofree char *path = saved_path("game.vedette");
  block_backups();
  g_autoptr(VdDocument) window = saved_document(path, VD_SAVING_PATIENT);
  saved_play(window, "next");
  g_assert_null(vd_document_get_trouble(window));
  assert_notice(window, "No backup");

  g_autofree char *output = NULL;
  g_assert_cmpint(saved_cli(path, "next --json", NULL, &output), ==, 0);
  assert_contains(output, "vedette-cli: No backup");
}

static void test_second_game_at_a_path(void)
{
  g_autofree char *path = saved_path("game.vedette");
  g_autoptr(VdDocument) first = saved_document(path, VD_SAVING_STRICT);
  for (int turn = 0; turn < 3; turn++)
    saved_play(first, "next");
  g_assert_cmpint(g_unlink(path), ==, 0);

  g_autoptr(VdDocument) second =
      vd_document_create(path, play_new("second"), VD_SAVING_STRICT, NULL);
  saved_play(second, "add Red Alone --as card");
  for (int turn = 0; turn < 20; turn++)
    saved_play(second, "next");
  g_assert_cmpuint(count_backups(path), ==, VD_MAX_BACKUPS + 3);
  g_assert_cmpuint(pieces_in_backup(path, VD_MAX_BACKUPS + 2), ==, 2);
}

static void test_rename_is_followed(void)
{
  g_autofree char *path = saved_path("game.vedette");
  g_autofree char *copy = saved_path("copy.vedette");
  g_autofree char *renamed = saved_path("ligny.vedette");
  g_autoptr(VdDocument) window = saved_document(path, VD_SAVING_PATIENT);
  saved_play(window, "tick Red:Guard");
  g_autofree char *text = saved_read(path);
  saved_write(copy, text);
  g_assert_cmpint(g_rename(path, renamed), ==, 0);
  saved_play(window, "tick Red:Guard");
  g_assert_cmpint(ticks_in(renamed), ==, 2);
  g_assert_cmpint(ticks_in(copy), ==, 1);
  g_assert_false(g_file_test(path, G_FILE_TEST_EXISTS));
  g_assert_cmpuint(count_backups(renamed), ==, 1);
  assert_notice(window, "ligny.vedette");

  /* It needs no ruling to notice. */
  g_assert_cmpint(g_rename(renamed, path), ==, 0);
  while (vd_document_get_notice(window) == NULL)
    g_main_context_iteration(NULL, TRUE);
  g_assert_true(g_str_has_suffix(vd_document_get_path(window), "game.vedette"));
}

static void test_move_is_told(void)
{
  g_autofree char *path = saved_path("game.vedette");
  g_autofree char *folder = saved_path("elsewhere");
  g_autofree char *moved = g_build_filename(folder, "game.vedette", NULL);
  g_autoptr(VdDocument) window = saved_document(path, VD_SAVING_PATIENT);
  g_assert_cmpint(g_mkdir(folder, 0700), ==, 0);
  g_assert_cmpint(g_rename(path, moved), ==, 0);
  saved_play(window, "tick Red:Guard");
  g_assert_cmpint(ticks_in(path), ==, 1);
  assert_notice(window, "moved or deleted");
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func("/replacing/older-copy-before-play", test_older_copy_before_play);
  g_test_add_func("/replacing/older-copy-and-no-backup", test_older_copy_and_no_backup);
  g_test_add_func("/replacing/same-play-on-another-roster", test_same_play_on_another_roster);
  g_test_add_func("/replacing/save-as", test_save_as_over_another);
  g_test_add_func("/replacing/save-as-and-no-backup", test_save_as_and_no_backup);
  g_test_add_func("/replacing/removal-before-play", test_removal_before_play);
  g_test_add_func("/replacing/failed-backup", test_failed_backup_is_told);
  g_test_add_func("/replacing/second-game", test_second_game_at_a_path);
  g_test_add_func("/replacing/rename", test_rename_is_followed);
  g_test_add_func("/replacing/move", test_move_is_told);
  return g_test_run();
}
