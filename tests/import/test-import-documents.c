#include "../support/office.h"
#include "../support/orders.h"
#include "../support/play.h"

/* Takes the bytes. */
static void assert_spelled(GBytes *bytes, const char *words)
{
  g_autoptr(VdReading) reading = orders_read_bytes(bytes, NULL);
  g_autofree char *spelled = orders_spell(reading);
  if (reading->error != NULL) {
    assert_contains(spelled, words);
    assert_lacks(spelled, "damaged");
  } else {
    g_assert_cmpstr(spelled, ==, words);
  }
  g_bytes_unref(bytes);
}

static GBytes *bytes_of(const char *text)
{
  return g_bytes_new(text, strlen(text));
}

static void test_encyclopedia_page(void)
{
  static const char PAGE[] =
      "<!DOCTYPE html><html><head><title>x</title><style>p{}</style></head><body><nav><ul><li>Main "
      "page</ul></nav>"
      "<div id='mw-content-text'><p>The following units fought in the battle, and are listed "
      "here.</p>"
      "<h2>Abbreviations used</h2><h3>Military rank</h3><ul><li>MG = Major General</li></ul>"
      "<h2>Army of the Lakes<span class='mw-editsection'>[edit]</span></h2><p>MG <a>Ash</a>, "
      "Commanding</p>"
      "<h3>I Corps</h3><p>MG Birch (k)<br>MG Cedar</p>"
      "<table class='wikitable'><tr><th>Division<th>Brigade<th>Regiments and Others"
      "<tr><td rowspan=2><p>First Division<br>&nbsp;&nbsp;BG Elm<sup "
      "class='reference'>[3]</sup></p>"
      "<td>1st Brigade<br>BG Fir (w)<br>Col Oak<td><ul><li>19th Indiana: Col Yew<li>24th Michigan: "
      "Col Box (w), Cpt Bay</ul>"
      "<tr><td>2nd Brigade<br>BG Pine<td><ul><li>7th Indiana</ul>"
      "<tr><td colspan=2>Artillery Brigade<br>Col Teak<td><ul><li>Battery B: Cpt Fig<li>Battery "
      "E</ul></table>"
      "<h3>II Corps</h3><table><tr><th>Division<th>Brigade<th>Regiments and Others"
      "<tr><td>First Division<td>1st Brigade<td>5th Maine</table>"
      "<h2>References</h2><ul><li>Larch, The Army of the Lakes, 1973</ul></div></body></html>";
  g_autoptr(VdReading) reading = orders_read(PAGE, NULL);
  g_autofree char *spelled = orders_spell(reading);
  assert_contains(spelled, "Army of the Lakes{I Corps{First Division{1st Brigade{19th Indiana, "
                           "24th Michigan}, 2nd Brigade{7th Indiana}}, "
                           "Artillery Brigade{Battery B, Battery E}}, II Corps{First Division{1st "
                           "Brigade{5th Maine}}}} skips");
  g_assert_cmpstr(orders_find(reading, "I Corps")->commander, ==, "MG Birch (k)");
  g_assert_cmpstr(orders_find(reading, "I Corps/First Division")->commander, ==, "BG Elm");
  g_assert_cmpstr(orders_find(reading, "19th Indiana")->commander, ==, "Col Yew");
  g_assert_cmpuint(reading->oob->doubts->len, ==, 0);
}

static void test_strengths_at_two_levels(void)
{
  static const char TABLE[] =
      "<meta "
      "charset='utf-8'><table><tr><th>Corps<th>Division<th>Strength<th>Brigade<th>Units<th>Strength"
      "<tr><td rowspan=3>Corps Ash<br>General<br>Paul Ash<td rowspan=2>Division "
      "Elm<br>General<br>Jean Elm<td rowspan=2>2,900"
      "<td rowspan=2>Colonel<br>Luc Oak<td>12th Line<td>1,500<tr><td>13th Line<td>1,400"
      "<tr><td>Division Fir<td>1,100<td>None<td>4th Light<br>5th Light<td>600<br>500</table>";
  assert_reads(TABLE, NULL,
               "Corps Ash{Division Elm{Colonel Luc Oak{12th Line, 13th Line}}, Division Fir{4th "
               "Light, 5th Light}}");
  g_autoptr(VdReading) reading = orders_read(TABLE, NULL);
  g_assert_cmpint(orders_find(reading, "Division Elm")->men, ==, 2900);
  g_assert_cmpstr(orders_find(reading, "Division Elm")->commander, ==, "General Jean Elm");
  g_assert_cmpint(orders_find(reading, "13th Line")->men, ==, 1400);
  g_assert_cmpint(orders_find(reading, "5th Light")->men, ==, 500);
}

