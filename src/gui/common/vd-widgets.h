#pragma once

#include "base/vd-terms.h"

#include <adwaita.h>

#define VD_RESOURCE(path) "/org/vedette/Vedette/" path

/* All texts here are plain, never markup. */

/* A new toast whose text wraps, and stays up long enough to be read. */
AdwToast *vd_toast_new(const char *text);
const char *vd_toast_get_text(AdwToast *toast);

/* The subtitle may be NULL. */
void vd_row_set_text(AdwActionRow *row, const char *title, const char *subtitle);

/* Shows the label with this text, or hides it if there is none. */
void vd_label_show_text(GtkLabel *label, const char *text);
/* Marks the field as wrong and shows why in the label; a NULL message clears both. */
void vd_field_show_error(GtkWidget *field, GtkLabel *label, const char *message);

/* Moves the focus out of a list in which the arrow keys move: Tab would visit every row. */
void vd_widget_leave_by_tab(GtkWidget *list, GdkModifierType modifiers);

/* The name that a screen reader says. */
void vd_widget_set_name(GtkWidget *widget, const char *name);

/* A new model of the terms' labels, in which a position is the enum's value. */
GListModel *vd_term_model_new(const VdTerm *terms);
void vd_drop_down_set_terms(GtkDropDown *drop_down, const VdTerm *terms);
/* Leaves the drop-down alone if it has these labels already. The list ends with NULL. */
void vd_drop_down_set_labels(GtkDropDown *drop_down, const char *const *labels);

/* A message with one button, over the window. */
void vd_alert(GtkWindow *parent, const char *heading, const char *body);
