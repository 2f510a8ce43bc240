#include "import/formats/vd-office.h"

#include "import/formats/vd-flow.h"
#include "import/formats/vd-odf-styles.h"

enum { LIST_INDENT = 9, MAX_SPACES = 64, MAX_REPEATS = 64 };

typedef struct {
  VdFlow *flow;
  VdOdfStyles *styles;
  int asides; /* How many notes, comments and the like are open. */
  int lists;
  int paragraphs;
} Odt;

static void open_element(Odt *odt, const VdXmlNode *node)
{
  const char *name = node->text;
  if (g_str_equal(name, "p") || g_str_equal(name, "h")) {
    odt->paragraphs++;
    vd_flow_begin_paragraph(odt->flow, name[0] == 'h' ? vd_xml_count(node, "outline-level", 1) : 0,
                            odt->lists > 0 ? odt->lists * LIST_INDENT
                                           : vd_odf_styles_indent(odt->styles, node));
  } else if (g_str_equal(name, "s")) {
    const int count = vd_xml_count(node, "c", 1);
    g_autofree char *spaces = g_strnfill((gsize)MIN(count, MAX_SPACES), ' ');
    vd_flow_add_text(odt->flow, spaces);
  } else if (g_str_equal(name, "tab")) {
    vd_flow_add_text(odt->flow, "\t");
  } else if (g_str_equal(name, "line-break")) {
    vd_flow_break_line(odt->flow);
  } else if (g_str_equal(name, "table")) {
    vd_flow_begin_table(odt->flow);
  } else if (g_str_equal(name, "table-cell")) {
    const int repeats = vd_xml_count(node, "number-columns-repeated", 1);
    for (int i = 0; i < MIN(repeats, MAX_REPEATS); i++)
      vd_flow_begin_cell(odt->flow, vd_xml_count(node, "number-columns-spanned", 1),
                         vd_xml_count(node, "number-rows-spanned", 1));
  }
}

static void close_element(Odt *odt, const char *name)
{
  if (g_str_equal(name, "p") || g_str_equal(name, "h")) {
    odt->paragraphs--;
    vd_flow_break_line(odt->flow);
  } else if (g_str_equal(name, "table-row")) {
    vd_flow_end_row(odt->flow);
  } else if (g_str_equal(name, "table")) {
    vd_flow_end_table(odt->flow);
  }
}

static gboolean visit(const VdXmlNode *node, gpointer state, GError **error)
{
  static const char *const ASIDES[] = {
      "annotation",         "note", "frame", "custom-shape", "tracked-changes", "table-of-content",
      "covered-table-cell", NULL};
  Odt *odt = state;
  const int step = node->step == VD_XML_OPEN ? 1 : node->step == VD_XML_CLOSE ? -1 : 0;
  vd_odf_styles_visit(odt->styles, node);
  odt->asides += step != 0 && g_strv_contains(ASIDES, node->text) ? step : 0;
  odt->lists += g_str_equal(node->text, "list") ? step : 0;
  if (odt->asides > 0)
    return TRUE;
  if (step > 0)
    open_element(odt, node);
  else if (step < 0)
    close_element(odt, node->text);
  else if (odt->paragraphs > 0)
    vd_flow_add_words(odt->flow, node->text);
  return TRUE;
}

gboolean vd_read_odt(VdWorkbook *book, VdPackage *package, GError **error)
{
  g_autoptr(VdOdfStyles) styles = vd_odf_styles_new();
  Odt odt = {vd_flow_new(book), styles};
  const gboolean walked = vd_package_walk(package, "content.xml", visit, &odt, error);
  return vd_flow_finish(odt.flow, walked ? error : NULL) && walked;
}
