#include "base/vd-field.h"

#include "base/vd-clock.h"
#include "base/vd-error.h"
#include "base/vd-limits.h"
#include "base/vd-text.h"

#include <glib/gi18n.h>

static const char NO_LIMIT[] = "sight";

const VdField *vd_field_find(const VdShape *shape, const char *name)
{
  for (const VdField *field = shape->fields; field->name != NULL; field++)
    if (field->name[0] == name[0] && g_str_equal(field->name, name) && vd_field_is_scalar(field) &&
        !(field->flags & VD_FIELD_TRANSIENT))
      return field;
  return NULL;
}

static gboolean check_range(const VdField *field, int number, GError **error)
{
  if (number >= field->min && number <= field->max)
    return TRUE;
  if (field->type != VD_FIELD_DECIMAL)
    return vd_refuse(error, _("%d is not from %d to %d."), number, field->min, field->max);
  g_autofree char *min = vd_decimal_to_code(field->min);
  g_autofree char *max = vd_decimal_to_code(field->max);
  return vd_refuse(error, _("The number must be from %s to %s."), min, max);
}

static gboolean check_length(guint length, int max, GError **error)
{
  return length <= (guint)max ||
         vd_fail(error, VD_ERROR_LIMIT, _("There can be no more than %d."), max);
}

static gboolean set_numbers(const VdField *field, GArray **slot, const char *text, GError **error)
{
  g_autoptr(GArray) numbers = g_array_new(FALSE, FALSE, sizeof(int));
  for (const char *p = text + strspn(text, " ,"); *p != '\0'; p += strspn(p, " ,")) {
    char word[16] = "";
    const gsize length = strcspn(p, " ,");
    int number = 0;
    if (length < sizeof word)
      memcpy(word, p, length);
    if (!vd_text_to_int(word, field->min, field->max, &number, error) ||
        !check_length(numbers->len + 1, VD_MAX_NUMBERS, error))
      return FALSE;
    g_array_append_val(numbers, number);
    p += length;
  }
  g_clear_pointer(slot, g_array_unref);
  if (numbers->len > 0)
    *slot = g_steal_pointer(&numbers);
  return TRUE;
}

static gboolean set_decimal(const VdField *field, int *slot, const char *text, GError **error)
{
  int milli = 0;
  if (!vd_decimal_parse(text, &milli, error) || !check_range(field, milli, error))
    return FALSE;
  *slot = milli;
  return TRUE;
}

static gboolean set_text(const VdField *field, char **slot, const char *text, GError **error)
{
  if ((field->flags & VD_FIELD_REQUIRED) && text[strspn(text, " \t\r\n")] == '\0')
    return vd_refuse(error, _("This cannot be empty."));
  return vd_text_set_clean(slot, text, (field->flags & VD_FIELD_MULTILINE) != 0, error);
}

gboolean vd_field_set(const VdField *field, gpointer value, const char *text, VdMeasure tape,
                      GError **error)
{
  gpointer slot = G_STRUCT_MEMBER_P(value, field->offset);
  text = vd_text_or_empty(text);
  if (field->type == VD_FIELD_REACH && vd_text_same(text, NO_LIMIT)) {
    *(VdDistance *)slot = (VdDistance){.milli = -1};
    return TRUE;
  }
  switch (field->type) {
  case VD_FIELD_INT:
    return vd_text_to_int(text, field->min, field->max, slot, error);
  case VD_FIELD_FLAG:
    return vd_term_parse(vd_no_yes, text, slot, error);
  case VD_FIELD_TERM:
    return vd_term_parse(field->terms, text, slot, error);
  case VD_FIELD_DECIMAL:
    return set_decimal(field, slot, text, error);
  case VD_FIELD_CLOCK:
    return vd_clock_parse(text, slot, error);
  case VD_FIELD_DISTANCE:
  case VD_FIELD_REACH:
    return vd_distance_parse(text, tape, slot, error);
  case VD_FIELD_TEXT:
    return set_text(field, slot, text, error);
  case VD_FIELD_NUMBERS:
    return set_numbers(field, slot, text, error);
  default:
    g_return_val_if_reached(FALSE);
  }
}

static char *get_numbers(const GArray *numbers)
{
  GString *text = g_string_new(NULL);
  for (guint i = 0; numbers != NULL && i < numbers->len; i++)
    g_string_append_printf(text, i > 0 ? " %d" : "%d", g_array_index(numbers, int, i));
  return g_string_free(text, FALSE);
}

