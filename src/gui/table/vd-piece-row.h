#pragma once

#include "gui/common/vd-open-game.h"

/* A piece in the Table page's list: its name, what the enemy knows of it, and its ticks. */
#define VD_TYPE_PIECE_ROW (vd_piece_row_get_type())
G_DECLARE_FINAL_TYPE(VdPieceRow, vd_piece_row, VD, PIECE_ROW, GtkBox)

/* Touches only what has changed. An id that the actor does not know leaves the row blank. */
void vd_piece_row_show(VdPieceRow *self, const VdAsker *asker, int id);
