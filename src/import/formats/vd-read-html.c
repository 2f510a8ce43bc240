#include "import/formats/vd-markup.h"

#include "base/vd-error.h"
#include "base/vd-text.h"
#include "encoding/vd-decode.h"
#include "import/formats/vd-flow.h"

#include <glib/gi18n.h>
#include <libxml/HTMLparser.h>

enum { LIST_INDENT = 4, MAX_TAGS = 1000000 };

G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlDoc, xmlFreeDoc)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlParserCtxt, xmlFreeParserCtxt)

/* What an element passes down to those within it. */
typedef struct {
  int heading;
  int indent;
  gboolean preformatted;
  gboolean in_table; /* One that holds data, and does not only lay out the page. */
} Context;

static gboolean is_in(const char *list, const xmlNode *node)
{
  g_autofree char *word = g_strconcat(" ", (const char *)node->name, " ", NULL);
  return node->type == XML_ELEMENT_NODE && strstr(list, word) != NULL;
}

/* Borrowed, and never NULL. */
static const char *get(const xmlNode *node, const char *name)
{
  for (const xmlAttr *attribute = node->properties; attribute != NULL; attribute = attribute->next)
    if (g_str_equal(attribute->name, name))
      return attribute->children != NULL
                 ? vd_text_or_empty((const char *)attribute->children->content)
                 : name;
  return "";
}

/* Menus, footnote marks and boxes of links, as Wikipedia and most sites mark them. */
static gboolean is_clutter(const xmlNode *node)
{
  static const char *const CLASSES[] = {
      "reference", "references", "reflist",      "mw-editsection", "navbox", "infobox",
      "toc",       "hatnote",    "noprint",      "sidebar",        "thumb",  "catlinks",
      "sortkey",   "metadata",   "footnote-ref", "footnotes",      NULL};
  g_auto(GStrv) classes = g_strsplit(get(node, "class"), " ", 32);
  for (GStrv class = classes; *class != NULL; class ++)
    if (g_strv_contains(CLASSES, *class))
      return TRUE;
  return is_in(" head script style nav footer aside figure noscript button select svg template ",
               node) ||
         get(node, "hidden")[0] != '\0' || strstr(get(node, "style"), "display:none") != NULL ||
         strstr(get(node, "style"), "display: none") != NULL;
}

static const xmlNode *find(const xmlNode *top, gboolean (*matches)(const xmlNode *node))
{
  const xmlNode *found = NULL;
  for (const xmlNode *node = top->children; found == NULL && node != NULL; node = node->next)
    if (node->type == XML_ELEMENT_NODE)
      found = matches(node) ? node : find(node, matches);
  return found;
}

static gboolean is_main_text(const xmlNode *node)
{
  return g_str_equal(get(node, "id"), "mw-content-text");
}

static gboolean is_table(const xmlNode *node)
{
  return is_in(" table ", node);
}

static gboolean is_second_cell(const xmlNode *node)
{
  return is_in(" td th ", node) && xmlPreviousElementSibling((xmlNode *)node) != NULL;
}

static int measure_style(const xmlNode *node)
{
  static const char *const PROPERTIES[] = {"margin-left:", "padding-left:", "text-indent:"};
  int indent = 0;
  for (gsize i = 0; i < G_N_ELEMENTS(PROPERTIES); i++) {
    const char *found = strstr(get(node, "style"), PROPERTIES[i]);
    indent += found != NULL ? vd_flow_measure(found + strlen(PROPERTIES[i])) : 0;
  }
  return indent;
}

static int get_span(const xmlNode *node, const char *name)
{
  const gint64 span = g_ascii_strtoll(get(node, name), NULL, 10);
  return (int)CLAMP(span, 1, VD_IMPORT_MAX_ROWS);
}

static void add_text(VdFlow *flow, const xmlNode *node, const Context *context)
{
  g_autofree char *text = g_utf8_make_valid(vd_text_or_empty((const char *)node->content), -1);
  if (!context->preformatted) {
    vd_flow_add_words(flow, text);
    return;
  }
  for (char *line = text, *end = NULL; line != NULL; line = end) {
    end = strchr(line, '\n');
    if (end != NULL)
      *end++ = '\0';
    vd_flow_add_text(flow, line);
    if (end != NULL)
      vd_flow_break_line(flow);
  }
}

/* The parser keeps the depth of the tree to a few hundred. */
static void walk(VdFlow *flow, const xmlNode *node, const Context *outer)
{
  if (node->type == XML_TEXT_NODE)
    add_text(flow, node, outer);
  if (node->type != XML_ELEMENT_NODE || is_clutter(node))
    return;
  Context inner = *outer;
  const gboolean is_heading = is_in(" h1 h2 h3 h4 h5 h6 ", node);
  const gboolean is_block =
      is_heading || is_in(" p div li ul ol dl dt dd blockquote pre table caption tr td th section "
                          "article header center hr ",
                          node);
  const gboolean opens_table =
      is_table(node) && find(node, is_table) == NULL && find(node, is_second_cell) != NULL;
  inner.in_table |= opens_table;
  inner.preformatted |= is_in(" pre ", node);
  inner.heading = is_heading ? node->name[1] - '0' : outer->heading;
  if (is_block && !is_table(node))
    inner.indent += is_in(" ul ol dd blockquote ", node) ? LIST_INDENT : measure_style(node);
  if (opens_table) {
    vd_flow_begin_table(flow);
    inner.indent = 0;
  }
  if (inner.in_table && is_in(" td th ", node))
    vd_flow_begin_cell(flow, get_span(node, "colspan"), get_span(node, "rowspan"));
  if (is_block)
    vd_flow_begin_paragraph(flow, inner.heading, inner.indent);
  else if (is_in(" br ", node))
    vd_flow_break_line(flow);

  for (const xmlNode *child = node->children; child != NULL; child = child->next)
    walk(flow, child, &inner);

  if (opens_table)
    vd_flow_end_table(flow);
  else if (inner.in_table && is_in(" tr ", node))
    vd_flow_end_row(flow);
  if (is_block)
    vd_flow_begin_paragraph(flow, outer->heading, outer->indent);
}

