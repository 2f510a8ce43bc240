#pragma once

#include "game/model/vd-actor.h"
#include "game/model/vd-game.h"

/* Finds what the user has named, in any letter case. An error names the candidates. */

/* A side by its name, or by `#ID`. */
const VdSide *vd_lookup_side(const VdGame *game, const char *text, GError **error);

/* A side or a player, by name. */
gboolean vd_lookup_who(const VdGame *game, const char *text, VdWho *who, GError **error);
const char *vd_who_name(const VdGame *game, VdWho who);

/*
 * `SIDE:NUMBER`, `SIDE:NAME`, `SIDE:SUPERIOR/NAME`, or `#ID`. Where no name is exact, a part of
 * one will do.
 */
const VdPiece *vd_lookup_piece(const VdGame *game, const char *text, GError **error);

/* Whether the game still has that side and that player. */
gboolean vd_who_exists(const VdGame *game, VdWho who);
