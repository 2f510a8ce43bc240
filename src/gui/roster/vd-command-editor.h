#pragma once

#include "gui/common/vd-open-game.h"

/* Changes all the pieces of one command at once. */
#define VD_TYPE_COMMAND_EDITOR (vd_command_editor_get_type())
G_DECLARE_FINAL_TYPE(VdCommandEditor, vd_command_editor, VD, COMMAND_EDITOR, AdwBin)

/* Shows the command of this piece. It keeps a reference to the open game. */
void vd_command_editor_show(VdCommandEditor *self, VdOpenGame *open_game, int piece);
