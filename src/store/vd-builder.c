#include "store/vd-builder.h"

#include "base/vd-error.h"
#include "base/vd-limits.h"
#include "base/vd-text.h"
#include "rules/vd-rules-file.h"
#include "store/vd-file-shape.h"

#include <glib/gi18n.h>

static guint64 bit_of(const VdOpenElement *element, const VdField *field)
{
  return G_GUINT64_CONSTANT(1) << (field - element->shape->fields);
}

static void list_elements(GString *names, const VdField *field)
{
  for (int i = 0; i < vd_field_count_shapes(field); i++)
    g_string_append_printf(names, names->len > 0 ? ", <%s>" : "<%s>", field->shape[i].element);
}

static gboolean refuse_element(const VdShape *parent, GError **error)
{
  g_autoptr(GString) names = g_string_new(NULL);
  for (const VdField *field = parent->fields; field->name != NULL; field++)
    list_elements(names, field);
  if (names->len == 0)
    return vd_refuse(error, _("No element belongs inside <%s>."), parent->element);
  return vd_refuse(error, _("This does not belong inside <%s>. Expected: %s."), parent->element,
                   names->str);
}

static gboolean refuse_attribute(const VdShape *shape, GError **error)
{
  g_autoptr(GString) names = g_string_new(NULL);
  for (const VdField *field = shape->fields; field->name != NULL; field++)
    if (vd_field_is_scalar(field) && vd_field_is_stored(field))
      vd_text_append(names, ", ", field->name);
  if (names->len == 0)
    return vd_refuse(error, _("This element has no attributes."));
  return vd_refuse(error, _("There is no such attribute. Expected: %s."), names->str);
}

static const VdShape *find_child(const VdShape *parent, const char *name, const VdField **found)
{
  for (const VdField *field = parent->fields; field->name != NULL; field++) {
    const int count = vd_field_count_shapes(field);
    for (int i = 0; i < count; i++) {
      const char *element = field->shape[i].element;
      if (element[0] == name[0] && element[1] == name[1] && strcmp(element, name) == 0) {
        *found = field;
        return &field->shape[i];
      }
    }
  }
  return NULL;
}

static gpointer add_child(VdOpenElement *parent, const char *name, GError **error)
{
  const VdField *field = NULL;
  const VdShape *shape = find_child(parent->shape, name, &field);
  if (shape == NULL) {
    refuse_element(parent->shape, error);
    return NULL;
  }

  const gboolean again = (parent->given & bit_of(parent, field)) != 0;
  parent->given |= bit_of(parent, field);
  if (field->type == VD_FIELD_CHILD) {
    if (again) {
      vd_refuse(error, _("There can be only one inside <%s>."), parent->shape->element);
      return NULL;
    }
    gpointer *slot = &VD_FIELD_AT(gpointer, parent->value, field);
    vd_value_unref(*slot);
    return *slot = vd_value_new(shape);
  }

  GPtrArray *list = VD_FIELD_AT(GPtrArray *, parent->value, field);
  if (list->len >= (guint)field->max) {
    vd_fail(error, VD_ERROR_LIMIT, _("There can be no more than %d inside <%s>."), field->max,
            parent->shape->element);
    return NULL;
  }
  gpointer child = vd_value_new(shape);
  g_ptr_array_add(list, child);
  return child;
}

gboolean vd_builder_open(VdBuilder *builder, const char *element, int line, GError **error)
{
  if (++builder->elements > VD_MAX_ELEMENTS)
    return vd_fail(error, VD_ERROR_LIMIT, _("A scenario can have no more than %d elements."),
                   VD_MAX_ELEMENTS);

  gpointer value = NULL;
  if (builder->depth > 0)
    value = add_child(vd_builder_top(builder), element, error);
  else if (g_str_equal(element, builder->root_shape->element))
    value = builder->root = vd_value_new(builder->root_shape);
  else
    vd_refuse(error, "%s", vd_builder_wrong_kind(builder));
  if (value == NULL)
    return FALSE;

  /* No shape contains itself, so the shapes bound the depth. */
  g_assert(builder->depth < VD_BUILDER_DEPTH);
  builder->open[builder->depth++] = (VdOpenElement){value, vd_value_shape(value), 0, line};
  return TRUE;
}

/* Nearly every text is like this, and needs no cleaning. */
static gboolean is_plain(const char *text, gsize length)
{
  if (length == 0 || length > VD_MAX_TEXT || text[0] == ' ' || text[length - 1] == ' ')
    return FALSE;
  for (gsize i = 0; i < length; i++)
    if (text[i] < ' ' || text[i] > '~')
      return FALSE;
  return TRUE;
}

static gboolean set_field(const VdField *field, gpointer value, const char *text, gsize length,
                          GError **error)
{
  if (field->type == VD_FIELD_TEXT && is_plain(text, length)) {
    g_free(VD_FIELD_AT(char *, value, field));
    VD_FIELD_AT(char *, value, field) = g_strndup(text, length);
    return TRUE;
  }

  char small[64];
  g_autofree char *large = length >= sizeof small ? g_malloc(length + 1) : NULL;
  char *ended = memcpy(large != NULL ? large : small, text, length);
  ended[length] = '\0';

  /* A bare number would change its meaning with the tape. */
  if ((field->type == VD_FIELD_DISTANCE || field->type == VD_FIELD_REACH) &&
      *g_strchomp(ended) != '\0' && g_ascii_isdigit(ended[strlen(ended) - 1]))
    return vd_refuse(error, _("“%s” needs in, cm, yd or m after it."), ended);
  return vd_field_set(field, value, ended, VD_INCHES, error);
}

gboolean vd_builder_set(VdBuilder *builder, const char *attribute, const char *text, gsize length,
                        GError **error)
{
  VdOpenElement *element = vd_builder_top(builder);
  const VdField *field = vd_field_find(element->shape, attribute);
  if (field == NULL)
    return refuse_attribute(element->shape, error);
  if (!set_field(field, element->value, text, length, error))
    return FALSE;
  element->given |= bit_of(element, field);
  return TRUE;
}

static gboolean check_required(const VdOpenElement *element, const VdField *field, GError **error)
{
  if (element->given & bit_of(element, field))
    return field->type != VD_FIELD_NUMBERS || !vd_field_is_unset(field, element->value) ||
           vd_refuse(error, _("The attribute “%s” cannot be empty."), field->name);
  if (vd_field_is_scalar(field))
    return vd_refuse(error, _("The attribute “%s” is missing."), field->name);
  g_autoptr(GString) names = g_string_new(NULL);
  list_elements(names, field);
  return vd_refuse(error, _("Something is missing inside it. Expected: %s."), names->str);
}

gboolean vd_builder_close(VdBuilder *builder, GError **error)
{
  const VdOpenElement *element = vd_builder_top(builder);
  for (const VdField *field = element->shape->fields; field->name != NULL; field++)
    if ((field->flags & VD_FIELD_REQUIRED) && !check_required(element, field, error))
      return FALSE;
  if (element->shape->check != NULL && !element->shape->check(element->value, error))
    return FALSE;
  builder->depth--;
  return TRUE;
}

const char *vd_builder_wrong_kind(const VdBuilder *builder)
{
  return builder->root_shape == &vd_rules_file_shape
             ? _("This is not a rules file. Make one in the game settings, with Save Rules As.")
             : _("This is not a Vedette scenario.");
}
