#include "store/vd-xml-reader.h"

#include "base/vd-error.h"
#include "base/vd-limits.h"
#include "base/vd-text.h"
#include "store/vd-builder.h"
#include "store/vd-file-shape.h"

#include <glib/gi18n.h>
#include <libxml/SAX2.h>
#include <libxml/parser.h>

enum {
  /* libxml2 takes in a whole tag before it reports, and compares each pair of its attributes. */
  MAX_TAG_BYTES = 1024 * 1024,
  MAX_TAG_EQUALS = 8 * VD_MAX_TEXT,
  LINES_DEPTH = 4,
  MAX_MESSAGE = 600,
};

#if LIBXML_VERSION >= 21200
typedef const xmlError XmlError;
#else
typedef xmlError XmlError;
#endif

/* How SAX2 lays out an attribute. */
typedef struct {
  const char *name;
  const char *prefix;
  const char *uri;
  const char *start;
  const char *end;
} Attribute;

typedef struct {
  const char *text;
  gsize length;
  gsize fed;
  gsize reported; /* How much had been fed when the parser last reported anything. */
  gboolean ends_lines_with_cr;
  const VdXmlReading *reading;
  xmlParserCtxt *parser;
  VdBuilder builder;
  GError *error;
} Reader;

/* A message may quote a value of any length. */
static char *shorten(const char *message)
{
  const glong length = g_utf8_strlen(message, -1);
  if (length <= MAX_MESSAGE)
    return g_strdup(message);
  g_autofree char *start = g_utf8_substring(message, 0, MAX_MESSAGE / 2);
  return g_strconcat(start, "…", g_utf8_offset_to_pointer(message, length - MAX_MESSAGE / 2), NULL);
}

void vd_xml_locate(GError **error, int line, const char *element, const char *attribute)
{
  if (error == NULL)
    return;
  g_autoptr(GError) cause = g_steal_pointer(error);
  g_autofree char *why = shorten(cause->message);
  const VdErrorCode code =
      g_error_matches(cause, VD_ERROR, VD_ERROR_LIMIT) ? VD_ERROR_LIMIT : VD_ERROR_DAMAGED;
  if (element == NULL)
    vd_fail(error, code, _("Line %d: %s"), line, why);
  else if (attribute == NULL)
    vd_fail(error, code, _("Line %d, <%.60s>: %s"), line, element, why);
  else
    vd_fail(error, code, _("Line %d, <%.60s>, attribute “%.60s”: %s"), line, element, attribute,
            why);
}

static int current_line(const Reader *reader)
{
  return reader->reading->lines_before + xmlSAX2GetLineNumber(reader->parser);
}

static gboolean names_attribute(const char *p, const char *attribute)
{
  return g_ascii_isspace(p[-1]) && g_str_has_prefix(p, attribute) &&
         (p[strlen(attribute)] == '=' || g_ascii_isspace(p[strlen(attribute)]));
}

/* The parser stands at the end of a start tag, which may have many lines. NULL finds the first. */
static int line_in_tag(const Reader *reader, const char *attribute)
{
  const char *base = (const char *)reader->parser->input->base;
  int line = current_line(reader);
  char quote = '\0';
  for (const char *p = (const char *)reader->parser->input->cur - 1; p > base && *p != '<'; p--) {
    if (*p == '\n')
      line--;
    else if (quote != '\0' ? *p == quote : *p == '"' || *p == '\'')
      quote = (char)(quote != '\0' ? '\0' : *p);
    else if (quote == '\0' && attribute != NULL && names_attribute(p, attribute))
      break;
  }
  return line;
}

static void stop_at(Reader *reader, int line, const char *element, const char *attribute)
{
  vd_xml_locate(&reader->error, line, element, attribute);
  xmlStopParser(reader->parser);
}

static const char *open_element(Reader *reader)
{
  const VdOpenElement *element = vd_builder_top(&reader->builder);
  return element != NULL ? element->shape->element : NULL;
}

/* FALSE once reading has failed. */
static gboolean take_report(Reader *reader)
{
  reader->reported = reader->fed;
  return reader->error == NULL;
}

/* Before anything else, since a later format may have anything else. */
static gboolean check_format(const Attribute *attributes, int count, GError **error)
{
  for (int i = 0; i < count; i++) {
    g_autofree char *text = g_strndup(attributes[i].start, attributes[i].end - attributes[i].start);
    if (g_str_equal(attributes[i].name, "format") && g_ascii_strtod(text, NULL) > VD_FORMAT)
      return vd_fail(error, VD_ERROR_NEWER,
                     _("This file is in format %.20s, from a newer Vedette. This one reads "
                       "format %d. Update Vedette to open it."),
                     text, VD_FORMAT);
  }
  return TRUE;
}

static gboolean read_attribute(Reader *reader, const Attribute *attribute)
{
  const char *name = attribute->name;
  if (attribute->prefix != NULL)
    vd_refuse(&reader->error, _("A scenario has no namespaces."));
  else if (vd_builder_set(&reader->builder, name, attribute->start,
                          attribute->end - attribute->start, &reader->error))
    return TRUE;

  vd_xml_locate(&reader->error, line_in_tag(reader, name), open_element(reader), name);
  if (reader->reading->mended == NULL)
    return FALSE;
  g_ptr_array_add(reader->reading->mended, g_strdup(reader->error->message));
  g_clear_error(&reader->error);
  return TRUE;
}

