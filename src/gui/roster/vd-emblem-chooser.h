#pragma once

#include "gui/roster/vd-form-row.h"

/* The ways to give a side a picture for its emblem. A refusal is shown as a toast. */

/* Asks for a file. */
void vd_emblem_choose(GtkWindow *parent, VdOpenGame *open_game, int side);
/* Takes the first of the dropped files. */
void vd_emblem_take(GtkWindow *parent, VdOpenGame *open_game, int side, const GSList *files);
void vd_emblem_remove(VdOpenGame *open_game, int side);