gboolean vd_is_html(const char *text)
{
  g_autofree char *opening = g_strndup(text, 4096);
  g_autofree char *valid = g_utf8_make_valid(opening, -1);
  return g_regex_match_simple("^\\s*(<\\?xml[^>]*>\\s*)?(<!--.*?-->\\s*)*+<(!doctype "
                              "html|html|head|meta|body|table|tbody|tr|div|p|h[1-6]|[uod]l|li|span|"
                              "pre|b|a|style|title|section|article|google-sheets[a-z-]*)[\\s>]",
                              valid, G_REGEX_CASELESS | G_REGEX_DOTALL, 0);
}

char *vd_html_find_encoding(GBytes *bytes)
{
  g_autofree char *opening =
      g_strndup(g_bytes_get_data(bytes, NULL), MIN(g_bytes_get_size(bytes), 4096));
  const char *name = vd_is_html(opening) ? strstr(opening, "charset=") : NULL;
  if (name == NULL)
    return NULL;
  name += strlen("charset=");
  name += strspn(name, "\"'");
  /* Browsers read Latin-1 as Windows text, and pages rely on it. */
  if (g_ascii_strncasecmp(name, "iso-8859-1", 10) == 0 && !g_ascii_isdigit(name[10]))
    return g_strdup("WINDOWS-1252");
  return g_strndup(name, strcspn(name, "\"' ;/>"));
}

char *vd_html_from_clipboard(GBytes *bytes)
{
  const char *data = g_bytes_get_data(bytes, NULL);
  gsize size = g_bytes_get_size(bytes);
  size -= size > 1 && data[size - 1] == '\0' && data[size - 2] != '\0' &&
          memchr(data, '\0', size - 1) == NULL;
  g_autoptr(GBytes) trimmed = g_bytes_new_from_bytes(bytes, 0, size);
  g_autofree char *guess = NULL;
  g_autofree char *text = vd_decode(trimmed, NULL, &guess);
  if (text == NULL)
    return NULL;
  const gboolean has_table = g_regex_match_simple("<t[dh][\\s>]", text, G_REGEX_CASELESS, 0);
  const char *signs =
      has_table ? "span=.?([2-9]|1\\d)|<(li|h[1-6])[\\s>]|([^>\\s]|</[abi]>)\\s*<br|</p>\\s*<p"
                : "<(li|h[1-6])[\\s>]";
  if (!g_regex_match_simple(signs, text, G_REGEX_CASELESS, 0))
    return NULL;
  return g_strconcat(vd_is_html(text) ? "" : "<html>", text, NULL);
}

gboolean vd_html_add_to_flow(VdFlow *flow, const char *text, GError **error)
{
  int tags = 0;
  for (const char *p = text; *p != '\0'; p++)
    tags += p[0] == '<' && p[1] != '/';
  if (tags > MAX_TAGS)
    return vd_fail(error, VD_ERROR_LIMIT,
                   _("The page has more than a million elements. Copy only the order of battle, "
                     "and paste it."));
  g_autoptr(xmlParserCtxt) parser = htmlNewParserCtxt();
  g_autoptr(xmlDoc) page = htmlCtxtReadMemory(parser, text, (int)strlen(text), NULL, "UTF-8",
                                              HTML_PARSE_NONET | HTML_PARSE_NOERROR |
                                                  HTML_PARSE_NOWARNING | HTML_PARSE_IGNORE_ENC);
  /* It stops at too great a depth, and would leave the rest out unsaid. */
  const xmlError *last = xmlCtxtGetLastError(parser);
  if (last != NULL && last->level == XML_ERR_FATAL)
    return vd_fail(
        error, VD_ERROR_LIMIT,
        _("The page is nested too deeply. Copy only the order of battle, and paste it."));
  const xmlNode *root = page != NULL ? xmlDocGetRootElement(page) : NULL;
  const xmlNode *main_text = root != NULL ? find(root, is_main_text) : NULL;
  for (const xmlNode *node = main_text != NULL ? main_text->children : root; node != NULL;
       node = node->next)
    walk(flow, node, &(Context){0});
  return TRUE;
}

gboolean vd_read_html(VdWorkbook *book, const char *text, GError **error)
{
  VdFlow *flow = vd_flow_new(book);
  const gboolean added = vd_html_add_to_flow(flow, text, error);
  return vd_flow_finish(flow, added ? error : NULL) && added;
}
