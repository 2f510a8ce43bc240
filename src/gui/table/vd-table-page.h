#pragma once

#include "gui/common/vd-open-game.h"

/* The whole game on one screen. */
#define VD_TYPE_TABLE_PAGE (vd_table_page_get_type())
G_DECLARE_FINAL_TYPE(VdTablePage, vd_table_page, VD, TABLE_PAGE, AdwBin)

/* Takes a reference to the open game. */
GtkWidget *vd_table_page_new(VdOpenGame *open_game);

void vd_table_page_focus_entry(VdTablePage *self);
