#pragma once

#include "base/vd-terms.h"
#include "player/vd-widget-basics.h"

#include <adwaita.h>

/* All texts here are plain, never markup. */

/* A new toast whose text wraps, and stays up long enough to be read. */
AdwToast *vd_toast_new(const char *text);
const char *vd_toast_get_text(AdwToast *toast);

/* The subtitle may be NULL. */
void vd_row_set_text(AdwActionRow *row, const char *title, const char *subtitle);

/* Marks the field as wrong, or no longer so, also for a screen reader. */
void vd_field_set_invalid(GtkWidget *field, gboolean invalid);
/* Marks the field as wrong and shows why in the label; a NULL message clears both. */
void vd_field_show_error(GtkWidget *field, GtkLabel *label, const char *message);

/* Moves the focus out of a list in which the arrow keys move: Tab would visit every row. */
void vd_widget_leave_by_tab(GtkWidget *list, GdkModifierType modifiers);

/* A new model of the terms' labels, in which a position is the enum's value. */
GListModel *vd_term_model_new(const VdTerm *terms);
void vd_drop_down_set_terms(GtkDropDown *drop_down, const VdTerm *terms);
/* Leaves the drop-down alone if it has these labels already. The list ends with NULL. */
void vd_drop_down_set_labels(GtkDropDown *drop_down, const char *const *labels);

/* A message with one button, over the window. */
void vd_alert(GtkWindow *parent, const char *heading, const char *body);
