#pragma once

#include "base/vd-value.h"

enum { VD_MAX_MODIFIER = 999, VD_MAX_MODIFIERS = 40 };

/* When a modifier of a spotting table counts without being ticked. */
typedef enum { VD_WHEN_TICKED, VD_WHEN_CONCEALED, VD_WHEN_BLOCKED, VD_WHEN_NIGHT } VdWhen;
extern const VdTerm vd_whens[];

/* One of a table's named modifiers, or a one-off modifier and its reason. */
typedef struct {
  char *name; /* A one-off modifier may have none. */
  int value;
  VdWhen when;
} VdModifier;
VD_DECLARE_VALUE(VdModifier, vd_modifier)

/* A new one from `Smoke=-2`, `-2 smoke`, `smoke -2` or `+2`. `Cover=-2,concealed` sets `when`. */
VdModifier *vd_modifier_parse(const char *text, GError **error);
/* Whether it is a number with its sign, such as `+2`. */
gboolean vd_modifier_is_signed(const char *word);

/* A new string, such as `Smoke −2`. */
char *vd_modifier_describe(const VdModifier *modifier);

/* Of a list of VdModifier, which may be NULL. */
int vd_modifiers_sum(const GPtrArray *modifiers);
