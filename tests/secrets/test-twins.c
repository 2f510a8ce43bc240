#include "access/vd-view-json.h"
#include "support/twins.h"
#include "view/vd-briefing.h"
#include "view/vd-view-article.h"

enum { PAIRS = 500, STEPS = 24 };

static char *export_json(const VdView *view)
{
  g_autoptr(JsonBuilder) json = json_builder_new();
  json_builder_begin_object(json);
  vd_json_view(json, view);
  json_builder_end_object(json);
  g_autoptr(JsonNode) root = json_builder_get_root(json);
  return json_to_string(root, FALSE);
}

static char *export_text(const VdView *view)
{
  g_autoptr(VdArticle) article = vd_view_article(view);
  return vd_article_to_text(article);
}

static char *export_briefing(const VdView *view)
{
  g_autoptr(VdArticle) article = vd_briefing_article(view);
  return vd_article_to_text(article);
}

static void assert_same_export(char *(*export)(const VdView *), const VdView *a, const VdView *b)
{
  g_autofree char *first = export(a);
  g_autofree char *second = export(b);
  g_assert_cmpstr(first, ==, second);
}

static void assert_alike(const Twins *twins, VdWho who, gboolean exports)
{
  g_autoptr(VdView) a = twins_view(twins, 0, who);
  g_autoptr(VdView) b = twins_view(twins, 1, who);
  if (exports || !vd_value_equal(a, b)) {
    assert_same_export(export_text, a, b);
    assert_same_export(export_json, a, b);
    if (who.side != 0)
      assert_same_export(export_briefing, a, b);
  }
  g_assert_true(vd_value_equal(a, b));
}

/* Games in which nothing happened, or that did not differ, would prove nothing. */
static const char *const WANTED[] = {"Remove ",
                                     "is real",
                                     "Nothing is detected",
                                     "Place ",
                                     "is a dummy",
                                     "Dust at",
                                     "is infantry",
                                     "drill",
                                     "temporary hit",
                                     "there are troops",
                                     "no enemy to report",
                                     "A courier arrives",
                                     "lie face down",
                                     "plotted",
                                     "commander"};

static void tally(const Twins *twins, int *seen)
{
  g_autoptr(VdView) red = twins_view(twins, 0, TWINS_RED);
  g_autoptr(VdView) other_red = twins_view(twins, 1, TWINS_RED);
  g_assert_false(vd_value_equal(red, other_red));

  g_autoptr(VdView) blue = twins_view(twins, 0, TWINS_BLUE);
  g_autofree char *text = export_text(blue);
  for (gsize i = 0; i < G_N_ELEMENTS(WANTED); i++)
    seen[i] += strstr(text, WANTED[i]) != NULL;
}

static void test_secrets_leave_no_trace(void)
{
  int seen[G_N_ELEMENTS(WANTED)] = {0};
  for (guint32 seed = 1; seed <= PAIRS; seed++) {
    g_autoptr(Twins) twins = twins_new(seed);
    assert_alike(twins, TWINS_BLUE, TRUE);
    for (int step = 0; step < STEPS; step++) {
      twins_step(twins);
      assert_alike(twins, TWINS_BLUE, FALSE);
    }
    assert_alike(twins, TWINS_BLUE, TRUE);
    assert_alike(twins, TWINS_BLUE_PLAYER, TRUE);
    assert_alike(twins, (VdWho){0}, TRUE);
    tally(twins, seen);
  }
  for (gsize i = 0; i < G_N_ELEMENTS(WANTED); i++) {
    g_test_message("“%s” was told in %d pairs", WANTED[i], seen[i]);
    g_assert_cmpint(seen[i], >=, 10);
  }
}

/* The codes differ with the secrets, as they must. Nothing else does, not even their length. */
static void test_sealed_twins_differ_only_in_codes(void)
{
  int coded = 0;
  for (guint32 seed = 1; seed <= PAIRS / 25; seed++) {
    g_autoptr(Twins) twins = twins_new(seed);
    play(twins->games[0], "seal");
    play(twins->games[1], "seal");
    g_autoptr(GRegex) digits = g_regex_new("[0-9A-F]{4}(-[0-9A-F]{4}){2}", 0, 0, NULL);
    for (int step = 0; step < STEPS; step++) {
      twins_step(twins);
      g_autoptr(VdView) a = twins_view(twins, 0, TWINS_BLUE);
      g_autoptr(VdView) b = twins_view(twins, 1, TWINS_BLUE);
      g_autofree char *first = export_json(a);
      g_autofree char *second = export_json(b);
      g_autofree char *masked = g_regex_replace(digits, first, -1, 0, "CODE", 0, NULL);
      g_autofree char *other = g_regex_replace(digits, second, -1, 0, "CODE", 0, NULL);
      g_assert_cmpstr(masked, ==, other);
      coded += a->turn_code != NULL;
    }
  }
  g_assert_cmpint(coded, >, 50);
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/twins/secrets-leave-no-trace", test_secrets_leave_no_trace);
  g_test_add_func("/twins/sealed", test_sealed_twins_differ_only_in_codes);
  return g_test_run();
}
