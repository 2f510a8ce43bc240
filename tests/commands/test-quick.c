#include "access/vd-permissions.h"
#include "base/vd-error.h"
#include "base/vd-text.h"
#include "commands/quick/vd-quick.h"
#include "support/play.h"
#include "support/table.h"

enum { RED = 1, BLUE = 2 };

/* On turn 1, with a courier riding and a report waiting. */
static VdHistory *new_game_with_dummy(const char *dummy)
{
  VdHistory *history = play_new("quick");
  for (const char *const *line = table_setup; *line != NULL; line++)
    play(history, "%s%s", *line, dummy != NULL && strstr(*line, dummy) != NULL ? " --dummy" : "");
  play(history, "define Blinds --dice 2d6 --column Clear Mist --row '..6: No | No' '7..: Yes | No' "
                "--modifier 'In cover=-2' Firing=2 --hook spotting --effect 'Yes: place'");
  play(history, "define 'Order delay' --dice d6 --column Written Verbal --row '..: Read | Heard' "
                "--modifier 'Poor staff=-1' --hook dispatch");
  play(history, "define Volley --dice d6 --column 6in 12in --row '..: Hit | Miss'");
  play(history, "next");
  play(history, "courier --to Meade --distance 9000yd");
  play(history, "dispatch --from Red --to Lee --text Advance");
  play(history, "scout 'Red:Recon Troop' --area Orchard --die 5");
  return history;
}

static VdHistory *new_game(void)
{
  return new_game_with_dummy(NULL);
}

static VdAsker ask_as(const VdHistory *history, int side)
{
  return vd_access_asker(history->game, side != 0 ? vd_actor_of((VdWho){side}) : VD_UMPIRE);
}

static VdQuick *parse(const VdHistory *history, const char *line, GError **error)
{
  g_auto(VdAsker) umpire = ask_as(history, 0);
  return vd_quick_parse(&umpire, line, error);
}

/* The request as one string, or the refusal after a `!`. */
static char *read_line(const VdHistory *history, const char *line, int actor)
{
  g_autoptr(GError) error = NULL;
  g_auto(VdAsker) asker = ask_as(history, actor);
  g_autoptr(VdQuick) quick = vd_quick_parse(&asker, line, &error);
  g_autoptr(VdRequest) request = quick != NULL ? vd_quick_to_request(quick, &error) : NULL;
  return request != NULL ? play_spell(history->game, request)
                         : g_strconcat("!", error->message, NULL);
}

static char *complete(const VdHistory *history, const char *line, int actor)
{
  g_auto(VdAsker) asker = ask_as(history, actor);
  g_autoptr(GPtrArray) found = vd_quick_complete(&asker, line, 20);
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < found->len; i++)
    vd_text_append(text, "|", ((const VdCompletion *)found->pdata[i])->line);
  return g_string_free(text, FALSE);
}

