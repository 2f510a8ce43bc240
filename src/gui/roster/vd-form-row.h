#pragma once

#include "base/vd-field.h"
#include "gui/common/vd-open-game.h"

/*
 * One field of a form that saves as it goes: a label, a control, and the reason why its text was
 * refused. The control is an entry, a drop-down, a switch, a colour button, or a text view in a
 * scrolled window. Text is saved on Enter and when the focus leaves; Escape puts it back. Values
 * are spelled as in files and scripts.
 */
#define VD_TYPE_FORM_ROW (vd_form_row_get_type())
G_DECLARE_FINAL_TYPE(VdFormRow, vd_form_row, VD, FORM_ROW, GtkBox)

typedef gboolean (*VdFormSave)(GtkWidget *editor, const char *field, const char *text,
                               GError **error);

const char *vd_form_row_get_field(VdFormRow *self);
/* Its label joins the size group. */
void vd_form_row_connect(VdFormRow *self, VdFormSave save, GtkWidget *editor, GtkSizeGroup *labels);

/*
 * Shows the saved value, but never over what is being typed. The subject is any number that tells
 * apart the things edited here: a refused text comes back when its subject does.
 */
void vd_form_row_show(VdFormRow *self, gint64 subject, const char *text);
/* Of a drop-down. Both lists end with NULL. */
void vd_form_row_set_choices(VdFormRow *self, const char *const *codes, const char *const *labels);
void vd_form_row_set_placeholder(VdFormRow *self, const char *text);

gboolean vd_form_row_is_saved(VdFormRow *self);
/* Saves what is typed. Returns a new sentence if it was refused, and else NULL. */
char *vd_form_row_save(VdFormRow *self);

/* Takes the focus, ready to be typed over. */
gboolean vd_form_row_focus(VdFormRow *self);
