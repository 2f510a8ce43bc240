#pragma once

#include "base/vd-distance.h"
#include "base/vd-value.h"

/* The fields of a value as text, spelled as in files and scripts. Not for children or lists. */

/* NULL if the shape has no such stored attribute. */
const VdField *vd_field_find(const VdShape *shape, const char *name);

/* Whether it is an attribute in XML: neither a child nor a list. */
static inline gboolean vd_field_is_scalar(const VdField *field)
{
  return field->type < VD_FIELD_CHILD;
}

/* A bare distance is in the tape's measure. Text is cleaned. On failure the value stays. */
gboolean vd_field_set(const VdField *field, gpointer value, const char *text, VdMeasure tape,
                      GError **error);
/* A new string, never NULL. */
char *vd_field_get(const VdField *field, gconstpointer value);
/* Whether it has its fallback, or is empty. */
gboolean vd_field_is_unset(const VdField *field, gconstpointer value);
/* Whether it is in range, and there if required. This takes children and lists too. */
gboolean vd_field_check(const VdField *field, gconstpointer value, GError **error);

/* The values of a child or a list, as an array of *count. An attribute has none. */
const gconstpointer *vd_field_children(const VdField *field, gconstpointer value, guint *count);
