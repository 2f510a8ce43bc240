#include "import/vd-reading.h"

#include "base/vd-each.h"
#include "base/vd-error.h"
#include "base/vd-text.h"
#include "encoding/vd-decode.h"
#include "import/formats/vd-file-kind.h"
#include "import/formats/vd-markup.h"
#include "import/formats/vd-read-orbat.h"
#include "import/outlines/vd-read-outline.h"
#include "import/tables/vd-shape.h"
#include "import/vd-finish.h"
#include "import/vd-import-limits.h"
#include "import/vd-read-sheet.h"
#include "import/vd-top-lines.h"
#include "import/vd-words.h"

#include <glib/gi18n.h>

static void free_column(gpointer data)
{
  VdGridColumn *column = data;
  g_free(column->title);
  g_free(column->sample);
  g_free(column);
}

static gboolean is_json(const char *start)
{
  const char *next = start[0] != '\0' ? start + 1 + strspn(start + 1, " \t\n") : start;
  /* Wiki markup may begin with "{|", "{{" or "[[Name", and RTF with a backslash. */
  return (start[0] == '{' && (start[1] == '\0' || strchr("|{\\", start[1]) == NULL)) ||
         (start[0] == '[' && next[0] != '\0' && strchr("{[\"]", next[0]) != NULL &&
          !(next[0] == '[' && g_ascii_isalpha(next[1])));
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

static gboolean read_outline(const VdReadJob *job, const char *text, GError **error)
{
  VdOob *oob = job->reading->oob;
  int number = 1;
  for (const char *p = text; *p != '\0'; number++) {
    const gsize length = strcspn(p, "\n");
    vd_source_add(oob->source, number, p, length);
    p += length + (p[length] == '\n');
  }
  g_autoptr(VdOutlineReader) reader = vd_outline_reader_new(oob, job->hints, job->progress);
  return vd_outline_reader_add_text(reader, text, error) &&
         vd_outline_reader_finish(reader, NULL, NULL, error);
}

static gboolean read_text(const VdReadJob *job, const char *text, GError **error)
{
  g_autoptr(VdWorkbook) book = vd_workbook_new();
  if (vd_is_html(text))
    return vd_read_html(book, text, error) && vd_read_sheet(job, book->sheets->pdata[0], error);
  /* Descriptions in JSON, and notes in an exported roster, may look like wiki markup. */
  g_autofree char *json = extract_json(text);
  if (json != NULL)
    return vd_read_orbat(job->reading->oob, json, error);
  if (!g_str_has_prefix(text, "entry,piece,") && !vd_file_check_text(text, error))
    return FALSE;
  g_autofree char *redrawn = vd_markdown_redraw_tables(text);
  if (!g_str_has_prefix(text, "entry,piece,") && vd_markdown_has_table(redrawn))
    return vd_read_markdown(book, redrawn, error) &&
           vd_read_sheet(job, book->sheets->pdata[0], error);

  const char separator = vd_shape_find_separator(text, job->name, vd_hints_map_columns(job->hints));
  if (separator == '\0')
    return read_outline(job, text, error);
  return vd_read_csv(book, text, separator, G_MAXUINT, job->progress, error) &&
         vd_read_sheet(job, book->sheets->pdata[0], error);
}

/* A CSV file that was opened with the wrong separator has all its text in the first column. */
static char *rejoin(const VdGrid *sheet)
{
  g_autoptr(GString) text = g_string_new(NULL);
  int line = 1;
  for (guint i = 0; i < sheet->rows->len; i++) {
    const VdGridRow *row = vd_grid_row(sheet, i);
    if (row->width > 1 || row->hidden || row->line > 2 * VD_IMPORT_MAX_ROWS)
      return NULL;
    for (; line < row->line; line++)
      g_string_append_c(text, '\n');
    g_string_append(text, row->cells[0]);
  }
  const char separator = vd_shape_find_separator(text->str, NULL, FALSE);
  return separator == ',' || separator == ';' ? g_string_free(g_steal_pointer(&text), FALSE) : NULL;
}

static gboolean read_workbook(const VdReadJob *job, const VdWorkbook *book, GError **error)
{
  if (book->sheets->len == 1 && vd_workbook_last_sheet(book)->is_document)
    return vd_read_sheet(job, book->sheets->pdata[0], error);
  VD_EACH (const VdGrid, sheet, book->sheets)
    if (sheet->rows->len > 0)
      g_ptr_array_add(job->reading->sheets, g_strdup(sheet->name));
  const VdGrid *sheet = vd_shape_find_sheet(book, job->hints->answers[VD_HINT_SHEET], error);
  if (sheet == NULL)
    return FALSE;
  job->reading->sheet = g_strdup(sheet->name);
  g_autofree char *text = rejoin(sheet);
  return text != NULL ? read_text(job, text, error) : vd_read_sheet(job, sheet, error);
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
static char *decode(const VdReadJob *job, GBytes *bytes, GError **error)
{
  char **guess = &job->reading->guessed_encoding;
  g_autofree char *declared =
      job->hints->answers[VD_HINT_ENCODING] == NULL ? vd_html_find_encoding(bytes) : NULL;
  g_autofree char *text =
      vd_decode(bytes, declared != NULL ? declared : job->hints->answers[VD_HINT_ENCODING], guess);
  if (text == NULL || (*guess != NULL && !is_usual(*guess))) {
    vd_ask(error, VD_HINT_ENCODING,
           job->hints->answers[VD_HINT_ENCODING] != NULL
               ? _("The text cannot be read in that encoding. Which one is it in?")
           : memchr(g_bytes_get_data(bytes, NULL), 0, g_bytes_get_size(bytes)) != NULL
               ? _("The file has a zero byte, so it is either UTF-16 or no plain text. Which "
                   "encoding is it in?")
               : _("The file is not in UTF-8, and its encoding is not clear. Which one is it in?"));
    return NULL;
  }
  char *kept = text;
  for (const char *p = text; *p != '\0'; p++)
    /* The second of these ended a file under DOS. */
    if (!(p[0] == '\r' && p[1] == '\n') && *p != '\x1A')
      *kept++ = (char)(*p == '\r' ? '\n' : *p);
  *kept = '\0';
  if (strchr(text, '\033') == NULL)
    return g_steal_pointer(&text);
  /* Text saved from a terminal has codes for its colours. */
  g_autoptr(GRegex) colours = g_regex_new("\\e\\[[0-9;:]*[mK]", G_REGEX_RAW, 0, NULL);
  return g_regex_replace_literal(colours, text, -1, 0, "", 0, error);
}

static gboolean read_bytes(const VdReadJob *job, GBytes *bytes, GError **error)
{
  const gsize size = g_bytes_get_size(bytes);
  if (size == 0)
    return vd_refuse(error, _("There is nothing in it."));
  if (size > VD_IMPORT_MAX_BYTES)
    return too_large(error);

  g_autoptr(VdWorkbook) book = vd_workbook_new();
  if (vd_file_is_binary(bytes))
    return vd_read_binary(book, bytes, job->progress, error) && read_workbook(job, book, error);
  g_autofree char *text = decode(job, bytes, error);
  return text != NULL && read_text(job, text, error);
}

VdReading *vd_reading_new_failed(GError *error)
{
  VdReading *reading = g_new0(VdReading, 1);
  reading->error = error;
  reading->sheets = g_ptr_array_new_with_free_func(g_free);
  reading->columns = g_ptr_array_new_with_free_func(free_column);
  reading->scenarios = g_ptr_array_new_with_free_func(g_free);
  reading->armies = g_ptr_array_new_with_free_func(g_free);
  reading->source = vd_source_new();
  reading->failed = g_array_new(FALSE, FALSE, sizeof(VdFailedCheck));
  return reading;
}

static gboolean settle_scenario(const VdOob *oob, const char *chosen, GError **error)
{
  const GPtrArray *names = oob->scenarios;
  for (guint i = 0; chosen != NULL && i < names->len; i++)
    if (vd_text_same(names->pdata[i], chosen))
      return TRUE;
  if (chosen != NULL && names->len > 0)
    return vd_ask(error, VD_HINT_SCENARIO, _("There is no scenario “%s”. Which one is meant?"),
                  chosen);
  return names->len < 2 ||
         vd_ask(error, VD_HINT_SCENARIO,
                _("The file has several scenarios, such as “%s” and “%s”. Which one is meant?"),
                (const char *)names->pdata[0], (const char *)names->pdata[1]);
}

static void check(VdReading *reading, const VdHints *hints)
{
  g_array_unref(reading->failed);
  reading->failed = vd_checks_run(reading->oob, hints);
  g_autoptr(GString) text = g_string_new(NULL);
  VD_EACH_IN (const VdFailedCheck, failed, reading->failed) {
    if (failed->line > 0)
      g_string_append_printf(text, _("Line %d: "), failed->line);
    g_string_append_printf(text, "%s ", failed->why);
  }
  if (text->len > 0)
    vd_ask(&reading->error, VD_HINT_ACCEPT, "%s%s", text->str, _("Keep it as it is?"));
}

VdReading *vd_reading_new(GBytes *bytes, const char *name, const VdHints *hints,
                          VdProgress *progress)
{
  VdReading *reading = vd_reading_new_failed(NULL);
  VdOob *oob = reading->oob = vd_oob_new();
  const VdReadJob job = {reading, name, hints, progress};
  /* A sheet that is called after a side holds that side's commands. */
  const gboolean read =
      read_bytes(&job, bytes, &reading->error) &&
      settle_scenario(oob, hints->answers[VD_HINT_SCENARIO], &reading->error) &&
      (vd_words_name_a_side(reading->sheet) || vd_top_lines_settle(oob, hints, &reading->error)) &&
      vd_oob_finish(oob, &reading->error);
  g_ptr_array_unref(reading->scenarios);
  reading->scenarios = g_ptr_array_ref(oob->scenarios);
  g_array_unref(reading->source);
  reading->source = g_array_ref(oob->source);
  if (!read) {
    g_clear_pointer(&reading->oob, vd_oob_free);
    return reading;
  }
  if (vd_words_name_a_side(reading->sheet))
    vd_oob_offer_side(oob, reading->sheet);
  check(reading, hints);
  return reading;
}

const GPtrArray *vd_reading_list_answers(const VdReading *reading, VdHint hint)
{
  if (hint == VD_HINT_SHEET)
    return reading->sheets;
  return hint == VD_HINT_SCENARIO ? reading->scenarios
         : hint == VD_HINT_ARMY   ? reading->armies
                                  : NULL;
}

void vd_reading_free(VdReading *reading)
{
  g_clear_pointer(&reading->oob, vd_oob_free);
  g_clear_error(&reading->error);
  g_ptr_array_unref(reading->sheets);
  g_ptr_array_unref(reading->columns);
  g_ptr_array_unref(reading->scenarios);
  g_ptr_array_unref(reading->armies);
  g_array_unref(reading->source);
  g_array_unref(reading->failed);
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
