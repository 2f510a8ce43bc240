#pragma once

#include "game/verify/vd-verify.h"

/*
 * Lists where a scouting's findings differ from what the roster had in its area. Typing in the
 * contents is the umpire's right, but it could hide an element from a scout, or change a modifier.
 * So could picking stands, which is listed too. The game is as it stood when the area was read.
 * `again` is for the reading at the end of the round, which adds only what is new.
 */
void vd_verify_contents(VdVerdict *verdict, const VdGame *game, const VdScouting *scouting,
                        gboolean again);
