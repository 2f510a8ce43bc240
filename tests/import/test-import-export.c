#include "../support/joined.h"
#include "../support/orders.h"
#include "../support/play.h"

#include "base/vd-text.h"
#include "document/vd-export.h"
#include "store/vd-scenario.h"

static void add_marks(VdHistory *history)
{
  g_autoptr(VdPiece) piece = vd_piece_copy(play_piece(history, "Red:Ash"));
  VdMark *mark = vd_mark_new();
  mark->kind = VD_MARK_TEXT;
  mark->text = g_strdup("@ dawn");
  mark->points =
      g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(int)), (const int[]){-40, 25}, 2);
  g_ptr_array_add(piece->unit->marks, mark);
  ((VdComponent *)piece->unit->components->pdata[1])->angle = 45;
  vd_text_set(&piece->unit->notes, "Hold \"the\" ridge;\n\n  then, 6\" back");

  g_autoptr(VdSide) side = vd_side_copy(vd_game_side(history->game, 1));
  VdPlayer *player = vd_player_new();
  piece->player = player->id = 7;
  player->name = g_strdup("Left wing");
  g_ptr_array_add(side->players, player);
  side->passphrase = g_strdup("salted");

  g_autoptr(VdRequest) request = vd_request_new("put");
  vd_request_attach(request, side);
  vd_request_attach(request, piece);
  g_autoptr(VdRecord) record = vd_command_run(history->game, request, NULL, NULL);
  g_assert_true(vd_history_push(history, record, NULL));
}

static VdHistory *make_game(void)
{
  VdHistory *history = play_new("export");
  play(history, "side Red --skill AA --corps 4");
  play(history,
       "add Red Ash --as card --arm cavalry --superior 'I  Corps' --commander Élan --waves 2,1");
  play(history, "add Red '=SUM(A1)' --as marker --commander +1 --superior @x");
  play(history, "add Red \"'=1\" --as card");
  play(history, "add Red Total --as card");
  add_marks(history);
  play(history, "dummies Red --as card --die 9");
  play(history, "dummies Red --as marker");
  play(history,
       "add Blue 'Horse & Musket' --as hidden --arm vehicles --mobility wheeled --stands 3 "
       "--quality green --area='-Mill Wood' --dug-in --cutters");
  return history;
}

static void test_round_trip(void)
{
  g_autoptr(VdHistory) history = make_game();
  g_autofree char *csv = vd_export_roster_csv(history->game);
  assert_lacks(csv, "salted");
  g_autoptr(VdReading) reading = orders_read(csv, NULL);
  g_assert_no_error(reading->error);
  g_assert_cmpuint(reading->oob->skipped->len, ==, 0);

  g_autoptr(VdGame) empty = vd_game_new_standard("other");
  g_autoptr(VdHistory) again = vd_history_new(empty, NULL);
  g_autoptr(GError) error = NULL;
  orders_import(again, reading->oob, (VdImportChoices){VD_KIND_MARKER, VD_RANK_CORPS}, &error);
  g_assert_no_error(error);

  g_assert_cmpuint(history->game->pieces->len, >, 7);
  g_assert_cmpuint(again->game->pieces->len, ==, history->game->pieces->len);
  for (guint i = 0; i < again->game->pieces->len; i++) {
    const VdPiece *before = history->game->pieces->pdata[i];
    const VdPiece *after = again->game->pieces->pdata[i];
    g_assert_cmpstr(after->unit->name, ==, before->unit->name);
    g_assert_true(vd_value_equal(after->unit, before->unit));
    g_assert_cmpint(after->side, ==, before->side);
  }
  g_assert_cmpstr(vd_game_player(again->game, play_piece(again, "Red:Ash")->player)->name, ==,
                  "Left wing");
  g_assert_cmpint(vd_game_side(again->game, 1)->corps, ==, 4);
  g_assert_cmpint(vd_game_side(again->game, 1)->skill, ==, VD_SKILL_SUPERIOR);
}

static void test_no_formulas(void)
{
  g_autoptr(VdHistory) history = make_game();
  g_autofree char *csv = vd_export_roster_csv(history->game);
  assert_contains(csv, ",'=SUM(A1),");
  assert_contains(csv, ",'+1,");
  assert_contains(csv, ",'-Mill Wood,");
  g_assert_false(g_regex_match_simple("(^|,)\"?([=+@]|-(?!\\d+,))", csv, G_REGEX_MULTILINE, 0));
}