static const char *const LINES[][2] = {
    {"r7 b4 11 blocked", "contact piece=#1 with=#3 distance=11in blocked=yes"},
    {"R17 B14 11b", "contact piece=#2 with=#5 distance=11in blocked=yes"},
    {"red 7 blue:4 11,5 cm b", "contact piece=#1 with=#3 distance=11.5cm blocked=yes"},
    {"r7 b4 11 b b9 30\"",
     "contact piece=#1 with=#3 distance=11in blocked=yes | piece=#1 with=#4 distance=30in"},
    {"r7 b4 11, b 9 30", "contact piece=#1 with=#3 distance=11in | piece=#1 with=#4 distance=30in"},
    {"rang concealed raid 20 c bl",
     "contact piece=#2 concealed=yes with=#3 distance=20in blocked=yes with-concealed=yes"},
    {"contact r7 with b4 at 11", "contact piece=#1 with=#3 distance=11in"},
    {"r7 b4 b9 b14", "contact piece=#1 with=#3 | piece=#1 with=#4 | piece=#1 with=#5"},
    {"r7 b4 b9 11", "contact piece=#1 with=#3 | piece=#1 with=#4 distance=11in"},
    {"r7 b5-20", "contact piece=#1 with=#4 | piece=#1 with=#5"},
    {"r7 b5-20 40", "contact piece=#1 with=#4 distance=40in | piece=#1 with=#5 distance=40in"},
    {"r7 b4 b9,14 20b", "contact piece=#1 with=#3 | piece=#1 with=#4 distance=20in blocked=yes | "
                        "piece=#1 with=#5 distance=20in blocked=yes"},
    {"r7 b4,9 b14 20",
     "contact piece=#1 with=#3 | piece=#1 with=#4 | piece=#1 with=#5 distance=20in"},
    {"r7 b4,14", "contact piece=#1 with=#3 | piece=#1 with=#5"},
    {"r7 r17 b4", "contact piece=#1 with=#3 | piece=#2 with=#3"},
    {"p", "marker-move"},
    {"r1 by blue 11,5", "sight piece=#6 distance=11.5in by=Blue"},
    {"place r1 b1", "reveal piece=#6 | piece=#8"},
    {"r7 blue 4-9", "contact piece=#1 with=#3 | piece=#1 with=#4"},
    {"r1 r2 35", "sight piece=#6 distance=35in | piece=#7 distance=35in"},
    {"r1-2 35 blocked",
     "sight piece=#6 distance=35in blocked=yes | piece=#7 distance=35in blocked=yes"},
    {"r1 35 r2 28 b1 b2 40", "sight piece=#6 distance=35in | piece=#7 distance=28in | piece=#8 "
                             "distance=40in | piece=#9 distance=40in"},
    {"r1 b1 28 b2 34 blocked", "sight piece=#6 distance=28in by=#8 mutual=yes | piece=#6 "
                               "distance=34in by=#9 blocked=yes mutual=yes"},
    {"r1 b1 b2 28",
     "sight piece=#6 distance=28in by=#8 mutual=yes | piece=#6 distance=28in by=#9 mutual=yes"},
    {"r1 b1 28; b2 34", "sight piece=#6 distance=28in by=#8 mutual=yes | piece=#9 distance=34in"},
    {"tick r1 3 b2 2", "tick piece=#6 count=3 | piece=#9 count=2"},
    {"tick r1 r2", "tick piece=#6 count=1 | piece=#7 count=1"},
    {"r1 r2 +3", "tick piece=#6 count=3 | piece=#7 count=3"},
    {"r7 10", "marker-move piece=#1 distance=10in"},
    {"move r7 10", "marker-move piece=#1 distance=10in"},
    {"pass", "marker-move"},
    {"moved next blue", "marker-move next=Blue"},
    {"outpost r17 off", "outpost piece=#2 off=yes"},
    {"r1 900yd", "sight piece=#6 distance=900yd"},
    {"r1 b1 1,500yd", "sight piece=#6 distance=1500yd by=#8 mutual=yes"},
    {"r1 by b1 18 blocked", "sight piece=#6 distance=18in by=#8 blocked=yes"},
    {"r1 by blue 18", "sight piece=#6 distance=18in by=Blue"},
    {"sight guns 400yd lee edge ride 2000 yd remark north, at a trot",
     "sight piece=#9 distance=400yd by=Lee commander-distance=2000yd cover-edge=yes "
     "remark=north, at a trot"},
    {"r1 b1 8 ride 60 back 20", "sight piece=#6 distance=8in by=#8 commander-distance=60in "
                                "mutual=yes other-commander-distance=20in"},
    {"sight r1 900yd gibbon mutual", "sight piece=#6 distance=900yd by=#8 mutual=yes"},
    {"tick r1 3", "tick piece=#6 count=3"},
    {"t pick", "tick piece=#6 count=1"},
    {"tic george", "tick piece=#6 count=1"},
    {"r1 +2", "tick piece=#6 count=2"},
    {"r1 -1", "tick piece=#6 count=-1"},
    {"hood untick 2", "tick piece=#7 off=2"},
    {"detach pickett 1 2", "detach piece=#6 part=1 part=2"},
    {"detach r1 dummy", "detach piece=#6 dummy=yes"},
    {"merge hood into pickett", "merge piece=#7 into=#6"},
    {"later hood 2", "arrival piece=#7 delay=2"},
    {"sooner hood", "arrival piece=#7 hasten=1"},
    {"all-later hood", "arrival piece=#7 delay-all=1"},
    {"all-sooner hood", "arrival piece=#7 hasten-all=1"},
    {"arrives hood 7", "arrival piece=#7 turn=7"},
    {"counter r1 off", "counter piece=#6 off=yes"},
    {"place ckett", "reveal piece=#6"},
    {"hits r1 4,3,3,3/2, 2, 1", "hits piece=#6 hits=4,3,3,3/2,2,1"},
    {"overlap r1 r2", "overlap piece=#6 with=#7"},
    {"redeploy r1 override", "redeploy piece=#6 override=yes"},
    {"courier lee 3100yd hold the ridge", "courier to=Lee distance=3100yd text=hold the ridge"},
    {"courier hood to lee 20 Go on", "courier to=Lee distance=20in from=#7 text=Go on"},
    {"courier from hood to lee 20", "courier to=Lee distance=20in from=#7"},
    {"courier to lee from b 62 Go to \"X\": from here, 100% & <b>",
     "courier to=Lee distance=62in from=Blue text=Go to \"X\": from here, 100% & <b>"},
    {"courier lee 3100yd in the woods", "courier to=Lee distance=3100yd text=in the woods"},
    {"delay meade", "courier-change courier=1 delay=1"},
    {"hasten 1 2", "courier-change courier=1 hasten=2"},
    {"due 1 6", "courier-change courier=1 due=6"},
    {"deliver 1", "courier-change courier=1 deliver=yes"},
    {"lose m", "courier-change courier=1 lose=yes"},
    {"ride 20", "ride distance=20in"},
    {"ride 3100yd for 1", "ride distance=3100yd dispatch=1"},
    {"ride now", "ride deliver=yes"},
    {"ride for 1 lost", "ride dispatch=1 lose=yes"},
    {"scout recon mill wood", "scout piece=#10 area=Mill Wood"},
    {"scout tanks mill die 0", "scout piece=#11 area=Mill Wood die=10"},
    {"scout tanks mill wood 9", "scout piece=#11 area=Mill Wood distance=9in"},
    {"scout tanks \"mill\"", "scout piece=#11 area=Mill"},
    {"scout tanks mill 10", "scout piece=#11 area=Mill Wood distance=10in"},
    {"scout tanks hill 112 9", "scout piece=#11 area=Hill 112 distance=9in"},
    {"scout tanks farm 9,5 cm", "scout piece=#11 area=Farm distance=9.5cm"},
    {"go tanks mill 2", "relocate piece=#11 area=Mill 2"},
    {"scout tanks hill 113", "scout piece=#11 area=Hill 113"},
    {"scout tanks Mill Pond 9in route", "scout piece=#11 area=Mill Pond distance=9in route=yes"},
    {"tanks scout farm blocked by kuhn", "scout piece=#11 area=Farm blocked-by=#12"},
    {"s tanks farm holds 4 artillery dug-in, 3 vehicles die 6",
     "scout piece=#11 area=Farm die=6 contents=4 artillery dug-in, 3 vehicles"},
    {"report recon 5 infantry", "report scouting=1 story=5 infantry"},
    {"report 1 false die 3", "report scouting=1 result=false die=3"},
    {"report orchard text All quiet", "report scouting=1 text=All quiet"},
    {"report 1 reroll", "report scouting=1 reroll=yes"},
    {"reroll recon", "report scouting=1 reroll=yes"},
    {"scout tanks mill wood -2 thick smoke +1 die 6",
     "scout piece=#11 area=Mill Wood die=6 modifier=thick smoke −2 modifier=+1"},
    {"tanks woods +2 mud", "move piece=#11 terrain=woods modifier=mud +2"},
    {"roll 2d6+1", "roll what=2d6+1"},
    {"d100", "roll what=d100"},
    {"2D6 + 1 to all", "roll what=2D6+1 to=all"},
    {"3d6 for damage to Red on the bridge", "roll what=3d6 for=damage to Red on the bridge"},
    {"3d6 for the bridge tell lee die 7", "roll what=3d6 to=Lee die=7 for=the bridge"},
    {"blinds b4 mist cover firing +1 luck",
     "roll what=Blinds column=Mist modifier=In cover modifier=Firing on=#3 one-off=luck +1"},
    {"voll 10 result hit", "roll what=Volley distance=10in result=Hit"},
    {"order delay courier 1 die 4", "roll what=Order delay courier=1 die=4"},
    {"r7 b4 11 column mist cover die 7,9",
     "contact piece=#1 column=Mist die=7,9 modifier=In cover with=#3 distance=11in"},
    {"r1 20 firing column clear die 8",
     "sight piece=#6 distance=20in column=Clear die=8 modifier=Firing"},
    {"courier lee 20 mod poor column verbal poor show",
     "courier to=Lee distance=20in text=poor show column=Verbal modifier=Poor staff"},
    {"move tanks dense woods die 5", "move piece=#11 terrain=dense-woods die=5"},
    {"tanks woods,gully mill wood track",
     "move piece=#11 terrain=woods terrain=gully obstacle=Mill Wood track=yes"},
    {"move tanks woods hill 112", "move piece=#11 terrain=woods obstacle=Hill 112"},
    {"move tanks hill 2 to farm speed 1/2",
     "move piece=#11 terrain=steep levels=2 to=Farm speed=1/2"},
    {"move panzer 1 hedge", "move piece=#13 terrain=hedge"},
    {"relocate blue kühn to hill 112", "relocate piece=#12 area=Hill 112"},
    {"scout tanks \"mill wod\"", "scout piece=#11 area=Mill Wod"},
    {"scout tanks hill wood", "scout piece=#11 area=Hill Wood"},
    {"tanks scouts the mill wood 9", "scout piece=#11 area=Mill Wood distance=9in"},
    {"go tanks into the quarry", "relocate piece=#11 area=Quarry"},
    {"r7 moves 10", "marker-move piece=#1 distance=10in"},
    {"r1 180", "sight piece=#6 distance=180in"},
    {"r1 900in", "sight piece=#6 distance=900in"},
    {"stands tanks 2", "stands piece=#11 stands=2"},
    {"stands tanks 0", "stands piece=#11 stands=0"},
    {"dig in kuhn", "dig piece=#12"},
    {"kuhn dig in", "dig piece=#12"},
    {"scout recon farm override", "scout piece=#10 area=Farm override=yes"},
    {"move recon woods override", "move piece=#10 terrain=woods override=yes"},
    {"go recon farm override", "relocate piece=#10 area=Farm override=yes"},
    {"hide recon farm override", "hide piece=#10 area=Farm override=yes"},
    {"block kuhn orchard", "block piece=#12 scouting=1"},
    {"scout tanks farm finds kuhn 1, panzer 1 die 6",
     "scout piece=#11 area=Farm die=6 pick=1 of #12 pick=#13"},
    {"scout tanks farm finds 1 kuhn 1 panzer 1",
     "scout piece=#11 area=Farm pick=1 of #12 pick=1 of #13"},
    {"hide tanks farm", "hide piece=#11 area=Farm"},
    {"correct r1 5 open", "correct piece=#6 ticks=5 state=open"},
    {"fix b4 known real", "correct piece=#3 state=known-real"},
    {"note next: the bridge, at 5", "note text=next: the bridge, at 5"},
    {"tell all It rains", "note to=all text=It rains"},
    {"n", "next"},
    {"Next turn", "next"},
    {"orders done", "orders-done"},
    {"end-round", "end-round"},
    {"seal", "seal"},
    {"undo", "undo"},
    {"redo", "redo"},
    {"r7", "look piece=#1"},
    {"panzer 12", "look piece=#14"},
};

