#pragma once

#include "commands/quick/vd-quick-match.h"

/* The umpire's own dice and tables on the quick-entry line and in the forms. */

/* The table whose columns, modifiers or results the slot offers; NULL if there is none. */
const VdOwnTable *vd_asking_table(const VdAsking *asking, const VdParam *slot);
/* Adds them to a list of VdAnswer, with those of the tables that it leads to; or all tables. */
void vd_answers_add_own(GPtrArray *list, const VdAsking *asking, const VdParam *slot);
/* Whether a form should show the slot, given the table that is chosen or hooked. */
gboolean vd_slot_suits_table(const VdAsking *asking, const VdParam *slot);

/*
 * A new string for the dice or the table that the words begin with; *used is how many words that
 * takes. NULL if there is neither. A table's name may be cut short if `least` allows.
 */
char *vd_tokens_find_roll(const VdGame *game, const VdToken *words, guint count, VdMatch least,
                          guint *used);

/* A new string: the shortest way to that table from an empty line. */
char *vd_own_table_line(const VdOwnTable *table);
