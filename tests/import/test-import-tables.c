#include "../support/orders.h"
#include "../support/play.h"

#include "base/vd-error.h"
#include "import/vd-cell.h"

static const char TABLE[] = "type,state,regiment_or_battery,brigade,division,corps,army,men\n"
                            "Infantry,Ohio,19th,Ash,Birch,Cedar,Union,308\n"
                            "Artillery,US,\"Battery A,  4th\",Ash,Birch,Cedar,Union,90\n"
                            "Infantry,Maine,2nd Sharpshooters,Ash ,Birch,Élan,Union,\"1,577\"\n"
                            "Cavalry,Texas,Legion,Fir,Birch,Cedar,Confederate,-\n";
static const char TREE[] = "Union{Cedar{Birch{Ash{19th Ohio, Battery A, 4th US}}}, "
                           "Élan{Birch{Ash{2nd Maine Sharpshooters}}}}, "
                           "Confederate{Cedar{Birch{Fir{Legion (Texas)}}}}";

static void test_levels(void)
{
  assert_reads(TABLE, NULL, TREE);
  g_autoptr(VdReading) reading = orders_read(TABLE, NULL);
  g_assert_cmpint(orders_find(reading, "union")->rank, ==, VD_RANK_SIDE);
  g_assert_cmpint(orders_find(reading, "Élan/Birch")->rank, ==, VD_RANK_DIVISION);
  g_assert_cmpint(orders_find(reading, "2nd Maine Sharpshooters")->men, ==, 1577);
  g_assert_cmpint(orders_find(reading, "Legion (Texas)")->arm, ==, VD_ARM_CAVALRY);
}

static void test_every_way_of_saving(void)
{
  static const char *const SEPARATORS[] = {",", ";", "\t", " , ", "|"};
  static const char *const ENDS[] = {"\n", "\r\n", "\r", "\n\n"};
  static const char *const ENCODINGS[][2] = {{"UTF-8", ""},
                                             {"UTF-8", "\xEF\xBB\xBF"},
                                             {"UTF-16LE", "\xEF\xBB\xBF"},
                                             {"UTF-16BE", "\xEF\xBB\xBF"},
                                             {"WINDOWS-1252", ""}};
  for (gsize s = 0; s < G_N_ELEMENTS(SEPARATORS); s++) {
    for (gsize i = 0; i < G_N_ELEMENTS(ENDS) * G_N_ELEMENTS(ENCODINGS); i++) {
      const char *const *encoding = ENCODINGS[i / G_N_ELEMENTS(ENDS)];
      g_autoptr(GString) text = g_string_new(TABLE);
      g_string_replace(text, ",", SEPARATORS[s], 0);
      g_autofree char *parted = g_strconcat("A", SEPARATORS[s], "  4th", NULL);
      g_autofree char *grouped = g_strconcat("1", SEPARATORS[s], "577", NULL);
      g_string_replace(text, parted, "A, 4th", 0);
      g_string_replace(text, grouped, "1.577", 0);
      g_string_replace(text, "\n", ENDS[i % G_N_ELEMENTS(ENDS)], 0);
      g_string_prepend(text, encoding[1]);
      gsize size = 0;
      char *saved = g_convert(text->str, -1, encoding[0], "UTF-8", NULL, &size, NULL);
      g_autoptr(GBytes) bytes = g_bytes_new_take(saved, size);
      g_autoptr(VdReading) reading = orders_read_bytes(bytes, NULL);
      g_autofree char *spelled = orders_spell(reading);
      g_assert_cmpstr(spelled, ==, TREE);
    }
  }
}

static void test_other_alphabets(void)
{
  assert_reads("Unit\n\xc3\xe2\xe0\xf0\xe4\xe8\xff\n", NULL, "Гвардия");
  assert_reads("Unit\nJ\xe4ger\nL\xe9g\xe8re\n", NULL, "Jäger, Légère");
  assert_reads("Unit\nLe\xcc\x81gion\n", NULL, "Légion");
  assert_reads("Unit\nD\xb9\x62rowski\nZaj\xb9\x63zek\nPu\xb3k U\xb3\x61n\xf3w\n", NULL,
               "Dąbrowski, Zajączek, Pułk Ułanów");

  /* One letter is too little to go by. */
  static const char SHORT[] = "Unit\nD\xb9\x62rowski\n";
  g_autoptr(VdReading) reading = orders_read(SHORT, NULL);
  g_assert_error(reading->error, VD_QUESTION, VD_HINT_ENCODING);
  assert_reads(SHORT, "encoding=windows-1250", "Dąbrowski");

  g_autoptr(GBytes) unmarked = g_bytes_new_static("A\0s\0h\0", 6);
  g_autoptr(VdReading) asked = orders_read_bytes(unmarked, NULL);
  g_assert_error(asked->error, VD_QUESTION, VD_HINT_ENCODING);
  g_autoptr(VdReading) wide = orders_read_bytes(unmarked, "encoding=utf-16le");
  g_assert_nonnull(orders_find(wide, "Ash"));
}

