#pragma once

#include "game/model/vd-game.h"
#include "view/vd-view.h"

/* Placing figures shows their deployment to everyone. The owner's notes and arrows stay secret. */

/* A new unit with all that the table shows of a card whose figures are placed. */
VdUnit *vd_unit_new_as_placed(const VdUnit *unit);

/* A new picture of all that the piece's unit holds. The hits may be NULL. */
VdPicture *vd_picture_new_of(const VdGame *game, const VdPiece *card, GArray *hits);

/* A new list of VdPicture: the cards with a sketch that this ruling placed, or gave other hits. */
GPtrArray *vd_record_list_pictures(const VdRecord *record, const VdGame *game);
