#include "store/vd-xml-writer.h"

#include "base/vd-text.h"
#include "store/vd-file-shape.h"

/* An element with more attributes than this has one on each line. */
enum { MOST_ON_A_LINE = 14 };

static void indent(GString *out, int depth)
{
  for (int i = 0; i < 2 * depth; i++)
    g_string_append_c(out, ' ');
}

/* A line end must be a reference, since XML reads a bare one in an attribute as a space. */
static void append_escaped(GString *out, const char *text)
{
  static const char SPECIAL[] = "&<>\"\n";
  static const char *const ESCAPES[] = {"&amp;", "&lt;", "&gt;", "&quot;", "&#10;"};
  for (;;) {
    const gsize plain = strcspn(text, SPECIAL);
    g_string_append_len(out, text, (gssize)plain);
    if (text[plain] == '\0')
      return;
    g_string_append(out, ESCAPES[strchr(SPECIAL, text[plain]) - SPECIAL]);
    text += plain + 1;
  }
}

/* Most attributes are numbers, and printf would take half the writer's time. */
static void append_int(GString *out, int number)
{
  char digits[12];
  char *start = digits + sizeof digits;
  gint64 rest = ABS((gint64)number);
  do {
    *--start = (char)('0' + rest % 10);
    rest /= 10;
  } while (rest > 0);
  if (number < 0)
    *--start = '-';
  g_string_append_len(out, start, digits + sizeof digits - start);
}

static void append_scalar(GString *out, const VdField *field, gconstpointer value)
{
  if (field->type == VD_FIELD_INT) {
    append_int(out, VD_FIELD_AT(int, value, field));
  } else if (field->type == VD_FIELD_TEXT) {
    append_escaped(out, vd_text_or_empty(VD_FIELD_AT(char *, value, field)));
  } else {
    g_autofree char *code = vd_field_get(field, value);
    append_escaped(out, code);
  }
}

/* A shape that sets its own defaults gives them in `fresh`, and one of them may be other than 0. */
static gboolean is_written(const VdField *field, gconstpointer value, gconstpointer fresh)
{
  return vd_field_is_scalar(field) && vd_field_is_stored(field) &&
         ((field->flags & (VD_FIELD_REQUIRED | VD_FIELD_ALWAYS)) ||
          !(fresh != NULL ? vd_field_is_same(field, value, fresh)
                          : vd_field_is_unset(field, value)));
}

static void write_attributes(GString *out, gconstpointer value, int depth)
{
  const VdField *written[64];
  int count = 0;
  const VdShape *shape = vd_value_shape(value);
  gpointer fresh = shape->init != NULL ? vd_value_new(shape) : NULL;
  for (const VdField *field = shape->fields; field->name != NULL; field++)
    if (is_written(field, value, fresh))
      written[count++] = field;
  vd_value_unref(fresh);

  for (int i = 0; i < count; i++) {
    g_string_append_c(out, count > MOST_ON_A_LINE ? '\n' : ' ');
    indent(out, count > MOST_ON_A_LINE ? depth + 2 : 0);
    g_string_append(out, written[i]->name);
    g_string_append_c(out, '=');
    g_string_append_c(out, '"');
    append_scalar(out, written[i], value);
    g_string_append_c(out, '"');
  }
}

void vd_xml_write(GString *out, gconstpointer value, int depth)
{
  const VdShape *shape = vd_value_shape(value);
  indent(out, depth);
  g_string_append_c(out, '<');
  g_string_append(out, shape->element);
  write_attributes(out, value, depth);

  gboolean empty = TRUE;
  for (const VdField *field = shape->fields; field->name != NULL; field++) {
    if (vd_field_count_shapes(field) == 0 || vd_field_is_unset(field, value))
      continue;
    if (empty)
      g_string_append(out, ">\n");
    empty = FALSE;
    guint count = 0;
    const gconstpointer *children = vd_field_children(field, value, &count);
    for (guint i = 0; i < count; i++)
      vd_xml_write(out, children[i], depth + 1);
  }

  if (empty) {
    g_string_append(out, "/>\n");
    return;
  }
  indent(out, depth);
  g_string_append(out, "</");
  g_string_append(out, shape->element);
  g_string_append(out, ">\n");
}
