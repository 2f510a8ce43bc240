#pragma once

#include "gui/common/vd-open-game.h"

/* What to print, its options, and a live preview of the real pages. */
#define VD_TYPE_PRINT_PAGE (vd_print_page_get_type())
G_DECLARE_FINAL_TYPE(VdPrintPage, vd_print_page, VD, PRINT_PAGE, AdwBin)

/* Takes a reference to the open game. */
GtkWidget *vd_print_page_new(VdOpenGame *open_game);