static void test_other_pages(void)
{
  assert_reads("<ul><li>Ash<ul><li>Elm<ul><li>a<li>b</ul><li>Fir</ul></ul>", NULL,
               "Ash{Elm{a, b}, Fir}");
  assert_reads("<html><table><tr><td><pre>Ash\n  a\n  b</pre></table>", NULL, "Ash{a, b}");
  assert_reads("<table><tr><th>Brigade<th>Unit<tr><td colspan=2>1st "
               "Division<tr><td>Elm<td>a<tr><td colspan=2>2nd Division<tr><td>Elm<td>b</table>",
               NULL, "1st Division{Elm{a}}, 2nd Division{Elm{b}}");
  assert_reads("<table><tr><th>Unit<th>Commander<tr><td rowspan=2>Guards<td>Ash<tr><td>Elm</table>",
               NULL, "Guards skips 3");
  assert_reads("<html><meta charset=windows-1250><p>D\xb9\x62rowski", NULL, "Dąbrowski");
}

static void test_markdown_tables(void)
{
  assert_reads("## Corps\n\n| Corps | Base |\n|---|---|\n| North Corps | Ash |\n\n## Brigades\n\n| "
               "Brigade | Corps | Men |\n|:--|--|--:|\n| **1st Foot** | North Corps | 2000 |\n",
               NULL, "North Corps{1st Foot} skips 1 7");
  assert_reads("# French\n## 1st Division\nUnit | Men\n---|---\n[12th Line](https://example.org) | "
               "800\n\n## 2nd Division\nType | Name\n---|---\nCavalry | Guides\n",
               NULL, "French{1st Division{12th Line}, 2nd Division{Guides}}");
  assert_reads(
      "|Corps|Division|\n|-|-|\n|I "
      "Corps|Ash|\n\n|Division|Brigade|\n|-|-|\n|Ash|Elm|\n\n|Term|Meaning|\n|-|-|\n|w|wounded|\n",
      NULL, "I Corps{Ash{Elm}} skips 9 11");
  assert_reads("Corps,Commander\nI Corps,Ash\n\nBrigade,Corps,Men\nElm,I Corps,900\n", NULL,
               "I Corps{Elm}");
}

static void test_word_and_open_document(void)
{
  assert_spelled(office_docx_of_xml(
                     "<w:p><w:pPr><w:pStyle w:val='Kop1'/></w:pPr><w:r><w:t>Ash</w:t></w:r></w:p>"
                     "<w:p><w:pPr><w:numPr><w:ilvl "
                     "w:val='0'/></w:numPr></w:pPr><w:r><w:t>E</w:t></w:r><w:del><w:r><w:t>x</"
                     "w:t></w:r></w:del><w:r><w:t>lm</w:t></w:r></w:p>"
                     "<w:p><w:pPr><w:tabs><w:tab/></w:tabs><w:ind "
                     "w:left='1440'/></w:pPr><w:r><w:t>a</w:t><w:br/><w:t>b</w:t></"
                     "w:r><w:r><w:rPr><w:vanish/></w:rPr><w:t>x</w:t></w:r></w:p>"),
                 "Ash{Elm{a, b}}");
  assert_spelled(
      office_docx_of_xml(
          "<w:p><w:r><w:t>French</w:t></w:r></w:p><w:tbl><w:tr><w:tc><w:p><w:r><w:t>Brigade</w:t></"
          "w:r></w:p></w:tc><w:tc><w:p><w:r><w:t>Unit</w:t></w:r></w:p></w:tc></w:tr>"
          "<w:tr><w:tc><w:tcPr><w:vMerge "
          "w:val='restart'/></w:tcPr><w:p><w:r><w:t>Elm</w:t></w:r></w:p></"
          "w:tc><w:tc><w:p><w:r><w:t>1st Foot</w:t></w:r></w:p><w:p><w:r><w:t>2nd "
          "Foot</w:t></w:r></w:p></w:tc></w:tr>"
          "<w:tr><w:tc><w:tcPr><w:vMerge/></w:tcPr><w:p/></w:tc><w:tc><w:p><w:r><w:t>Guards</w:t></"
          "w:r></w:p></w:tc></w:tr></w:tbl>"),
      "French{Elm{1st Foot, 2nd Foot, Guards}}");
  assert_spelled(office_odt_of_xml("<text:h "
                                   "text:outline-level='1'>Ash</"
                                   "text:h><text:list><text:list-item><text:p>Elm<text:note><text:"
                                   "p>x</text:p></text:note></text:p>"
                                   "<text:list><text:list-item><text:p>Old<text:s/>Guard</text:p></"
                                   "text:list-item></text:list></text:list-item></text:list>"),
                 "Ash{Elm{Old Guard}}");
  assert_spelled(
      office_odt_of_xml("<table:table><table:table-row><table:table-cell><text:p>Brigade</text:p></"
                        "table:table-cell><table:table-cell><text:p>Unit</text:p></"
                        "table:table-cell></table:table-row>"
                        "<table:table-row><table:table-cell "
                        "table:number-rows-spanned='2'><text:p>Elm</text:p></"
                        "table:table-cell><table:table-cell><text:p>a</text:p></table:table-cell></"
                        "table:table-row>"
                        "<table:table-row><table:covered-table-cell/><table:table-cell><text:p>b</"
                        "text:p></table:table-cell></table:table-row></table:table>"),
      "Elm{a, b}");
}

