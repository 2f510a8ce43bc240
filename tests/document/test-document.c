#include "base/vd-error.h"
#include "document/vd-backups.h"
#include "posix/vd-disk.h"
#include "support/random-game.h"
#include "support/saved.h"

#include <glib/gstdio.h>

static void count(int *calls)
{
  (*calls)++;
}

static void assert_saved(VdDocument *document)
{
  g_assert_no_error((GError *)vd_document_get_trouble(document));
  g_autoptr(VdHistory) loaded = saved_load(vd_document_get_path(document));
  saved_assert_same(loaded, vd_document_get_history(document));
}

static int mode_of(const char *path)
{
  GStatBuf status;
  g_assert_cmpint(g_stat(path, &status), ==, 0);
  return (int)status.st_mode & 0777;
}

static void test_create(void)
{
  g_autofree char *path = saved_path("game.vedette");
  g_autoptr(VdDocument) document = saved_document(path, VD_SAVING_STRICT);
  g_assert_cmpint(mode_of(path), ==, 0600);
  g_autoptr(GError) error = NULL;
  g_assert_null(vd_document_create(path, play_new("other"), VD_SAVING_STRICT, &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_EXISTS);
  assert_saved(document);
}

static void test_memory_equals_file(void)
{
  for (guint32 seed = 1; seed <= 3; seed++) {
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    g_autofree char *name = g_strdup_printf("%u.vedette", seed);
    g_autofree char *path = saved_path(name);
    g_autoptr(VdDocument) document =
        vd_document_create(path, random_setup(rand, 21), VD_SAVING_STRICT, NULL);
    for (int step = 0; step < 300; step++) {
      const int roll = g_rand_int_range(rand, 0, 100);
      g_autofree char *line = random_line(rand, vd_document_get_game(document));
      g_autoptr(VdRequest) request = play_request(vd_document_get_game(document), line, NULL);
      if (request == NULL)
        continue;
      g_autoptr(VdRecord) decided =
          vd_command_run(vd_document_get_game(document), request, NULL, NULL);
      g_autoptr(VdRecord) record = roll < 15   ? vd_document_undo(document, NULL)
                                   : roll < 30 ? vd_document_redo(document, NULL)
                                               : vd_document_run(document, request, NULL);
      /* Whatever the rules allow can be saved. Only its link is added. */
      if (record != NULL && decided != NULL)
        decided->link = g_strdup(record->link);
      g_assert_true(roll < 30 || vd_value_equal(record, decided));

      g_autoptr(VdDocument) reopened = vd_document_open(path, VD_SAVING_STRICT, NULL);
      g_assert_nonnull(reopened);
      saved_assert_same(vd_document_get_history(reopened), vd_document_get_history(document));
      if (roll % 20 == 0)
        g_set_object(&document, reopened);
    }
    assert_saved(document);
  }
}

static void test_undo_survives_a_restart(void)
{
  g_autofree char *path = saved_path("game.vedette");
  g_autoptr(VdDocument) document = saved_document(path, VD_SAVING_STRICT);
  saved_play(document, "tick Red:Guard --count 2");
  saved_play(document, "tick Red:Guard --count 3");
  g_assert_cmpint(saved_cli(path, "undo", NULL, NULL), ==, 0);

  g_autoptr(VdDocument) later = vd_document_open(path, VD_SAVING_PATIENT, NULL);
  g_assert_cmpint(saved_ticks(vd_document_get_history(later)), ==, 2);
  g_autoptr(VdRecord) redone = vd_document_redo(later, NULL);
  g_assert_cmpstr(redone->command, ==, "tick");
  g_assert_cmpint(saved_ticks(vd_document_get_history(later)), ==, 5);
}

static void test_refused_and_empty_commands_change_nothing(void)
{
  g_autofree char *path = saved_path("game.vedette");
  g_autoptr(VdDocument) document = saved_document(path, VD_SAVING_PATIENT);
  saved_play(document, "next");
  g_autofree char *before = saved_read(path);
  int changes = 0;
  g_signal_connect_swapped(document, "changed", G_CALLBACK(count), &changes);
  g_assert_false(saved_try(document, "tick Red:Nobody", NULL));
  g_assert_null(vd_document_redo(document, NULL));
  saved_play(document, "deal");
  g_assert_true(vd_document_sync(document));
  g_autofree char *after = saved_read(path);
  g_assert_cmpstr(after, ==, before);
  g_assert_cmpint(changes, ==, 0);
}

static void test_reading_touches_nothing(void)
{
  static const char *const LINES[] = {"roster", "log", "view Red", "backups"};
  g_autofree char *path = saved_path("game.vedette");
  g_autoptr(VdDocument) document = saved_document(path, VD_SAVING_STRICT);
  GStatBuf before;
  GStatBuf after;
  g_assert_cmpint(g_stat(path, &before), ==, 0);
  for (gsize i = 0; i < G_N_ELEMENTS(LINES); i++)
    g_assert_cmpint(saved_cli(path, LINES[i], NULL, NULL), ==, 0);
  g_assert_cmpint(g_stat(path, &after), ==, 0);
  g_assert_cmpuint(after.st_ino, ==, before.st_ino);
  assert_saved(document);

  g_autoptr(GDir) dir = g_dir_open(g_get_home_dir(), 0, NULL);
  g_assert_cmpstr(g_dir_read_name(dir), ==, "game.vedette");
  g_assert_null(g_dir_read_name(dir));
  g_assert_false(g_file_test(g_get_user_data_dir(), G_FILE_TEST_EXISTS));
}

static void test_link_and_mode_are_kept(void)
{
  g_autofree char *real = saved_path("real.vedette");
  g_autofree char *path = saved_path("link.vedette");
  g_autoptr(GFile) link = g_file_new_for_path(path);
  g_assert_true(g_file_make_symbolic_link(link, "real.vedette", NULL, NULL));
  g_autoptr(VdDocument) document = saved_document(path, VD_SAVING_PATIENT);
  static const int MODES[] = {0600, 0640, 0666};
  for (gsize i = 0; i < G_N_ELEMENTS(MODES); i++) {
    g_assert_cmpint(g_chmod(real, MODES[i]), ==, 0);
    saved_play(document, "tick Red:Guard");
    g_assert_cmpint(mode_of(real), ==, MODES[i]);
  }
  g_assert_true(vd_document_save_as(document, path, NULL));
  g_assert_true(g_file_test(path, G_FILE_TEST_IS_SYMLINK));
  g_autoptr(VdHistory) loaded = saved_load(real);
  g_assert_cmpint(saved_ticks(loaded), ==, 3);
}

static void test_drafts(void)
{
  g_autoptr(VdGame) blank = vd_game_new_standard("kept");
  g_autoptr(VdDocument) draft = vd_document_new_draft(vd_history_new(blank, NULL));
  g_assert_true(vd_document_is_draft(draft));
  g_assert_true(vd_document_sync(draft));
  g_autoptr(GPtrArray) none = vd_drafts_list("");
  g_assert_cmpuint(none->len, ==, 0);

  saved_play(draft, "set title=Ligny");
  g_autoptr(GPtrArray) drafts = vd_drafts_list("");
  g_assert_cmpuint(drafts->len, ==, 1);
  const VdDraft *listed = drafts->pdata[0];
  g_assert_cmpstr(listed->title, ==, "Ligny");
  g_assert_cmpint(mode_of(listed->path), ==, 0600);

  g_autoptr(VdDocument) again = vd_document_open(listed->path, VD_SAVING_PATIENT, NULL);
  g_assert_true(vd_document_is_draft(again));
  g_autofree char *path = saved_path("ligny.vedette");
  g_assert_true(vd_document_save_as(again, path, NULL));
  g_assert_false(vd_document_is_draft(again));
  g_assert_false(g_file_test(listed->path, G_FILE_TEST_EXISTS));
  g_assert_cmpstr(vd_document_get_game(again)->seed, ==, "kept");
  assert_saved(again);
  g_assert_false(vd_drafts_discard(path, NULL));
  g_assert_true(g_file_test(path, G_FILE_TEST_EXISTS));
}

static void test_draft_backups_follow_it(void)
{
  g_autoptr(VdDocument) draft = vd_document_new_draft(play_new("draft"));
  g_autoptr(VdDocument) unwanted = vd_document_new_draft(play_new("unwanted"));
  assert_saved(draft);
  saved_play(draft, "next");
  saved_play(unwanted, "next");
  g_autofree char *path = saved_path("game.vedette");
  g_assert_true(vd_document_save_as(draft, path, NULL));
  g_autoptr(GPtrArray) moved = vd_backups_list(path);
  g_assert_cmpuint(moved->len, ==, 1);

  g_assert_true(vd_drafts_discard(vd_document_get_path(unwanted), NULL));
  g_autoptr(GPtrArray) left = vd_backups_list(vd_document_get_path(unwanted));
  g_autoptr(GPtrArray) drafts = vd_drafts_list("");
  g_assert_cmpuint(left->len + drafts->len, ==, 0);
}

static void test_backups_are_bounded(void)
{
  g_autofree char *path = saved_path("game.vedette");
  g_autoptr(VdDocument) document = saved_document(path, VD_SAVING_STRICT);
  for (int turn = 1; turn <= 20; turn++) {
    saved_play(document, "next");
    saved_play(document, "tick Red:Guard");
  }
  g_autoptr(GPtrArray) backups = vd_backups_list(path);
  g_assert_cmpuint(backups->len, ==, VD_MAX_BACKUPS);
  for (guint i = 0; i < backups->len; i++) {
    const VdBackup *backup = backups->pdata[i];
    const gboolean last = i + 1 == backups->len;
    g_autoptr(VdHistory) kept = saved_load(backup->path);
    g_assert_cmpint(backup->reason, ==, last ? VD_BACKUP_PREPARED : VD_BACKUP_TURN);
    g_assert_cmpint(backup->turn, ==, last ? 0 : 19 - (int)i);
    g_assert_cmpint(saved_ticks(kept), ==, backup->turn);
    g_assert_cmpint(mode_of(backup->path), ==, 0600);
  }
}

static void test_backed_up_games_are_bounded(void)
{
  g_autoptr(GBytes) bytes = g_bytes_new_static("x", 1);
  int kept = 0;
  for (int pass = 0; pass < 2; pass++) {
    for (int i = 0; i < VD_MAX_BACKED_UP_GAMES + 3; i++) {
      g_autofree char *name = g_strdup_printf("%d.vedette", i);
      g_autofree char *path = saved_path(name);
      g_autoptr(GPtrArray) backups = vd_backups_list(path);
      kept += (int)backups->len;
      if (pass == 0)
        g_assert_true(vd_backups_keep(path, (GBytes *[]){bytes, NULL}, VD_BACKUP_TURN, NULL, NULL));
    }
  }
  g_assert_cmpint(kept, ==, VD_MAX_BACKED_UP_GAMES);
}

static void test_restore_and_back(void)
{
  g_autofree char *path = saved_path("game.vedette");
  g_autoptr(VdDocument) document = saved_document(path, VD_SAVING_STRICT);
  saved_play(document, "next");
  saved_play(document, "tick Red:Guard --count 4");
  saved_play(document, "next");
  saved_play(document, "tick Red:Guard --count 5");

  g_autofree char *list = NULL;
  g_assert_cmpint(saved_cli(path, "backups", NULL, &list), ==, 0);
  assert_contains(list, "End of turn 1");
  assert_contains(list, "Before play began");
  g_assert_cmpint(saved_cli(path, "restore 3", NULL, NULL), ==, 1);
  g_assert_cmpint(saved_cli(path, "restore 1", NULL, NULL), ==, 0);
  g_autoptr(VdHistory) earlier = saved_load(path);
  g_assert_cmpint(saved_ticks(earlier), ==, 4);
  g_assert_cmpint(earlier->game->turn, ==, 1);
  g_assert_cmpint(saved_cli(path, "restore 1", NULL, NULL), ==, 0);
  assert_saved(document);
}

static void test_damaged_file_is_never_overwritten(void)
{
  g_autofree char *path = saved_path("game.vedette");
  g_autofree char *copy = saved_path("copy.vedette");
  g_autoptr(VdDocument) document = saved_document(path, VD_SAVING_STRICT);
  saved_play(document, "tick Red:Guard --count 4");
  saved_play(document, "tick Red:Guard --count 5");
  g_autofree char *cut = saved_read(path);
  *strstr(cut, "total=\"9\"") = '\0';
  saved_write(path, cut);

  g_autofree char *in_place = g_strdup_printf("recover --output '%s'", path);
  g_autofree char *beside = g_strdup_printf("recover --output '%s'", copy);
  g_autofree char *output = NULL;
  g_assert_false(saved_try(document, "tick Red:Guard", NULL));
  g_assert_cmpint(saved_cli(path, "restore 1", NULL, NULL), ==, 1);
  g_assert_cmpint(saved_cli(path, in_place, NULL, NULL), ==, 1);
  g_assert_cmpint(saved_cli(path, beside, NULL, &output), ==, 0);
  assert_contains(output, "cut off");
  g_autoptr(VdHistory) recovered = saved_load(copy);
  g_assert_cmpint(saved_ticks(recovered), ==, 4);
  g_autofree char *after = saved_read(path);
  g_assert_cmpstr(after, ==, cut);
}

static void test_save_as_backs_up_what_it_replaces(void)
{
  g_autofree char *path = saved_path("game.vedette");
  g_autoptr(VdDocument) old = saved_document(path, VD_SAVING_STRICT);
  g_autoptr(VdDocument) draft = vd_document_new_draft(play_new("new"));
  g_assert_true(vd_document_save_as(draft, path, NULL));
  assert_saved(draft);
  g_autoptr(GPtrArray) backups = vd_backups_list(path);
  g_autoptr(VdHistory) replaced = saved_load(((const VdBackup *)backups->pdata[0])->path);
  saved_assert_same(replaced, vd_document_get_history(old));
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func("/document/create", test_create);
  g_test_add_func("/document/memory-equals-file", test_memory_equals_file);
  g_test_add_func("/document/undo-survives-a-restart", test_undo_survives_a_restart);
  g_test_add_func("/document/no-change", test_refused_and_empty_commands_change_nothing);
  g_test_add_func("/document/reading-touches-nothing", test_reading_touches_nothing);
  g_test_add_func("/document/link-and-mode", test_link_and_mode_are_kept);
  g_test_add_func("/document/drafts", test_drafts);
  g_test_add_func("/document/draft-backups", test_draft_backups_follow_it);
  g_test_add_func("/document/backups-are-bounded", test_backups_are_bounded);
  g_test_add_func("/document/backed-up-games-are-bounded", test_backed_up_games_are_bounded);
  g_test_add_func("/document/restore", test_restore_and_back);
  g_test_add_func("/document/damaged-is-kept", test_damaged_file_is_never_overwritten);
  g_test_add_func("/document/save-as-over-another", test_save_as_backs_up_what_it_replaces);
  return g_test_run();
}
