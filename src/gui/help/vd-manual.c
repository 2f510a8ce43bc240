#include "gui/help/vd-manual.h"

#include "base/vd-each.h"
#include "base/vd-error.h"

#include <glib/gi18n.h>
#include <libxml/parser.h>

gboolean vd_mallard_is(const xmlNode *node, const char *name)
{
  return node != NULL && node->type == XML_ELEMENT_NODE && g_str_equal(node->name, name);
}

xmlNode *vd_mallard_child(const xmlNode *node, const char *name)
{
  xmlNode *child = node != NULL ? node->children : NULL;
  while (child != NULL && !vd_mallard_is(child, name))
    child = child->next;
  return child;
}

const char *vd_mallard_attribute(const xmlNode *node, const char *name)
{
  const xmlAttr *attribute = node != NULL ? xmlHasProp(node, (const xmlChar *)name) : NULL;
  return attribute != NULL && attribute->children != NULL
             ? (const char *)attribute->children->content
             : NULL;
}

char *vd_mallard_verbatim(const xmlNode *node)
{
  xmlChar *content = node != NULL ? xmlNodeGetContent(node) : NULL;
  char *text = g_strdup(content != NULL ? (const char *)content : "");
  xmlFree(content);
  return text;
}

char *vd_mallard_squeeze(char *text)
{
  char *to = text;
  for (const char *from = text; *from != '\0'; from++)
    if (!g_ascii_isspace(*from))
      *to++ = *from;
    else if (!g_ascii_isspace(from[1]))
      *to++ = ' ';
  *to = '\0';
  return g_strstrip(text);
}

char *vd_mallard_text(const xmlNode *node)
{
  return vd_mallard_squeeze(vd_mallard_verbatim(node));
}

static void free_page(gpointer data)
{
  VdHelpPage *page = data;
  xmlFreeDoc(page->root->doc);
  g_free(page->id);
  g_free(page->title);
  g_free(page->summary);
  g_free(page->guide);
  g_free(page->order);
  g_free(page->words);
  g_free(page);
}

static const xmlNode *find_typed(const xmlNode *info, const char *name, const char *type)
{
  for (const xmlNode *node = vd_mallard_child(info, name); node != NULL; node = node->next)
    if (vd_mallard_is(node, name) && g_strcmp0(vd_mallard_attribute(node, "type"), type) == 0)
      return node;
  return NULL;
}

static VdHelpPage *read_page(const char *path, GError **error)
{
  xmlDoc *document =
      xmlReadFile(path, NULL, XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING);
  xmlNode *root = xmlDocGetRootElement(document);
  if (!vd_mallard_is(root, "page") || vd_mallard_attribute(root, "id") == NULL) {
    xmlFreeDoc(document);
    vd_fail(error, VD_ERROR_DAMAGED, _("“%s” is not a help page."), path);
    return NULL;
  }

  const xmlNode *info = vd_mallard_child(root, "info");
  const xmlNode *sort_title = find_typed(info, "title", "sort");
  g_autofree char *text = vd_mallard_text(root);
  VdHelpPage *page = g_new0(VdHelpPage, 1);
  page->root = root;
  page->id = g_strdup(vd_mallard_attribute(root, "id"));
  page->title = vd_mallard_text(vd_mallard_child(root, "title"));
  page->summary = vd_mallard_text(vd_mallard_child(info, "desc"));
  page->guide = g_strdup(vd_mallard_attribute(find_typed(info, "link", "guide"), "xref"));
  page->order = sort_title != NULL ? vd_mallard_text(sort_title) : g_strdup(page->title);
  page->words = g_utf8_casefold(text, -1);
  return page;
}

static int find_section(const VdHelpPage *index, const VdHelpPage *page)
{
  if (page == index)
    return -1;
  const char *wanted = page->guide != NULL ? strchr(page->guide, '#') : NULL;
  int place = 0;
  for (const xmlNode *node = index->root->children; node != NULL; node = node->next, place++)
    if (wanted != NULL && vd_mallard_is(node, "section") &&
        g_strcmp0(vd_mallard_attribute(node, "id"), wanted + 1) == 0)
      break;
  return place;
}

static int compare_pages(gconstpointer a, gconstpointer b, gpointer index)
{
  const VdHelpPage *first = *(VdHelpPage *const *)a;
  const VdHelpPage *second = *(VdHelpPage *const *)b;
  const int by_section = find_section(index, first) - find_section(index, second);
  return by_section != 0 ? by_section : g_utf8_collate(first->order, second->order);
}

VdManual *vd_manual_read(const char *folder, GError **error)
{
  g_autoptr(GDir) files = g_dir_open(folder, 0, error);
  if (files == NULL)
    return NULL;
  g_autoptr(VdManual) manual = g_new0(VdManual, 1);
  manual->pages = g_ptr_array_new_with_free_func(free_page);
  for (const char *name = g_dir_read_name(files); name != NULL; name = g_dir_read_name(files)) {
    if (!g_str_has_suffix(name, ".page"))
      continue;
    g_autofree char *path = g_build_filename(folder, name, NULL);
    VdHelpPage *page = read_page(path, error);
    if (page == NULL)
      return NULL;
    g_ptr_array_add(manual->pages, page);
  }

  const VdHelpPage *index = vd_manual_find(manual, "index");
  if (index == NULL) {
    vd_fail(error, VD_ERROR_DAMAGED, _("The help in “%s” has no index."), folder);
    return NULL;
  }
  g_ptr_array_sort_with_data(manual->pages, compare_pages, (gpointer)index);
  return g_steal_pointer(&manual);
}

void vd_manual_free(VdManual *manual)
{
  g_ptr_array_unref(manual->pages);
  g_free(manual);
}

const VdHelpPage *vd_manual_find(const VdManual *manual, const char *reference)
{
  g_autofree char *id = g_strndup(reference, strcspn(reference, "#"));
  VD_EACH (const VdHelpPage, page, manual->pages)
    if (g_str_equal(page->id, id))
      return page;
  return NULL;
}

gboolean vd_help_page_matches(const VdHelpPage *page, const char *search)
{
  g_auto(GStrv) wanted = g_str_tokenize_and_fold(search, NULL, NULL);
  for (char **word = wanted; *word != NULL; word++)
    if (strstr(page->words, *word) == NULL)
      return FALSE;
  return TRUE;
}
