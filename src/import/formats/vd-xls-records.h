#pragma once

#include <glib.h>

/* What FreeXL passes over in an xls file: formulas, errors, indents, and what is merged or hidden.
 */

typedef struct {
  int sheet;
  int first_row;
  int last_row;
  int column;
} VdXlsMerge;

typedef struct {
  GHashTable *results;
  GHashTable *hidden;
  GHashTable *indents;
  GArray *merges; /* VdXlsMerge */
} VdXlsRecords;

/* They are empty if the file cannot be read. */
VdXlsRecords *vd_xls_records_read(GBytes *file);
void vd_xls_records_free(VdXlsRecords *records);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(VdXlsRecords, vd_xls_records_free)

/* A formula's last result, or an error; NULL if the cell has neither. */
const char *vd_xls_records_result(const VdXlsRecords *records, int sheet, int row, int column);
/* Of a cell; for the column VD_XLS_ALL, how many groups the row is in. */
int vd_xls_records_indent(const VdXlsRecords *records, int sheet, int row, int column);

/* Whether a sheet, a row or a column is hidden. What is not meant is VD_XLS_ALL. */
enum { VD_XLS_ALL = -1 };
gboolean vd_xls_records_hide(const VdXlsRecords *records, int sheet, int row, int column);
