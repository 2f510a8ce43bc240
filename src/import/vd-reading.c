#include "import/vd-reading.h"

#include "base/vd-error.h"
#include "base/vd-text.h"
#include "encoding/vd-decode.h"
#include "import/formats/vd-package.h"
#include "import/formats/vd-read-orbat.h"
#include "import/outlines/vd-outline.h"
#include "import/tables/vd-header.h"
#include "import/tables/vd-shape.h"
#include "import/tables/vd-table-reader.h"
#include "import/vd-cell.h"
#include "import/vd-import-limits.h"
#include "import/vd-top-lines.h"
#include "import/vd-words.h"

#include <glib/gi18n.h>

typedef struct {
  VdReading *reading;
  const char *name;
  const VdHints *hints;
  VdProgress *progress;
} Job;

static void free_column(gpointer data)
{
  VdGridColumn *column = data;
  g_free(column->title);
  g_free(column->sample);
  g_free(column);
}

static void list_columns(VdReading *reading, const VdGrid *sheet, const VdColumnMap *map)
{
  const guint first = (guint)MAX(map->header, 0);
  for (guint i = first; i < MIN(sheet->rows->len, first + VD_IMPORT_HEADER_ROWS); i++) {
    const VdGridRow *row = vd_grid_row(sheet, i);
    const gboolean is_header = (int)i == map->header;
    if (is_header)
      reading->header_line = row->line;
    for (int index = 0; index < row->width; index++) {
      if ((guint)index == reading->columns->len)
        g_ptr_array_add(reading->columns, g_new0(VdGridColumn, 1));
      VdGridColumn *column = reading->columns->pdata[index];
      char **slot = is_header ? &column->title : &column->sample;
      if (*slot == NULL)
        *slot = vd_cell_clean(row->cells[index]);
      column->role = vd_column_map_role(map, index);
    }
  }
}

static gboolean is_mapped(const VdHints *hints)
{
  return hints->columns->len > 0 || hints->answers[VD_HINT_HEADER] != NULL;
}

static gboolean read_sheet(const Job *job, const VdGrid *sheet, GError **error)
{
  VdOob *oob = job->reading->oob;
  if (vd_is_exported_roster(sheet)) {
    vd_read_exported_roster(oob, sheet);
    return TRUE;
  }
  if (!is_mapped(job->hints) && !vd_shape_is_table(sheet))
    return vd_read_outline_cells(oob, sheet, job->progress, error);

  VdColumnMap map;
  const gboolean settled = vd_header_settle(&map, sheet, job->hints, error);
  list_columns(job->reading, sheet, &map);
  return settled && vd_read_table(oob, sheet, &map, job->hints, job->progress, error);
}

static gboolean is_json(const char *start)
{
  const char *next = start[0] != '\0' ? start + 1 + strspn(start + 1, " \t\n") : start;
  return start[0] == '{' ||
         (start[0] == '[' && next[0] != '\0' && strchr("{[\"]", next[0]) != NULL);
}

static gboolean is_fence(const char *line)
{
  return g_str_has_prefix(line, "```") || g_str_has_prefix(line, "//");
}

/* A new string, without any Markdown fence or comment around it; NULL if it is no JSON. */
static char *extract_json(const char *text)
{
  const char *start = text + strspn(text, " \t\n");
  while (is_fence(start)) {
    start += strcspn(start, "\n");
    start += strspn(start, " \t\n");
  }
  if (!is_json(start))
    return NULL;
  char *json = g_strdup(text);
  /* Blanked, so that the lines keep their numbers. */
  for (gsize i = 0; text + i < start; i++)
    json[i] = text[i] == '\n' ? '\n' : ' ';
  char *last_line = strrchr(g_strchomp(json), '\n');
  if (last_line != NULL && is_fence(last_line + 1))
    *last_line = '\0';
  return json;
}

static gboolean is_other_document(const char *start)
{
  static const char *const OPENINGS[] = {"<?xml", "<!doctype", "<html", "<table", "%pdf", "{\\rtf"};
  for (gsize i = 0; i < G_N_ELEMENTS(OPENINGS); i++)
    if (g_ascii_strncasecmp(start, OPENINGS[i], strlen(OPENINGS[i])) == 0)
      return TRUE;
  return FALSE;
}

