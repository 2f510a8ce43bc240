#include "../support/orders.h"
#include "../support/play.h"

static void assert_commander(const char *text, const char *name, const char *commander)
{
  g_autoptr(VdReading) reading = orders_read(text, NULL);
  g_assert_cmpstr(orders_find(reading, name)->commander, ==, commander);
}

static void test_own_troops(void)
{
  assert_reads("Division Ash - 900 men light cavalry\n  Horse Battery\n", NULL,
               "Division Ash{Division Ash, Horse Battery}");
  assert_reads("Elm Brigade - 6 bases\n  Battery A\n  Battery B\n", NULL,
               "Elm Brigade{Elm Brigade, Battery A, Battery B}");
  assert_reads("Hussar Brigade\n  Battery A\n", NULL, "Hussar Brigade{Hussar Brigade, Battery A}");
  assert_reads("Division Ash - 4 bases cavalry\n  Sappers\n", NULL,
               "Division Ash{Division Ash, Sappers}");
  assert_reads("Elm Brigade - 500 men\n  Battery A - 250 men\n  Battery B - 250 men\n", NULL,
               "Elm Brigade{Battery A, Battery B}");
  assert_reads("Elm Brigade - 900 men\n  1st Hussars\n  2nd Hussars\n", NULL,
               "Elm Brigade{1st Hussars, 2nd Hussars}");
}

static void test_a_battery_swallows_no_brigade(void)
{
  assert_reads(
      "1st Division\nBrigade Ash - 4 bases\nBrigade Elm - 3 bases\nFoot Battery - 8 guns\n", NULL,
      "1st Division{Brigade Ash, Brigade Elm, Foot Battery}");
  assert_reads("1st Division\nAsh Brigade\nElm Brigade\nBattery A\nBattery B\n2nd Division\nOak "
               "Brigade\nArtillery - 6 guns\n",
               NULL,
               "1st Division{Ash Brigade, Elm Brigade, Battery A, Battery B}, 2nd Division{Oak "
               "Brigade, Artillery}");
  assert_reads("1st Division\nElm Brigade\n9th Ohio\nDivisional Artillery\nBattery A\n", NULL,
               "1st Division{Elm Brigade{9th Ohio}, Divisional Artillery{Battery A}}");
  assert_reads("Elm Brigade\nBattery A\n9th Ohio\nBattery B\n", NULL,
               "Elm Brigade{Battery A, 9th Ohio, Battery B}");
}

static void test_corps_troops(void)
{
  assert_reads("I Corps\nCorps Reserves\nDivision Ash - 3 bases\n\n1st Division\n12th Line\n", NULL,
               "I Corps{Division Ash, 1st Division{12th Line}} skips 2");
  assert_reads("I Corps\nCorps Batteries\nHeavy Battery\nHorse Battery\n1st Division\n12th Line\n",
               NULL,
               "I Corps{Corps Batteries{Heavy Battery, Horse Battery}, 1st Division{12th Line}}");
  assert_reads("I Corps\n1st Division\n12th Line\nCorps Cavalry\nAsh Brigade\nElm Brigade\n", NULL,
               "I Corps{1st Division{12th Line}, Corps Cavalry{Ash Brigade, Elm Brigade}}");
  assert_reads("I Corps\n1st Division\n12th Line\nArmy Reserve\n2nd Division\n13th Line\n", NULL,
               "I Corps{1st Division{12th Line}}, 2nd Division{13th Line} skips 4");
  assert_reads("I Corps\nCorps Engineers - 2 bases\n1st Division\nLützow Freikorps\nRifle Corps\n",
               NULL, "I Corps{Corps Engineers, 1st Division{Lützow Freikorps, Rifle Corps}}");
  assert_reads("I Corps\n1st Division\n12th Line\nCorps Battery\n2nd Division\n", NULL,
               "I Corps{1st Division{12th Line}, Corps Battery, 2nd Division}");
}

static void test_headings_with_no_rank(void)
{
  assert_reads(
      "I Corps\n1st Division - Ash\n1st Foot - 2 bases\n\nGuard Cavalry - Elm\nLancers - 4 bases\n",
      NULL, "I Corps{1st Division{1st Foot}, Guard Cavalry{Lancers}}");
  assert_reads(
      "1st Division\nAsh Brigade\n1st Foot\n\nYoung Guard\n1st Tirailleurs\n2nd Tirailleurs\n",
      NULL, "1st Division{Ash Brigade{1st Foot}}, Young Guard{1st Tirailleurs, 2nd Tirailleurs}");
  assert_reads("1st Division\nAsh Brigade\n1st Foot\n\nAdvance Guard\nElm Brigade\n2nd Foot\n",
               NULL, "1st Division{Ash Brigade{1st Foot}}, Advance Guard{Elm Brigade{2nd Foot}}");
  assert_reads("1st Division\n1st Foot\nReserve Cavalry - Oak\n1st Hussars\n", NULL,
               "1st Division{1st Foot}, Reserve Cavalry{1st Hussars}");
  assert_reads("1st Division\n\n1st Foot\n\nGuards\n\n2nd Foot\n", NULL,
               "1st Division{1st Foot, Guards, 2nd Foot}");
}

