#include "game/history/vd-ruling.h"
#include "papers/vd-papers.h"
#include "rolling.h"
#include "support/saved.h"

static const char MORALE[] =
    "define Morale --dice 2d6 --row '2..4: Rout' '5..7: Shaken' '8..12: Hold' "
    "--modifier Elite=2 'Under fire=-1'";

static VdHistory *new_game(void)
{
  VdHistory *game = play_new("tables");
  play(game, "%s", MORALE);
  return game;
}

static void assert_result(VdHistory *game, const char *line, int modified, const char *result)
{
  play(game, "%s", line);
  g_assert_cmpint(last_result(game)->modified, ==, modified);
  g_assert_cmpstr(last_result(game)->text, ==, result);
}

static void test_rows_and_modifiers(void)
{
  g_autoptr(VdHistory) game = new_game();
  assert_result(game, "roll morale --die 7", 7, "Shaken");
  assert_result(game, "roll Morale --die 7 --modifier elite 'Under fire'", 8, "Hold");
  assert_result(game, "roll Morale --die 7 --modifier Elite Elite Flank=-5", 4, "Rout");
  assert_result(game, "roll Morale --die 12 --modifier Elite", 14, "Hold");
  assert_result(game, "roll Morale --die 2 --modifier 'Under fire'", 1, "Rout");
  assert_result(game, "roll Morale --die 2 --result hold", 2, "Hold");
  play_refused(game, "roll Morale --modifier Guard", "not one of: Elite, Under fire");
  play_refused(game, "roll Moral", "nor one of your tables");
  assert_odds(game, "roll Morale", "6/36 Rout; 15/36 Shaken; 15/36 Hold");
  assert_odds(game, "roll Morale --modifier Elite", "1/36 Rout; 9/36 Shaken; 26/36 Hold");
}

static void test_columns(void)
{
  g_autoptr(VdHistory) game = new_game();
  play(game,
       "define Fire --dice d6 --column '0-6\"' '6-12\"' --row '..3: Hit | Miss' '4..: Kill | Hit'");
  assert_result(game, "roll Fire --distance 6 --die 4", 4, "Kill");
  assert_result(game, "roll Fire --distance 15.3cm --die 4", 4, "Hit");
  play_refused(game, "roll Fire", "Distance");
  play_refused(game, "roll Fire --distance 12.1", "beyond the last range");
  play(game, "define Fire --column 6in Farther");
  assert_result(game, "roll Fire --distance 90 --die 1", 1, "Miss");

  play(game, "define March --column Road Field --row '..: 12 in | 8 in'");
  assert_result(game, "roll March --column field", 0, "8 in");
  g_assert_null(vd_record_find(vd_history_next_undo(game), VD_EVENT_ROLL));
  play_refused(game, "roll March", "Column");
  play_refused(game, "roll March --column Wood", "not one of: Road, Field");
  play(game, "define Losses --row '0..9: Fresh' '10..: Worn'");
  assert_result(game, "roll Losses --die 25", 25, "Worn");
  play_refused(game, "roll Losses", "no dice");
}

static void test_hearers_and_chain(void)
{
  g_autoptr(VdHistory) game = new_game();
  play(game, "add Blue Guard --as card");
  play(game,
       "define Flight --dice d6 --row '1..5: Rally' '6: Gone' --hear 'Gone: all' 'Rally: other'");
  play(
      game,
      "define Morale --then 'Rout: Flight' --say 'Rout: Run: <b>%%s & away' --hear 'Hold: nobody'");
  g_assert_null(vd_record_find(play(game, "roll Morale --die 6"), VD_EVENT_SAY));
  g_assert_null(vd_record_find(play(game, "roll Morale --die 9 --to Red"), VD_EVENT_SAY));
  play(game, "roll Morale --die 3,6 --to Red");
  assert_said(game, "Red", "Morale: Run: <b>%s & away");
  assert_said(game, NULL, "Flight: Gone");
  play(game, "roll Morale --die 3,1 --on Blue:Guard");
  assert_said(game, "Blue", "Flight, Blue 1: Rally");
  assert_working(game, "Run: <b>%s & away");

  play_refused(game, "define Flight --remove", "“Rout” leads to “Flight”");
  play(game, "define Flight --rename Panic");
  assert_result(game, "roll Morale --die 3,6", 6, "Gone");
  play_refused(game, "define Panic --then 'Rally: Morale'",
               "loop of tables: Morale → Panic → Morale");
  play_refused(game, "define Panic --then 'Gone: Panic'", "“Gone” makes a loop");
  play_refused(game, "define Panic --rename morale", "already a table");
}

