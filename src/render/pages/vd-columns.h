#pragma once

#include "render/text/vd-label.h"
#include "view/vd-article.h"

/* How an article's table is set: its type, the widths of its columns, the size of a cell. */

#define VD_CELL_PADDING 4.0
#define VD_CELL_BOX_PITCH 10.2 /* One line of a table. */
enum { VD_CELL_BOXES_IN_A_ROW = 10 };

/* Row 0 is the header. */
VdLabelStyle vd_cell_style(guint row, guint column);
/* At least 1. The width is the column's, padding included. */
int vd_cell_count_lines(const VdBlock *table, guint row, guint column, double width);

/* A new array with a width for each column. They add up to the given width. */
double *vd_columns_measure(const VdBlock *table, double width);