static void test_prose(void)
{
  assert_reads("Forces for the Battle of the Mill\n\nThese lists show the troops on the second "
               "day. Treat all as average.\n\n1st Division\n12th Line\n",
               NULL, "1st Division{12th Line} skips 1 3");
  assert_reads(
      "The division marched all night and reached the field at dawn on the\nsecond day, ahead of "
      "its guns and the rest of the corps\nbut without its baggage.\n\n1st Division\n12th Line\n",
      NULL, "1st Division{12th Line} skips 1 3");
  assert_reads("French Army\nUnit   Commander   Strength\n1st Division - Ash\n12th Line\nThe 12th "
               "Line is rated as veteran\n\nCompiled by A. Reader\nhttps://example.org/oob\n",
               NULL, "French Army{1st Division{12th Line}} skips 2 5 7 8");
  assert_reads("1st Division\n12th Line\n13th Line\n\nSources\nOak, The Army of the North (London, "
               "1973)\nElm, Cavalry Tactics\n",
               NULL, "1st Division{12th Line, 13th Line} skips 5 6 7");
  assert_reads("# The Mill\n## Abbreviations\n- MG = Major General\n## French Army\n### 1st "
               "Division\n- 12th Line\n## Notes\n- Late\n",
               NULL, "French Army{1st Division{12th Line}} skips 1 2 3 7 8");
  assert_reads(
      "French Army\nFormation\tCommander\tStrength\n1st Division - Ash\n12th Line - 4 bases\n",
      NULL, "French Army{1st Division{12th Line}} skips 2");
  assert_reads("THE FIGHT AT THE MILL, 1809\n1st Division\n", NULL, "1st Division skips 1");
  assert_reads("French order of battle\n1st Division\n12th Line\nAustrian order of battle\n2nd "
               "Division\nIR 14\n",
               NULL, "French{1st Division{12th Line}}, Austrian{2nd Division{IR 14}}");
  assert_reads("Unit,Men\n12th Line,800\n-----,---\nAll of these are rated as veteran.,\n", NULL,
               "12th Line skips 3 4");
}

static void test_doubtful_lines_wait_for_the_umpire(void)
{
  static const char TEXT[] = "French Army\n1st Division\n12th Line\n13th Line\n\nOld Grumblers\n";
  g_autoptr(VdReading) reading = orders_read(TEXT, NULL);
  g_assert_true(vd_source_find(reading->source, 6)->doubtful);
  g_assert_false(vd_source_find(reading->source, 3)->doubtful);
  g_assert_cmpint(vd_source_find(reading->source, 2)->role, ==, VD_LINE_FORMATION);
  assert_reads(TEXT, NULL, "French Army{1st Division{12th Line, 13th Line}} skips 6");
  assert_reads(TEXT, "6=unit", "French Army{1st Division{12th Line, 13th Line, Old Grumblers}}");
  assert_reads(TEXT, "6=division",
               "French Army{1st Division{12th Line, 13th Line}, Old Grumblers}");
}

static void test_the_umpire_gives_roles(void)
{
  static const char LIST[] = "Ash\nOak\nElm\na\nb\nFir\nc\n";
  assert_reads(LIST, "1=division 2=officer 3=brigade 5=continuation 6=formation",
               "Ash{Elm{a b}, Fir{c}}");
  assert_reads(LIST, "1=side 2-3=prose 6=side", "Ash{a, b}, Fir{c}");
  assert_reads("1st Division\n  Elm Brigade\n    a\n  Oak Brigade\n    b\n", "4=division",
               "1st Division{Elm Brigade{a}}, Oak Brigade{b}");
  assert_reads("1st Division\n  a\nOak Brigade\n  b\n", "3=brigade",
               "1st Division{a, Oak Brigade{b}}");
  assert_reads("1st Division\nIron Brigade\n9th Ohio\n", "2=unit",
               "1st Division{Iron Brigade, 9th Ohio}");
  assert_reads("Unit,Men\nAsh,\nOak,\na,5\nb,6\n", "2=division 3=officer 5=prose", "Ash{a}");
  assert_reads("Brigade,Unit\nAsh,\nElm,a\n", "2=division", "Ash{Elm{a}}");
}

