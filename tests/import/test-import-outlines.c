#include "../support/orders.h"
#include "../support/play.h"

#include "base/vd-error.h"

static void test_indentation(void)
{
  static const char *const FORMS[] = {
      "Ash\n  Elm\n    a\n    b\n  Fir\n    c\n",
      "Ash\n\tElm\n\t\ta\n\t\tb\n\n\tFir\n\t\tc",
      "- Ash\n  - Elm\n    * a\n    * b\n  - Fir\n    * c\n",
      "* Ash\n** Elm\n*** a\n*** b\n** Fir\n*** c\n",
      "Ash\n•\tElm\no\ta\no\tb\n•\tFir\no\tc\n",
      "Ash\n1.\tElm\na.\ta\nb.\tb\n2.\tFir\na)\tc\n",
      "# Ash\n## Elm\n- a\n- b\n## **Fir**\n- c\n",
      "Ash\n1.1 Elm\n1.1.1 a\n1.1.2 b\n1.2 Fir\n1.2.1 c\n",
      "Ash\n├── Elm\n│   ├── a\n│   └── b\n└── Fir\n    └── c\n",
      "  Ash:\n      Elm:\n         a\n         b\n     Fir:\n       c\n",
  };
  for (gsize i = 0; i < G_N_ELEMENTS(FORMS); i++)
    assert_reads(FORMS[i], NULL, "Ash{Elm{a, b}, Fir{c}}");
}

static void test_rank_words(void)
{
  assert_reads(
      "Battle of the Mill\nFrench\nI Corps\n1st Div\nElm Bde\n5th Regt\n1st Bn\n2nd Bn\nGuards\n"
      "7th Regiment\n22nd Ohio Battalion\nBty A\nCorps Artillery\nBty B\nArmy of the Rhine\n",
      NULL,
      "French{I Corps{1st Div{Elm Bde{5th Regt{1st Bn, 2nd Bn}, Guards, 7th Regiment, "
      "22nd Ohio Battalion, Bty A}}, Corps Artillery{Bty B}}, Army of the Rhine} skips 1");
  assert_reads("I Corps\n1st Division\n  a\n  b\n2nd Division\n  c\n", NULL,
               "I Corps{1st Division{a, b}, 2nd Division{c}}");
}

static void test_sides_and_titles(void)
{
  assert_reads("Waterloo\n French Army\n  a\n Prussians\n  b\n", NULL,
               "French Army{a}, Prussians{b} skips 1");
  assert_reads("!French 1806\n!Indent 2\n// draft\nI Corps\n  a\n  Total: 400\n-----\n", NULL,
               "French{I Corps{a}} skips 2 3 6 7");
  g_autoptr(VdReading) reading =
      orders_read("Ash\n Birch\n  Cedar\n   Elm\n    Rifle Corps\n", NULL);
  g_assert_cmpint(orders_find(reading, "Ash")->rank, ==, VD_RANK_SIDE);
  g_assert_cmpint(orders_find(reading, "Cedar")->rank, ==, VD_RANK_DIVISION);
  g_assert_cmpint(orders_find(reading, "Rifle Corps")->rank, ==, VD_RANK_REGIMENT);
}

static void test_unknown_sides(void)
{
  g_autoptr(VdReading) known = orders_read("Scots\n Ash\n Elm\nEnglish\n Fir\n", NULL);
  g_assert_cmpint(orders_find(known, "Scots")->rank, ==, VD_RANK_SIDE);

  static const char *const DOUBTFUL[] = {
      "Picts\n Ash\n Elm\nAngles\n Fir\n",
      "Picts\n 1st Division\n  a\nAngles\n 2nd Division\n  b\n",
      "Picts\n Ash\n  a\nEnglish\n Fir\n",
      "The Ford\n Picts\n  Ash\n English\n  Fir\n",
      "Name,Parent\nPicts,\nAsh,Picts\nAngles,\nFir,Angles\n",
  };
  for (gsize i = 0; i < G_N_ELEMENTS(DOUBTFUL); i++) {
    g_autoptr(VdReading) asked = orders_read(DOUBTFUL[i], NULL);
    g_assert_error(asked->error, VD_QUESTION, VD_HINT_TOP_LINES);
    g_autoptr(VdReading) sides = orders_read(DOUBTFUL[i], "tops=sides");
    g_assert_cmpint(orders_find(sides, "Picts")->rank, ==, VD_RANK_SIDE);
    g_assert_cmpuint(sides->oob->root->children->len, ==, 2);
    g_autoptr(VdReading) commands = orders_read(DOUBTFUL[i], "tops=commands");
    g_assert_cmpint(orders_find(commands, "Picts")->rank, >, VD_RANK_ARMY);
  }

  assert_reads("Picts\n I Corps\n  a\nAngles\n II Corps\n  b\n", NULL,
               "Picts{I Corps{a}}, Angles{II Corps{b}}");
  assert_reads("Infantry\n a\nCavalry\n b\n", NULL, "Infantry{a}, Cavalry{b}");
  assert_reads("Ash\n a\n2nd Brigade\n b\n", NULL, "Ash{a}, 2nd Brigade{b}");
}

