#pragma once

#include <glib.h>

/* FreeXL passes over a cell that holds a formula. Its last result is in the file all the same. */

/* A new table of those results. It is empty if the file cannot be read. */
GHashTable *vd_xls_formulas_read(GBytes *file);
/* NULL if that cell has no formula. */
const char *vd_xls_formulas_get(GHashTable *results, guint16 sheet, guint16 row, guint16 column);