static gboolean read_text(const Job *job, const char *text, GError **error)
{
  g_autofree char *json = extract_json(text);
  if (json != NULL)
    return vd_read_orbat(job->reading->oob, json, error);

  const char separator = vd_shape_find_separator(text, job->name, is_mapped(job->hints));
  if (separator == '\0')
    return vd_read_outline(job->reading->oob, text, job->progress, error);
  g_autoptr(VdWorkbook) book = vd_workbook_new();
  return vd_read_csv(book, text, separator, G_MAXUINT, job->progress, error) &&
         read_sheet(job, book->sheets->pdata[0], error);
}

/* A CSV file that was opened with the wrong separator has all its text in the first column. */
static char *rejoin(const VdGrid *sheet)
{
  g_autoptr(GString) text = g_string_new(NULL);
  int line = 1;
  for (guint i = 0; i < sheet->rows->len; i++) {
    const VdGridRow *row = vd_grid_row(sheet, i);
    if (row->width > 1 || row->line > 2 * VD_IMPORT_MAX_ROWS)
      return NULL;
    for (; line < row->line; line++)
      g_string_append_c(text, '\n');
    g_string_append(text, row->cells[0]);
  }
  const char separator = vd_shape_find_separator(text->str, NULL, FALSE);
  return separator == ',' || separator == ';' ? g_string_free(g_steal_pointer(&text), FALSE) : NULL;
}

static gboolean read_workbook(const Job *job, const VdWorkbook *book, GError **error)
{
  for (guint i = 0; i < book->sheets->len; i++) {
    const VdGrid *sheet = book->sheets->pdata[i];
    if (sheet->rows->len > 0)
      g_ptr_array_add(job->reading->sheets, g_strdup(sheet->name));
  }
  const VdGrid *sheet = vd_shape_find_sheet(book, job->hints->answers[VD_HINT_SHEET], error);
  if (sheet == NULL)
    return FALSE;
  job->reading->sheet = g_strdup(sheet->name);
  g_autofree char *text = rejoin(sheet);
  return text != NULL ? read_text(job, text, error) : read_sheet(job, sheet, error);
}

static gboolean read_package(VdWorkbook *book, GBytes *bytes, VdProgress *progress, GError **error)
{
  g_autoptr(VdPackage) package = vd_package_new(bytes, progress, error);
  if (package == NULL)
    return FALSE;
  if (vd_package_has(package, "xl/workbook.xml"))
    return vd_read_xlsx(book, package, error);
  if (vd_package_has(package, "content.xml"))
    return vd_read_ods(book, package, error);
  return vd_refuse(error, _("This is no xlsx or ods spreadsheet, or it is damaged. Open it in its "
                            "own program, copy the order of battle, and paste it here."));
}

static gboolean begins_with(GBytes *bytes, const char *mark)
{
  return g_bytes_get_size(bytes) >= strlen(mark) &&
         memcmp(g_bytes_get_data(bytes, NULL), mark, strlen(mark)) == 0;
}

static gboolean too_large(GError **error)
{
  return vd_fail(error, VD_ERROR_LIMIT,
                 _("The file is larger than 32 MB, which is the most that can be imported."));
}

/* From a few letters uchardet may name a rare encoding, in which no office program saves. */
static gboolean is_usual(const char *encoding)
{
  return g_regex_match_simple("^(UTF|WINDOWS|ISO-8859-(1|2|15)$|KOI8|GB|BIG5|SHIFT_JIS|EUC|UHC)",
                              encoding, 0, 0);
}

