#pragma once

#include "rules/vd-own-table.h"

/*
 * Reads one of the umpire's own tables from a spreadsheet: the clipboard's text, or a file.
 *
 * The first column has the rolls, and the rest have results; or the same turned on its side. Above
 * them may stand a title, and a row of headings, which several columns need. A column that follows
 * one headed “Result” has the words to say. Lines such as `2-6: Nothing` will do too.
 *
 * The columns and rows are replaced, and what is said of results that remain is kept. Dice that the
 * headings name are taken; a table with none takes those whose range the rows have. The table is
 * not checked for gaps. An error names the row, and leaves the table of no use.
 */
gboolean vd_own_table_paste(VdOwnTable *table, GBytes *bytes, GError **error);
