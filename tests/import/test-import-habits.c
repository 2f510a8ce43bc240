#include "../support/office.h"
#include "../support/orders.h"

/* The same armies, as other people and other programs write them. */

/* Takes the bytes. Fails the test, but goes on. */
static void expect(GBytes *bytes, const char *expected)
{
  g_autoptr(VdReading) reading = orders_read_bytes(bytes, NULL);
  g_autofree char *spelled = orders_spell(reading);
  if (!g_str_equal(spelled, expected)) {
    g_printerr("Read as “%s”, not “%s”\n", spelled, expected);
    g_test_fail();
  }
  g_bytes_unref(bytes);
}

/* Each row is the digit of its group and its one cell, and ends with a bar. */
static GBytes *group_xlsx(const char *rows)
{
  g_autoptr(GString) xml = g_string_new(NULL);
  for (const char *p = rows; *p != '\0'; p += strcspn(p, "|") + 1)
    g_string_append_printf(xml, "<row outlineLevel='%c'><c t='str'><v>%.*s</v></c></row>", *p,
                           (int)strcspn(p + 1, "|"), p + 1);
  return office_xlsx_of_xml(xml->str, "");
}

#define ROW(text)                                                                                  \
  "<table:table-row><table:table-cell><text:p>" text                                               \
  "</text:p></table:table-cell></table:table-row>"
#define GROUP(rows) "<table:table-row-group>" rows "</table:table-row-group>"

static void test_grouped_rows(void)
{
  expect(group_xlsx("0Name|0Ash|1Elm|2a|2b|1Fir|2c|0Oak|"), "Ash{Elm{a, b}, Fir{c}}, Oak");
  expect(group_xlsx("0Name|2a|2b|1Elm|2c|1Fir|0Ash|0Oak|"), "Ash{Elm{a, b}, Fir{c}}, Oak");
  expect(group_xlsx("0Ash|1Elm|2a|1Fir|2b|"), "Ash{Elm{a}, Fir{b}}");
  expect(group_xlsx("0Name|0I Corps|01st Division|1a|02nd Division|1b|"),
         "I Corps{1st Division{a}, 2nd Division{b}}");
  expect(office_ods_of_xml("<table:table>" ROW("Name") ROW("Ash") GROUP(
             ROW("Elm") GROUP(ROW("a")) ROW("Fir")) ROW("Oak") "</table:table>"),
         "Ash{Elm{a}, Fir}, Oak");
}

static void test_xls_looks(void)
{
  char *data = NULL;
  gsize size = 0;
  g_assert_true(g_file_get_contents(g_test_get_filename(G_TEST_DIST, "import", "looks.xls", NULL),
                                    &data, &size, NULL));
  g_autoptr(GBytes) bytes = g_bytes_new_take(data, size);
  expect(g_bytes_ref(bytes), "Ash{a, c} skips 3");
  g_autoptr(VdReading) merged = orders_read_bytes(bytes, NULL);
  g_assert_cmpint(orders_find(merged, "c")->arm, ==, VD_ARM_CAVALRY);
  static const char *const SHEETS[] = {"sheet=Indented", "sheet=Grouped"};
  for (gsize i = 0; i < G_N_ELEMENTS(SHEETS); i++) {
    g_autoptr(VdReading) reading = orders_read_bytes(bytes, SHEETS[i]);
    g_autofree char *spelled = orders_spell(reading);
    g_assert_cmpstr(spelled, ==, "Ash{Elm{a}, Fir}");
  }
}

static void test_odd_ones_out(void)
{
  static const char PAGE[] = "1st Division\n  Jean Dupont\n  12th Line\n  IR 14\n  Back to top\n";
  assert_reads(PAGE, NULL, "1st Division{12th Line, IR 14} skips 2 5");
  assert_reads("1st Division\n  12th Line\n  13th Line\n2nd Division\n  Back to top\n", NULL,
               "1st Division{12th Line, 13th Line}, 2nd Division skips 5");
  assert_reads(PAGE, "2=unit", "1st Division{Jean Dupont, 12th Line, IR 14} skips 5");
  assert_reads("Elm Brigade\n12th Line\n13th Line\nBack to top\nOak Brigade\n4th Line\n", NULL,
               "Elm Brigade{12th Line, 13th Line}, Oak Brigade{4th Line} skips 4");
  assert_reads("1st Division\n  Ash\n  Elm\n  Foot Battery\n", NULL,
               "1st Division{Ash, Elm, Foot Battery}");
}

