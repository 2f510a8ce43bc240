#pragma once

#include "commands/quick/vd-quick-verbs.h"

#include <gtk/gtk.h>

/* The chosen piece's name, and a button for each form that applies to it. */
#define VD_TYPE_VERB_BAR (vd_verb_bar_get_type())
G_DECLARE_FINAL_TYPE(VdVerbBar, vd_verb_bar, VD, VERB_BAR, GtkBox)

/* With no piece, 0, it offers the main forms of the systems in play. */
void vd_verb_bar_show(VdVerbBar *self, const VdAsker *asker, int piece);
/* Marks the verb whose form is open; NULL for none. */
void vd_verb_bar_set_open(VdVerbBar *self, const VdVerb *verb);
