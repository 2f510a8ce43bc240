#pragma once

#include "game/model/vd-game.h"

/*
 * When a card is worth the tape. This reads only what the table shows: the distances that were
 * measured, the card's state, and whether its figures are on their way. Who is real plays no part.
 * With more than two sides, it goes by the best view that any enemy has had.
 */

/* Its distance from the nearest enemy when it was last sighted; FALSE if it never was. */
gboolean vd_card_last_distance(const VdGame *game, const VdPiece *card, VdDistance *tape);

/*
 * The greatest distance at which a sighting would tell or change anything, if the view stays as it
 * was. FALSE if none would: it is no card on the table, or its figures are placed or on their way.
 * Both distances are in the tape's unit, to a tenth.
 */
gboolean vd_card_next_distance(const VdGame *game, const VdPiece *card, VdDistance *tape);

/*
 * Whether it was never measured, or could have come that near since, if it and the enemy each made
 * a full `card-move` in every turn. A blocked view may have cleared.
 */
gboolean vd_card_is_worth_measuring(const VdGame *game, const VdPiece *card);

/*
 * A new string with the numbers of those of the pieces that are worth measuring, in a line for each
 * distance that matters next; NULL if there are none. The pieces are one side's, by number.
 */
char *vd_cards_describe_worth_measuring(const VdGame *game, const GPtrArray *pieces);
