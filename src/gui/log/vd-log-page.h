#pragma once

#include "gui/common/vd-open-game.h"

/* Every ruling, newest first, filtered by side, piece or turn. */
#define VD_TYPE_LOG_PAGE (vd_log_page_get_type())
G_DECLARE_FINAL_TYPE(VdLogPage, vd_log_page, VD, LOG_PAGE, AdwBin)

/* Takes a reference to the open game. */
GtkWidget *vd_log_page_new(VdOpenGame *open_game);
