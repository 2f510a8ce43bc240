#pragma once

#include "gui/common/vd-open-game.h"

/* Each returns at once, and goes on in a dialog over the parent. Trouble is shown there. */

void vd_import_choose_file(GtkWindow *parent, VdOpenGame *open_game);
void vd_import_file(GtkWindow *parent, VdOpenGame *open_game, GFile *file);
/* Cells or text from the clipboard. */
void vd_import_paste(GtkWindow *parent, VdOpenGame *open_game);

/* Both are refused while a player holds the laptop. */
void vd_export_roster(GtkWindow *parent, VdOpenGame *open_game);
void vd_export_log(GtkWindow *parent, VdOpenGame *open_game);