static void test_edited_roster(void)
{
  assert_reads(
      "entry,piece,side,name,real\ncomponent,1,Red,a\npiece,1,Red,Ash\ncomponent,2,Red,b\nnote\n",
      NULL, "Red{Ash{a}} skips 4 5");
  g_autoptr(VdReading) reading =
      orders_read("entry,piece,side,name,real,stands\npiece,1,Red,Ash,yes,many\n", NULL);
  g_autoptr(VdHistory) history = play_new("export");
  g_autoptr(GError) error = NULL;
  g_assert_false(
      orders_import(history, reading->oob, (VdImportChoices){VD_KIND_CARD, VD_RANK_CORPS}, &error));
  assert_contains(error->message, "Line 2, column “stands”");
}

static void test_log(void)
{
  g_autoptr(VdHistory) history = make_game();
  play(history, "next");
  play(history, "courier --to Blue --distance 3100yd --text 'Guns, on the ridge'");
  play(history, "tick Red:Ash --count 13");
  play_undo(history);
  g_autofree char *csv = vd_export_log_csv(history);
  assert_contains(csv, "turn,time,command,ruling,said,working,undone\r\n0,08:00,dummies,");
  g_assert_true(g_regex_match_simple("\n1,08:00,courier,.*,no\r\n1,08:00,tick,.*13.*,yes\r\n$", csv,
                                     G_REGEX_DOTALL, 0));
}

static VdReading *read_scenario(const VdHistory *history, const char *hints)
{
  g_autoptr(VdScenarioText) text = vd_scenario_write(history, NULL, NULL);
  g_autoptr(GBytes) bytes = joined_text(text);
  return orders_read_bytes(bytes, hints);
}

static void test_army_of_another_scenario(void)
{
  g_autoptr(VdHistory) other = make_game();
  g_autoptr(VdUnit) before = vd_unit_copy(play_piece(other, "Red:Ash")->unit);
  play(other, "next");
  play(other, "tick Red:Ash --count 13");
  play(other, "add Red Latecomer --as card");
  g_autoptr(VdReading) asked = read_scenario(other, NULL);
  g_assert_error(asked->error, VD_QUESTION, VD_HINT_ARMY);
  g_assert_cmpuint(asked->armies->len, ==, 2);

  g_autoptr(VdReading) reading = read_scenario(other, "army=red");
  g_autoptr(VdHistory) history = play_new("export");
  g_assert_true(orders_import(history, reading->oob,
                              (VdImportChoices){VD_KIND_CARD, VD_RANK_CORPS, "Blue"}, NULL));
  g_assert_cmpuint(history->game->pieces->len, ==, 4);
  g_assert_true(vd_value_equal(play_piece(history, "Blue:Ash")->unit, before));
  g_assert_cmpint(play_piece(history, "Blue:Ash")->ticks, ==, 0);
}

static void test_no_army_from_a_game_without_an_umpire(void)
{
  g_autoptr(VdHistory) other = make_game();
  play(other, "set umpire=no");
  g_autoptr(VdReading) reading = read_scenario(other, "army=red");
  g_assert_null(reading->oob);
  g_assert_cmpuint(reading->armies->len, ==, 0);
  assert_contains(reading->error->message, "no umpire");
}

static char *run_cli(int status, const char *line)
{
  g_autofree char *program = g_shell_quote(g_getenv("VD_CLI"));
  g_autofree char *command = g_strconcat(program, " ", line, NULL);
  g_auto(GStrv) arguments = NULL;
  g_autofree char *out = NULL;
  g_autofree char *err = NULL;
  int wait_status = 0;
  g_autoptr(GError) error = NULL;
  g_assert_true(g_shell_parse_argv(command, NULL, &arguments, NULL));
  g_assert_true(g_spawn_sync(g_get_user_cache_dir(), arguments, NULL, G_SPAWN_DEFAULT, NULL, NULL,
                             &out, &err, &wait_status, NULL));
  g_test_message("%s: %s", line, err);
  g_assert_cmpint(g_spawn_check_wait_status(wait_status, &error) ? 0 : error->code, ==, status);
  return g_strconcat(out, err, NULL);
}

