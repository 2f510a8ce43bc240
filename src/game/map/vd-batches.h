#pragma once

#include "game/model/vd-game.h"

/*
 * A batch is a side's cards, or its markers, that come onto the table together. G9: within one,
 * neither a piece's place nor its lack of one may tell whether it is real.
 */

/* FALSE for an element, which is in none. */
gboolean vd_piece_same_batch(const VdPiece *a, const VdPiece *b);
/* It enters after the deployment, so its place is a point of entry. */
gboolean vd_piece_is_late(const VdPiece *piece);

/* A new set: the batches on the table of which some have yet to be put on the map. */
GHashTable *vd_batches_list_partial(const VdGame *game);
/* Whether the side has such a batch, of which others are on the map already. */
gboolean vd_batches_have_gaps(const VdGame *game, int side);
/* Whether other sides see it on the map, if they know of it at all. */
gboolean vd_piece_place_is_public(const VdGame *game, GHashTable *partial, const VdPiece *piece);

/*
 * M2: the umpire measures, searches and corrects in the order of a list, so the number of a
 * face-down marker has no say in it. A new array as vd_game_list_pieces() gives, but that a side's
 * face-down markers on the map come last, from west to east.
 */
GPtrArray *vd_game_list_as_on_table(const VdGame *game, int side);

/*
 * Deals each batch's places out afresh, by the seed, among the pieces of one owner. The game must
 * be the caller's alone.
 */
void vd_batches_shuffle(VdGame *game);
