#pragma once

#include "gui/common/vd-open-game.h"

/* A side, its players, its dummies and its numbers. */
#define VD_TYPE_SIDE_EDITOR (vd_side_editor_get_type())
G_DECLARE_FINAL_TYPE(VdSideEditor, vd_side_editor, VD, SIDE_EDITOR, AdwBin)

/* Call it again after each change. It keeps a reference to the open game. */
void vd_side_editor_show(VdSideEditor *self, VdOpenGame *open_game, int id);
/* FALSE if the side can have none. */
gboolean vd_side_editor_focus_dummies(VdSideEditor *self);
