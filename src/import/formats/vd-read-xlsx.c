#include "import/formats/vd-office.h"

#include "base/vd-each.h"
#include "base/vd-error.h"
#include "base/vd-text.h"
#include "import/formats/vd-relationships.h"
#include "import/formats/vd-xlsx-styles.h"

#include <glib/gi18n.h>

typedef struct {
  char *name;
  const char *part;
  gboolean hidden;
} Sheet;

typedef struct {
  VdWorkbook *book;
  VdPackage *package;
  GHashTable *parts;
  GArray *sheets;
  GArray *styles;
  GPtrArray *strings; /* The shared ones. */
  gboolean from_1904;

  GString *text;
  gboolean in_text;
  gboolean in_phonetic;
  GPtrArray *cells;
  int line;
  gboolean hidden;
  int group;

  /* The cell that is being read. */
  int column;
  char type; /* 's' for a shared string, 'n' for a number, 't' for any other text. */
  VdXlsxStyle style;
  gboolean has_formula;
  gboolean has_value;
} Xlsx;

static void clear_sheet(gpointer data)
{
  g_free(((Sheet *)data)->name);
}

static gboolean visit_workbook(const VdXmlNode *node, gpointer state, GError **error)
{
  Xlsx *xlsx = state;
  if (vd_xml_is(node, VD_XML_OPEN, "workbookPr"))
    xlsx->from_1904 = vd_xml_is_set(node, "date1904");
  if (!vd_xml_is(node, VD_XML_OPEN, "sheet"))
    return TRUE;
  g_autofree char *id = vd_xml_attribute(node, "id");
  g_autofree char *visibility = vd_xml_attribute(node, "state");
  const char *part = g_hash_table_lookup(xlsx->parts, vd_text_or_empty(id));
  if (part != NULL && xlsx->sheets->len <= VD_IMPORT_MAX_SHEETS) {
    const Sheet sheet = {vd_xml_attribute(node, "name"), part,
                         visibility != NULL && !g_str_equal(visibility, "visible")};
    g_array_append_val(xlsx->sheets, sheet);
  }
  return TRUE;
}

/* Of <t> and <v>, but not of a formula or a guide to pronunciation. */
static void gather_text(Xlsx *xlsx, const VdXmlNode *node)
{
  if (node->step == VD_XML_TEXT) {
    if (xlsx->in_text && !xlsx->in_phonetic)
      g_string_append(xlsx->text, node->text);
  } else if (g_str_equal(node->text, "t") || g_str_equal(node->text, "v")) {
    xlsx->in_text = node->step == VD_XML_OPEN;
  } else if (g_str_equal(node->text, "rPh")) {
    xlsx->in_phonetic = node->step == VD_XML_OPEN;
  }
}

/* Excel writes a character that XML cannot hold as _xHHHH_. */
static const char *finish_text(Xlsx *xlsx)
{
  if (strstr(xlsx->text->str, "_x") == NULL)
    return xlsx->text->str;
  g_autofree char *escaped = g_strdup(xlsx->text->str);
  g_string_truncate(xlsx->text, 0);
  for (const char *p = escaped; *p != '\0'; p++) {
    if (p[0] != '_' || p[1] != 'x' || strspn(p + 2, "0123456789ABCDEFabcdef") != 4 || p[6] != '_') {
      g_string_append_c(xlsx->text, *p);
      continue;
    }
    const gunichar c = (gunichar)g_ascii_strtoull(p + 2, NULL, 16);
    if (c != 0 && c != '\r' && g_unichar_validate(c))
      g_string_append_unichar(xlsx->text, c);
    p += strlen("xHHHH_");
  }
  return xlsx->text->str;
}

static gboolean visit_strings(const VdXmlNode *node, gpointer state, GError **error)
{
  Xlsx *xlsx = state;
  gather_text(xlsx, node);
  if (vd_xml_is(node, VD_XML_CLOSE, "si")) {
    g_ptr_array_add(xlsx->strings, g_string_chunk_insert(xlsx->book->texts, finish_text(xlsx)));
    g_string_truncate(xlsx->text, 0);
  }
  return TRUE;
}

/* Reads "B7" as column 2 and line 7, and returns what follows it. Either is 0 if it is missing. */
static const char *read_reference(const char *p, int *column, int *line)
{
  for (*column = 0; g_ascii_isupper(*p); p++)
    *column = MIN(*column * 26 + (*p - 'A' + 1), VD_IMPORT_MAX_COLUMNS + 1);
  for (*line = 0; g_ascii_isdigit(*p); p++)
    *line = MIN(*line * 10 + (*p - '0'), G_MAXINT / 100);
  return p;
}

static void open_cell(Xlsx *xlsx, const VdXmlNode *node)
{
  g_autofree char *reference = vd_xml_attribute(node, "r");
  g_autofree char *type = vd_xml_attribute(node, "t");
  const guint style = (guint)vd_xml_count(node, "s", 0);
  int column = 0;
  int line = 0;
  read_reference(vd_text_or_empty(reference), &column, &line);
  xlsx->column = column > 0 ? column - 1 : xlsx->column + 1;
  xlsx->type = type == NULL || g_str_equal(type, "n") ? 'n' : g_str_equal(type, "s") ? 's' : 't';
  xlsx->style = style < xlsx->styles->len ? g_array_index(xlsx->styles, VdXlsxStyle, style)
                                          : (VdXlsxStyle){FALSE};
  xlsx->has_formula = xlsx->has_value = FALSE;
  g_string_truncate(xlsx->text, 0);
}

