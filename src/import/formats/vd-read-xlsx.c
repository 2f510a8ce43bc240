#include "import/formats/vd-package.h"

#include "base/vd-error.h"
#include "base/vd-text.h"
#include "import/vd-import-limits.h"

#include <glib/gi18n.h>

typedef struct {
  VdWorkbook *book;
  VdPackage *package;
  GHashTable *parts; /* The worksheets, by the id of their relationship. */
  char *strings_part;
  GPtrArray *sheets;  /* char *: a name and a part by turns */
  GPtrArray *strings; /* The shared ones. */

  GString *text;
  gboolean in_text;
  gboolean in_phonetic;
  GPtrArray *cells;
  int line;
  int column;
  gboolean shared;
} Xlsx;

static gboolean visit_relationship(const VdXmlNode *node, gpointer state, GError **error)
{
  Xlsx *xlsx = state;
  if (!vd_xml_is(node, VD_XML_OPEN, "Relationship"))
    return TRUE;
  g_autofree char *id = vd_xml_attribute(node, "Id");
  g_autofree char *type = vd_xml_attribute(node, "Type");
  g_autofree char *target = vd_xml_attribute(node, "Target");
  if (id == NULL || type == NULL || target == NULL)
    return TRUE;
  g_autofree char *part =
      target[0] == '/' ? g_strdup(target + 1) : g_strconcat("xl/", target, NULL);
  if (g_str_has_suffix(type, "/sharedStrings"))
    vd_text_set(&xlsx->strings_part, part);
  else if (g_str_has_suffix(type, "/worksheet"))
    g_hash_table_insert(xlsx->parts, g_steal_pointer(&id), g_steal_pointer(&part));
  return TRUE;
}

static gboolean visit_workbook(const VdXmlNode *node, gpointer state, GError **error)
{
  Xlsx *xlsx = state;
  if (!vd_xml_is(node, VD_XML_OPEN, "sheet"))
    return TRUE;
  g_autofree char *id = vd_xml_attribute(node, "id");
  g_autofree char *name = vd_xml_attribute(node, "name");
  const char *part = g_hash_table_lookup(xlsx->parts, vd_text_or_empty(id));
  if (part != NULL && xlsx->sheets->len <= 2 * VD_IMPORT_MAX_SHEETS) {
    g_ptr_array_add(xlsx->sheets, g_strdup(vd_text_or_empty(name)));
    g_ptr_array_add(xlsx->sheets, g_strdup(part));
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

/* Excel writes a carriage return as _x000D_, beside the line feed. */
static const char *finish_text(Xlsx *xlsx)
{
  if (strchr(xlsx->text->str, '_') != NULL) {
    g_auto(GStrv) pieces = g_strsplit(xlsx->text->str, "_x000D_", -1);
    g_autofree char *joined = g_strjoinv("", pieces);
    g_string_assign(xlsx->text, joined);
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

static void open_cell(Xlsx *xlsx, const VdXmlNode *node)
{
  g_autofree char *reference = vd_xml_attribute(node, "r");
  g_autofree char *type = vd_xml_attribute(node, "t");
  int column = 0;
  for (const char *p = vd_text_or_empty(reference);
       g_ascii_isupper(*p) && column <= VD_IMPORT_MAX_COLUMNS; p++)
    column = column * 26 + (*p - 'A' + 1);
  xlsx->column = column > 0 ? column - 1 : xlsx->column + 1;
  xlsx->shared = g_strcmp0(type, "s") == 0;
  g_string_truncate(xlsx->text, 0);
}

static gboolean close_cell(Xlsx *xlsx, GError **error)
{
  const char *text = finish_text(xlsx);
  if (xlsx->shared && text[0] != '\0') {
    int index = 0;
    if (!vd_text_to_int(text, 0, (int)xlsx->strings->len - 1, &index, NULL))
      return vd_fail(error, VD_ERROR_DAMAGED,
                     _("The spreadsheet is damaged: a text of row %d is missing."), xlsx->line);
    text = xlsx->strings->pdata[index];
  }
  return vd_cells_put(xlsx->cells, xlsx->column, text, error);
}

static gboolean visit_sheet(const VdXmlNode *node, gpointer state, GError **error)
{
  Xlsx *xlsx = state;
  gather_text(xlsx, node);
  if (vd_xml_is(node, VD_XML_OPEN, "c")) {
    open_cell(xlsx, node);
  } else if (vd_xml_is(node, VD_XML_CLOSE, "c")) {
    return close_cell(xlsx, error);
  } else if (vd_xml_is(node, VD_XML_OPEN, "row")) {
    xlsx->line = vd_xml_count(node, "r", xlsx->line + 1);
    xlsx->column = -1;
  } else if (vd_xml_is(node, VD_XML_CLOSE, "row")) {
    const gboolean added = vd_workbook_add_row(xlsx->book, xlsx->line, xlsx->cells, error);
    g_ptr_array_set_size(xlsx->cells, 0);
    return added;
  }
  return TRUE;
}

static gboolean read_parts(Xlsx *xlsx, GError **error)
{
  VdPackage *package = xlsx->package;
  if (!vd_package_walk(package, "xl/_rels/workbook.xml.rels", visit_relationship, xlsx, error) ||
      !vd_package_walk(package, "xl/workbook.xml", visit_workbook, xlsx, error))
    return FALSE;
  if (xlsx->strings_part != NULL &&
      !vd_package_walk(package, xlsx->strings_part, visit_strings, xlsx, error))
    return FALSE;
  for (guint i = 0; i < xlsx->sheets->len; i += 2) {
    xlsx->line = 0;
    if (!vd_workbook_add_sheet(xlsx->book, xlsx->sheets->pdata[i], error) ||
        !vd_package_walk(package, xlsx->sheets->pdata[i + 1], visit_sheet, xlsx, error))
      return FALSE;
  }
  return TRUE;
}

gboolean vd_read_xlsx(VdWorkbook *book, VdPackage *package, GError **error)
{
  g_autoptr(GHashTable) parts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr(GPtrArray) sheets = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GPtrArray) strings = g_ptr_array_new();
  g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GString) text = g_string_new(NULL);
  Xlsx xlsx = {book, package, parts, NULL, sheets, strings, text, .cells = cells};
  const gboolean read = read_parts(&xlsx, error);
  g_free(xlsx.strings_part);
  return read;
}