static void test_lines(void)
{
  g_autoptr(VdHistory) history = new_game();
  for (gsize i = 0; i < G_N_ELEMENTS(LINES); i++) {
    g_autofree char *request = read_line(history, LINES[i][0], 0);
    g_assert_cmpstr(request, ==, LINES[i][1]);
  }
}

static gboolean has_line(const char *command, const char *param)
{
  g_autofree char *first = g_strconcat(command, " ", NULL);
  g_autofree char *given = g_strconcat(" ", param, "=", NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(LINES); i++)
    if (param == NULL ? g_str_equal(LINES[i][1], command)
                      : g_str_has_prefix(LINES[i][1], first) && strstr(LINES[i][1], given) != NULL)
      return TRUE;
  return FALSE;
}

/* The side that ends a round, and whoever signs a note, are never typed. */
static gboolean is_the_actor(const VdCommand *command, const VdParam *param)
{
  return param->label == NULL &&
         (param->type == VD_ARG_SIDE ||
          (g_str_equal(command->name, "note") && g_str_equal(param->name, "from")));
}

/* A new command or parameter fails this until the line can say it. */
static void test_reach(void)
{
  for (const VdCommand *const *each = vd_commands; *each != NULL; each++) {
    const VdCommand *command = *each;
    /* On the line, a sweep is overruled by typing that contact or that sighting. */
    if (!(command->flags & VD_COMMAND_AT_TABLE) || g_str_equal(command->name, "sweep"))
      continue;
    if (command->params->name == NULL)
      g_assert_true(has_line(command->name, NULL));
    for (const VdParam *param = command->params; param->name != NULL; param++)
      if (!is_the_actor(command, param) && !has_line(command->name, param->name))
        g_error("No line gives %s its %s", command->name, param->name);
  }
}

