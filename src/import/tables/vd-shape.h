#pragma once

#include "import/formats/vd-workbook.h"

/* Tells a table from an outline, and the roster from the other sheets. */

/* What parts the cells; 0 if the text is not in cells. `surely` says that it is. */
char vd_shape_find_separator(const char *text, const char *file_name, gboolean surely);

/* If not, it is an outline. */
gboolean vd_shape_is_table(const VdGrid *sheet);

/*
 * Numbers the rows of a sheet by their tables, from 1. Another begins where, after a blank line,
 * there are other column names. Then a line just above a header is a heading, and gets 0.
 */
void vd_shape_number_tables(const VdGrid *sheet, int *numbers);

/* The one with that name, or else the one that looks most like a roster. It may ask. */
const VdGrid *vd_shape_find_sheet(const VdWorkbook *book, const char *name, GError **error);
