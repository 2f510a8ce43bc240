#include "base/vd-value.h"

#include "base/vd-field.h"
#include "base/vd-text.h"

/* Sits in front of the struct that callers see. */
typedef struct {
  const VdShape *shape;
  gatomicrefcount references;
} Header;

G_STATIC_ASSERT(sizeof(Header) % sizeof(gpointer) == 0);

static Header *header_of(gconstpointer value)
{
  return (Header *)value - 1;
}

static gpointer allocate(const VdShape *shape)
{
  Header *header = g_malloc0(sizeof(Header) + shape->size);
  header->shape = shape;
  g_atomic_ref_count_init(&header->references);
  return header + 1;
}

GPtrArray *vd_value_list_new(void)
{
  return g_ptr_array_new_with_free_func(vd_value_unref);
}

gpointer vd_value_new(const VdShape *shape)
{
  gpointer value = allocate(shape);
  if (shape->tag != 0)
    *(int *)value = shape->tag;
  for (const VdField *field = shape->fields; field->name != NULL; field++) {
    if (field->type == VD_FIELD_LIST)
      VD_FIELD_AT(GPtrArray *, value, field) = vd_value_list_new();
    else if (field->fallback != 0)
      VD_FIELD_AT(int, value, field) = field->fallback;
  }
  if (shape->init != NULL)
    shape->init(value);
  return value;
}

gpointer vd_value_ref(gconstpointer value)
{
  g_atomic_ref_count_inc(&header_of(value)->references);
  return (gpointer)value;
}

void vd_value_unref(gpointer value)
{
  if (value == NULL || !g_atomic_ref_count_dec(&header_of(value)->references))
    return;
  for (const VdField *field = vd_value_shape(value)->fields; field->name != NULL; field++) {
    if (field->type == VD_FIELD_TEXT)
      g_free(VD_FIELD_AT(char *, value, field));
    else if (field->type == VD_FIELD_NUMBERS)
      g_clear_pointer(&VD_FIELD_AT(GArray *, value, field), g_array_unref);
    else if (field->type == VD_FIELD_CHILD)
      vd_value_unref(VD_FIELD_AT(gpointer, value, field));
    else if (field->type == VD_FIELD_LIST)
      g_ptr_array_unref(VD_FIELD_AT(GPtrArray *, value, field));
  }
  g_free(header_of(value));
}

const VdShape *vd_value_shape(gconstpointer value)
{
  return header_of(value)->shape;
}

typedef gpointer (*TakeChild)(gconstpointer child);

static GPtrArray *duplicate_list(const GPtrArray *source, TakeChild take)
{
  const guint length = source != NULL ? source->len : 0;
  GPtrArray *list = g_ptr_array_new_full(length, vd_value_unref);
  for (guint i = 0; i < length; i++)
    g_ptr_array_add(list, take(source->pdata[i]));
  return list;
}

GPtrArray *vd_value_list_share(const GPtrArray *source)
{
  return duplicate_list(source, vd_value_ref);
}

static gpointer duplicate(const VdShape *shape, gconstpointer source, TakeChild take)
{
  gpointer value = memcpy(allocate(shape), source, shape->size);
  for (const VdField *field = shape->fields; field->name != NULL; field++) {
    if (field->type == VD_FIELD_TEXT) {
      char **text = &VD_FIELD_AT(char *, value, field);
      *text = *text != NULL && **text != '\0' ? g_strdup(*text) : NULL;
    } else if (field->type == VD_FIELD_NUMBERS) {
      GArray **numbers = &VD_FIELD_AT(GArray *, value, field);
      *numbers = *numbers != NULL && (*numbers)->len > 0 ? g_array_copy(*numbers) : NULL;
    } else if (field->type == VD_FIELD_CHILD) {
      gpointer *child = &VD_FIELD_AT(gpointer, value, field);
      *child = *child != NULL ? take(*child) : NULL;
    } else if (field->type == VD_FIELD_LIST) {
      GPtrArray **list = &VD_FIELD_AT(GPtrArray *, value, field);
      *list = duplicate_list(*list, take);
    }
  }
  return value;
}

gpointer vd_value_copy(gconstpointer value)
{
  return duplicate(vd_value_shape(value), value, vd_value_copy);
}

gpointer vd_value_branch(const VdShape *shape, gconstpointer source)
{
  return duplicate(shape, source, vd_value_ref);
}

gpointer vd_value_unshare(gpointer value)
{
  if (g_atomic_ref_count_compare(&header_of(value)->references, 1))
    return value;
  gpointer own = vd_value_branch(vd_value_shape(value), value);
  vd_value_unref(value);
  return own;
}

gboolean vd_value_lists_equal(const GPtrArray *a, const GPtrArray *b)
{
  if (a->len != b->len)
    return FALSE;
  for (guint i = 0; i < a->len; i++)
    if (!vd_value_equal(a->pdata[i], b->pdata[i]))
      return FALSE;
  return TRUE;
}

gboolean vd_field_is_same(const VdField *field, gconstpointer a, gconstpointer b)
{
  if (field->type == VD_FIELD_CHILD)
    return vd_value_equal(VD_FIELD_AT(gpointer, a, field), VD_FIELD_AT(gpointer, b, field));
  if (field->type == VD_FIELD_LIST)
    return vd_value_lists_equal(VD_FIELD_AT(GPtrArray *, a, field),
                                VD_FIELD_AT(GPtrArray *, b, field));
  if (field->type == VD_FIELD_TEXT)
    return g_str_equal(vd_text_or_empty(VD_FIELD_AT(char *, a, field)),
                       vd_text_or_empty(VD_FIELD_AT(char *, b, field)));
  if (field->type <= VD_FIELD_CLOCK && VD_FIELD_AT(int, a, field) == VD_FIELD_AT(int, b, field))
    return TRUE;
  g_autofree char *first = vd_field_get(field, a);
  g_autofree char *second = vd_field_get(field, b);
  return g_str_equal(first, second);
}

gboolean vd_value_equal(gconstpointer a, gconstpointer b)
{
  if (a == b)
    return TRUE;
  if (a == NULL || b == NULL || vd_value_shape(a) != vd_value_shape(b))
    return FALSE;
  for (const VdField *field = vd_value_shape(a)->fields; field->name != NULL; field++)
    if (!vd_field_is_same(field, a, b))
      return FALSE;
  return TRUE;
}

gboolean vd_value_check(gconstpointer value, GError **error)
{
  const VdShape *shape = vd_value_shape(value);
  for (const VdField *field = shape->fields; field->name != NULL; field++) {
    if (field->flags & VD_FIELD_TRANSIENT)
      continue;
    if (!vd_field_check(field, value, error)) {
      g_prefix_error(error, "%s: ", field->name);
      return FALSE;
    }
    guint count = 0;
    const gconstpointer *children = vd_field_children(field, value, &count);
    for (guint i = 0; i < count; i++)
      if (!vd_value_check(children[i], error))
        return FALSE;
  }
  return shape->check == NULL || shape->check(value, error);
}
