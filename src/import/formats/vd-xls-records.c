#include "import/formats/vd-xls-records.h"

#include <gsf/gsf.h>

/* The file is a series of records: a type, a size, and that many bytes. */
enum { FORMULA = 0x6, END = 0xA, STRING = 0x207, BEGIN = 0x809, BIFF8 = 0x600 };
enum {
  COLUMNS = 0x7D,
  SHEET = 0x85,
  STYLE = 0xE0,
  MERGES = 0xE5,
  LABEL = 0xFD,
  ERROR = 0x205,
  ROW = 0x208
};
enum { MAX_COLUMNS = 256 };
/* A formula's record has its row, column and format, then a number or a flag that it has none. */
enum { RESULT_AT = 6, SIGN_AT = 12, FORMULA_SIZE = 14, NO_NUMBER = 0xFFFF };

typedef struct {
  VdXlsRecords *records;
  GByteArray *indents; /* Of each style. */
  int n_sheets;
  int sheet; /* The workbook's own records come first. */
  int depth; /* A chart nests in its sheet. */
  gboolean unicode;
  gint64 cell; /* That of the last formula. */
} Scan;

static gint64 make_key(gint64 sheet, gint64 row, gint64 column)
{
  return (sheet * 0x10001 + row + 1) * 0x10001 + column + 1;
}

static void keep(Scan *scan, char *text)
{
  g_hash_table_insert(scan->records->results, g_memdup2(&scan->cell, sizeof scan->cell), text);
}

static char *read_string(const Scan *scan, const guint8 *body, int size)
{
  const int start = scan->unicode ? 3 : 2;
  const gboolean wide = scan->unicode && (body[2] & 1) != 0;
  const int length = MIN(GSF_LE_GET_GUINT16(body) * (wide ? 2 : 1), size - start);
  return g_convert((const char *)body + start, length, "UTF-8", wide ? "UTF-16LE" : "ISO-8859-1",
                   NULL, NULL, NULL);
}

static void put(GHashTable *table, gint64 key, int value)
{
  g_hash_table_insert(table, g_memdup2(&key, sizeof key), GINT_TO_POINTER(value));
}

static int word_at(const guint8 *body, int offset)
{
  return GSF_LE_GET_GUINT16(body + offset);
}

static void read_looks(Scan *scan, int type, const guint8 *body, int size)
{
  const VdXlsRecords *records = scan->records;
  if (type == SHEET && size >= 6) {
    put(records->hidden, make_key(scan->n_sheets++, VD_XLS_ALL, VD_XLS_ALL), body[4] & 3);
  } else if (type == ROW && size >= 16) {
    const gint64 key = make_key(scan->sheet, word_at(body, 0), VD_XLS_ALL);
    put(records->hidden, key, body[12] & 0x20);
    put(records->indents, key, body[12] & 7);
  } else if (type == COLUMNS && size >= 10 && (body[8] & 1) != 0 && scan->sheet < MAX_COLUMNS) {
    for (int column = word_at(body, 0); column <= word_at(body, 2) && column < MAX_COLUMNS;
         column++)
      put(records->hidden, make_key(scan->sheet, VD_XLS_ALL, column), TRUE);
  } else if (type == STYLE && size >= 10 && scan->unicode) {
    g_byte_array_append(scan->indents, &(guint8){body[8] & 0xF}, 1);
  } else if (type == LABEL && size >= 6 && word_at(body, 4) < (int)scan->indents->len &&
             scan->indents->data[word_at(body, 4)] > 0) {
    put(records->indents, make_key(scan->sheet, word_at(body, 0), word_at(body, 2)),
        scan->indents->data[word_at(body, 4)]);
  }
  for (int at = 2; type == MERGES && at + 8 <= size; at += 8) {
    const VdXlsMerge merge = {scan->sheet, word_at(body, at), word_at(body, at + 2),
                              word_at(body, at + 4)};
    g_array_append_val(records->merges, merge);
  }
}