static void test_every_line_is_accounted_for(void)
{
  assert_reads("Our big game\n\nSIDE,Brigade,Unit Name,Strength (men)\n"
               "Red,Ash,Guards,lots\n"
               ",,,\n"
               "Red,Ash,,400\n"
               "Red,Ash,Brigade total,400\n"
               "side,brigade,unit name,strength (men)\n"
               "RED,ASH,Rifles,c. 400\n"
               "Red,Ash,Foot, Horse,1,577\n"
               "# checked\n"
               "Total,,,800\n",
               NULL, "Red{Ash{Guards, Rifles}} skips 1 6 7 8 10 11 12 doubts 4");
}

static void test_stray_quotes(void)
{
  assert_reads("Unit,Men,Notes\n6\" gun,1,\n\"Iron\" Brigade,2,\n\"Open,3,\nNext,4,\"a, b\"\n"
               "\"Two\nlines\",5,\n\"Lost,6,\"a,b,c\nLast,7,\n",
               NULL, "6\" gun, \"Iron\" Brigade, \"Open, Next, Two lines, Last skips 8");
  assert_reads("Unit,Men,Notes\n\"Open,1,\nMiddle,2,\nGun 6\",3,\n", NULL,
               "\"Open, Middle, Gun 6\"");
}

static void test_counts(void)
{
  static const struct {
    const char *text;
    int count; /* -1: not understood. */
  } CASES[] = {
      {"1,577", 1577},    {"1.577", 1577},   {"1 577", 1577},  {"1’577", 1577}, {"c. 400", 400},
      {"~400", 400},      {"2*", 2},         {"-", 0},         {"n/a", 0},      {"308.0", 308},
      {"1.577,00", 1577}, {"3.08E+02", 308}, {"400 men", 400}, {"400[2]", 400}, {"３０８", 308},
      {"300-400", -1},    {"1.5", -1},       {"-5", -1},       {"2k", -1},      {"July 2", -1},
      {"#DIV/0!", -1},    {"NaN", -1},       {"1e999", -1},    {".5", -1},      {"10:30", -1}};
  for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
    int count = 0;
    g_test_message("%s", CASES[i].text);
    g_assert_cmpint(vd_cell_count(CASES[i].text, 99999, &count) ? count : -1, ==, CASES[i].count);
  }
}

static void test_written_once(void)
{
  assert_reads(
      "Side,Division,Brigade,Unit\nRed,Ash,Elm,a\n,,,b\n,,Fir,c\n,Oak,,d\nBlue,,Elm,e\n,,,f\n",
      NULL, "Red{Ash{Elm{a, b}, Fir{c}}, Oak{d}}, Blue{Elm{e, f}}");
  assert_reads("Corps,Division,Unit,Commander\nI,,,Oak\n,1st,,Elm\n,,a,\n,2,,\n,,b,\n", NULL,
               "I Corps{1st Division{a}, 2 Division{b}}");
}

static void test_blank_among_repeats(void)
{
  assert_reads("Division,Brigade,Unit\nAsh,Elm,a\nAsh,Elm,b\nAsh,,Guns\n", NULL,
               "Ash{Elm{a, b}, Guns}");
  static const char MIXED[] = "Brigade,Unit\nElm,a\nElm,b\n,c\n,d\n";
  g_autoptr(VdReading) reading = orders_read(MIXED, NULL);
  g_assert_error(reading->error, VD_QUESTION, VD_HINT_BLANKS);
  assert_contains(reading->error->message, "line 4");
  assert_reads(MIXED, "blanks=above", "Elm{a, b, c, d}");
  assert_reads(MIXED, "blanks=none", "Elm{a, b}, c, d");
}

