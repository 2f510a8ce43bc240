#pragma once

#include "game/model/vd-game.h"

/* A piece in words. Both return new strings. */

/* What the enemy knows of it. */
char *vd_piece_describe_public(const VdGame *game, const VdPiece *piece);
/* All that this game holds of it, a fact on each line. */
char *vd_piece_describe(const VdGame *game, const VdPiece *piece);
