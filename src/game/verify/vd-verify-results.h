#pragma once

#include "game/verify/vd-verify.h"

/*
 * Holds each scouting and terrain result in effect to its die, the modifiers in its working and
 * the game's table. Lists each scouting that found something else than the roster had there.
 */
void vd_verify_results(const VdHistory *history, VdVerdict *verdict);
