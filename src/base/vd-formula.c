#include "base/vd-formula.h"

#include "base/vd-error.h"
#include "base/vd-text.h"

#include <glib/gi18n.h>
#include <math.h>

static const char MINUS[] = "−";
static const char DASH[] = "–";
static const char DIGITS[] = "0123456789";

/* In a rule book, a d66 is two d6 that are read as tens and units. */
enum { D66 = 66, D66_LOWEST = 11, D66_WAYS = 36 };

static gboolean is_d66(const VdFormula *formula)
{
  return formula->count == 1 && formula->faces[0] == D66;
}

static gboolean d66_can_show(int sum)
{
  return sum % 10 >= 1 && sum % 10 <= 6;
}

static const char *skip_spaces(const char *p)
{
  return p + strspn(p, " ");
}

static gboolean is_die_letter(char letter)
{
  return letter != '\0' && strchr("dDwW", letter) != NULL;
}

/* -1 if there are no digits. A huge number stays beyond every limit. */
static int scan_number(const char **p)
{
  const gsize length = strspn(*p, DIGITS);
  const guint64 number = g_ascii_strtoull(*p, NULL, 10);
  *p += length;
  return length > 0 ? (int)MIN(number, (guint64)VD_MAX_SUM) : -1;
}

/* 0 if there is none. */
static int scan_sign(const char **p)
{
  const gboolean minus = **p == '-' || g_str_has_prefix(*p, MINUS) || g_str_has_prefix(*p, DASH);
  if (!minus && **p != '+')
    return 0;
  *p = skip_spaces(g_utf8_next_char(*p));
  return minus ? -1 : 1;
}

static gboolean refuse_at(const char *text, const char *p, const char *wanted, GError **error)
{
  return vd_refuse(error, _("“%s” is not dice such as 2d6+1: at character %d, %s."), text,
                   (int)g_utf8_strlen(text, p - text) + 1, wanted);
}

static gboolean scan_term(const char *text, const char **p, int sign, VdFormula *formula,
                          GError **error)
{
  const char *start = *p;
  const int number = scan_number(p);
  if (!is_die_letter(**p)) {
    if (number < 0)
      return refuse_at(text, *p, _("a number or a die is missing"), error);
    formula->plus += sign * number;
    return ABS(formula->plus) <= VD_MAX_PLUS ||
           vd_fail(error, VD_ERROR_LIMIT, _("“%s” adds or takes off more than %d."), text,
                   VD_MAX_PLUS);
  }

  const char *after = ++*p;
  const int faces = **p == '%' ? 100 : scan_number(p);
  *p += *after == '%';
  if (number == 0)
    return refuse_at(text, start, _("there must be at least one die"), error);
  if (faces < 2)
    return refuse_at(text, after, _("a die needs two faces or more"), error);
  if (faces > VD_MAX_FACES)
    return vd_fail(error, VD_ERROR_LIMIT, _("“%s”: a die has at most %d faces."), text,
                   VD_MAX_FACES);
  if (formula->count + MAX(number, 1) > VD_MAX_DICE)
    return vd_fail(error, VD_ERROR_LIMIT, _("“%s”: a roll has at most %d dice."), text,
                   VD_MAX_DICE);
  for (int i = 0; i < MAX(number, 1); i++)
    formula->faces[formula->count++] = (gint16)(sign * faces);
  return TRUE;
}

gboolean vd_formula_parse(const char *text, VdFormula *formula, GError **error)
{
  g_autofree char *clean = NULL;
  if (!vd_text_set_clean(&clean, text, FALSE, error))
    return FALSE;
  text = vd_text_or_empty(clean);
  VdFormula read = {0};
  const char *p = text;
  for (int sign = 1; sign != 0; sign = scan_sign(&p)) {
    if (!scan_term(text, &p, sign, &read, error))
      return FALSE;
    p = skip_spaces(p);
  }
  if (*p != '\0')
    return refuse_at(text, p, _("only + or − can follow"), error);
  if (read.count == 0 || read.faces[0] < 0)
    return refuse_at(text, text, _("a die is missing"), error);
  for (int i = 0; read.count > 1 && i < read.count; i++)
    if (ABS(read.faces[i]) == D66)
      return vd_refuse(error, _("“%s”: a d66 is read as tens and units, and is rolled alone."),
                       text);
  *formula = read;
  return TRUE;
}

