#pragma once

#include "game/verify/vd-verify.h"

/* Holds every roll to the seed, undone ones too, and every other stored die to its roll. */
void vd_verify_dice(const VdHistory *history, VdVerdict *verdict);
