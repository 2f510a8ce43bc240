#pragma once

#include "game/model/vd-game.h"

/* Finds pieces by what is typed in a search box. It borrows the game. */
typedef struct VdPieceSearch VdPieceSearch;

VdPieceSearch *vd_piece_search_new(const VdGame *game, const char *text);
void vd_piece_search_free(VdPieceSearch *search);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(VdPieceSearch, vd_piece_search_free)

/*
 * `union 10` or `u10` finds Union 10 alone, if there is one. Otherwise each word must be in the
 * piece's side, number, name, kind, owner, commander, superior, area, troop type, state or
 * components.
 */
gboolean vd_piece_search_finds(const VdPieceSearch *search, const VdPiece *piece);
