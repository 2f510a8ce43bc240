#include "office.h"

#include <gsf/gsf.h>

static GBytes *finish(GsfOutfile *file, GsfOutput *memory)
{
  gsf_output_close(GSF_OUTPUT(file));
  GBytes *bytes = g_bytes_new(gsf_output_memory_get_bytes(GSF_OUTPUT_MEMORY(memory)),
                              (gsize)gsf_output_size(memory));
  g_object_unref(file);
  g_object_unref(memory);
  return bytes;
}

static void put_part(GsfOutfile *file, const char *name, gconstpointer data, gsize size)
{
  GsfOutput *part = gsf_outfile_new_child(file, name, FALSE);
  gsf_output_write(part, size, data);
  gsf_output_close(part);
  g_object_unref(part);
}

GBytes *office_zip(const char *const *parts)
{
  GsfOutput *memory = gsf_output_memory_new();
  GsfOutfile *zip = gsf_outfile_zip_new(memory, NULL);
  for (; parts[0] != NULL; parts += 2)
    put_part(zip, parts[0], parts[1], strlen(parts[1]));
  return finish(zip, memory);
}

/* A name and the XML of its rows by turns. */
static GBytes *pack_xlsx(const char *const *sheets, const char *strings)
{
  g_autoptr(GStrvBuilder) parts = g_strv_builder_new();
  g_autoptr(GString) book = g_string_new("<workbook xmlns:r='urn:r'><sheets>");
  g_autoptr(GString) links = g_string_new(
      "<Relationships><Relationship Id='s' Type='x/sharedStrings' Target='/xl/texts.xml'/>");
  for (int i = 0; sheets[i] != NULL; i += 2) {
    g_autofree char *name = g_markup_escape_text(sheets[i], -1);
    g_autofree char *part = g_strdup_printf("xl/worksheets/%d.xml", i);
    g_autofree char *xml =
        g_strconcat("<worksheet><sheetData>", sheets[i + 1], "</sheetData></worksheet>", NULL);
    g_string_append_printf(book, "<sheet name='%s' r:id='r%d'/>", name, i);
    g_string_append_printf(
        links, "<Relationship Id='r%d' Type='x/worksheet' Target='worksheets/%d.xml'/>", i, i);
    g_strv_builder_add_many(parts, part, xml, NULL);
  }
  g_autofree char *texts = g_strconcat("<sst>", strings, "</sst>", NULL);
  g_strv_builder_add_many(
      parts, "xl/workbook.xml", g_string_append(book, "</sheets></workbook>")->str,
      "xl/_rels/workbook.xml.rels", g_string_append(links, "</Relationships>")->str, "xl/texts.xml",
      texts, NULL);
  g_auto(GStrv) all = g_strv_builder_end(parts);
  return office_zip((const char *const *)all);
}

GBytes *office_xlsx_of_xml(const char *rows, const char *strings)
{
  return pack_xlsx((const char *const[]){"Sheet1", rows, NULL}, strings);
}

GBytes *office_ods_of_xml(const char *tables)
{
  g_autofree char *xml = g_strconcat(
      "<office:document-content xmlns:office='urn:o' xmlns:table='urn:t' xmlns:text='urn:x'>",
      tables, "</office:document-content>", NULL);
  return office_zip((const char *const[]){"content.xml", xml, NULL});
}

typedef void (*PutCell)(GString *out, int row, int column, const char *text);

static void put_cells(GString *out, const char *cells, const char *row_element, PutCell put)
{
  g_auto(GStrv) lines = g_strsplit(cells, "\n", -1);
  for (int row = 0; lines[row] != NULL; row++) {
    g_auto(GStrv) texts = g_strsplit(lines[row], "|", -1);
    if (row_element != NULL)
      g_string_append_printf(out, "<%s>", row_element);
    for (int column = 0; texts[column] != NULL; column++)
      put(out, row, column, texts[column]);
    if (row_element != NULL)
      g_string_append_printf(out, "</%s>", row_element);
  }
}

static gboolean is_number(const char *text)
{
  return text[0] != '\0' && text[strspn(text, "0123456789")] == '\0';
}

static void put_xlsx_cell(GString *out, int row, int column, const char *text)
{
  g_autofree char *escaped = g_markup_escape_text(text, -1);
  if (is_number(text))
    g_string_append_printf(out, "<c r='%c%d'><v>%s</v></c>", 'A' + column, row + 1, text);
  else if (text[0] != '\0')
    g_string_append_printf(out, "<c r='%c%d' t='inlineStr'><is><t>%s</t></is></c>", 'A' + column,
                           row + 1, escaped);
}

GBytes *office_xlsx(const char *const *sheets)
{
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  for (; sheets[0] != NULL; sheets += 2) {
    g_autoptr(GString) rows = g_string_new(NULL);
    put_cells(rows, sheets[1], "row", put_xlsx_cell);
    g_strv_builder_add_many(builder, sheets[0], rows->str, NULL);
  }
  g_auto(GStrv) all = g_strv_builder_end(builder);
  return pack_xlsx((const char *const *)all, "");
}

