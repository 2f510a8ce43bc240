#pragma once

#include "gui/roster/vd-form-row.h"

/* The ways to give a side a picture for its emblem. A refusal is shown as a toast. */

/* Asks for a file. */
void vd_emblem_choose(GtkWindow *parent, VdOpenGame *open_game, int side);
/* Takes what was dropped: a GdkFileList or a GdkTexture. */
void vd_emblem_take(GtkWindow *parent, VdOpenGame *open_game, int side, const GValue *value);
void vd_emblem_remove(VdOpenGame *open_game, int side);