static void test_refusals(void)
{
  static const char *const BAD[][2] = {
      {"--dice 2d6 --row '2..5: A' '7..12: B'", "T: There is a gap: no row takes a roll of 6"},
      {"--dice 2d6 --row '3..12: A'", "no row takes a roll of 2"},
      {"--dice 2d6+1 --row '2..12: A'", "no row takes a roll of 13"},
      {"--dice 2d6 --row '2..7: A' '7..12: B'", "more than one row takes a roll of 7"},
      {"--dice 2d6 --row '..: A' '5: B'", "overlap"},
      {"--dice 2x6 --row '..: A'", "character 2"},
      {"--dice d6 --row '1..3: A' '6..4: B'", "Row 2: A row runs"},
      {"--dice d6 --row '1..3: A' 'four: B'", "Row 2: “four” is not a roll"},
      {"--dice d6 --row '1 3: A'", "not a roll"},
      {"--dice d6 --row '1,3: A'", "not a roll"},
      {"--dice d6 --row '1..6:'", "Row 1: It has no result"},
      {"--dice d6", "no rows"},
      {"--column A B --row '..: x'", "Row 1: It needs 2 results"},
      {"--column A a --row '..: x | y'", "Column 2: “a” is there twice"},
      {"--column 12in 6in --row '..: x | y'", "Column 2: Each range must reach farther"},
      {"--column 12in 24 --row '..: x | y'", "with its unit"},
      {"--row '..: A' --modifier X=1 x=2", "Modifier 2"},
      {"--row '..: A' --say 'B: words'", "one of the table’s results"},
      {"--row '..: A' --then 'A: Nowhere'", "no such table"},
      {"--row '..: A' --hook spotting", "Nothing would ever be spotted"},
      {"--row '..: A' --hook dispatch --effect 'A: place'", "cannot be “place”"},
  };
  g_autoptr(VdHistory) game = new_game();
  for (gsize i = 0; i < G_N_ELEMENTS(BAD); i++) {
    g_autofree char *line = g_strconcat("define T ", BAD[i][0], NULL);
    play_refused(game, line, BAD[i][1]);
  }
  play_refused(game, "define 2d6 --row '..: A'", "roll of dice");
  play(game, "define Morale --hook dispatch");
  play_refused(game, "define T --row '..: A' --hook dispatch", "cannot both");
}

static void test_limits(void)
{
  g_autoptr(VdHistory) game = play_new("limits");
  play(game, "define T1 --dice 100d1000 --row '100..50049: Low' '50050..100000: High'");
  for (int i = 2; i <= 200; i++)
    play(game, "define T%d --dice d6 --row '..: On' --then 'On: T%d'", i, i - 1);
  play_refused(game, "define More --row '..: A'", "at most 200 tables");
  assert_result(game, "roll T1 --die 50050", 50050, "High");
  play(game, "roll T200");
  g_assert_cmpstr(last_result(game)->name, ==, "T1");
}

static void test_withdraw_change(void)
{
  g_autoptr(VdHistory) game = new_game();
  play(game, "seal");
  const guint changed = ruling(game, "define Morale --dice d6 --row '..: Hold'");
  const guint added = ruling(game, "define Weather --dice d6 --row '..: Rain'");
  play(game, "roll Morale");
  withdraw(game, changed);
  assert_result(game, "roll Morale --die 3", 3, "Rout");
  play(game, "define Morale --then 'Rout: Weather'");
  withdraw_refused(game, added, "leads to “Weather”");
  assert_verdict(game, "The seal holds.");
  assert_verdict(game, "dice: 2d6 → d6");
}

static gboolean side_may(const VdHistory *game, const char *line)
{
  g_autoptr(VdRequest) request = play_request(game->game, line, NULL);
  return vd_access_admit(game->game, vd_actor_of((VdWho){1}), request, NULL);
}