static void read_record(Scan *scan, int type, const guint8 *body, int size)
{
  if (type == BEGIN && size >= 2 && scan->depth++ == 0) {
    if (++scan->sheet < 0)
      scan->unicode = GSF_LE_GET_GUINT16(body) == BIFF8;
  } else if (type == END && scan->depth > 0) {
    scan->depth--;
  } else if (type == FORMULA && size >= FORMULA_SIZE) {
    char number[G_ASCII_DTOSTR_BUF_SIZE];
    scan->cell = make_key(scan->sheet, GSF_LE_GET_GUINT16(body), GSF_LE_GET_GUINT16(body + 2));
    if (GSF_LE_GET_GUINT16(body + SIGN_AT) != NO_NUMBER)
      keep(scan, g_strdup(g_ascii_formatd(number, sizeof number, "%.15g",
                                          gsf_le_get_double(body + RESULT_AT))));
    else if (body[RESULT_AT] == 2)
      keep(scan, g_strdup("#VALUE!"));
  } else if (type == ERROR && size >= 8 && body[7] != 0) {
    scan->cell = make_key(scan->sheet, word_at(body, 0), word_at(body, 2));
    keep(scan, g_strdup("#VALUE!"));
  } else if (type == STRING && size >= 3) {
    keep(scan, read_string(scan, body, size));
  } else {
    read_looks(scan, type, body, size);
  }
}

static void scan_stream(GsfInput *stream, VdXlsRecords *records)
{
  g_autoptr(GByteArray) indents = g_byte_array_new();
  Scan scan = {records, indents, .sheet = -2};
  guint8 head[4];
  while (gsf_input_read(stream, sizeof head, head) != NULL) {
    const int size = GSF_LE_GET_GUINT16(head + 2);
    const guint8 *body = size > 0 ? gsf_input_read(stream, (gsize)size, NULL) : head;
    if (body == NULL)
      return;
    read_record(&scan, GSF_LE_GET_GUINT16(head), body, size);
  }
}

/* GLib's own hash of 64 bits would drop the sheet, and crowd the rows. */
static guint hash_key(gconstpointer key)
{
  return (guint)(*(const gint64 *)key % G_MAXINT32);
}

VdXlsRecords *vd_xls_records_read(GBytes *file)
{
  VdXlsRecords *records = g_new(VdXlsRecords, 1);
  *records = (VdXlsRecords){g_hash_table_new_full(hash_key, g_int64_equal, g_free, g_free),
                            g_hash_table_new_full(hash_key, g_int64_equal, g_free, NULL),
                            g_hash_table_new_full(hash_key, g_int64_equal, g_free, NULL),
                            g_array_new(FALSE, FALSE, sizeof(VdXlsMerge))};
  GsfInput *input =
      gsf_input_memory_new(g_bytes_get_data(file, NULL), (gsf_off_t)g_bytes_get_size(file), FALSE);
  GsfInfile *folder = gsf_infile_msole_new(input, NULL);
  GsfInput *stream = folder != NULL ? gsf_infile_child_by_name(folder, "Workbook") : NULL;
  if (folder != NULL && stream == NULL)
    stream = gsf_infile_child_by_name(folder, "Book");
  if (stream != NULL)
    scan_stream(stream, records);
  g_clear_object(&stream);
  g_clear_object(&folder);
  g_object_unref(input);
  return records;
}

void vd_xls_records_free(VdXlsRecords *records)
{
  g_hash_table_unref(records->results);
  g_hash_table_unref(records->hidden);
  g_hash_table_unref(records->indents);
  g_array_unref(records->merges);
  g_free(records);
}

const char *vd_xls_records_result(const VdXlsRecords *records, int sheet, int row, int column)
{
  return g_hash_table_lookup(records->results, &(gint64){make_key(sheet, row, column)});
}

int vd_xls_records_indent(const VdXlsRecords *records, int sheet, int row, int column)
{
  return GPOINTER_TO_INT(
      g_hash_table_lookup(records->indents, &(gint64){make_key(sheet, row, column)}));
}

gboolean vd_xls_records_hide(const VdXlsRecords *records, int sheet, int row, int column)
{
  return g_hash_table_lookup(records->hidden, &(gint64){make_key(sheet, row, column)}) != NULL;
}
