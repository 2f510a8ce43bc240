#include "rules/vd-ride.h"

#include "base/vd-error.h"

#include <glib/gi18n.h>
#include <math.h>

static const char *const TURNS[] = {"turn", "turns", NULL};
static const char *const MINUTES[] = {"min", "mins", "minute", "minutes", NULL};
static const char *const HOURS[] = {"h", "hr", "hrs", "hour", "hours", NULL};

/* Words that often begin an order or a name, such as “move”, “foot” and “second”, are left out. */
static const char *const UNREAD[] = {
    "sec",       "secs",       "seconds",   "day",        "days",     "moves",  "bounds",
    "rounds",    "phases",     "mi",        "mile",       "miles",    "km",     "kms",
    "kilometre", "kilometres", "kilometer", "kilometers", "mm",       "ft",     "feet",
    "paces",     "league",     "leagues",   "furlong",    "furlongs", "toises", "versts",
    "hex",       "hexes",      "squares",   "hundred",    "thousand", NULL};

gboolean vd_word_is_other_unit(const char *word)
{
  return g_strv_contains(TURNS, word) || g_strv_contains(MINUTES, word) ||
         g_strv_contains(HOURS, word) || g_strv_contains(UNREAD, word);
}

gboolean vd_ride_parse(const char *text, const VdOptions *options, VdDistance *distance,
                       int *seconds, GError **error)
{
  g_autofree char *typed = g_strstrip(g_ascii_strdown(text, -1));
  const gsize digits = strspn(typed, "0123456789., ");
  const char *unit = typed + digits;
  const gboolean turns = g_strv_contains(TURNS, unit);
  const gboolean hours = g_strv_contains(HOURS, unit);
  if (!turns && !hours && !g_strv_contains(MINUTES, unit)) {
    if (!vd_word_is_other_unit(unit))
      return vd_distance_parse(text, options->tape, distance, error);
    return vd_refuse(
        error, _("“%s” is not a distance in in, cm, yd or m, nor turns, minutes or hours."), text);
  }

  g_autofree char *number = g_strchomp(g_strndup(typed, digits));
  int milli = 0;
  if (!vd_decimal_parse(number, &milli, error))
    return FALSE;
  /* As in `courier lee 20 turn left`. */
  if (g_str_equal(unit, "turn") && milli != 1000)
    return vd_fail(error, VD_ERROR_AMBIGUOUS,
                   _("“%s” could be a distance or a time. Type “turns”, or the distance’s unit."),
                   text);
  if (milli == 0 || (turns && milli % 1000 != 0))
    return vd_refuse(error, _("“%s” is not a ride. Give whole turns, or a time above 0."), text);
  const int minutes = turns ? options->turn_minutes : hours ? 60 : 1;
  *seconds = (int)MIN(ceil(milli * 60.0 * minutes / 1000), G_MAXINT);
  return TRUE;
}
