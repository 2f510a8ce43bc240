/* For setrlimit(). */
#define _DEFAULT_SOURCE

#include "support/saved.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>

static void limit_files(gpointer unused)
{
  signal(SIGXFSZ, SIG_DFL);
  setrlimit(RLIMIT_FSIZE, &(struct rlimit){20, 20});
}

/* With the signal ignored, a write fails half-way, as it does on a full disk. */
static void fill_disk(gpointer unused)
{
  limit_files(NULL);
  signal(SIGXFSZ, SIG_IGN);
}

static int count_files(void)
{
  g_autoptr(GDir) dir = g_dir_open(g_get_home_dir(), 0, NULL);
  int count = 0;
  while (g_dir_read_name(dir) != NULL)
    count++;
  return count;
}

static void assert_holds(const char *path, const char *text)
{
  g_autofree char *found = saved_read(path);
  g_assert_cmpstr(found, ==, text);
}

static const char *const OUTPUTS[][3] = {
    {"/outputs/roster", "export --what roster", "out.csv"},
    {"/outputs/log", "export --what log", "out.csv"},
    {"/outputs/view-text", "view Red", "out.txt"},
    {"/outputs/view-pdf", "view Red", "out.pdf"},
    {"/outputs/debrief", "debrief", "out.txt"},
    {"/outputs/print", "print --what roster", "out.pdf"},
};

static void test_whole_or_not_at_all(gconstpointer data)
{
  const char *const *output = data;
  g_autofree char *path = saved_path("game.vedette");
  g_autofree char *target = saved_path(output[2]);
  g_autofree char *line = g_strdup_printf("%s --output '%s'", output[1], target);
  g_autoptr(VdDocument) document = saved_document(path, VD_SAVING_STRICT);
  saved_play(document, "next");

  g_assert_cmpint(saved_cli(path, line, fill_disk, NULL), ==, 1);
  g_assert_cmpint(count_files(), ==, 1);
  saved_write(target, "earlier");
  const GSpawnChildSetupFunc limits[] = {fill_disk, limit_files};
  for (gsize i = 0; i < G_N_ELEMENTS(limits); i++) {
    g_autofree char *message = NULL;
    g_assert_cmpint(saved_cli(path, line, limits[i], &message), ==, 1);
    assert_contains(message, "The disk is full");
    assert_holds(target, "earlier");
    g_assert_cmpint(count_files(), ==, 2);
  }

  GStatBuf status;
  g_assert_cmpint(g_chmod(target, 0600), ==, 0);
  g_assert_cmpint(saved_cli(path, line, NULL, NULL), ==, 0);
  g_assert_cmpint(g_stat(target, &status), ==, 0);
  g_assert_cmpint(status.st_size, >, 20);
  g_assert_cmpint(status.st_mode & 0777, ==, 0600);
}

static void test_deal_cannot_be_saved(void)
{
  g_autofree char *path = saved_path("game.vedette");
  g_autofree char *target = saved_path("out.pdf");
  g_autofree char *line = g_strdup_printf("print --what cards --output '%s'", target);
  g_object_unref(saved_document(path, VD_SAVING_STRICT));
  g_assert_cmpint(g_chmod(path, 0400), ==, 0);
  saved_write(target, "earlier");
  g_assert_cmpint(saved_cli(path, line, NULL, NULL), ==, 1);
  assert_holds(target, "earlier");
  g_assert_cmpint(count_files(), ==, 2);
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(OUTPUTS); i++)
    g_test_add_data_func(OUTPUTS[i][0], OUTPUTS[i], test_whole_or_not_at_all);
  g_test_add_func("/outputs/deal-cannot-be-saved", test_deal_cannot_be_saved);
  return g_test_run();
}
