/* The umpire's remote, and the sides' phones in a game that has no umpire. */

#include "browser/laptop.h"
#include "phones/vd-photo-news.h"
#include "support/saved.h"

static Browser *phone;
static Browser *other;

static int count_ticks(const Laptop *laptop, const char *piece)
{
  return play_piece(vd_document_get_history(laptop->document), piece)->ticks;
}

static void test_remote(void)
{
  g_autoptr(Laptop) laptop = laptop_new(QUATRE_BRAS);
  laptop_seat(laptop, phone, NULL);
  page_tap(phone, "#step-next", "Next Turn");
  page_wait_for(phone, "#say", "Turn 1, 14:00.");

  page_tap(phone, "#choices button", "Sight");
  page_type(phone, "#line", "a4 1200yd");
  page_wait_for(phone, "#reading", "Allied 4, at 1200 yd");
  page_inspect(phone, "remote-line");
  page_tap(phone, "#quick .main", "");
  page_wait_for(phone, "#say", "Uncover Allied 4.");
  page_wait_for(phone, "#say", "About 3000 men.");
  page_inspect(phone, "remote-say");

  page_type(phone, "#line", "tick bijlandt 3");
  page_wait_for(phone, "#reading", "bijlandt");
  page_tap(phone, "#quick .main", "");
  page_wait_for(phone, "#notice", "bijlandt");
  page_wait_until(phone, "!document.querySelector('#reading').textContent.includes('bijlandt')");
  g_assert_cmpint(count_ticks(laptop, "Allied:4"), ==, 0);
  page_tap(phone, "#notice button", "Close");

  page_tap(phone, "#tab-enemy", "");
  for (int i = 0; i < 3; i++)
    page_tap(phone, "[aria-label='Add a tick to French 2']", "");
  page_wait_for_count(phone, "#enemy .crossed", 3);
  page_tap(phone, "[aria-label='Take a tick off French 2']", "");
  page_wait_for_count(phone, "#enemy .crossed", 2);
  g_assert_cmpint(count_ticks(laptop, "French:2"), ==, 2);
  page_inspect(phone, "remote-ticks");
  g_autoptr(JsonNode) page = page_evaluate(phone, "document.documentElement.outerHTML");
  assert_lacks(json_node_get_string(page), "Foy");
  assert_lacks(json_node_get_string(page), "Dummy");
}

static void test_remote_tells(void)
{
  g_autoptr(Laptop) laptop = laptop_new(QUATRE_BRAS);
  laptop_enter(laptop, "next");
  laptop_enter(laptop, "tell wellington Picton is near.");
  laptop_seat(laptop, phone, NULL);
  page_wait_for(phone, "#to-tell summary", "Wellington");
  g_assert_cmpint(page_count(phone, "#to-tell .note"), ==, 0);
  laptop_seat(laptop, other, "Ney");
  page_tap(other, "#tab-write", "");
  page_type(other, "#orders-text", "Foy takes the farm.");
  page_tap(other, "#orders .main", "");
  page_wait_for(other, "#orders .given", "Foy takes the farm.");
  page_wait_for(phone, "#to-tell .note", "Reille");
  page_wait_until(phone, "!document.querySelector('#to-tell .note').textContent.includes('Ney')");

  page_write_dispatch(other, "Reille", "Press on.");
  page_tap(other, "#dispatch .main", "");
  page_tap(phone, "#to-tell button", "From Ney to Reille");
  page_enter(phone, "6000yd");
  /* C11: 30 minutes from turn 1. */
  g_assert_cmpint(((const VdCourier *)laptop_game(laptop)->couriers->pdata[0])->due, ==, 3);

  page_tap(phone, "#to-tell summary", "Wellington");
  page_wait_for(phone, "#to-tell .written", "Picton is near.");
  page_inspect(phone, "remote-tell");
  page_tap(phone, "#to-tell button", "Told");
  laptop_wait_until_all_is_told(laptop);
}

static void keep_photograph(VdPhones *phones G_GNUC_UNUSED, GBytes *image, GBytes **kept)
{
  *kept = g_bytes_ref(image);
}

