#include "base/vd-each.h"
#include "base/vd-text.h"
#include "document/vd-table-paste.h"
#include "support/play.h"

/* The table as one string, or the refusal after a `!`. */
static char *paste(const char *text)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
  g_autoptr(VdOwnTable) table = vd_own_table_new();
  if (!vd_own_table_paste(table, bytes, &error))
    return g_strconcat("!", error->message, NULL);
  GString *read = g_string_new(table->dice);
  VD_EACH (const VdHeading, heading, table->columns)
    vd_text_add(read, " ", "[%s]", heading->name);
  VD_EACH (const VdRow, row, table->rows) {
    g_autofree char *code = vd_row_to_code(row);
    vd_text_append(read, "; ", code);
  }
  VD_EACH (const VdOwnResult, result, table->results)
    vd_text_add(read, "; ", "%s = %s", result->name, result->words);
  return g_string_free(read, FALSE);
}

static const char PLAIN[] = "2d6; 2..6: No; 7..12: Yes, at once";
static const char *const CASES[][2] = {
    {"2-6\tNo\n7-12\tYes, at once\n", PLAIN},
    {"\xef\xbb\xbfRoll\tResult\r\n2–6\t No \r\n\r\n7 to 12\t\"Yes, at once\"\r\n", PLAIN},
    {"Our table\t\t\n\tRoll\tResult\n\t2 - 6\tNo\n\t7-12\tYes, at once\n", PLAIN},
    {"Roll,Result\n2-6,No\n7-12,\"Yes, at once\"", PLAIN},
    {"Wurf;Ergebnis\n2-6;No\n7-12;Yes, at once", PLAIN},
    {"Made by: the club\nSheet 2: spotting\nRoll,,Result\n2-6,,No\n7-12,,\"Yes, at once\"", PLAIN},
    {"1.00\tA\n2.0\tB", "d2; 1..1: A; 2..2: B"},
    {"2-6: No\n7-12: Yes, at once", PLAIN},
    {"Roll\t2-6\t7-12\nResult\tNo\tYes, at once", PLAIN},
    {"1\t2-5\t6\nA\tB\tC", "d6; 1..1: A; 2..5: B; 6..6: C"},
    {"11-36\tA\n41-66\tB", "d66; 11..36: A; 41..66: B"},
    {"01-50\tA\n51-00\tB", "d100; 1..50: A; 51..100: B"},
    {"Roll (D10)\t12\"\t24\"\n3 or less\tA\tB\n4+\tC\tD",
     "d10 [12\"] [24\"]; ..3: A | B; 4..: C | D"},
    {"Spotting on 2d6\n\tOpen\tCover\n<7\tA\tB\n≥7\tC\tD",
     "2d6 [Open] [Cover]; ..6: A | B; 7..: C | D"},
    {"d6\tResult\tWords\n1-3\tLost\tNo word comes\n4-6\tFine\t",
     "d6; 1..3: Lost; 4..6: Fine; Lost = No word comes"},
    {"Roll\tResult\n-2--1\tA\n0+\tB", "-2..-1: A; 0..: B"},
};

static const char *const REFUSED[][2] = {
    {"", "Copy both"},
    {"Nothing\nSeen", "Copy both"},
    {"Roll\tResult\n06-Feb\tNo\n7+\tYes", "made a date of a range: “06-Feb”"},
    {"2/6/2026\tNo\n7+\tYes", "made a date"},
    {"1-3\tA\tB\n4-6\tC\tD", "copy their headings"},
    {"d6\tA\tB\n1-3\tx\t\n4-6\tx\ty", "Row 1: Column 2 has no result"},
    {"d6\tResult\tWords\tRemarks\n1-6\tA\tB\tC", "Leave out the column “Remarks”"},
    {"1-3\tA\n\tB", "Row 2 has no roll"},
    {"1-3\tA\n4-6\tB\n+1 if elite", "Row 3: “+1 if elite” is not a roll"},
};

static void test_forms(void)
{
  for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
    g_autofree char *read = paste(CASES[i][0]);
    g_assert_cmpstr(read, ==, CASES[i][1]);
  }
}

static void test_refused(void)
{
  for (gsize i = 0; i < G_N_ELEMENTS(REFUSED); i++) {
    g_autofree char *read = paste(REFUSED[i][0]);
    assert_contains(read, REFUSED[i][1]);
  }
  g_autoptr(GString) rows = g_string_new(NULL);
  for (int i = 1; i <= 1000; i++)
    g_string_append_printf(rows, "%d\tA\n", i);
  g_autofree char *read = paste(rows->str);
  assert_contains(read, "at most 200 rows");
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/table-paste/forms", test_forms);
  g_test_add_func("/table-paste/refused", test_refused);
  return g_test_run();
}
