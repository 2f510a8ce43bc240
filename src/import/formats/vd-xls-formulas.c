#include "import/formats/vd-xls-formulas.h"

#include <gsf/gsf.h>

/* The file is a series of records: a type, a size, and that many bytes. */
enum { FORMULA = 0x6, END = 0xA, STRING = 0x207, BEGIN = 0x809, BIFF8 = 0x600 };
/* A formula's record has its row, column and format, then a number or a flag that it has none. */
enum { RESULT_AT = 6, SIGN_AT = 12, FORMULA_SIZE = 14, NO_NUMBER = 0xFFFF };

typedef struct {
  GHashTable *results;
  int sheet; /* The workbook's own records come first. */
  int depth; /* A chart nests in its sheet. */
  gboolean unicode;
  gint64 cell; /* That of the last formula. */
} Scan;

static gint64 make_key(gint64 sheet, gint64 row, gint64 column)
{
  return (sheet * 0x10000 + row) * 0x10000 + column;
}

static void keep(Scan *scan, char *text)
{
  g_hash_table_insert(scan->results, g_memdup2(&scan->cell, sizeof scan->cell), text);
}

static char *read_string(const Scan *scan, const guint8 *body, int size)
{
  const int start = scan->unicode ? 3 : 2;
  const gboolean wide = scan->unicode && (body[2] & 1) != 0;
  const int length = MIN(GSF_LE_GET_GUINT16(body) * (wide ? 2 : 1), size - start);
  return g_convert((const char *)body + start, length, "UTF-8", wide ? "UTF-16LE" : "ISO-8859-1",
                   NULL, NULL, NULL);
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
  } else if (type == STRING && size >= 3) {
    keep(scan, read_string(scan, body, size));
  }
}

static void scan_stream(GsfInput *stream, GHashTable *results)
{
  Scan scan = {results, .sheet = -2};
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

GHashTable *vd_xls_formulas_read(GBytes *file)
{
  GHashTable *results = g_hash_table_new_full(hash_key, g_int64_equal, g_free, g_free);
  GsfInput *input =
      gsf_input_memory_new(g_bytes_get_data(file, NULL), (gsf_off_t)g_bytes_get_size(file), FALSE);
  GsfInfile *folder = gsf_infile_msole_new(input, NULL);
  GsfInput *stream = folder != NULL ? gsf_infile_child_by_name(folder, "Workbook") : NULL;
  if (folder != NULL && stream == NULL)
    stream = gsf_infile_child_by_name(folder, "Book");
  if (stream != NULL)
    scan_stream(stream, results);
  g_clear_object(&stream);
  g_clear_object(&folder);
  g_object_unref(input);
  return results;
}

const char *vd_xls_formulas_get(GHashTable *results, guint16 sheet, guint16 row, guint16 column)
{
  const gint64 key = make_key(sheet, row, column);
  return g_hash_table_lookup(results, &key);
}
