/* Quatre Bras for ten turns, with a browser for each of its four players, and not one whisper. */

#include "browser/laptop.h"
#include "game/knowledge/vd-orders.h"
#include "support/play.h"

typedef enum { NEY, REILLE, ORANGE, WELLINGTON, PLAYERS } Player;

static const char *const NAMES[] = {"Ney", "Reille", "Prince of Orange", "Wellington"};
static Browser *phones[PLAYERS];

static const char *const RULINGS[][3] = {
    [1] = {"a4 1200yd", "f1 1400yd"},
    [2] = {"tick a4 3", "f5 a1 900yd ride 1000yd back 1000yd"},
    [3] = {"f1 a4 450yd ride 1000yd back 1000yd"},
    [4] = {"tick a1 2", "tell ney D’Erlon has turned back."},
    [5] = {"a2 400yd ride 2000yd", "tell french The Emperor is engaged at Ligny."},
    [6] = {"a7 1400yd", "tick f5 4"},
    [7] = {"f9 a7 480yd ride 3100yd back 500yd"},
    [8] = {"f3 300yd ride 1000yd", "tell allied The Prussians are hard pressed."},
    [9] = {"a9 950yd", "tick a9 5"},
    [10] = {"place a9"},
};

/* C11: at 5 minutes for 1,000 yd, a ride of up to 3,000 yd takes one turn, and then two. */
static const struct {
  int sent;
  Player from;
  Player to;
  const char *text;
  const char *ride;
  int due;
} DISPATCHES[] = {
    {1, NEY, REILLE, "Clear the wood on your left.", "1500yd", 2},
    {2, ORANGE, WELLINGTON, "They are coming on in strength.", "6000yd", 4},
    {4, REILLE, NEY, "Gémioncourt is ours.", "3000yd", 5},
    {6, WELLINGTON, ORANGE, "Hold Bossu to the last.", "3100yd", 8},
    {9, NEY, REILLE, "The cuirassiers will charge.", "800yd", 10},
};

static void hand_in_orders(const Laptop *laptop, int turn)
{
  g_autofree char *orders = g_strdup_printf("Orders %d", turn);
  for (Player player = NEY; player < PLAYERS; player++) {
    page_tap(phones[player], "#tab-write", "");
    page_type(phones[player], "#orders-text", orders);
    page_tap(phones[player], "#orders .main", "");
    page_wait_for(phones[player], "#orders .given", orders);
  }
  g_autoptr(GPtrArray) writing = vd_orders_list_writing(laptop_game(laptop));
  g_assert_cmpuint(writing->len, ==, 0);
}

static void send_dispatches(const Laptop *laptop, int turn)
{
  for (gsize i = 0; i < G_N_ELEMENTS(DISPATCHES); i++) {
    if (DISPATCHES[i].sent != turn)
      continue;
    Browser *phone = phones[DISPATCHES[i].from];
    page_write_dispatch(phone, NAMES[DISPATCHES[i].to], DISPATCHES[i].text);
    page_tap(phone, "#dispatch .main", "");
    page_wait_for(phone, "#sent", DISPATCHES[i].text);
    g_autofree char *line = g_strconcat("ride ", DISPATCHES[i].ride, NULL);
    laptop_enter(laptop, line);
  }
}

static void check_deliveries(Player player, int turn)
{
  g_autofree char *news = page_read(phones[player], "#news");
  for (gsize i = 0; i < G_N_ELEMENTS(DISPATCHES); i++)
    if (DISPATCHES[i].to == player && DISPATCHES[i].due == turn)
      assert_contains(news, DISPATCHES[i].text);
    else if (DISPATCHES[i].to != player || DISPATCHES[i].due > turn)
      assert_lacks(news, DISPATCHES[i].text);
}

/* Each player scrolls through what is new, until the umpire has nothing left to tell. */
static void read_reports(const Laptop *laptop)
{
  for (Player player = NEY; player < PLAYERS; player++)
    if (page_count(phones[player], "#news") == 0)
      page_tap(phones[player], "#tab-news", "");
  for (gint64 wait = 0; laptop_count_listeners(laptop) > 0; keep_waiting(&wait, "all to be read"))
    for (Player player = NEY; player < PLAYERS; player++)
      json_node_unref(page_evaluate(
          phones[player],
          "document.querySelector('#fresh .unread .written')?.scrollIntoView({block: 'nearest'})"));
}

static void test_ten_turns(void)
{
  g_autoptr(Laptop) laptop = laptop_new(QUATRE_BRAS);
  for (Player player = NEY; player < PLAYERS; player++)
    laptop_seat(laptop, phones[player], NAMES[player]);

  for (int turn = 1; turn <= 10; turn++) {
    laptop_enter(laptop, "next");
    g_autofree char *clock = g_strdup_printf("Turn %d", turn);
    for (Player player = NEY; player < PLAYERS; player++) {
      page_wait_for(phones[player], "#clock", clock);
      check_deliveries(player, turn);
    }
    if (turn % 5 == 1)
      hand_in_orders(laptop, turn);
    send_dispatches(laptop, turn);
    laptop_enter(laptop, "orders");
    for (const char *const *line = RULINGS[turn]; *line != NULL; line++)
      laptop_enter(laptop, *line);
    read_reports(laptop);
  }
  page_inspect(phones[REILLE], "turn-10-french");
  page_inspect(phones[WELLINGTON], "turn-10-allied");
}

int main(int argc, char **argv)
{
  for (Player player = NEY; player < PLAYERS; player++)
    phones[player] = browser_new();
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func("/page/ten-turns", test_ten_turns);
  const int status = g_test_run();
  for (Player player = NEY; player < PLAYERS; player++)
    browser_free(phones[player]);
  return status;
}
