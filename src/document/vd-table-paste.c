#include "document/vd-table-paste.h"

#include "base/vd-each.h"
#include "base/vd-error.h"
#include "base/vd-text.h"
#include "encoding/vd-decode.h"
#include "import/formats/vd-file-kind.h"

#include <glib/gi18n.h>

enum { MOST_BYTES = 1024 * 1024, MOST_LINES = VD_MAX_OWN_ROWS + 10 };

/* A sheet's cells, less any blank columns, and perhaps turned on its side. */
typedef struct {
  const VdGrid *sheet;
  guint top; /* Rows of the sheet that are a title. */
  int used[VD_IMPORT_MAX_COLUMNS];
  int width;
  gboolean turned;
} Cells;

static int count_rows(const Cells *cells)
{
  return cells->turned ? cells->width : (int)(cells->sheet->rows->len - cells->top);
}

static int count_columns(const Cells *cells)
{
  return cells->turned ? (int)(cells->sheet->rows->len - cells->top) : cells->width;
}

static const char *cell_at(const Cells *cells, int row, int column)
{
  if (row >= count_rows(cells) || column >= count_columns(cells))
    return "";
  const VdGridRow *line =
      vd_grid_row(cells->sheet, cells->top + (guint)(cells->turned ? column : row));
  return vd_text_or_empty(vd_grid_row_cell(line, cells->used[cells->turned ? row : column]));
}

static gboolean is_range(const char *text)
{
  VdRow row = {0};
  return !vd_text_same(text, "") && vd_row_set_range(&row, text, NULL);
}

/* A spreadsheet takes 2-6 for the sixth of February. */
static gboolean is_date(const char *text)
{
  return g_regex_match_simple(
      "^ *(\\d+[-. ]+\\pL{3,4}\\.?|\\pL{3}-\\d+|\\d+[-/.]\\d+[-/.]\\d+.*) *$", text, 0, 0);
}

static Cells find_cells(const VdGrid *sheet)
{
  Cells cells = {sheet};
  while (cells.top + 1 < sheet->rows->len &&
         vd_grid_row_count_cells(vd_grid_row(sheet, cells.top)) == 1) {
    const VdGridRow *row = vd_grid_row(sheet, cells.top);
    if (is_range(row->cells[vd_grid_row_first(row)]))
      break;
    cells.top++;
  }
  for (int column = 0; column < VD_IMPORT_MAX_COLUMNS; column++) {
    gboolean used = FALSE;
    for (guint i = cells.top; !used && i < sheet->rows->len; i++)
      used = vd_grid_row_cell(vd_grid_row(sheet, i), column) != NULL;
    if (used)
      cells.used[cells.width++] = column;
  }
  cells.turned = count_rows(&cells) > 1 && is_range(cell_at(&cells, 0, 1)) &&
                 !is_range(cell_at(&cells, 1, 0)) && !is_date(cell_at(&cells, 1, 0));
  return cells;
}

static void find_dice(VdOwnTable *table, const char *heading)
{
  g_auto(GStrv) words = g_strsplit_set(heading, " ():", -1);
  for (char **word = words; *word != NULL; word++)
    if (vd_formula_is_meant(*word))
      vd_own_table_set_dice(table, *word, NULL);
}

static void guess_dice(VdOwnTable *table)
{
  int lowest = VD_ROW_HIGHEST;
  int highest = VD_ROW_LOWEST;
  VD_EACH (const VdRow, row, table->rows) {
    lowest = MIN(lowest, row->from);
    highest = MAX(highest, row->to);
  }
  if (lowest < 1 || highest % lowest != 0)
    return;
  g_autofree char *dice = lowest == 11 && highest == 66
                              ? g_strdup("d66")
                              : g_strdup_printf("%dd%d", lowest, highest / lowest);
  vd_own_table_set_dice(table, dice, NULL);
}

static gboolean read_row(VdOwnTable *table, const Cells *cells, int row, gboolean has_words,
                         GError **error)
{
  const char *range = cell_at(cells, row, 0);
  const guint width = vd_own_table_width(table);
  if (!is_range(range) && is_date(range))
    return vd_refuse(error,
                     _("The spreadsheet has made a date of a range: “%s”. Format that column as "
                       "text, and type its ranges again."),
                     range);
  if (vd_text_same(range, ""))
    return vd_refuse(error, _("Row %u has no roll."), table->rows->len + 1);
  g_autofree const char **results = g_new0(const char *, width + 1);
  for (guint i = 0; i < width; i++)
    results[i] = cell_at(cells, row, (int)i + 1);
  if (!vd_own_table_add_row(table, range, results, error))
    return FALSE;
  if (!has_words || vd_text_same(cell_at(cells, row, 2), ""))
    return TRUE;

  g_auto(GStrv) name = vd_own_table_cells(table, table->rows->pdata[table->rows->len - 1]);
  VdOwnResult *result = vd_value_unshare(vd_own_table_result(table, name[0]));
  const gboolean read = vd_text_set_clean(&result->words, cell_at(cells, row, 2), TRUE, error);
  vd_own_table_put_result(table, result);
  return read;
}

