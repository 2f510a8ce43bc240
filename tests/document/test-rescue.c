#include "document/vd-backups.h"
#include "document/vd-rescue.h"
#include "support/saved.h"

#include <glib/gstdio.h>

typedef struct {
  char *stick;
  char *pocket;
  char *path;
  VdDocument *window;
} Day;

static guint count_drafts(void)
{
  g_autoptr(GPtrArray) drafts = vd_drafts_list("");
  return drafts->len;
}

static int ticks_in(const char *path)
{
  g_autoptr(VdHistory) history = saved_load(path);
  return saved_ticks(history);
}

/* One tick is saved, and two more follow once the stick is out. */
static void set_up(Day *day, gconstpointer unused)
{
  day->stick = saved_path("stick");
  day->pocket = saved_path("pocket");
  day->path = g_build_filename(day->stick, "game.vedette", NULL);
  g_assert_cmpint(g_mkdir(day->stick, 0700), ==, 0);
  day->window = saved_document(day->path, VD_SAVING_PATIENT);
  saved_play(day->window, "tick Red:Guard");
  g_assert_cmpuint(count_drafts(), ==, 0);
  g_assert_cmpint(g_rename(day->stick, day->pocket), ==, 0);
  saved_play(day->window, "tick Red:Guard");
  saved_play(day->window, "tick Red:Guard");
  g_assert_true(vd_document_is_rescued(day->window));
  g_assert_cmpuint(count_drafts(), ==, 1);
}

static void tear_down(Day *day, gconstpointer unused)
{
  g_clear_object(&day->window);
  g_free(day->stick);
  g_free(day->pocket);
  g_free(day->path);
}

static void put_stick_back(const Day *day)
{
  g_assert_cmpint(g_rename(day->pocket, day->stick), ==, 0);
}

/* With no main loop the first window does no more than a killed one would. */
static void test_taken_up(Day *day, gconstpointer unused)
{
  put_stick_back(day);
  g_autoptr(VdDocument) script = vd_document_open(day->path, VD_SAVING_STRICT, NULL);
  g_assert_cmpint(ticks_in(day->path), ==, 1);
  g_autoptr(VdDocument) again = vd_document_open(day->path, VD_SAVING_PATIENT, NULL);
  g_assert_cmpint(saved_ticks(vd_document_get_history(again)), ==, 3);
  g_assert_cmpint(ticks_in(day->path), ==, 3);
  g_assert_cmpuint(count_drafts(), ==, 0);
  g_assert_true(vd_document_sync(day->window));
}

static void test_file_has_moved_on(Day *day, gconstpointer unused)
{
  put_stick_back(day);
  g_assert_cmpint(saved_cli(day->path, "tick Red:Guard --count 7", NULL, NULL), ==, 0);
  g_autoptr(VdDocument) again = vd_document_open(day->path, VD_SAVING_PATIENT, NULL);
  g_assert_cmpint(ticks_in(day->path), ==, 8);
  g_autoptr(VdDraft) copy = vd_rescue_find(day->path, NULL);
  g_assert_cmpint(ticks_in(copy->path), ==, 3);
}

static void test_twin_file_is_left_alone(Day *day, gconstpointer unused)
{
  g_autofree char *twin = g_build_filename(day->pocket, "game.vedette", NULL);
  g_autoptr(VdDocument) other = vd_document_open(twin, VD_SAVING_PATIENT, NULL);
  g_assert_cmpint(ticks_in(twin), ==, 1);
  g_assert_cmpuint(count_drafts(), ==, 1);
}

static void test_goes_when_mended(Day *day, gconstpointer unused)
{
  put_stick_back(day);
  g_assert_true(vd_document_sync(day->window));
  g_assert_cmpuint(count_drafts(), ==, 0);
}

static void test_goes_when_closed_unsaved(Day *day, gconstpointer unused)
{
  g_clear_object(&day->window);
  g_assert_cmpuint(count_drafts(), ==, 0);
}

static void test_save_as_takes_the_backups(Day *day, gconstpointer unused)
{
  g_autofree char *other = saved_path("other.vedette");
  g_assert_true(vd_document_save_as(day->window, other, NULL));
  g_assert_cmpuint(count_drafts(), ==, 0);
  g_autoptr(GPtrArray) kept = vd_backups_list(day->path);
  g_autoptr(GPtrArray) taken = vd_backups_list(other);
  g_assert_cmpuint(kept->len, ==, 1);
  g_assert_cmpuint(taken->len, ==, 1);
  g_assert_cmpint(ticks_in(((const VdBackup *)taken->pdata[0])->path), ==, 0);
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add("/rescue/taken-up", Day, NULL, set_up, test_taken_up, tear_down);
  g_test_add("/rescue/moved-on", Day, NULL, set_up, test_file_has_moved_on, tear_down);
  g_test_add("/rescue/twin-file", Day, NULL, set_up, test_twin_file_is_left_alone, tear_down);
  g_test_add("/rescue/mended", Day, NULL, set_up, test_goes_when_mended, tear_down);
  g_test_add("/rescue/closed", Day, NULL, set_up, test_goes_when_closed_unsaved, tear_down);
  g_test_add("/rescue/save-as", Day, NULL, set_up, test_save_as_takes_the_backups, tear_down);
  return g_test_run();
}
