#include "base/vd-clock.h"
#include "base/vd-distance.h"
#include "base/vd-formula.h"
#include "base/vd-limits.h"
#include "base/vd-text.h"

static VdDistance parse(const char *text)
{
  VdDistance distance = {0};
  g_autoptr(GError) error = NULL;
  vd_distance_parse(text, VD_INCHES, &distance, &error);
  g_assert_no_error(error);
  return distance;
}

static void test_distance_spellings(void)
{
  static const char *const CASES[][2] = {
      {"12", "12in"},           {"12\"", "12in"},
      {" 12 IN ", "12in"},      {"12,5", "12.5in"},
      {".5", "0.5in"},          {"30,48cm", "30.48cm"},
      {"3100yd", "3100yd"},     {"3,100 yd", "3100yd"},
      {"900m", "900m"},         {"0", "0in"},
      {"12,125", "12.125in"},   {"12.0001", "12.001in"},
      {"1.2345yd", "1.2350yd"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
    g_autofree char *code = vd_distance_to_code(parse(CASES[i][0]));
    g_assert_cmpstr(code, ==, CASES[i][1]);
    g_assert_cmpint(parse(code).milli, ==, parse(CASES[i][0]).milli);
  }
}

static void test_distance_refusals(void)
{
  static const char *const BAD[] = {"",      "-3",    "nan",     "inf",
                                    "1e3",   "0x10",  "12 ft",   "in",
                                    "1,2,3", "12in3", "3.100yd", "99999999999999999999"};
  for (gsize i = 0; i < G_N_ELEMENTS(BAD); i++) {
    VdDistance distance = {7};
    g_autoptr(GError) error = NULL;
    g_assert_false(vd_distance_parse(BAD[i], VD_INCHES, &distance, &error));
    g_assert_nonnull(strstr(error->message, BAD[i]));
    g_assert_cmpint(distance.milli, ==, 7);
  }
}

static void test_g1_within(void)
{
  const VdScale scale = {VD_INCHES, 50};
  static const char *const AT_THE_LIMIT[] = {"12in", "30.48cm", "600yd", "548.64m"};
  for (gsize i = 0; i < G_N_ELEMENTS(AT_THE_LIMIT); i++) {
    VdDistance distance = parse(AT_THE_LIMIT[i]);
    g_assert_true(vd_distance_within(distance, parse("12in"), scale));
    distance.milli++;
    g_assert_false(vd_distance_within(distance, parse("12in"), scale));
  }
}

static void test_g2_tape(void)
{
  g_autofree char *inches = vd_distance_format_with_tape(parse("500yd"), (VdScale){VD_INCHES, 50});
  g_autofree char *centimetres =
      vd_distance_format_with_tape(parse("500yd"), (VdScale){VD_CENTIMETRES, 100});
  g_assert_cmpstr(inches, ==, "500 yd (10 in)");
  g_assert_cmpstr(centimetres, ==, "500 yd (12.7 cm)");
}

static void test_g3_clock(void)
{
  int start = 0;
  g_assert_true(vd_clock_parse("23:30", &start, NULL));
  g_assert_cmpint(vd_clock_at_turn(start, 15, 1), ==, start);
  g_autofree char *time = vd_clock_format(vd_clock_at_turn(start, 15, 4));
  g_assert_cmpstr(time, ==, "00:15");
  g_assert_false(vd_clock_parse("24:00", &start, NULL));
  g_assert_false(vd_clock_parse("8:5", &start, NULL));
  g_assert_false(vd_clock_parse("", &start, NULL));
}

static void test_g4_typed_die(void)
{
  int die = 0;
  g_assert_true(vd_die_parse("0", &die, NULL));
  g_assert_cmpint(die, ==, 10);
  g_assert_true(vd_die_parse("1", &die, NULL));
  g_assert_cmpint(die, ==, 1);
  g_assert_true(vd_die_parse("10", &die, NULL));
  g_assert_false(vd_die_parse("11", &die, NULL));
  g_assert_false(vd_die_parse("-1", &die, NULL));
  g_assert_false(vd_die_parse("5x", &die, NULL));
}

/* The word is from: printf 'scouting/7/3/0/0' | openssl dgst -sha256 -hmac picket */
static void test_dice_follow_the_documented_method(void)
{
  VdDice dice = {"picket", "scouting", 7, 3, 0};
  g_assert_cmpint(vd_formula_roll(&VD_D10, &dice, NULL), ==, 0xcea28cf4U % 10 + 1);
}

static double chi_squared(const int *counts, int cells, int trials)
{
  const double expected = (double)trials / cells;
  double sum = 0;
  for (int i = 0; i < cells; i++)
    sum += (counts[i] - expected) * (counts[i] - expected) / expected;
  return sum;
}

static void test_dice_are_uniform(void)
{
  enum { TRIALS = 30000 };
  int pairs[100] = {0};
  for (int i = 0; i < TRIALS; i++) {
    VdDice first = {"uniform", "scouting", i % 100, i / 100, 0};
    VdDice second = {"uniform", "scouting", i % 100, i / 100, 1};
    pairs[(vd_formula_roll(&VD_D10, &first, NULL) - 1) * 10 +
          vd_formula_roll(&VD_D10, &second, NULL) - 1]++;
  }
  /* The 0.1% point for 99 degrees of freedom. */
  g_assert_cmpfloat(chi_squared(pairs, 100, TRIALS), <, 148.2);
}

static void test_shuffles_are_uniform(void)
{
  enum { TRIALS = 12000 };
  int orders[6] = {0};
  VdDice dice = {"uniform", "deal"};
  for (int i = 0; i < TRIALS; i++) {
    int values[] = {0, 1, 2};
    vd_dice_shuffle(&dice, values, 3);
    orders[values[0] * 2 + (values[1] > values[2])]++;
  }
  /* The 0.1% point for 5 degrees of freedom. */
  g_assert_cmpfloat(chi_squared(orders, 6, TRIALS), <, 20.5);
}

static void test_clean_text(void)
{
  g_autofree char *text = NULL;
  g_assert_true(vd_text_set_clean(&text, "  Horse\t& Musket\r\n", FALSE, NULL));
  g_assert_cmpstr(text, ==, "Horse & Musket");
  g_assert_true(vd_text_set_clean(&text, "one\r\ntwo\rthree", TRUE, NULL));
  g_assert_cmpstr(text, ==, "one\ntwo\nthree");

  g_autofree char *too_long = g_strnfill(VD_MAX_TEXT + 1, 'x');
  const char *const bad[] = {"bell\a", "\xff", "\xef\xbf\xbf", too_long};
  for (gsize i = 0; i < G_N_ELEMENTS(bad); i++) {
    g_assert_false(vd_text_set_clean(&text, bad[i], TRUE, NULL));
    g_assert_cmpstr(text, ==, "one\ntwo\nthree");
  }
  g_assert_true(vd_text_set_clean(&text, too_long + 1, FALSE, NULL));
  g_assert_true(vd_text_set_clean(&text, " ", FALSE, NULL));
  g_assert_null(text);
}

static void test_names_compare_loosely(void)
{
  g_assert_true(vd_text_same("Mill  Wood ", "mill wood"));
  g_assert_true(vd_text_same("LÉGÈRE", "le\xcc\x81gère"));
  g_assert_true(vd_text_same("Кутузов", "КУТУЗОВ"));
  g_assert_true(vd_text_same("Foy’s", "foy's"));
  g_assert_true(vd_text_same("Artillery_Bde", "artillery bde"));
  g_assert_false(vd_text_same("Mill Wood", "Millwood"));
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/base/distance/spellings", test_distance_spellings);
  g_test_add_func("/base/distance/refusals", test_distance_refusals);
  g_test_add_func("/base/G1/within", test_g1_within);
  g_test_add_func("/base/G2/tape", test_g2_tape);
  g_test_add_func("/base/G3/clock", test_g3_clock);
  g_test_add_func("/base/G4/typed-die", test_g4_typed_die);
  g_test_add_func("/base/dice/method", test_dice_follow_the_documented_method);
  g_test_add_func("/base/dice/uniform", test_dice_are_uniform);
  g_test_add_func("/base/dice/shuffles", test_shuffles_are_uniform);
  g_test_add_func("/base/text/clean", test_clean_text);
  g_test_add_func("/base/text/names", test_names_compare_loosely);
  return g_test_run();
}
