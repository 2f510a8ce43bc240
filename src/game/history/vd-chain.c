#include "game/history/vd-chain.h"

#include "base/vd-field.h"

enum { GROUP = 4 };

/* A shape that sets its own defaults gives them in `fresh`. */
static gboolean has_default(const VdField *field, gconstpointer value, gconstpointer fresh)
{
  return fresh != NULL ? vd_field_is_same(field, value, fresh) : vd_field_is_unset(field, value);
}

static gboolean is_link(const VdField *field, const VdShape *shape)
{
  for (gsize i = 0; i < G_N_ELEMENTS(vd_record_shapes); i++)
    if (shape == &vd_record_shapes[i])
      return field->offset == offsetof(VdRecord, link);
  return FALSE;
}

static gboolean is_standard_table(gconstpointer value)
{
  if (vd_value_shape(value) != &vd_table_shape)
    return FALSE;
  g_autoptr(VdTable) standard = vd_table_new_standard(((const VdTable *)value)->id);
  return vd_value_equal(value, standard);
}

static void add_name(GString *text, const char *name, int depth)
{
  for (int i = 0; i < depth; i++)
    g_string_append_c(text, ' ');
  g_string_append(text, name);
}

static void add_attributes(GString *text, gconstpointer value, int depth)
{
  const VdShape *shape = vd_value_shape(value);
  gpointer fresh = shape->init != NULL ? vd_value_new(shape) : NULL;
  for (const VdField *field = shape->fields; field->name != NULL; field++) {
    if (!vd_field_is_scalar(field) || (field->flags & VD_FIELD_TRANSIENT) ||
        is_link(field, shape) || has_default(field, value, fresh))
      continue;
    g_autofree char *spelled = vd_field_get(field, value);
    add_name(text, field->name, depth);
    g_string_append_c(text, '=');
    for (const char *p = spelled; *p != '\0'; p++) {
      if (*p == '\n' || *p == '\\')
        g_string_append_c(text, '\\');
      g_string_append_c(text, *p == '\n' ? 'n' : *p);
    }
    g_string_append_c(text, '\n');
  }
  vd_value_unref(fresh);
}

static void add_value(GString *text, gconstpointer value, int depth)
{
  if (depth == 1 && is_standard_table(value))
    return;
  const VdShape *shape = vd_value_shape(value);
  add_name(text, shape->element, depth);
  g_string_append_c(text, '\n');
  add_attributes(text, value, depth + 1);
  for (const VdField *field = shape->fields; field->name != NULL; field++) {
    if (field->flags & VD_FIELD_TRANSIENT)
      continue;
    guint count = 0;
    const gconstpointer *children = vd_field_children(field, value, &count);
    for (guint i = 0; i < count; i++)
      add_value(text, children[i], depth + 1);
  }
}

void vd_chain_outline(GString *text, gconstpointer value)
{
  add_value(text, value, 0);
}

char *vd_chain_link(const VdGame *setup, const GPtrArray *prelude, const GPtrArray *journal,
                    guint index, const VdRecord *record)
{
  const char *before = index > 0 ? ((const VdRecord *)journal->pdata[index - 1])->link : NULL;
  g_autoptr(GString) text = g_string_new(before);
  g_string_append_c(text, '\n');
  if (before == NULL) {
    vd_chain_outline(text, setup);
    for (guint i = 0; i < prelude->len; i++)
      vd_chain_outline(text, prelude->pdata[i]);
    for (guint i = 0; i < index; i++)
      vd_chain_outline(text, journal->pdata[i]);
  }
  vd_chain_outline(text, record);
  g_autofree char *digest = g_compute_hmac_for_string(
      G_CHECKSUM_SHA256, (const guchar *)setup->seed, strlen(setup->seed), text->str, -1);
  return g_strndup(digest, VD_LINK_DIGITS);
}

char *vd_chain_spell(const char *digits, int count)
{
  GString *code = g_string_new(NULL);
  for (int i = 0; i < count && g_ascii_isxdigit(digits[i]); i++) {
    if (i > 0 && i % GROUP == 0)
      g_string_append_c(code, '-');
    g_string_append_c(code, g_ascii_toupper(digits[i]));
  }
  return g_string_free(code, FALSE);
}

char *vd_record_running_code(const VdRecord *record)
{
  return record->link != NULL ? vd_chain_spell(record->link, VD_RUNNING_CODE_DIGITS) : NULL;
}

char *vd_record_turn_code(const VdRecord *record)
{
  return vd_record_find(record, VD_EVENT_TURN) != NULL ? vd_record_running_code(record) : NULL;
}
