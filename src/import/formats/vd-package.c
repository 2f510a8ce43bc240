#include "import/formats/vd-package.h"

#include "base/vd-error.h"
#include "base/vd-text.h"
#include "import/vd-import-limits.h"

#include <glib/gi18n.h>
#include <gsf/gsf.h>
#include <libxml/parser.h>

enum { CHUNK_BYTES = 65536, MAX_COUNT = 1 << 24, MAX_PARTS = 1024 };
enum { ATTRIBUTE_NAME = 0, ATTRIBUTE_VALUE = 3, ATTRIBUTE_END = 4, ATTRIBUTE_SIZE = 5 };

G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlParserCtxt, xmlFreeParserCtxt)

struct VdPackage {
  GsfInfile *zip;
  gint64 unpacked;
  VdProgress *progress;
};

typedef struct {
  VdXmlVisit visit;
  gpointer state;
  GString *text;
  xmlParserCtxt *parser;
  gboolean has_doctype;
  GError *error;
} Walk;

static void print_nothing(const char *text)
{
}

/* Through the class, since gsf_infile_child_by_name() logs a warning for a damaged part. */
static GsfInput *open_child(GsfInfile *folder, const char *name)
{
  static GMutex mutex;
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&mutex);
  g_autoptr(GError) error = NULL;
  /* libgsf also prints the bytes of a damaged header, so that is silenced. */
  const GPrintFunc printer = g_set_printerr_handler(print_nothing);
  GsfInput *child = G_TYPE_INSTANCE_GET_CLASS(folder, GSF_INFILE_TYPE, GsfInfileClass)
                        ->child_by_name(folder, name, &error);
  g_set_printerr_handler(printer);
  return child;
}

/* The names of parts may be in any letter case. */
static const char *find_child(GsfInfile *folder, const char *name)
{
  const int count = MIN(gsf_infile_num_children(folder), MAX_PARTS);
  for (int i = 0; i < count; i++) {
    const char *child = gsf_infile_name_by_index(folder, i);
    if (child != NULL && g_ascii_strcasecmp(child, name) == 0)
      return child;
  }
  return name;
}

static GsfInput *open_part(const VdPackage *package, const char *part)
{
  g_auto(GStrv) names = g_strsplit(part, "/", -1);
  GsfInput *input = GSF_INPUT(g_object_ref(package->zip));
  for (GStrv name = names; input != NULL && *name != NULL; name++) {
    GsfInfile *folder = GSF_INFILE(input);
    input = open_child(folder, find_child(folder, *name));
    g_object_unref(folder);
  }
  return input;
}

gboolean vd_package_has(const VdPackage *package, const char *part)
{
  GsfInput *input = open_part(package, part);
  const gboolean found = input != NULL;
  g_clear_object(&input);
  return found;
}

static void emit(Walk *walk, const VdXmlNode *node)
{
  if (walk->error == NULL)
    walk->visit(node, walk->state, &walk->error);
}

static void on_open(void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
                    int n_namespaces, const xmlChar **namespaces, int n_attributes, int n_defaulted,
                    const xmlChar **attributes)
{
  emit(data, &(VdXmlNode){VD_XML_OPEN, (const char *)name, n_attributes,
                          (const char *const *)attributes});
}

static void on_close(void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
  emit(data, &(VdXmlNode){VD_XML_CLOSE, (const char *)name});
}

static void on_text(void *data, const xmlChar *text, int length)
{
  Walk *walk = data;
  g_string_append_len(g_string_truncate(walk->text, 0), (const char *)text, length);
  emit(walk, &(VdXmlNode){VD_XML_TEXT, walk->text->str});
}

static void on_doctype(void *data, const xmlChar *name, const xmlChar *id, const xmlChar *system)
{
  Walk *walk = data;
  walk->has_doctype = TRUE;
  xmlStopParser(walk->parser);
}

static gboolean damaged(const char *part, GError **error)
{
  return vd_fail(error, VD_ERROR_DAMAGED, _("The file is damaged: its part “%s” cannot be read."),
                 part);
}

