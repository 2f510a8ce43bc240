#pragma once

#include "import/formats/vd-workbook.h"

/*
 * Gathers a document, from Word, OpenDocument, HTML or Markdown, into one sheet. A line of a
 * paragraph is a row with one cell, written as in a plain outline: "## " before a heading, and
 * spaces for an indent. A table's rows bear its number; the lines of a cell are parted by \n, and a
 * table within a cell is only more lines. After an error, every call does nothing.
 */
typedef struct VdFlow VdFlow;

VdFlow *vd_flow_new(VdWorkbook *book);
/* Frees it, and reports any error. */
gboolean vd_flow_finish(VdFlow *flow, GError **error);

/* Ends the line, and sets the form of those that follow. The heading's level is 0 for none. */
void vd_flow_begin_paragraph(VdFlow *flow, int heading, int indent);
void vd_flow_add_text(VdFlow *flow, const char *text);
/* The same, with any run of white space as one space, and none at the start of a line. */
void vd_flow_add_words(VdFlow *flow, const char *text);
void vd_flow_end_line(VdFlow *flow);
/* The same, but an empty line outside a table is kept as a gap. */
void vd_flow_break_line(VdFlow *flow);

void vd_flow_begin_table(VdFlow *flow);
void vd_flow_end_table(VdFlow *flow);
/* The next cell that no cell above covers. 0 rows make it a part of the cell above. */
void vd_flow_begin_cell(VdFlow *flow, int columns, int rows);
void vd_flow_end_row(VdFlow *flow);

/* A length such as "1.25cm" or "40px", in spaces. 0 for NULL. */
int vd_flow_measure(const char *length);
