#pragma once

#include "commands/quick/vd-quick.h"

#include <gtk/gtk.h>

/* The control for one slot of a verb. It emits "changed" (), and "activate" () on Enter. */
#define VD_TYPE_FORM_FIELD (vd_form_field_get_type())
G_DECLARE_FINAL_TYPE(VdFormField, vd_form_field, VD, FORM_FIELD, GtkBox)

GtkWidget *vd_form_field_new(const VdParam *slot);
const VdParam *vd_form_field_get_slot(VdFormField *self);

/* Offers what suits the piece that is now chosen, and keeps its answer if that still suits. */
void vd_form_field_offer(VdFormField *self, const VdAsking *asking);
/* Picks the answer with that value, if it is on offer. */
void vd_form_field_pick(VdFormField *self, const VdArgument *value);

gboolean vd_form_field_is_empty(VdFormField *self);
/* Adds its answers to the quick. */
gboolean vd_form_field_read(VdFormField *self, VdQuick *quick, GError **error);
