#include "../support/office.h"
#include "../support/orders.h"
#include "../support/play.h"

#include "base/vd-error.h"

typedef GBytes *(*Writer)(const char *const *sheets);
static const Writer WRITERS[] = {office_xlsx, office_ods, office_xls};

/* Takes the bytes. */
static void assert_spelled(GBytes *bytes, const char *hints, const char *words)
{
  g_autoptr(VdReading) reading = orders_read_bytes(bytes, hints);
  g_autofree char *spelled = orders_spell(reading);
  if (reading->error != NULL)
    assert_contains(spelled, words);
  else
    g_assert_cmpstr(spelled, ==, words);
  g_bytes_unref(bytes);
}

static void test_finds_the_roster(void)
{
  static const char *const SHEETS[] = {
      "Read me",
      "Our big game\nBring dice",
      "Summary",
      "Corps|Men\nAsh|700",
      "Horse & Musket",
      "Title\n\n|Side|Brigade|Unit|Men\n|Red|Élan|Foot & <Guns>|400\n|||Rifles|300",
      "Empty",
      "",
      NULL};
  for (gsize i = 0; i < G_N_ELEMENTS(WRITERS); i++) {
    g_autoptr(GBytes) bytes = WRITERS[i](SHEETS);
    g_autoptr(VdReading) reading = orders_read_bytes(bytes, NULL);
    g_autofree char *spelled = orders_spell(reading);
    g_assert_cmpstr(spelled, ==, "Red{Élan{Foot & <Guns>, Rifles}} skips 1");
    g_assert_cmpstr(reading->sheet, ==, "Horse & Musket");
    g_assert_cmpuint(reading->sheets->len, ==, 3);
    g_assert_cmpint(orders_find(reading, "Rifles")->men, ==, 300);
    g_assert_cmpint(orders_find(reading, "Rifles")->line, ==, 5);
    assert_spelled(WRITERS[i](SHEETS), "sheet=summary", "Ash");
    assert_spelled(WRITERS[i](SHEETS), "sheet=Nowhere", "There is no sheet “Nowhere”");
  }
}

static void test_asks_between_equal_sheets(void)
{
  g_autoptr(GBytes) bytes =
      office_xlsx((const char *const[]){"North", "Unit\na", "South", "Unit\nb", NULL});
  g_autoptr(VdReading) reading = orders_read_bytes(bytes, NULL);
  g_assert_error(reading->error, VD_QUESTION, VD_HINT_SHEET);
}

static void test_a_sheet_for_each_side(void)
{
  static const char *const SHEETS[] = {"French", "Brigade|Unit\nElm|a\nOak|b", "Allies",
                                       "Side|Unit\nDutch|c", NULL};
  assert_spelled(office_xlsx(SHEETS), "sheet=French", "French{Elm{a}, Oak{b}}");
  assert_spelled(office_xlsx(SHEETS), "sheet=Allies", "Dutch{c}");
}

static void test_outlines_in_cells(void)
{
  assert_spelled(office_ods((const char *const[]){"A", "Ash\n|Elm\n||a|4 bases\n|Fir\n||b", NULL}),
                 NULL, "Ash{Elm{a}, Fir{b}}");
  assert_spelled(
      office_xlsx((const char *const[]){"A", "Unit|Men\nAsh\n  Elm\n    a|400\n  Fir", NULL}), NULL,
      "Ash{Elm{a}, Fir}");
}

static void test_all_in_one_column(void)
{
  assert_spelled(office_xlsx((const char *const[]){"A", "Side;Unit\n\nRed;a\nTotal;", NULL}), NULL,
                 "Red{a} skips 4");
}

static void test_xlsx_texts(void)
{
  static const char STRINGS[] = "<si><t>Unit</t></si><si><r><t>Old</t></r><r><t> "
                                "Guard_x000D_</t></r><rPh><t>x</t></rPh></si>";
  assert_spelled(
      office_xlsx_of_xml("<row><c t='s'><v>0</v></c></row><row><c t='s'><v>1</v></c></row>"
                         "<row><c t='str'><f>A1&amp;B1</f><v>Sum of parts</v></c></row>"
                         "<row><c t='str'><f>B1</f><v>Rifles</v></c></row>",
                         STRINGS),
      NULL, "Old Guard, Rifles skips 3");
  assert_spelled(office_xlsx_of_xml("<row r='7'><c t='s'><v>2</v></c></row>", STRINGS), NULL,
                 "row 7");
  assert_spelled(office_xlsx_of_xml("<row><c r='XFD1'><v>1</v></c></row>", ""), NULL,
                 "1024 columns");
}

