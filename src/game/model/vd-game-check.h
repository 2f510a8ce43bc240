#pragma once

#include "game/model/vd-game.h"

/* What must hold between the parts of a game, whether they come from a file or from an event. */

/* Against the game's other sides: no id or name is used twice. */
gboolean vd_game_check_side(const VdGame *game, const VdSide *side, GError **error);
/* Its side and its player are there. */
gboolean vd_game_check_piece(const VdGame *game, const VdPiece *piece, GError **error);
