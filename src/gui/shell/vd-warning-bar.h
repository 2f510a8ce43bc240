#pragma once

#include "gui/common/vd-open-game.h"

/*
 * The warnings of the last ruling. One that a fresh deal would mend offers that deal, and stays
 * until it is answered.
 */
#define VD_TYPE_WARNING_BAR (vd_warning_bar_get_type())
G_DECLARE_FINAL_TYPE(VdWarningBar, vd_warning_bar, VD, WARNING_BAR, GtkBox)

/* From now on it hides when its ruling is undone, or another side takes the laptop. */
void vd_warning_bar_watch(VdWarningBar *self, VdOpenGame *open_game);
/* Takes in a new ruling. Unless `all`, only a warning about the deal is shown. */
void vd_warning_bar_follow(VdWarningBar *self, VdOpenGame *open_game, const VdRecord *record,
                           gboolean all);
