#pragma once

#include "gui/common/vd-open-game.h"

/* A real card's components, wave by wave. */
#define VD_TYPE_WAVES_EDITOR (vd_waves_editor_get_type())
G_DECLARE_FINAL_TYPE(VdWavesEditor, vd_waves_editor, VD, WAVES_EDITOR, AdwBin)

/* Call it again after each change. It keeps a reference to the open game. */
void vd_waves_editor_show(VdWavesEditor *self, VdOpenGame *open_game, int piece);
