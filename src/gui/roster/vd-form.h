#pragma once

#include "gui/roster/vd-form-row.h"

/* A form is any box, and the VdFormRows that are its children. */

void vd_form_connect(GtkWidget *form, VdFormSave save, GtkWidget *editor);
/* NULL if the form has no such row. */
VdFormRow *vd_form_get_row(GtkWidget *form, const char *field);
/* Fills each row that is named after a field of the value. A count of 0 is shown empty. */
void vd_form_show(GtkWidget *form, gint64 subject, gconstpointer value);

/* Saves what is typed anywhere below the widget, before it goes from view; toasts a refusal. */
void vd_form_save_all(GtkWidget *widget, VdOpenGame *open_game);
/* Focuses the first visible row below the widget; FALSE if there is none. */
gboolean vd_form_focus_first(GtkWidget *widget);

/* What to save for a row's text: a count that was left empty is 0. */
const char *vd_form_text_to_save(const VdShape *shape, const char *field, const char *text);

/* For a field whose subject was removed while it was being typed. Returns FALSE. */
gboolean vd_form_refuse_gone(GError **error);

/* Drop-downs whose choices go by number. */
void vd_form_add_choice(GStrvBuilder *codes, GStrvBuilder *labels, int number, const char *label);
void vd_form_offer(VdFormRow *row, GStrvBuilder *codes, GStrvBuilder *labels);
void vd_form_show_number(VdFormRow *row, gint64 subject, int number);

/* Offers the whole side, as 0, each player by id and, if asked, several owners. */
enum { VD_FORM_MIXED = -1 };
void vd_form_offer_players(VdFormRow *row, const VdSide *side, gboolean offer_mixed);
