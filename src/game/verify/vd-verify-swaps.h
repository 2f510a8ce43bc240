#pragma once

#include "game/verify/vd-verify.h"

/*
 * Faults a sealed piece that changed between real and dummy; and a number that stood on the table
 * for a sealed dummy and then went to a real piece, or the reverse.
 */
void vd_verify_swaps(const VdHistory *history, const VdGame *sealed, const VdRecord *sealing,
                     GHashTable *ordinary, VdVerdict *verdict);