static void test_parents(void)
{
  assert_reads("Name,Reports to,Side\nGuards,Elm Brigade,Red\nElm Brigade,I Corps,Red\nGuards,Elm "
               "Brigade,Blue\n",
               NULL, "Red{I Corps{Elm Brigade{Guards}}}, Blue{Elm Brigade{Guards}}");
  assert_reads("id,parentId,name\n2,1,b\n1,0,a\n3,9,c\n", NULL, "a{b}, c doubts 4");
  assert_reads("Unit,Parent\na,b\nb,a\nc,\nd,d\n", NULL, "c, d{d} skips 2 3");
  assert_reads("Unit,Parent\nElm,\na,Elm\nb,Elm\nc,Eml\n", "tops=commands",
               "Elm{a, b}, Eml{c} doubts 5");
  assert_reads("Formation,Unit\nElm,a\nElm,b\n", NULL, "Elm{a, b}");
}

static void test_namesakes(void)
{
  assert_reads("Unit,Parent\n1st,Ash\na,1st\n1st,Oak\nb,1st\n", "tops=commands",
               "Ash{1st{a}}, Oak{1st{b}}");
  static const char BY_LEVEL[] = "Unit,Parent\n1st,Ash\n1st,Oak\na,1st\n";
  g_autoptr(VdReading) reading = orders_read(BY_LEVEL, NULL);
  g_assert_error(reading->error, VD_QUESTION, VD_HINT_NAMESAKES);
  assert_reads(BY_LEVEL, "namesakes=nearest tops=commands", "Ash{1st}, Oak{1st{a}}");
  assert_reads(BY_LEVEL, "namesakes=skip tops=commands", "Ash{1st}, Oak{1st} skips 4");
}

static void test_lists(void)
{
  assert_reads("Name\n1st Division\nElm Brigade\nBattery A, 4th\n", NULL,
               "1st Division, Elm Brigade, Battery A, 4th");
  assert_reads("Name,Echelon\nAsh,Division\nElm,Bde\na,Regiment\nOak,Division\n", NULL,
               "Ash{Elm{a}}, Oak");
  assert_reads("Level,Name\n1,Ash\n2,Elm\n3,a\n1,Oak\n", NULL, "Ash{Elm{a}}, Oak");
  g_autoptr(VdReading) reading =
      orders_read("Unit;Size;Troop type;Morale;Cdr casualty;Brigade;Brigade CO\n"
                  "Recon;4 stands;Tanks;Elite;no;Elm;Oak\n",
                  NULL);
  const VdForce *unit = orders_find(reading, "Recon");
  g_assert_cmpint(unit->stands, ==, 4);
  g_assert_cmpint(unit->men, ==, 0);
  g_assert_cmpint(unit->arm, ==, VD_ARM_VEHICLES);
  g_assert_cmpint(unit->quality, ==, VD_QUALITY_VETERAN);
  g_assert_null(unit->commander);
  g_assert_cmpstr(unit->parent->commander, ==, "Oak");
}

static void test_headings_in_a_list(void)
{
  assert_reads("Name\nI Corps\n1st Division\na\n2nd Division\nb\n", NULL,
               "I Corps{1st Division{a}, 2nd Division{b}}");
  assert_reads("Unit,Men\nElm Brigade,\na,300\nb,200\nOak Brigade,\nc,100\n", NULL,
               "Elm Brigade{a, b}, Oak Brigade{c}");
  assert_reads("Unit,Men\nElm Brigade,900\nGuards,300\n", NULL, "Elm Brigade, Guards");
  assert_reads("Unit,Stamina\nAsh Division,\nElm Brigade,\na,3\n", NULL,
               "Ash Division{Elm Brigade{a}}");
  assert_reads("Unit,Men\nElm Brigade,900\na,500\nb,400\n", NULL, "Elm Brigade{a, b}");
  assert_reads("Unit,Men\nElm Brigade,900\na,500\nb,300\n", NULL, "Elm Brigade, a, b");
}

static void test_underscores(void)
{
  assert_reads("Brigade,Unit\nArtillery_Bde,Battery__A_\nArtillery Bde,_\n", NULL,
               "Artillery Bde{Battery A, _}");
  assert_reads("Name,Parent\nIron_Bde,\na,Iron_Bde\n", NULL, "Iron Bde{a}");
  g_autoptr(VdReading) reading = orders_read("Unit\nHorse_Artillery\n", NULL);
  g_assert_cmpstr(orders_find(reading, "Horse_Artillery")->name, ==, "Horse Artillery");
}

