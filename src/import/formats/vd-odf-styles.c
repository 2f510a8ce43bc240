#include "import/formats/vd-odf-styles.h"

#include "base/vd-text.h"
#include "import/formats/vd-flow.h"

enum { MAX_STYLES = 100000 };

VdOdfStyles *vd_odf_styles_new(void)
{
  VdOdfStyles *styles = g_new0(VdOdfStyles, 1);
  styles->indents = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  styles->hidden = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  return styles;
}

void vd_odf_styles_free(VdOdfStyles *styles)
{
  g_hash_table_unref(styles->indents);
  g_hash_table_unref(styles->hidden);
  g_free(styles->current);
  g_free(styles);
}

void vd_odf_styles_visit(VdOdfStyles *styles, const VdXmlNode *node)
{
  if (node->step != VD_XML_TEXT && g_str_equal(node->text, "style")) {
    g_free(styles->current);
    styles->current = vd_xml_attribute(node, "name");
  }
  if (styles->current == NULL ||
      g_hash_table_size(styles->indents) + g_hash_table_size(styles->hidden) > MAX_STYLES)
    return;
  if (vd_xml_is(node, VD_XML_OPEN, "paragraph-properties")) {
    g_autofree char *margin = vd_xml_attribute(node, "margin-left");
    g_autofree char *first = vd_xml_attribute(node, "text-indent");
    g_hash_table_insert(styles->indents, g_strdup(styles->current),
                        GINT_TO_POINTER(vd_flow_measure(margin) + vd_flow_measure(first)));
  } else if (vd_xml_is(node, VD_XML_OPEN, "table-properties")) {
    g_autofree char *display = vd_xml_attribute(node, "display");
    if (g_strcmp0(display, "false") == 0)
      g_hash_table_add(styles->hidden, g_strdup(styles->current));
  }
}

int vd_odf_styles_indent(const VdOdfStyles *styles, const VdXmlNode *node)
{
  g_autofree char *name = vd_xml_attribute(node, "style-name");
  return GPOINTER_TO_INT(g_hash_table_lookup(styles->indents, vd_text_or_empty(name)));
}

gboolean vd_odf_styles_hide(const VdOdfStyles *styles, const VdXmlNode *node)
{
  g_autofree char *name = vd_xml_attribute(node, "style-name");
  return g_hash_table_contains(styles->hidden, vd_text_or_empty(name));
}