/* Dates and formulas with no result are spelled so that vd_cell_find_fault() knows them. */
static gboolean close_cell(Xlsx *xlsx, GError **error)
{
  const char *text = finish_text(xlsx);
  g_autofree char *spelled = NULL;
  if (text[0] == '\0') {
    /* A formula may also have an empty text for its result. */
    if (xlsx->has_formula && !(xlsx->type == 't' && xlsx->has_value))
      text = "=…";
  } else if (xlsx->type == 's') {
    int index = 0;
    if (!vd_text_to_int(text, 0, (int)xlsx->strings->len - 1, &index, NULL))
      return vd_fail(error, VD_ERROR_DAMAGED,
                     _("The spreadsheet is damaged: a text of row %d is missing."), xlsx->line);
    text = xlsx->strings->pdata[index];
  } else if (xlsx->type == 'n' && xlsx->style.is_date) {
    spelled = vd_xlsx_spell_date(text, xlsx->from_1904);
    text = spelled;
  }
  g_autofree char *indented =
      xlsx->style.indent > 0 ? g_strdup_printf("%*s%s", 2 * xlsx->style.indent, "", text) : NULL;
  return vd_cells_put(xlsx->cells, xlsx->column, indented != NULL ? indented : text, error);
}

static gboolean close_row(Xlsx *xlsx, GError **error)
{
  if (!vd_workbook_add_row(xlsx->book, xlsx->line, xlsx->cells, error))
    return FALSE;
  if (xlsx->cells->len > 0) {
    vd_workbook_last_row(xlsx->book)->hidden = xlsx->hidden;
    vd_workbook_last_row(xlsx->book)->group = MIN(xlsx->group, VD_GRID_MAX_GROUP);
  }
  g_ptr_array_set_size(xlsx->cells, 0);
  return TRUE;
}

static gboolean merge(const Xlsx *xlsx, const VdXmlNode *node, GError **error)
{
  g_autofree char *range = vd_xml_attribute(node, "ref");
  int columns[2] = {0};
  int lines[2] = {0};
  const char *rest = read_reference(vd_text_or_empty(range), &columns[0], &lines[0]);
  read_reference(rest + (*rest == ':'), &columns[1], &lines[1]);
  return vd_workbook_merge(xlsx->book, lines[0], lines[1], columns[0] - 1, error);
}

static void hide_columns(const Xlsx *xlsx, const VdXmlNode *node)
{
  const int last = vd_xml_count(node, "max", 0);
  for (int i = vd_xml_count(node, "min", 1); i <= MIN(last, VD_IMPORT_MAX_COLUMNS); i++)
    vd_workbook_last_sheet(xlsx->book)->hidden_columns[i - 1] = TRUE;
}

static gboolean visit_sheet(const VdXmlNode *node, gpointer state, GError **error)
{
  Xlsx *xlsx = state;
  gather_text(xlsx, node);
  xlsx->has_formula |= vd_xml_is(node, VD_XML_OPEN, "f");
  xlsx->has_value |= vd_xml_is(node, VD_XML_OPEN, "v");
  if (vd_xml_is(node, VD_XML_OPEN, "c")) {
    open_cell(xlsx, node);
  } else if (vd_xml_is(node, VD_XML_CLOSE, "c")) {
    return close_cell(xlsx, error);
  } else if (vd_xml_is(node, VD_XML_OPEN, "row")) {
    xlsx->line = vd_xml_count(node, "r", xlsx->line + 1);
    xlsx->hidden = vd_xml_is_set(node, "hidden");
    xlsx->group = vd_xml_count(node, "outlineLevel", 0);
    xlsx->column = -1;
  } else if (vd_xml_is(node, VD_XML_CLOSE, "row")) {
    return close_row(xlsx, error);
  } else if (vd_xml_is(node, VD_XML_OPEN, "mergeCell")) {
    return merge(xlsx, node, error);
  } else if (vd_xml_is(node, VD_XML_OPEN, "col") && vd_xml_is_set(node, "hidden")) {
    hide_columns(xlsx, node);
  }
  return TRUE;
}

static gboolean read_sheets(Xlsx *xlsx, GError **error)
{
  const char *strings = g_hash_table_lookup(xlsx->parts, "/sharedStrings");
  if (strings != NULL && !vd_package_walk(xlsx->package, strings, visit_strings, xlsx, error))
    return FALSE;
  VD_EACH_IN (const Sheet, sheet, xlsx->sheets) {
    xlsx->line = 0;
    if (!vd_workbook_add_sheet(xlsx->book, vd_text_or_empty(sheet->name), error) ||
        !vd_package_walk(xlsx->package, sheet->part, visit_sheet, xlsx, error))
      return FALSE;
    vd_workbook_last_sheet(xlsx->book)->hidden = sheet->hidden;
  }
  return TRUE;
}

gboolean vd_read_xlsx(VdWorkbook *book, VdPackage *package, const char *part, GError **error)
{
  g_autoptr(GHashTable) parts = vd_relationships_read(package, part, error);
  g_autoptr(GArray) styles =
      parts != NULL ? vd_xlsx_styles_read(package, g_hash_table_lookup(parts, "/styles"), error)
                    : NULL;
  if (styles == NULL)
    return FALSE;
  g_autoptr(GArray) sheets = g_array_new(FALSE, FALSE, sizeof(Sheet));
  g_array_set_clear_func(sheets, clear_sheet);
  g_autoptr(GPtrArray) strings = g_ptr_array_new();
  g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GString) text = g_string_new(NULL);
  Xlsx xlsx = {book, package, parts, sheets, styles, strings, .text = text, .cells = cells};
  return vd_package_walk(package, part, visit_workbook, &xlsx, error) && read_sheets(&xlsx, error);
}
