#pragma once

#include <glib.h>

/* Parts of names, as the quick-entry line and the command line both take them. */

/* A new string under which names match whatever their case, accents, hyphens or apostrophes. */
char *vd_name_key(const char *text);

gboolean vd_name_same(const char *a, const char *b);

typedef enum { VD_MATCH_NONE, VD_MATCH_INSIDE, VD_MATCH_WORD, VD_MATCH_WHOLE } VdMatch;
/* How well what was typed matches a name. Both are keys. */
VdMatch vd_name_match(const char *name, const char *key);

/* Has `found` hold only the items of the highest score so far. *best starts as the least. */
void vd_keep_best(GPtrArray *found, int *best, int score, gconstpointer item);