static void put_ods_cell(GString *out, int row, int column, const char *text)
{
  g_autofree char *cell =
      g_markup_printf_escaped("<table:table-cell><text:p>%s</text:p></table:table-cell>", text);
  g_string_append(out, cell);
}

GBytes *office_ods(const char *const *sheets)
{
  g_autoptr(GString) tables = g_string_new(NULL);
  for (; sheets[0] != NULL; sheets += 2) {
    g_autofree char *opening = g_markup_printf_escaped("<table:table table:name='%s'>", sheets[0]);
    put_cells(g_string_append(tables, opening), sheets[1], "table:table-row", put_ods_cell);
    g_string_append(tables, "</table:table>");
  }
  return office_ods_of_xml(tables->str);
}

/* An xls file is a series of records, each a type, a size and little-endian numbers. */
enum { BOF = 0x809, END = 0xA, CODE_PAGE = 0x42, SHEET = 0x85, DIMENSIONS = 0x200, LABEL = 0x204 };
enum { FORMULA = 0x6, STRING = 0x207 };
enum { BIFF5 = 0x500, SMALLEST_STREAM = 4096 };

static void put_record(GString *out, guint16 type, const guint16 *words, gsize n_words,
                       const char *text)
{
  g_autofree char *latin = g_convert(text, -1, "WINDOWS-1252", "UTF-8", NULL, NULL, NULL);
  const guint16 head[] = {type, (guint16)(2 * n_words + strlen(latin))};
  for (gsize i = 0; i < 2 + n_words; i++) {
    const guint16 word = GUINT16_TO_LE(i < 2 ? head[i] : words[i - 2]);
    g_string_append_len(out, (const char *)&word, 2);
  }
  g_string_append(out, latin);
}

static void put_xls_cell(GString *out, int row, int column, const char *text)
{
  if (text[0] == '=') {
    /* 400, as the last two bytes of a double, or else the sign that a text follows. */
    const gboolean number = g_str_equal(text, "=400");
    put_record(out, FORMULA,
               (const guint16[]){(guint16)row, (guint16)column, 0, 0, 0, 0,
                                 number ? 0x4079 : 0xFFFF, 0, 0, 0, 0},
               11, "");
    if (!number)
      put_record(out, STRING, (const guint16[]){(guint16)strlen(text + 1)}, 1, text + 1);
    return;
  }
  if (text[0] != '\0')
    put_record(
        out, LABEL,
        (const guint16[]){(guint16)row, (guint16)column, 0, (guint16)g_utf8_strlen(text, -1)}, 4,
        text);
}

GBytes *office_xls(const char *const *sheets)
{
  g_autoptr(GString) book = g_string_new(NULL);
  g_autoptr(GString) body = g_string_new(NULL);
  put_record(book, BOF, (const guint16[]){BIFF5, 5, 0, 0}, 4, "");
  put_record(book, CODE_PAGE, (const guint16[]){1252}, 1, "");
  gsize start = book->len + 4;
  for (int i = 0; sheets[i] != NULL; i += 2)
    start += 11 + strlen(sheets[i]);

  for (; sheets[0] != NULL; sheets += 2) {
    g_autofree char *name = g_strdup_printf("%c%s", (int)strlen(sheets[0]), sheets[0]);
    put_record(book, SHEET, (const guint16[]){(guint16)(start + body->len), 0, 0}, 3, name);
    put_record(body, BOF, (const guint16[]){BIFF5, 0x10, 0, 0}, 4, "");
    put_record(body, DIMENSIONS, (const guint16[]){0, 50, 0, 20, 0}, 5, "");
    put_cells(body, sheets[1], NULL, put_xls_cell);
    put_record(body, END, NULL, 0, "");
  }
  put_record(book, END, NULL, 0, "");
  g_string_append_len(book, body->str, (gssize)body->len);
  while (book->len < SMALLEST_STREAM)
    g_string_append_c(book, '\0');

  GsfOutput *memory = gsf_output_memory_new();
  GsfOutfile *file = gsf_outfile_msole_new(memory);
  put_part(file, "Book", book->str, book->len);
  return finish(file, memory);
}

GBytes *office_docx_of_xml(const char *body)
{
  static const char STYLES[] = "<w:styles xmlns:w='w'><w:style w:styleId='Kop1'>"
                               "<w:name w:val='heading 1'/></w:style></w:styles>";
  g_autofree char *document =
      g_strconcat("<w:document xmlns:w='w'><w:body>", body, "</w:body></w:document>", NULL);
  return office_zip(
      (const char *const[]){"word/document.xml", document, "word/_rels/document.xml.rels",
                            "<a><Relationship Id='1' Type='x/styles' Target='styles.xml'/></a>",
                            "word/styles.xml", STYLES, NULL});
}

GBytes *office_odt_of_xml(const char *body)
{
  g_autofree char *content = g_strconcat(
      "<office:document-content xmlns:office='o' xmlns:text='t' xmlns:table='a'><office:text>",
      body, "</office:text></office:document-content>", NULL);
  return office_zip((const char *const[]){"content.xml", content, NULL});
}