static gboolean parse(VdPackage *package, GsfInput *input, const char *part, Walk *walk,
                      GError **error)
{
  const gint64 size = gsf_input_size(input);
  if (size < 0 || size > VD_IMPORT_MAX_UNPACKED - package->unpacked)
    return vd_fail(error, VD_ERROR_LIMIT,
                   _("The file unpacks to more than 256 MB, which is the most that can be "
                     "imported."));
  package->unpacked += size;

  /* A DOCTYPE stops the parser, so no entity is declared or expanded. */
  xmlSAXHandler handlers = {.initialized = XML_SAX2_MAGIC,
                            .startElementNs = on_open,
                            .endElementNs = on_close,
                            .characters = on_text,
                            .cdataBlock = on_text,
                            .internalSubset = on_doctype};
  g_autoptr(xmlParserCtxt) parser = xmlCreatePushParserCtxt(&handlers, walk, NULL, 0, NULL);
  walk->parser = parser;
  xmlCtxtUseOptions(parser, XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING);

  for (gint64 done = 0; done < size; done += CHUNK_BYTES) {
    const int length = (int)MIN(size - done, CHUNK_BYTES);
    const char *chunk = (const char *)gsf_input_read(input, (gsize)length, NULL);
    if (chunk != NULL)
      xmlParseChunk(parser, chunk, length, done + length == size);
    if (walk->error != NULL) {
      g_propagate_error(error, g_steal_pointer(&walk->error));
      return FALSE;
    }
    if (chunk == NULL || !parser->wellFormed || walk->has_doctype)
      return damaged(part, error);
    if (!vd_progress_step(package->progress, done, size, error))
      return FALSE;
  }
  return TRUE;
}

gboolean vd_package_walk(VdPackage *package, const char *part, VdXmlVisit visit, gpointer state,
                         GError **error)
{
  GsfInput *input = open_part(package, part);
  if (input == NULL)
    return damaged(part, error);
  g_autoptr(GString) text = g_string_new(NULL);
  Walk walk = {visit, state, text};
  const gboolean parsed = parse(package, input, part, &walk, error);
  g_object_unref(input);
  return parsed;
}

char *vd_xml_attribute(const VdXmlNode *node, const char *name)
{
  const char *const *attribute = node->attributes;
  for (int i = 0; i < node->n_attributes; i++, attribute += ATTRIBUTE_SIZE) {
    if (!g_str_equal(attribute[ATTRIBUTE_NAME], name))
      continue;
    GString *value = g_string_new_len(attribute[ATTRIBUTE_VALUE],
                                      attribute[ATTRIBUTE_END] - attribute[ATTRIBUTE_VALUE]);
    /* libxml2 leaves this one escaped. */
    g_string_replace(value, "&#38;", "&", 0);
    return g_string_free(value, FALSE);
  }
  return NULL;
}

int vd_xml_count(const VdXmlNode *node, const char *name, int fallback)
{
  g_autofree char *text = vd_xml_attribute(node, name);
  int count = fallback;
  if (text != NULL)
    vd_text_to_int(text, 1, MAX_COUNT, &count, NULL);
  return count;
}

VdPackage *vd_package_new(GBytes *bytes, VdProgress *progress, GError **error)
{
  gsize size = 0;
  const guint8 *data = g_bytes_get_data(bytes, &size);
  GsfInput *input = gsf_input_memory_new(data, (gsf_off_t)size, FALSE);
  const VdPackage package = {gsf_infile_zip_new(input, NULL), 0, progress};
  g_object_unref(input);
  if (package.zip != NULL)
    return g_memdup2(&package, sizeof package);
  vd_fail(error, VD_ERROR_DAMAGED, _("The file is damaged, or was cut short."));
  return NULL;
}

void vd_package_free(VdPackage *package)
{
  g_object_unref(package->zip);
  g_free(package);
}

gboolean vd_package_has_ending(const VdPackage *package, const char *ending)
{
  const int count = MIN(gsf_infile_num_children(package->zip), MAX_PARTS);
  for (int i = 0; i < count; i++)
    if (g_str_has_suffix(vd_text_or_empty(gsf_infile_name_by_index(package->zip, i)), ending))
      return TRUE;
  return FALSE;
}

gboolean vd_xml_is_set(const VdXmlNode *node, const char *name)
{
  g_autofree char *text = vd_xml_attribute(node, name);
  return g_strcmp0(text, "1") == 0 || g_strcmp0(text, "true") == 0;
}
