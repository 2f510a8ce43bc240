#include "import/formats/vd-workbook.h"

#include "base/vd-each.h"
#include "base/vd-error.h"
#include "base/vd-text.h"
#include "import/formats/vd-xls-records.h"
#include "import/vd-import-limits.h"

#include <freexl.h>
#include <glib/gi18n.h>

static gboolean unreadable(GError **error)
{
  return vd_fail(error, VD_ERROR_DAMAGED,
                 _("This is no xls spreadsheet, or it is damaged or has a password. Open it in its "
                   "own program and save it as xlsx."));
}

static char *spell_cell(const FreeXL_CellValue *cell)
{
  char number[G_ASCII_DTOSTR_BUF_SIZE];
  switch (cell->type) {
  case FREEXL_CELL_NULL:
    return NULL;
  case FREEXL_CELL_INT:
    return g_strdup_printf("%d", cell->value.int_value);
  case FREEXL_CELL_DOUBLE:
    return g_strdup(g_ascii_formatd(number, sizeof number, "%.15g", cell->value.double_value));
  default:
    return g_utf8_make_valid(vd_text_or_empty(cell->value.text_value), -1);
  }
}

static gboolean finish_sheet(VdWorkbook *book, const VdXlsRecords *records, int index,
                             GError **error)
{
  VdGrid *sheet = vd_workbook_last_sheet(book);
  sheet->hidden = vd_xls_records_hide(records, index, VD_XLS_ALL, VD_XLS_ALL);
  for (int column = 0; column < VD_IMPORT_MAX_COLUMNS; column++)
    sheet->hidden_columns[column] = (guint8)vd_xls_records_hide(records, index, VD_XLS_ALL, column);
  VD_EACH_IN (VdGridRow, row, sheet->rows) {
    row->hidden = vd_xls_records_hide(records, index, row->line - 1, VD_XLS_ALL);
    row->group = vd_xls_records_indent(records, index, row->line - 1, VD_XLS_ALL);
  }
  VD_EACH_IN (const VdXlsMerge, merge, records->merges)
    if (merge->sheet == index &&
        !vd_workbook_merge(book, merge->first_row + 1, merge->last_row + 1, merge->column, error))
      return FALSE;
  return TRUE;
}

static gboolean read_sheet(VdWorkbook *book, gconstpointer xls, const VdXlsRecords *records,
                           guint16 index, VdProgress *progress, GError **error)
{
  const char *name = NULL;
  unsigned int n_rows = 0;
  unsigned short n_columns = 0;
  if (freexl_get_worksheet_name(xls, index, &name) != FREEXL_OK ||
      freexl_select_active_worksheet(xls, index) != FREEXL_OK ||
      freexl_worksheet_dimensions(xls, &n_rows, &n_columns) != FREEXL_OK ||
      n_rows > G_MAXUINT16 + 1 || n_columns > VD_IMPORT_MAX_COLUMNS)
    return unreadable(error);
  g_autofree char *valid_name = g_utf8_make_valid(vd_text_or_empty(name), -1);
  if (!vd_workbook_add_sheet(book, valid_name, error))
    return FALSE;

  for (unsigned int row = 0; row < n_rows; row++) {
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
    for (unsigned short column = 0; column < n_columns; column++) {
      FreeXL_CellValue cell;
      if (freexl_get_cell_value(xls, row, column, &cell) != FREEXL_OK)
        continue;
      g_autofree char *text = spell_cell(&cell);
      const int indent = 2 * vd_xls_records_indent(records, index, (int)row, column);
      g_autofree char *indented = text != NULL ? g_strdup_printf("%*s%s", indent, "", text) : NULL;
      if (!vd_cells_put(cells, column,
                        text != NULL ? indented
                                     : vd_xls_records_result(records, index, (int)row, column),
                        error))
        return FALSE;
    }
    if (!vd_workbook_add_row(book, (int)row + 1, cells, error) ||
        !vd_progress_step(progress, row, n_rows, error))
      return FALSE;
  }
  return finish_sheet(book, records, index, error);
}

static gboolean read_path(VdWorkbook *book, const char *path, GBytes *bytes, VdProgress *progress,
                          GError **error)
{
  gconstpointer xls = NULL;
  unsigned int protection = 0;
  unsigned int n_sheets = 0;
  gboolean read =
      (freexl_open(path, &xls) == FREEXL_OK &&
       freexl_get_info(xls, FREEXL_BIFF_PASSWORD, &protection) == FREEXL_OK &&
       protection != FREEXL_BIFF_OBFUSCATED &&
       freexl_get_info(xls, FREEXL_BIFF_SHEET_COUNT, &n_sheets) == FREEXL_OK && n_sheets > 0) ||
      unreadable(error);
  g_autoptr(VdXlsRecords) records = read ? vd_xls_records_read(bytes) : NULL;
  for (unsigned int i = 0; read && i < n_sheets; i++)
    read = read_sheet(book, xls, records, (guint16)i, progress, error);
  if (xls != NULL)
    freexl_close(xls);
  return read;
}

/* FreeXL reads only from a path. A temporary file is its owner's alone. */
gboolean vd_read_xls(VdWorkbook *book, GBytes *bytes, VdProgress *progress, GError **error)
{
  g_autoptr(GFileIOStream) stream = NULL;
  g_autoptr(GFile) file = g_file_new_tmp("vedette-XXXXXX.xls", &stream, error);
  if (file == NULL)
    return FALSE;
  const gboolean read =
      g_output_stream_write_all(g_io_stream_get_output_stream(G_IO_STREAM(stream)),
                                g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), NULL, NULL,
                                error) &&
      g_io_stream_close(G_IO_STREAM(stream), NULL, error) &&
      read_path(book, g_file_peek_path(file), bytes, progress, error);
  g_file_delete(file, NULL, NULL);
  return read;
}
