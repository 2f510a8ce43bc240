#pragma once

#include <glib.h>

/* Writes spreadsheets for tests. Each function returns a new file's contents. */

/* A name and a text by turns, ending with NULL. */
GBytes *office_zip(const char *const *parts);

/* Around the raw XML of the rows and the shared strings, or of the tables. */
GBytes *office_xlsx_of_xml(const char *rows, const char *strings);
GBytes *office_ods_of_xml(const char *tables);
/* Around the raw XML of a document's body. In the first, the style Kop1 is a heading. */
GBytes *office_docx_of_xml(const char *body);
GBytes *office_odt_of_xml(const char *body);

/* A sheet's name and its cells by turns, ending with NULL. Cells are parted by | and line feeds. */
GBytes *office_xlsx(const char *const *sheets);
GBytes *office_ods(const char *const *sheets);
/* Here a cell `=400` or `=TEXT` is a formula with that result. */
GBytes *office_xls(const char *const *sheets);
