#include "gui/help/vd-help-view.h"

#include "base/vd-each.h"

/* The part of Mallard that our pages use. Any other element shows its contents, unadorned. */

static const char LINK_SCHEME[] = "page:";

static const struct {
  const char *element;
  const char *tag;
} INLINE_TAGS[] = {
    {"em", "i"},   {"var", "i"},   {"gui", "b"},    {"key", "b"},  {"code", "tt"},
    {"cmd", "tt"}, {"file", "tt"}, {"input", "tt"}, {"sys", "tt"}, {"output", "tt"},
};

typedef struct {
  const VdManual *manual;
  const VdHelpPage *page;
} Reader;

static void append_inlines(const Reader *reader, GString *markup, const xmlNode *parent);
static void append_blocks(const Reader *reader, GtkWidget *box, const xmlNode *parent);

static void append_escaped(GString *markup, const char *text)
{
  g_autofree char *escaped = g_markup_escape_text(text, -1);
  g_string_append(markup, escaped);
}

static char *title_of(const Reader *reader, const char *reference)
{
  const VdHelpPage *page = vd_manual_find(reader->manual, reference);
  const char *section = strchr(reference, '#');
  if (page == NULL)
    return g_strdup(reference);
  for (const xmlNode *node = page->root->children; section && node != NULL; node = node->next)
    if (vd_mallard_is(node, "section") &&
        g_strcmp0(vd_mallard_attribute(node, "id"), section + 1) == 0)
      return vd_mallard_text(vd_mallard_child(node, "title"));
  return g_strdup(page->title);
}

static void append_link(const Reader *reader, GString *markup, const xmlNode *node)
{
  const char *xref = vd_mallard_attribute(node, "xref");
  g_autofree char *reference =
      xref != NULL ? g_strconcat(xref[0] == '#' ? reader->page->id : "", xref, NULL) : NULL;
  g_autofree char *uri = xref != NULL ? g_strconcat(LINK_SCHEME, reference, NULL)
                                      : g_strdup(vd_mallard_attribute(node, "href"));
  g_autofree char *text = node->children != NULL ? vd_mallard_text(node)
                          : xref != NULL         ? title_of(reader, reference)
                                                 : g_strdup(uri);
  g_autofree char *link = g_markup_printf_escaped("<a href=\"%s\">%s</a>", uri, text);
  g_string_append(markup, link);
}

static void append_inline(const Reader *reader, GString *markup, const xmlNode *node)
{
  if (node->type == XML_TEXT_NODE || node->type == XML_CDATA_SECTION_NODE)
    append_escaped(markup, (const char *)node->content);
  if (node->type != XML_ELEMENT_NODE)
    return;
  if (vd_mallard_attribute(node, "xref") != NULL || vd_mallard_attribute(node, "href") != NULL) {
    append_link(reader, markup, node);
    return;
  }
  const char *tag = "span";
  for (guint i = 0; i < G_N_ELEMENTS(INLINE_TAGS); i++)
    if (vd_mallard_is(node, INLINE_TAGS[i].element))
      tag = INLINE_TAGS[i].tag;
  g_string_append_printf(markup, "<%s>", tag);
  append_inlines(reader, markup, node);
  g_string_append_printf(markup, "</%s>", tag);
}

static void append_inlines(const Reader *reader, GString *markup, const xmlNode *parent)
{
  const char *joint = vd_mallard_is(parent, "keyseq")   ? "+"
                      : vd_mallard_is(parent, "guiseq") ? " › "
                                                        : NULL;
  const gsize start = markup->len;
  for (const xmlNode *node = parent->children; node != NULL; node = node->next) {
    if (joint != NULL && xmlIsBlankNode(node))
      continue;
    if (joint != NULL && markup->len > start)
      g_string_append(markup, joint);
    append_inline(reader, markup, node);
  }
}

static gboolean on_link(GtkWidget *label, const char *uri)
{
  return g_str_has_prefix(uri, LINK_SCHEME) &&
         gtk_widget_activate_action(label, "help.show", "s", uri + strlen(LINK_SCHEME));
}

static GtkWidget *create_label(const char *markup, const char *style)
{
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "use-markup", TRUE, "label", markup, "wrap", TRUE,
                                  "xalign", 0.0F, "yalign", 0.0F, NULL);
  gtk_widget_add_css_class(label, style);
  g_signal_connect(label, "activate-link", G_CALLBACK(on_link), NULL);
  return label;
}

static GtkWidget *create_prose(const Reader *reader, const xmlNode *node, const char *style)
{
  g_autoptr(GString) markup = g_string_new(NULL);
  append_inlines(reader, markup, node);
  return create_label(vd_mallard_squeeze(markup->str), style);
}

static GtkWidget *create_verbatim(const xmlNode *node)
{
  g_autofree char *text = vd_mallard_verbatim(node);
  g_autofree char *markup = g_markup_escape_text(g_strchomp(text) + strspn(text, "\n"), -1);
  GtkWidget *label = create_label(markup, "help-screen");
  gtk_widget_add_css_class(label, "monospace");
  gtk_label_set_wrap_mode(GTK_LABEL(label), PANGO_WRAP_WORD_CHAR);
  gtk_label_set_selectable(GTK_LABEL(label), TRUE);
  return label;
}