static void test_wargamers_headings(void)
{
  g_autoptr(VdReading) reading = orders_read("Bde.,Unit,Arm of Service,Brigadier\n"
                                             "Elm,a,Art,Oak\nElm,b,Militia,\n",
                                             NULL);
  g_assert_cmpint(orders_find(reading, "a")->arm, ==, VD_ARM_ARTILLERY);
  g_assert_cmpint(orders_find(reading, "b")->quality, ==, VD_QUALITY_GREEN);
  g_assert_cmpstr(orders_find(reading, "Elm")->commander, ==, "Oak");
  g_assert_cmpuint(reading->oob->doubts->len, ==, 0);
  assert_reads("Unit,Dug in\na,yes\nb,perhaps\n", NULL, "a, b doubts 3");
}

static void test_ditto_marks(void)
{
  assert_reads("Side,Brigade,Unit\nRed,Elm,a\n\"\"\"\",do.,b\nDitto,Oak,c\n〃,'',d\n", NULL,
               "Red{Elm{a, b}, Oak{c, d}}");
  assert_reads("Brigade,Unit\nElm,a\nid.,b\ndesgl.,c\n", NULL, "Elm{a, b, c}");
  /* A spreadsheet copies them to the clipboard unquoted. */
  assert_reads("Side\tBrigade\tUnit\nRed\tElm\ta\n\"\t\"\tb\n\"\tOak\tc\n\"\tFir\td\n", NULL,
               "Red{Elm{a, b}, Oak{c}, Fir{d}}");
}

static void test_armies_side_by_side(void)
{
  static const char BOTH[] = "French,,,,Prussians\nNo.,Brigade,Unit,,No.,Brigade,Unit\n1,Elm,a,,1,"
                             "Elm,x\n2,,b,,2,Oak,y\n,Total,,,3,,z\n";
  assert_reads(BOTH, NULL, "French{Elm{a, b}}, Prussians{Elm{x}, Oak{y, z}} skips 5");
  assert_reads("Red,,Blue\nOur game\nBrigade,Men,Brigade,Men\na,1,x,2\n", NULL,
               "Red{a}, Blue{x} skips 2");
  assert_reads("Unit,Men,Brigade,Unit\na,1,Elm,x\n", NULL, "Elm{a} doubts 1");
  g_autoptr(VdReading) remarked = orders_read("Unit,Men,Unit,Men,Notes\na,1,x,2,late\n", NULL);
  g_assert_null(orders_find(remarked, "a")->notes);
  g_assert_cmpstr(orders_find(remarked, "x")->notes, ==, "late");
  g_assert_cmpint(orders_find(remarked, "x")->men, ==, 2);
  assert_reads("Side,Unit,Men,Side,Unit,Men\nRed,a,1,Blue,x,2\n", NULL, "Red{a}, Blue{x}");
  g_autoptr(VdReading) reading = orders_read(BOTH, NULL);
  g_assert_cmpint(((const VdGridColumn *)reading->columns->pdata[6])->role, ==, VD_ROLE_NAME);
}

static void test_captions(void)
{
  assert_reads("Union,\nUnit,Men\na,1\n\nConfederate,\nUnit,Men\nb,2\n", NULL,
               "Union{a}, Confederate{b} skips 6");
  assert_reads("Unit,Men\nArmy of the North,\na,1\nArmy of the South,\nb,2\n", NULL,
               "Army of the North{a}, Army of the South{b}");
  assert_reads("Army List\nUnit,Men\na,1\n", NULL, "a skips 1");
  assert_reads("Brigade,Unit\nRed,\n,a\nBlue,\n,b\n", NULL, "Red{a}, Blue{b}");
  assert_reads("Unit,Men\na,1\nSioux,\nb,2\n", NULL, "a, Sioux, b");
}

static void test_steps_under_one_heading(void)
{
  assert_reads("Formation,,,Men\nAsh,,,\n,Elm,,\n,,a,5\n,Oak,,\n,,b,6\n", NULL,
               "Ash{Elm{a}, Oak{b}}");
  assert_reads("Unit,,Men\na,late,5\n,see below,\n,and above,\n", NULL, "a skips 3 4");
}

