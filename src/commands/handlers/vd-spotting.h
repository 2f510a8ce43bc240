#pragma once

#include "commands/handlers/vd-own-roll.h"

/*
 * Blinds: where the umpire has a spotting table, it decides what a contact or a sighting shows.
 *
 * G9: the roll, its modifiers and its words take no notice of who is real, be it the spotter or the
 * piece. Only a result that shows the piece does, and then a dummy is removed.
 */

/* NULL if the game has none. */
const VdOwnTable *vd_spotting_table(const VdGame *game);
/* Whether it, or a table that it leads to, has range bands. */
gboolean vd_spotting_needs_distance(const VdGame *game);

/* The caller gives the roller, the piece, the view and the part. Returns what it calls for. */
VdEffect vd_step_spot(VdAct *act, const VdOwnTable *table, VdOwnRoll *roll);
/* What a marker becomes, at the least. */
VdState vd_spotted_marker_state(const VdPiece *marker, VdEffect effect);
/* Does it on the table, at once. */
void vd_step_show_spotted(VdAct *act, const VdPiece *piece, VdEffect effect);

#define VD_SPOTTING_PARAMS                                                                         \
  VD_TABLE_COLUMN(VD_HOOK_SPOTTING, 0, .applies = vd_has_spotting_table),                          \
      VD_OWN_SUMS(VD_HOOK_SPOTTING, .applies = vd_has_spotting_table),                             \
      VD_TABLE_MODIFIERS(VD_HOOK_SPOTTING, VD_PARAM_BARE, .applies = vd_has_spotting_table)
