#include "import/formats/vd-office.h"

#include "base/vd-text.h"
#include "import/formats/vd-flow.h"
#include "import/formats/vd-relationships.h"

/* Word indents each level of a list by half an inch, and measures in twentieths of a point. */
enum { LIST_INDENT = 9, TWIPS_A_SPACE = 80, MAX_STYLES = 10000 };

typedef struct {
  int heading;
  int indent;
} Form;

typedef struct {
  VdFlow *flow;
  GHashTable *styles; /* Form, by the style's id */
  Form *style;        /* The one that is being read. */
  Form form;          /* Of the paragraph. */
  int asides;         /* How many drawings, deletions and the like are open. */
  gboolean in_properties;
  gboolean in_text;
  gboolean hidden;     /* The run of text. */
  gboolean cell_waits; /* It begins once its properties are read. */
  int columns;
  int rows;
} Docx;

static gboolean is_on(const VdXmlNode *node)
{
  g_autofree char *value = vd_xml_attribute(node, "val");
  return value == NULL || vd_xml_is_set(node, "val");
}

static void read_form(Form *form, const VdXmlNode *node)
{
  if (vd_xml_is(node, VD_XML_OPEN, "outlineLvl")) {
    const int level = vd_xml_count(node, "val", 0) + 1;
    form->heading = level <= 9 ? level : 0;
  } else if (vd_xml_is(node, VD_XML_OPEN, "ilvl")) {
    form->indent = (vd_xml_count(node, "val", 0) + 1) * LIST_INDENT;
  } else if (vd_xml_is(node, VD_XML_OPEN, "ind")) {
    const int twips = vd_xml_count(node, "left", vd_xml_count(node, "start", 0)) +
                      vd_xml_count(node, "firstLine", 0);
    form->indent = twips > 0 ? twips / TWIPS_A_SPACE : form->indent;
  }
}

/* The names of the built-in styles are English in every language: "heading 2", "List Bullet 3". */
static void read_style_name(Form *form, const char *name)
{
  const char *digit = strpbrk(name, "123456789");
  const int level = digit != NULL ? *digit - '0' : 1;
  if (g_ascii_strncasecmp(name, "heading", strlen("heading")) == 0)
    form->heading = level;
  else if (g_ascii_strncasecmp(name, "list", strlen("list")) == 0)
    form->indent = level * LIST_INDENT;
}

static gboolean visit_styles(const VdXmlNode *node, gpointer state, GError **error)
{
  Docx *docx = state;
  if (vd_xml_is(node, VD_XML_OPEN, "style")) {
    g_autofree char *id = vd_xml_attribute(node, "styleId");
    docx->style =
        id != NULL && g_hash_table_size(docx->styles) < MAX_STYLES ? g_new0(Form, 1) : NULL;
    if (docx->style != NULL)
      g_hash_table_insert(docx->styles, g_steal_pointer(&id), docx->style);
  } else if (docx->style != NULL && vd_xml_is(node, VD_XML_OPEN, "name")) {
    g_autofree char *name = vd_xml_attribute(node, "val");
    read_style_name(docx->style, vd_text_or_empty(name));
  } else if (docx->style != NULL) {
    read_form(docx->style, node);
  }
  return TRUE;
}

static void visit_table(Docx *docx, const VdXmlNode *node)
{
  if (vd_xml_is(node, VD_XML_OPEN, "tc")) {
    docx->cell_waits = TRUE;
    docx->columns = docx->rows = 1;
  } else if (vd_xml_is(node, VD_XML_OPEN, "gridSpan")) {
    docx->columns = vd_xml_count(node, "val", 1);
  } else if (vd_xml_is(node, VD_XML_OPEN, "gridBefore") && vd_xml_count(node, "val", 0) > 0) {
    vd_flow_begin_cell(docx->flow, vd_xml_count(node, "val", 1), 1);
  } else if (vd_xml_is(node, VD_XML_OPEN, "vMerge")) {
    g_autofree char *value = vd_xml_attribute(node, "val");
    docx->rows = g_strcmp0(value, "restart") == 0;
  } else if (docx->cell_waits &&
             (vd_xml_is(node, VD_XML_OPEN, "p") || vd_xml_is(node, VD_XML_OPEN, "tbl") ||
              vd_xml_is(node, VD_XML_CLOSE, "tc"))) {
    vd_flow_begin_cell(docx->flow, docx->columns, docx->rows);
    docx->cell_waits = FALSE;
  }
  if (vd_xml_is(node, VD_XML_OPEN, "tbl"))
    vd_flow_begin_table(docx->flow);
  else if (vd_xml_is(node, VD_XML_CLOSE, "tr"))
    vd_flow_end_row(docx->flow);
  else if (vd_xml_is(node, VD_XML_CLOSE, "tbl"))
    vd_flow_end_table(docx->flow);
}

