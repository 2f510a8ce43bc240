#pragma once

#include "game/model/vd-game.h"

/*
 * A piece in words, for whoever holds the laptop: the actor is a side, or 0 for the umpire.
 * Of another side's piece, an actor gets only what can be seen at the table.
 */

/* Whether the actor may know that it exists. The rest expect a piece that passes. */
gboolean vd_piece_is_known_to(const VdGame *game, const VdPiece *piece, int actor);

/* Borrowed; NULL if it has none, or the actor may not know it. */
const char *vd_piece_name_for(const VdGame *game, const VdPiece *piece, int actor);

/* New strings. `Red 7 (Pickett)`, or `Red 7`. */
char *vd_piece_title_for(const VdGame *game, const VdPiece *piece, int actor);
/* What the enemy knows of it. */
char *vd_piece_describe_public(const VdGame *game, const VdPiece *piece);
/* All that the actor may know, a fact on each line. */
char *vd_piece_describe_for(const VdGame *game, const VdPiece *piece, int actor);
