#include <glib.h>

/*
 * With G_TEST_OPTION_ISOLATE_DIRS, GLib gives each case its own folders and drops the names of
 * those before, which LeakSanitizer takes for leaks. A suppression would need the slow unwinder,
 * which makes the tests five times slower. So the linker puts these functions in place of GLib's,
 * and they keep the names within reach.
 */

typedef struct {
  GTestFunc plain;
  GTestDataFunc with_data;
  GTestFixtureFunc set_up;
  GTestFixtureFunc test;
  GTestFixtureFunc tear_down;
  gconstpointer data;
} Case;

void real_add_vtable(const char *path, gsize size, gconstpointer data, GTestFixtureFunc set_up,
                     GTestFixtureFunc test,
                     GTestFixtureFunc tear_down) __asm__("__real_g_test_add_vtable");
void add_vtable(const char *path, gsize size, gconstpointer data, GTestFixtureFunc set_up,
                GTestFixtureFunc test,
                GTestFixtureFunc tear_down) __asm__("__wrap_g_test_add_vtable");
void add_func(const char *path, GTestFunc test) __asm__("__wrap_g_test_add_func");
void add_data_func(const char *path, gconstpointer data,
                   GTestDataFunc test) __asm__("__wrap_g_test_add_data_func");

static void keep(gconstpointer pointer)
{
  static GPtrArray *kept;
  if (kept == NULL)
    kept = g_ptr_array_new();
  g_ptr_array_add(kept, (gpointer)pointer);
}

static void keep_folders(void)
{
  keep(g_get_home_dir());
  keep(g_get_user_cache_dir());
  keep(g_get_user_config_dir());
  keep(g_get_user_data_dir());
  keep(g_get_user_state_dir());
  keep(g_get_user_runtime_dir());
  keep(g_get_system_config_dirs());
  keep(g_get_system_data_dirs());
}

static void run_case(gpointer fixture, gconstpointer data)
{
  const Case *test = data;
  keep_folders();
  if (test->plain != NULL)
    test->plain();
  if (test->with_data != NULL)
    test->with_data(test->data);
  if (test->set_up != NULL)
    test->set_up(fixture, test->data);
  if (test->test != NULL)
    test->test(fixture, test->data);
}

static void tear_down_case(gpointer fixture, gconstpointer data)
{
  const Case *test = data;
  if (test->tear_down != NULL)
    test->tear_down(fixture, test->data);
}

static void add_case(const char *path, gsize size, Case test)
{
  const Case *copy = g_memdup2(&test, sizeof test);
  keep(copy);
  keep_folders();
  real_add_vtable(path, size, copy, NULL, run_case, tear_down_case);
}

void add_vtable(const char *path, gsize size, gconstpointer data, GTestFixtureFunc set_up,
                GTestFixtureFunc test, GTestFixtureFunc tear_down)
{
  add_case(path, size,
           (Case){.set_up = set_up, .test = test, .tear_down = tear_down, .data = data});
}

void add_func(const char *path, GTestFunc test)
{
  add_case(path, 0, (Case){.plain = test});
}

void add_data_func(const char *path, gconstpointer data, GTestDataFunc test)
{
  add_case(path, 0, (Case){.with_data = test, .data = data});
}

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>

/*
 * GLib drops its first table of quarks when that is full. It is made as the library is loaded, so
 * nothing counts as a leak that is allocated before the program's own constructors run.
 */
static void (*const BEFORE_LIBRARIES)(void)
    __attribute__((section(".preinit_array"), used)) = __lsan_disable;

__attribute__((constructor)) static void after_libraries(void)
{
  __lsan_enable();
}
#endif