static void test_photograph(void)
{
  g_autoptr(Laptop) laptop = laptop_new(QUATRE_BRAS);
  g_autoptr(GBytes) received = NULL;
  g_signal_connect(laptop->phones, "photo", G_CALLBACK(keep_photograph), &received);
  laptop_seat(laptop, phone, NULL);
  page_wait_for(phone, "#photograph", "Take Photograph");

  g_autofree char *built =
      g_test_build_filename(G_TEST_DIST, "../data/screenshots/table.png", NULL);
  g_autofree char *path = g_canonicalize_filename(built, NULL);
  page_choose_file(phone, "#camera", path);
  page_wait_for(phone, "#notice", "Sent. The laptop is reading it…");
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(GBytes) sent = g_file_load_bytes(file, NULL, NULL, NULL);
  g_assert_true(g_bytes_equal(received, sent));

  /* The second time too, though the words are the same. */
  for (int i = 0; i < 2; i++) {
    page_tap(phone, "#notice button", "Close");
    vd_phones_tell_of_photo(laptop->phones, "The camera was <b>too low.");
    page_wait_for(phone, "#notice", "The camera was <b>too low.");
  }
  page_reload(phone);
  page_wait_for(phone, "#notice", "too low.");
  page_inspect(phone, "remote-photograph");
  vd_phones_tell_of_photo(laptop->phones, NULL);
  page_wait_for_count(phone, "#notice p", 0);
}

static void test_no_umpire(void)
{
  g_autoptr(Laptop) laptop = laptop_new(QUATRE_BRAS);
  laptop_enter(laptop, "next");
  saved_play(laptop->document, "set umpire=no");
  laptop_seat(laptop, phone, "French");
  laptop_seat(laptop, other, "Allied");

  page_enter(phone, "a4 1200yd");
  page_wait_for(phone, "#news", "About 3000 men.");
  page_wait_for(other, "#news", "Uncover Allied 4.");
  page_inspect(phone, "no-umpire");

  page_enter(other, "tick f1 4");
  g_assert_cmpint(count_ticks(laptop, "French:1"), ==, 4);
  page_tap(phone, "#undo summary", "");
  page_wait_for(phone, "#undo", "French 1");
  page_tap(phone, "#undo .agree", "");
  page_wait_for(phone, "#undo", "Waiting for Allied.");
  page_wait_for(other, "#undo", "Asked by French");
  g_assert_cmpint(count_ticks(laptop, "French:1"), ==, 4);
  page_inspect(other, "no-umpire-undo");
  page_tap(other, "#undo .agree", "Agree");
  for (gint64 wait = 0; count_ticks(laptop, "French:1") != 0;)
    keep_waiting(&wait, "the ticks to be undone");

  page_write_dispatch(phone, "Reille", "Press on.");
  page_type(phone, "#dispatch-distance", "3100yd");
  page_inspect(phone, "no-umpire-write");
  page_tap(phone, "#dispatch .main", "");
  page_wait_for(phone, "#sent", "Press on.");

  /* G10: what a courier carries is not for the other side to hear. */
  page_tap(phone, "#tab-news", "");
  page_enter(phone, "a1 450yd ride 1000yd");
  page_tap(other, "#step-next", "");
  page_wait_for(phone, "#fresh .private", "Flags: Nassau.");
  page_wait_for(other, "#clock", "Turn 2");
  g_autoptr(JsonNode) page = page_evaluate(other, "document.documentElement.outerHTML");
  assert_lacks(json_node_get_string(page), "Flags: Nassau.");
  assert_lacks(json_node_get_string(page), "Foy");

  /* C11: 3,100 yd from turn 1 is due on turn 3. */
  laptop_seat(laptop, other, "Reille");
  g_autofree char *early = page_read(other, "#news");
  assert_lacks(early, "Press on.");
  page_tap(phone, "#step-next", "");
  page_wait_for(other, "#fresh", "Press on.");
}

int main(int argc, char **argv)
{
  g_autoptr(Browser) first = phone = browser_new();
  g_autoptr(Browser) second = other = browser_new();
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func("/page/remote", test_remote);
  g_test_add_func("/page/remote-tells", test_remote_tells);
  g_test_add_func("/page/photograph", test_photograph);
  g_test_add_func("/page/no-umpire", test_no_umpire);
  return g_test_run();
}