static void test_command_line(void)
{
  static const struct {
    int status;
    const char *line;
    const char *words;
  } STEPS[] = {
      {0, "new g.vedette", ""},
      {1, "import g.vedette missing.csv", "missing.csv"},
      {1, "import g.vedette o.csv", "--blanks with one of: above"},
      {1, "import g.vedette o.csv --blanks above", "--side"},
      {1, "import g.vedette o.csv --blanks above --side Red --level platform", "division, brigade"},
      {0, "import g.vedette o.csv --blanks none --side Red --dry-run", "Red: 4 cards"},
      {0, "set g.vedette card-level=regiment", ""},
      {0, "import g.vedette o.csv --blanks above --side Red --move e=Elm --only Elm",
       "Red: 5 cards"},
      {1, "export g.vedette --what roster --output g.vedette", "scenario"},
      {0, "export g.vedette --what roster --output r.csv", "r.csv"},
      {0, "import g.vedette r.csv --side Blue --json", "\"skipped\""},
      {0, "tick g.vedette Blue:e", ""},
      {0, "export g.vedette --what log --output l.csv", "l.csv"},
      {1, "import g.vedette t.txt", "--tops with one of: sides"},
      {0, "import g.vedette t.txt --side Picts --level brigade --dry-run", "Picts: 2 cards"},
      {0, "import g.vedette t.txt --side Red --dry-run", "If they are sides, use --tops sides."},
      {1, "import g.vedette t.txt --side Red --tops sides", "both “Picts” and “Angles”"},
      {0, "import g.vedette t.txt --tops sides", "Angles: 1 card"},
      {1, "import g.vedette s.csv", "--scenario with one of: Ford, Ridge"},
      {1, "import g.vedette s.csv --only Ridge", "--accept totals"},
      {0, "import g.vedette s.csv --scenario Ridge --lines", "4   prose"},
      {0, "import g.vedette s.csv --only Ridge --accept totals --dry-run", "Red: 1 card"},
      {0, "import g.vedette s.csv --only Ridge --line 4=prose --dry-run", "Red: 1 card"},
      {2, "import g.vedette s.csv --line 4=poetry", "12=officer"},
      {0, "new h.vedette", ""},
      {1, "import h.vedette g.vedette", "--army with one of: Red, Blue"},
      {0, "import h.vedette g.vedette --side Red", "Red: 5 cards"},
      {0, "import h.vedette g.vedette --army Red --side Green", "Green: 5 cards"},
  };
  g_autofree char *path = g_build_filename(g_get_user_cache_dir(), "o.csv", NULL);
  g_assert_cmpint(g_mkdir_with_parents(g_get_user_cache_dir(), 0700), ==, 0);
  g_assert_true(g_file_set_contents(path, "Brigade,Unit\nElm,a\nElm,b\n,c\n,d\nFir,e\n", -1, NULL));
  g_autofree char *outline = g_build_filename(g_get_user_cache_dir(), "t.txt", NULL);
  g_assert_true(g_file_set_contents(outline, "Picts\n Ash\n Oak\nAngles\n Yew\n", -1, NULL));
  g_autofree char *scenarios = g_build_filename(g_get_user_cache_dir(), "s.csv", NULL);
  g_assert_true(g_file_set_contents(
      scenarios, "Scenario,Side,Unit,Men\nFord,Red,a,5\nRidge,Red,b,500\n,,Total,900\n", -1, NULL));
  for (gsize i = 0; i < G_N_ELEMENTS(STEPS); i++) {
    g_autofree char *answer = run_cli(STEPS[i].status, STEPS[i].line);
    assert_contains(answer, STEPS[i].words);
  }
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func("/import/export/round-trip", test_round_trip);
  g_test_add_func("/import/export/no-formulas", test_no_formulas);
  g_test_add_func("/import/export/edited-roster", test_edited_roster);
  g_test_add_func("/import/export/log", test_log);
  g_test_add_func("/import/export/command-line", test_command_line);
  g_test_add_func("/import/export/army-of-another-scenario", test_army_of_another_scenario);
  g_test_add_func("/import/export/no-army-from-a-game-without-an-umpire",
                  test_no_army_from_a_game_without_an_umpire);
  return g_test_run();
}