static void on_start(void *data, const xmlChar *local_name, const xmlChar *prefix,
                     const xmlChar *uri, int n_namespaces, const xmlChar **namespaces,
                     int n_attributes, int n_defaulted, const xmlChar **raw_attributes)
{
  Reader *reader = data;
  VdBuilder *builder = &reader->builder;
  const char *name = (const char *)local_name;
  const Attribute *attributes = (const Attribute *)raw_attributes;
  if (!take_report(reader))
    return;

  const int line = current_line(reader);
  if (!vd_builder_open(builder, name, line, &reader->error)) {
    stop_at(reader, line_in_tag(reader, NULL), name, NULL);
    return;
  }
  if (builder->depth == 1 && !check_format(attributes, n_attributes, &reader->error)) {
    xmlStopParser(reader->parser);
    return;
  }
  if (prefix != NULL || n_namespaces > 0) {
    vd_refuse(&reader->error, _("A scenario has no namespaces."));
    stop_at(reader, line_in_tag(reader, NULL), name, NULL);
    return;
  }
  if (reader->reading->lines != NULL && builder->depth <= LINES_DEPTH)
    g_array_append_vals(reader->reading->lines,
                        &(VdElementLine){vd_builder_top(builder)->value, line}, 1);
  for (int i = 0; i < n_attributes; i++) {
    if (!read_attribute(reader, &attributes[i])) {
      xmlStopParser(reader->parser);
      return;
    }
  }
}

static void on_end(void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
  Reader *reader = data;
  if (take_report(reader) && !vd_builder_close(&reader->builder, &reader->error))
    stop_at(reader, vd_builder_top(&reader->builder)->line, open_element(reader), NULL);
}

static void on_text(void *data, const xmlChar *text, int length)
{
  Reader *reader = data;
  int start = 0;
  while (start < length && text[start] <= ' ')
    start++;
  if (!take_report(reader) || start == length)
    return;

  int line = current_line(reader);
  for (int i = start; i < length; i++)
    line -= text[i] == '\n';
  g_autofree char *words = g_strndup((const char *)text + start, MIN(length - start, 40));
  vd_refuse(&reader->error, _("The text “%s” stands outside any attribute."), g_strchomp(words));
  stop_at(reader, line, open_element(reader), NULL);
}

static void on_comment(void *data, const xmlChar *text)
{
  Reader *reader = data;
  if (take_report(reader) && reader->reading->comments != NULL)
    g_ptr_array_add(reader->reading->comments, g_strdup_printf("<!--%s-->", text));
}

/* Such as the line by which an editor finds the schema. It is kept as a comment is. */
static void on_instruction(void *data, const xmlChar *target, const xmlChar *text)
{
  Reader *reader = data;
  if (take_report(reader) && reader->reading->comments != NULL)
    g_ptr_array_add(reader->reading->comments,
                    g_strdup_printf("<?%s %s?>", target, vd_text_or_empty((const char *)text)));
}

/* Entities could swell without bound, or read other files. This comes before any is declared. */
static void on_doctype(void *data, const xmlChar *name, const xmlChar *external,
                       const xmlChar *system)
{
  Reader *reader = data;
  if (!take_report(reader))
    return;
  vd_refuse(&reader->error, _("A scenario cannot have a DOCTYPE."));
  stop_at(reader, current_line(reader), NULL, NULL);
}

/* The usual typing mistakes, in plainer words than libxml2 has; NULL for any other. */
static const char *explain(int code, const xmlParserInput *input)
{
  const gboolean after_ampersand = input->cur > input->base && input->cur[-1] == '&';
  if (after_ampersand || code == XML_ERR_ENTITYREF_SEMICOL_MISSING ||
      code == XML_ERR_UNDECLARED_ENTITY)
    return _("An “&” must be written as “&amp;”.");
  /* Salvage puts this mark where the file is damaged, and that is no typing mistake. */
  const gboolean at_damage =
      input->end - input->cur >= 3 && memcmp(input->cur, "\xef\xbf\xbd", 3) == 0;
  switch (at_damage ? XML_ERR_INVALID_CHAR : code) {
  case XML_ERR_LT_IN_ATTRIBUTE:
    return _("Either a closing quotation mark is missing, or a “<” must be written as “&lt;”.");
  case XML_ERR_ATTRIBUTE_NOT_STARTED:
  case XML_ERR_ATTRIBUTE_WITHOUT_VALUE:
  case XML_ERR_SPACE_REQUIRED:
    return _("Expected name=\"value\", with straight quotation marks, and then a space. Within a "
             "value, a quotation mark must be written as “&quot;”.");
  case XML_ERR_INVALID_CHAR:
  case XML_ERR_INVALID_ENCODING:
    return _(
        "A character cannot be read. Either the file is damaged, or it must be saved as UTF-8.");
  case XML_ERR_RESERVED_XML_NAME:
    return _("Nothing can come before “<?xml”, not even an empty line.");
  default:
    return NULL;
  }
}

