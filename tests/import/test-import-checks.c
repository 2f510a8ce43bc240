#include "../support/orders.h"
#include "../support/play.h"

#include "base/vd-error.h"
#include "import/vd-notes.h"

/* It is a question, which the check's code answers. */
static void assert_fails(const char *text, const char *code)
{
  g_test_message("%s", text);
  g_autoptr(VdReading) reading = orders_read(text, NULL);
  g_assert_error(reading->error, VD_QUESTION, VD_HINT_ACCEPT);
  g_assert_nonnull(reading->oob);
  g_assert_cmpstr(g_array_index(reading->failed, VdFailedCheck, 0).code, ==, code);
  g_autofree char *answer = g_strconcat("accept=", code, NULL);
  g_autoptr(VdReading) accepted = orders_read(text, answer);
  g_assert_no_error(accepted->error);
}

static void test_failed_checks_ask(void)
{
  assert_fails("Side,Division,Men\nRed,Ash,900\nRed,2900,\n", "names");
  assert_fails("Unit,Men\nAsh,900\nThese are the troops that came late,5\n", "names");
  assert_fails("Side,Unit,Men\nRed,Inf,1\nRed,Inf,2\nRed,Cav,3\nRed,Inf,4\n", "repeats");
  assert_fails("1st Brigade\n9th Ohio\n2nd Brigade\n4th Ohio\n1st Brigade\n5th Ohio\n", "repeats");
  assert_fails("Elm Brigade\n  a\n1st Foot\n2nd Foot\n3rd Foot\n4th Foot\n", "loose");
  assert_fails("Side,Unit\nFrench,a\nFrnech,b\nAustrian,c\n", "sides");
  assert_fails("French Army\nI Corps\n1st Division\nII Corps\nIII Corps\n", "corps");
  assert_fails("1st Division - 5000 men\n  12th Line - 800 men\n  13th Line - 700 men\n", "totals");
  assert_fails("Unit,Men\n12th Line,800\n13th Line,700\nTotal,2400\n", "totals");
  assert_fails("Side,Unit\nRed,1st Foot\nRed,2nd Foot\nRed,3rd Foot\n,4th Foot\n,5th Foot\n",
               "troops");
}

static void test_sound_files_pass(void)
{
  assert_reads(
      "1st Division - 1560 men\n  12th Line - 800 men\n  13th Line - 700 men\n  Battery A\n", NULL,
      "1st Division{12th Line, 13th Line, Battery A}");
  assert_reads(
      "Brigade,Unit,Men\nAsh,a,800\nAsh,Total,800\nElm,b,700\nElm,Total,700\nTotal,,1500\n", NULL,
      "Ash{a}, Elm{b} skips 3 5 6");
  assert_reads("Side,Unit\nTeam A,a\nTeam B,b\nTeam C,c\n", NULL,
               "Team A{a}, Team B{b}, Team C{c}");
  assert_reads("Side,Unit\nFrench.,a\nFrench,b\nFRENCH:,c\n", NULL, "French{a, b, c}");
}

static void test_values_overrule_a_column_name(void)
{
  g_autoptr(VdReading) codes =
      orders_read("leader,command,side\nAsh,K,Red\nElm,K,Red\nOak,L,Blue\n", NULL);
  g_assert_error(codes->error, VD_ERROR, VD_ERROR_AMBIGUOUS);
  assert_reads("Name,Formation\nAsh,Line\nElm,Column\nOak,Line\n", NULL, "Ash, Elm, Oak");
  assert_reads("Unit,Name\nInf,Ash\nInf,Elm\nCav,Oak\nInf,Fir\n", NULL, "Ash, Elm, Oak, Fir");
  assert_reads("Name,Size\nAsh,Demi-Div\nElm,Bde\nOak,Division\n", NULL, "Ash{Elm}, Oak");
  assert_reads("Name,Size,Men\nAsh,XX,900\nElm,X,900\n", NULL, "Ash{Elm}");
  assert_reads("Name,Size\nAsh,Large\nElm,Small\nOak,Small\n", NULL, "Ash, Elm, Oak");
}

static void test_numbered_levels(void)
{
  assert_reads("Name,SIDE 1,CORPS 2,DIV "
               "3\nFrench,1,0,0\nGuard,1,1,0\nAsh,1,1,1\nElm,1,1,2\nAustrian,2,0,0\nOak,2,0,1\n",
               NULL, "French{Guard{Ash, Elm}}, Austrian{Oak}");
  assert_reads(
      "Side,Division,Brigade,Name\nRed,1,1,Elm\nRed,1,0,Ash\nRed,1,0,Battery A\nRed,0,1,Oak\n",
      NULL, "Red{Ash{Elm, Battery A}, Oak}");
  assert_reads("Division,Brigade,Unit\n1,0,Ash\n1,1,a\n1,1,b\n", NULL, "Ash{1 Brigade{a, b}}");
}

static void test_numbered_levels_without_names_or_zeros(void)
{
  assert_reads("Division,Brigade,Commander\n1,0,Ash\n1,1,Elm\n2,0,Oak\n2,1,Fir\n", NULL,
               "Ash{Elm}, Oak{Fir}");
  assert_reads("Corps,Div,Bde,Unit\n1,,,I Corps\n1,1,,Ash\n1,1,1,Elm\n1,2,,Oak\n", NULL,
               "I Corps{Ash{Elm}, Oak}");
  assert_fails("Division,Brigade,Title\n1,0,Ash\n1,1,Elm\n2,0,Oak\n2,1,Fir\n", "names");
}