static void test_refusals_name_the_kind(void)
{
  assert_spelled(bytes_of("== French ==\n* [[1st Division]]\n"), "wiki markup");
  assert_spelled(bytes_of("{| class=\"wikitable\"\n! Unit\n|-\n| a\n|}"), "wiki markup");
  assert_spelled(bytes_of("{{Short description}}\n* a\n"), "wiki markup");
  assert_spelled(bytes_of("{\\rtf1 a}"), "RTF");
  assert_spelled(bytes_of("\x89PNG\r\n"), "picture");
  assert_spelled(bytes_of("<?xml version='1.0'?><roster/>"), "BattleScribe");
  assert_spelled(bytes_of("{\"type\": \"ORBAT-mapper-encrypted\"}"), "encrypted");
  assert_spelled(office_zip((const char *const[]){"list.ros", "<roster/>", NULL}), "BattleScribe");
  assert_spelled(office_zip((const char *const[]){"content.xml", "<a><presentation/></a>", NULL}),
                 "kind of document");
  assert_spelled(office_zip((const char *const[]){"content.xml", "?", "META-INF/manifest.xml",
                                                  "<a><encryption-data/></a>", NULL}),
                 "encrypted");
  char word[1024] = "\xD0\xCF\x11\xE0";
  for (gsize i = 0; i < strlen("WordDocument"); i++)
    word[512 + 2 * i] = "WordDocument"[i];
  assert_spelled(g_bytes_new(word, sizeof word), "save it as docx");
  assert_reads("== French ==\n1st Division\n", NULL, "French{1st Division}");
}

static void assert_limit(const char *start, const char *repeated, int count, const char *words)
{
  GString *text = g_string_new(start);
  for (int i = 0; i < count; i++)
    g_string_append(text, repeated);
  assert_spelled(g_string_free_to_bytes(text), words);
}

static void test_limits(void)
{
  assert_limit("<html>", "<b>", 1000001, "million elements");
  assert_limit("<html><p>Guards", "<div>", 2000, "nested too deeply");
  assert_limit("<html>", "<p>a", 100100, "100,000 rows");
  assert_limit("<table><tr>", "<td>a", 1025, "1024 columns");
  assert_limit("", "|Unit|\n|-|\n|a|\n\n", 1001, "1000 tables");
}

static void test_orbat_mapper(void)
{
  static const char JSON[] =
      "{\"sides\": [{\"name\": \"Blue\", \"subUnits\": ["
      "{\"name\": \"Custom\", \"sidc\": \"custom1:10031000181213000000:abc\", \"personnel\": "
      "[{\"count\": 40}, {\"count\": 520}]},"
      "{\"name\": \"Mortar\", \"sidc\": \"10031500001114000000\"}, {\"name\": \"Lorry\", \"sidc\": "
      "\"10031500001401000000\"},"
      "{\"name\": \"Crowd\", \"sidc\": \"10031100001104000000\"}, {\"name\": \"Lone\", \"sidc\": "
      "\"10032700001102010000\"},"
      "{\"name\": \"Ghost\", \"sidc\": \"10031003161211000000\", \"subUnits\": [{\"name\": "
      "\"x\"}]},"
      "{\"name\": \"Shade\", \"sidc\": \"SFGPUCI---FF---\"}]}]}";
  assert_reads(JSON, NULL, "Blue{Custom, Mortar, Lorry, Crowd, Lone} skips 0 0");
  g_autoptr(VdReading) reading = orders_read(JSON, NULL);
  g_assert_cmpint(orders_find(reading, "Custom")->arm, ==, VD_ARM_CAVALRY);
  g_assert_cmpint(orders_find(reading, "Custom")->men, ==, 560);
  g_assert_cmpint(orders_find(reading, "Mortar")->arm, ==, VD_ARM_ARTILLERY);
  g_assert_cmpint(orders_find(reading, "Lorry")->arm, ==, VD_ARM_VEHICLES);
  g_assert_cmpint(orders_find(reading, "Crowd")->arm, ==, VD_ARM_INFANTRY);
  g_assert_cmpint(orders_find(reading, "Lone")->arm, ==, VD_ARM_INFANTRY);
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/import/documents/encyclopedia-page", test_encyclopedia_page);
  g_test_add_func("/import/documents/strengths-at-two-levels", test_strengths_at_two_levels);
  g_test_add_func("/import/documents/other-pages", test_other_pages);
  g_test_add_func("/import/documents/markdown-tables", test_markdown_tables);
  g_test_add_func("/import/documents/word-and-open-document", test_word_and_open_document);
  g_test_add_func("/import/documents/refusals-name-the-kind", test_refusals_name_the_kind);
  g_test_add_func("/import/documents/limits", test_limits);
  g_test_add_func("/import/documents/orbat-mapper", test_orbat_mapper);
  return g_test_run();
}