static void test_column_names_are_a_heading(void)
{
  g_autoptr(VdReading) reading = orders_read("Brigade,Unit,Men\nAsh,1st Foot,500\n", NULL);
  g_assert_cmpint(vd_source_find(reading->oob->source, 1)->role, ==, VD_LINE_HEADING);
}

static void test_officers(void)
{
  static const char *const FORMS[] = {
      "First Division\nBG Amos Tarn (w)\nCol Eli Holt\n9th Ohio\n4th Ohio\n",
      "First Division\n  Brig. Gen. Amos Tarn †\n  Chief of Staff: Col. Eli Holt\n  9th Ohio\n  "
      "4th Ohio\n",
      "First Division\nChief of Artillery: Maj. Eli Holt\nCommander: Amos Tarn\n9th Ohio\n4th "
      "Ohio\n",
      "First Division\nMajor General\nAmos Tarn\n9th Ohio\nCol. Eli Holt (k), 3rd Ohio\n4th "
      "Ohio\nLt. Col. Oak\n",
      "First Division - Amos Tarn\n  Staff:\n    Eli Holt\n    Capt. Oak\n  9th Ohio\n  4th Ohio\n",
      "First Division\nMaj. Gen. Amos Tarn, commanding\nCapt. Eli Holt, aide-de-camp\n9th "
      "Ohio\n4th Ohio\n",
      "First Division\nAmos Tarn (mw)\n9th Ohio\n4th Ohio\n",
  };
  for (gsize i = 0; i < G_N_ELEMENTS(FORMS); i++) {
    g_autoptr(VdReading) reading = orders_read(FORMS[i], NULL);
    g_autofree char *spelled = orders_spell(reading);
    assert_contains(spelled, "First Division{9th Ohio, 4th Ohio}");
    assert_contains(orders_find(reading, "First Division")->commander, "Amos Tarn");
  }
  assert_reads("1st Division - Ash\n12th Line\nGeneral Elm\n13th Line\n14th Line\n", NULL,
               "1st Division{12th Line, General Elm{13th Line, 14th Line}}");
  assert_commander("French Army\nEmperor Napoleon\nI Corps\n12th Line\n", "French Army",
                   "Emperor Napoleon");
}

static void test_commanded_by(void)
{
  static const char *const FORMS[] = {"3rd Division - Commanded by General Ash",
                                      "3rd Division, commanded by General Ash",
                                      "3rd Division (led by General Ash)",
                                      "3rd Division under General Ash",
                                      "3rd Division - Commander: General Ash",
                                      "3rd Division General Ash",
                                      "3rd Division\nCommanded by General Ash",
                                      "3rd Division: under the command of General Ash",
                                      "Division,Commander\n3rd Division,Commanded by General Ash"};
  for (gsize i = 0; i < G_N_ELEMENTS(FORMS); i++)
    assert_commander(FORMS[i], "3rd Division", "General Ash");
}

static void test_wrapped_names(void)
{
  static const char *const FORMS[] = {
      "5th Division\n  1st Provisional Regiment\n   of the Legion - 800 men\n  12th Line\n",
      "5th Division\n1st Provisional Regiment of the\nLegion (800 men)\n12th Line\n",
      "5th Division\n  1st Provisional Regiment of\n    the Legion\n    800 men\n  12th Line\n",
      "5th Division\n  1st Provi-\n  sional Regiment of the Legion,\n  800 men\n  12th Line\n"};
  for (gsize i = 0; i < G_N_ELEMENTS(FORMS); i++) {
    assert_reads(FORMS[i], NULL, "5th Division{1st Provisional Regiment of the Legion, 12th Line}");
    g_autoptr(VdReading) reading = orders_read(FORMS[i], NULL);
    g_assert_cmpint(orders_find(reading, "1st Provisional Regiment of the Legion")->men, ==, 800);
  }
  assert_reads(
      "5th Division\n  2nd Royal Northern\n    Volunteer Regiment - 800 men\n  12th Line\n", NULL,
      "5th Division{2nd Royal Northern Volunteer Regiment, 12th Line}");
  assert_reads("5th Division\n  2nd Line Regiment\n    1st Battalion\n  von Oak Brigade\n", NULL,
               "5th Division{2nd Line Regiment{1st Battalion}, von Oak Brigade}");
}

static void test_lists_in_a_line(void)
{
  assert_reads(
      "1st Division\nElm Brigade: 2nd, 6th and 7th Ohio\nOak Brigade: 9th Ohio\nBattery A\n", NULL,
      "1st Division{Elm Brigade{2nd Ohio, 6th Ohio, 7th Ohio}, Oak Brigade{9th Ohio, Battery A}}");
  assert_reads("Division Ash\n13e léger, 17e, 19e de ligne\n", NULL,
               "Division Ash{13e léger, 17e de ligne, 19e de ligne}");
  assert_reads("Union: I Corps\n1st Division\nConfederate: II Corps\n2nd Division\n", NULL,
               "Union{I Corps{1st Division}}, Confederate{II Corps{2nd Division}}");
}

