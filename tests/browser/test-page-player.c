/* A player's phone, in a game with an umpire. */

#include "browser/laptop.h"
#include "support/saved.h"

static Browser *phone;

static const char MARKUP[] = "<img src=x onerror=\"document.title='hit'\"><b>Go</b> &amp; {who} %s";

static void test_join(void)
{
  g_autoptr(Laptop) laptop = laptop_new(QUATRE_BRAS);
  laptop_seat(laptop, phone, "Reille");
  page_wait_for(phone, "header", "Quatre Bras, 16 June 1815");
  page_wait_for(phone, "#briefing", "You command II Corps");
  page_inspect(phone, "briefing");
  g_assert_true(vd_phones_is_connected(laptop->phones, laptop_actor(laptop, "Reille")));

  g_autoptr(JsonNode) bytes = page_evaluate(
      phone, "performance.getEntries().reduce((n, e) => n + (e.transferSize ?? 0), 0)");
  g_test_message("The first load is %" G_GINT64_FORMAT " bytes.", json_node_get_int(bytes));
  g_assert_cmpint(json_node_get_int(bytes), >, 10000);
  g_assert_cmpint(json_node_get_int(bytes), <, 100000);

  laptop_enter(laptop, "next");
  laptop_enter(laptop, "next");
  page_wait_for(phone, ".clock", "14:15 Turn 2");
}

static void test_pieces(void)
{
  g_autoptr(Laptop) laptop = laptop_new(QUATRE_BRAS);
  laptop_enter(laptop, "next");
  laptop_seat(laptop, phone, "French");
  page_tap(phone, "#tab-forces", "");
  page_inspect(phone, "forces");
  page_tap(phone, "#forces summary", "Foy’s 9th Division");
  page_wait_until(phone, "document.querySelector('#forces [open] img').naturalWidth > 0");

  laptop_enter(laptop, "tick foy 7");
  page_wait_for_count(phone, "#forces [open] .crossed", 7);
  page_wait_until(phone, "document.querySelector('#forces [open] img').naturalWidth > 0");
  page_inspect(phone, "sketch");
  laptop_enter(laptop, "place foy");
  page_wait_for(phone, "#forces [open]", "hit on 1/92nd Line");

  laptop_enter(laptop, "a4 1200yd");
  page_tap(phone, "#tab-enemy", "");
  page_wait_for(phone, "#enemy .piece", "About 3000 men");
  page_inspect(phone, "table");
  g_autoptr(JsonNode) page = page_evaluate(phone, "document.documentElement.outerHTML");
  assert_lacks(json_node_get_string(page), "Bijlandt");
}

static void test_read_only_when_seen(void)
{
  g_autoptr(Laptop) laptop = laptop_new(QUATRE_BRAS);
  laptop_enter(laptop, "next");
  laptop_seat(laptop, phone, "Ney");
  page_tap(phone, "#tab-forces", "");
  laptop_enter(laptop, "tell ney D’Erlon has turned back towards Ligny.");
  page_wait_for(phone, "#tab-news .badge", "1");
  page_wait_for(phone, "#announcement", "New reports: 1");
  page_linger(phone);
  g_assert_cmpuint(laptop_count_listeners(laptop), ==, 1);

  page_tap(phone, "#tab-news", "");
  page_wait_for(phone, "#fresh", "D’Erlon has turned back");
  laptop_wait_until_all_is_told(laptop);
  page_wait_for_count(phone, "#tab-news .badge", 0);
  page_wait_for(phone, "#fresh", "D’Erlon has turned back");
  page_inspect(phone, "report");

  laptop_undo(laptop);
  page_wait_for(phone, "#fresh .withdrawn", "D’Erlon has turned back");
  page_inspect(phone, "withdrawn");
}

static void test_long_report(void)
{
  g_autoptr(Laptop) laptop = laptop_new(QUATRE_BRAS);
  laptop_enter(laptop, "next");
  laptop_seat(laptop, phone, "Ney");
  g_autoptr(GString) line = g_string_new("tell ney");
  for (int i = 0; i < 40; i++)
    g_string_append(line, " The rye stands higher than a man.");
  laptop_enter(laptop, line->str);
  page_wait_for(phone, "#fresh", "The rye");
  page_linger(phone);
  g_assert_cmpuint(laptop_count_listeners(laptop), ==, 1);

  json_node_unref(
      page_evaluate(phone, "document.querySelector('#fresh .report').scrollIntoView(false)"));
  laptop_wait_until_all_is_told(laptop);
}

/* Headless browsers show every tab, so the page is told that it is hidden, as a lock would. */
static void set_locked(gboolean locked)
{
  json_node_unref(
      page_evaluate(phone,
                    "Object.defineProperty(document, 'hidden', {value: %s, configurable: true})"
                    ".dispatchEvent(new Event('visibilitychange'))",
                    locked ? "true" : "false"));
}

static void test_locked_screen(void)
{
  g_autoptr(Laptop) laptop = laptop_new(QUATRE_BRAS);
  laptop_enter(laptop, "next");
  laptop_seat(laptop, phone, "Ney");
  json_node_unref(page_evaluate(phone, "document.querySelector('#fresh').hidden = true"));
  laptop_enter(laptop, "tell ney The guns are up.");
  page_wait_for(phone, "#tab-news .badge", "1");
  set_locked(TRUE);
  json_node_unref(page_evaluate(phone, "document.querySelector('#fresh').hidden = false"));
  page_linger(phone);
  g_assert_cmpuint(laptop_count_listeners(laptop), ==, 1);

  laptop_enter(laptop, "next");
  set_locked(FALSE);
  page_wait_for(phone, "#clock", "Turn 2");
  laptop_wait_until_all_is_told(laptop);
}

