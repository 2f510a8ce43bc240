#pragma once

#include <glib.h>

/* C7: the rough strength that an observer makes out. House values. */

static inline int vd_rough_men(int men)
{
  const int step = men >= 3000 ? 1000 : men >= 750 ? 250 : 50;
  return MAX((men + step / 2) / step, 1) * step;
}

/* The lowest of a range of four: 1, 5, 9. */
static inline int vd_rough_units(int units)
{
  return (units - 1) / 4 * 4 + 1;
}