static gboolean read_cells(VdOwnTable *table, const Cells *cells, GError **error)
{
  const char *corner = cell_at(cells, 0, 0);
  const gboolean headed = !is_range(corner) && !is_date(corner) && count_rows(cells) > 1;
  const gboolean has_words = headed && count_columns(cells) >= 3 &&
                             (vd_text_same(cell_at(cells, 0, 1), "result") ||
                              vd_text_same(cell_at(cells, 0, 1), _("Result")));
  const int width = count_columns(cells) - 1 - has_words;
  VdDistance limit;
  if (width < 1)
    return vd_refuse(error, _("Copy both the rolls and their results."));
  if (width > 1 && has_words)
    return vd_refuse(error,
                     _("After the results only their words can follow. Leave out the column “%s”."),
                     cell_at(cells, 0, 3));
  if (width > 1 && !headed)
    return vd_refuse(error, _("With several columns of results, copy their headings too."));
  if (headed)
    find_dice(table, corner);
  if (headed && (width > 1 || vd_heading_limit(&(VdHeading){(char *)cell_at(cells, 0, 1)}, &limit)))
    for (int column = 1; column <= width; column++)
      if (!vd_own_table_add_column(table, cell_at(cells, 0, column), error))
        return FALSE;
  for (int row = headed; row < count_rows(cells); row++)
    if (!read_row(table, cells, row, has_words, error))
      return FALSE;
  return TRUE;
}

/* A title may have any signs in it. The last line begins with a roll, and the separator follows. */
static char find_separator(const char *text)
{
  g_autofree char *lines = g_strchomp(g_strdup(text));
  const char *last = strrchr(lines, '\n');
  const char *found = strpbrk(last != NULL ? last : lines, ",;|");
  if (strchr(lines, '\t') != NULL || found == NULL)
    return '\t';
  return *found;
}

static gboolean read_text(VdWorkbook *book, GBytes *bytes, GError **error)
{
  g_autofree char *guess = NULL;
  g_autofree char *decoded = vd_decode(bytes, NULL, &guess);
  if (decoded == NULL)
    return vd_refuse(error, _("The text is not valid UTF-8."));
  g_autoptr(GString) text = g_string_new(decoded);
  g_string_replace(text, "\r\n", "\n", 0);
  g_strdelimit(text->str, "\r", '\n');
  g_autoptr(GRegex) colon = g_regex_new("^([^:,;\n]*): ", G_REGEX_MULTILINE, 0, NULL);
  if (strchr(text->str, '\t') == NULL &&
      g_regex_match_simple("^ *[-<>≤≥.]*\\d[^:,;\n]*: ", text->str, G_REGEX_MULTILINE, 0)) {
    g_autofree char *tabbed = g_regex_replace(colon, text->str, -1, 0, "\\1\t", 0, NULL);
    g_string_assign(text, tabbed);
  }
  return vd_read_csv(book, text->str, find_separator(text->str), MOST_LINES, NULL, error);
}

static void drop_unused_results(VdOwnTable *table)
{
  g_autoptr(GPtrArray) names = vd_own_table_list_results(table);
  for (guint i = table->results->len; i-- > 0;) {
    const VdOwnResult *result = table->results->pdata[i];
    if (!g_ptr_array_find_with_equal_func(names, result->name, (GEqualFunc)vd_text_same, NULL))
      g_ptr_array_remove_index(table->results, i);
  }
}

gboolean vd_own_table_paste(VdOwnTable *table, GBytes *bytes, GError **error)
{
  g_autoptr(VdWorkbook) book = vd_workbook_new();
  if (g_bytes_get_size(bytes) > MOST_BYTES)
    return vd_fail(error, VD_ERROR_LIMIT, _("That is more than 1 MB, and too large for a table."));
  if (vd_file_is_binary(bytes) ? !vd_read_binary(book, bytes, NULL, error)
                               : !read_text(book, bytes, error))
    return FALSE;
  const VdGrid *sheet = NULL;
  VD_EACH (const VdGrid, each, book->sheets) {
    if (each->hidden || each->rows->len == 0)
      continue;
    if (sheet != NULL)
      return vd_refuse(error, _("The file has several sheets. Save the table in one of its own."));
    sheet = each;
  }
  if (sheet == NULL)
    return vd_refuse(error, _("Copy both the rolls and their results."));

  const Cells cells = find_cells(sheet);
  g_ptr_array_set_size(table->columns, 0);
  g_ptr_array_set_size(table->rows, 0);
  for (guint i = 0; i < cells.top; i++)
    find_dice(table, vd_grid_row(sheet, i)->cells[vd_grid_row_first(vd_grid_row(sheet, i))]);
  if (!read_cells(table, &cells, error))
    return FALSE;
  drop_unused_results(table);
  if (table->dice == NULL)
    guess_dice(table);
  return TRUE;
}