static void test_rules_among_troops(void)
{
  static const char *const RULES[] = {"The 2nd Division arrives on turn 3", "Brigade morale: 12",
                                      "Division break point 5",
                                      "The cavalry division deploys behind the ridge"};
  for (gsize i = 0; i < G_N_ELEMENTS(RULES); i++) {
    g_autofree char *text = g_strconcat("1st Division\n42nd Foot - 4 bases\n", RULES[i], NULL);
    assert_fails(text, "names");
  }
  assert_reads("Ash Brigade\n  West Point Battery\n  Chasseurs a cheval de la garde\n", NULL,
               "Ash Brigade{West Point Battery, Chasseurs a cheval de la garde}");
}

static void test_army_listed_for_two_days(void)
{
  assert_fails("Day,Division,Unit,Men\n1,Ash,15th Light,300\n1,Ash,23rd Line,400\n"
               "2,Ash,15th Light,200\n2,Ash,23rd Line,350\n",
               "repeats");
}

static void test_officers_are_no_units(void)
{
  static const char *const OFFICERS[] = {"\033[1m  BG Amos Tarn\033[0m", "  Amos Tarn, Colonel",
                                         "  Amos Tarn, Brig. Gen."};
  for (gsize i = 0; i < G_N_ELEMENTS(OFFICERS); i++) {
    g_autofree char *text = g_strconcat("1st Brigade\n", OFFICERS[i], "\n  9th Ohio\n", NULL);
    assert_reads(text, NULL, "1st Brigade{9th Ohio}");
  }
}

static void test_ragged_tabs(void)
{
  static const char *const RAGGED[] = {
      "Division\tBrigade\tMen\n1st Division\tAsh\t1,500\nElm\t1,400\n",
      "Division\tBrigade\tRegiments\nFirst Division\nBG Ash\t1st Brigade\nCol Elm\t9th Ohio\n4th "
      "Ohio\n",
      "Division\tBrigade\tUnit\nAsh\tElm\t9th Ohio\n4th Ohio\nOak\t5th Ohio\n",
      "Unit\tCommander\tMen\n12th Line\tColonel\nAsh\t800\n"};
  for (gsize i = 0; i < G_N_ELEMENTS(RAGGED); i++) {
    g_autoptr(VdReading) reading = orders_read(RAGGED[i], NULL);
    g_assert_nonnull(reading->error);
    assert_contains(reading->error->message, "merged cells");
  }
  assert_reads("Division\tUnit\tMen\nAsh\n\ta\t500\n\tb\nElm\n\tc\t400\n", NULL,
               "Ash{a, b}, Elm{c}");
  assert_reads("Division\tUnit\tMen\nAsh\ta\t500\nElm\tb\n", NULL, "Ash{a}, Elm{b}");
}

static void test_players_that_clash(void)
{
  static const char *const CLASHES[] = {"Side,Unit,Player\nEast,a,Kim\nWest,b,kim\n",
                                        "Side,Unit,Player\nEast,a,Kim\nWest,b,East\n"};
  for (gsize i = 0; i < G_N_ELEMENTS(CLASHES); i++) {
    g_autoptr(VdHistory) history = play_new("import");
    g_autoptr(VdReading) reading = orders_read(CLASHES[i], NULL);
    g_autoptr(GError) error = NULL;
    g_assert_false(orders_import(history, reading->oob,
                                 (VdImportChoices){VD_KIND_CARD, VD_RANK_UNIT}, &error));
    assert_contains(error->message, "Line 3");
    assert_contains(error->message, "Player column");
  }
}

static void test_like_warnings_are_one(void)
{
  g_autoptr(GString) text = g_string_new("Unit,Quality,Dug in\n");
  for (int i = 0; i < 200; i++)
    g_string_append_printf(text, "u%d,q%d,%s\n", i, i, i == 7 ? "perhaps" : "");
  g_autoptr(VdReading) reading = orders_read(text->str, NULL);
  g_autoptr(GArray) warnings = vd_notes_group(reading->oob->doubts);
  g_assert_cmpuint(warnings->len, ==, 2);
  g_assert_cmpuint(g_array_index(warnings, VdWarning, 0).count, ==, 200);
  g_assert_cmpstr(g_array_index(warnings, VdWarning, 0).others, ==, "Also lines 3–201.");
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/import/checks/failed-checks-ask", test_failed_checks_ask);
  g_test_add_func("/import/checks/sound-files-pass", test_sound_files_pass);
  g_test_add_func("/import/checks/values-overrule-a-column-name",
                  test_values_overrule_a_column_name);
  g_test_add_func("/import/checks/numbered-levels", test_numbered_levels);
  g_test_add_func("/import/checks/numbered-levels-without-names-or-zeros",
                  test_numbered_levels_without_names_or_zeros);
  g_test_add_func("/import/checks/rules-among-troops", test_rules_among_troops);
  g_test_add_func("/import/checks/army-listed-for-two-days", test_army_listed_for_two_days);
  g_test_add_func("/import/checks/officers-are-no-units", test_officers_are_no_units);
  g_test_add_func("/import/checks/ragged-tabs", test_ragged_tabs);
  g_test_add_func("/import/checks/players-that-clash", test_players_that_clash);
  g_test_add_func("/import/checks/like-warnings-are-one", test_like_warnings_are_one);
  return g_test_run();
}