static void test_refusals(void)
{
  static const char *const CASES[][2] = {
      {"", "Type a piece"},
      {"r99 b4 11", "There is no Red 99"},
      {"r1 b99 11", "There is no Blue 99"},
      {"wellington", "No piece is called “wellington”"},
      {"panzer", "Panzer 1 (Blue); Panzer 12 (Blue)"},
      {"r1 r2", "Still needed: Distance"},
      {"r1 b1 r2 30", "Still needed: Distance"},
      {"tick r1 2 r99", "There is no Red 99"},
      {"r7 b4 -3", "cannot be negative"},
      {"tick r1 lots", "lots"},
      {"scout tanks farm die 11", "11"},
      {"scout tanks farm die", "Still needed: Your own die"},
      {"move tanks swamp", "not a terrain"},
      {"courier ney 100yd", "card or command is called “ney”"},
      {"delay 7", "No courier"},
      {"tik r1", "Did you mean “tick”?"},
      {"tick pikcett", "Did you mean “Pickett”?"},
      {"scout grenadeir farm", "Did you mean “Grenadiere Kühn”?"},
      {"courier maede 100yd", "Did you mean “Meade”?"},
      {"move tanks hedgrow", "Did you mean “hedgerow”?"},
      {"scout tanks mill wod", "Did you mean “Mill Wood”?"},
      {"scout tanks mill woods 9 die 4", "Did you mean “Mill Wood”?"},
      {"scout tanks mill wood roll 7", "Did you mean “Mill Wood”?"},
      {"scout tanks millwood", "Did you mean “Mill Wood”?"},
      {"courier lee 1.5 miles", "“1.5 miles” is not a distance"},
      {"r1 -900yd", "negative"},
      {"go tanks mlil", "Did you mean “Mill Wood”?"},
      {"move tanks woods 5", "type “die 5”"},
      {"move tanks open", "Open ground needs no roll"},
      {"r1 181", "181 in is longer than a table"},
      {"courier lee 3100 hold on", "3100 in is longer than a table"},
      {"courier hood to lee at once", "name the receiver, or begin the message"},
      {"next week", "“week” does not belong"},
      {"note \x01", "control character"},
      {"note \xff", "UTF-8"},
  };
  g_autoptr(VdHistory) history = new_game();
  for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
    g_autofree char *refusal = read_line(history, CASES[i][0], 0);
    assert_contains(refusal, CASES[i][1]);
    g_assert_true(refusal[0] == '!');
  }
}

