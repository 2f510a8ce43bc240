#include "import/formats/vd-workbook.h"

#include <csv.h>

/* The most lines that one quoted cell may run over. */
enum { MAX_CELL_LINES = 2000, MAX_INDENT = 256 };

typedef enum { QUOTES_STRICT, QUOTES_LAX, QUOTES_IGNORED } Quotes;

typedef struct {
  GPtrArray *cells;
  int n_fields;
  int n_lines;
  const char *end;
  gboolean complete;
  GError *error;
} Record;

static void clear_record(Record *record)
{
  g_clear_pointer(&record->cells, g_ptr_array_unref);
  g_clear_error(&record->error);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Record, clear_record)

static void on_field(void *text, size_t length, void *data)
{
  Record *record = data;
  if (record->error == NULL)
    vd_cells_put(record->cells, record->n_fields, text, &record->error);
  record->n_fields++;
}

static void on_end(int terminator, void *data)
{
  ((Record *)data)->complete = TRUE;
}

static int is_padding(unsigned char c)
{
  return c == ' ';
}

static void parse_record(Record *record, const char *text, char separator, Quotes quotes)
{
  clear_record(record);
  *record = (Record){g_ptr_array_new_with_free_func(g_free), .end = text};

  struct csv_parser parser;
  csv_init(&parser, CSV_APPEND_NULL | CSV_REPALL_NL | (quotes == QUOTES_STRICT ? CSV_STRICT : 0));
  csv_set_delim(&parser, (unsigned char)separator);
  csv_set_space_func(&parser, is_padding);
  csv_set_blk_size(&parser, 1024);
  if (quotes == QUOTES_IGNORED)
    csv_set_quote(&parser, '\0');

  const int max_lines = quotes == QUOTES_STRICT ? MAX_CELL_LINES : 1;
  do {
    const gsize length = strcspn(record->end, "\n");
    const gboolean parsed =
        csv_parse(&parser, record->end, length, on_field, on_end, record) == length &&
        csv_parse(&parser, "\n", 1, on_field, on_end, record) == 1;
    record->end += length + (record->end[length] == '\n');
    record->n_lines++;
    if (!parsed)
      break;
  } while (!record->complete && record->n_lines < max_lines && *record->end != '\0');
  csv_free(&parser);
}

/* Two stray quotation marks, lines apart, make a legal cell of all the rows between them. */
static gboolean swallows_rows(const Record *record, const char *text, char separator, int width)
{
  int separators = 0;
  for (const char *p = text; record->n_lines > 1 && p < record->end; p++)
    separators += *p == separator;
  return width > 2 && separators >= record->n_lines * (width - 1) &&
         separators < record->n_lines * width;
}

/* Two ditto marks on a line make a legal cell of the cells between them. */
static gboolean swallows_cells(const Record *record, const char *text, char separator, int width)
{
  int separators = 0;
  gboolean ditto = FALSE;
  for (const char *p = text; record->n_fields < width && p < record->end; p++) {
    separators += *p == separator;
    ditto |= *p == '"' && (p == text || p[-1] == separator) && p[1] == separator;
  }
  return ditto && separators == width - 1;
}

/*
 * Strict parsing refuses `6" gun`, and lax parsing swallows the rows after an unclosed quote. So a
 * line that is not strictly right is parsed alone, in the way that gives the table's width.
 */
static gboolean read_record(Record *record, const char *text, char separator, int width)
{
  parse_record(record, text, separator, QUOTES_STRICT);
  if (record->complete && !swallows_rows(record, text, separator, width) &&
      !swallows_cells(record, text, separator, width))
    return TRUE;
  parse_record(record, text, separator, QUOTES_LAX);
  const gboolean closes = record->complete;
  if (closes && record->n_fields == width)
    return TRUE;
  parse_record(record, text, separator, QUOTES_IGNORED);
  if (record->n_fields == width || width <= 1)
    return TRUE;
  if (closes)
    parse_record(record, text, separator, QUOTES_LAX);
  return closes;
}

/* libcsv trims the spaces that indent a name. After a separator, a single one is only padding. */
static void restore_indents(const Record *record, const char *text, char separator)
{
  for (guint column = 0; column < record->cells->len; column++) {
    char *cell = record->cells->pdata[column];
    const int spaces = (int)MIN(strspn(text, " "), MAX_INDENT);
    if (cell != NULL && spaces > (column > 0)) {
      record->cells->pdata[column] = g_strdup_printf("%*s%s", spaces, "", cell);
      g_free(cell);
    }
    text += strcspn(text, (const char[]){separator, '"', '\n', '\0'});
    if (*text++ != separator)
      break;
  }
}

gboolean vd_read_csv(VdWorkbook *book, const char *text, char separator, guint max_rows,
                     VdProgress *progress, GError **error)
{
  if (!vd_workbook_add_sheet(book, NULL, error))
    return FALSE;
  vd_workbook_last_sheet(book)->is_tabbed = separator == '\t';
  const GArray *rows = vd_workbook_last_sheet(book)->rows;
  const gint64 size = (gint64)strlen(text);
  g_auto(Record) record = {NULL};
  int width = 0;
  int line = 1;
  for (const char *p = text; *p != '\0' && rows->len < max_rows;) {
    if (*p == '\n') {
      p++;
      line++;
      continue;
    }
    const gboolean sound = read_record(&record, p, separator, width);
    if (record.error != NULL) {
      g_propagate_error(error, g_steal_pointer(&record.error));
      return FALSE;
    }
    restore_indents(&record, p, separator);
    if (!vd_workbook_add_row(book, line, record.cells, error) ||
        !vd_progress_step(progress, p - text, size, error))
      return FALSE;
    if (record.cells->len > 0) {
      vd_workbook_last_row(book)->broken = !sound;
      vd_workbook_last_row(book)->n_fields = record.n_fields;
    }
    if (sound && record.n_fields > 1)
      width = record.n_fields;
    line += record.n_lines;
    p = record.end;
  }
  return TRUE;
}
