#include "import/formats/vd-workbook.h"

#include "base/vd-error.h"
#include "import/vd-cell.h"
#include "import/vd-import-limits.h"
#include "import/vd-oob.h"

#include <glib/gi18n.h>

static void clear_row(gpointer data)
{
  g_free(((VdGridRow *)data)->cells);
}

static void free_sheet(gpointer data)
{
  VdGrid *sheet = data;
  g_free(sheet->name);
  g_array_unref(sheet->rows);
  g_free(sheet);
}

VdWorkbook *vd_workbook_new(void)
{
  VdWorkbook *book = g_new0(VdWorkbook, 1);
  book->sheets = g_ptr_array_new_with_free_func(free_sheet);
  book->texts = g_string_chunk_new(16384);
  return book;
}

void vd_workbook_free(VdWorkbook *book)
{
  g_ptr_array_unref(book->sheets);
  g_string_chunk_free(book->texts);
  g_free(book);
}

gboolean vd_workbook_add_sheet(VdWorkbook *book, const char *name, GError **error)
{
  if (book->sheets->len == VD_IMPORT_MAX_SHEETS)
    return vd_fail(error, VD_ERROR_LIMIT, _("The file has more than %d sheets."),
                   VD_IMPORT_MAX_SHEETS);
  VdGrid *sheet = g_new0(VdGrid, 1);
  sheet->name = vd_cell_clean(name);
  if (name != NULL && sheet->name == NULL)
    sheet->name = g_strdup_printf("%u", book->sheets->len + 1);
  sheet->rows = g_array_new(FALSE, FALSE, sizeof(VdGridRow));
  g_array_set_clear_func(sheet->rows, clear_row);
  g_ptr_array_add(book->sheets, sheet);
  return TRUE;
}

static gboolean is_blank(const char *text)
{
  for (; text != NULL && *text != '\0'; text = g_utf8_next_char(text))
    if (!g_unichar_isspace(g_utf8_get_char(text)))
      return FALSE;
  return TRUE;
}

gboolean vd_cells_put(GPtrArray *cells, gint64 column, const char *text, GError **error)
{
  if (is_blank(text))
    return TRUE;
  if (column >= VD_IMPORT_MAX_COLUMNS)
    return vd_fail(error, VD_ERROR_LIMIT, _("The file has more than %d columns."),
                   VD_IMPORT_MAX_COLUMNS);
  if (column >= cells->len)
    g_ptr_array_set_size(cells, (int)column + 1);
  g_free(cells->pdata[column]);
  cells->pdata[column] = g_strdup(text);
  return TRUE;
}

VdGrid *vd_workbook_last_sheet(const VdWorkbook *book)
{
  return book->sheets->pdata[book->sheets->len - 1];
}

VdGridRow *vd_workbook_last_row(const VdWorkbook *book)
{
  const GArray *rows = vd_workbook_last_sheet(book)->rows;
  return &g_array_index(rows, VdGridRow, rows->len - 1);
}

static gboolean check_size(const VdWorkbook *book, GError **error)
{
  return (book->n_bytes <= VD_IMPORT_MAX_UNPACKED && book->n_cells <= VD_IMPORT_MAX_CELLS) ||
         vd_fail(error, VD_ERROR_LIMIT,
                 _("The file has more than 16 million cells or 256 MB of text. Copy the order "
                   "of battle into a file of its own."));
}

static guint find_row(const VdGrid *sheet, int line)
{
  guint low = 0;
  for (guint high = sheet->rows->len; low < high;) {
    const guint middle = (low + high) / 2;
    if (vd_grid_row(sheet, middle)->line < line)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

gboolean vd_workbook_merge(VdWorkbook *book, int first_line, int last_line, int column,
                           GError **error)
{
  const VdGrid *sheet = vd_workbook_last_sheet(book);
  const guint first = find_row(sheet, first_line);
  const char *text = first < sheet->rows->len && vd_grid_row(sheet, first)->line == first_line
                         ? vd_grid_row_cell(vd_grid_row(sheet, first), column)
                         : NULL;
  const gsize length = text != NULL ? strlen(text) : 0;
  for (guint i = first + 1;
       text != NULL && i < sheet->rows->len && vd_grid_row(sheet, i)->line <= last_line; i++) {
    VdGridRow *row = &g_array_index(sheet->rows, VdGridRow, i);
    book->n_cells += (gsize)MAX(column + 1 - row->width, 1);
    book->n_bytes += length;
    if (!check_size(book, error))
      return FALSE;
    row->cells = g_renew(const char *, row->cells, (gsize)MAX(row->width, column + 1));
    while (row->width <= column)
      row->cells[row->width++] = NULL;
    row->cells[column] = text;
  }
  return TRUE;
}

gboolean vd_workbook_add_row(VdWorkbook *book, int line, const GPtrArray *cells, GError **error)
{
  if (cells->len == 0)
    return TRUE;
  const VdGrid *sheet = vd_workbook_last_sheet(book);
  if (sheet->rows->len == VD_IMPORT_MAX_ROWS + VD_IMPORT_HEADER_ROWS)
    return vd_oob_too_long(error);

  VdGridRow row = {line, (int)cells->len, g_new0(const char *, cells->len)};
  g_array_append_val(sheet->rows, row);
  book->n_cells += cells->len;
  for (guint i = 0; i < cells->len; i++) {
    if (cells->pdata[i] == NULL)
      continue;
    book->n_bytes += strlen(cells->pdata[i]);
    if (!check_size(book, error))
      return FALSE;
    row.cells[i] = g_string_chunk_insert(book->texts, cells->pdata[i]);
  }
  return TRUE;
}

int vd_grid_row_first(const VdGridRow *row)
{
  int column = 0;
  while (row->cells[column] == NULL)
    column++;
  return column;
}

int vd_grid_row_count_cells(const VdGridRow *row)
{
  int count = 0;
  for (int column = 0; column < row->width; column++)
    count += row->cells[column] != NULL;
  return count;
}
