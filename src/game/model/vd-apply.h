#pragma once

#include "game/model/vd-game.h"

/*
 * The parts of vd_game_apply(). Each topic records the facts of its own events and passes over all
 * others, so a new event needs only a case in its topic. An event that no topic takes only tells
 * the story.
 */

gboolean vd_apply_roster(VdGame *game, const VdEvent *event, GError **error);
gboolean vd_apply_turn(VdGame *game, const VdEvent *event, GError **error);
gboolean vd_apply_piece(VdGame *game, const VdEvent *event, GError **error);
gboolean vd_apply_courier(VdGame *game, const VdEvent *event, GError **error);
gboolean vd_apply_scouting(VdGame *game, const VdEvent *event, GError **error);
gboolean vd_apply_map(VdGame *game, const VdEvent *event, GError **error);
gboolean vd_apply_withdrawal(VdGame *game, const VdEvent *event, GError **error);

/* Whether PUT_BACK may set this field of a piece or of the game, or TAKE_OUT shorten it. */
gboolean vd_field_can_be_put_back(const VdField *field);

/* Puts the value in the place of `old`, or at the end if that is NULL. */
void vd_apply_put(GPtrArray *list, gconstpointer old, gconstpointer value);

/* These refuse an id that leads nowhere. */
gboolean vd_apply_need_piece(const VdGame *game, int id, GError **error);
gboolean vd_apply_need_side(const VdGame *game, int id, GError **error);

/* The piece, no longer shared with another game, so that it can be changed. */
VdPiece *vd_apply_own_piece_at(VdGame *game, guint index);

/* The same by its id, which it refuses as above. */
VdPiece *vd_apply_own_piece(VdGame *game, int id, GError **error);