static GtkWidget *create_box(const Reader *reader, const xmlNode *node, const char *style)
{
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, vd_mallard_is(node, "item") ? 3 : 9);
  gtk_widget_add_css_class(box, style);
  append_blocks(reader, box, node);
  return box;
}

static GtkWidget *create_item(const Reader *reader, const xmlNode *item)
{
  GtkWidget *body = create_box(reader, item, "help-item");
  if (vd_mallard_is(item->parent, "terms"))
    return body;

  int number = 0;
  for (const xmlNode *node = item; node != NULL; node = node->prev)
    number += vd_mallard_is(node, "item");
  const gboolean numbered = vd_mallard_is(item->parent, "steps") ||
                            g_strcmp0(vd_mallard_attribute(item->parent, "type"), "numbered") == 0;
  g_autofree char *mark = numbered ? g_strdup_printf("%d.", number) : g_strdup("•");
  GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
  gtk_box_append(GTK_BOX(row), create_label(mark, "help-mark"));
  gtk_widget_set_hexpand(body, TRUE);
  gtk_box_append(GTK_BOX(row), body);
  return row;
}

/* Returns the number of rows so far. */
static int attach_rows(const Reader *reader, GtkGrid *grid, const xmlNode *parent, int row)
{
  for (const xmlNode *line = parent->children; line != NULL; line = line->next) {
    if (vd_mallard_is(line, "thead") || vd_mallard_is(line, "tbody"))
      row = attach_rows(reader, grid, line, row);
    if (!vd_mallard_is(line, "tr"))
      continue;
    int column = 0;
    for (const xmlNode *node = line->children; node != NULL; node = node->next) {
      if (node->type != XML_ELEMENT_NODE)
        continue;
      const char *span = vd_mallard_attribute(node, "colspan");
      const int width = span != NULL ? MAX((int)g_ascii_strtoll(span, NULL, 10), 1) : 1;
      GtkWidget *cell = create_box(reader, node, "help-cell");
      if (vd_mallard_is(node, "th") || vd_mallard_is(parent, "thead"))
        gtk_widget_add_css_class(cell, "heading");
      gtk_grid_attach(grid, cell, column, row, width, 1);
      column += width;
    }
    row++;
  }
  return row;
}

static GtkWidget *create_table(const Reader *reader, const xmlNode *table)
{
  GtkWidget *grid = gtk_grid_new();
  attach_rows(reader, GTK_GRID(grid), table, 0);
  return grid;
}

/* The pages that name this section as their guide. */
static void append_topics(const Reader *reader, GtkWidget *box, const char *section)
{
  g_autofree char *guide = g_strconcat(reader->page->id, "#", section, NULL);
  VD_EACH (const VdHelpPage, page, reader->manual->pages) {
    if (g_strcmp0(page->guide, guide) == 0) {
      g_autofree char *markup = g_markup_printf_escaped("<a href=\"%s%s\">%s</a>\n%s", LINK_SCHEME,
                                                        page->id, page->title, page->summary);
      gtk_box_append(GTK_BOX(box), create_label(markup, "help-prose"));
    }
  }
}

static GtkWidget *create_section(const Reader *reader, const xmlNode *node)
{
  GtkWidget *box = create_box(reader, node, "help-section");
  const char *id = vd_mallard_attribute(node, "id");
  if (id != NULL) {
    gtk_widget_set_name(box, id);
    append_topics(reader, box, id);
  }
  return box;
}

static GtkWidget *create_block(const Reader *reader, const xmlNode *node)
{
  if (vd_mallard_is(node, "title"))
    return create_prose(reader, node,
                        vd_mallard_is(node->parent, "page")      ? "title-1"
                        : vd_mallard_is(node->parent, "section") ? "title-3"
                                                                 : "heading");
  if (vd_mallard_is(node, "p") || vd_mallard_is(node, "desc") || vd_mallard_is(node, "subtitle"))
    return create_prose(reader, node, "help-prose");
  if (vd_mallard_is(node, "screen") || vd_mallard_is(node, "code"))
    return create_verbatim(node);
  if (vd_mallard_is(node, "item"))
    return create_item(reader, node);
  if (vd_mallard_is(node, "table"))
    return create_table(reader, node);
  if (vd_mallard_is(node, "section"))
    return create_section(reader, node);
  const gboolean aside =
      vd_mallard_is(node, "note") || vd_mallard_is(node, "example") || vd_mallard_is(node, "quote");
  return create_box(reader, node, aside ? "help-aside" : "help-group");
}

static void append_blocks(const Reader *reader, GtkWidget *box, const xmlNode *parent)
{
  for (const xmlNode *node = parent->children; node != NULL; node = node->next) {
    if (node->type != XML_ELEMENT_NODE || vd_mallard_is(node, "info") ||
        vd_mallard_is(node, "links") || vd_mallard_is(node, "comment"))
      continue;
    const xmlNode *caption = vd_mallard_is(node, "table") ? vd_mallard_child(node, "title") : NULL;
    if (caption != NULL)
      gtk_box_append(GTK_BOX(box), create_block(reader, caption));
    gtk_box_append(GTK_BOX(box), create_block(reader, node));
  }
}

GtkWidget *vd_help_view_new(const VdManual *manual, const VdHelpPage *page)
{
  return create_box(&(Reader){manual, page}, page->root, "help-page");
}