static void test_xls_formulas(void)
{
  g_autoptr(GBytes) bytes =
      office_xls((const char *const[]){"Notes", "a\n=b", "Roster", "Unit|Men\n=Guards|=400", NULL});
  g_autoptr(VdReading) reading = orders_read_bytes(bytes, NULL);
  g_assert_cmpint(orders_find(reading, "Guards")->men, ==, 400);
}

static void test_ods_repeats(void)
{
  static const char FORMAT[] =
      "<table:table table:name='A'>"
      "<table:table-row><table:table-cell><text:p>Unit</text:p></table:table-cell></"
      "table:table-row>"
      "<table:table-row table:number-rows-repeated='1000000'>"
      "<table:table-cell table:number-columns-repeated='16384'/></table:table-row>"
      "<table:table-row table:number-rows-repeated='%d'><table:table-cell>"
      "<office:annotation><text:p>aside</text:p></office:annotation>"
      "<text:p>Old<text:s/>Guard</text:p></table:table-cell></table:table-row></table:table>";
  g_autofree char *twice = g_strdup_printf(FORMAT, 2);
  g_autofree char *endless = g_strdup_printf(FORMAT, 1000000);
  assert_spelled(office_ods_of_xml(twice), NULL, "Old Guard, Old Guard");
  assert_spelled(office_ods_of_xml(endless), NULL, "100,000 rows");
}

static void test_damage(void)
{
  assert_spelled(office_zip((const char *const[]){"a.txt", "a", NULL}), NULL, "zip archive");
  assert_spelled(office_ods_of_xml("<table:table>"), NULL, "damaged");
  assert_spelled(office_zip((const char *const[]){
                     "content.xml", "<!DOCTYPE a [<!ENTITY b 'c'>]><a>&b;</a>", NULL}),
                 NULL, "damaged");
  for (gsize i = 0; i < G_N_ELEMENTS(WRITERS); i++) {
    g_autoptr(GBytes) whole = WRITERS[i]((const char *const[]){"A", "Unit\na", NULL});
    assert_spelled(g_bytes_new_from_bytes(whole, 0, g_bytes_get_size(whole) / 2), NULL, "damaged");
  }
}

static void fail_on_print(const char *text)
{
  g_error("Printed: %s", text);
}

/* Found by fuzzing: it logged a warning, and printed the header. */
static void test_damaged_part(void)
{
  gsize size = 0;
  guint8 *data = g_bytes_unref_to_data(office_xlsx_of_xml("", ""), &size);
  for (gsize i = 1; i + 4 < size; i++)
    if (memcmp(data + i, "PK\x03\x04", 4) == 0)
      data[i] = 0;
  const GPrintFunc printer = g_set_printerr_handler(fail_on_print);
  assert_spelled(g_bytes_new_take(data, size), NULL, "damaged");
  g_assert_true(g_set_printerr_handler(printer) == fail_on_print);
}

static void test_unpacked_size(void)
{
  /* The archive's directory gives the unpacked size, 24 bytes into the part's entry. */
  gsize size = 0;
  guint8 *data = g_bytes_unref_to_data(office_ods_of_xml(""), &size);
  gsize entry = 0;
  while (memcmp(data + entry, "PK\x01\x02", 4) != 0)
    entry++;
  const guint32 claimed = GUINT32_TO_LE(256 * 1024 * 1024 + 1);
  memcpy(data + entry + 24, &claimed, sizeof claimed);
  assert_spelled(g_bytes_new_take(data, size), NULL, "256 MB");
}

/* A sheet's XML, in a package whose parts only its relationships can find. */
static GBytes *pack_oddly(const char *sheet)
{
  g_autofree char *xml = g_strconcat("<worksheet>", sheet, "</worksheet>", NULL);
  return office_zip((const char *const[]){
      "_rels/.rels",
      "<a><Relationship Id='1' Type='x/officeDocument' Target='/Book/main.xml'/></a>",
      "book/main.xml",
      "<workbook><sheet name='Old' id='3' state='veryHidden'/><sheet name='A' id='1'/></workbook>",
      "book/_rels/main.xml.rels",
      "<a><Relationship Id='1' Type='x/worksheet' Target='../my%20sheets/./A.XML'/><Relationship "
      "Id='2' Type='x/styles' Target='s.xml'/>"
      "<Relationship Id='3' Type='x/worksheet' Target='old.xml'/></a>",
      "book/s.xml",
      "<a><numFmt numFmtId='170' formatCode='[Red]0\" men\"'/><cellXfs><xf/><xf numFmtId='16'/><xf "
      "numFmtId='170'/><xf><alignment indent='1'/></xf></cellXfs></a>",
      "book/old.xml",
      "<a><row><c t='str'><v>Side</v></c><c t='str'><v>Unit</v></c><c "
      "t='str'><v>Men</v></c></row><row><c><v>1</v></c><c t='str'><v>Template</v></c></row></a>",
      "my sheets/a.xml", xml, NULL});
}

