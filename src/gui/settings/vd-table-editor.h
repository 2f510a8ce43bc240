#pragma once

#include "gui/settings/vd-setting.h"

/* One of the scenario's tables; a VdSetting. Its widget name is `table-` and the table's. */
#define VD_TYPE_TABLE_EDITOR (vd_table_editor_get_type())
G_DECLARE_FINAL_TYPE(VdTableEditor, vd_table_editor, VD, TABLE_EDITOR, AdwPreferencesGroup)

GtkWidget *vd_table_editor_new(VdOpenGame *open_game, VdTableId id);