gboolean vd_formula_is_meant(const char *text)
{
  const char *letter = text + strspn(text, DIGITS);
  return is_die_letter(letter[0]) && (g_ascii_isdigit(letter[1]) || letter[1] == '%' ||
                                      (letter > text && !g_ascii_isalpha(letter[1])));
}

char *vd_formula_to_code(const VdFormula *formula)
{
  GString *code = g_string_new(NULL);
  for (int first = 0, end = 1; first < formula->count; first = end++) {
    const int faces = formula->faces[first];
    while (end < formula->count && formula->faces[end] == faces)
      end++;
    vd_text_append(code, faces < 0 ? "-" : "+", "");
    if (end - first > 1)
      g_string_append_printf(code, "%d", end - first);
    g_string_append_printf(code, "d%d", ABS(faces));
  }
  if (formula->plus != 0)
    g_string_append_printf(code, "%+d", formula->plus);
  return g_string_free(code, FALSE);
}

int vd_formula_lowest(const VdFormula *formula)
{
  if (is_d66(formula))
    return D66_LOWEST;
  int sum = 0;
  for (int i = 0; i < formula->count; i++)
    sum += MIN(formula->faces[i], 1);
  return sum;
}

int vd_formula_highest(const VdFormula *formula)
{
  int sum = 0;
  for (int i = 0; i < formula->count; i++)
    sum += MAX(formula->faces[i], -1);
  return sum;
}

int vd_formula_roll(const VdFormula *formula, VdDice *dice, GArray *shown)
{
  int sum = 0;
  for (int i = 0; i < formula->count; i++) {
    int face = vd_dice_draw(dice, is_d66(formula) ? 6 : ABS(formula->faces[i])) + 1;
    if (is_d66(formula))
      face = 10 * face + vd_dice_draw(dice, 6) + 1;
    sum += formula->faces[i] < 0 ? -face : face;
    if (shown != NULL)
      g_array_append_val(shown, face);
  }
  return sum;
}

gboolean vd_formula_take_sum(const VdFormula *formula, int *sum, GError **error)
{
  const int lowest = vd_formula_lowest(formula);
  const int highest = vd_formula_highest(formula);
  if (*sum == 0 && formula->count == 1 && (highest == 10 || highest == 100))
    *sum = highest;
  if (*sum >= lowest && *sum <= highest)
    return !is_d66(formula) || d66_can_show(*sum) ||
           vd_refuse(error, _("A d66 is read as tens and units, and cannot show %d."), *sum);
  VdFormula bare = *formula;
  bare.plus = 0;
  g_autofree char *code = vd_formula_to_code(&bare);
  return vd_refuse(error, _("A roll of %s is from %d to %d, not %d."), code, lowest, highest, *sum);
}

/* Each die spreads the chances so far over its faces. A running total keeps that linear. */
double *vd_formula_chances(const VdFormula *formula)
{
  const int span = vd_formula_highest(formula) - vd_formula_lowest(formula) + 1;
  double *chances = g_new0(double, span);
  if (is_d66(formula)) {
    for (int i = 0; i < span; i++)
      chances[i] = d66_can_show(D66_LOWEST + i) ? 1.0 / D66_WAYS : 0;
    return chances;
  }
  g_autofree double *totals = g_new0(double, span + 1);
  chances[0] = 1;
  for (int die = 0, used = 1; die < formula->count; die++) {
    const int faces = ABS(formula->faces[die]);
    used += faces - 1;
    for (int i = 0; i < used; i++) {
      totals[i + 1] = totals[i] + chances[i];
      chances[i] = (totals[i + 1] - totals[MAX(i + 1 - faces, 0)]) / faces;
    }
  }
  return chances;
}

int vd_formula_ways(const VdFormula *formula)
{
  enum { MOST = 1000000 };
  if (is_d66(formula))
    return D66_WAYS;
  int ways = 1;
  for (int i = 0; i < formula->count && ways <= MOST; i++)
    ways *= ABS(formula->faces[i]);
  return ways <= MOST ? ways : 0;
}

char *vd_chance_format(double chance)
{
  const int percent = (int)lround(100 * chance);
  const gboolean rare = percent == 0 && chance > 0;
  const gboolean likely = percent == 100 && chance < 1 - 1e-12;
  /* Translators: a percentage, perhaps after < or >. */
  return g_strdup_printf(_("%s%d%%"), rare ? "<" : likely ? ">" : "", percent + rare - likely);
}