static void test_dispatch(void)
{
  g_autoptr(Laptop) laptop = laptop_new(QUATRE_BRAS);
  laptop_enter(laptop, "next");
  laptop_seat(laptop, phone, "Ney");
  page_write_dispatch(phone, "Reille", MARKUP);
  page_inspect(phone, "write");
  page_tap(phone, "#dispatch .main", "");
  page_wait_for(phone, "#sent .written", MARKUP);
  page_wait_for(phone, "#dispatch .outcome", "Sent.");
  page_wait_until(phone, "document.querySelector('#dispatch-text').value === ''");
  g_assert_cmpint(page_count(phone, "#sent img, #sent .written b"), ==, 0);

  /* C11: 3,100 yd from turn 1 is due on turn 3. */
  laptop_enter(laptop, "ride 3100yd");
  laptop_seat(laptop, phone, "Reille");
  laptop_enter(laptop, "next");
  page_wait_for(phone, "#clock", "Turn 2");
  g_autofree char *early = page_read(phone, "#news");
  assert_lacks(early, "onerror");
  laptop_enter(laptop, "next");
  page_wait_for(phone, "#fresh .private", MARKUP);
  page_wait_for(phone, "#fresh .private", "14:00");
  g_assert_cmpint(page_count(phone, "#news img, #news .written b"), ==, 0);
  page_inspect(phone, "delivered");
  laptop_wait_until_all_is_told(laptop);
}

static void test_withdrawn_key(void)
{
  g_autoptr(Laptop) laptop = laptop_new(QUATRE_BRAS);
  laptop_seat(laptop, phone, "Ney");
  g_assert_true(vd_phones_withdraw_key(laptop->phones, laptop_actor(laptop, "Ney"), NULL));
  page_wait_for(phone, "#door", "This Code Does Not Work");
  page_inspect(phone, "refused");
  g_autoptr(JsonNode) page = page_evaluate(phone, "document.documentElement.outerHTML");
  assert_lacks(json_node_get_string(page), "Quatre Bras");
  assert_lacks(json_node_get_string(page), "Ney");

  g_autofree char *bare =
      g_strdup_printf("http://127.0.0.1:%d/", vd_phones_get_port(laptop->phones));
  page_open(phone, bare);
  page_wait_for(phone, "#door", "Scan Your Code");
  laptop_seat(laptop, phone, "Ney");
}

static void test_older_reports(void)
{
  g_autoptr(Laptop) laptop = laptop_new(QUATRE_BRAS);
  laptop_enter(laptop, "next");
  laptop_enter(laptop, "tell all The first shot is fired.");
  for (int i = 0; i < 45; i++)
    laptop_enter(laptop, "tell all The guns go on.");
  laptop_seat(laptop, phone, "Ney");
  page_wait_for_count(phone, "#fresh .report", 46);
  json_node_unref(page_evaluate(phone, "document.querySelector('#fresh').style.cssText = "
                                       "'scale: 1 0.05; transform-origin: top'"));
  page_wait_for_count(phone, "#tab-news .badge", 0);

  page_reload(phone);
  g_autofree char *latest = page_read(phone, "#news");
  assert_lacks(latest, "The first shot is fired.");
  page_tap(phone, "#older", "");
  page_wait_for(phone, "#earlier", "The first shot is fired.");
}

static void test_long_names(void)
{
  static const char *const TABS[] = {"#tab-news", "#tab-forces", "#tab-enemy", "#tab-map",
                                     "#tab-write"};
  static const char SIDE[] = "Kaiserlich-königliche Hauptarmee <i>an der Donau</i>";
  g_autoptr(Laptop) laptop = laptop_new("markers-plum-creek.vedette");
  const VdSide *first = laptop_game(laptop)->sides->pdata[0];
  g_autofree char *side =
      g_strdup_printf("side '%s' --rename '%s' --colour '#f5e050'", first->name, SIDE);
  g_autofree char *piece = g_strdup_printf(
      "add '%s' Donaudampfschifffahrtsgesellschaftsgrenadierbataillon --as hidden", SIDE);
  saved_play(laptop->document, side);
  saved_play(laptop->document, piece);
  laptop_enter(laptop, "next");
  laptop_enter(laptop, "tell all WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW");
  laptop_seat(laptop, phone, SIDE);
  for (gsize i = 0; i < G_N_ELEMENTS(TABS); i++) {
    page_tap(phone, TABS[i], "");
    page_inspect(phone, TABS[i] + 1);
  }
}

int main(int argc, char **argv)
{
  g_autoptr(Browser) browser = phone = browser_new();
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func("/page/join", test_join);
  g_test_add_func("/page/pieces", test_pieces);
  g_test_add_func("/page/read-only-when-seen", test_read_only_when_seen);
  g_test_add_func("/page/long-report", test_long_report);
  g_test_add_func("/page/locked-screen", test_locked_screen);
  g_test_add_func("/page/dispatch", test_dispatch);
  g_test_add_func("/page/withdrawn-key", test_withdrawn_key);
  g_test_add_func("/page/older-reports", test_older_reports);
  g_test_add_func("/page/long-names", test_long_names);
  return g_test_run();
}
