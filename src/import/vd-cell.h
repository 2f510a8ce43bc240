#pragma once

#include <glib.h>

/*
 * A new string that a scenario can hold: one line, composed, singly spaced, without control
 * characters and cut to the longest text. NULL if nothing is left. The text is UTF-8, or NULL.
 */
char *vd_cell_clean(const char *text);

/* Whether a clean text only says that there is none: "-", "n/a", "?". */
gboolean vd_cell_is_nothing(const char *text);

/* Whether the text, which may be NULL, stands for the one above it. */
gboolean vd_cell_is_ditto(const char *text);

/*
 * Why the cell is no data: it is an error, a formula with no result, or a date or a time, as a
 * spreadsheet makes of "1/4". A translated sentence; NULL for a sound cell, or for none.
 */
const char *vd_cell_find_fault(const char *text);

/* The spaces before its text. */
int vd_cell_measure_indent(const char *text);

/* Takes out, in place, the marks of footnotes that come along from a web page: `Guards[12]`. */
void vd_cell_drop_footnotes(char *text);

/* A new string: the line without Markdown's italics, link targets, footnote marks and escapes. */
char *vd_cell_drop_markdown(const char *line);

/* A count as people write it: `1,577`, `1.577`, `c. 400`, `2*`, `400 men`; `-` is 0. */
gboolean vd_cell_count(const char *text, int max, int *count);

/* Whether a spreadsheet would take it for a formula, were no apostrophe put before it. */
gboolean vd_cell_needs_escape(const char *text);
/* The text, past such an apostrophe. */
const char *vd_cell_unescape(const char *text);