static void test_arms(void)
{
  static const struct {
    const char *text;
    VdArm arm;
  } CASES[] = {
      {"armoured cavalry", VD_ARM_CAVALRY},        {"armored cuirassiers", VD_ARM_CAVALRY},
      {"armoured lancers", VD_ARM_CAVALRY},        {"armoured infantry", VD_ARM_INFANTRY},
      {"panzer grenadiers", VD_ARM_INFANTRY},      {"armoured cars", VD_ARM_VEHICLES},
      {"cavalry with horse guns", VD_ARM_CAVALRY}, {"dismounted dragoons", VD_ARM_INFANTRY},
      {"dragons à pied", VD_ARM_INFANTRY},         {"heavy artillery as infantry", VD_ARM_INFANTRY},
      {"artillerie à pied", VD_ARM_ARTILLERY},     {"line cavalry", VD_ARM_CAVALRY}};
  for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
    g_autofree char *text = g_strconcat("Division Ash - 3 bases ", CASES[i].text, NULL);
    g_autoptr(VdReading) reading = orders_read(text, NULL);
    g_test_message("%s", text);
    g_assert_cmpint(orders_find(reading, "Division Ash")->arm, ==, CASES[i].arm);
  }
}

static void test_an_army_named_twice(void)
{
  assert_reads("Austrian Army:\nLeft Wing | Right Wing\n\nAustrian Army - Oak\n1st Division\n",
               NULL, "Austrian Army{1st Division} skips 1 2");
  assert_reads("The Austrian Army in 1809\n\nAustrian Army\n  1st Division\n", NULL,
               "Austrian Army{1st Division} skips 1");
  assert_reads(
      "French Army\n1st Division\nAustrian Army\n2nd Division\nFRENCH ARMY\n3rd Division\n", NULL,
      "French Army{1st Division, 3rd Division}, Austrian Army{2nd Division}");
}

static void test_scenarios(void)
{
  static const char *const FORMS[] = {
      "Scenario 1: The Ford\nFrench\n1st Division\nScenario 2: The Ridge\nFrench\n2nd Division\n",
      "The Ford\n  French\n    1st Division\nThe Ridge\n  French\n    2nd Division\n",
      "Battle,Side,Division\nThe Ford,French,1st Division\nThe Ridge,French,2nd Division\n",
      "## Scenario: The Ford\n|Side|Division|\n|-|-|\n|French|1st Division|\n\n## Scenario: The "
      "Ridge\n|Side|Division|\n|-|-|\n|French|2nd Division|\n"};
  for (gsize i = 0; i < G_N_ELEMENTS(FORMS); i++) {
    g_autoptr(VdReading) asked = orders_read(FORMS[i], NULL);
    g_assert_error(asked->error, VD_QUESTION, VD_HINT_SCENARIO);
    g_assert_cmpuint(asked->scenarios->len, ==, 2);
    g_autoptr(VdReading) chosen = orders_read(FORMS[i], "scenario=the_ridge");
    g_autofree char *spelled = orders_spell(chosen);
    assert_contains(spelled, "French{2nd Division} skips");
  }
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/import/roles/own-troops", test_own_troops);
  g_test_add_func("/import/roles/a-battery-swallows-no-brigade",
                  test_a_battery_swallows_no_brigade);
  g_test_add_func("/import/roles/column-names", test_column_names_are_a_heading);
  g_test_add_func("/import/roles/corps-troops", test_corps_troops);
  g_test_add_func("/import/roles/headings-with-no-rank", test_headings_with_no_rank);
  g_test_add_func("/import/roles/prose", test_prose);
  g_test_add_func("/import/roles/doubtful-lines-wait-for-the-umpire",
                  test_doubtful_lines_wait_for_the_umpire);
  g_test_add_func("/import/roles/the-umpire-gives-roles", test_the_umpire_gives_roles);
  g_test_add_func("/import/roles/officers", test_officers);
  g_test_add_func("/import/roles/commanded-by", test_commanded_by);
  g_test_add_func("/import/roles/wrapped-names", test_wrapped_names);
  g_test_add_func("/import/roles/lists-in-a-line", test_lists_in_a_line);
  g_test_add_func("/import/roles/arms", test_arms);
  g_test_add_func("/import/roles/an-army-named-twice", test_an_army_named_twice);
  g_test_add_func("/import/roles/scenarios", test_scenarios);
  return g_test_run();
}
