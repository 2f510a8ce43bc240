#include "document/vd-club-rules.h"
#include "game/verify/vd-verify.h"
#include "papers/vd-papers.h"
#include "rules/vd-card-rules.h"
#include "support/saved.h"

#define TERRAIN_TABLE                                                                              \
  "table terrain 'light-woods: -1 3 0' 'woods: 0 3 0' 'dense-woods: 1 3 0' 'gully: 1 0 0' "        \
  "'steep: 1 0 0' 'rough: 0 3 0' 'desert-rough: 0 1 0' 'hedgerow: 0 2 1' 'wall: 0 0 0' "           \
  "'hedge: 0 0 0' 'embankment: 0 0 0' 'orchard: 0 0 0' "
#define PENALTY_TABLE                                                                              \
  "table overcrowding 'legacy-of-glory: 0' 'empire: 1' 'johnny-reb: 0' "                           \
  "'warfare-in-the-age-of-reason: 3' 'other: 0' "

static void test_added_terrain(void)
{
  g_autoptr(VdHistory) history = play_new("terrain");
  play(history, "add Red Tanks --as hidden --mobility tracked --arm vehicles");
  play(history, "add Red Trucks --as hidden --mobility wheeled --arm vehicles");
  play(history, "add Red Rifles --as hidden");
  play(history, TERRAIN_TABLE "'Marsh: 2 4 1' 'Deep snow: 1 0 0'");
  play(history, "map --size 72x48");
  play(history, "ground Fen --kind marsh --outline '10,0 12,0 12,48 10,48'");
  play(history, "position Red:Rifles --at 9,9");
  play(history, "seal");

  /* T1: 3 + 2 + 4 is 9, a quarter. */
  play(history, "move Red:Tanks --terrain marsh --die 3");
  assert_says(history, "Red", "a quarter of a move");
  assert_working(history, "Marsh: +6");
  /* 1, with 1 for the snow, 3 for the woods and 3 for wheels, is 8. */
  play(history, "move Red:Trucks --terrain 'deep SNOW,woods' --die 1");
  assert_says(history, "Red", "half a move");
  /* The map proposes it: 3 + 2 + 1 is 6. */
  play(history, "move Red:Rifles --to 13,9 --die 3");
  assert_says(history, "Red", "3 in");
  play_refused(history, "move Red:Tanks --terrain lava", "orchard, Marsh, Deep snow");

  g_autofree char *text = saved_text(history);
  g_autoptr(VdHistory) again = saved_parse(text, NULL);
  g_autoptr(VdVerdict) verdict = vd_verify(again, again->game->seal, NULL);
  g_assert_true(vd_verdict_holds(verdict));
}

static void test_bad_names(void)
{
  g_autoptr(VdHistory) history = play_new("names");
  play_refused(history, TERRAIN_TABLE "'bog: 1 0 0' 'BOG: 2 0 0'", "exactly one row “BOG”");
  play_refused(history, TERRAIN_TABLE "'bocage: 1 0 0'", "exactly one row “hedgerow”");
  play_refused(history, TERRAIN_TABLE "'mud, deep: 1 0 0'", "row “mud, deep”: A name");
  play_refused(history, TERRAIN_TABLE "'12: 1 0 0'", "begins with a letter");
  play_refused(history, TERRAIN_TABLE "': 1 0 0'", "begins with a letter");
  play_refused(history, TERRAIN_TABLE "'Open: 1 0 0'", "Open ground needs no roll");
  play_refused(history, TERRAIN_TABLE "'bog: 1 0'", "row “bog”");
  g_autoptr(GString) many = g_string_new(TERRAIN_TABLE);
  for (int i = 0; i < 20; i++)
    g_string_append_printf(many, " 'bog %d: 1 0 0'", i);
  play(history, "%s", many->str);
  play_refused(history, g_string_append(many, " 'fen: 1 0 0'")->str, "No more than 20");
}

static int least_halt(const VdHistory *history)
{
  const VdRules rules = vd_game_rules(history->game);
  return vd_least_halt(&rules);
}

