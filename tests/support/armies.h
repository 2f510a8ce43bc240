#pragma once

#include "support/play.h"

/*
 * Gives Red an army of real cards or markers, from 3 pieces to some 30. Armies differ in scale,
 * in whether they count men, draw waves or only count units, and in their allies, players and
 * reinforcements. Red has allies only of the nationalities Saxon (any arm) and Cossack (cavalry).
 */
void armies_raise(VdHistory *history, GRand *random, VdKind kind);