char *vd_field_get(const VdField *field, gconstpointer value)
{
  switch (field->type) {
  case VD_FIELD_INT:
    return g_strdup_printf("%d", VD_FIELD_AT(int, value, field));
  case VD_FIELD_FLAG:
    return g_strdup(vd_no_yes[VD_FIELD_AT(int, value, field) != 0].code);
  case VD_FIELD_TERM:
    return g_strdup(field->terms[VD_FIELD_AT(int, value, field)].code);
  case VD_FIELD_DECIMAL:
    return vd_decimal_to_code(VD_FIELD_AT(int, value, field));
  case VD_FIELD_CLOCK:
    return vd_clock_format(VD_FIELD_AT(int, value, field));
  case VD_FIELD_DISTANCE:
  case VD_FIELD_REACH: {
    const VdDistance distance = VD_FIELD_AT(VdDistance, value, field);
    return distance.milli < 0 ? g_strdup(NO_LIMIT) : vd_distance_to_code(distance);
  }
  case VD_FIELD_TEXT:
    return g_strdup(vd_text_or_empty(VD_FIELD_AT(char *, value, field)));
  case VD_FIELD_NUMBERS:
    return get_numbers(VD_FIELD_AT(GArray *, value, field));
  default:
    g_return_val_if_reached(g_strdup(""));
  }
}

gboolean vd_field_is_unset(const VdField *field, gconstpointer value)
{
  switch (field->type) {
  case VD_FIELD_DISTANCE:
  case VD_FIELD_REACH: {
    const VdDistance distance = VD_FIELD_AT(VdDistance, value, field);
    return distance.milli == 0 && distance.measure == VD_INCHES;
  }
  case VD_FIELD_TEXT:
    return vd_text_is_empty(VD_FIELD_AT(char *, value, field));
  case VD_FIELD_NUMBERS:
  case VD_FIELD_CHILD:
    return VD_FIELD_AT(gpointer, value, field) == NULL;
  case VD_FIELD_LIST:
    return VD_FIELD_AT(GPtrArray *, value, field)->len == 0;
  default:
    return VD_FIELD_AT(int, value, field) == field->fallback;
  }
}

static gboolean check_numbers(const VdField *field, const GArray *numbers, GError **error)
{
  for (guint i = 0; numbers != NULL && i < numbers->len; i++)
    if (!check_range(field, g_array_index(numbers, int, i), error))
      return FALSE;
  return numbers == NULL || check_length(numbers->len, VD_MAX_NUMBERS, error);
}

/* The reader trims text, so one with padding would not come back as it was saved. */
static gboolean check_text(const VdField *field, const char *text, GError **error)
{
  if (!vd_text_is_empty(text) &&
      (g_ascii_isspace(text[0]) || g_ascii_isspace(text[strlen(text) - 1])))
    return vd_refuse(error, _("The text begins or ends with a space."));
  return vd_text_check(text, (field->flags & VD_FIELD_MULTILINE) != 0, error);
}

gboolean vd_field_check(const VdField *field, gconstpointer value, GError **error)
{
  if ((field->flags & VD_FIELD_REQUIRED) && field->type >= VD_FIELD_TEXT &&
      vd_field_is_unset(field, value))
    return vd_refuse(error, _("This cannot be empty."));

  switch (field->type) {
  case VD_FIELD_INT:
  case VD_FIELD_DECIMAL:
    return check_range(field, VD_FIELD_AT(int, value, field), error);
  case VD_FIELD_TERM:
    return check_range(&(VdField){.max = vd_terms_count(field->terms) - 1},
                       VD_FIELD_AT(int, value, field), error);
  case VD_FIELD_TEXT:
    return check_text(field, VD_FIELD_AT(char *, value, field), error);
  case VD_FIELD_NUMBERS:
    return check_numbers(field, VD_FIELD_AT(GArray *, value, field), error);
  case VD_FIELD_LIST:
    return check_length(VD_FIELD_AT(GPtrArray *, value, field)->len, field->max, error);
  default:
    return TRUE;
  }
}

const gconstpointer *vd_field_children(const VdField *field, gconstpointer value, guint *count)
{
  if (field->type != VD_FIELD_LIST) {
    *count = field->type == VD_FIELD_CHILD && !vd_field_is_unset(field, value);
    return G_STRUCT_MEMBER_P(value, field->offset);
  }
  const GPtrArray *list = VD_FIELD_AT(GPtrArray *, value, field);
  *count = list->len;
  return (const gconstpointer *)list->pdata;
}