static void test_details(void)
{
  enum { NONE = VD_UNSTATED };
  static const struct {
    const char *line;
    const char *name;
    const char *commander;
    int arm;
    int quality;
    int stands;
    int men;
  } CASES[] = {
      {"17eme Ligne - 4 bases veteran line", "17eme Ligne", NULL, VD_ARM_INFANTRY,
       VD_QUALITY_VETERAN, 4},
      {"2nd Chasseurs – 3 bases light cavalry", "2nd Chasseurs", NULL, VD_ARM_CAVALRY, NONE, 3},
      {"1st Division - Oak", "1st Division", "Oak", NONE, NONE},
      {"1st Division (Oak): 5,200 men, 12 guns", "1st Division", "Oak", NONE, NONE, 0, 5200},
      {"Elm Brigade, Brig. Gen. Green", "Elm Brigade", "Brig. Gen. Green", NONE, NONE},
      {"1eme Div Bty - MdF", "1eme Div Bty", NULL, VD_ARM_ARTILLERY, NONE},
      {"Battery A, 4th US (6 guns)", "Battery A, 4th US", NULL, VD_ARM_ARTILLERY, NONE},
      {"84th New York (14th Brooklyn) (c. 318)", "84th New York (14th Brooklyn)", NULL, NONE, NONE,
       0, 318},
      {"Royal Horse Artillery, green", "Royal Horse Artillery", NULL, VD_ARM_ARTILLERY,
       VD_QUALITY_GREEN},
      {"Machine Gun Company [2 stands]", "Machine Gun Company", NULL, VD_ARM_INFANTRY, NONE, 2},
      {"Elm 7 stands green", "Elm", NULL, NONE, VD_QUALITY_GREEN, 7},
      {"Elm Brigade 2,183 men", "Elm Brigade", NULL, NONE, NONE, 0, 2183},
      {"Elm Brigade ..... 1,620", "Elm Brigade", NULL, NONE, NONE, 0, 1620},
      {"Elm Brigade = 1334", "Elm Brigade", NULL, NONE, NONE, 0, 1334},
      {"Elm Brigade  Cavalry    900   Elite", "Elm Brigade", NULL, VD_ARM_CAVALRY,
       VD_QUALITY_VETERAN, 0, 900},
      {"II    Corps", "II Corps", NULL, NONE, NONE},
      {"Elm Brigade: 6 stands; rifled muskets", "Elm Brigade", NULL, NONE, NONE, 6},
      {"elm brigade - oak", "elm brigade", "oak", NONE, NONE},
      {"Elm (9/7/5)", "Elm", NULL, NONE, NONE, 9},
      {"4th Alabama[2]", "4th Alabama", NULL, NONE, NONE},
      {"Tiger x2", "Tiger x2", NULL, NONE, NONE, 2},
      {"9 rifle stands", "9 rifle stands", NULL, VD_ARM_INFANTRY, NONE, 9},
      {"No. 2 Gun", "No. 2 Gun", NULL, VD_ARM_ARTILLERY, NONE},
      {"Elm Brigade - 3 bns, 1 battery", "Elm Brigade", NULL, NONE, NONE},
      {"Elm Division - 4000 infantry, 500 cavalry", "Elm Division", NULL, VD_ARM_INFANTRY, NONE},
      {"Elm Brigade - artillery", "Elm Brigade", NULL, VD_ARM_ARTILLERY, NONE},
      {"3rd Foot - Reserve", "3rd Foot", NULL, VD_ARM_INFANTRY, NONE},
      {"Anti-Tank Platoon", "Anti-Tank Platoon", NULL, VD_ARM_ARTILLERY, NONE},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
    g_autoptr(VdReading) reading = orders_read(CASES[i].line, NULL);
    const VdForce *unit = orders_find(reading, CASES[i].name);
    g_assert_cmpstr(unit->commander, ==, CASES[i].commander);
    g_assert_cmpint(unit->arm, ==, CASES[i].arm);
    g_assert_cmpint(unit->quality, ==, CASES[i].quality);
    g_assert_cmpint(unit->stands, ==, CASES[i].stands);
    g_assert_cmpint(unit->men, ==, CASES[i].men);
  }
}