static void test_no_umpire(void)
{
  g_autoptr(VdHistory) game = new_game();
  play(game, "add Red Guard --as card");
  play(game, "add Blue Line --as card");
  play(game, "set umpire=no");
  g_assert_true(side_may(game, "roll Morale --modifier Elite"));
  g_assert_false(side_may(game, "roll Morale --die 12"));
  g_assert_false(side_may(game, "roll Morale --result Hold"));
  g_assert_false(side_may(game, "roll Morale --one-off +9"));
  g_assert_false(side_may(game, "define Morale --remove"));

  g_autoptr(VdRequest) put = vd_request_new("put");
  g_autoptr(VdOwnTable) table = vd_own_table_copy(game->game->own_tables->pdata[0]);
  g_ptr_array_set_size(table->modifiers, 0);
  vd_request_attach(put, table);
  g_assert_false(vd_access_admit(game->game, vd_actor_of((VdWho){1}), put, NULL));
  g_assert_true(vd_access_admit(game->game, VD_ALL_SIDES, put, NULL));
}

static void test_reference_sheet(void)
{
  g_autoptr(VdHistory) game = new_game();
  g_autoptr(VdArticle) article = vd_reference_article(game->game);
  g_autofree char *text = vd_article_to_text(article);
  assert_contains(text, "Morale (this scenario)");
  g_assert_true(g_regex_match_simple("5 to 7 +Shaken +42%", text, 0, 0));
  assert_contains(text, "Elite +2; Under fire −1");
}

static void test_reference_sheet_with_blinds(void)
{
  g_autoptr(VdHistory) game = new_game();
  play(game, "set markers=yes cards=yes");
  play(game, "define Blinds --dice d6 --row '..: Seen' --hook spotting --effect 'Seen: place'");
  g_autoptr(VdArticle) article = vd_reference_article(game->game);
  g_autofree char *text = vd_article_to_text(article);
  assert_contains(text, "“Blinds” decides what is shown");
  assert_contains(text, "Close range");
  g_assert_false(g_regex_match_simple("Both are removed|Figure range|Figures within", text, 0, 0));
}

static void test_title(void)
{
  g_autoptr(VdHistory) game = new_game();
  play(game, "define Rout --dice d6 --row '..: Flees'");
  play(game, "define Morale --then 'Shaken: Rout'");
  play(game, "roll Morale --die 6 --for 'the guns'");
  g_autofree char *title = vd_record_title(vd_history_next_undo(game), vd_game_scale(game->game));
  g_assert_cmpstr(title, ==, "Morale, the guns: Shaken → Flees");
}

static void test_command_line(void)
{
  g_autofree char *path = saved_path("club.vedette");
  const char *const LINES[] = {"new", "side Red", "side Blue", MORALE};
  for (gsize i = 0; i < G_N_ELEMENTS(LINES); i++)
    g_assert_cmpint(saved_cli(path, LINES[i], NULL, NULL), ==, 0);
  g_autofree char *output = NULL;
  g_assert_cmpint(saved_cli(path, "roll Morale --modifier Elite --die 6 --json", NULL, &output), ==,
                  0);
  assert_contains(output, "\"die\":6,\"modified\":8,\"table\":\"Morale\",\"result\":\"Hold\"");
  g_assert_cmpint(saved_cli(path, "roll 101d6", NULL, NULL), ==, 1);

  g_autofree char *source = saved_path("weather.csv");
  g_autofree char *line = g_strdup_printf("define-from Weather '%s'", source);
  g_autofree char *odds = NULL;
  saved_write(source, "Roll,Result\n1-5,Dry\n6,Rain\n");
  g_assert_cmpint(saved_cli(path, line, NULL, NULL), ==, 0);
  g_assert_cmpint(saved_cli(path, "odds weather", NULL, &odds), ==, 0);
  g_assert_cmpstr(odds, ==, "83%: Dry\n17%: Rain\n");
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func("/own-tables/rows-and-modifiers", test_rows_and_modifiers);
  g_test_add_func("/own-tables/columns", test_columns);
  g_test_add_func("/own-tables/hearers-and-chain", test_hearers_and_chain);
  g_test_add_func("/own-tables/refusals", test_refusals);
  g_test_add_func("/own-tables/limits", test_limits);
  g_test_add_func("/own-tables/withdraw-change", test_withdraw_change);
  g_test_add_func("/own-tables/no-umpire", test_no_umpire);
  g_test_add_func("/own-tables/reference-sheet", test_reference_sheet);
  g_test_add_func("/own-tables/reference-sheet-with-blinds", test_reference_sheet_with_blinds);
  g_test_add_func("/own-tables/title", test_title);
  g_test_add_func("/own-tables/command-line", test_command_line);
  return g_test_run();
}
