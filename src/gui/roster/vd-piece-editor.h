#pragma once

#include "gui/common/vd-open-game.h"

/* A piece's fields, its components, its sketch and its faces. */
#define VD_TYPE_PIECE_EDITOR (vd_piece_editor_get_type())
G_DECLARE_FINAL_TYPE(VdPieceEditor, vd_piece_editor, VD, PIECE_EDITOR, AdwBin)

/* Call it again after each change. It keeps a reference to the open game. */
void vd_piece_editor_show(VdPieceEditor *self, VdOpenGame *open_game, int id);
