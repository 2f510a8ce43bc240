#pragma once

#include "game/model/vd-game.h"
#include "gui/table/vd-piece-look.h"

/*
 * A piece on the Table page: its number in the style of its state, its name, its ticks, and for a
 * card the last distance and the next that matters. Taking the focus runs `pieces.choose`.
 */
#define VD_TYPE_PIECE_ROW (vd_piece_row_get_type())
G_DECLARE_FINAL_TYPE(VdPieceRow, vd_piece_row, VD, PIECE_ROW, GtkWidget)

/* Touches only what has changed. With `roomy`, a second line says what the enemy sees. */
void vd_piece_row_show(VdPieceRow *self, const VdGame *game, const VdPiece *piece, gboolean roomy);
int vd_piece_row_get_id(VdPieceRow *self);
/* What it draws, and what its tooltip says. */
const VdPieceLook *vd_piece_row_get_look(VdPieceRow *self);
const char *vd_piece_row_get_words(VdPieceRow *self);