static void test_depth(void)
{
  g_autoptr(GString) text = g_string_new(NULL);
  for (int i = 0; i < 32; i++)
    g_string_append_printf(text, "%*su%d\n", i, "", i);
  g_autoptr(VdReading) deepest = orders_read(text->str, NULL);
  g_assert_no_error(deepest->error);
  g_string_append_printf(text, "%*sx\n", 32, "");
  assert_reads(text->str, NULL, "Line 33: There can be no more than 32 levels of command.");
}

static const char ORBAT[] =
    "{\"sides\": [{\"name\": \"Blue\", \"groups\": [{\"name\": \"Units\", \"subUnits\": [\n"
    " {\"name\": \"Ash\", \"sidc\": \"10031000211211000000\", \"subUnits\": [\n"
    "  {\"name\": \"Guns\", \"sidc\": \"10031000151303000000\"},\n"
    "  {\"shortName\": \"Tanks\", \"sidc\": \"SFGPUCA----F---\"},\n"
    "  {\"subUnits\": [{\"name\": 2, \"sidc\": \"10031000161213000000\"}]}]}]}]}]}";

static void test_orbat_mapper(void)
{
  assert_reads(ORBAT, NULL, "Blue{Ash{Guns, Tanks, 2}} skips 0");
  g_autofree char *fenced = g_strconcat("```json\n", ORBAT, "\n```\n", NULL);
  g_autoptr(VdReading) reading = orders_read(fenced, NULL);
  g_assert_cmpint(orders_find(reading, "Ash")->rank, ==, VD_RANK_DIVISION);
  g_assert_cmpint(orders_find(reading, "Guns")->arm, ==, VD_ARM_ARTILLERY);
  g_assert_cmpint(orders_find(reading, "Guns")->rank, ==, VD_RANK_COMPANY);
  g_assert_cmpint(orders_find(reading, "Tanks")->arm, ==, VD_ARM_VEHICLES);
  g_assert_cmpint(orders_find(reading, "Tanks")->rank, ==, VD_RANK_BATTALION);
  g_assert_cmpint(orders_find(reading, "2")->arm, ==, VD_ARM_CAVALRY);
}

static void assert_refused(const char *text, const char *words)
{
  g_autoptr(VdReading) reading = orders_read(text, NULL);
  g_assert_nonnull(reading->error);
  assert_contains(reading->error->message, words);
}

static void test_refusals(void)
{
  g_autofree char *brackets = g_strnfill(100000, '[');
  assert_refused(brackets, "32 levels");
  assert_refused("{\"units\": []}", "ORBAT Mapper");
  assert_refused("{\"sides\":\n [,]}", "line 2");
  assert_refused("{\"sides\": [7, {\"groups\": {}}]}", "No units");
  assert_refused("<?xml version='1.0'?><a/>", "kind of document");
  assert_refused("%PDF-1.7", "PDF");
  assert_refused("", "nothing");
  assert_refused(" \n\n", "No units");
}

