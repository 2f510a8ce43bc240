#include "import/formats/vd-package.h"

#include "base/vd-error.h"
#include "base/vd-text.h"
#include "import/vd-import-limits.h"

#include <glib/gi18n.h>

enum { MAX_SPACES = 256, MAX_LINE = 1 << 30 };

typedef struct {
  VdWorkbook *book;
  GPtrArray *cells;
  GString *text;
  gboolean in_table;
  int asides;     /* How many comments and drawings are open. */
  int paragraphs; /* How many are open. */
  gboolean numeric;
  int line;
  int row_repeats;
  gint64 column;
  int cell_repeats;
} Ods;

static gboolean is_cell(const VdXmlNode *node)
{
  return g_str_equal(node->text, "table-cell") || g_str_equal(node->text, "covered-table-cell");
}

static gboolean is_aside(const VdXmlNode *node)
{
  static const char *const ASIDES[] = {"annotation", "frame", "shapes", "custom-shape", NULL};
  return node->step != VD_XML_TEXT && g_strv_contains(ASIDES, node->text);
}

static void open_cell(Ods *ods, const VdXmlNode *node)
{
  /* The value is exact, where the text is rounded and spelled for some country. */
  g_autofree char *value = vd_xml_attribute(node, "value");
  ods->numeric = value != NULL;
  g_string_assign(ods->text, vd_text_or_empty(value));
  ods->cell_repeats = vd_xml_count(node, "number-columns-repeated", 1);
}

static gboolean close_cell(Ods *ods, GError **error)
{
  const gint64 first = ods->column;
  ods->column += ods->cell_repeats;
  if (ods->text->len == 0)
    return TRUE;
  if ((gint64)ods->text->len * ods->cell_repeats > VD_IMPORT_MAX_BYTES)
    return vd_fail(error, VD_ERROR_LIMIT, _("Row %d holds more than 32 MB of text."), ods->line);
  for (gint64 column = first; column < MIN(ods->column, first + VD_IMPORT_MAX_COLUMNS + 1);
       column++)
    if (!vd_cells_put(ods->cells, column, ods->text->str, error))
      return FALSE;
  return TRUE;
}

/* An empty row may be repeated a million times, and costs nothing. */
static gboolean close_row(Ods *ods, GError **error)
{
  for (int i = 0; ods->cells->len > 0 && i < ods->row_repeats; i++)
    if (!vd_workbook_add_row(ods->book, ods->line + i, ods->cells, error))
      return FALSE;
  ods->line = MIN(ods->line + ods->row_repeats, MAX_LINE);
  g_ptr_array_set_size(ods->cells, 0);
  return TRUE;
}

static void gather_text(Ods *ods, const VdXmlNode *node)
{
  if (vd_xml_is(node, VD_XML_CLOSE, "p"))
    ods->paragraphs--;
  if (vd_xml_is(node, VD_XML_OPEN, "p") && ods->paragraphs++ == 0 && ods->text->len > 0 &&
      !ods->numeric)
    g_string_append_c(ods->text, '\n');
  if (ods->paragraphs == 0 || ods->numeric || ods->text->len > VD_IMPORT_MAX_BYTES)
    return;

  if (node->step == VD_XML_TEXT)
    g_string_append(ods->text, node->text);
  else if (vd_xml_is(node, VD_XML_OPEN, "s"))
    g_string_append_printf(ods->text, "%*s", MIN(vd_xml_count(node, "c", 1), MAX_SPACES), "");
  else if (vd_xml_is(node, VD_XML_OPEN, "tab"))
    g_string_append_c(ods->text, '\t');
  else if (vd_xml_is(node, VD_XML_OPEN, "line-break"))
    g_string_append_c(ods->text, '\n');
}

static gboolean visit(const VdXmlNode *node, gpointer state, GError **error)
{
  Ods *ods = state;
  if (is_aside(node))
    ods->asides += node->step == VD_XML_OPEN ? 1 : -1;
  if (ods->asides > 0)
    return TRUE;
  if (vd_xml_is(node, VD_XML_OPEN, "table")) {
    g_autofree char *name = vd_xml_attribute(node, "name");
    ods->in_table = TRUE;
    ods->line = 1;
    return vd_workbook_add_sheet(ods->book, vd_text_or_empty(name), error);
  }

  gather_text(ods, node);
  if (!ods->in_table || node->step == VD_XML_TEXT)
    return TRUE;
  if (node->step == VD_XML_CLOSE)
    return is_cell(node) ? close_cell(ods, error)
                         : !g_str_equal(node->text, "table-row") || close_row(ods, error);
  if (is_cell(node)) {
    open_cell(ods, node);
  } else if (g_str_equal(node->text, "table-row")) {
    ods->row_repeats = vd_xml_count(node, "number-rows-repeated", 1);
    ods->column = 0;
  }
  return TRUE;
}

gboolean vd_read_ods(VdWorkbook *book, VdPackage *package, GError **error)
{
  g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GString) text = g_string_new(NULL);
  Ods ods = {book, cells, text};
  return vd_package_walk(package, "content.xml", visit, &ods, error);
}