#define TEXT(text) "<c t='str'><v>" text "</v></c>"

static void test_what_is_hidden(void)
{
  static const char SHEET[] = "<col min='3' max='3' hidden='1'/><row>" TEXT("Brigade") TEXT("Unit")
      TEXT("Side") "</row>"
                   "<row>" TEXT("Ash") TEXT("a") TEXT("Red") "</row><row hidden='1'>" TEXT("Elm")
                       TEXT("b") "</row><row><c/>" TEXT("c") "</row>"
                                                             "<row hidden='true'>" TEXT("Oak")
                                                                 TEXT("d") "</row>";
  assert_spelled(pack_oddly(SHEET), NULL, "Ash{a}, Elm{c} skips 3 5");
  assert_spelled(pack_oddly(SHEET), "3-5=unit", "Ash{a}, Elm{b, c}, Oak{d}");
  assert_spelled(pack_oddly(SHEET), "sheet=Old", "1{Template}");
  assert_spelled(pack_oddly(""), NULL, "Only hidden sheets");
  assert_spelled(
      office_ods_of_xml(
          "<table:table><table:table-row><table:table-cell><text:p>Unit</text:p></"
          "table:table-cell></table:table-row>"
          "<table:table-row "
          "table:visibility='filter'><table:table-cell><text:p>a</text:p></table:table-cell></"
          "table:table-row>"
          "<table:table-row><table:table-cell "
          "office:date-value='2026-01-04'><text:p>1/4</text:p></table:table-cell></table:table-row>"
          "<table:table-row><table:table-cell table:formula='of:=A1'/></table:table-row>"
          "<table:table-row><table:table-cell><text:p>b</text:p></table:table-cell></"
          "table:table-row></table:table>"),
      NULL, "b skips 2 3 4");
}

static void test_cells_that_are_no_data(void)
{
  assert_spelled(
      pack_oddly(
          "<row>" TEXT("Unit") TEXT("Men") "</row><row><c s='1'><v>46026</v></c></row><row>" TEXT(
              "a_x0020_b") "<c s='1'><v>46026</v></c></row>"
                           "<row><c t='e'><v>#REF!</v></c></row><row>" TEXT(
                               "c") "<c><f>1+1</f></c></row><row>" TEXT("d") "<c "
                                                                             "s='2'><v>440."
                                                                             "00000000000006</v></"
                                                                             "c></row>"),
      NULL, "a b, c, d skips 2 4 doubts 3 5");
  assert_reads("Brigade,Unit,Commander\nAsh,4-Jan,\n#N/A,a,\nElm,b,#VALUE!\n", NULL,
               "Elm{b} skips 2 3 doubts 4");
}

static void test_merges_and_indents(void)
{
  g_autoptr(GBytes) bytes = pack_oddly(
      "<row>" TEXT("Unit")
          TEXT("Type") "</row><row>" TEXT("Ash") "</row><row><c t='str' s='3'><v>a</v></c>" TEXT(
              "Cavalry") "</row>"
                         "<row><c t='str' s='3'><v>b</v></c></row><mergeCell ref='B3:B4'/>");
  g_autoptr(VdReading) reading = orders_read_bytes(bytes, NULL);
  g_assert_cmpint(orders_find(reading, "Ash/b")->arm, ==, VD_ARM_CAVALRY);
  assert_reads("No.,Name\n1,Ash\n2,  Elm\n3,    a\n4,  Fir\n", NULL, "Ash{Elm{a}, Fir}");
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/import/spreadsheets/finds-the-roster", test_finds_the_roster);
  g_test_add_func("/import/spreadsheets/asks-between-equal-sheets", test_asks_between_equal_sheets);
  g_test_add_func("/import/spreadsheets/a-sheet-for-each-side", test_a_sheet_for_each_side);
  g_test_add_func("/import/spreadsheets/outlines-in-cells", test_outlines_in_cells);
  g_test_add_func("/import/spreadsheets/all-in-one-column", test_all_in_one_column);
  g_test_add_func("/import/spreadsheets/xlsx-texts", test_xlsx_texts);
  g_test_add_func("/import/spreadsheets/xls-formulas", test_xls_formulas);
  g_test_add_func("/import/spreadsheets/ods-repeats", test_ods_repeats);
  g_test_add_func("/import/spreadsheets/damage", test_damage);
  g_test_add_func("/import/spreadsheets/damaged-part", test_damaged_part);
  g_test_add_func("/import/spreadsheets/unpacked-size", test_unpacked_size);
  g_test_add_func("/import/spreadsheets/what-is-hidden", test_what_is_hidden);
  g_test_add_func("/import/spreadsheets/cells-that-are-no-data", test_cells_that_are_no_data);
  g_test_add_func("/import/spreadsheets/merges-and-indents", test_merges_and_indents);
  return g_test_run();
}