/* A new string in UTF-8, with \n for every line end. */
static char *decode(const Job *job, GBytes *bytes, GError **error)
{
  char **guess = &job->reading->guessed_encoding;
  g_autofree char *text = vd_decode(bytes, job->hints->answers[VD_HINT_ENCODING], guess);
  if (text == NULL || (*guess != NULL && !is_usual(*guess))) {
    vd_ask(error, VD_HINT_ENCODING,
           job->hints->answers[VD_HINT_ENCODING] != NULL
               ? _("The text cannot be read in that encoding. Which one is it in?")
               : _("The file is not in UTF-8, and its encoding is not clear. Which one is it in?"));
    return NULL;
  }
  char *kept = text;
  for (const char *p = text; *p != '\0'; p++)
    /* The second of these ended a file under DOS. */
    if (!(p[0] == '\r' && p[1] == '\n') && *p != '\x1A')
      *kept++ = (char)(*p == '\r' ? '\n' : *p);
  *kept = '\0';
  return g_steal_pointer(&text);
}

static gboolean read_bytes(const Job *job, GBytes *bytes, GError **error)
{
  gsize size = 0;
  const char *data = g_bytes_get_data(bytes, &size);
  if (size == 0)
    return vd_refuse(error, _("There is nothing in it."));
  if (size > VD_IMPORT_MAX_BYTES)
    return too_large(error);

  g_autoptr(VdWorkbook) book = vd_workbook_new();
  if (begins_with(bytes, "PK\x03\x04"))
    return read_package(book, bytes, job->progress, error) && read_workbook(job, book, error);
  if (begins_with(bytes, "\xD0\xCF\x11\xE0"))
    return vd_read_xls(book, bytes, job->progress, error) && read_workbook(job, book, error);

  g_autofree char *opening = g_strndup(data, MIN(size, 64));
  if (is_other_document(opening + strspn(opening, " \t\r\n\xEF\xBB\xBF")))
    return vd_refuse(error,
                     _("This kind of document cannot be imported. Open it in its own program, "
                       "copy the order of battle, and paste it here."));
  g_autofree char *text = decode(job, bytes, error);
  return text != NULL && read_text(job, text, error);
}

VdReading *vd_reading_new_failed(GError *error)
{
  VdReading *reading = g_new0(VdReading, 1);
  reading->error = error;
  reading->sheets = g_ptr_array_new_with_free_func(g_free);
  reading->columns = g_ptr_array_new_with_free_func(free_column);
  return reading;
}

VdReading *vd_reading_new(GBytes *bytes, const char *name, const VdHints *hints,
                          VdProgress *progress)
{
  VdReading *reading = vd_reading_new_failed(NULL);
  reading->oob = vd_oob_new();
  const Job job = {reading, name, hints, progress};
  /* A sheet that is called after a side holds that side's commands. */
  if (!read_bytes(&job, bytes, &reading->error) ||
      (!vd_words_name_a_side(reading->sheet) &&
       !vd_top_lines_settle(reading->oob, hints, &reading->error)) ||
      !vd_oob_finish(reading->oob, &reading->error))
    g_clear_pointer(&reading->oob, vd_oob_free);
  else if (vd_words_name_a_side(reading->sheet))
    vd_oob_offer_side(reading->oob, reading->sheet);
  return reading;
}

void vd_reading_free(VdReading *reading)
{
  g_clear_pointer(&reading->oob, vd_oob_free);
  g_clear_error(&reading->error);
  g_ptr_array_unref(reading->sheets);
  g_ptr_array_unref(reading->columns);
  g_free(reading->sheet);
  g_free(reading->guessed_encoding);
  g_free(reading);
}

GBytes *vd_reading_load(GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr(GFileInputStream) stream = g_file_read(file, cancellable, error);
  if (stream == NULL)
    return NULL;
  /* Not by its size, since a pipe has none. */
  g_autoptr(GByteArray) contents = g_byte_array_new();
  while (contents->len <= VD_IMPORT_MAX_BYTES) {
    guint8 chunk[16384];
    const gssize length =
        g_input_stream_read(G_INPUT_STREAM(stream), chunk, sizeof chunk, cancellable, error);
    if (length <= 0)
      return length == 0 ? g_byte_array_free_to_bytes(g_steal_pointer(&contents)) : NULL;
    g_byte_array_append(contents, chunk, (guint)length);
  }
  too_large(error);
  return NULL;
}
