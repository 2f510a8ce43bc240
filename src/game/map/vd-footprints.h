#pragma once

#include "game/model/vd-actor.h"
#include "game/model/vd-game.h"
#include "map/vd-relief.h"

/* Where things are on a game's map, and the room that they take (L2). Lengths are in tape units. */

double vd_game_to_tape(const VdGame *game, VdDistance distance);
/* Rounded up to a hundredth, so that what is just beyond a limit does not come within it. */
VdDistance vd_game_from_tape(const VdGame *game, double length);
/* A new relief of its map, which it must have. */
VdRelief *vd_game_relief_new(const VdGame *game);

/* Refuse a game with no map, a point that is off its table, and a piece with no position. */
gboolean vd_game_need_map(const VdGame *game, GError **error);
gboolean vd_game_check_point(const VdGame *game, VdPoint point, GError **error);
gboolean vd_game_need_pose(const VdGame *game, const VdPiece *piece, GError **error);
/* The nearest point of the table. */
VdPoint vd_game_clamp_point(const VdGame *game, VdPoint point);

/*
 * A marker and a counter are a disc, and a card is its paper. A card's figures take the room of
 * its sketch. An element's stands are squares of `stand-size`, four abreast. The pose may be any;
 * with NULL only the size counts.
 */
VdFootprint vd_piece_footprint(const VdGame *game, const VdPiece *piece, const VdPose *pose);
/* The same at its own pose, as the enemy sees it: of an element, only the stands that are placed.
 */
VdFootprint vd_piece_public_footprint(const VdGame *game, const VdPiece *piece);
/* What a card's figures need, by its sketch or its cover story; 0 if it has neither. */
void vd_card_room(const VdGame *game, const VdPiece *card, double *width, double *depth);
/* A new array of VdPoint: the centre of each of an element's stands. It must have a pose. */
GArray *vd_element_list_stands(const VdGame *game, const VdPiece *element);

/* The plot that waits for the umpire, which then has a pose; or NULL. */
const VdPlot *vd_piece_plot(const VdGame *game, const VdPiece *piece);

/* Of that player, or with none of the side; NULL if he is not on the map. */
const VdPose *vd_game_commander_pose(const VdGame *game, VdWho who);
