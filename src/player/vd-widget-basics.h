#pragma once

#include "player/vd-class.h"

/* Small things that the widgets of both windows do. Texts are plain, never markup. */

/* A new builder with the objects of a file under ui/. */
#define VD_BUILD(path) gtk_builder_new_from_resource(VD_RESOURCE(path))
/* Sets the text of the label that has this id. The text may be NULL. */
void vd_builder_set_text(GtkBuilder *builder, const char *id, const char *text);

/* Shows the label with this text, or hides it if there is none. */
void vd_label_show_text(GtkLabel *label, const char *text);
/* The name that a screen reader says. */
void vd_widget_set_name(GtkWidget *widget, const char *name);
/* Adds or removes a style class. */
void vd_widget_set_style(GtkWidget *widget, const char *style, gboolean wanted);
void vd_box_remove_all(GtkBox *box);