static void test_wargamers_details(void)
{
  g_autoptr(VdReading) reading = orders_read("Elm Brigade\n"
                                             "  2nd Light (4 bns, 2,341 men)\n"
                                             "  84th New York (14th Brooklyn), 2 stands\n"
                                             "  3 x Panther - camouflaged\n"
                                             "  Picket, 2 stands, dug in\n"
                                             "  Late (arrives on turn 4)\n"
                                             "  Early - withdraws on turn 4\n"
                                             "  Outpost - 1 stand not dug in\n",
                                             NULL);
  g_assert_cmpint(orders_find(reading, "2nd Light")->men, ==, 2341);
  g_assert_cmpint(orders_find(reading, "84th New York (14th Brooklyn)")->stands, ==, 2);
  g_assert_cmpint(orders_find(reading, "3 x Panther")->stands, ==, 3);
  g_assert_true(orders_find(reading, "3 x Panther")->camouflaged);
  g_assert_true(orders_find(reading, "Picket")->dug_in);
  g_assert_null(orders_find(reading, "Picket")->commander);
  g_assert_cmpint(orders_find(reading, "Late")->arrives, ==, 4);
  g_assert_cmpint(orders_find(reading, "Early")->arrives, ==, 0);
  g_assert_false(orders_find(reading, "Outpost")->dug_in);
}

static void test_officers_on_their_own_lines(void)
{
  static const char BOOK[] =
      "FIRST CORPS\n1 July 1863\nMaj. Gen. Ash\nFIRST DIVISION\nBrig. Gen. J. S. Birch\n"
      "Brigade\nGénéral de brigade Elm\na\nArtillery:\nb\n";
  assert_reads(BOOK, NULL, "FIRST CORPS{FIRST DIVISION{Brigade Elm{a}, Artillery{b}}} skips 2");
  g_autoptr(VdReading) book = orders_read(BOOK, NULL);
  g_assert_cmpstr(orders_find(book, "FIRST DIVISION")->commander, ==, "Brig. Gen. J. S. Birch");
  g_autoptr(VdReading) labelled = orders_read("Ash\n  Commander: Oak\n  a\n", NULL);
  g_assert_cmpstr(orders_find(labelled, "Ash")->commander, ==, "Oak");
  g_assert_cmpuint(orders_find(labelled, "Ash")->children->len, ==, 1);

  assert_reads("1st Division\n  Col. Oak\n    a\n", NULL, "1st Division{Col. Oak{a}}");
  assert_reads("1st Division\n  Col. Oak\n  Col. Elm\n", NULL, "1st Division skips 2 3");
  assert_reads("A Bde\n MG Team\nB Bde\n Baron Oak\nC Bde\n Major Oak's Rangers\n", NULL,
               "A Bde{MG Team}, B Bde{Baron Oak}, C Bde{Major Oak's Rangers}");
}

static void test_sides_flush_with_commands(void)
{
  assert_reads("Our Game\nUnion\nAsh\n  a\nOak\n  b\nConfederate\nElm\n  c\n", NULL,
               "Union{Ash{a}, Oak{b}}, Confederate{Elm{c}} skips 1");
  assert_reads("Army of the North\nAsh\n  a\nArmy of the South\nI Corps\n1st Division\n  b\n", NULL,
               "Army of the North{Ash{a}}, Army of the South{I Corps{1st Division{b}}}");
  assert_reads("French\nAsh\n  a\nPrussians\n  b\n", NULL, "French{Ash{a}}, Prussians{b}");
  g_autoptr(VdReading) reading =
      orders_read("German\nGroup\n  HQ\n    a\n  1st Company\n    b\n", NULL);
  g_assert_cmpint(orders_find(reading, "German")->rank, ==, VD_RANK_SIDE);
  g_assert_cmpint(orders_find(reading, "HQ")->rank, ==, VD_RANK_COMPANY);
}

static void test_german_compounds(void)
{
  static const char TEXT[] =
      "Preußen\nI. Armeekorps\n2. Kavalleriedivision\nHusarenbrigade\nHusarenregiment Nr. "
      "4\nFußbatterie Nr. 7\n";
  assert_reads(TEXT, NULL,
               "Preußen{I. Armeekorps{2. Kavalleriedivision{Husarenbrigade{Husarenregiment Nr. 4, "
               "Fußbatterie Nr. 7}}}}");
  g_autoptr(VdReading) reading = orders_read(TEXT, NULL);
  g_assert_cmpint(orders_find(reading, "Husarenregiment Nr. 4")->arm, ==, VD_ARM_CAVALRY);
  g_assert_cmpint(orders_find(reading, "Fußbatterie Nr. 7")->arm, ==, VD_ARM_ARTILLERY);
}

