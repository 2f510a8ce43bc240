#pragma once

#include <glib.h>

/*
 * Runs the statement that follows for each item of a GPtrArray, from the first:
 *
 *   VD_EACH (const VdSide, side, game->sides)
 *     greet(side);
 *
 * `break` and `continue` work as usual. The array is evaluated on every pass, so it may grow.
 */
#define VD_EACH(Type, item, array)                                                                 \
  for (guint item##_index = 0, item##_going = TRUE; item##_going && item##_index < (array)->len;   \
       item##_going = !item##_going, item##_index++)                                               \
    for (Type *item = (array)->pdata[item##_index]; item##_going; item##_going = FALSE)

/* The same for a GArray. The item points into the array, which must not grow meanwhile. */
#define VD_EACH_IN(Type, item, array)                                                              \
  for (guint item##_index = 0, item##_going = TRUE; item##_going && item##_index < (array)->len;   \
       item##_going = !item##_going, item##_index++)                                               \
    for (Type *item = &g_array_index(array, Type, item##_index); item##_going; item##_going = FALSE)
