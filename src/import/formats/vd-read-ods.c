#include "import/formats/vd-office.h"

#include "base/vd-each.h"
#include "base/vd-error.h"
#include "base/vd-text.h"
#include "import/formats/vd-odf-styles.h"
#include "import/vd-import-limits.h"

#include <glib/gi18n.h>

enum { MAX_SPACES = 256, MAX_LINE = 1 << 30 };

typedef struct {
  int first_line;
  int last_line;
  int column;
} Merge;

typedef struct {
  VdWorkbook *book;
  GPtrArray *cells;
  GString *text;
  VdOdfStyles *styles;
  GArray *merges; /* Of the sheet that is being read. */
  int n_columns;  /* That have been declared. */
  int column_indents[VD_IMPORT_MAX_COLUMNS];
  gboolean hidden;
  int groups; /* How many groups of rows are open. */
  int indent;
  gboolean lacks_result;

  gboolean in_table;
  int asides;       /* How many comments and drawings are open. */
  int paragraphs;   /* How many are open. */
  gboolean numeric; /* Its text is its value, and not what it shows. */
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

/* The value is exact, where the text is rounded and spelled for some country. */
static char *spell_value(const VdXmlNode *node)
{
  g_autofree char *date = vd_xml_attribute(node, "date-value");
  g_autofree char *time = vd_xml_attribute(node, "time-value");

  if (date != NULL)
    return g_strndup(date, strcspn(date, "T"));
  if (time != NULL && strlen(time) > strlen("PT"))
    return g_strdelimit(g_strndup(time + strlen("PT"), strcspn(time + strlen("PT"), "M")), "H",
                        ':');
  return vd_xml_attribute(node, "value");
}

static void open_cell(Ods *ods, const VdXmlNode *node)
{
  g_autofree char *value = spell_value(node);
  g_autofree char *formula = vd_xml_attribute(node, "formula");
  g_autofree char *style = vd_xml_attribute(node, "style-name");
  ods->numeric = value != NULL;
  ods->lacks_result = formula != NULL && value == NULL;
  g_string_assign(ods->text, vd_text_or_empty(value));
  ods->cell_repeats = vd_xml_count(node, "number-columns-repeated", 1);
  if (ods->column >= VD_IMPORT_MAX_COLUMNS)
    return;
  ods->indent =
      style != NULL ? vd_odf_styles_indent(ods->styles, node) : ods->column_indents[ods->column];
  const Merge merge = {ods->line, ods->line + vd_xml_count(node, "number-rows-spanned", 1) - 1,
                       (int)ods->column};
  if (merge.last_line > merge.first_line)
    g_array_append_val(ods->merges, merge);
}

static gboolean is_hidden(const VdXmlNode *node)
{
  g_autofree char *visibility = vd_xml_attribute(node, "visibility");
  return visibility != NULL && !g_str_equal(visibility, "visible");
}

static void declare_columns(Ods *ods, const VdXmlNode *node)
{
  const int end = ods->n_columns + vd_xml_count(node, "number-columns-repeated", 1);
  const gboolean hidden = is_hidden(node);
  g_autofree char *style = vd_xml_attribute(node, "default-cell-style-name");
  const int indent =
      GPOINTER_TO_INT(g_hash_table_lookup(ods->styles->indents, vd_text_or_empty(style)));
  for (; ods->n_columns < MIN(end, VD_IMPORT_MAX_COLUMNS); ods->n_columns++) {
    vd_workbook_last_sheet(ods->book)->hidden_columns[ods->n_columns] = (guint8)hidden;
    ods->column_indents[ods->n_columns] = indent;
  }
}

static gboolean close_table(Ods *ods, GError **error)
{
  VD_EACH_IN (const Merge, merge, ods->merges)
    if (!vd_workbook_merge(ods->book, merge->first_line, merge->last_line, merge->column, error))
      return FALSE;
  g_array_set_size(ods->merges, 0);
  return TRUE;
}

static gboolean close_cell(Ods *ods, GError **error)
{
  const gint64 first = ods->column;
  ods->column += ods->cell_repeats;
  if (ods->lacks_result)
    g_string_assign(ods->text, "=…");
  if (ods->text->len == 0)
    return TRUE;
  g_autofree char *indent = g_strnfill((gsize)ods->indent, ' ');
  g_string_prepend(ods->text, indent);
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
  for (int i = 0; ods->cells->len > 0 && i < ods->row_repeats; i++) {
    if (!vd_workbook_add_row(ods->book, ods->line + i, ods->cells, error))
      return FALSE;
    vd_workbook_last_row(ods->book)->hidden = ods->hidden;
    vd_workbook_last_row(ods->book)->group = MIN(ods->groups, VD_GRID_MAX_GROUP);
  }
  ods->line = MIN(ods->line + ods->row_repeats, MAX_LINE);
  g_ptr_array_set_size(ods->cells, 0);
  return TRUE;
}

static void gather_text(Ods *ods, const VdXmlNode *node)
{
  if (vd_xml_is(node, VD_XML_CLOSE, "p")) {
    ods->paragraphs--;
    ods->lacks_result = FALSE;
  }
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
  vd_odf_styles_visit(ods->styles, node);
  if (is_aside(node))
    ods->asides += node->step == VD_XML_OPEN ? 1 : -1;
  if (ods->asides > 0)
    return TRUE;
  if (vd_xml_is(node, VD_XML_OPEN, "table")) {
    g_autofree char *name = vd_xml_attribute(node, "name");
    ods->in_table = TRUE;
    ods->line = 1;
    ods->n_columns = 0;
    memset(ods->column_indents, 0, sizeof ods->column_indents);
    if (!vd_workbook_add_sheet(ods->book, vd_text_or_empty(name), error))
      return FALSE;
    vd_workbook_last_sheet(ods->book)->hidden = vd_odf_styles_hide(ods->styles, node);
    return TRUE;
  }
  if (vd_xml_is(node, VD_XML_CLOSE, "table"))
    return close_table(ods, error);

  gather_text(ods, node);
  if (!ods->in_table || node->step == VD_XML_TEXT)
    return TRUE;
  if (g_str_equal(node->text, "table-row-group"))
    ods->groups += node->step == VD_XML_OPEN ? 1 : -1;
  if (node->step == VD_XML_CLOSE)
    return is_cell(node) ? close_cell(ods, error)
                         : !g_str_equal(node->text, "table-row") || close_row(ods, error);
  if (is_cell(node)) {
    open_cell(ods, node);
  } else if (g_str_equal(node->text, "table-row")) {
    ods->row_repeats = vd_xml_count(node, "number-rows-repeated", 1);
    ods->column = 0;
    ods->hidden = is_hidden(node);
  } else if (g_str_equal(node->text, "table-column")) {
    declare_columns(ods, node);
  }
  return TRUE;
}

gboolean vd_read_ods(VdWorkbook *book, VdPackage *package, GError **error)
{
  g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GString) text = g_string_new(NULL);
  g_autoptr(VdOdfStyles) styles = vd_odf_styles_new();
  g_autoptr(GArray) merges = g_array_new(FALSE, FALSE, sizeof(Merge));
  Ods ods = {book, cells, text, styles, merges};
  return vd_package_walk(package, "content.xml", visit, &ods, error);
}
