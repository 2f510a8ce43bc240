#include "support/schema.h"

#include "base/vd-limits.h"
#include "store/vd-file-shape.h"

typedef struct {
  GString *out;
  GPtrArray *shapes; /* Those met so far. */
} Maker;

static void line(Maker *maker, int depth, const char *format, ...) G_GNUC_PRINTF(3, 4);

static void line(Maker *maker, int depth, const char *format, ...)
{
  va_list arguments;
  va_start(arguments, format);
  g_string_append_printf(maker->out, "%*s", 2 * depth, "");
  g_string_append_vprintf(maker->out, format, arguments);
  g_string_append_c(maker->out, '\n');
  va_end(arguments);
}

static char *describe_int(const VdField *field)
{
  return g_strdup_printf("<data type=\"int\"><param name=\"minInclusive\">%d</param>"
                         "<param name=\"maxInclusive\">%d</param></data>",
                         field->min, field->max);
}

static char *describe_terms(const VdTerm *terms)
{
  GString *choice = g_string_new("<choice>");
  for (int i = 0; terms[i].code != NULL; i++)
    g_string_append_printf(choice, "%s<value>%s</value>", i % 3 == 0 ? "\n        " : "",
                           terms[i].code);
  return g_string_free(g_string_append(choice, "\n      </choice>"), FALSE);
}

static char *describe_type(const VdField *field)
{
  static const char *const NAMES[] = {
      [VD_FIELD_FLAG] = "flag",   [VD_FIELD_DECIMAL] = "decimal",   [VD_FIELD_CLOCK] = "clock",
      [VD_FIELD_REACH] = "reach", [VD_FIELD_DISTANCE] = "distance", [VD_FIELD_TEXT] = "text"};
  g_autofree char *number = describe_int(field);
  if (field->type == VD_FIELD_INT)
    return g_steal_pointer(&number);
  if (field->type == VD_FIELD_NUMBERS)
    return g_strdup_printf("<list><zeroOrMore>%s</zeroOrMore></list>", number);
  if (field->type == VD_FIELD_TERM)
    return describe_terms(field->terms);
  return g_strdup_printf("<ref name=\"a-%s\"/>", NAMES[field->type]);
}

/*
 * What is always saved is required here, though the reader has a default for it: libxml2 doubles
 * its work for each optional attribute that is there, and would never finish with the options.
 */
static void write_attribute(Maker *maker, const VdField *field)
{
  const gboolean optional = !(field->flags & (VD_FIELD_REQUIRED | VD_FIELD_ALWAYS));
  g_autofree char *type = describe_type(field);
  line(maker, 3, "%s<attribute name=\"%s\">%s</attribute>%s", optional ? "<optional>" : "",
       field->name, type, optional ? "</optional>" : "");
}

static void write_children(Maker *maker, const VdField *field)
{
  const gboolean required = (field->flags & VD_FIELD_REQUIRED) != 0;
  const char *repeat = field->type == VD_FIELD_LIST ? (required ? "oneOrMore" : "zeroOrMore")
                                                    : (required ? "group" : "optional");
  const int count = vd_field_count_shapes(field);
  line(maker, 3, "<%s>%s", repeat, count > 1 ? "<choice>" : "");
  for (int i = 0; i < count; i++) {
    line(maker, 4, "<ref name=\"%s\"/>", field->shape[i].element);
    if (!g_ptr_array_find(maker->shapes, &field->shape[i], NULL))
      g_ptr_array_add(maker->shapes, (gpointer)&field->shape[i]);
  }
  line(maker, 3, "%s</%s>", count > 1 ? "</choice>" : "", repeat);
}

static void write_shape(Maker *maker, const VdShape *shape)
{
  line(maker, 1, "<define name=\"%s\">", shape->element);
  line(maker, 2, "<element name=\"%s\">", shape->element);
  int stored = 0;
  const VdField *field = NULL;
  for (field = shape->fields; field->name != NULL; field++) {
    stored += vd_field_is_stored(field);
    if (vd_field_is_scalar(field) && vd_field_is_stored(field))
      write_attribute(maker, field);
  }
  /* The reader and the writer have room for no more. */
  g_assert_cmpint(field - shape->fields, <, 64);
  for (field = shape->fields; field->name != NULL; field++)
    if (vd_field_count_shapes(field) > 0)
      write_children(maker, field);
  if (stored == 0)
    line(maker, 3, "<empty/>");
  line(maker, 2, "</element>");
  line(maker, 1, "</define>\n");
}

static void define_pattern(Maker *maker, const char *name, const char *pattern)
{
  line(maker, 1, "<define name=\"a-%s\">", name);
  line(maker, 2, "<data type=\"token\"><param name=\"pattern\">%s</param></data>", pattern);
  line(maker, 1, "</define>");
}

char *schema_make(void)
{
  g_autoptr(GPtrArray) shapes = g_ptr_array_new();
  Maker maker = {g_string_new(NULL), shapes};
  line(&maker, 0, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>");
  line(&maker, 0, "<!-- Vedette scenarios, format %d. Made by tests/store/test-schema.c. -->",
       VD_FORMAT);
  line(&maker, 0, "<grammar xmlns=\"http://relaxng.org/ns/structure/1.0\"");
  line(&maker, 2, "datatypeLibrary=\"http://www.w3.org/2001/XMLSchema-datatypes\">");
  line(&maker, 1, "<start><ref name=\"vedette\"/></start>\n");
  g_ptr_array_add(shapes, (gpointer)vd_file_shape());
  for (guint i = 0; i < shapes->len; i++)
    write_shape(&maker, shapes->pdata[i]);

  define_pattern(&maker, "flag", "yes|no");
  define_pattern(&maker, "decimal", "[0-9]+(\\.[0-9]+)?");
  define_pattern(&maker, "clock", "[0-2]?[0-9]:[0-5][0-9]");
  define_pattern(&maker, "distance", "[0-9]+(\\.[0-9]+)?(in|cm|yd|m)");
  define_pattern(&maker, "reach", "sight|[0-9]+(\\.[0-9]+)?(in|cm|yd|m)");
  line(&maker, 1, "<define name=\"a-text\">");
  line(&maker, 2, "<data type=\"string\"><param name=\"maxLength\">%d</param></data>", VD_MAX_TEXT);
  line(&maker, 1, "</define>");
  line(&maker, 0, "</grammar>");
  return g_string_free(maker.out, FALSE);
}
