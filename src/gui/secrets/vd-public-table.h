#pragma once

#include "gui/common/vd-open-game.h"

/*
 * What the laptop shows while sides with no umpire play on their phones: all that is public.
 * Signal: "wanted" (), when somebody asks to use the laptop.
 */
#define VD_TYPE_PUBLIC_TABLE (vd_public_table_get_type())
G_DECLARE_FINAL_TYPE(VdPublicTable, vd_public_table, VD, PUBLIC_TABLE, GtkBox)

GtkWidget *vd_public_table_new(VdOpenGame *open_game);
