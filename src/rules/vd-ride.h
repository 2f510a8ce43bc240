#pragma once

#include "rules/vd-options.h"

/* C11: a courier's ride, as it is typed. */

/* Whether the word, in small letters, names a unit of length or time that is not a distance's. */
gboolean vd_word_is_other_unit(const char *word);

/* Reads a distance, or else a time such as `2 turns`, `30 min` or `1.5h`. The other is left 0. */
gboolean vd_ride_parse(const char *text, const VdOptions *options, VdDistance *distance,
                       int *seconds, GError **error);