static void test_added_rule_set(void)
{
  g_autoptr(VdHistory) history = play_new("penalty");
  play(history, "add Red Guard --as card");
  play(history, "add Red Line --as card");
  play(history, PENALTY_TABLE "'Thursday Rules: 2 Both are shaken.' 'Fire and Fury: 4'");
  g_assert_cmpint(least_halt(history), ==, 0);
  play(history, "set rule-set=fire-and-fury");
  g_assert_cmpint(least_halt(history), ==, 4);
  play(history, "set 'rule-set=thursday rules'");
  g_assert_cmpint(least_halt(history), ==, 2);
  play(history, PENALTY_TABLE "'Thursday rules: 5 Both are shaken.'");
  g_assert_cmpint(least_halt(history), ==, 5);

  g_autoptr(VdArticle) sheet = vd_reference_article(history->game);
  g_autofree char *words = vd_article_to_text(sheet);
  assert_contains(words, "Thursday rules");
  assert_lacks(words, "Other rules");
  play(history, "reveal Red:Guard");
  play(history, "reveal Red:Line");
  play(history, "overlap Red:Guard --with Red:Line");
  assert_says(history, NULL, "Both are shaken.");
  play(history, "reset rule-set");
  g_assert_cmpint(least_halt(history), ==, 0);
}

static void cli(const char *path, int status, const char *words, const char *format, ...)
    G_GNUC_PRINTF(4, 5);
static void cli(const char *path, int status, const char *words, const char *format, ...)
{
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *line = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  g_autofree char *output = NULL;
  const int got = saved_cli(path, line, NULL, &output);
  assert_contains(output, words);
  g_assert_cmpint(got, ==, status);
}

static void test_rules_file(void)
{
  g_autofree char *club = saved_path("club.vedette");
  g_autofree char *other = saved_path("other.vedette");
  g_autofree char *rules = saved_path("club.vedette-rules");
  cli(club, 0, "", "new --title Secret --seed unguessable");
  cli(club, 0, "", "set close-range=9in night=yes start-time=22:00 areas=Ambush");
  cli(club, 0, "", TERRAIN_TABLE "'Marsh: 2 4 1'");
  cli(club, 0, "", "rules --load blinds");
  cli(club, 0, "", "rules --load order-delay");
  cli(club, 0, "saved", "rules --save %s", rules);
  cli(club, 0, "saved", "rules --save %s", rules);
  g_autofree char *text = saved_read(rules);
  assert_lacks(text, "Secret");
  assert_lacks(text, "unguessable");
  assert_lacks(text, "Ambush");

  cli(other, 0, "", "new --title Other");
  cli(other, 0, "", "set start-time=06:00");
  cli(other, 0, "", "define Morale --dice d6 --row '1..6: Hold'");
  cli(other, 0, "", "rules --load %s", rules);
  g_autoptr(VdHistory) history = saved_load(other);
  const VdGame *game = history->game;
  g_assert_cmpstr(game->options->title, ==, "Other");
  g_assert_cmpint(game->options->start_time, ==, 360);
  g_assert_false(game->options->night);
  g_assert_cmpint(game->options->close_range.milli, ==, 9000);
  g_assert_cmpint(vd_table_find_key(game->tables->pdata[VD_TABLE_TERRAIN], "marsh", NULL), ==, 12);
  g_assert_cmpuint(game->own_tables->len, ==, 3);
  g_assert_true(vd_own_tables_hooked(game->own_tables, VD_HOOK_SPOTTING)->house);
  g_assert_true(vd_own_tables_hooked(game->own_tables, VD_HOOK_DISPATCH)->house);

  cli(other, 1, "It is a scenario", "rules --save %s", club);
  cli(other, 1, "not a rules file", "rules --load %s", club);
  cli(other, 2, "Give one of", "rules");
  cli(other, 0, "", "define Blinds --rename Spotting");
  cli(other, 1, "same moment as “Spotting”", "rules --load blinds");
  g_autofree char *broken = saved_edit(text, "2 4 1", "2 x 1");
  saved_write(rules, broken);
  cli(other, 1, "row “Marsh”", "rules --load %s", rules);
}

static void test_default_rules(void)
{
  g_autoptr(VdHistory) club = play_new("default");
  play(club, "set close-range=9in");
  g_assert_false(vd_default_rules_exist());
  g_assert_true(vd_default_rules_set(club->game, NULL));
  g_autoptr(VdGame) game = vd_game_new_standard(NULL);
  g_assert_true(vd_default_rules_apply(&game, NULL));
  g_assert_cmpint(game->options->close_range.milli, ==, 9000);
  g_assert_cmpstr(game->seed, !=, "default");

  g_assert_true(vd_default_rules_set(NULL, NULL));
  g_autoptr(VdGame) standard = vd_game_new_standard(NULL);
  g_assert_true(vd_default_rules_apply(&standard, NULL));
  g_assert_cmpint(standard->options->close_range.milli, ==, 12000);
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func("/club-rules/added-terrain", test_added_terrain);
  g_test_add_func("/club-rules/bad-names", test_bad_names);
  g_test_add_func("/club-rules/added-rule-set", test_added_rule_set);
  g_test_add_func("/club-rules/file", test_rules_file);
  g_test_add_func("/club-rules/default", test_default_rules);
  return g_test_run();
}
