#include "support/line.h"

#include "game/knowledge/vd-agenda.h"

/* C11: whom a courier rides to, and for how long. */

static VdHistory *on_turn_one(void)
{
  static const char *const SETUP[] = {
      "player Red Ann",
      "player Red Bob",
      "add Red '1st Division' --as card --commander Hood --superior Longstreet --player Ann",
      "add Red Pickett --as card --superior Longstreet --player Ann",
      "add Red 'Advance Guard' --as card --superior 'II Corps' --player Ann",
      "add Red Early --as card --superior 'II Corps' --player Bob",
      "add Red Decoy --as card --dummy --player Bob",
      "add Blue Sykes --as card --superior 'II Corps'",
      "number Red:Pickett 2",
      "number Red:Decoy 5",
      "next",
  };
  VdHistory *game = play_new("couriers");
  for (gsize i = 0; i < G_N_ELEMENTS(SETUP); i++)
    play(game, "%s", SETUP[i]);
  return game;
}

static const VdCourier *send(VdHistory *game, const char *line)
{
  return vd_record_find(line_enter(game, line), VD_EVENT_SEND)->child.courier;
}

/* A turn lasts 15 minutes, in which he rides 60 in. */
static void test_times(void)
{
  static const struct {
    const char *line;
    int due;
  } RIDES[] = {
      {"courier red 2 turns advance", 3},    {"courier red 1 turn advance", 2},
      {"courier red 3turns advance", 4},     {"courier red 30 minutes advance", 3},
      {"courier red 31 MIN advance", 4},     {"courier red 1 hour advance", 5},
      {"courier red 1.5 hours advance", 7},  {"courier red 2h advance", 9},
      {"courier red 61 advance", 3},         {"courier red 2 advance", 2},
      {"courier red 3100 yards advance", 3}, {"courier red 3000 metres advance", 3},
  };
  g_autoptr(VdHistory) game = on_turn_one();
  for (gsize i = 0; i < G_N_ELEMENTS(RIDES); i++) {
    const VdCourier *courier = send(game, RIDES[i].line);
    g_assert_cmpint(courier->due, ==, RIDES[i].due);
    g_assert_cmpstr(courier->to, ==, "Red");
    g_assert_cmpstr(courier->text, ==, "advance");
  }
  g_assert_cmpstr(send(game, "courier red 20in turn left")->text, ==, "turn left");
  play(game, "courier --to Red --distance 4turns");
  assert_working(game, "due before orders on turn 5");
}

static void test_other_units_are_refused(void)
{
  static const char *const RIDES[] = {
      "2 miles",         "2 kilometres", "2 leagues",         "30 seconds", "2 days",
      "3 hexes",         "2 moves",      "20 turn left",      "0 turns",    "1.5 turns",
      "1 1/2 hours",     "2 or 3 turns", "1 hour 30 minutes", "3 100 yd",   "2 thousand yards",
      "999999999 turns", "999999 hours"};
  g_autoptr(VdHistory) game = on_turn_one();
  for (gsize i = 0; i < G_N_ELEMENTS(RIDES); i++) {
    g_autofree char *line = g_strdup_printf("courier bob %s advance", RIDES[i]);
    if (line_try(game, line, NULL) != NULL)
      g_test_fail_printf("“%s” was taken", line);
  }
  g_assert_null(line_try(game, "r2 35 turns", NULL));
}

static void test_addressees(void)
{
  static const char *const CASES[][3] = {
      {"courier hood 20 from longstreet go in", "Ann",
       "A courier arrives for Hood (1st Division), from Longstreet, sent at 08:00. “go in”"},
      {"courier pickett 20", "Ann", "A courier arrives for Pickett, sent at 08:00."},
      {"courier longstreet 20 from bob", "Ann", "for Longstreet, from Bob,"},
      {"courier red ii corps 20", "Red", "for II Corps,"},
      {"courier r5 20", "Bob", "for Red 5,"},
      {"courier red 5 20", "Bob", "for Red 5,"},
      {"courier blue 20 from r2 surrender", "Blue", "for Blue, from Red 2,"},
      {"courier bob 20 from red advance now", "Bob", "from Red, sent at 08:00. “advance now”"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
    g_autoptr(VdHistory) game = on_turn_one();
    line_enter(game, CASES[i][0]);
    play(game, "next");
    assert_says(game, CASES[i][1], CASES[i][2]);
  }
}

static void test_addressees_in_a_shell(void)
{
  static const char *const CASES[][3] = {
      {"hood", "Ann", "for Hood"},       {"longstreet", "Ann", "for Longstreet"},
      {"Red:5", "Bob", "for Red 5"},     {"'Blue:II Corps'", "Blue", "for II Corps"},
      {"Red:Early", "Bob", "for Early"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
    g_autoptr(VdHistory) game = on_turn_one();
    play(game, "courier --to %s --distance 20", CASES[i][0]);
    play(game, "next");
    assert_says(game, CASES[i][1], CASES[i][2]);
  }
  g_autoptr(VdHistory) game = on_turn_one();
  play_refused(game, "courier --to 'II Corps' --distance 20", "could be");
  play_refused(game, "courier --to Ney --distance 20", "Ney");
}

static void test_a_side_knows_only_its_own_names(void)
{
  g_autoptr(VdHistory) game = on_turn_one();
  g_auto(VdAsker) blue = vd_access_asker(game->game, vd_actor_of((VdWho){2}));
  const VdAsking asking = {blue, vd_verb_find("courier")};
  g_autoptr(GPtrArray) answers = vd_answers_list(&asking, asking.verb->slots);
  g_autoptr(GString) names = g_string_new(NULL);
  for (guint i = 0; i < answers->len; i++)
    g_string_append_printf(names, "%s; ", ((const VdAnswer *)answers->pdata[i])->label);
  g_assert_cmpstr(names->str, ==,
                  "Red; Ann (Red); Bob (Red); Blue; II Corps (Blue); Sykes (Blue); ");
  g_assert_null(vd_quick_parse(&blue, "courier hood 20", NULL));

  g_autoptr(VdQuick) forged = vd_quick_parse(&blue, "courier red 20 from r2 retreat", NULL);
  g_assert_false(vd_access_preview_quick(forged, NULL));
}

static guint count_couriers_on_agenda(const VdHistory *game)
{
  g_autoptr(GPtrArray) agenda = vd_agenda_list(game, VD_UMPIRE);
  guint count = 0;
  for (guint i = 0; i < agenda->len; i++)
    count += ((const VdAgendaItem *)agenda->pdata[i])->kind == VD_AGENDA_COURIER;
  return count;
}

static void test_news_of_a_card_that_is_gone(void)
{
  g_autoptr(VdHistory) game = on_turn_one();
  play(game, "set sighting=courier");
  play(game, "sight Red:2 --distance 400yd");
  g_assert_cmpuint(count_couriers_on_agenda(game), ==, 1);
  play(game, "correct Red:2 --state removed");
  g_assert_cmpuint(count_couriers_on_agenda(game), ==, 0);
  play(game, "next");
  assert_said(game, "Blue", "");
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/courier-lines/times", test_times);
  g_test_add_func("/courier-lines/other-units-are-refused", test_other_units_are_refused);
  g_test_add_func("/courier-lines/addressees", test_addressees);
  g_test_add_func("/courier-lines/addressees-in-a-shell", test_addressees_in_a_shell);
  g_test_add_func("/courier-lines/only-own-names", test_a_side_knows_only_its_own_names);
  g_test_add_func("/courier-lines/card-that-is-gone", test_news_of_a_card_that_is_gone);
  return g_test_run();
}
