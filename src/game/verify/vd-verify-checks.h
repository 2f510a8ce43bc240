#pragma once

#include "game/verify/vd-verify.h"

/*
 * The parts of vd_verify(), each in a file of its own. None works out again a draw that is no roll
 * (shuffles, vague counts, leftovers), a modifier, or the number of dummies allowed.
 */

/* Faults each record whose link is wrong or missing, and lists the code of each turn. */
void vd_verify_chain(const VdHistory *history, const VdRecord *sealing, VdVerdict *verdict);

/* Lists what was edited after `sealing`. */
void vd_verify_changes(const VdHistory *history, const VdGame *sealed, const VdRecord *sealing,
                       GHashTable *ordinary, VdVerdict *verdict);

/* Lists how the sealed rules differ from the standard, since the players saw only a code. */
void vd_verify_list_rules(const VdGame *sealed, VdVerdict *verdict);

/*
 * Lists where a scouting's findings differ from what the roster had in its area. Typing in the
 * contents is the umpire's right, but it could hide an element from a scout, or change a modifier.
 * So could picking stands, which is listed too. The game is as it stood when the area was read.
 * `again` is for the reading at the end of the round, which adds only what is new.
 */
void vd_verify_contents(VdVerdict *verdict, const VdGame *game, const VdScouting *scouting,
                        gboolean again);

/*
 * C15. Detaching and merging change the roster, and are ordinary play. This lists them, and returns
 * them as a new set of borrowed VdRecord. One that makes or loses a unit or a dummy is left out,
 * and so is judged as any other change.
 */
GHashTable *vd_verify_detachments(const VdHistory *history, VdVerdict *verdict);

/* A new turn may both end a round and roll for dispatches, which is no new roll for its scouts. */
static inline gboolean vd_verify_rolls_to_scout(const VdRecord *record)
{
  const VdEvent *roll = vd_record_find(record, VD_EVENT_ROLL);
  return roll != NULL && roll->purpose < VD_PURPOSE_OWN;
}

/* Holds every roll to the seed, undone ones too, and every other stored die to its roll. */
void vd_verify_dice(const VdHistory *history, VdVerdict *verdict);

/*
 * Holds each scouting and terrain result in effect to its die, the modifiers in its working and
 * the game's table. Lists each scouting that found something else than the roster had there.
 */
void vd_verify_results(const VdHistory *history, VdVerdict *verdict);

/* The same for the umpire's own dice and tables, whose named modifiers it checks too. */
void vd_verify_own_results(const VdHistory *history, VdVerdict *verdict);
void vd_verify_list_one_offs(const GPtrArray *records, VdScale scale, VdVerdict *verdict);

/*
 * Faults a sealed piece that changed between real and dummy; and a number that stood on the table
 * for a sealed dummy and then went to a real piece, or the reverse.
 */
void vd_verify_swaps(const VdHistory *history, const VdGame *sealed, const VdRecord *sealing,
                     GHashTable *ordinary, VdVerdict *verdict);
