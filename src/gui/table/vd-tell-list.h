#pragma once

#include "gui/common/vd-open-game.h"

/* Those for whom private words are waiting. Its rows run `table.untold` and `table.told`. */
#define VD_TYPE_TELL_LIST (vd_tell_list_get_type())
G_DECLARE_FINAL_TYPE(VdTellList, vd_tell_list, VD, TELL_LIST, GtkBox)

/* It hides itself while there is nothing to tell, and from all but the umpire. */
void vd_tell_list_refresh(VdTellList *self, VdOpenGame *open_game);

/* A new string with all that is waiting for the listener, the oldest first; NULL if nothing is. */
char *vd_untold_to_text(VdOpenGame *open_game, VdWho listener);
/* Opens the print dialog for a sheet with the same. */
void vd_tell_list_print(VdTellList *self, VdOpenGame *open_game, VdWho listener);