static void test_a_commander_for_each_level(void)
{
  g_autoptr(VdReading) levels = orders_read("Division,Commander,Brigade,Commander,Unit,Commander\n"
                                            "Ash,Oak,Elm,Fir,a,Yew\n,,,,b,\n",
                                            NULL);
  g_assert_cmpstr(orders_find(levels, "Ash")->commander, ==, "Oak");
  g_assert_cmpstr(orders_find(levels, "Elm")->commander, ==, "Fir");
  g_assert_cmpstr(orders_find(levels, "a")->commander, ==, "Yew");
  g_autoptr(VdReading) once = orders_read("Brigade,Commander,Unit\nElm,Fir,a\nElm,Fir,b\n", NULL);
  g_assert_cmpstr(orders_find(once, "Elm")->commander, ==, "Fir");
  g_autoptr(VdReading) early = orders_read("Brigade,Commander,Unit\nElm,Fir,a\nElm,Yew,b\n", NULL);
  g_assert_null(orders_find(early, "Elm")->commander);
  g_assert_cmpstr(orders_find(early, "b")->commander, ==, "Yew");
}

static void test_strengths_by_arm(void)
{
  g_autoptr(VdReading) reading = orders_read("Unit,Infantry,Cavalry,Guns,Qty,Size\n"
                                             "a,900,100,6,,XX\nb[3],,400,,3,\nc,,,6,,\n",
                                             NULL);
  g_assert_cmpint(orders_find(reading, "a")->arm, ==, VD_ARM_INFANTRY);
  g_assert_cmpint(orders_find(reading, "a")->men, ==, 1000);
  g_assert_cmpint(orders_find(reading, "a")->rank, ==, VD_RANK_DIVISION);
  g_assert_cmpint(orders_find(reading, "b")->arm, ==, VD_ARM_CAVALRY);
  g_assert_cmpint(orders_find(reading, "b")->stands, ==, 3);
  g_assert_cmpint(orders_find(reading, "c")->arm, ==, VD_ARM_ARTILLERY);
  assert_reads("Name,Größe,Art\nAsh,Brigade,Infantry\n", NULL, "Ash");
}

static void test_nation_as_side(void)
{
  assert_reads("Nation,Division,Unit\nFrench,1st,a\nBritish,1st,b\n", NULL,
               "French{1st Division{a}}, British{1st Division{b}}");
  assert_reads("Division,Unit,Nation\n1st,a,Dutch\n1st,b,British\n", NULL, "1st Division{a, b}");
  assert_reads("Nation,Side,Brigade\nDutch,Allies,a\nBritish,Allies,b\n", NULL, "Allies{a, b}");
  static const char ALLIES[] = "Nation,Brigade,Unit\nDutch,Elm,a\nBritish,Elm,b\nNassau,Elm,c\n";
  assert_reads(ALLIES, NULL, "Dutch{Elm{a}}, British{Elm{b}}, Nassau{Elm{c}} doubts 1");
  assert_reads(ALLIES, "nationality=Nation", "Elm{a, b, c}");
}

static void test_dummies_do_not_become_real(void)
{
  assert_reads("Name,Type\nBlind 1,Dummy\na,Infantry\nDummy marker 2,\nDummy Hill Guard,\n", NULL,
               "a, Dummy Hill Guard skips 2 4");
  assert_reads("Side,Brigade,Unit\nRed,Elm,Dummy\n,,a\n,Oak,Decoy\n", NULL,
               "Red{Elm{a}} skips 2 4");
  assert_reads("Unit,Parent\na,Elm\nDummy,Elm\n", NULL, "Elm{a} skips 3");
  assert_reads("Elm\n  a\n  Dummy A\n", NULL, "Elm{a} skips 3");
}

static void test_many_names_in_one_cell(void)
{
  assert_reads("Brigade,Regiment\nElm,\"a\nb\nc\"\n", NULL, "Elm{a, b, c}");
  assert_reads("Brigade,Regiment\nElm,\"3rd Foot\n4th Foot\"\nOak,\"2nd, 6th, 7th Ohio\"\n", NULL,
               "Elm{3rd Foot, 4th Foot}, Oak{2nd Ohio, 6th Ohio, 7th Ohio}");
  assert_reads("Unit,State\n\"84th, 14th Militia\",Ohio\n", NULL, "84th Ohio, 14th Militia");
  g_autoptr(VdReading) one = orders_read("Unit,State\n\"84th, 14th Militia\",Ohio\n", NULL);
  g_assert_cmpint(vd_force_count_units(one->oob->root, FALSE), ==, 1);
  assert_reads("Unit,Parent\n\"3rd Foot\n4th Foot\",Elm\n", NULL, "Elm{3rd Foot, 4th Foot}");
  assert_reads(
      "Brigade,Unit\nElm,\"1st Battalion\n95th Rifles\"\nElm,\"84th Ohio, 14th Militia\"\n", NULL,
      "Elm{1st Battalion 95th Rifles, 84th Ohio, 14th Militia}");
}