static void test_list_numbers(void)
{
  assert_reads("Ash\n 1. 30th Foot\n 2. Buffs\nOak\n (a) Guards\n", "tops=commands",
               "Ash{30th Foot, Buffs}, Oak{Guards}");
  assert_reads("1. First Brigade\n  a) Guards\n", NULL, "First Brigade{Guards}");
  assert_reads("1 I Corps\n1.1 Elm\n2. II Corps\n2.1 Fir\n", NULL, "I Corps{Elm}, II Corps{Fir}");
  assert_reads("1. Division\n 1. Garde-Regiment\n 2. 12-pfündige Batterie\n", NULL,
               "1. Division{1. Garde-Regiment, 2. 12-pfündige Batterie}");
}

static void test_calibres_number_no_list(void)
{
  assert_reads("Ash\n  HQ\n  7.5 cm PaK 40\n  4.2 inch mortars\n  1.200 Kosaken\n", NULL,
               "Ash{HQ, 7.5 cm PaK 40, 4.2 inch mortars, 1.200 Kosaken}");
}

static void test_remarks_are_no_units(void)
{
  assert_reads("Ash\n  a\n  Note: comes late\n  (if the bridge is held)\n  (Attached) b "
               "(2nd)\nSource: a book\n",
               NULL, "Ash{a, (Attached) b (2nd)} skips 3 4 6");
}

static void test_arms_as_headings(void)
{
  static const char TEXT[] = "French Army\nCommanding General: General Ash\nElm Brigade\na\n"
                             "Cavalry: General Oak\nb\nHussars: Col. Fir\nc\n";
  assert_reads(TEXT, NULL, "French Army{Elm Brigade{a}, Cavalry{b, Hussars, c}}");
  g_autoptr(VdReading) reading = orders_read(TEXT, NULL);
  g_assert_cmpstr(orders_find(reading, "French Army")->commander, ==, "General Ash");
}

static void test_dummies_take_their_lines_along(void)
{
  assert_reads("Ash\n Elm\n  a\n Dummy 1\n  shown as hussars\n Dummy Brigade\n Oak\n  b\n", NULL,
               "Ash{Elm{a}, Oak{b}} skips 4 5 6");
}

static void test_doubts(void)
{
  assert_reads("Ash\n    Elm\n\ta\n\tb\n", NULL, "Ash{Elm{a, b}} doubts 3");
  assert_reads("Ash\n\tElm\n\t  a\n", NULL, "Ash{Elm{a}}");
  assert_reads("1st Division\n  Col. Oak (w)\n  Col. Elm\n  a\n", NULL, "1st Division{a} skips 3");
  assert_reads("1st Division - Oak\n  Commander: Elm\n  a\n", NULL, "1st Division{a} skips 2");
  assert_reads("Elm Brigade: 2/24th, 2/42nd, 79th Foot\nOak Brigade: 2 battalions, 3 squadrons\n",
               NULL, "Elm Brigade{2/24th, 2/42nd, 79th Foot}, Oak Brigade");
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/import/outlines/indentation", test_indentation);
  g_test_add_func("/import/outlines/rank-words", test_rank_words);
  g_test_add_func("/import/outlines/sides-and-titles", test_sides_and_titles);
  g_test_add_func("/import/outlines/details", test_details);
  g_test_add_func("/import/outlines/depth", test_depth);
  g_test_add_func("/import/outlines/orbat-mapper", test_orbat_mapper);
  g_test_add_func("/import/outlines/refusals", test_refusals);
  g_test_add_func("/import/outlines/wargamers-details", test_wargamers_details);
  g_test_add_func("/import/outlines/officers-on-their-own-lines", test_officers_on_their_own_lines);
  g_test_add_func("/import/outlines/sides-flush-with-commands", test_sides_flush_with_commands);
  g_test_add_func("/import/outlines/german-compounds", test_german_compounds);
  g_test_add_func("/import/outlines/list-numbers", test_list_numbers);
  g_test_add_func("/import/outlines/calibres-number-no-list", test_calibres_number_no_list);
  g_test_add_func("/import/outlines/remarks-are-no-units", test_remarks_are_no_units);
  g_test_add_func("/import/outlines/arms-as-headings", test_arms_as_headings);
  g_test_add_func("/import/outlines/doubts", test_doubts);
  g_test_add_func("/import/outlines/dummies-take-their-lines-along",
                  test_dummies_take_their_lines_along);
  g_test_add_func("/import/outlines/unknown-sides", test_unknown_sides);
  return g_test_run();
}