#define ITEM(level, text)                                                                          \
  "<w:p><w:pPr><w:numPr><w:ilvl w:val='" level                                                     \
  "'/></w:numPr><w:pStyle w:val='Plain'/></w:pPr><w:r><w:t>" text "</w:t></w:r></w:p>"

static void test_style_after_list_level(void)
{
  expect(office_zip((const char *const[]){
             "word/document.xml",
             "<w:document xmlns:w='w'>" ITEM("0", "Ash") ITEM("1", "Elm") ITEM("2", "a")
                 ITEM("1", "Fir") "</w:document>",
             "word/_rels/document.xml.rels",
             "<a><Relationship Id='1' Type='x/styles' Target='styles.xml'/></a>", "word/styles.xml",
             "<w:styles xmlns:w='w'><w:style w:styleId='Plain'/></w:styles>", NULL}),
         "Ash{Elm{a}, Fir}");
}

static void test_marks_in_a_line(void)
{
  assert_reads("# Elm Brigade\n12th Line[^1]\n[^1]: Or so.\n", NULL,
               "Elm Brigade{12th Line} skips 3");
  assert_reads("# Elm Brigade\n12th Line, 800 men[^1]\n*13th Line*, 700 men\n"
               "[4th Line](https://example.org/4th_(France))\n5th Line \\[old\\]\n",
               NULL, "Elm Brigade{12th Line, 13th Line, 4th Line, 5th Line [old]}");
  assert_reads("<h1>Elm Brigade</h1><p>12th Line, 800 men<a class='footnote-ref'><sup>1</sup></a>",
               NULL, "Elm Brigade{12th Line}");
  assert_reads(
      "a. Elm Brigade\n   i.  3rd Line\n   ii. 4th Line\nb. Oak Brigade\n   i.  5th Line\n", NULL,
      "Elm Brigade{3rd Line, 4th Line}, Oak Brigade{5th Line}");
}

static void test_foreign_labels(void)
{
  g_autoptr(VdReading) reading = orders_read("1st Division - Kommandeur: Ash\n"
                                             "2nd Division - sous les ordres du général Elm\n",
                                             NULL);
  g_assert_cmpstr(orders_find(reading, "1st Division")->commander, ==, "Ash");
  g_assert_cmpstr(orders_find(reading, "2nd Division")->commander, ==, "général Elm");
  assert_reads("Batterie Ash (8 Geschütze)\n", NULL, "Batterie Ash");
}

static void test_drawn_tables(void)
{
  assert_reads("# I Corps\n\n<table>\n<tr><th>Division</th><th>Unit</th></tr>\n"
               "<tr><td>Ash</td><td>3rd Line</td></tr>\n</table>\n",
               NULL, "I Corps{Ash{3rd Line}}");
  assert_reads(
      "# I Corps\n\n  -------------------\n  Division Unit\n  -------- ----------\n"
      "  Ash      3rd Line\n           Regiment\n\n  Oak      4th Line\n  -------------------\n",
      NULL, "I Corps{Ash{3rd Line Regiment}, Oak{4th Line}}");
  assert_reads("  Division   Unit         Men\n  ---------- --------- ------\n"
               "  Élan       3rd Line   1,100\n             4th Line     800\n  Oak        5th "
               "Line     900\n",
               NULL, "Élan{3rd Line, 4th Line}, Oak{5th Line}");
  assert_reads("+----------+------------+\n| Division | Units      |\n+==========+============+\n"
               "| Ash      | - 3rd Line |\n|          | - 4th Line |\n+----------+------------+\n"
               "| Oak      | - 5th Line |\n+----------+------------+\n",
               NULL, "Ash{3rd Line, 4th Line}, Oak{5th Line}");
}

static void test_sizes_are_no_names(void)
{
  assert_reads("Leader;Formation;Unit;Side\nAsh;Bde;Inf;Red\nElm;Bde;Cav;Red\n", NULL,
               "Line 2: Many pieces would have the same name, such as “Bde”. Keep it as it is?");
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_set_nonfatal_assertions();
  g_test_add_func("/import/habits/grouped-rows", test_grouped_rows);
  g_test_add_func("/import/habits/xls-looks", test_xls_looks);
  g_test_add_func("/import/habits/odd-ones-out", test_odd_ones_out);
  g_test_add_func("/import/habits/style-after-list-level", test_style_after_list_level);
  g_test_add_func("/import/habits/marks-in-a-line", test_marks_in_a_line);
  g_test_add_func("/import/habits/foreign-labels", test_foreign_labels);
  g_test_add_func("/import/habits/drawn-tables", test_drawn_tables);
  g_test_add_func("/import/habits/sizes-are-no-names", test_sizes_are_no_names);
  return g_test_run();
}