/* A new string. A start tag with a fault in it was never reported, so it is not the open element.
 */
static char *faulty_element(Reader *reader, const xmlParserInput *input)
{
  const xmlChar *start = input->cur;
  while (start > input->base && start[-1] != '<' && start[-1] != '>')
    start--;
  const xmlChar *end = start;
  while (end < input->cur && (g_ascii_isalpha(*end) || *end == '-'))
    end++;
  const gboolean in_tag = start > input->base && start[-1] == '<' && end > start;
  return in_tag ? g_strndup((const char *)start, end - start) : g_strdup(open_element(reader));
}

static void on_error(void *data, XmlError *error)
{
  Reader *reader = data;
  if (reader->error != NULL || error->level < XML_ERR_ERROR)
    return;
  g_autofree char *detail = g_strdelimit(g_strdup(vd_text_or_empty(error->message)), "\n", ' ');
  const xmlParserInput *input = reader->parser != NULL ? reader->parser->input : NULL;
  const char *plain = error->code == XML_ERR_DOCUMENT_EMPTY
                          ? vd_builder_wrong_kind(&reader->builder)
                      : input != NULL ? explain(error->code, input)
                                      : NULL;
  if (input != NULL && reader->fed == reader->length && input->cur == input->end &&
      error->domain == XML_FROM_PARSER && error->code != XML_ERR_TAG_NAME_MISMATCH)
    vd_refuse(&reader->error, _("The file ends here, before it is complete."));
  else if (plain != NULL)
    vd_refuse(&reader->error, "%s", plain);
  else
    vd_refuse(&reader->error, _("This is not well-formed XML: %s."), g_strchomp(detail));
  const int line = input != NULL ? current_line(reader) : 1;
  g_autofree char *element = input != NULL ? faulty_element(reader, input) : NULL;
  vd_xml_locate(&reader->error, line, element, NULL);
}

static gboolean tag_is_too_long(const Reader *reader)
{
  const gsize length = reader->fed - reader->reported;
  int equals = 0;
  for (gsize i = reader->reported; length > MAX_TAG_EQUALS && i < reader->fed; i++)
    equals += reader->text[i] == '=';
  return length > MAX_TAG_BYTES || equals > MAX_TAG_EQUALS;
}

static int feed(void *data, char *buffer, int size)
{
  Reader *reader = data;
  if (reader->error == NULL && tag_is_too_long(reader)) {
    vd_fail(&reader->error, VD_ERROR_LIMIT,
            _("This is far too long. A text can have no more than %d characters."), VD_MAX_TEXT);
    vd_xml_locate(&reader->error, current_line(reader), open_element(reader), NULL);
  }
  const gsize count = reader->error != NULL ? 0 : MIN((gsize)size, reader->length - reader->fed);
  memcpy(buffer, reader->text + reader->fed, count);
  reader->fed += count;
  for (gsize i = 0; reader->ends_lines_with_cr && i < count; i++)
    if (buffer[i] == '\r')
      buffer[i] = '\n';
  return (int)count;
}

gpointer vd_xml_read(const char *text, gsize length, const VdShape *shape,
                     const VdXmlReading *reading, GError **error)
{
  xmlSAXHandler handler = {
      .initialized = XML_SAX2_MAGIC,
      .startElementNs = on_start,
      .endElementNs = on_end,
      .characters = on_text,
      .ignorableWhitespace = on_text,
      .cdataBlock = on_text,
      .comment = on_comment,
      .processingInstruction = on_instruction,
      .internalSubset = on_doctype,
      .serror = on_error,
  };
  Reader reader = {text, length, .reading = reading, .builder.root_shape = shape};
  /* libxml2 counts only line feeds. Wide encodings, which have zero bytes, are left alone. */
  reader.ends_lines_with_cr = !memchr(text, '\n', length) && !memchr(text, '\0', length);

  /* Errors of encoding go to the thread's handler, which would print them. */
  xmlInitParser();
  xmlSetStructuredErrorFunc(&reader, on_error);
  reader.parser =
      xmlCreateIOParserCtxt(&handler, &reader, feed, NULL, &reader, XML_CHAR_ENCODING_NONE);
  /* With no DOCTYPE, the only entities to replace are XML's own five. */
  xmlCtxtUseOptions(reader.parser, XML_PARSE_NONET | XML_PARSE_NOENT);
  const gboolean parsed = xmlParseDocument(reader.parser) == 0 && reader.builder.root != NULL &&
                          reader.builder.depth == 0;
  if (!parsed && reader.error == NULL)
    vd_fail(&reader.error, VD_ERROR_DAMAGED, "%s", vd_builder_wrong_kind(&reader.builder));
  xmlFreeParserCtxt(g_steal_pointer(&reader.parser));
  xmlSetStructuredErrorFunc(NULL, NULL);

  if (reader.error == NULL)
    return reader.builder.root;
  vd_value_unref(reader.builder.root);
  g_propagate_error(error, reader.error);
  return NULL;
}
