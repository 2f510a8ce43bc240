#pragma once

#include "import/vd-words.h"

/*
 * The code of the arm that a unit's name speaks of, as an import would read it: "artillery" for
 * "Horse Artillery Battery". NULL if it speaks of none. The name may be NULL.
 */
static inline const char *vd_name_arm(const char *name)
{
  if (name == NULL || !g_utf8_validate(name, -1, NULL))
    return NULL;
  g_auto(GStrv) words = vd_words_split(name);
  const int arm = vd_words_arm(words);
  return arm != VD_UNSTATED ? vd_arms[arm].code : NULL;
}