static void visit_properties(Docx *docx, const VdXmlNode *node)
{
  if (vd_xml_is(node, VD_XML_OPEN, "pStyle")) {
    g_autofree char *id = vd_xml_attribute(node, "val");
    const Form *style = g_hash_table_lookup(docx->styles, vd_text_or_empty(id));
    /* Some programs name the style after the level of the list, which outweighs it. */
    const int indent = docx->form.indent;
    if (style != NULL)
      docx->form = *style;
    else
      read_style_name(&docx->form, vd_text_or_empty(id));
    docx->form.indent = indent > 0 ? indent : docx->form.indent;
  } else if (vd_xml_is(node, VD_XML_CLOSE, "pPr")) {
    docx->in_properties = FALSE;
    vd_flow_begin_paragraph(docx->flow, docx->form.heading, docx->form.indent);
  } else {
    read_form(&docx->form, node);
  }
}

static void visit_paragraph(Docx *docx, const VdXmlNode *node)
{
  if (vd_xml_is(node, VD_XML_OPEN, "p")) {
    docx->form = (Form){0};
    vd_flow_begin_paragraph(docx->flow, 0, 0);
  } else if (vd_xml_is(node, VD_XML_OPEN, "pPr")) {
    docx->in_properties = TRUE;
  } else if (vd_xml_is(node, VD_XML_OPEN, "r") || vd_xml_is(node, VD_XML_OPEN, "vanish")) {
    docx->hidden = node->text[0] == 'v' && is_on(node);
  } else if (vd_xml_is(node, VD_XML_CLOSE, "p") || vd_xml_is(node, VD_XML_OPEN, "br") ||
             vd_xml_is(node, VD_XML_OPEN, "cr")) {
    vd_flow_break_line(docx->flow);
  } else if (vd_xml_is(node, VD_XML_OPEN, "tab")) {
    vd_flow_add_text(docx->flow, "\t");
  } else if (vd_xml_is(node, VD_XML_OPEN, "noBreakHyphen")) {
    vd_flow_add_text(docx->flow, "-");
  } else if (node->step != VD_XML_TEXT) {
    docx->in_text = vd_xml_is(node, VD_XML_OPEN, "t");
  } else if (docx->in_text && !docx->hidden) {
    vd_flow_add_text(docx->flow, node->text);
  }
}

static gboolean visit(const VdXmlNode *node, gpointer state, GError **error)
{
  static const char *const ASIDES[] = {"drawing", "pict", "del", "moveFrom", "pPrChange", NULL};
  Docx *docx = state;
  if (node->step != VD_XML_TEXT && g_strv_contains(ASIDES, node->text))
    docx->asides += node->step == VD_XML_OPEN ? 1 : -1;
  if (docx->asides > 0)
    return TRUE;
  if (docx->in_properties) {
    visit_properties(docx, node);
  } else {
    visit_table(docx, node);
    visit_paragraph(docx, node);
  }
  return TRUE;
}

gboolean vd_read_docx(VdWorkbook *book, VdPackage *package, const char *part, GError **error)
{
  g_autoptr(GHashTable) parts = vd_relationships_read(package, part, error);
  g_autoptr(GHashTable) styles = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  Docx docx = {.styles = styles};
  const char *list = parts != NULL ? g_hash_table_lookup(parts, "/styles") : NULL;
  if (parts == NULL ||
      (list != NULL && !vd_package_walk(package, list, visit_styles, &docx, error)))
    return FALSE;
  docx.flow = vd_flow_new(book);
  const gboolean walked = vd_package_walk(package, part, visit, &docx, error);
  return vd_flow_finish(docx.flow, walked ? error : NULL) && walked;
}
