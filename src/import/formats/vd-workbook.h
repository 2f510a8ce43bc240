#pragma once

#include "import/vd-progress.h"

typedef struct {
  int line;
  int width;          /* Up to its last cell that has text. */
  const char **cells; /* UTF-8, as written; NULL where blank. */
  gboolean broken;    /* A quotation mark opens and never closes. */
} VdGridRow;

typedef struct {
  char *name;   /* NULL for a text file. */
  GArray *rows; /* VdGridRow: only those that have text */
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
