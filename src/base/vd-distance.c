#include "base/vd-distance.h"

#include "base/vd-error.h"
#include "base/vd-text.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <math.h>

static const char *const CODES[] = {"in", "cm", "yd", "m"};

static const struct {
  const char *word;
  VdMeasure measure;
} WORDS[] = {
    {"in", VD_INCHES},
    {"\"", VD_INCHES},
    {"”", VD_INCHES},
    {"″", VD_INCHES},
    {"inch", VD_INCHES},
    {"inches", VD_INCHES},
    {"zoll", VD_INCHES},
    {"cm", VD_CENTIMETRES},
    {"yd", VD_YARDS},
    {"yds", VD_YARDS},
    {"yard", VD_YARDS},
    {"yards", VD_YARDS},
    {"m", VD_METRES},
    {"metres", VD_METRES},
    {"meters", VD_METRES},
    {"centimetres", VD_CENTIMETRES},
    {"centimeters", VD_CENTIMETRES},
    {"cms", VD_CENTIMETRES},
};

typedef struct {
  gint64 whole;
  int whole_digits;
  int milli;
  int decimals;
  char separator;
} Number;

/* Returns where the number ends, or NULL if there is none. */
static const char *scan_number(const char *p, Number *number)
{
  *number = (Number){0};
  for (; g_ascii_isdigit(*p); p++, number->whole_digits++)
    number->whole = MIN(number->whole * 10 + (*p - '0'), G_MAXINT);
  if ((*p == '.' || *p == ',') && g_ascii_isdigit(p[1])) {
    static const int PLACES[] = {100, 10, 1};
    gboolean beyond = FALSE;
    number->separator = *p++;
    for (; g_ascii_isdigit(*p); p++, number->decimals++) {
      if (number->decimals < 3)
        number->milli += (*p - '0') * PLACES[number->decimals];
      else
        beyond |= *p != '0';
    }
    /* Round up, so that a distance just beyond a limit does not come within it. */
    number->milli += beyond;
  }
  return number->whole_digits + number->decimals > 0 ? p : NULL;
}

static gboolean find_measure(const char *word, VdMeasure *measure)
{
  for (gsize i = 0; i < G_N_ELEMENTS(WORDS); i++) {
    if (g_ascii_strcasecmp(word, WORDS[i].word) == 0) {
      *measure = WORDS[i].measure;
      return TRUE;
    }
  }
  return word[0] == '\0';
}

gboolean vd_distance_parse(const char *text, VdMeasure bare, VdDistance *out, GError **error)
{
  g_autofree char *typed = g_strstrip(g_strdup(vd_text_or_empty(text)));
  if (typed[0] == '-')
    return vd_refuse(error, _("A distance cannot be negative: “%s”."), typed);

  Number number;
  VdMeasure measure = bare;
  const char *rest = scan_number(typed, &number);
  while (rest != NULL && *rest == ' ')
    rest++;
  /* Bases are sized in millimetres, which are kept as centimetres. */
  const gboolean in_mm = rest != NULL && g_ascii_strcasecmp(rest, "mm") == 0;
  if (rest == NULL || !find_measure(in_mm ? "cm" : rest, &measure))
    return vd_refuse(
        error, _("“%s” is not a distance. Type a number, alone or with in, cm, yd or m."), typed);

  gint64 milli = number.whole * 1000 + number.milli;
  if (in_mm)
    milli = (milli + 9) / 10;
  /* Nobody measures the ground to a thousandth of a yard, so three decimals are thousands. */
  if (measure >= VD_YARDS && number.decimals == 3 && number.whole > 0 && number.whole_digits <= 3) {
    if (number.separator == '.')
      return vd_fail(error, VD_ERROR_AMBIGUOUS,
                     _("“%s” could be a decimal or thousands. Type it without the point."), typed);
    milli *= 1000;
  }
  if (milli > (gint64)VD_MAX_DISTANCE * 1000)
    return vd_refuse(error, _("The distance “%s” is too great."), typed);
  *out = (VdDistance){(int)milli, measure};
  return TRUE;
}

gboolean vd_decimal_parse(const char *text, int *milli, GError **error)
{
  g_autofree char *typed = g_strstrip(g_strdup(vd_text_or_empty(text)));
  Number number;
  const char *rest = scan_number(typed, &number);
  if (rest == NULL || *rest != '\0' || number.whole >= VD_MAX_DISTANCE)
    return vd_refuse(error, _("“%s” is not a number such as 50 or 12.5."), typed);
  *milli = (int)number.whole * 1000 + number.milli;
  return TRUE;
}

static char *format_decimal(int milli, const char *point)
{
  int fraction = milli % 1000;
  if (fraction == 0)
    return g_strdup_printf("%d", milli / 1000);
  int digits = 3;
  for (; fraction % 10 == 0; digits--)
    fraction /= 10;
  return g_strdup_printf("%d%s%0*d", milli / 1000, point, digits, fraction);
}

char *vd_decimal_to_code(int milli)
{
  return format_decimal(milli, ".");
}

VdDistance vd_distance_of(double amount, VdMeasure measure)
{
  return (VdDistance){(int)lround(CLAMP(amount, 0, VD_MAX_DISTANCE) * 1000), measure};
}

static double yards_in_one(VdMeasure measure, VdScale scale)
{
  const double yards[] = {scale.yards_per_inch, scale.yards_per_inch / 2.54, 1, 1 / 0.9144};
  return yards[measure];
}

double vd_distance_in(VdDistance distance, VdMeasure measure, VdScale scale)
{
  return distance.milli / 1000.0 * yards_in_one(distance.measure, scale) /
         yards_in_one(measure, scale);
}

gboolean vd_distance_within(VdDistance distance, VdDistance limit, VdScale scale)
{
  /* The slack only absorbs the conversion: 30.48 cm is within 12 in. */
  return vd_distance_in(distance, VD_YARDS, scale) <=
         vd_distance_in(limit, VD_YARDS, scale) * (1 + 1e-12);
}

char *vd_distance_to_code(VdDistance distance)
{
  g_autofree char *amount = vd_decimal_to_code(distance.milli);
  /* A fourth decimal keeps the parser from taking three for thousands. */
  const gboolean pad = distance.measure >= VD_YARDS && distance.milli % 10 != 0;
  return g_strconcat(amount, pad ? "0" : "", CODES[distance.measure], NULL);
}

char *vd_distance_format(VdDistance distance)
{
  g_autofree char *amount = format_decimal(distance.milli, localeconv()->decimal_point);
  switch (distance.measure) {
  case VD_INCHES:
    /* Translators: inches. */
    return g_strdup_printf(_("%s in"), amount);
  case VD_CENTIMETRES:
    return g_strdup_printf(_("%s cm"), amount);
  case VD_YARDS:
    return g_strdup_printf(_("%s yd"), amount);
  default:
    return g_strdup_printf(_("%s m"), amount);
  }
}

char *vd_distance_format_with_tape(VdDistance distance, VdScale scale)
{
  if (distance.measure == scale.tape)
    return vd_distance_format(distance);
  const double amount = round(vd_distance_in(distance, scale.tape, scale) * 100) / 100;
  g_autofree char *given = vd_distance_format(distance);
  g_autofree char *tape = vd_distance_format(vd_distance_of(amount, scale.tape));
  return g_strdup_printf("%s (%s)", given, tape);
}