static void test_typos(void)
{
  g_autoptr(VdHistory) history = new_game();
  g_autofree char *area = complete(history, "scout tanks mill wod", 0);
  g_assert_cmpstr(area, ==, "scout tanks Mill Wood ");
  g_autofree char *verb = complete(history, "scuot", 0);
  g_assert_cmpstr(verb, ==, "scout ");
  g_autoptr(VdQuick) quoted = parse(history, "scout tanks \"mill\"", NULL);
  g_autofree char *reading = vd_quick_describe(quoted);
  assert_contains(reading, "a new area, and not Mill Wood");

  /* A player is never put right about what only the enemy knows. */
  g_autofree char *place = read_line(history, "scout tanks mill wod", RED);
  g_assert_cmpstr(place, ==, "scout piece=#11 area=Mill Wod");
  g_autofree char *name = read_line(history, "gibon", RED);
  g_assert_cmpstr(name, ==, "!No piece is called “gibon”.");
  g_autofree char *offered = complete(history, "gibon", RED);
  g_assert_cmpstr(offered, ==, "");
}

static void test_undealt(void)
{
  g_autoptr(VdHistory) history = play_new("undealt");
  play(history, "add Red Pickett --as card");
  g_autofree char *early = read_line(history, "r1", 0);
  assert_contains(early, "not been dealt");
  g_autofree char *deal = read_line(history, "deal", 0);
  play(history, "%s", deal);
  g_autofree char *dealt = read_line(history, "r1", 0);
  g_assert_cmpstr(dealt, ==, "look piece=#1");
}

