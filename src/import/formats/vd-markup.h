#pragma once

#include "import/formats/vd-flow.h"
#include "import/formats/vd-workbook.h"

/* Each reader adds one sheet, as vd-flow.h describes it. The text is UTF-8. */

gboolean vd_is_html(const char *text);
/* A new string: the encoding that a saved page declares; NULL if there is none. */
char *vd_html_find_encoding(GBytes *bytes);
gboolean vd_html_add_to_flow(VdFlow *flow, const char *text, GError **error);
gboolean vd_read_html(VdWorkbook *book, const char *text, GError **error);

/*
 * A new string: the clipboard's HTML, if it has merged cells, cells of several lines, lists or
 * headings. Else NULL, since the plain text then says as much, and keeps its indents.
 */
char *vd_html_from_clipboard(GBytes *bytes);

/* Without a table, Markdown is a plain outline. */
gboolean vd_markdown_has_table(const char *text);
gboolean vd_read_markdown(VdWorkbook *book, const char *text, GError **error);
/* A new text, line for line, with Pandoc's simple, multiline and grid tables as pipe tables. */
char *vd_markdown_redraw_tables(const char *text);
