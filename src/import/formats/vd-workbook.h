#pragma once

#include "import/vd-import-limits.h"
#include "import/vd-progress.h"

enum { VD_GRID_MAX_GROUP = 7 };

typedef struct {
  int line;
  int width;          /* Up to its last cell that has text. */
  const char **cells; /* UTF-8, as written; NULL where blank. */
  gboolean broken;    /* A quotation mark opens and never closes. */
  gboolean hidden;
  int n_fields; /* In a text file: its cells, the blank ones included. */
  int table;    /* In a document: the number of its table, or 0 for a paragraph. */
  int group;    /* In a spreadsheet: how many groups of rows it is in, up to VD_GRID_MAX_GROUP. */
} VdGridRow;

typedef struct {
  char *name;   /* NULL for a text file. */
  GArray *rows; /* VdGridRow: only those that have text */
  gboolean hidden;
  gboolean is_tabbed;   /* Text with tabs between its cells, as the clipboard has it. */
  gboolean is_document; /* Paragraphs and tables: see vd-flow.h. */
  guint8 hidden_columns[VD_IMPORT_MAX_COLUMNS];
} VdGrid;

/* Cells, from whatever kind of file. It holds its readers to the limits. */
typedef struct {
  GPtrArray *sheets;
  GStringChunk *texts;
  gsize n_cells;
  gsize n_bytes;
} VdWorkbook;

VdWorkbook *vd_workbook_new(void);
void vd_workbook_free(VdWorkbook *book);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(VdWorkbook, vd_workbook_free)

gboolean vd_workbook_add_sheet(VdWorkbook *book, const char *name, GError **error);
/* Adds a row to the last sheet, unless it is blank. The cells are strings, or NULL. */
gboolean vd_workbook_add_row(VdWorkbook *book, int line, const GPtrArray *cells, GError **error);
/* The last sheet, and its last row. There must be one. */
VdGrid *vd_workbook_last_sheet(const VdWorkbook *book);
VdGridRow *vd_workbook_last_row(const VdWorkbook *book);
/*
 * Gives a merged cell of the last sheet to the rows that it covers. They share one pointer, by
 * which a reader tells a merged cell from a name that is typed twice.
 */
gboolean vd_workbook_merge(VdWorkbook *book, int first_line, int last_line, int column,
                           GError **error);
/* Stores a copy of the text in a row that is being gathered, which frees its strings. */
gboolean vd_cells_put(GPtrArray *cells, gint64 column, const char *text, GError **error);

static inline const VdGridRow *vd_grid_row(const VdGrid *sheet, guint index)
{
  return &g_array_index(sheet->rows, VdGridRow, index);
}

static inline const char *vd_grid_row_cell(const VdGridRow *row, int column)
{
  return column >= 0 && column < row->width ? row->cells[column] : NULL;
}

/* The column of its first cell that has text. */
int vd_grid_row_first(const VdGridRow *row);
int vd_grid_row_count_cells(const VdGridRow *row);

/* The readers. Each adds its sheets to the workbook. */
gboolean vd_read_csv(VdWorkbook *book, const char *text, char separator, guint max_rows,
                     VdProgress *progress, GError **error);
gboolean vd_read_xls(VdWorkbook *book, GBytes *bytes, VdProgress *progress, GError **error);