static void test_sides(void)
{
  g_autoptr(VdHistory) history = new_game();
  play(history, "side Red --rename 'Army of the Potomac'");
  play(history, "side Blue --rename 'Army of Virginia'");
  static const char *const CASES[][2] = {
      {"p7", "piece=#1"},
      {"v4", "piece=#3"},
      {"army of v 4", "piece=#3"},
      {"a1", "Army of the Potomac; Army of Virginia"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
    g_autofree char *request = read_line(history, CASES[i][0], 0);
    assert_contains(request, CASES[i][1]);
  }
}

static void test_reading(void)
{
  g_autoptr(VdHistory) history = new_game();
  g_autoptr(VdGame) before = vd_game_copy(history->game);
  g_autoptr(VdQuick) contact = parse(history, "r7 b4 11 blocked", NULL);
  g_autofree char *words = vd_quick_describe(contact);
  g_assert_cmpstr(words, ==,
                  "Contact: Red 7 (dummy); with Blue 4 (Raiders), at 11 in, view blocked");
  g_assert_true(vd_access_preview_quick(contact, NULL));
  g_autoptr(VdQuick) range = parse(history, "r7 b4-9 40 b14", NULL);
  g_autofree char *shared = vd_quick_describe(range);
  assert_contains(shared, "; with Blue 4 (Raiders), Blue 9 (");
  assert_contains(shared, "), at 40 in; with Blue 14 (");

  /* Wheeled in dense woods is +7: 8 on a 1, 9 to 11 on a 2 to 4, and 12 or more on the rest. */
  g_autoptr(VdQuick) move = parse(history, "move tanks dense woods", NULL);
  g_assert_true(vd_access_preview_quick(move, NULL));
  g_autofree char *reading = vd_quick_describe(move);
  g_autofree char *odds = vd_quick_describe_odds(move);
  g_assert_cmpstr(reading, ==, "Terrain Roll: Tanks (Red), Dense woods");
  assert_contains(odds, "1 in 10");
  assert_contains(odds, "3 in 10");
  assert_contains(odds, "6 in 10");
  g_assert_true(vd_value_equal(before, history->game));

  g_autoptr(GError) error = NULL;
  g_autoptr(VdQuick) far = parse(history, "scout tanks farm 12,1in", NULL);
  g_autofree char *slip = vd_quick_describe(far);
  assert_contains(slip, "a new area");
  g_assert_false(vd_access_preview_quick(far, &error));
  g_assert_error(error, VD_ERROR, VD_ERROR_REFUSED);
}

static void test_completion(void)
{
  static const char *const CASES[][2] = {
      {"cour", "courier "},
      {"tick pi", "tick Red 1 "},
      {"courier l", "courier Lee "},
      {"scout rec", "scout Recon Troop "},
      {"scout tanks mill w", "scout tanks Mill Wood "},
      {"scout tanks ",
       "scout tanks Hill 112 |scout tanks Mill Wood |scout tanks Orchard |scout tanks Start "},
      {"move tanks de", "move tanks dense woods |move tanks desert rough "},
      {"r7 b4 11 bl", "r7 b4 11 blocked "},
      {"r17 outp", "r17 outpost "},
      {"note hello t", ""},
      {"", ""},
  };
  g_autoptr(VdHistory) history = new_game();
  for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
    g_autofree char *found = complete(history, CASES[i][0], 0);
    g_assert_cmpstr(found, ==, CASES[i][1]);
  }
}

/* All that the window shows while the line is being typed. */
static char *observe(const VdHistory *history, const char *line, int actor)
{
  g_autoptr(GError) error = NULL;
  g_auto(VdAsker) asker = ask_as(history, actor);
  g_autoptr(VdQuick) quick = vd_quick_parse(&asker, line, &error);
  g_autofree char *reading = quick != NULL ? vd_quick_describe(quick) : NULL;
  g_autofree char *odds = quick != NULL ? vd_quick_describe_odds(quick) : NULL;
  if (quick != NULL)
    vd_access_preview_quick(quick, &error);
  g_autofree char *completions = complete(history, line, actor);
  return g_strjoin("\n", vd_text_or_empty(reading), vd_text_or_empty(odds),
                   error != NULL ? error->message : "", completions, NULL);
}