static void test_mapping(void)
{
  static const char STRANGE[] = "Kto\tGdzie\nHusaria\tLewe\nPiechota\tLewe\n";
  g_autoptr(VdReading) reading = orders_read(STRANGE, NULL);
  g_assert_error(reading->error, VD_ERROR, VD_ERROR_AMBIGUOUS);
  g_assert_cmpuint(reading->columns->len, ==, 2);
  assert_reads(STRANGE, "name=kto brigade=2", "Lewe{Husaria, Piechota}");
  assert_reads(STRANGE, "header=0 name=#1", "Kto, Husaria, Piechota");
  assert_reads(STRANGE, "name=Co", "The table has no column “Co”.");
  assert_reads("Brigade,Unit\nElm,a\n", "ignore=Brigade", "a");
}

static void assert_limit(const char *text, const char *words)
{
  g_autoptr(VdReading) reading = orders_read(text, NULL);
  g_assert_error(reading->error, VD_ERROR, VD_ERROR_LIMIT);
  assert_contains(reading->error->message, words);
}

static void test_limits(void)
{
  g_autoptr(GString) text = g_string_new("Unit\n");
  for (int i = 0; i < 100000; i++)
    g_string_append(text, "a\n");
  g_autoptr(VdReading) full = orders_read(text->str, "accept=repeats");
  g_assert_no_error(full->error);
  g_assert_cmpint(vd_force_count_units(full->oob->root, FALSE), ==, 100000);
  assert_limit(g_string_append(text, "a\n")->str, "100,000 rows");

  g_string_assign(text, "Unit,Parent\n");
  for (int i = 40; i > 0; i--)
    g_string_append_printf(text, "u%d,u%d\n", i, i - 1);
  assert_limit(text->str, "32 levels");

  g_autofree char *large = g_strnfill(32 * 1024 * 1024 + 1, 'a');
  assert_limit(large, "32 MB");
}

static void test_cancelling(void)
{
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_autoptr(GBytes) bytes = g_bytes_new_static(TABLE, strlen(TABLE));
  g_autoptr(VdHints) hints = vd_hints_new();
  g_cancellable_cancel(cancellable);
  g_autoptr(VdReading) reading = vd_reading_new(bytes, NULL, hints, &(VdProgress){cancellable});
  g_assert_error(reading->error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/import/tables/levels", test_levels);
  g_test_add_func("/import/tables/every-way-of-saving", test_every_way_of_saving);
  g_test_add_func("/import/tables/other-alphabets", test_other_alphabets);
  g_test_add_func("/import/tables/every-line-is-accounted-for", test_every_line_is_accounted_for);
  g_test_add_func("/import/tables/stray-quotes", test_stray_quotes);
  g_test_add_func("/import/tables/counts", test_counts);
  g_test_add_func("/import/tables/written-once", test_written_once);
  g_test_add_func("/import/tables/blank-among-repeats", test_blank_among_repeats);
  g_test_add_func("/import/tables/parents", test_parents);
  g_test_add_func("/import/tables/namesakes", test_namesakes);
  g_test_add_func("/import/tables/lists", test_lists);
  g_test_add_func("/import/tables/headings-in-a-list", test_headings_in_a_list);
  g_test_add_func("/import/tables/underscores", test_underscores);
  g_test_add_func("/import/tables/wargamers-headings", test_wargamers_headings);
  g_test_add_func("/import/tables/ditto-marks", test_ditto_marks);
  g_test_add_func("/import/tables/armies-side-by-side", test_armies_side_by_side);
  g_test_add_func("/import/tables/captions", test_captions);
  g_test_add_func("/import/tables/steps-under-one-heading", test_steps_under_one_heading);
  g_test_add_func("/import/tables/a-commander-for-each-level", test_a_commander_for_each_level);
  g_test_add_func("/import/tables/strengths-by-arm", test_strengths_by_arm);
  g_test_add_func("/import/tables/nation-as-side", test_nation_as_side);
  g_test_add_func("/import/tables/dummies-do-not-become-real", test_dummies_do_not_become_real);
  g_test_add_func("/import/tables/many-names-in-one-cell", test_many_names_in_one_cell);
  g_test_add_func("/import/tables/mapping", test_mapping);
  g_test_add_func("/import/tables/limits", test_limits);
  g_test_add_func("/import/tables/cancelling", test_cancelling);
  return g_test_run();
}
