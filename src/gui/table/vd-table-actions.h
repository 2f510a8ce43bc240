#pragma once

#include "commands/quick/vd-quick.h"
#include "gui/common/vd-open-game.h"

/*
 * How the parts of the Table page get things done. The page has two actions, each with a verb's
 * word and the id of a piece, a courier or a report: table.do does it at once, and table.ask
 * opens its form.
 */
void vd_table_do(GtkWidget *part, const char *verb, int id);
void vd_table_ask(GtkWidget *part, const char *verb, int id);

/* Does what a line or a form says. Afterwards the quick can only be freed. */
gboolean vd_table_perform(GtkWidget *part, VdOpenGame *open_game, const VdQuick *quick,
                          GError **error);

/* On one line. The label is hidden if the quick is NULL, or has no odds. */
void vd_table_show_odds(GtkLabel *label, const VdQuick *quick);