/* Two games that differ only in Blue's secrets read every line alike for Red, key by key. */
static void test_secrets(void)
{
  g_autoptr(VdHistory) one = new_game();
  g_autoptr(VdHistory) other = new_game_with_dummy("Reserve Guns");
  play(other, "number Blue:Raiders 9");
  play(other, "edit Blue:Gibbon --name Hancock --commander Winfield --arm cavalry");
  play(other, "edit 'Blue:Reserve Guns' --arm infantry");
  play(other, "relocate 'Blue:Panzer 1' Farm");
  play(other, "remove 'Blue:Panzer 12' 'Blue:Grenadiere Kühn'");
  play(other, "add Blue 'Tank Hunters' --as hidden --area 'Hill 113'");
  play(other, "add Blue Late --as card --arrives 5");
  play(other, "courier-change 1 --lose");
  play(one, "set sighting=courier");
  play(other, "set sighting=courier");

  static const char *const PROBES[] = {"gibbon",
                                       "winfield",
                                       "reveal b4",
                                       "b15",
                                       "#14",
                                       "b9 r7 5",
                                       "sight b2 400yd ",
                                       "scout tanks ",
                                       "sight r1 900yd by b2 ride 999999yd"};
  guint told_apart = 0;
  for (gsize i = 0; i < G_N_ELEMENTS(LINES) + G_N_ELEMENTS(PROBES); i++) {
    const char *whole = i < G_N_ELEMENTS(LINES) ? LINES[i][0] : PROBES[i - G_N_ELEMENTS(LINES)];
    for (glong length = 1; length <= g_utf8_strlen(whole, -1); length++) {
      g_autofree char *line = g_utf8_substring(whole, 0, length);
      g_autofree char *first = observe(one, line, RED);
      g_autofree char *second = observe(other, line, RED);
      g_assert_cmpstr(first, ==, second);
    }
    g_autofree char *first = observe(one, whole, 0);
    g_autofree char *second = observe(other, whole, 0);
    told_apart += !g_str_equal(first, second);
  }
  g_assert_cmpuint(told_apart, >, G_N_ELEMENTS(PROBES));

  g_autofree char *own = read_line(one, "move kuhn woods mill", BLUE);
  g_assert_cmpstr(own, ==, "move piece=#12 terrain=woods obstacle=Mill Wood");
}

static void assert_reads(const VdHistory *history, const char *line, int actor, const char *words)
{
  g_autofree char *request = read_line(history, line, actor);
  assert_contains(request, words);
}

/* S12: the spelling of an area in a report must not show whether anyone is there. */
static void test_empty_areas(void)
{
  g_autoptr(VdHistory) history = new_game();
  assert_reads(history, "scout tanks stone farm", 0, "area=Stone Farm");
  assert_reads(history, "scout tanks saint-éloi", 0, "area=Saint-Éloi");
  assert_reads(history, "scout tanks Bois de Bossu", 0, "area=Bois de Bossu");

  play(history, "end-round");
  play(history, "relocate 'Blue:Panzer 12' Quarry");
  assert_reads(history, "scout tanks orch", 0, "area=Orchard");
  assert_reads(history, "scout tanks hill", 0, "area=Hill 112");
  assert_reads(history, "go kuhn hill", BLUE, "area=Hill 112");
  g_autofree char *blind = read_line(history, "go tanks hill", RED);
  assert_lacks(blind, "112");
  g_autofree char *unscouted = read_line(history, "go kuhn orch", BLUE);
  assert_lacks(unscouted, "Orchard");

  play(history, "scout Red:Tanks --area 'Hill 112'");
  g_autofree char *working = play_working(history);
  assert_lacks(working, "slip");
}

static void test_lost_element(void)
{
  g_autoptr(VdHistory) history = new_game();
  play(history, "correct Red:Tanks --state removed");
  play_refused(history, "stands Red:Tanks 2", "The piece Tanks has been removed.");
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/quick/lines", test_lines);
  g_test_add_func("/quick/reach", test_reach);
  g_test_add_func("/quick/refusals", test_refusals);
  g_test_add_func("/quick/typos", test_typos);
  g_test_add_func("/quick/undealt", test_undealt);
  g_test_add_func("/quick/sides", test_sides);
  g_test_add_func("/quick/reading", test_reading);
  g_test_add_func("/quick/completion", test_completion);
  g_test_add_func("/quick/secrets", test_secrets);
  g_test_add_func("/quick/empty-areas", test_empty_areas);
  g_test_add_func("/quick/lost-element", test_lost_element);
  return g_test_run();
}
