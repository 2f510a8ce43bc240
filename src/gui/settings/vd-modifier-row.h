#pragma once

#include "rules/vd-modifier.h"

#include <gtk/gtk.h>

/* A named modifier of the umpire's own table. It emits "changed", and "remove" for its button. */
#define VD_TYPE_MODIFIER_ROW (vd_modifier_row_get_type())
G_DECLARE_FINAL_TYPE(VdModifierRow, vd_modifier_row, VD, MODIFIER_ROW, GtkBox)

/* NULL gives a blank one. */
VdModifierRow *vd_modifier_row_new(const VdModifier *modifier);
/* Whether to offer that it counts for concealment or a blocked view, which only spotting has. */
void vd_modifier_row_offer_sight(VdModifierRow *self, gboolean offered);
/* Adds it to the list, unless it is blank. */
gboolean vd_modifier_row_read(VdModifierRow *self, GPtrArray *modifiers, GError **error);
