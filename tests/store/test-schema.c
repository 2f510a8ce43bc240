#include "support/saved.h"
#include "support/schema.h"

/* Makes data/vedette.rng from the shapes. After changing one, run this test with VD_REMAKE=1. */

static void test_shipped_schema_is_current(void)
{
  g_autofree char *path = g_test_build_filename(G_TEST_DIST, "..", "data", "vedette.rng", NULL);
  g_autofree char *made = schema_make();
  if (g_getenv("VD_REMAKE") != NULL)
    saved_write(path, made);
  g_autofree char *shipped = saved_read(path);
  if (!g_str_equal(shipped, made))
    g_test_fail_printf("%s is out of date: run this test with VD_REMAKE=1", path);
}

static void test_schema_refuses_mistakes(void)
{
  static const char *const MISTAKES[][2] = {
      {"format=\"3\"", "format=\"4\""},
      {" seed=\"schema\"", ""},
      {"kind=\"card\"", "kind=\"tank\""},
      {"<unit ", "<unit size=\"3\" "},
      {"<piece ", "<flag/><piece "},
      {"total=\"1\"", "total=\"-1\""},
      {"close-range=\"12in\"", "close-range=\"12\""},
  };
  g_autoptr(VdHistory) history = play_new("schema");
  play(history, "add Red Guard --as card");
  play(history, "tick Red:Guard");
  g_autofree char *text = saved_text(history);
  for (gsize i = 0; i < G_N_ELEMENTS(MISTAKES); i++) {
    g_autofree char *wrong = saved_edit(text, MISTAKES[i][0], MISTAKES[i][1]);
    g_assert_false(saved_is_valid(wrong));
  }
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/schema/current", test_shipped_schema_is_current);
  g_test_add_func("/schema/refuses-mistakes", test_schema_refuses_mistakes);
  return g_test_run();
}
